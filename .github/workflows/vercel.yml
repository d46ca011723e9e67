# Runs a fixture against real Vercel, in a repository that has the three secrets. It is no required check: the tests
# cover this world against a stand-in. The registry is fixtures/matrix.json.
name: vercel

on:
  push:
    branches: [main]
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

permissions: {}

jobs:
  # A job's `if` cannot read secrets, so this one also says whether they exist.
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    env:
      CONFIGURED: ${{ secrets.VERCEL_TOKEN != '' && secrets.VERCEL_ORG_ID != '' && secrets.VERCEL_PROJECT_ID != '' }} # zizmor: ignore[secrets-outside-env]
    outputs:
      configured: ${{ env.CONFIGURED }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - if: env.CONFIGURED == 'true'
        uses: ./actions/sweep
        with:
          working-directory: fixtures
        env:
          VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }} # zizmor: ignore[secrets-outside-env]
          VERCEL_ORG_ID: ${{ secrets.VERCEL_ORG_ID }} # zizmor: ignore[secrets-outside-env]
          VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID }} # zizmor: ignore[secrets-outside-env]

  vercel:
    needs: sweep
    if: needs.sweep.outputs.configured == 'true'
    uses: ./.github/workflows/e2e.yml
    permissions:
      contents: read
    with:
      world: vercel
      working-directory: fixtures
    secrets:
      VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }}
      VERCEL_ORG_ID: ${{ secrets.VERCEL_ORG_ID }}
      VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID }}
      env: ${{ secrets.E2E_ENV }}
