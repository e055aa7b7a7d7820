#include "core/level/definitions/object_type.h"

#include "core/base/text.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/find_by_id.h"
#include "core/level/ids.h"
#include "core/level/objects/conversion.h"
#include "core/level/objects/keys.h"
#include "core/level/objects/references.h"
#include "core/level/objects/roots.h"

#include <map>
#include <set>

namespace scarp {
namespace {

/// Each field of one object, by name. A name always stands for a member of the same C++ type.
class FieldAddresses {
public:
    /// With those that it would have if it were of `kind`.
    FieldAddresses(const Object& object, ObjectKind kind) {
        const auto add = [&](const char* name, const auto& field, auto...) {
            addresses_.emplace_back(name, &field);
        };
        addresses_.reserve(56);
        Object::fields(object, add);
        if (kind != object.kind) {
            Object::kindFields(object, kind, [&](const char* name, const auto& field, auto...) {
                std::erase_if(addresses_, [&](const Address& other) { return other.first == name; });
                add(name, field);
            });
        }
    }

    /// The member that `like` is in another object. It is quickest when asked in the order of fields().
    template <class T>
    [[nodiscard]] const T& find(std::string_view name, const T& /*like*/) {
        while (addresses_[next_].first != name) {
            next_ = (next_ + 1) % addresses_.size();
        }
        return *static_cast<const T*>(addresses_[next_].second);
    }

private:
    using Address = std::pair<std::string_view, const void*>;
    std::vector<Address> addresses_;
    std::size_t next_ = 0;
};

Properties resolvedProperties(const Level& level, const Object& object, const Properties& fields) {
    Properties properties;
    for (const Property& field : fields) {
        const Property* own =
            hasOwnProperty(object, field.name) ? propertyNamed(object.properties, field.name) : nullptr;
        if (own != nullptr && !haveSameType(*own, field)) {
            properties.push_back(converted(*own, field, choicesOf(level, field)).value_or(*own));
        } else {
            properties.push_back(own != nullptr ? *own : field);
        }
        properties.back().rules = {};
    }
    for (const Property& property : object.properties) {
        if (hasOwnProperty(object, property.name) && propertyNamed(fields, property.name) == nullptr) {
            properties.push_back(property);
        }
    }
    return properties;
}

/// The new name of each field that has one.
std::map<std::string, std::string> renamedFields(const Properties& old, const Properties& fresh) {
    std::map<std::string, std::string> names;
    for (const Property& field : old) {
        const auto same = std::ranges::find(fresh, field.key(), &Property::key);
        if (same != fresh.end() && same->name != field.name) {
            names[field.name] = same->name;
        }
    }
    return names;
}

/// Leaves it only its own properties, under their new names. One that is in the way of another gets a number.
void followRenames(Object& object, const std::map<std::string, std::string>& names) {
    std::erase_if(object.properties,
                  [&](const Property& property) { return !hasOwnProperty(object, property.name); });
    std::set<std::string> given;
    for (const auto& [old, fresh] : names) {
        given.insert(fresh);
    }
    const auto isInUse = [&](const std::string& name) {
        return given.contains(name) || propertyNamed(object.properties, name) != nullptr;
    };
    object.own.properties.clear();
    for (Property& property : object.properties) {
        if (const auto found = names.find(property.name); found != names.end()) {
            property.name = found->second;
        } else if (int number = 2; given.contains(property.name)) {
            property.name = takeIdLike(property.name + "_", number, isInUse);
        }
        setOverridden(object.own.properties, property.name, true);
    }
}

void editInstances(Level& level, const std::string& type, const std::function<void(Object&)>& change) {
    for (const std::size_t index : instancesOf(level, type)) {
        Object object = level.objects[index];
        change(object);
        level.objects.set(index, std::move(object));
    }
    editList(level.prefabs, [&](Prefab& prefab) {
        for (Object& object : prefab.contents.objects) {
            if (object.type == type) {
                change(object);
            }
        }
    });
}

std::size_t bytesOfValues(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += property.name.size() + 32 * (property.items.size() + property.choices.size());
        for (const PropertyValue& value : property.values()) {
            bytes += formatValue(value).size();
        }
        for (const std::string& choice : property.choices) {
            bytes += choice.size();
        }
    }
    return bytes;
}

std::string typeNameOf(const Property& property) {
    const std::string_view name = property.enumId.empty() ? nameOf(property.valueType()) : property.enumId;
    return fmt::format("{}{}", property.isList() ? "list of " : "", name);
}

} // namespace

Result<> checkObject(const Level& level, const Object& object) {
    if (!object.type.empty() && typeNamed(level, object.type) == nullptr) {
        SCARP_TRY(within("type", findById(typesOf(level), object.type, "type")));
    }
    if (std::min(std::abs(object.scale.x), std::abs(object.scale.y)) < 1 / limits::scale ||
        std::max(std::abs(object.scale.x), std::abs(object.scale.y)) > limits::scale) {
        return fail("scale: each number must be from 1/{0} to {0}, or the negative of such", limits::scale);
    }
    if (object.behaviour.targets.size() > limits::switchTargets) {
        return fail("targets: there can be at most {}", limits::switchTargets);
    }
    return object.sprite ? within("sprite", checkSprite(level, *object.sprite)) : Result<>();
}

Result<> checkType(const Level& level, const ObjectType& type) {
    Result<> result;
    forEachReference(type.defaults.properties, [&](const Property& field, const std::string& id) {
        result = fail("property \"{}\": a type cannot refer to \"{}\", since it goes from level to level; "
                      "set that on an instance",
                      field.name, id);
    });
    SCARP_TRY(result);
    if (bytesOfValues(type.defaults.properties) > limits::typeBytes) {
        return fail(
            "the defaults of a type's fields can have at most {} KB together; set long values on instances",
            limits::typeBytes >> 10);
    }
    SCARP_TRY(checkReferences(level, type.defaults.properties));
    return type.defaults.sprite ? within("sprite", checkSprite(level, *type.defaults.sprite)) : Result<>();
}

void makeKeysUnique(Properties& fields) {
    const auto countKey = [&](const std::string& key) {
        return std::ranges::count(fields, key, &Property::key);
    };
    for (Property& field : fields) {
        if (int number = 2; field.rules.key.empty() && countKey(field.name) > 1) {
            field.rules.key = takeIdLike(field.name + "_", number,
                                         [&](const std::string& key) { return countKey(key) > 0; });
        }
    }
    for (Property& field : fields) {
        if (field.rules.key == field.name) {
            field.rules.key.clear();
        }
    }
}

Point anchorOf(const Object& object) {
    const Point center = object.center();
    return Point{std::round(center.x * 1e6), std::round(center.y * 1e6)} / 1e6 + Point(); // and never -0
}

Object instanceOf(const ObjectType& type, Point center) {
    Object object = type.defaults;
    object.type = type.id;
    object.shape = movedBy(object.shape, center);
    for (Property& property : object.properties) {
        property.rules = {};
    }
    return object;
}

bool hasOwnField(const Object& object, std::string_view name) {
    return object.type.empty() || isPlacement(name) ||
           std::ranges::binary_search(object.own.fields, name, std::less<>());
}

bool hasOwnProperty(const Object& object, std::string_view name) {
    return object.type.empty() || std::ranges::binary_search(object.own.properties, name, std::less<>());
}

void setOverridden(std::vector<std::string>& names, std::string_view name, bool overridden) {
    const auto place = std::ranges::lower_bound(names, name, std::less<>());
    const bool listed = place != names.end() && *place == name;
    if (overridden && !listed) {
        names.emplace(place, name);
    } else if (!overridden && listed) {
        names.erase(place);
    }
}

Object resolved(const Level& level, Object object) {
    const ObjectType* type = typeNamed(level, object.type);
    if (type == nullptr) {
        object.type.clear();
        object.own = {};
        return object;
    }
    const Point center = anchorOf(object);
    Properties properties = resolvedProperties(level, object, type->defaults.properties);
    FieldAddresses defaults(type->defaults, hasOwnField(object, "kind") ? object.kind : type->defaults.kind);
    Object::fields(object, [&](std::string_view name, auto& field, auto...) {
        if (name != "properties" && !hasOwnField(object, name)) {
            field = defaults.find(name, field);
        }
    });
    for (const std::string_view name : dropOtherKinds(object)) {
        setOverridden(object.own.fields, name, false);
    }
    if (!hasOwnField(object, "shape")) {
        object.shape = movedBy(scaledBy(object.shape, object.scale), center);
    }
    object.properties = std::move(properties);
    return object;
}

void setObject(Level& level, std::size_t index, Object object) {
    level.objects.set(index, resolved(level, std::move(object)));
}

Object linkedTo(const Level& level, Object object, const ObjectType& type) {
    object.type = type.id;
    object.own = {};
    const Object plain = resolved(level, object);
    FieldAddresses inherited(plain, object.kind);
    Object::fields(object, [&](std::string_view name, const auto& field, auto...) {
        setOverridden(object.own.fields, name, name != "properties" && inherited.find(name, field) != field);
    });
    setOverridden(object.own.fields, "shape", !areNearlyEqual(object.shape, plain.shape));
    for (Property property : object.properties) {
        const Property* value = propertyNamed(plain.properties, property.name);
        property.rules = {};
        setOverridden(object.own.properties, property.name, value == nullptr || *value != property);
    }
    return resolved(level, std::move(object));
}

Result<> checkValueRules(const Level& level, const FieldRules& rules, const Property& value) {
    const std::span<const std::string> choices = choicesOf(level, value);
    for (const PropertyValue& each : value.values()) {
        const auto* number = std::get_if<double>(&each);
        if (number != nullptr && rules.min && *number < *rules.min) {
            return fail("must be at least {}, not {}", *rules.min, *number);
        }
        if (number != nullptr && rules.max && *number > *rules.max) {
            return fail("must be at most {}, not {}", *rules.max, *number);
        }
        const auto* text = std::get_if<std::string>(&each);
        if (!value.enumId.empty() && !text->empty() && std::ranges::count(choices, *text) == 0) {
            const std::vector<std::string_view> known(choices.begin(), choices.end());
            return fail("\"{}\" is not in the enum \"{}\"; {}", *text, value.enumId,
                        suggestName(*text, known));
        }
    }
    return {};
}

Result<> checkFieldValue(const Level& level, const Property& field, const Property& value, bool own) {
    if (!haveSameType(field, value)) {
        const bool isOtherChoice = typeNameOf(field) == typeNameOf(value);
        return isOtherChoice ? fail("has a value that is not among the type's choices")
                             : fail("is of the type {}, but its field asks for {}", typeNameOf(value),
                                    typeNameOf(field));
    }
    // A number or a switch is never blank, so there only an own value counts.
    const bool canBeBlank =
        field.isList() || (field.type != PropertyType::Choice && plainestValue(field.type, {}).index() == 0);
    if (field.rules.required && (canBeBlank ? isBlank(value) : !own)) {
        return fail("is required, and has no value");
    }
    return checkValueRules(level, field.rules, value);
}

std::vector<std::size_t> instancesOf(const Level& level, std::string_view type) {
    return indicesWith(level.objects, KeyKind::Type, &Object::type, type);
}

void replaceType(Level& level, const ObjectType& type) {
    const ObjectType* old = typeNamed(level, type.id);
    const auto names =
        renamedFields(old != nullptr ? old->defaults.properties : Properties(), type.defaults.properties);
    putInList(level.types, type);
    editInstances(level, type.id, [&](Object& object) {
        const bool wasRooted = object.rooted;
        const double depth = wasRooted ? footDepthOf(level, object) : 0;
        followRenames(object, names);
        object = resolved(level, std::move(object));
        if (const double rise = wasRooted && object.rooted ? footDepthOf(level, object) - depth : 0;
            rise != 0) {
            object.shape = movedBy(object.shape, rotated({0, -rise}, object.angle));
            object = resolved(level, std::move(object));
        }
    });
}

void removeType(Level& level, const std::string& id) {
    editInstances(level, id, [](Object& object) {
        object.type.clear();
        object.own = {};
    });
    eraseFromList(level.types, [&](const ObjectType& type) { return type.id == id; });
}

} // namespace scarp
