#include "core/level/definitions/all_definitions.h"

#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/definition_list.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/tileset.h"

namespace scarp {
namespace {

/// Whether `test(member)` holds for each of a level's lists.
template <class Test>
bool holdsForEachList(const Test& test) {
    return test(&Level::materials) && test(&Level::tilesets) && test(&Level::autoTiles) &&
           test(&Level::enums) && test(&Level::types) && test(&Level::prefabs);
}

} // namespace

Level onlyDefinitions(const Level& level) {
    Level holder;
    holder.layout = {1, 1};
    holder.layers.push_back(newLayer(holder.layout, "terrain", "Terrain"));
    copyDefinitions(level, holder);
    return holder;
}

void copyDefinitions(const Level& from, Level& to) {
    holdsForEachList([&](auto list) {
        to.*list = from.*list;
        return true;
    });
    to.images = from.images;
}

bool shareDefinitions(const Level& a, const Level& b) {
    return holdsForEachList([&](auto list) { return a.*list == b.*list; });
}

bool holdsDefinitionsOf(const Level& level, const Level& other) {
    return holdsForEachList([&](auto list) {
        return std::ranges::all_of(spanOf(other.*list), [&](const auto& item) {
            const auto* own = withId(level.*list, item.id);
            return own != nullptr && *own == item;
        });
    });
}

bool namesDefinitionsOf(const Level& level, const Level& other) {
    return holdsForEachList([&](auto list) {
        return std::ranges::all_of(spanOf(other.*list),
                                   [&](const auto& item) { return withId(level.*list, item.id) != nullptr; });
    });
}

Level definitionsNamedIn(const Level& level, const Level& from) {
    Level named = onlyDefinitions(from);
    holdsForEachList([&](auto list) {
        eraseFromList(named.*list, [&](const auto& item) { return withId(level.*list, item.id) == nullptr; });
        return true;
    });
    return named;
}

} // namespace scarp
