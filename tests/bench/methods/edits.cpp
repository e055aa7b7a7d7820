#include "tests/bench/methods/edits.h"

#include "tests/bench/maps.h"
#include "tests/support/dice.h"

namespace scarp::bench {
namespace {

/// Draws evenly, with repeats, from the pixels that are `eligible`, however rare. Empty if none are.
template <class Eligible>
std::vector<Pixel> drawPixels(PixelRect bounds, int count, const Eligible& eligible) {
    std::vector<double> leftOf = {0}; // by column: how many eligible pixels come before it
    for (int x = 0; x < bounds.right; ++x) {
        int inColumn = 0;
        for (int y = 0; y < bounds.bottom; ++y) {
            inColumn += eligible(Pixel{x, y}) ? 1 : 0;
        }
        leftOf.push_back(leftOf.back() + inColumn);
    }

    test::Dice dice(2);
    std::vector<Pixel> pixels;
    while (leftOf.back() > 0 && std::ssize(pixels) < count) {
        const double rank = dice.real(0, leftOf.back());
        const auto column = std::upper_bound(leftOf.begin(), leftOf.end(), rank) - 1;
        Pixel pixel = {static_cast<int>(column - leftOf.begin()), -1};
        for (auto toPass = static_cast<int>(rank - *column); toPass >= 0; toPass -= eligible(pixel) ? 1 : 0) {
            ++pixel.y;
        }
        pixels.push_back(pixel);
    }
    return pixels;
}

Edits effectiveEdits(Silhouette ground, const std::vector<Pixel>& centers, double radius, Ink ink) {
    Edits edits = {{}, ink};
    for (const Pixel center : centers) {
        const Circle circle = {toPoint(center) + Point{0.5, 0.5}, radius};
        if (ground.draw(circle, ink.material.has_value())) {
            edits.circles.push_back(circle);
        }
    }
    return edits;
}

} // namespace

Result<Edits> seededCarves(const Level& map, const EditOptions& options) {
    const Silhouette ground(map);
    const std::vector<Pixel> centers =
        drawPixels(ground.bounds(), options.count, [&](Pixel pixel) { return ground.solid(pixel); });
    if (centers.empty()) {
        return fail("the map has no ground to carve");
    }
    return effectiveEdits(ground, centers, options.radius, Ink::erase());
}

Result<Edits> seededFills(const Level& map, const EditOptions& options) {
    const Silhouette ground(map);
    const int reach = options.radius;
    const std::vector<Pixel> centers = drawPixels(ground.bounds(), options.count, [&](Pixel pixel) {
        const auto solid = [&](int x, int y) { return ground.solid(pixel + Pixel{x, y}); };
        return !solid(0, 0) && (solid(0, reach) || solid(0, -reach) || solid(reach, 0) || solid(-reach, 0));
    });
    if (centers.empty()) {
        return fail("the map has no air to fill that is {} pixels from ground", reach);
    }
    return effectiveEdits(ground, centers, options.radius, Ink::fill(dirt));
}

} // namespace scarp::bench
