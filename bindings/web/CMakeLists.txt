# The C API as one WebAssembly module, which needs none of Emscripten's JavaScript.
# `scripts/package web` configures it.

cmake_minimum_required(VERSION 3.25)
project(scarp-web LANGUAGES C CXX)

set(ZLIB_SOURCE "" CACHE PATH "zlib's source")
set(HOST_INCLUDE /usr/include CACHE PATH "Where the libraries that are only headers are installed")

# -flto is not for the link, where it would have Emscripten build its own libraries again.
add_compile_options(-fwasm-exceptions -msimd128 -flto)
add_compile_definitions(FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','") # or fmt brings all of <locale>
set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")

# Links in a folder of their own, since the host's folder has the host's C library too.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name fmt lzma nlohmann stb tl utf8cpp)
    file(CREATE_LINK ${HOST_INCLUDE}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(target fmt::fmt nlohmann_json::nlohmann_json tl::expected utf8cpp)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} SYSTEM INTERFACE ${headers} ${headers}/utf8cpp)
endforeach()
set(SCARP_STB_INCLUDE ${headers}/stb)

file(GLOB zlib_sources ${ZLIB_SOURCE}/*.c)
list(FILTER zlib_sources EXCLUDE REGEX /gz[a-z]*.c$)
add_library(zlib STATIC ${zlib_sources})
target_include_directories(zlib SYSTEM PUBLIC ${ZLIB_SOURCE})
target_compile_definitions(zlib PRIVATE DYNAMIC_CRC_TABLE)
target_compile_options(zlib PRIVATE -w)
add_library(ZLIB::ZLIB ALIAS zlib)

add_subdirectory(../.. scarp EXCLUDE_FROM_ALL)

# Fast where a carve's time goes, and otherwise small.
target_compile_options(scarp_io PRIVATE -Oz) # and not its own -O1
target_compile_options(scarp_terrain PRIVATE -Os)
target_compile_options(scarp_colliders PRIVATE -Os)

# The library throws only for lack of memory, and this leaves out the code that tidies up after that. The
# call fails as it should, but what it had allocated is lost.
foreach(layer base terrain level generate shading colliders sdf sim io core)
    target_compile_options(scarp_${layer} PRIVATE -fignore-exceptions -Wno-shorten-64-to-32)
    set_target_properties(scarp_${layer} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endforeach()
# This one catches what another library throws, so it is compiled apart, below.
cmake_path(SET catcher NORMALIZE ${PROJECT_SOURCE_DIR}/../../core/io/text/unicode.cpp)
set_source_files_properties(${catcher} TARGET_DIRECTORY scarp_io PROPERTIES HEADER_FILE_ONLY ON)

# What the wrapper calls is exported, and the linker drops the rest.
set(calls ${PROJECT_SOURCE_DIR}/src/native/calls.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${calls})
file(READ ${calls} text)
string(REGEX MATCHALL "scarp_[a-z_]+" exports "${text}")
list(APPEND exports malloc free)
list(REMOVE_DUPLICATES exports)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

add_executable(scarp ${catcher})
set_target_properties(scarp PROPERTIES SUFFIX .wasm CXX_STANDARD 20)
target_include_directories(scarp PRIVATE ../..)
target_link_libraries(scarp PRIVATE scarp::c utf8cpp)
target_link_options(scarp PRIVATE -O1 --profiling-funcs --no-entry -fwasm-exceptions -sEXPORTED_FUNCTIONS=${exports}
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sGLOBAL_BASE=1024 -sSTACK_SIZE=1MB -sABORTING_MALLOC=0 -sFILESYSTEM=0)

# Binaryen is run here and not by the link, for the sake of packing: instances of one template stay alike if nothing is
# inlined into them, and in the order of their names they are near each other.
add_custom_command(TARGET scarp POST_BUILD VERBATIM COMMAND $ENV{EM_BINARYEN_ROOT}/bin/wasm-opt scarp.wasm -o small.wasm
    --no-inline=* -Oz -Oz --low-memory-unused --zero-filled-memory --reorder-functions-by-name --strip-debug
    --strip-producers --strip-target-features
    COMMAND xz --force --format=lzma --lzma1=preset=9e,lc=4,pb=0,dict=4MiB small.wasm)

add_executable(unpack unpack.c)
set_target_properties(unpack PROPERTIES SUFFIX .wasm)
target_include_directories(unpack SYSTEM PRIVATE ${headers})
target_compile_options(unpack PRIVATE -Os -Wall -Wextra -Werror)
target_link_options(unpack PRIVATE -O1 --no-entry -Wl,--strip-all)
