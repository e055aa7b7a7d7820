#pragma once

#include "core/io/json/property_json.h"
#include "core/io/json/shape_json.h"
#include "core/io/json/sprite_json.h"
#include "core/level/level.h"

// Reads and writes any type that lists its fields as core/level/fields.h describes.

namespace scarp {

[[nodiscard]] inline Json toJson(Point point) {
    return Json::Array{point.x, point.y};
}

template <class Unit>
[[nodiscard]] Json toJson(Coord<Unit> coord) {
    return Json::Array{coord.x, coord.y};
}

[[nodiscard]] inline Json toJson(PixelRect rect) {
    return Json::Array{rect.left, rect.top, rect.width(), rect.height()};
}

[[nodiscard]] inline Json toJson(Color color) {
    return formatColor(color);
}

[[nodiscard]] inline Json toJson(Categories categories) {
    return categories.bits;
}

[[nodiscard]] inline Json toJson(std::optional<int> number) {
    return number ? Json(*number) : Json();
}

[[nodiscard]] inline Json toJson(std::optional<Color> color) {
    return color ? toJson(*color) : Json();
}

template <class T>
[[nodiscard]] Json toJson(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else {
        return value;
    }
}

template <class List>
[[nodiscard]] Json toJsonList(const List& values) {
    Json::Array list;
    list.reserve(values.size());
    for (const auto& value : values) {
        list.push_back(toJson(value));
    }
    return list;
}

template <class T>
[[nodiscard]] Json toJson(const std::vector<T>& values) {
    return toJsonList(values);
}

/// Without those that are `omitted`.
template <class T>
void writeFields(const T& source, Json::Object& object) {
    T::fields(source, [&](const char* name, const auto& field, const FieldInfo& info = {}) {
        if (!info.omitted) {
            object.push_back({name, toJson(field)});
        }
    });
}

template <class T>
void writeAllFields(const T& source, Json::Object& object) {
    T::fields(source, [&](const char* name, const auto& field, auto...) {
        object.push_back({name, toJson(field)});
    });
}

/// Something that has an id, as an object: the id, then the fields.
template <class T>
[[nodiscard]] Json::Object describe(const T& source) {
    Json::Object object = {{"id", source.id}};
    writeFields(source, object);
    return object;
}

/// Describes each, with whatever `extend(item, fields)` adds to it.
template <class List, class Extend>
[[nodiscard]] Json::Array describeAll(const List& sources, const Extend& extend) {
    Json::Array list;
    for (const auto& source : sources) {
        Json::Object fields = describe(source);
        extend(source, fields);
        list.emplace_back(std::move(fields));
    }
    return list;
}

template <class List>
[[nodiscard]] Json::Array describeAll(const List& sources) {
    return describeAll(sources, [](const auto&, Json::Object&) {});
}

inline void readField(const JsonReader& reader, bool& field) {
    field = reader.flag();
}

inline void readField(const JsonReader& reader, std::string& field) {
    field = reader.text();
}

inline void readField(const JsonReader& reader, Color& field) {
    field = reader.color();
}

inline void readField(const JsonReader& reader, double& field, Between range) {
    field = reader.number(range);
}

inline void readField(const JsonReader& reader, int& field, Between range) {
    field = reader.integer(static_cast<int>(range.low), static_cast<int>(range.high));
}

inline void readField(const JsonReader& reader, Point& field, Between range) {
    field = reader.point(range);
}

inline void readField(const JsonReader& reader, std::optional<int>& field, Between range) {
    if (reader.value()->isNull()) {
        field.reset();
    } else {
        readField(reader, field.emplace(), range);
    }
}

inline void readField(const JsonReader& reader, std::optional<Color>& field) {
    field = reader.value()->isNull() ? std::nullopt : std::optional(reader.color());
}

inline void readField(const JsonReader& reader, Pixel& field, Between range) {
    const std::vector<JsonReader> xy = reader.tuple(2, "[x, y]");
    readField(xy[0], field.x, range);
    readField(xy[1], field.y, range);
}

/// A list of texts.
[[nodiscard]] inline std::vector<std::string> readTexts(const JsonReader& list) {
    std::vector<std::string> texts;
    std::ranges::transform(list.items(), std::back_inserter(texts), &JsonReader::text);
    return texts;
}

inline void readField(const JsonReader& reader, std::vector<std::string>& field) {
    field = readTexts(reader);
}

inline void readField(const JsonReader& reader, std::vector<Point>& field, Between range) {
    field.clear();
    for (const JsonReader& item : reader.items()) {
        field.push_back(item.point(range));
    }
}

inline void readField(const JsonReader& reader, Categories& field) {
    field.bits = static_cast<std::uint16_t>(reader.integer(0, UINT16_MAX));
}

template <class Enum>
requires std::is_enum_v<Enum>
void readField(const JsonReader& reader, Enum& field) {
    field = static_cast<Enum>(reader.choice(namesOf(field)));
}

/// With its range, if it is of a type that has one.
template <class T>
void readField(const JsonReader& reader, T& field, const FieldInfo& info) {
    if constexpr (requires { readField(reader, field); }) {
        readField(reader, field);
    } else {
        readField(reader, field, info.range);
    }
}

/// For a `fields()` list. Fields that the object lacks keep their values.
struct FieldReader {
    const JsonReader& object;

    template <class T>
    void operator()(const char* name, T& field, const FieldInfo& info = {}) const {
        if (const JsonReader reader = object[name]; reader.present()) {
            readField(reader, field, info);
        }
    }
};

template <class T>
void readFields(const JsonReader& object, T& target) {
    T::fields(target, FieldReader{object});
}

/// `names`, followed by those of the fields that `sample` has.
template <class T>
[[nodiscard]] std::vector<std::string_view> fieldNames(std::vector<std::string_view> names = {},
                                                       const T& sample = {}) {
    T::fields(sample, [&](const char* name, auto&&...) { names.emplace_back(name); });
    return names;
}

/// Those of an object that say how it moves and what it does in play.
[[nodiscard]] inline const std::vector<std::string_view>& machineFieldNames() {
    static const std::vector<std::string_view> names =
        fieldNames<CharacterSettings>(fieldNames<Behaviour>(fieldNames<Kinematics>()));
    return names;
}

} // namespace scarp
