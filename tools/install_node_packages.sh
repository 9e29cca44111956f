#!/bin/sh
# Brings node_modules up to date with package-lock.json, if this Node is new enough to use it.
set -eu
exec >&2
cd "${0%/*}/.."

oldest=18
version=$(node --version)
major=${version%%.*}
if [ "${major#v}" -lt "$oldest" ]; then
    echo "Node $version is too old: Fray's tests and tools need Node $oldest or later."
    echo "Put a newer one on PATH (see nodejs.org). Building and running Fray need no Node."
    exit 1
fi

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    echo "Installing the npm packages in package.json"
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-lock.json
fi
