#pragma once

#include "core/colliders/outline/boundary.h"

namespace scarp {

[[nodiscard]] constexpr Heading turned(Heading heading, int quartersClockwise) {
    return static_cast<Heading>((static_cast<int>(heading) + quartersClockwise) & 3);
}

[[nodiscard]] constexpr Heading headingOf(Pixel run) {
    if (run.x != 0) {
        return run.x > 0 ? Heading::East : Heading::West;
    }
    return run.y > 0 ? Heading::South : Heading::North;
}

/// The pixel on the right of the first step from `corner`.
[[nodiscard]] constexpr Pixel rightOf(Pixel corner, Heading heading) {
    const int quarters = static_cast<int>(heading);
    return corner - Pixel{(quarters + 1) >> 1 & 1, quarters >> 1};
}

/// A chunk and the rims of its eight neighbours. Pixels and corners are the level's.
class Surroundings {
public:
    Surroundings(const Ground& ground, ChunkCoord at, const Chunk& own)
        : chunk(own), size(own.size()), origin(ground.layout().originOf(at)), at_(at) {
        forEachIn(ChunkRect{-1, -1, 2, 2}, [&](ChunkCoord offset) {
            neighbors_[offset.y + 1][offset.x + 1] = ground.chunks().at(at + offset);
        });
    }

    const Chunk& chunk;
    const int size;
    const Pixel origin;

    [[nodiscard]] const Rim::Side& above() const { return rimOf(neighbor({0, -1})).bottom; }
    [[nodiscard]] const Rim::Side& below() const { return rimOf(neighbor({0, 1})).top; }
    [[nodiscard]] const Rim::Side& left() const { return rimOf(neighbor({-1, 0})).right; }
    [[nodiscard]] const Rim::Side& right() const { return rimOf(neighbor({1, 0})).left; }

    /// From -1, which is the left neighbour's last, to `size`.
    [[nodiscard]] Column column(int x) const {
        if (x < 0) {
            return columnOf(neighbor({-1, 0}), size - 1);
        }
        return x < size ? chunk.column(x) : columnOf(neighbor({1, 0}), 0);
    }

    /// Whether the chunk has no boundary at all.
    [[nodiscard]] bool isBuried() const {
        const Rim::Side& solid = chunk.rim().top;
        return chunk.isFull() && above() == solid && below() == solid && left() == solid && right() == solid;
    }

    [[nodiscard]] bool isOnRim(Pixel corner) const {
        return std::max<unsigned>(corner.x - origin.x - 1, corner.y - origin.y - 1) >=
               static_cast<unsigned>(size - 1);
    }

    /// For a pixel on the rim of this chunk or a neighbour.
    [[nodiscard]] bool isSolid(Pixel pixel) const {
        const ChunkCoord owner = ownerOf(pixel);
        const Rim& rim = rimOf(neighbor(owner));
        const Pixel local = pixel - origin - Pixel{owner.x * size, owner.y * size};
        if (local.y == 0 || local.y == size - 1) {
            return (local.y == 0 ? rim.top : rim.bottom)[local.x];
        }
        return (local.x == 0 ? rim.left : rim.right)[local.y];
    }

    /// The offset of the chunk that holds a pixel of this one, or next to it.
    [[nodiscard]] ChunkCoord ownerOf(Pixel pixel) const {
        const auto side = [&](int local) {
            return static_cast<int>(local >= size) - static_cast<int>(local < 0);
        };
        return {side(pixel.x - origin.x), side(pixel.y - origin.y)};
    }

    // For a corner on the rim. `heading` is that of the chunk's own first or last step.

    [[nodiscard]] ChunkCrossing entryAt(Pixel corner, Heading heading) const {
        const Pixel behindLeft = rightOf(corner, turned(heading, 2));
        return {at_ + ownerOf(isSolid(behindLeft) ? behindLeft : rightOf(corner, turned(heading, 1))),
                heading};
    }

    [[nodiscard]] ChunkCrossing exitAt(Pixel corner, Heading heading) const {
        const Heading onward = isSolid(rightOf(corner, turned(heading, -1))) ? turned(heading, -1) : heading;
        return {at_ + ownerOf(rightOf(corner, onward)), onward};
    }

    [[nodiscard]] bool isPinch(Pixel corner) const {
        const auto solid = [&](Heading heading) { return isSolid(rightOf(corner, heading)); };
        return solid(Heading::East) == solid(Heading::West) && solid(Heading::South) == solid(Heading::North);
    }

private:
    [[nodiscard]] const Chunk* neighbor(ChunkCoord offset) const {
        return neighbors_[offset.y + 1][offset.x + 1];
    }

    ChunkCoord at_;
    std::array<std::array<const Chunk*, 3>, 3> neighbors_ = {};
};

} // namespace scarp
