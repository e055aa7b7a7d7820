#include "core/io/platform/system.h"

#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <ctime>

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
    const char* configured = std::getenv("XDG_STATE_HOME");
    return (configured != nullptr && *configured == '/' ? Path(configured) : homeFolder() / ".local/state") /
           "scarp";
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
    constexpr std::array months = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                   "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const auto systemTime = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
        std::chrono::file_clock::to_sys(time));
    const std::time_t seconds = std::chrono::system_clock::to_time_t(systemTime);
    std::tm local = {};
    localtime_r(&seconds, &local);
    return fmt::format("{:02} {} {:02}:{:02}", local.tm_mday, months[local.tm_mon], local.tm_hour,
                       local.tm_min);
}

} // namespace scarp
