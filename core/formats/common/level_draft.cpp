#include "core/formats/common/level_draft.h"

#include "core/base/text.h"
#include "core/formats/common/field_names.h"
#include "core/level/coverage.h"

namespace scarp {
namespace {

Rectangle atLeastAPixel(Rectangle box) {
    const Point size = {std::clamp<double>(box.width, 1, limits::levelSide),
                        std::clamp<double>(box.height, 1, limits::levelSide)};
    return {box.center() - size / 2, size.x, size.y};
}

} // namespace

LevelDraft::LevelDraft(Level start) : level(std::move(start)) {
    level.layers.clear();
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

Result<> LevelDraft::addObject(Object object) {
    if (objects_.size() == limits::objects) {
        return fail("it has more than the limit of {} objects", withCommas(limits::objects));
    }
    if (object.name.empty()) {
        object.name = object.id;
    }
    Result<ObjectShape> shape = object.shape;
    if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
        shape = cleanPolygon(*polygon);
    }
    if (const Result<> valid = shape.and_then(checkExtent); !valid) {
        shape = atLeastAPixel(boxOf(object.shape));
        if (!checkExtent(*shape)) {
            addOmission(fmt::format("\"{}\": {}", object.name, valid.error().message));
            return {};
        }
        addOmission(
            fmt::format("the shape of \"{}\", which is a box now: {}", object.name, valid.error().message));
    }
    object.shape = std::move(*shape);
    object.angle = std::fmod(object.angle, 360);
    objects_.push_back(std::move(object));
    return {};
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

OpenedLevel LevelDraft::finish() && {
    std::set<std::string> ids;
    for (const Object& object : objects_) {
        ids.insert(object.id);
    }
    const auto clearDanglingReferences = [&](Properties& properties) {
        for (Property& property : properties) {
            if (auto* id = std::get_if<std::string>(&property.value);
                property.type == PropertyType::Reference && !id->empty() && !ids.contains(*id)) {
                addOmission(fmt::format(
                    "the value of \"{}\", which names something that is not an object of this level",
                    property.name));
                id->clear();
            }
        }
    };
    clearDanglingReferences(level.settings.properties);
    for (Layer& layer : level.layers) {
        clearDanglingReferences(layer.properties);
    }
    for (Object& object : objects_) {
        clearDanglingReferences(object.properties);
    }
    level.objects = SharedList(objects_);
    linkArtWithGround(level);
    for (Layer& layer : level.layers) {
        // A piece that falls takes only linked art along, so without any it could not be seen.
        layer.debris = layer.visible || findLinked(level, layer);
    }
    if (std::ranges::none_of(level.layers, &Layer::solid) && level.layers.size() < limits::layers) {
        level.layers.push_back(makeLayer("terrain"));
    }
    constexpr std::size_t maxListed = 100;
    if (const std::size_t count = omissions_.size(); count > maxListed) {
        omissions_.resize(maxListed);
        omissions_.push_back(fmt::format("{} more such things", count - maxListed));
    }
    return {std::move(level), std::move(notices_), true, std::move(omissions_)};
}

bool isSpawnName(std::string_view words) {
    const std::string name = lowerCase(words);
    return name == "spawn" || name == "start" || name == "hero" || name.ends_with("player") ||
           name.starts_with("spawnpoint") ||
           (name.starts_with("player") && (name.ends_with("spawn") || name.ends_with("start")));
}

} // namespace scarp
