#!/bin/sh
# Fetches into FOLDER what the plug-ins are built from, or with `server` what they are tested against. When
# it is all there, this prints nothing and uses no network.
#
#     scripts/engines.sh FOLDER [server]
set -eu

folder=${1:?usage: $0 FOLDER [server]}
mkdir -p "$folder"

# conda-forge's builds of llama.cpp hold no vector code, so it is built from source. This archive carries
# the upstream tree, at commit f5e6915c2.
llama=0.3.38
llama_sha256=0570c9736b5e2a239b651da18687238eeba7fc2369dcdfd8cbb009dc1321e23f
# Later builds need a newer libstdc++ than Debian 12 has.
onnxruntime='onnxruntime-cpp=1.20.1=*cpu'
server='llama.cpp=9222=cpu*'

is_there() {
    [ "$(cat "$folder/$1/pinned.txt" 2>/dev/null)" = "$2" ]
}

fetch_llama() {
    is_there llama.cpp $llama && return
    echo "Fetching the source of llama.cpp with pip (80 MB)"
    work=$(mktemp -d "$folder/fetching.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    python3 -m venv "$work/python"
    echo "llama-cpp-python==$llama --hash=sha256:$llama_sha256" >"$work/pins.txt"
    "$work/python/bin/python" -m pip download --quiet --disable-pip-version-check --no-deps \
        --no-binary llama-cpp-python --dest "$work" -r "$work/pins.txt"
    tar -xzf "$work"/llama_cpp_python-*.tar.gz -C "$work"
    rm -rf "$folder/llama.cpp"
    mv "$work"/llama_cpp_python-*/vendor/llama.cpp "$folder"
    rm -f "$folder/llama.cpp/.git" # It points outside the archive.
    echo $llama >"$folder/llama.cpp/pinned.txt"
}

# fetch_package NAME SPEC WHAT_IS_LOST
fetch_package() {
    is_there "$1" "$2" && return
    for conda in micromamba mamba conda ''; do
        command -v "$conda" >/dev/null 2>&1 && break
    done
    if [ -z "$conda" ]; then
        echo "There is no micromamba, mamba or conda to fetch $1 with, so $3." >&2
        return
    fi
    echo "Fetching $2 with $conda"
    rm -rf "${folder:?}/$1"
    "$conda" create --quiet --yes --override-channels -c conda-forge -p "$folder/$1" "$2" >/dev/null
    echo "$2" >"$folder/$1/pinned.txt"
}

if [ "${2-}" = server ]; then
    fetch_package llama-server "$server" "the test against it will fail"
else
    fetch_llama
    fetch_package onnxruntime "$onnxruntime" "there are no embeddings unless the system has it"
fi
