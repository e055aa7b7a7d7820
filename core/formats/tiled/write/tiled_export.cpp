#include "core/formats/tiled/write/tiled_export.h"

#include "core/base/text.h"
#include "core/colliders/baked.h"
#include "core/formats/common/conventions.h"
#include "core/formats/common/field_names.h"
#include "core/formats/common/tile_areas.h"
#include "core/formats/tiled/write/object_geometry.h"
#include "core/formats/tiled/write/scarp_properties.h"
#include "core/formats/tiled/write/tile_export.h"
#include "core/formats/tiled/write/tiled_values.h"
#include "core/formats/tiled/write/tmx_writer.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/tile_map/cells.h"

#include <charconv>
#include <map>
#include <ranges>
#include <set>

namespace scarp {
namespace {

/// Tiled measures a map in tiles, so they have to divide it.
int tileSide(int pixels) {
    int side = 32;
    while (pixels % side != 0) {
        --side;
    }
    return side;
}

/// The number that an import has made the id from. 0 for any other id.
int tiledNumberOf(const std::string& id) {
    constexpr std::string_view stem = "object";
    int number = 0;
    std::from_chars(id.data() + std::min(stem.size(), id.size()), id.data() + id.size(), number);
    return number > 0 && number < 1 << 28 && id == fmt::format("{}{}", stem, number) ? number : 0;
}

class MapWriter {
public:
    /// `tiles` is null for a map of images.
    MapWriter(const Level& level, const TiledNumbers* tiles) : level_(level), tiles_(tiles) {
        std::vector<std::string> ids;
        std::ranges::transform(level.objects, std::back_inserter(ids), &Object::id);
        std::ranges::transform(level.paths, std::back_inserter(ids), &LevelPath::id);
        for (const std::string& id : ids) {
            nextObject_ = std::max(nextObject_, ownNumberOf(id) + 1);
        }
        for (const std::string& id : ids) {
            numbers_.emplace(id, ownNumberOf(id) > 0 ? ownNumberOf(id) : nextObject_++);
        }
        if (goesBackToTiled()) {
            for (const auto& [name, numbers] : level.source->tiled->objectLayers) {
                for (const int number : numbers) {
                    homes_.emplace(number, name);
                }
            }
        }
        if (tiles != nullptr) {
            shift_ = {1.0 * tiles->extent().left * tiles->grid().x,
                      1.0 * tiles->extent().top * tiles->grid().y};
        }
    }

    void addImage(const Layer& layer, const std::string& image, const std::string& name) {
        Json::Object fields = fieldsOf(layer, std::nullopt);
        fields.insert(fields.begin(), {{"opacity", layer.opacity}, {"image", image}});
        if (shift_ != Point()) {
            fields.insert(fields.end(), {{"offsetx", shift_.x}, {"offsety", shift_.y}});
        }
        addLayer(name, "imagelayer", layer.visible, std::move(fields));
    }

    /// Its tiles, an image of what is no tile, and the objects that stand on it.
    void addLayerWithTiles(const Layer& layer, const std::string& image) {
        int count = 0;
        const auto nextName = [&] {
            return ++count == 1 ? layer.name : fmt::format("{} {}", layer.name, count);
        };
        std::vector<Json::Object> tileLayers = tiles_->tileLayersOf(layer);
        const bool hasObjects = std::ranges::count(level_.objects, layer.id, &Object::layer) > 0;
        if (!image.empty()) {
            addImage(layer, image, tileLayers.empty() && !hasObjects ? layer.name : layer.name + " baked");
        }
        for (Json::Object& fields : tileLayers) {
            std::ranges::move(fieldsOf(layer, roleToState(layer)), std::back_inserter(fields));
            addLayer(nextName(), "tilelayer", layer.visible, std::move(fields));
        }
        if (hasObjects) {
            Json::Object fields =
                fieldsOf(layer, guessFromWords(layer.name) ? std::optional(ImportRole::Actor) : std::nullopt);
            fields.insert(fields.end(), {{"opacity", layer.opacity},
                                         {"draworder", "index"},
                                         {"objects", takeLines(layer.id, layer.name)}});
            addLayer(nextName(), "objectgroup", layer.visible, std::move(fields));
        }
        addZones(layer, TileBehaviour::Ladder, ImportRole::Ladder);
        addZones(layer, TileBehaviour::Hazard, ImportRole::Hazard);
    }

    void addColliders(const BakedColliders& baked) {
        std::map<std::pair<const Layer*, bool>, Json::Array> byLayer; // and by whether they are one-way
        const auto add = [&](Surface surface, const char* type, Point at, Json::Object geometry) {
            if (tiles_ != nullptr && !needsShapes(layerOf(level_, surface))) {
                return;
            }
            const Material& material = materialOf(level_, surface);
            geometry.push_back(
                {"properties", Json::Array{tiledProperty("material", material.id),
                                           tiledProperty("friction", material.friction),
                                           tiledProperty("restitution", material.restitution)}});
            byLayer[{&layerOf(level_, surface), isOneWay(level_, surface)}].push_back(
                objectLine(nextObject_++, "", type, at, true, std::move(geometry)));
        };
        const auto addCorners = [&](Surface surface, const char* type, const char* key,
                                    std::span<const Pixel> corners) {
            const std::vector<Point> points = pointsOf(corners);
            add(surface, type, points[0], {{key, offsetsFrom(points[0], points)}});
        };
        // Lines, since a polygon round a hole would be taken for ground.
        for (Chain chain : baked.chains) {
            if (chain.loop) {
                chain.points.push_back(chain.points.front());
            }
            addCorners(chain.surface, "outline", "polyline", chain.points);
        }
        for (const auto& [rect, surface] : baked.boxes) {
            add(surface, "solid", toPoint(rect.origin()),
                {{"width", rect.width()}, {"height", rect.height()}});
        }
        for (const ConvexPolygon& polygon : baked.polygons) {
            addCorners(polygon.surface, "solid", "polygon", polygon.points());
        }
        for (auto& [key, objects] : byLayer) {
            const auto [layer, oneWay] = key;
            const Filter filter = layer->filter;
            const bool needsTellingApart = tiles_ != nullptr && oneWay && !filter.oneWay;
            addLayer(layer->name + (needsTellingApart ? " one-way collision" : " collision"), "objectgroup",
                     false,
                     {{"opacity", 1},
                      {"draworder", "index"},
                      {"properties", Json::Array{tiledProperty("oneWay", oneWay),
                                                 tiledProperty("category", filter.category.bits),
                                                 tiledProperty("mask", filter.mask.bits)}},
                      {"objects", std::move(objects)}});
        }
    }

    /// Those that stand in front of all layers. What came from Tiled goes back to the layer that it had.
    void addObjectsAndPaths() {
        const auto add = [&](const std::string& name, Json::Array lines) {
            addLayer(name, "objectgroup", tiles_ != nullptr,
                     {{"opacity", 1}, {"draworder", "index"}, {"objects", std::move(lines)}});
        };
        std::set<std::string> names;
        std::ranges::copy(std::views::values(homes_), std::inserter(names, names.end()));
        for (const std::string& name : names) {
            if (Json::Array lines = takeLines(std::nullopt, name); !lines.empty()) {
                add(name, std::move(lines));
            }
        }
        Json::Array objects;
        for (const Object& object : level_.objects) {
            if (!written_.contains(object.id)) {
                objects.push_back(lineOfObject(object));
            }
        }
        if (tiles_ == nullptr || !objects.empty()) {
            add("Objects", std::move(objects));
        }
        Json::Array paths;
        for (const LevelPath& path : level_.paths) {
            if (!written_.contains(path.id)) {
                paths.push_back(lineOfPath(path));
            }
        }
        if (!paths.empty()) {
            add("Paths", std::move(paths));
        }
    }

    Json finish() {
        const auto [width, height, chunkSize] = level_.layout;
        const Settings& settings = level_.settings;
        const Pixel grid = tiles_ != nullptr ? tiles_->grid() : Pixel{tileSide(width), tileSide(height)};
        Json::Object map = {{"type", "map"},
                            {"version", "1.8"},
                            {"tiledversion", "1.8.0"},
                            {"orientation", "orthogonal"},
                            {"renderorder", renderOrder()},
                            {"infinite", tiles_ != nullptr && tiles_->isInfinite()},
                            {"width", (width + grid.x - 1) / grid.x},
                            {"height", (height + grid.y - 1) / grid.y},
                            {"tilewidth", grid.x},
                            {"tileheight", grid.y},
                            {"parallaxoriginx", shift_.x + width / 2.0},
                            {"parallaxoriginy", shift_.y + height / 2.0},
                            {"nextlayerid", layers_.size() + 1},
                            {"nextobjectid", nextObject_}};
        if (tiles_ != nullptr && settings.sky != Settings().sky) {
            map.push_back({"backgroundcolor", formatColor(settings.sky)});
        }
        map.insert(map.end(), {{"properties", mapProperties(level_, !goesBackToTiled(), numbers_)},
                               {"tilesets", tiles_ != nullptr ? tiles_->tilesets() : Json::Array()}});
        map.push_back({"layers", std::move(layers_)});
        return map;
    }

private:
    [[nodiscard]] bool goesBackToTiled() const {
        return tiles_ != nullptr && level_.source && level_.source->tiled;
    }

    [[nodiscard]] int ownNumberOf(const std::string& id) const {
        return goesBackToTiled() ? tiledNumberOf(id) : 0;
    }

    [[nodiscard]] const char* renderOrder() const {
        constexpr std::array names = {"right-down", "right-down", "right-up", "left-down", "left-up"};
        const auto first = std::ranges::find_if(
            level_.layers, [](const Layer& layer) { return layer.tileOrder != TileOrder::LargeOnTop; });
        return names[tiles_ != nullptr && first != level_.layers.end()
                         ? static_cast<std::size_t>(first->tileOrder)
                         : 0];
    }

    [[nodiscard]] bool needsShapes(const Layer& ground) {
        const auto [entry, isNew] = needsShapes_.try_emplace(&ground);
        entry->second = isNew ? findTilesFor(level_, ground) == nullptr : entry->second;
        return entry->second;
    }

    /// What an import has to be told of a layer's tiles. Nothing, if they collide as the same map's did with
    /// no choices.
    [[nodiscard]] std::optional<ImportRole> roleToState(const Layer& art) {
        const std::optional<std::size_t> under = findSolidUnder(level_, art);
        const Layer* ground = art.solid ? &art : (under ? &level_.layers[*under] : nullptr);
        const bool collides = ground != nullptr && !needsShapes(*ground);
        const MapSource* source = level_.source.get();
        if (source != nullptr && source->tiled && !source->choices.solid && source->choices.roles.empty() &&
            !art.solid && (collides || ground == nullptr || !ground->map)) {
            return std::nullopt;
        }
        if (!collides) {
            return ImportRole::Passable;
        }
        return ground->filter.oneWay ? ImportRole::OneWay : ImportRole::Solid;
    }

    [[nodiscard]] Json::Object fieldsOf(const Layer& layer, std::optional<ImportRole> role) const {
        const Point parallax = layer.solid ? Point{1, 1} : layer.parallax;
        Properties own = layer.properties;
        const std::string type = tiles_ != nullptr ? takeClass(own) : "";
        Json::Array properties = tiledProperties(own, numbers_);
        if (role) {
            properties.push_back(tiledProperty(roleProperty, nameOf(*role)));
        }
        Json::Object fields = {
            {"parallaxx", parallax.x}, {"parallaxy", parallax.y}, {"properties", std::move(properties)}};
        if (!type.empty()) {
            fields.push_back({"class", type});
        }
        return fields;
    }

    void addLayer(const std::string& name, const char* type, bool visible, Json::Object fields) {
        fields.insert(fields.begin(), {{"id", layers_.size() + 1},
                                       {"name", name},
                                       {"type", type},
                                       {"x", 0},
                                       {"y", 0},
                                       {"visible", visible}});
        layers_.emplace_back(std::move(fields));
    }

    /// Some readers refuse an object with no size or rotation.
    [[nodiscard]] Json objectLine(int number, const std::string& name, std::string_view type, Point at,
                                  bool visible, Json::Object fields) const {
        fields.insert(fields.begin(), {{"id", number},
                                       {"name", name},
                                       {"type", type},
                                       {"x", at.x + shift_.x},
                                       {"y", at.y + shift_.y},
                                       {"visible", visible}});
        for (const char* key : {"width", "height", "rotation"}) {
            if (std::ranges::count(fields, key, &Json::Member::key) == 0) {
                fields.push_back({key, 0});
            }
        }
        return Json::Line{formatLine(std::move(fields))};
    }

    /// The objects on a layer, and whatever has none and was in Tiled's layer of that name.
    Json::Array takeLines(const std::optional<std::string>& layer, const std::string& name) {
        const auto isAtHome = [&](const std::string& id) {
            const auto home = homes_.find(ownNumberOf(id));
            return home != homes_.end() && home->first != 0 && home->second == name;
        };
        Json::Array lines;
        for (const Object& object : level_.objects) {
            const bool belongs = object.layer.empty() ? isAtHome(object.id) : object.layer == layer;
            if (belongs && written_.insert(object.id).second) {
                lines.push_back(lineOfObject(object));
            }
        }
        for (const LevelPath& path : level_.paths) {
            if (isAtHome(path.id) && written_.insert(path.id).second) {
                lines.push_back(lineOfPath(path));
            }
        }
        return lines;
    }

    /// One that was made in Tiled goes back without Scarp's own fields, unless it is a light, which is
    /// nothing without them.
    Json lineOfObject(const Object& object) {
        const bool isTileds = ownNumberOf(object.id) > 0 && object.kind != ObjectKind::Light &&
                              findFieldText(object.properties, "scarpId") == nullptr;
        const bool isTile = tiles_ != nullptr && tiles_->gidOf(object) != 0;
        Properties own = object.properties;
        const std::string type =
            isTileds ? takeClass(own) : std::string(object.type.empty() ? nameOf(object.kind) : object.type);
        Json::Object fields = {
            {"rotation", object.angle},
            {"properties",
             isTileds ? tiledProperties(own, numbers_)
                      : objectProperties(goesBackToTiled() ? withoutCarriers(level_, object) : object, isTile,
                                         numbers_)}};
        const std::optional<Point> point = isTileds ? pointOfMarker(object) : std::nullopt;
        if (point) {
            fields.push_back({"point", true});
        }
        const Point at = point ? *point : addGeometry(level_, object, tiles_, fields);
        const bool isUnnamed = isTileds && (object.name == object.id || object.name == type);
        return objectLine(numbers_[object.id], isUnnamed ? "" : object.name, type, at, object.visible,
                          std::move(fields));
    }

    Json lineOfPath(const LevelPath& path) {
        const bool isTileds = ownNumberOf(path.id) > 0 && !path.smooth;
        Properties own = path.properties;
        const std::string type = isTileds ? takeClass(own) : "path";
        Json::Array properties = isTileds ? tiledProperties(own, numbers_) : pathProperties(path, numbers_);
        const Point start = path.points.front();
        return objectLine(
            numbers_[path.id], path.name, type, start, path.visible,
            {{"properties", std::move(properties)}, {"polyline", offsetsFrom(start, lineOf(path))}});
    }

    /// Tiled has no terrain that is a ladder or a hazard, so each upright run of one is a box.
    void addZones(const Layer& layer, TileBehaviour behaviour, ImportRole role) {
        const auto has = [&](const MapCell& cell) {
            const AutoTile* terrain = autoTileNamed(level_, cell.terrain);
            return terrain != nullptr && terrain->behaviour == behaviour;
        };
        Json::Array boxes;
        for (const PixelRect run : uprightRunsOf(level_, layer, has)) {
            boxes.push_back(objectLine(nextObject_++, "", nameOf(role), toPoint(run.origin()), true,
                                       {{"width", run.width()}, {"height", run.height()}}));
        }
        if (!boxes.empty()) {
            addLayer(fmt::format("{} {}s", layer.name, nameOf(role)), "objectgroup", false,
                     {{"opacity", 1}, {"draworder", "index"}, {"objects", std::move(boxes)}});
        }
    }

    const Level& level_;
    const TiledNumbers* tiles_;
    Point shift_; // from the level to the map
    std::map<const Layer*, bool> needsShapes_;
    std::map<int, std::string> homes_; // the names of Tiled's layers, by their objects' numbers
    std::set<std::string> written_;    // objects and paths
    Json::Array layers_;
    ObjectNumbers numbers_;
    int nextObject_ = 1;
};

} // namespace

Result<std::string> formatTiledMap(const Level& level, const ImageNames& images, std::string_view /*name*/) {
    const std::optional<TiledNumbers> tiles =
        writesTiles(level.exporting) ? std::optional(TiledNumbers(level, images)) : std::nullopt;
    if (tiles && tiles->extent().area() > limits::mapCells) {
        return fail("the map would have {} cells, and can have at most {}",
                    withCommas(tiles->extent().area()), withCommas(limits::mapCells));
    }
    // People go on to edit a map with tiles, and boxes and polygons are what they would have drawn.
    Level colliding = level;
    if (tiles && level.settings.colliders == ColliderKind::Outline) {
        colliding.settings.colliders = ColliderKind::Convex;
    }
    const Result<BakedColliders> baked = bakeColliders(colliding);
    SCARP_TRY(baked);
    MapWriter writer(level, tiles ? &*tiles : nullptr);
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        if (tiles) {
            writer.addLayerWithTiles(level.layers[i], images.layers[i]);
        } else {
            writer.addImage(level.layers[i], images.layers[i], level.layers[i].name);
        }
    }
    writer.addColliders(*baked);
    writer.addObjectsAndPaths();
    return formatDocument(writer.finish());
}

Result<std::string> formatTmxMap(const Level& level, const ImageNames& images, std::string_view name) {
    return formatTiledMap(level, images, name)
        .and_then([](const std::string& text) { return parseJson(text); })
        .map(formatTmx);
}

} // namespace scarp
