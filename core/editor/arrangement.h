#pragma once

#include <cstdint>

namespace scarp {

/// Which panels are open and how large they are. Lengths are on an ordinary display.
struct Arrangement {
    enum class Dock : std::uint8_t { Closed, Profiler, Compare };

    Dock dock = Dock::Closed;
    double sidebarWidth = 284;
    double layersHeight = 170;
    double dockHeight = 216;
};

} // namespace scarp
