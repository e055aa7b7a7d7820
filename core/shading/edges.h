#pragma once

#include "core/shading/shade.h"

// A material's images for its top, sides and underside, and its bevel. They go over a layer's finished
// colours, so they show on paint and imported art too, and never change the ground's outline.

namespace scarp {

/// How many pixels away a change of the ground can change an edge. 0 if no material has any.
[[nodiscard]] int edgeReachOf(const std::vector<Material>& materials);

/// False if drawEdges() would change nothing. It looks only at chunks.
[[nodiscard]] bool mayShowEdges(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels);

/// `art` is the layer's own picture of `texels`. The cost follows those, and edgeReachOf() round them.
void drawEdges(const Level& level, const Layer& layer, Sampling sampling, PixelRect texels, Image& art);

} // namespace scarp
