# Splits a page into steps, each named for its line: LINE.sh or LINE.c, and the output LINE.want,
# in the folder $steps. all.sh lists them in order.

function fail(message) {
    print FILENAME ":" FNR ": " message
    failed = 1
}

function begin_step(ending) {
    if (step != "") { close(code); close(step ".want") }
    step = ENVIRON["steps"] "/" FNR
    code = step ending
    printf "" > (step ".want")
}

function list_step(call) { print call > (ENVIRON["steps"] "/all.sh") }

function console_line(line) {
    if (line ~ /^\$ /) {
        begin_step(".sh")
        list_step((on_terminal ? "doc_terminal " : "doc_command ") FNR)
        state = "command"
        print substr(line, 3) > code
    } else if (state == "command" && line ~ /^>( |$)/) {
        print substr(line, 3) > code
    } else if (state == "first") {
        fail("a console block must start with \"$ \"")
    } else {
        state = "output"
        print line > (step ".want")
    }
}

# A program that starts with the comment "NAME.c" is built as ./NAME.
function c_line(line,    name) {
    if (state == "first") {
        name = "example"
        if (match(line, /^\/[*\/] [A-Za-z0-9_-]+\.c/)) name = substr(line, 4, RLENGTH - 5)
        begin_step(".c")
        list_step("doc_program " FNR " " name)
        state = "code"
    }
    print line > code
}

!fenced && /^ *```/ {
    fenced = 1
    indent = index($0, "`") - 1
    kind = substr($0, indent + 4)
    on_terminal = sub(/^console terminal$/, "console", kind)
    state = "first"
    if (kind !~ /^(console|c|js|pycon|text|sh|cmake)$/)
        fail("a block must be console, c, js, pycon, text, sh or cmake, not \"" kind "\"")
    next
}
fenced && /^ *``` *$/ { fenced = 0 }
fenced && kind == "console" { console_line(substr($0, indent + 1)) }
fenced && kind == "c" { c_line(substr($0, indent + 1)) }

END {
    if (fenced) fail("a block is never closed")
    exit failed
}
