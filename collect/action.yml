name: faultmark collect
description: Saves a Kubernetes cluster's events, objects and failing containers' logs, redacted, for faultmark to read.

inputs:
  namespaces:
    description: >-
      Namespaces to read, parted by spaces, commas or lines. By default all, or with a namespace's token its own.
  name:
    description: >-
      The artifact's name, which must be unique in the run, and one that the main action reads. By default
      `faultmark-cluster-`, the job, the leg's values and a random end.
  matrix:
    description: Context that has no environment variable. Leave it unset.
    default: ${{ toJSON(matrix) }}

outputs:
  path:
    description: The folder that was written. Empty when nothing could be collected.

runs:
  using: node24
  main: ../dist/collect/index.js
