#include "core/io/platform/system.h"

#include <fmt/chrono.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

namespace scarp {

std::int64_t residentBytes() {
    const std::string pages = readFile("/proc/self/statm").value_or("0 0"); // mapped, resident, and more
    return std::strtoll(pages.c_str() + pages.find(' ') + 1, nullptr, 10) * sysconf(_SC_PAGESIZE);
}

Path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr && *home != '\0' ? home : "/";
}

Path stateFolder() {
    const char* chosen = std::getenv("XDG_STATE_HOME");
    return (chosen != nullptr && *chosen == '/' ? Path(chosen) : homeFolder() / ".local/state") / "scarp";
}

void yieldToOtherThreads() {
    setpriority(PRIO_PROCESS, gettid(), 19);
}

std::string uniqueName() {
    static std::atomic<int> serial = 0;
    return fmt::format("{}-{}-{}", std::chrono::system_clock::now().time_since_epoch().count(), getpid(),
                       serial++);
}

std::string formatTime(std::filesystem::file_time_type time) {
    return fmt::format("{:%d %b %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(
                                             std::chrono::file_clock::to_sys(time))));
}

} // namespace scarp
