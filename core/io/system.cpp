#include "core/io/system.h"

#include <unistd.h>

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

} // namespace scarp
