name: worldgate deploy
description: Migrates and starts, or deploys, the app of the leg that setup-world opened, and waits until it answers.
outputs:
  url:
    description: Where the app answers. Empty when its suites start their own server.
    value: ${{ steps.step.outputs.url }}
runs:
  using: composite
  steps:
    - id: step
      shell: bash
      # A cancel signals only the shell, so node takes its place.
      run: exec node "$GITHUB_ACTION_PATH/../../dist/actions/advance.js" deploy
