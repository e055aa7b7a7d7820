#include "core/level/edit/specks.h"

#include "core/level/edit/edit.h"

namespace scarp {
namespace {

struct Run {
    int x;
    Span rows;
    bool solid;
    std::size_t parent; ///< an earlier run of the same region, or itself
};

std::size_t rootOf(std::vector<Run>& runs, std::size_t index) {
    while (runs[index].parent != index) {
        const std::size_t grandparent = runs[runs[index].parent].parent;
        runs[index].parent = grandparent;
        index = grandparent;
    }
    return index;
}

/// The window's ground and air as runs, each joined to those like it in the column before.
std::vector<Run> joinedRuns(const Ground& ground, PixelRect window) {
    std::vector<Run> runs;
    for (std::size_t before = 0; window.left < window.right; ++window.left) {
        const std::size_t first = runs.size();
        forEachRun(ground.chunks(), ground.layout(), window.left, {window.top, window.bottom},
                   [&](Span rows, std::optional<Surface> surface) {
                       if (runs.size() > first && runs.back().solid == surface.has_value()) {
                           runs.back().rows.end = rows.end;
                       } else {
                           runs.push_back({window.left, rows, surface.has_value(), runs.size()});
                       }
                   });
        for (std::size_t now = first; before < first && now < runs.size();) {
            if (runs[before].solid == runs[now].solid) {
                const auto [low, high] = std::minmax({rootOf(runs, before), rootOf(runs, now)});
                runs[high].parent = low;
            }
            const int step = runs[before].rows.end - runs[now].rows.end;
            if (step <= 0) {
                ++before;
            }
            if (step >= 0) {
                ++now;
            }
        }
        before = first;
    }
    return runs;
}

Mask maskOfPixels(Pixel pixel) {
    return maskOver(pixel.x, pixel.x + 1, [&](Mask& mask, int) { mask.add({pixel.y, pixel.y + 1}); });
}

/// A pinhole is filled on the layers that have ground just above it.
void removeSpeck(Level& level, const Speck& speck) {
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const Layer& layer = level.layers[i];
        if (!layer.solid || layer.locked || layer.hasTiles()) {
            continue;
        }
        const std::optional<MaterialId> above =
            materialAt(layer.chunks, level.layout, speck.pixels[0] - Pixel{0, 1});
        if (!speck.solid && !above) {
            continue;
        }
        const Ink ink = speck.solid ? Ink::erase() : Ink::fill(*above);
        for (const Pixel pixel : speck.pixels) {
            editTerrain(level, i, maskOfPixels(pixel), ink);
        }
    }
}

} // namespace

std::vector<Speck> findSpecks(const Ground& ground, PixelRect area) {
    // A region that reaches from the area to the edge of this window is too large.
    const PixelRect level = ground.layout().bounds();
    const PixelRect window = intersection(area.grown(Speck::maxPixels + 1), level);
    std::vector<Run> runs = window.empty() ? std::vector<Run>() : joinedRuns(ground, window);
    std::vector<int> sizes(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        const bool leaks = !run.solid && (run.x == 0 || run.x == level.right - 1 || run.rows.begin == 0 ||
                                          run.rows.end == level.bottom);
        int& size = sizes[rootOf(runs, i)];
        size = std::min(size + (leaks ? Speck::maxPixels + 1 : run.rows.end - run.rows.begin),
                        Speck::maxPixels + 1);
    }
    std::vector<Speck> specks;
    std::vector<std::size_t> numbers(runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const std::size_t root = rootOf(runs, i);
        if (sizes[root] <= Speck::maxPixels && area.contains({runs[root].x, runs[root].rows.begin})) {
            if (root == i) {
                numbers[root] = specks.size();
                specks.push_back({runs[i].solid, {}});
            }
            forEachIn(PixelRect{runs[i].x, runs[i].rows.begin, runs[i].x + 1, runs[i].rows.end},
                      [&](Pixel pixel) { specks[numbers[root]].pixels.push_back(pixel); });
        }
    }
    return specks;
}

void removeSpecks(Level& level, PixelRect area) {
    // Ground first, or dither would only turn into its own negative.
    for (const bool solid : {true, false}) {
        const Ground ground(level);
        for (const Speck& speck : findSpecks(ground, area)) {
            if (speck.solid == solid) {
                removeSpeck(level, speck);
            }
        }
    }
}

} // namespace scarp
