#pragma once

#include <memory>
#include <string>

namespace scarp {

/// The fonts that are installed, for letters that the embedded ones lack.
class SystemFonts {
public:
    struct Face {
        std::string bytes;    ///< of its file
        int index = 0;        ///< in that file
        float lineHeight = 1; ///< in ems
    };

    /// Asks fontconfig, which takes some milliseconds.
    SystemFonts();
    ~SystemFonts();
    SystemFonts(const SystemFonts&) = delete;
    SystemFonts& operator=(const SystemFonts&) = delete;

    /// The best that has the letter and that Dear ImGui can draw, or null. It lasts as long as this does.
    [[nodiscard]] const Face* faceWith(char32_t letter);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace scarp
