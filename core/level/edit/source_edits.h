#pragma once

#include "core/level/level.h"

// Telling what the user did to an imported layer from what its image gave, so that a reload can keep it.

namespace scarp {

/// In place of a material, a range of edits has some of these bits.
namespace edited {
inline constexpr MaterialId dug = 1;      ///< the image's ground has been taken away
inline constexpr MaterialId built = 2;    ///< there is ground that owes nothing to the image
inline constexpr MaterialId material = 4; ///< of the image's ground
inline constexpr MaterialId paint = 8;    ///< on the image's ground
inline constexpr int combinations = 16;
} // namespace edited

/// What one pixel is.
struct PixelValue {
    std::optional<MaterialId> material;
    Color paint;

    friend bool operator==(const PixelValue&, const PixelValue&) = default;
};

/// What a pixel with these bits becomes when its image is reloaded, and its bits then.
[[nodiscard]] std::pair<PixelValue, int> afterReload(int bits, PixelValue old, PixelValue fresh);

/// The pixels of an imported layer that have been edited since; none for another layer.
/// Linear in the chunks that have changed since setEdits().
[[nodiscard]] ChunkGrid editsOf(const Layer& layer, const Layout& layout);

/// Says that `edits` are all there are in the layer as it is now. Call it after any change that is no edit,
/// such as a move or a renumbering. It does nothing to a layer that was not imported.
void setEdits(Layer& layer, const ChunkGrid& edits);

/// Gives `fresh` the ground and paint of `old` wherever that has been edited. Both have this layout.
void copyEdits(const Layer& old, Layer& fresh, const Layout& layout);

} // namespace scarp
