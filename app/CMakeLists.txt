find_package(glfw3 3.3 REQUIRED)
find_package(CLI11 REQUIRED)

scarp_program(scarp app USES ui INCLUDES CLI GLFW LINKS glfw CLI11::CLI11 LIGHT)
target_compile_definitions(scarp PRIVATE SCARP_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE)
