#include "tests/support/crowds.h"

#include "core/level/edit/edit.h"
#include "tests/support/dice.h"

namespace scarp::test {
namespace {

constexpr Rectangle quarryBlock = {{0, 0}, 768, 1280};

Polygon raggedDisc(Point center, Dice& dice) {
    constexpr int corners = 260;
    Polygon disc;
    for (int i = 0; i < corners; ++i) {
        disc.points.push_back(center + rotated({dice.real(32, 47), 0}, 360.0 * i / corners));
    }
    return disc;
}

} // namespace

Level quarry() {
    Level level = newLevel({768, 1536, 64}).value();
    level.settings.borders = Borders::SidesAndFloor;
    Dice dice(0);
    for (int x = 0; x <= level.layout.width; x += 64) {
        editTerrain(level, 0, raggedDisc({1.0 * x, 1503}, dice), Ink::fill(0));
    }
    editTerrain(level, 0, quarryBlock, Ink::fill(0));
    return level;
}

void cutUpQuarry(Playground& playground, int seed) {
    Level level = playground.level();
    editTerrain(level, 0, quarryBlock, Ink::erase());
    Dice dice(seed);
    forEachIn(PixelRect{0, 0, 8, 13}, [&](Pixel place) {
        editTerrain(level, 0, raggedDisc(toPoint(place) * 96 + Point{48, 48}, dice), Ink::fill(0));
    });
    playground.sync(level);
}

Level crateOverDither() {
    Level level = newLevel({512, 512, 64}).value();
    level.settings.borders = Borders::Closed;
    const Mask dither = maskOver(0, 512, [](Mask& mask, int x) {
        for (int y = 400; y < 512 && x % 2 == 0; y += 2) {
            mask.add({y, y + 1});
        }
    });
    editTerrain(level, 0, dither, Ink::fill(0));
    Object crate = newObject(ObjectKind::Prop);
    crate.id = "crate";
    crate.shape = Rectangle{{150, 100}, 200, 200};
    crate.angle = 20;
    crate.velocity = {0, 600};
    level.objects.set(0, crate);
    return level;
}

} // namespace scarp::test
