#include "core/level/objects/conversion.h"

#include "core/base/limits.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace scarp {
namespace {

std::optional<double> wholeTextAsNumber(std::string_view text, double largest) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
#ifdef __EMSCRIPTEN__ // whose from_chars reads only integers, and whose only locale is C's
    const std::string copy(text);
    char* end = nullptr;
    const double number = std::strtod(copy.c_str(), &end);
    const bool isNumber = !copy.empty() && end == copy.data() + copy.size();
#else
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isNumber = error == std::errc() && end == text.data() + text.size();
#endif
    return isNumber && std::abs(number) <= largest ? std::optional(number) : std::nullopt;
}

std::optional<PropertyValue> textAsPoint(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<double> x = wholeTextAsNumber(text.substr(0, comma), limits::coordinate);
    const std::optional<double> y = wholeTextAsNumber(text.substr(comma + 1), limits::coordinate);
    return x && y ? std::optional<PropertyValue>(Point{*x, *y}) : std::nullopt;
}

/// Every value has a text, so that is the way from any type to any other.
std::optional<PropertyValue> textAsValue(const std::string& text, PropertyType type,
                                         std::span<const std::string> allowed) {
    const std::optional<double> number = text == "true"    ? 1
                                         : text == "false" ? 0
                                                           : wholeTextAsNumber(text, 1e300);
    switch (type) {
    case PropertyType::Bool:
        if (number == 0 || number == 1) {
            return number == 1;
        }
        break;
    case PropertyType::Integer:
        if (number && *number == std::round(*number) && std::abs(*number) <= INT32_MAX) {
            return *number;
        }
        break;
    case PropertyType::Number:
        if (number) {
            return *number;
        }
        break;
    case PropertyType::Rgb:
        if (const Result<Color> color = parseColor(text)) {
            return *color;
        }
        break;
    case PropertyType::Position: return textAsPoint(text);
    case PropertyType::Choice:
    case PropertyType::SharedEnum:
        if (std::ranges::count(allowed, text) > 0 || (text.empty() && type == PropertyType::SharedEnum)) {
            return text;
        }
        break;
    default: return text;
    }
    return std::nullopt;
}

bool isLink(PropertyType type) {
    return type == PropertyType::Reference || type == PropertyType::PathReference;
}

} // namespace

std::optional<Property> converted(const Property& property, const Property& field,
                                  std::span<const std::string> enumValues) {
    const PropertyType from = property.valueType();
    const PropertyType to = field.valueType();
    std::vector<PropertyValue> values;
    if (!isBlank(property)) {
        for (const PropertyValue& value : property.values()) {
            std::optional<PropertyValue> result;
            if (!isLink(from) && !isLink(to)) {
                result = textAsValue(formatValue(value), to,
                                     to == PropertyType::Choice ? field.choices : enumValues);
            } else if (from == to) {
                result = value;
            }
            if (!result) {
                return std::nullopt;
            }
            values.push_back(std::move(*result));
        }
    }

    Property result = {field.name, field.type, {}, field.choices, field.enumId, field.itemType};
    if (field.isList()) {
        result.items = std::move(values);
    } else if (values.size() > 1) {
        return std::nullopt;
    } else {
        result.value = values.empty() ? plainestValue(to, field.choices) : values.front();
    }
    return result;
}

} // namespace scarp
