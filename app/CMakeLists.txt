find_package(glfw3 3.3 REQUIRED)
find_package(CLI11 REQUIRED)

scarp_program(scarp app USES ui ENGINES GLFW LINKS glfw CLI11::CLI11)
target_compile_options(scarp PRIVATE ${scarp_lightly_optimized})
target_compile_definitions(scarp PRIVATE SCARP_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE)

# Parsing arguments takes no time, and optimising CLI11 takes a lot.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS ${scarp_unoptimized})
