#pragma once

#include "core/base/result.h"

#include <memory>

namespace scarp {

/// Keeps an OpenGL context alive and current.
using HeadlessContext = std::shared_ptr<void>;

/// An OpenGL 4.5 context through EGL, which needs no display. Draw on a Canvas.
[[nodiscard]] Result<HeadlessContext> makeHeadlessContext();

} // namespace scarp
