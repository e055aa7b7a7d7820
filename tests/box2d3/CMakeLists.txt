# Box2D 3 has the package and target names of 2.4, which the editor has taken, so its files are looked for directly.
# Add its prefix to CMAKE_PREFIX_PATH.
find_path(SCARP_BOX2D3_INCLUDE box2d/id.h)
if(NOT SCARP_BOX2D3_INCLUDE)
    return()
endif()
find_library(SCARP_BOX2D3_LIBRARY NAMES box2d box2dd REQUIRED NO_DEFAULT_PATH
    PATHS ${SCARP_BOX2D3_INCLUDE}/.. PATH_SUFFIXES lib lib64 ${CMAKE_INSTALL_LIBDIR})

add_executable(scarp-box2d3-tests box2d3_test.cpp)
target_include_directories(scarp-box2d3-tests SYSTEM PRIVATE ${SCARP_BOX2D3_INCLUDE})
target_compile_options(scarp-box2d3-tests PRIVATE ${scarp_options} ${scarp_unoptimized})
target_link_libraries(scarp-box2d3-tests PRIVATE scarp::box2d3 ${SCARP_BOX2D3_LIBRARY} GTest::gtest_main)
set_target_properties(scarp-box2d3-tests PROPERTIES CXX_STANDARD 17 COMPILE_WARNING_AS_ERROR ${SCARP_WERROR})
gtest_discover_tests(scarp-box2d3-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300 LABELS box2d3)
