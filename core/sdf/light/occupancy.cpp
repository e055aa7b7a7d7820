#include "core/sdf/light/occupancy.h"

#include "core/shading/shade.h"

namespace scarp {
namespace {

constexpr int pastReach = Occupancy::reach + 1;

std::shared_ptr<const Occupancy::Distances> allAt(int cells) {
    auto distances = std::make_shared<Occupancy::Distances>();
    distances->fill(static_cast<std::int16_t>(cells * Occupancy::unit));
    return distances;
}

/// By the squared distance between the middles of two cells. The edge is half a cell nearer.
const auto& edgeDistances() {
    static const auto table = [] {
        std::array<std::int16_t, pastReach * pastReach + 1> distances{};
        for (int squared = 1; squared < std::ssize(distances); ++squared) {
            const double cells = std::min<double>(std::sqrt(squared) - 0.5, Occupancy::reach);
            distances[squared] = static_cast<std::int16_t>(std::lround(cells * Occupancy::unit));
        }
        return distances;
    }();
    return table;
}

} // namespace

Occupancy::Occupancy(const Layout& layout, int step, Pixel tile)
    : step_(step), corner_(cellsOf(tile).grown(reach).origin()),
      cells_(intersection(cellsOf(tile).grown(reach), Sampling{step}.texelsOver(layout.bounds()))) {
    set(cells_, State::Empty);
}

void Occupancy::set(PixelRect cells, State state) {
    for (int y = cells.top; y < cells.bottom; ++y) {
        std::fill_n(&states_[indexOf({cells.left, y})], cells.width(), state);
    }
    anyFilled_ = anyFilled_ || state == State::Filled;
}

void Occupancy::fill(const Ground& ground) {
    const Layout& layout = ground.layout();
    const PixelRect area = {cells_.left * step_, cells_.top * step_, cells_.right * step_,
                            cells_.bottom * step_};
    const auto fillPixels = [&](PixelRect pixels) {
        if (pixels = intersection(pixels, area); !pixels.empty()) {
            set(Sampling{step_}.texelsOver(pixels), State::Filled);
        }
    };
    forEachIn(layout.chunksTouching(area), [&](ChunkCoord at) {
        const Chunk* chunk = ground.chunks().at(at);
        const PixelRect square = layout.squareOf(at);
        if (chunk == nullptr) {
            return;
        }
        if (chunk->isFull()) {
            fillPixels(square);
            return;
        }
        for (int x = std::max(square.left, area.left); x < std::min(square.right, area.right); ++x) {
            for (const Range& range : chunk->column(x - square.left)) {
                fillPixels({x, square.top + range.begin, x + 1, square.top + range.end});
            }
        }
    });
}

void Occupancy::fill(const Compound& compound) {
    // With this margin, a shape that is a pixel thick leaves no gaps between cells of any size.
    const Mask mask = maskOf(compound, cells_, step_, {}, (step_ - 1) / 2.0 + 0.01);
    for (int x = mask.bounds().left; x < mask.bounds().right; ++x) {
        for (const Span rows : mask.column(x)) {
            set({x, rows.begin, x + 1, rows.end}, State::Filled);
        }
    }
}

// Down the columns first, and then along the rows. Every inner loop runs along a row, where it vectorises.
Occupancy::Distances Occupancy::squaredDistancesTo(State wanted) const {
    std::array<std::array<std::int16_t, span>, span> gaps;
    std::array<std::int16_t, span> gap;
    gap.fill(pastReach);
    for (int y = 0; y < span; ++y) {
        for (int x = 0; x < span; ++x) {
            const auto further = std::min<std::int16_t>(static_cast<std::int16_t>(gap[x] + 1), pastReach);
            gap[x] = states_[y * span + x] == wanted ? std::int16_t{0} : further;
        }
        gaps[y] = gap;
    }
    for (int y = span - 2; y >= reach; --y) {
        for (int x = 0; x < span; ++x) {
            gaps[y][x] = std::min(gaps[y][x], static_cast<std::int16_t>(gaps[y + 1][x] + 1));
        }
    }
    Distances squares;
    for (int y = 0; y < side; ++y) {
        std::ranges::transform(gaps[reach + y], gap.begin(),
                               [](std::int16_t down) { return static_cast<std::int16_t>(down * down); });
        std::array<std::int16_t, side> nearest;
        nearest.fill(pastReach * pastReach);
        for (int across = -reach; across <= reach; ++across) {
            for (int x = 0; x < side; ++x) {
                nearest[x] = std::min(nearest[x],
                                      static_cast<std::int16_t>(gap[reach + x + across] + across * across));
            }
        }
        std::ranges::copy(nearest, &squares[static_cast<std::size_t>(y) * side]);
    }
    return squares;
}

std::shared_ptr<const Occupancy::Distances> Occupancy::distances() const {
    static const std::shared_ptr<const Distances> open = allAt(reach);
    static const std::shared_ptr<const Distances> buried = allAt(-reach);
    if (!anyFilled_) {
        return open;
    }
    if (std::ranges::find(states_, State::Empty) == states_.end()) {
        return buried;
    }
    const Distances toFilled = squaredDistancesTo(State::Filled);
    const Distances toEmpty = squaredDistancesTo(State::Empty);
    const auto& edges = edgeDistances();
    auto distances = std::make_shared<Distances>();
    for (std::size_t i = 0; i < cellCount; ++i) {
        (*distances)[i] = static_cast<std::int16_t>(edges[toFilled[i]] - edges[toEmpty[i]]);
    }
    return distances;
}

} // namespace scarp
