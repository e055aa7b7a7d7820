#pragma once

#include "core/base/drawing/image.h"
#include "core/formats/image/image_import.h"
#include "core/formats/open.h"

namespace scarp {

/// What an import would give. Any thread may make one.
struct ImportPreview {
    Image picture; ///< with what collides picked out, if art could hide that
    Color sky;
    std::string summary;
    std::vector<std::string> notices;
    std::vector<OpenedLevel::Candidate> levels;
    std::vector<OpenedLevel::Candidate> solids;
    std::vector<Color> maskColors; ///< the commonest
    bool allSolid = false;
};

[[nodiscard]] Result<ImportPreview> previewImport(const Path& path, const ImportOptions& options,
                                                  Progress& progress);

} // namespace scarp
