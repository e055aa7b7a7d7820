#include "ui/dialogs/files/thumbnails.h"

#include "core/formats/image/art_file.h"
#include "core/io/level_file/level_file.h"
#include "core/shading/shade.h"

#include <utility>

namespace scarp {
namespace {

constexpr int thumbnailSide = 96;

/// Closing the dialog waits for the file that is being read, so larger ones go without.
constexpr std::uintmax_t maxBytes = 32 << 20;
constexpr int maxImage = 8192;

Image shrunk(const Image& image) {
    const int step = (std::max(image.width, image.height) + thumbnailSide - 1) / thumbnailSide;
    Image small((image.width + step - 1) / step, (image.height + step - 1) / step);
    forEachIn(small.bounds(), [&](Pixel at) {
        small.at(at) = image.at({std::min(at.x * step + step / 2, image.width - 1),
                                 std::min(at.y * step + step / 2, image.height - 1)});
    });
    return small;
}

std::pair<Image, Pixel> read(const Path& file, Progress& progress) {
    std::error_code ignored;
    const std::string bytes = is_regular_file(file, ignored) && file_size(file, ignored) <= maxBytes
                                  ? readFile(file).value_or("")
                                  : "";
    if (looksLikeArt(bytes)) {
        if (const Result<Image> image = decodeArt(bytes, maxImage)) {
            return {shrunk(*image), {image->width, image->height}};
        }
    } else if (const Result<Level> level = parseLevel(bytes, nullptr, {}, &progress)) {
        return {thumbnailOf(*level, thumbnailSide), {level->layout.width, level->layout.height}};
    }
    return {};
}

} // namespace

const Thumbnails::Thumbnail* Thumbnails::of(const Path& file) {
    if (const auto found = ready_.find(file); found != ready_.end()) {
        return &found->second;
    }
    if (!task_) {
        reading_ = file;
        task_ = std::make_unique<Task<std::pair<Image, Pixel>>>(
            [file](Progress& progress) { return read(file, progress); });
    }
    return nullptr;
}

void Thumbnails::collect() {
    if (task_ && task_->finished()) {
        const auto [image, size] = std::exchange(task_, nullptr)->take();
        Thumbnail& thumbnail = ready_[reading_];
        thumbnail.size = size;
        if (!image.pixels.empty()) {
            thumbnail.picture.set(image);
        }
    }
}

} // namespace scarp
