#pragma once

#include "tests/support/bitmap.h"

namespace scarp::test {

/// Seeded random input, the same with every standard library.
class Dice {
public:
    explicit Dice(int seed) : state_(static_cast<std::uint64_t>(seed)) {}

    /// Both ends included.
    [[nodiscard]] int integer(int low, int high);
    [[nodiscard]] double real(double low, double high);
    [[nodiscard]] bool chance(double probability) { return real(0, 1) < probability; }

    /// A point in `area`, or a little outside it.
    [[nodiscard]] Point point(PixelRect area);
    [[nodiscard]] Shape shape(PixelRect area);
    [[nodiscard]] Ink ink();

    /// Awkward sizes and chunk sizes, under 150 pixels a side.
    [[nodiscard]] Layout layout();

    /// Shapes, noise or both, in one material or several.
    [[nodiscard]] Level level();

    /// One random edit of a random layer.
    void edit(Level& level);

private:
    std::uint64_t next();

    std::uint64_t state_;
};

} // namespace scarp::test
