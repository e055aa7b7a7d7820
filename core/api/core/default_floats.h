#pragma once

#include <cfenv>

#if defined(__x86_64__) && defined(__GLIBC__)
#include <fpu_control.h>
#include <xmmintrin.h>
#endif

namespace scarp {

/// While it lasts, this thread rounds to nearest and traps nothing, whatever the game has chosen. So a crater
/// is the same in every process. Threads that are started meanwhile inherit that.
class DefaultFloats {
public:
    DefaultFloats() {
        if (!usual_.isSet) {
            std::fegetenv(&games_);
            std::fesetenv(FE_DFL_ENV);
            std::fesetround(FE_TONEAREST); // MinGW's default leaves that of SSE as it is
        }
    }
    ~DefaultFloats() {
        if (usual_.isSet) {
            usual_.restoreFlags();
        } else {
            std::fesetenv(&games_);
        }
    }
    DefaultFloats(const DefaultFloats&) = delete;
    DefaultFloats& operator=(const DefaultFloats&) = delete;

private:
    /// Most games leave the mode alone, and swapping the whole environment would cost a quarter of a ray
    /// cast.
    struct UsualMode {
#if defined(__x86_64__) && defined(__GLIBC__)
        unsigned sse = _mm_getcsr();
        bool isSet = (sse & ~unsigned{_MM_EXCEPT_MASK}) == _MM_MASK_MASK && x87() == _FPU_DEFAULT;

        void restoreFlags() const {
            _mm_setcsr(sse);
        }

        static fpu_control_t x87() {
            fpu_control_t control = 0;
            _FPU_GETCW(control);
            return control;
        }
#else
        bool isSet = false;

        void restoreFlags() const {}
#endif
    };

    UsualMode usual_;
    std::fenv_t games_ = {};
};

} // namespace scarp
