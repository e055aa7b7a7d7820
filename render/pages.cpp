#include "render/pages.h"

#include "core/base/tasks/parallel.h"

#include <numeric>

namespace scarp {
namespace {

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

PagePlan PagePlanner::plan(const Level& level, const Camera& camera) {
    PagePlan plan;
    plan.shown = pagesInView(level.layout, camera);
    ++frame_;
    for (const PageKey& page : plan.shown) {
        if (const auto held = lastShown_.find(page); held != lastShown_.end()) {
            held->second = frame_;
        }
    }
    planChanges(level, plan);
    for (const PageKey& page : plan.shown) {
        if (lastShown_.emplace(page, frame_).second) {
            addUpload(plan, level.layout, page, page.texels(level.layout));
        }
    }
    dropSpares(plan);

    const bool heavy = plan.bytes() > std::int64_t{1} << 19;
    parallelFor(plan.uploads.size(), heavy ? 1 : plan.uploads.size() + 1, [&](std::size_t i) {
        auto& [page, at, image] = plan.uploads[i];
        image = shade(level, {page.step}, image.bounds().moved(page.texels(level.layout).origin() + at));
    });
    level_ = level;
    return plan;
}

/// Patches the pages in view, and drops the others that the change touches.
void PagePlanner::planChanges(const Level& level, PagePlan& plan) {
    constexpr std::size_t maxPatches = 64; // past which one upload round them all is quicker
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
        if (patches.size() > maxPatches) {
            patches = {std::accumulate(patches.begin(), patches.end(), PixelRect(),
                                       [](PixelRect a, PixelRect b) { return enclosing(a, b); })};
        }
        for (const PixelRect patch : patches) {
            addUpload(plan, level.layout, page, patch);
        }
        return false;
    });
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
