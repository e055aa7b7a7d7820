#include "core/sim/unbury.h"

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

bool isInWall(const Level& level, Point point) {
    const Borders borders = level.settings.borders;
    return (borders >= Borders::Sides && (point.x < 0 || point.x >= level.layout.width)) ||
           (borders >= Borders::SidesAndFloor && point.y >= level.layout.height) ||
           (borders == Borders::Closed && point.y < 0);
}

} // namespace

bool isBlocked(const Level& level, const CollisionGroups& groups, Point point) {
    return isInWall(level, point) || std::ranges::any_of(groups.grounds(), [&](const Ground& ground) {
               const std::optional<Surface> surface = ground.surfaceAt(toPixel(point));
               const Filter filter = surface ? groups.filterOf(*surface) : Filter();
               return surface && !filter.oneWay && (filter.mask.bits & 1) != 0 && filter.category.bits != 0;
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
    for (int step = 1, distance = 0; distance < furthest; step = 1 + distance / 128) {
        distance += step;
        for (const Point direction : directions) {
            const Point place = point + direction * (direction == directions[0]
                                                         ? distance
                                                         : distance / preference / (direction.y > 0 ? 4 : 1));
            // Past a side or the bottom of the level there is nothing to stand on.
            const bool overLevel =
                place.x >= 0 && place.x < level.layout.width && place.y < level.layout.height;
            if (overLevel && isClear(place)) {
                return place;
            }
        }
    }
    return std::nullopt;
}

} // namespace scarp
