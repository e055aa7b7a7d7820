# shellcheck shell=bash
# Sourced by scripts/run, scripts/test and .ci/run: installs missing packages and builds.
# Everything here writes to standard error, so that standard output is the program's alone.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# shellcheck disable=SC2034
editor_packages=(
    g++ cmake ninja-build ccache pkg-config
    libimgui-dev libglfw3-dev python3-glad libegl-dev libbox2d-dev libstb-dev nlohmann-json3-dev
    libfmt-dev libexpected-dev libcli11-dev zlib1g-dev libzstd-dev libpugixml-dev fonts-inter fonts-font-awesome
    libpng-dev libutfcpp-dev libfontconfig-dev libgl1 libgl1-mesa-dri libegl-mesa0
)
# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev libpolyclipping-dev locales xvfb xauth xdotool x11-xserver-utils fonts-dejavu-core)
# shellcheck disable=SC2034
sanitizer_packages=(clang-16 libclang-rt-16-dev llvm-16)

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

# build TARGET: says nothing when there is nothing to do.
build() {
    local progress=()
    [[ -t 2 ]] || progress=(--quiet)
    [[ -x $root/build/scarp ]] || echo "Building Scarp; the first time takes a few minutes." >&2
    ninja -C "$root/build" -j "$(nproc)" "${progress[@]}" "$@" >&2 </dev/null
}
