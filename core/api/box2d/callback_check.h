#pragma once

#include <array>
#include <cstdint>

namespace scarp {

/// Finds out whether this thread is inside one of the callbacks that Box2D makes without locking its world:
/// EndContact or SayGoodbye when something is destroyed, the contact filter at the start of a step, a query,
/// a ray cast, or debug drawing. Changing fixtures there corrupts the world just as it would in a step.
///
/// It cannot tell which world is calling, and cannot see past code that has no unwind tables.
class CallbackCheck {
public:
    /// It takes a few microseconds, but next to nothing when the calls that lead here are those of one of the
    /// last few times. Only the first call in the process allocates.
    [[nodiscard]] bool isInUnlockedCallback();

private:
    /// A chain of calls that had none of Box2D's in it.
    struct CallStack {
        struct Frame {
            const std::uintptr_t* slot = nullptr; ///< where the stack has its return address
            std::uintptr_t returnAddress = 0;
        };

        const void* top = nullptr; ///< null if there is none
        std::array<Frame, 48> frames = {};
        std::size_t depth = 0;

        [[nodiscard]] bool isCurrent(const void* currentTop) const;
        void add(std::uintptr_t callersStack, std::uintptr_t returnAddress);
    };

    std::array<CallStack, 4> harmless_;
    std::size_t oldest_ = 0;
};

} // namespace scarp
