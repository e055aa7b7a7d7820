#pragma once

#include "core/base/drawing/camera.h"
#include "ui/widgets/theme.h"

#include <optional>

// Dear ImGui has no docking in the packaged versions, so the layout is cut from the screen, piece by piece.

namespace scarp {

enum class Side : std::uint8_t { Left, Top, Right, Bottom };

[[nodiscard]] bool hasRoomForTwoSidebars();

/// Takes a strip off one side of `room`.
[[nodiscard]] ScreenRect cut(ScreenRect& room, Side side, float thickness);

/// The edge of a strip that was cut from that side. While it is being dragged, this gives the pointer.
[[nodiscard]] std::optional<Point> showSplitter(const char* id, ScreenRect handle, Side side,
                                                bool movable = true);

/// Like cut(), for a strip whose inner edge can be dragged. `length` is on an ordinary display.
[[nodiscard]] ScreenRect cutWithSplitter(const char* id, ScreenRect& room, Side side, double& length,
                                         double least);

/// A window that fills an area for as long as this object lives.
class Region {
public:
    /// A bar centres one line, and never scrolls. A strip scrolls without showing it. A title and a
    /// section are the two parts of a panel in a sidebar.
    enum class Kind : std::uint8_t { Panel, Bar, Strip, Title, Section };

    Region(const char* id, ScreenRect area, Kind kind = Kind::Panel, Color color = theme::panel,
           float lineHeight = 0);
    ~Region();
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
};

} // namespace scarp
