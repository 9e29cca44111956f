#!/bin/sh
# Usage: tools/train_profile.sh FRAY
# Plays the fights from which `make tuned` learns what is hot. The benchmark uses none of these
# scenarios or seeds.
set -eu
fray=$1
root=${0%/*}/..

play() {
    scenario=$1 fights=$2
    shift 2
    "$fray" sim "$root/$scenario" -n "$fights" --seed 9000 --threads 1 --json "$@" >/dev/null
}

for mode in NONE SWORD BOXING POT_PVP UHC MACE_PVP CRYSTAL_PVP; do
    play bench/training/ruins.yml 60 --set "mode=$mode"
    for arena in grove dunes; do
        play bench/training/meeting.yml 10 --set "mode=$mode" --set "arena=$arena"
    done
done
play bench/training/raid.yml 6000
play bench/training/marsh.yml 6000
play examples/tactics_boss.yml 3
play examples/duel_brawl.yml 2000
play examples/duel_giant.yml 2000
play examples/mmo_hunt.yml 50
