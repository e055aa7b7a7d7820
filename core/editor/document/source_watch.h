#pragma once

#include "core/io/platform/file.h"
#include "core/level/level.h"

#include <map>

namespace scarp {

/// Notices when an image that the level was made from no longer is what the level holds.
class SourceWatch {
public:
    /// The files that differ and have not been waved away. A file is only read when its time has changed.
    [[nodiscard]] std::vector<Path> changed(const Level& level);

    /// Says no more about the files as they are now.
    void ignore();

private:
    struct Seen {
        std::optional<std::filesystem::file_time_type> time;
        std::optional<std::uint32_t> checksum;
        bool ignored = false;
    };

    std::map<std::string, Seen> seen_;
};

} // namespace scarp
