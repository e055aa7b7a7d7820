#pragma once

#include "core/editor/tools/tile_pen.h"
#include "core/editor/tools/tool_table.h"
#include "core/level/edit/edit.h"
#include "core/level/edit/tint.h"

#include <any>

namespace scarp {

/// The shape of a new object.
enum class PlaceAs : std::uint8_t {
    Box,
    Circle,
    Polygon,
    RoundedBox,
    Capsule,
    Triangle,
    Regular,
    Star,
    Ring
};

[[nodiscard]] constexpr std::array<std::string_view, 9> namesOf(PlaceAs /*tag*/) {
    return {"box",      "circle",          "polygon", "rounded box", "capsule",
            "triangle", "regular polygon", "star",    "ring"};
}

/// What the tool that places objects places.
enum class Placing : std::uint8_t { Plain, Type, Prefab };

enum class PlaceOn : std::uint8_t { Front, Layer };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(PlaceOn /*tag*/) {
    return {"in front of all", "on the layer"};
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

/// What the tools do, as set in the panels.
struct ToolOptions {
    static constexpr int maxBrush = limits::brush;
    static constexpr int maxTileBrush = 64;
    static constexpr int maxBlast = 256;

    const Tool* tool = &toolTable().front();
    std::string layer = "terrain";
    std::string material = "dirt";
    int brushSize = 32; ///< pixels across
    int tileBrush = 1;  ///< cells across, on a tile layer
    bool squareBrush = false;
    std::shared_ptr<const Mask> tip; ///< an image's shape, in place of a round or square one
    TileForm tile = TileForm::Block;
    TilePen pen;
    Placing placing = Placing::Plain;
    std::string type;   ///< the id of the one that is selected in the palette
    std::string prefab; ///< likewise
    PlaceOn placeOn = PlaceOn::Front;
    ObjectKind objectKind = ObjectKind::Prop;
    PlaceAs placeAs = PlaceAs::Box;
    std::optional<Color> objectColor; ///< in place of the kind's own
    BuildMode mode = BuildMode::Add;
    SelectBy selectBy = SelectBy::Rectangle;
    Tint tint;
    int grid = 16; ///< pixels
    bool snap = false;
    std::vector<std::any> own; ///< see settings()

    /// What only one tool uses, as a struct that is declared beside its row. It starts as T().
    template <class T>
    [[nodiscard]] T& settings() {
        for (std::any& each : own) {
            if (T* found = std::any_cast<T>(&each)) {
                return *found;
            }
        }
        return own.emplace_back().emplace<T>();
    }

    template <class T>
    [[nodiscard]] T settings() const {
        for (const std::any& each : own) {
            if (const T* found = std::any_cast<T>(&each)) {
                return *found;
            }
        }
        return T();
    }
};

/// The options as they apply to the selected tool on the active layer. On tiles, sizes and snapping go by
/// cells.
struct ActiveTool : ToolOptions {
    GestureKind gesture = GestureKind::Stroke;
    std::string_view hint = {};
    bool onTiles = false; ///< then `grid` is the size of a cell
    bool onTileMap = false;
    bool drawsLine = false; ///< with GestureKind::Polygon: two points are enough, and it may stay open
};

[[nodiscard]] ActiveTool activeTool(const Workspace& workspace);

/// How far what the tool works on is drawn from where it is, by parallax.
[[nodiscard]] Point toolOffset(const Workspace& workspace);

} // namespace scarp
