#include "core/io/image/jpeg.h"

#include "core/io/image/read_number.h"

#include <algorithm>
#include <bitset>
#include <optional>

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

struct JpegHeaders {
    int orientation = 1;
    std::size_t frameMarker = 0xc0;       ///< which names the way that it is coded
    std::size_t precision = 8;            ///< bits in a sample
    std::optional<std::size_t> firstScan; ///< where it begins
    /// stb_image 2.27 trusts the Huffman tables, and leaves its arrays if one is too long or missing.
    bool tablesAreSound = true;
};

/// Takes what it tells about the picture from a segment before the first scan.
void readHeader(std::size_t marker, std::string_view segment, JpegHeaders& headers) {
    constexpr std::string_view exif("Exif\0\0", 6);
    const bool isTable = marker == 0xc4 || marker == 0xc8 || marker == 0xcc;
    if (marker == 0xe1 && segment.starts_with(exif)) {
        headers.orientation = orientationIn(segment.substr(exif.size()));
    } else if (marker <= 0xcf && !isTable && !segment.empty()) {
        headers.frameMarker = marker;
        headers.precision = readNumber(segment, 0, 1);
    }
}

/// Goes through the whole file, since Huffman tables may come between scans.
JpegHeaders readJpegHeaders(std::string_view bytes) {
    JpegHeaders headers;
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
        const std::size_t begin = at + 3;
        const std::size_t end = at + 1 + readNumber(bytes, at + 1, 2, std::endian::big);
        progressive = progressive || marker == 0xc2;
        if (marker == 0xc4) {
            headers.tablesAreSound = headers.tablesAreSound && readHuffmanTables(bytes, begin, end, defined);
        } else if (marker == 0xda) {
            headers.firstScan = headers.firstScan.value_or(at);
            headers.tablesAreSound =
                headers.tablesAreSound && hasItsTables(bytes, begin, progressive, defined);
        } else if (!headers.firstScan && begin < std::min(end, bytes.size())) {
            readHeader(marker, bytes.substr(begin, end - begin), headers);
        }
        at = end;
    }
    return headers;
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
    if (!headers.tablesAreSound) {
        return fail("the JPEG's Huffman tables are damaged or missing");
    }
    return {};
}

Result<int> checkJpeg(std::string_view bytes) {
    const JpegHeaders headers = readJpegHeaders(bytes);
    if (!headers.firstScan || bytes.find("\xff\xd9", *headers.firstScan) == std::string_view::npos) {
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
