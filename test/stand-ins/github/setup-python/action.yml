name: Stand-in for actions/setup-python
description: Downloads nothing, and says which version it was asked for.
inputs:
  python-version:
    description: A version.
  python-version-file:
    description: A file that names one.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        WANTED: ${{ inputs.python-version }}
        FILE: ${{ inputs.python-version-file }}
      run: echo "Python ${WANTED:-$(cat "$FILE")} was asked for"
