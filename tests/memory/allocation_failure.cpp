#include "tests/memory/allocation_failure.h"

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::int64_t> allocationsLeft = INT64_MAX;

void* allocateOrNull(std::size_t size) {
    return allocationsLeft-- > 0 ? std::malloc(size > 0 ? size : 1) : nullptr;
}

} // namespace

// The forms for arrays and for aligned types stay as they are, and so do their deletes.

void* operator new(std::size_t size) {
    if (void* memory = allocateOrNull(size)) {
        return memory;
    }
    throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return allocateOrNull(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace scarp::test {

AllocationFailure::AllocationFailure(std::int64_t allowed) {
    allocationsLeft = allowed;
}

AllocationFailure::~AllocationFailure() {
    allocationsLeft = INT64_MAX;
}

} // namespace scarp::test
