name: worldgate setup
description: Installs the package managers that the fixtures use, asks for browsers, and passes secrets to the job's later steps.
inputs:
  env:
    description: Variables as `KEY=value` lines. Each value is masked in the log and redacted from uploads.
  secrets:
    description: Secrets by name, one a line, each as its name, a colon and its value through `toJSON`. They are treated like `env`, and an empty one is left out.
  browsers:
    description: The browsers that the legs install and cache, at the version of the fixture's own Playwright or Cypress. Any of `chromium`, `firefox`, `webkit` and `cypress`, or `none`.
  working-directory:
    description: The project's directory in the repository.
    default: .
runs:
  using: node24
  main: ../../dist/actions/setup.js
