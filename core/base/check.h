#pragma once

namespace scarp {

[[noreturn]] void checkFailed(const char* condition, const char* file, int line);

} // namespace scarp

/// Stops the program at a broken invariant, in every build type. Never use it on a user's input.
#define SCARP_CHECK(condition) ((condition) ? void() : scarp::checkFailed(#condition, __FILE__, __LINE__))
