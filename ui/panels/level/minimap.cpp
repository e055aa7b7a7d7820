#include "ui/panels/level/minimap.h"

#include "core/io/json/json_fields.h"
#include "core/shading/shade.h"
#include "ui/widgets/widgets.h"

#include <ranges>
#include <utility>

namespace scarp {
namespace {

constexpr std::size_t objectsOnMap = 500;

/// Backgrounds, houses and the like. Other objects are dots.
std::vector<Object> sceneryOf(const Level& level) {
    std::vector<Object> scenery;
    for (const Object& object : std::views::take(level.objects, objectsOnMap)) {
        if (object.kind == ObjectKind::Decoration && object.sprite && !object.rooted) {
            scenery.push_back(object);
        }
    }
    return scenery;
}

} // namespace

void Minimap::sync(const Level& level, int step) {
    const Sampling sampling = {step};
    bool redrawsAll = step != step_ || level.images != shown_.images || level.tilesets != shown_.tilesets;
    if (level.objects != shown_.objects) {
        const std::vector<Object> old = std::exchange(scenery_, sceneryOf(level));
        redrawsAll = redrawsAll || old != scenery_;
    }
    const std::optional<std::vector<PixelRect>> changed =
        redrawsAll ? std::nullopt : changedAreas(shown_, level);
    if (!changed) {
        picture_.set(shadeWithObjects(level, scenery_, sampling, sampling.texelsOver(level.layout.bounds())));
    } else if (!changed->empty()) {
        PixelRect texels;
        for (const PixelRect rect : *changed) {
            texels = enclosing(texels, sampling.texelsOver(rect));
        }
        picture_.patch(texels.origin(), shadeWithObjects(level, scenery_, sampling, texels));
    }
    shown_ = level;
    step_ = step;
}

void Minimap::show(Ui& ui) {
    const Level& level = ui.level();
    const ImVec2 room = {std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                         std::max(ImGui::GetContentRegionAvail().y, 1.0F)};
    const Point size = toPoint({level.layout.width, level.layout.height});
    sync(level, std::max(static_cast<int>(std::max(size.x / room.x, size.y / room.y)), 1));

    ImGui::InvisibleButton("map", room);
    const auto [from, to] =
        picture_.drawWithin(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), level.settings.sky);
    const Point scale = {(to.x - from.x) / size.x, (to.y - from.y) / size.y};
    const View& view = ui.workspace.view();
    if (view.overlays.objects && view.showsEditingAids) {
        for (const Object& object : std::views::take(level.objects, objectsOnMap)) {
            if (const Point at = object.center(); object.visible && object.kind != ObjectKind::Decoration &&
                                                  level.layout.bounds().contains(toPixel(at))) {
                ImGui::GetWindowDrawList()->AddCircleFilled({from.x + static_cast<float>(at.x * scale.x),
                                                             from.y + static_cast<float>(at.y * scale.y)},
                                                            px(1.5F), theme::packed(object.color), 6);
            }
        }
    }
    const PixelRect visible = intersection(view.camera.visible(), level.layout.bounds());
    if (!visible.empty() && visible != level.layout.bounds()) {
        ImGui::GetWindowDrawList()->AddRect({from.x + static_cast<float>(visible.left * scale.x),
                                             from.y + static_cast<float>(visible.top * scale.y)},
                                            {from.x + static_cast<float>(visible.right * scale.x),
                                             from.y + static_cast<float>(visible.bottom * scale.y)},
                                            theme::packed(theme::accent));
    }
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const ImVec2 mouse = ImGui::GetMousePos();
        const Point at = {std::clamp((mouse.x - from.x) / scale.x, 0.0, size.x),
                          std::clamp((mouse.y - from.y) / scale.y, 0.0, size.y)};
        ui.calls.push_back({"view.center", {{"at", toJson(at)}}});
    }
}

} // namespace scarp
