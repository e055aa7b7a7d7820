#include "core/formats/common/optional_fields.h"

namespace scarp {

bool isGiven(const JsonReader& reader) {
    return reader.present() && !reader.value()->isNull();
}

double numberOr(const JsonReader& reader, double fallback, Between range) {
    return isGiven(reader) ? reader.number(range) : fallback;
}

int integerOr(const JsonReader& reader, int fallback, int low, int high) {
    return isGiven(reader) ? reader.integer(low, high) : fallback;
}

bool flagOr(const JsonReader& reader, bool fallback) {
    return isGiven(reader) ? reader.flag() : fallback;
}

std::string textOr(const JsonReader& reader, std::string_view fallback) {
    return isGiven(reader) ? reader.text() : std::string(fallback);
}

bool hasAny(const JsonReader& reader) {
    return isGiven(reader) && (reader.value()->as<Json::Array>() == nullptr || reader.size() > 0);
}

} // namespace scarp
