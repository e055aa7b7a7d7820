#include "core/colliders/outline/walker.h"

// The walk goes round the chunk's ground as if it stood alone, and ends where its next step would be against
// a neighbour's. A `Way` is 1 for east or south, and -1 for west or north.

namespace scarp {
namespace {

/// The ground on either side of a line between two rows. Null is air.
struct Sides {
    const Range* above = nullptr;
    const Range* below = nullptr;
};

/// The first range that reaches past the top of row `y`.
inline const Range* firstRangeFrom(Column column, int y) {
    const Range* range = column.data();
    while (range != column.data() + column.size() && range->end <= y) {
        ++range;
    }
    return range;
}

inline Sides sidesOf(Column column, int y) {
    Sides sides;
    for (const Range& range : column) {
        sides.above = range.begin < y && y <= range.end ? &range : sides.above;
        sides.below = range.begin <= y && y < range.end ? &range : sides.below;
    }
    return sides;
}

/// Takes the way on, given the ground ahead. Pixels that touch only at a corner are not joined.
inline void steer(Cursor& cursor, const Range* aheadLeft, const Range* aheadRight) {
    cursor.pinch = aheadRight == nullptr && aheadLeft != nullptr;
    if (aheadRight == nullptr) {
        cursor.heading = turned(cursor.heading, 1);
    } else if (aheadLeft != nullptr) {
        cursor.heading = turned(cursor.heading, -1);
        cursor.ground = aheadLeft;
    } else {
        cursor.ground = aheadRight;
    }
}

/// Whether the first step from a corner on the rim is against a neighbour's ground.
bool isCovered(const Surroundings& around, Pixel corner, Heading heading) {
    const Pixel left = rightOf(corner, turned(heading, -1));
    return around.ownerOf(left) != ChunkCoord() && around.isSolid(left);
}

} // namespace

Walker::Walker(const Surroundings& around, std::vector<std::uint8_t>& walkedTops)
    : around_(around), walkedTops_(walkedTops) {
    walkedTops.assign(around.chunk.rangeCount(), 0);
}

Cursor Walker::cursorAt(Pixel at, Heading heading) const {
    const Pixel ground = rightOf(at, heading) - around_.origin;
    return {at, heading, firstRangeFrom(around_.chunk.column(ground.x), ground.y)};
}

/// The boundary comes in at the clockwise end of each run of the rim that a neighbour covers.
void Walker::findEntries(std::vector<Cursor>& entries) const {
    const auto enter = [&](Pixel local, Heading along) {
        const Pixel at = around_.origin + local;
        const Pixel ahead = rightOf(at, along);
        const bool goesOn = around_.ownerOf(ahead) == ChunkCoord() && around_.isSolid(ahead);
        const Heading heading = goesOn ? along : turned(along, 1);
        if (!isCovered(around_, at, heading)) {
            entries.push_back(cursorAt(at, heading));
        }
    };
    const Rim& rim = around_.chunk.rim();
    const int size = around_.size;
    entries.clear();
    forEachSharedRun(rim.top, around_.above(), size, [&](int, int x) { enter({x, 0}, Heading::East); });
    forEachSharedRun(rim.right, around_.right(), size, [&](int, int y) { enter({size, y}, Heading::South); });
    forEachSharedRun(rim.bottom, around_.below(), size, [&](int x, int) { enter({x, size}, Heading::West); });
    forEachSharedRun(rim.left, around_.left(), size, [&](int y, int) { enter({0, y}, Heading::North); });
}

void Walker::advance(Cursor& cursor) {
    if (cursor.heading == Heading::East) {
        followTread<1>(cursor);
    } else if (cursor.heading == Heading::West) {
        followTread<-1>(cursor);
    } else if (cursor.heading == Heading::South) {
        followRiser<1>(cursor);
    } else {
        followRiser<-1>(cursor);
    }
    if (around_.isOnRim(cursor.at)) {
        cursor.isExit = isCovered(around_, cursor.at, cursor.heading);
        cursor.pinch = !cursor.isExit && around_.isPinch(cursor.at);
    }
}

template <int Way>
void Walker::followTread(Cursor& cursor) {
    const Chunk& chunk = around_.chunk;
    const int y = cursor.at.y - around_.origin.y;
    const int lastX = Way > 0 ? around_.size : 0;
    const bool isOnRim = y == (Way > 0 ? 0 : around_.size);
    for (int x = cursor.at.x - around_.origin.x + Way;; x += Way) {
        if (Way > 0) {
            walkedTops_[cursor.ground - chunk.ranges().data()] = 1;
        }
        const int ahead = Way > 0 ? x : x - 1;
        const Sides sides = x != lastX ? sidesOf(chunk.column(ahead), y) : Sides();
        const Range* left = Way > 0 ? sides.above : sides.below;
        const Range* right = Way > 0 ? sides.below : sides.above;
        if (left != nullptr || right == nullptr || right->material != cursor.ground->material ||
            (isOnRim && (Way > 0 ? around_.above() : around_.below())[ahead])) {
            cursor.at.x = around_.origin.x + x;
            steer(cursor, left, right);
            return;
        }
        cursor.ground = right;
    }
}

template <int Way>
void Walker::followRiser(Cursor& cursor) const {
    const auto nearEnd = [](const Range* range) { return Way > 0 ? range->begin : range->end; };
    const Pixel from = cursor.at - around_.origin;
    const Column ours = around_.chunk.column(Way > 0 ? from.x - 1 : from.x);
    const Column facing = around_.column(Way > 0 ? from.x : from.x - 1);

    // The riser ends with its range, or sooner at the next ground in the column that it faces.
    const int end = Way > 0 ? cursor.ground->end : cursor.ground->begin;
    const Range* below = firstRangeFrom(facing, from.y);
    const bool facesAny = below != (Way > 0 ? facing.data() + facing.size() : facing.data());
    const Range* met = facesAny ? below - static_cast<int>(Way < 0) : nullptr;
    if (met != nullptr && Way * nearEnd(met) > Way * end) {
        met = nullptr;
    }
    const int y = met != nullptr ? nearEnd(met) : end;

    const Range* ahead = cursor.ground;
    if (y == end) {
        const bool isLast = ahead == (Way > 0 ? &ours.back() : &ours.front());
        ahead = !isLast && nearEnd(ahead + Way) == y ? ahead + Way : nullptr;
    }
    cursor.at.y = around_.origin.y + y;
    steer(cursor, from.x != (Way > 0 ? around_.size : 0) ? met : nullptr, ahead);
}

int Walker::countTops() const {
    const Chunk& chunk = around_.chunk;
    int count = static_cast<int>(chunk.rangeCount());
    forEachSharedRun(chunk.rim().top, around_.above(), around_.size,
                     [&](int begin, int end) { count -= end - begin; });
    for (int x = 0; !chunk.soleMaterial() && x < around_.size; ++x) {
        const Column column = chunk.column(x);
        for (std::size_t i = 1; i < column.size(); ++i) {
            count -= static_cast<int>(column[i].begin == column[i - 1].end);
        }
    }
    return count;
}

bool Walker::isUnwalkedTop(Pixel pixel) const {
    const Pixel local = pixel - around_.origin;
    const auto [above, below] = sidesOf(around_.chunk.column(local.x), local.y);
    return above == nullptr && below != nullptr && walkedTops_[below - around_.chunk.ranges().data()] == 0 &&
           (local.y > 0 || !around_.above()[local.x]);
}

} // namespace scarp
