#include "core/editor/merge/types.h"

#include "core/editor/merge/fields.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/prefab.h"
#include "core/level/objects/conversion.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// A field of a type, or a value of an enum, which has only a name.
struct KeyedEntry {
    std::string id; ///< its key
    Property field;

    friend bool operator==(const KeyedEntry&, const KeyedEntry&) = default;
};

/// Two renames, or a rename and something new, may have led to one name. The one that lacks it on the winning
/// side gets a number.
void separateNames(std::vector<KeyedEntry>& entries, const std::vector<KeyedEntry>& winners,
                   const std::string& place, MergeReport& report) {
    const auto winning = indexById(winners);
    std::set<std::string> known;
    for (const KeyedEntry& entry : entries) {
        known.insert(entry.field.name);
    }
    std::set<std::string> given;
    for (const bool ofWinner : {true, false}) {
        for (KeyedEntry& entry : entries) {
            std::string& name = entry.field.name;
            const KeyedEntry* theWinners = lookUp(winning, entry.id);
            if ((theWinners != nullptr && theWinners->field.name == name) != ofWinner ||
                given.insert(name).second) {
                continue;
            }
            int number = 2;
            const std::string fresh =
                takeIdLike(name + "_", number, [&](const std::string& each) { return known.contains(each); });
            report.conflicts.push_back(
                {place, fmt::format("each side has another {}, so that of {} is now {}", formatLine(name),
                                    nameOf(otherThan(report.winner)), formatLine(fresh))});
            known.insert(name = fresh);
        }
    }
}

std::string mergeNames(const Versions<const KeyedEntry*>& entry, const std::string& place,
                       MergeReport& report) {
    return mergeValue(
        entry.map([](const KeyedEntry* each) { return each != nullptr ? each->field.name : ""; }), place,
        "its name", report);
}

/// How many properties have each value, by enum and key. What an instance inherits does not count.
using EnumUses = std::map<std::pair<std::string, std::string>, int>;

EnumUses countEnumUses(Level level) {
    EnumUses uses;
    const DefinitionList<Enumeration> enums = level.enums;
    editObjects(level, [](Object& object) {
        std::erase_if(object.properties,
                      [&](const Property& property) { return !hasOwnProperty(object, property.name); });
    });
    editProperties(level, [&](const Property& property) {
        if (const Enumeration* enumeration =
                property.enumId.empty() ? nullptr : withId(enums, property.enumId)) {
            for (const PropertyValue& value : property.values()) {
                ++uses[{enumeration->id, enumeration->keyOf(std::get<std::string>(value))}];
            }
        }
    });
    return uses;
}

std::vector<KeyedEntry> entriesOfEnum(const Enumeration* enumeration) {
    std::vector<KeyedEntry> entries;
    if (enumeration == nullptr) {
        return entries;
    }
    entries.reserve(enumeration->values.size());
    for (const std::string& value : enumeration->values) {
        entries.push_back({enumeration->keyOf(value), {value, PropertyType::Text, {}}});
    }
    return entries;
}

/// With the name and the unknown fields merged, and ours for the rest.
template <class T>
T mergeHeading(const Versions<const T*>& versions, const std::string& place, MergeReport& report) {
    T merged = *versions.ours;
    merged.name = mergeValue(versions.map([](const T* each) { return each != nullptr ? each->name : ""; }),
                             place, "\"name\"", report);
    merged.unknown = mergeUnknown(
        versions.map([](const T* each) { return each != nullptr ? each->unknown : ""; }), place, report);
    return merged;
}

Result<Enumeration> mergeEnum(const Versions<const Enumeration*>& enums, Versions<EnumUses>& uses,
                              const std::string& place, MergeReport& report) {
    const std::string noun = place + ", value";
    const Versions<std::vector<KeyedEntry>> lists = enums.map(entriesOfEnum);
    Result<MergedList<KeyedEntry>> values = mergeList(
        noun, lists, report, [&](const Versions<const KeyedEntry*>& value, const std::string& where) {
            KeyedEntry merged = *value.ours;
            merged.field.name = mergeNames(value, where, report);
            return merged;
        });
    SCARP_TRY(values);
    for (const auto& [key, side] : std::map(values->deleted)) {
        EnumUses& others = side == Branch::Ours ? uses.theirs : uses.ours;
        const bool bothDeleted =
            std::ranges::count(side == Branch::Ours ? lists.theirs : lists.ours, key, &KeyedEntry::id) == 0;
        if (!bothDeleted && others[{enums.ours->id, key}] > uses.base[{enums.ours->id, key}]) {
            values->keep(key, "used it", report);
        }
    }
    values->keepOne(report);
    std::vector<KeyedEntry> entries = values->remaining();
    separateNames(entries, report.winning(lists), place, report);

    Enumeration merged = mergeHeading(enums, place, report);
    merged.values.clear();
    merged.keys.clear();
    for (const auto& [key, value] : entries) {
        merged.values.push_back(value.name);
        if (key != value.name) {
            merged.keys[value.name] = key;
        }
    }
    SCARP_TRY(within(place, checkEnum(merged)));
    return merged;
}

std::vector<KeyedEntry> entriesOfType(const ObjectType* type) {
    std::vector<KeyedEntry> entries;
    for (const Property& field : type != nullptr ? type->defaults.properties : Properties()) {
        entries.push_back({field.key(), field});
    }
    return entries;
}

/// The type and the default, with no name or rules. If only one side retyped it, the other's default is
/// converted.
Property mergeDefault(const Level& level, Versions<Property> fields, const std::string& place,
                      MergeReport& report) {
    for (Property* field : allOf(fields)) {
        field->name.clear();
        field->rules = {};
    }
    if (const Property* retypedOne = changedOne(fields, haveSameType)) {
        const Property model = *retypedOne;
        for (Property* field : allOf(fields)) {
            if (!haveSameType(*field, model)) {
                *field = converted(*field, model, choicesOf(level, model)).value_or(*field);
            }
        }
    }
    return mergeValue(fields, place, "its type or its default", report);
}

/// Gives a field only such limits as its type can have, and returns whether they leave it any value.
bool fitLimits(Property& field) {
    FieldRules& rules = field.rules;
    if (field.valueType() == PropertyType::Integer) {
        constexpr double most = INT32_MAX;
        rules.min = rules.min ? std::ceil(std::clamp(*rules.min, -most, most)) : rules.min;
        rules.max = rules.max ? std::floor(std::clamp(*rules.max, -most, most)) : rules.max;
    } else if (field.valueType() != PropertyType::Number) {
        rules.min = rules.max = std::nullopt;
    }
    return !rules.min || !rules.max || *rules.min <= *rules.max;
}

KeyedEntry mergeTypeField(const Level& level, const Versions<const KeyedEntry*>& entry,
                          const std::string& place, MergeReport& report) {
    const Versions<Property> fields =
        entry.map([](const KeyedEntry* each) { return each != nullptr ? each->field : Property(); });
    const auto mergeRule = [&](auto rule, const std::string& what) {
        return mergeValue(fields.map([&](const Property& field) { return field.rules.*rule; }), place, what,
                          report);
    };
    Property merged = mergeDefault(level, fields, place, report);
    merged.name = mergeNames(entry, place, report);
    FieldRules& rules = merged.rules;
    rules.min = mergeRule(&FieldRules::min, "\"min\"");
    rules.max = mergeRule(&FieldRules::max, "\"max\"");
    rules.required = mergeRule(&FieldRules::required, "\"required\"");
    rules.help = mergeRule(&FieldRules::help, "\"help\"");
    if (!fitLimits(merged)) {
        report.overrule(place, "one side's \"min\" is above the other's \"max\"");
        rules.min = report.winning(fields).rules.min;
        rules.max = report.winning(fields).rules.max;
    }
    if (!fitLimits(merged)) { // no whole number lies between them
        rules.max = rules.min;
    }
    return {entry.ours->id, merged};
}

Result<ObjectType> mergeType(const Level& level, const Versions<const ObjectType*>& types,
                             const std::string& place, MergeReport& report) {
    const std::string noun = place + ", field";
    const Versions<std::vector<KeyedEntry>> lists = types.map(entriesOfType);
    const Result<MergedList<KeyedEntry>> fields = mergeList(
        noun, lists, report, [&](const Versions<const KeyedEntry*>& entry, const std::string& where) {
            return mergeTypeField(level, entry, where, report);
        });
    SCARP_TRY(fields);
    std::vector<KeyedEntry> entries = fields->remaining();
    separateNames(entries, report.winning(lists), place, report);

    Versions<Object> bare =
        types.map([](const ObjectType* type) { return type != nullptr ? type->defaults : Object(); });
    for (Object* defaults : allOf(bare)) {
        defaults->properties.clear();
    }
    Result<Object> defaults = mergeFields<Object>(
        {types.base != nullptr ? &bare.base : nullptr, &bare.ours, &bare.theirs}, place, report);
    SCARP_TRY(defaults);
    ObjectType merged = mergeHeading(types, place, report);
    merged.defaults = std::move(*defaults);
    for (auto& [key, field] : entries) {
        field.rules.key = key == field.name ? "" : key;
        merged.defaults.properties.push_back(std::move(field));
    }
    return merged;
}

/// Deleting a type made plain objects of its instances, which is no edit of their own. This links them again,
/// so that they conflict with nothing, and follow the type if the deletion is taken back.
void relinkInstances(const Level& base, const ObjectType& type, Level& side) {
    const auto relinked = [&](const Object& old, const Object& object) {
        Object linked = linkedTo(side, object, type);
        for (const std::string& name : old.own.fields) {
            setOverridden(linked.own.fields, name, true);
        }
        for (const std::string& name : old.own.properties) {
            setOverridden(linked.own.properties, name, propertyNamed(linked.properties, name) != nullptr);
        }
        return object.type.empty() && linked.properties == object.properties ? linked : object;
    };
    putInList(side.types, type);
    for (const std::size_t index : instancesOf(base, type.id)) {
        if (const std::optional<std::size_t> own = indexOfObject(side, base.objects[index].id)) {
            side.objects.set(*own, relinked(base.objects[index], side.objects[*own]));
        }
    }
    editList(side.prefabs, [&](Prefab& prefab) {
        const Prefab* before = prefabNamed(base, prefab.id);
        if (before == nullptr) {
            return;
        }
        const auto olds = indexById(before->contents.objects);
        for (Object& object : prefab.contents.objects) {
            if (const Object* old = lookUp(olds, object.id); old != nullptr && old->type == type.id) {
                object = relinked(*old, object);
            }
        }
    });
}

} // namespace

Result<MergedList<Enumeration>> alignEnums(Versions<Level>& levels, MergeReport& report) {
    std::optional<Versions<EnumUses>> uses;
    Result<MergedList<Enumeration>> enums = mergeList(
        "enum", levels.map([](const Level& level) { return listOf(enumsOf(level)); }), report,
        [&](const Versions<const Enumeration*>& versions, const std::string& place) {
            if (versions.base != nullptr && *versions.base == *versions.ours &&
                *versions.base == *versions.theirs) {
                return Result<Enumeration>(*versions.ours);
            }
            if (!uses) {
                uses = levels.map(countEnumUses);
            }
            return mergeEnum(versions, *uses, place, report);
        },
        [](const Enumeration& base, const Enumeration& left, Branch) { return base == left; });
    SCARP_TRY(enums);
    for (Level* level : allOf(levels)) {
        for (const Enumeration& enumeration : enums->items) {
            if (const Enumeration* own = enumNamed(*level, enumeration.id);
                own != nullptr && *own != enumeration) {
                replaceEnum(*level, enumeration);
            }
        }
        setList(level->enums, enums->items);
    }
    return enums;
}

Result<MergedList<ObjectType>> alignTypes(Versions<Level>& levels, MergeReport& report) {
    Result<MergedList<ObjectType>> types =
        mergeList("type", levels.map([](const Level& level) { return listOf(typesOf(level)); }), report,
                  [&](const Versions<const ObjectType*>& versions, const std::string& place) {
                      return mergeType(levels.ours, versions, place, report);
                  });
    SCARP_TRY(types);
    for (const ObjectType& type : typesOf(levels.base)) {
        for (Level* side : {&levels.ours, &levels.theirs}) {
            if (typeNamed(*side, type.id) == nullptr) {
                relinkInstances(levels.base, type, *side);
            }
        }
    }
    for (Level* level : allOf(levels)) {
        for (const ObjectType& type : types->items) {
            if (const ObjectType* own = typeNamed(*level, type.id); own != nullptr && *own != type) {
                replaceType(*level, type);
            }
        }
        setList(level->types, types->items);
    }
    return types;
}

void settleTypes(const MergedList<ObjectType>& types, MergedList<Enumeration> enums, Level& merged,
                 MergeReport& report) {
    for (const auto& [id, side] : types.deleted) {
        removeType(merged, id);
    }
    if (!enums.deleted.empty()) {
        editProperties(merged,
                       [&](const Property& property) { enums.keep(property.enumId, "used it", report); });
    }
    setList(merged.enums, enums.remaining());
}

} // namespace scarp
