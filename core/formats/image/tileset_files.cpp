#include "core/formats/image/tileset_files.h"

#include "core/base/text.h"
#include "core/formats/format_lists.h"
#include "core/formats/image/art_file.h"
#include "core/formats/image/sources.h"

namespace scarp {
namespace {

/// Sorts as people count: each run of digits is padded to one length.
std::string sortKeyOf(const Path& file) {
    constexpr std::size_t width = 20;
    const std::string name = lowerCase(file.filename().string());
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        key.append(digits > 0 && digits < width ? width - digits : 0, '0')
            .append(name, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return key + '/' + file.filename().string();
}

/// The images in a folder, with "tile2" before "tile10".
std::vector<Path> imagesIn(const Path& folder) {
    const std::vector<std::string> extensions = imageExtensions();
    std::map<std::string, Path> sorted;
    for (const std::string& name : namesIfAnyIn(folder)) {
        const Path file = folder / name;
        if (std::error_code ignored;
            is_regular_file(file, ignored) && !name.starts_with('.') &&
            std::ranges::count(extensions, lowerCase(file.extension().string())) > 0) {
            sorted[sortKeyOf(file)] = file;
        }
    }
    std::vector<Path> files(sorted.size());
    std::ranges::transform(sorted, files.begin(), [](const auto& entry) { return entry.second; });
    return files;
}

void copyArea(const Image& from, PixelRect area, Image& to, Pixel corner) {
    forEachIn(area, [&](Pixel at) { to.at(at - area.origin() + corner) = from.at(at); });
}

int columnsFor(std::int64_t count, Pixel square) {
    return std::min(static_cast<int>(std::ceil(std::sqrt(count))), limits::sheet / square.x);
}

Result<> loadFolder(Tileset& tileset, const Path& folder) {
    std::vector<Image> pictures;
    std::map<std::string, std::size_t> numbers;
    for (const TileImage& image : tileset.images) {
        const auto number = static_cast<int>(pictures.size());
        numbers[image.file] = number;
        copyArea(tileset.sheet->image, tileset.areaOf(number),
                 pictures.emplace_back(image.size.x, image.size.y), {});
    }
    Pixel square = tileset.images.empty() ? Pixel{1, 1} : tileset.tile;
    const std::vector<Path> files = imagesIn(folder);
    if (files.empty()) {
        return fail("{}: there is no image in this folder", folder.string());
    }
    for (const Path& file : files) {
        const Result<std::string> bytes = readFile(file);
        SCARP_TRY(bytes);
        Result<Image> picture = within(file.string(), decodeArt(*bytes, limits::cell));
        SCARP_TRY(picture);
        const std::size_t number = numbers.emplace(file.filename().string(), pictures.size()).first->second;
        pictures.resize(std::max(pictures.size(), number + 1));
        tileset.images.resize(pictures.size());
        tileset.images[number] = {file.filename().string(), {picture->width, picture->height}};
        square = {std::max(square.x, picture->width), std::max(square.y, picture->height)};
        pictures[number] = std::move(*picture);

        if (!tilesFitInSheet(std::ssize(pictures), square)) {
            return fail("{}: {} images of up to {}x{} do not fit in a sheet of {} pixels a side",
                        folder.string(), withCommas(std::ssize(files)), square.x, square.y,
                        withCommas(limits::sheet));
        }
    }
    Image sheet = packTiles(pictures, square, tileset);
    tileset.sheet = std::make_shared<const Texture>(
        Texture{std::move(sheet), {absoluteOf(folder).string(), checksumOfFolder(folder)}});
    return {};
}

} // namespace

bool tilesFitInSheet(std::int64_t count, Pixel square) {
    return std::max(square.x, square.y) <= limits::cell &&
           (count + columnsFor(count, square) - 1) / columnsFor(count, square) * square.y <= limits::sheet;
}

Image packTiles(std::span<const Image> pictures, Pixel square, Tileset& tileset) {
    const int count = static_cast<int>(pictures.size());
    const int columns = columnsFor(count, square);
    Image sheet(columns * square.x, (count + columns - 1) / columns * square.y);
    for (int i = 0; i < count; ++i) {
        copyArea(pictures[i], pictures[i].bounds(), sheet,
                 {i % columns * square.x, (i / columns + 1) * square.y - pictures[i].height});
    }
    tileset.tile = square;
    tileset.margin = 0;
    tileset.spacing = 0;
    return sheet;
}

Image cropped(const Image& image, PixelRect area) {
    Image part(area.width(), area.height());
    copyArea(image, area, part, {});
    return part;
}

Result<> loadSheet(Tileset& tileset, const Path& path) {
    if (std::error_code ignored; is_directory(path, ignored)) {
        SCARP_TRY(loadFolder(tileset, path));
    } else {
        const Result<std::shared_ptr<const Texture>> sheet = loadTexture(path, limits::sheet);
        SCARP_TRY(sheet);
        tileset.sheet = *sheet;
        tileset.images.clear();
    }
    applyKey(tileset);
    return {};
}

std::uint32_t checksumOfFolder(const Path& folder) {
    std::string listing;
    for (const Path& file : imagesIn(folder)) {
        listing += fmt::format("{}/{}/", file.filename().string(), checksumNow(file).value_or(0));
    }
    return sourceOf(folder, listing).checksum;
}

std::optional<std::filesystem::file_time_type> lastChanged(const Path& path) {
    std::optional<std::filesystem::file_time_type> time = lastWritten(path);
    if (std::error_code ignored; is_directory(path, ignored)) {
        for (const Path& file : imagesIn(path)) {
            time = std::max(time, lastWritten(file));
        }
    }
    return time;
}

} // namespace scarp
