#pragma once

#include "core/io/platform/file.h"

#include <cstdint>
#include <ctime>

namespace scarp {

/// The memory that this process holds, or 0 where the system does not say.
[[nodiscard]] std::int64_t residentBytes();

[[nodiscard]] Path homeFolder();

/// Where this user's editor keeps what it remembers between runs. It may not exist yet.
[[nodiscard]] Path stateFolder();

/// The roots of the file systems, where there is more than one root.
[[nodiscard]] std::vector<Path> drives();

/// From now on this thread gets the time that others leave.
void yieldToOtherThreads();

/// Different for each process, and for each call.
[[nodiscard]] std::string uniqueName();

[[nodiscard]] std::tm localTimeOf(std::filesystem::file_time_type time);

/// "25 Dec 14:05", in the user's time zone.
[[nodiscard]] std::string formatTime(std::filesystem::file_time_type time);

} // namespace scarp
