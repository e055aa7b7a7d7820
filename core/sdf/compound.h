#pragma once

#include "core/base/shared_list.h"
#include "core/sdf/primitive.h"

namespace scarp {

/// An object, with those in front of it that are subtracted from it or blended with it. It is one body, and
/// has the base's id and settings.
struct Compound {
    Object base;
    std::vector<Object> modifiers;

    /// Nothing of it is outside this.
    [[nodiscard]] Rectangle bounds() const;

    friend bool operator==(const Compound&, const Compound&) = default;
};

/// Every object but the modifiers, from back to front. A modifier joins each shape or prop behind it whose
/// bounds it reaches; a blend never joins a dynamic one to another, and
/// stands alone if it reaches none.
[[nodiscard]] std::vector<Compound> compoundsOf(const SharedList<Object>& objects);

/// Adds its primitives, the base first.
void addPrimitives(const Compound& compound, std::vector<Primitive>& primitives,
                   std::vector<Float2>& corners);

/// The cells of `clip` whose middles are inside it, on a grid of `cell` pixels whose corner is at `origin`.
/// With a `margin`, also those whose middles are within so many pixels of it.
[[nodiscard]] Mask maskOf(const Compound& compound, PixelRect clip, double cell = 1, Point origin = {},
                          double margin = 0);

} // namespace scarp
