#include "core/level/objects/property.h"

#include <algorithm>
#include <cmath>

namespace scarp {

Property retyped(Property property, PropertyType type, std::vector<std::string> choices) {
    const auto valueOr = [&]<class T>(T plainest) {
        return std::holds_alternative<T>(property.value) ? std::get<T>(property.value) : plainest;
    };
    const std::string text = valueOr(std::string());
    switch (type) {
    case PropertyType::Bool: property.value = valueOr(false); break;
    case PropertyType::Integer:
        property.value = std::round(std::clamp<double>(valueOr(0.0), -INT32_MAX, INT32_MAX));
        break;
    case PropertyType::Number: property.value = valueOr(0.0); break;
    case PropertyType::Text: property.value = text; break;
    case PropertyType::Rgb: property.value = valueOr(rgb(0xffffff)); break;
    case PropertyType::Choice:
        property.value = std::count(choices.begin(), choices.end(), text) > 0 ? text : choices.at(0);
        break;
    case PropertyType::Reference: property.value = property.type == type ? text : ""; break;
    }
    property.type = type;
    property.choices = type == PropertyType::Choice ? std::move(choices) : std::vector<std::string>();
    return property;
}

} // namespace scarp
