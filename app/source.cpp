#include "app/subcommands.h"

namespace scarp {

Result<Opened> open(const Source& source) {
    Result<Opened> opened = openLevel(source.path, source.options);
    if (opened) {
        for (const std::string& notice : opened->notices) {
            fmt::print(stderr, "scarp: note: {}\n", notice);
        }
    }
    return opened;
}

Result<> checkOutput(const Path& output, const Source& source, bool replacesItsOwnKind) {
    if ((!replacesItsOwnKind && isSameFile(output, source.path)) ||
        isSameFile(output, source.options.mask.value_or(Path()))) {
        return fail("{}: the output would replace an input; choose another name", output.string());
    }
    return {};
}

} // namespace scarp
