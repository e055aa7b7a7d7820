#include "core/io/png.h"

#include "core/base/check.h"

#include <zlib.h>

namespace scarp {
namespace {

std::uint32_t readNumber(std::string_view bytes) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(0, 4)) {
        number = number << 8 | static_cast<std::uint8_t>(byte);
    }
    return number;
}

void appendNumber(std::string& out, std::size_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        out += static_cast<char>(number >> shift);
    }
}

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

void appendChunk(std::string& out, std::string_view type, std::string_view data) {
    appendNumber(out, data.size());
    const std::size_t start = out.size();
    out.append(type).append(data);
    appendNumber(out, checksum(std::string_view(out).substr(start)));
}

/// Each row as its differences from the pixel to the left, which is PNG's filter 1.
std::vector<Bytef> filteredRows(const Image& image) {
    std::vector<Bytef> rows((std::size_t{4} * image.width + 1) * image.height);
    Bytef* out = rows.data();
    for (int y = 0; y < image.height; ++y) {
        *out++ = 1;
        Color left;
        for (int x = 0; x < image.width; ++x) {
            const Color color = image.at({x, y});
            for (const int difference :
                 {color.r - left.r, color.g - left.g, color.b - left.b, color.a - left.a}) {
                *out++ = static_cast<Bytef>(difference);
            }
            left = color;
        }
    }
    return rows;
}

} // namespace

Result<Pixel> checkPng(std::string_view bytes) {
    constexpr std::size_t framing = 12; // length, type and checksum
    for (std::string_view rest = bytes.substr(pngSignature.size());;) {
        const std::size_t size = readNumber(rest);
        if (rest.size() < framing || size > rest.size() - framing) {
            return fail("the image is cut short");
        }
        if (checksum(rest.substr(4, 4 + size)) != readNumber(rest.substr(8 + size))) {
            return fail("the image is damaged: wrong checksum in the block at byte {}",
                        rest.data() - bytes.data());
        }
        if (rest.substr(4, 4) == "IEND") {
            break;
        }
        rest.remove_prefix(framing + size);
    }
    if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR") {
        return fail("the image is damaged: it does not begin with a header");
    }
    return Pixel{static_cast<int>(readNumber(bytes.substr(16))),
                 static_cast<int>(readNumber(bytes.substr(20)))};
}

std::string encodePng(const Image& image) {
    const std::vector<Bytef> rows = filteredRows(image);
    uLongf size = compressBound(rows.size());
    std::string packed(size, '\0');
    SCARP_CHECK(compress2(reinterpret_cast<Bytef*>(packed.data()), &size, rows.data(), rows.size(), 3) ==
                Z_OK);
    packed.resize(size);

    std::string header;
    appendNumber(header, image.width);
    appendNumber(header, image.height);
    header += {8, 6, 0, 0, 0}; // 8 bits, RGBA, deflate, adaptive filters, not interlaced

    std::string file(pngSignature);
    appendChunk(file, "IHDR", header);
    appendChunk(file, "IDAT", packed);
    appendChunk(file, "IEND", "");
    return file;
}

} // namespace scarp
