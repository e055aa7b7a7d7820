#include "core/io/platform/system.h"
#include "core/io/platform/windows/win32.h"

#include <psapi.h>

namespace scarp {
namespace {

Path folderInEnvironment(const wchar_t* name) {
    std::wstring text(GetEnvironmentVariableW(name, nullptr, 0), L'\0');
    text.resize(GetEnvironmentVariableW(name, text.data(), static_cast<DWORD>(text.size())));
    return std::filesystem::path(text);
}

} // namespace

std::int64_t residentBytes() {
    PROCESS_MEMORY_COUNTERS memory = {};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return static_cast<std::int64_t>(memory.WorkingSetSize);
}

Path homeFolder() {
    const Path home = folderInEnvironment(L"USERPROFILE");
    return home.empty() ? absoluteOf("/") : home;
}

Path stateFolder() {
    const Path data = folderInEnvironment(L"LOCALAPPDATA");
    return (data.empty() ? homeFolder() / "AppData/Local" : data) / "Scarp";
}

std::vector<Path> drives() {
    std::vector<Path> roots;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((GetLogicalDrives() >> (letter - 'A') & 1) != 0) {
            roots.emplace_back(fmt::format("{}:/", letter));
        }
    }
    return roots;
}

void yieldToOtherThreads() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

std::tm localTimeOf(std::filesystem::file_time_type time) {
    const std::time_t seconds =
        (std::chrono::floor<std::chrono::seconds>(time.time_since_epoch()) - win32::fileClockOffset())
            .count();
    std::tm local = {};
    localtime_s(&local, &seconds);
    return local;
}

} // namespace scarp
