#pragma once

#include "core/level/level.h"

namespace scarp {

enum class ChainKind : std::uint8_t { Rope, Chain, Bridge };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(ChainKind /*tag*/) {
    return {"rope", "chain", "bridge"};
}

/// A row of props on hinges, from one place to another.
struct ChainPlan {
    static constexpr int maxLinks = 1000;

    struct End {
        Point at;
        std::optional<Joint> holder = {}; ///< with its `b` or `layer`; none if the end hangs free
    };

    ChainKind kind = ChainKind::Rope;
    std::array<End, 2> ends;
    std::string group;
    int links = 0;                    ///< 0 for as many as suit its length
    std::optional<double> slack = {}; ///< how much longer than the straight line it is, as a share of that
    double breakForce = 0;
};

/// What is at a point: the frontmost object that collides, or else ground. None if it is in the air.
[[nodiscard]] std::optional<Joint> holderAt(const Level& level, Point at);

/// Adds the links as a group, and their joints. An end that is inside what holds it starts at the surface of
/// that.
[[nodiscard]] Result<> addChain(Level& level, ChainPlan plan);

} // namespace scarp
