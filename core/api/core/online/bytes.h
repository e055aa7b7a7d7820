#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace scarp {

// Numbers as bytes, the same on every platform. A count takes seven bits to a byte, from the lowest.

struct ByteWriter {
    std::string bytes;

    void count(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7U) {
            bytes += static_cast<char>(number | 0x80U);
        }
        bytes += static_cast<char>(number);
    }

    void word(std::uint64_t bits) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            bytes += static_cast<char>(bits >> shift);
        }
    }

    void real(double number) { word(std::bit_cast<std::uint64_t>(number)); }

    void text(std::string_view letters) {
        count(letters.size());
        bytes += letters;
    }
};

/// After the first thing that is wrong, it gives zeros and empty texts.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool isSound() const { return isSound_; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    void require(bool condition) {
        if (!condition) {
            isSound_ = false;
            rest_ = {};
        }
    }

    std::string_view take(std::size_t size) {
        require(size <= rest_.size());
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// From 0 to `most`.
    int count(std::int64_t most) {
        std::int64_t number = 0;
        for (unsigned shift = 0; isSound_; shift += 7) {
            require(shift < 32 && !rest_.empty());
            const auto byte = static_cast<std::uint8_t>(isSound_ ? take(1)[0] : 0);
            number |= std::int64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) {
                break;
            }
        }
        require(number <= most && number <= INT32_MAX);
        return isSound_ ? static_cast<int>(number) : 0;
    }

    /// Of things that each take a byte or more.
    int length() { return count(std::ssize(rest_)); }

    std::uint64_t word() {
        std::uint64_t bits = 0;
        unsigned shift = 0;
        for (const char byte : take(8)) {
            bits |= std::uint64_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        return bits;
    }

    double real() { return std::bit_cast<double>(word()); }
    std::string_view text() { return take(length()); }

private:
    std::string_view rest_;
    bool isSound_ = true;
};

} // namespace scarp
