# What `worldgate init` writes, with this commit's own files.
# It has no e2e-<world> job, so a partial run never reports as a required check.
name: e2e (manual)

on:
  workflow_dispatch:
    inputs:
      world:
        description: The world
        type: choice
        options: [local, postgres]
        default: local
      fixture:
        description: Only these fixtures, separated by commas
        type: string
      model:
        description: Only this model, or mock
        type: string
      release:
        description: Also require what a release requires
        type: boolean
        default: false

permissions: {}

jobs:
  manual:
    uses: ./.github/workflows/e2e.yml
    permissions:
      contents: read
    with:
      world: ${{ inputs.world }}
      fixture: ${{ inputs.fixture }}
      model: ${{ inputs.model }}
      release: ${{ inputs.release }}
      node-version: "24"
    secrets:
      AI_GATEWAY_API_KEY: ${{ secrets.AI_GATEWAY_API_KEY }}
      env: ${{ secrets.E2E_ENV }}
      named: |
        INVOICES_URL: ${{ toJSON(secrets.INVOICES_URL) }}
