# shellcheck shell=bash
# For the scripts that test with programs from conda-forge. They set `tests` to what they would run.

skip() {
  echo "SKIPPED: ${tests:?} did not run, because $1." >&2
  exit 0
}

# from_conda PACKAGE...: puts the programs on PATH until the script ends.
from_conda() {
  command -v micromamba >/dev/null || skip 'micromamba is not installed'
  tools=$(mktemp -d)
  trap 'rm -rf "$tools"' EXIT
  micromamba create --quiet --yes --prefix "$tools/env" --override-channels --channel conda-forge "$@" ||
    skip 'their programs could not be installed from conda-forge'
  PATH="$tools/env/bin:$PATH"
}
