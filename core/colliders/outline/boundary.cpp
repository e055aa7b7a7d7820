#include "core/colliders/outline/boundary.h"

#include "core/base/tasks/per_thread.h"
#include "core/colliders/outline/slopes.h"
#include "core/colliders/outline/surroundings.h"

#include <utility>

// The boundary is read off the ranges, without drawing any pixels. The tops and bottoms of ranges line up
// into treads, which end wherever the next column has nothing to continue them with. Down each vertical
// line of the grid those ends pair up, first with second and third with fourth, into risers. Taking treads
// and risers in turn leads round the chunk's ground as if it stood alone, and leaving out what the
// neighbours cover cuts those loops into polylines.

namespace scarp {
namespace {

/// In place of a surface, where a neighbour's ground lies against ours.
constexpr Surface covered = 0xffff;
static_assert(limits::layers * limits::materials <= covered);

/// The top or bottom of a range, or an end of a tread, packed so that one comparison orders two of them.
struct Mark {
    std::uint64_t bits = 0;

    static constexpr std::uint64_t column = std::uint64_t{1} << 32;

    /// Where pixels touch by their corners, the bottom comes first, which keeps their risers apart.
    static Mark at(int x, int y, bool top, Surface surface) {
        return {x * column + (static_cast<std::uint64_t>(2 * y + (top ? 1 : 0)) << 16) + surface};
    }

    [[nodiscard]] int x() const { return static_cast<int>(bits >> 32); }
    [[nodiscard]] int y() const { return lane() >> 1; }
    [[nodiscard]] int lane() const { return static_cast<std::uint16_t>(bits >> 16); } ///< y and isTop()
    [[nodiscard]] bool isTop() const { return (lane() & 1) != 0; }
    [[nodiscard]] Surface surface() const { return static_cast<Surface>(bits); }
    [[nodiscard]] std::uint64_t place() const { return bits >> 16; } ///< all but the surface
    [[nodiscard]] std::uint64_t vertex() const { return bits >> 17; }
};

/// After every other mark, even one that has been moved a column on.
constexpr Mark lastMark = {(limits::maxChunk + 1) * Mark::column};

/// Memory that is kept from one chunk to the next.
struct Workspace {
    std::vector<Mark> marks;
    std::vector<Mark> ends;  // sorted; 2n and 2n + 1 share a riser, with padding on either side
    std::vector<int> across; // by end: the other end of its tread, until that has been walked
    std::vector<Corner> loop;
};

constexpr int padding = 2; // marks before the first end
constexpr int none = 0;    // an index into that padding

class Tracer {
public:
    Tracer(const Surroundings& around, Workspace& workspace)
        : around_(around), chunk_(around.chunk), size_(around.size), origin_(around.origin),
          work_(workspace) {}

    void trace(Boundary& boundary) {
        markRanges();
        findEnds();
        joinTreads();
        // Every loop has a top somewhere, and a top is walked from the end that comes first.
        const std::vector<int>& across = work_.across;
        for (int end = padding, last = static_cast<int>(across.size()); end < last; ++end) {
            if (across[end] != none && work_.ends[end].isTop()) {
                walk(end);
                cutLoop(boundary);
            }
        }
    }

private:
    void markRanges() {
        work_.marks.resize(2 * chunk_.rangeCount() + 1);
        Mark* next = work_.marks.data();
        const int size = size_;
        const Rim::Side& above = around_.above();
        const Rim::Side& below = around_.below();
        for (int x = 0; x < size; ++x) {
            int previousEnd = -1;
            for (const Range& range : chunk_.column(x)) {
                if (range.begin == previousEnd) {
                    --next;
                } else {
                    *next++ = Mark::at(x, range.begin, true,
                                       range.begin == 0 && above[x] ? covered : range.material);
                }
                *next++ =
                    Mark::at(x, range.end, false, range.end == size && below[x] ? covered : range.material);
                previousEnd = range.end;
            }
        }
        *next++ = lastMark;
        work_.marks.resize(next - work_.marks.data());
    }

    /// Merges the marks with themselves moved one column on, and drops those that are in both.
    /// Which is next cannot be predicted, so the loop does without branches.
    void findEnds() {
        std::vector<Mark>& ends = work_.ends;
        ends.resize(2 * work_.marks.size() + padding);
        Mark* next = std::fill_n(ends.data(), padding, lastMark);
        const Mark* right = work_.marks.data();
        for (const Mark *left = right, *last = &work_.marks.back(); left != last;) {
            const Mark ending = {left->bits + Mark::column};
            const Mark beginning = *right;
            const std::size_t differ = ending.bits != beginning.bits ? 1 : 0;
            const std::size_t endsFirst = ending.place() <= beginning.place() ? 1 : 0;
            next->bits = beginning.bits + (ending.bits - beginning.bits) * endsFirst;
            next += differ;
            left += endsFirst;
            right += 1 - (differ & endsFirst);
        }
        *next++ = lastMark;
        ends.resize(next - ends.data());
    }

    /// Along a lane, the ends pair up like those down a line.
    void joinTreads() {
        const auto count = static_cast<int>(work_.ends.size()) - 1;
        work_.across.resize(count);
        int* const across = work_.across.data();
        std::array<int, 2 * limits::maxChunk + 2> open; // by lane: the tread that has yet to end
        std::fill_n(open.begin(), 2 * size_ + 2, none);
        for (int end = padding; end < count; ++end) {
            const int lane = work_.ends[end].lane();
            const int other = open[lane];
            across[end] = other;
            across[other] = end;
            open[lane] = end * static_cast<int>(other == none);
        }
    }

    /// Whether an end is at the same vertex as the one beside it that it shares no riser with.
    static bool isPinch(const Mark* ends, int end) {
        return ends[end].vertex() == ends[end + 2 * (end & 1) - 1].vertex();
    }

    /// Fills the workspace's loop.
    void walk(int start) {
        std::vector<Corner>& loop = work_.loop;
        const Mark* const ends = work_.ends.data();
        int* const across = work_.across.data();
        loop.clear();
        int from = start;
        do {
            const int to = std::exchange(across[from], none);
            across[to] = none;
            const Mark tread = ends[from];
            loop.push_back({origin_ + Pixel{tread.x(), tread.y()}, tread.surface(), isPinch(ends, from)});

            from = to ^ 1;
            const Pixel foot = {ends[to].x(), tread.y()};
            const int nextY = ends[from].y();
            if (nextY == foot.y) {
                continue; // only the surface changes
            }
            if (chunk_.soleMaterial() && foot.x != 0 && foot.x != size_) {
                loop.push_back({origin_ + foot, *chunk_.soleMaterial(), isPinch(ends, to)});
            } else {
                addRiser(foot, nextY, isPinch(ends, to));
            }
        } while (from != start);
    }

    /// Adds a corner for each surface that a riser passes on its way to row `toY`.
    void addRiser(Pixel from, int toY, bool pinch) {
        const bool south = from.y < toY;
        const bool isOnRim = from.x == 0 || from.x == size_;
        const Column beyond = isOnRim ? around_.column(south ? size_ : -1) : Column();
        auto ours = chunk_.column(south ? from.x - 1 : from.x).begin();
        auto theirs = beyond.begin();

        std::vector<Corner>& loop = work_.loop;
        const std::ptrdiff_t first = std::ssize(loop);
        for (int y = std::min(from.y, toY), bottom = std::max(from.y, toY); y < bottom;) {
            while (ours->end <= y) {
                ++ours;
            }
            while (theirs != beyond.end() && theirs->end <= y) {
                ++theirs;
            }
            const int coveredFrom = theirs != beyond.end() ? theirs->begin : bottom;
            const bool isCovered = coveredFrom <= y;
            const int end =
                std::min<int>(bottom, isCovered ? theirs->end : std::min<int>(ours->end, coveredFrom));
            loop.push_back({origin_ + Pixel{from.x, south ? y : end}, isCovered ? covered : ours->material});
            y = end;
        }
        if (!south) {
            std::reverse(loop.begin() + first, loop.end());
        }
        loop[first].pinch = pinch;
    }

    /// Adds the parts of the workspace's loop that no neighbour covers.
    void cutLoop(Boundary& boundary) {
        std::vector<Corner>& loop = work_.loop;
        const auto isCovered = [](const Corner& corner) { return corner.surface == covered; };
        const auto gap = std::find_if(loop.begin(), loop.end(), isCovered);
        if (gap == loop.end()) {
            addPolyline(loop, true, boundary);
            return;
        }
        // Going on past the start to the first gap again keeps every polyline whole.
        const std::ptrdiff_t lead = gap - loop.begin() + 1;
        loop.resize(loop.size() + lead);
        std::copy_n(loop.begin(), lead, loop.end() - lead);
        auto last = loop.begin() + lead;
        auto first = std::find_if_not(last, loop.end(), isCovered);
        while (first != loop.end()) {
            last = std::find_if(first, loop.end(), isCovered) + 1;
            addPolyline({first, last}, false, boundary);
            first = std::find_if_not(last, loop.end(), isCovered);
        }
    }

    void addPolyline(std::span<const Corner> path, bool closed, Boundary& boundary) const {
        Polyline& polyline = boundary.add(path, closed);
        std::span<Corner> corners = std::span(boundary.corners).subspan(polyline.first);
        if (!closed) {
            const Corner& lastButOne = path[path.size() - 2];
            corners.back().surface = lastButOne.surface;
            polyline.entry = around_.entryAt(path[0].at, headingOf(path[1].at - path[0].at));
            polyline.exit = around_.exitAt(path.back().at, headingOf(path.back().at - lastButOne.at));
            corners = corners.subspan(1, corners.size() - 2);
        }
        // The walk only saw pinches between two of our own pixels.
        for (Corner& corner : corners) {
            if (around_.isOnRim(corner.at)) {
                corner.pinch = around_.isPinch(corner.at);
            }
        }
    }

    const Surroundings& around_;
    const Chunk& chunk_;
    int size_;
    Pixel origin_;
    Workspace& work_;
};

} // namespace

void traceBoundary(const Ground& ground, ChunkCoord at, Boundary& boundary) {
    boundary.corners.clear();
    boundary.polylines.clear();
    if (const Chunk* chunk = ground.chunks().at(at)) {
        PerThread<Workspace> workspace;
        if (const Surroundings around(ground, at, *chunk); !around.isBuried()) {
            Tracer(around, workspace.get()).trace(boundary);
        }
    }
    if (ground.hasTiles()) {
        std::vector<Corner> cut;
        for (Polyline& polyline : boundary.polylines) {
            const auto first = static_cast<std::uint32_t>(cut.size());
            cutSlopes(ground, boundary.cornersOf(polyline), polyline.closed, cut);
            polyline.first = first;
            polyline.count = static_cast<std::uint32_t>(cut.size()) - first;
        }
        boundary.corners = std::move(cut);
    }
}

} // namespace scarp
