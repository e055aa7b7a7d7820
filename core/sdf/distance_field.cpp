#include "core/sdf/distance_field.h"

#include "core/base/sort_unique.h"

#include <atomic>
#include <utility>

namespace scarp {
namespace {

constexpr int tileEdge = DistanceField::side;
constexpr int fieldReach = DistanceField::reach;
constexpr int tileBorder = fieldReach + 1; // pixels round a tile that it depends on

using Squares = std::array<std::int16_t, tileEdge>;

std::uint64_t nextStamp() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

/// Whole pixels between two that are `apart` along an axis.
constexpr int gapOf(int apart) {
    return std::max((apart < 0 ? -apart : apart) - 1, 0);
}

/// The squared gap from each of a tile's rows to the ground of one column, and whether there is any.
bool measureColumn(const Ground& ground, int x, int top, Squares& squares, std::uint64_t& solidRows) {
    squares.fill(fieldReach * fieldReach);
    solidRows = 0;
    const Layout& layout = ground.layout();
    bool any = false;
    if (x < 0 || x >= layout.width) {
        return any;
    }
    forEachRun(ground.chunks(), layout, x,
               {std::max(top - tileBorder, 0), std::min(top + tileEdge + tileBorder, layout.height)},
               [&](Span run, std::optional<Surface> surface) {
                   if (!surface) {
                       return;
                   }
                   any = true;
                   const int first = run.begin - top;
                   const int last = run.end - 1 - top;
                   for (int y = std::max(first - tileBorder, 0);
                        y <= std::min(last + tileBorder, tileEdge - 1); ++y) {
                       const int gap = std::max({first - y - 1, y - last - 1, 0});
                       squares[y] = std::min(squares[y], static_cast<std::int16_t>(gap * gap));
                   }
                   const int begin = std::max(first, 0);
                   const int end = std::min(last + 1, tileEdge);
                   if (begin < end) {
                       solidRows |= ~std::uint64_t{0} >> (tileEdge - (end - begin)) << begin;
                   }
               });
    return any;
}

constexpr auto values = [] {
    std::array<std::uint8_t, fieldReach * fieldReach + 1> table{};
    for (int squared = 0, root = 0; squared <= fieldReach * fieldReach; ++squared) {
        if ((root + 1) * (root + 1) == squared) {
            ++root;
        }
        table[squared] = static_cast<std::uint8_t>(root + 1);
    }
    return table;
}();

} // namespace

void DistanceField::sync(const Level& level) {
    const ChunkGrid before = ground_.chunks();
    const bool afresh = level.layout != ground_.layout() || stamps_.size() > maxTiles;
    ground_.sync(level);
    const Layout& layout = ground_.layout();
    if (afresh) {
        across_ = {(layout.width + tileEdge - 1) / tileEdge, (layout.height + tileEdge - 1) / tileEdge};
        table_.assign(static_cast<std::size_t>(across_.x) * across_.y, unbuilt);
        tiles_.clear();
        stamps_.clear();
        spare_.clear();
        stamp_ = nextStamp();
        return;
    }
    std::vector<Pixel> stale;
    ground_.chunks().forEachChangeSince(before, [&](ChunkCoord at, const Chunk* was, const Chunk* now) {
        const PixelRect changed = changedPixels(was, now);
        const TileGrid grid = {layout, tileEdge};
        forEachIn(changed.empty() ? TileRect()
                                  : grid.touching(changed.moved(layout.originOf(at)).grown(tileBorder)),
                  [&](TileCoord tile) {
                      if (table_[tile.y * across_.x + tile.x] != unbuilt) {
                          stale.push_back({tile.x, tile.y});
                      }
                  });
    });
    sortUnique(stale);
    for (const Pixel tile : stale) {
        forget(tile);
        if (stale.size() <= 32) {
            build(tile);
        }
    }
}

void DistanceField::forget(Pixel tile) {
    if (const std::int32_t old = std::exchange(table_[tile.y * across_.x + tile.x], unbuilt); old >= 0) {
        spare_.push_back(old);
    }
    stamp_ = nextStamp();
}

// The distance to a square splits into a gap along each axis, so columns are measured first and then
// combined.
void DistanceField::build(Pixel tile) {
    const Pixel corner = {tile.x * tileEdge, tile.y * tileEdge};
    std::array<Squares, tileEdge + 2 * tileBorder> columns;
    std::array<std::uint64_t, tileEdge + 2 * tileBorder> solidRows;
    std::array<bool, tileEdge + 2 * tileBorder> used;
    for (int i = 0; i < std::ssize(columns); ++i) {
        used[i] = measureColumn(ground_, corner.x - tileBorder + i, corner.y, columns[i], solidRows[i]);
    }
    std::int32_t& entry = table_[tile.y * across_.x + tile.x];
    stamp_ = nextStamp();
    ++built_;
    const bool isSolid = std::all_of(solidRows.begin() + tileBorder, solidRows.end() - tileBorder,
                                     [](std::uint64_t rows) { return ~rows == 0; });
    if (isSolid || std::ranges::count(used, true) == 0) {
        entry = isSolid ? solid : clear;
        return;
    }
    if (spare_.empty()) {
        spare_.push_back(static_cast<std::int32_t>(stamps_.size()));
        stamps_.emplace_back();
        tiles_.resize(stamps_.size() * tileBytes);
    }
    entry = spare_.back();
    spare_.pop_back();
    stamps_[entry] = stamp_;

    std::uint8_t* next = tiles_.data() + entry * tileBytes;
    for (int own = tileBorder; own < tileBorder + tileEdge; ++own) {
        if (~solidRows[own] == 0) {
            next = std::fill_n(next, tileEdge, std::uint8_t{0}); // all ground
            continue;
        }
        Squares nearest = columns[own];
        for (int other = own - tileBorder; other <= own + tileBorder; ++other) {
            if (!used[other]) {
                continue;
            }
            const auto across = static_cast<std::int16_t>(gapOf(other - own) * gapOf(other - own));
            for (int y = 0; y < tileEdge; ++y) {
                nearest[y] = std::min(nearest[y], static_cast<std::int16_t>(columns[other][y] + across));
            }
        }
        for (int y = 0; y < tileEdge; ++y) {
            *next++ = (solidRows[own] >> y & 1) != 0 ? 0 : values[nearest[y]];
        }
    }
}

void DistanceField::need(Pixel pixel) {
    if (ground_.layout().bounds().contains(pixel) &&
        table_[pixel.y / tileEdge * across_.x + pixel.x / tileEdge] == unbuilt) {
        build({pixel.x / tileEdge, pixel.y / tileEdge});
    }
}

int DistanceField::at(Pixel pixel) {
    const Layout& layout = ground_.layout();
    if (!layout.bounds().contains(pixel)) {
        return std::max({-pixel.x, -pixel.y, pixel.x - layout.width + 1, pixel.y - layout.height + 1});
    }
    need(pixel);
    const std::int32_t entry = table_[pixel.y / tileEdge * across_.x + pixel.x / tileEdge];
    const Pixel local = {pixel.x % tileEdge, pixel.y % tileEdge};
    if (entry == clear) {
        return 1 + fieldReach + std::min({local.x, local.y, tileEdge - 1 - local.x, tileEdge - 1 - local.y});
    }
    return entry == solid ? 0 : tiles_[entry * tileBytes + local.x * tileEdge + local.y];
}

} // namespace scarp
