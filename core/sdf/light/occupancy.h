#pragma once

#include "core/level/ground.h"
#include "core/sdf/compound.h"

namespace scarp {

/// Which cells are filled in and round one tile of a LightField, and from that their signed distances.
///
/// A cell is `step` pixels along a side, and is filled if any of them is. So no wall is too thin to show.
class Occupancy {
public:
    static constexpr int side = 64;  ///< cells of the tile
    static constexpr int reach = 32; ///< cells. Distances stop there
    static constexpr int unit = 256; ///< a distance of one cell
    static constexpr std::size_t cellCount = std::size_t{side} * side;

    /// From the middle of each cell of the tile, row by row, to the edge of what is filled. Negative inside.
    using Distances = std::array<std::int16_t, cellCount>;

    /// With nothing filled yet.
    Occupancy(const Layout& layout, int step, Pixel tile);

    void fill(const Ground& ground);
    void fill(const Compound& compound);

    /// These two take cells of the level, up to `reach` outside the tile. Outside the level, neither is true.
    [[nodiscard]] bool isFilled(Pixel cell) const { return stateOf(cell) == State::Filled; }
    [[nodiscard]] bool isEmpty(Pixel cell) const { return stateOf(cell) == State::Empty; }

    /// All tiles that are far from any edge share two instances.
    [[nodiscard]] std::shared_ptr<const Distances> distances() const;

    [[nodiscard]] static constexpr PixelRect cellsOf(Pixel tile) {
        return PixelRect{0, 0, side, side}.moved({tile.x * side, tile.y * side});
    }

private:
    static constexpr int span = side + 2 * reach;

    enum class State : std::uint8_t { Outside, Empty, Filled };

    [[nodiscard]] State stateOf(Pixel cell) const { return states_[indexOf(cell)]; }
    [[nodiscard]] int indexOf(Pixel cell) const { return (cell.y - corner_.y) * span + cell.x - corner_.x; }
    void set(PixelRect cells, State state);
    [[nodiscard]] Distances squaredDistancesTo(State wanted) const;

    int step_;
    Pixel corner_;
    PixelRect cells_; // those in the level
    bool anyFilled_ = false;
    std::array<State, std::size_t{span}* span> states_ = {};
};

} // namespace scarp
