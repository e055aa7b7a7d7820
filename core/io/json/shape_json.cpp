#include "core/io/json/shape_json.h"

#include "core/io/json/json_fields.h"

namespace scarp {
namespace {

std::vector<Point> readPoints(const JsonReader& reader, std::size_t minCount) {
    std::vector<Point> points;
    for (const JsonReader& item : reader.items()) {
        points.push_back(item.point(anywhere));
    }
    if (points.size() < minCount) {
        reader.refuse(fmt::format("needs at least {} point{}", minCount, minCount == 1 ? "" : "s"));
    }
    return points;
}

/// An image's path, or rows of # and dots.
Mask readTip(const JsonReader& reader, TipLoader loadTip) {
    if (const auto* path = reader.value()->as<std::string>(); path != nullptr && loadTip != nullptr) {
        return reader.accept(loadTip(*path));
    }
    std::vector<std::string_view> rows;
    std::size_t width = 0;
    for (const JsonReader& row : reader.items()) {
        width = std::max(width, rows.emplace_back(row.text()).size());
        if (rows.back().find_first_not_of("#.") != std::string_view::npos) {
            row.refuse("expected only # and .");
        }
    }
    if (std::max(width, rows.size()) > limits::brush) {
        reader.refuse(fmt::format("can have at most {} rows and columns", limits::brush));
        return Mask();
    }
    return maskOver(0, static_cast<int>(width), [&](Mask& mask, int x) {
        for (int y = 0; y < std::ssize(rows); ++y) {
            if (x < std::ssize(rows[y]) && rows[y][x] == '#') {
                mask.add({y, y + 1});
            }
        }
    });
}

Shape readAnyShape(const JsonReader& reader, TipLoader loadTip) {
    if (const JsonReader circle = reader["circle"]; circle.present()) {
        const std::vector<JsonReader> numbers = circle.tuple(3, "[x, y, radius]");
        return Circle{{numbers[0].number(anywhere), numbers[1].number(anywhere)},
                      numbers[2].number(anyLength)};
    }
    if (const JsonReader ellipse = reader["ellipse"]; ellipse.present()) {
        const std::vector<JsonReader> numbers = ellipse.tuple(4, "[x, y, x radius, y radius]");
        return Ellipse{{numbers[0].number(anywhere), numbers[1].number(anywhere)},
                       {numbers[2].number(anyLength), numbers[3].number(anyLength)}};
    }
    if (const JsonReader rect = reader["rect"]; rect.present()) {
        const std::vector<JsonReader> numbers = rect.tuple(4, "[x, y, width, height]");
        return Rectangle{{numbers[0].number(anywhere), numbers[1].number(anywhere)},
                         numbers[2].number(anyLength),
                         numbers[3].number(anyLength)};
    }
    if (const JsonReader polygon = reader["polygon"]; polygon.present()) {
        return Polygon{readPoints(polygon, 3)};
    }
    const JsonReader stroke = reader["stroke"];
    stroke.allowOnly(std::array<std::string_view, 4>{"points", "radius", "square", "tip"});
    const JsonReader tip = stroke["tip"];
    return Stroke{readPoints(stroke["points"], 1),
                  stroke["radius"].number(tip.present() ? Between{0, limits::brush / 2.0} : anyLength),
                  stroke["square"].present() && stroke["square"].flag(),
                  tip.present() ? std::make_shared<const Mask>(readTip(tip, loadTip)) : nullptr};
}

/// How many numbers each form takes, and what they are.
constexpr std::array<std::pair<std::size_t, std::string_view>, 6> parametricNumbers = {
    {{5, "[x, y, width, height, corner radius]"},
     {4, "[x, y, width, height]"},
     {4, "[x, y, width, height]"},
     {4, "[x, y, radius, sides]"},
     {5, "[x, y, radius, inner radius, points]"},
     {4, "[x, y, radius, inner radius]"}}};

ParametricShape readParametricShape(const JsonReader& reader, ParametricShape::Form form) {
    const auto [count, layout] = parametricNumbers[static_cast<std::size_t>(form)];
    const std::vector<JsonReader> numbers = reader.tuple(count, layout);
    ParametricShape parametric = {form, {numbers[0].number(anywhere), numbers[1].number(anywhere)}, {}};
    const double third = numbers[2].number(anyLength);
    parametric.size =
        parametric.isRadial() ? Point{2 * third, 2 * third} : Point{third, numbers[3].number(anyLength)};
    if (form == ParametricShape::Form::RoundedBox) {
        parametric.inner = numbers[4].number(anyLength);
    }
    if (form == ParametricShape::Form::Star || form == ParametricShape::Form::Ring) {
        parametric.inner = numbers[3].number(anyLength);
        if (parametric.inner < third / 1000 || parametric.inner > third * 0.999) {
            numbers[3].refuse("must be above 0 and below the radius");
        }
    }
    if (form == ParametricShape::Form::Star || form == ParametricShape::Form::Regular) {
        parametric.count = numbers.back().integer(3, limits::objectCorners / 4);
    }
    return parametric;
}

Json::Array numbersOf(const ParametricShape& parametric) {
    Json::Array numbers = {parametric.at.x, parametric.at.y,
                           parametric.isRadial() ? parametric.size.x / 2 : parametric.size.x};
    if (!parametric.isRadial()) {
        numbers.emplace_back(parametric.size.y);
    }
    if (parametric.hasInnerRadius()) {
        numbers.emplace_back(parametric.inner);
    }
    if (parametric.count > 0) {
        numbers.emplace_back(parametric.count);
    }
    return numbers;
}

Result<ObjectShape> readObjectShape(const JsonReader& reader) {
    const auto forms = namesOf(ParametricShape::Form());
    std::vector<std::string_view> names = {"circle", "rect", "polygon"};
    names.insert(names.end(), forms.begin(), forms.end());
    reader.allowOnly(names);
    const std::vector<std::string_view> keys = reader.keys();
    if (keys.size() != 1) {
        return fail("expected exactly one shape");
    }
    if (const auto parametric = std::find(forms.begin(), forms.end(), keys[0]); parametric != forms.end()) {
        return readParametricShape(reader[keys[0]],
                                   static_cast<ParametricShape::Form>(parametric - forms.begin()));
    }
    const Shape shape = readShape(reader, nullptr);
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        return cleanPolygon(*polygon);
    }
    const auto* rectangle = std::get_if<Rectangle>(&shape);
    return rectangle != nullptr ? ObjectShape(*rectangle) : std::get<Circle>(shape);
}

} // namespace

Shape readShape(const JsonReader& reader, TipLoader loadTip) {
    reader.allowOnly(std::array<std::string_view, 5>{"circle", "ellipse", "rect", "polygon", "stroke"});
    if (reader.status() && reader.value()->as<Json::Object>()->size() != 1) {
        reader.refuse("expected exactly one of circle, ellipse, rect, polygon and stroke");
    }
    Shape shape = readAnyShape(reader, loadTip);
    return reader.status() ? std::move(shape) : Circle();
}

void readField(const JsonReader& reader, ObjectShape& field) {
    Result<ObjectShape> objectShape = readObjectShape(reader);
    if (const Result<> valid = objectShape.and_then(checkExtent); !valid) {
        reader.refuse(valid.error().message);
    } else if (reader.status()) {
        field = std::move(*objectShape);
    }
}

Json toJson(const ObjectShape& objectShape) {
    if (const auto* parametric = std::get_if<ParametricShape>(&objectShape)) {
        return Json::Object{{std::string(nameOf(parametric->form)), numbersOf(*parametric)}};
    }
    if (const auto* circle = std::get_if<Circle>(&objectShape)) {
        return Json::Object{{"circle", Json::Array{circle->center.x, circle->center.y, circle->radius}}};
    }
    if (const auto* box = std::get_if<Rectangle>(&objectShape)) {
        return Json::Object{{"rect", Json::Array{box->corner.x, box->corner.y, box->width, box->height}}};
    }
    return Json::Object{{"polygon", toJsonList(std::get<Polygon>(objectShape).points)}};
}

Json tipRows(const Mask& tip) {
    const PixelRect bounds = tip.bounds();
    Json::Array rows;
    for (int y = bounds.top; y < bounds.bottom; ++y) {
        std::string row;
        for (int x = bounds.left; x < bounds.right; ++x) {
            row += tip.contains({x, y}) ? '#' : '.';
        }
        rows.emplace_back(std::move(row));
    }
    return rows;
}

} // namespace scarp
