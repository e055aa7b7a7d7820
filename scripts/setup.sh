# shellcheck shell=bash
# Sourced by scripts/run, scripts/test and .ci/run: installs missing packages and builds.
# Everything here writes to standard error, so that standard output is the program's alone.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# shellcheck disable=SC2034
editor_packages=(
    g++ cmake ninja-build ccache
    libimgui-dev libglfw3-dev python3-glad libegl-dev libbox2d-dev libstb-dev nlohmann-json3-dev
    libfmt-dev libexpected-dev libcli11-dev zlib1g-dev libzstd-dev libpugixml-dev fonts-inter
    libpng-dev libgif-dev libwebp-dev libutfcpp-dev libfontconfig-dev libgl1 libgl1-mesa-dri libegl-mesa0
)
# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev libpolyclipping-dev git locales xvfb xauth xdotool x11-xserver-utils fonts-dejavu-core)
# shellcheck disable=SC2034
sanitizer_packages=(clang-16 libclang-rt-16-dev llvm-16)
# shellcheck disable=SC2034
consumer_packages=(
    tiled godot3-server libgl-dev love mono-mcs mono-runtime dpkg-dev file desktop-file-utils lintian man-db zsh
    python3-jsonschema python3-numpy python3-pil
)
web_packages=(lzma-dev xz-utils)
command -v npm >/dev/null || consumer_packages+=(nodejs npm) web_packages+=(nodejs npm)
# shellcheck disable=SC2034
binding_packages=(chromium godot3 "${web_packages[@]}")
# shellcheck disable=SC2034
mingw_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev googletest dpkg-dev)
# shellcheck disable=SC2034
wine_packages=(wine wine64 xvfb xauth xdotool fonts-wqy-microhei python3-numpy python3-pil)
# shellcheck disable=SC2034
wayland_packages=(weston libwayland-cursor0 libwayland-egl1 libxkbcommon0)
# shellcheck disable=SC2034
lint_packages=(clang-format clang-16 clang-tidy-16 shellcheck flake8 mypy)

# For GLIBC_TUNABLES: Clang spends less time on page faults, which are dear in a virtual machine.
# shellcheck disable=SC2034
huge_pages=glibc.malloc.hugetlb=1

# install_packages NAME...
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -f $root/build/build.ninja ]]; then
            echo "There is no apt here. Install your system's equivalents of these Debian packages:" >&2
            printf '  %s\n' "$@" >&2
        fi
        return
    fi

    local installed package missing=() as_root=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep --quiet --line-regexp --fixed-strings "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing missing packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source should not stop an install that the others can serve.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure PRESET [CMAKE ARGS]: says nothing unless it fails.
configure() {
    local log
    if ! log=$(cmake -S "$root" --preset "$@" 2>&1); then
        echo "$log" >&2
        exit 1
    fi
}

# build TARGET: shows its progress on a terminal, and the first time in a log too.
build() {
    local progress=()
    if [[ ! -x $root/build/scarp ]]; then
        echo "Building Scarp; the first time takes about four minutes on two cores." >&2
    elif [[ ! -t 2 ]]; then
        progress=(--quiet)
    fi
    NINJA_STATUS='[%f/%t, %es] ' ninja -C "$root/build" -j "$(nproc)" "${progress[@]}" "$@" >&2 </dev/null
}
