#pragma once

#include "core/colliders/shapes.h"

namespace scarp {

/// Faces that share their edges. Each edge is two half-edges that run opposite ways, and each of those
/// belongs to the face on its right. A half-edge also names that face's corner at its start.
/// The first edges are borders, which stay. The rest are diagonals, which have one surface on both sides.
class Mesh {
public:
    using Half = int;

    /// With room for the diagonals that cut so many borders' faces into triangles.
    explicit Mesh(std::size_t borders) { halves_.reserve(6 * borders); }

    [[nodiscard]] static Half twin(Half half) { return half ^ 1; }
    [[nodiscard]] Half next(Half half) const { return halves_[half].next; }
    [[nodiscard]] Half previous(Half half) const { return halves_[half].previous; }
    [[nodiscard]] Pixel from(Half half) const { return halves_[half].from; }
    [[nodiscard]] Pixel to(Half half) const { return from(twin(half)); }

    /// None for air, and for a diagonal that was removed.
    [[nodiscard]] std::optional<Surface> surface(Half half) const { return halves_[half].surface; }

    [[nodiscard]] Half firstDiagonal() const { return firstDiagonal_; }
    [[nodiscard]] Half end() const { return static_cast<Half>(halves_.size()); }

    /// Comes before any diagonal. Both halves are left for link().
    void addBorder(Pixel start, Pixel finish, std::optional<Surface> right, std::optional<Surface> left) {
        halves_.push_back({.from = start, .surface = right});
        halves_.push_back({.from = finish, .surface = left});
        firstDiagonal_ = end();
    }

    void link(Half first, Half second) {
        halves_[first].next = second;
        halves_[second].previous = first;
    }

    /// Joins two corners of a face, and returns the half that runs from `a` to `b`.
    Half addDiagonal(Half a, Half b) {
        const Half diagonal = end();
        halves_.resize(halves_.size() + 2);
        insert(diagonal, a, b);
        return diagonal;
    }

    /// Makes one face of the two beside a diagonal.
    void remove(Half diagonal) {
        for (const Half half : {diagonal, twin(diagonal)}) {
            link(previous(half), next(twin(half)));
            halves_[half].surface.reset();
        }
    }

    /// Puts a removed diagonal back, from corner `a` to corner `b`.
    void insert(Half diagonal, Half a, Half b) {
        halves_[diagonal] = {.from = from(a), .surface = surface(a)};
        halves_[twin(diagonal)] = {.from = from(b), .surface = surface(a)};
        link(previous(a), diagonal);
        link(previous(b), twin(diagonal));
        link(diagonal, b);
        link(twin(diagonal), a);
    }

private:
    static constexpr Half unlinked = -1;

    struct HalfEdge {
        Pixel from;
        Half next = unlinked;
        Half previous = unlinked;
        std::optional<Surface> surface;
    };

    std::vector<HalfEdge> halves_;
    Half firstDiagonal_ = 0;
};

} // namespace scarp
