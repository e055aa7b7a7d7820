#pragma once

#include "core/base/geometry.h"

#include <array>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace scarp {

enum class EventType : std::uint8_t { Enter, Stay, Exit };

[[nodiscard]] constexpr std::array<std::string_view, 3> namesOf(EventType /*tag*/) {
    return {"enter", "stay", "exit"};
}

/// Stands for one body, or one layer, for as long as a playground lasts.
using Serial = std::int64_t;

/// Bodies count up from 1. The border and the solid layers, from the back, count down from -1.
inline constexpr Serial borderSerial = -1;

[[nodiscard]] constexpr Serial serialOfLayer(int solidLayer) {
    return borderSerial - 1 - solidLayer;
}

/// A game's own bodies count up from here.
inline constexpr Serial firstGuestSerial = Serial{1} << 48;

[[nodiscard]] constexpr bool isLayerOrBorder(Serial serial) {
    return serial < 0;
}

/// Two things that began to touch in a step, went on touching, or stopped. However many fixtures are
/// involved, there is one event for the pair, so a body that crosses a seam neither leaves nor enters.
struct CollisionEvent {
    int step = 0;
    EventType type = EventType::Enter;
    std::string a; ///< the id of an object, or of the layer that a piece of debris came from
    std::string b; ///< the same, or the id of a layer, or "border"
    Serial serialA = 0;
    Serial serialB = 0;
    Point point;        ///< pixels; for an exit, where they last touched
    Point normal;       ///< from a to b; zero for a sensor
    double impulse = 0; ///< N·s along the normal, in this step
    bool sensor = false;
};

/// Turns what touches in each step into events, and hands them to whoever has subscribed.
class EventStream {
public:
    using Handler = std::function<void(const CollisionEvent&)>;

    /// Returns a number to unsubscribe with. A handler may do both, for the events that follow.
    int subscribe(Handler handler);
    void unsubscribe(int subscription) { handlers_.erase(subscription); }

    /// One contact of the step in progress. Its `step` and `type` are filled in later.
    void touch(CollisionEvent contact);

    /// Ends a step, and calls the handlers.
    void deliver(int step);

    /// What touched in the last step.
    [[nodiscard]] const std::vector<CollisionEvent>& touching() const { return touching_; }

private:
    std::vector<CollisionEvent> contacts_;
    std::vector<CollisionEvent> touching_; // sorted by pair
    std::map<int, Handler> handlers_;
    int subscriptions_ = 0;
};

} // namespace scarp
