#pragma once

#include "core/base/drawing/image.h"
#include "core/base/limits.h"
#include "core/io/platform/file.h"

#include <map>
#include <memory>

namespace scarp {

/// Finds a file that another names. Backslashes count as slashes, and where nothing has exactly that name,
/// one that differs only in letter case will do, provided that there is only one. Pipes and devices are
/// refused. Of a path on a Windows drive, any end will do.
[[nodiscard]] Result<Path> findLinkedFile(const Path& folder, std::string_view name);

/// Counts a file that another names as an input, though this import may have no need to read it.
void noteLinkedFile(const Path& folder, std::string name);

/// What one import may unpack: compressed data, images and art together.
class UnpackBudget {
public:
    [[nodiscard]] Result<> spend(double bytes);

private:
    double left_ = limits::unpackedBytes;
};

/// Reads each image once.
class ImageCache {
public:
    explicit ImageCache(UnpackBudget& budget) : budget_(budget) {}

    /// Pixels of the colour `key` are transparent. The image lasts as long as this does.
    [[nodiscard]] Result<const Image*> get(const Path& folder, std::string_view name,
                                           std::optional<Color> key = {});

private:
    UnpackBudget& budget_;
    std::map<std::pair<Path, std::string>, Image> images_; // by file and key
};

} // namespace scarp
