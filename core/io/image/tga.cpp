#include "core/io/image/tga.h"

#include "core/io/image/jpeg.h"
#include "core/io/image/read_number.h"
#include "core/io/image/stb/stb_decoder.h"

#include <algorithm>

namespace scarp {
namespace {

struct TgaHeader {
    static constexpr std::size_t size = 18;
    static constexpr std::size_t typeOffset = 2;
    static constexpr std::size_t indexed = 1, trueColor = 2, grey = 3, runLengthFlag = 8;

    explicit TgaHeader(std::string_view bytes)
        : paletteFlag(readNumber(bytes, 1, 1)), type(readNumber(bytes, typeOffset, 1)),
          firstIndex(readNumber(bytes, 3, 2)), depth(readNumber(bytes, 16, 1)),
          descriptor(readNumber(bytes, 17, 1)) {}

    [[nodiscard]] std::size_t kind() const { return type & ~runLengthFlag; }
    [[nodiscard]] bool hasAlphaBits() const { return (descriptor & 0x0f) != 0; }
    [[nodiscard]] bool isRightToLeft() const { return (descriptor & 0x10) != 0; }
    [[nodiscard]] bool isInterleaved() const { return (descriptor & 0xc0) != 0; }

    std::size_t paletteFlag;
    std::size_t type;
    std::size_t firstIndex;
    std::size_t depth;
    std::size_t descriptor;
};

enum class TgaAlpha : std::uint8_t { Unstated, None, Straight, Premultiplied };

/// From the extension area of TGA 2.0.
TgaAlpha statedAlphaOf(std::string_view bytes) {
    constexpr std::string_view signature = {"TRUEVISION-XFILE.\0", 18};
    constexpr std::size_t footerBytes = 26;
    constexpr std::size_t attributesOffset = 494;
    if (bytes.size() < footerBytes || !bytes.ends_with(signature)) {
        return TgaAlpha::Unstated;
    }
    const std::size_t area = readNumber(bytes, bytes.size() - footerBytes, 4);
    if (area == 0 || area + attributesOffset >= bytes.size()) {
        return TgaAlpha::Unstated;
    }
    switch (readNumber(bytes, area + attributesOffset, 1)) {
    case 0:
    case 1:
    case 2: return TgaAlpha::None;
    case 4: return TgaAlpha::Premultiplied;
    default: return TgaAlpha::Straight;
    }
}

/// stb_image drops the top bit of a 16-bit colour. Read as grey with alpha, that bit is the top one of alpha.
Result<> readAlphaBit(std::string_view bytes, const TgaHeader& header, Image& image) {
    std::string asGrey(bytes);
    asGrey[TgaHeader::typeOffset] =
        static_cast<char>((header.type & TgaHeader::runLengthFlag) | TgaHeader::grey);
    const Result<Image> raw = decodeBmpOrTga(asGrey);
    SCARP_TRY(raw);
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        image.pixels[i].a = raw->pixels[i].a >= 128 ? 255 : 0;
    }
    return {};
}

Color unpremultiplied(Color color) {
    const int alpha = std::max<int>(color.a, 1);
    const auto restore = [&](int channel) {
        return static_cast<std::uint8_t>(std::min((channel * 255 + alpha / 2) / alpha, 255));
    };
    return {restore(color.r), restore(color.g), restore(color.b), color.a};
}

} // namespace

bool looksLikeTga(std::string_view bytes) {
    const TgaHeader header(bytes);
    constexpr std::array<std::size_t, 5> depths = {8, 15, 16, 24, 32};
    return bytes.size() >= TgaHeader::size && header.paletteFlag <= 1 &&
           header.kind() >= TgaHeader::indexed && header.kind() <= TgaHeader::grey &&
           std::ranges::count(depths, header.depth) > 0;
}

Result<> checkTgaKind(std::string_view bytes) {
    const TgaHeader header(bytes);
    const auto refuse = [](std::string_view feature) {
        return fail("the TGA has {}, which cannot be read; save it as a PNG", feature);
    };
    if (header.isInterleaved()) {
        return refuse("interleaved rows");
    }
    if (header.paletteFlag == 1 && header.kind() != TgaHeader::indexed) {
        return refuse("a palette beside colours of its own");
    }
    if (header.paletteFlag == 1 && header.firstIndex != 0) {
        return refuse("a palette that does not begin at index 0");
    }
    return {};
}

Result<Image> decodeTga(std::string_view bytes) {
    Result<Image> image = decodeBmpOrTga(bytes);
    SCARP_TRY(image);
    const TgaHeader header(bytes);
    if (header.kind() == TgaHeader::trueColor && header.depth == 16 && header.hasAlphaBits()) {
        SCARP_TRY(readAlphaBit(bytes, header, *image));
    }

    // Many programs write real alpha and forget to count its bits. Mere padding is zero throughout.
    const bool isPadding = !header.hasAlphaBits() &&
                           std::ranges::all_of(image->pixels, [](Color color) { return color.a == 0; });
    const TgaAlpha stated = statedAlphaOf(bytes);
    for (Color& color : image->pixels) {
        if (isPadding || stated == TgaAlpha::None) {
            color.a = 255;
        } else if (stated == TgaAlpha::Premultiplied) {
            color = unpremultiplied(color);
        }
    }
    constexpr int exifMirrored = 2;
    return header.isRightToLeft() ? upright(std::move(*image), exifMirrored) : std::move(*image);
}

} // namespace scarp
