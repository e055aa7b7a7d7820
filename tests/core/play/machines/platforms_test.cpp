#include "tests/core/play/machines/rig.h"

namespace scarp::test {
namespace {

using testing::ElementsAre;

/// 80 x 10, on a path from 100, 300 that goes 120 px right and then 60 px up.
std::string platformWith(std::string_view fields, bool isClosed = false) {
    return fmt::format(
        R"({{"do": "path.add", "id": "route", "points": [[100, 300], [220, 300], [220, 240]], "loop": {}}}
{{"do": "object.add", "id": "lift", "shape": {{"rect": [0, 0, 80, 10]}}, "body": "kinematic", "path": "route"{}}}
)",
        isClosed, fields);
}

/// Where it is after each of so many seconds, to the nearest pixel.
std::vector<Pixel> placesAfter(const std::string& script, std::initializer_list<double> times) {
    Rig rig(script);
    std::vector<Pixel> places;
    for (const double seconds : times) {
        rig.run(static_cast<int>(std::lround(seconds * 60)) - rig.steps());
        places.push_back(toPixel(rig.place("lift") + Point{0.5, 0.5}));
    }
    return places;
}

TEST(Platforms, OneGoesBackAndForthFromTheFirstPointOfItsPath) {
    EXPECT_THAT(placesAfter(platformWith(R"(, "at": [500, 200])"), {0, 1, 3, 4.5, 6, 7}),
                ElementsAre(Pixel{100, 300}, Pixel{160, 300}, Pixel{220, 240}, Pixel{190, 300},
                            Pixel{100, 300}, Pixel{160, 300}));
}

TEST(Platforms, OneGoesOnceOrRoundALoop) {
    EXPECT_THAT(placesAfter(platformWith(R"(, "travel": "once", "speed": 120)"), {1.5, 9}),
                ElementsAre(Pixel{220, 240}, Pixel{220, 240}));
    const double halfwayBack = 3 + std::hypot(120, 60) / 120;
    EXPECT_THAT(placesAfter(platformWith(R"(, "travel": "loop")"), {halfwayBack}),
                ElementsAre(Pixel{160, 270}));
    EXPECT_THAT(placesAfter(platformWith("", true), {halfwayBack}), ElementsAre(Pixel{160, 270}));
}

TEST(Platforms, OnePausesAndEasesAtItsEndsOrAtEachPoint) {
    EXPECT_THAT(placesAfter(platformWith(R"(, "pause": 2)"), {3, 5, 6}),
                ElementsAre(Pixel{220, 240}, Pixel{220, 240}, Pixel{220, 300}));
    EXPECT_THAT(
        placesAfter(platformWith(R"(, "pause": 1, "stops": "points", "easing": "in")"), {1, 2.9, 3.5, 5.5}),
        ElementsAre(Pixel{130, 300}, Pixel{220, 300}, Pixel{220, 285}, Pixel{220, 255}));
    EXPECT_THAT(placesAfter(platformWith(R"(, "easing": "inOut")"), {0.75, 1.5}),
                ElementsAre(Pixel{128, 300}, Pixel{190, 300}));
}

TEST(Platforms, OneSpinsAboutItsCentre) {
    Rig rig(
        R"({"do": "object.add", "id": "fan", "shape": {"triangle": [200, 200, 60, 60]}, "body": "kinematic", "spin": -90})");
    rig.run(150);
    EXPECT_NEAR(rig.angle("fan"), -225, 0.01);
    EXPECT_LT(length(rig.place("fan") - Point{230, 230}), 0.01);
}

TEST(Platforms, OneCarriesTheCharacterACrateAndABodyOfManyParts) {
    Rig rig(platformWith(R"(, "speed": 30, "easing": "inOut")") +
            R"({"do": "object.add", "kind": "spawn", "at": [72, 281]}
{"do": "object.add", "id": "crate", "kind": "prop", "shape": {"rect": [92, 279, 16, 16]}}
{"do": "object.add", "id": "block", "kind": "prop", "shape": {"roundedBox": [114, 279, 22, 16, 4]}})");
    rig.run(355);
    const Point lift = rig.place("lift");
    EXPECT_LT(length(rig.soles() - (lift + Point{-28, -5})), 3);
    EXPECT_NEAR(rig.place("crate").y, lift.y - 13, 1);
    EXPECT_NEAR(rig.place("block").y, lift.y - 13, 1);
}

TEST(Platforms, OnePushesABodyOfManyPartsThatSleeps) {
    Rig rig(R"({"do": "path.add", "id": "route", "points": [[100, 385], [400, 385]]}
{"do": "object.add", "id": "ram", "shape": {"rect": [0, 0, 20, 28]}, "path": "route"}
{"do": "object.add", "id": "gear", "kind": "prop", "shape": {"star": [300, 387, 14, 10, 8]}})");
    rig.run(160);
    EXPECT_FALSE(rig.body("gear").isAwake());
    rig.run(100);
    EXPECT_GT(rig.place("gear").x, rig.place("ram").x + 18);
}

TEST(Platforms, AJumpFromOneKeepsUpWithIt) {
    Rig rig(platformWith("") + R"({"do": "object.add", "kind": "spawn", "at": [100, 281]})");
    rig.run(20);
    const double offset = rig.soles().x - rig.place("lift").x;
    rig.steer({{}, true});
    rig.run(70);
    EXPECT_EQ(rig.character()->jumps(), 1);
    EXPECT_NEAR(rig.soles().x - rig.place("lift").x, offset, 1);
}

} // namespace
} // namespace scarp::test
