#pragma once

#include "core/base/limits.h"

#include <algorithm>
#include <array>
#include <bit>

namespace scarp {

/// Which pixels along a chunk's four sides are solid: all that its neighbours' outlines depend on.
struct Rim {
    /// A bit for each pixel.
    struct Side {
        std::array<std::uint64_t, limits::maxChunk / 64> words = {};

        [[nodiscard]] bool operator[](int pixel) const {
            return (words[pixel >> 6] >> (pixel & 63) & 1) != 0;
        }

        /// Sets the pixels [begin, end).
        void set(int begin, int end) {
            for (int word = begin >> 6; word <= (end - 1) >> 6; ++word) {
                const int first = std::max(begin - 64 * word, 0);
                const int count = std::min(end - 64 * word, 64) - first;
                words[word] |= UINT64_MAX >> (64 - count) << first;
            }
        }

        friend bool operator==(const Side&, const Side&) = default;
    };

    Side top;    ///< by x
    Side bottom; ///< by x
    Side left;   ///< by y
    Side right;  ///< by y
};

/// Calls `visit(begin, end)` for each run of pixels that are solid in both sides, which are `size` long.
template <class Visit>
void forEachSharedRun(const Rim::Side& a, const Rim::Side& b, int size, const Visit& visit) {
    std::uint64_t isInRun = 0;
    int begin = 0;
    for (int first = 0; first < size; first += 64) {
        const std::uint64_t shared = a.words[first >> 6] & b.words[first >> 6];
        for (std::uint64_t ends = shared ^ (shared << 1 | isInRun); ends != 0; ends &= ends - 1) {
            const int at = first + std::countr_zero(ends);
            if (isInRun != 0) {
                visit(begin, at);
            }
            begin = at;
            isInRun ^= 1;
        }
    }
    if (isInRun != 0) {
        visit(begin, size);
    }
}

} // namespace scarp
