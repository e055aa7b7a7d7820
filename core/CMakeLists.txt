find_package(Threads REQUIRED)
find_package(fmt REQUIRED GLOBAL)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
set(utf8cpp_target $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>) # renamed in version 4

# A game may have built Box2D itself, or have no use for it.
if(TARGET box2d AND NOT TARGET box2d::box2d)
    add_library(box2d::box2d ALIAS box2d)
elseif(SCARP_EDITOR)
    find_package(box2d 2.4 REQUIRED GLOBAL)
elseif(NOT TARGET box2d::box2d)
    find_package(box2d 2.4 QUIET GLOBAL)
endif()

# All of this may end up in a shared library, where hidden symbols keep calls as direct as in a program.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

scarp_layer(base core/base)
target_link_libraries(scarp_base PUBLIC fmt::fmt tl::expected Threads::Threads)
scarp_layer(terrain core/terrain USES base)
scarp_layer(level core/level USES terrain)
scarp_layer(shading core/shading USES level)
scarp_layer(colliders core/colliders USES level)
scarp_layer(sdf core/sdf USES colliders shading)
scarp_layer(sim core/sim USES sdf)
scarp_layer(io core/io USES sdf INCLUDES nlohmann png stb utf8
    LINKS nlohmann_json::nlohmann_json PkgConfig::stb PNG::PNG ${utf8cpp_target} LIGHT)

scarp_public_library(core STATIC terrain.h CONTAINS base terrain level shading colliders sdf sim io)
target_link_libraries(scarp_core PRIVATE fmt::fmt PkgConfig::stb PNG::PNG Threads::Threads)
target_compile_features(scarp_core PUBLIC cxx_std_17)

scarp_public_library(c SHARED scarp.h USES base)
target_link_libraries(scarp_c PRIVATE scarp_core scarp_base)
set_target_properties(scarp_c PROPERTIES OUTPUT_NAME scarp SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF) # where the standard library's templates would be exported too
    target_link_options(scarp_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/c/exports.map)
endif()

if(TARGET box2d::box2d)
    scarp_layer(physics core/physics USES sim INCLUDES box2d)
    target_link_libraries(scarp_physics PUBLIC box2d::box2d)
    scarp_public_library(box2d STATIC box2d.h USES core CONTAINS physics INCLUDES box2d)
    target_link_libraries(scarp_box2d PUBLIC scarp_core box2d::box2d)
endif()

if(SCARP_EDITOR)
    find_package(pugixml REQUIRED)
    find_package(ZLIB REQUIRED)
    pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
    scarp_layer(generate core/generate USES level)
    scarp_layer(formats core/formats USES io INCLUDES pugixml zlib zstd
        LINKS pugixml::pugixml PkgConfig::zstd ZLIB::ZLIB LIGHT)
    scarp_layer(play core/play USES physics INCLUDES box2d LIGHT)
    scarp_layer(editor core/editor USES generate formats play LIGHT)
endif()
