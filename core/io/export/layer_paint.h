#pragma once

#include "core/base/drawing/image.h"
#include "core/io/json/json_reader.h"
#include "core/level/level.h"

// A layer's image shows its materials and its paint mixed. A game that goes on editing needs them apart,
// since a material's trim follows the surface as that moves. Mostly the paint is simply where the image
// differs from the bare materials; the layer's "paint" in the game export has the squares in which it is not.

namespace scarp {

/// {"at": [column, row], "png": ...} for each such square.
[[nodiscard]] Json::Array writePaintSquares(const Level& level, const Layer& layer);

/// Gives `layer` paint that makes it look just like `image`, even if that has been retouched or `squares` is
/// missing. `level` must have its materials, and the default chunk size; `layer`, its ground.
void restorePaint(const JsonReader& squares, const Image& image, const Level& level, Layer& layer);

} // namespace scarp
