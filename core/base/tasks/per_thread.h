#pragma once

namespace scarp {

/// Scratch memory that a thread keeps from one call to the next, one for each type. Declare it as a local.
///
/// A plain thread_local is destroyed before static objects are, and a game may still call us from those.
/// From then on, each of these has a T of its own.
template <class T>
class PerThread {
public:
    [[nodiscard]] T& get() {
#ifdef __MINGW32__ // which frees a thread's variables before it runs their destructors
        return own_;
#else
        thread_local bool isGone = false;
        struct Kept {
            T value;
            ~Kept() { isGone = true; }
        };
        if (isGone) {
            return own_;
        }
        thread_local Kept kept;
        return kept.value;
#endif
    }

private:
    T own_;
};

} // namespace scarp
