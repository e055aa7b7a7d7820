#include "core/formats/image/png_stream.h"
#include "core/base/check.h"

#include <algorithm>
#include <new>
#include <png.h>

namespace scarp {

namespace {

constexpr int pngBandHeight = 256;

void ignorePngWarning(png_structp /*png*/, png_const_charp /*message*/) {}

class PngWriter {
public:
    PngWriter()
        : png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, onError, ignorePngWarning)),
          info_(png_create_info_struct(png_)) {
        SCARP_CHECK(info_ != nullptr);
    }
    ~PngWriter() { png_destroy_write_struct(&png_, &info_); }
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;

    void begin(int width, int height, std::string metadata) {
        SCARP_CHECK(width > 0 && height > 0);
        png_set_write_fn(png_, &file_, onWrite, [](png_structp) {});
        png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
        png_set_compression_level(png_, 3);
        png_set_compression_strategy(png_, 0); // zlib's default
        // Room for a band that does not compress at all, so that a small image is a single IDAT.
        const std::size_t bandBytes = (sizeof(Color) * width + 1) * std::min(height, pngBandHeight);
        png_set_compression_buffer_size(png_, bandBytes + bandBytes / 8 + 64);
        png_set_IHDR(png_, info_, width, height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
        if (!metadata.empty()) {
            std::string keyword = "scarp";
            png_text text = {};
            text.compression = PNG_ITXT_COMPRESSION_NONE;
            text.key = keyword.data();
            text.text = metadata.data();
            png_set_text(png_, info_, &text, 1);
        }
        png_write_info(png_, info_);
    }

    void addRows(const Image& image) {
        for (int y = 0; y < image.height; ++y) {
            png_write_row(png_, reinterpret_cast<png_const_bytep>(&image.at({0, y})));
        }
    }

    std::string finish() {
        png_write_end(png_, nullptr);
        return std::move(file_);
    }

private:
    static void onWrite(png_structp png, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), count);
    }

    /// Given a valid header, only a lack of memory can stop libpng.
    static void onError(png_structp /*png*/, png_const_charp /*message*/) { throw std::bad_alloc(); }

    std::string file_;
    png_structp png_;
    png_infop info_;
};

} // namespace

std::string encodePng(PixelRect bounds, const std::function<Image(PixelRect band)>& draw,
                      std::string metadata) {
    PngWriter writer;
    writer.begin(bounds.width(), bounds.height(), std::move(metadata));
    for (int top = bounds.top; top < bounds.bottom; top += pngBandHeight) {
        writer.addRows(draw(intersection(bounds, {bounds.left, top, bounds.right, top + pngBandHeight})));
    }
    return writer.finish();
}

} // namespace scarp
