#include "core/base/check.h"
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

/// SCARP_FUZZ names the target.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks for this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace scarp::test;
    static const char* const name = std::getenv("SCARP_FUZZ");
    static const auto* const target =
        std::ranges::find(fuzzTargets(), name != nullptr ? name : "", &FuzzTarget::name);
    SCARP_CHECK(target != fuzzTargets().end());
    target->run({reinterpret_cast<const char*>(data), size});
    return 0;
}
