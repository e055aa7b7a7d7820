find_package(glfw3 3.3 REQUIRED)
find_package(CLI11 REQUIRED)

scarp_program(scarp app USES ui ENGINES GLFW LINKS glfw CLI11::CLI11)
target_compile_options(scarp PRIVATE ${scarp_lightly_optimized})
target_compile_definitions(scarp PRIVATE SCARP_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE)

# CLI11 is slow to compile, and seldom changes with the rest.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
