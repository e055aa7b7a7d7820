#pragma once

#include "core/base/result.h"

#include <memory>

namespace scarp {

/// Keeps an OpenGL context alive and current.
using HeadlessContext = std::shared_ptr<void>;

using LoadGl = Result<> (*)(void (*(*findFunction)(const char*))());

/// An OpenGL 4.5 context that shows nothing: on Linux through EGL, which needs no display, and on Windows in
/// a hidden window. Give it loadGl, and draw on a Canvas.
[[nodiscard]] Result<HeadlessContext> makeHeadlessContext(LoadGl load);

} // namespace scarp
