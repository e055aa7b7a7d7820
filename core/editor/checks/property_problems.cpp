#include "core/editor/checks/problem_kinds.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// Whatever has the properties that are being checked.
struct PropertyOwner {
    std::string words; ///< such as: the layer "sky"
    Point at;
    Call setter;
    std::string id = {}; ///< of an object or a path

    [[nodiscard]] Problem errorIn(const Property& property, std::string kind, std::string_view cause) const {
        return {Problem::Severity::Error, std::move(kind), at,
                fmt::format("the property {} of {} {}", formatLine(property.name), words, cause), id};
    }
};

bool isTargetMissing(const Level& level, const Property& property, const std::string& id) {
    return !(property.valueType() == PropertyType::Reference ? indexOfObject(level, id)
                                                             : indexOfPath(level, id));
}

/// A command checks all of its subject's references, so they are all emptied at once.
Call emptyingCall(const Level& level, const Properties& properties, Call setter) {
    Json::Object emptied;
    for (const Property& property : properties) {
        Properties mended = {property};
        forgetReferences(mended, [&](const std::string& id) { return isTargetMissing(level, property, id); });
        if (mended[0] != property) {
            emptied.push_back({property.name, property.isList() ? toJson(mended[0]) : Json("")});
        }
    }
    setter.arguments.push_back({"properties", std::move(emptied)});
    return setter;
}

/// One problem for each property, however long its list is.
void findBrokenReferences(const Level& level, const Properties& properties, const PropertyOwner& owner,
                          std::vector<Problem>& problems) {
    const Property* reported = nullptr;
    std::optional<Call> fix;
    forEachReference(properties, [&](const Property& property, const std::string& id) {
        if (&property == reported || !isTargetMissing(level, property, id)) {
            return;
        }
        reported = &property;
        if (!fix) {
            fix = emptyingCall(level, properties, owner.setter);
        }
        problems.push_back(owner.errorIn(
            property, "broken-reference",
            fmt::format("names {}, and there is no such {}", formatLine(id), nameOf(property.valueType()))));
        problems.back().fix = {"Empty it", *fix};
    });
}

/// For one that is no field of a type, or is a field's default.
void checkByItsOwnRules(const Level& level, const Property& property, const PropertyOwner& owner,
                        std::vector<Problem>& problems) {
    if (property.valueType() == PropertyType::SharedEnum && enumNamed(level, property.enumId) == nullptr) {
        problems.push_back(
            owner.errorIn(property, "broken-reference",
                          fmt::format("names {}, and there is no such enum", formatLine(property.enumId))));
    } else if (const Result<> sound = checkValueRules(level, property.rules, property); !sound) {
        problems.push_back(owner.errorIn(property, "bad-value", "has a bad value: " + sound.error().message));
    }
}

void checkPlainProperties(const Level& level, const Properties& properties, const PropertyOwner& owner,
                          std::vector<Problem>& problems) {
    findBrokenReferences(level, properties, owner, problems);
    for (const Property& property : properties) {
        checkByItsOwnRules(level, property, owner, problems);
    }
}

void checkAgainstField(const Level& level, Property field, const Property& value, bool own,
                       const PropertyOwner& owner, std::vector<Problem>& problems) {
    const Result<> sound = checkFieldValue(level, field, value, own);
    if (sound) {
        return;
    }
    field.rules.required = false;
    const Result<> apartFromThat = checkFieldValue(level, field, value, own);
    if (apartFromThat || apartFromThat.error().message != sound.error().message) {
        problems.push_back(owner.errorIn(value, "missing-field", sound.error().message));
    } else if (own) { // a bad default is reported once, on the type
        problems.push_back(owner.errorIn(value, "bad-value", "has a bad value: " + sound.error().message));
        problems.back().fix = {
            "Revert it", {"object.revert", {{"object", owner.id}, {"properties", Json::Array{value.name}}}}};
    }
}

void checkObjectProperties(const Level& level, const Object& object, std::vector<Problem>& problems) {
    const PropertyOwner owner = {
        describeObject(object), object.center(), {"object.set", {{"object", object.id}}}, object.id};
    findBrokenReferences(level, object.properties, owner, problems);
    const ObjectType* type = typeNamed(level, object.type);
    for (const Property& property : object.properties) {
        if (const Property* field =
                type != nullptr ? propertyNamed(type->defaults.properties, property.name) : nullptr) {
            checkAgainstField(level, *field, property, hasOwnProperty(object, property.name), owner,
                              problems);
        } else {
            checkByItsOwnRules(level, property, owner, problems);
        }
    }
}

} // namespace

void findPropertyProblems(const Level& level, std::vector<Problem>& problems) {
    const Point middle = toPoint({level.layout.width, level.layout.height}) / 2;
    checkPlainProperties(level, level.settings.properties, {"the level", middle, {"level.set"}}, problems);
    for (const Layer& layer : level.layers) {
        checkPlainProperties(
            level, layer.properties,
            {"the layer " + formatLine(layer.name), middle, {"layer.set", {{"layer", layer.id}}}}, problems);
    }
    for (const ObjectType& type : typesOf(level)) {
        checkPlainProperties(level, type.defaults.properties,
                             {"the type " + formatLine(type.name), middle, {"type.set", {{"type", type.id}}}},
                             problems);
    }
    for (const Object& object : level.objects) {
        if (!object.properties.empty()) {
            checkObjectProperties(level, object, problems);
        }
    }
    for (const LevelPath& path : level.paths) {
        checkPlainProperties(level, path.properties,
                             {"the path " + formatLine(path.name),
                              path.points.front(),
                              {"path.set", {{"path", path.id}}},
                              path.id},
                             problems);
    }
    for (const Joint& joint : level.joints) {
        checkPlainProperties(
            level, joint.properties,
            {"the joint " + formatLine(joint.name), middle, {"joint.set", {{"joint", joint.id}}}, joint.id},
            problems);
    }
}

} // namespace scarp
