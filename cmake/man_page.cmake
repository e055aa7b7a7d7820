# Writes the man page of PROGRAM to OUTPUT, from what its --help says.

cmake_minimum_required(VERSION 3.25)

# The help as it is laid out, with nothing in it that roff would take for a request.
function(help_of result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(plain "${text}" PARENT_SCOPE)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    set(${result} ".nf\n${text}.fi\n" PARENT_SCOPE)
endfunction()

help_of(help)
set(page ".TH SCARP 1 \"\" \"Scarp ${VERSION}\"
.SH NAME
scarp \\- level editor and playground for 2D games whose ground can be destroyed
.SH DESCRIPTION
${help}.SH COMMANDS
")
string(REGEX MATCH "\n(Subcommands|SUBCOMMANDS):.*" commands "${plain}")
string(REGEX MATCHALL "\n  [a-z]+ " commands "${commands}")
foreach(command IN LISTS commands)
    string(STRIP ${command} command)
    help_of(help ${command})
    string(APPEND page ".SS ${command}\n${help}")
endforeach()
file(WRITE ${OUTPUT} "${page}.SH EXIT STATUS
0 for success, 1 for bad input, and 2 for wrong usage.
.SH FILES
.TP
.I $XDG_STATE_HOME/scarp
The layout, the recent files, and work to recover after a crash. By default it is in ~/.local/state.
.SH SEE ALSO
The manual, in ${DOCS} where Scarp is installed.
")
