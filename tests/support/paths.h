#pragma once

#include "core/io/platform/file.h"

#include <optional>
#include <vector>

namespace scarp::test {

[[nodiscard]] Path sourceFolder();
[[nodiscard]] Path buildFolder();

/// The PNG files in a folder of the corpus that SCARP_CORPUS points to, sorted. None if it is not set.
[[nodiscard]] std::vector<Path> corpusImages(const char* folder);
[[nodiscard]] std::optional<Path> corpusFolder();

/// A new, empty folder that is removed with this object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] Path operator/(const Path& name) const { return path_ / name; }

    /// Writes a file here and returns its path.
    Path write(const Path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const Path& name) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    Path path_;
};

} // namespace scarp::test

#define SCARP_NEEDS_CORPUS()                                                                                 \
    if (!scarp::test::corpusFolder()) {                                                                      \
        GTEST_SKIP() << "SCARP_CORPUS is not set";                                                           \
    }
