#pragma once

#include "core/base/drawing/camera.h"
#include "core/editor/preferences.h"

#include <functional>
#include <span>

namespace scarp {

/// A panel under a title, which folds it.
struct Section {
    const char* title;
    SectionState* state;
    double least; ///< the height that it needs, with its title, on an ordinary display
    int rank;     ///< the lower, the more it matters
    std::function<void()> show;
    std::string detail = {}; ///< after the title
    int buttonCount = 0;     ///< icon buttons at the title's right
    std::function<void()> showButtons = {};
    bool isForTool =
        false; ///< the active tool needs it, so it is among the last to be folded for want of room
};

/// Sections one above the other, with edges that can be dragged.
class Sidebar {
public:
    /// With `hasTabs`, for a low window, the titles of folded sections give way to rows of tabs at the top.
    void show(std::span<const Section> sections, ScreenRect area, bool hasTabs);

private:
    [[nodiscard]] std::vector<double> heightsIn(std::span<const Section> sections, ScreenRect area,
                                                bool hasTabs) const;

    const SectionState* lastOpened_ = nullptr; // is not folded again for want of room
};

} // namespace scarp
