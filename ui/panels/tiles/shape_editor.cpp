#include "ui/panels/tiles/shape_editor.h"

#include "core/level/tile_map/tile_ground.h"
#include "ui/widgets/widgets.h"

namespace scarp {
namespace {

constexpr Color collisionColor = rgb(0x63d69a);

/// None for a shape that has curves.
std::vector<Point> cornersToDrag(const ObjectShape& shape) {
    const bool isStraight =
        std::holds_alternative<Polygon>(shape) || std::holds_alternative<Rectangle>(shape);
    return isStraight ? outlineOf(shape, 0) : std::vector<Point>();
}

void drawCollision(const Tileset& tileset, int number, const PictureView& view) {
    const Mask solid = collisionOf(tileset, number, {});
    for (int x = solid.bounds().left; x < solid.bounds().right; ++x) {
        for (const Span span : solid.column(x)) {
            view.fill({x, span.begin, x + 1, span.end}, withAlpha(collisionColor, 80));
        }
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const ObjectShape& shape : tileset.settingsOf(number).shapes) {
        const std::vector<Point> outline = outlineOf(shape, 0);
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point next = outline[(i + 1) % outline.size()];
            list.AddLine(view.toScreen(outline[i]), view.toScreen(next), theme::packed(collisionColor),
                         px(2));
            if (!cornersToDrag(shape).empty()) {
                list.AddCircleFilled(view.toScreen((outline[i] + next) / 2), px(2.5F),
                                     theme::packed(theme::text));
                list.AddCircleFilled(view.toScreen(outline[i]), px(4), theme::packed(theme::accent));
            }
        }
    }
}

} // namespace

std::optional<TileShapeEditor::Drag> TileShapeEditor::gripAt(const std::vector<ObjectShape>& shapes, Point at,
                                                             double reach) {
    std::optional<Drag> nearest;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const std::vector<Point> corners = cornersToDrag(shapes[index]);
        for (std::size_t half = 0; half < 2 * corners.size(); ++half) {
            const std::size_t held = (half + 1) / 2;
            const Point grip = (corners[half / 2] + corners[held % corners.size()]) / 2;
            if (length(grip - at) < reach) {
                reach = length(grip - at);
                nearest = {shapes, corners, held};
                nearest->others.erase(nearest->others.begin() + static_cast<std::ptrdiff_t>(index));
                if (half % 2 == 1) {
                    nearest->corners.insert(nearest->corners.begin() + static_cast<std::ptrdiff_t>(held),
                                            grip);
                }
            }
        }
    }
    return nearest;
}

std::optional<std::vector<ObjectShape>> TileShapeEditor::dragTo(Point at) {
    std::vector<ObjectShape> shapes = drag_->others;
    if (drag_->held) {
        drag_->corners[*drag_->held] = at;
        shapes.emplace_back(Polygon{drag_->corners});
        return shapes;
    }
    const Point from = drag_->corners[0];
    if (from.x == at.x || from.y == at.y) {
        return std::nullopt;
    }
    shapes.emplace_back(Rectangle{
        {std::min(from.x, at.x), std::min(from.y, at.y)}, std::abs(at.x - from.x), std::abs(at.y - from.y)});
    return shapes;
}

std::optional<std::vector<ObjectShape>> TileShapeEditor::show(const Tileset& tileset, int number,
                                                              SheetPictures& pictures) {
    const PixelRect area = tileset.areaOf(number);
    const Pixel size = {area.width(), area.height()};
    const float margin = px(8); // so that the corners can be gripped from outside
    PictureView view = PictureView::atCursor(px(144) / static_cast<double>(std::max(size.x, size.y)));
    view.corner = view.corner +
                  Point{std::max((ImGui::GetContentRegionAvail().x - size.x * view.zoom) / 2, 0.0), margin};
    ImGui::InvisibleButton("shapes",
                           {std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                            static_cast<float>(size.y * view.zoom) + 2 * margin},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    view.fill({0, 0, size.x, size.y}, theme::field);
    view.label("The tile's collision", {0, 0, size.x, size.y});
    pictures.draw(tileset, area, view);
    drawCollision(tileset, number, view);
    tooltip("Drag to draw a box, drag a corner to move it, and drag a white dot to add one. A right click "
            "removes a corner or a shape.");

    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) {
        drag_.reset();
        return std::nullopt;
    }
    const Point pointer = view.pointer();
    const Point snapped = {std::clamp<double>(std::round(pointer.x), 0, size.x),
                           std::clamp<double>(std::round(pointer.y), 0, size.y)};
    if (!ImGui::IsItemActivated()) {
        return drag_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left) ? dragTo(snapped) : std::nullopt;
    }
    std::vector<ObjectShape> shapes = tileset.settingsOf(number).shapes;
    std::optional<Drag> grip = gripAt(shapes, pointer, margin / view.zoom);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        drag_ = grip.value_or(Drag{shapes, {snapped}, std::nullopt});
        return std::nullopt;
    }
    if (grip && grip->corners.size() > 3) {
        grip->corners.erase(grip->corners.begin() + static_cast<std::ptrdiff_t>(*grip->held));
        grip->others.emplace_back(Polygon{grip->corners});
        return grip->others;
    }
    const std::size_t removed =
        std::erase_if(shapes, [&](const ObjectShape& shape) { return distanceTo(shape, 0, pointer) <= 0; });
    return removed > 0 ? std::optional(shapes) : std::nullopt;
}

} // namespace scarp
