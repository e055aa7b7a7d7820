#pragma once

#include "core/base/drawing/image.h"
#include "core/level/level.h"
#include "core/sdf/compound.h"

namespace scarp {

/// Something for rays to hit that is not the ground.
struct VisibleShape {
    Compound compound;

    /// For debris: its picture, which gives the colour, and where that lies.
    std::shared_ptr<const Image> art = {};
    Point artCorner = {};
    double artAngle = 0;
};

/// Shapes on a grid, so that a step only looks at those nearby, however many there are. Immutable.
class ShapeSet {
public:
    /// As shaders/scene.glsl reads it.
    struct Cell {
        std::int32_t first = 0; ///< in members()
        std::int32_t count = 0;
        float clear = 0; ///< all other shapes are at least this far outside the cell
    };

    explicit ShapeSet(std::vector<VisibleShape> shapes = {});

    /// Never more than the true distance. It only names a primitive if the distance is that one's.
    [[nodiscard]] Nearest nearest(Float2 point) const;

    [[nodiscard]] const std::string& idOf(std::int32_t primitive) const {
        return objectOf(owners_[primitive].base).id;
    }

    /// Where a ray has met a primitive. Blended shapes share their colours.
    [[nodiscard]] Color colorAt(std::int32_t primitive, Point point) const;

    [[nodiscard]] const std::vector<VisibleShape>& shapes() const { return shapes_; }
    [[nodiscard]] const std::vector<Primitive>& primitives() const { return primitives_; }
    [[nodiscard]] const std::vector<Float2>& corners() const { return corners_; }
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }             ///< row by row
    [[nodiscard]] const std::vector<std::int32_t>& members() const { return members_; } ///< first primitives
    [[nodiscard]] Rectangle bounds() const { return {origin_, size_.x * cell_, size_.y * cell_}; }
    [[nodiscard]] Pixel size() const { return size_; } ///< in cells; none without shapes
    [[nodiscard]] double cell() const { return cell_; }

    /// The most primitives and corners that nearest() can have to look at.
    [[nodiscard]] std::int64_t heaviestCell() const { return heaviest_; }

private:
    struct Owner {
        std::size_t shape;
        std::int32_t base; ///< its first primitive
    };

    [[nodiscard]] const Object& objectOf(std::int32_t primitive) const;
    void fillCells(std::span<const Rectangle> boxes);
    void measureClearances();

    std::vector<VisibleShape> shapes_;
    std::vector<Primitive> primitives_;
    std::vector<Owner> owners_; // by primitive
    std::vector<Float2> corners_;
    std::vector<Cell> cells_;
    std::vector<std::int32_t> members_;
    Point origin_;
    Pixel size_;
    double cell_ = 1;
    std::int64_t heaviest_ = 0;
};

/// The level's shapes and props.
[[nodiscard]] ShapeSet shapesOf(const Level& level);

} // namespace scarp
