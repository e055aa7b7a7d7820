#pragma once

#include "core/level/tint.h"

namespace scarp {

enum class Tool : std::uint8_t {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Polygon,
    Lasso,
    Fill,
    Smooth,
    Paint,
    Stamp,
    Select,
    Picker
};

struct ToolInfo {
    std::string_view command;
    std::string_view name;
    std::string_view key;
    std::string_view hint;
};

/// In the order of Tool.
inline constexpr std::array<ToolInfo, 13> toolTable = {{
    {"tool.brush", "Brush", "B",
     "Left builds  ·  Right digs  ·  Shift+click draws a line  ·  Alt+click picks"},
    {"tool.eraser", "Eraser", "E", "Drag to dig  ·  Shift+click digs a line"},
    {"tool.line", "Line", "L", "Left builds  ·  Right digs  ·  Shift keeps to 45°"},
    {"tool.rectangle", "Rectangle", "R", "Left builds  ·  Right digs  ·  Shift makes a square"},
    {"tool.ellipse", "Ellipse", "O", "Left builds  ·  Right digs  ·  Shift makes a circle"},
    {"tool.polygon", "Polygon", "G",
     "Click each corner  ·  Enter or the first corner ends it  ·  Begin with Right to dig"},
    {"tool.lasso", "Lasso", "Q", "Draw round an area  ·  Left builds  ·  Right digs"},
    {"tool.fill", "Flood fill", "F", "Left fills joined air or one material  ·  Right digs it out"},
    {"tool.smooth", "Smooth", "S", "Drag over an edge; go over it again for more"},
    {"tool.paint", "Paint colour", "P", "Left paints  ·  Right removes paint  ·  Colliders stay as they are"},
    {"tool.stamp", "Stamp", "T", "Click to lay down the image, or whatever was last copied"},
    {"tool.select", "Select", "M", "Drag round ground to select it  ·  Drag the selection to move it"},
    {"tool.picker", "Picker", "I", "Click to take a material, its layer and its colour"},
}};

[[nodiscard]] constexpr const ToolInfo& infoOf(Tool tool) {
    return toolTable[static_cast<std::size_t>(tool)];
}

/// Which pixels under a shape new ground may take.
enum class FillMode : std::uint8_t { Add, Over, Behind };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(FillMode /*tag*/) {
    return {"add", "over", "behind"};
}

enum class SelectBy : std::uint8_t { Rectangle, Lasso, Piece };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(SelectBy /*tag*/) {
    return {"rectangle", "lasso", "connected piece"};
}

/// What the tools do, as chosen in the panels.
struct ToolOptions {
    static constexpr int largestBrush = 1024;

    Tool tool = Tool::Brush;
    std::string layer = "terrain";
    std::string material = "dirt";
    int brushSize = 32; ///< pixels across
    bool squareBrush = false;
    FillMode mode = FillMode::Add;
    bool erasing = false; ///< with the left button too
    SelectBy selectBy = SelectBy::Rectangle;
    Tint tint;
    int smoothing = 3; ///< pixels
    int grid = 16;     ///< pixels
    bool snap = false;
};

/// What happens between a press and its release, or between a polygon's first click and its last.
struct Gesture {
    ToolOptions options; ///< as they were at the press
    std::vector<Point> points;
    Level draft;             ///< the level as it would be if the gesture ended now
    std::size_t drafted = 0; ///< how many of the points the draft shows
    bool dragsSelection = false;
};

struct ToolState : ToolOptions {
    std::optional<Point> pointer; ///< in level pixels, while it is over the viewport or dragging
    bool constrained = false;     ///< Shift is held
    std::optional<Gesture> gesture;
    std::optional<Point> lastPoint; ///< where the last stroke ended, for Shift+click
};

} // namespace scarp
