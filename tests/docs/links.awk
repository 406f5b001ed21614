# Checks that a page's relative links and images lead to a file, and to a heading if they name one.

function exists(path) {
    gsub(/'/, "'\\''", path)
    return system("test -e '" path "'") == 0
}

# A heading's anchor, as GitHub makes it.
function anchor_of(heading) {
    sub(/^#+ +/, "", heading)
    gsub(/\]\([^)]*\)/, "", heading)
    gsub(/[!-,.\/:-@[-^`{-~]/, "", heading)
    gsub(/ /, "-", heading)
    return tolower(heading)
}

function has_anchor(path, wanted,    line, in_block, anchor, seen, repeats, found) {
    path = (path ~ /^\// ? "/." : "./") path # not the stream that awk is reading
    while ((getline line < path) > 0) {
        if (line ~ /^ *```/) in_block = !in_block
        if (in_block || line !~ /^#+ /) continue
        anchor = anchor_of(line)
        repeats = seen[anchor]++
        if ((repeats ? anchor "-" repeats : anchor) == wanted) found = 1
    }
    close(path)
    return found
}

function fail(message) {
    print FILENAME ":" FNR ": " message
    failed = 1
}

function check(link,    hash, name, path) {
    if (link ~ /^[a-z]+:/) return
    hash = index(link, "#")
    name = hash ? substr(link, 1, hash - 1) : link
    path = FILENAME
    if (name != "") {
        sub(/[^\/]*$/, "", path)
        path = path name
    }
    if (!exists(path))
        fail("no such file: " link)
    else if (hash && path ~ /\.md$/ && !has_anchor(path, substr(link, hash + 1)))
        fail("no such heading: " link)
}

/^ *```/ { fenced = !fenced }
fenced { next }

/^\[[^]]+\]: / { check($2) }
{
    rest = $0
    gsub(/`[^`]*`/, "", rest)
    while (match(rest, /(\]\(|src="|href=")[^)" ]+/)) {
        link = substr(rest, RSTART, RLENGTH)
        rest = substr(rest, RSTART + RLENGTH)
        sub(/^(\]\(|src="|href=")/, "", link)
        check(link)
    }
}

END { exit failed }
