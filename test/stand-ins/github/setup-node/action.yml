name: Stand-in for actions/setup-node
description: Downloads nothing, and fails unless the Node.js on the path is the one that was asked for.
inputs:
  node-version:
    description: A major version.
  node-version-file:
    description: A file that names one.
  package-manager-cache:
    description: Unused.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        WANTED: ${{ inputs.node-version }}
        FILE: ${{ inputs.node-version-file }}
      run: node --version | grep "^v${WANTED:-$(cat "$FILE")}\."
