#!/usr/bin/env bash
# Counts, over every pair of a start and a target, how many lie at each distance and on how many of
# them a rule of the typist is wrong. docs/census.md has the method.
set -euo pipefail

usage() {
  cat >&2 <<'END'
usage: scripts/census.sh RULE         run the shards that are not finished, then sum
       scripts/census.sh RULE K...    run only these shards, from 1 to 1000
       scripts/census.sh RULE sum     sum the finished shards
       scripts/census.sh build        build the program once, for many tasks that
       scripts/census.sh --built ...  then run as above, and build nothing

RULE is published, published-cursor, published-edit or last-touch.
Set JOBS for the shards run at once, and DIGITS and BASE for a smaller keyboard.
CENSUS_SHARDS is the folder of the shards, and CENSUS_RESULTS that of the sum.
END
  exit 2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build() {
  cargo build --quiet --release --manifest-path "$root/Cargo.toml" --example census
}

is_built=${CENSUS_PROGRAM:-}
if [[ $* == build ]]; then
  build
  exit
elif [[ ${1:-} == --built ]]; then
  is_built=yes
  shift
fi

case "${1:-}" in
  published | published-cursor | published-edit | last-touch) export rule=$1 ;;
  *) usage ;;
esac
shift

target=${CARGO_TARGET_DIR:-$root/target}
export shards=1000 digits=${DIGITS:-6} base=${BASE:-10}
export program=${CENSUS_PROGRAM:-$target/release/examples/census}
export folder=${CENSUS_SHARDS:-$target/census}/$rule-${digits}x$base
summary=${CENSUS_RESULTS:-$root/results/census}/$rule-${digits}x$base.csv
shopt -s nullglob

# A shard gets its name only when it is whole, so a run can be stopped at any time. One that two
# machines both run is written twice with the same counts, and summed once.
run_shard() {
  local file=$folder/$1.csv part finished
  [[ -s $file ]] && return
  part=$(mktemp "$folder/part.XXXXXX") || return 255
  if ! "$program" "$rule" "$1" "$shards" "$digits" "$base" >"$part"; then
    rm -f "$part"
    return 255
  fi
  mv "$part" "$file"
  finished=("$folder"/*.csv)
  echo "shard $1 is done: ${#finished[@]} of $shards" >&2
}

run() {
  [[ -n $is_built ]] || build
  mkdir -p "$folder"
  export -f run_shard
  # shellcheck disable=SC2016 # The inner shell expands its own argument.
  xargs -n 1 -P "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" bash -c 'run_shard "$1"' census
}

pairs_in() {
  awk -F, '{ pairs += $2 } END { printf "%.0f", pairs }' "$1"
}

sum() {
  local finished=("$folder"/*.csv) new=$summary.$$.part
  if ((${#finished[@]} == 0)); then
    echo "no shard is finished in $folder" >&2
    exit 1
  fi
  mkdir -p "$(dirname "$summary")"
  # The sums stay below 2^53, so awk's numbers are exact.
  awk -F, -v summary="$new" -v finished="${#finished[@]}" -v shards="$shards" '
    FNR > 1 { pairs[$1] += $2; wrong[$1] += $3; if ($1 > deepest) deepest = $1 }
    END {
      print "distance,pairs,wrong" > summary
      for (distance = 0; distance <= deepest; distance++) {
        printf "%d,%.0f,%.0f\n", distance, pairs[distance], wrong[distance] > summary
        all_pairs += pairs[distance]
        all_wrong += wrong[distance]
      }
      printf "wrong on %.0f of %.0f pairs, in %d of %d shards\n", all_wrong, all_pairs, finished, shards
    }' "${finished[@]}"
  if [[ -f $summary ]] && (($(pairs_in "$new") < $(pairs_in "$summary"))); then
    rm "$new"
    echo "$summary has more pairs, and is kept; finish more shards, or set CENSUS_RESULTS" >&2
    exit 1
  fi
  mv "$new" "$summary"
  echo "wrote $summary" >&2
}

if (($# == 0)); then
  seq "$shards" | run
  sum
elif [[ $* == sum ]]; then
  sum
else
  # One spelling for each shard, so that none is kept under two names.
  for shard in "$@"; do
    if [[ ! $shard =~ ^[1-9][0-9]{0,3}$ ]] || ((shard > shards)); then usage; fi
  done
  printf '%s\n' "$@" | run
fi
