#include "app/subcommands.h"
#include "core/editor/script.h"
#include "core/io/encoding.h"

namespace scarp {

Result<> run(const EditArguments& arguments) {
    const Result<Opened> opened = open(arguments.source);
    SCARP_TRY(opened);
    SCARP_TRY(checkOutput(arguments.output, OutputKind::Level, arguments.source, *opened));
    if (isSameFile(arguments.output, arguments.script)) {
        return fail("{}: the output would replace the script; choose another name",
                    arguments.output.string());
    }

    const bool piped = arguments.script == "-";
    Result<std::string> script = piped ? readStandardInput() : readFile(arguments.script);
    SCARP_TRY(script);
    Editor editor(opened->level);
    SCARP_TRY(within(piped ? "standard input" : arguments.script.string(),
                     runScript(editor, toUtf8(std::move(*script)))));
    return saveLevel(editor.level(), arguments.output);
}

} // namespace scarp
