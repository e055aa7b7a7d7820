#include "bindings/godot/extension/classes/ground.h"
#include "bindings/godot/extension/classes/loose_piece.h"

namespace scarp::godot {
namespace {

void addClasses(void*, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        NativeClass<LoosePiece>::addClass();
        addPieceMethods();
        NativeClass<Ground>::addClass();
        addLoadingMethods();
        addDescriptionMethods();
        addEditMethods();
        addQueryMethods();
        addChangeMethods();
    }
}

void removeClasses(void*, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        NativeClass<Ground>::removeClass();
        NativeClass<LoosePiece>::removeClass();
    }
}

} // namespace

#ifdef _WIN32
#define SCARP_EXPORTED __declspec(dllexport)
#else
#define SCARP_EXPORTED [[gnu::visibility("default")]]
#endif

/// scarp.gdextension names it.
extern "C" SCARP_EXPORTED GDExtensionBool startScarp(GDExtensionInterfaceGetProcAddress find,
                                                     GDExtensionClassLibraryPtr library,
                                                     GDExtensionInitialization* initialization) {
    *initialization = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, addClasses, removeClasses};
    return findEngine(find, library) ? 1 : 0;
}

} // namespace scarp::godot
