name: worldgate build
description: Builds the app of the leg that setup-world opened, or takes the build from the cache.
runs:
  using: composite
  steps:
    - id: step
      shell: bash
      # A cancel signals only the shell, so node takes its place.
      run: exec node "$GITHUB_ACTION_PATH/../../dist/actions/advance.js" build
