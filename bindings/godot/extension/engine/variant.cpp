#include "bindings/godot/extension/engine/variant.h"

#include <algorithm>
#include <new>

namespace scarp::godot {
namespace {

// Godot knows a method by its name and a hash of its signature, and keeps old hashes working.

template <Type Kind>
std::size_t sizeOf(const Typed<Kind>& array) {
    static const GDExtensionPtrBuiltInMethod size =
        engine.methodOf(Kind, stringName("size").value(), 3173160232);
    std::int64_t result = 0;
    size(array.value(), nullptr, &result, 0);
    return result;
}

template <Type Kind>
void setSize(Typed<Kind>& array, std::size_t size) {
    static const GDExtensionPtrBuiltInMethod resize =
        engine.methodOf(Kind, stringName("resize").value(), 848867239);
    const auto wanted = static_cast<std::int64_t>(size);
    const GDExtensionConstTypePtr argument = &wanted;
    std::int64_t error = 0;
    resize(array.value(), &argument, &error, 1);
    if (error != 0) {
        throw std::bad_alloc();
    }
}

} // namespace

Variant::Variant(std::string_view text) {
    void* string = nullptr;
    engine.newString(&string, text.data(), std::ssize(text));
    engine.wrapperOf(GDEXTENSION_VARIANT_TYPE_STRING)(this, &string);
    engine.destructorOf(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
}

Variant::Variant(Type type, const void* value) {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
        engine.copyVariant(this, value);
    } else {
        engine.wrapperOf(type)(this, const_cast<void*>(value));
    }
}

Variant& Variant::operator=(Variant other) noexcept {
    std::swap(storage_, other.storage_);
    return *this;
}

Variant Variant::make(Type type, const Variant* from) {
    Variant made;
    GDExtensionCallError error = {};
    const GDExtensionConstVariantPtr argument = from;
    engine.constructVariant(type, &made, &argument, from != nullptr ? 1 : 0, &error);
    return made;
}

void* Variant::value() const {
    return engine.peekerOf(type())(const_cast<Variant*>(this));
}

void Variant::storeIn(Type type, void* value) const {
    if (type == GDEXTENSION_VARIANT_TYPE_NIL) {
        *static_cast<Variant*>(value) = *this;
        return;
    }
    if (const GDExtensionPtrDestructor destroy = engine.destructorOf(type)) {
        destroy(value);
    }
    engine.unwrapperOf(type)(value, const_cast<Variant*>(this));
}

Array::Array(std::span<const Variant> items) {
    setSize(*this, items.size());
    for (std::int64_t i = 0; i < std::ssize(items); ++i) {
        *static_cast<Variant*>(engine.itemAt(value(), i)) = items[i];
    }
}

Dictionary::Dictionary(std::initializer_list<std::pair<Variant, Variant>> members) {
    for (const auto& [key, value] : members) {
        set(key, value);
    }
}

void Dictionary::set(const Variant& key, const Variant& value) {
    GDExtensionBool isValid = 0;
    engine.setInVariant(this, &key, &value, &isValid);
}

PackedBytes::PackedBytes(std::span<const std::uint8_t> bytes) {
    std::ranges::copy(bytes, resize(bytes.size()).begin());
}

std::span<const std::uint8_t> PackedBytes::read() const {
    const std::size_t size = sizeOf(*this);
    return {size > 0 ? engine.constByteAt(value(), 0) : nullptr, size};
}

std::span<std::uint8_t> PackedBytes::resize(std::size_t size) {
    setSize(*this, size);
    return {size > 0 ? engine.byteAt(value(), 0) : nullptr, size};
}

PackedPoints::PackedPoints(std::span<const Vector2> points) {
    if (!points.empty()) {
        setSize(*this, points.size());
        std::ranges::copy(points, static_cast<Vector2*>(engine.vectorAt(value(), 0)));
    }
}

std::span<const Vector2> PackedPoints::read() const {
    const std::size_t size = sizeOf(*this);
    return {size > 0 ? static_cast<const Vector2*>(engine.constVectorAt(value(), 0)) : nullptr, size};
}

Variant stringName(std::string_view text) {
    const Variant string(text);
    return Variant::make(GDEXTENSION_VARIANT_TYPE_STRING_NAME, &string);
}

std::string textOf(const Variant& string) {
    std::string text(engine.readString(string.value(), nullptr, 0), '\0');
    engine.readString(string.value(), text.data(), std::ssize(text));
    return text;
}

} // namespace scarp::godot
