#include "core/sim/loose.h"
#include "tests/core/play/scene.h"
#include "tests/support/art.h"
#include "tests/support/tiles.h"

#include <box2d/box2d.h>
#include <gmock/gmock.h>

namespace scarp::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

/// A cap of 100 x 20 on a stalk.
Level mushroom(MaterialId cap = 0) {
    return with(with(flatGround(), Rectangle{{195, 300}, 10, 100}), Rectangle{{150, 280}, 100, 20},
                Ink::fill(cap));
}

const Rectangle stalk = {{195, 300}, 10, 100};

TEST(Debris, WhatIsCutLooseFallsWithItsOwnPixelsAndMass) {
    PlayScene scene(mushroom(2));
    const Image before = pictureOf(scene.level());
    scene.edit(stalk, Ink::erase());
    ASSERT_THAT(scene.debris(), SizeIs(1));
    const Body& cap = *scene.debris()[0];
    EXPECT_EQ(cap.debris->pixels, 2000);
    EXPECT_EQ(scene.solidPixels(), 1024 * 112);
    EXPECT_FLOAT_EQ(cap.rigid.body->GetMass(), 2000 * 2.6F / 1024);
    EXPECT_EQ(cap.debris->art->at({7, 9}), before.at({157, 289}));
    scene.run(120);
    EXPECT_NEAR(cap.pose().at.y, 390, 1);
    EXPECT_NEAR(cap.pose().at.x, 200, 1);
}

TEST(Debris, APieceCanBeBlastedAgainAndSpecksBecomeDust) {
    PlayScene scene(mushroom());
    scene.edit(stalk, Ink::erase());
    scene.run(120);
    scene.drill({{190, 388}, 13});
    ASSERT_THAT(scene.debris(), SizeIs(2));
    EXPECT_LT(scene.debris()[0]->pose().at.x, 180);
    EXPECT_GT(scene.debris()[1]->pose().at.x, 200);
    EXPECT_NEAR(static_cast<double>(scene.debris()[0]->debris->pixels + scene.debris()[1]->debris->pixels),
                1560, 40);

    PlayScene tip(with(flatGround(), stalk));
    tip.edit(Rectangle{{190, 302}, 20, 10}, Ink::erase());
    EXPECT_THAT(tip.debris(), IsEmpty());
    EXPECT_EQ(tip.solidPixels(), 1024 * 112 + 880);
    EXPECT_FALSE(tip.particles().all().empty());
}

TEST(Debris, AFloatingIslandStaysAndOnlyWhatIsCutFromItFalls) {
    PlayScene scene(with(flatGround(), Rectangle{{100, 360}, 200, 20}));
    scene.blast({{200, 390}, 14}); // dents both it and the ground
    EXPECT_THAT(scene.debris(), IsEmpty());
    scene.edit(Rectangle{{140, 350}, 4, 40}, Ink::erase());
    ASSERT_THAT(scene.debris(), SizeIs(1));
    EXPECT_EQ(scene.debris()[0]->debris->pixels, 800);
    scene.edit(Circle{{600, 100}, 30}, Ink::fill(0));
    EXPECT_THAT(scene.debris(), SizeIs(1));
}

TEST(Debris, AnIslandAtTheSearchsLimitDoesNotFallWhenItShrinks) {
    PlayScene scene(with(newLevel({1024, 1024, 64}).value(), Rectangle{{100, 100}, 513, 512}));
    scene.edit(Rectangle{{100, 100}, 30, 512}, Ink::erase());
    EXPECT_THAT(scene.debris(), IsEmpty());
    EXPECT_LT(scene.solidPixels(), maxLoosePixels);
}

TEST(Debris, WhatIsTooLargeStaysAndALayerCanSwitchItOff) {
    PlayScene large(with(with(newLevel({2048, 512, 64}).value(), Rectangle{{100, 100}, 1100, 10}),
                         Rectangle{{600, 110}, 10, 402}));
    large.edit(Rectangle{{600, 110}, 10, 20}, Ink::erase());
    EXPECT_THAT(large.debris(), IsEmpty());

    Level level = mushroom();
    level.layers[0].debris = false;
    PlayScene still(level);
    still.edit(stalk, Ink::erase());
    EXPECT_THAT(still.debris(), IsEmpty());
}

TEST(Debris, TilesHangOnPixelsAndFallWhole) {
    Level level = tileLevel("........;../##\\..;........;........");
    editTerrain(level, 0, Rectangle{{60, 32}, 8, 32}, Ink::fill(0));
    PlayScene scene(level);
    scene.edit(Rectangle{{60, 32}, 8, 8}, Ink::erase());
    ASSERT_THAT(scene.debris(), SizeIs(1));
    EXPECT_EQ(scene.debris()[0]->debris->pixels, 2 * 256 + 2 * 136);
    EXPECT_EQ(scene.solidPixels(), 8 * 24);
}

TEST(Debris, TheSamePieceWeighsTheSameFarFromTheOrigin) {
    std::vector<b2MassData> masses;
    for (const double x : {0, 38'400}) {
        PlayScene scene(with(with(newLevel({40'000, 128, 64}).value(), Circle{{x + 20, 50}, 8}),
                             Rectangle{{x + 19, 58}, 2, 70}));
        scene.edit(Rectangle{{x, 58}, 40, 70}, Ink::erase());
        scene.debris().at(0)->rigid.body->GetMassData(&masses.emplace_back());
        scene.run(10);
    }
    EXPECT_EQ(masses[0].mass, masses[1].mass);
    EXPECT_EQ(masses[0].I, masses[1].I);
    EXPECT_GT(masses[0].I, 0);
}

TEST(Debris, TheNumberOfLivePiecesIsCapped) {
    Level level = flatGround();
    for (int i = 0; i < 120; ++i) {
        level = with(level, Rectangle{{8.0 * i + 8, 380}, 6, 20});
    }
    PlayScene scene(level);
    scene.edit(Rectangle{{0, 395}, 1024, 5}, Ink::erase());
    EXPECT_THAT(scene.debris(), SizeIs(Playground::maxDebris));
}

TEST(Debris, CrumblesWhereDitherGivesItTooManyContacts) {
    const auto debrisAfterTheCut = [](bool dithered) {
        Level level = with(flatGround(), Rectangle{{300, 200}, 200, 200});
        level = with(level, Rectangle{{310, 210}, 180, 100}, Ink::erase());
        const Mask dither = maskOver(312, 488, [&](Mask& mask, int x) {
            for (int y = 212 + x % 2; y < 308 && dithered; y += 2) {
                mask.add({y, y + 1});
            }
        });
        editTerrain(level, 0, dither, Ink::fill(0));
        PlayScene scene(level);
        scene.edit(Rectangle{{290, 330}, 220, 20}, Ink::erase());
        EXPECT_EQ(scene.debris().size(), 1U);
        scene.run(10);
        return scene.debris().size();
    };
    EXPECT_EQ(debrisAfterTheCut(false), 1U);
    EXPECT_EQ(debrisAfterTheCut(true), 0U);
}

} // namespace
} // namespace scarp::test
