#pragma once

#include "core/base/drawing/image.h"
#include "core/terrain/shape.h"

#include <optional>

namespace scarp {

/// One clean polygon round the pixels of an image that are more than half opaque, or none if it has no such.
/// It strays by up to `tolerance` pixels, or by more if it would have too many corners. Holes are filled, and
/// specks left out. Parts that lie apart get their convex hull.
[[nodiscard]] std::optional<Polygon> silhouetteOf(const Image& image, double tolerance);

} // namespace scarp
