# The add-on's native half. `scripts/package godot` has Godot write the one header that it needs.

add_library(scarp_godot MODULE)
scarp_sources(scarp_godot bindings/godot/extension)
target_include_directories(scarp_godot SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/godot)
target_link_libraries(scarp_godot PRIVATE scarp::c)
set_target_properties(scarp_godot PROPERTIES CXX_VISIBILITY_PRESET hidden BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH $ORIGIN LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/godot)
if(WIN32)
    set_target_properties(scarp_godot PROPERTIES PREFIX "")
endif()
