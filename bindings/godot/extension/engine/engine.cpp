#include "bindings/godot/extension/engine/engine.h"

namespace scarp::godot {

Engine engine;

bool findEngine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    bool hasAll = true;
    const auto load = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
        hasAll = hasAll && function != nullptr;
    };
    engine.library = library;
    load(engine.printError, "print_error");
    load(engine.copyVariant, "variant_new_copy");
    load(engine.destroyVariant, "variant_destroy");
    load(engine.constructVariant, "variant_construct");
    load(engine.setInVariant, "variant_set");
    load(engine.typeOfVariant, "variant_get_type");
    load(engine.canConvert, "variant_can_convert_strict");
    load(engine.wrapperOf, "get_variant_from_type_constructor");
    load(engine.unwrapperOf, "get_variant_to_type_constructor");
    load(engine.peekerOf, "variant_get_ptr_internal_getter");
    load(engine.destructorOf, "variant_get_ptr_destructor");
    load(engine.methodOf, "variant_get_ptr_builtin_method");
    load(engine.itemAt, "array_operator_index");
    load(engine.newString, "string_new_with_utf8_chars_and_len2");
    load(engine.readString, "string_to_utf8_chars");
    load(engine.byteAt, "packed_byte_array_operator_index");
    load(engine.constByteAt, "packed_byte_array_operator_index_const");
    load(engine.vectorAt, "packed_vector2_array_operator_index");
    load(engine.constVectorAt, "packed_vector2_array_operator_index_const");
    load(engine.addClass, "classdb_register_extension_class4");
    load(engine.addMethod, "classdb_register_extension_class_method");
    load(engine.removeClass, "classdb_unregister_extension_class");
    load(engine.newObject, "classdb_construct_object2");
    load(engine.setInstance, "object_set_instance");
    load(engine.setBinding, "object_set_instance_binding");
    load(engine.bindingOf, "object_get_instance_binding");
    return hasAll;
}

} // namespace scarp::godot
