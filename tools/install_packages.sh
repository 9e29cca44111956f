#!/bin/sh
# Usage: install_packages.sh PURPOSE
# Installs what tools/packages.txt lists for PURPOSE and this machine lacks. Without apt, it lists
# those packages and fails. It is silent when nothing is missing, and never writes to stdout.
set -eu
exec >&2

missing=
while read -r purpose package probe; do
    if [ "$purpose" = "$1" ] && ! (eval "$probe") </dev/null >/dev/null 2>&1; then
        missing="$missing $package"
    fi
done <"${0%/*}/packages.txt"
[ -n "$missing" ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "Fray needs these packages, named here as on Debian:$missing"
    echo "Install your system's equivalents, then try again."
    exit 1
fi

as_root=
if [ "$(id -u)" != 0 ]; then
    as_root=sudo
    if ! command -v sudo >/dev/null; then
        echo "Fray needs some packages. As root, run: apt-get update && apt-get install$missing"
        exit 1
    fi
fi

echo "Installing the packages that Fray needs:$missing"
# One unreachable source fails the update, though it may have nothing to do with these packages.
$as_root apt-get -qq update </dev/null || true
# shellcheck disable=SC2086 # $missing is a list of words
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq --no-install-recommends -o DPkg::Lock::Timeout=300 install $missing \
    </dev/null >/dev/null
