#include "core/editor/document/document.h"

#include "core/formats/image/sources.h"

namespace scarp {

Result<> Document::checkSave(const Path& output) const {
    SCARP_TRY(checkNotSource(history.level(), output));
    return isSameFile(output, file.path) ? Result<>() : checkNotInput(output, file.inputs);
}

Result<> Document::checkOutput(const Path& output) const {
    if (isSameFile(output, file.path) || isSameFile(output, file.source)) {
        return fail("{}: this is the open level; choose another name", output.string());
    }
    return checkSave(output);
}

void Document::dropStaleSelection() {
    if (selection.ground && selection.ground->with != history.level()) {
        selection.ground.reset();
    }
}

} // namespace scarp
