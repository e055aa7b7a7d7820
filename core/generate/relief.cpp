#include "core/generate/relief.h"

namespace scarp {

Relief::Relief(int width, int height)
    : width_(width), height_(height),
      step_(std::max(static_cast<int>(std::sqrt(std::min(width, height)) / 6), 4)),
      columns_(nodeFrom(width - 1) + 1), rows_(nodeFrom(height - 1) + 1),
      depths_(static_cast<std::size_t>(columns_) * rows_) {}

void Relief::sampleRow(int row, const Depth& depth) {
    for (int column = 0; column < columns_; ++column) {
        depths_[column * rows_ + row] = static_cast<float>(depth(toPoint({xOf(column), yOf(row)})));
    }
}

void Relief::soften() {
    // The ends of a line stay as they are, which keeps a wall along the level's edge whole.
    const auto blur = [&](int first, int stride, int count) {
        float before = depths_[first];
        for (int node = first + stride; node < first + (count - 1) * stride; node += stride) {
            const float here = depths_[node];
            depths_[node] = (before + here + depths_[node + stride]) / 3;
            before = here;
        }
    };
    for (int column = 0; column < columns_; ++column) {
        blur(column * rows_, 1, rows_);
    }
    for (int row = 0; row < rows_; ++row) {
        blur(row, rows_, columns_);
    }
}

void Relief::removeSpecks() {
    const int minNodes = std::min(std::clamp(std::min(columns_, rows_) / 2, 16, 100), columns_ * rows_ / 4);
    flipSmallRegions(false, minNodes);
    flipSmallRegions(true, minNodes);
}

void Relief::flipSmallRegions(bool inside, int minNodes) {
    std::vector<bool> seen(depths_.size());
    std::vector<int> region;
    const auto reach = [&](int node) {
        if (!seen[node] && (depths_[node] > 0) == inside) {
            seen[node] = true;
            region.push_back(node);
        }
    };
    for (int first = 0; first < columns_ * rows_; ++first) {
        region.clear();
        reach(first);
        for (std::size_t next = 0; next < region.size();) {
            const int node = region[next++];
            const int row = node % rows_;
            reach(row > 0 ? node - 1 : node);
            reach(row + 1 < rows_ ? node + 1 : node);
            reach(node >= rows_ ? node - rows_ : node);
            reach(node + rows_ < columns_ * rows_ ? node + rows_ : node);
        }
        if (std::ssize(region) < minNodes) {
            for (const int node : region) {
                depths_[node] = static_cast<float>(inside ? -step_ : step_);
            }
        }
    }
}

double Relief::above(Point node, double rise) const {
    const int column = nodeFrom(static_cast<int>(node.x));
    const double down = std::max(node.y - rise, 0.0) / step_;
    const auto row = static_cast<int>(down);
    const double upper = at(column, row);
    return upper + (at(column, std::min(row + 1, rows_ - 1)) - upper) * (down - row);
}

std::vector<int> Relief::crossings(int x) const {
    const int left = x / step_;
    const int right = nodeFrom(x);
    const double share = left == right ? 0 : static_cast<double>(x - xOf(left)) / (xOf(right) - xOf(left));
    const auto depthAt = [&](int row) { return at(left, row) * (1 - share) + at(right, row) * share; };

    std::vector<int> found;
    double upper = depthAt(0);
    if (upper > 0) {
        found.push_back(0);
    }
    for (int row = 1; row < rows_; ++row) {
        const double lower = depthAt(row);
        if ((upper > 0) != (lower > 0)) {
            const int top = yOf(row - 1);
            const double run = (yOf(row) - top) * upper / (upper - lower);
            found.push_back(std::min(top + static_cast<int>(run) + 1, yOf(row)));
        }
        upper = lower;
    }
    if (upper > 0) {
        found.push_back(height_);
    }
    return found;
}

} // namespace scarp
