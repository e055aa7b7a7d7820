#include "core/editor/checks/problem_kinds.h"
#include "core/io/json/json_fields.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/roots.h"
#include "core/physics/box2d_internals.h"
#include "core/sdf/hull.h"
#include "core/sim/unbury.h"

namespace scarp {
namespace {

/// A point of its own: a ring's centre is not one.
Point coreOf(const Object& object, const Hull& hull) {
    if (hull.polygons.empty() || distanceTo(object.shape, object.angle, object.center()) <= 0) {
        return object.center();
    }
    Point sum;
    for (const Point corner : hull.polygons[0]) {
        sum = sum + corner;
    }
    return object.center() + rotated(sum / static_cast<double>(hull.polygons[0].size()), object.angle);
}

std::optional<Problem> misplacement(const Level& level, const CollisionGroups& groups, const Object& object,
                                    Point core) {
    const PixelRect bounds = level.layout.bounds();
    const double water = level.settings.drowningLine().value_or(INT32_MAX);
    const double room = std::max(boxOf(object.shape).width, boxOf(object.shape).height) / 2;
    Problem problem = {Problem::Severity::Error, "", object.center(), describeObject(object), object.id};
    if (!bounds.contains(toPixel(core))) {
        problem.kind = "outside-level";
        problem.message += " is outside the level";
    } else if (isBlocked(level, groups, core)) {
        problem.kind = "inside-ground";
        problem.message += " is inside the ground";
    } else if (core.y > water) {
        problem.kind = "under-water";
        problem.message += " is under water";
        return problem;
    } else {
        return std::nullopt;
    }
    const auto within = [&](double value, int side) {
        return std::clamp(value, std::min(room, side / 2.0), std::max(side - room, side / 2.0));
    };
    std::optional<Point> place = bounds.contains(toPixel(core))
                                     ? core
                                     : Point{within(core.x, bounds.right), within(core.y, bounds.bottom)};
    if (isBlocked(level, groups, *place)) {
        place = findFreePoint(level, groups, *place, room);
    }
    if (place && bounds.contains(toPixel(*place)) && place->y <= water) {
        problem.fix = {"Move it clear",
                       {"object.move", {{"object", object.id}, {"by", toJson(*place - core)}}}};
    }
    return problem;
}

/// A hazard may lie below the level, and a door may hang over its edge.
bool isOutOfReach(const Level& level, const Object& object) {
    const PlayRole role = roleOf(object);
    if (role == PlayRole::None || role == PlayRole::Hazard) {
        return false;
    }
    const Rectangle box = boxOf(Polygon{outlineOf(object.shape, object.angle)});
    const Point end = box.corner + box.size();
    return end.x < 0 || end.y < 0 || box.corner.x > level.layout.width || box.corner.y > level.layout.height;
}

/// As a wheel may be, with its middle in the ground.
bool isPinnedToGround(const Level& level, const Object& object) {
    return std::ranges::any_of(jointsOn(level, object.id), [&](std::size_t index) {
        const std::optional<JointEnds> ends = endsOf(level, level.joints[index]);
        return ends && length(ends->onA - object.center()) < clearanceOf(level.joints[index], *ends);
    });
}

/// Parallax moves the picture, and leaves the body where it is.
std::optional<Problem> parallaxProblem(const Level& level, const Object& object) {
    const auto layer = std::ranges::find(level.layers, object.layer, &Layer::id);
    if (!object.hasBody() || layer == level.layers.end() || layer->solid || layer->parallax == Point{1, 1}) {
        return std::nullopt;
    }
    return Problem{
        Problem::Severity::Warning,
        "parallax-body",
        object.center(),
        fmt::format("{} has a body, and the parallax of the layer {} draws it somewhere else",
                    describeObject(object), formatLine(layer->name)),
        object.id,
        Problem::Fix{"Take it off the layer", {"object.set", {{"object", object.id}, {"layer", ""}}}}};
}

} // namespace

void findObjectProblems(const Level& level, const CollisionGroups& groups, std::vector<Problem>& problems) {
    const std::vector<Hull> hulls = hullsOf(level.objects);
    for (std::size_t i = 0; i < hulls.size(); ++i) {
        const Object& object = level.objects[i];
        const Hull& hull = hulls[i];
        const bool moves = object.body == BodyType::Dynamic && (hull.radius > 0 || !hull.polygons.empty()) &&
                           !isPinnedToGround(level, object);
        const bool mustBeClear = moves || object.kind == ObjectKind::Spawn;
        const bool isDark = object.kind == ObjectKind::Light && object.light.shadows &&
                            isBlocked(level, groups, object.center());
        if (mustBeClear || isDark || isOutOfReach(level, object)) {
            if (std::optional<Problem> problem = misplacement(level, groups, object, coreOf(object, hull))) {
                problem->severity = mustBeClear ? Problem::Severity::Error : Problem::Severity::Warning;
                problems.push_back(std::move(*problem));
            }
        }
        if (isUprooted(level, object)) {
            problems.push_back(
                {Problem::Severity::Warning, "uprooted", object.center(),
                 describeObject(object) + " is rooted and has no ground at its foot, so play leaves it out",
                 object.id,
                 Problem::Fix{"Let it float", {"object.set", {{"object", object.id}, {"rooted", false}}}}});
        }
        if (std::optional<Problem> problem = parallaxProblem(level, object)) {
            problems.push_back(std::move(*problem));
        }
        if (!std::ranges::all_of(hull.polygons, [&](const auto& polygon) {
                return suitsBox2d(polygon, level.settings.pixelsPerMeter);
            })) {
            problems.push_back(
                {Problem::Severity::Error, "bad-geometry", object.center(),
                 fmt::format("{} has a part that is too thin for Box2D at {} pixels to a metre",
                             describeObject(object), level.settings.pixelsPerMeter),
                 object.id});
        }
    }
}

} // namespace scarp
