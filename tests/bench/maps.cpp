#include "tests/bench/maps.h"

#include "core/io/image/image_file.h"
#include "tests/support/dice.h"

#include <numbers>

namespace scarp::bench {
namespace {

Polygon hills(const Layout& layout) {
    Polygon ground = {{toPoint({layout.width, layout.height}), toPoint({0, layout.height})}};
    for (int x = 0; x < layout.width + 4; x += 4) {
        const double rolling = 0.3 + 0.1 * std::sin(x / 210.0) + 0.05 * std::sin(x / 83.0 + 1);
        const double rough = 5 * std::sin(x / 19.0) + 2 * std::sin(x / 7.0);
        ground.points.push_back({1.0 * x, rolling * layout.height + rough});
    }
    return ground;
}

/// A tunnel that wanders, and widens and narrows as it goes.
void digCave(Level& level, test::Dice& dice) {
    Point at = dice.point(level.layout.bounds());
    double heading = dice.real(0, 2 * std::numbers::pi);
    for (int stretches = dice.integer(4, 16); stretches > 0; --stretches) {
        heading += dice.real(-0.7, 0.7);
        const Point next = at + Point{std::cos(heading), 0.5 * std::sin(heading)} * 28;
        editTerrain(level, 0, Stroke{{at, next}, dice.real(10, 26)}, Ink::erase());
        at = next;
    }
}

} // namespace

Result<Level> hillsAndCaves(int width, int height) {
    constexpr std::int64_t pixelsPerCave = 60'000;
    Result<Level> level = newLevel({width, height});
    SCARP_TRY(level);
    editTerrain(*level, 0, hills(level->layout), Ink::fill(dirt));
    test::Dice dice(1);
    for (std::int64_t caves = level->layout.bounds().area() / pixelsPerCave; caves > 0; --caves) {
        digCave(*level, dice);
    }
    return level;
}

Result<OpenedLevel> loadMap(const Path& image) {
    const Result<Image> art = loadImage(image);
    SCARP_TRY(art);
    return within(image.string(), importImage(*art, nullptr, {}, Layout().chunkSize));
}

Result<Level> tiled(const Level& map, int times) {
    const ChunkRect tile = map.layout.chunks();
    const Pixel size = map.layout.originOf({tile.right * times, tile.bottom * times});
    Result<Level> level = newLevel({size.x, size.y, map.layout.chunkSize});
    SCARP_TRY(level);
    ChunkGrid& chunks = level->layers.front().chunks;
    chunks = chunks.updated(level->layout.chunks(), [&](ChunkCoord at, const Chunk*) {
        return std::optional(map.layers.front().chunks.share({at.x % tile.right, at.y % tile.bottom}));
    });
    return level;
}

} // namespace scarp::bench
