#include "ui/panels/objects/object_picture.h"

#include "core/editor/tools/objects/object_finder.h"
#include "core/level/definitions/sprite_art.h"
#include "ui/widgets/theme.h"

namespace scarp {
namespace {

std::vector<ImVec2> onScreen(const PictureView& view, std::span<const Point> points) {
    std::vector<ImVec2> corners;
    std::ranges::transform(points, std::back_inserter(corners),
                           [&](Point point) { return view.toScreen(point); });
    return corners;
}

void drawInPicture(const Level& level, const Object& object, SheetPictures& pictures,
                   const PictureView& view) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (object.sprite) {
        const SpriteFrame frame = framesOf(level, *object.sprite).front();
        const std::vector<ImVec2> corners = onScreen(view, placeOfSprite(object, frame.size()).corners());
        pictures.textureOf(frame.picture)
            .drawQuad(list, frame.area, {corners[0], corners[1], corners[2], corners[3]});
        return;
    }
    for (const std::vector<Point>& polygon : convexPolygonsOf(object.shape, object.angle)) {
        const std::vector<ImVec2> corners = onScreen(view, polygon);
        list.AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()),
                                 theme::packed(withAlpha(object.color, object.hasSurface() ? 255 : 70)));
    }
    drawPictureLine(view, outlineOf(object.shape, object.angle), true, object.color);
}

} // namespace

void drawPictureLine(const PictureView& view, std::span<const Point> points, bool closed, Color color) {
    const std::vector<ImVec2> corners = onScreen(view, points);
    ImGui::GetWindowDrawList()->AddPolyline(corners.data(), static_cast<int>(corners.size()),
                                            theme::packed(color),
                                            closed ? ImDrawFlags_Closed : ImDrawFlags_None, theme::px(1));
}

PictureView drawObjectPicture(const Level& level, std::span<const Object> objects,
                              std::span<const LevelPath> paths, SheetPictures& pictures, ImVec2 from,
                              ImVec2 to) {
    constexpr std::size_t most = 64;
    objects = objects.last(std::min(objects.size(), most));
    paths = paths.last(std::min(paths.size(), most));
    Polygon corners;
    const auto include = [&](const Rectangle& box) {
        corners.points.insert(corners.points.end(), {box.corner, box.corner + box.size()});
    };
    for (const Object& object : objects) {
        include(visibleBoxOf(level, object));
    }
    for (const LevelPath& path : paths) {
        include(boxOf(path));
    }
    const Rectangle box = boxOf(corners);
    double zoom =
        std::min((to.x - from.x) / std::max(box.width, 1.0), (to.y - from.y) / std::max(box.height, 1.0));
    zoom = zoom > 2 ? std::floor(zoom) : zoom; // so that pixel art keeps even pixels
    const PictureView view = {Point{from.x + to.x, from.y + to.y} / 2 - box.center() * zoom, zoom};
    for (const Object& object : objects) {
        drawInPicture(level, object, pictures, view);
    }
    for (const LevelPath& path : paths) {
        drawPictureLine(view, lineOf(path), false, path.color);
    }
    return view;
}

} // namespace scarp
