#include "core/formats/tiled/read/tiled_layers.h"

namespace scarp {
namespace {

TiledLayer inherit(const TiledLayer& group, const JsonReader& reader) {
    TiledLayer layer = group;
    layer.reader = reader;
    layer.names.push_back(textOr(reader["name"]));
    // Before offsets, an image layer had a position in pixels.
    const bool positioned = textOr(reader["type"]) == "imagelayer" && !reader["offsetx"].present() &&
                            !reader["offsety"].present();
    layer.offset = layer.offset + Point{numberOr(reader[positioned ? "x" : "offsetx"], 0),
                                        numberOr(reader[positioned ? "y" : "offsety"], 0)};
    layer.parallax = {layer.parallax.x * numberOr(reader["parallaxx"], 1, {-1000, 1000}),
                      layer.parallax.y * numberOr(reader["parallaxy"], 1, {-1000, 1000})};
    layer.opacity *= numberOr(reader["opacity"], 1, {0, 1});
    layer.visible = layer.visible && flagOr(reader["visible"], true);
    layer.locked = layer.locked || flagOr(reader["locked"], false);
    layer.tint = multiplied(layer.tint, readTiledColor(reader["tintcolor"]).value_or(rgb(0xffffff)));
    return layer;
}

void addGuesses(TiledLayer& layer, LevelDraft& draft) {
    Properties properties;
    readTiledProperties(layer.reader, draft, properties);
    for (const std::optional<RoleGuess>& guess :
         {guessFromWords(layer.name()), guessFromWords(textOr(layer.reader["class"]), "class"),
          guessFromProperties(properties)}) {
        if (guess) {
            layer.guesses.insert(layer.guesses.begin(), *guess);
        }
    }
}

double declaredCells(const JsonReader& group) {
    double cells = 0;
    for (const JsonReader& layer : group["layers"].itemsIfAny()) {
        cells += layer["data"].present() && !layer["chunks"].present()
                     ? numberOr(layer["width"], 0) * numberOr(layer["height"], 0)
                     : declaredCells(layer);
    }
    return cells;
}

Result<> addLayers(const TiledLayer& group, const JsonReader& map, LevelDraft& draft,
                   std::vector<TiledLayer>& layers) {
    constexpr std::array<std::string_view, 4> types = {"tilelayer", "objectgroup", "imagelayer", "group"};
    const std::string order = textOr(map["renderorder"], "right-down");
    const TileCoord sign = {order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
    for (const JsonReader& reader : group.reader["layers"].itemsIfAny()) {
        TiledLayer layer = inherit(group, reader);
        addGuesses(layer, draft);
        const std::size_t type = reader["type"].choice(types);
        SCARP_TRY(reader.status());
        if (textOr(reader["mode"], "normal") != "normal") {
            draft.addOmission(fmt::format("the blend mode of \"{}\"", layer.name()));
        }
        if (types[type] == "group") {
            draft.addOmission(fmt::format("the group \"{}\"{}; its layers stand alone", layer.name(),
                                          hasAny(reader["properties"]) ? " and its properties" : ""));
            SCARP_TRY(addLayers(layer, map, draft, layers));
            continue;
        }
        layer.type = static_cast<TiledLayer::Type>(type);
        if (layer.type == TiledLayer::Type::Tiles) {
            Result<std::vector<TiledCell>> cells =
                within(fmt::format("layer \"{}\"", layer.name()),
                       readCells(reader, flagOr(map["infinite"], false), draft.budget));
            SCARP_TRY(cells);
            layer.cells = std::move(*cells);
            const auto placeOf = [&](const TiledCell& cell) {
                return std::pair(sign.y * cell.at.y, sign.x * cell.at.x);
            };
            if (!std::ranges::is_sorted(layer.cells, {}, placeOf)) {
                std::ranges::stable_sort(layer.cells, {}, placeOf);
            }
        }
        if (layers.size() == std::size_t{10} * limits::layers) {
            return fail("it needs more than the limit of {} layers", limits::layers);
        }
        layers.push_back(std::move(layer));
    }
    return {};
}

} // namespace

Result<std::vector<TiledLayer>> readTiledLayers(const JsonReader& map, LevelDraft& draft) {
    std::vector<TiledLayer> layers;
    SCARP_TRY(UnpackBudget().spend(
        flagOr(map["infinite"], false) ? 0 : 4 * declaredCells(map))); // before any is unpacked
    SCARP_TRY(addLayers({map}, map, draft, layers));
    return layers;
}

TileRect extentOf(const JsonReader& map, const std::vector<TiledLayer>& layers) {
    constexpr int block = 16;
    TileRect used;
    for (const TiledLayer& layer : layers) {
        for (const TiledCell& cell : layer.cells) {
            used =
                enclosing(used, TileRect{0, 0, block, block}.moved({cell.at.x & -block, cell.at.y & -block}));
        }
    }
    if (flagOr(map["infinite"], false) && !used.empty()) {
        return used;
    }
    return {0, 0, map["width"].integer(1, 1'000'000), map["height"].integer(1, 1'000'000)};
}

} // namespace scarp
