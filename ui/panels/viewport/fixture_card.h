#pragma once

#include "core/editor/workspace.h"
#include "core/physics/fixture_view.h"

namespace scarp {

/// The collider under the pointer, while colliders are shown and no gesture is under way.
[[nodiscard]] std::optional<FixtureView> hoveredFixture(const Workspace& workspace);

/// Its material, vertices and normals, in a corner of the viewport that the pointer is not in.
void showFixtureCard(const Workspace& workspace, const FixtureView& fixture);

} // namespace scarp
