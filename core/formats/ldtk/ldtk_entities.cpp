#include "core/formats/ldtk/ldtk_entities.h"

#include "core/io/json/shape_json.h"

namespace scarp {

LdtkEntities::LdtkEntities(const JsonReader& project, const JsonReader& level, LevelDraft& draft)
    : draft_(draft) {
    for (const auto& [key, prefix] :
         {std::pair("enums", "LocalEnum."), std::pair("externalEnums", "ExternEnum.")}) {
        for (const JsonReader& definition : project["defs"][key].itemsIfAny()) {
            std::vector<std::string>& choices = enums_[prefix + definition["identifier"].text()];
            for (const JsonReader& value : definition["values"].itemsIfAny()) {
                const std::string& name = value["id"].text();
                if (choices.size() < limits::properties && !name.empty() &&
                    std::ranges::count(choices, name) == 0) {
                    choices.push_back(name);
                }
            }
        }
    }
    UniqueNames names;
    for (const JsonReader& layer : level["layerInstances"].items()) {
        for (const JsonReader& entity : layer["entityInstances"].itemsIfAny()) {
            const std::string& name = entity["__identifier"].text();
            const std::string id = names.take(name.empty() ? "entity" : name);
            ids_[entity.value()] = id;
            idsByIid_[textOr(entity["iid"])] = id;
        }
    }
}

Property LdtkEntities::propertyOf(const JsonReader& field) const {
    const std::string& name = field["__identifier"].text();
    const std::string& type = field["__type"].text();
    const JsonReader value = field["__value"];
    const Json& json = *value.value();
    if (const double* number = json.as<double>(); number != nullptr && std::abs(*number) <= 1e300) {
        const bool whole = type == "Int" && std::abs(*number) <= INT32_MAX && *number == std::floor(*number);
        return {name, whole ? PropertyType::Integer : PropertyType::Number, *number};
    }
    if (const bool* flag = json.as<bool>()) {
        return {name, PropertyType::Bool, *flag};
    }
    if (type == "Color") {
        return {name, PropertyType::Rgb, value.color()};
    }
    if (type == "EntityRef") {
        if (const auto target = idsByIid_.find(value["entityIid"].text()); target != idsByIid_.end()) {
            return {name, PropertyType::Reference, target->second};
        }
    }
    const auto* text = json.as<std::string>();
    if (const auto choices = enums_.find(type);
        text != nullptr && choices != enums_.end() && std::ranges::count(choices->second, *text) > 0) {
        return {name, PropertyType::Choice, *text, choices->second};
    }
    return {name, PropertyType::Text, text != nullptr ? *text : formatLine(json)};
}

void LdtkEntities::readFields(const JsonReader& owner, Properties& properties) {
    for (const JsonReader& field : owner["fieldInstances"].itemsIfAny()) {
        if (isGiven(field["__value"])) {
            draft_.setProperty(properties, propertyOf(field));
        } else {
            draft_.addOmission("fields that have no value");
        }
    }
}

Result<> LdtkEntities::addLayer(const JsonReader& layer, Point offset) {
    for (const JsonReader& entity : layer["entityInstances"].itemsIfAny()) {
        const std::string& name = entity["__identifier"].text();
        Object object = newObject(isSpawnName(name) ? ObjectKind::Spawn : ObjectKind::Zone);
        object.id = ids_[entity.value()];
        object.name = name;
        const Point size = {numberOr(entity["width"], 16, {0, limits::coordinate}),
                            numberOr(entity["height"], 16, {0, limits::coordinate})};
        const Point pivot = isGiven(entity["__pivot"]) ? entity["__pivot"].point(anywhere) : Point();
        object.shape =
            Rectangle{offset + entity["px"].point(anywhere) - Point{pivot.x * size.x, pivot.y * size.y},
                      size.x, size.y};
        if (isGiven(entity["__smartColor"])) {
            object.color = entity["__smartColor"].color();
        }
        readFields(entity, object.properties);
        if (isGiven(entity["iid"])) {
            draft_.addField(object.properties, "iid", entity["iid"].text());
        }
        if (hasAny(entity["__tags"])) {
            draft_.addField(object.properties, "tags", formatLine(*entity["__tags"].value()));
        }
        if (isGiven(entity["__tile"])) {
            draft_.addOmission("the pictures of entities");
        }
        SCARP_TRY(entity.status());
        SCARP_TRY(draft_.budget.spend(1024.0 * static_cast<double>(object.properties.size())));
        SCARP_TRY(draft_.addObject(std::move(object)));
    }
    return {};
}

} // namespace scarp
