#include "core/io/image/jpeg.h"

#include "core/io/image/read_number.h"

#include <bitset>

namespace scarp {
namespace {

int orientationIn(std::string_view tiff) {
    constexpr std::size_t orientationTag = 0x0112;
    constexpr std::size_t entryBytes = 12;
    const auto number = [&](std::size_t at, std::size_t size) {
        return readNumber(tiff, at, size, tiff.starts_with("MM") ? std::endian::big : std::endian::little);
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t i = 0; i < number(directory, 2); ++i) {
        const std::size_t entry = directory + 2 + i * entryBytes;
        if (const std::size_t value = number(entry + 8, 2);
            number(entry, 2) == orientationTag && value >= 1 && value <= 8) {
            return static_cast<int>(value);
        }
    }
    return 1;
}

struct JpegHeaders {
    int orientation = 1;
    std::size_t frameMarker = 0xc0; ///< which names the way that it is coded
    std::size_t precision = 8;      ///< bits in a sample
    std::size_t end = 2;            ///< where the first scan begins
};

JpegHeaders readJpegHeaders(std::string_view bytes) {
    constexpr std::string_view exif("Exif\0\0", 6);
    JpegHeaders headers;
    std::size_t at = headers.end;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda') {
        const std::size_t marker = readNumber(bytes, at + 1, 1);
        if (marker == 0xff) {
            ++at;
            continue;
        }
        const std::size_t size = readNumber(bytes, at + 2, 2, std::endian::big);
        const std::string_view segment = bytes.substr(at + 4, size - 2);
        const bool isTable = marker == 0xc4 || marker == 0xc8 || marker == 0xcc;
        if (marker == 0xe1 && segment.starts_with(exif)) {
            headers.orientation = orientationIn(segment.substr(exif.size()));
        } else if (marker >= 0xc0 && marker <= 0xcf && !isTable && !segment.empty()) {
            headers.frameMarker = marker;
            headers.precision = readNumber(segment, 0, 1);
        }
        at += 2 + size;
    }
    headers.end = at;
    return headers;
}

/// Notes the Huffman tables from `at` to `end`, by the byte that names each. False if one has too many codes.
bool readHuffmanTables(std::string_view bytes, std::size_t at, std::size_t end, std::bitset<256>& defined) {
    while (at < end) {
        std::size_t codes = 0;
        for (std::size_t length = 1; length <= 16; ++length) {
            codes += readNumber(bytes, at + length, 1);
        }
        if (codes > 256) {
            return false;
        }
        defined[readNumber(bytes, at, 1)] = true;
        at += 17 + codes;
    }
    return true;
}

/// Whether the scan whose header is at `at` uses only tables that have been defined.
bool hasItsTables(std::string_view bytes, std::size_t at, bool progressive, const std::bitset<256>& defined) {
    const std::size_t end = at + 1 + 2 * readNumber(bytes, at, 1);
    const bool hasAc = !progressive || readNumber(bytes, end, 1) > 0;
    const bool hasDc = !progressive || (!hasAc && readNumber(bytes, end + 2, 1) < 0x10);
    for (at += 2; at < end; at += 2) {
        const std::size_t tables = readNumber(bytes, at, 1);
        if ((hasDc && !defined[tables >> 4]) || (hasAc && !defined[0x10 | (tables & 15)])) {
            return false;
        }
    }
    return true;
}

/// stb_image 2.27 trusts them, and leaves its arrays if one is too long or missing. They may come between
/// scans.
bool areHuffmanTablesSound(std::string_view bytes) {
    std::bitset<256> defined;
    bool progressive = false;
    for (std::size_t at = 2; (at = bytes.find('\xff', at)) != std::string_view::npos;) {
        const std::size_t marker = readNumber(bytes, ++at, 1);
        if (marker == 0xd9) {
            break;
        }
        if (marker < 0xc0 || marker == 0xff || (marker >= 0xd0 && marker <= 0xd8)) {
            continue; // no segment follows
        }
        const std::size_t end = at + 1 + readNumber(bytes, at + 1, 2, std::endian::big);
        progressive = progressive || marker == 0xc2;
        if ((marker == 0xc4 && !readHuffmanTables(bytes, at + 3, end, defined)) ||
            (marker == 0xda && !hasItsTables(bytes, at + 3, progressive, defined))) {
            return false;
        }
        at = end;
    }
    return true;
}

} // namespace

Result<> checkJpegKind(std::string_view bytes) {
    const JpegHeaders headers = readJpegHeaders(bytes);
    const auto refuse = [](std::string_view feature) {
        return fail("the JPEG has {}, which cannot be read; save it as a PNG", feature);
    };
    if (headers.frameMarker >= 0xc9) {
        return refuse("arithmetic coding");
    }
    if (headers.frameMarker >= 0xc3) {
        return refuse("lossless or hierarchical coding");
    }
    if (headers.precision == 12) {
        return refuse("12-bit samples");
    }
    if (!areHuffmanTablesSound(bytes)) {
        return fail("the JPEG's Huffman tables are damaged or missing");
    }
    return {};
}

Result<int> checkJpeg(std::string_view bytes) {
    const JpegHeaders headers = readJpegHeaders(bytes);
    if (bytes.find("\xff\xd9", headers.end) == std::string_view::npos) {
        return fail("the image is cut short");
    }
    return headers.orientation;
}

Image upright(Image image, int orientation) {
    if (orientation == 1) {
        return image;
    }
    const bool transposed = orientation >= 5;
    const bool mirrored = orientation % 4 >= 2;
    const bool upsideDown = (orientation - 1) % 4 >= 2;
    Image result = transposed ? Image(image.height, image.width) : Image(image.width, image.height);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            const Pixel from = {mirrored ? result.width - 1 - x : x, upsideDown ? result.height - 1 - y : y};
            result.at({x, y}) = image.at(transposed ? Pixel{from.y, from.x} : from);
        }
    }
    return result;
}

} // namespace scarp
