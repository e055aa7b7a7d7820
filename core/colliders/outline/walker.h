#pragma once

#include "core/colliders/outline/surroundings.h"

namespace scarp {

/// A corner of a chunk's exact boundary, and the way on from it.
struct Cursor {
    Pixel at;
    Heading heading = Heading::East;
    const Range* ground = nullptr; ///< on the right of the first step
    bool pinch = false;
    bool isExit = false; ///< a neighbour's boundary goes on from here, and `heading` means nothing

    [[nodiscard]] Corner corner() const { return {at, ground->material, pinch}; }
};

/// Follows a chunk's boundary from any place on it, a corner at a time. It finds the corners that
/// traceBoundary() does, but knows nothing of slope tiles.
class Walker {
public:
    /// `walkedTops` gets a flag for each of the chunk's ranges.
    Walker(const Surroundings& around, std::vector<std::uint8_t>& walkedTops);

    /// There must be ground on the right of that step, and air on its left.
    [[nodiscard]] Cursor cursorAt(Pixel at, Heading heading) const;

    /// Where the boundary comes in from the neighbours, in an order that depends on the rims alone.
    void findEntries(std::vector<Cursor>& entries) const;

    /// Moves to the next corner.
    void advance(Cursor& cursor);

    /// How many pixels of the chunk have air above them.
    [[nodiscard]] int countTops() const;

    /// Whether `pixel` is one of those, and advance() has yet to pass over it.
    [[nodiscard]] bool isUnwalkedTop(Pixel pixel) const;

private:
    template <int Way>
    void followTread(Cursor& cursor);
    template <int Way>
    void followRiser(Cursor& cursor) const;

    const Surroundings& around_;
    std::vector<std::uint8_t>& walkedTops_;
};

} // namespace scarp
