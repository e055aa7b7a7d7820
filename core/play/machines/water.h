#pragma once

#include "core/play/body.h"

namespace scarp {

/// Before a step of `seconds`: pushes a body up by the weight of the water that it displaces, and slows it
/// down. `level` must have a water line.
void floatInWater(const Body& body, const Settings& level, double seconds);

} // namespace scarp
