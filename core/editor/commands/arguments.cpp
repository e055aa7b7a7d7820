#include "core/editor/commands/arguments.h"

#include "core/terrain/columns.h"

namespace scarp {
namespace {

std::vector<Point> readPoints(const JsonReader& reader, std::size_t fewest) {
    std::vector<Point> points;
    for (const JsonReader& item : reader.items()) {
        points.push_back(item.point(anywhere));
    }
    if (points.size() < fewest) {
        reader.refuse(fmt::format("needs at least {} point{}", fewest, fewest == 1 ? "" : "s"));
    }
    return points;
}

Shape readAnyShape(const JsonReader& reader) {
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
    stroke.allowOnly(std::array<std::string_view, 3>{"points", "radius", "square"});
    return Stroke{readPoints(stroke["points"], 1), stroke["radius"].number(anyLength),
                  stroke["square"].present() && stroke["square"].flag()};
}

} // namespace

Shape readShape(const JsonReader& reader) {
    reader.allowOnly(std::array<std::string_view, 5>{"circle", "ellipse", "rect", "polygon", "stroke"});
    if (reader.status() && reader.value()->as<Json::Object>()->size() != 1) {
        reader.refuse("expected exactly one of circle, ellipse, rect, polygon and stroke");
    }
    Shape shape = readAnyShape(reader);
    return reader.status() ? std::move(shape) : Circle();
}

std::size_t readLayer(const Level& level, const JsonReader& reader) {
    return !reader.present() && level.layers.size() == 1 ? 0 : reader.accept(findLayer(level, reader.text()));
}

MaterialId readMaterial(const Level& level, const JsonReader& reader) {
    return reader.accept(findMaterial(level, reader.text()));
}

std::vector<std::size_t> readTargets(const Level& level, const JsonReader& arguments) {
    std::vector<std::size_t> targets = {readLayer(level, arguments["layer"])};
    if (const std::optional<std::size_t> linked = findLinked(level, level.layers[targets[0]])) {
        targets.push_back(*linked);
    }
    for (const std::size_t target : targets) {
        if (level.layers[target].locked) {
            arguments.refuse(fmt::format("the layer {} is locked", level.layers[target].name));
        }
    }
    return targets;
}

PixelRect readClip(const Level& level, const JsonReader& within) {
    if (!within.present()) {
        return level.layout.bounds();
    }
    const std::vector<JsonReader> numbers = within.tuple(4, "[x, y, width, height]");
    const auto whole = [&](std::size_t i) { return numbers[i].integer(0, 2 * limits::levelSide); };
    return intersection(PixelRect{0, 0, whole(2), whole(3)}.moved({whole(0), whole(1)}),
                        level.layout.bounds());
}

Mask readMask(const Level& level, std::size_t layer, const JsonReader& arguments) {
    const JsonReader shape = arguments["shape"];
    const bool piece = shape["piece"].present();
    const std::string_view key = piece ? "piece" : "flood";
    if (!shape[key].present()) {
        return rasterize(readShape(shape), readClip(level, arguments["within"]));
    }
    shape.allowOnly(std::array{key});
    if (arguments["within"].present()) {
        arguments["within"].refuse(fmt::format("cannot be used with a {}", key));
    }
    return floodFrom(toPixel(shape[key].point(anywhere)), level.layers[layer].chunks, level.layout, piece);
}

} // namespace scarp
