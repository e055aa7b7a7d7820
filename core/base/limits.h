#pragma once

#include <cstddef>
#include <cstdint>

/// What input may ask for. Past a limit comes a refusal; docs/limits.md lists them for users.
namespace scarp::limits {

inline constexpr int levelSide = 65536;
inline constexpr int imageSide = 16384;
inline constexpr int minChunk = 16;
inline constexpr int maxChunk = 256;

/// A layer and a material together fit the 15 bits of a Surface.
inline constexpr int layers = 100;
inline constexpr int materials = 256;

inline constexpr int objects = 20'000;
inline constexpr int objectCorners = 256;
inline constexpr int properties = 256; ///< on one object, layer or level

inline constexpr int listItems = 10'000; ///< in one property
inline constexpr int paths = 20'000;
inline constexpr int joints = 20'000;
inline constexpr int switchTargets = 256;
inline constexpr int pathPoints = 4096;
inline constexpr int types = 1000; ///< and as many enums, and as many prefabs
/// Of the texts, lists and choices in one type's defaults, since every instance holds a copy of them.
inline constexpr int typeBytes = 32 << 10;
inline constexpr int enumValues = 1000;
inline constexpr int spriteImages = 1000;
inline constexpr double scale = 65536; ///< of an object or a sprite, and its reciprocal
inline constexpr int rays = 1'000'000;
inline constexpr double lightStrength = 8;
inline constexpr double lightRange = 4096; ///< pixels
inline constexpr double glowRange = 256;   ///< pixels

/// Box2D refuses edges of 0.005 m or less, which a 1 px edge reaches at 200 pixels per metre.
inline constexpr double pixelsPerMeter = 192;
inline constexpr double tolerance = 16;
inline constexpr int cell = 1024;    ///< pixels along a tile's side
inline constexpr int texture = 2048; ///< pixels along a side
inline constexpr int brush = 1024;   ///< pixels across
inline constexpr int smoothing = 16; ///< pixels
inline constexpr int trim = 16;      ///< pixels
inline constexpr int edge = 64;      ///< pixels that the image of a material's edge reaches into the ground
inline constexpr int bevel = 32;     ///< pixels
inline constexpr double waves = 32;  ///< pixels
inline constexpr int tilesets = 100;
inline constexpr int sheet = 8192;  ///< pixels along a side of a tileset's or a sprite's image
inline constexpr int tiles = 65536; ///< in one tileset
inline constexpr int frames = 256;  ///< of an animated tile or sprite
inline constexpr int autoTiles = 250;
inline constexpr int rules = 1000; ///< of one auto-tile
inline constexpr int seed = 100'000'000;
inline constexpr int pattern = 9;       ///< cells along a side of a rule's pattern
inline constexpr int stamp = 16;        ///< tiles along a side of a rule's stamp
inline constexpr int tileOffset = 1024; ///< pixels by which a rule moves a tile, and by which it jitters it
inline constexpr int tilesInCell = 16;
inline constexpr std::int64_t mapCells = std::int64_t{4096} * 4096; ///< of a layer with tiles from tilesets

inline constexpr std::int64_t cellBoxes = 1'000'000;
inline constexpr std::int64_t fixtures = 2'000'000; ///< for the ground; Box2D crashes when memory runs out

/// Shapes may reach this far outside the level, in pixels.
inline constexpr double coordinate = 1e6;

inline constexpr int jsonDepth = 64; ///< of JSON, and of groups in a map
inline constexpr int scriptLines = 1'000'000;

/// All that the compressed parts and the images of one imported map may come to, or one level's sprites.
inline constexpr std::size_t unpackedBytes = std::size_t{1} << 29;
inline constexpr std::size_t fileBytes = std::size_t{1} << 30;

} // namespace scarp::limits
