name: Stand-in for actions/setup-node
description: Downloads nothing, and fails unless the Node.js on the path is the one that was asked for.
inputs:
  node-version:
    description: A major version.
  package-manager-cache:
    description: Unused.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        WANTED: ${{ inputs.node-version }}
      run: node --version | grep "^v$WANTED\."
