#!/bin/sh
# Fails unless the generated/ folders in src/ hold exactly what tools/generate_*.js write. The
# generators run in a copy, so the working tree is left as it was.
set -eu
cd "${0%/*}/.."

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R data package.json src tools "$copy"
ln -s "$PWD/node_modules" "$copy/node_modules"
find "$copy/src" -path '*/generated/*' -type f -delete

for generator in tools/generate_*.js; do
    (cd "$copy" && node "$generator" >/dev/null)
done

if ! diff -rq src "$copy/src" >&2; then
    echo "Generated files are out of date. Run tools/generate_*.js with node, and commit." >&2
    exit 1
fi
