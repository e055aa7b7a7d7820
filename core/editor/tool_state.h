#pragma once

#include "core/level/level.h"

namespace scarp {

enum class Tool : std::uint8_t { Brush, Eraser };

/// What happens between a press and its release.
struct Gesture {
    bool erasing = false;
    std::vector<Point> points;
    double radius = 0;
    Level draft; ///< the level as it would be if the gesture ended now
};

struct ToolState {
    static constexpr int largestBrush = 1024;

    Tool tool = Tool::Brush;
std::string layer = "terrain";
    std::string material = "dirt";
    int brushSize = 32; ///< pixels across

    std::optional<Point> pointer; ///< in level pixels, while it is over the viewport or dragging
    std::optional<Gesture> gesture;
};

} // namespace scarp
