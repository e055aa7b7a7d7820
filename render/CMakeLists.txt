# The program, not whichever Python comes first on the path. Without --reproducible it goes online.
find_program(SCARP_GLAD glad REQUIRED)
set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
set(renamer ${PROJECT_SOURCE_DIR}/cmake/private_glad.cmake)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # as in core: this too may end up in a game's shared library
add_custom_command(OUTPUT ${glad}/src/gl.c ${glad}/include/glad/gl.h DEPENDS ${renamer} VERBATIM
    COMMAND ${SCARP_GLAD} --quiet --reproducible --api gl:core=4.5 --extensions= --out-path ${glad} c
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${glad} -P ${renamer})
add_library(scarp_glad STATIC ${glad}/src/gl.c)
target_include_directories(scarp_glad SYSTEM PUBLIC ${glad}/include)

scarp_layer(render render USES sdf INCLUDES glad LIGHT)
target_link_libraries(scarp_render PUBLIC scarp_glad)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
foreach(shader IN LISTS shaders)
    cmake_path(GET shader STEM stem)
    if(shader MATCHES "vert$")
        scarp_embed(scarp_render ${stem}VertexShader ${shader})
    elseif(shader MATCHES "(comp|glsl)$")
        scarp_embed(scarp_render ${stem}ComputeShader ${shader})
    else()
        scarp_embed(scarp_render ${stem}FragmentShader ${shader})
    endif()
endforeach()

scarp_public_library(gl STATIC HEADERS gl.h USES core CONTAINS render INCLUDES glad)
target_sources(scarp_gl PRIVATE $<TARGET_OBJECTS:scarp_glad> $<TARGET_OBJECTS:scarp_render_embedded>)
target_link_libraries(scarp_gl PUBLIC scarp_core)
