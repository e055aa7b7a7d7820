#include "ui/panels/diagnostics/compare.h"

#include "core/base/text.h"
#include "ui/widgets/imgui_compat.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

struct Measure {
    const char* name;
    double (*value)(const KindMetrics&);
    std::string (*format)(double);
};

constexpr std::array<Measure, 4> measures = {{
    {"Shapes", [](const KindMetrics& f) { return static_cast<double>(f.shapes); },
     [](double n) { return withCommas(std::llround(n)); }},
    {"Build", [](const KindMetrics& f) { return f.buildSeconds; }, formatSeconds},
    {"Per carve", [](const KindMetrics& f) { return f.carveSeconds.value_or(0); },
     [](double s) { return s > 0 ? formatSeconds(s) : "–"; }},
    {"Largest error", [](const KindMetrics& f) { return f.largestError; },
     [](double e) { return e > 0 ? fmt::format("{:.2f} px", e) : "exact"; }},
}};

} // namespace

void ComparePanel::keepUp(const Workspace& workspace) {
    Level level = workspace.level();
    level.settings.colliders = {}; // applying a kind changes no metric
    if (level != measured_) {

        measured_ = level;
        done_ = 0;
        cells_ = Ground(level).solidPixels();
        cellsWanted_ = false;
        metrics_.back().reset();
    }
    while (done_ < colliderKinds.size() && !workspace.tools.gesture &&
           (cellsWanted_ || !isSlow(colliderKinds[done_], cells_))) {
        level.settings.colliders = colliderKinds[done_];
        const Result<KindMetrics>* metrics = measuring_.ask(level, &measureKind);
        if (metrics == nullptr) {
            return;
        }
        metrics_[done_++] = *metrics;
    }
    cancel();
}

void ComparePanel::showKind(Ui& ui, std::size_t index) {
    const ColliderKind kind = colliderKinds[index];
    const bool current = kind == ui.level().settings.colliders;
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    const std::string name = sentenceCase(nameOf(kind));
    if (compat::overlappable(
            [&] { return ImGui::Selectable(name.c_str(), current, ImGuiSelectableFlags_SpanAllColumns); }) &&
        !current) {
        ui.kindToUse = kind;
    }
    if (!metrics_[index]) {
        if (isSlow(kind, cells_) && !cellsWanted_) {
            ImGui::TableNextColumn();
            text(withCommas(cells_));
            ImGui::TableNextColumn();
            cellsWanted_ = ImGui::SmallButton("Measure");
            tooltip("So many boxes take seconds to build");
        }
        return;
    }
    const Result<KindMetrics>& metrics = *metrics_[index];
    if (!metrics) {
        tooltip(capitalized(metrics.error().message));
        ImGui::TableNextColumn();
        text("too many", theme::faint);
        return;
    }
    for (const Measure& measure : measures) {
        double largest = 1e-9; // without cells, beside which the others would all be slivers
        for (const auto& other : std::span(metrics_).first(metrics_.size() - 1)) {
            largest = std::max(largest, other && *other ? measure.value(**other) : 0);
        }
        ImGui::TableNextColumn();
        const double value = measure.value(*metrics);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float barRoom = ImGui::GetContentRegionAvail().x - px(84);
        if (value > 0 && barRoom > 0) {
            const float left = at.x + px(72);
            ImGui::GetWindowDrawList()->AddRectFilled(
                {left, at.y + px(5)},
                {left + std::max(barRoom * static_cast<float>(std::min(value / largest, 1.0)), px(2)),
                 at.y + px(12)},
                theme::packed(current ? theme::accent : rgb(0x5b6678)), px(2));
        }
        text(measure.format(value), index < done_ ? theme::text : theme::faint);
    }
}

void ComparePanel::show(Ui& ui) {
    keepUp(ui.workspace);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(6), px(4)});
    if (ImGui::BeginTable("kinds", 1 + measures.size(),
                          ImGuiTableFlags_PadOuterX | ImGuiTableFlags_SizingStretchSame,
                          {std::max(ImGui::GetContentRegionAvail().x, px(480)), 0})) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, px(84));
        ImGui::TableNextColumn();
        text("Kind", theme::faint);
        for (const Measure& measure : measures) {
            ImGui::TableNextColumn();
            text(measure.name, theme::faint);
        }
        for (std::size_t i = 0; i < colliderKinds.size(); ++i) {
            showKind(ui, i);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    if (isWorking()) {
        ImGui::ProgressBar(static_cast<float>(done_) / colliderKinds.size(), {px(160), ImGui::GetFontSize()},
                           "");
        ImGui::SameLine();
        text("Measuring…", theme::faint);
    } else {
        text(fmt::format("Click a kind to use it. Times include Box2D; a carve is a circle of radius 16.{}",
                         streaming::isStreamed(measured_.layout) ? " Only the middle 4096 px are measured."
                                                                 : ""),
             theme::faint);
    }
}

} // namespace scarp
