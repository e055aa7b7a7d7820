#include "core/level/definitions/sheet_layout.h"

namespace scarp {
namespace {

using Pattern3 = std::vector<std::string>;

/// Places in a pattern of 3x3, clockwise from the one above.
constexpr std::array<Pixel, 8> compass = {{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

/// Asks for the terrain at each of `places` whose bit is set, and for something else at the others.
Pattern3 patternOf(std::span<const Pixel> places, int bits) {
    Pattern3 rows = {"???", "?#?", "???"};
    for (const Pixel place : places) {
        rows[place.y][place.x] = (bits & 1) != 0 ? symbol::own : symbol::notOwn;
        bits >>= 1;
    }
    return rows;
}

std::vector<Pattern3> patternsOver(std::array<Pixel, 4> places) {
    std::vector<Pattern3> patterns(16);
    for (int bits = 0; bits < 16; ++bits) {
        patterns[bits] = patternOf(places, bits);
    }
    return patterns;
}

/// A corner only counts if both of the sides next to it are there.
std::vector<Pattern3> blobPatterns() {
    std::vector<Pattern3> patterns;
    for (int bits = 0; bits < 256; ++bits) {
        const auto has = [&](int place) { return (bits >> (place % 8) & 1) != 0; };
        Pattern3 rows = patternOf(compass, bits);
        bool isRepeat = false;
        for (int corner = 1; corner < 8; corner += 2) {
            if (!has(corner - 1) || !has(corner + 1)) {
                rows[compass[corner].y][compass[corner].x] = symbol::anything;
                isRepeat = isRepeat || has(corner);
            }
        }
        if (!isRepeat) {
            patterns.push_back(rows);
        }
    }
    return patterns;
}

/// Ground that is one cell thick takes the top row, or the left column.
std::vector<Pattern3> boxPatterns() {
    constexpr std::array<std::string_view, 3> ends = {"-?", "##", "#-"};
    std::vector<Pattern3> patterns;
    for (const std::string_view down : ends) {
        for (const std::string_view across : ends) {
            patterns.push_back({{'?', down[0], '?'}, {across[0], '#', across[1]}, {'?', down[1], '?'}});
        }
    }
    return patterns;
}

std::vector<Pattern3> patternsOf(SheetLayout layout) {
    switch (layout) {
    case SheetLayout::Sides16: return patternsOver({compass[0], compass[2], compass[4], compass[6]});
    // These tiles lie half a cell up and left, so that each of their corners is on a cell.
    case SheetLayout::Corners16: return patternsOver({compass[7], compass[0], Pixel{1, 1}, compass[6]});
    case SheetLayout::Blob47: return blobPatterns();
    default: return boxPatterns();
    }
}

} // namespace

Result<std::vector<int>> tilesOf(const SheetBlock& block, const Tileset& tileset) {
    SCARP_TRY(checkTileNumber(tileset, block.first));
    const int count = static_cast<int>(patternsOf(block.layout).size());
    const int columns =
        block.columns == 0 && block.layout == SheetLayout::Box9 && tileset.images.empty() ? 3 : block.columns;
    std::vector<int> tiles(count);
    for (int i = 0; i < count; ++i) {
        tiles[i] = block.first + (columns > 0 ? i / columns * tileset.columns() + i % columns : i);
    }
    if (tiles.back() >= tileset.count() || block.first % tileset.columns() + columns > tileset.columns()) {
        return fail(
            "the {} tiles of {} from tile {} reach past the tileset \"{}\", which has {} tiles in rows of {}",
            count, nameOf(block.layout), block.first, tileset.id, tileset.count(), tileset.columns());
    }
    return tiles;
}

Result<std::vector<TileRule>> rulesFor(const SheetBlock& block, const Tileset& tileset,
                                       std::span<const int> variants) {
    const Result<std::vector<int>> tiles = tilesOf(block, tileset);
    SCARP_TRY(tiles);
    const std::vector<Pattern3> patterns = patternsOf(block.layout);
    const bool onCorners = block.layout == SheetLayout::Corners16;
    const std::size_t surrounded = block.layout == SheetLayout::Box9 ? 4 : patterns.size() - 1;
    std::vector<TileRule> rules;
    for (std::size_t i = onCorners ? 1 : 0; i < patterns.size(); ++i) { // no corner is no tile
        TileRule& rule = rules.emplace_back();
        rule.pattern = patterns[i];
        rule.tiles = {(*tiles)[i]};
        if (i == surrounded) {
            rule.tiles.insert(rule.tiles.end(), variants.begin(), variants.end());
        }
        if (onCorners) {
            rule.offset = {-tileset.tile.x / 2, -tileset.tile.y / 2};
        }
    }
    return rules;
}

} // namespace scarp
