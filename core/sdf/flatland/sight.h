#pragma once

#include "core/sdf/flatland/strip_style.h"
#include "core/sdf/march.h"

// From a camera to rays, and from the marched rays to a picture. Both devices share all of this.

namespace scarp {

struct Viewpoint {
    Point at;
    double heading = 0; ///< degrees
    Lens lens;

    /// Rays are evenly spaced, each in the middle of its share of the field of view, from left to right.
    [[nodiscard]] double angleOf(int ray) const {
        return heading + lens.fieldOfView * ((ray + 0.5) / lens.rays - 0.5);
    }

    friend bool operator==(const Viewpoint&, const Viewpoint&) = default;
};

[[nodiscard]] inline Viewpoint viewpointOf(const Object& camera) {
    return {camera.center(), camera.angle, camera.lens};
}

/// Ready to be marched. Each ray ends where there is nothing more to hit.
[[nodiscard]] Fan aim(const Scene& scene, const Viewpoint& view);

/// What one ray saw.
struct Sight {
    std::optional<double> distance; ///< along the ray
    Point end;                      ///< where it stopped, hit or not
    std::string hit;                ///< the id of an object or a layer, or "border"
    int steps = 0;
    Color color; ///< of what it hit, without fog; or the background
};

[[nodiscard]] std::vector<Sight> sightsOf(const Scene& scene, const Viewpoint& view, const Fan& marched);

/// What has been seen from a viewpoint.
struct TracedView {
    Viewpoint view;
    Fan start; ///< as it was aimed
    std::vector<Sight> sights;
};

[[nodiscard]] Color fogged(const Sight& sight, const Lens& lens);

/// How the rays lie across a strip. Places and shares both run from 0 at the left to 1.
/// The depth style is a flat screen's perspective, in which straight walls stay straight. That cannot show a
/// very wide field of view, whose rays lie evenly, as they do in the other styles.
class Projection {
public:
    Projection(const Lens& lens, StripStyle style);

    /// How far through the fan the ray at a place is.
    [[nodiscard]] double shareAt(double place) const;
    [[nodiscard]] double placeOf(double share) const;

    /// How far ahead something at a place is, for each pixel along its ray.
    [[nodiscard]] double depthAt(double place) const;

private:
    double angle_ = 0; // the field of view in radians, or 0 where the rays lie evenly
};

/// A column for each ray, or for each few if there are more than an image can hold. In the depth style, what
/// is near is tall; in the others, all rows are alike.
[[nodiscard]] Image stripOf(std::span<const Sight> sights, const Lens& lens, StripStyle style, int height);

} // namespace scarp
