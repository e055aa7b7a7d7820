#include "bindings/godot/extension/engine/method.h"

#include <deque>

namespace scarp::godot {
namespace {

Variant runAndReport(const Method& method, void* instance, std::span<const Variant> arguments) {
    try {
        return method.run(instance, arguments);
    } catch (const std::exception& error) {
        engine.printError((std::string("Scarp: ") + error.what()).c_str(), method.name, "", 0, 0);
        return Variant::make(method.result.value_or(GDEXTENSION_VARIANT_TYPE_NIL));
    }
}

/// For a caller that has not checked the arguments.
void callWithVariants(void* userData, void* instance, const GDExtensionConstVariantPtr* given,
                      GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const Method& method = *static_cast<const Method*>(userData);
    const auto expected = static_cast<std::int32_t>(method.parameters.size());
    if (count > expected || (count < expected && !method.parameters[count].fallback)) {
        *error = {count > expected ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS
                                   : GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS,
                  0, expected};
        return;
    }
    std::vector<Variant> arguments;
    for (std::int32_t i = 0; i < expected; ++i) {
        const Parameter& parameter = method.parameters[i];
        const Variant& argument = i < count ? *static_cast<const Variant*>(given[i]) : *parameter.fallback;
        if (argument.type() == parameter.type || parameter.type == GDEXTENSION_VARIANT_TYPE_NIL) {
            arguments.push_back(argument);
        } else if (engine.canConvert(argument.type(), parameter.type) != 0) {
            arguments.push_back(Variant::make(parameter.type, &argument));
        } else {
            *error = {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, static_cast<std::int32_t>(parameter.type)};
            return;
        }
    }
    *static_cast<Variant*>(result) = runAndReport(method, instance, arguments);
}

void callWithValues(void* userData, void* instance, const GDExtensionConstTypePtr* given,
                    GDExtensionTypePtr result) {
    const Method& method = *static_cast<const Method*>(userData);
    std::vector<Variant> arguments(method.parameters.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        arguments[i] = Variant(method.parameters[i].type, given[i]);
    }
    const Variant answer = runAndReport(method, instance, arguments);
    if (method.result) {
        answer.storeIn(*method.result, result);
    }
}

} // namespace

void addMethod(const char* className, Method& method) {
    std::deque<Variant> texts; // until Godot has copied them
    const auto keep = [&](Variant text) { return texts.emplace_back(std::move(text)).value(); };
    const auto describe = [&](Type type, const char* name, const char* typeName) {
        constexpr std::uint32_t defaultUsage = 6;
        constexpr std::uint32_t nilIsVariant = 1 << 17;
        return GDExtensionPropertyInfo{type,     keep(stringName(name)),     keep(stringName(typeName)), 0,
                                       keep(""), defaultUsage | nilIsVariant};
    };
    std::vector<GDExtensionPropertyInfo> parameters;
    std::vector<GDExtensionVariantPtr> defaults;
    for (Parameter& parameter : method.parameters) {
        parameters.push_back(describe(parameter.type, parameter.name, parameter.className));
        if (parameter.fallback) {
            defaults.push_back(&*parameter.fallback);
        }
    }
    GDExtensionPropertyInfo result = describe(method.result.value_or(GDEXTENSION_VARIANT_TYPE_NIL), "", "");
    std::vector<GDExtensionClassMethodArgumentMetadata> metadata(parameters.size());
    const GDExtensionClassMethodInfo info = {
        .name = keep(stringName(method.name)),
        .method_userdata = &method,
        .call_func = callWithVariants,
        .ptrcall_func = callWithValues,
        .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
        .has_return_value = static_cast<GDExtensionBool>(method.result.has_value()),
        .return_value_info = &result,
        .return_value_metadata = GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE,
        .argument_count = static_cast<std::uint32_t>(parameters.size()),
        .arguments_info = parameters.data(),
        .arguments_metadata = metadata.data(),
        .default_argument_count = static_cast<std::uint32_t>(defaults.size()),
        .default_arguments = defaults.data()};
    engine.addMethod(engine.library, keep(stringName(className)), &info);
}

} // namespace scarp::godot
