name: worldgate gate
description: "Compares the results with the plan, writes the summary and annotations, and fails unless every check passes. Run it under `if: always()`."
inputs:
  plan:
    description: The `plan` output of the plan action. Leave it out when that ran in this job.
  needs:
    description: The `needs` context through `toJSON`, so that a job that did not succeed turns the gate red. Required with `plan`.
  comment:
    description: "Keep the verdict in one pull request comment. Needs `pull-requests: write`."
    default: "false"
  working-directory:
    description: The project's directory in the repository.
    default: .
  github-token:
    description: Writes the comment.
    default: ${{ github.token }}
outputs:
  verdict:
    description: "`passed` or `failed`."
runs:
  using: node24
  main: ../../dist/actions/gate.js
