# What the editor finds is for its other folders too. In a game's build it stays here, where it cannot clash with a
# target of the same name that the game makes later. One that the game has made already is used as it is.
if(SCARP_EDITOR OR SCARP_GL)
    set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
endif()
macro(scarp_find target)
    if(NOT TARGET ${target})
        find_package(${ARGN})
    endif()
endmacro()

find_package(Threads REQUIRED)
scarp_find(fmt::fmt fmt REQUIRED)
scarp_find(tl::expected tl-expected REQUIRED)
scarp_find(nlohmann_json::nlohmann_json nlohmann_json 3.11 REQUIRED)
scarp_find(ZLIB::ZLIB ZLIB REQUIRED)
scarp_find(utf8cpp utf8cpp REQUIRED)
find_path(SCARP_STB_INCLUDE stb_image.h PATH_SUFFIXES stb REQUIRED)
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
# The libraries for games take fmt from its headers, and Windows' linkers refuse to have both kinds in one program.
target_link_libraries(scarp_base PUBLIC $<IF:$<BOOL:${WIN32}>,fmt::fmt-header-only,fmt::fmt> tl::expected Threads::Threads)
scarp_layer(terrain core/terrain USES base)
scarp_layer(level core/level USES terrain)
scarp_layer(generate core/generate USES level)
scarp_layer(shading core/shading USES level)
scarp_layer(colliders core/colliders USES level)
scarp_layer(sdf core/sdf USES colliders shading)
scarp_layer(sim core/sim USES sdf)
scarp_layer(io core/io USES sdf INCLUDES nlohmann stb utf8 zlib BATCHES image/stb platform/windows EXCEPT platform/desktop
    LINKS nlohmann_json::nlohmann_json ZLIB::ZLIB ${utf8cpp_target} LIGHT)
target_include_directories(scarp_io SYSTEM PRIVATE ${SCARP_STB_INCLUDE}) # its headers only: see stb_decoder.h

scarp_public_library(core STATIC HEADERS flatland.h level.h terrain.h INCLUDES zlib
    CONTAINS base terrain level generate shading colliders sdf sim io)
target_link_libraries(scarp_core PRIVATE ZLIB::ZLIB Threads::Threads)
target_compile_features(scarp_core PUBLIC cxx_std_17)

scarp_public_library(c SHARED HEADERS scarp.h USES base)
target_link_libraries(scarp_c PRIVATE scarp_core)
math(EXPR version_number "${PROJECT_VERSION_MAJOR} << 16 | ${PROJECT_VERSION_MINOR} << 8 | ${PROJECT_VERSION_PATCH}")
target_compile_definitions(scarp_c PRIVATE SCARP_VERSION_NUMBER=${version_number})
set_target_properties(scarp_c PROPERTIES OUTPUT_NAME scarp SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF) # where the standard library's templates would be exported too
    target_link_options(scarp_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/c/exports.map)
elseif(WIN32) # where nothing would be
    set(header ${CMAKE_CURRENT_SOURCE_DIR}/api/include/scarp/scarp.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(STRINGS ${header} functions REGEX "^[a-z][a-z0-9_ *]+ scarp_[a-z_]+\\(" ENCODING UTF-8)
    string(REGEX MATCHALL "scarp_[a-z_]+\\(" functions "${functions}")
    list(REMOVE_DUPLICATES functions)
    string(REGEX REPLACE "\\(;?" "\n" functions "${functions}")
    file(CONFIGURE OUTPUT scarp.def CONTENT "LIBRARY scarp.dll\nEXPORTS\n@functions@" @ONLY)
    target_sources(scarp_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/scarp.def)
    set_target_properties(scarp_c PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib PDB_NAME scarp-c)
endif()

if(has_box2d)
    scarp_layer(physics core/physics USES sim INCLUDES box2d)
    target_link_libraries(scarp_physics PUBLIC box2d::box2d)
    scarp_layer(play core/play USES physics INCLUDES box2d LIGHT)
    scarp_public_library(box2d STATIC HEADERS box2d.h USES core CONTAINS physics play INCLUDES box2d)
    target_link_libraries(scarp_box2d PUBLIC scarp_core box2d::box2d)
    if(NOT SCARP_INSTALL) # then they are only built for a game that links them
        set_target_properties(scarp_physics scarp_play scarp_box2d PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endif()

# A game compiles this one itself, with its own Box2D 3.
add_library(scarp_box2d3 INTERFACE)
add_library(scarp::box2d3 ALIAS scarp_box2d3)
set_target_properties(scarp_box2d3 PROPERTIES EXPORT_NAME box2d3)
target_sources(scarp_box2d3
    INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api/box2d3/box2d3.cpp>
              $<INSTALL_INTERFACE:${CMAKE_INSTALL_DATADIR}/scarp/box2d3.cpp>
    INTERFACE FILE_SET HEADERS BASE_DIRS api/include FILES api/include/scarp/box2d3.h)
target_link_libraries(scarp_box2d3 INTERFACE scarp_core)

if(SCARP_EDITOR)
    find_package(pugixml REQUIRED)
    find_package(PNG 1.6 REQUIRED)
    scarp_find_library(found::zstd zstd.h NAMES zstd)
    find_package(GIF 5 REQUIRED)
    scarp_find_library(found::webp webp/demux.h NAMES webpdemux webp)
    find_library(SCARP_SHARPYUV NAMES sharpyuv libsharpyuv) # which a static libwebp needs from 1.3 on
    if(SCARP_SHARPYUV)
        target_link_libraries(found::webp INTERFACE ${SCARP_SHARPYUV})
    endif()
    scarp_layer(formats core/formats USES io INCLUDES gif_lib png pugixml webp zlib zstd
        LINKS GIF::GIF PNG::PNG pugixml::pugixml found::webp found::zstd ZLIB::ZLIB LIGHT)
    scarp_layer(editor core/editor USES generate formats play LIGHT)

    find_package(glfw3 3.3 REQUIRED)
    scarp_layer(desktop core/io/platform/desktop USES io INCLUDES EGL fontconfig GLFW LINKS glfw LIGHT)
    if(NOT WIN32)
        find_package(Fontconfig REQUIRED)
        scarp_find_library(found::egl EGL/egl.h NAMES EGL)
        target_link_libraries(scarp_desktop PRIVATE Fontconfig::Fontconfig found::egl)
    endif()
endif()
