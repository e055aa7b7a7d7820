#pragma once

namespace scarp {

/// Whether this thread is inside one of the callbacks that Box2D makes without locking its world:
/// EndContact or SayGoodbye when something is destroyed, the contact filter at the start of a step, a query,
/// a ray cast, or debug drawing. Changing fixtures there corrupts the world just as it would in a step.
///
/// It cannot tell which world is calling, and cannot see past code that has no unwind tables.
/// It takes a few microseconds, and only the first call allocates.
[[nodiscard]] bool isInUnlockedCallback();

} // namespace scarp
