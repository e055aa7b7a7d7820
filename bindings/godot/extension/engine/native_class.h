#pragma once

// Makes a C++ struct a RefCounted class of Godot, and functions of it that class's methods.

#include "bindings/godot/extension/engine/method.h"

#include <concepts>
#include <deque>
#include <stdexcept>

namespace scarp::godot {

template <class T>
concept Native = requires {
    T::className;
};

/// Godot's type for a parameter or a result.
template <class T>
constexpr Type typeOf = Native<T> ? GDEXTENSION_VARIANT_TYPE_OBJECT : GDEXTENSION_VARIANT_TYPE_NIL;
template <>
inline constexpr Type typeOf<bool> = GDEXTENSION_VARIANT_TYPE_BOOL;
template <>
inline constexpr Type typeOf<std::int64_t> = GDEXTENSION_VARIANT_TYPE_INT;
template <>
inline constexpr Type typeOf<double> = GDEXTENSION_VARIANT_TYPE_FLOAT;
template <>
inline constexpr Type typeOf<std::string> = GDEXTENSION_VARIANT_TYPE_STRING;
template <>
inline constexpr Type typeOf<Vector2> = GDEXTENSION_VARIANT_TYPE_VECTOR2;
template <>
inline constexpr Type typeOf<Rect2i> = GDEXTENSION_VARIANT_TYPE_RECT2I;
template <>
inline constexpr Type typeOf<Color> = GDEXTENSION_VARIANT_TYPE_COLOR;
template <>
inline constexpr Type typeOf<Array> = GDEXTENSION_VARIANT_TYPE_ARRAY;
template <>
inline constexpr Type typeOf<Dictionary> = GDEXTENSION_VARIANT_TYPE_DICTIONARY;
template <>
inline constexpr Type typeOf<PackedBytes> = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
template <>
inline constexpr Type typeOf<PackedPoints> = GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY;

/// A C++ object that lasts as long as one of Godot's. `tag` tells one class from another.
GDExtensionObjectPtr attachInstance(const char* className, void* tag, void* instance);

/// Null unless `object` is one that has been given an instance with this tag.
void* instanceIn(const Variant& object, void* tag);

template <Native T>
class NativeClass {
public:
    static void addClass() {
        GDExtensionClassCreationInfo4 info = {};
        info.is_exposed = 1;
        // RefCounted has nothing to do after its construction, so it is not told of that.
        info.create_instance_func = [](void*, GDExtensionBool) { return attach(new T()); };
        info.free_instance_func = [](void*, void* instance) { delete static_cast<T*>(instance); };
        engine.addClass(engine.library, stringName(T::className).value(), stringName("RefCounted").value(),
                        &info);
    }

    static void removeClass() {
        engine.removeClass(engine.library, stringName(T::className).value());
        methods.clear();
    }

    template <class Result, class Self, class... Arguments>
    static void add(const char* name, Result (*function)(Self&, Arguments...),
                    std::array<Parameter, sizeof...(Arguments)> parameters = {}) {
        Method& method = methods.emplace_back(Method{name, {parameters.begin(), parameters.end()}, {}, {}});
        [[maybe_unused]] auto parameter = method.parameters.begin();
        (describe<std::decay_t<Arguments>>(*parameter++), ...);
        if constexpr (!std::is_void_v<Result>) {
            method.result = typeOf<Result>;
        }
        method.run = [function](void* instance, std::span<const Variant> given) {
            return run(function, *static_cast<T*>(instance), given, std::index_sequence_for<Arguments...>());
        };
        addMethod(T::className, method);
    }

    [[nodiscard]] static Variant make(T value) {
        GDExtensionObjectPtr object = attach(new T(std::move(value)));
        return {GDEXTENSION_VARIANT_TYPE_OBJECT, &object};
    }

    [[nodiscard]] static T& in(const Variant& object) {
        void* instance = instanceIn(object, &methods);
        if (instance == nullptr) {
            throw std::invalid_argument(std::string("this needs a ") + T::className);
        }
        return *static_cast<T*>(instance);
    }

private:
    static GDExtensionObjectPtr attach(T* instance) {
        return attachInstance(T::className, &methods, instance);
    }

    template <class Argument>
    static void describe(Parameter& parameter) {
        parameter.type = typeOf<Argument>;
        if constexpr (Native<Argument>) {
            parameter.className = Argument::className;
        }
    }

    template <class Argument>
    static decltype(auto) read(const Variant& given) {
        if constexpr (Native<Argument>) {
            return NativeClass<Argument>::in(given);
        } else if constexpr (std::derived_from<Argument, Variant>) {
            return Argument(given);
        } else if constexpr (std::same_as<Argument, std::string>) {
            return textOf(given);
        } else {
            return *static_cast<const Argument*>(given.value());
        }
    }

    template <class Result, class Self, class... Arguments, std::size_t... Places>
    static Variant run(Result (*function)(Self&, Arguments...), T& self,
                       [[maybe_unused]] std::span<const Variant> given, std::index_sequence<Places...>) {
        if constexpr (std::is_void_v<Result>) {
            function(self, read<std::decay_t<Arguments>>(given[Places])...);
            return {};
        } else {
            return function(self, read<std::decay_t<Arguments>>(given[Places])...);
        }
    }

    inline static std::deque<Method> methods;
};

} // namespace scarp::godot
