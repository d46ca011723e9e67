name: worldgate run
description: Runs all the legs of one job, uploads their results and logs, and cleans up even when cancelled.
inputs:
  plan:
    description: The `plan` output of the plan action. Leave it out when that ran in this job.
  job:
    description: One of the plan action's `run-numbers` or `redeploy-numbers`. By default, every job.
  keep-passing-files:
    description: Upload the files of suites that passed too. By default, only a leg with a failed or flaky suite uploads more than its logs.
    default: "false"
  working-directory:
    description: The project's directory in the repository.
    default: .
  github-token:
    description: Fetches old versions and reads deployments.
    default: ${{ github.token }}
runs:
  using: node24
  main: ../../dist/actions/run.js
  post: ../../dist/actions/clean-up.js
