#include "core/io/level_file/unknown_fields.h"

#include "core/base/text.h"
#include "core/io/json/property_json.h"
#include "core/io/level_file/layer_pixels.h"
#include "core/io/level_file/source_json.h"
#include "core/io/level_file/tile_rows.h"

#include <map>
#include <sstream>
#include <utility>

namespace scarp {
namespace {

/// A member that holds objects with fields of their own.
struct Part {
    enum class Form : std::uint8_t { Single, ByName, ByPlace };

    std::string_view key;
    Form form;
    std::span<const std::string_view> fields;
};

const Part* partNamed(std::string_view key) {
    using enum Part::Form;
    static const std::vector<Part> parts = {
        {"properties", ByName, propertyFields}, {"source", Single, sourceFields},
        {"mask", Single, maskFields},           {"texture", Single, textureFields},
        {"chunks", ByPlace, chunkFields},       {"edits", ByPlace, chunkFields},
        {"paint", ByPlace, paintFields},        {"tiles", ByPlace, tileRowFields}};
    const auto found = std::ranges::find(parts, key, &Part::key);
    return found != parts.end() ? &*found : nullptr;
}

bool has(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

/// Asked first, since a reader for each of a million chunks would take long.
bool hasUnknown(const Json& value, const Part& part) {
    const auto* members = value.as<Json::Object>();
    return members != nullptr && std::ranges::any_of(*members, [&](const Json::Member& member) {
               return !has(part.fields, member.key);
           });
}

std::string placeOf(const Json& at, const Layout& layout) {
    return fmt::format("{} of {}x{} by {}", formatLine(at), layout.width, layout.height, layout.chunkSize);
}

struct Places {
    Layout layout;
    std::map<std::string, Json::Object> fields;
};

void restore(const Places& places, const std::string& place, Json::Object& object);

void restoreIn(const Places& places, const std::string& place, Json& value) {
    if (const auto* members = value.as<Json::Object>()) {
        Json::Object object = *members;
        restore(places, place, object);
        value = std::move(object);
    }
}

/// `place` ends in a slash.
void restorePart(const Places& places, const std::string& place, const Part& part, Json& value) {
    if (const auto next = places.fields.lower_bound(place);
        next == places.fields.end() || !next->first.starts_with(place)) {
        return;
    }
    if (part.form == Part::Form::Single) {
        restoreIn(places, place, value);
    } else if (part.form == Part::Form::ByName) {
        Json::Object named = *value.as<Json::Object>();
        for (auto& [name, each] : named) {
            restoreIn(places, place + formatLine(name), each);
        }
        value = std::move(named);
    } else {
        Json::Array lines = *value.as<Json::Array>();
        for (Json& line : lines) {
            Json entry = parseJson(line.as<Json::Line>()->text).value();
            restoreIn(places, place + placeOf(*entry.find("at"), places.layout), entry);
            line = Json::Line{formatLine(entry)};
        }
        value = std::move(lines);
    }
}

void restore(const Places& places, const std::string& place, Json::Object& object) {
    std::set<std::string> written;
    for (auto& [key, value] : object) {
        written.insert(key);
        if (const Part* part = partNamed(key)) {
            restorePart(places, place + key + "/", *part, value);
        }
    }
    if (const auto found = places.fields.find(place); found != places.fields.end()) {
        std::ranges::copy_if(found->second, std::back_inserter(object),
                             [&](const Json::Member& member) { return !written.contains(member.key); });
    }
}

} // namespace

std::string UnknownFields::of(const JsonReader& object, std::span<const std::string_view> known) {
    if (object.status()) { // or else it may be far past the limits
        setAside(object, known, "");
    }
    return std::exchange(found_, {});
}

void UnknownFields::setAside(const JsonReader& object, std::span<const std::string_view> known,
                             const std::string& place) {
    const auto* members = object.present() ? object.value()->as<Json::Object>() : nullptr;
    if (members == nullptr) {
        return;
    }
    Json::Object unknown;
    for (const auto& [key, value] : *members) {
        const Part* part = partNamed(key);
        const std::string inner = part != nullptr ? place + key + "/" : "";
        if (!has(known, key)) {
            unknown.push_back({key, value});
            mention(object, key, known);
        } else if (part == nullptr) {
            continue;
        } else if (part->form == Part::Form::Single) {
            setAside(object[key], part->fields, inner);
        } else if (part->form == Part::Form::ByName && value.as<Json::Object>() != nullptr) {
            for (const auto& [name, each] : *value.as<Json::Object>()) {
                if (hasUnknown(each, *part)) {
                    setAside(object[key][name], part->fields, inner + formatLine(name));
                }
            }
        } else if (const auto* items = value.as<Json::Array>()) {
            for (std::size_t i = 0; i < items->size(); ++i) {
                if (const Json* at = (*items)[i].find("at");
                    at != nullptr && hasUnknown((*items)[i], *part)) {
                    setAside(object[key].item(i), part->fields, inner + placeOf(*at, layout_));
                }
            }
        }
    }
    if (!unknown.empty()) {
        found_ += fmt::format("{}\n{}\n", place, formatLine(std::move(unknown)));
    }
}

void UnknownFields::mention(const JsonReader& object, const std::string& key,
                            std::span<const std::string_view> known) {
    constexpr std::size_t maxNames = 20;
    if (notices_ != nullptr && mentioned_.size() < maxNames && mentioned_.insert(key).second) {
        const std::string hint = suggestName(key, known);
        const JsonReader apart = object.detached();
        apart.refuse(fmt::format("there is no field {}{} (it has no effect, and saving keeps it{})",
                                 formatLine(key), hint.ends_with('?') ? "; " + hint : "",
                                 has(known, "at") ? " while this entry lasts" : ""));
        notices_->push_back(apart.status().error().message);
    }
}

void restoreUnknown(const std::string& unknown, const Layout& layout, Json::Object& object) {
    if (unknown.empty()) {
        return;
    }
    Places places = {layout, {}};
    std::istringstream lines(unknown);
    for (std::string place, fields; std::getline(lines, place) && std::getline(lines, fields);) {
        places.fields.emplace(place, *parseJson(fields).value().as<Json::Object>());
    }
    restore(places, "", object);
}

} // namespace scarp
