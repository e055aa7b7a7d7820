#include "core/io/platform/system.h"

#include <sys/resource.h>
#include <unistd.h>

#include <chrono>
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
    const char* configured = std::getenv("XDG_STATE_HOME");
    return (configured != nullptr && *configured == '/' ? Path(configured) : homeFolder() / ".local/state") /
           "scarp";
}

std::vector<Path> drives() {
    return {};
}

void yieldToOtherThreads() {
    setpriority(PRIO_PROCESS, gettid(), 19);
}

std::tm localTimeOf(std::filesystem::file_time_type time) {
    const auto systemTime = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
        std::chrono::file_clock::to_sys(time));
    const std::time_t seconds = std::chrono::system_clock::to_time_t(systemTime);
    std::tm local = {};
    localtime_r(&seconds, &local);
    return local;
}

} // namespace scarp
