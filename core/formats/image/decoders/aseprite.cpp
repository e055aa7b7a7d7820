#include "core/formats/image/decoders/aseprite.h"

#include "core/base/limits.h"
#include "core/formats/image/decoders/aseprite_file.h"
#include "core/io/image/read_number.h"

#include <zlib.h>

namespace scarp {
namespace {

/// Lays the cels of a file over each other.
class AsepritePainter {
public:
    explicit AsepritePainter(const AsepriteFile& file) : file_(file), image_(file.size.x, file.size.y) {}

    Result<> paint(const AsepriteCel& cel) {
        if (cel.kind == AsepriteCel::Kind::Tilemap) {
            return paintTiles(cel);
        }
        const std::size_t length = file_.bytesPerPixel * cel.size.x * cel.size.y;
        const Result<std::string> pixels =
            cel.kind == AsepriteCel::Kind::Raw ? std::string(cel.data) : unpack(cel.data, length);
        SCARP_TRY(pixels);
        if (pixels->size() < length) {
            return fail("the image is damaged: a cel has too few pixels");
        }
        return paintArea(cel, cel.size, [&](Pixel at) {
            return colorAt(*pixels, static_cast<std::size_t>(at.y) * cel.size.x + at.x, cel);
        });
    }

    Image finish() && { return std::move(image_); }

private:
    Result<> spend(std::size_t bytes) {
        if (bytes > budget_) {
            return fail("its layers unpack to more than the limit of {} MiB", limits::unpackedBytes >> 20);
        }
        budget_ -= bytes;
        return {};
    }

    Result<std::string> unpack(std::string_view packed, std::size_t length) {
        SCARP_TRY(spend(length));
        std::string bytes(length, '\0');
        auto unpacked = static_cast<uLong>(length);
        if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &unpacked,
                       reinterpret_cast<const Bytef*>(packed.data()),
                       static_cast<uLong>(packed.size())) != Z_OK ||
            unpacked != length) {
            return fail("the image is damaged: its pixels cannot be unpacked");
        }
        return bytes;
    }

    [[nodiscard]] Color colorAt(const std::string& pixels, std::size_t index, const AsepriteCel& cel) const {
        const auto* bytes =
            reinterpret_cast<const std::uint8_t*>(pixels.data()) + index * file_.bytesPerPixel;
        if (file_.bytesPerPixel == 4) {
            return {bytes[0], bytes[1], bytes[2], bytes[3]};
        }
        if (file_.bytesPerPixel == 2) {
            return {bytes[0], bytes[0], bytes[0], bytes[1]};
        }
        const bool transparent = bytes[0] == file_.transparentIndex && !file_.layers[cel.layer].background;
        return transparent ? Color() : file_.palette[bytes[0]];
    }

    /// `colorOf` takes a place in the cel, which is `size` pixels.
    template <class ColorOf>
    Result<> paintArea(const AsepriteCel& cel, Pixel size, const ColorOf& colorOf) {
        const AsepriteLayer& layer = file_.layers[cel.layer];
        const Color fade =
            rgb(0xffffff, static_cast<std::uint8_t>((layer.opacity * cel.opacity + 127) / 255));
        const PixelRect area = intersection(PixelRect{0, 0, size.x, size.y}.moved(cel.at), image_.bounds());
        SCARP_TRY(spend(cel.kind == AsepriteCel::Kind::Tilemap ? area.area() * sizeof(Color) : 0));
        forEachIn(area, [&](Pixel at) {
            image_.at(at) = blendOver(multiplied(colorOf(at - cel.at), fade), image_.at(at), layer.mode);
        });
        return {};
    }

    Result<> paintTiles(const AsepriteCel& cel) {
        const auto found = file_.tilesets.find(file_.layers[cel.layer].tileset);
        if (found == file_.tilesets.end() || found->second.data.empty()) {
            return fail("a tilemap of the image has its tiles in another file; export the image as a PNG");
        }
        const AsepriteTileset& tileset = found->second;
        const Pixel side = tileset.tileSize;
        const std::size_t area = static_cast<std::size_t>(side.x) * side.y;
        if (area == 0 || std::max(side.x, side.y) > limits::imageSide) {
            return fail("the image is damaged: its tiles are {}x{} pixels", side.x, side.y);
        }
        const Result<std::string> pixels = unpack(tileset.data, file_.bytesPerPixel * area * tileset.count);
        SCARP_TRY(pixels);
        const Result<std::string> entries = unpack(cel.data, std::size_t{4} * cel.size.x * cel.size.y);
        SCARP_TRY(entries);
        return paintArea(cel, {cel.size.x * side.x, cel.size.y * side.y}, [&](Pixel at) {
            const std::size_t cell = static_cast<std::size_t>(at.y / side.y) * cel.size.x + at.x / side.x;
            const std::size_t entry = readNumber(*entries, 4 * cell, 4);
            const std::size_t tile = entry & cel.tileBits.number;
            Pixel inTile = {at.x % side.x, at.y % side.y};
            if ((entry & cel.tileBits.flipX) != 0) {
                inTile.x = side.x - 1 - inTile.x;
            }
            if ((entry & cel.tileBits.flipY) != 0) {
                inTile.y = side.y - 1 - inTile.y;
            }
            if ((entry & cel.tileBits.flipDiagonal) != 0) {
                std::swap(inTile.x, inTile.y);
            }
            if (tile >= tileset.count || inTile.x >= side.x || inTile.y >= side.y) {
                return Color();
            }
            return colorAt(*pixels, tile * area + inTile.y * side.x + inTile.x, cel);
        });
    }

    const AsepriteFile& file_;
    Image image_;
    std::size_t budget_ = limits::unpackedBytes;
};

} // namespace

bool looksLikeAseprite(std::string_view bytes) {
    return readNumber(bytes, 4, 2) == 0xa5e0;
}

Result<Pixel> asepriteSize(std::string_view bytes) {
    return parseAseprite(bytes).map([](const AsepriteFile& file) { return file.size; });
}

Result<Image> decodeAseprite(std::string_view bytes) {
    Result<AsepriteFile> file = parseAseprite(bytes);
    SCARP_TRY(file);
    std::ranges::stable_sort(
        file->cels, {}, [](const AsepriteCel& cel) { return std::pair(cel.layer + cel.zIndex, cel.zIndex); });
    AsepritePainter painter(*file);
    for (const AsepriteCel& cel : file->cels) {
        if (file->layers[cel.layer].visible) {
            SCARP_TRY(painter.paint(cel));
        }
    }
    return std::move(painter).finish();
}

} // namespace scarp
