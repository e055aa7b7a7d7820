#include "tests/bench/methods/silhouette.h"

#include "core/level/ground.h"

namespace scarp::bench {

Silhouette::Silhouette(const Level& level) : bounds_(level.layout.bounds()), bits_(bounds_.area()) {
    Ground(level).chunks().forEach([&](ChunkCoord at, const Chunk& chunk) {
        for (int x = 0; x < chunk.size(); ++x) {
            for (const Range& range : chunk.column(x)) {
                const auto top = bits_.begin() + indexOf(level.layout.originOf(at) + Pixel{x, 0});
                std::fill(top + range.begin, top + range.end, true);
            }
        }
    });
}

bool Silhouette::draw(const Circle& circle, bool solid) {
    const int reach = static_cast<int>(circle.radius) + 1;
    const PixelRect area =
        intersection(PixelRect{0, 0, 1, 1}.moved(toPixel(circle.center)).grown(reach), bounds_);
    bool changed = false;
    for (int x = area.left; x < area.right; ++x) {
        for (int y = area.top; y < area.bottom; ++y) {
            if (length(Point{x + 0.5, y + 0.5} - circle.center) < circle.radius) {
                changed = changed || bits_[indexOf({x, y})] != solid;
                bits_[indexOf({x, y})] = solid;
            }
        }
    }
    return changed;
}

bool Silhouette::has(bool wanted, Pixel pixel, double distance) const {
    const int reach = static_cast<int>(std::lround(distance));
    const auto gap = [](int offset) { return std::max(std::abs(offset) - 0.5, 0.0); };
    for (int x = -reach; x <= reach; ++x) {
        for (int y = -reach; y <= reach; ++y) {
            if (solid(pixel + Pixel{x, y}) == wanted && length({gap(x), gap(y)}) <= distance) {
                return true;
            }
        }
    }
    return false;
}

} // namespace scarp::bench
