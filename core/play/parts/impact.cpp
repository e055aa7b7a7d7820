#include "core/play/parts/impact.h"

#include "core/play/parts/queries.h"

#include <box2d/b2_time_of_impact.h>
#include <box2d/box2d.h>

namespace scarp {
namespace {

/// Metres by which a part is shrunk for its sweep.
constexpr float grazeDepth = 3 * b2_linearSlop;

/// A long path is taken in slices, so that what lies behind the first obstacle costs nothing.
constexpr float sliceLength = 0.25F; // metres
constexpr int maxSlices = 32;

b2Transform placeAlong(const b2Sweep& path, float fraction) {
    b2Transform place;
    path.GetTransform(&place, fraction);
    return place;
}

b2Vec2 centroidOfShape(const b2Shape& shape) {
    if (shape.GetType() == b2Shape::e_circle) {
        return static_cast<const b2CircleShape&>(shape).m_p;
    }
    return static_cast<const b2PolygonShape&>(shape).m_centroid;
}

/// From its centroid to its nearest side.
float halfThickness(const b2Shape& shape) {
    if (shape.GetType() == b2Shape::e_circle) {
        return shape.m_radius;
    }
    const auto& polygon = static_cast<const b2PolygonShape&>(shape);
    float nearest = b2_maxFloat;
    for (int i = 0; i < polygon.m_count; ++i) {
        nearest = std::min(nearest, b2Dot(polygon.m_normals[i], polygon.m_vertices[i] - polygon.m_centroid));
    }
    return nearest;
}

/// One stretch of a body's path, with all that is near it.
class Slice {
public:
    /// No point of the body moves further than `travel`.
    Slice(const BodyParts& parts, const b2Sweep& path, float travel, const FindObstacles& findObstacles)
        : parts_(parts), path_(path), travel_(travel) {
        findObstacles(grownBy(parts.boundsAt(middle_), travel / 2), obstacles_);
    }

    [[nodiscard]] Impact firstImpact() const {
        Impact first;
        std::vector<int> near;
        for (const Obstacle& obstacle : obstacles_) {
            const b2Transform place = b2MulT(middle_, obstacle.body->GetTransform());
            parts_.tree().findNear(localBounds(*obstacle.shape), place, travel_ / 2, near);
            for (const int part : near) {
                if (parts_.isSensor(part)) {
                    continue;
                }
                if (const float time = timeOfImpact(parts_.shape(part), obstacle, first.fraction);
                    time < first.fraction) {
                    first = {time, false};
                }
                if (const float time = timeOfCrossing(parts_.shape(part), obstacle, first.fraction);
                    time < first.fraction) {
                    first = {time / 2, time * travel_ < b2_linearSlop};
                }
            }
        }
        return first;
    }

private:
    [[nodiscard]] bool isSlow() const { return travel_ < grazeDepth; }

    /// When the shrunken shape meets the obstacle. 1 if it does not before `until`, or does so from the
    /// start.
    [[nodiscard]] float timeOfImpact(const b2Shape& shape, const Obstacle& obstacle, float until) const {
        if (isSlow()) {
            return 1;
        }
        const float inset = std::min(grazeDepth, halfThickness(shape) / 2);
        std::array<b2Vec2, b2_maxPolygonVertices> corners = {};
        b2TOIInput input;
        if (shape.GetType() == b2Shape::e_circle) {
            corners[0] = centroidOfShape(shape);
            input.proxyB.Set(corners.data(), 1, shape.m_radius - inset);
        } else {
            const auto& polygon = static_cast<const b2PolygonShape&>(shape);
            for (int i = 0; i < polygon.m_count; ++i) {
                b2Vec2 outward =
                    polygon.m_normals[i] + polygon.m_normals[(i + polygon.m_count - 1) % polygon.m_count];
                outward.Normalize();
                corners[i] = polygon.m_vertices[i] - inset * outward;
            }
            input.proxyB.Set(corners.data(), polygon.m_count, polygon.m_radius);
        }
        const b2Body& still = *obstacle.body;
        input.proxyA.Set(obstacle.shape, 0);
        input.sweepA = {{0, 0},           still.GetPosition(), still.GetPosition(),
                        still.GetAngle(), still.GetAngle(),    0};
        input.sweepB = path_;
        input.tMax = until;
        b2TOIOutput output;
        b2TimeOfImpact(&output, &input);
        if (output.state != b2TOIOutput::e_touching || output.t == 0) {
            return 1;
        }
        // There is no contact from behind an edge.
        const std::optional<Touch> touch =
            findTouch(shape, placeAlong(path_, output.t), *obstacle.shape, still.GetTransform());
        const bool stops = touch && (!obstacle.oneWay || touch->normal.y <= -0.5);
        return stops ? output.t : 1;
    }

    /// When the shape's centroid enters the obstacle, or 1 if it does not before `until`.
    [[nodiscard]] float timeOfCrossing(const b2Shape& shape, const Obstacle& obstacle, float until) const {
        const b2RayCastInput ray = {b2Mul(start_, centroidOfShape(shape)),
                                    b2Mul(end_, centroidOfShape(shape)), until};
        b2RayCastOutput hit;
        if (obstacle.oneWay || !obstacle.shape->RayCast(&hit, ray, obstacle.body->GetTransform(), 0)) {
            return 1;
        }
        // A sliver can rest with its centroid in the ground, and what is buried has to cross seams to get
        // out.
        const bool isSliver = isSlow() && halfThickness(shape) < 2 * grazeDepth;
        const bool isBuried = obstacle.shape->GetType() != b2Shape::e_edge &&
                              std::ranges::any_of(obstacles_, [&](const Obstacle& other) {
                                  return other.shape->TestPoint(other.body->GetTransform(), ray.p1);
                              });
        return isSliver || isBuried ? 1 : hit.fraction;
    }

    const BodyParts& parts_;
    b2Sweep path_;
    float travel_;
    b2Transform start_ = placeAlong(path_, 0);
    b2Transform middle_ = placeAlong(path_, 0.5F);
    b2Transform end_ = placeAlong(path_, 1);
    std::vector<Obstacle> obstacles_;
};

} // namespace

std::optional<Impact> findImpact(const BodyParts& parts, const b2Sweep& path,
                                 const FindObstacles& findObstacles) {
    const float travel = b2Distance(path.c0, path.c) + std::abs(path.a - path.a0) * parts.radius();
    const int slices = std::min(static_cast<int>(std::ceil(travel / sliceLength)), maxSlices);
    const float share = 1 / static_cast<float>(std::max(slices, 1));
    for (int i = 0; i < slices; ++i) {
        const float from = static_cast<float>(i) * share;
        b2Sweep stretch = path;
        stretch.c0 = path.c0 + from * (path.c - path.c0);
        stretch.c = path.c0 + (from + share) * (path.c - path.c0);
        stretch.a0 = path.a0 + from * (path.a - path.a0);
        stretch.a = path.a0 + (from + share) * (path.a - path.a0);
        const Impact impact = Slice(parts, stretch, travel * share, findObstacles).firstImpact();
        if (impact.fraction < 1) {
            return Impact{from + impact.fraction * share, impact.pinned};
        }
    }
    return std::nullopt;
}

} // namespace scarp
