# How a folder becomes a target.

# scarp_sources(TARGET FOLDER [USES layers...] [INCLUDES names...] [BATCHES subfolders...] [EXCEPT subfolder] [LIGHT])
#
# Compiles the sources below FOLDER into TARGET. The build fails if they include anything of ours but FOLDER, the
# layers in USES and what those use, or one of the libraries of check_layer.cmake that is not in INCLUDES.
#
# They are compiled together, as one batch, since most of a file's time goes on headers and templates that its
# neighbours use too. Each of BATCHES is a batch of its own, so that a change in it is quick to build.
# EXCEPT belongs to another target. Of the folders named posix and windows, only the system's own are compiled.
# LIGHT optimises less, for code whose time goes elsewhere.
function(scarp_sources target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg LIGHT EXCEPT "USES;INCLUDES;BATCHES;LINKS")
    set(root ${PROJECT_SOURCE_DIR})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${root}/${folder}/*.cpp ${root}/${folder}/*.h)
    foreach(left_out IN LISTS scarp_other_system arg_EXCEPT)
        string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" start ${root}/${folder})
        list(FILTER files EXCLUDE REGEX "^${start}/(.*/)?${left_out}/")
    endforeach()
    target_sources(${target} PRIVATE ${files})
    target_include_directories(${target} PRIVATE ${root})
    target_compile_options(${target} PRIVATE ${scarp_options})
    if(arg_LIGHT)
        target_compile_options(${target} PRIVATE ${scarp_lightly_optimized})
    endif()
    set_target_properties(${target} PROPERTIES
        COMPILE_WARNING_AS_ERROR ${SCARP_WERROR} UNITY_BUILD ${SCARP_UNITY} UNITY_BUILD_MODE GROUP)
    list(TRANSFORM arg_BATCHES PREPEND ${folder}/)
    foreach(batch IN LISTS folder arg_BATCHES)
        file(GLOB_RECURSE sources ${root}/${batch}/*.cpp)
        string(REPLACE / _ group ${batch})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()

    set(allowed ${folder})
    foreach(layer IN LISTS arg_USES)
        get_target_property(folders scarp_${layer} SCARP_FOLDERS)
        list(APPEND allowed ${folders})
    endforeach()
    list(REMOVE_DUPLICATES allowed)
    set_target_properties(${target} PROPERTIES SCARP_FOLDERS "${allowed}")

    # A target of its own, since a command of TARGET would wait for the libraries that it links.
    set(script ${root}/cmake/check_layer.cmake)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.checked)
    add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${script} COMMENT "Checking what ${folder} includes" VERBATIM
        COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DFOLDER=${folder} "-DALLOWED=${allowed}" "-DINCLUDES=${arg_INCLUDES}"
                -DEXCEPT=${arg_EXCEPT} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
    add_custom_target(${target}_includes DEPENDS ${stamp})
    add_dependencies(${target} ${target}_includes)
endfunction()

# scarp_layer(NAME FOLDER [LINKS libraries...] [the options of scarp_sources])
#
# The static library scarp_NAME. LINKS are other people's libraries, which its headers do not need.
function(scarp_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg LIGHT EXCEPT "USES;INCLUDES;BATCHES;LINKS")
    add_library(scarp_${name} STATIC)
    scarp_sources(scarp_${name} ${folder} ${ARGN})
    list(TRANSFORM arg_USES PREPEND scarp_)
    target_link_libraries(scarp_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
endfunction()

# scarp_program(TARGET FOLDER [LINKS libraries...] [the options of scarp_sources])
function(scarp_program target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg LIGHT EXCEPT "USES;INCLUDES;BATCHES;LINKS")
    add_executable(${target})
    scarp_sources(${target} ${folder} ${ARGN})
    list(TRANSFORM arg_USES PREPEND scarp_)
    target_link_libraries(${target} PRIVATE ${arg_USES} ${arg_LINKS})
endfunction()

# scarp_public_library(NAME TYPE HEADERS names... [USES layers...] [CONTAINS layers...] [INCLUDES names...])
#
# scarp::NAME, for games, from core/api/NAME. They see only the installed headers, and the layers that it contains go
# into its own file. Those take fmt from its headers, so that a game has no such library to ship.
function(scarp_public_library name type)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "HEADERS;USES;CONTAINS;INCLUDES")
    set(target scarp_${name})
    set(headers ${PROJECT_SOURCE_DIR}/core/api/include)
    add_library(${target} ${type})
    add_library(scarp::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME scarp-${name})
    scarp_sources(${target} core/api/${name} USES ${arg_USES} ${arg_CONTAINS} INCLUDES ${arg_INCLUDES})
    list(TRANSFORM arg_HEADERS PREPEND ${headers}/scarp/)
    target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${headers} FILES ${arg_HEADERS})
    target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY)
    foreach(part IN LISTS arg_CONTAINS)
        target_compile_definitions(scarp_${part} PRIVATE FMT_HEADER_ONLY)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:scarp_${part}>)
        target_include_directories(${target} SYSTEM PRIVATE
            $<TARGET_PROPERTY:scarp_${part},INTERFACE_INCLUDE_DIRECTORIES>)
        target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:scarp_${part},INTERFACE_COMPILE_DEFINITIONS>)
        add_dependencies(${target} scarp_${part})
    endforeach()
endfunction()

# scarp_embed(TARGET SYMBOL FILE)
#
# Compiles FILE into TARGET as `extern const std::string_view scarp::embedded::SYMBOL`.
function(scarp_embed target symbol file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DINPUT=${file} -DOUTPUT=${source} -P ${script})
    if(NOT TARGET ${target}_embedded) # apart, for the same reason as the check of includes
        add_library(${target}_embedded STATIC)
        set_target_properties(${target}_embedded PROPERTIES UNITY_BUILD ${SCARP_UNITY} UNITY_BUILD_BATCH_SIZE 0)
        target_link_libraries(${target} PRIVATE ${target}_embedded)
    endif()
    target_sources(${target}_embedded PRIVATE ${source})
endfunction()
