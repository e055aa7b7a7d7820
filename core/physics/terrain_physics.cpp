#include "core/physics/terrain_physics.h"

#include "core/colliders/match.h"
#include "core/physics/box2d_internals.h"
#include "core/physics/rigid.h"

#include <box2d/box2d.h>

#include <ranges>
#include <utility>

namespace scarp {
namespace {

/// The side of the square that one body covers. Destroying a fixture is linear in its body's fixtures, and a
/// step is linear in the world's bodies, so the more shapes a kind makes, the smaller it is.
int bodyPixelsFor(ColliderKind kind) {
    switch (kind) {
    case ColliderKind::Outline:
    case ColliderKind::Convex: return 128;
    case ColliderKind::Merged:
    case ColliderKind::Quadtree: return 64;
    case ColliderKind::Cells: break;
    }
    return 0;
}

/// For the same reason, dither and other dense ground is spread over extra bodies with this many fixtures
/// each.
constexpr std::int64_t fixturesPerExtraBody = 128;

/// Box2D buffers every pair that a search finds, and tiny fixtures each have a hundred. Searching after each
/// chunk with more than this keeps that buffer from taking gigabytes.
constexpr std::size_t denseChunk = 512;

/// Finding a use for spare fixtures is quadratic, so it is not tried when a chunk has more than this.
constexpr std::size_t maxSpares = 64;

/// In metres. Box2D stops what lands at the surface, so a body that is deeper than this came from below.
constexpr float oneWayDepth = 0.1F;

b2PolygonShape shapeOf(std::span<const Pixel> points, Pixel origin, Scale scale) {
    std::array<Point, ConvexPolygon::maxVertices> corners;
    std::transform(points.begin(), points.end(), corners.begin(),
                   [&](Pixel point) { return toPoint(point - origin); });
    const std::span<const Point> used = std::span(corners).first(points.size());
    return polygonShape(used, centroidOf(used), scale);
}

b2PolygonShape shapeOf(const Box& box, Pixel origin, Scale scale) {
    return shapeOf(cornersOf(box.rect), origin, scale);
}

b2PolygonShape shapeOf(const ConvexPolygon& polygon, Pixel origin, Scale scale) {
    return shapeOf(polygon.points(), origin, scale);
}

b2EdgeShape shapeOf(const Edge& edge, Pixel origin, Scale scale) {
    b2EdgeShape shape;
    shape.SetOneSided(scale.toMeters(edge.before - origin), scale.toMeters(edge.from - origin),
                      scale.toMeters(edge.to - origin), scale.toMeters(edge.after - origin));
    return shape;
}

b2AABB boundsOf(PixelRect area, Scale scale) {
    return {scale.toMeters(area.origin()), scale.toMeters(Pixel{area.right, area.bottom})};
}

bool collideAlike(const std::vector<Material>& a, const std::vector<Material>& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const Material& p, const Material& q) {
        return p.friction == q.friction && p.restitution == q.restitution;
    });
}

void patchGhosts(b2Fixture& fixture, const Edge& edge, Pixel origin, Scale scale) {
    setGhostVertices(fixture, scale.toMeters(edge.before - origin), scale.toMeters(edge.after - origin));
}

} // namespace

TerrainPhysics::~TerrainPhysics() {
    destroyBodies();
}

PhysicsChanges TerrainPhysics::sync(const Level& level, FrameProfile* profile, streaming::Areas areas) {
    SCARP_CHECK(!world_.IsLocked());
    PhysicsChanges changes;
    const std::int64_t oldCount = colliders_.count();
    const bool rescaled = level.settings.pixelsPerMeter != scale_.pixelsPerMeter;
    const bool materialsChanged =
        materials_ && level.materials != materials_ && !collideAlike(*level.materials, *materials_);
    if (rescaled || materialsChanged) {
        invalidate();
    }
    materials_ = level.materials;
    const ColliderChanges geometry = [&] {
        const ScopedTimer timer(profile, Stage::Colliders);
        return colliders_.sync(level, areas);
    }();
    if (!geometry.cleared) {
        readLayers(level); // scenery may have come or gone
    }
    if (!geometry.cleared && geometry.rebuilt.empty()) {
        return changes;
    }

    const ScopedTimer timer(profile, Stage::Fixtures);
    if (geometry.cleared) {
        changes.cleared = true;
        changes.fixturesDestroyed = oldCount;
        clear(level);
    }
    changes.streamed = geometry.streamed;
    // All destruction comes first, while no new proxies are waiting.
    changes.rebuilt.reserve(geometry.rebuilt.size());
    for (const ColliderChanges::Rebuilt& chunk : geometry.rebuilt) {
        keepOrDestroyFixtures(chunk, changes);
        changes.rebuilt.push_back(chunk.at);
    }
    ChunkRect waiting; // round the chunks whose new fixtures have yet to be paired
    for (const ChunkCoord chunk : changes.rebuilt) {
        if (geometry.streamed && !waiting.empty() && !waiting.grown(1).contains(chunk)) {
            admitStaticFixtures(world_, std::nullopt); // one search for both would pass all that is between
            waiting = {};
        }
        const std::int64_t madeBefore = changes.fixturesMade;
        createFixtures(chunk, level, changes);
        if (changes.fixturesMade > madeBefore) {
            waiting = enclosing(waiting, rectOf(chunk));
        }
        if (!colliders_.activeRegion().isOnEverything()) {
            dropEmptyAnchor(chunk);
        }
        if (fixturesOf(chunk).size() > denseChunk) {
            findNewContacts(world_);
        }
    }
    for (const auto& [chunk, edge] : geometry.restitched) {
        patchGhosts(*fixtures_[chunk][edge], colliders_.at(chunk).outline.edges[edge], anchorOf(chunk).origin,
                    scale_);
    }
    // Box2D wakes what touched a destroyed fixture, but nothing for a new one.
    const PixelRect edited = geometry.cleared ? level.layout.bounds() : geometry.edited;
    admitStaticFixtures(world_,
                        edited.empty() ? std::nullopt : std::optional(boundsOf(edited.grown(1), scale_)));

    if (profile != nullptr) {
        profile->work.chunksRebuilt += std::ssize(changes.rebuilt);
        profile->work.fixturesMade += changes.fixturesMade;
        profile->work.fixturesDestroyed += changes.fixturesDestroyed;
    }
    return changes;
}

std::optional<Surface> TerrainPhysics::surfaceOf(b2Fixture& fixture) const {
    const bool ours = fixture.GetBody()->GetUserData().pointer == reinterpret_cast<std::uintptr_t>(this);
    return ours ? std::optional(static_cast<Surface>(fixture.GetUserData().pointer)) : std::nullopt;
}

bool TerrainPhysics::isOneWay(b2Fixture& fixture) const {
    const std::optional<Surface> surface = surfaceOf(fixture);
    return surface && layers_[partOf(*surface)].oneWay;
}

bool TerrainPhysics::passesThrough(b2Contact& contact) const {
    const bool groundIsA = isOneWay(*contact.GetFixtureA());
    if (!groundIsA && !isOneWay(*contact.GetFixtureB())) {
        return false;
    }
    if (contact.GetManifold()->pointCount == 0) { // they have parted, or one is a sensor
        return false;
    }
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    const float upward = groundIsA ? -manifold.normal.y : manifold.normal.y;
    const float depth =
        -*std::min_element(manifold.separations, manifold.separations + contact.GetManifold()->pointCount);
    return upward < 0.5F || depth > oneWayDepth;
}

b2Body* TerrainPhysics::makeBody(b2Vec2 position) {
    b2BodyDef definition;
    definition.position = position;
    definition.userData.pointer = reinterpret_cast<std::uintptr_t>(this);
    b2Body*& body = bodies_.emplace_back(); // first, so that a lack of memory cannot lose a body
    body = world_.CreateBody(&definition);
    return body;
}

void TerrainPhysics::readLayers(const Level& level) {
    const std::vector<GroundPart> parts = groundPartsOf(level);
    layers_.reserve(parts.size());
    layers_.clear();
    for (const GroundPart& part : parts) {
        layers_.push_back({part.layer, part.solidLayer, part.filter.oneWay});
    }
}

void TerrainPhysics::destroyBodies() {
    for (b2Body* body : bodies_) {
        world_.DestroyBody(body);
    }
    bodies_.clear();
}

void TerrainPhysics::dropEmptyAnchor(ChunkCoord chunk) {
    b2Body*& body = bodyAt_[{chunk.x / chunksPerBody_, chunk.y / chunksPerBody_}];
    if (body != nullptr && body->GetFixtureList() == nullptr) {
        std::erase(bodies_, body);
        world_.DestroyBody(std::exchange(body, nullptr));
    }
}

void TerrainPhysics::clear(const Level& level) {
    destroyBodies();
    readLayers(level);
    scale_ = {level.settings.pixelsPerMeter};
    chunksPerBody_ = std::max(bodyPixelsFor(colliders_.kind()) / level.layout.chunkSize, 1);
    bodyAt_ = ChunkTable<b2Body*>(level.layout.chunks());
    fixtures_ = ChunkTable<std::vector<b2Fixture*>>(level.layout.chunks());
}

TerrainPhysics::Anchor TerrainPhysics::anchorOf(ChunkCoord chunk) {
    const ChunkCoord block = {chunk.x / chunksPerBody_, chunk.y / chunksPerBody_};
    const Pixel origin =
        colliders_.ground().layout().originOf({block.x * chunksPerBody_, block.y * chunksPerBody_});
    b2Body*& body = bodyAt_[block];
    if (body == nullptr) {
        body = makeBody(scale_.toMeters(origin));
    }
    return {body, origin};
}

/// Moves the fixtures that are still right to their new places in the chunk's list, and destroys the others.
void TerrainPhysics::keepOrDestroyFixtures(const ColliderChanges::Rebuilt& chunk, PhysicsChanges& changes) {
    const ChunkColliders& before = chunk.before;
    const ChunkColliders& after = colliders_.at(chunk.at);
    if (before.count() == 0 && after.count() == 0) {
        return;
    }
    std::vector<b2Fixture*>& fixtures = fixtures_[chunk.at];
    std::vector<b2Fixture*> old = std::exchange(fixtures, std::vector<b2Fixture*>(after.count()));
    const auto keep = [&](std::size_t from, std::size_t to) {
        fixtures[to] = std::exchange(old[from], nullptr);
    };
    const Anchor anchor = anchorOf(chunk.at);

    forEachMatch(before, after, keep, [&](std::size_t index) {
        patchGhosts(*fixtures[index], after.outline.edges[index], anchor.origin, scale_);
    });
    std::erase(old, nullptr);
    reuseFixtures(old, chunk.at, changes);
    // A body lists its newest fixtures first, so going backwards shortens the searches.
    for (b2Fixture* fixture : std::views::reverse(old)) {
        b2Body* body = fixture->GetBody();
        body->DestroyFixture(fixture);
        if (body != anchor.body && body->GetFixtureList() == nullptr) {
            std::erase(bodies_, body);
            world_.DestroyBody(body);
        }
    }
    changes.fixturesDestroyed += std::ssize(old);
}

/// Gives new edges the spare fixtures whose proxies already enclose them. The broadphase, which is most of a
/// fixture's cost, then has nothing to do: its tree and its pairs are still right.
void TerrainPhysics::reuseFixtures(std::vector<b2Fixture*>& spare, ChunkCoord chunk,
                                   PhysicsChanges& changes) {
    if (spare.size() > maxSpares) {
        return;
    }
    const std::vector<Edge>& edges = colliders_.at(chunk).outline.edges;
    std::vector<b2Fixture*>& fixtures = fixtures_[chunk];
    const Anchor anchor = anchorOf(chunk);
    for (std::size_t i = 0; i < edges.size() && !spare.empty(); ++i) {
        if (fixtures[i] != nullptr) {
            continue;
        }
        const b2EdgeShape shape = shapeOf(edges[i], anchor.origin, scale_);
        b2AABB bounds;
        shape.ComputeAABB(&bounds, anchor.body->GetTransform(), 0);
        const auto found = std::find_if(spare.begin(), spare.end(), [&](b2Fixture* fixture) {
            return proxyEncloses(*fixture, bounds) && fixture->GetUserData().pointer == edges[i].surface;
        });
        if (found != spare.end()) {
            reshapeEdge(**found, shape);
            fixtures[i] = *found;
            spare.erase(found);
            ++changes.fixturesReshaped;
        }
    }
}

/// Makes fixtures for the colliders that keepOrDestroyFixtures() found none for.
void TerrainPhysics::createFixtures(ChunkCoord chunk, const Level& level, PhysicsChanges& changes) {
    const ChunkColliders& colliders = colliders_.at(chunk);
    if (colliders.count() == 0) {
        return;
    }
    std::vector<b2Fixture*>& fixtures = fixtures_[chunk];
    const Anchor anchor = anchorOf(chunk);
    b2Body* body = anchor.body;
    std::int64_t missing = std::count(fixtures.begin(), fixtures.end(), nullptr);
    auto next = fixtures.begin();
    const auto make = [&](const auto& list) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            b2Fixture*& fixture = *next++;
            if (fixture != nullptr) {
                continue;
            }
            const auto shape = shapeOf(list[i], anchor.origin, scale_);
            const Material& material = materialOf(level, list[i].surface);
            b2FixtureDef definition;
            definition.shape = &shape;
            definition.friction = static_cast<float>(material.friction);
            definition.restitution = static_cast<float>(material.restitution);
            definition.userData.pointer = list[i].surface;
            const Filter filter = colliders_.groups().filterOf(list[i].surface);
            definition.filter.categoryBits = filter.category.bits;
            definition.filter.maskBits = filter.mask.bits;
            if (missing % fixturesPerExtraBody == 0) {
                body = makeBody(anchor.body->GetPosition());
            }
            --missing;
            fixture = body->CreateFixture(&definition);
            ++changes.fixturesMade;
        }
    };
    make(colliders.boxes);
    make(colliders.polygons);
    make(colliders.outline.edges);
}

} // namespace scarp
