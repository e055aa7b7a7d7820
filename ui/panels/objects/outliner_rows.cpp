#include "ui/panels/objects/outliner_rows.h"

#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_type.h"
#include "ui/panels/properties/target_list.h"

#include <map>

namespace scarp {
namespace {

using RowKind = OutlinerRow::Kind;

/// Sorts objects and paths into their layers and groups, from back to front.
class OutlinerBuilder {
public:
    explicit OutlinerBuilder(const Level& level) : children_(level.layers.size() + 1) {
        for (const Layer& layer : level.layers) {
            tree_.branches.push_back({"layer " + layer.id});
        }
        tree_.branches.push_back({"front"});
    }

    template <class Item>
    void add(const Item& item, OutlinerRow row) {
        row.isInGroup = !item.group.empty();
        tree_.branches[row.layer].members.push_back(row);
        if (!row.isInGroup) {
            children_[row.layer].push_back(row);
            return;
        }
        const auto [place, isNew] = groups_.try_emplace({row.layer, item.group}, tree_.branches.size());
        if (isNew) {
            tree_.branches.push_back({"group " + item.group, item.group});
            children_[row.layer].push_back({RowKind::Group, row.layer, place->second});
        }
        OutlinerTree::Branch& group = tree_.branches[place->second];
        group.members.push_back(row);
        group.visible = group.visible || item.visible;
        group.locked = group.locked && item.locked;
    }

    [[nodiscard]] OutlinerTree finish(bool isSearch, const OutlinerTree::Folds& folds) {
        for (OutlinerTree::Branch& branch : tree_.branches) {
            std::ranges::reverse(branch.members);
            branch.unfolded = isSearch || folds.contains(branch.key) != branch.group.empty();
        }
        for (std::size_t layer = children_.size(); layer-- > 0;) {
            if (!isSearch || !children_[layer].empty()) {
                tree_.rows.push_back({RowKind::Layer, layer, layer});
            }
            if (tree_.branches[layer].unfolded) {
                std::for_each(children_[layer].rbegin(), children_[layer].rend(),
                              [&](const OutlinerRow& row) { addRow(row); });
            }
        }
        return std::move(tree_);
    }

private:
    void addRow(const OutlinerRow& row) {
        tree_.rows.push_back(row);
        if (row.kind == RowKind::Group && tree_.branches[row.index].unfolded) {
            std::ranges::copy(tree_.branches[row.index].members, std::back_inserter(tree_.rows));
        }
    }

    OutlinerTree tree_;
    std::vector<std::vector<OutlinerRow>> children_; // of each layer
    std::map<std::pair<std::size_t, std::string_view>, std::size_t>
        groups_; // their branches, by layer and name
};

const std::string& idOfRow(const Level& level, const OutlinerRow& row) {
    return row.kind == RowKind::Route ? level.paths[row.index].id : level.objects[row.index].id;
}

/// Whether each group among them is there with all its members.
bool areWholeGroups(const Level& level, std::span<const std::string> ids) {
    const ObjectIndices indices = indicesOf(level, ids);
    std::map<std::string_view, std::size_t> sizes;
    for (const std::size_t index : indices.objects) {
        ++sizes[level.objects[index].group];
    }
    for (const std::size_t index : indices.paths) {
        ++sizes[level.paths[index].group];
    }
    sizes.erase("");
    return std::ranges::all_of(
        sizes, [&](const auto& group) { return membersOf(level, group.first).size() == group.second; });
}

} // namespace

std::vector<std::string> OutlinerTree::idsOf(const Level& level, const OutlinerRow& row) const {
    const bool isBranch = row.kind == RowKind::Layer || row.kind == RowKind::Group;
    std::vector<std::string> ids;
    for (const OutlinerRow& member : isBranch ? std::span(branches[row.index].members) : std::span(&row, 1)) {
        ids.push_back(idOfRow(level, member));
    }
    return ids;
}

OutlinerTree outlinerTreeOf(const Level& level, std::string_view search, const OutlinerTree::Folds& folds) {
    const std::string words = lowerCase(search);
    const auto isFound = [&](const auto& item) {
        return matchesSearch(item.name, words) || matchesSearch(item.id, words) ||
               matchesSearch(item.group, words);
    };
    std::set<std::string_view> foundTypes;
    for (const ObjectType& type : typesOf(level)) {
        if (matchesSearch(type.name, words) || matchesSearch(type.id, words)) {
            foundTypes.insert(type.id);
        }
    }
    OutlinerBuilder builder(level);
    std::size_t index = 0;
    for (const Object& object : level.objects) {
        if (isFound(object) || foundTypes.contains(object.type)) {
            const auto layer =
                std::ranges::find(level.layers, object.layer, &Layer::id) - level.layers.begin();
            builder.add(object, {RowKind::Object, static_cast<std::size_t>(layer), index});
        }
        ++index;
    }
    index = 0;
    for (const LevelPath& path : level.paths) {
        if (isFound(path)) {
            builder.add(path, {RowKind::Route, level.layers.size(), index});
        }
        ++index;
    }
    return builder.finish(!words.empty(), folds);
}

bool dropsInto(const OutlinerRow& target, double share) {
    return target.kind == RowKind::Layer || (target.kind == RowKind::Group && share > 0.3);
}

Call dropCall(const Level& level, const OutlinerTree& tree, const OutlinerRow& target, double share,
              std::span<const std::string> ids) {
    Call call = {"object.order",
                 {{"object", toJsonList(ids)},
                  {"layer", target.layer < level.layers.size() ? level.layers[target.layer].id : ""}}};
    std::string group;
    if (target.kind == RowKind::Layer) {
        call.arguments.push_back({"to", "front"});
    } else if (target.kind == RowKind::Group) {
        const std::vector<OutlinerRow>& members = tree.branches[target.index].members;
        const auto object = std::ranges::find(members, RowKind::Object, &OutlinerRow::kind);
        call.arguments.push_back(
            {"inFrontOf", idOfRow(level, object != members.end() ? *object : members.front())});
        group = dropsInto(target, share) ? tree.branches[target.index].group : "";
    } else {
        call.arguments.push_back({share < 0.5 ? "inFrontOf" : "behind", idOfRow(level, target)});
        group = target.kind == RowKind::Route ? level.paths[target.index].group
                                              : level.objects[target.index].group;
    }
    if (!group.empty() || !areWholeGroups(level, ids)) {
        call.arguments.push_back({"group", group});
    }
    return call;
}

} // namespace scarp
