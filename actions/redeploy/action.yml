name: worldgate redeploy
description: Runs redeploy legs, whose suites deploy new versions behind an alias while they test.
inputs:
  plan:
    description: The `plan` output of the plan action. Leave it out when that ran in this job.
  leg:
    description: A leg's id. Its fixture's redeploy legs in that world run, if it has any. By default, every redeploy leg.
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
  main: ../../dist/actions/redeploy.js
  post: ../../dist/actions/clean-up.js
