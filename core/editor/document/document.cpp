#include "core/editor/document/document.h"

#include "core/formats/image/sources.h"

namespace scarp {

Result<> Document::checkOutput(const Path& output) const {
    SCARP_TRY(checkNotSource(history.level(), output));
    if (isSameFile(output, file.path) || isSameFile(output, file.source)) {
        return fail("{}: this is the open level; choose another name", output.string());
    }
    return {};
}

void Document::dropStaleSelection() {
    if (selection.ground && selection.ground->with != history.level()) {
        selection.ground.reset();
    }
}

} // namespace scarp
