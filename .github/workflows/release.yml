# To release: set package.json's version, merge, and push the tag v<version>.
# To publish to npm too, set the repository variable PUBLISH_TO_NPM to true. The first release needs the secret NPM_TOKEN.
name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]

permissions: {}

concurrency:
  group: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  # Installs nothing, so no dependency's code runs beside the token that can write.
  publish:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # creates the release and moves the major tag
      id-token: write # proves to npm which workflow is publishing
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: true
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: "24"
          registry-url: https://registry.npmjs.org
          package-manager-cache: false
      - run: .github/scripts/release.sh "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          PUBLISH_TO_NPM: ${{ vars.PUBLISH_TO_NPM }}
          # Needed only until npm trusts this workflow as the package's publisher.
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }} # zizmor: ignore[secrets-outside-env]
          NPM_CONFIG_PROVENANCE: ${{ !github.event.repository.private }}
