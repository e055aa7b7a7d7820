#include "core/io/level_file/unknown_fields.h"

#include "core/base/text.h"
#include "core/io/json/property_json.h"
#include "core/io/json/sprite_json.h"
#include "core/io/level_file/layer_pixels.h"
#include "core/io/level_file/source_json.h"
#include "core/io/level_file/tile_map_json.h"
#include "core/io/level_file/tile_rows.h"

#include <map>
#include <utility>

namespace scarp {
namespace {

/// A member that holds objects with fields of their own.
struct NestedField {
    enum class Form : std::uint8_t { Single, ByName, ByChunk };

    std::string_view key;
    Form form;
    std::span<const std::string_view> fields;
};

const NestedField* findNestedField(std::string_view key) {
    using enum NestedField::Form;
    static const std::vector<NestedField> table = {{"properties", ByName, propertyFields},
                                                   {"source", Single, sourceFields},
                                                   {"mask", Single, maskFields},
                                                   {"texture", Single, textureFields},
                                                   {"top", Single, textureFields},
                                                   {"sides", Single, textureFields},
                                                   {"underside", Single, textureFields},
                                                   {"craters", ByChunk, numberedChunkFields},
                                                   {"chunks", ByChunk, chunkFields},
                                                   {"edits", ByChunk, numberedChunkFields},
                                                   {"paint", ByChunk, paintFields},
                                                   {"tiles", ByChunk, tileRowFields},
                                                   {"sheet", Single, textureFields},
                                                   {"blocks", ByChunk, blockFields},
                                                   {"holes", ByChunk, numberedChunkFields},
                                                   {"sprite", Single, spriteFields}};
    const auto found = std::ranges::find(table, key, &NestedField::key);
    return found != table.end() ? &*found : nullptr;
}

bool hasName(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

/// Asked first, since a reader for each of a million chunks would take long.
bool hasUnknown(const Json& value, const NestedField& nested) {
    const auto* members = value.as<Json::Object>();
    return members != nullptr && std::ranges::any_of(*members, [&](const Json::Member& member) {
               return !hasName(nested.fields, member.key);
           });
}

std::string placeOf(const Json& at, const Layout& layout) {
    return fmt::format("{} of {}x{} by {}", formatLine(at), layout.width, layout.height, layout.chunkSize);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

struct SavedFields {
    Layout layout;
    std::map<std::string, Json::Object> fields;
};

void restore(const SavedFields& saved, const std::string& place, Json::Object& object);

void restoreIn(const SavedFields& saved, const std::string& place, Json& value) {
    if (const auto* members = value.as<Json::Object>()) {
        Json::Object object = *members;
        restore(saved, place, object);
        value = std::move(object);
    }
}

/// `place` ends in a slash.
void restoreNested(const SavedFields& saved, const std::string& place, const NestedField& nested,
                   Json& value) {
    if (const auto next = saved.fields.lower_bound(place);
        next == saved.fields.end() || !next->first.starts_with(place)) {
        return;
    }
    if (nested.form == NestedField::Form::Single) {
        restoreIn(saved, place, value);
    } else if (nested.form == NestedField::Form::ByName) {
        Json::Object named = *value.as<Json::Object>();
        for (auto& [name, each] : named) {
            restoreIn(saved, place + formatLine(name), each);
        }
        value = std::move(named);
    } else {
        Json::Array lines = *value.as<Json::Array>();
        for (Json& line : lines) {
            Json entry = parseJson(line.as<Json::Line>()->text).value();
            restoreIn(saved, place + placeOf(*entry.find("at"), saved.layout), entry);
            line = Json::Line{formatLine(entry)};
        }
        value = std::move(lines);
    }
}

void restore(const SavedFields& saved, const std::string& place, Json::Object& object) {
    std::set<std::string> written;
    for (auto& [key, value] : object) {
        written.insert(key);
        if (const NestedField* nested = findNestedField(key)) {
            restoreNested(saved, place + key + "/", *nested, value);
        }
    }
    if (const auto found = saved.fields.find(place); found != saved.fields.end()) {
        std::ranges::copy_if(found->second, std::back_inserter(object),
                             [&](const Json::Member& member) { return !written.contains(member.key); });
    }
}

} // namespace

std::string UnknownFields::extract(const JsonReader& object, std::span<const std::string_view> known) {
    if (object.status()) { // or else it may be far past the limits
        collect(object, known, "");
    }
    return std::exchange(found_, {});
}

void UnknownFields::collect(const JsonReader& object, std::span<const std::string_view> known,
                            const std::string& place) {
    const auto* members = object.present() ? object.value()->as<Json::Object>() : nullptr;
    if (members == nullptr) {
        return;
    }
    Json::Object unknown;
    for (const auto& [key, value] : *members) {
        const NestedField* nested = findNestedField(key);
        const std::string inner = nested != nullptr ? place + key + "/" : "";
        if (!hasName(known, key)) {
            unknown.push_back({key, value});
            reportOnce(object, key, known);
        } else if (nested == nullptr) {
            continue;
        } else if (nested->form == NestedField::Form::Single) {
            collect(object[key], nested->fields, inner);
        } else if (nested->form == NestedField::Form::ByName && value.as<Json::Object>() != nullptr) {
            for (const auto& [name, each] : *value.as<Json::Object>()) {
                if (hasUnknown(each, *nested)) {
                    collect(object[key][name], nested->fields, inner + formatLine(name));
                }
            }
        } else if (const auto* items = value.as<Json::Array>()) {
            for (std::size_t i = 0; i < items->size(); ++i) {
                if (const Json* at = (*items)[i].find("at");
                    at != nullptr && hasUnknown((*items)[i], *nested)) {
                    collect(object[key].item(i), nested->fields, inner + placeOf(*at, layout_));
                }
            }
        }
    }
    if (!unknown.empty()) {
        found_ += packUnknown({{place, std::move(unknown)}});
    }
}

void UnknownFields::reportOnce(const JsonReader& object, const std::string& key,
                               std::span<const std::string_view> known) {
    constexpr std::size_t maxNames = 20;
    if (notices_ != nullptr && reported_.size() < maxNames && reported_.insert(key).second) {
        const std::string hint = suggestName(key, known);
        const JsonReader detached = object.detached();
        detached.refuse(fmt::format("there is no field {}{} (it has no effect, and saving keeps it{})",
                                    formatLine(key), hint.ends_with('?') ? "; " + hint : "",
                                    hasName(known, "at") ? " while this entry lasts" : ""));
        notices_->push_back(detached.status().error().message);
    }
}

void restoreUnknown(const std::string& unknown, const Layout& layout, Json::Object& object) {
    if (unknown.empty()) {
        return;
    }
    SavedFields saved = {layout, {}};
    for (const auto& [place, fields] : unpackUnknown(unknown)) {
        saved.fields.emplace(place, *fields.as<Json::Object>());
    }
    restore(saved, "", object);
}

Json::Object unpackUnknown(std::string_view unknown) {
    Json::Object places;
    while (!unknown.empty()) {
        const std::string_view place = takeLine(unknown);
        places.push_back({std::string(place), parseJson(takeLine(unknown)).value()});
    }
    return places;
}

std::string packUnknown(const Json::Object& places) {
    std::string unknown;
    for (const auto& [place, fields] : places) {
        unknown += fmt::format("{}\n{}\n", place, formatLine(fields));
    }
    return unknown;
}

} // namespace scarp
