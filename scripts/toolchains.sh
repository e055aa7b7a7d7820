# shellcheck shell=bash
# Sourced after setup.sh by what builds or tests the bindings. Each function fetches one toolchain into the user's
# cache, unless it is there, and leaves the system as it is.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/scarp-tools

# apt_of SUITE ARGS...: apt-get for a Debian suite, from the mirror that the system uses, with lists of its own.
apt_of() {
    local folder=$tools/apt-$1 mirror
    if [[ ! -d $folder/lists ]]; then
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
        mkdir -p "$folder"/{parts,lists/partial,cache/archives/partial}
        printf '%s %s %s main\n' deb "${mirror:?apt knows no Debian mirror}" "$1" deb-src "$mirror" "$1" >"$folder/sources.list"
        touch "$folder/status"
    fi
    apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts="$folder/parts" \
        -o Dir::State::Lists="$folder/lists" -o Dir::State::status="$folder/status" -o Dir::Cache="$folder/cache" \
        -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)" "${@:2}" >&2 </dev/null
}

# conda_environment NAME PACKAGE...
conda_environment() {
    if [[ ! -f $tools/$1/ready ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs micromamba, to get ${*:2} from conda-forge." >&2
            exit 1
        fi
        rm -rf "${tools:?}/$1"
        micromamba create --quiet --yes --prefix "$tools/$1" --channel conda-forge "${@:2}" >&2
        touch "$tools/$1/ready"
    fi
}

# Sets GODOT, unless it names a Godot 4 already. Debian 12 has none, so this is that of Debian's testing suite.
need_godot() {
    local folder=$tools/godot libraries package
    export GODOT=${GODOT:-$folder/godot}
    [[ $GODOT == "$folder/godot" && ! -x $GODOT ]] || return 0
    apt_of testing update
    apt_of testing install --download-only --no-install-recommends --yes godot libgl1 libgl1-mesa-dri
    mkdir -p "$folder"
    for package in "$tools"/apt-testing/cache/archives/*.deb; do
        dpkg-deb --extract "$package" "$folder"
    done
    libraries=$folder/usr/lib/x86_64-linux-gnu
    printf '#!/bin/sh\nLIBGL_DRIVERS_PATH=%q exec %q --library-path %q %q "$@"\n' "$libraries/dri" \
        "$libraries/ld-linux-x86-64.so.2" "$libraries:$libraries/pulseaudio" "$folder/usr/bin/godot" >"$GODOT"
    chmod +x "$GODOT"
}

# Sets emscripten to a command that runs another with that toolchain. Debian's lacks std::ranges, and the Binaryen
# that comes with this one cannot link optimised code.
need_emscripten() {
    conda_environment emscripten emscripten=4.0.9
    conda_environment binaryen binaryen=121
    # shellcheck disable=SC2034
    emscripten=(micromamba run --prefix "$tools/emscripten" env EM_BINARYEN_ROOT="$tools/binaryen")
}

need_dotnet() {
    conda_environment dotnet dotnet-sdk=8
    export DOTNET_ROOT=$tools/dotnet/lib/dotnet DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
    export DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
    export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false # so that no server is left running
    PATH=$DOTNET_ROOT:$PATH
}

# need_node_modules FOLDER: those of its package-lock.json.
need_node_modules() {
    [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] ||
        npm ci --prefix "$1" --silent --ignore-scripts --no-audit --no-fund >&2
}

# source_of PACKAGE: prints the folder of that source package of Debian's, as the system's own release has it.
source_of() {
    local folder=$tools/sources/$1 suite
    if [[ ! -f $folder/ready ]]; then
        install_packages dpkg-dev
        suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
        [[ -d $tools/apt-$suite/lists ]] || apt_of "$suite" update
        rm -rf "$folder"
        mkdir -p "$folder"
        (cd "$folder" && apt_of "$suite" source "$1" && mv ./*/ source && touch ready)
    fi
    echo "$folder/source"
}
