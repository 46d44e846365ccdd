#!/bin/sh
# Builds the plug-ins into build/lib/kith, where a world that is running may take them up. The rest of the
# arguments are for CMake.
#
#     scripts/backends.sh ENGINES_FOLDER JOBS [OPTION...]
set -eu

engines=${1:?usage: $0 ENGINES_FOLDER JOBS [OPTION...]}
jobs=$2
shift 2
cd "$(dirname "$0")/.."

scripts/engines.sh "$engines"
cmake -S backends -B build/backends -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    -DKITH_WERROR=ON -DKITH_ENGINES="$engines" "$@"
CCACHE_BASEDIR=$PWD cmake --build build/backends --parallel "$jobs"

# By renaming, so that nobody loads half of one.
mkdir -p build/lib/kith
for plugin in build/backends/kith/*; do
    placed=build/lib/kith/${plugin##*/}
    cmp -s "$plugin" "$placed" || { cp "$plugin" "$placed.new" && mv "$placed.new" "$placed"; }
done
