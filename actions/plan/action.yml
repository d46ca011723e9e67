name: worldgate plan
description: Finds the legs, packs them into jobs, and uploads the plan. It needs nothing installed.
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
  jobs:
    description: How legs are packed into jobs, as `auto`, `per-leg` or a number.
    default: auto
  env:
    description: What later jobs give to the setup action's `env`. Only the names are used, to tell whether Dependabot's pull request has the secrets that it needs.
  secrets:
    description: The same, for the setup action's `secrets`.
  working-directory:
    description: The project's directory in the repository.
    default: .
  github-token:
    description: Fetches the base commit.
    default: ${{ github.token }}
outputs:
  plan:
    description: Names this plan to the actions in later jobs.
  run-numbers:
    description: "The values for the run action's `job`, separated by commas. Empty when there are none. Make a matrix of them with `fromJSON(format('[{0}]', …))`."
  redeploy-numbers:
    description: The same, for the jobs that run redeploy legs.
  run-jobs:
    description: "`run-numbers` as a JSON list. GitHub drops it from a job's outputs when a line of one of that job's secrets is a lone bracket."
  redeploy-jobs:
    description: "`redeploy-numbers` as a JSON list."
  legs:
    description: A JSON list of the ids of the legs to run. Empty when there are none.
  database:
    description: "`true` when a leg runs in a Postgres world."
  model_matrix:
    description: A JSON list with an entry for each fixture and model. Each other world has a `world_matrix_<world>`, with an entry for each fixture.
  world_matrix_postgres:
    description: That list for the world named `postgres`.
  world_matrix_vercel:
    description: That list for the world named `vercel`.
runs:
  using: node24
  main: ../../dist/actions/plan.js
