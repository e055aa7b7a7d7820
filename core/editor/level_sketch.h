#pragma once

#include "core/base/camera.h"
#include "core/base/sketch.h"
#include "core/level/level.h"

// What a level has besides its layers, as lines and flat shapes.

namespace scarp {

/// Left out if it is not in view.
void sketchObject(const Object& object, const Camera& camera, Sketch& sketch);

/// The water, and the edges that are walls.
void sketchSurroundings(const Level& level, const Camera& camera, Sketch& sketch);

[[nodiscard]] bool isInView(const Object& object, const Camera& camera);

} // namespace scarp
