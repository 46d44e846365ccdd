#!/usr/bin/env bash
# Runs the sample town at once. Unless MODELS is off, the plug-ins are built and the models pulled behind it,
# and it takes them up when they are ready.
#
#     scripts/run.sh [MODELS]
set -euo pipefail
cd "$(dirname "$0")/.."

models=${1-}
kith=build/bin/kith
log=build/models.log

set_up() {
    if nice make --no-print-directory backends >"$log" 2>&1 && nice $kith models pull "${models:-default}" 2>>"$log"; then
        return
    fi
    echo "The models could not be set up, and the town goes on without them. $log says why; it ends:"
    tail -n 3 "$log"
}

if [ "$models" != off ]; then
    if ! $kith doctor --models "${models:-default}" >/dev/null 2>&1; then
        echo "Models will follow: 100 MB of source to build, and then this preset. MODELS=off does without."
        $kith models list | grep -E "^(preset|${models:-default}) " || true
        # Now, while it can ask for a password.
        scripts/install.sh models || true
    fi
    # In a process group of its own, so that all of it can be stopped with the town.
    set -m
    set_up </dev/null &
    set +m
    trap "kill -- -$! 2>/dev/null || true" EXIT
fi
$kith run town --inspect --scenario examples/welcome.yaml ${models:+--models "$models"}
