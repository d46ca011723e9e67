# What `worldgate init --layout matrix` writes, with this commit's own files.
# Run `worldgate doctor` after you change it.
#
# Each e2e-<world> job is a required check. Keep its name, and keep its `if: always()`: GitHub counts a
# skipped job as a pass. Add no path filter: a workflow that does not start blocks the pull request, and worldgate
# itself leaves out what a change cannot affect.
name: e2e

on:
  pull_request:
  merge_group:
  # These runs save the results and caches that pull requests start from.
  push:
    branches: [main]

permissions: {}

concurrency:
  group: worldgate-${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  local:
    uses: ./.github/workflows/e2e.yml
    permissions:
      contents: read
    with:
      world: local
      gate: false
      node-version: "24"
    secrets:
      AI_GATEWAY_API_KEY: ${{ secrets.AI_GATEWAY_API_KEY }}
      env: ${{ secrets.E2E_ENV }}

  e2e-local:
    needs: local
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/gate
        with:
          plan: ${{ needs.local.outputs.plan }}
          needs: ${{ toJSON(needs) }}

  postgres:
    uses: ./.github/workflows/e2e.yml
    permissions:
      contents: read
    with:
      world: postgres
      gate: false
      node-version: "24"
    secrets:
      env: ${{ secrets.E2E_ENV }}

  e2e-postgres:
    needs: postgres
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./actions/gate
        with:
          plan: ${{ needs.postgres.outputs.plan }}
          needs: ${{ toJSON(needs) }}
