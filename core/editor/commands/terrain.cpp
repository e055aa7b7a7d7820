#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/play/play_session.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/edit.h"
#include "core/level/edit/smooth.h"
#include "core/level/edit/specks.h"
#include "core/level/edit/tile_edit.h"
#include "core/sim/blast.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// The first gives the shape. Art follows the solid tiles that it is linked with, so that what shows is what
/// collides.
std::vector<std::size_t> readLedTargets(const Level& level, const JsonReader& arguments) {
    std::vector<std::size_t> layers = readTargets(level, arguments);
    const Layer& linked = level.layers[layers.back()];
    if (linked.solid && linked.hasTiles() && !level.layers[layers[0]].solid &&
        !level.layers[layers[0]].hasTiles()) {
        std::swap(layers.front(), layers.back());
    }
    return layers;
}

void fill(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readLedTargets(level, arguments);
    const MaterialId material = readMaterial(level, arguments["material"]);
    Mask mask = readMask(level, layers[0], arguments, material);
    const FillMode mode = readFillMode(arguments);
    const Layer first = level.layers[layers[0]];
    Tile tile = {TileForm::Block, material};
    if (const JsonReader form = arguments["tile"]; form.present()) {
        first.hasTiles() ? readField(form, tile.form) : form.refuse("the layer has no tiles");
    }
    const bool keepPaint = arguments["keepPaint"].present() && arguments["keepPaint"].flag();
    if (keepPaint && mode != FillMode::Over) {
        arguments["keepPaint"].refuse("needs the mode over");
    }
    if (mode != FillMode::Add && !first.hasTiles()) {
        mask = clipToGround(mask, first.chunks, level.layout, mode == FillMode::Over);
    }
    const TileGrid grid = gridOf(level, first);
    for (const std::size_t layer : layers) {
        const PaintGrid paint = level.layers[layer].paint;
        first.hasTiles() ? layTiles(level, layer, grid, grid.cellsUnder(mask), tile, mode)
                         : editTerrain(level, layer, mask, Ink::fill(material));
        if (keepPaint) {
            level.layers[layer].paint = paint;
        }
    }
}

void erase(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readLedTargets(level, arguments);
    const Mask mask = readMask(level, layers[0], arguments);
    for (const std::size_t layer : layers) {
        editTerrain(level, layer, mask, Ink::erase());
    }
}

void smooth(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const Mask mask = readMask(level, layers[0], arguments);
    const int reach = arguments["reach"].present() ? arguments["reach"].integer(1, limits::smoothing)
                                                   : ToolOptions().smoothing;
    for (const std::size_t layer : layers) {
        const TileGrid grid = gridOf(level, level.layers[layer]);
        level.layers[layer].hasTiles() ? slopeCorners(level, layer, grid.cellsUnder(mask))
                                       : smoothTerrain(level, layer, mask, reach);
    }
}

void paint(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const Shape shape = readShape(arguments["shape"]);
    Tint tint;
    readFields(arguments, tint);
    if (tint.mode != TintMode::Remove) {
        tint.color = arguments["color"].color();
    }
    for (const std::size_t layer : layers) {
        tintTerrain(level, layer, shape, readClip(level, arguments["within"]), tint);
    }
}

Circle readBlast(const JsonReader& arguments) {
    return {arguments["at"].point(anywhere), arguments["radius"].number(anyLength)};
}

void blastLevel(Level& level, const JsonReader& arguments) {
    blast(level, readBlast(arguments));
}

void blastInPlay(PlaySession& play, const JsonReader& arguments) {
    if (const Circle circle = readBlast(arguments); arguments.status() && circle.radius > 0) {
        play.playground.blast(circle);
    }
}

} // namespace

std::vector<Command> terrainCommands() {
    return {
        {.id = "fill",
         .label = "Build",
         .parameters = {"layer", "material", "shape", "within", "mode", "tile", "keepPaint"},
         .handler = Edit{fill}},
        {.id = "erase", .label = "Dig", .parameters = {"layer", "shape", "within"}, .handler = Edit{erase}},
        {.id = "smooth",
         .label = "Smooth",
         .parameters = {"layer", "shape", "within", "reach"},
         .handler = Edit{smooth}},
        {.id = "despeckle",
         .label = "Remove specks and pinholes",
         .parameters = {"within"},
         .handler = Edit{[](Level& level, const JsonReader& arguments) {
             removeSpecks(level, readClip(level, arguments["within"]));
         }}},
        {.id = "paint",
         .label = "Paint colour",
         .parameters = fieldNames<Tint>({"layer", "shape", "within"}),
         .handler = Edit{paint}},
        {.id = "blast",
         .label = "Blast",
         .parameters = {"at", "radius"},
         .handler = Edit{blastLevel, blastInPlay}},
    };
}

} // namespace scarp
