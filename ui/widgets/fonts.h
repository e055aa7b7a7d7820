#pragma once

#include "ui/widgets/system_fonts.h"

#include <imgui.h>

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace scarp {

/// The fonts of the current Dear ImGui context: Inter and the icons, and such other letters from the system's
/// fonts as have been asked for.
class Fonts {
public:
    static constexpr float lineHeight = 16; ///< on an ordinary display

    /// Not during a frame.
    void update(float scale);

    /// Whether letters have been asked for since update().
    [[nodiscard]] bool isBehind() const { return !wanted_.empty(); }

    /// Has the text's letters there from the next frame on. Whatever shows a user's text calls it.
    static void ask(std::string_view text);

    /// For the program's own words: it has no borrowed letters.
    [[nodiscard]] static ImFont* strong();

private:
    [[nodiscard]] bool findWanted();

    float scale_ = 0;
    std::set<ImWchar> asked_;
    std::vector<ImWchar> wanted_;
    std::optional<SystemFonts> system_;                                 // only once it is needed
    std::map<const SystemFonts::Face*, std::vector<ImWchar>> borrowed_; // ranges as Dear ImGui takes them
};

} // namespace scarp
