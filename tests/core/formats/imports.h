#pragma once

#include "core/formats/open.h"
#include "core/level/ground.h"
#include "core/level/tile_map/cells.h"
#include "tests/support/machines.h"
#include "tests/support/notices.h"

#include <gmock/gmock.h>

namespace scarp::test {

[[nodiscard]] inline OpenedLevel imported(const Path& file, MapChoices choices = {}) {
    Result<OpenedLevel> opened =
        openLevel(sourceFolder() / "tests/data/imports" / file, {{}, {}, {}, std::move(choices)});
    if (!opened) {
        throw std::runtime_error(opened.error().message);
    }
    return std::move(*opened);
}

[[nodiscard]] inline const Layer& layerCalled(const Level& level, std::string_view id) {
    return level.layers[findLayer(level, id).value()];
}

/// The number of each cell's top tile, or a dot, with a slash between rows.
[[nodiscard]] inline std::string spellTiles(const Level& level, std::string_view id) {
    const Layer& layer = layerCalled(level, id);
    std::string text;
    forEachIn(gridOf(level, layer).bounds(), [&](TileCoord at) {
        const MapCell& cell = mapCellAt(layer.map->cells, at);
        text += (at.x == 0 && at.y > 0 ? "/" : "") +
                (cell.tiles.empty() ? "." : std::to_string(cell.tiles.back().tile));
    });
    return text;
}

} // namespace scarp::test
