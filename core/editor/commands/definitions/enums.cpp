#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/id_list.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/ids.h"

#include <set>

namespace scarp {
namespace {

/// The argument "rename", which gives new names by the old. A value keeps its key, and so its properties.
void renameValues(const JsonReader& given, Enumeration& enumeration) {
    const Enumeration old = enumeration;
    for (const std::string_view value : given.keys()) {
        const auto found = std::ranges::find(old.values, value);
        if (found == old.values.end()) {
            given[value].refuse("the enum has no such value");
            return;
        }
        enumeration.values[found - old.values.begin()] = given[value].text();
    }
    enumeration.keys.clear();
    for (std::size_t i = 0; i < old.values.size(); ++i) {
        enumeration.keys[enumeration.values[i]] = old.keyOf(old.values[i]);
    }
}

/// Drops the keys that say nothing, and gives one to a new value whose name is the key of another.
void tidyKeys(Enumeration& enumeration) {
    const std::set<std::string> values(enumeration.values.begin(), enumeration.values.end());
    std::erase_if(enumeration.keys, [&](const auto& entry) {
        return entry.first == entry.second || !values.contains(entry.first);
    });
    std::set<std::string> keys;
    for (const auto& [value, key] : enumeration.keys) {
        keys.insert(key);
    }
    for (const std::string& value : values) {
        if (int number = 2; !enumeration.keys.contains(value) && keys.contains(value)) {
            const std::string key = takeIdLike(value + "_", number, [&](const std::string& each) {
                return keys.contains(each) || values.contains(each);
            });
            enumeration.keys[value] = key;
            keys.insert(key);
        }
    }
}

void readEnumFields(Level& level, const JsonReader& arguments, Enumeration enumeration) {
    readFields(arguments, enumeration);
    if (arguments.status() && report(arguments["values"], checkEnum(enumeration))) {
        tidyKeys(enumeration);
        replaceEnum(level, enumeration);
    }
}

void addEnum(Level& level, const JsonReader& arguments) {
    Enumeration enumeration;
    enumeration.id = enumeration.name = readNewId(arguments, enumsOf(level), limits::types, "enums");
    enumeration.uid = readUid(arguments);
    readEnumFields(level, arguments, std::move(enumeration));
}

void setEnum(Level& level, const JsonReader& arguments) {
    if (const Enumeration* old = readDefinition(enumsOf(level), arguments["enum"], "enum")) {
        Enumeration enumeration = *old;
        if (arguments["rename"].present()) {
            renameValues(arguments["rename"], enumeration);
        }
        readEnumFields(level, arguments, std::move(enumeration));
    }
}

void deleteEnum(Level& level, const JsonReader& arguments) {
    if (readDefinition(enumsOf(level), arguments["enum"], "enum") != nullptr) {
        removeEnum(level, arguments["enum"].text());
    }
}

} // namespace

std::vector<Command> enumCommands() {
    return {
        {.id = "enum.add",
         .label = "Add enum",
         .parameters = fieldNames<Enumeration>({"id", "uid"}),
         .handler = Edit{addEnum}},
        {.id = "enum.set",
         .label = "Change enum",
         .parameters = fieldNames<Enumeration>({"enum", "rename"}),
         .handler = Edit{setEnum}},
        {.id = "enum.delete", .label = "Delete enum", .parameters = {"enum"}, .handler = Edit{deleteEnum}},
    };
}

} // namespace scarp
