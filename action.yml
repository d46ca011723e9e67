name: worldgate
description: Plans, runs and gates an app's end-to-end tests in one job, and never passes on nothing.
branding:
  icon: check-circle
  color: green
inputs:
  world:
    description: Only these worlds, separated by commas. By default, all of them.
  fixture:
    description: Only these fixtures, separated by commas.
  model:
    description: Only this model, by its name in the registry, or `mock`.
  since:
    description: Run only what changed since this ref. `auto` is the base of a pull request or merge group for the default branch, and otherwise everything. With `none`, or with `release`, everything runs.
    default: auto
  release:
    description: Also require the suites and claims whose policy is `release`.
    default: "false"
  comment:
    description: "Keep the verdict in one pull request comment. Needs `pull-requests: write`."
    default: "false"
  keep-passing-files:
    description: Upload the files of suites that passed too. By default, only a leg with a failed or flaky suite uploads more than its logs.
    default: "false"
  working-directory:
    description: The project's directory in the repository.
    default: .
  github-token:
    description: Fetches the base commit, reads deployments and writes the comment.
    default: ${{ github.token }}
outputs:
  verdict:
    description: "`passed` or `failed`."
runs:
  using: node24
  main: dist/actions/all.js
  post: dist/actions/clean-up.js
