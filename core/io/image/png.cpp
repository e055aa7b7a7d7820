#include "core/io/image/png.h"

#include "core/base/check.h"

#include <array>
#include <zlib.h>

namespace scarp {
namespace {

std::uint32_t readBigEndian(std::string_view bytes) {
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

constexpr std::size_t framing = 12; // of a chunk: length, type and checksum

/// How an iTXt chunk of ours begins: a keyword, no compression, no language and no translation.
constexpr std::string_view noteHeading = {"scarp\0\0\0\0\0", 10};

class Deflater {
public:
    Deflater() { SCARP_CHECK(deflateInit(&stream_, 3) == Z_OK); }
    ~Deflater() { deflateEnd(&stream_); }
    Deflater(const Deflater&) = delete;
    Deflater& operator=(const Deflater&) = delete;

    /// May hold some back until the last.
    std::string pack(std::vector<Bytef> bytes, bool last) {
        stream_.next_in = bytes.data();
        stream_.avail_in = static_cast<uInt>(bytes.size());
        std::string packed;
        do {
            std::array<char, 16384> block;
            stream_.next_out = reinterpret_cast<Bytef*>(block.data());
            stream_.avail_out = block.size();
            deflate(&stream_, last ? Z_FINISH : Z_NO_FLUSH);
            packed.append(block.data(), block.size() - stream_.avail_out);
        } while (stream_.avail_out == 0);
        return packed;
    }

private:
    z_stream stream_ = {};
};

} // namespace

Result<Pixel> checkPng(std::string_view bytes) {
    for (std::string_view rest = bytes.substr(pngSignature.size());;) {
        const std::size_t size = readBigEndian(rest);
        if (rest.size() < framing || size > rest.size() - framing) {
            return fail("the image is cut short");
        }
        if (checksum(rest.substr(4, 4 + size)) != readBigEndian(rest.substr(8 + size))) {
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
    return Pixel{static_cast<int>(readBigEndian(bytes.substr(16))),
                 static_cast<int>(readBigEndian(bytes.substr(20)))};
}

std::string encodePng(const Image& image) {
    return encodePng(image.bounds(), [&](PixelRect band) {
        Image part(band.width(), band.height());
        std::copy_n(&image.at(band.origin()), part.pixels.size(), part.pixels.begin());
        return part;
    });
}

std::string encodePng(PixelRect bounds, const std::function<Image(PixelRect band)>& draw,
                      std::string_view note) {
    constexpr int bandHeight = 256;
    std::string header;
    appendNumber(header, bounds.width());
    appendNumber(header, bounds.height());
    header += {8, 6, 0, 0, 0}; // 8 bits, RGBA, deflate, adaptive filters, not interlaced

    std::string file(pngSignature);
    appendChunk(file, "IHDR", header);
    if (!note.empty()) {
        appendChunk(file, "iTXt", std::string(noteHeading).append(note));
    }
    Deflater deflater;
    for (int top = bounds.top; top < bounds.bottom; top += bandHeight) {
        const PixelRect band = intersection(bounds, {bounds.left, top, bounds.right, top + bandHeight});
        if (const std::string packed = deflater.pack(filteredRows(draw(band)), band.bottom == bounds.bottom);
            !packed.empty()) {
            appendChunk(file, "IDAT", packed);
        }
    }
    appendChunk(file, "IEND", "");
    return file;
}

std::string_view noteOf(std::string_view bytes) {
    std::string_view rest = bytes.starts_with(pngSignature) ? bytes.substr(pngSignature.size()) : "";
    while (rest.size() >= framing && readBigEndian(rest) <= rest.size() - framing) {
        const std::string_view data = rest.substr(8, readBigEndian(rest));
        if (rest.substr(4, 4) == "iTXt" && data.starts_with(noteHeading)) {
            return data.substr(noteHeading.size());
        }
        rest.remove_prefix(framing + data.size());
    }
    return {};
}

} // namespace scarp
