#pragma once

#include "core/io/json/json_reader.h"
#include "core/terrain/layout.h"

#include <set>

namespace scarp {

/// Sets aside the members of a level file that this version has no use for, so that saving can put them back.
class UnknownFields {
public:
    /// Each name is mentioned once in `notices`, which may be null.
    UnknownFields(const Layout& layout, std::vector<std::string>* notices)
        : layout_(layout), notices_(notices) {}

    /// Those of `object`, and of the properties, source, texture, chunks, paint and tiles that are among its
    /// `known` members. The text is only for the functions below, and empty if there are none.
    [[nodiscard]] std::string extract(const JsonReader& object, std::span<const std::string_view> known);

private:
    void collect(const JsonReader& object, std::span<const std::string_view> known, const std::string& place);
    void reportOnce(const JsonReader& object, const std::string& key,
                    std::span<const std::string_view> known);

    Layout layout_;
    std::vector<std::string>* notices_;
    std::set<std::string> reported_;
    std::string found_; // lines in pairs: a place, and an object of its fields
};

/// Adds each field to what it was on, if that is still in `object`; a chunk of another layout is another
/// chunk. One that has come to mean something since, as `cell` does when a layer gets tiles, is not written
/// twice.
void restoreUnknown(const std::string& unknown, const Layout& layout, Json::Object& object);

/// For something with an id, whose fields begin with that.
template <class T>
void writeUidAndUnknown(const T& item, const Layout& layout, Json::Object& fields) {
    if (!item.uid.empty()) {
        fields.insert(fields.begin() + 1, {"uid", item.uid});
    }
    restoreUnknown(item.unknown, layout, fields);
}

/// As an object of fields for each place that has any, and back.
[[nodiscard]] Json::Object unpackUnknown(std::string_view unknown);
[[nodiscard]] std::string packUnknown(const Json::Object& places);

} // namespace scarp
