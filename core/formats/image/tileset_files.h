#pragma once

#include "core/io/platform/file.h"
#include "core/level/definitions/tileset.h"

// Tilesets' images on the disk: one sheet, or a folder with an image for each tile.

namespace scarp {

/// Gives a tileset its sheet, from an image or a folder. A folder's images are numbered in the order of their
/// names. If the tileset came from a folder already, its images keep their numbers, even those whose files
/// have gone, and new ones come after them.
[[nodiscard]] Result<> loadSheet(Tileset& tileset, const Path& path);

/// For at least one picture, in squares of that size.
[[nodiscard]] bool tilesFitInSheet(std::int64_t count, Pixel square);

/// The sheet for pictures that fit in one. It gives the tileset that sheet's grid.
[[nodiscard]] Image packTiles(std::span<const Image> pictures, Pixel square, Tileset& tileset);

[[nodiscard]] Image cropped(const Image& image, PixelRect area);

/// Of its images' names and bytes.
[[nodiscard]] std::uint32_t checksumOfFolder(const Path& folder);

/// When a file last changed, or a folder or any image in it. None if it is not there.
[[nodiscard]] std::optional<std::filesystem::file_time_type> lastChanged(const Path& path);

} // namespace scarp
