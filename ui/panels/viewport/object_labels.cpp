#include "ui/panels/viewport/object_labels.h"

#include "core/editor/icons.h"
#include "core/editor/overlays/level_drawing.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

ScreenRect screenBoxOf(const Object& object, const Camera& camera) {
    const Rectangle box = boxOf(Polygon{outlineOf(object.shape, object.angle)});
    const Pixel from = toPixel(camera.toScreen(box.corner));
    const Pixel to = toPixel(camera.toScreen(box.corner + box.size()));
    return {from.x, from.y, to.x, to.y};
}

ImVec2 floats(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

std::optional<ScreenRect> placeLabel(ScreenRect owner, ScreenPixel size, bool prefersAbove, ScreenRect view,
                                     std::span<const ScreenRect> labels,
                                     std::span<const ScreenRect> objects) {
    const ScreenPixel centered = {(owner.left + owner.right - size.x) / 2,
                                  (owner.top + owner.bottom - size.y) / 2};
    std::array<ScreenPixel, 5> corners = {{{centered.x, owner.bottom},
                                           {centered.x, owner.top - size.y},
                                           {owner.right, centered.y},
                                           {owner.left - size.x, centered.y},
                                           {centered.x, owner.bottom + size.y + 1}}};
    if (prefersAbove) {
        std::swap(corners[0], corners[1]);
    }
    std::optional<ScreenRect> overAnObject;
    for (const ScreenPixel corner : corners) {
        const ScreenRect place = ScreenRect{0, 0, size.x, size.y}.moved(corner);
        const auto isUnder = [&](ScreenRect other) { return !intersection(other, place).empty(); };
        if (intersection(place, view) != place || std::ranges::any_of(labels, isUnder)) {
            continue;
        }
        if (std::ranges::none_of(objects, isUnder)) {
            return place;
        }
        overAnObject = overAnObject.value_or(place);
    }
    return overAnObject;
}

void showObjectLabels(const Workspace& workspace) {
    constexpr std::size_t maxLabels = 200;
    constexpr std::size_t maxObstacles = 1000;
    const Camera& camera = workspace.view().camera;
    const auto isSelected = [&](const Object& object) {
        return workspace.selection().objects.contains(object.id);
    };
    std::vector<const Object*> named;
    std::vector<const Object*> obstacles;
    for (const Object& object : workspace.shownLevel().objects) {
        const bool legible = length(boxOf(object.shape).size()) > 16 * workspace.view().screenPixel();
        if ((legible || isSelected(object)) && isInView(object, camera)) {
            if ((!object.hasSurface() || isGoal(object) || isSelected(object)) && named.size() < maxLabels) {
                named.push_back(&object);
            }
            if (object.kind != ObjectKind::Zone && obstacles.size() < maxObstacles) {
                obstacles.push_back(&object);
            }
        }
    }
    if (named.empty()) {
        return;
    }
    std::stable_partition(named.begin(), named.end(),
                          [&](const Object* object) { return isSelected(*object); });
    std::vector<ScreenRect> boxes(obstacles.size());
    std::ranges::transform(obstacles, boxes.begin(),
                           [&](const Object* object) { return screenBoxOf(*object, camera); });

    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    std::vector<ScreenRect> labels;
    for (const Object* object : named) {
        const PlayRole role = roleOf(*object);
        const std::string badge =
            role == PlayRole::None ? ""
                                   : fmt::format("{} ", role == PlayRole::Goal ? icon::goal : icon::pickup);
        const std::string name = badge + fitted(object->name, px(160));
        const ImVec2 size = ImGui::CalcTextSize(name.c_str());
        ScreenRect owner =
            screenBoxOf(*object, camera).grown(static_cast<int>(px(isSelected(*object) ? 8 : 4)));
        owner.top -= isSelected(*object) ? static_cast<int>(px(24)) : 0; // clear of the knob that turns it
        // Below a spawn point is the ground that it stands on, and below such a camera is its view.
        const bool above = object->kind == ObjectKind::Spawn ||
                           (object->kind == ObjectKind::Camera && rotated({1, 0}, object->angle).y > 0.5);
        const std::optional<ScreenRect> place =
            placeLabel(owner, {static_cast<int>(size.x + px(8)), static_cast<int>(size.y)}, above,
                       camera.viewport, labels, boxes);
        if (place) {
            labels.push_back(*place);
            list.AddRectFilled(floats(place->left, place->top), floats(place->right, place->bottom),
                               theme::packed(withAlpha(theme::backdrop, 170)), px(3));
            list.AddText(floats(place->left + static_cast<int>(px(4)), place->top),
                         theme::packed(theme::text), name.c_str());
        }
    }
}

} // namespace scarp
