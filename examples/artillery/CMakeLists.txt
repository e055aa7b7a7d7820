cmake_minimum_required(VERSION 3.25)
project(artillery LANGUAGES CXX)

find_package(scarp REQUIRED COMPONENTS box2d gl)
find_package(glfw3 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(artillery artillery.cpp)
target_link_libraries(artillery PRIVATE scarp::box2d scarp::gl glfw OpenGL::GL)
