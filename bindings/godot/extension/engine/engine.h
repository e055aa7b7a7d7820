#pragma once

// The functions of Godot that the extension calls.

#include <gdextension_interface.h>

namespace scarp::godot {

struct Engine {
    GDExtensionClassLibraryPtr library = nullptr;

    GDExtensionInterfacePrintError printError = nullptr;

    GDExtensionInterfaceVariantNewCopy copyVariant = nullptr;
    GDExtensionInterfaceVariantDestroy destroyVariant = nullptr;
    GDExtensionInterfaceVariantConstruct constructVariant = nullptr;
    GDExtensionInterfaceVariantSet setInVariant = nullptr;
    GDExtensionInterfaceVariantGetType typeOfVariant = nullptr;
    GDExtensionInterfaceVariantCanConvertStrict canConvert = nullptr;
    GDExtensionInterfaceGetVariantFromTypeConstructor wrapperOf = nullptr;
    GDExtensionInterfaceGetVariantToTypeConstructor unwrapperOf = nullptr;
    GDExtensionInterfaceGetVariantGetInternalPtrFunc peekerOf = nullptr;
    GDExtensionInterfaceVariantGetPtrDestructor destructorOf = nullptr;
    GDExtensionInterfaceVariantGetPtrBuiltinMethod methodOf = nullptr;

    GDExtensionInterfaceStringNewWithUtf8CharsAndLen2 newString = nullptr;
    GDExtensionInterfaceStringToUtf8Chars readString = nullptr;
    GDExtensionInterfaceArrayOperatorIndex itemAt = nullptr;
    GDExtensionInterfacePackedByteArrayOperatorIndex byteAt = nullptr;
    GDExtensionInterfacePackedByteArrayOperatorIndexConst constByteAt = nullptr;
    GDExtensionInterfacePackedVector2ArrayOperatorIndex vectorAt = nullptr;
    GDExtensionInterfacePackedVector2ArrayOperatorIndexConst constVectorAt = nullptr;

    GDExtensionInterfaceClassdbRegisterExtensionClass4 addClass = nullptr;
    GDExtensionInterfaceClassdbRegisterExtensionClassMethod addMethod = nullptr;
    GDExtensionInterfaceClassdbUnregisterExtensionClass removeClass = nullptr;
    GDExtensionInterfaceClassdbConstructObject2 newObject = nullptr;
    GDExtensionInterfaceObjectSetInstance setInstance = nullptr;
    GDExtensionInterfaceObjectSetInstanceBinding setBinding = nullptr;
    GDExtensionInterfaceObjectGetInstanceBinding bindingOf = nullptr;
};

/// Set once, as Godot loads the extension.
extern Engine engine;

/// False if this Godot lacks a function.
bool findEngine(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

} // namespace scarp::godot
