#include "core/formats/common/level_draft.h"

#include "core/base/text.h"
#include "core/level/coverage.h"

#include <utility>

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

void LevelDraft::omit(const std::string& what) {
    if (everOmitted_.insert(what).second) {
        omitted_.push_back(what);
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

Result<> LevelDraft::paint(Layer& layer, const std::function<Result<>(ArtSheet&, double)>& draw) {
    std::optional<ArtSheet> sheet(std::in_place, level.layout, budget);
    SCARP_TRY(draw(*sheet, 1));
    if (sheet->hasOverlaps() && layer.opacity < 1 && layer.opacity > 0) {
        SCARP_TRY(draw(sheet.emplace(level.layout, budget), std::exchange(layer.opacity, 1)));
    }
    if (sheet->wasCut()) {
        omit(fmt::format("the art of \"{}\" that lies outside the level", layer.name));
    }
    layer.solid = false;
    if (!sheet->isBlank()) {
        const Result<MaterialId> art = addMaterial({"art", "Art", rgb(0x808080), Pattern::Clear});
        SCARP_TRY(art);
        sheet->moveInto(layer, *art);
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
    object.name = object.name.empty() ? object.id : object.name;
    Result<ObjectShape> shape = object.shape;
    if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
        shape = cleanPolygon(*polygon);
    }
    if (const Result<> sound = shape.and_then(checkExtent); !sound) {
        shape = atLeastAPixel(boxOf(object.shape));
        const bool placeable = checkExtent(*shape).has_value();
        omit(fmt::format("{}\"{}\"{}: {}", placeable ? "the shape of " : "", object.name,
                         placeable ? ", which is a box now" : "", sound.error().message));
        if (!placeable) {
            return {};
        }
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
        omit(fmt::format("properties with no name, or past the limit of {}", limits::properties));
    } else {
        properties.push_back(std::move(property));
    }
}

OpenedLevel LevelDraft::finish() && {
    std::set<std::string> ids;
    for (const Object& object : objects_) {
        ids.insert(object.id);
    }
    const auto mend = [&](Properties& properties) {
        for (Property& property : properties) {
            if (auto* id = std::get_if<std::string>(&property.value);
                property.type == PropertyType::Reference && !id->empty() && !ids.contains(*id)) {
                omit(fmt::format(
                    "the value of \"{}\", which names something that is not an object of this level",
                    property.name));
                id->clear();
            }
        }
    };
    mend(level.settings.properties);
    for (Layer& layer : level.layers) {
        mend(layer.properties);
    }
    for (Object& object : objects_) {
        mend(object.properties);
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
    if (const std::size_t count = omitted_.size(); count > maxListed) {
        omitted_.resize(maxListed);
        omitted_.push_back(fmt::format("{} more such things", count - maxListed));
    }
    return {std::move(level), std::move(notices_), true, std::move(omitted_)};
}

bool namesASpawn(std::string_view words) {
    const std::string name = lowerCase(words);
    return name == "spawn" || name == "start" || name == "hero" || name.ends_with("player") ||
           name.starts_with("spawnpoint") ||
           (name.starts_with("player") && (name.ends_with("spawn") || name.ends_with("start")));
}

bool isGiven(const JsonReader& reader) {
    return reader.present() && !reader.value()->isNull();
}

double numberOr(const JsonReader& reader, double otherwise, Between range) {
    return isGiven(reader) ? reader.number(range) : otherwise;
}

int integerOr(const JsonReader& reader, int otherwise, int low, int high) {
    return isGiven(reader) ? reader.integer(low, high) : otherwise;
}

bool flagOr(const JsonReader& reader, bool otherwise) {
    return isGiven(reader) ? reader.flag() : otherwise;
}

std::string textOr(const JsonReader& reader, std::string_view otherwise) {
    return isGiven(reader) ? reader.text() : std::string(otherwise);
}

bool hasAny(const JsonReader& reader) {
    return isGiven(reader) && (reader.value()->as<Json::Array>() == nullptr || reader.size() > 0);
}

} // namespace scarp
