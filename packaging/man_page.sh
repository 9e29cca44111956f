#!/bin/sh
# Usage: man_page.sh PROGRAM OUT
# Writes the manual page: fray.1.in, with the program's own help for each of its commands.
set -eu
program=$1

# With no line wrapped, and a wide gap before the text of each option.
export ARGP_HELP_FMT=rmargin=2000,opt-doc-col=60 LC_ALL=C

escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/^[.']/\\\\\\&&/" -e '/^ *$/d'
}

# A line is a usage, an option, the heading of some options, or a paragraph.
mark_up() {
    sed -E -e 's/^(Usage|  or): +(.*)/.PP\n.B \2/; t' \
        -e 's/^  +(\\-([^ ]| [^ ])*) +(.*)/.TP\n.B \1\n\3/; t' \
        -e 's/^ ([^ ].*)/.PP\n.I \1/; t' \
        -e 's/^/.PP\n/'
}

describe_commands() {
    for command in $(printf '%s\n' "$overview" | sed -nE 's/^  ([a-z]+) .*/\1/p'); do
        [ "$command" != help ] || continue
        help=$("$program" help "$command")
        echo ".SS $command"
        printf '%s\n' "$help" | grep -v -e '--help ' | escape | mark_up
    done
}

overview=$("$program" --help)
version=$("$program" --version)
while IFS= read -r line; do
    case $line in
    @TITLE@) echo ".TH FRAY 1 \"\" \"$version\"" ;;
    @COMMANDS@) describe_commands ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$(dirname "$0")/fray.1.in" >"$2"
