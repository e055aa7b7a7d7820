#pragma once

#include "core/io/platform/file.h"
#include "core/terrain/mask.h"

namespace scarp {

/// A brush's shape: an image's opaque part, or if it is all opaque, what stands out from its top-left pixel.
[[nodiscard]] Result<Mask> loadTip(const Path& path);

} // namespace scarp
