#include "tests/support/paths.h"

#include "core/base/check.h"
#include "core/io/platform/system.h"

#include <algorithm>
#include <cstdlib>

namespace scarp::test {

Path sourceFolder() {
    return absoluteOf(SCARP_SOURCE_DIR);
}

Path buildFolder() {
    return SCARP_BINARY_DIR;
}

std::optional<Path> corpusFolder() {
    const char* folder = std::getenv("SCARP_CORPUS");
    return folder != nullptr && *folder != '\0' ? std::optional<Path>(folder) : std::nullopt;
}

std::vector<Path> corpusImages(const char* folder) {
    std::vector<Path> images;
    if (const std::optional<Path> corpus = corpusFolder()) {
        for (const auto& entry : std::filesystem::directory_iterator(*corpus / folder)) {
            if (entry.path().extension() == ".png") {
                images.push_back(entry.path());
            }
        }
    }
    std::sort(images.begin(), images.end());
    return images;
}

Scratch::Scratch() {
    path_ = Path(std::filesystem::temp_directory_path()) / ("scarp-test-" + uniqueName());
    SCARP_CHECK(create_directory(path_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    remove_all(path_, ignored);
}

Path Scratch::write(const Path& name, std::string_view bytes) const {
    SCARP_CHECK(writeFile(path_ / name, bytes).has_value());
    return path_ / name;
}

std::string Scratch::read(const Path& name) const {
    return readFile(path_ / name).value_or("");
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(path_)) {
        names.push_back(entry.path().filename().string());
    }
    std::sort(names.begin(), names.end());
    return names;
}

} // namespace scarp::test
