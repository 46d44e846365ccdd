#!/bin/sh
# Keeps a virtual environment in FOLDER with the tools pinned in python-tools.txt. When it is up to date,
# this prints nothing and uses no network.
#
#     scripts/python-tools.sh FOLDER
set -eu

folder=${1:?usage: $0 FOLDER}
pins=$(dirname "$0")/python-tools.txt

if cmp -s "$pins" "$folder/installed.txt" && "$folder/bin/python" -c '' 2>/dev/null; then
    exit 0
fi
echo "Installing with pip, into $folder: $(xargs <"$pins")"
python3 -m venv "$folder"
"$folder/bin/python" -m pip install --quiet --disable-pip-version-check -r "$pins"
cp "$pins" "$folder/installed.txt"
