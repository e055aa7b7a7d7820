#pragma once

class b2Body;
class b2World;

// No body can be destroyed inside a callback, and a destructor cannot wait until that is over.

namespace scarp {

/// Leaves a static body in its world with no user data, colliding with nothing. Safe in any callback.
void abandonBody(b2Body& body);

/// Not in a callback. Linear in the world's bodies.
void destroyAbandonedBodies(b2World& world);

} // namespace scarp
