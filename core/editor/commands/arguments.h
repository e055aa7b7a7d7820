#pragma once

#include "core/io/json/shape_json.h"
#include "core/level/edit/edit.h"
#include "core/level/find_by_id.h"

// Arguments that several commands take. After a refusal each gives a value that is safe to use.

namespace scarp {

/// A layer's index. The argument may be left out while the level has only one.
[[nodiscard]] std::size_t readLayer(const Level& level, const JsonReader& reader);
[[nodiscard]] MaterialId readMaterial(const Level& level, const JsonReader& reader);

/// The argument "layer", and then the layer that it is linked with. Locked ones are refused.
[[nodiscard]] std::vector<std::size_t> readTargets(const Level& level, const JsonReader& arguments);

/// The optional rectangle that an edit keeps within.
[[nodiscard]] PixelRect readClip(const Level& level, const JsonReader& within);

/// The arguments "shape" and "within". Here a shape may also be a flood or a piece of `layer`.
/// On a tile layer the mask is of whole cells.
[[nodiscard]] Mask readMask(const Level& level, std::size_t layer, const JsonReader& arguments,
                            std::optional<MaterialId> filling = {});

/// Gives a layer a tile map, and returns whether it has one. A layer of pixels is refused.
[[nodiscard]] bool requireTileMap(Level& level, std::size_t layer, const JsonReader& arguments);

/// Paints `cells` with the terrain that the argument "autotile" names.
void layAutoTile(Level& level, std::size_t layer, const JsonReader& arguments, const Mask& cells, Tile tile,
                 FillMode mode);

/// Null if it is refused.
[[nodiscard]] const Tileset* readTileset(const Level& level, const JsonReader& id);

/// The argument "mode".
[[nodiscard]] FillMode readFillMode(const JsonReader& arguments);

/// The argument "id", for something that is to join `others`, of which there may be `most`.
template <class List>
[[nodiscard]] std::string readNewId(const JsonReader& arguments, const List& others, std::size_t most,
                                    std::string_view plural) {
    std::string id = arguments["id"].text();
    if (id.empty() ||
        std::any_of(others.begin(), others.end(), [&](const auto& other) { return other.id == id; })) {
        arguments["id"].refuse(fmt::format("\"{}\" is empty or already taken", id));
    }
    if (others.size() >= most) {
        arguments.refuse(fmt::format("a level can have at most {} {}", most, plural));
    }
    return id;
}

/// What the argument `id` names among `items`, or null if it is refused.
template <class T>
[[nodiscard]] const T* readDefinition(std::span<const T> items, const JsonReader& id, std::string_view noun) {
    const Result<std::size_t> index = findById(items, id.text(), noun);
    if (!index) {
        id.refuse(index.error().message);
    }
    return index ? &items[*index] : nullptr;
}

/// Passes a failure on to the reader, and returns whether there was none.
template <class T>
bool report(const JsonReader& reader, const Result<T>& result) {
    if (!result) {
        reader.refuse(result.error().message);
    }
    return result.has_value();
}

} // namespace scarp
