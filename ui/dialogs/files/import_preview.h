#pragma once

#include "core/base/drawing/image.h"
#include "core/formats/image/image_import.h"
#include "core/formats/open.h"

namespace scarp {

/// What an import would give. Any thread may make one.
struct ImportPreview {
    Image picture; ///< of a map, with the roles picked out in their colours
    Color sky;
    std::string summary;
    std::vector<std::string> notices;
    std::vector<OpenedLevel::Candidate> levels;
    std::vector<RoleRow> roles;
    std::vector<Color> maskColors; ///< the commonest
    bool allSolid = false;
};

[[nodiscard]] Color colorOf(ImportRole role);

[[nodiscard]] Result<ImportPreview> previewImport(const Path& path, const ImportOptions& options,
                                                  Progress& progress);

} // namespace scarp
