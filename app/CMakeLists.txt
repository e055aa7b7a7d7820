find_package(CLI11 REQUIRED)

scarp_program(scarp app USES ui INCLUDES CLI GLFW LINKS glfw CLI11::CLI11 LIGHT)
target_compile_definitions(scarp PRIVATE SCARP_VERSION="${PROJECT_VERSION}" GLFW_INCLUDE_NONE)

if(WIN32)
    set(resources ${PROJECT_SOURCE_DIR}/core/io/platform/desktop/windows/program)
    enable_language(RC)
    configure_file(${resources}/scarp.rc.in scarp.rc @ONLY)
    target_sources(scarp PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/scarp.rc)
    set_target_properties(scarp PROPERTIES WIN32_EXECUTABLE ON ARCHIVE_OUTPUT_NAME scarp-editor)
    if(MSVC)
        target_link_options(scarp PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
    endif()

    add_executable(scarp-console ${resources}/console.c)
    set_target_properties(scarp-console PROPERTIES OUTPUT_NAME scarp SUFFIX .com PDB_NAME scarp-console
        ARCHIVE_OUTPUT_NAME scarp-console COMPILE_WARNING_AS_ERROR ${SCARP_WERROR})
    add_dependencies(scarp scarp-console)
endif()
