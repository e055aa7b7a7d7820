#include "ui/panels/diagnostics/events.h"

#include "core/editor/play/play_session.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

void showRow(const CollisionEvent& event) {
    const auto cell = [](std::string_view words, Color color = theme::text) {
        ImGui::TableNextColumn();
        text(fitted(words, ImGui::GetContentRegionAvail().x), color);
    };
    cell(std::to_string(event.step), theme::faint);
    cell(sentenceCase(nameOf(event.type)), event.type == EventType::Enter ? theme::good : theme::faint);
    cell(event.a);
    cell(event.b);
    cell(fmt::format("{:.0f}, {:.0f}", event.point.x, event.point.y));
    cell(event.sensor ? "Sensor" : fmt::format("{:.2f}, {:.2f}", event.normal.x + 0.0, event.normal.y + 0.0));
    cell(event.sensor || event.type == EventType::Exit ? "" : fmt::format("{:.3f}", event.impulse));
}

} // namespace

void EventsPanel::showControls() {
    ImGui::SetNextItemWidth(px(150));
    textField("##filter", filter_, "Part of an id");
    ImGui::SameLine();
    checkbox("Touching now", &touchingNow_);
    tooltip("The last step's enters and stays, in place of the list of enters and exits");
}

void EventsPanel::show(const PlaySession* play) const {
    if (play == nullptr) {
        wrappedText("In play, what begins and stops touching is listed here.", theme::faint);
        return;
    }
    std::vector<const CollisionEvent*> rows;
    const auto take = [&](const auto& events) {
        for (const CollisionEvent& event : events) {
            if (event.a.find(filter_) != std::string::npos || event.b.find(filter_) != std::string::npos) {
                rows.push_back(&event);
            }
        }
    };
    if (touchingNow_) {
        take(play->playground.world().events().touching());
    } else {
        take(play->events);
    }

    constexpr std::array titles = {"Step", "Event", "A", "B", "Point", "Normal", "Impulse, N·s"};
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(6), px(1)});
    if (ImGui::BeginTable("events", titles.size(),
                          ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchSame)) {
        ImGui::TableSetupScrollFreeze(0, 1);
        for (const char* title : titles) {
            ImGui::TableNextColumn();
            strongText(title);
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                ImGui::TableNextRow();
                showRow(*rows[i]);
            }
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

} // namespace scarp
