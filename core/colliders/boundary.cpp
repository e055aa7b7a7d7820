#include "core/colliders/boundary.h"

namespace scarp {
namespace {

// A cell of the tracer's bitmap: air, a neighbour's solid pixel, or one of ours with its surface.
using Cell = std::uint16_t;
constexpr Cell air = 0;
constexpr Cell foreign = 1;
constexpr Cell firstSurface = 2;
constexpr Cell topWalked = 0x8000;
static_assert(limits::layers * limits::materials + firstSurface <= topWalked);

// By heading: one step, and the corner of a pixel at which its side with that heading begins.
constexpr std::array<Pixel, 4> steps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Pixel, 4> sideStarts = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr int east = 0;

constexpr int leftOf(int heading) {
    return (heading + 3) & 3;
}

constexpr int rightOf(int heading) {
    return (heading + 1) & 3;
}

/// Walks along the sides of pixels, on a bitmap of the chunk with a frame of its neighbours' pixels.
class Tracer {
public:
    Tracer(const Ground& ground, ChunkCoord at, std::vector<Cell>& cells, Boundary& boundary)
        : at_(at), origin_(ground.layout().originOf(at)), size_(ground.layout().chunkSize),
          stride_(size_ + 2), offsets_{stride_, 1, -stride_, -1}, boundary_(boundary) {
        cells.resize(static_cast<std::size_t>(stride_) * stride_);
        std::fill(cells.begin(), cells.end(), air);
        cells_ = cells.data();
    }

    void draw(const Chunk& chunk, const ChunkGrid& chunks) {
        for (int x = 0; x < size_; ++x) {
            for (const Range& range : chunk.column(x)) {
                std::fill(cell({x, range.begin}), cell({x, range.end}), Cell(range.material + firstSurface));
            }
        }
        const auto rim = [&](int x, int y) -> const Rim& { return rimOf(chunks.at(at_ + ChunkCoord{x, y})); };
        const Rim::Side& above = rim(0, -1).bottom;
        const Rim::Side& below = rim(0, 1).top;
        const Rim::Side& left = rim(-1, 0).right;
        const Rim::Side& right = rim(1, 0).left;
        for (int i = 0; i < size_; ++i) {
            *cell({i, -1}) = above[i] ? foreign : air;
            *cell({i, size_}) = below[i] ? foreign : air;
            *cell({-1, i}) = left[i] ? foreign : air;
            *cell({size_, i}) = right[i] ? foreign : air;
        }
        // A diagonal neighbour only matters to a solid corner pixel, and looking one up costs a cache miss.
        for (const int y : {-1, 1}) {
            for (const int x : {-1, 1}) {
                const Pixel corner = {x < 0 ? 0 : size_ - 1, y < 0 ? 0 : size_ - 1};
                if (*cell(corner) != air &&
                    (y < 0 ? rim(x, y).bottom : rim(x, y).top)[size_ - 1 - corner.x]) {
                    *cell(corner + Pixel{x, y}) = foreign;
                }
            }
        }
    }

    /// Follows the trails that come in from the neighbours.
    void walkOpenTrails() {
        for (int inward = 0; inward < 4; ++inward) {
            const int along = leftOf(inward);
            const int in = offsets_[inward];
            const int on = offsets_[along];
            const Pixel first = {sideStarts[along].x * (size_ - 1), sideStarts[along].y * (size_ - 1)};
            const Cell* here = cell(first);
            for (int i = 0; i < size_; ++i, here += on) {
                const bool straightIn = here[-in] != air && here[on] == air;
                const bool alongSide = here[-in] == air && i > 0 && here[-on] != air && here[-on - in] != air;
                if (*here != air && (straightIn || alongSide)) {
                    walk(first + Pixel{steps[along].x * i, steps[along].y * i}, straightIn ? inward : along,
                         false);
                }
            }
        }
    }

    /// Every loop has a top somewhere, so the tops that are still unwalked find them all.
    void walkLoops(const Chunk& chunk) {
        for (int x = 0; x < size_; ++x) {
            for (const Range& range : chunk.column(x)) {
                const Cell* top = cell({x, range.begin});
                if (top[-1] == air && (*top & topWalked) == 0) {
                    walk({x, range.begin}, east, true);
                }
            }
        }
    }

private:
    [[nodiscard]] Cell* cell(Pixel local) const { return cells_ + (local.x + 1) * stride_ + local.y + 1; }

    [[nodiscard]] ChunkCoord ownerOf(const Cell* neighbor) const {
        const auto side = [&](int framed) { return framed == 0 ? -1 : (framed > size_ ? 1 : 0); };
        const auto index = static_cast<int>(neighbor - cells_);
        return at_ + ChunkCoord{side(index / stride_), side(index % stride_)};
    }

    void walk(Pixel start, int startHeading, bool closed) {
        std::vector<Corner>& corners = boundary_.corners;
        Trail trail = {
            .first = static_cast<std::uint32_t>(corners.size()), .closed = closed, .entry = {}, .exit = {}};
        Cell* const startCell = cell(start);
        Cell* here = startCell;
        int heading = startHeading;
        Pixel at = origin_ + start + sideStarts[heading];

        const Cell* behind = here - offsets_[heading];
        const Cell* behindLeft = behind + offsets_[leftOf(heading)];
        if (!closed) {
            trail.entry = {ownerOf(*behindLeft != air ? behindLeft : behind), static_cast<Heading>(heading)};
        }
        bool pinch = *behind == air && *behindLeft != air;
        do {
            const Cell surface = *here & ~topWalked;
            corners.push_back({at, static_cast<Surface>(surface - firstSurface), pinch});

            const int forward = offsets_[heading];
            const int diagonal = forward + offsets_[leftOf(heading)];
            const Cell mark = heading == east ? topWalked : 0;
            int run = 1;
            for (*here |= mark; (here[forward] & ~topWalked) == surface && here[diagonal] == air;
                 *here |= mark) {
                here += forward;
                ++run;
            }
            at = at + Pixel{steps[heading].x * run, steps[heading].y * run};

            const bool groundAhead = here[forward] != air;
            const bool groundAheadLeft = here[diagonal] != air;
            pinch = !groundAhead && groundAheadLeft;
            here += groundAhead ? (groundAheadLeft ? diagonal : forward) : 0;
            heading = groundAhead ? (groundAheadLeft ? leftOf(heading) : heading) : rightOf(heading);
        } while (*here != foreign && (here != startCell || heading != startHeading));

        if (!closed) {
            trail.exit = {ownerOf(here), static_cast<Heading>(heading)};
            corners.push_back({at, corners.back().surface, false});
        }
        trail.count = static_cast<std::uint32_t>(corners.size()) - trail.first;
        boundary_.trails.push_back(trail);
    }

    ChunkCoord at_;
    Pixel origin_;
    int size_;
    int stride_;
    std::array<int, 4> offsets_; // one step through cells_, by heading
    Cell* cells_;                // column by column
    Boundary& boundary_;
};

bool isBuried(const Chunk& chunk, const ChunkGrid& chunks, ChunkCoord at) {
    const auto rim = [&](int x, int y) -> const Rim& { return rimOf(chunks.at(at + ChunkCoord{x, y})); };
    const Rim::Side& solid = chunk.rim().top;
    return chunk.isFull() && rim(0, -1).bottom == solid && rim(0, 1).top == solid &&
           rim(-1, 0).right == solid && rim(1, 0).left == solid;
}

} // namespace

void traceBoundary(const Ground& ground, ChunkCoord at, Boundary& boundary) {
    boundary.corners.clear();
    boundary.trails.clear();
    const Chunk* chunk = ground.chunks().at(at);
    if (chunk == nullptr || isBuried(*chunk, ground.chunks(), at)) {
        return;
    }
    thread_local std::vector<Cell> cells;
    Tracer tracer(ground, at, cells, boundary);
    tracer.draw(*chunk, ground.chunks());
    tracer.walkOpenTrails();
    tracer.walkLoops(*chunk);
}

} // namespace scarp
