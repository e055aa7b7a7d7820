#include "core/io/game_export.h"

#include "core/colliders/chains.h"
#include "core/colliders/collider_cache.h"
#include "core/io/json_fields.h"
#include "core/io/tile_rows.h"

namespace scarp {
namespace {

Json colliderLine(const Level& level, const char* type, Surface surface, Json::Object geometry) {
    geometry.insert(
        geometry.begin(),
        {{"type", type}, {"layer", layerOf(level, surface).id}, {"material", materialOf(level, surface).id}});
    if (layerOf(level, surface).filter.oneWay) {
        geometry.push_back({"oneWay", true});
    }
    return Json::Line{formatLine(std::move(geometry))};
}

Json::Array chainLines(const Level& level) {
    CollisionGroups groups;
    groups.follow(level);
    std::vector<Chain> chains;
    for (const Ground& ground : groups.grounds()) {
        std::vector<Chain> more = buildChains(ground, level.settings.tolerance);
        std::move(more.begin(), more.end(), std::back_inserter(chains));
    }
    Json::Array lines;
    for (const Chain& chain : chains) {
        Json::Object geometry = {{"loop", chain.loop}, {"points", toJsonList(chain.points)}};
        if (!chain.loop) {
            geometry.push_back({"before", toJson(chain.before)});
            geometry.push_back({"after", toJson(chain.after)});
        }
        lines.push_back(colliderLine(level, "chain", chain.surface, std::move(geometry)));
    }
    return lines;
}

Result<Json::Array> solidLines(const Level& level, Progress* progress) {
    ColliderCache cache;
    const ColliderChanges built = cache.follow(level);
    if (cache.refusal()) {
        return tl::unexpected(*cache.refusal());
    }
    Json::Array lines;
    for (const ColliderChanges::Rebuilt& chunk : built.rebuilt) {
        if (progress != nullptr && !progress->reach(static_cast<double>(&chunk - built.rebuilt.data()) /
                                                    static_cast<double>(built.rebuilt.size()))) {
            break;
        }
        for (const auto& [rect, surface] : cache.at(chunk.at).boxes) {
            lines.push_back(colliderLine(
                level, "box", surface,
                {{"x", rect.left}, {"y", rect.top}, {"width", rect.width()}, {"height", rect.height()}}));
        }
        for (const ConvexPolygon& polygon : cache.at(chunk.at).polygons) {
            lines.push_back(
                colliderLine(level, "polygon", polygon.surface, {{"points", toJsonList(polygon.points())}}));
        }
    }
    return lines;
}

/// As describeAll(), with whatever `extend(item, fields)` adds to each.
template <class List, class Extend>
Json::Array describeWith(const List& items, const Extend& extend) {
    Json::Array list;
    for (const auto& item : items) {
        Json::Object fields = describe(item);
        extend(item, fields);
        list.emplace_back(std::move(fields));
    }
    return list;
}

Json::Array materialList(const Level& level) {
    return describeWith(*level.materials, [](const Material& material, Json::Object& fields) {
        if (material.texture) {
            fields.push_back({"texture", Path(material.texture->source.path).filename().string()});
        }
    });
}

Json::Array layerList(const Level& level) {
    return describeWith(level.layers, [&](const Layer& layer, Json::Object& fields) {
        if (layer.hasTiles()) {
            fields.push_back({"tiles", writeTileRows(level, layer)});
        }
    });
}

Json::Array objectList(const Level& level) {
    return describeWith(level.objects, [](const Object& object, Json::Object& fields) {
        fields.insert(fields.begin() + 3, {{"x", object.center().x}, {"y", object.center().y}});
    });
}

} // namespace

Result<std::string> formatExport(const Level& level, Progress* progress) {
    const Settings& settings = level.settings;
    Result<Json::Array> colliders =
        settings.colliders == ColliderKind::Outline ? chainLines(level) : solidLines(level, progress);
    SCARP_TRY(colliders);

    Json::Object file = {{"format", "scarp-export"},
                         {"version", 1},
                         {"width", level.layout.width},
                         {"height", level.layout.height},
                         {"pixelsPerMeter", settings.pixelsPerMeter},
                         {"yAxis", "down"},
                         {"gravity", toJson(settings.gravity)},
                         {"colliderKind", toJson(settings.colliders)},
                         {"tolerance", settings.tolerance},
                         {"sky", toJson(settings.sky)},
                         {"borders", toJson(settings.borders)},
                         {"waterLine", toJson(settings.waterLine)},
                         {"water", toJson(settings.water)},
                         {"properties", toJson(settings.properties)},
                         {"materials", materialList(level)},
                         {"layers", layerList(level)},
                         {"objects", objectList(level)}};
    file.push_back({"colliders", std::move(*colliders)});
    return formatDocument(std::move(file));
}

} // namespace scarp
