name: worldgate eval
description: Runs the suites of the leg that setup-world opened, proves that the world was used, and writes the result.
runs:
  using: composite
  steps:
    - id: step
      shell: bash
      # A cancel signals only the shell, so node takes its place.
      run: exec node "$GITHUB_ACTION_PATH/../../dist/actions/advance.js" prove
