#pragma once

#include <cstdint>

// This program replaces operator new, which is why it is apart from the other tests.

namespace scarp::test {

/// While it lasts, memory runs out after this many more allocations, on any thread, and stays out.
class AllocationFailure {
public:
    explicit AllocationFailure(std::int64_t allowed);
    ~AllocationFailure();
    AllocationFailure(const AllocationFailure&) = delete;
    AllocationFailure& operator=(const AllocationFailure&) = delete;
};

} // namespace scarp::test
