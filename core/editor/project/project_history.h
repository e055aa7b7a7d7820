#pragma once

#include "core/editor/project/project.h"

namespace scarp {

// Each level of a project has a history of its own, though all have the same definitions. A change of those
// is a step of the level in which it was made, and the others only adapt to it: see History::adapt().

/// Makes `definitions` the project's, and has every level but the current one follow. If one cannot, as when
/// a sheet has lost a tile that it uses, that level is named and nothing changes.
[[nodiscard]] Result<> spreadDefinitions(Workspace& workspace, const Level& definitions,
                                         const Deletions& deletions);

/// Call it before `edited`, which `call` made of the open level, becomes an undo step. It does nothing
/// outside a project, in play, or if no definition has changed.
[[nodiscard]] Result<> shareEdit(Workspace& workspace, const Call& call, const Level& edited);

/// Undo and redo, in the active document. In a project, only what the steps in between did to the definitions
/// is taken back or done again, for all levels. What other levels have done to them meanwhile stays.
[[nodiscard]] Result<> moveInHistory(Workspace& workspace, std::size_t position);

} // namespace scarp
