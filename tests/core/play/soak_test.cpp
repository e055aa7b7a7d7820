#include "core/formats/open.h"
#include "core/generate/generate.h"
#include "tests/core/play/scene.h"
#include "tests/support/dice.h"
#include "tests/support/machines.h"
#include "tests/support/paths.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

/// Looks at the pixels alone. Outlines may stray by one.
bool isDeepInGround(const Ground& ground, Point point) {
    bool solid = true;
    forEachIn(PixelRect{-2, -2, 3, 3},
              [&](Pixel offset) { solid = solid && ground.surfaceAt(toPixel(point) + offset); });
    return solid;
}

void act(PlayScene& scene, Dice& dice) {
    const std::map<Serial, Body>& bodies = scene.world().bodies();
    // Half of it happens where the bodies are.
    const Point at = dice.chance(0.5) && !bodies.empty()
                         ? std::next(bodies.begin(), dice.integer(0, static_cast<int>(bodies.size()) - 1))
                                   ->second.pose()
                                   .at +
                               Point{dice.real(-20, 20), dice.real(-20, 20)}
                         : dice.point(scene.level().layout.bounds());
    const double radius = dice.real(2, 60);
    switch (dice.integer(0, 7)) {
    case 0:
    case 1: scene.blast({at, radius}); break;
    case 2: scene.edit(Circle{at, radius}, Ink::fill(static_cast<MaterialId>(dice.integer(0, 6)))); break;
    case 3:
        scene.edit(Stroke{{at, at + Point{dice.real(-200, 200), dice.real(-200, 200)}}, 3}, Ink::erase());
        break;
    case 4: scene.steer({{dice.real(-1, 1), 0}, dice.chance(0.5)}); break;
    default:
        const auto toy = static_cast<Toy>(dice.integer(0, 8));
        scene.toys.press(
            {toy == Toy::Rain || bodies.size() > 150 ? Toy::Drill : toy, at, radius, "terrain", "dirt"});
    }
}

void soak(const Level& level, int steps, int seed, std::size_t& maxDebris) {
    Dice dice(seed);
    PlayScene scene(level);
    scene.spawn(toPoint({level.layout.width / 2, level.layout.height / 2}));
    for (int step = 0; step < steps; ++step) {
        if (dice.chance(0.1)) {
            act(scene, dice);
        }
        scene.run(1);
        scene.events.clear();
        maxDebris = std::max(maxDebris, scene.debris().size());
        for (const auto& [serial, body] : scene.world().bodies()) {
            const auto [at, angle] = body.pose();
            ASSERT_TRUE(std::isfinite(at.x + at.y + angle + length(body.velocity())))
                << body.object.id << " at step " << step;
            ASSERT_FALSE(body.moves() && !body.isJointed() &&
                         isDeepInGround(scene.world().terrain().colliders().ground(), body.core()))
                << body.object.id << " at step " << step;
        }
    }
}

TEST(Soak, GeneratedLevelsUnderEveryKindOfCollider) {
    std::size_t maxDebris = 0;
    for (int seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        Level level = generateLevel(static_cast<Generator>(seed % 3), {512, 384, 64}, seed).value();
        level.settings.colliders = colliderKinds[seed];
        level.settings.borders = static_cast<Borders>(seed);
        soak(level, 1200, seed, maxDebris);
    }
    EXPECT_GT(maxDebris, 3U);
}

TEST(Soak, MachinesThatHoldOnToTheGround) {
    const Level shop = scripted(
        machineShop(),
        R"({"do": "fill", "material": "dirt", "shape": {"stroke": {"points": [[560, 40], [560, 120], [600, 150]], "radius": 5}}}
{"do": "chain.add", "kind": "bridge", "from": [0, 330], "to": [600, 150]}
{"do": "chain.add", "kind": "chain", "from": [560, 120], "to": [500, 180]}
{"do": "chain.add", "kind": "rope", "from": [850, 49], "to": [850, 378]})");
    std::size_t maxDebris = 0;
    for (int seed = 0; seed < 3; ++seed) {
        SCOPED_TRACE(seed);
        soak(shop, 1500, seed, maxDebris);
    }
    EXPECT_GT(maxDebris, 1U);
}

constexpr int shards = 15;

class CorpusSoak : public testing::TestWithParam<int> {};

TEST_P(CorpusSoak, NothingBreaksOnARealMap) {
    SCARP_NEEDS_CORPUS();
    const std::vector<Path> maps = corpusImages("terrain");
    for (int i = GetParam(); i < std::ssize(maps); i += shards) {
        SCOPED_TRACE(maps[i].filename());
        std::size_t maxDebris = 0;
        soak(openLevel(maps[i]).value().level, 20'000, i, maxDebris);
        EXPECT_GT(maxDebris, 0U);
    }
}

INSTANTIATE_TEST_SUITE_P(All, CorpusSoak, testing::Range(0, shards));

} // namespace
} // namespace scarp::test
