#pragma once

#include "core/base/geometry.h"

#include <functional>
#include <vector>

namespace scarp {

/// Roughly how many pixels a point lies inside a shape; negative outside. Called from many threads.
using Depth = std::function<double(Point)>;

/// A shape over a whole level, as its depth on a coarse lattice, and bilinear in between.
///
/// The lattice's nodes are pixels, the level's last row and column among them. So every pixel is joined to a
/// node on its own side of the outline, and a lattice without specks gives pixels without specks.
class Relief {
public:
    /// All outside. The lattice coarsens as the level grows, and stays under 4 million nodes.
    Relief(int width, int height);

    /// Pixels between nodes: 4 to 42.
    [[nodiscard]] int step() const { return step_; }
    [[nodiscard]] int rows() const { return rows_; }

    /// Different rows may be sampled at the same time.
    void sampleRow(int row, const Depth& depth);

    /// Blunts blades and cracks that are only a node or two thick.
    void soften();

    /// Fills small holes, and removes small islands.
    void removeSpecks();

    /// The depth at `rise` pixels above a node. Above the level it is that of the top row.
    [[nodiscard]] double above(Point node, double rise) const;

    /// The rows at which column `x` enters and leaves the shape, in turn, from the top.
    [[nodiscard]] std::vector<int> crossings(int x) const;

private:
    [[nodiscard]] int xOf(int column) const { return std::min(column * step_, width_ - 1); }
    [[nodiscard]] int yOf(int row) const { return std::min(row * step_, height_ - 1); }
    [[nodiscard]] int nodeFrom(int pixel) const { return (pixel + step_ - 1) / step_; }
    [[nodiscard]] double at(int column, int row) const { return depths_[column * rows_ + row]; }

    void flipSmallRegions(bool inside, int minNodes);

    int width_;
    int height_;
    int step_;
    int columns_;
    int rows_;
    std::vector<float> depths_; // column by column
};

} // namespace scarp
