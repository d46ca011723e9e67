#!/usr/bin/env bash
# Publishes the checked-out tag as a GitHub release with the package's tarball, then moves its major tag.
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

flags=(--verify-tag --generate-notes)
if [[ $tag == *-* ]]; then flags+=(--prerelease); fi
if [ "$tag" != "$(newest 'v*')" ]; then flags+=(--latest=false); fi
if ! gh release view "$tag" >/dev/null 2>&1; then
  gh release create "$tag" "$(npm pack --ignore-scripts --silent)" "${flags[@]}"
fi

move="$tag^{commit}:refs/tags/$major"
if [ "$tag" = "$(newest "$major.*")" ] && ! git push --force origin "$move"; then
  # GitHub refuses a workflow's token a tag whose workflow files no branch has any longer.
  echo "$tag is published, but $major was not moved. Move it from a clone: git push --force origin '$move'" >&2
  exit 1
fi
