#pragma once

#include "core/base/drawing/camera.h"
#include "ui/widgets/theme.h"

// Dear ImGui has no docking in the packaged versions, so the layout is cut from the screen, piece by piece.

namespace scarp {

enum class Side : std::uint8_t { Left, Top, Right, Bottom };

/// Takes a strip off one side of `room`.
[[nodiscard]] ScreenRect cut(ScreenRect& room, Side side, float thickness);

/// Like cut(), for a strip whose inner edge can be dragged. `length` is on an ordinary display.
[[nodiscard]] ScreenRect cutWithSplitter(const char* id, ScreenRect& room, Side side, double& length,
                                         double least);

/// A window that fills an area for as long as this object lives.
class Region {
public:
    /// A bar centres one line, and never scrolls. A strip scrolls without showing it.
    enum class Kind : std::uint8_t { Panel, Bar, Strip };

    Region(const char* id, ScreenRect area, Kind kind = Kind::Panel, Color color = theme::panel,
           float lineHeight = 0);
    ~Region();
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
};

} // namespace scarp
