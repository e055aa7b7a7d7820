#include "core/level/edit/edit.h"
#include "core/shading/shade.h"
#include "core/sim/blast.h"
#include "core/sim/shadow.h"
#include "tests/core/play/machines/rig.h"
#include "tests/support/dice.h"

namespace scarp::test {
namespace {

TEST(Shadow, APixelIsInItJustWhenTheWayToItsMiddleCrossesAWall) {
    for (int seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        const PixelRect bounds = {0, 0, 48, 48};
        std::vector<PixelRect> boxes;
        std::vector<Mask> walls;
        for (int i = 0; i < 5; ++i) {
            const Rectangle box = {toPoint({dice.integer(0, 40), dice.integer(0, 40)}),
                                   1.0 * dice.integer(1, 6), 1.0 * dice.integer(1, 6)};
            walls.push_back(rasterize(box, bounds));
            boxes.push_back(walls.back().bounds());
        }
        const Pixel eye = {dice.integer(-5, 53), dice.integer(-5, 53)};
        const Mask shadow = shadowOf(walls, eye, rasterize(Rectangle{{}, 48, 48}, bounds));

        // How long a stretch of the way lies in a box. One that only grazes a corner may count or not.
        const auto depthIn = [&](PixelRect box, Point way) {
            const auto [enterX, leaveX] =
                std::minmax({(box.left - eye.x) / way.x, (box.right - eye.x) / way.x});
            const auto [enterY, leaveY] =
                std::minmax({(box.top - eye.y) / way.y, (box.bottom - eye.y) / way.y});
            return std::min({leaveX, leaveY, 1.0}) - std::max({enterX, enterY, 0.0});
        };
        forEachIn(bounds, [&](Pixel pixel) {
            double depth = -1;
            for (const PixelRect box : boxes) {
                depth = std::max(depth, depthIn(box, toPoint(pixel - eye) + Point{0.5, 0.5}));
            }
            if (std::abs(depth) > 1e-6) {
                ASSERT_EQ(shadow.contains(pixel), depth > 0) << seed << ": " << pixel.x << ", " << pixel.y;
            }
        });
    }
}

/// A wall at x = 200 to 212, with a crate, a keg and a heap of dirt behind it.
std::string behindAWallOf(std::string_view material, bool shelter) {
    return fmt::format(R"({{"do": "level.set", "shelter": {}}}
{{"do": "fill", "layer": "terrain", "material": "{}", "shape": {{"rect": [200, 250, 12, 262]}}}}
{{"do": "fill", "layer": "terrain", "material": "dirt", "shape": {{"rect": [212, 350, 20, 10]}}}}
{{"do": "object.add", "id": "crate", "kind": "prop", "shape": {{"rect": [216, 384, 16, 16]}}}}
{{"do": "object.add", "id": "near", "kind": "prop", "shape": {{"rect": [160, 384, 16, 16]}}}}
{{"do": "object.add", "role": "explosive", "shape": {{"circle": [222, 370, 5]}}}})",
                       shelter, material);
}

TEST(Shelter, HardGroundKeepsABlastFromGroundBodiesAndExplosivesBehindIt) {
    for (const bool shelter : {false, true}) {
        Rig rig(behindAWallOf("steel", shelter));
        const Level before = rig.level();
        rig.blast({{194, 380}, 48});
        EXPECT_EQ(rig.body("crate").velocity() == Point(), shelter);
        EXPECT_NE(rig.body("near").velocity(), Point());
        const Ground ground(rig.level());
        EXPECT_FALSE(ground.surfaceAt({190, 410}));
        EXPECT_EQ(ground.surfaceAt({216, 355}).has_value(), shelter);
        EXPECT_EQ(ground.surfaceAt({216, 410}).has_value(), shelter);
        EXPECT_EQ(shade(rig.level(), {}, {214, 400, 260, 440}) == shade(before, {}, {214, 400, 260, 440}),
                  shelter);
        rig.run(20);
        EXPECT_EQ(rig.explosions().empty(), shelter);
    }
}

TEST(Shelter, RockSheltersOnlyWhileItOutlastsTheBlast) {
    Rig far(behindAWallOf("rock", true));
    far.blast({{170, 380}, 48});
    EXPECT_EQ(far.body("crate").velocity(), Point());
    Rig near(behindAWallOf("rock", true));
    near.blast({{194, 392}, 48});
    EXPECT_NE(near.body("crate").velocity(), Point());
}

TEST(Shelter, ABlastJustInsideAWallStillDigsOnItsOwnSide) {
    Level level = scripted(flatGround(), behindAWallOf("steel", true));
    blast(level, {{200.8, 395}, 30});
    EXPECT_FALSE(Ground(level).surfaceAt({190, 405}));
    EXPECT_TRUE(Ground(level).surfaceAt({215, 405}));
}

TEST(Scorch, DarkensOnlyTheRimOfWhatABlastLeavesStanding) {
    Level level = newLevel({128, 128}).value();
    const PixelRect bounds = level.layout.bounds();
    editTerrain(level, 0, rasterize(Rectangle{{0, 0}, 128, 64}, bounds),
                Ink::fill(findMaterial(level, "dirt").value()));
    editTerrain(level, 0, rasterize(Rectangle{{0, 64}, 128, 64}, bounds),
                Ink::fill(findMaterial(level, "steel").value()));
    const Image before = shade(level, {}, bounds);
    const Image scorched = shade(withCrater(level, {{{64, 60}, 40}}, 6), {}, bounds);
    EXPECT_LT(scorched.at({64, 66}).g, before.at({64, 66}).g);
    EXPECT_EQ(scorched.at({64, 80}), before.at({64, 80}));
    EXPECT_LT(scorched.at({106, 58}).r, before.at({106, 58}).r); // the dirt round the crater
}

} // namespace
} // namespace scarp::test
