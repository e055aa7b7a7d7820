#include "core/sim/shadow.h"

namespace scarp {
namespace {

/// The rays from the eye whose slopes lie between these.
struct Slopes {
    double low;
    double high;
};

void joinOverlapping(std::vector<Slopes>& all) {
    std::ranges::sort(all, {}, &Slopes::low);
    std::size_t kept = 0;
    for (const Slopes& next : all) {
        if (kept > 0 && next.low <= all[kept - 1].high) {
            all[kept - 1].high = std::max(all[kept - 1].high, next.high);
        } else {
            all[kept++] = next;
        }
    }
    all.resize(kept);
}

/// Adds the rays that meet a wall in column `x`, between two distances to the eye's side.
void addWalls(std::span<const Mask> walls, int x, Pixel eye, double near, double far,
              std::vector<Slopes>& blocked) {
    near = std::max(near, 1e-9);
    for (const Mask& wall : walls) {
        if (x < wall.bounds().left || x >= wall.bounds().right) {
            continue;
        }
        for (const Span span : wall.column(x)) {
            const double top = span.begin - eye.y;
            const double bottom = span.end - eye.y;
            blocked.push_back({std::min(top / near, top / far), std::max(bottom / near, bottom / far)});
        }
    }
    joinOverlapping(blocked);
}

} // namespace

Mask shadowOf(std::span<const Mask> walls, Pixel eye, const Mask& area) {
    const PixelRect bounds = area.bounds();
    std::vector<std::vector<Span>> columns(std::max(bounds.width(), 0));
    const auto rowAt = [&](double y) { // the first whose middle is below it
        return static_cast<int>(std::clamp<double>(std::ceil(y - 0.5), bounds.top, bounds.bottom));
    };
    for (const int step : {1, -1}) {
        std::vector<Slopes> blocked;
        const int first = step > 0 ? std::max(eye.x, bounds.left) : std::min(eye.x, bounds.right) - 1;
        for (int x = first; x >= bounds.left && x < bounds.right; x += step) {
            const double middle = std::abs(x + 0.5 - eye.x);
            addWalls(walls, x, eye, middle - 0.5, middle, blocked);
            for (const Slopes& slopes : blocked) {
                columns[x - bounds.left].push_back(
                    {rowAt(eye.y + slopes.low * middle), rowAt(eye.y + slopes.high * middle)});
            }
            addWalls(walls, x, eye, middle, middle + 0.5, blocked);
        }
    }
    return maskOver(bounds.left, bounds.right, [&](Mask& mask, int x) {
        for (const Span span : columns[x - bounds.left]) {
            area.forEachSpan(x, span.begin, span.end, [&](int begin, int end) {
                mask.add({span.begin + begin, span.begin + end});
            });
        }
    });
}

} // namespace scarp
