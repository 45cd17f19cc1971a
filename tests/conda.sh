#!/usr/bin/env bash
# Makes the environment of environment.yml, and runs the README's two commands in it on the last
# commit. The shipped experiments must then give the answers and counts of the build in build/.
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
  echo "This check needs micromamba, mamba or conda on PATH." >&2
  exit 2
fi
scratch=$(mktemp --directory)
trap 'rm -rf "$scratch"' EXIT

"$checkout/scripts/build" waymark
"$conda" env create --yes --quiet --prefix "$scratch/environment" --file "$checkout/environment.yml"
git clone --quiet "$checkout" "$scratch/source"
[[ ! -d $checkout/../shared ]] || ln -s "$checkout/../shared" "$scratch/shared"
cd "$scratch/source"
for script in scripts/quickstart scripts/test; do
  "$conda" run --prefix "$scratch/environment" "$script"
done
if ldd build/waymark | grep -E 'lib(yaml|fmt|boost|expat|crypto|z|bz2|stdc)' | grep -v "$scratch"; then
  echo "The program uses those libraries from outside the environment." >&2
  exit 1
fi

# Each build has a cache of its own, so that neither takes the other's reference costs.
run_once() {
  WAYMARK_CACHE=$scratch/$2-cache "$1" run "$scratch/once.yaml" --data harness/experiments \
    --out "$scratch/$2" --jobs "$(nproc)" --overwrite --no-report >/dev/null
}

for experiment in harness/experiments/*.yaml; do
  [[ $experiment != */speed-* ]] || continue
  echo "Comparing $experiment"
  sed '/^repetitions:/d; 1i repetitions: 1' "$experiment" >"$scratch/once.yaml"
  run_once "$checkout/build/waymark" system
  run_once build/waymark conda
  build/waymark compare "$scratch/system" "$scratch/conda" | grep '^Reproduced'
done
echo "The conda build passes, and agrees with the system's."
