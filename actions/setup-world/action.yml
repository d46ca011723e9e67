name: worldgate setup-world
description: Installs one leg's fixture and sets up its world. When the job ends it tears the world down and uploads the result and logs.
inputs:
  plan:
    description: The `plan` output of the plan action. Leave it out when that ran in this job.
  leg:
    description: The leg's id, such as `postgres/shop`. Leave it out when the plan has only one.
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
  main: ../../dist/actions/setup-world.js
  post: ../../dist/actions/close-world.js
