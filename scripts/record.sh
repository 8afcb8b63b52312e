#!/usr/bin/env bash
# Records what real tools print, as cases of the regression suite: scripts/record.sh CASE_FOLDER...
# Each folder's record.sh is a recipe that uses the functions below. Needs Linux, root, micromamba, util-linux and ip.
set -euo pipefail

cache=${FAULTMARK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/faultmark-tools}

# from_conda PACKAGE...: puts programs from conda-forge on PATH.
from_conda() {
  local prefix
  prefix=$cache/$(printf '%s\n' "$@" | sha256sum | cut -c1-12)
  [ -d "$prefix/conda-meta" ] || micromamba create -q -y -p "$prefix" -c conda-forge "$@" >&2
  export PATH=$prefix/bin:$PATH CONDA_PREFIX=$prefix
}

# from_debian PACKAGE...
from_debian() {
  dpkg -s "$@" >/dev/null 2>&1 || DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

# from_npm PACKAGE...: installs into the project, and puts the programs on PATH.
from_npm() {
  [ -f package.json ] || echo '{ "name": "shop", "version": "1.0.0" }' >package.json
  npm install --silent --no-audit --no-fund --save-dev "$@" >&2
  export PATH=$PWD/node_modules/.bin:$PATH
}

# write PATH: makes a file of the project from standard input.
write() {
  mkdir -p "$(dirname "$1")"
  cat >"$1"
}

# isolated COMMAND...: runs it with no network but the case's own loopback. What it leaves running ends with the case.
isolated() {
  HOME=$scratch/home CI=true nsenter -t "$sandbox" --net --pid --mount --wd="$PWD" "$@" </dev/null
}

# step SCRIPT: runs it in isolation, and logs it as the Actions runner would.
step() {
  local status=0
  {
    printf '##[group]Run %s\n%s\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n' "${1%%$'\n'*}" "$1"
    printf '%s\n' "$1" >"$scratch/step.sh"
    isolated bash -e "$scratch/step.sh" 2>&1 |
      awk 1 | sed -E 's/^::(error|warning)( [^:]*)?::/##[\1]/' || status=$?
    [ "$status" = 0 ] || echo "##[error]Process completed with exit code $status."
  } >>"$scratch/job.log"
}

# shellcheck source=scripts/record-servers.sh
source "$(dirname "$0")/record-servers.sh"

for folder in "$@"; do
  folder=$(realpath "$folder")
  scratch=$(mktemp -d)
  project=$scratch/home/work/shop/shop
  mkdir -p "$project" "$scratch/home/artifact"
  (
    unshare --net --pid --mount-proc --kill-child sleep infinity &
    # shellcheck disable=SC2064
    trap "kill -KILL $!" EXIT
    until sandbox=$(pgrep -P $! -x sleep); do sleep 0.1; done
    cd "$project"
    isolated ip link set lo up
    # shellcheck source=/dev/null
    source "$folder/record.sh"
  )
  echo 'Cleaning up orphan processes' >>"$scratch/job.log"
  # The paths become those of a hosted runner. What a recipe leaves in ~/artifact is the job's artifact.
  find "$scratch/job.log" "$scratch/home/artifact" -type f -exec sed -i -e "s|$scratch/home|/home/runner|g" \
    -e "s|$scratch|/home/runner/work/_temp|g" -e "s|$cache/[0-9a-f]*|/opt/hostedtoolcache|g" {} +
  cp -r "$scratch/job.log" "$scratch/home/artifact/." "$folder"
  rm -rf "$scratch"
done
