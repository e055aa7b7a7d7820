#pragma once

#include "core/base/shared_list.h"
#include "core/terrain/shape.h"

namespace scarp {

/// A round crater that obeyed hardness.
struct DugCrater {
    static constexpr double widest = 128; ///< of those that are worth remembering, in radius
    static constexpr double widestScorch = 32;
    static constexpr std::size_t most = 4096;

    Circle circle;
    double scorch = 0;

    friend bool operator==(const DugCrater&, const DugCrater&) = default;
};

/// A terrain's latest craters, oldest first, which make a difference small. Copies share all but the last
/// few.
class CraterLog {
public:
    [[nodiscard]] std::size_t size() const { return std::min(stored(), DugCrater::most); }

    [[nodiscard]] const DugCrater& operator[](std::size_t index) const {
        index += stored() - size();
        const std::size_t page = index / pageSize;
        return (page < pages_.size() ? pages_[page] : last_).craters[index % pageSize];
    }

    void add(const DugCrater& crater) {
        last_.craters[inLast_++] = crater;
        if (inLast_ == pageSize) {
            pages_.set(pages_.size(), last_);
            inLast_ = 0;
        }
        if (stored() >= DugCrater::most + pageSize) {
            pages_.erase(0);
        }
    }

private:
    static constexpr std::size_t pageSize = 16;

    struct Page {
        std::array<DugCrater, pageSize> craters = {};

        friend bool operator==(const Page&, const Page&) = default;
        friend std::vector<std::uint32_t> keysOf(const Page& /*page*/) { return {}; }
    };

    [[nodiscard]] std::size_t stored() const { return pages_.size() * pageSize + inLast_; }

    SharedList<Page> pages_; // full ones
    Page last_;
    std::size_t inLast_ = 0;
};

} // namespace scarp
