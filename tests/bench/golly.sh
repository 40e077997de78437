#!/usr/bin/env bash
# Times `life run --infinite` against Golly's default algorithm, and checks that the cells agree.
# Usage: tests/bench/golly.sh BOARD GENERATIONS, with a release build of `life` on the PATH.
set -euo pipefail
board=${1:?give a board} generations=${2:?give a number of generations}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
life run "$board" --infinite -n 0 --format rle >"$scratch/start.rle" 2>/dev/null ||
  life run "$board" --infinite -n 0 --format rle >/dev/null
cd "$scratch"

# The two take turns, so that a busy machine slows both alike.
TIMEFORMAT='%3U %3S'
for _ in {1..9}; do
  { time life run start.rle --infinite -n "$generations" >life.rle 2>/dev/null; } 2>>life.times
  { time bgolly -q -q -m "$generations" -o golly.rle start.rle &>/dev/null; } 2>>golly.times
done

cells() { grep -v '^[#x]' "$1" | tr -d '\n'; }
cmp <(cells life.rle) <(cells golly.rle)

median() { awk '{ print $1 + $2 }' "$1" | sort -n | sed -n 5p; }
awk -v life="$(median life.times)" -v golly="$(median golly.times)" \
  'BEGIN { printf "life %.3f s, bgolly %.3f s, ratio %.2f\n", life, golly, life / golly }'
