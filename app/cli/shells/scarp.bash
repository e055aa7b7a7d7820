# shellcheck shell=bash
# Completion for bash. It reads the commands and options from scarp --help, so it is never out of date.

_scarp() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() choices=
    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} =~ ^[a-z]+$ ]]; then
        command=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help 2>/dev/null | grep -oE '^ +(-[a-z], *)?--[a-z-]+' | grep -oE -- '--.*')
    elif ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n '/^subcommands:/I,$ s/^  \([a-z][a-z]*\) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _scarp scarp
