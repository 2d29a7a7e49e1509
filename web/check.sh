#!/usr/bin/env bash
# Installs, lints, type-checks and builds the front end, and fails if the build in the package is stale.
set -euo pipefail
cd "$(dirname "$0")"

built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT

if grep -q '"resolved"' package-lock.json; then
  echo "package-lock.json names a registry: write it again with web/.npmrc in force" >&2
  exit 1
fi

npm ci --ignore-scripts --no-audit --no-fund --loglevel error
npm run --silent api-types
npm run --silent lint
npm run --silent typecheck
npm run --silent build -- --outDir "$built" --logLevel warn

if ! diff --recursive --brief "$built" ../skillprobe/server/static; then
  echo "skillprobe/server/static is stale: run 'npm run build' in web/ and commit the result" >&2
  exit 1
fi
