#include "core/sdf/light/light_planner.h"

#include "core/sdf/light/light_path.h"
#include "core/shading/shade.h"

#include <utility>

namespace scarp {
namespace {

/// Outside the level the field is as on its edge, so a change there goes on outwards.
PixelRect extendedPastEdges(PixelRect change, PixelRect level) {
    constexpr int farOut = 1 << 24;
    return {change.left <= level.left ? -farOut : change.left, change.top <= level.top ? -farOut : change.top,
            change.right >= level.right ? farOut : change.right,
            change.bottom >= level.bottom ? farOut : change.bottom};
}

bool crossAny(std::span<const LightPath> paths, std::span<const PixelRect> changes) {
    return std::ranges::any_of(paths, [&](const LightPath& path) {
        const PixelRect box = enclosing(path.from, path.to);
        return std::ranges::any_of(changes, [&](PixelRect change) {
            return !intersection(box, change).empty() && path.crosses(change);
        });
    });
}

} // namespace

int LightPlanner::stepFor(const Camera& camera) {
    // With the longest rays on both sides, the field has to fit the largest texture that OpenGL promises.
    constexpr double mostCells = 6144;
    const double longest = std::max(camera.screenSize().x, camera.screenSize().y);
    return Sampling::forZoom(camera.zoom / std::max(1.5, 2 * longest / mostCells)).step;
}

PixelRect LightPlanner::tilesInView(const Layout& layout, const Camera& camera) {
    const PixelRect visible = intersection(camera.visible(), layout.bounds());
    return visible.empty() ? PixelRect() : Sampling{stepFor(camera) * LightField::side}.texelsOver(visible);
}

LightPlan LightPlanner::plan(const Scene& scene, const Camera& camera) {
    const Inputs inputs = {scene.level, scene.shapes, scene.flashes, tilesInView(scene.level.layout, camera),
                           stepFor(camera)};
    if (std::exchange(inputs_, inputs) == inputs && !lit_.empty()) {
        return {};
    }
    const Sun oldSun = field_.sun();
    std::optional<std::vector<PixelRect>> changes =
        field_.sync(scene.level, scene.shapes, scene.flashes, inputs.step);
    if (!changes || field_.sun() != oldSun) {
        lit_.clear();
        changes.emplace();
    }
    for (PixelRect& change : *changes) {
        change = extendedPastEdges(change.grown(1), field_.cells());
    }
    std::erase_if(lit_, [&](const auto& entry) { return !inputs.tiles.contains(entry.first); });

    LightPlan plan;
    std::vector<LightPath> allPaths;
    std::vector<std::vector<Lamp>> lists = field_.lampsOver(inputs.tiles);
    auto lamps = lists.begin();
    forEachIn(inputs.tiles, [&](Pixel tile) {
        const auto [entry, isNew] = lit_.try_emplace(tile);
        std::vector<Lamp>& own = entry->second;
        const bool hasOtherLamps = isNew || own != *lamps;
        own = std::move(*lamps++);
        const std::vector<LightPath> paths = lightPathsOf(field_, tile, own);
        const bool glows = field_.glows() && !field_.tileAt(tile).glow.cells.empty();
        if (own.empty() && !field_.sun().shines() && !glows) {
            if (hasOtherLamps || (field_.glows() && crossAny(paths, *changes))) {
                plan.dark.push_back(tile);
            }
        } else if (hasOtherLamps || crossAny(paths, *changes)) {
            plan.jobs.push_back({tile, own});
            allPaths.insert(allPaths.end(), paths.begin(), paths.end());
        }
    });
    plan.fieldTiles = tilesRound(field_, allPaths);
    field_.need(plan.fieldTiles);
    return plan;
}

} // namespace scarp
