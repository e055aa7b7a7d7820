#pragma once

#ifdef _WIN32
#include "core/io/platform/windows/path.h"
#else
#include <filesystem>

namespace scarp {

/// On every system its narrow text is UTF-8, with '/' between folders.
using Path = std::filesystem::path;

} // namespace scarp
#endif
