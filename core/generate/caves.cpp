#include "core/generate/landform.h"

#include <numeric>

namespace scarp {
namespace {

constexpr double outerWall = 16; // pixels of ground round the level, at least
constexpr double headroom = 20;  // the least radius of a tunnel, however rough its sides

/// Air, as a union of discs. A grid of bins holds the discs that matter in each square.
class Excavation {
public:
    /// Depths are exact up to `reach`. Discs are moved and shrunk to stay `margin` inside the level.
    Excavation(Point size, double reach, double margin)
        : size_(size), reach_(reach), margin_(margin), last_(toPixel(size / reach)),
          bins_(static_cast<std::size_t>(last_.x + 1) * (last_.y + 1)) {}

    void dig(Point centre, double radius) {
        radius = std::min(radius, std::min(size_.x, size_.y) / 2 - margin_);
        if (radius <= 0) {
            return;
        }
        const auto inside = [&](double at, double side) {
            return std::max(std::min(at, side - margin_ - radius), margin_ + radius);
        };
        centre = {inside(centre.x, size_.x), inside(centre.y, size_.y)};
        const Point extent = {radius + reach_, radius + reach_};
        const Pixel from = toPixel((centre - extent) / reach_);
        const Pixel to = toPixel((centre + extent) / reach_);
        forEachIn(
            intersection(PixelRect{from.x, from.y, to.x + 1, to.y + 1}, {0, 0, last_.x + 1, last_.y + 1}),
            [&](Pixel bin) { bins_[indexOf(bin)].push_back(static_cast<int>(discs_.size())); });
        discs_.push_back({centre, radius});
    }

    [[nodiscard]] double depthAt(Point at) const {
        double depth = reach_;
        for (const int index : bins_[indexOf(toPixel(at / reach_))]) {
            depth = std::min(depth, length(at - discs_[index].centre) - discs_[index].radius);
        }
        return depth;
    }

private:
    struct Disc {
        Point centre;
        double radius;
    };

    [[nodiscard]] int indexOf(Pixel bin) const { return bin.y * (last_.x + 1) + bin.x; }

    Point size_;
    double reach_;
    double margin_;
    Pixel last_;
    std::vector<Disc> discs_;
    std::vector<std::vector<int>> bins_;
};

struct Passage {
    double cost;
    int from;
    int to;
};

/// Joins a grid of junctions: a random spanning tree, and a share `loops` of the other neighbours.
std::vector<Passage> choosePassages(int across, int down, double loops, Random& random) {
    std::vector<Passage> candidates;
    for (int i = 0; i < across * down; ++i) {
        // Level passages come cheaper than shafts, since they can be walked.
        if (i % across + 1 < across) {
            candidates.push_back({random.between(0, 1), i, i + 1});
        }
        if (i / across + 1 < down) {
            candidates.push_back({random.between(0.15, 1.15), i, i + across});
        }
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Passage& a, const Passage& b) { return a.cost < b.cost; });

    std::vector<int> parents(static_cast<std::size_t>(across) * down);
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](int i) {
        while (parents[i] != i) {
            parents[i] = parents[parents[i]];
            i = parents[i];
        }
        return i;
    };
    std::vector<Passage> chosen;
    for (const Passage& passage : candidates) {
        if (rootOf(passage.from) != rootOf(passage.to) || random.between(0, 1) < loops) {
            parents[rootOf(passage.from)] = rootOf(passage.to);
            chosen.push_back(passage);
        }
    }
    return chosen;
}

/// Winds from one point to another, with a radius of `least` to 1.6 times that.
void digTunnel(Excavation& air, Point from, Point to, double least, Random& random) {
    const Point along = to - from;
    const Fractal bends = random.fractal(0.45, 0.2, 0.3);
    const Fractal girth = random.wave(0.3);
    const int discs = static_cast<int>(4 * length(along) / least) + 1;
    for (int i = 0; i <= discs; ++i) {
        const double t = static_cast<double>(i) / discs;
        const Point aside = Point{-along.y, along.x} * (1.2 * t * (1 - t) * bends({t, 0}));
        air.dig(from + along * t + aside, least * (1.3 + 0.3 * girth({t, 0})));
    }
}

/// A row of domes over a floor that is nearly level.
void digChamber(Excavation& air, Point centre, double radius, Random& random) {
    for (int i = -3; i <= 3; ++i) {
        const double dome = radius * (1 - 0.05 * i * i) * random.between(0.75, 1.1);
        air.dig(centre + Point{0.42 * radius * i, 0.6 * radius - dome}, dome);
    }
}

} // namespace

Landform caves(Point size, Random& random) {
    // Larger levels get larger caves, which keeps the number of ranges in bounds.
    const double pitch = (150 + 4.5 * std::sqrt(std::min(size.x, size.y))) * random.between(0.9, 1.15);
    const double roughness = 0.028 * pitch;
    const double tunnel = std::max(headroom + roughness, pitch * random.between(0.07, 0.1));
    const double chambers = random.between(0.35, 0.65);
    const double loops = random.between(0.15, 0.4);
    const int across =
        std::max(static_cast<int>(std::round(size.x / (1.25 * pitch))), size.x > pitch ? 2 : 1);
    const int down = std::max(static_cast<int>(size.y / pitch + 0.3), 1);

    Excavation air(size, 0.25 * pitch, outerWall + roughness);
    std::vector<Point> junctions;
    forEachIn(PixelRect{0, 0, across, down}, [&](Pixel cell) {
        // Rows are staggered, so that most shafts slant.
        const double stagger = 0.5 * (cell.y % 2);
        const Point at =
            toPoint(cell) + Point{stagger + random.between(0.05, 0.45), random.between(0.2, 0.85)};
        junctions.push_back({at.x * size.x / across, at.y * size.y / down});
        if (random.between(0, 1) < chambers || across * down <= 2) {
            digChamber(air, junctions.back(), std::max(pitch * random.between(0.18, 0.34), 1.5 * tunnel),
                       random);
        }
    });
    for (const Passage& passage : choosePassages(across, down, loops, random)) {
        digTunnel(air, junctions[passage.from], junctions[passage.to], tunnel, random);
    }

    const Fractal crags = random.fractal(0.15 * pitch, 0.07 * pitch, 0.45);
    const auto ground = [air = std::move(air), crags, roughness](Point at) {
        return air.depthAt(at) + roughness * std::clamp(0.85 * crags(at), -1.0, 1.0);
    };
    return {ground, 0.19 * pitch};
}

} // namespace scarp
