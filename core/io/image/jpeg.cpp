#include "core/io/image/jpeg.h"

namespace scarp {
namespace {

/// Zero past the end.
std::size_t readNumber(std::string_view bytes, std::size_t at, std::size_t size, bool bigEndian) {
    std::size_t number = 0;
    for (std::size_t i = 0; i < size && at + size <= bytes.size(); ++i) {
        number = number << 8 | static_cast<std::uint8_t>(bytes[at + (bigEndian ? i : size - 1 - i)]);
    }
    return number;
}

int orientationIn(std::string_view tiff) {
    constexpr std::size_t orientationTag = 0x0112;
    constexpr std::size_t entryBytes = 12;
    const auto number = [&](std::size_t at, std::size_t size) {
        return readNumber(tiff, at, size, tiff.starts_with("MM"));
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

} // namespace

Result<int> checkJpeg(std::string_view bytes) {
    constexpr std::string_view exif("Exif\0\0", 6);
    int orientation = 1;
    std::size_t at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda') { // up to the first scan
        if (bytes[at + 1] == '\xff') {
            ++at;
            continue;
        }
        const std::size_t size = readNumber(bytes, at + 2, 2, true);
        if (const std::string_view segment = bytes.substr(at + 4, size - 2);
            bytes[at + 1] == '\xe1' && segment.starts_with(exif)) {
            orientation = orientationIn(segment.substr(exif.size()));
        }
        at += 2 + size;
    }
    if (bytes.find("\xff\xd9", at) == std::string_view::npos) {
        return fail("the image is cut short");
    }
    return orientation;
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
