#!/bin/sh
# Runs one fuzzer. Its corpus, its log and any input that fails are kept in BUILD/fuzz/TARGET.
#
#     tests/fuzz/run.sh BUILD SECONDS TARGET
set -eu

fuzzer=$1/bin/fuzz-$3
folder=$1/fuzz/$3
rm -rf "$folder/scratch"
mkdir -p "$folder/scratch"

# A small quarantine keeps the process small, and so quick to copy.
export ASAN_OPTIONS="quarantine_size_mb=16:malloc_context_size=2:${ASAN_OPTIONS-}"
export UBSAN_OPTIONS="print_stacktrace=1:${UBSAN_OPTIONS-}"
# Where an input runs a world, libFuzzer's default schedule costs more than the input does.
case $3 in
    commands | saves) schedule=-entropic=0 ;;
    *) schedule=-entropic_scale_per_exec_time=1 ;;
esac
if TMPDIR=$folder/scratch "$fuzzer" --prepare="$folder" -dict="$folder/words" -artifact_prefix="$folder/" \
    -max_total_time="$2" -timeout=90 -max_len=4096 "$schedule" "$folder/corpus" \
    >"$folder/log" 2>&1; then
    echo "$3: $(grep -a 'DONE' "$folder/log")"
else
    tail -n 100 "$folder/log"
    echo "$3 failed; see $folder/log. '$fuzzer FILE' tries an input again." >&2
    exit 1
fi
