#pragma once

#include "core/physics/scale.h"

#include <optional>
#include <span>

// All that Scarp relies on which Box2D's manual does not promise. It holds for Box2D 2.4.1, and
// tests/core/physics/box2d_internals_test.cpp has a test for each assumption: start there on another version.
// The library for games adds two of its own: callback_check.h and world_watch.h, in core/api/box2d.

class b2Body;
class b2Contact;
class b2EdgeShape;
class b2Fixture;
class b2PolygonShape;
class b2World;
struct b2AABB;
struct b2Manifold;
struct b2MassData;

namespace scarp {

// The broadphase

/// Runs the search for new pairs, which Box2D puts off until the next step. Meanwhile every DestroyFixture
/// searches all the proxies that are waiting for it, which makes an edit after a large build take quadratic
/// time.
void findNewContacts(b2World& world);

/// Has the effect of findNewContacts() and then wakeBodiesIn(`changed`), for when fixtures have been made on
/// static bodies. Box2D would search its tree once for each of them, only to find their static
/// neighbours. This searches it once for them all, and pairs them with what is not static. Assumes that the
/// waiting proxies are those in the broadphase's move buffer, each with a flag in its node.
void admitStaticFixtures(b2World& world, const std::optional<b2AABB>& changed);

/// Metres by which a new proxy is larger than its fixture, on every side.
[[nodiscard]] float proxyMargin();

/// Steps ahead of a moving fixture that its proxy reaches, besides the margin.
[[nodiscard]] float proxyLookahead();

/// Whether the proxy of a static fixture holds `bounds`. Assumes that GetAABB stays what the fixture was made
/// with, even after reshapeEdge(), and that the proxy is that box with its margin.
[[nodiscard]] bool proxyEncloses(const b2Fixture& fixture, const b2AABB& bounds);

/// Destroying a fixture wakes what touched it, but making one wakes nothing. This makes up for that.
void wakeBodiesIn(b2World& world, const b2AABB& bounds);

// Shapes

/// Overwrites the edge of a static fixture with one that its proxy encloses, and wakes what touches it, as
/// destroying it would. Assumes that contacts read the shape anew in each step.
void reshapeEdge(b2Fixture& fixture, const b2EdgeShape& shape);

/// Overwrites the ghost vertices of a one-sided edge. Assumes that they are no part of its bounds.
void setGhostVertices(b2Fixture& fixture, b2Vec2 before, b2Vec2 after);

/// From corners in pixels that are already convex and clockwise on the screen. b2PolygonShape::Set would
/// search for their hull, and abort on one that is too thin for it, so this fills in the same fields by hand.
[[nodiscard]] b2PolygonShape polygonShape(std::span<const Point> corners, Point centroid, Scale scale);

/// Whether b2PolygonShape::Set would take such corners, as it must in a game that loads an export. It asks
/// for three that it does not weld together, and some area.
[[nodiscard]] bool suitsBox2d(std::span<const Point> corners, double pixelsPerMeter);

// Bodies and fixtures

/// Gives a body whose fixtures have no density its mass. Assumes that Box2D never works out the mass of such
/// a fixture, which aborts on slivers and on small parts far from the body's origin.
void setMass(b2Body& body, const b2MassData& mass);

/// For such a body, whose mass DestroyFixture would reset to nothing.
void destroyFixtureKeepingMass(b2Fixture& fixture);

/// Metres that a body can move in one step, whatever its velocity.
[[nodiscard]] float maxTravelPerStep();

/// b2Fixture::GetUserData changes nothing, but has no const form.
[[nodiscard]] std::uintptr_t userDataOf(const b2Fixture& fixture);

// Contacts

/// Offers the world a pair, as the broadphase would: it makes a contact unless there is one, or its filter
/// refuses. Their proxies must overlap. Assumes that only a proxy's fixture and child index are read.
void addContact(b2World& world, b2Fixture& a, b2Fixture& b);

/// As when their proxies part: it calls EndContact, and wakes the bodies if they touched. Not during a step.
void destroyContact(b2World& world, b2Contact& contact);

/// For PostSolve. Keeps a contact out of the step's continuous collision, which comes after the solver and
/// skips contacts that are disabled. Enable it again after the step.
void skipContinuousCollision(b2Contact& contact);

/// For the old manifold in PreSolve, which still has the impulses of the last step.
[[nodiscard]] bool wasPushing(const b2Manifold& old);

/// For PreSolve. The solver starts from the impulses in the contact's manifold; this zeroes those of each
/// point that has more than `most` N·s along the normal, or no finite number.
void dropImpulsesAbove(b2Contact& contact, float most);

/// Whether PostSolve leaves out a contact that touches: it does for sensors, and for bodies that sleep.
[[nodiscard]] bool isSkippedBySolver(const b2Contact& contact);

} // namespace scarp
