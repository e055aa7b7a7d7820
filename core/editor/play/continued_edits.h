#pragma once

#include "core/editor/play/play_session.h"

namespace scarp {

/// In play a stroke, or a value that is dragged, arrives as many edits. If `call`, which has just made an
/// undo step, goes on from the last edit, this joins their steps. It goes by the calls alone, so that a
/// recording replays the same.
void joinContinuedEdit(PlaySession& play, const Call& call);

} // namespace scarp
