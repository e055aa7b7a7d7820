#include "core/io/export/export_transform.h"

#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_definitions.h"

namespace scarp {
namespace {

/// Empty unless it is a list of numbers.
std::vector<double> numbersIn(const Json& value) {
    std::vector<double> numbers;
    const auto* items = value.as<Json::Array>();
    if (items == nullptr) {
        return {};
    }
    for (const Json& item : *items) {
        const double* number = item.as<double>();
        if (number == nullptr) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

/// So that a pixel which has been to metres and back is a pixel again.
double snapToWhole(double value) {
    return std::abs(value - std::round(value)) < 1e-9 ? std::round(value) : std::clamp(value, -1e100, 1e100);
}

Point snapToWhole(Point point) {
    return {snapToWhole(point.x), snapToWhole(point.y)};
}

/// The same for what a person would type, such as 0.1.
double snapToDecimal(double value) {
    const double rounded = std::round(value * 1e6) / 1e6;
    return std::abs(value - rounded) < 1e-10 ? rounded + 0.0 : std::clamp(value, -1e100, 1e100);
}

Point convertPoint(const ExportTransform& transform, Point point) {
    const Point at = transform.position(point);
    return at == point ? point : Point{snapToDecimal(at.x), snapToDecimal(at.y)};
}

Json convertPoints(const ExportTransform& transform, Json::Array points) {
    for (Json& point : points) {
        if (const std::vector<double> xy = numbersIn(point); xy.size() == 2) {
            point = toJson(convertPoint(transform, {xy[0], xy[1]}));
        }
    }
    return points;
}

/// With y up, a pivot counts from the picture's bottom.
Json withPivotFlipped(Json::Object sprite) {
    for (auto& [key, value] : sprite) {
        if (const std::vector<double> xy = numbersIn(value); key == "pivot" && xy.size() == 2) {
            value = toJson(Point{xy[0], snapToDecimal(1 - xy[1])});
        }
    }
    return sprite;
}

Json convertShape(const ExportTransform& transform, const Json::Member& shape) {
    if (const auto* corners = shape.value.as<Json::Array>(); corners != nullptr && shape.key == "polygon") {
        std::vector<Point> points;
        for (const Json& corner : *corners) {
            const std::vector<double> xy = numbersIn(corner);
            if (xy.size() != 2) {
                return shape.value;
            }
            points.push_back(snapToWhole(transform.position({xy[0], xy[1]})));
        }
        if (transform.flipHeight) {
            std::ranges::reverse(points);
        }
        return toJsonList(points);
    }
    std::vector<double> numbers = numbersIn(shape.value);
    if (numbers.size() < 3) {
        return shape.value;
    }
    const bool endsWithCount = shape.key == "regular" || shape.key == "star";
    const bool isBox = !endsWithCount && shape.key != "ring" && numbers.size() > 3;
    const Point at = transform.cornerOf({numbers[0], numbers[1]}, isBox ? numbers[3] : 0);
    std::transform(numbers.begin() + 2, numbers.end() - (endsWithCount ? 1 : 0), numbers.begin() + 2,
                   [&](double value) { return snapToWhole(transform.length(value)); });
    numbers[0] = snapToWhole(at.x);
    numbers[1] = snapToWhole(at.y);
    return toJsonList(numbers);
}

/// What the field of an object that has this name measures.
Quantity quantityOf(std::string_view field) {
    static const std::map<std::string_view, Quantity> quantities = [] {
        std::map<std::string_view, Quantity> found;
        const Object camera = newObject(ObjectKind::Camera); // a light measures only its range too
        Object::fields(camera, [&](const char* name, const auto&, const FieldInfo& info = {}) {
            found.emplace(name, info.quantity);
        });
        return found;
    }();
    const auto found = quantities.find(field);
    return found != quantities.end() ? found->second : Quantity::Other;
}

} // namespace

Json ExportTransform::polygon(std::vector<Point> points) const {
    for (Point& point : points) {
        point = position(point);
    }
    if (flipHeight) {
        std::ranges::reverse(points);
    }
    return toJsonList(points);
}

void ExportTransform::convertObject(Json::Object& fields) const {
    for (auto& [key, value] : fields) {
        const auto* number = value.as<double>();
        const auto* members = value.as<Json::Object>();
        const Quantity quantity = quantityOf(key);
        if (key == "shape" && members != nullptr && members->size() == 1) {
            value = Json::Object{{members->front().key, convertShape(*this, members->front())}};
        } else if (key == "sprite" && members != nullptr && flipHeight) {
            value = withPivotFlipped(*members);
        } else if ((key == "points" || key == "line") && value.as<Json::Array>() != nullptr) {
            value = convertPoints(*this, *value.as<Json::Array>());
        } else if (const std::vector<double> xy = numbersIn(value);
                   quantity == Quantity::Vector && xy.size() == 2) {
            value = toJson(snapToWhole(direction({xy[0], xy[1]})));
        } else if (quantity == Quantity::Angle && number != nullptr) {
            value = sign() * *number;
        } else if (quantity == Quantity::Length && number != nullptr) {
            value = snapToWhole(length(*number));
        }
    }
}

void ExportTransform::convertProperties(Level& level) const {
    if (multiplier == divisor && !flipHeight) {
        return;
    }
    editProperties(level, [&](Property& property) {
        for (PropertyValue& value : property.values()) {
            if (auto* point = std::get_if<Point>(&value)) {
                *point = convertPoint(*this, *point);
            }
        }
    });
}

ExportTransform exportTransformOf(const Level& level) {
    return {1, level.exporting.units == Units::Meters ? level.settings.pixelsPerMeter : 1,
            level.exporting.yAxis == YAxis::Up ? std::optional<double>(level.layout.height) : std::nullopt};
}

} // namespace scarp
