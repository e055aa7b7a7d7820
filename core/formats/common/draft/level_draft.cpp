#include "core/formats/common/draft/level_draft.h"

#include "core/base/text.h"
#include "core/formats/common/field_names.h"
#include "core/level/coverage.h"
#include "core/level/definitions/all_definitions.h"
#include "core/level/edit/linked_layers.h"
#include "core/level/tile_map/map_edit.h"

namespace scarp {

LevelDraft::LevelDraft(Level start, const MapChoices& asked, ImportSession& shared)
    : level(std::move(start)), choices(asked), session(shared) {
    level.layers.clear();
    if (session.definitions.materials) {
        copyDefinitions(session.definitions, level);
    }
}

void LevelDraft::addOmission(const std::string& what) {
    if (knownOmissions_.insert(what).second) {
        omissions_.push_back(what);
    }
}

Layer LevelDraft::makeLayer(const std::string& name) {
    const std::string id = layerIds_.take(name.empty() ? "layer" : name);
    return newLayer(level.layout, id, name.empty() ? id : name);
}

Result<> LevelDraft::addLayer(Layer layer) {
    if (level.layers.size() == limits::layers) {
        return fail("it needs more than the limit of {} layers", limits::layers);
    }
    level.layers.push_back(std::move(layer));
    return {};
}

Result<> LevelDraft::paint(Layer& layer, const std::function<Result<>(ArtCanvas&, double)>& draw) {
    std::optional<ArtCanvas> canvas(std::in_place, level.layout, budget);
    SCARP_TRY(draw(*canvas, 1));
    if (canvas->hasOverlaps() && layer.opacity < 1 && layer.opacity > 0) {
        canvas.emplace(level.layout, budget);
        SCARP_TRY(draw(*canvas, layer.opacity));
        layer.opacity = 1;
    }
    if (canvas->wasClipped()) {
        addOmission(fmt::format("the art of \"{}\" that lies outside the level", layer.name));
    }
    layer.solid = false;
    if (!canvas->isBlank()) {
        const Result<MaterialId> art = addMaterial({"art", "Art", rgb(0x808080), Pattern::Clear});
        SCARP_TRY(art);
        canvas->moveInto(layer, *art);
    }
    return {};
}

Result<MaterialId> LevelDraft::addMaterial(const Material& material) {
    std::vector<Material> materials = *level.materials;
    const auto index = static_cast<std::size_t>(std::ranges::find(materials, material.id, &Material::id) -
                                                materials.begin());
    if (index == limits::materials) {
        return fail("it needs more than the limit of {} materials", limits::materials);
    }
    materials.resize(std::max(materials.size(), index + 1));
    materials[index] = material;
    setMaterials(level, std::move(materials));
    return static_cast<MaterialId>(index);
}

void LevelDraft::setProperty(Properties& properties, Property property) {
    if (const auto old = std::ranges::find(properties, property.name, &Property::name);
        old != properties.end()) {
        *old = std::move(property);
    } else if (property.name.empty() || properties.size() == limits::properties) {
        addOmission(fmt::format("properties with no name, or past the limit of {}", limits::properties));
    } else {
        properties.push_back(std::move(property));
    }
}

void LevelDraft::addField(Properties& properties, const std::string& name, const std::string& text) {
    if (const auto* own = propertyOf<std::string>(properties, name); own == nullptr || *own != text) {
        setProperty(properties, {nameForField(properties, name), PropertyType::Text, text});
    }
}

void LevelDraft::settleLayers() {
    const bool hasArt =
        std::ranges::any_of(level.layers,
                            [](const Layer& layer) {
                                return !layer.solid && (layer.paint != PaintGrid() ||
                                                        (layer.map && layer.map->cells != CellGrid()));
                            }) ||
        std::ranges::any_of(objects_,
                            [](const Object& object) { return object.sprite && !object.layer.empty(); });
    for (Layer& layer : level.layers) {
        if (layer.map) {
            refreshGround(level, layer);
        }
        // With nothing else to see, the ground itself is shown.
        layer.visible = layer.visible || (layer.solid && !hasArt && showsBareGround);
    }
    linkArtWithGround(level);
    for (Layer& layer : level.layers) {
        // A piece that falls takes only linked art along, so without any it could not be seen.
        layer.debris = layer.visible || findLinked(level, layer);
        // Art loses what its ground does, and other art a plain circle.
        if (const std::optional<std::size_t> ground = findSolidUnder(level, layer);
            layer.map && !layer.solid && layer.follows.empty() &&
            !(ground && level.layers[*ground].hasTiles())) {
            layer.damage = Damage::Pixels;
        }
    }
    if (std::ranges::none_of(level.layers, &Layer::solid) && level.layers.size() < limits::layers) {
        level.layers.push_back(makeLayer("terrain"));
    }
}

OpenedLevel LevelDraft::finish() && {
    settleLayers();
    chooseSpawnPoints();
    settleReferences();
    settleTypes();
    level.objects = SharedList(objects_);
    level.paths = SharedList(paths_);
    session.definitions = onlyDefinitions(level);

    constexpr std::size_t maxListed = 100;
    if (const std::size_t count = omissions_.size(); count > maxListed) {
        omissions_.resize(maxListed);
        omissions_.push_back(fmt::format("{} more such things", count - maxListed));
    }
    const bool hasGround = std::ranges::any_of(
        level.layers, [](const Layer& layer) { return layer.solid && layer.chunks != ChunkGrid(); });
    if (std::optional<Notice> summary = roles.summary(hasGround)) {
        notices_.push_back(std::move(*summary));
    }
    return {std::move(level), std::move(notices_), true, std::move(omissions_), {}, roles.rows()};
}

} // namespace scarp
