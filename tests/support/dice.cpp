#include "tests/support/dice.h"

namespace scarp::test {

std::uint64_t Dice::next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = state_;
    for (int round = 0; round < 2; ++round) {
        bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    }
    return bits ^ bits >> 32;
}

int Dice::integer(int low, int high) {
    return low + static_cast<int>(next() % (high - low + 1));
}

double Dice::real(double low, double high) {
    return low + (high - low) * static_cast<double>(next() >> 11) * 0x1p-53;
}

Point Dice::point(PixelRect area) {
    return {real(area.left - 8, area.right + 8), real(area.top - 8, area.bottom + 8)};
}

Shape Dice::shape(PixelRect area) {
    std::vector<Point> points(integer(3, 7));
    for (Point& each : points) {
        each = point(area);
    }
    switch (integer(0, 3)) {
    case 0: return Circle{points[0], real(0.3, 30)};
    case 1: return Rectangle{points[0], real(0.5, 70), real(0.5, 70)};
    case 2: return Polygon{points};
    default: points.resize(integer(1, 3)); return Stroke{points, chance(0.5) ? real(0.4, 1.5) : real(1, 12)};
    }
}

Ink Dice::ink() {
    return chance(0.45) ? Ink::erase() : Ink::fill(static_cast<MaterialId>(integer(0, 2)));
}

Layout Dice::layout() {
    constexpr std::array sizes = {16, 16, 17, 24, 32, 64, 100};
    return {integer(20, 149), integer(20, 149), sizes[integer(0, sizes.size() - 1)]};
}

Level Dice::level() {
    const Layout shape = layout();
    const bool oneMaterial = chance(0.5);
    double noise = 0;
    if (!chance(0.5)) {
        noise = chance(0.7) ? real(0.001, 0.05) : real(0.1, 0.5);
    }
    Level level = newLevel(shape).value();
    for (int edits = integer(3, 14); edits > 0; --edits) {
        edit(level);
    }
    Bitmap bitmap = bitmapOf(level);
    for (int& cell : bitmap.cells) {
        if (chance(noise)) {
            cell = cell == Bitmap::air ? 0 : Bitmap::air;
        }
        if (oneMaterial) {
            cell = std::min(cell, 0);
        }
    }
    return levelOf(bitmap, shape.chunkSize);
}

void Dice::edit(Level& level) {
    const int layer = integer(0, static_cast<int>(level.layers.size()) - 1);
    const Shape where = shape(level.layout.bounds());
    editTerrain(level, layer, where, ink());
}

} // namespace scarp::test
