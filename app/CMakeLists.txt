find_package(glfw3 3.3 REQUIRED)
find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(scarp ${sources})
target_link_libraries(scarp PRIVATE scarp_ui glfw CLI11::CLI11)
target_compile_definitions(scarp PRIVATE SCARP_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE)
scarp_compile_options(scarp)
scarp_show_folder(scarp app)

# Parsing arguments takes no time, and optimising CLI11 takes a lot.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
