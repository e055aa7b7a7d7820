#pragma once

#include "tests/core/play/scene.h"
#include "tests/support/dice.h"
#include "tests/support/game.h"

namespace scarp::test {

inline constexpr Substance dirt = {0, 0};
inline constexpr Substance rock = {0, 2};
inline constexpr Substance steel = {0, 6};

[[nodiscard]] inline Vec2 asVec(Point point) {
    return {point.x, point.y};
}

[[nodiscard]] inline Stencil boxFrom(double left, double top, double right, double bottom) {
    return Stencil::box({(left + right) / 2, (top + bottom) / 2}, {right - left, bottom - top});
}

[[nodiscard]] inline RgbaView viewOf(const Image& image) {
    return {&image.pixels[0].r, image.width, image.height};
}

[[nodiscard]] inline Color colorAt(const Terrain& terrain, Pixel at) {
    Color color;
    terrain.readPixels({at.x, at.y, 1, 1}, &color.r);
    return color;
}

/// A circle, a capsule or a triangle, somewhere round the terrain.
[[nodiscard]] inline Stencil randomStencil(Dice& dice, const Terrain& terrain) {
    const Point at = dice.point({0, 0, terrain.width(), terrain.height()});
    Stencil stencil = Stencil::circle(asVec(at), dice.real(1, 9));
    for (int more = dice.integer(0, 2); more > 0; --more) {
        stencil.points.push_back({at.x + dice.real(-14, 14), at.y + dice.real(-14, 14)});
    }
    return stencil;
}

/// Of any kind that a game can make.
inline void editAtRandom(Dice& dice, Terrain& terrain) {
    const Stencil stencil = randomStencil(dice, terrain);
    const Substance substance = {dice.integer(0, static_cast<int>(terrain.layers().size()) - 1),
                                 dice.integer(0, 3)};
    const auto rule = static_cast<BuildRule>(dice.integer(0, 2));
    CellInfo cell;
    switch (dice.integer(0, 7)) {
    case 0: terrain.build(stencil, substance, rule); break;
    case 1: terrain.stamp(viewOf(Image(9, 7, rgb(0x336699))), stencil.points[0], substance, rule); break;
    case 2: terrain.paint(stencil, 0xff8000, {0.6, 0.5}); break;
    case 3: (void)terrain.takeLoosePieces(); break;
    case 4:
        cell.terrain = !terrain.terrains().empty() && dice.chance(0.5) ? terrain.terrains()[0] : "";
        cell.tileset = !terrain.tilesets().empty() ? terrain.tilesets()[0].id : "";
        terrain.setCell(stencil.points[0], substance.layer, cell);
        break;
    case 5: terrain.dig(Stencil::circle(stencil.points[0], 2 * stencil.radius), {3}); break;
    default: terrain.dig(stencil, {dice.real(0, 4), dice.chance(0.7)});
    }
}

} // namespace scarp::test
