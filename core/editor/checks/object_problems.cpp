#include "core/editor/checks/problem_kinds.h"
#include "core/io/json/json_fields.h"
#include "core/physics/box2d_internals.h"
#include "core/sdf/hull.h"
#include "core/sim/unbury.h"

#include <set>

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
    const double water = level.settings.waterLine.value_or(INT32_MAX);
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

} // namespace

void findObjectProblems(const Level& level, const CollisionGroups& groups, std::vector<Problem>& problems) {
    std::set<std::string_view> ids;
    for (const Object& object : level.objects) {
        ids.insert(object.id);
    }
    const auto checkProperties = [&](const Properties& properties, const std::string& owner, Point at,
                                     const Call& setter, const std::string& object) {
        for (const Property& property : properties) {
            if (const auto* id = std::get_if<std::string>(&property.value);
                property.type == PropertyType::Reference && !id->empty() && !ids.contains(*id)) {
                // A command checks all of its subject's references, so they are all emptied at once.
                Json::Object emptied;
                for (const Property& each : properties) {
                    if (each.type == PropertyType::Reference &&
                        !ids.contains(std::get<std::string>(each.value))) {
                        emptied.push_back({each.name, ""});
                    }
                }
                Call call = setter;
                call.arguments.push_back({"properties", std::move(emptied)});
                problems.push_back({Problem::Severity::Error, "broken-reference", at,
                                    fmt::format("the property {} of {} names {}, and there is no such object",
                                                formatLine(property.name), owner, formatLine(*id)),
                                    object, Problem::Fix{"Empty it", std::move(call)}});
            }
        }
    };
    const Point middle = toPoint({level.layout.width, level.layout.height}) / 2;
    checkProperties(level.settings.properties, "the level", middle, {"level.set"}, "");
    for (const Layer& layer : level.layers) {
        checkProperties(layer.properties, "the layer " + formatLine(layer.name), middle,
                        {"layer.set", {{"layer", layer.id}}}, "");
    }
    const std::vector<Hull> hulls = hullsOf(level.objects);
    for (std::size_t i = 0; i < hulls.size(); ++i) {
        const Object& object = level.objects[i];
        const Hull& hull = hulls[i];
        checkProperties(object.properties, describeObject(object), object.center(),
                        {"object.set", {{"object", object.id}}}, object.id);
        const bool moves = object.body == BodyType::Dynamic && (hull.radius > 0 || !hull.polygons.empty());
        if (std::optional<Problem> problem = moves || object.kind == ObjectKind::Spawn
                                                 ? misplacement(level, groups, object, coreOf(object, hull))
                                                 : std::nullopt) {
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
