#include "core/editor/project/level_links.h"

#include "core/editor/checks/problem_kinds.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// `ownerOf()` gives a link with all that is known of whatever has the properties.
template <class Owner>
void addLinks(const Properties& properties, const Owner& ownerOf, std::vector<LevelLink>& links) {
    for (const Property& property : properties) {
        for (const PropertyValue& value : property.values()) {
            if (const auto* target = std::get_if<ForeignReference>(&value)) {
                LevelLink& link = links.emplace_back(ownerOf());
                link.target = *target;
                link.property = property.name;
                link.isDoor = link.isDoor && property.name == doorProperty;
            }
        }
    }
}

} // namespace

std::vector<LevelLink> linksOf(const Level& level) {
    std::vector<LevelLink> links;
    addLinks(
        level.settings.properties, [] { return LevelLink{.owner = "the level"}; }, links);
    for (const Layer& layer : level.layers) {
        addLinks(
            layer.properties, [&] { return LevelLink{.owner = "the layer " + formatLine(layer.name)}; },
            links);
    }
    for (const Object& object : level.objects) {
        const auto owner = [&] {
            return LevelLink{.object = object.id,
                             .owner = describeObject(object),
                             .at = object.center(),
                             .isDoor = doorOf(object).has_value()};
        };
        addLinks(object.properties, owner, links);
    }
    for (const LevelPath& path : level.paths) {
        const auto owner = [&] {
            return LevelLink{.owner = "the path " + formatLine(path.name), .at = path.points.front()};
        };
        addLinks(path.properties, owner, links);
    }
    for (const Joint& joint : level.joints) {
        addLinks(
            joint.properties, [&] { return LevelLink{.owner = "the joint " + formatLine(joint.name)}; },
            links);
    }
    return links;
}

std::optional<ForeignReference> doorOf(const Object& object) {
    if (!isDoor(object)) {
        return std::nullopt;
    }
    const PropertyValue& door = propertyNamed(object.properties, doorProperty)->value;
    const auto* foreign = std::get_if<ForeignReference>(&door);
    return foreign != nullptr ? *foreign : ForeignReference{"", std::get<std::string>(door)};
}

const Object* arrivalIn(const Level& level, std::string_view id) {
    if (!id.empty()) {
        const std::optional<std::size_t> index = indexOfObject(level, id);
        return index ? &level.objects[*index] : nullptr;
    }
    for (const Object& object : level.objects) {
        if (object.kind == ObjectKind::Spawn) {
            return &object;
        }
    }
    return nullptr;
}

} // namespace scarp
