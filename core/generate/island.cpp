#include "core/generate/landform.h"

namespace scarp {
namespace {

/// The lesser of two depths, with the corner between them rounded over `radius`.
double smoothMin(double a, double b, double radius) {
    const double overlap = std::max(radius - std::abs(a - b), 0.0);
    return std::min(a, b) - overlap * overlap / (4 * radius);
}

/// The main body: a skyline, pushed about sideways to make overhangs, and holed by arches and hollows.
Depth mainland(Point size, double scale, Random& random) {
    const double height = scale * random.between(0.42, 0.54);
    const double peaks = scale * random.between(0.26, 0.38);
    const double lean = scale * random.between(0.13, 0.19);
    const double solidity = random.between(0.25, 0.55);
    const double shore = std::min(0.5 * size.x, scale * random.between(0.3, 0.55));
    const Fractal skyline = random.fractal(scale * random.between(0.2, 0.34), 0.13 * scale, 0.4);
    const Fractal sideways = random.fractal(0.13 * scale, 0.06 * scale, 0.2);
    const Fractal lumps = random.fractal(0.2 * scale, std::max(0.01 * scale, 30.0), 0.36);
    const Fractal hollows = random.fractal(0.16 * scale, 0.035 * scale, 0.3);

    return [=](Point at) {
        const double altitude = size.y - at.y;
        if (altitude > scale) {
            return -0.2 * scale;
        }
        const double x = at.x + lean * sideways({0.35 * at.x, at.y});
        const double inland = std::min((std::min(x, size.x - x) - 0.09 * scale) / shore, 1.0);
        const double top = std::max(height + peaks * skyline({x, 0}), 0.17 * scale) * inland * (2 - inland);
        const double lump = lumps(at);
        double depth = top - altitude + 0.07 * scale * lump;

        const double footing = std::max(0.2 * scale - altitude, 0.0);
        const double hollow = 0.13 * scale * (solidity - hollows({0.55 * at.x, at.y})) + footing;
        depth = smoothMin(depth, hollow, 0.05 * scale);

        const double frame = std::min({at.x, size.x - at.x, 0.9 * scale - altitude}) - 0.08 * scale;
        return smoothMin(depth, frame + 0.025 * scale * lump, 0.08 * scale);
    };
}

/// A floating islet: nearly flat on top, and tapering to a keel.
struct Islet {
    Point top;        ///< the middle of its upper side
    double reach = 0; ///< half its width; 0 where there is none
    double taper = 1; ///< how far its sides come in for each pixel down
    double tilt = 0;  ///< the slope of its upper side

    [[nodiscard]] double depthAt(Point at) const {
        const Point offset = at - top;
        const double keel = 0.6 * (reach - length({offset.x, 0.15 * reach}) - taper * offset.y);
        return smoothMin(offset.y - offset.x * (tilt + 0.12 * offset.x / reach), keel, 0.3 * reach);
    }
};

/// Somewhere between `left` and `right`, clear of the ground.
Islet placeIslet(const Depth& ground, double left, double right, Point size, double scale, Random& random) {
    for (int attempt = 0; attempt < 12; ++attempt) {
        const double reach = std::min(scale * random.between(0.08, 0.21), 0.36 * (right - left));
        const double x = random.between(left + 1.2 * reach, right - 1.2 * reach);
        const double y = size.y - scale * random.between(0.55, 0.88);
        bool clear = true;
        forEachIn(PixelRect{-5, -2, 6, 6}, [&](Pixel probe) {
            clear = clear && ground(Point{x, y} + toPoint(probe) * (reach / 4)) < 0;
        });
        if (clear) {
            return {{x, y}, reach, random.between(0.9, 1.8), random.between(-0.15, 0.15)};
        }
    }
    return {};
}

} // namespace

Landform island(Point size, Random& random) {
    const double scale = std::min(size.y, 0.7 * size.x);
    const Depth ground = mainland(size, scale, random);

    // Each islet keeps to a lane of its own, so that a point has only one to consider.
    const double margin = 0.07 * scale;
    const auto lanes = static_cast<int>(size.x / std::max(scale * random.between(0.5, 0.9), 32.0)) + 1;
    const double lane = (size.x - 2 * margin) / lanes;
    std::vector<Islet> islets(lanes);
    for (int i = 0; i < lanes; ++i) {
        islets[i] = placeIslet(ground, margin + i * lane, margin + (i + 1) * lane, size, scale, random);
    }
    const Fractal crags = random.fractal(0.08 * scale, std::max(0.008 * scale, 16.0), 0.4);

    const auto withIslets = [=](Point at) {
        const Islet& islet = islets[std::clamp(static_cast<int>((at.x - margin) / lane), 0, lanes - 1)];
        if (length(at - islet.top) >= 1.6 * islet.reach) {
            return ground(at);
        }
        const double cragginess = 0.06 * islet.reach + 0.15 * std::max(at.y - islet.top.y, 0.0);
        return std::max(ground(at), islet.depthAt(at) + cragginess * crags({at.x, 0.5 * at.y}));
    };
    return {withIslets, 6 + 0.1 * scale};
}

} // namespace scarp
