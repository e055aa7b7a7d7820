#include "core/io/image/image_file.h"

#include "core/base/limits.h"
#include "core/io/image/jpeg.h"
#include "core/io/image/png.h"

#include <stb_image.h>

#include <memory>

namespace scarp {
namespace {

enum class Format { Unknown, Png, Jpeg, Bmp, Tga };

/// stb_image reads more formats than these, with less care. They never reach it.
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
    // TGA has no signature, so this goes by its palette flag, image type and bits per pixel.
    const auto oneOf = [&](std::size_t at, std::initializer_list<char> values) {
        return std::find(values.begin(), values.end(), bytes[at]) != values.end();
    };
    const bool tga = bytes.size() >= 18 && oneOf(1, {0, 1}) && oneOf(2, {1, 2, 3, 9, 10, 11}) &&
                     oneOf(16, {8, 15, 16, 24, 32});
    return tga ? Format::Tga : Format::Unknown;
}

const stbi_uc* dataOf(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// Takes over what stb_image has returned.
Result<Image> imageFromStb(stbi_uc* pixels, Pixel size) {
    const std::unique_ptr<stbi_uc, void (*)(void*)> owner(pixels, stbi_image_free);
    if (pixels == nullptr) {
        const char* reason = stbi_failure_reason();
        return fail("the image is damaged, or of a kind that cannot be read ({})",
                    reason != nullptr ? reason : "no reason given");
    }
    Image image;
    image.width = size.x;
    image.height = size.y;
    const auto* first = reinterpret_cast<const Color*>(pixels);
    image.pixels.assign(first, first + image.bounds().area());
    return image;
}

Result<Image> decodePngOrJpeg(std::string_view bytes) {
    Pixel size;
    stbi_uc* pixels =
        stbi_load_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, 4);
    return imageFromStb(pixels, size);
}

/// Feeds a file to stb_image, and sees whether it wants more than there is.
struct StbStream {
    std::string_view rest;
    const char* readAheadBuffer = nullptr; ///< stb's own, which its first read fills
    bool readPastEnd = false;

    static int read(void* user, char* out, int size) {
        StbStream& stream = *static_cast<StbStream*>(user);
        if (stream.readAheadBuffer == nullptr) {
            stream.readAheadBuffer = out;
        }
        const std::size_t count = stream.rest.copy(out, size);
        stream.rest.remove_prefix(count);
        const std::size_t needed = out == stream.readAheadBuffer ? 1 : size;
        if (count < needed) {
            stream.readPastEnd = true;
        }
        return static_cast<int>(count);
    }

    static void skip(void* user, int count) {
        std::string_view& rest = static_cast<StbStream*>(user)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }

    static int isAtEnd(void* user) { return static_cast<StbStream*>(user)->rest.empty() ? 1 : 0; }
};

/// stb_image makes up the missing end of these, and reports success.
Result<Image> decodeBmpOrTga(std::string_view bytes) {
    const stbi_io_callbacks callbacks = {StbStream::read, StbStream::skip, StbStream::isAtEnd};
    StbStream stream = {bytes};
    Pixel size;
    stbi_uc* pixels = stbi_load_from_callbacks(&callbacks, &stream, &size.x, &size.y, nullptr, 4);
    if (stream.readPastEnd) {
        stbi_image_free(pixels);
        return fail("the image is cut short");
    }
    return imageFromStb(pixels, size);
}

} // namespace

bool looksLikeImage(std::string_view bytes) {
    return formatOf(bytes) != Format::Unknown;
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
    Pixel size;
    const int parsed =
        stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr);
    if (parsed == 0 || size.x < 0) {
        return fail("the image's header is damaged or cut short");
    }
    return Pixel{size.x, std::abs(std::max(size.y, -INT32_MAX))}; // a top-down BMP has a negative height
}

Result<Image> decodeImage(std::string_view bytes, int maxSide) {
    const Result<Pixel> size = imageSize(bytes);
    SCARP_TRY(size);
    if (std::min(size->x, size->y) < 1 || std::max(size->x, size->y) > maxSide) {
        return fail("the image is {}x{}, and its sides must be 1 to {} pixels", size->x, size->y, maxSide);
    }
    const Format format = formatOf(bytes);
    if (format == Format::Jpeg) {
        const Result<int> orientation = checkJpeg(bytes);
        SCARP_TRY(orientation);
        Result<Image> stored = decodePngOrJpeg(bytes);
        SCARP_TRY(stored);
        return upright(std::move(*stored), *orientation);
    }
    return format == Format::Png ? decodePngOrJpeg(bytes) : decodeBmpOrTga(bytes);
}

Result<Image> loadImage(const Path& path) {
    const Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    return within(path.string(), decodeImage(*bytes, limits::imageSide));
}

} // namespace scarp
