#include "core/formats/image/decoders/gif.h"

#include "core/io/image/read_number.h"

#include <gif_lib.h>

#include <memory>

namespace scarp {
namespace {

int readGifBytes(GifFileType* gif, GifByteType* out, int size) {
    std::string_view& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(out), size);
    rest.remove_prefix(count);
    return static_cast<int>(count);
}

tl::unexpected<Error> gifFailure(int code) {
    const char* reason = GifErrorString(code);
    return fail("the image is damaged or cut short ({})", reason != nullptr ? reason : "it has no frame");
}

/// Reads up to the first frame's pixels, and gives its transparent index.
Result<int> findFirstGifFrame(GifFileType& gif) {
    GraphicsControlBlock control = {
        .DisposalMode = 0, .UserInputFlag = false, .DelayTime = 0, .TransparentColor = NO_TRANSPARENT_COLOR};
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(&gif, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
        int code = 0;
        GifByteType* block = nullptr;
        bool isRead = DGifGetExtension(&gif, &code, &block) == GIF_OK;
        if (isRead && block != nullptr && code == GRAPHICS_EXT_FUNC_CODE) {
            DGifExtensionToGCB(block[0], block + 1, &control);
        }
        while (isRead && block != nullptr) {
            isRead = DGifGetExtensionNext(&gif, &block) == GIF_OK;
        }
        if (!isRead) {
            return gifFailure(gif.Error);
        }
    }
    if (record != IMAGE_DESC_RECORD_TYPE || DGifGetImageDesc(&gif) != GIF_OK) {
        return gifFailure(gif.Error);
    }
    return control.TransparentColor;
}

/// In the order that they are stored.
std::vector<int> gifRowsOf(const GifImageDesc& frame) {
    using Passes = std::vector<std::pair<int, int>>; // first row and step
    std::vector<int> rows;
    for (const auto& [first, step] :
         frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int row = first; row < frame.Height; row += step) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

bool looksLikeGif(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

Result<Pixel> gifSize(std::string_view bytes) {
    if (bytes.size() < 13) {
        return fail("the image's header is damaged or cut short");
    }
    return Pixel{static_cast<int>(readNumber(bytes, 6, 2)), static_cast<int>(readNumber(bytes, 8, 2))};
}

Result<Image> decodeGif(std::string_view bytes) {
    int error = 0;
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&bytes, readGifBytes, &error));
    if (!gif) {
        return gifFailure(error);
    }
    const Result<int> transparent = findFirstGifFrame(*gif);
    SCARP_TRY(transparent);
    const GifImageDesc& frame = gif->Image;
    const ColorMapObject* colors = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
    if (colors == nullptr) {
        return fail("the image has no palette");
    }
    Image image(gif->SWidth, gif->SHeight);
    if (frame.Width < 1 || frame.Left + frame.Width > image.width ||
        frame.Top + frame.Height > image.height) {
        return fail("the image is damaged: its first frame does not lie within it");
    }
    std::vector<GifPixelType> indices(frame.Width);
    for (const int row : gifRowsOf(frame)) {
        if (DGifGetLine(gif.get(), indices.data(), frame.Width) != GIF_OK) {
            return gifFailure(gif->Error);
        }
        for (int x = 0; x < frame.Width; ++x) {
            if (indices[x] != *transparent && indices[x] < colors->ColorCount) {
                const GifColorType color = colors->Colors[indices[x]];
                image.at({frame.Left + x, frame.Top + row}) = {color.Red, color.Green, color.Blue, 255};
            }
        }
    }
    return image;
}

} // namespace scarp
