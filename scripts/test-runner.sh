#!/usr/bin/env bash
# Runs the action under act, and actionlint on every workflow. Needs Linux, with Node 24, act and actionlint on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in act actionlint unshare ip; do
  if ! command -v "$tool" >/dev/null; then
    echo "test:runner needs $tool on PATH. docs/architecture.md says how to install it." >&2
    exit 2
  fi
done

# act opens a socket toward a public address whenever it starts, and no flag stops that. So it runs only in a network
# namespace with nothing but loopback, and __tests__/runner/act.ts refuses to start it anywhere else.
exec unshare --net --map-root-user -- \
  sh -c 'ip link set lo up && exec npm test -- "$@" --testMatch "**/*.runner.ts"' sh "$@"
