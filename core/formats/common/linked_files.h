#pragma once

#include "core/base/drawing/image.h"
#include "core/base/limits.h"
#include "core/io/json/json.h"
#include "core/io/platform/file.h"

#include <map>
#include <memory>

namespace scarp {

/// Finds a file that another names. Backslashes count as slashes, and where nothing has exactly that name,
/// one that differs only in letter case will do, provided that there is only one. Pipes and devices are
/// refused. If it is not there, the longest end of its path that is found from `folder` or the one above will
/// do.
[[nodiscard]] Result<Path> findLinkedFile(const Path& folder, std::string_view name);

/// The first with that extension in `folder`, or else in one of so many folders above it.
[[nodiscard]] std::optional<Path> findFileAbove(const Path& folder, std::string_view extension, int most);

/// Counts a file that another names as an input, though this import may have no need to read it.
void noteLinkedFile(const Path& folder, std::string name);

/// What one import may unpack: compressed data, images and art together.
class UnpackBudget {
public:
    [[nodiscard]] Result<> spend(double bytes);

private:
    double left_ = limits::unpackedBytes;
};

/// A JSON file that another names.
[[nodiscard]] Result<Json> loadLinkedJson(const Path& folder, std::string_view name);

} // namespace scarp
