#include "core/io/game_export.h"

#include "core/colliders/chains.h"
#include "core/colliders/collider_cache.h"
#include "core/io/json_fields.h"

namespace scarp {
namespace {

Json pointList(std::span<const Pixel> points) {
    Json::Array list;
    for (const Pixel point : points) {
        list.push_back(toJson(point));
    }
    return list;
}

Json colliderLine(const Level& level, const char* type, Surface surface, Json::Object geometry) {
    geometry.insert(
        geometry.begin(),
        {{"type", type}, {"layer", layerOf(level, surface).id}, {"material", materialOf(level, surface).id}});
    return Json::Line{formatLine(std::move(geometry))};
}

Json::Array chainLines(const Level& level) {
    Json::Array lines;
    for (const Chain& chain : buildChains(Ground(level), level.settings.tolerance)) {
        Json::Object geometry = {{"loop", chain.loop}, {"points", pointList(chain.points)}};
        if (!chain.loop) {
            geometry.push_back({"before", toJson(chain.before)});
            geometry.push_back({"after", toJson(chain.after)});
        }
        lines.push_back(colliderLine(level, "chain", chain.surface, std::move(geometry)));
    }
    return lines;
}

Result<Json::Array> solidLines(const Level& level) {
    ColliderCache cache;
    const ColliderChanges built = cache.follow(level);
    if (cache.refusal()) {
        return tl::unexpected(*cache.refusal());
    }
    Json::Array lines;
    for (const ColliderChanges::Rebuilt& chunk : built.rebuilt) {
        for (const auto& [rect, surface] : cache.at(chunk.at).boxes) {
            lines.push_back(colliderLine(
                level, "box", surface,
                {{"x", rect.left}, {"y", rect.top}, {"width", rect.width()}, {"height", rect.height()}}));
        }
        for (const ConvexPolygon& polygon : cache.at(chunk.at).polygons) {
            lines.push_back(
                colliderLine(level, "polygon", polygon.surface, {{"points", pointList(polygon.points())}}));
        }
    }
    return lines;
}

} // namespace

Result<std::string> formatExport(const Level& level) {
    const Settings& settings = level.settings;
    Result<Json::Array> colliders =
        settings.colliders == ColliderKind::Outline ? chainLines(level) : solidLines(level);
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
                         {"materials", describeAll(*level.materials)},
                         {"layers", describeAll(level.layers)},
                         {"objects", Json::Array()}};
    file.push_back({"colliders", std::move(*colliders)});
    return formatDocument(std::move(file));
}

} // namespace scarp
