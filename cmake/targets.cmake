# How every target of the project is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# With a base directory ccache hashes relative paths, so checkouts in different folders share results.
find_program(SCARP_CCACHE ccache)
if(SCARP_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${SCARP_CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

if(SCARP_SANITIZE)
    add_compile_options(-fsanitize=${SCARP_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${SCARP_SANITIZE})
endif()

function(scarp_compile_options target)
    # Fused multiply-adds would make colliders differ between processors.
    target_compile_options(${target} PRIVATE -ffp-contract=off
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${SCARP_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # It takes text from a JsonReader for part of the reader, though that belongs to the document.
        target_compile_options(${target} PRIVATE -Wno-dangling-reference)
    endif()
endfunction()

# scarp_show_folder(TARGET FOLDER [PRIVATE])
#
# Lets TARGET and its users include FOLDER's headers by their full paths. The include directory shows that
# folder alone, so including a layer that a target does not link fails to compile.
function(scarp_show_folder target folder)
    string(REPLACE scarp_ "" name ${target})
    set(view ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${view}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${view}/${folder} SYMBOLIC)
    target_include_directories(${target} PRIVATE ${view})
    if(NOT ARGN)
        target_include_directories(${target} INTERFACE ${view})
    endif()
endfunction()

# scarp_library(NAME FOLDER [USES libraries...] [PRIVATE libraries...])
#
# The static library scarp_NAME, from the sources below FOLDER.
function(scarp_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    add_library(scarp_${name} STATIC ${sources})
    target_link_libraries(scarp_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
    scarp_show_folder(scarp_${name} ${folder})
    scarp_compile_options(scarp_${name})
endfunction()

# scarp_public_library(NAME TYPE FOLDER [CONTAINS names...])
#
# scarp::NAME, for games. They see only the headers in FOLDER/include, and the libraries that it contains go into
# its own file.
function(scarp_public_library name type folder)
    cmake_parse_arguments(PARSE_ARGV 3 arg "" "" CONTAINS)
    set(target scarp_${name})
    set(headers ${PROJECT_SOURCE_DIR}/core/api/include)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    file(GLOB public ${headers}/scarp/*.h)
    add_library(${target} ${type} ${sources})
    add_library(scarp::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} OUTPUT_NAME scarp-${name})
    target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${headers} FILES ${public})
    foreach(part IN LISTS arg_CONTAINS)
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:scarp_${part}>)
        target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:scarp_${part},INTERFACE_INCLUDE_DIRECTORIES>)
        target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:scarp_${part},INTERFACE_COMPILE_DEFINITIONS>)
        add_dependencies(${target} scarp_${part})
    endforeach()
    scarp_show_folder(${target} ${folder} PRIVATE)
    scarp_compile_options(${target})
endfunction()

# scarp_embed(TARGET SYMBOL FILE)
#
# Compiles FILE into TARGET as `extern const std::string_view scarp::embedded::SYMBOL`.
function(scarp_embed target symbol file)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
    add_custom_command(OUTPUT ${source} DEPENDS ${file} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DINPUT=${file} -DOUTPUT=${source} -P ${script})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE ${source})
endfunction()
