#include "core/formats/common/linked_files.h"

#include "core/base/text.h"
#include "core/formats/image/art_file.h"

namespace scarp {
namespace {

Result<Path> findBelow(const Path& folder, std::string_view slashed) {
    const Path wanted = (folder / slashed).lexically_normal();
    std::error_code error;
    Path found = folder.empty() ? "." : folder;
    for (const Path& part : Path(slashed)) {
        std::vector<Path> caseMatches;
        if (!exists(found / part, error)) {
            for (std::filesystem::directory_iterator entry(found, error); !error && entry != end(entry);
                 entry.increment(error)) {
                if (lowerCase(entry->path().filename().string()) == lowerCase(part.string())) {
                    caseMatches.push_back(entry->path().filename());
                }
            }
        }
        if (caseMatches.size() > 1) {
            std::ranges::sort(caseMatches);
            return fail("{}: there is no such file, and both {} and {} could be meant", wanted.string(),
                        caseMatches[0].string(), caseMatches[1].string());
        }
        found /= caseMatches.empty() ? part : caseMatches[0];
    }
    if (!is_regular_file(found, error) || slashed.find('\0') != std::string_view::npos) {
        return fail("{}: {}", wanted.string(),
                    exists(found, error) ? "this is not a file" : "there is no such file");
    }
    return isSameFile(found, found.lexically_normal()) ? found.lexically_normal() : found;
}

} // namespace

Result<Path> findLinkedFile(const Path& folder, std::string_view name) {
    std::string slashed(name);
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.size() > 2 && slashed.size() <= 260 && slashed.substr(1, 2) == ":/") {
        // A drive of another machine: the longest end of the path that is found from here will do.
        for (std::size_t slash = 2; slash != std::string::npos; slash = slashed.find('/', slash + 1)) {
            const std::string_view end = std::string_view(slashed).substr(slash + 1);
            if (const Result<Path> file = findBelow(folder, end); file && !end.starts_with('/')) {
                return *file;
            }
        }
    }
    return findBelow(folder, slashed);
}

void noteLinkedFile(const Path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    noteInput(folder / name);
}

Result<> UnpackBudget::spend(double bytes) {
    left_ -= bytes;
    if (left_ < 0) {
        return fail("its tiles, images and art unpack to more than the limit of {} MiB",
                    limits::unpackedBytes >> 20);
    }
    return {};
}

Result<const Image*> ImageCache::get(const Path& folder, std::string_view name, std::optional<Color> key) {
    const Result<Path> file = findLinkedFile(folder, name);
    SCARP_TRY(file);
    const std::pair cacheKey(*file, key ? formatColor(*key) : "");
    if (const auto known = images_.find(cacheKey); known != images_.end()) {
        return &known->second;
    }
    const Result<std::string> bytes = readFile(*file);
    SCARP_TRY(bytes);
    const Result<Pixel> size = within(file->string(), artSize(*bytes));
    SCARP_TRY(size);
    SCARP_TRY(budget_.spend(4.0 * size->x * size->y));
    Result<Image> image = within(file->string(), decodeArt(*bytes, limits::imageSide));
    SCARP_TRY(image);
    std::ranges::replace_if(
        image->pixels, [&](Color color) { return color == key; }, Color());
    return &images_.emplace(cacheKey, std::move(*image)).first->second;
}

} // namespace scarp
