#pragma once

#include "core/sdf/flatland/sight.h"

namespace scarp {

/// Gives each sight's colour the light that falls where it ends, by the angle of the surface there. It does
/// nothing unless the scene is lit.
void lightSights(Scene& scene, const Viewpoint& view, std::span<Sight> sights);

} // namespace scarp
