// Games compile this file themselves, so it keeps to C++17 and to the installed headers.

#include <algorithm>
#include <cmath>
#include <scarp/box2d3.h>
#include <utility>

namespace scarp {

namespace {

constexpr double radiansPerDegree = 3.14159265358979323846 / 180;
constexpr std::int64_t speckPixels = 24;

/// In metres. Box2D stops what lands at the surface, so a body that is deeper than this came from below.
constexpr float oneWayDepth = 0.1F;

/// What a shape of the ground has as its user data.
struct GroundTag {
    Substance substance;
    bool oneWay = false;

    [[nodiscard]] void* packed() const {
        const auto bits =
            static_cast<std::uintptr_t>(substance.layer << 9 | substance.material << 1 | (oneWay ? 1 : 0));
        return reinterpret_cast<void*>(bits); // NOLINT(performance-no-int-to-ptr)
    }

    /// None unless the shape's body is one of `level`'s chunks.
    static std::optional<GroundTag> of(b2ShapeId shape, const void* level) {
        if (b2Body_GetUserData(b2Shape_GetBody(shape)) != level) {
            return std::nullopt;
        }
        const auto bits = static_cast<int>(reinterpret_cast<std::uintptr_t>(b2Shape_GetUserData(shape)));
        return GroundTag{{bits >> 9, bits >> 1 & 255}, (bits & 1) != 0};
    }
};

void destroy(b2BodyId& body) {
    if (b2Body_IsValid(body)) {
        b2DestroyBody(body);
    }
    body = {};
}

/// Box2D wakes what touched a shape that goes, but nothing for a new one.
void wakeBodiesIn(b2WorldId world, b2AABB box) {
    std::vector<b2BodyId> bodies;
    const auto collect = [](b2ShapeId shape, void* list) {
        static_cast<std::vector<b2BodyId>*>(list)->push_back(b2Shape_GetBody(shape));
        return true;
    };
    b2World_OverlapAABB(world, box, {UINT64_MAX, UINT64_MAX}, collect, &bodies);
    for (const b2BodyId body : bodies) {
        if (b2Body_GetType(body) == b2_dynamicBody) {
            b2Body_SetAwake(body, true);
        }
    }
}

} // namespace

Box2D3Level::Box2D3Level(b2WorldId world, Terrain& terrain)
    : world_(world), terrain_(terrain), shown_(terrain) {
    update();
}

Box2D3Level::~Box2D3Level() {
    if (!b2World_IsValid(world_)) {
        return;
    }
    for (Piece& piece : debris_) {
        destroy(piece.body);
    }
    std::for_each(objects_.begin(), objects_.end(), destroy);
    for (auto& [chunk, body] : chunks_) {
        destroy(body);
    }
    destroy(walls_);
}

b2Vec2 Box2D3Level::toMeters(Vec2 pixels) const {
    return {static_cast<float>(pixels.x / shown_.pixelsPerMeter()),
            static_cast<float>(pixels.y / shown_.pixelsPerMeter())};
}

Vec2 Box2D3Level::toPixels(b2Vec2 meters) const {
    return {meters.x * shown_.pixelsPerMeter(), meters.y * shown_.pixelsPerMeter()};
}

b2ShapeDef Box2D3Level::shapeDefOf(Substance substance) const {
    const MaterialInfo& material = shown_.materials()[substance.material];
    b2ShapeDef definition = b2DefaultShapeDef();
    definition.material.friction = static_cast<float>(material.friction);
    definition.material.restitution = static_cast<float>(material.restitution);
    definition.density = static_cast<float>(material.density);
    definition.enableSensorEvents = true;
    return definition;
}

/// One that is too thin for Box2D is left out.
void Box2D3Level::addPolygon(b2BodyId body, const b2ShapeDef& definition, const std::vector<Vec2>& corners,
                             Vec2 origin) const {
    std::vector<b2Vec2> points(corners.size());
    std::transform(corners.begin(), corners.end(), points.begin(), [&](Vec2 corner) {
        return toMeters({corner.x - origin.x, corner.y - origin.y});
    });
    const b2Hull hull = b2ComputeHull(points.data(), static_cast<int>(points.size()));
    if (hull.count >= 3) {
        const b2Polygon polygon = b2MakePolygon(&hull, 0);
        b2CreatePolygonShape(body, &definition, &polygon);
    }
}

/// A loop is laid as an open chain that laps itself, since Box2D takes no loop of three points.
void Box2D3Level::addChain(b2BodyId body, const TerrainChain& chain, Vec2 origin) const {
    std::vector<Vec2> line = {chain.loop ? chain.points.back() : chain.before};
    line.insert(line.end(), chain.points.begin(), chain.points.end());
    if (chain.loop) {
        line.insert(line.end(), {chain.points[0], chain.points[1]});
    } else {
        line.push_back(chain.after);
    }
    std::vector<b2Vec2> points(line.size());
    std::transform(line.begin(), line.end(), points.begin(), [&](Vec2 point) {
        return toMeters({point.x - origin.x, point.y - origin.y});
    });

    const b2SurfaceMaterial material = shapeDefOf(chain.substance).material;
    const LayerInfo& layer = shown_.layers()[chain.substance.layer];
    b2ChainDef definition = b2DefaultChainDef();
    definition.points = points.data();
    definition.count = static_cast<int>(points.size());
    definition.materials = &material;
    definition.materialCount = 1;
    definition.filter = {layer.category, layer.mask, 0};
    definition.userData = GroundTag{chain.substance, chain.oneWay}.packed();
    const b2ChainId made = b2CreateChain(body, &definition);

    std::vector<b2ShapeId> segments(chain.oneWay ? b2Chain_GetSegmentCount(made) : 0);
    b2Chain_GetSegments(made, segments.data(), static_cast<int>(segments.size()));
    for (const b2ShapeId segment : segments) {
        b2Shape_EnablePreSolveEvents(segment, true);
    }
}

void Box2D3Level::rebuildChunk(int chunk) {
    b2BodyId& body = chunks_[chunk];
    destroy(body);
    const std::vector<TerrainShape> shapes = shown_.shapesOf(chunk);
    if (shapes.empty()) {
        chunks_.erase(chunk);
        return;
    }
    const Vec2 origin = shapes[0].points[0];
    b2BodyDef still = b2DefaultBodyDef();
    still.position = toMeters(origin);
    still.userData = this;
    body = b2CreateBody(world_, &still);

    for (const TerrainChain& chain : shown_.chainsOf(chunk)) {
        addChain(body, chain, origin);
    }
    const std::vector<bool> oneWay = shown_.oneWayOf(chunk);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        if (shapes[i].points.size() > 2) {
            const LayerInfo& layer = shown_.layers()[shapes[i].substance.layer];
            b2ShapeDef definition = shapeDefOf(shapes[i].substance);
            definition.filter = {layer.category, layer.mask, 0};
            definition.userData = GroundTag{shapes[i].substance, oneWay[i]}.packed();
            definition.enablePreSolveEvents = oneWay[i];
            definition.enableSensorEvents = false;
            addPolygon(body, definition, shapes[i].points, origin);
        }
    }
    wakeBodiesIn(world_, b2Body_ComputeAABB(body));
}

void Box2D3Level::rebuildWalls() {
    destroy(walls_);
    const b2BodyDef still = b2DefaultBodyDef();
    walls_ = b2CreateBody(world_, &still);
    b2ShapeDef definition = b2DefaultShapeDef();
    definition.filter.categoryBits = 0xffff;
    for (const Area& wall : wallBoxes_) {
        const b2Vec2 half = toMeters({wall.width / 2.0, wall.height / 2.0});
        const b2Polygon box =
            b2MakeOffsetBox(half.x, half.y, toMeters({1.0 * wall.x, 1.0 * wall.y}) + half, b2Rot_identity);
        b2CreatePolygonShape(walls_, &definition, &box);
    }
}

/// `from` places what it was part of: `parent`, whose motion it keeps, or else the level.
void Box2D3Level::addPiece(const LoosePiece& piece, b2Transform from, b2BodyId parent) {
    if (piece.pixels < speckPixels || piece.shapes.empty()) {
        return;
    }
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = b2_dynamicBody;
    definition.position = b2TransformPoint(from, toMeters(piece.corner));
    definition.rotation = from.q;
    const b2BodyId body = b2CreateBody(world_, &definition);
    debris_.push_back({++lastPiece_, body, piece});
    for (const TerrainShape& shape : piece.shapes) {
        b2ShapeDef part = shapeDefOf(shape.substance);
        part.updateBodyMass = false;
        addPolygon(body, part, shape.points, {});
    }
    b2Body_ApplyMassFromShapes(body);
    if (b2Body_IsValid(parent)) {
        b2Body_SetLinearVelocity(body,
                                 b2Body_GetWorldPointVelocity(parent, b2Body_GetWorldCenterOfMass(body)));
        b2Body_SetAngularVelocity(body, b2Body_GetAngularVelocity(parent));
    }
}

void Box2D3Level::update() {
    if (!b2World_IsValid(world_)) {
        return;
    }
    const std::vector<LoosePiece> pieces =
        makesDebris_ ? terrain_.takeLoosePieces() : std::vector<LoosePiece>();
    const double oldScale = shown_.pixelsPerMeter();
    shown_ = terrain_;
    for (const int chunk : shown_.takeChangedChunks()) {
        rebuildChunk(chunk);
    }
    const std::vector<Area> walls = shown_.walls();
    const auto isSame = [](const Area& a, const Area& b) {
        return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
    };
    if (oldScale != shown_.pixelsPerMeter() ||
        !std::equal(walls.begin(), walls.end(), wallBoxes_.begin(), wallBoxes_.end(), isSame)) {
        wallBoxes_ = walls;
        rebuildWalls();
    }

    for (const LoosePiece& piece : pieces) {
        addPiece(piece, b2Transform_identity, {});
    }
    constexpr double margin = 1500; // more than the largest piece
    for (std::size_t i = 0; i < debris_.size(); ++i) {
        const Vec2 at = toPixels(b2Body_GetPosition(debris_[i].body));
        if (debris_.size() - i > maxDebris || at.x < -margin || at.x > shown_.width() + margin ||
            at.y > shown_.height() + margin) {
            destroy(debris_[i].body);
        }
    }
    debris_.erase(std::remove_if(debris_.begin(), debris_.end(),
                                 [](const Piece& piece) { return B2_IS_NULL(piece.body); }),
                  debris_.end());
}

void Box2D3Level::blast(Vec2 center, double radius) {
    const bool isSane = std::abs(center.x) <= 1e6 && std::abs(center.y) <= 1e6 && radius > 0 && radius <= 1e6;
    if (!b2World_IsValid(world_) || !isSane) {
        return;
    }
    const double scorch = std::clamp(radius / 6, 2.0, 10.0);
    terrain_.dig(Stencil::circle(center, radius), {scorch});
    for (Piece& piece : std::exchange(debris_, {})) {
        const Vec2 local = toPixels(b2Body_GetLocalPoint(piece.body, toMeters(center)));
        const std::optional<std::vector<LoosePiece>> left = piece.ground.carved(local, radius, scorch);
        if (!left) {
            debris_.push_back(piece);
            continue;
        }
        for (const LoosePiece& part : *left) {
            addPiece(part, b2Body_GetTransform(piece.body), piece.body);
        }
        destroy(piece.body);
    }
    update();

    // About what the editor's blast gives a crate.
    b2ExplosionDef explosion = b2DefaultExplosionDef();
    explosion.position = toMeters(center);
    explosion.falloff = toMeters({2 * radius, 0}).x;
    explosion.impulsePerLength = toMeters({45 * std::sqrt(radius), 0}).x;
    b2World_Explode(world_, &explosion);
}

void Box2D3Level::addObjects() {
    if (!b2World_IsValid(world_)) {
        return;
    }
    for (std::size_t i = objects_.size(); i < shown_.objects().size(); ++i) {
        const ObjectInfo& object = shown_.objects()[i];
        b2BodyId& body = objects_.emplace_back();
        if (object.radius == 0 && object.pieces.empty()) {
            continue;
        }
        b2BodyDef definition = b2DefaultBodyDef();
        definition.position = toMeters(shown_.centerAt(static_cast<int>(i), 0));
        definition.rotation = b2MakeRot(static_cast<float>(object.angle * radiansPerDegree));
        if (object.body == "dynamic") {
            definition.type = b2_dynamicBody;
            definition.linearVelocity = toMeters(object.velocity);
            definition.fixedRotation = object.fixedRotation;
            definition.isBullet = object.bullet;
        } else if (object.body == "kinematic") {
            definition.type = b2_kinematicBody;
        }
        body = b2CreateBody(world_, &definition);

        b2ShapeDef part = b2DefaultShapeDef();
        part.material.friction = static_cast<float>(object.friction);
        part.material.restitution = static_cast<float>(object.restitution);
        part.density = static_cast<float>(object.density);
        part.isSensor = object.body == "sensor";
        part.enableSensorEvents = true;
        part.enableContactEvents = true;
        if (object.radius > 0) {
            const b2Circle circle = {{0, 0}, toMeters({object.radius, 0}).x};
            b2CreateCircleShape(body, &part, &circle);
        }
        for (const std::vector<Vec2>& corners : object.pieces) {
            addPolygon(body, part, corners, {});
        }
    }
}

void Box2D3Level::driveObjects(double seconds, float step) {
    for (std::size_t i = 0; i < std::min(objects_.size(), shown_.objects().size()) && step > 0; ++i) {
        const std::optional<MotionInfo>& motion = shown_.objects()[i].motion;
        if (!motion || !motion->running || !b2Body_IsValid(objects_[i])) {
            continue;
        }
        // Box2D turns a kinematic body about its origin.
        const b2Vec2 target = toMeters(shown_.centerAt(static_cast<int>(i), seconds));
        b2Body_SetLinearVelocity(objects_[i], (1 / step) * (target - b2Body_GetPosition(objects_[i])));
        b2Body_SetAngularVelocity(objects_[i], static_cast<float>(motion->spin * radiansPerDegree));
    }
}

bool Box2D3Level::preSolve(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* level) {
    const bool groundIsA = GroundTag::of(a, level).value_or(GroundTag()).oneWay;
    if (!groundIsA && !GroundTag::of(b, level).value_or(GroundTag()).oneWay) {
        return true;
    }
    float depth = 0;
    for (int i = 0; i < manifold->pointCount; ++i) {
        depth = std::max(depth, -manifold->points[i].separation);
    }
    const float upward = groundIsA ? -manifold->normal.y : manifold->normal.y;
    return upward >= 0.5F && depth <= oneWayDepth;
}

void Box2D3Level::removeDebris(std::int64_t id) {
    const auto found =
        std::find_if(debris_.begin(), debris_.end(), [&](const Piece& piece) { return piece.id == id; });
    if (found != debris_.end()) {
        destroy(found->body);
        debris_.erase(found);
    }
}

b2BodyId Box2D3Level::bodyOf(int object) const {
    return object >= 0 && object < static_cast<int>(objects_.size()) ? objects_[object] : b2BodyId();
}

std::optional<Substance> Box2D3Level::substanceOf(b2ShapeId shape) const {
    const std::optional<GroundTag> tag = GroundTag::of(shape, this);
    return tag ? std::optional(tag->substance) : std::nullopt;
}

} // namespace scarp
