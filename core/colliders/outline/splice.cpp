#include "core/colliders/outline/splice.h"

#include "core/base/tasks/per_thread.h"
#include "core/colliders/outline/simplify.h"
#include "core/colliders/outline/walker.h"

// Each polyline is walked from where it enters the chunk. On coming to an old stretch that the change is
// clear of, the walk copies its edges and jumps to its end. A loop has no entry: an unchanged one is copied,
// and the others are looked for near the change. Counting the tops shows when all have been found.

namespace scarp {
namespace {

/// Fewer exact corners than this are as quick to walk again.
constexpr std::size_t shortestStretch = 8;

/// Memory that is kept from one chunk to the next.
struct SpliceMemory {
    std::vector<std::uint8_t> walkedTops;
    std::vector<Cursor> entries;
    std::vector<const Stretch*> clear; // the old ones that are not loops, by their first corners
    std::vector<Stretch> loops;        // whose edges are so far only corners, in `kept`
    std::vector<Corner> exact;         // since the last jump
    std::vector<Corner> kept;
    Outline outline;
};

/// The pixels that touch a path.
PixelRect reachOf(std::span<const Corner> path) {
    PixelRect corners = PixelRect().moved(path.front().at);
    for (const Corner& corner : path) {
        corners = {std::min(corners.left, corner.at.x), std::min(corners.top, corner.at.y),
                   std::max(corners.right, corner.at.x), std::max(corners.bottom, corner.at.y)};
    }
    return corners.grown(1);
}

int topsUnder(std::span<const Corner> path) {
    int tops = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        tops += std::max(path[i].at.x - path[i - 1].at.x, 0);
    }
    return tops;
}

class Splicer {
public:
    Splicer(const Surroundings& around, double tolerance, std::uint8_t group, SpliceMemory& memory)
        : around_(around), walker_(around, memory.walkedTops), tolerance_(tolerance), group_(group),
          memory_(memory), exact_(memory.exact), kept_(memory.kept), outline_(memory.outline),
          topsLeft_(walker_.countTops()) {
        outline_.edges.clear();
        outline_.seams.clear();
        outline_.stretches.clear();
    }

    /// Fills the memory's outline. Returns false if a loop is missing from it, which can happen to one that
    /// has no top near the change.
    bool splice(const EarlierOutline& earlier) {
        findClearStretches(earlier);
        walker_.findEntries(memory_.entries);
        for (const Cursor& entry : memory_.entries) {
            addPolyline(entry, earlier.outline);
        }
        addLoops(earlier);
        return topsLeft_ == 0;
    }

    [[nodiscard]] std::size_t cornersWalked() const { return cornersWalked_; }

private:
    [[nodiscard]] bool isClear(const Stretch& stretch, PixelRect changed) const {
        return stretch.group == group_ && intersection(stretch.reach, changed).empty();
    }

    void findClearStretches(const EarlierOutline& earlier) {
        memory_.clear.clear();
        for (const Stretch& stretch : earlier.outline.stretches) {
            if (!stretch.isLoop && isClear(stretch, earlier.changed)) {
                memory_.clear.push_back(&stretch);
                startColumns_ |= bitOf(stretch.head[0].x);
                startRows_ |= bitOf(stretch.head[0].y);
            }
        }
        std::ranges::sort(memory_.clear, {}, [](const Stretch* stretch) { return stretch->head[0]; });
    }

    static std::uint64_t bitOf(int coordinate) { return std::uint64_t{1} << (coordinate & 63); }

    [[nodiscard]] const Stretch* clearStretchFrom(const Cursor& cursor) const {
        if ((startColumns_ & bitOf(cursor.at.x)) == 0 || (startRows_ & bitOf(cursor.at.y)) == 0) {
            return nullptr;
        }
        for (const Stretch* stretch : std::ranges::equal_range(
                 memory_.clear, cursor.at, {}, [](const Stretch* each) { return each->head[0]; })) {
            if (headingOf(stretch->head[1] - cursor.at) == cursor.heading) {
                return stretch;
            }
        }
        return nullptr;
    }

    void addPolyline(Cursor cursor, const Outline& old) {
        Polyline polyline;
        polyline.entry = around_.entryAt(cursor.at, cursor.heading);
        kept_.clear();
        exact_.clear();
        std::size_t first = 0; // the corners before it are only context
        for (; !cursor.isExit; walker_.advance(cursor)) {
            exact_.push_back(cursor.corner());
            if (const Stretch* stretch = clearStretchFrom(cursor)) {
                exact_.insert(exact_.end(), {{stretch->head[1]}, {stretch->head[2]}});
                simplifyWalked(first, exact_.size() - 1 - anchorContext);
                remember(*stretch, copyCorners(*stretch, old));
                exact_.assign({{stretch->tail[0]}, {stretch->tail[1]}});
                first = anchorContext;
                cursor = walker_.cursorAt(stretch->tail[1], headingOf(stretch->tail[2] - stretch->tail[1]));
            }
        }
        polyline.exit = around_.exitAt(cursor.at, headingOf(cursor.at - exact_.back().at));
        exact_.push_back(cursor.corner());
        simplifyWalked(first, exact_.size() - 1);
        kept_.push_back(cursor.corner());
        outline_.add(kept_, polyline, group_);
    }

    /// The exact corners from `first` to `last`, which are anchors or ends.
    void simplifyWalked(std::size_t first, std::size_t last) {
        const std::span<const Corner> path = exact_;
        cornersWalked_ += last - first;
        std::size_t firstKept = kept_.size();
        for (std::size_t from = first, to = first; to < last; from = to) {
            to = nextAnchor(path, from, last);
            simplifyBetweenAnchors(path.subspan(from, to - from + 1), tolerance_, kept_);
            if (to - first < shortestStretch) {
                continue;
            }
            const std::size_t lead = first - std::min(first, anchorContext);
            remember(
                {.reach = reachOf(path.subspan(lead, std::min(to + 1 + anchorContext, path.size()) - lead)),
                 .tops = topsUnder(path.subspan(first, to - first + 1)),
                 .head = {path[first].at, path[first + 1].at, path[first + 2].at},
                 .tail = {path[to - 2].at, path[to - 1].at, path[to].at}},
                firstKept);
            first = to;
            firstKept = kept_.size();
        }
        topsLeft_ -= topsUnder(path.subspan(first, last - first + 1));
    }

    /// Returns where they begin among the kept ones.
    std::size_t copyCorners(const Stretch& stretch, const Outline& old) {
        for (const Edge& edge : std::span(old.edges).subspan(stretch.firstEdge, stretch.edgeCount)) {
            kept_.push_back({edge.from, edge.surface});
        }
        return kept_.size() - stretch.edgeCount;
    }

    /// A stretch whose edges begin at the kept corners from `firstKept` on.
    void remember(Stretch stretch, std::size_t firstKept) {
        stretch.firstEdge =
            static_cast<std::uint32_t>(firstKept + (stretch.isLoop ? 0 : outline_.edges.size()));
        stretch.edgeCount = static_cast<std::uint32_t>(kept_.size() - firstKept);
        stretch.group = group_;
        topsLeft_ -= stretch.tops;
        (stretch.isLoop ? memory_.loops : outline_.stretches).push_back(stretch);
    }

    void addLoops(const EarlierOutline& earlier) {
        kept_.clear();
        memory_.loops.clear();
        for (const Stretch& stretch : earlier.outline.stretches) {
            if (stretch.isLoop && isClear(stretch, earlier.changed)) {
                remember(stretch, copyCorners(stretch, earlier.outline));
            } else if (stretch.isLoop && stretch.group == group_) {
                addLoopOver(stretch.head[0]);
            }
        }
        // A clear stretch passes over no changed pixel, nor over one just below.
        const PixelRect near = earlier.changed.moved(Pixel() - around_.origin);
        for (int x = std::max(near.left, 0); x < std::min(near.right, around_.size) && topsLeft_ > 0; ++x) {
            for (const Range& range : around_.chunk.column(x)) {
                if (range.begin >= near.top && range.begin <= near.bottom) {
                    addLoopOver(around_.origin + Pixel{x, range.begin});
                }
            }
        }

        std::ranges::sort(memory_.loops, {}, [&](const Stretch& loop) {
            return std::pair(kept_[loop.firstEdge].at, kept_[loop.firstEdge + 1].at);
        });
        for (Stretch loop : memory_.loops) {
            const auto corners = std::span(kept_).subspan(loop.firstEdge, loop.edgeCount);
            loop.firstEdge = static_cast<std::uint32_t>(outline_.edges.size());
            outline_.stretches.push_back(loop);
            outline_.add(corners, {.closed = true, .entry = {}, .exit = {}}, group_);
        }
    }

    /// `top` must not be under a clear stretch.
    void addLoopOver(Pixel top) {
        if (!walker_.isUnwalkedTop(top)) {
            return;
        }
        Cursor cursor = walker_.cursorAt(top, Heading::East);
        walker_.advance(cursor);
        const Cursor start = cursor;
        exact_.clear();
        do {
            SCARP_CHECK(!cursor.isExit);
            exact_.push_back(cursor.corner());
            walker_.advance(cursor);
        } while (cursor.at != start.at || cursor.heading != start.heading);
        cornersWalked_ += exact_.size();

        const std::size_t first = kept_.size();
        simplifyLoop(exact_, tolerance_, kept_);
        const std::span<Corner> corners = std::span(kept_).subspan(first);
        std::ranges::rotate(corners, std::ranges::min_element(corners, {}, &Corner::at));
        exact_.push_back(start.corner());
        remember({.reach = reachOf(exact_), .tops = topsUnder(exact_), .isLoop = true, .head = {top}}, first);
    }

    const Surroundings& around_;
    Walker walker_;
    double tolerance_;
    std::uint8_t group_;
    SpliceMemory& memory_;
    std::vector<Corner>& exact_;
    std::vector<Corner>& kept_;
    Outline& outline_;
    int topsLeft_;
    std::uint64_t startColumns_ = 0; // of the clear stretches, modulo 64, to rule out most corners at once
    std::uint64_t startRows_ = 0;
    std::size_t cornersWalked_ = 0;
};

void append(Outline& outline, const Outline& more) {
    const auto shift = static_cast<std::uint32_t>(outline.edges.size());
    outline.edges.insert(outline.edges.end(), more.edges.begin(), more.edges.end());
    for (auto seam = outline.seams.insert(outline.seams.end(), more.seams.begin(), more.seams.end());
         seam != outline.seams.end(); ++seam) {
        seam->edge += shift;
    }
    for (auto stretch =
             outline.stretches.insert(outline.stretches.end(), more.stretches.begin(), more.stretches.end());
         stretch != outline.stretches.end(); ++stretch) {
        stretch->firstEdge += shift;
    }
}

} // namespace

std::size_t spliceOutline(const Ground& ground, ChunkCoord at, double tolerance, std::uint8_t group,
                          const EarlierOutline& earlier, Outline& outline) {
    const Chunk* chunk = ground.chunks().at(at);
    if (chunk == nullptr) {
        return 0;
    }
    if (tolerance > maxLocalTolerance ||
        chunk->hasMaterial([&](Surface surface) { return ground.cellOf(surface) > 0; })) {
        traceOutline(ground, at, tolerance, group, outline);
        return 0;
    }
    const Surroundings around(ground, at, *chunk);
    if (around.isBuried()) {
        return 0;
    }
    PerThread<SpliceMemory> scratch;
    std::size_t cornersWalked = 0;
    const auto splice = [&](PixelRect changed) {
        Splicer splicer(around, tolerance, group, scratch.get());
        const bool isWhole = splicer.splice({earlier.outline, changed});
        cornersWalked += splicer.cornersWalked();
        return isWhole;
    };
    if (!splice(earlier.changed)) {
        SCARP_CHECK(splice(ground.layout().squareOf(at)));
    }
    append(outline, scratch.get().outline);
    return cornersWalked;
}

} // namespace scarp
