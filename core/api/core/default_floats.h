#pragma once

#include <cfenv>

namespace scarp {

/// While it lasts, this thread rounds to nearest and traps nothing, whatever the game has chosen. So a crater
/// is the same in every process. Threads that are started meanwhile inherit that.
class DefaultFloats {
public:
    DefaultFloats() {
        std::fegetenv(&games_);
        std::fesetenv(FE_DFL_ENV);
        std::fesetround(FE_TONEAREST); // MinGW's default leaves that of SSE as it is
    }
    ~DefaultFloats() { std::fesetenv(&games_); }
    DefaultFloats(const DefaultFloats&) = delete;
    DefaultFloats& operator=(const DefaultFloats&) = delete;

private:
    std::fenv_t games_ = {};
};

} // namespace scarp
