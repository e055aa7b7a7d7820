#include "ui/panels/object_labels.h"

#include "core/editor/level_sketch.h"
#include "ui/widgets.h"

namespace scarp {

void showObjectLabels(const Editor& editor) {
    constexpr int mostLabels = 200;
    const Camera& camera = editor.camera;
    const auto screen = [](Point point) {
        return ImVec2(static_cast<float>(std::round(point.x)), static_cast<float>(std::round(point.y)));
    };
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(screen(camera.screenCorner()), screen(camera.screenCorner() + camera.screenSize()));
    std::vector<PixelRect> taken;
    for (const Object& object : editor.shownLevel().objects) {
        const bool marker = !object.isMatter();
        const bool legible = length(boxOf(object.shape).size()) > 16 * editor.dot();
        const bool wanted = (marker && legible) || editor.tools.objects.contains(object.id);
        if (!wanted || !isInView(object, camera) || std::ssize(taken) >= mostLabels) {
            continue;
        }
        const Rectangle box = boxOf(Polygon{outlineOf(object.shape, object.angle)});
        const std::string name = fitted(object.name, px(160));
        const ImVec2 size = ImGui::CalcTextSize(name.c_str());
        const double gap = px(editor.tools.objects.contains(object.id) ? 18 : 4);
        Point corner = camera.toScreen(box.center() + Point{0, box.height / 2}) + Point{-size.x / 2, gap};
        const bool looksDown = object.kind == ObjectKind::Viewer && rotated({1, 0}, object.angle).y > 0.5;
        const double step =
            looksDown || corner.y + size.y > camera.viewport.bottom ? -size.y - 1 : size.y + 1;
        corner.y = step < 0 ? camera.toScreen(box.corner).y - gap - size.y : corner.y;
        const auto place = [&] {
            return PixelRect{0, 0, static_cast<int>(size.x), static_cast<int>(size.y)}.moved(toPixel(corner));
        };
        const auto isInTheWay = [&](PixelRect other) { return !intersection(other, place()).empty(); };
        corner.y += std::ranges::any_of(taken, isInTheWay) ? step : 0;
        if (std::ranges::any_of(taken, isInTheWay) && !editor.tools.objects.contains(object.id)) {
            continue;
        }
        taken.push_back(place());
        list.AddRectFilled(screen(corner - Point{px(4), 0}), screen(corner + Point{size.x + px(4), size.y}),
                           theme::packed(withAlpha(theme::backdrop, 170)), px(3));
        list.AddText(screen(corner), theme::packed(theme::text), name.c_str());
    }
    list.PopClipRect();
}

} // namespace scarp
