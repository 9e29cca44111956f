#!/bin/sh
# Brings node_modules up to date with package-lock.json, if this Node is new enough to use it.
set -eu
exec >&2
cd "${0%/*}/.."

# The newest thing that we need of Node.
if ! node --test-concurrency=1 --eval '' 2>/dev/null; then
    echo "Node $(node --version) is too old: Fray's tests and tools need 18.19, or 20.10 and later."
    echo "Put a newer one on PATH (see nodejs.org). Building and running Fray need no Node."
    exit 1
fi

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    echo "Installing the npm packages in package.json"
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    cp package-lock.json node_modules/.installed-lock.json
fi
