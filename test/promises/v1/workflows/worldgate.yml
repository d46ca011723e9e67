# Written by `worldgate init`. Run `worldgate doctor` after you change it.
#
# Each e2e-<world> job is a required check. Keep its name and its `if: always()`: GitHub counts a skipped job as a
# pass. Add no path filter: a workflow that does not start blocks the pull request, and worldgate itself leaves out
# what a change cannot affect.
name: e2e

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: worldgate-${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  local:
    uses: acme/worldgate/.github/workflows/e2e.yml@0123456789abcdef0123456789abcdef01234567
    permissions:
      contents: read
    with:
      world: local
    secrets:
      AI_GATEWAY_API_KEY: ${{ secrets.AI_GATEWAY_API_KEY }}
      env: ${{ secrets.E2E_ENV }}

  e2e-local:
    needs: local
    if: always()
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions: {}
    steps:
      - name: Require a passed verdict
        env:
          RESULT: ${{ needs.local.result }}
          VERDICT: ${{ needs.local.outputs.verdict }}
        run: |
          if [ "$RESULT" != success ] || [ "$VERDICT" != passed ]; then
            echo "::error::The local world did not pass (jobs: $RESULT, verdict: ${VERDICT:-none}). See the run's summary."
            exit 1
          fi
