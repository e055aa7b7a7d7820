#pragma once

#include "core/editor/call.h"
#include "core/level/objects/object_set.h"

#include <set>

namespace scarp {

/// A line of the outliner: a layer, a group on that layer, an object or a path.
struct OutlinerRow {
    enum class Kind : std::uint8_t { Layer, Group, Object, Route };

    Kind kind = Kind::Object;
    std::size_t layer = 0;  ///< its index, or the count of layers for in front of all
    std::size_t index = 0;  ///< of an object or a path. For the others, of their Branch
    bool isInGroup = false; ///< of an object or a path
};

struct OutlinerTree {
    /// What a layer or a group holds.
    struct Branch {
        std::string key;                       ///< for Folds
        std::string group = {};                ///< empty for a layer
        std::vector<OutlinerRow> members = {}; ///< from front to back
        bool visible = false;                  ///< any of them is
        bool locked = true;                    ///< all of them are
        bool unfolded = true;
    };

    /// The keys of the layers that are folded, and of the groups that are not.
    using Folds = std::set<std::string>;

    std::vector<OutlinerRow> rows; ///< from front to back
    std::vector<Branch> branches;

    /// The ids of the objects and paths that a row stands for.
    [[nodiscard]] std::vector<std::string> idsOf(const Level& level, const OutlinerRow& row) const;
};

/// Linear in the level's objects. A search looks at names, ids, types and groups, and unfolds all that it
/// finds.
[[nodiscard]] OutlinerTree outlinerTreeOf(const Level& level, std::string_view search,
                                          const OutlinerTree::Folds& folds);

/// The command for dropping `ids` on a row. `share` is how far down the row, from 0 to 1. They go beside an
/// object, into its layer and its group; into a group, or before it if near its top; or to the front of a
/// layer.
[[nodiscard]] Call dropCall(const Level& level, const OutlinerTree& tree, const OutlinerRow& target,
                            double share, std::span<const std::string> ids);

/// Whether such a drop is into the row, and not beside it.
[[nodiscard]] bool dropsInto(const OutlinerRow& target, double share);

} // namespace scarp
