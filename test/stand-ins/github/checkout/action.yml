name: Stand-in for actions/checkout
description: Clones one commit from the repository in STAND_IN_ORIGIN, as shallowly as the real action does.
inputs:
  fetch-depth:
    description: 0 fetches all history and tags.
    default: "1"
  persist-credentials:
    description: Unused, since the origin is a directory.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        DEPTH: ${{ inputs.fetch-depth }}
      run: |
        git init --quiet .
        git remote add origin "file://$STAND_IN_ORIGIN"
        if [ "$DEPTH" = 0 ]; then git fetch --quiet --tags origin; else git fetch --quiet --no-tags --depth "$DEPTH" origin "$GITHUB_SHA"; fi
        git checkout --quiet --detach "$GITHUB_SHA"
