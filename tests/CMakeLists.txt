find_package(GTest REQUIRED)
include(GoogleTest)

scarp_library(test_support tests/support USES scarp_generate scarp_formats scarp_physics GTest::gmock)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SCARP_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SCARP_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")
target_compile_options(scarp_test_support PRIVATE -O1)

# scarp_tests(FOLDER libraries...): the program scarp-FOLDER-tests, from the sources below FOLDER.
function(scarp_tests folder)
    set(target scarp-${folder}-tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE scarp_test_support GTest::gtest_main ${ARGN})
    scarp_show_folder(${target} tests/${folder})
    scarp_compile_options(${target})
    target_compile_options(${target} PRIVATE -O0) # the checks are light, and optimising them doubles the build
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300 LABELS ${folder})
endfunction()

scarp_tests(core scarp_editor scarp::box2d scarp::c PkgConfig::stb)
scarp_tests(render scarp_render scarp_editor)
scarp_tests(ui scarp_ui)
scarp_tests(threads scarp_editor)

# Without libFuzzer, the targets only replay their cases.
scarp_tests(fuzz scarp_editor)
if(SCARP_SANITIZE MATCHES fuzzer)
    add_executable(scarp-fuzz fuzz/entry.cpp fuzz/targets.cpp)
    target_link_libraries(scarp-fuzz PRIVATE scarp_test_support scarp_editor -fsanitize=fuzzer)
    scarp_show_folder(scarp-fuzz tests/fuzz)
    scarp_compile_options(scarp-fuzz)
endif()

# These run the real program.
foreach(folder app)
    scarp_tests(${folder})
    add_dependencies(scarp-${folder}-tests scarp)
endforeach()

add_subdirectory(bench)
add_subdirectory(release)
