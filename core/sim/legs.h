#pragma once

#include "core/sim/character.h"

namespace scarp {

/// An upward face that a leg's ray meets.
struct Foothold {
    enum class Kind : std::uint8_t {
        Solid,
        OneWay,
        TileTop, ///< of a one-way tile that has more one-way ground on it: a floor, but never a step up
    };

    Point at;
    Point normal; ///< out of it
    Kind kind = Kind::Solid;
    int id = 0; ///< for the caller to know it by
};

/// Chooses what a character stands on, for any physics engine. Its three legs are rays that point down.
///
/// One-way ground holds a leg that comes down on it or walks up to it, and never one that is on its way up
/// through it. One press of Down drops through one platform.
class Legs {
public:
    /// Gives all that lies from `from` to `length` below it, in any order.
    using Cast = std::function<std::vector<Foothold>(Point from, double length)>;

    /// The highest foothold that is not too steep, from the top of the legs to `reach` below the `soles`.
    /// Call this or lift() in each step.
    [[nodiscard]] std::optional<Foothold> findFloor(Character& character, Point soles, double reach,
                                                    const Cast& cast);

    /// For a step in which the character rises.
    void lift() { legs_.fill({}); }

private:
    /// Where one-way ground was under a leg in the last step.
    struct Leg {
        std::optional<Point> above;   ///< the nearest that it could stand on
        std::optional<Point> dropped; ///< the platform that it has dropped through
        bool isNew = false;           ///< there was no last step, so it takes what it has been put on
    };

    [[nodiscard]] static std::optional<Foothold> choose(Leg& leg, std::span<const Foothold> holds,
                                                        const Character& character, double soles);

    std::array<Leg, 3> legs_ = {{{{}, {}, true}, {{}, {}, true}, {{}, {}, true}}};
};

} // namespace scarp
