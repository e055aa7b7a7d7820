#include "core/formats/common/linked_files.h"

#include "core/base/text.h"
#include "core/io/text/unicode.h"

namespace scarp {
namespace {

Result<Path> findBelow(const Path& folder, std::string_view slashed) {
    const Path wanted = (folder / slashed).lexically_normal();
    std::error_code error;
    Path found = folder.empty() ? Path(".") : folder;
    for (const auto& step : Path(slashed)) {
        const Path& part = step;
        std::vector<Path> caseMatches;
        if (!exists(found / part, error)) {
            for (const std::string& name : namesIfAnyIn(found)) {
                if (lowerCase(name) == lowerCase(part.string())) {
                    caseMatches.emplace_back(name);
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
    Result<Path> named = findBelow(folder, slashed);
    constexpr std::size_t longest = 260;
    if (named || slashed.size() > longest || !named.error().message.ends_with("no such file")) {
        return named;
    }
    // It may have been made on another machine, or before the files were moved.
    for (std::size_t slash = slashed.find('/'); slash != std::string::npos;
         slash = slashed.find('/', slash + 1)) {
        const std::string end = slashed.substr(slash + 1);
        for (const char* start : {"", "../"}) {
            if (const Result<Path> file = findBelow(folder, start + end);
                file && !end.starts_with('/') && !end.starts_with("..")) {
                return *file;
            }
        }
    }
    return named;
}

std::optional<Path> findFileAbove(const Path& folder, std::string_view extension, int most) {
    Path place = absoluteOf(folder / "file").parent_path();
    for (int up = 0; up <= most; ++up, place = place.parent_path()) {
        std::set<Path> found;
        for (const std::string& name : namesIfAnyIn(place)) {
            if (Path(name).extension() == extension) {
                found.insert(place / name);
            }
        }
        if (!found.empty()) {
            return *found.begin();
        }
    }
    return std::nullopt;
}

void noteLinkedFile(const Path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    if (std::error_code ignored; !is_directory(folder / name, ignored)) { // as an empty name is
        noteInput(folder / name);
    }
}

Result<> UnpackBudget::spend(double bytes) {
    left_ -= bytes;
    if (left_ < 0) {
        return fail("its tiles, images and art unpack to more than the limit of {} MiB",
                    limits::unpackedBytes >> 20);
    }
    return {};
}

Result<Json> loadLinkedJson(const Path& folder, std::string_view name) {
    const Result<Path> file = findLinkedFile(folder, name);
    SCARP_TRY(file);
    Result<std::string> bytes = readFile(*file);
    SCARP_TRY(bytes);
    return within(file->string(), decodeText(std::move(*bytes)).and_then([](const std::string& text) {
        return parseJson(text);
    }));
}

} // namespace scarp
