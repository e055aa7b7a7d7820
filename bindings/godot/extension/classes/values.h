#pragma once

// Between the C API's values and Godot's.

#include "bindings/godot/extension/engine/variant.h"

#include <scarp/scarp.h>

#include <optional>

namespace scarp::godot {

/// Throws for a failure, and is false for "nothing".
bool check(scarp_status status);

/// A struct for the C API to fill.
template <class Struct>
[[nodiscard]] Struct blank() {
    Struct value = {};
    if constexpr (requires { value.size; }) {
        value.size = sizeof value;
    }
    return value;
}

/// What a function writes to its last argument, if it has an answer.
template <class Struct, class Function, class... Arguments>
[[nodiscard]] std::optional<Struct> ask(Function function, Arguments... arguments) {
    auto value = blank<Struct>();
    return check(function(arguments..., &value)) ? std::optional(value) : std::nullopt;
}

template <class Struct, class Function, class... Arguments>
[[nodiscard]] Struct get(Function function, Arguments... arguments) {
    return ask<Struct>(function, arguments...).value();
}

/// Throws unless it fits.
[[nodiscard]] std::int32_t narrow(std::int64_t number);

[[nodiscard]] inline Vector2 toGodot(scarp_vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

[[nodiscard]] inline Rect2i toGodot(scarp_area area) {
    return {area.x, area.y, area.width, area.height};
}

[[nodiscard]] PackedPoints toGodot(const scarp_vec2* points, std::int32_t count);
[[nodiscard]] Color toColor(std::uint32_t rgb);
[[nodiscard]] std::uint32_t toRgb(Color color);

/// An array of PackedVector2Arrays.
[[nodiscard]] Array polygonsOf(const scarp_shape* shapes, std::int32_t count);

/// Its width, its height, and its data for Image.FORMAT_RGBA8.
[[nodiscard]] Dictionary pictureOf(const std::uint8_t* rgba, std::int32_t width, std::int32_t height);

/// A circle for one point, a capsule for two, and a polygon for more.
class Stencil {
public:
    Stencil(const PackedPoints& points, double radius);
    Stencil(const Stencil&) = delete;
    Stencil& operator=(const Stencil&) = delete;

    [[nodiscard]] const scarp_stencil* get() const { return &stencil_; }

private:
    std::vector<scarp_vec2> points_;
    scarp_stencil stencil_ = blank<scarp_stencil>();
};

} // namespace scarp::godot
