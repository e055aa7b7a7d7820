#pragma once

#include "core/base/drawing/image.h"
#include "core/terrain/chunk.h"
#include "core/terrain/paint.h"

#include <map>
#include <optional>
#include <vector>

namespace scarp {

/// An image file that part of a level was made from. The level holds the pixels; this is only for reloading.
struct SourceFile {
    std::string path;           ///< absolute; empty for none
    std::uint32_t checksum = 0; ///< of the bytes that were read

    friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

/// What the pixels of one colour become.
struct ColorChoice {
    static constexpr std::string_view air = "air";

    Color color;
    std::string material; ///< an id, or `air`

    friend bool operator==(const ColorChoice&, const ColorChoice&) = default;
};

/// Which pixels of an image are solid. docs/command-line.md has the rules in full.
struct SolidRule {
    std::optional<int> alphaThreshold; ///< solid above this; 127 by default
    std::optional<Color> key;          ///< the colour of air
    bool invert = false;
    std::vector<ColorChoice> materials = {};

    friend bool operator==(const SolidRule&, const SolidRule&) = default;
};

/// How a layer was imported.
struct LayerSource {
    SourceFile art;
    SourceFile mask;
    SolidRule rule;
    PixelRect area; ///< where the image lies in the level
    std::map<std::string, std::string> substitutes =
        {}; ///< for materials that have been deleted since; by id

    // For core/level/edit/source_edits.h: the layer at some moment, and where it had been edited by then.
    ChunkGrid chunks = {};
    PaintGrid paint = {};
    ChunkGrid edits = {};
};

/// An image that tiles over a material.
struct Texture {
    Image image;
    SourceFile source;
};

} // namespace scarp
