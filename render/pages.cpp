#include "render/pages.h"

#include "core/base/tasks/parallel.h"
#include "core/shading/tile_art.h"

#include <numeric>
#include <utility>

namespace scarp {
namespace {

constexpr int coarsestAnimatedStep = 2;

std::vector<PageKey> pagesInView(const Layout& layout, const Camera& camera) {
    const PixelRect visible = intersection(camera.visible(), layout.bounds());
    std::vector<PageKey> pages;
    if (!visible.empty()) {
        const int step = Sampling::forZoom(camera.zoom).step;
        forEachIn(Sampling{step * PageKey::side}.texelsOver(visible), [&](Pixel at) {
            pages.push_back({step, at.x, at.y});
        });
    }
    return pages;
}

void addUpload(PagePlan& plan, const Layout& layout, PageKey page, PixelRect texels) {
    plan.uploads.push_back({page, texels.origin() - page.texels(layout).origin(), {}});
    plan.uploads.back().image.width = texels.width();
    plan.uploads.back().image.height = texels.height();
}

void addPatches(PagePlan& plan, const Layout& layout, PageKey page, std::vector<PixelRect> patches) {
    constexpr std::size_t maxPatches = 64; // past which one upload round them all is quicker
    if (patches.size() > maxPatches) {
        patches = {std::accumulate(patches.begin(), patches.end(), PixelRect(),
                                   [](PixelRect a, PixelRect b) { return enclosing(a, b); })};
    }
    for (const PixelRect patch : patches) {
        addUpload(plan, layout, page, patch);
    }
}

} // namespace

PixelRect PageKey::texels(const Layout& layout) const {
    return intersection(PixelRect{0, 0, side, side}.moved({column * side, row * side}),
                        Sampling{step}.texelsOver(layout.bounds()));
}

std::int64_t PagePlan::bytes() const {
    std::int64_t texels = 0;
    for (const Upload& upload : uploads) {
        texels += upload.image.bounds().area();
    }
    return texels * std::int64_t{sizeof(Color)};
}

PagePlan PagePlanner::plan(const Level& level, const Camera& camera, std::int64_t millis) {
    PagePlan plan;
    plan.shown = pagesInView(level.layout, camera);
    ++frame_;
    for (const PageKey& page : plan.shown) {
        if (const auto held = lastShown_.find(page); held != lastShown_.end()) {
            held->second = frame_;
        }
    }
    planChanges(level, plan);
    if (!plan.shown.empty() && plan.shown[0].step <= coarsestAnimatedStep) {
        planAnimation(level, millis, plan);
        plan.nextMillis = nextTileFrame(level, camera.visible(), millis);
    } else {
        millis = 0;
    }
    for (const PageKey& page : plan.shown) {
        if (lastShown_.emplace(page, frame_).second) {
            addUpload(plan, level.layout, page, page.texels(level.layout));
        }
    }
    dropSpares(plan);

    const bool heavy = plan.bytes() > std::int64_t{1} << 19;
    parallelFor(plan.uploads.size(), heavy ? 1 : plan.uploads.size() + 1, [&](std::size_t i) {
        auto& [page, at, image] = plan.uploads[i];
        image =
            shade(level, {page.step, millis}, image.bounds().moved(page.texels(level.layout).origin() + at));
    });
    level_ = level;
    return plan;
}

/// Patches the pages in view, and drops the others that the change touches.
void PagePlanner::planChanges(const Level& level, PagePlan& plan) {
    const std::optional<std::vector<PixelRect>> changed = changedAreas(level_, level);
    std::erase_if(lastShown_, [&](const auto& entry) {
        const auto& [page, lastFrame] = entry;
        std::vector<PixelRect> patches;
        if (changed) {
            for (std::size_t i = 0; i < changed->size(); ++i) {
                const PixelRect patch =
                    intersection(Sampling{page.step}.texelsOver((*changed)[i]), page.texels(level.layout));
                if (!patch.empty()) {
                    patches.push_back(patch);
                }
            }
        }
        if (!changed || (!patches.empty() && lastFrame != frame_)) {
            plan.dropped.push_back(page);
            return true;
        }
        addPatches(plan, level.layout, page, patches);
        return false;
    });
}

/// Patches the pages in view that are there already.
void PagePlanner::planAnimation(const Level& level, std::int64_t millis, PagePlan& plan) {
    std::erase_if(millis_, [&](const auto& entry) { return !lastShown_.contains(entry.first); });
    for (const PageKey& page : plan.shown) {
        std::int64_t& shown = millis_.try_emplace(page, millis).first->second;
        const PixelRect texels = page.texels(level.layout);
        const PixelRect area = {texels.left * page.step, texels.top * page.step, texels.right * page.step,
                                texels.bottom * page.step};
        std::vector<PixelRect> patches = animatedAreas(level, area, millis, std::exchange(shown, millis));
        for (PixelRect& patch : patches) {
            patch = Sampling{page.step}.texelsOver(patch);
        }
        addPatches(plan, level.layout, page, std::move(patches));
    }
}

void PagePlanner::dropSpares(PagePlan& plan) {
    while (lastShown_.size() > plan.shown.size() + sparePages) {
        const auto oldest =
            std::min_element(lastShown_.begin(), lastShown_.end(),
                             [](const auto& a, const auto& b) { return a.second < b.second; });
        plan.dropped.push_back(oldest->first);
        lastShown_.erase(oldest);
    }
}

} // namespace scarp
