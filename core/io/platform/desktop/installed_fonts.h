#pragma once

#include <memory>
#include <string>

namespace scarp {

/// The system's fonts, numbered from the best for an interface to the worst.
class InstalledFonts {
public:
    struct File {
        std::string bytes; ///< empty if it cannot be read, or has its letters in colour
        int index = 0;     ///< of the font in it
    };

    /// Asks the system, which takes some milliseconds.
    InstalledFonts();
    ~InstalledFonts();
    InstalledFonts(const InstalledFonts&) = delete;
    InstalledFonts& operator=(const InstalledFonts&) = delete;

    [[nodiscard]] int count() const;
    [[nodiscard]] bool hasLetter(int font, char32_t letter) const;
    [[nodiscard]] File read(int font) const;

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace scarp
