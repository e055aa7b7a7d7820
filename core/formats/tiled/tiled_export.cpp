#include "core/formats/tiled/tiled_export.h"

#include "core/colliders/baked.h"
#include "core/formats/common/field_names.h"
#include "core/io/json/json_fields.h"

#include <map>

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

/// A list or an object becomes JSON text.
Json tiledProperty(std::string_view name, Json value) {
    const char* type = "string";
    if (value.as<Json::Array>() != nullptr || value.as<Json::Object>() != nullptr) {
        value = formatLine(value);
    } else if (value.as<bool>() != nullptr) {
        type = "bool";
    } else if (value.as<double>() != nullptr) {
        type = "float";
    }
    return Json::Object{{"name", name}, {"type", type}, {"value", std::move(value)}};
}

Json::Array offsetsFrom(Point origin, const std::vector<Point>& points) {
    Json::Array list;
    for (const Point point : points) {
        list.emplace_back(Json::Object{{"x", point.x - origin.x}, {"y", point.y - origin.y}});
    }
    return list;
}

class MapWriter {
public:
    explicit MapWriter(const Level& level) : level_(level) {
        for (const Object& object : level.objects) {
            numbers_.emplace(object.id, nextObject_++);
        }
        for (const LevelPath& path : level.paths) {
            numbers_.emplace(path.id, nextObject_++);
        }
    }

    void addImage(const Layer& layer, const std::string& image) {
        const Point parallax = layer.solid ? Point{1, 1} : layer.parallax;
        addLayer(layer.name, "imagelayer", layer.visible, layer.opacity,
                 {{"image", image},
                  {"parallaxx", parallax.x},
                  {"parallaxy", parallax.y},
                  {"properties", propertyList(layer.properties)}});
    }

    void addColliders(const BakedColliders& baked) {
        std::map<std::pair<const Layer*, bool>, Json::Array> byLayer; // and by whether they are one-way
        const auto add = [&](Surface surface, const char* type, Point at, Json::Object geometry) {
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
            addLayer(layer->name + " collision", "objectgroup", false, 1,
                     {{"draworder", "index"},
                      {"properties", Json::Array{tiledProperty("oneWay", oneWay),
                                                 tiledProperty("category", filter.category.bits),
                                                 tiledProperty("mask", filter.mask.bits)}},
                      {"objects", std::move(objects)}});
        }
    }

    void addObjects() {
        Json::Array lines;
        for (const Object& object : level_.objects) {
            // Tiled turns an object about its position, which is the top-left corner.
            const Rectangle box = boxOf(object.shape);
            Json::Object fields = {{"rotation", object.angle}, {"properties", propertiesOf(object)}};
            if (std::holds_alternative<Circle>(object.shape) ||
                std::holds_alternative<Rectangle>(object.shape)) {
                fields.insert(fields.end(), {{"width", box.width},
                                             {"height", box.height},
                                             {"ellipse", std::holds_alternative<Circle>(object.shape)}});
            } else {
                fields.push_back({"polygon", offsetsFrom(box.corner, outlineOf(object.shape, 0))});
            }
            lines.push_back(objectLine(
                numbers_[object.id], object.name, object.type.empty() ? nameOf(object.kind) : object.type,
                box.center() + rotated(box.size() / -2, object.angle), object.visible, std::move(fields)));
        }
        addLayer("Objects", "objectgroup", false, 1, {{"draworder", "index"}, {"objects", std::move(lines)}});
    }

    void addPaths() {
        Json::Array lines;
        for (const LevelPath& path : level_.paths) {
            Json::Array properties = propertyList(path.properties);
            addField(properties, path.properties, "scarpId", path.id);
            addField(properties, path.properties, "loop", path.loop);
            addField(properties, path.properties, "smooth", path.smooth);
            addField(properties, path.properties, "group", path.group.empty() ? Json() : Json(path.group));
            const Point start = path.points.front();
            lines.push_back(objectLine(
                numbers_[path.id], path.name, "path", start, path.visible,
                {{"properties", std::move(properties)}, {"polyline", offsetsFrom(start, lineOf(path))}}));
        }
        if (!lines.empty()) {
            addLayer("Paths", "objectgroup", false, 1,
                     {{"draworder", "index"}, {"objects", std::move(lines)}});
        }
    }

    std::string finish() {
        const auto [width, height, chunkSize] = level_.layout;
        const Settings& settings = level_.settings;
        Json::Array properties = propertyList(settings.properties);
        addField(properties, settings.properties, "pixelsPerMeter", settings.pixelsPerMeter);
        addField(properties, settings.properties, "gravity", toJson(settings.gravity));
        addField(properties, settings.properties, "borders", toJson(settings.borders));
        addField(properties, settings.properties, "waterLine", toJson(settings.waterLine));
        return formatDocument(Json::Object{{"type", "map"},
                                           {"version", "1.8"},
                                           {"orientation", "orthogonal"},
                                           {"renderorder", "right-down"},
                                           {"infinite", false},
                                           {"width", width / tileSide(width)},
                                           {"height", height / tileSide(height)},
                                           {"tilewidth", tileSide(width)},
                                           {"tileheight", tileSide(height)},
                                           {"parallaxoriginx", width / 2.0},
                                           {"parallaxoriginy", height / 2.0},
                                           {"nextlayerid", layers_.size() + 1},
                                           {"nextobjectid", nextObject_},
                                           {"properties", std::move(properties)},
                                           {"tilesets", Json::Array()},
                                           {"layers", std::move(layers_)}});
    }

private:
    void addLayer(const std::string& name, const char* type, bool visible, double opacity,
                  Json::Object fields) {
        fields.insert(fields.begin(), {{"id", layers_.size() + 1},
                                       {"name", name},
                                       {"type", type},
                                       {"x", 0},
                                       {"y", 0},
                                       {"visible", visible},
                                       {"opacity", opacity}});
        layers_.emplace_back(std::move(fields));
    }

    static Json objectLine(int number, const std::string& name, std::string_view type, Point at, bool visible,
                           Json::Object fields) {
        fields.insert(
            fields.begin(),
            {{"id", number}, {"name", name}, {"type", type}, {"x", at.x}, {"y", at.y}, {"visible", visible}});
        return Json::Line{formatLine(std::move(fields))};
    }

    static void addField(Json::Array& list, const Properties& own, const std::string& name, Json value) {
        if (!value.isNull()) {
            list.push_back(tiledProperty(nameForField(own, name), std::move(value)));
        }
    }

    Json::Array propertiesOf(const Object& object) {
        Json::Array list = propertyList(object.properties);
        addField(list, object.properties, "scarpId", object.id);
        addField(list, object.properties, "body", toJson(object.body));
        Object plain;
        plain.kind = object.kind;
        const Json defaults = describe(plain);
        constexpr std::array<std::string_view, 11> elsewhere = {"id",    "name",       "shape", "angle",
                                                                "body",  "properties", "type",  "visible",
                                                                "scale", "sprite",     "locked"};
        for (const auto& [name, value] : describe(object)) {
            // A default is left out, unless the user's property would then be taken for the field, or it is
            // the kind, whose place as the class a type has taken.
            const Json* usual = defaults.find(name);
            const bool isNeeded =
                nameForField(object.properties, name) != name || (name == "kind" && !object.type.empty());
            if (std::ranges::count(elsewhere, name) == 0 &&
                (isNeeded || usual == nullptr || formatLine(value) != formatLine(*usual))) {
                addField(list, object.properties, name, value);
            }
        }
        return list;
    }

    /// Tiled's type for it, and its value. What Tiled has no type for is text, which is JSON unless it was
    /// text already.
    std::pair<const char*, Json> typeAndValueOf(const Property& property) {
        const auto* text = std::get_if<std::string>(&property.value);
        switch (property.type) {
        case PropertyType::Bool: return {"bool", valueToJson(property)};
        case PropertyType::Integer: return {"int", valueToJson(property)};
        case PropertyType::Number: return {"float", valueToJson(property)};
        case PropertyType::Rgb: return {"color", valueToJson(property)};
        case PropertyType::File: return {"file", *text};
        case PropertyType::Reference:
        case PropertyType::PathReference:
            if (text != nullptr) {
                return {"object", numbers_[*text]}; // none is 0
            }
            break;
        default: break;
        }
        return {"string", text != nullptr && !property.isList() ? *text : formatLine(valueToJson(property))};
    }

    Json::Array propertyList(const Properties& properties) {
        Json::Array list;
        for (const Property& property : properties) {
            const auto [type, value] = typeAndValueOf(property);
            list.emplace_back(Json::Object{{"name", property.name}, {"type", type}, {"value", value}});
        }
        return list;
    }

    const Level& level_;
    Json::Array layers_;
    std::map<std::string, int> numbers_; // by the id of an object or a path
    int nextObject_ = 1;
};

} // namespace

Result<std::string> formatTiledMap(const Level& level, const ImageNames& images, std::string_view /*name*/) {
    const Result<BakedColliders> baked = bakeColliders(level);
    SCARP_TRY(baked);
    MapWriter writer(level);
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        writer.addImage(level.layers[i], images.layers[i]);
    }
    writer.addColliders(*baked);
    writer.addObjects();
    writer.addPaths();
    return writer.finish();
}

} // namespace scarp
