#pragma once

#include "core/colliders/collider_cache.h"

namespace scarp {

/// How far, in pixels, any corner of the true pixel boundary is from the outside of the colliders.
[[nodiscard]] double largestError(const ColliderCache& colliders);

} // namespace scarp
