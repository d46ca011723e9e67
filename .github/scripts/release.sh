#!/usr/bin/env bash
# Publishes the checked-out tag as a GitHub release with the package's tarball, and moves its major tag. With
# PUBLISH_TO_NPM=true it then publishes the same tarball to npm. It can be run again after a failure.
set -euo pipefail

tag=$1
version=$(node --print 'require("./package.json").version')
if [ "$tag" != "v$version" ]; then
  echo "The tag is $tag, but package.json says $version. Tag a commit whose version matches." >&2
  exit 1
fi

# The major tag follows the newest stable version, so a prerelease or a patch to an older line leaves it alone.
major=${tag%%.*}
newest() {
  git tag --list "$1" --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1 || true
}

# `worldgate init` reads these to learn where its actions are, and npm checks them against the provenance.
npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "gitHead=$(git rev-parse HEAD)"
tarball=$(npm pack --ignore-scripts --silent)

flags=(--verify-tag --generate-notes)
channel=latest
if [ "$tag" != "$(newest 'v*')" ]; then channel=previous; fi
if [[ $tag == *-* ]]; then
  channel=next
  flags+=(--prerelease)
fi
if [ "$channel" != latest ]; then flags+=(--latest=false); fi
if ! gh release view "$tag" >/dev/null 2>&1; then
  gh release create "$tag" "$tarball" "${flags[@]}"
fi

move="$tag^{commit}:refs/tags/$major"
if [ "$tag" = "$(newest "$major.*")" ] && ! git push --force origin "$move"; then
  # GitHub refuses a workflow's token a tag whose workflow files no branch has any longer.
  echo "$tag is published, but $major was not moved. Move it from a clone: git push --force origin '$move'" >&2
  exit 1
fi

if [ "${PUBLISH_TO_NPM:-}" = true ]; then
  name=$(node --print 'require("./package.json").name')
  if [ -z "$(npm view "$name@$version" version --silent || true)" ]; then
    npm publish "./$tarball" --access public --tag "$channel"
  fi
fi
