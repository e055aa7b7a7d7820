find_package(GTest REQUIRED)
include(GoogleTest)

# Fully optimised: the property tests spend their time in its checks of colliders.
scarp_layer(test_support tests/support USES editor INCLUDES box2d)
target_link_libraries(scarp_test_support PUBLIC GTest::gmock)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SCARP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SCARP_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# scarp_tests(NAME [the options of scarp_program])
#
# The program scarp-NAME-tests, from the sources below the folder NAME. Its tests have NAME as their label.
function(scarp_tests name)
    set(target scarp-${name}-tests)
    scarp_program(${target} tests/${name} USES test_support LINKS GTest::gtest_main ${ARGN})
    target_compile_options(${target} PRIVATE ${scarp_unoptimized})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300 LABELS ${name})
endfunction()

scarp_find_library(found::stb stb_image.h NAMES stb FOLDERS stb) # as a game's own
scarp_tests(core INCLUDES box2d stb BATCHES api editor io/platform/windows LINKS scarp::box2d scarp::c found::stb)
if(WIN32) # scripts/test-windows runs the tests of the command line and the window from Linux
    return()
endif()
scarp_tests(memory INCLUDES box2d LINKS scarp::box2d scarp::c)
scarp_tests(render USES desktop render INCLUDES box2d EGL glad LINKS scarp::gl found::egl)
scarp_tests(ui USES ui)
scarp_tests(threads)

# Without libFuzzer, the targets only replay their cases.
scarp_tests(fuzz USES core INCLUDES zlib)
if(SCARP_SANITIZE MATCHES fuzzer)
    add_executable(scarp-fuzz fuzz/difference.cpp fuzz/entry.cpp fuzz/targets.cpp)
    target_include_directories(scarp-fuzz PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(scarp-fuzz PRIVATE scarp_test_support scarp_core -fsanitize=fuzzer)
endif()

# These run the real program.
scarp_tests(app)
add_dependencies(scarp-app-tests scarp)

# The check that keeps the layers apart, on a folder that breaks them.
function(layer_test name complaint)
    add_test(NAME Layers.${name} COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_BINARY_DIR}/layers -DFOLDER=core/level
        -DALLOWED=core/level -P ${PROJECT_SOURCE_DIR}/cmake/check_layer.cmake)
    set_tests_properties(Layers.${name} PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*${complaint}"
        FAIL_REGULAR_EXPRESSION "includes (core/level|vector)")
endfunction()
file(CONFIGURE OUTPUT layers/core/level/a.cpp CONTENT [[
#include "core/editor/workspace.h"
#include "core/level/level.h"
#include <box2d/box2d.h>
#include <vector>
]])
layer_test(ALaterLayerIsRefused "includes core/editor/workspace.h")
layer_test(AnotherLayersLibraryIsRefused "includes box2d/box2d.h")

add_subdirectory(bench)
add_subdirectory(bindings)
add_subdirectory(box2d3)
add_subdirectory(release)
