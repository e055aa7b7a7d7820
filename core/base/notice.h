#pragma once

#include <cstdint>
#include <string>

namespace scarp {

/// Something to tell the user.
struct Notice {
    enum class Kind : std::uint8_t { Done, Note, Failure };

    std::string text;

    /// The command line's option that would change it, and how: "--key picks another colour". The window has
    /// controls for those, and leaves it out.
    std::string option = {};

    Kind kind = Kind::Note;

    /// For the command line.
    [[nodiscard]] std::string withOption() const { return option.empty() ? text : text + "; " + option; }
};

} // namespace scarp
