#include "core/formats/ldtk/ldtk_entities.h"
#include "core/formats/common/optional_fields.h"
#include "core/io/json/shape_json.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/ids.h"

#include <utility>

namespace scarp {
namespace {

/// Calls `visit(entity, id)`.
template <class Visit>
void nameEntities(const JsonReader& level, const Visit& visit) {
    UniqueNames names;
    for (const JsonReader& layer : level["layerInstances"].itemsIfAny()) {
        for (const JsonReader& entity : layer["entityInstances"].itemsIfAny()) {
            const std::string& name = entity["__identifier"].text();
            visit(entity, names.take(name.empty() ? "entity" : name));
        }
    }
}

Point sizeOf(const JsonReader& source) {
    return {numberOr(source["width"], 16, {0, limits::coordinate}),
            numberOr(source["height"], 16, {0, limits::coordinate})};
}

/// A "tileRect" or "__tile" as it is drawn in a box of that size. None if LDtk's own icons have it.
std::optional<Sprite> spriteOf(const LdtkProject& project, const JsonReader& rect,
                               const std::optional<JsonReader>& definition, Point box, Point pivot) {
    const Tileset* tileset = isGiven(rect) ? project.tilesetOf(rect["tilesetUid"]) : nullptr;
    if (tileset == nullptr) {
        return std::nullopt;
    }
    const bool isOld = rect["srcRect"].present();
    const auto number = [&](std::size_t place, const char* key) {
        return (isOld ? rect["srcRect"].item(place) : rect[key]).integer(0, limits::imageSide);
    };
    Sprite sprite;
    sprite.tileset = tileset->id;
    sprite.region =
        intersection(PixelRect{0, 0, number(2, "w"), number(3, "h")}.moved({number(0, "x"), number(1, "y")}),
                     tileset->picture->bounds());
    if (sprite.region->empty() || std::min(box.x, box.y) < 1 || std::max(box.x, box.y) > limits::levelSide) {
        return std::nullopt;
    }
    const Point size = toPoint({sprite.region->width(), sprite.region->height()});
    const std::string mode = definition ? textOr((*definition)["tileRenderMode"]) : "";
    sprite.scale = {box.x / size.x, box.y / size.y};
    if (mode == "FitInside" || mode.starts_with("FullSize") || mode == "Crop") {
        sprite.scale.x = sprite.scale.y = mode == "FitInside" ? std::min(sprite.scale.x, sprite.scale.y) : 1;
    }
    // The picture's pivot lies on the entity's.
    sprite.pivot = {
        std::clamp(pivot.x + (0.5 - pivot.x) * box.x / (size.x * sprite.scale.x), -1000.0, 1000.0),
        std::clamp(pivot.y + (0.5 - pivot.y) * box.y / (size.y * sprite.scale.y), -1000.0, 1000.0)};
    return sprite;
}

/// Centred on the origin.
Object objectOfKind(const std::string& name, const JsonReader& tags, Point size, LevelDraft& draft) {
    Object object = newObject(spawnScoreOf(name, "", {}) > 0 ? ObjectKind::Spawn : ObjectKind::Zone);
    object.shape = Rectangle{size / -2, size.x, size.y};
    applyRole(object,
              draft.roles.settle(
                  RoleRow::Kind::Class, {name},
                  guessOfEntity(name, tags).value_or(RoleGuess{ImportRole::Actor, "it is an entity"})));
    return object;
}

void readDefault(const JsonReader& definition, Property& field) {
    const auto bound = [&](const char* key) {
        return isGiven(definition[key]) ? std::optional(numberOr(definition[key], 0, {-1e300, 1e300}))
                                        : std::nullopt;
    };
    if (field.valueType() == PropertyType::Integer || field.valueType() == PropertyType::Number) {
        field.rules.min = bound("min");
        field.rules.max = bound("max") >= field.rules.min ? bound("max") : std::nullopt;
    }
    field.rules.help = textOr(definition["doc"]);
    const JsonReader given = definition["defaultOverride"];
    const Json value = isGiven(given) && hasAny(given["params"]) && !field.isList()
                           ? *given["params"].item(0).value()
                           : Json();
    const double* number = value.as<double>();
    if (number != nullptr && field.type == PropertyType::Rgb) {
        field.value = rgb(static_cast<std::uint32_t>(std::clamp(*number, 0.0, 1.0 * 0xffffff)));
    } else if (number != nullptr && std::holds_alternative<double>(field.value) &&
               std::abs(*number) <= INT32_MAX) {
        field.value = field.type == PropertyType::Integer ? std::trunc(*number) : *number;
    } else if (const bool* flag = value.as<bool>(); flag != nullptr && field.type == PropertyType::Bool) {
        field.value = *flag;
    } else if (const auto* text = value.as<std::string>(); text != nullptr &&
                                                           std::holds_alternative<std::string>(field.value) &&
                                                           field.type != PropertyType::Reference) {
        field.value = *text;
    }
    clampToRange(field);
}

} // namespace

LdtkEntities::LdtkEntities(LdtkProject& project, const JsonReader& level)
    : project_(project), draft_(project.draft),
      gridSize_(integerOr(project.reader["defaultGridSize"], 16, 1, limits::levelSide)) {
    addEnums();
    for (const JsonReader& definition : project.reader["defs"]["entities"].itemsIfAny()) {
        addType(definition);
    }
    nameEntities(level, [&](const JsonReader& entity, const std::string& id) {
        ids_[entity.value()] = id;
        idsByIid_[textOr(entity["iid"])] = id;
    });
}

void LdtkEntities::addEnums() {
    for (const char* key : {"enums", "externalEnums"}) {
        for (const JsonReader& definition : project_.reader["defs"][key].itemsIfAny()) {
            Enumeration enumeration = {definition["identifier"].text(), definition["identifier"].text(), {}};
            for (const JsonReader& value : definition["values"].itemsIfAny()) {
                enumeration.values.push_back(value["id"].text());
            }
            if (!enumeration.id.empty() && checkEnum(enumeration) &&
                enumsOf(draft_.level).size() < limits::types) {
                putInList(draft_.level.enums, std::move(enumeration));
            }
        }
    }
}

void LdtkEntities::addType(const JsonReader& definition) {
    const std::string& name = definition["identifier"].text();
    ObjectType type = {name, name, objectOfKind(name, definition["tags"], sizeOf(definition), draft_)};
    Object& defaults = type.defaults;
    defaults.color = isGiven(definition["color"]) ? definition["color"].color() : defaults.color;
    defaults.sprite = spriteOf(project_, definition["tileRect"], definition, sizeOf(definition),
                               {numberOr(definition["pivotX"], 0), numberOr(definition["pivotY"], 0)});
    for (const JsonReader& source : definition["fieldDefs"].itemsIfAny()) {
        Property field = fieldOfType(source["identifier"].text(), source["__type"].text());
        readDefault(source, field);
        draft_.setProperty(defaults.properties, std::move(field));
    }
    draft_.addType(std::move(type));
}

Property LdtkEntities::fieldOfType(const std::string& name, std::string_view type) const {
    using enum PropertyType;
    constexpr std::array<std::pair<std::string_view, PropertyType>, 8> types = {{{"Int", Integer},
                                                                                 {"Float", Number},
                                                                                 {"Bool", Bool},
                                                                                 {"Multilines", LongText},
                                                                                 {"Color", Rgb},
                                                                                 {"Point", Position},
                                                                                 {"FilePath", File},
                                                                                 {"EntityRef", Reference}}};
    if (type == "Array<Point>") {
        return {name, PathReference, std::string()};
    }
    const bool isList = type.starts_with("Array<") && type.ends_with('>');
    type = isList ? type.substr(6, type.size() - 7) : type;
    const auto known = std::ranges::find(types, type, &std::pair<std::string_view, PropertyType>::first);
    Property field = {name, known != types.end() ? known->second : Text, {}};
    if (const std::size_t dot = type.find("Enum.");
        dot != std::string_view::npos && enumNamed(draft_.level, type.substr(dot + 5)) != nullptr) {
        field.type = SharedEnum;
        field.enumId = type.substr(dot + 5);
    }
    if (isList) {
        field.itemType = std::exchange(field.type, List);
    } else {
        field.value = plainestValue(field.type, {});
    }
    return field;
}

PropertyValue LdtkEntities::targetOf(const JsonReader& reference) {
    const std::string& iid = reference["entityIid"].text();
    if (const auto own = idsByIid_.find(iid); own != idsByIid_.end()) {
        return own->second;
    }
    const std::string levelIid = textOr(reference["levelIid"]);
    for (const LdtkLevel& level : ldtkLevelsOf(project_.reader)) {
        if (textOr(level.reader["iid"]) != levelIid) {
            continue;
        }
        const auto named = draft_.session.entityIds.try_emplace(level.name);
        std::map<std::string, std::string>& ids = named.first->second;
        if (const Result<Json> external =
                named.second ? loadExternalLevel(level.reader, project_.folder) : fail("known")) {
            nameEntities(
                external->isNull() ? level.reader.detached() : JsonReader(*external),
                [&](const JsonReader& entity, const std::string& id) { ids[textOr(entity["iid"])] = id; });
        }
        if (const auto found = ids.find(iid); found != ids.end()) {
            return ForeignReference{fileNameOfLevel(level.name), found->second};
        }
    }
    draft_.addOmission("references to entities that are not there");
    return std::string();
}

PropertyValue LdtkEntities::valueOf(const Property& field, const JsonReader& value, const Owner& owner) {
    if (!isGiven(value)) {
        PropertyValue plainest = plainestValue(field.valueType(), {});
        if (!std::holds_alternative<std::string>(plainest)) {
            draft_.addOmission(
                fmt::format("null in the field \"{}\", which is {} now", field.name, formatValue(plainest)));
        }
        return plainest;
    }
    switch (field.valueType()) {
    case PropertyType::Integer:
        return std::trunc(std::clamp<double>(value.number({-1e300, 1e300}), -INT32_MAX, INT32_MAX));
    case PropertyType::Number: return value.number({-1e300, 1e300});
    case PropertyType::Bool: return value.flag();
    case PropertyType::Rgb: return value.color();
    case PropertyType::Reference: return targetOf(value);
    case PropertyType::Position: {
        const Point at =
            owner.corner + Point{numberOr(value["cx"], 0) + 0.5, numberOr(value["cy"], 0) + 0.5} * owner.cell;
        return Point{std::clamp(at.x, anywhere.low, anywhere.high),
                     std::clamp(at.y, anywhere.low, anywhere.high)};
    }
    default: return value.value()->as<std::string>() != nullptr ? value.text() : formatLine(*value.value());
    }
}

/// It begins at its entity if LDtk draws it so, or if it has only one point.
std::string LdtkEntities::addPathOf(const JsonReader& field, const Owner& owner) {
    const std::string& name = field["__identifier"].text();
    LevelPath path = {fmt::format("{}.{}", owner.id, name), name, {}};
    for (const JsonReader& point : field["__value"].itemsIfAny()) {
        if (isGiven(point)) {
            path.points.push_back(std::get<Point>(valueOf({name, PropertyType::Position, {}}, point, owner)));
        }
    }
    std::string mode;
    for (const JsonReader& each :
         owner.definition ? (*owner.definition)["fieldDefs"].itemsIfAny() : std::vector<JsonReader>()) {
        mode = each["identifier"].text() == name ? textOr(each["editorDisplayMode"]) : mode;
    }
    if (path.points.empty()) {
        return "";
    }
    if (mode.starts_with("PointPath") || path.points.size() == 1) {
        path.points.insert(path.points.begin(), owner.center.value_or(path.points[0]));
    }
    path.loop = mode == "PointPathLoop" && path.points.size() > 2;
    return draft_.addPath(std::move(path));
}

void LdtkEntities::readFields(const JsonReader& source, const Owner& owner, Properties& properties) {
    for (const JsonReader& field : source["fieldInstances"].itemsIfAny()) {
        Property property = fieldOfType(field["__identifier"].text(), field["__type"].text());
        const JsonReader value = field["__value"];
        if (property.type == PropertyType::PathReference) {
            property.value = addPathOf(field, owner);
        } else if (!property.isList()) {
            property.value = valueOf(property, value, owner);
        }
        for (std::size_t i = 0; property.isList() && isGiven(value) &&
                                i < std::min<std::size_t>(value.size(), limits::listItems);
             ++i) {
            property.items.push_back(valueOf(property, value.item(i), owner));
        }
        draft_.setProperty(properties, std::move(property));
    }
}

void LdtkEntities::readFields(const JsonReader& owner, Properties& properties) {
    readFields(owner, {"level", std::nullopt, {}, gridSize_, std::nullopt}, properties);
}

Result<> LdtkEntities::addLayer(const JsonReader& layer, Point offset) {
    for (const JsonReader& entity : layer["entityInstances"].itemsIfAny()) {
        const std::string& name = entity["__identifier"].text();
        const std::optional<JsonReader> definition = project_.definitionOf("entities", entity["defUid"]);
        const Point size = sizeOf(entity["width"].present() || !definition ? entity : *definition);
        const Point pivot = isGiven(entity["__pivot"]) ? entity["__pivot"].point(anywhere) : Point();
        Object object =
            objectOfKind(name, (definition ? (*definition)["tags"] : entity["__tags"]), size, draft_);
        object.id = ids_[entity.value()];
        object.name = object.type = name;
        object.shape =
            Rectangle{offset + entity["px"].point(anywhere) - Point{pivot.x * size.x, pivot.y * size.y},
                      size.x, size.y};
        const ObjectType* type = typeNamed(draft_.level, name);
        object.color = type != nullptr ? type->defaults.color : object.color;
        object.color = isGiven(entity["__smartColor"]) ? entity["__smartColor"].color() : object.color;
        object.sprite = spriteOf(project_, entity["__tile"], definition, size, pivot);
        if (isGiven(entity["__tile"]) && !object.sprite) {
            draft_.addOmission("the pictures of entities that are LDtk's own icons");
        }
        readFields(entity,
                   {object.id, object.center(), offset,
                    integerOr(layer["__gridSize"], gridSize_, 1, limits::levelSide), definition},
                   object.properties);
        if (isGiven(entity["iid"])) {
            draft_.addField(object.properties, "iid", entity["iid"].text());
            object.uid = uidFrom(
                entity["iid"].text()); // ids go by the order of entities, which a reload may find changed
        }
        if (hasAny(entity["__tags"])) {
            draft_.addField(object.properties, "tags", formatLine(*entity["__tags"].value()));
        }
        SCARP_TRY(entity.status());
        SCARP_TRY(draft_.budget.spend(1024.0 * static_cast<double>(object.properties.size())));
        SCARP_TRY(draft_.addObject(std::move(object), spawnScoreOf(name, "", {})));
    }
    return {};
}

} // namespace scarp
