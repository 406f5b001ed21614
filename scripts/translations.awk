# Reads an unwrapped catalogue as bytes, and fails on the mistakes that msgfmt cannot see.
function refuse(cause) {
    printf "%s\n%s: %s\n\n", $0, catalogue, cause
    failed = 1
}

function found(text, pattern) { return match(text, pattern) ? substr(text, RSTART, RLENGTH) : "" }

function check_form(english, translated,    rest, option) {
    gsub(/%%/, "", translated)
    if (english !~ /%/ && translated ~ /%([0-9]+\$)?[a-z]/) refuse("the English has no argument")
    if (found(english, "^ +") != found(translated, "^ +") ||
        found(english, " +$") != found(translated, " +$"))
        refuse("the spaces at its ends differ from those of the English")
    for (rest = english; (option = found(rest, OPTION)) != ""; rest = substr(rest, RSTART + RLENGTH))
        if (!index(translated, option)) refuse("it leaves out " option)
    rest = translated
    gsub(ARGUMENT CLOSERS "[{](" PAIRS ")[}]|" CONVERSION "[{]=[}]", "", rest)
    if (gsub(/[{}]/, "", rest) > gsub(/[{}]/, "", english))
        refuse("braces must follow an argument, and hold = or one of " PAIRS)
}

function check_korean(english, translated) {
    gsub(OPTION, "", english)
    if (english ~ /[a-z][a-z][a-z]/ && translated !~ "[" HANGUL "]") refuse("it has no Hangul")
    # After an aside, as in 칸(%s)이, a particle agrees with the word before the bracket.
    gsub(/[^ ][(][^()]*[)][^ {]/, "aside", translated)
    if (translated ~ ARGUMENT CLOSERS "(’|”)?(" PARTICLES ")([^" HANGUL "]|$)" ||
        translated ~ "[(](" PARTICLES "|으)[)]")
        refuse("a particle must agree with its argument; write it as in %s{이/가}")
}

BEGIN {
    RS = ""
    FS = "\n"
    HANGUL = "\352-\355" # first bytes in UTF-8
    OPTION = "--[a-z][-a-z]*"
    CONVERSION = "%([0-9]+[$])?s"
    ARGUMENT = CONVERSION "([{]=[}])?"
    CLOSERS = "(['\")]|\\\\\")*"
    PAIRS = "이/가|은/는|을/를|과/와|으로/로|이나/나|이라는/라는|이라고/라고|이라면/라면|이어야/여야"
    PARTICLES = PAIRS
    gsub("/", "|", PARTICLES)
}

{
    count = 0
    for (i = 1; i <= NF; i++) {
        if ($i ~ /^#/) continue
        if ($i ~ /^msg/) is_translation[++count] = $i ~ /^msgstr/
        text = substr($i, index($i, "\"") + 1)
        texts[count] = ($i ~ /^msg/ ? "" : texts[count]) substr(text, 1, length(text) - 1)
    }
    for (i = 2; i <= count; i++) {
        if (!is_translation[i] || texts[1] == "" || texts[i] == "") continue
        english = is_translation[2] ? texts[1] : texts[2]
        check_form(english, texts[i])
        if (catalogue ~ /\/ko\.po$/) check_korean(english, texts[i])
    }
}

END { exit failed }
