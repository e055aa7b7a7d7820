#include "core/editor/checks/problem_kinds.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/ray.h"

#include <map>
#include <set>

namespace scarp {
namespace {

/// The static objects above the water, in strips that run along gravity, so that a fall only looks at its
/// own.
class Ledges {
public:
    explicit Ledges(const Level& level) {
        const Settings& settings = level.settings;
        if (settings.gravity == Point()) {
            return;
        }
        down_ = settings.gravity / length(settings.gravity);
        for (const Object& object : level.objects) {
            if (object.hasSurface() &&
                (object.body == BodyType::Static || object.body == BodyType::Kinematic ||
                 !jointsOn(level, object.id).empty()) &&
                object.center().y <= settings.waterLine.value_or(INT32_MAX)) {
                const double radius = length(boxOf(object.shape).size()) / 2;
                for (int strip = stripOf(object.center(), -radius); strip <= stripOf(object.center(), radius);
                     ++strip) {
                    ledges_.emplace(Place{strip, dot(object.center(), down_)}, &object);
                }
            }
        }
    }

    /// Whether a box that falls would meet one whose centre is below its own.
    [[nodiscard]] bool catchFall(const Rectangle& box) const {
        const double start = dot(box.center(), down_);
        const double radius = box.width / 2;
        for (int strip = stripOf(box.center(), -radius); strip <= stripOf(box.center(), radius); ++strip) {
            for (auto next = ledges_.upper_bound({strip, start});
                 next != ledges_.end() && next->first.first == strip; ++next) {
                const Object& ledge = *next->second;
                const Point abreast = box.center() + down_ * (next->first.second - start);
                if (distanceTo(Polygon{outlineOf(ledge.shape, ledge.angle)}, 0, abreast) < radius) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    using Place = std::pair<int, double>; ///< a strip, and how far down it

    [[nodiscard]] int stripOf(Point point, double aside) const {
        constexpr double width = 32;
        return static_cast<int>(std::floor((cross(down_, point) + aside) / width));
    }

    Point down_;
    std::multimap<Place, const Object*> ledges_;
};

/// Whether anything would stop it before the water, or the edge of the level, does.
bool canLand(const Level& level, const Ground& ground, const Ledges& ledges, const Object& spawn) {
    const Settings& settings = level.settings;
    if (settings.gravity == Point() || (settings.gravity.y > 0 && settings.buoyancy && settings.waterLine)) {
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
    if (ledges.catchFall(box)) {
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
std::vector<std::vector<const Object*>> groupsOf(Level level, const std::vector<const Object*>& spawns) {
    for (Layer& layer : level.layers) {
        layer.solid = layer.solid && !layer.filter.oneWay;
        if (layer.map) {
            layer.map->parts[TileMap::oneWay] = layer.map->parts[TileMap::oneWay + TileMap::rough] =
                ChunkGrid();
        }
    }
    const Ground ground(level);
    std::vector<std::vector<const Object*>> groups(1); // the first is of those in the open
    std::set<std::pair<Pixel, std::size_t>> left;      // column by column
    for (std::size_t i = 0; i < spawns.size(); ++i) {
        left.emplace(toPixel(spawns[i]->center()), i);
    }
    for (std::size_t first = 0; first < spawns.size(); ++first) {
        const Pixel seed = toPixel(spawns[first]->center());
        if (left.erase({seed, first}) == 0) {
            continue;
        }
        const Mask air = floodFrom(seed, ground.chunks(), level.layout, true);
        std::set<std::size_t> members = {first};
        for (int x = air.bounds().left; x < air.bounds().right; ++x) {
            for (const Span rows : air.column(x)) {
                auto next = left.lower_bound({{x, rows.begin}, 0});
                for (; next != left.end() && next->first < Pixel{x, rows.end}; next = left.erase(next)) {
                    members.insert(next->second);
                }
            }
        }
        std::vector<const Object*>& group = reachesOutside(level, air) ? groups[0] : groups.emplace_back();
        for (const std::size_t member : members) {
            group.push_back(spawns[member]);
        }
    }
    return groups;
}

} // namespace

void findSpawnProblems(const Level& level, std::vector<Problem>& problems) {
    std::set<std::string> misplaced;
    for (const Problem& problem : problems) {
        if (problem.kind == "outside-level" || problem.kind == "inside-ground" ||
            problem.kind == "under-water") {
            misplaced.insert(problem.object);
        }
    }
    const Ground ground(level);
    const Ledges ledges(level);
    std::vector<const Object*> spawns;
    for (const Object& object : level.objects) {
        if (object.kind == ObjectKind::Spawn && !misplaced.contains(object.id)) {
            spawns.push_back(&object);
            if (!canLand(level, ground, ledges, object)) {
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
