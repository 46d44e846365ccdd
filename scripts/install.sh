#!/bin/sh
# Installs the Debian packages that the named groups need and that are missing. With all of them there, it
# prints nothing and uses no network.
#
#     scripts/install.sh [--list] build|models|package|test|lint|fuzz...
set -eu

# Group, Debian package, the program that can stand in for it ('-' for a library), and what it is.
packages='
build g++                 c++          a C++20 compiler (g++ 12 or later)
build cmake               cmake        CMake 3.25 or later
build ninja-build         ninja        Ninja
build ccache              ccache       ccache
build pkg-config          pkg-config   pkg-config
build librecast-dev       -            Recast and Detour
build libhwy-dev          -            Highway
build libglm-dev          -            glm
build libfmt-dev          -            fmt
build libyaml-cpp-dev     -            yaml-cpp
build libstemmer-dev      -            libstemmer, from Snowball
build libpugixml-dev      -            pugixml
build nlohmann-json3-dev  -            nlohmann-json
build libzstd-dev         -            zstd
build zlib1g-dev          -            zlib
build libexpat1-dev       -            Expat
build libxxhash-dev       -            xxHash
build libcli11-dev        -            CLI11
build libtbb-dev          -            oneTBB
build libassimp-dev       -            Assimp
build libosmium2-dev      -            libosmium and protozero
build libpolyclipping-dev -            Clipper 6
build libsqlite3-dev      -            SQLite
build libcpp-httplib-dev  -            cpp-httplib
build libcurl4-openssl-dev -           libcurl
build libssl-dev          -            OpenSSL
build libsoxr-dev         -            soxr
build libsndfile1-dev     -            libsndfile
build npm                 npm          Node 18 or later, with npm
models libicu-dev         -            ICU
models libespeak-ng-dev   -            eSpeak NG, which reads text for Piper
models python3-venv       python3      Python, with its venv and ensurepip modules
package dpkg-dev          dpkg-shlibdeps the tools of dpkg, for a .deb
package file              file         file, which CPack needs for one
test  libbox2d-dev        -            Box2D 2.4, for an example
test  libgtest-dev        -            GoogleTest
test  libgmock-dev        -            GoogleMock
test  librapidcheck-dev   -            RapidCheck
test  chromium            chromium     Chromium, to test the inspector
test  fonts-dejavu-core   -            a font for it
test  flite               flite        Flite, to speak orders
test  sox                 sox          SoX, to score spoken orders
test  git                 git          git, to test FetchContent
test  python3-venv        python3      Python 3.11 or later, with its venv and ensurepip modules
lint  clang-format        clang-format clang-format 14
lint  clang-tidy          clang-tidy   clang-tidy 14
lint  python3-venv        python3      the venv and ensurepip modules of Python
fuzz  clang               clang++      clang 14
fuzz  libclang-rt-14-dev  -            libFuzzer, and the sanitizers of clang
'

usage() {
    echo "usage: $0 [--list] build|models|package|test|lint|fuzz..." >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null 2>&1
}

rows() {
    for group in $groups; do
        echo "$packages" | grep "^$group "
    done
}

list() {
    echo "Kith needs the following (with Debian's name for each):"
    rows | while read -r _ package _ what; do
        printf '  %-42s %s\n' "$what" "$package"
    done
}

# Without dpkg, libraries are taken on trust, and CMake names any that it cannot find.
is_present() {
    case "$1 $2" in
        'python3-venv '*) python3 -c 'import ensurepip, venv' 2>/dev/null ;;
        *' -') ! has dpkg-query || dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed ;;
        *) has "$2" ;;
    esac
}

only_list=false
if [ "${1-}" = --list ]; then
    only_list=true
    shift
fi
[ $# -gt 0 ] || usage
for group; do
    case $group in build | models | package | test | lint | fuzz) ;; *) usage ;; esac
done
groups=$*
if $only_list; then
    list
    exit
fi

missing=$(rows | while read -r _ package program _; do
    is_present "$package" "$program" || printf ' %s' "$package"
done)
[ -n "$missing" ] || exit 0

if ! has apt-get; then
    echo "Missing:$missing. There is no apt here, so install them with this system's package manager." >&2
    list >&2
    exit 1
fi

as_root=
if [ "$(id -u)" -ne 0 ]; then
    if ! has sudo; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get update; apt-get install$missing" >&2
        exit 1
    fi
    as_root=sudo
fi

echo "Installing with ${as_root:+sudo }apt-get:$missing"
# One broken source fails the update, though the rest may have all that is needed.
$as_root apt-get update -q || echo "The update failed; trying with the package lists as they are." >&2
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends $missing
