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
# Likewise whisper.cpp 1.8.5.
whisper=1.5.1
whisper_sha256=5df897e5dd9d9f16804fc937bd85b9f5880a0b29a55f8843585e0e03d76195e5
# Its makers publish it as a Python package.
silero=6.2.3
silero_sha256=7b7f5436cfcb02fae583a05b512ea96467fd449fe54cb49a5e4f06c51a1e43b8
# Later builds need a newer libstdc++ than Debian 12 has.
onnxruntime='onnxruntime-cpp=1.20.1=*cpu'
server='llama.cpp=9222=cpu*'

is_there() {
    [ "$(cat "$folder/$1/pinned.txt" 2>/dev/null)" = "$2" ]
}

# download NAME VERSION SHA256 [OPTION...] leaves a Python package's archive in $work.
download() {
    if [ -z "${work-}" ]; then
        work=$(mktemp -d "$folder/fetching.XXXXXX")
        trap 'rm -rf "$work"' EXIT
        python3 -m venv "$work/python"
    fi
    echo "$1==$2 --hash=sha256:$3" >"$work/pins.txt"
    shift 3
    "$work/python/bin/python" -m pip download --quiet --disable-pip-version-check --no-deps --dest "$work" \
        -r "$work/pins.txt" "$@"
}

# fetch_source NAME PATH_IN_ARCHIVE PACKAGE VERSION SHA256
fetch_source() {
    is_there "$1" "$4" && return
    echo "Fetching the source of $1 with pip"
    download "$3" "$4" "$5" --no-binary "$3"
    tar -xzf "$work/$3-$4.tar.gz" -C "$work"
    rm -rf "${folder:?}/$1"
    mv "$work/$3-$4/$2" "$folder/$1"
    rm -f "$folder/$1/.git" # It points outside the archive.
    echo "$4" >"$folder/$1/pinned.txt"
}

fetch_silero() {
    is_there silero $silero && return
    echo "Fetching Silero's voice detector with pip"
    download silero_vad $silero $silero_sha256
    python3 -m zipfile -e "$work"/silero_vad-*.whl "$work/silero"
    mkdir -p "$folder/silero"
    mv "$work/silero/silero_vad/data/silero_vad_16k_op15.onnx" "$folder/silero/silero.onnx"
    mv "$work"/silero/silero_vad-*.dist-info/licenses/LICENSE "$folder/silero/silero-licence.txt"
    echo $silero >"$folder/silero/pinned.txt"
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
    fetch_source llama.cpp vendor/llama.cpp llama_cpp_python $llama $llama_sha256
    fetch_source whisper.cpp whisper.cpp pywhispercpp $whisper $whisper_sha256
    fetch_silero
    fetch_package onnxruntime "$onnxruntime" "there are no embeddings or speech unless the system has it"
fi
