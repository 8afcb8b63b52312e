#!/usr/bin/env bash
# Collects from a real Kubernetes control plane. Needs Linux, with etcd, the Kubernetes servers and kubectl on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in etcd kube-apiserver kube-scheduler kube-controller-manager kubectl unshare ip; do
  if ! command -v "$tool" >/dev/null; then
    echo "The cluster tests need $tool on PATH. .ci/cluster-tests installs it." >&2
    exit 2
  fi
done

# In a network namespace with nothing but loopback, its ports are free and no other cluster can be reached.
exec unshare --net --map-root-user -- \
  sh -c 'ip link set lo up && exec npm test -- "$@" --testMatch "**/*.cluster.ts"' sh "$@"
