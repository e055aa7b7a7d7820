#pragma once

#include "core/io/platform/desktop/installed_fonts.h"

#include <map>
#include <optional>

namespace scarp {

/// The fonts that are installed, for letters that the embedded ones lack.
class SystemFonts {
public:
    struct Face {
        std::string bytes;    ///< of its file
        int index = 0;        ///< in that file
        float lineHeight = 1; ///< in ems
    };

    /// The best that has the letter and that Dear ImGui can draw, or null. It lasts as long as this does.
    [[nodiscard]] const Face* faceWith(char32_t letter);

private:
    InstalledFonts installed_;
    std::map<int, std::optional<Face>> loaded_;
};

} // namespace scarp
