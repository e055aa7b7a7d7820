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
    int shown = 0;
    for (const Object& object : editor.shownLevel().objects) {
        const bool marker = !object.isMatter();
        const bool legible = length(boxOf(object.shape).size()) > 16 * editor.dot();
        const bool wanted = (marker && legible) || editor.tools.objects.contains(object.id);
        if (!wanted || !isInView(object, camera) || ++shown > mostLabels) {
            continue;
        }
        const Rectangle box = boxOf(Polygon{outlineOf(object.shape, object.angle)});
        const std::string name = fitted(object.name, px(160));
        const ImVec2 size = ImGui::CalcTextSize(name.c_str());
        const Point corner = camera.toScreen(box.center() + Point{0, box.height / 2}) +
                             Point{-size.x / 2, px(editor.tools.objects.contains(object.id) ? 18 : 4)};
        list.AddRectFilled(screen(corner - Point{px(4), 0}), screen(corner + Point{size.x + px(4), size.y}),
                           theme::packed(withAlpha(theme::backdrop, 170)), px(3));
        list.AddText(screen(corner), theme::packed(theme::text), name.c_str());
    }
    list.PopClipRect();
}

} // namespace scarp
