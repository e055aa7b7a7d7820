#pragma once

// A method of a native class, which takes and gives Variants whichever way Godot calls it.

#include "bindings/godot/extension/engine/variant.h"

#include <functional>
#include <optional>

namespace scarp::godot {

struct Parameter {
    Parameter(const char* parameterName) : name(parameterName) {}
    Parameter(const char* parameterName, Variant defaultValue)
        : name(parameterName), fallback(std::move(defaultValue)) {}

    const char* name;
    std::optional<Variant> fallback;
    Type type = GDEXTENSION_VARIANT_TYPE_NIL; ///< which stands for any
    const char* className = "";
};

struct Method {
    const char* name;
    std::vector<Parameter> parameters;
    std::optional<Type> result;
    /// Each argument has its parameter's type. If it throws, Godot logs why, and the result is an empty one.
    std::function<Variant(void* instance, std::span<const Variant> arguments)> run;
};

/// Godot keeps a pointer to `method`.
void addMethod(const char* className, Method& method);

} // namespace scarp::godot
