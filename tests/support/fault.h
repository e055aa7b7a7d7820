#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"

namespace scarp::test {

/// What a check of colliders says when it fails.
[[nodiscard]] inline std::string fault(std::string_view what, Pixel at) {
    return fmt::format("{} at ({}, {})", what, at.x, at.y);
}

} // namespace scarp::test
