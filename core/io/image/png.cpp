#include "core/io/image/png.h"
#include "core/base/check.h"
#include "core/io/image/stb/stb_encoder.h"

#include <zlib.h>

namespace scarp {

namespace {

std::uint32_t pngNumberAt(std::string_view bytes, std::size_t at) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(at, 4)) {
        number = number << 8U | static_cast<std::uint8_t>(byte);
    }
    return number;
}

} // namespace

// stb_image ignores checksums. The pixels are still its to judge.
Result<PngInfo> checkPng(std::string_view bytes) {
    // How an iTXt chunk of ours begins: the keyword, no compression, no language and no translation.
    constexpr std::string_view ourText = {"iTXtscarp\0\0\0\0\0", 14};
    constexpr std::size_t frame = 12; // a length and a type before the data, and a checksum after it
    PngInfo info;
    for (std::size_t at = pngSignature.size();; at += frame + pngNumberAt(bytes, at)) {
        if (bytes.size() < at + frame || bytes.size() - at - frame < pngNumberAt(bytes, at)) {
            return fail("the image is cut short");
        }
        const std::string_view chunk = bytes.substr(at + 4, 4 + std::size_t{pngNumberAt(bytes, at)});
        if (crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()) !=
            pngNumberAt(bytes, at + 4 + chunk.size())) {
            return fail("the image is damaged: wrong checksum in the block at byte {}", at);
        }
        if (at == pngSignature.size()) {
            if (!chunk.starts_with("IHDR") || chunk.size() != 17 ||
                std::max(pngNumberAt(chunk, 4), pngNumberAt(chunk, 8)) > INT32_MAX) {
                return fail("the image is damaged: it does not begin with a header");
            }
            info.size = {static_cast<int>(pngNumberAt(chunk, 4)), static_cast<int>(pngNumberAt(chunk, 8))};
        } else if (chunk.starts_with(ourText) && info.metadata.empty()) {
            info.metadata = chunk.substr(ourText.size());
        } else if (chunk.starts_with("IEND")) {
            return info;
        }
    }
}

std::string encodePng(const Image& image) {
    SCARP_CHECK(image.width > 0 && image.height > 0);
    return encodeWithStb(image);
}

} // namespace scarp
