#pragma once

#include "core/level/edit/edit.h"
#include "core/level/edit/tint.h"
#include "core/play/toy.h"
#include "core/sdf/flatland/strip_style.h"

#include <set>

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
    Picker,
    Place,
    Arrange
};

struct ToolInfo {
    std::string_view command;
    std::string_view name;
    std::string_view key;
    std::string_view hint;
};

/// In the order of Tool.
inline constexpr std::array<ToolInfo, 15> toolTable = {{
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
    {"tool.place", "Place an object", "A", "Click to place one, or drag out its size  ·  Right deletes"},
    {"tool.arrange", "Move objects", "V",
     "Drag an object or its handles  ·  Shift+click chooses more  ·  Right deletes"},
}};

[[nodiscard]] constexpr const ToolInfo& infoOf(Tool tool) {
    return toolTable[static_cast<std::size_t>(tool)];
}

/// In the order of Toy.
inline constexpr std::array<ToolInfo, 9> toyTable = {{
    {"toy.blast", "Blast", "1", "Click to blow a crater"},
    {"toy.grenade", "Grenade", "2", "Click to lob one; it bounces for two seconds"},
    {"toy.rocket", "Rocket", "3", "Click to fire at the cursor"},
    {"toy.drill", "Drill", "4", "Hold to dig"},
    {"toy.gun", "Ground gun", "5", "Hold to spray the chosen material"},
    {"toy.ball", "Ball", "6", "Click to drop one"},
    {"toy.crate", "Crate", "7", "Click to drop one"},
    {"toy.rain", "Rain", "8", "Click for 500 balls and crates"},
    {"toy.drag", "Drag", "9", "Hold any body"},
}};

[[nodiscard]] constexpr bool worksOnObjects(Tool tool) {
    return tool == Tool::Place || tool == Tool::Arrange;
}

[[nodiscard]] constexpr bool worksInPlay(Tool tool) {
    return !worksOnObjects(tool) && tool != Tool::Select && tool != Tool::Stamp;
}

/// From RoundedBox on, in the order of ParametricShape::Form.
enum class PlaceAs : std::uint8_t { Box, Round, Corners, RoundedBox, Capsule, Triangle, Regular, Star, Ring };

[[nodiscard]] constexpr std::array<std::string_view, 9> namesOf(PlaceAs /*tag*/) {
    return {"box",      "circle",          "polygon", "rounded box", "capsule",
            "triangle", "regular polygon", "star",    "ring"};
}

enum class SelectBy : std::uint8_t { Rectangle, Lasso, Connected };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(SelectBy /*tag*/) {
    return {"rectangle", "lasso", "connected piece"};
}

/// What the left button does with a tool that builds.
enum class BuildMode : std::uint8_t { Add, Over, Behind, UnderPaint, Erase };

[[nodiscard]] constexpr std::array<std::string_view, 5> namesOf(BuildMode /*tag*/) {
    return {"add", "only over ground", "only behind ground", "under the paint", "erase"};
}

/// What the tools do, as selected in the panels.
struct ToolOptions {
    static constexpr int maxBrush = limits::brush;
    static constexpr int maxTileBrush = 64;
    static constexpr int maxBlast = 256;

    Tool tool = Tool::Brush;
    std::string layer = "terrain";
    std::string material = "dirt";
    int brushSize = 32; ///< pixels across
    int tileBrush = 1;  ///< cells across, on a tile layer
    bool squareBrush = false;
    std::shared_ptr<const Mask> tip; ///< an image's shape, in place of a round or square one
    TileForm tile = TileForm::Block;
    ObjectKind objectKind = ObjectKind::Prop;
    PlaceAs placeAs = PlaceAs::Box;
    std::optional<Color> objectColor; ///< in place of the kind's own
    BuildMode mode = BuildMode::Add;
    SelectBy selectBy = SelectBy::Rectangle;
    Tint tint;
    int smoothing = 3; ///< pixels
    int grid = 16;     ///< pixels
    bool snap = false;
    bool onTiles = false; ///< set by Editor::toolOptions(), and then `grid` is the size of a cell
};

/// What part of an object a drag has hold of.
struct Grip {
    enum class Kind : std::uint8_t { Body, Side, Knob, Corner, NewCorner };

    Kind kind = Kind::Body;
    Pixel side = {};        ///< -1, 0 or 1 along each of the object's own axes
    std::size_t corner = 0; ///< of a polygon; a new one comes after this
};

/// What happens between a press and its release, or between a polygon's first click and its last.
struct Gesture {
    ToolOptions options; ///< as they were at the press
    std::vector<Point> points;
    Level draft;             ///< the level as it would be if the gesture ended now
    std::size_t drafted = 0; ///< how many of the points the draft shows
    bool dragsSelection = false;
    std::optional<Grip> grip = {}; ///< on the selected objects
    bool moved = false;            ///< further than a hand shakes in a click
};

/// How the level is looked at from inside.
struct FlatlandOptions {
    bool onGpu = true;
    StripStyle style = StripStyle::Plain;
    bool showsRays = false;
    double selected = 0.5; ///< which ray shows its steps, from 0 at the left to 1
    int stepsShown = INT32_MAX;
    bool animated = false;
    std::optional<double> hovered; ///< as `selected`
    bool deep = false;             ///< in play from inside: the depth style
    bool map = false;              ///< in play from inside
    int clearance = 12;            ///< the radius that the clearance overlay asks about

    [[nodiscard]] static int rayAt(double place, int rays) {
        return std::clamp(static_cast<int>(place * rays), 0, rays - 1);
    }
    [[nodiscard]] int rayOf(int rays) const { return rayAt(selected, rays); }
};

struct ToolState : ToolOptions {
    std::optional<Point> pointer; ///< in level pixels, while it is over the viewport or dragging
    bool constrained = false;     ///< Shift is held
    std::optional<Gesture> gesture;
    std::optional<Point> lastPoint; ///< where the last stroke ended, for Shift+click
    std::set<std::string> objects;  ///< the ids of those that are selected; some may have gone since

    bool holdsToy = false; ///< in play: the pointer works `toy`, and not `tool`
    Toy toy = Toy::Blast;
    int blastRadius = 40; ///< pixels
    FlatlandOptions flatland;
};

} // namespace scarp
