#include "core/formats/common/draft/collision_builder.h"

#include "core/level/objects/object_shape.h"
#include "core/terrain/ink.h"

namespace scarp {
namespace {

/// A polygon that spans more cells than this becomes pixels.
constexpr int maxPolygonCells = 1 << 18;

/// Counted in cells. None unless all corners are on the grid, and all sides run along it or at 45°.
std::optional<Polygon> inCells(const Polygon& polygon, int cell) {
    Polygon cells;
    for (const Point point : polygon.points) {
        const Point nearest = {std::round(point.x / cell), std::round(point.y / cell)};
        if (length(point - nearest * cell) > 0.05) {
            return std::nullopt;
        }
        cells.points.push_back(nearest);
    }
    for (std::size_t i = 0; i < cells.points.size(); ++i) {
        const Point side = cells.points[(i + 1) % cells.points.size()] - cells.points[i];
        if (side.x != 0 && side.y != 0 && std::abs(side.x) != std::abs(side.y)) {
            return std::nullopt;
        }
    }
    return cells;
}

/// A cell's diagonals cut it into quarters: these are points in the top, right, bottom and left one.
constexpr std::array<Point, 4> quarters = {{{0, -0.25}, {0.25, 0}, {0, 0.25}, {-0.25, 0}}};

/// The quarters that each TileForm covers, a bit for each.
constexpr std::array<int, 5> quartersOfForms = {0b1111, 0b0110, 0b1100, 0b1001, 0b0011};

Polygon moved(Polygon polygon, Point by) {
    for (Point& point : polygon.points) {
        point = point + by;
    }
    return polygon;
}

} // namespace

bool CollisionBuilder::addAsTiles(const Polygon& polygon) {
    const std::optional<Polygon> cells = grid_.cell > 0 ? inCells(polygon, grid_.cell) : std::nullopt;
    if (!cells) {
        return false;
    }
    std::map<TileCoord, int> covered;
    for (std::size_t i = 0; i < quarters.size(); ++i) {
        const Mask mask =
            rasterize(moved(*cells, quarters[i] * -1), {0, 0, grid_.bounds().right, grid_.bounds().bottom});
        if (mask.bounds().area() > maxPolygonCells) {
            return false;
        }
        for (int x = mask.bounds().left; x < mask.bounds().right; ++x) {
            for (const Span span : mask.column(x)) {
                forEachIn(TileRect{x, span.begin, x + 1, span.end},
                          [&](TileCoord at) { covered[at] |= 1 << i; });
            }
        }
    }
    for (auto& [at, bits] : covered) {
        const auto old = forms_.find(at);
        if (old != forms_.end()) {
            bits |= quartersOfForms[static_cast<std::size_t>(old->second)];
        }
        if (std::ranges::count(quartersOfForms, bits) == 0) {
            return false;
        }
    }
    for (const auto& [at, bits] : covered) {
        forms_[at] =
            static_cast<TileForm>(std::ranges::find(quartersOfForms, bits) - quartersOfForms.begin());
    }
    return !covered.empty();
}

Result<> CollisionBuilder::add(const Shape& shape) {
    constexpr double bytesPerTile = 48;
    const auto before = std::ssize(forms_);
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        const Rectangle box = boxOf(*polygon);
        const double columns = std::min<double>(box.width, grid_.layout.width);
        const double cells =
            std::min(box.width * box.height / std::max(grid_.cell * grid_.cell, 1), double{maxPolygonCells});
        // Time counts against the budget too, or a small file could ask for hours of it.
        SCARP_TRY(budget_.spend(columns * static_cast<double>(polygon->points.size()) / 8 + 8 * cells));
        if (addAsTiles(*polygon)) {
            return budget_.spend(bytesPerTile * static_cast<double>(std::ssize(forms_) - before));
        }
    }
    const Mask mask = rasterize(shape, grid_.layout.bounds());
    if (mask.bounds().empty()) {
        hasEmptyShapes_ = true;
    }
    SCARP_TRY(budget_.spend(static_cast<double>(mask.bounds().area()) / 16));
    pixels_ = applyInk(pixels_, grid_.layout, mask, Ink::fill(0));
    return {};
}

ChunkGrid CollisionBuilder::tiles() const {
    ChunkGrid chunks(grid_.layout.chunks());
    for (std::size_t index = 0; index < quartersOfForms.size() && !forms_.empty(); ++index) {
        const auto form = static_cast<TileForm>(index);
        auto next = forms_.begin(); // they are sorted by column, and then by row
        const Mask cells = maskOver(0, grid_.bounds().right, [&](Mask& mask, int x) {
            for (; next != forms_.end() && next->first.x == x; ++next) {
                if (next->second == form) {
                    mask.add({next->first.y, next->first.y + 1});
                }
            }
        });
        chunks = withTiles(chunks, grid_, cells, {form, 0});
    }
    return chunks;
}

} // namespace scarp
