#include "bindings/godot/extension/engine/native_class.h"

namespace scarp::godot {

GDExtensionObjectPtr attachInstance(const char* className, void* tag, void* instance) {
    GDExtensionObjectPtr object = engine.newObject(stringName("RefCounted").value());
    engine.setInstance(object, stringName(className).value(), instance);
    const GDExtensionInstanceBindingCallbacks none = {};
    engine.setBinding(object, tag, instance, &none);
    return object;
}

void* instanceIn(const Variant& object, void* tag) {
    GDExtensionObjectPtr pointer = nullptr;
    object.storeIn(GDEXTENSION_VARIANT_TYPE_OBJECT, &pointer);
    return pointer != nullptr ? engine.bindingOf(pointer, tag, nullptr) : nullptr;
}

} // namespace scarp::godot
