#include "core/io/image/image_file.h"

#include "core/base/limits.h"
#include "core/io/image/bmp.h"
#include "core/io/image/jpeg.h"
#include "core/io/image/png.h"
#include "core/io/image/stb/stb_decoder.h"
#include "core/io/image/tga.h"

namespace scarp {
namespace {

enum class Format { Unknown, Png, Jpeg, Bmp, Tga };

Format formatOf(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) {
        return Format::Png;
    }
    if (bytes.starts_with("\xff\xd8\xff")) {
        return Format::Jpeg;
    }
    if (bytes.starts_with("BM")) {
        return Format::Bmp;
    }
    return looksLikeTga(bytes) ? Format::Tga : Format::Unknown;
}

Result<> checkKind(Format format, std::string_view bytes) {
    switch (format) {
    case Format::Jpeg: return checkJpegKind(bytes);
    case Format::Bmp: return checkBmpKind(bytes);
    case Format::Tga: return checkTgaKind(bytes);
    default: return {};
    }
}

} // namespace

bool looksLikeImage(std::string_view bytes) {
    return formatOf(bytes) != Format::Unknown;
}

bool isLossyImage(std::string_view bytes) {
    return formatOf(bytes) == Format::Jpeg;
}

Result<Pixel> imageSize(std::string_view bytes) {
    const Format format = formatOf(bytes);
    if (format == Format::Unknown) {
        return fail("not a PNG, JPEG, BMP or TGA image");
    }
    if (format == Format::Png) {
        const Result<PngInfo> info = checkPng(bytes);
        SCARP_TRY(info);
        return info->size;
    }
    SCARP_TRY(checkKind(format, bytes));
    const std::optional<Pixel> size = stbImageSize(bytes);
    if (!size || size->x < 0) {
        return fail("the image's header is damaged or cut short");
    }
    return Pixel{size->x, std::abs(std::max(size->y, -INT32_MAX))}; // a top-down BMP has a negative height
}

Result<> checkImageSize(Pixel size, int maxSide) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > maxSide) {
        return fail("the image is {}x{}, and its sides must be 1 to {} pixels", size.x, size.y, maxSide);
    }
    return {};
}

Result<Image> decodeImage(std::string_view bytes, int maxSide, Exif exif) {
    const Result<Pixel> size = imageSize(bytes);
    SCARP_TRY(size);
    SCARP_TRY(checkImageSize(*size, maxSide));
    const Format format = formatOf(bytes);
    if (format == Format::Jpeg) {
        const Result<int> orientation = checkJpeg(bytes);
        SCARP_TRY(orientation);
        Result<Image> stored = decodePngOrJpeg(bytes);
        SCARP_TRY(stored);
        return upright(std::move(*stored), exif == Exif::Obey ? *orientation : 1);
    }
    if (format == Format::Tga) {
        return decodeTga(bytes);
    }
    return format == Format::Png ? decodePngOrJpeg(bytes) : decodeBmpOrTga(bytes);
}

Result<Image> loadImage(const Path& path) {
    const Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    return within(path.string(), decodeImage(*bytes, limits::imageSide));
}

} // namespace scarp
