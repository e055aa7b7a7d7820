cmake_minimum_required(VERSION 3.25)
project(scarp VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A level editor and playground for 2D games whose ground can be destroyed")

option(SCARP_EDITOR "Build the editor and command line, not only the core libraries" ON)
option(SCARP_TESTS "Build the tests and benchmarks" OFF)
option(SCARP_WERROR "Treat warnings as errors" OFF)

include(cmake/targets.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
if(SCARP_EDITOR)
    add_subdirectory(render)
    add_subdirectory(ui)
    add_subdirectory(app)
endif()
if(SCARP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
