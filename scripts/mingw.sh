# shellcheck shell=bash disable=SC2154
# Sourced after toolchains.sh: builds for Windows, with the libraries of the same Debian sources as on Linux.

mingw=$tools/mingw
cross=(-G Ninja --toolchain "$root/cmake/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$mingw" -DCMAKE_PREFIX_PATH=/)

# cross_install SOURCE [CMAKE ARGS]
cross_install() {
    local folder=$mingw/building
    rm -rf "$folder"
    cmake -S "$1" -B "$folder" "${cross[@]}" -Wno-dev -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_C_FLAGS_RELEASE=-O2 -DCMAKE_CXX_FLAGS_RELEASE=-O2 -DCMAKE_INSTALL_PREFIX="$mingw" "${@:2}" >/dev/null
    ninja -C "$folder" -j "$(nproc)" --quiet install >/dev/null
}

# cross_archive NAME [COMPILER ARGS] SOURCES...: for a library that has no CMake build.
cross_archive() {
    rm -rf "$mingw/building"
    mkdir "$mingw/building"
    (cd "$mingw/building" && x86_64-w64-mingw32-gcc-posix -O2 -w -I"$mingw/include" -I"$mingw/include/stb" -c "${@:2}" &&
        x86_64-w64-mingw32-ar rcs "$mingw/lib/lib$1.a" ./*.o)
}

# Never the host's whole /usr/include, which has its C library too.
copy_header_libraries() {
    cp -rL /usr/include/{CLI,nlohmann,stb,tl,utf8cpp} "$mingw/include"
    cp -r /usr/share/cmake/{CLI11,nlohmann_json,tl-expected} "$mingw/lib/cmake"
    mkdir -p "$mingw/utf8cpp/lib/cmake" # as deep as it was, since it counts its way up to its headers
    cp -r /usr/lib/*/cmake/utf8cpp "$mingw/utf8cpp/lib/cmake"
    cp /usr/x86_64-w64-mingw32/include/{zlib,zconf}.h "$mingw/include"
    cp /usr/x86_64-w64-mingw32/lib/libz.a "$mingw/lib"
}

need_mingw_libraries() {
    local source
    install_packages "${editor_packages[@]}" "${mingw_packages[@]}"
    [[ ! -f $mingw/ready ]] || return 0
    echo "Building the libraries for Windows, once." >&2
    mkdir -p "$mingw"/{include/imgui/backends,lib/cmake}
    copy_header_libraries
    cross_install "$(source_of box2d)" -DBOX2D_BUILD_{UNIT_TESTS,TESTBED,DOCS}=OFF
    cross_install "$(source_of fmtlib)" -DFMT_{DOC,TEST}=OFF
    cross_install "$(source_of glfw3)" -DGLFW_BUILD_{DOCS,EXAMPLES,TESTS}=OFF
    cross_install "$(source_of libpng1.6)" -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    cross_install "$(source_of pugixml)"
    cross_install "$(source_of libwebp)" -DWEBP_ENABLE_SIMD=OFF \
        -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,EXTRAS,GIF2WEBP,IMG2WEBP,LIBWEBPMUX,VWEBP,WEBPINFO,WEBPMUX}=OFF

    source=$(source_of giflib)
    cp "$source/gif_lib.h" "$mingw/include"
    cross_archive gif "$source"/{dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c

    source=$(source_of libzstd)
    cp "$source/lib/zstd.h" "$mingw/include"
    cross_archive zstd -DZSTD_DISABLE_ASM "$source"/lib/{common,decompress}/*.c

    # Debian's Dear ImGui leaves these to a library of stb.
    cross_archive stb -DSTB_{IMAGE,IMAGE_WRITE,RECT_PACK,TRUETYPE}_IMPLEMENTATION -x c \
        "$mingw"/include/stb/stb_{image,image_write,rect_pack}.h
    source=$(source_of imgui)
    cp "$source"/*.h "$mingw/include/imgui"
    cp "$source"/backends/imgui_impl_opengl3*.h "$mingw/include/imgui/backends"
    cross_archive imgui -I"$source" "$source"/imgui{,_draw,_tables,_widgets}.cpp "$source/backends/imgui_impl_opengl3.cpp"
    touch "$mingw/ready"
}

# build_windows TARGET...: in build-windows/.
build_windows() {
    need_mingw_libraries
    if [[ ! -f $root/build-windows/build.ninja ]]; then
        cmake -S "$root" -B "$root/build-windows" "${cross[@]}" -DSCARP_WERROR=ON >/dev/null
    fi
    ninja -C "$root/build-windows" -j "$(nproc)" --quiet "$@" >&2
}

need_mingw_googletest() {
    need_mingw_libraries
    [[ -d $mingw/lib/cmake/GTest ]] || cross_install /usr/src/googletest -DCMAKE_CXX_FLAGS_RELEASE=-O0
}
