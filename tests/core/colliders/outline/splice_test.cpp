#include "core/colliders/collider_cache.h"
#include "core/colliders/outline/splice.h"
#include "tests/support/dice.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

/// Its edges, with the ghost vertices that are not for stitch(), and its seams, whatever their order.
std::vector<std::vector<int>> contentsOf(const Outline& outline) {
    std::vector<Edge> edges = outline.edges;
    std::vector<std::vector<int>> contents;
    for (const Seam& seam : outline.seams) {
        Edge& edge = edges[seam.edge];
        (seam.leaving ? edge.after : edge.before) = {};
        contents.push_back({seam.at.x, seam.at.y, seam.crossing.neighbor.x, seam.crossing.neighbor.y,
                            static_cast<int>(seam.crossing.heading), static_cast<int>(seam.leaving),
                            seam.group, edge.from.x, edge.from.y, edge.to.x, edge.to.y});
    }
    for (const auto& [from, to, before, after, surface] : edges) {
        contents.push_back({from.x, from.y, to.x, to.y, before.x, before.y, after.x, after.y, surface});
    }
    std::ranges::sort(contents);
    return contents;
}

void expectEqualsTheWholeTrace(const ColliderCache& cache, double tolerance) {
    forEachIn(cache.ground().layout().chunks(), [&](ChunkCoord at) {
        Outline traced;
        for (std::uint8_t group = 0; const Ground& ground : cache.groups().grounds()) {
            traceOutline(ground, at, tolerance, group++, traced);
        }
        EXPECT_EQ(contentsOf(cache.at(at).outline), contentsOf(traced)) << "chunk " << at.x << ", " << at.y;
    });
}

/// Of a few pixels, so that most of each chunk's outline stays.
void nibble(Dice& dice, Level& level) {
    const Point at = dice.point(level.layout.bounds());
    const Shape shape = dice.chance(0.5) ? Shape(Circle{at, dice.real(0.5, 7)})
                                         : Shape(Rectangle{at, dice.real(1, 4), dice.real(1, 4)});
    editTerrain(level, dice.integer(0, static_cast<int>(level.layers.size()) - 1), shape, dice.ink());
}

TEST(Splice, GivesWhatTracingTheWholeChunkDoesAfterAnyEdits) {
    constexpr std::array tolerances = {1.0, 0.0, 1.0, 0.75};
    for (int seed = 0; seed < 120 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        Level level = dice.level();
        level.settings.colliders = ColliderKind::Outline;
        level.settings.tolerance = tolerances[seed % tolerances.size()];
        if (seed % 3 == 0) {
            level.layers.push_back(newLayer(level.layout, "front", "Front"));
            level.layers.back().filter.oneWay = seed % 2 == 0;
        }
        ColliderCache cache;
        for (int step = 0; step < 25 && !HasFailure(); ++step) {
            for (int edits = dice.integer(1, 2); edits > 0; --edits) {
                dice.chance(0.2) ? dice.edit(level) : nibble(dice, level);
            }
            cache.sync(level);
            expectEqualsTheWholeTrace(cache, level.settings.tolerance);
        }
    }
}

TEST(Splice, WalksOnlyNearTheChange) {
    // A battlement across three chunks.
    Level level = newLevel({384, 256, 128}).value();
    editTerrain(level, 0, Rectangle{{0, 200}, 384, 56}, Ink::fill(0));
    for (int x = 0; x < 384; x += 8) {
        editTerrain(level, 0, Rectangle{{1.0 * x, 196}, 4, 4}, Ink::fill(0));
    }
    const ChunkCoord at = {1, 1};
    Outline first;
    const std::size_t all =
        spliceOutline(Ground(level), at, 1, 0, {Outline(), level.layout.squareOf(at)}, first);
    EXPECT_GT(all, 60U);

    editTerrain(level, 0, Rectangle{{192, 196}, 2, 2}, Ink::erase());
    Outline second;
    EXPECT_LT(spliceOutline(Ground(level), at, 1, 0, {first, {192, 196, 194, 198}}, second), all / 2);
    Outline traced;
    traceOutline(Ground(level), at, 1, 0, traced);
    EXPECT_EQ(contentsOf(second), contentsOf(traced));
}

} // namespace
} // namespace scarp::test
