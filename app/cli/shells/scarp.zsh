#compdef scarp
# Completion for zsh. It reads the commands and options from scarp --help, so it is never out of date.

local -a subcommand
[[ CURRENT -gt 2 && $words[2] != *[^a-z]* ]] && subcommand=($words[2])
if [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $subcommand --help 2>/dev/null | grep -oE '^ +(-[a-z], *)?--[a-z-]+' | grep -oE -- '--.*')
else
    ((CURRENT == 2)) && compadd -- $($words[1] --help | sed -n '/^subcommands:/I,$ s/^  \([a-z][a-z]*\) .*/\1/p')
    _files
fi
