#include "core/base/check.h"

#include <cstdio>
#include <cstdlib>

namespace scarp {

void checkFailed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "scarp: internal error at %s:%d: %s\n", file, line, condition);
    std::abort();
}

} // namespace scarp
