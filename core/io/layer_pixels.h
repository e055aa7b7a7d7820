#pragma once

#include "core/io/json_reader.h"
#include "core/level/level.h"

// A layer's "chunks" and "paint" in the level file: one chunk a line, row by row.

namespace scarp {

void writePixels(const Layer& layer, Json::Object& object);

/// `level` must have its layout and materials already.
void readPixels(const JsonReader& object, const Level& level, Layer& layer);

} // namespace scarp
