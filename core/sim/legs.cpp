#include "core/sim/legs.h"

#include <utility>

namespace scarp {
namespace {

/// In radii of the body, from its middle.
constexpr std::array<double, 3> legPlaces = {0, -0.75, 0.75};

/// Pixels by which soles may be below what they rest on.
constexpr double sinking = 0.25;

/// Whether two points could be on one floor, which is no steeper than 60°.
bool areOnOneFloor(Point a, Point b) {
    return std::abs(a.y - b.y) <= std::numbers::sqrt3 * std::abs(a.x - b.x) + 2 * sinking;
}

using LegHolds = std::array<std::optional<Foothold>, legPlaces.size()>;

std::optional<Foothold> highestFloor(const LegHolds& holds, double lowest) {
    std::optional<Foothold> highest;
    for (const std::optional<Foothold>& hold : holds) {
        const bool isFloor = hold && hold->normal.y < -0.5 && hold->at.y <= lowest;
        if (isFloor && (!highest || hold->at.y < highest->at.y)) {
            highest = hold;
        }
    }
    return highest;
}

} // namespace

/// Takes the footholds from the top down, and gives the first that holds the leg.
std::optional<Foothold> Legs::choose(Leg& leg, std::span<const Foothold> holds, const Character& character,
                                     double soles) {
    const Leg before = std::exchange(leg, {});
    for (const Foothold& hold : holds) {
        if (hold.kind == Foothold::Kind::Solid) {
            return hold;
        }
        if (before.dropped && areOnOneFloor(*before.dropped, hold.at)) {
            leg.dropped = hold.at;
            continue;
        }
        const double rise = soles - hold.at.y;
        const bool comesDown = rise <= sinking || (before.above && areOnOneFloor(*before.above, hold.at));
        const bool stepsUp = character.isGrounded() && hold.kind == Foothold::Kind::OneWay;
        if (rise <= character.legLength() && (comesDown || stepsUp || before.isNew)) {
            leg.above = hold.at;
            return hold;
        }
    }
    return std::nullopt;
}

std::optional<Foothold> Legs::findFloor(Character& character, Point soles, double reach, const Cast& cast) {
    // The rays start inside the body, and go on past `reach` to see what is coming, even down the steepest
    // slope.
    const double above = character.legLength() + character.radius();
    const double beyond = character.legLength() + 3 * character.radius();
    std::array<std::vector<Foothold>, legPlaces.size()> found;
    LegHolds holds;
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        found[i] = cast(soles + Point{legPlaces[i] * character.radius(), -above}, above + reach + beyond);
        std::ranges::stable_sort(found[i], {}, [](const Foothold& hold) { return hold.at.y; });
        holds[i] = choose(legs_[i], found[i], character, soles.y);
    }
    const std::optional<Foothold> floor = highestFloor(holds, soles.y + reach);
    if (!floor || floor->kind == Foothold::Kind::Solid || !character.wantsToDrop()) {
        return floor;
    }

    std::array<Leg, 3> dropping = legs_;
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        if (legs_[i].above && areOnOneFloor(*legs_[i].above, floor->at)) {
            dropping[i] = {.above = {}, .dropped = legs_[i].above};
            holds[i] = choose(dropping[i], found[i], character, soles.y);
        }
    }
    if (highestFloor(holds, floor->at.y + sinking)) {
        return floor; // something else holds it up
    }
    legs_ = dropping;
    character.finishDrop();
    return highestFloor(holds, soles.y + reach);
}

} // namespace scarp
