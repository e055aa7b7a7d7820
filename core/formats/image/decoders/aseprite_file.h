#pragma once

#include "core/base/geometry.h"
#include "core/formats/image/decoders/blend_modes.h"

#include <map>
#include <vector>

// The structure of an Aseprite file's first frame. Pixels stay packed, in views of the file's bytes.

namespace scarp {

struct AsepriteLayer {
    bool visible = false;    ///< and so are the groups that it is in
    bool background = false; ///< the transparent index is a colour there
    BlendMode mode = BlendMode::Normal;
    int opacity = 255; ///< with that of its groups
    std::size_t tileset = 0;
};

/// What one layer has in the frame: pixels, or on a tilemap layer, tiles.
struct AsepriteCel {
    enum class Kind : std::uint8_t { Raw, Linked, Compressed, Tilemap };

    /// Which bits of a tile's entry say what.
    struct TileBits {
        std::size_t number = 0;
        std::size_t flipX = 0;
        std::size_t flipY = 0;
        std::size_t flipDiagonal = 0;
    };

    int layer = 0;
    int zIndex = 0; ///< layers by which it is shown further to the front
    Pixel at;
    Pixel size;
    int opacity = 255;
    Kind kind = Kind::Raw;
    TileBits tileBits;
    std::string_view data;
};

struct AsepriteTileset {
    Pixel tileSize;
    std::size_t count = 0;
    std::string_view
        data; ///< compressed; the tiles are one below the other. Empty if they are in another file
};

struct AsepriteFile {
    Pixel size;
    std::size_t bytesPerPixel = 4; ///< 4 for colour, 2 for grey, 1 for an index
    std::size_t transparentIndex = 0;
    std::array<Color, 256> palette = {};
    std::vector<AsepriteLayer> layers;
    std::vector<AsepriteCel> cels;
    std::map<std::size_t, AsepriteTileset> tilesets;
};

[[nodiscard]] Result<AsepriteFile> parseAseprite(std::string_view bytes);

} // namespace scarp
