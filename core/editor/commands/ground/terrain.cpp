#include "core/editor/commands/arguments.h"
#include "core/editor/commands/groups.h"
#include "core/editor/play/play_session.h"
#include "core/formats/image/brush_tip.h"
#include "core/io/json/json_fields.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/edit/smooth.h"
#include "core/level/edit/specks.h"
#include "core/level/edit/tile_edit.h"
#include "core/sim/blast.h"

namespace scarp {
namespace {

void fill(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readTargets(level, arguments)[0];
    const std::size_t leader = leaderOf(level, layer);
    Fill ground;
    const bool isTerrain = arguments["autotile"].present();
    if (!isTerrain || arguments["material"].present()) {
        ground.material = readMaterial(level, arguments["material"]);
    }
    const Mask mask = readMask(level, leader, arguments, ground.material);
    ground.mode = readFillMode(arguments);
    if (const JsonReader form = arguments["tile"]; form.present()) {
        if (level.layers[leader].hasTiles()) {
            readField(form, ground.form);
        } else {
            form.refuse("the layer has no tiles");
        }
    }
    ground.keepPaint = arguments["keepPaint"].present() && arguments["keepPaint"].flag();
    if (ground.keepPaint && ground.mode != FillMode::Over) {
        arguments["keepPaint"].refuse("needs the mode over");
    }
    if (!isTerrain) {
        fillLinked(level, layer, mask, ground);
    } else if (ground.keepPaint) {
        arguments["keepPaint"].refuse("cannot be used with an auto-tile");
    } else {
        layAutoTile(level, layer, arguments, gridOf(level, level.layers[layer]).cellsUnder(mask),
                    {ground.form, ground.material}, ground.mode);
    }
}

void erase(Level& level, const JsonReader& arguments) {
    const std::size_t layer = readTargets(level, arguments)[0];
    eraseLinked(level, layer, readMask(level, leaderOf(level, layer), arguments));
}

void smooth(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const Mask mask = readMask(level, layers[0], arguments);
    const int reach =
        arguments["reach"].present() ? arguments["reach"].integer(1, limits::smoothing) : defaultSmoothReach;
    for (const std::size_t layer : layers) {
        if (level.layers[layer].hasTiles()) {
            slopeCorners(level, layer, gridOf(level, level.layers[layer]).cellsUnder(mask));
        } else {
            smoothTerrain(level, layer, mask, reach);
        }
    }
}

void paint(Level& level, const JsonReader& arguments) {
    const std::vector<std::size_t> layers = readTargets(level, arguments);
    const Shape shape = readShape(arguments["shape"], loadTip);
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

/// Whoever digs expects what stands there to go.
std::string noRemark(const Level& /*before*/, const Level& /*edited*/) {
    return "";
}

} // namespace

std::vector<Command> terrainCommands() {
    return {
        {.id = "fill",
         .label = "Build",
         .parameters = {"layer", "material", "shape", "within", "mode", "tile", "keepPaint", "autotile"},
         .handler = Edit{fill}},
        {.id = "erase",
         .label = "Dig",
         .parameters = {"layer", "shape", "within"},
         .handler = Edit{erase},
         .remark = noRemark},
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
         .handler = Edit{blastLevel, blastInPlay},
         .remark = noRemark},
    };
}

} // namespace scarp
