name: worldgate eval
description: Runs the suites of the leg that setup-world opened, proves that the world was used, and writes the result.
runs:
  using: composite
  steps:
    - id: step
      shell: bash
      run: node "$GITHUB_ACTION_PATH/../../dist/actions/advance.js" prove
