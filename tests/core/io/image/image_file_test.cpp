#include "core/io/image/image_file.h"
#include "core/io/image/jpeg.h"
#include "core/io/image/png.h"
#include "tests/support/art.h"

#include <gmock/gmock.h>
#include <stb_image_write.h>

namespace scarp::test {
namespace {

using testing::HasSubstr;

std::string encoded(std::string_view format, const Image& image) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
    };
    if (format == "jpeg") {
        stbi_write_jpg_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 95);
    } else if (format != "png") {
        (format == "bmp" ? stbi_write_bmp_to_func : stbi_write_tga_to_func)(
            append, &bytes, image.width, image.height, 4, image.pixels.data());
    }
    return format == "png" ? encodePng(image) : bytes;
}

TEST(ImageFile, EveryFormatIsReadAndRefusedWhenCutShort) {
    Image image = paintedDisc(40, 30);
    for (Color& color : image.pixels) {
        color.a = 255;
    }
    for (const std::string_view format : {"png", "bmp", "tga", "jpeg"}) {
        const std::string bytes = encoded(format, image);
        const Image read = decodeImage(bytes, 100).value();
        ASSERT_EQ(read.bounds(), image.bounds()) << format;
        EXPECT_TRUE(format == "jpeg" ? std::abs(read.at({20, 15}).r - 140) < 12 : read == image) << format;
        for (std::size_t size = 0; size < bytes.size(); size += size + 40 < bytes.size() ? 37 : 1) {
            EXPECT_FALSE(decodeImage(bytes.substr(0, size), 100))
                << format << " cut to " << size << " of " << bytes.size();
        }
        EXPECT_EQ(decodeImage(bytes, 39).error().message,
                  "the image is 40x30, and its sides must be 1 to 39 pixels");
    }
}

TEST(ImageFile, AWrongChecksumOrAnotherFormatIsRefused) {
    std::string png = encodePng(paintedDisc(20, 20));
    png[60] ^= 1;
    EXPECT_THAT(decodeImage(png, 100).error().message, HasSubstr("wrong checksum"));
    EXPECT_EQ(decodeImage("GIF89a and then some more bytes", 100).error().message,
              "not a PNG, JPEG, BMP or TGA image");
}

TEST(ImageFile, AJpegIsTurnedAsItsExifDataSays) {
    using namespace std::string_literals;
    std::string jpeg = encoded("jpeg", Image(24, 8, rgb(0x808080)));
    jpeg.insert(2, "\xff\xe1\0\x1e"
                   "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"s);
    EXPECT_EQ(decodeImage(jpeg, 100).value().bounds(), (PixelRect{0, 0, 8, 24}));

    // Which stored corner is seen at the top left, for each orientation.
    const Image stored = paintedDisc(3, 2);
    constexpr std::array<Pixel, 8> corners = {
        {{0, 0}, {2, 0}, {2, 1}, {0, 1}, {0, 0}, {0, 1}, {2, 1}, {2, 0}}};
    for (int orientation = 1; orientation <= 8; ++orientation) {
        EXPECT_EQ(upright(stored, orientation).at({}), stored.at(corners[orientation - 1])) << orientation;
    }
}

TEST(ImageFile, AnUncompressedTgaIsRefusedWhenCutShort) {
    using namespace std::string_literals;
    const std::string tga = "\0\0\2\0\0\0\0\0\0\0\0\0\x64\0\3\0\x20\x08"s + std::string(1200, '\xff');
    EXPECT_EQ(decodeImage(tga, 100).value(), Image(100, 3, rgb(0xffffff)));
    for (std::size_t size = 18; size < tga.size(); ++size) {
        ASSERT_EQ(decodeImage(tga.substr(0, size), 100).error().message, "the image is cut short") << size;
    }
}

TEST(ImageFile, ABmpMayLackThePaddingOfItsLastRow) {
    const Image image(101, 2, rgb(0x336699));
    std::string bmp;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(data), size);
    };
    std::string rows;
    for (const Color color : image.pixels) {
        rows.append(reinterpret_cast<const char*>(&color), 3);
    }
    stbi_write_bmp_to_func(append, &bmp, image.width, image.height, 3, rows.data());
    EXPECT_EQ(decodeImage(bmp.substr(0, bmp.size() - 1), 200).value(), image);
    EXPECT_EQ(decodeImage(bmp.substr(0, bmp.size() - 2), 200).error().message, "the image is cut short");
}

TEST(Png, IsDrawnInBandsAndKeepsItsMetadata) {
    int bands = 0;
    const auto draw = [&](PixelRect band) {
        ++bands;
        return Image(band.width(), band.height(), rgb(0x336699));
    };
    const std::string png = encodePng({0, 0, 30, 600}, draw, "Мох");
    EXPECT_EQ(bands, 3);
    EXPECT_EQ(checkPng(png).value().metadata, "Мох");
    EXPECT_EQ(decodeImage(png, 600).value(), Image(30, 600, rgb(0x336699)));
}

TEST(Png, EveryChunkIsChecked) {
    const std::string png = encodePng(
        {0, 0, 4, 4}, [](PixelRect) { return Image(4, 4); }, "text");
    for (std::size_t at = pngSignature.size(); at < png.size(); ++at) {
        std::string damaged = png;
        damaged[at] ^= 1;
        EXPECT_FALSE(checkPng(damaged)) << at;
        EXPECT_EQ(checkPng(png.substr(0, at)).error().message, "the image is cut short") << at;
    }
}

} // namespace
} // namespace scarp::test
