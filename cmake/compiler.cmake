# How every target of the project is compiled. Whatever depends on the compiler is here.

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

# Fused multiply-adds are off, since they would make colliders differ between processors.
# `lightly_optimized` is for code whose time goes elsewhere. `unoptimized` is not for what ships: the linker keeps one
# copy of each template, and a slow one would serve the whole program.
if(MSVC)
    set(scarp_options /fp:precise /utf-8 /permissive- /bigobj /W4)
    set(scarp_unoptimized /Od)
    set(scarp_lightly_optimized /O1)
else()
    set(scarp_options -ffp-contract=off -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
    if(NOT PROJECT_IS_TOP_LEVEL) # a game's own flags come down to us
        list(PREPEND scarp_options -fno-fast-math -fexceptions)
    endif()
    set(scarp_unoptimized -O0)
    set(scarp_lightly_optimized $<$<NOT:$<CONFIG:Debug>>:-O1>)
endif()
if(SCARP_SANITIZE) # optimising the instrumented code would take longer than running its tests
    set(scarp_lightly_optimized ${scarp_unoptimized})
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # It takes text from a JsonReader for part of the reader, though that belongs to the document.
    list(APPEND scarp_options -Wno-dangling-reference)
endif()

set(scarp_other_system windows)
if(WIN32)
    set(scarp_other_system posix)
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>) # as on Linux, for deep files
endif()
if(MINGW)
    list(APPEND scarp_options -Wa,-mbig-obj)
endif()
