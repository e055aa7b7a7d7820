#pragma once

#include "core/base/drawing/image.h"
#include "core/colliders/shapes.h"
#include "core/level/ground.h"
#include "core/terrain/shape.h"

namespace scarp {

/// A piece of ground that has come loose, in coordinates of its own.
struct Debris {
    /// Smaller ones are specks, not worth a body.
    static constexpr std::int64_t minPixels = 24;

    Level ground;                     ///< just large enough, with one layer
    std::shared_ptr<const Image> art; ///< as it looked in the level, and of the same size as `ground`
    std::int64_t pixels = 0;
};

/// A piece, and where its corner was in what it came from.
struct Fragment {
    Debris debris;
    Pixel corner;
};

/// Takes a whole piece of `ground` out of `level`'s solid layers, and of the scenery that is linked with
/// them.
[[nodiscard]] Fragment detach(Level& level, const Ground& ground, const Mask& piece);

/// What a blast leaves of a piece, with `scorch` pixels of rim darkened. None if it leaves all.
[[nodiscard]] std::optional<std::vector<Fragment>> shatter(const Debris& debris, Circle circle,
                                                           double scorch);

/// Convex polygons that cover it within a pixel, or if those would be hundreds, within three. None if it is
/// too ragged even for that.
[[nodiscard]] std::vector<ConvexPolygon> convexShapesOf(const Debris& debris);

/// A piece of debris, and the layer that it came loose from.
struct LooseGround {
    Fragment fragment;
    std::size_t layer = 0;
};

/// Takes out of `level`, whose ground is `ground`, all that has lost its hold since that was `held`.
[[nodiscard]] std::vector<LooseGround> detachLoose(Level& level, const Ground& ground, const ChunkGrid& held);

} // namespace scarp
