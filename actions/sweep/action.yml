name: worldgate sweep
description: Removes the expired deployments and aliases that lost runners and failed legs left behind.
inputs:
  working-directory:
    description: The project's directory in the repository.
    default: .
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      # A cancel signals only the shell, so node takes its place.
      run: exec node "$GITHUB_ACTION_PATH/../../dist/cli.js" sweep
