# Usage: awk -f trim.awk BASELINE NEW
# Prints NEW without the fields added at the end of those results that may grow: the ones that the
# library allocates one at a time. abigail's own suppression for this also hides real breaks in the
# same struct and in all that it points to.
BEGIN { FS = "'" }

/<class-decl name='hop_(catalogue_entry|count|histogram|map|reach|reason|route)' size-in-bits/ {
    name = $2
    field = 0
    if (NR == FNR)
        size[name] = $4
    else if (name in size && $4 + 0 > size[name] + 0)
        sub(/size-in-bits='[0-9]+'/, "size-in-bits='" size[name] "'")
}
/<\/class-decl>/ { name = "" }
name != "" && /<data-member/ { field++ }

NR == FNR { if (name != "") fields[name] = field }
NR != FNR && !(name in fields && field > fields[name])
