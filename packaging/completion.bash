# shellcheck shell=bash
# Completion for bash. It asks the program for its commands and options, so it is never out of date.

_fray() {
    local program=${1/#\~/$HOME} word=$2 before=$3 command=${COMP_WORDS[1]} help choices
    COMPREPLY=()
    if ((COMP_CWORD == 1)) || [[ $before == help ]]; then
        choices=$("$program" --help | sed -nE 's/^  ([a-z-]+) .*/\1/p')
    elif ! help=$("$program" help "$command" 2>/dev/null); then
        return
    elif [[ $word == -* ]]; then
        choices=$(sed -nE 's/^  (-., |    )(--[a-z0-9-]+).*/\2/p' <<<"$help")
    elif [[ $before == --* && $help == *" $before=DIR "* ]]; then
        compopt -o dirnames +o default 2>/dev/null
    elif ((COMP_CWORD == 2)); then
        choices=$(sed -nE '1s/.* ([a-z]+(\|[a-z]+)+).*/\1/p' <<<"$help" | tr '|' ' ')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _fray fray
