#include "ui/panels/diagnostics/profiler.h"

#include "core/base/statistics.h"
#include "core/base/text.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

using Frames = std::deque<FrameProfile>;

constexpr std::array<Color, stageNames.size()> stageColors = {rgb(0xf2a541), rgb(0x63d69a), rgb(0xff7b72),
                                                              rgb(0xd2a8ff), rgb(0x56d4dd), rgb(0xf0e27a),
                                                              rgb(0x5aa9f0), rgb(0x8f98a8)};

void tableHeader(std::initializer_list<const char*> titles) {
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
    for (std::size_t i = 0; i < titles.size(); ++i) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, px(titles.size() > 2 ? 50 : 62));
    }
    ImGui::TableNextColumn();
    for (const char* title : titles) {
        ImGui::TableNextColumn();
        rightText(title, theme::faint);
    }
}

template <class Value>
Statistics over(const Frames& frames, const Value& value) {
    std::vector<double> values;
    values.reserve(frames.size());
    for (const FrameProfile& frame : frames) {
        values.push_back(static_cast<double>(value(frame)));
    }
    return statisticsOf(std::move(values));
}

void showTimes(const Frames& frames, const FrameProfile& shown, const char* title, std::span<bool> hidden) {
    tableHeader({title, "Mean", "p99", "Worst"});
    const auto row = [&](const auto& seconds) {
        const Statistics all = over(frames, seconds);
        for (const double value : {seconds(shown), all.mean, all.p99, all.worst}) {
            ImGui::TableNextColumn();
            rightText(formatSeconds(value));
        }
    };
    for (std::size_t stage = 0; stage < stageNames.size(); ++stage) {
        ImGui::TableNextColumn();
        if (listRow(static_cast<int>(stage), stageNames[stage], false, 0,
                    hidden[stage] ? withAlpha(theme::faint, 110) : stageColors[stage])) {
            hidden[stage] = !hidden[stage];
        }
        tooltip(hidden[stage] ? "Show it in the graph" : "Hide it from the graph");
        row([&](const FrameProfile& frame) { return frame.seconds[stage]; });
    }
    ImGui::TableNextColumn();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(4));
    text("Whole frame");
    row([](const FrameProfile& frame) { return frame.totalSeconds(); });
}

void showCounters(const Frames& frames, const FrameProfile& shown, const char* title) {
    tableHeader({title, "Mean"});
    for (std::size_t i = 0; i < shown.counters().size(); ++i) {
        const double mean =
            over(frames, [&](const FrameProfile& frame) { return frame.counters()[i].second; }).mean;
        ImGui::TableNextColumn();
        text(shown.counters()[i].first, theme::faint);
        ImGui::TableNextColumn();
        rightText(withCommas(shown.counters()[i].second));
        ImGui::TableNextColumn();
        rightText(mean < 100 ? fmt::format("{:.1f}", mean) : withCommas(std::llround(mean)));
    }
}

} // namespace

void ProfilerPanel::showControls(Ui& ui) {
    commandCheckbox(ui, "profiler.pause");
    tooltip("Stop recording. A click on the graph pauses too, and inspects that frame.");
    ImGui::SameLine();
    commandCheckbox(ui, "profiler.stress");
    tooltip("Carve in every frame, on a copy of the level");
    ImGui::SameLine();
    if (textButton("Save trace…")) {
        ui.triggers.emplace_back("file.saveTrace");
    }
    tooltip("Save these frames as a Chrome trace, which Perfetto opens");
}

std::optional<std::size_t> ProfilerPanel::showGraph(Ui& ui, ImVec2 size) {
    const Frames& frames = ui.workspace.profiler.frames;
    const bool clicked = ImGui::InvisibleButton("graph", size);
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(from, to, theme::packed(theme::backdrop), px(4));

    // The scale doubles and halves, so that it holds still while frames come and go. Rare spikes leave the
    // top.
    const auto graphed = [&](const FrameProfile& frame, std::size_t stage) {
        return hidden_[stage] ? 0 : frame.seconds[stage];
    };
    const Statistics totals = over(frames, [&](const FrameProfile& frame) {
        double total = 0;
        for (std::size_t stage = 0; stage < stageNames.size(); ++stage) {
            total += graphed(frame, stage);
        }
        return total;
    });
    const double tall = std::min(totals.p99, 2 * totals.mean);
    const double ceiling = 1e-3 * std::exp2(std::ceil(std::log2(std::max(tall * 1e3, 0.125))));
    const float width = px(3);
    std::optional<std::size_t> hovered;
    for (std::size_t age = 0; age < std::min(frames.size(), static_cast<std::size_t>(size.x / width));
         ++age) {
        const std::size_t index = frames.size() - 1 - age;
        const float right = to.x - static_cast<float>(age) * width;
        if (ImGui::IsItemHovered() && ImGui::GetMousePos().x < right) {
            hovered = index;
        }
        float base = to.y;
        for (std::size_t stage = 0; stage < stageNames.size(); ++stage) {
            const float top =
                std::max(base - size.y * static_cast<float>(graphed(frames[index], stage) / ceiling), from.y);
            list.AddRectFilled({right - width, top}, {right, base}, theme::packed(stageColors[stage]));
            base = top;
        }
    }
    if (clicked && hovered) {
        inspected_ = hovered;
        if (!ui.workspace.profiler.paused) {
            ui.triggers.emplace_back("profiler.pause");
        }
    }
    for (const std::optional<std::size_t> marked : {inspected_, hovered}) {
        if (marked) {
            const float right = to.x - static_cast<float>(frames.size() - 1 - *marked) * width;
            list.AddRectFilled({right - width, from.y}, {right, to.y}, theme::packed(rgb(0xffffff, 110)));
        }
    }
    for (const float share : {0.0F, 0.5F}) {
        const float y = std::round(from.y + size.y * share);
        const std::string label = formatSeconds(ceiling * (1 - share));
        list.AddRectFilled({from.x, y}, {to.x, y + 1}, theme::packed(rgb(0xffffff, 40)));
        list.AddRectFilled({from.x, y + 1},
                           {from.x + ImGui::CalcTextSize(label.c_str()).x + px(10), y + px(20)},
                           theme::packed(theme::backdrop));
        list.AddText({from.x + px(5), y + px(2)}, theme::packed(theme::text), label.c_str());
    }
    return hovered;
}

void ProfilerPanel::show(Ui& ui) {
    const Frames& frames = ui.workspace.profiler.frames;
    if (!ui.workspace.profiler.paused) {
        inspected_.reset();
    }
    if (frames.empty()) {
        return;
    }
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float timesWidth = px(388);
    const float countersWidth = px(268);
    const bool oneRow = room.x > timesWidth + countersWidth + px(180);
    const float graphWidth = room.x - timesWidth - px(16) - (oneRow ? countersWidth + px(16) : 0);
    const std::optional<std::size_t> hovered =
        showGraph(ui, {std::max(graphWidth, px(60)), std::max(room.y, px(60))});
    const std::optional<std::size_t> index = hovered ? hovered : inspected_;
    const FrameProfile& shown = frames[index.value_or(frames.size() - 1)];

    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(6), px(1)});
    ImGui::SameLine(0, px(16));
    ImGui::BeginGroup();
    if (ImGui::BeginTable("times", 5, 0, {timesWidth, 0})) {
        showTimes(frames, shown, index ? "Picked" : "Last", hidden_);
        ImGui::EndTable();
    }
    if (oneRow) {
        ImGui::SameLine(0, px(16));
    }
    if (ImGui::BeginTable("counters", 3, 0, {countersWidth, 0})) {
        showCounters(frames, shown, index ? "Picked" : "Last");
        ImGui::EndTable();
    }
    ImGui::EndGroup();
    ImGui::PopStyleVar();
}

} // namespace scarp
