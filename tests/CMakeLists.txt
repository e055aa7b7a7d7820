find_package(GTest REQUIRED)
include(GoogleTest)

scarp_layer(test_support tests/support USES editor ENGINES box2d LIGHT)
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

scarp_tests(core ENGINES box2d BATCHES editor LINKS scarp::box2d scarp::c PkgConfig::stb)
scarp_tests(render USES render)
scarp_tests(ui USES ui)
scarp_tests(threads)

# Without libFuzzer, the targets only replay their cases.
scarp_tests(fuzz)
if(SCARP_SANITIZE MATCHES fuzzer)
    add_executable(scarp-fuzz fuzz/entry.cpp fuzz/targets.cpp)
    target_include_directories(scarp-fuzz PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(scarp-fuzz PRIVATE scarp_test_support -fsanitize=fuzzer)
endif()

# These run the real program.
scarp_tests(app)
add_dependencies(scarp-app-tests scarp)

add_subdirectory(bench)
add_subdirectory(release)
