#include "core/formats/image/png_stream.h"
#include "core/io/image/image_file.h"
#include "core/io/image/jpeg.h"
#include "core/io/image/png.h"
#include "tests/support/art.h"
#include "tests/support/paths.h"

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

std::string sampleImage(const char* name) {
    return readFile(sourceFolder() / "tests/data/images" / name).value();
}

std::string withByte(std::string bytes, std::size_t at, int value) {
    bytes.at(at) = static_cast<char>(value);
    return bytes;
}

TEST(ImageFile, AJpegWhoseHuffmanTableIsTooLongOrMissingIsRefused) {
    const std::string jpeg = readFile(sourceFolder() / "tests/fuzz/cases/image/progressive.jpg").value();
    ASSERT_TRUE(decodeImage(jpeg, 100));
    for (const std::size_t table :
         {jpeg.find("\xff\xc4"), jpeg.rfind("\xff\xc4")}) { // the last is between scans
        EXPECT_THAT(
            decodeImage(withByte(withByte(jpeg, table + 19, 255), table + 20, 255), 100).error().message,
            testing::HasSubstr("Huffman"));
    }
    const std::string asComment = withByte(jpeg, jpeg.find("\xff\xc4") + 1, 0xfe);
    EXPECT_THAT(decodeImage(asComment, 100).error().message, testing::HasSubstr("Huffman"));
}

TEST(ImageFile, AKindThatCannotBeReadIsNamed) {
    const std::string jpeg = sampleImage("mag.jpg");
    const std::size_t frame = jpeg.find("\xff\xc0");
    const std::string indexedTga = withByte(withByte(sampleImage("a1.tga"), 1, 1), 2, 1);
    const std::vector<std::pair<std::string, const char*>> cases = {
        {sampleImage("rle.bmp"), "the BMP has RLE8 compression"},
        {sampleImage("im_mask.bmp"), "the BMP has RLE8 compression"},
        {withByte(sampleImage("rle.bmp"), 30, 2), "the BMP has RLE4 compression"},
        {withByte(sampleImage("rle.bmp"), 14, 64), "OS/2"},
        {withByte(jpeg, frame + 1, 0xc9), "arithmetic coding"},
        {withByte(jpeg, frame + 1, 0xc3), "lossless"},
        {withByte(jpeg, frame + 4, 12), "12-bit"},
        {withByte(sampleImage("rtl.tga"), 17, 0x48), "interleaved rows"},
        {withByte(sampleImage("rtl.tga"), 1, 1), "a palette beside"},
        {withByte(indexedTga, 3, 5), "does not begin at index 0"}};
    for (const auto& [bytes, cause] : cases) {
        EXPECT_THAT(decodeImage(bytes, 200).error().message, HasSubstr(cause));
    }
}

TEST(ImageFile, ATgaHasTheAlphaAndDirectionThatItsHeaderGives) {
    const auto ends = [](const std::string& bytes) {
        const Image image = decodeImage(bytes, 8).value();
        return std::pair(image.at({0, 0}), image.at({7, 0}));
    };
    EXPECT_EQ(ends(sampleImage("noalpha.tga")), std::pair(rgb(0xff00ff), rgb(0x030201)));
    EXPECT_EQ(ends(sampleImage("a1.tga")), std::pair(rgb(0x000083, 0), rgb(0x000083)));
    EXPECT_EQ(ends(withByte(sampleImage("a1.tga"), 17, 0x20)), std::pair(rgb(0x000083), rgb(0x000083)));
    EXPECT_EQ(ends(sampleImage("rtl.tga")), std::pair(rgb(0x030201), Color()));
    EXPECT_EQ(ends(withByte(sampleImage("rtl.tga"), 17, 0x20)), std::pair(Color(), rgb(0x030201)));

    using namespace std::string_literals;
    const std::string runs = "\0\0\x0a\0\0\0\0\0\0\0\0\0\x08\0\1\0\x10\x01\x83\x1f\x80\x83\x1f\0"s;
    EXPECT_EQ(ends(runs), std::pair(rgb(0x0000ff), rgb(0x0000ff, 0)));
}

TEST(ImageFile, ATgasExtensionSaysWhatItsAlphaMeans) {
    using namespace std::string_literals;
    const auto colorWith = [](char attributes) {
        const std::string pixel = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\1\0\x20\x08\x11\x22\x33\x55"s;
        const std::string footer = "\x16\0\0\0\0\0\0\0TRUEVISION-XFILE.\0"s;
        return decodeImage(pixel + std::string(494, '\0') + attributes + footer, 1).value().at({});
    };
    EXPECT_EQ(colorWith(2), rgb(0x332211));
    EXPECT_EQ(colorWith(3), rgb(0x332211, 0x55));
    EXPECT_EQ(colorWith(4), rgb(0x996633, 0x55));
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
