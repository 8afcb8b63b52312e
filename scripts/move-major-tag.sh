#!/usr/bin/env bash
# Given the release tag v1.2.3, points v1 on origin at it.
set -euo pipefail
tag=$1
major=${tag%%.*}

version=$(git show "$tag:package.json" | node -p 'JSON.parse(fs.readFileSync(0)).version')
if [[ $tag != "v$version" ]]; then
  echo "The tag is $tag, but its package.json says $version." >&2
  exit 1
fi

latest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1)
if [[ $tag != "$latest" ]]; then
  echo "$major stays where it is, as $latest is its latest release."
  exit 0
fi

git push --force origin "$tag^{commit}:refs/tags/$major"
