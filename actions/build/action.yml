name: worldgate build
description: Builds the app of the leg that setup-world opened, or takes the build from the cache.
runs:
  using: composite
  steps:
    - id: step
      shell: bash
      run: node "$GITHUB_ACTION_PATH/../../dist/actions/advance.js" build
