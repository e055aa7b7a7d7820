#pragma once

#include "core/editor/document/selection.h"
#include "core/level/edit/cutout.h"

namespace scarp {

/// How a cutout is laid down: flipped, then scaled, then turned, all about its middle.
struct CutoutPose {
    static constexpr double maxScale = 8;
    static constexpr int maxSide =
        4096; ///< pixels, of one that is scaled, or turned by other than right angles

    double scale = 1;
    double angle = 0; ///< degrees, clockwise
    bool flipX = false;
    bool flipY = false;

    static void fields(auto& self, auto&& visit) {
        visit("scale", self.scale, FieldInfo{.range = {0.01, maxScale}});
        visit("angle", self.angle, FieldInfo{.range = {-360, 360}});
        visit("flipX", self.flipX);
        visit("flipY", self.flipY);
    }

    /// Where a point goes. Both are measured from the middle.
    [[nodiscard]] Point apply(Point point) const;

    /// Of the upright box round the posed cutout.
    [[nodiscard]] Pixel sizeOf(Pixel size) const;

    friend bool operator==(const CutoutPose&, const CutoutPose&) = default;
};

/// With its tiles and its rooted objects.
[[nodiscard]] Cutout turned(Cutout cutout, std::span<const Turn> turns);

/// Flips and right angles keep tiles and rooted objects. Any other pose takes the nearest pixels, with tiles
/// as paint, and leaves the objects behind.
[[nodiscard]] Result<Cutout> posed(const Cutout& cutout, const CutoutPose& pose);

} // namespace scarp
