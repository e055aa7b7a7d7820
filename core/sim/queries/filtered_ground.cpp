#include "core/sim/queries/filtered_ground.h"

#include "core/level/ray.h"

namespace scarp {

namespace {

/// Sorts them, and joins those that overlap or touch.
std::vector<Span>& mergeSpans(std::vector<Span>& spans) {
    std::ranges::sort(spans, {}, &Span::begin);
    std::size_t count = 0;
    for (const Span span : spans) {
        if (count > 0 && span.begin <= spans[count - 1].end) {
            spans[count - 1].end = std::max(spans[count - 1].end, span.end);
        } else {
            spans[count++] = span;
        }
    }
    spans.resize(count);
    return spans;
}

/// The number in `allowed` that is nearest to 0, and in none of `taken`, which are merged.
std::optional<int> nearestFree(Span allowed, std::span<const Span> taken) {
    const int start = std::min(std::max(0, allowed.begin), allowed.end - 1);
    const auto holder =
        std::ranges::find_if(taken, [&](Span span) { return span.begin <= start && start < span.end; });
    const int above = holder != taken.end() ? holder->begin - 1 : start;
    const int below = holder != taken.end() ? holder->end : start;
    const bool fitsAbove = above >= allowed.begin;
    const bool fitsBelow = below < allowed.end && below >= allowed.begin;
    if (fitsAbove && (!fitsBelow || std::abs(above) <= std::abs(below))) {
        return above;
    }
    return fitsBelow ? std::optional(below) : std::nullopt;
}

} // namespace

std::optional<GroundSpot> FilteredGround::firstUnder(const Mask& mask) const {
    std::optional<GroundSpot> found;
    for (int x = mask.bounds().left; x < mask.bounds().right && !found; ++x) {
        for (const Span span : mask.column(x)) {
            forEachSolidRunIn(x, span, [&](const Part& part, Span run, MaterialId material) {
                if (!found) {
                    found = {{x + 0.5, run.begin + 0.5}, part.layer, material};
                }
            });
        }
    }
    return found;
}

void FilteredGround::countUnder(const Mask& mask, std::span<std::int64_t> counts) const {
    Mask left = mask; // that no earlier part has ground in
    for (const Part& part : parts) {
        if (part.onlyFromAbove) {
            continue;
        }
        left = maskOver(left.bounds().left, left.bounds().right, [&](Mask& air, int x) {
            for (const Span span : left.column(x)) {
                forEachRun(*part.chunks, layout, x, span, [&](Span run, std::optional<MaterialId> material) {
                    if (material) {
                        counts[*material] += run.end - run.begin;
                    } else {
                        air.add(run);
                    }
                });
            }
        });
    }
}

std::optional<GroundSpot> FilteredGround::nearest(Point point, double reach) const {
    std::optional<GroundSpot> best;
    const auto search = [&](int x) {
        const double across = std::clamp<double>(point.x, x, x + 1);
        if (std::abs(across - point.x) > reach || x < 0 || x >= layout.width) {
            return false;
        }
        const Span rows = {toPixel(point - Point{0, reach + 1}).y, toPixel(point + Point{0, reach + 1}).y};
        forEachSolidRunIn(x, rows, [&](const Part& part, Span run, MaterialId material) {
            const Point closest = {across, std::clamp<double>(point.y, run.begin, run.end)};
            if (const double distance = length(closest - point);
                distance < reach || (!best && distance == reach)) {
                best = {closest, part.layer, material};
                reach = distance;
            }
        });
        return true;
    };
    const int middle = std::clamp(toPixel(point).x, 0, layout.width - 1);
    for (int step = 0;; ++step) {
        const bool onRight = search(middle + step);
        if (!search(middle - step - 1) && !onRight) {
            return best;
        }
    }
}

Point FilteredGround::normalAt(Point point) const {
    std::vector<Span> runs;
    return normalFrom(point, [&](int x, Span rows, const auto& visit) {
        runs.clear();
        forEachRunIn(x, rows, [&](const Part&, Span run, MaterialId) { runs.push_back(run); });
        std::ranges::for_each(mergeSpans(runs), visit);
    });
}

std::optional<Pixel> FilteredGround::wayOut(const Mask& mask, int reach, PixelRect room) const {
    const PixelRect bounds = mask.bounds();
    std::optional<Pixel> best;
    int bestSquared = reach * reach + 1;
    std::vector<Span> blocked; // moves down
    for (int turn = 0; (turn + 1) / 2 * ((turn + 1) / 2) < bestSquared; ++turn) {
        const int across = turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2;
        if (bounds.left + across < room.left || bounds.right + across > room.right) {
            continue;
        }
        const int most = static_cast<int>(std::sqrt(bestSquared - 1 - across * across));
        blocked.clear();
        for (int x = bounds.left; x < bounds.right; ++x) {
            for (const Span span : mask.column(x)) {
                forEachSolidRunIn(x + across, {span.begin - most, span.end + most},
                                  [&](const Part&, Span run, MaterialId) {
                                      blocked.push_back({run.begin - span.end + 1, run.end - span.begin});
                                  });
            }
        }
        const Span allowed = {std::max(-most, room.top - bounds.top),
                              std::min(most, room.bottom - bounds.bottom) + 1};
        if (const std::optional<int> down = nearestFree(allowed, mergeSpans(blocked))) {
            best = {across, *down};
            bestSquared = across * across + *down * *down;
        }
    }
    return best;
}

} // namespace scarp
