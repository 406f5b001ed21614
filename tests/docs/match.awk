# Usage: awk -f match.awk WANT GOT
# Succeeds if the files have the same lines, where a line "..." in WANT stands for any lines.

function read_lines(file, lines,    line, count) {
    # The added letter stops awk from comparing 1.0 and 1 as numbers.
    while ((getline line < file) > 0) lines[++count] = "x" line
    return count + 0
}

BEGIN {
    wants = read_lines(ARGV[1], want)
    gots = read_lines(ARGV[2], got)
    w = g = 1
    while (g <= gots) {
        if (w <= wants && want[w] == "x...") {
            after_dots = ++w
            resume = g
        } else if (w <= wants && want[w] == got[g]) {
            w++
            g++
        } else if (after_dots) {
            w = after_dots
            g = ++resume
        } else {
            exit 1
        }
    }
    while (w <= wants && want[w] == "x...") w++
    exit w <= wants
}
