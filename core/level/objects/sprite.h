#pragma once

#include "core/base/geometry.h"
#include "core/level/fields.h"

#include <optional>
#include <string>

namespace scarp {

/// A picture that goes with an object. core/level/definitions/sprite_art.h finds its pixels and its place.
struct Sprite {
    // Exactly one of these two is an id.
    std::string image; ///< of one of the level's images
    std::string tileset;
    int tile = 0;
    std::optional<PixelRect>
        region; ///< of the image or the tileset's sheet, in place of the whole or the tile
    Point pivot = {0.5, 0.5};
    Point scale = {1, 1};
    bool flipX = false;
    bool flipY = false;
    double opacity = 1;
    int frames = 1;
    int millis = 100;

    friend bool operator==(const Sprite&, const Sprite&) = default;

    /// All but the picture.
    static void fields(auto& self, auto&& visit) {
        visit("pivot", self.pivot,
              FieldInfo{.range = {-1000, 1000},
                        .help = "Which part of it lies on the object's centre: 0, 0 is its top left, and 1, "
                                "1 its bottom right",
                        .omitted = self.pivot == Point{0.5, 0.5}});
        visit("scale", self.scale,
              FieldInfo{.range = {1 / limits::scale, limits::scale},
                        .help = "Pixels of the level to one of its own",
                        .omitted = self.scale == Point{1, 1}});
        visit("flipX", self.flipX, FieldInfo{.omitted = !self.flipX});
        visit("flipY", self.flipY, FieldInfo{.omitted = !self.flipY});
        visit("opacity", self.opacity, FieldInfo{.range = {0, 1}, .omitted = self.opacity == 1});
        visit("frames", self.frames,
              FieldInfo{.range = {1, limits::frames},
                        .help = "Cuts an image into a strip, or goes on to the tiles or regions that follow",
                        .omitted = self.frames == 1});
        visit("millis", self.millis,
              FieldInfo{.range = {1, 1'000'000},
                        .applies = self.frames > 1,
                        .help = "How long each frame shows",
                        .omitted = self.millis == 100});
    }
};

} // namespace scarp
