name: Release

# Publishing the release v1.2.3 moves the tag v1 to it, once it has passed the checks.
on:
  release:
    types: [released]

permissions: {}

concurrency: release

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  check:
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  move-major-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          # The workflow's own token may not push a tag whose workflow files differ from the branches'.
          token: ${{ secrets.RELEASE_TOKEN || github.token }}
      - run: scripts/move-major-tag.sh "$TAG"
