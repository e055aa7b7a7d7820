#include "core/editor/checks/problem_kinds.h"
#include "core/level/ray.h"

#include <set>

namespace scarp {
namespace {

/// Whether anything would stop it before the water, or the edge of the level, does.
bool canLand(const Level& level, const Ground& ground, const Object& spawn) {
    const Settings& settings = level.settings;
    if (settings.gravity == Point()) {
        return true;
    }
    const Point down = settings.gravity / length(settings.gravity);
    const Rectangle box = boxOf(spawn.shape);
    const double reach = level.layout.width + level.layout.height;
    const double water = settings.waterLine.value_or(INT32_MAX);
    for (int eighths = -4; eighths <= 4; ++eighths) {
        const Point from = box.center() + Point{-down.y, down.x} * (eighths * (box.width - 1) / 8);
        if (const std::optional<GroundHit> hit = castRay(ground, from, from + down * reach);
            hit && hit->pixel.y <= water) {
            return true;
        }
    }
    const bool onObject = std::ranges::any_of(level.objects, [&](const Object& object) {
        const Point way = object.center() - box.center();
        const double along = dot(way, down);
        return object.hasSurface() && object.body == BodyType::Static && along > 0 &&
               object.center().y <= water &&
               distanceTo(Polygon{outlineOf(object.shape, object.angle)}, 0, box.center() + down * along) <
                   box.width / 2;
    });
    if (onObject) {
        return true;
    }
    if (down.y > 0) {
        return settings.borders >= Borders::SidesAndFloor && water >= level.layout.height;
    }
    const bool fallsSideways = std::abs(down.x) > std::abs(down.y);
    return settings.borders >= (fallsSideways ? Borders::Sides : Borders::Closed);
}

/// Whether air reaches an edge that has no wall, where it joins all other such air.
bool reachesOutside(const Level& level, const Mask& air) {
    const PixelRect box = air.bounds();
    const Borders borders = level.settings.borders;
    return (box.top == 0 && borders != Borders::Closed) ||
           (borders == Borders::Open && (box.left == 0 || box.right == level.layout.width));
}

/// Spawn points that air joins, with no regard to how narrow it gets. One-way ground is as good as air.
std::vector<std::vector<const Object*>> groupsOf(Level level, std::vector<const Object*> spawns) {
    for (Layer& layer : level.layers) {
        layer.solid = layer.solid && !layer.filter.oneWay;
    }
    const Ground ground(level);
    std::vector<std::vector<const Object*>> groups(1); // the first is of those in the open
    while (!spawns.empty()) {
        const Mask air = floodFrom(toPixel(spawns[0]->center()), ground.chunks(), level.layout, true);
        const auto rest = std::stable_partition(spawns.begin() + 1, spawns.end(), [&](const Object* spawn) {
            return air.contains(toPixel(spawn->center()));
        });
        std::vector<const Object*>& group = reachesOutside(level, air) ? groups[0] : groups.emplace_back();
        group.insert(group.end(), spawns.begin(), rest);
        spawns.erase(spawns.begin(), rest);
    }
    return groups;
}

} // namespace

void findSpawnProblems(const Level& level, std::vector<Problem>& problems) {
    std::set<std::string> misplaced;
    for (const Problem& problem : problems) {
        misplaced.insert(problem.kind != "broken-reference" ? problem.object : "");
    }
    const Ground ground(level);
    std::vector<const Object*> spawns;
    for (const Object& object : level.objects) {
        if (object.kind == ObjectKind::Spawn && !misplaced.contains(object.id)) {
            spawns.push_back(&object);
            if (!canLand(level, ground, object)) {
                problems.push_back({Problem::Severity::Warning, "bottomless-drop", object.center(),
                                    describeObject(object) + " has nothing to land on", object.id});
            }
        }
    }
    if (spawns.size() < 2) {
        return;
    }
    const std::vector<std::vector<const Object*>> groups = groupsOf(level, spawns);
    const auto& largest = *std::ranges::max_element(groups, {}, &std::vector<const Object*>::size);
    for (const std::vector<const Object*>& group : groups) {
        if (&group == &largest) {
            continue;
        }
        for (const Object* spawn : group) {
            problems.push_back(
                {Problem::Severity::Warning, "sealed-off", spawn->center(),
                 fmt::format("{} is sealed off from {}", describeObject(*spawn), describeObject(*largest[0])),
                 spawn->id});
        }
    }
}

} // namespace scarp
