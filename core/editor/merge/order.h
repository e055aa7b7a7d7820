#pragma once

#include "core/editor/merge/report.h"

namespace scarp {

struct MergedOrder {
    std::vector<std::string> ids;       ///< all that any version has, deleted ones too
    std::vector<std::string> contested; ///< those that the two sides moved to different places
};

/// Each side's new and moved items go before the item that they precede there, ours first. O(n log n).
[[nodiscard]] MergedOrder mergeOrder(const Versions<std::vector<std::string>>& lists, Branch winner);

} // namespace scarp
