#!/bin/sh
# Usage: scratch_postgres.sh start|crash|remove FOLDER
# A PostgreSQL for one test, which keeps its data and its socket in FOLDER and opens no port.
# `start` makes it the first time. Connect with "host=FOLDER user=fray dbname=postgres".
set -eu
folder=$2

# Debian keeps the server's programs off the PATH.
for bin in /usr/lib/postgresql/*/bin; do PATH=$bin:$PATH; done

# It refuses to run as root.
as_owner=
if [ "$(id -u)" = 0 ]; then
    as_owner="setpriv --reuid=nobody --regid=$(id -g nobody) --clear-groups"
    chown nobody "$folder"
fi

cd "$folder"
case $1 in
start)
    [ -d data ] || $as_owner initdb --pgdata=data --username=fray --auth=trust --encoding=UTF8 \
        --no-locale --no-sync >/dev/null
    $as_owner pg_ctl start --silent --pgdata=data --log=log \
        --options="-c listen_addresses= -c unix_socket_directories=$folder -c shared_buffers=4MB -F"
    ;;
crash)
    $as_owner pg_ctl stop --silent --pgdata=data --mode=immediate
    ;;
remove)
    [ ! -f data/postmaster.pid ] || $as_owner pg_ctl stop --silent --pgdata=data --mode=immediate
    rm -rf "$folder"
    ;;
*)
    exit 2
    ;;
esac
