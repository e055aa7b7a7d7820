#pragma once

// Godot's values, as a build of it in single precision lays them out.

#include "bindings/godot/extension/engine/engine.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace scarp::godot {

using Type = GDExtensionVariantType;

struct Vector2 {
    float x = 0;
    float y = 0;
};

struct Rect2i {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
};

struct Color {
    float red = 0;
    float green = 0;
    float blue = 0;
    float alpha = 1;
};

/// Any value. By default it is null.
class Variant {
public:
    Variant() = default;
    Variant(bool value) : Variant(GDEXTENSION_VARIANT_TYPE_BOOL, &value) {}
    Variant(std::int64_t value) : Variant(GDEXTENSION_VARIANT_TYPE_INT, &value) {}
    Variant(std::int32_t value) : Variant(std::int64_t{value}) {}
    Variant(double value) : Variant(GDEXTENSION_VARIANT_TYPE_FLOAT, &value) {}
    Variant(Vector2 value) : Variant(GDEXTENSION_VARIANT_TYPE_VECTOR2, &value) {}
    Variant(Rect2i value) : Variant(GDEXTENSION_VARIANT_TYPE_RECT2I, &value) {}
    Variant(Color value) : Variant(GDEXTENSION_VARIANT_TYPE_COLOR, &value) {}
    Variant(std::string_view text);
    Variant(const std::string& text) : Variant(std::string_view(text)) {}
    Variant(const char* text) : Variant(std::string_view(text)) {}

    /// From a value in the engine's own form. The null type stands for a Variant.
    Variant(Type type, const void* value);

    Variant(const Variant& other) { engine.copyVariant(this, &other); }
    Variant(Variant&& other) noexcept : storage_(std::exchange(other.storage_, {})) {}
    Variant& operator=(Variant other) noexcept;
    ~Variant() { engine.destroyVariant(this); }

    /// As GDScript's `Type()` or `Type(from)`.
    [[nodiscard]] static Variant make(Type type, const Variant* from = nullptr);

    [[nodiscard]] Type type() const { return engine.typeOfVariant(this); }

    /// Its value in the engine's own form, which lasts as long as it does.
    [[nodiscard]] void* value() const;

    /// Replaces a value in the engine's own form.
    void storeIn(Type type, void* value) const;

private:
    std::array<std::uint64_t, 3> storage_ = {}; // all zeros is null
};

/// A Variant of one type.
template <Type Kind>
struct Typed : Variant {
    Typed() : Variant(make(Kind)) {}
    explicit Typed(Variant value) : Variant(std::move(value)) {}
};

struct Array : Typed<GDEXTENSION_VARIANT_TYPE_ARRAY> {
    Array() = default;
    explicit Array(std::span<const Variant> items);
};

struct Dictionary : Typed<GDEXTENSION_VARIANT_TYPE_DICTIONARY> {
    Dictionary() = default;
    Dictionary(std::initializer_list<std::pair<Variant, Variant>> members);
    void set(const Variant& key, const Variant& value);
};

struct PackedBytes : Typed<GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY> {
    using Typed::Typed;
    explicit PackedBytes(std::span<const std::uint8_t> bytes);
    [[nodiscard]] std::span<const std::uint8_t> read() const;
    std::span<std::uint8_t> resize(std::size_t size);
};

struct PackedPoints : Typed<GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY> {
    using Typed::Typed;
    explicit PackedPoints(std::span<const Vector2> points);
    [[nodiscard]] std::span<const Vector2> read() const;
};

[[nodiscard]] Variant stringName(std::string_view text);

/// Of a String.
[[nodiscard]] std::string textOf(const Variant& string);

/// An array of `make(0)`, `make(1)` and so on.
template <class Make>
[[nodiscard]] Array arrayOf(std::int32_t count, const Make& make) {
    std::vector<Variant> items(count);
    for (std::int32_t i = 0; i < count; ++i) {
        items[i] = make(i);
    }
    return Array(items);
}

} // namespace scarp::godot
