#include "core/io/platform/system.h"

#include "core/io/platform/native_file.h"

#include <array>
#include <atomic>
#include <chrono>

namespace scarp {

std::string uniqueName() {
    static std::atomic<int> serial = 0;
    return fmt::format("{}-{}-{}", std::chrono::system_clock::now().time_since_epoch().count(),
                       native::processId(), serial++);
}

std::string formatTime(std::filesystem::file_time_type time) {
    constexpr std::array months = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                   "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    const std::tm local = localTimeOf(time);
    return fmt::format("{:02} {} {:02}:{:02}", local.tm_mday, months[local.tm_mon], local.tm_hour,
                       local.tm_min);
}

} // namespace scarp
