#!/bin/sh
# Runs a script of the inspector's package.json, with the tools that its lock file pins. When they are
# installed already, it uses no network.
#
#     scripts/web.sh lint|format|test|bench [ARGUMENTS...]
set -eu

script=${1:?usage: $0 lint|format|test|bench [ARGUMENTS...]}
shift
called_from=$PWD
cd "$(dirname "$0")/../tools/inspector/web"
if ! cmp -s package-lock.json node_modules/installed.json; then
    echo "Installing with npm, into $PWD/node_modules"
    npm ci --prefer-offline --silent
    cp package-lock.json node_modules/installed.json
fi
CALLED_FROM=$called_from exec npm run --silent "$script" -- "$@"
