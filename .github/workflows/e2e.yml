# Plans, runs and gates one world. `worldgate init` writes the workflow that calls it; docs/github.md explains both.
name: worldgate

on:
  workflow_call:
    inputs:
      world:
        description: The world to test, by its name in the registry.
        type: string
        default: local
      fixture:
        description: Only these fixtures, separated by commas. For manual runs, never for a required check.
        type: string
        default: ""
      model:
        description: Only this model, by its name in the registry, or `mock`.
        type: string
        default: ""
      since:
        description: Run only what changed since this ref. `auto` is the base of a pull request or merge group for the default branch, and otherwise everything. With `none`, or with `release`, everything runs.
        type: string
        default: auto
      release:
        description: Also require the suites and claims whose policy is `release`.
        type: boolean
        default: false
      jobs:
        description: How legs are packed into jobs, as `auto`, `per-leg` or a number.
        type: string
        default: auto
      working-directory:
        description: The project's directory in the repository.
        type: string
        default: .
      runs-on:
        description: The runner's label, or a JSON list of labels.
        type: string
        default: ubuntu-24.04
      node-version:
        description: The Node.js version that fixtures run on.
        type: string
        default: "24"
      node-version-file:
        description: A file that names that version instead, such as `.nvmrc`, from the repository's root.
        type: string
        default: ""
      python-version:
        description: The Python version to set up. By default, none is.
        type: string
        default: ""
      python-version-file:
        description: A file that names that version instead, such as `.python-version`, from the repository's root.
        type: string
        default: ""
      browsers:
        description: The browsers to install and cache, at the version of the fixture's own Playwright or Cypress. Any of `chromium`, `firefox`, `webkit` and `cypress`, or `none`.
        type: string
        default: ""
      postgres-image:
        description: The image of the service container, which starts only for a Postgres world. Empty starts none.
        type: string
        default: postgres:17
      postgres-command:
        description: That container's command, such as `postgres -c wal_level=logical`. By default, the image's own.
        type: string
        default: ""
      timeout-minutes:
        description: The limit for each job that runs legs.
        type: number
        default: 30
      comment:
        description: "Keep the verdict in one pull request comment. Needs `pull-requests: write`."
        type: boolean
        default: false
      keep-passing-files:
        description: Upload the files of suites that passed too. By default, only a leg with a failed or flaky suite uploads more than its logs.
        type: boolean
        default: false
      gate:
        description: Set it to false when a job of your own runs `actions/gate` on the `plan` output, which saves a job. There is then no `verdict` and no comment.
        type: boolean
        default: true
    secrets:
      VERCEL_TOKEN:
        description: For a Vercel world.
        required: false
      VERCEL_ORG_ID:
        description: For a Vercel world.
        required: false
      VERCEL_PROJECT_ID:
        description: For a Vercel world.
        required: false
      AI_GATEWAY_API_KEY:
        description: For real models.
        required: false
      env:
        description: Any other variables, as `KEY=value` lines. Each value is masked.
        required: false
      named:
        description: Secrets by name, one a line, each as its name, a colon and its value through `toJSON`.
        required: false
    outputs:
      verdict:
        description: "`passed` or `failed`. Empty when the run was cancelled."
        value: ${{ jobs.gate.outputs.verdict }}
      plan:
        description: Names this run's plan to `actions/gate`.
        value: ${{ jobs.plan.outputs.plan }}

# No job names its permissions: a called workflow that asks for more than its caller grants does not load.
jobs:
  plan:
    runs-on: ${{ fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on)) }}
    timeout-minutes: 10
    # GitHub drops an output that contains any line of a secret, so these hold no name and no bracket.
    outputs:
      plan: ${{ steps.plan.outputs.plan }}
      run-numbers: ${{ steps.plan.outputs.run-numbers }}
      redeploy-numbers: ${{ steps.plan.outputs.redeploy-numbers }}
      database: ${{ steps.plan.outputs.database }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Dependabot has secrets of its own, and is excused only for want of them. This job runs none of the project's code.
      - id: plan
        uses: $/actions/plan
        env:
          VERCEL_TOKEN: ${{ github.actor == 'dependabot[bot]' && secrets.VERCEL_TOKEN || '' }} # zizmor: ignore[secrets-outside-env]
          VERCEL_ORG_ID: ${{ github.actor == 'dependabot[bot]' && secrets.VERCEL_ORG_ID || '' }} # zizmor: ignore[secrets-outside-env]
          VERCEL_PROJECT_ID: ${{ github.actor == 'dependabot[bot]' && secrets.VERCEL_PROJECT_ID || '' }} # zizmor: ignore[secrets-outside-env]
          AI_GATEWAY_API_KEY: ${{ github.actor == 'dependabot[bot]' && secrets.AI_GATEWAY_API_KEY || '' }} # zizmor: ignore[secrets-outside-env]
        with:
          world: ${{ inputs.world }}
          fixture: ${{ inputs.fixture }}
          model: ${{ inputs.model }}
          since: ${{ inputs.since }}
          release: ${{ inputs.release }}
          jobs: ${{ inputs.jobs }}
          env: ${{ github.actor == 'dependabot[bot]' && secrets.env || '' }} # zizmor: ignore[secrets-outside-env]
          secrets: ${{ github.actor == 'dependabot[bot]' && secrets.named || '' }} # zizmor: ignore[secrets-outside-env]
          working-directory: ${{ inputs.working-directory }}

  run:
    needs: plan
    if: needs.plan.outputs.run-numbers != ''
    runs-on: ${{ fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on)) }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    strategy:
      fail-fast: false
      matrix:
        job: ${{ fromJSON(format('[{0}]', needs.plan.outputs.run-numbers)) }}
    services: &services
      postgres:
        image: ${{ needs.plan.outputs.database != 'false' && inputs.postgres-image || '' }} # zizmor: ignore[unpinned-images] the caller chooses it
        command: ${{ inputs.postgres-command }}
        env:
          POSTGRES_PASSWORD: worldgate-service-password
        ports:
          - 127.0.0.1::5432 # a free port, which only this machine can reach
        options: --health-cmd "pg_isready -h 127.0.0.1" --health-interval 1s --health-timeout 5s --health-retries 60 --shm-size 512m
    steps: &steps
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: ${{ !inputs.node-version-file && inputs.node-version || '' }}
          node-version-file: ${{ inputs.node-version-file }}
          package-manager-cache: false
      - if: inputs.python-version || inputs.python-version-file
        uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: ${{ inputs.python-version }}
          python-version-file: ${{ inputs.python-version-file }}
      - name: Set up secrets and the package manager
        uses: $/actions/setup
        with:
          env: ${{ secrets.env }} # zizmor: ignore[secrets-outside-env]
          secrets: ${{ secrets.named }} # zizmor: ignore[secrets-outside-env]
          browsers: ${{ inputs.browsers }}
          working-directory: ${{ inputs.working-directory }}
      - name: Run the repository's own set-up
        if: hashFiles('.github/actions/worldgate-setup/action.yml', '.github/actions/worldgate-setup/action.yaml') != ''
        uses: ./.github/actions/worldgate-setup
      - name: Run the legs
        uses: $/actions/run
        with:
          plan: ${{ needs.plan.outputs.plan }}
          job: ${{ matrix.job }}
          keep-passing-files: ${{ inputs.keep-passing-files }}
          working-directory: ${{ inputs.working-directory }}
        env:
          WORLDGATE_POSTGRES_URL: ${{ env.WORLDGATE_POSTGRES_URL || job.services.postgres.ports['5432'] && format('postgres://postgres:worldgate-service-password@127.0.0.1:{0}/postgres', job.services.postgres.ports['5432']) || '' }}
          # Only the container is disposable, never a server that the caller gave.
          WORLDGATE_POSTGRES_DISPOSABLE: ${{ env.WORLDGATE_POSTGRES_DISPOSABLE || !env.WORLDGATE_POSTGRES_URL && job.services.postgres.ports['5432'] && '1' || '' }}
          VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN || env.VERCEL_TOKEN }} # zizmor: ignore[secrets-outside-env]
          VERCEL_ORG_ID: ${{ secrets.VERCEL_ORG_ID || env.VERCEL_ORG_ID }} # zizmor: ignore[secrets-outside-env]
          VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID || env.VERCEL_PROJECT_ID }} # zizmor: ignore[secrets-outside-env]
          AI_GATEWAY_API_KEY: ${{ secrets.AI_GATEWAY_API_KEY || env.AI_GATEWAY_API_KEY }} # zizmor: ignore[secrets-outside-env]

  redeploy:
    needs: plan
    if: needs.plan.outputs.redeploy-numbers != ''
    runs-on: ${{ fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on)) }}
    timeout-minutes: ${{ inputs.timeout-minutes }}
    strategy:
      fail-fast: false
      matrix:
        job: ${{ fromJSON(format('[{0}]', needs.plan.outputs.redeploy-numbers)) }}
    services: *services
    steps: *steps

  gate:
    needs: [plan, run, redeploy]
    if: ${{ !cancelled() && inputs.gate }}
    runs-on: ${{ fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on)) }}
    timeout-minutes: 10
    outputs:
      verdict: ${{ steps.gate.outputs.verdict || 'failed' }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: gate
        uses: $/actions/gate
        with:
          plan: ${{ needs.plan.outputs.plan }}
          needs: ${{ toJSON(needs) }}
          comment: ${{ inputs.comment }}
          working-directory: ${{ inputs.working-directory }}
