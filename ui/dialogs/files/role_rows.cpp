#include "ui/dialogs/files/role_rows.h"
#include "ui/dialogs/files/import_preview.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <imgui.h>

namespace scarp {
namespace {

constexpr std::array<const char*, 7> roleLabels = {"Solid",    "One-way", "Ladder", "Hazard",
                                                   "Passable", "Actor",   "By tile"};

bool canHave(RoleRow::Kind kind, ImportRole role) {
    return (role != ImportRole::ByTiles || kind == RoleRow::Kind::Layer) &&
           (role != ImportRole::Actor || kind == RoleRow::Kind::Class || kind == RoleRow::Kind::Layer);
}

bool roleButton(const RoleRow& row, ImportRole role, bool isOn) {
    const char* label = roleLabels[static_cast<std::size_t>(role)];
    ImGui::PushStyleColor(ImGuiCol_Button, theme::packed(withAlpha(colorOf(role), isOn ? 255 : 0)));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, theme::packed(withAlpha(colorOf(role), isOn ? 255 : 90)));
    ImGui::PushStyleColor(ImGuiCol_Text, theme::packed(isOn ? rgb(0x15171c) : theme::faint));
    ImGui::BeginDisabled(!canHave(row.kind, role));
    const bool clicked = ImGui::Button(canHave(row.kind, role) ? label : fmt::format("##{}", label).c_str(),
                                       {ImGui::CalcTextSize(label).x + px(8), 0});
    labelLastItem(fmt::format("{}: {}", row.name, label));
    ImGui::EndDisabled();
    ImGui::PopStyleColor(3);
    return clicked;
}

} // namespace

void showRoleRows(std::span<const RoleRow> rows, std::map<std::string, ImportRole>& choices, float height) {
    ImGui::BeginChild("roles", {0, height});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const float width = ImGui::GetContentRegionAvail().x;
    for (const RoleRow& row : rows) {
        ImGui::PushID(static_cast<int>(&row - rows.data()));
        const auto chosen = choices.find(row.name);
        const ImportRole now = chosen != choices.end() ? chosen->second : row.role;
        ImGui::AlignTextToFramePadding();
        text(fitted(row.name, width * 0.18F));
        tooltip(fmt::format("The {} {}", nameOf(row.kind), row.name));
        ImGui::SameLine(width * 0.19F);
        for (std::size_t i = 0; i < roleLabels.size(); ++i) {
            if (roleButton(row, static_cast<ImportRole>(i), now == static_cast<ImportRole>(i))) {
                choices[row.name] = static_cast<ImportRole>(i);
            }
            ImGui::SameLine(0, px(1));
        }
        ImGui::SameLine(0, px(8));
        text(fitted(row.reason, ImGui::GetContentRegionAvail().x), theme::faint);
        tooltip(row.reason);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace scarp
