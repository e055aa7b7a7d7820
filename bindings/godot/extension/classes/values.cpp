#include "bindings/godot/extension/classes/values.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace scarp::godot {

bool check(scarp_status status) {
    if (status < 0) {
        throw std::runtime_error(scarp_error());
    }
    return status == SCARP_OK;
}

std::int32_t narrow(std::int64_t number) {
    if (!std::in_range<std::int32_t>(number)) {
        throw std::invalid_argument(std::to_string(number) + " is too large");
    }
    return static_cast<std::int32_t>(number);
}

PackedPoints toGodot(const scarp_vec2* points, std::int32_t count) {
    std::vector<Vector2> converted(count);
    std::transform(points, points + count, converted.begin(),
                   [](scarp_vec2 point) { return toGodot(point); });
    return PackedPoints(converted);
}

Color toColor(std::uint32_t rgb) {
    const auto channel = [&](int shift) { return static_cast<float>(rgb >> shift & 255) / 255; };
    return {channel(16), channel(8), channel(0)};
}

std::uint32_t toRgb(Color color) {
    const auto channel = [](float value) { return std::lround(std::fmin(std::fmax(value, 0), 1) * 255); };
    return static_cast<std::uint32_t>(channel(color.red) << 16 | channel(color.green) << 8 |
                                      channel(color.blue));
}

Array polygonsOf(const scarp_shape* shapes, std::int32_t count) {
    return arrayOf(count, [&](std::int32_t i) { return toGodot(shapes[i].points, shapes[i].count); });
}

Dictionary pictureOf(const std::uint8_t* rgba, std::int32_t width, std::int32_t height) {
    const std::span bytes(rgba, std::size_t{4} * width * height);
    return {{"width", width}, {"height", height}, {"data", PackedBytes(bytes)}};
}

Stencil::Stencil(const PackedPoints& points, double radius) {
    for (const Vector2 point : points.read()) {
        points_.push_back({point.x, point.y});
    }
    stencil_.points = points_.data();
    stencil_.point_count = narrow(std::ssize(points_));
    stencil_.radius = radius;
}

} // namespace scarp::godot
