#include "ui/panels/viewport/fixture_card.h"

#include "ui/widgets/widgets.h"

namespace scarp {

std::optional<FixtureView> hoveredFixture(const Workspace& workspace) {
    if (!workspace.view().overlays.colliders || !workspace.tools.pointer || workspace.tools.gesture ||
        !workspace.view().showsEditingAids || workspace.tools.tool->worksOnObjects()) {
        return std::nullopt;
    }
    return fixtureNear(workspace.terrain(), *workspace.tools.pointer,
                       std::min(px(5) / workspace.view().camera.zoom, 64.0));
}

void showFixtureCard(const Workspace& workspace, const FixtureView& fixture) {
    const Camera& camera = workspace.view().camera;
    const Point pointer = camera.toScreen(*workspace.tools.pointer) - camera.screenCorner();
    const bool atRight = pointer.x < px(300) && pointer.y < px(300);
    ImGui::SetNextWindowPos(
        {static_cast<float>(atRight ? camera.viewport.right : camera.viewport.left) + px(atRight ? -10 : 10),
         static_cast<float>(camera.viewport.top) + px(10)},
        ImGuiCond_Always, {atRight ? 1.0F : 0.0F, 0});
    ImGui::SetNextWindowBgAlpha(0.92F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(2)});
    ImGui::Begin("fixture", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
    const Material& material = materialOf(workspace.shownLevel(), fixture.surface);
    strongText(fixture.ghosts ? "Edge" : "Polygon");
    ImGui::SameLine();
    text(fitted(material.name, px(150)), theme::accent);
    text(fmt::format("Friction {}, restitution {}", material.friction, material.restitution), theme::faint);
    for (int i = 0; i < fixture.count; ++i) {
        text(fmt::format("{}, {}", std::lround(fixture.vertices[i].x), std::lround(fixture.vertices[i].y)));
        if (i < fixture.sides()) {
            ImGui::SameLine(px(104));
            text(fmt::format("normal {:.2f}, {:.2f}", fixture.normal(i).x + 0.0, fixture.normal(i).y + 0.0),
                 theme::faint);
        }
    }
    ImGui::End();
    ImGui::PopStyleVar(2);
}

} // namespace scarp
