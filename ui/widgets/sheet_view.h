#pragma once

#include "core/level/definitions/tileset.h"
#include "ui/widgets/ui_texture.h"

#include <map>

namespace scarp {

/// Where a picture lies on the screen, in the current window.
struct PictureView {
    Point corner;
    double zoom = 1; ///< screen pixels to one of the picture's

    /// With its corner where the next widget goes.
    [[nodiscard]] static PictureView atCursor(double zoom);

    [[nodiscard]] ImVec2 toScreen(Point at) const;
    [[nodiscard]] ImVec2 toScreen(Pixel at) const { return toScreen(toPoint(at)); }
    [[nodiscard]] Point toPicture(ImVec2 screen) const { return (Point{screen.x, screen.y} - corner) / zoom; }
    [[nodiscard]] Point pointer() const { return toPicture(ImGui::GetMousePos()); }

    /// What the window shows of the picture.
    [[nodiscard]] PixelRect visible() const;

    /// An invisible button over the picture, for both mouse buttons.
    void cover(const char* id, Pixel size) const;

    void fill(PixelRect area, Color color) const;
    void frame(PixelRect area, Color color, float thickness = 1) const;
    void label(std::string_view words, PixelRect area) const;
};

/// The textures of the tilesets and sprites that panels show.
class SheetPictures {
public:
    /// Drops those that the last frame did not show. Call it at the start of a frame.
    void sweep();

    /// It is made when it is first asked for.
    [[nodiscard]] const UiTexture& textureOf(const std::shared_ptr<const Image>& picture);

    /// A part of the sheet, with its corner at the view's.
    void draw(const Tileset& tileset, PixelRect part, const PictureView& view);

    /// One tile, as large as fits in a square of the screen.
    void drawTile(const Tileset& tileset, int number, ImVec2 corner, float side);

private:
    std::map<std::shared_ptr<const Image>, UiTexture> shown_;
    std::map<std::shared_ptr<const Image>, UiTexture> earlier_;
};

/// The columns and rows of a sheet's tiles that touch `area`.
[[nodiscard]] PixelRect tilesTouching(const Tileset& tileset, PixelRect area);

} // namespace scarp
