#include "ui/widgets/sheet_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <utility>

namespace scarp {

PictureView PictureView::atCursor(double zoom) {
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    return {{cursor.x, cursor.y}, zoom};
}

ImVec2 PictureView::toScreen(Point at) const {
    const Point screen = corner + at * zoom;
    return {static_cast<float>(std::round(screen.x)), static_cast<float>(std::round(screen.y))};
}

PixelRect PictureView::visible() const {
    const Pixel first = toPixel(toPicture(ImGui::GetWindowDrawList()->GetClipRectMin()));
    const Pixel last = toPixel(toPicture(ImGui::GetWindowDrawList()->GetClipRectMax()));
    return enclosing(rectOf(first), rectOf(last));
}

void PictureView::cover(const char* id, Pixel size) const {
    const auto length = [&](int pixels) { return std::max(static_cast<float>(pixels * zoom), 1.0F); };
    ImGui::InvisibleButton(id, {length(size.x), length(size.y)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
}

void PictureView::fill(PixelRect area, Color color) const {
    ImGui::GetWindowDrawList()->AddRectFilled(toScreen(area.origin()),
                                              toScreen(Pixel{area.right, area.bottom}), theme::packed(color));
}

void PictureView::frame(PixelRect area, Color color, float thickness) const {
    ImGui::GetWindowDrawList()->AddRect(toScreen(area.origin()), toScreen(Pixel{area.right, area.bottom}),
                                        theme::packed(color), 0, 0, theme::px(thickness));
}

void PictureView::label(std::string_view words, PixelRect area) const {
    const Pixel from = toPixel(corner + toPoint(area.origin()) * zoom);
    const Pixel to = toPixel(corner + toPoint({area.right, area.bottom}) * zoom);
    labelArea(words, {from.x, from.y, to.x, to.y});
}

void SheetPictures::sweep() {
    earlier_ = std::exchange(shown_, {});
}

const UiTexture& SheetPictures::textureOf(const std::shared_ptr<const Image>& picture) {
    shown_.insert(earlier_.extract(picture));
    UiTexture& texture = shown_[picture];
    if (texture.empty()) {
        texture.set(*picture);
    }
    return texture;
}

void SheetPictures::draw(const Tileset& tileset, PixelRect part, const PictureView& view) {
    textureOf(tileset.picture)
        .drawPart(*ImGui::GetWindowDrawList(), part, view.toScreen(Pixel()),
                  view.toScreen(Pixel{part.width(), part.height()}));
}

void SheetPictures::drawTile(const Tileset& tileset, int number, ImVec2 corner, float side) {
    const PixelRect area = tileset.areaOf(number);
    const double zoom = double{side} / std::max(area.width(), area.height());
    const Point spare = Point{side, side} - toPoint({area.width(), area.height()}) * zoom;
    draw(tileset, area, {Point{corner.x, corner.y} + spare / 2, zoom});
}

PixelRect tilesTouching(const Tileset& tileset, PixelRect area) {
    const auto placeOf = [&](int pixel, int side, int count) {
        return std::clamp((pixel - tileset.margin) / (side + tileset.spacing), 0, count - 1);
    };
    return {placeOf(area.left, tileset.tile.x, tileset.columns()),
            placeOf(area.top, tileset.tile.y, tileset.rows()),
            placeOf(area.right - 1, tileset.tile.x, tileset.columns()) + 1,
            placeOf(area.bottom - 1, tileset.tile.y, tileset.rows()) + 1};
}

} // namespace scarp
