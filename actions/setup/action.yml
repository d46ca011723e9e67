name: worldgate setup
description: Installs the package managers that the fixtures use, and hands secrets to the job's later steps.
inputs:
  env:
    description: Variables as `KEY=value` lines. Each value is masked in the log and redacted from uploads.
  working-directory:
    description: The project's directory in the repository.
    default: .
runs:
  using: node24
  main: ../../dist/actions/setup.js
