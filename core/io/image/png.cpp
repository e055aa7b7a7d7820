#include "core/io/image/png.h"

#include "core/base/check.h"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <new>

namespace scarp {
namespace {

void ignorePngWarning(png_structp /*png*/, png_const_charp /*message*/) {}

/// Has libpng walk through a file's chunks without interpreting any but the header. The pixels are stb's to
/// judge, which forgives more.
class PngChecker {
public:
    explicit PngChecker(std::string_view bytes)
        : bytes_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, ignorePngWarning)),
          info_(png_create_info_struct(png_)) {
        if (info_ == nullptr) {
            png_destroy_read_struct(&png_, nullptr, nullptr);
            throw std::bad_alloc();
        }
    }
    ~PngChecker() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngChecker(const PngChecker&) = delete;
    PngChecker& operator=(const PngChecker&) = delete;

    Result<PngInfo> run() {
        // An error jumps back here, so nothing below, callbacks included, may leave a destructor to run.
        if (setjmp(png_jmpbuf(png_)) != 0) {
            return fail("the image is {}", problem_);
        }
        png_set_read_fn(png_, this, onRead);
        png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
        png_set_benign_errors(png_, 1);
        png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
        png_set_chunk_malloc_max(png_, bytes_.size());
        // Unknown chunks go to onChunk(). A count of -1 stands for all that have no bearing on the pixels.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER,
                                    reinterpret_cast<png_const_bytep>("PLTE\0tRNS\0IDAT"), 3);
        png_set_read_user_chunk_fn(png_, this, onChunk);
        png_read_info(png_, info_);
        png_read_end(png_, info_);
        return PngInfo{{static_cast<int>(png_get_image_width(png_, info_)),
                        static_cast<int>(png_get_image_height(png_, info_))},
                       std::move(metadata_)};
    }

private:
    static void onRead(png_structp png, png_bytep out, std::size_t count) {
        PngChecker& self = *static_cast<PngChecker*>(png_get_io_ptr(png));
        if ((png_get_io_state(png) & PNG_IO_CHUNK_HDR) != 0) {
            self.chunkStart_ = self.position_;
        }
        if (count > self.bytes_.size() - self.position_) {
            self.problem_ = "cut short";
            png_longjmp(png, 1);
        }
        self.position_ += self.bytes_.copy(reinterpret_cast<char*>(out), count, self.position_);
    }

    static int onChunk(png_structp png, png_unknown_chunkp chunk) {
        // How an iTXt chunk of ours begins: the keyword, no compression, no language and no translation.
        constexpr std::string_view heading = {"scarp\0\0\0\0\0", 10};
        PngChecker& self = *static_cast<PngChecker*>(png_get_user_chunk_ptr(png));
        if ((chunk->location & PNG_HAVE_IHDR) == 0) {
            png_error(png, "it does not begin with a header");
        }
        const std::string_view type(reinterpret_cast<const char*>(chunk->name), 4);
        const std::string_view data(reinterpret_cast<const char*>(chunk->data), chunk->size);
        if (type == "iTXt" && data.starts_with(heading) && self.metadata_.empty()) {
            self.metadata_ = data.substr(heading.size());
        }
        return 1; // handled
    }

    static void onError(png_structp png, png_const_charp message) {
        PngChecker& self = *static_cast<PngChecker*>(png_get_error_ptr(png));
        if (std::string_view(message).ends_with("CRC error")) {
            self.problem_ = fmt::format("damaged: wrong checksum in the block at byte {}", self.chunkStart_);
        } else {
            self.problem_ = fmt::format("damaged: {}", message);
        }
        png_longjmp(png, 1);
    }

    std::string_view bytes_;
    std::size_t position_ = 0;
    std::size_t chunkStart_ = 0;
    std::string metadata_;
    std::string problem_;
    png_structp png_;
    png_infop info_;
};

constexpr int pngBandHeight = 256;

/// Paint is stored as PNG in level files, so a change to these settings shows in every user's version
/// control.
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
        // Room for a band that does not compress at all, so that a chunk's paint is a single IDAT.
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

Result<PngInfo> checkPng(std::string_view bytes) {
    return PngChecker(bytes).run();
}

std::string encodePng(const Image& image) {
    PngWriter writer;
    writer.begin(image.width, image.height, {});
    writer.addRows(image);
    return writer.finish();
}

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
