#pragma once

#include "core/level/fields.h"

#include <array>
#include <string>

namespace scarp {

/// How a body goes along its path.
enum class Travel : std::uint8_t {
    Repeat, ///< round a closed path, and back and forth on an open one
    BackAndForth,
    Loop, ///< from the end of an open path, straight back to its start
    Once,
};

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(Travel /*tag*/) {
    return {"repeat", "backAndForth", "loop", "once"};
}

enum class Stops : std::uint8_t { Ends, Points };

[[nodiscard]] constexpr std::array<std::string_view, 2> namesOf(Stops /*tag*/) {
    return {"ends", "points"};
}

enum class Easing : std::uint8_t { Linear, In, Out, InOut };

[[nodiscard]] constexpr std::array<std::string_view, 4> namesOf(Easing /*tag*/) {
    return {"linear", "in", "out", "inOut"};
}

/// How a kinematic body moves. core/level/machines/track.h says where it is at any time.
struct Kinematics {
    std::string path;  ///< an id, or empty
    double speed = 60; ///< pixels a second
    Travel travel = Travel::Repeat;
    Stops stops = Stops::Ends;
    double pause = 0; ///< seconds at each stop
    Easing easing = Easing::Linear;
    double spin = 0; ///< degrees a second, clockwise on the screen
    bool running = true;

    friend bool operator==(const Kinematics&, const Kinematics&) = default;

    static void fields(auto& self, auto&& visit, bool applies = true) {
        visit("path", self.path, FieldInfo{.applies = applies, .omitted = self.path.empty()});
        visit("speed", self.speed,
              FieldInfo{.range = {0, 10'000},
                        .quantity = Quantity::Length,
                        .applies = applies,
                        .help = "Pixels a second along its path; with easing, on average",
                        .omitted = self.speed == 60});
        visit("travel", self.travel,
              FieldInfo{.applies = applies,
                        .help = "Repeat goes round a closed path, and back and forth on an open one",
                        .omitted = self.travel == Travel::Repeat});
        visit("stops", self.stops,
              FieldInfo{.applies = applies,
                        .help = "Where it pauses and eases: at the path's ends, or at each point",
                        .omitted = self.stops == Stops::Ends});
        visit("pause", self.pause,
              FieldInfo{.range = {0, 60},
                        .applies = applies,
                        .help = "Seconds at each stop",
                        .omitted = self.pause == 0});
        visit("easing", self.easing,
              FieldInfo{.applies = applies,
                        .help = "In starts slowly from each stop, and out slows down for the next",
                        .omitted = self.easing == Easing::Linear});
        visit("spin", self.spin,
              FieldInfo{.range = {-3600, 3600},
                        .quantity = Quantity::Angle,
                        .applies = applies,
                        .help = "Degrees a second, clockwise",
                        .omitted = self.spin == 0});
        visit("running", self.running,
              FieldInfo{.applies = applies,
                        .help = "Without it, the body waits for a switch",
                        .omitted = self.running});
    }
};

} // namespace scarp
