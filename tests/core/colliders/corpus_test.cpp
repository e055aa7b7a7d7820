#include "core/colliders/outline/chains.h"
#include "core/formats/open.h"
#include "tests/support/collider_faults.h"
#include "tests/support/paths.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

/// What independent prototypes made of a map, with chunks of 64 px and a tolerance of 1 px.
struct Reference {
    const char* map;
    std::int64_t quadtree;
    std::int64_t merged;
    std::int64_t convex;
    std::int64_t outline;
};

constexpr std::array<Reference, 3> references = {{{"dterrain-big.png", 13'832, 3'539, 773, 790},
                                                  {"hedgewars-cave.png", 42'102, 13'308, 3'184, 2'566},
                                                  {"hedgewars-ropes.png", 27'477, 4'234, 1'055, 1'042}}};

TEST(Corpus, ColliderCountsKeepUpWithTheReference) {
    SCARP_NEEDS_CORPUS();
    for (const Reference& reference : references) {
        SCOPED_TRACE(reference.map);
        const Level level = openLevel(*corpusFolder() / "terrain" / reference.map).value().level;
        ASSERT_EQ(level.layout.chunkSize, 64);
        const auto count = [&](ColliderKind kind) { return collidersOf(level, kind, 1).count(); };
        EXPECT_LE(count(ColliderKind::Quadtree), reference.quadtree * 102 / 100);
        EXPECT_LE(count(ColliderKind::Merged), reference.merged * 102 / 100);
        EXPECT_LE(count(ColliderKind::Convex), reference.convex * 110 / 100);
        EXPECT_LE(count(ColliderKind::Outline), reference.outline);
        EXPECT_LT(std::ssize(edgesOf(buildChains(Ground(level), 1))), count(ColliderKind::Outline));
    }
}

} // namespace
} // namespace scarp::test
