cmake_minimum_required(VERSION 3.25)
project(drop LANGUAGES CXX)

if(SCARP_GIT)
    include(FetchContent)
    FetchContent_Declare(scarp GIT_REPOSITORY ${SCARP_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(scarp)
else()
    find_package(scarp REQUIRED COMPONENTS box2d)
endif()

add_executable(drop drop.cpp)
target_link_libraries(drop PRIVATE scarp::box2d)
