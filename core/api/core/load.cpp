#include "core/api/core/default_floats.h"
#include "core/api/core/state.h"
#include "core/io/export/game_export.h"
#include "core/io/image/image_file.h"
#include "core/io/level_file/level_file.h"
#include "core/io/text/unicode.h"
#include "core/sdf/hull.h"

namespace scarp {
namespace {

std::string textOf(const Property& property) {
    return formatValue(property.value);
}

std::uint32_t asNumber(Color color) {
    return static_cast<std::uint32_t>(color.r << 16 | color.g << 8 | color.b);
}

ObjectInfo infoOf(const Object& object, const Hull& hull) {
    ObjectInfo info = {.id = object.id,
                       .name = object.name,
                       .kind = std::string(nameOf(object.kind)),
                       .body = std::string(nameOf(object.body)),
                       .center = toPublic(object.center()),
                       .angle = object.angle,
                       .radius = hull.radius,
                       .pieces = {},
                       .properties = asText(object.properties),
                       .color = asNumber(object.color),
                       .velocity = toPublic(object.velocity),
                       .density = object.density,
                       .friction = object.friction,
                       .restitution = object.restitution,
                       .fixedRotation = object.fixedRotation,
                       .bullet = object.bullet,
                       .fieldOfView = object.lens.fieldOfView,
                       .range = object.lens.range};
    for (const std::vector<Point>& polygon : hull.polygons) {
        info.pieces.push_back(allToPublic(polygon));
    }
    return info;
}

TerrainFacts factsOf(const Level& level) {
    TerrainFacts facts;
    for (const Material& material : *level.materials) {
        facts.materials.push_back({material.id, material.friction, material.restitution, material.hardness,
                                   material.indestructible, material.density, asNumber(material.color)});
    }
    for (const Layer& layer : level.layers) {
        facts.layers.push_back(
            {layer.id, layer.solid, layer.filter.oneWay, layer.filter.category.bits, layer.filter.mask.bits,
             layer.visible, layer.opacity, toPublic(layer.solid ? Point{1, 1} : layer.parallax),
             asText(layer.properties), layer.destructible, layer.hasTiles() ? layer.cell : 0});
    }
    for (const Hull& hull : hullsOf(level.objects)) {
        facts.objects.push_back(infoOf(level.objects[facts.objects.size()], hull));
    }
    facts.properties = asText(level.settings.properties);
    return facts;
}

Result<std::shared_ptr<Terrain::State>> stateFrom(std::string bytes, const std::optional<Path>& folder) {
    const DefaultFloats floats;
    if (looksLikeImage(bytes)) {
        return fail("this is an image; make a level of it first, with scarp import");
    }
    const Result<Json> json =
        decodeText(std::move(bytes)).and_then([](const std::string& text) { return parseJson(text); });
    SCARP_TRY(json);
    const Result<Level> level =
        formatNameOf(*json) == "scarp-export" ? readExport(*json, folder) : readLevel(*json);
    SCARP_TRY(level);
    TerrainSnapshot snapshot = {*level, std::make_shared<const TerrainFacts>(factsOf(*level)),
                                Ground(*level)};
    SCARP_TRY(checkColliderBudget(snapshot.ground, level->settings.colliders));
    return std::make_shared<Terrain::State>(std::make_shared<const TerrainSnapshot>(std::move(snapshot)));
}

bool succeeded(const Result<std::shared_ptr<Terrain::State>>& state, std::string* error) {
    if (error != nullptr) {
        *error = state ? "" : state.error().message;
    }
    return state.has_value();
}

} // namespace

PropertyMap asText(const Properties& properties) {
    PropertyMap texts;
    for (const Property& property : properties) {
        texts.emplace(property.name, textOf(property));
    }
    return texts;
}

std::optional<Terrain> Terrain::load(const std::filesystem::path& file, std::string* error) {
    const auto state = readFile(file).and_then([&](std::string bytes) {
        return within(file.string(), stateFrom(std::move(bytes), file.parent_path()));
    });
    return succeeded(state, error) ? std::optional(Terrain(*state)) : std::nullopt;
}

std::optional<Terrain> Terrain::parse(std::string_view text, std::string* error) {
    const auto state = stateFrom(std::string(text), std::nullopt);
    return succeeded(state, error) ? std::optional(Terrain(*state)) : std::nullopt;
}

} // namespace scarp
