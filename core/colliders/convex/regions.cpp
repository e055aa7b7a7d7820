#include "core/colliders/convex/regions.h"

#include "core/base/tasks/per_thread.h"
#include "core/colliders/outline/slopes.h"

namespace scarp {
namespace {

// A cell of the tracer's bitmap. Of the two cells beside a border, the greater one records it.
using Cell = std::uint16_t;
constexpr Cell air = 0;
constexpr Cell foreign = 1;
constexpr Cell diagonalNeighbor = 2; // unlike all else, which makes the chunk's corners junctions
constexpr Cell firstSurface = 3;
constexpr Cell topWalked = 0x8000;
static_assert(GroundPart::most * limits::materials + firstSurface <= topWalked);

// By heading, clockwise from east.
constexpr std::array<Pixel, 4> steps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr int east = 0;

/// Walks round each region, on a bitmap of the chunk with a frame of its neighbours' pixels.
class RegionTracer {
public:
    RegionTracer(const Ground& ground, ChunkCoord at, std::vector<Cell>& cells, Regions& regions)
        : ground_(ground), at_(at), origin_(ground.layout().originOf(at)), size_(ground.layout().chunkSize),
          stride_(size_ + 2), offsets_{stride_, 1, -stride_, -1}, regions_(regions) {
        cells.resize(static_cast<std::size_t>(stride_) * stride_);
        std::fill(cells.begin(), cells.end(), air);
        cells_ = cells.data();
    }

    void draw(const Chunk& chunk, const ChunkGrid& chunks) {
        const auto rim = [&](int x, int y) -> const Rim& { return rimOf(chunks.at(at_ + ChunkCoord{x, y})); };
        const Rim::Side& above = rim(0, -1).bottom;
        const Rim::Side& below = rim(0, 1).top;
        const Rim::Side& left = rim(-1, 0).right;
        const Rim::Side& right = rim(1, 0).left;
        for (int i = 0; i < size_; ++i) {
            for (const Range& range : chunk.column(i)) {
                std::fill(cell({i, range.begin}), cell({i, range.end}), Cell(range.material + firstSurface));
            }
            *cell({i, -1}) = above[i] ? foreign : air;
            *cell({i, size_}) = below[i] ? foreign : air;
            *cell({-1, i}) = left[i] ? foreign : air;
            *cell({size_, i}) = right[i] ? foreign : air;
        }
        for (const Pixel corner : cornersOf({-1, -1, size_, size_})) {
            *cell(corner) = diagonalNeighbor;
        }
    }

    /// Every loop has a top somewhere, so the tops that are still unwalked find them all.
    void walkLoops(const Chunk& chunk) {
        for (int x = 0; x < size_; ++x) {
            for (const Range& range : chunk.column(x)) {
                if ((*cell({x, range.begin}) & topWalked) == 0) {
                    walk({x, range.begin});
                    cutAtJunctions(range.material);
                }
            }
        }
    }

private:
    /// A corner of the loop being walked.
    struct Stop {
        Pixel at;
        Cell left; // of the stretch that begins here
        bool junction;
    };

    [[nodiscard]] Cell* cell(Pixel local) const { return cells_ + (local.x + 1) * stride_ + local.y + 1; }

    /// Fills loop_, keeping the region on the right. Pixels that touch only at a corner are not joined.
    void walk(Pixel start) {
        const auto read = [](const Cell* from) { return static_cast<Cell>(*from & ~topWalked); };
        Cell* const startCell = cell(start);
        const Cell own = *startCell;
        Cell* here = startCell;
        Pixel at = origin_ + start;
        int heading = east;
        loop_.clear();
        do {
            const int forward = offsets_[heading];
            const int aside = offsets_[(heading + 3) & 3];
            const Cell left = read(here + aside);
            const Cell ahead = read(here + forward);
            const Cell aheadLeft = read(here + forward + aside);
            *here |= heading == east ? topWalked : 0;
            at = at + steps[heading];
            if (ahead != own) {
                heading = (heading + 1) & 3;
                loop_.push_back({at, ahead, ahead != left || aheadLeft != left});
            } else if (aheadLeft == own) {
                here += forward + aside;
                heading = (heading + 3) & 3;
                loop_.push_back({at, left, false});
            } else {
                here += forward;
                if (aheadLeft != left) {
                    loop_.push_back({at, aheadLeft, true});
                }
            }
        } while (here != startCell || heading != east);
    }

    void cutAtJunctions(Surface surface) {
        const auto record = [&](Cell left, bool closed) {
            if (left == air && ground_.cellOf(surface) > 0) {
                std::vector<Corner> cut;
                cutSlopes(ground_, trail_, closed, cut);
                regions_.add(cut, closed, std::nullopt);
            } else if (left < firstSurface) {
                regions_.add(trail_, closed, std::nullopt);
            } else if (left - firstSurface < surface) {
                regions_.add(trail_, closed, static_cast<Surface>(left - firstSurface));
            }
            trail_.clear();
        };
        const auto junction =
            std::find_if(loop_.begin(), loop_.end(), [](const Stop& stop) { return stop.junction; });
        const bool closed = junction == loop_.end();
        if (!closed) {
            std::rotate(loop_.begin(), junction, loop_.end());
        }
        for (std::size_t i = 0; i < loop_.size(); ++i) {
            trail_.push_back({loop_[i].at, surface});
            if (const Stop& next = loop_[i + 1 < loop_.size() ? i + 1 : 0]; next.junction) {
                trail_.push_back({next.at, surface});
                record(loop_[i].left, false);
            }
        }
        if (closed) {
            record(loop_.front().left, true);
        }
    }

    const Ground& ground_;
    ChunkCoord at_;
    Pixel origin_;
    int size_;
    int stride_;
    std::array<int, 4> offsets_; // one step through cells_, by heading
    Cell* cells_;                // column by column
    std::vector<Stop> loop_;
    std::vector<Corner> trail_;
    Regions& regions_;
};

} // namespace

void Regions::add(std::span<const Corner> corners, bool closed, std::optional<Surface> left) {
    outlines.add(corners, closed);
    beyond.push_back(left);
}

Regions traceRegions(const Ground& ground, ChunkCoord at) {
    Regions regions;
    if (const Chunk* chunk = ground.chunks().at(at)) {
        PerThread<std::vector<Cell>> cells;
        RegionTracer tracer(ground, at, cells.get(), regions);
        tracer.draw(*chunk, ground.chunks());
        tracer.walkLoops(*chunk);
    }
    return regions;
}

} // namespace scarp
