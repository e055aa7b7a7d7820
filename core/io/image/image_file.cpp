#include "core/io/image/image_file.h"

#include "core/base/limits.h"
#include "core/io/image/jpeg.h"
#include "core/io/image/png.h"

#include <stb_image.h>

#include <cstring>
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

tl::unexpected<Error> decoderFailure() {
    const char* reason = stbi_failure_reason();
    return fail("the image is damaged, or of a kind that cannot be read ({})",
                reason != nullptr ? reason : "no reason given");
}

Result<Image> decode(std::string_view bytes) {
    Image image;
    const std::unique_ptr<stbi_uc, void (*)(void*)> data(
        stbi_load_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &image.width, &image.height,
                              nullptr, 4),
        stbi_image_free);
    if (!data) {
        return decoderFailure();
    }
    image.pixels.resize(image.bounds().area());
    std::memcpy(static_cast<void*>(image.pixels.data()), data.get(), image.pixels.size() * sizeof(Color));
    return image;
}

/// stb_image makes up the missing end of a BMP or TGA. If what follows the file changes the picture, it did.
Result<Image> decodeWhole(std::string_view bytes, int width) {
    const auto padded = [&](char filler) { return std::string(bytes).append(4 * width + 1024, filler); };
    Result<Image> image = decode(padded('\0'));
    if (image) {
        if (const Result<Image> again = decode(padded('\xff')); !again || *again != *image) {
            return fail("the image is cut short");
        }
    }
    return image;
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
        return checkPng(bytes).map([](Pixel size) {
            return Pixel{size.x < 0 ? INT32_MAX : size.x, size.y < 0 ? INT32_MAX : size.y};
        });
    }
    Pixel size;
    if (stbi_info_from_memory(dataOf(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) ==
            0 ||
        size.x < 0) {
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
        return decode(bytes).map([&](Image image) { return upright(std::move(image), *orientation); });
    }
    return format == Format::Png ? decode(bytes) : decodeWhole(bytes, size->x);
}

Result<Image> loadImage(const Path& path) {
    const Result<std::string> bytes = readFile(path);
    SCARP_TRY(bytes);
    return within(path.string(), decodeImage(*bytes, limits::imageSide));
}

} // namespace scarp
