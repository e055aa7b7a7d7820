// The library shares no state with the process that it is in.

#include "tests/support/art.h"
#include "tests/support/game.h"

#include <gmock/gmock.h>
#include <scarp/scarp.h>
#include <stb_image.h>

#include <cfenv>
#include <cstdlib>
#include <thread>

namespace scarp::test {
namespace {

/// Loads, edits and reads a level.
std::pair<Game, FixtureList> playThrough(const std::string& text) {
    Terrain terrain = Terrain::parse(text).value();
    for (int i = 0; i < 12; ++i) {
        terrain.carve({11.0 * i, 60.5 + 5 * i}, 5);
        terrain.fillPolygon({{i * 9.0, 0.5}, {i * 9.0 + 10, 30.5}, {i * 9.0 - 20, 60.5}}, 0, i % 3);
    }
    return {Game::of(terrain), fixturesFor(terrain)};
}

TEST(Guest, TheGamesStbFlagsDoNotReachIt) {
    const std::string text = formatLevel(paintedLevel(40, 30));
    stbi_set_flip_vertically_on_load(1);
    const Terrain terrain = Terrain::parse(text).value();
    stbi_set_flip_vertically_on_load(0);
    EXPECT_TRUE(pictureOf(terrain) == paintedDisc(40, 30));
}

TEST(Guest, TheGamesRoundingModeChangesNothingAndStays) {
    const std::string text = formatLevel(everything());
    const auto expected = playThrough(text);
    for (const int mode : {FE_UPWARD, FE_TOWARDZERO}) {
        std::fesetround(mode);
        const auto found = playThrough(text);
        const int after = std::fegetround();
        std::fesetround(FE_TONEAREST);
        EXPECT_EQ(after, mode);
        EXPECT_TRUE(found == expected);
    }
}

TEST(Guest, ItRaisesNothingThatAGameMayTrap) {
    const std::string text = formatLevel(everything());
    scarp_terrain* handle = nullptr;
    std::feclearexcept(FE_ALL_EXCEPT);
    playThrough(text);
    EXPECT_FALSE(Terrain::parse(text).value().carve({std::nan(""), 0}, std::nan("")));
    EXPECT_EQ(scarp_parse(text.data(), text.size(), &handle), SCARP_OK);
    EXPECT_EQ(scarp_carve(handle, std::nan(""), 0, std::nan("")), SCARP_BAD_ARGUMENT);
    scarp_free(handle);
    EXPECT_EQ(std::fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW), 0);
}

/// As a game's static objects are, this one is destroyed after the library's scratch memory.
#ifndef __MINGW32__ // where no thread_local can have a destructor: see PerThread
TEST(Guest, ItWorksWhileAThreadIsEnding) {
    struct LastWill {
        std::function<void()> action;
        ~LastWill() { action(); }
    };
    for (const ColliderKind kind : {ColliderKind::Outline, ColliderKind::Convex}) {
        Level level = everything();
        level.settings.colliders = kind;
        const std::string text = formatLevel(level);
        std::pair<Game, FixtureList> early;
        std::pair<Game, FixtureList> late;
        std::thread([&] {
            thread_local const LastWill will = {[&] { late = playThrough(text); }};
            early = playThrough(text);
        }).join();
        EXPECT_TRUE(late == early);
    }
}
#endif

} // namespace
} // namespace scarp::test
