# What the editor finds is for its other folders too. In a game's build it stays here, where it cannot clash with a
# target of the same name that the game makes later. One that the game has made already is used as it is.
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ${SCARP_EDITOR})
macro(scarp_find target)
    if(NOT TARGET ${target})
        find_package(${ARGN})
    endif()
endmacro()

find_package(Threads REQUIRED)
scarp_find(fmt::fmt fmt REQUIRED)
scarp_find(tl::expected tl-expected REQUIRED)
scarp_find(nlohmann_json::nlohmann_json nlohmann_json 3.11 REQUIRED)
scarp_find(PNG::PNG PNG 1.6 REQUIRED)
scarp_find(utf8cpp utf8cpp REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)
set(utf8cpp_target $<IF:$<TARGET_EXISTS:utf8cpp::utf8cpp>,utf8cpp::utf8cpp,utf8cpp>) # renamed in version 4

# A game may have built Box2D itself, in any version, or have no use for it.
include(${PROJECT_SOURCE_DIR}/cmake/box2d_version.cmake)
if(TARGET box2d AND NOT TARGET box2d::box2d)
    add_library(box2d::box2d ALIAS box2d)
endif()
scarp_find(box2d::box2d box2d 2.4 QUIET)
scarp_is_box2d_2_4(box2d::box2d has_box2d)
if(SCARP_EDITOR AND NOT has_box2d)
    message(FATAL_ERROR "The editor needs Box2D 2.4 (libbox2d-dev)")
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
scarp_layer(io core/io USES sdf INCLUDES nlohmann png stb utf8 BATCHES image/stb
    LINKS nlohmann_json::nlohmann_json PNG::PNG ${utf8cpp_target} LIGHT)
target_include_directories(scarp_io SYSTEM PRIVATE ${stb_INCLUDE_DIRS}) # its header only: see stb_decoder.h

scarp_public_library(core STATIC terrain.h CONTAINS base terrain level shading colliders sdf sim io)
target_link_libraries(scarp_core PRIVATE fmt::fmt PNG::PNG Threads::Threads)
target_compile_features(scarp_core PUBLIC cxx_std_17)

scarp_public_library(c SHARED scarp.h USES base)
target_link_libraries(scarp_c PRIVATE scarp_core scarp_base)
set_target_properties(scarp_c PROPERTIES OUTPUT_NAME scarp SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF) # where the standard library's templates would be exported too
    target_link_options(scarp_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/c/exports.map)
endif()

if(has_box2d)
    scarp_layer(physics core/physics USES sim INCLUDES box2d)
    target_link_libraries(scarp_physics PUBLIC box2d::box2d)
    scarp_public_library(box2d STATIC box2d.h USES core CONTAINS physics INCLUDES box2d)
    target_link_libraries(scarp_box2d PUBLIC scarp_core box2d::box2d)
    if(NOT SCARP_INSTALL) # then they are only built for a game that links them
        set_target_properties(scarp_physics scarp_box2d PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endif()

if(SCARP_EDITOR)
    find_package(pugixml REQUIRED)
    find_package(ZLIB REQUIRED)
    pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
    find_package(GIF 5 REQUIRED)
    pkg_check_modules(webp REQUIRED IMPORTED_TARGET GLOBAL libwebpdemux libwebp)
    scarp_layer(generate core/generate USES level)
    scarp_layer(formats core/formats USES io INCLUDES gif_lib pugixml webp zlib zstd
        LINKS GIF::GIF pugixml::pugixml PkgConfig::webp PkgConfig::zstd ZLIB::ZLIB LIGHT)
    scarp_layer(play core/play USES physics INCLUDES box2d LIGHT)
    scarp_layer(editor core/editor USES generate formats play LIGHT)
endif()
