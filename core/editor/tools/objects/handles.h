#pragma once

#include "core/level/level.h"

// The places where an object or a path can be taken hold of, and what dragging them does to it.

namespace scarp {

/// What part of an object a drag has hold of.
struct Grip {
    enum class Kind : std::uint8_t { Body, Side, Knob, Corner, NewCorner, Range, Cone };

    Kind kind = Kind::Body;
    Pixel side = {}; ///< -1, 0 or 1 along each of the object's own axes
    /// Of a polygon, where a new one comes after this; a path's point, where a new one gets this index;
    /// or a JointPart.
    std::size_t corner = 0;
};

struct Handle {
    Grip grip;
    Point at;
};

/// `screenPixel` is the size of a screen pixel, in level pixels. Earlier handles win where they overlap.
[[nodiscard]] std::vector<Handle> handlesOf(const Object& object, double screenPixel);

/// The object with a handle dragged by `drag`; for the knob and a light's, that is where the pointer is.
/// `constrained` keeps its proportions, or turns it in steps of 15°. A polygon may come out crossing itself.
[[nodiscard]] Object dragged(Object object, const Grip& grip, Point drag, bool constrained);

/// For a polygon.
[[nodiscard]] ObjectShape withoutCorner(const Object& object, std::size_t corner);

/// One on each point, and one for a new point in each stretch and beyond each open end.
[[nodiscard]] std::vector<Handle> handlesOf(const LevelPath& path, double screenPixel);

} // namespace scarp
