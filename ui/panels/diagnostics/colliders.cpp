#include "ui/panels/diagnostics/colliders.h"

#include "core/base/text.h"
#include "core/editor/overlays/overlays.h"
#include "core/io/platform/system.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

struct KindWords {
    const char* shapes;
    const char* purpose;
};

constexpr std::array<KindWords, colliderKinds.size()> kindWords = {{
    {"edges", "One-sided edges along the boundary. Nothing snags on them."},
    {"polygons", "Solid convex polygons, for engines without chains and for ground that moves."},
    {"boxes", "Runs of pixels joined into boxes. Exact, but bodies can catch on the joins."},
    {"boxes", "A box for each solid node of every chunk's quadtree. Exact."},
    {"boxes", "A box for each pixel or block, up to a million. The yardstick for the others."},
}};

void showDepthLegend(int chunkSize) {
    formLabel("Node depth");
    for (int depth = 0; (1 << depth) < 2 * chunkSize; ++depth) {
        text(std::to_string(depth), withAlpha(depthColor(depth), 255));
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

} // namespace

void CollidersPanel::keepCounting(const Level& level) {
    if (task_ && level.layout != counted_.layout) {
        task_.reset();
        census_ = std::make_unique<ColliderCensus>();
    } else if (task_ && task_->finished()) {
        census_ = std::exchange(task_, nullptr)->take();
    }
    if (!streaming::isStreamed(level.layout)) {
        census_->sync(counted_ = level);
    }
    if (census_) {
        for (std::size_t i = 0; i < counts_.size(); ++i) {
            counts_[i] = level.layout == counted_.layout ? withCommas(census_->count(colliderKinds[i])) : "…";
        }
    }
    if (census_ && level != counted_) {
        task_ = std::make_unique<Task<std::unique_ptr<ColliderCensus>>>(
            [census = std::move(census_), level = counted_ = level](Progress& progress) mutable {
                yieldToOtherThreads();
                census->sync(level, &progress);
                return std::move(census);
            });
    }
}

void CollidersPanel::show(Ui& ui) {
    const Level& level = ui.level();
    keepCounting(level);
    const bool hasTiles = ui.workspace.terrain().colliders().ground().hasTiles();
    for (std::size_t i = 0; i < colliderKinds.size(); ++i) {
        const ColliderKind kind = colliderKinds[i];
        if (radioButton(sentenceCase(nameOf(kind)).c_str(), kind == level.settings.colliders) &&
            kind != level.settings.colliders) {
            ui.kindToUse = kind;
        }
        tooltip(kindWords[i].purpose);
        ImGui::SameLine();
        const bool mixed = !followsBoundary(kind) && hasTiles;
        rightText(fmt::format("{} {}", counts_[i], mixed ? "shapes" : kindWords[i].shapes),
                  kind == level.settings.colliders ? theme::text : theme::faint);
    }
    if (census_ && hasTiles && level.settings.colliders == ColliderKind::Merged) {
        text(fmt::format("{} tiles merge into {}", withCommas(census_->countOfTiles(ColliderKind::Cells)),
                         withCommas(census_->countOfTiles(ColliderKind::Merged))),
             theme::faint);
    }
    if (const std::optional<Error>& refusal = ui.workspace.terrain().colliders().refusal()) {
        wrappedText(capitalized(refusal->message), theme::bad);
    }
    ImGui::Separator();

    if (double tolerance = level.settings.tolerance;
        formRow("Tolerance", tolerance, Between{0, limits::tolerance})) {
        ui.adjustments.push_back({"level.set", {{"tolerance", tolerance}}});
    }
    tooltip("How many pixels outlines and convex polygons may stray from the true boundary");
    formLabel("Chunk size");
    if (ImGui::BeginCombo("##chunkSize", fmt::format("{} px", level.layout.chunkSize).c_str())) {
        for (int size = limits::minChunk; size <= limits::maxChunk; size *= 2) {
            if (ImGui::Selectable(fmt::format("{} px", size).c_str(), size == level.layout.chunkSize) &&
                size != level.layout.chunkSize) {
                ui.calls.push_back({"level.set", {{"chunkSize", size}}});
            }
        }
        ImGui::EndCombo();
    }
    if (ui.workspace.view().overlays.quadtree) {
        showDepthLegend(level.layout.chunkSize);
    }
}

} // namespace scarp
