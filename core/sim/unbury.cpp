#include "core/sim/unbury.h"

#include "core/level/walls.h"

namespace scarp {
namespace {

constexpr double diagonal = std::numbers::sqrt2 / 2;

/// Up comes first.
constexpr std::array<Point, 8> directions = {{{0, -1},
                                              {-diagonal, -diagonal},
                                              {diagonal, -diagonal},
                                              {-1, 0},
                                              {1, 0},
                                              {-diagonal, diagonal},
                                              {diagonal, diagonal},
                                              {0, 1}}};

/// From every side. Such a body is of the first category, and collides with all.
bool stopsOrdinaryBodies(Filter filter) {
    return !filter.oneWay && (filter.mask.bits & 1) != 0 && filter.category.bits != 0;
}

bool isInWall(const Level& level, Point point) {
    const Borders borders = level.settings.borders;
    return (hasSideWalls(borders) && (point.x < 0 || point.x >= level.layout.width)) ||
           (hasFloor(borders) && point.y >= level.layout.height) || (hasCeiling(borders) && point.y < 0);
}

} // namespace

bool isBlocked(const Level& level, const CollisionGroups& groups, Point point) {
    return isInWall(level, point) || std::ranges::any_of(groups.grounds(), [&](const Ground& ground) {
               const std::optional<Surface> surface = ground.surfaceAt(toPixel(point));
               return surface && stopsOrdinaryBodies(groups.filterOf(*surface));
           });
}

bool isBuried(const Level& level, const CollisionGroups& groups, Point point) {
    const double slack = followsBoundary(level.settings.colliders) ? level.settings.tolerance : 0;
    return isBlocked(level, groups, point) && std::ranges::all_of(directions, [&](Point direction) {
               return isBlocked(level, groups, point + direction * slack);
           });
}

std::optional<Point> findFreePoint(const Level& level, const CollisionGroups& groups, Point point,
                                   double room) {
    const auto isClear = [&](Point place) {
        return !isBlocked(level, groups, place) && std::ranges::none_of(directions, [&](Point direction) {
            return isBlocked(level, groups, place + direction * room) ||
                   isBlocked(level, groups, place + direction * (room / 2));
        });
    };
    constexpr double preference = 4; // how much further it goes to come out on top than at a side
    const double furthest = preference * (level.layout.width + level.layout.height);
    const bool hasRoof = isBlocked(level, groups, {point.x, 0});
    std::optional<Point> onRoof;
    int distance = 0;
    while (distance < furthest) {
        distance += 1 + distance / 128;
        for (const Point direction : directions) {
            double reach = distance;
            if (direction != directions[0]) {
                reach /= preference;
            }
            if (direction.y > 0) {
                reach /= 4;
            }
            const Point place = point + direction * reach;
            // Past a side or the bottom of the level there is nothing to stand on.
            const bool overLevel =
                place.x >= 0 && place.x < level.layout.width && place.y < level.layout.height;
            if (!overLevel || !isClear(place)) {
                continue;
            }
            if (!hasRoof || place.y >= 0) {
                return place;
            }
            onRoof = onRoof.value_or(place);
        }
    }
    return onRoof;
}

} // namespace scarp
