#include "core/sdf/shape_set.h"

#include <limits>

namespace scarp {
namespace {

/// A cell lists the shapes within this much of its side. So a step from its edge is never shorter than that.
constexpr double margin = 0.25;
constexpr int maxCells = 512; // along a side

} // namespace

ShapeSet::ShapeSet(std::vector<VisibleShape> shapes) : shapes_(std::move(shapes)) {
    if (shapes_.empty()) {
        return;
    }
    std::vector<Rectangle> boxes;
    Polygon extremes;
    double covered = 0;
    for (const VisibleShape& shape : shapes_) {
        const Owner owner = {boxes.size(), static_cast<std::int32_t>(primitives_.size())};
        addPrimitives(shape.compound, primitives_, corners_);
        owners_.resize(primitives_.size(), owner);
        const Rectangle& box = boxes.emplace_back(shape.compound.bounds());
        extremes.points.insert(extremes.points.end(), {box.corner, box.corner + box.size()});
        covered += box.width * box.height;
    }
    // About two cells to a shape, unless the shapes are so large that each would be in a great many.
    const Rectangle all = boxOf(extremes);
    const auto count = static_cast<double>(shapes_.size());
    cell_ = std::max({std::sqrt(all.width * all.height / count / 2), std::sqrt(covered / count) / 4,
                      std::max(all.width, all.height) / maxCells, 4.0});
    origin_ = all.corner - Point{cell_, cell_};
    size_ = toPixel(all.size() / cell_) + Pixel{3, 3};
    fillCells(boxes);
    measureClearances();
}

void ShapeSet::fillCells(std::span<const Rectangle> boxes) {
    std::vector<std::vector<std::int32_t>> lists(static_cast<std::size_t>(size_.x) * size_.y);
    for (std::int32_t base = 0; base < std::ssize(primitives_); base += primitives_[base].followers + 1) {
        const Rectangle& box = boxes[owners_[base].shape];
        const Pixel low = toPixel((box.corner - origin_) / cell_ - Point{margin, margin});
        const Pixel high = toPixel((box.corner + box.size() - origin_) / cell_ + Point{margin, margin});
        forEachIn(PixelRect{low.x, low.y, high.x + 1, high.y + 1},
                  [&](Pixel at) { lists[at.y * size_.x + at.x].push_back(base); });
    }
    for (const std::vector<std::int32_t>& list : lists) {
        cells_.push_back(
            {static_cast<std::int32_t>(members_.size()), static_cast<std::int32_t>(list.size())});
        members_.insert(members_.end(), list.begin(), list.end());
        std::int64_t work = 0;
        for (const std::int32_t base : list) {
            for (const Primitive& primitive :
                 std::span(primitives_).subspan(base, primitives_[base].followers + 1)) {
                work += 2 + (primitive.function == Primitive::Function::Corners ? primitive.count : 0);
            }
        }
        heaviest_ = std::max(heaviest_, work);
    }
}

/// Two sweeps count the rings of empty cells round each one.
void ShapeSet::measureClearances() {
    std::vector<int> rings(cells_.size());
    std::ranges::transform(cells_, rings.begin(),
                           [](const Cell& cell) { return cell.count > 0 ? 0 : 2 * maxCells; });
    const PixelRect grid = {0, 0, size_.x, size_.y};
    for (const bool backwards : {false, true}) {
        forEachIn(grid, [&](Pixel place) {
            const Pixel at = backwards ? size_ - Pixel{1, 1} - place : place;
            int& own = rings[at.y * size_.x + at.x];
            forEachIn(intersection(PixelRect{-1, -1, 2, 2}.moved(at), grid),
                      [&](Pixel near) { own = std::min(own, rings[near.y * size_.x + near.x] + 1); });
        });
    }
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        cells_[i].clear = static_cast<float>((std::max(rings[i] - 1, 0) + margin) * cell_);
    }
}

Nearest ShapeSet::nearest(Float2 point) const {
    if (cells_.empty()) {
        return {std::numeric_limits<float>::max()};
    }
    const auto cell = static_cast<float>(cell_);
    const Float2 inCells = (point - toFloats(origin_)) * (1 / cell);
    const Float2 past = {std::max(-inCells.x, inCells.x - static_cast<float>(size_.x)),
                         std::max(-inCells.y, inCells.y - static_cast<float>(size_.y))};
    if (std::max(past.x, past.y) >= 0) {
        return {(std::max(past.x, past.y) + 0.9F) * cell}; // the outermost cells hold nothing
    }
    const Float2 whole = {std::floor(inCells.x), std::floor(inCells.y)};
    const Float2 within = inCells - whole;
    const Cell& here = cells_[static_cast<int>(whole.y) * size_.x + static_cast<int>(whole.x)];
    Nearest best = {here.clear + cell * std::min({within.x, within.y, 1 - within.x, 1 - within.y})};
    for (const std::int32_t base : std::span(members_).subspan(here.first, here.count)) {
        const Nearest other = distanceToCompound(primitives_, corners_, base, point);
        if (other.distance < best.distance) {
            best = other;
        }
    }
    return best;
}

const Object& ShapeSet::objectOf(std::int32_t primitive) const {
    const auto [shape, base] = owners_[primitive];
    return primitive == base ? shapes_[shape].compound.base
                             : shapes_[shape].compound.modifiers[primitive - base - 1];
}

Color ShapeSet::colorAt(std::int32_t primitive, Point point) const {
    const std::int32_t base = owners_[primitive].base;
    const VisibleShape& shape = shapes_[owners_[primitive].shape];
    Color color = shape.compound.base.color;
    if (shape.art) {
        // Fixtures may stray a little from the pixels.
        const Pixel middle = toPixel(rotated(point - shape.artCorner, -shape.artAngle));
        for (int reach = 3; reach >= 0; --reach) {
            forEachIn(intersection(rectOf(middle).grown(reach), shape.art->bounds()),
                      [&](Pixel at) { color = over(shape.art->at(at), color); });
        }
    }
    float nearest = distanceTo(primitives_[base], corners_, toFloats(point));
    for (std::int32_t i = base + 1; i <= base + primitives_[base].followers; ++i) {
        if (const float smoothing = primitives_[i].smoothing; smoothing > 0) {
            const float other = distanceTo(primitives_[i], corners_, toFloats(point));
            color =
                over(withAlpha(objectOf(i).color,
                               static_cast<int>(
                                   255 * std::clamp(0.5F + (nearest - other) / (2 * smoothing), 0.0F, 1.0F))),
                     color);
            nearest = std::min(nearest, other);
        }
    }
    return color;
}

ShapeSet shapesOf(const Level& level) {
    std::vector<VisibleShape> shapes;
    for (Compound& compound : compoundsOf(level.objects)) {
        if (blocksRays(compound.base)) {
            shapes.push_back({std::move(compound)});
        }
    }
    return ShapeSet(std::move(shapes));
}

} // namespace scarp
