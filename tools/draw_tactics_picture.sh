#!/bin/sh
# Usage: tools/draw_tactics_picture.sh [PROGRAM]
# Plays a few moves of tactics in tmux, and saves the screen as docs/images/tactics.svg.
set -eu
cd "${0%/*}/.."
program=${1:-build/fray}

work=$(mktemp -d)
terminal() { LC_ALL=C.UTF-8 tmux -u -S "$work/tmux" -f /dev/null "$@"; }
trap 'terminal kill-server; rm -rf "$work"' EXIT

# Presses a key, and waits for the screen to show some text with nothing left to play back.
press() {
    terminal send-keys "$1"
    for _ in $(seq 200); do
        shown=$(terminal capture-pane -p)
        case $shown in *"$2"*"Enter act"*) return ;; esac
        sleep 0.1
    done
    echo "The screen never showed '$2'." >&2
    exit 1
}

cat >"$work/battle.yml" <<'END'
rules: tactics
arena: ford
fighters:
  - name: hero
    at: [3, 5]
    health: 28
    hand: {item: diamond_sword, enchantments: {sharpness: 2}}
    offhand: shield
    armor: [iron_helmet, chainmail_chestplate, leather_leggings, iron_boots]
    inventory: [iron_axe, bow, {item: arrow, count: 9}, {item: golden_apple, count: 2}, tnt, splash_poison_potion]
  - {name: wolf, kind: wolf, team: hero, at: [2, 2], health: 14}
  - {name: old_bramblehorn, kind: old_bramblehorn, at: [7, 6], health: 120}
  - {name: husk, kind: husk, at: [4, 3], health: 20}
  - {name: zombie, kind: zombie, at: [3, 7], health: 14}
  - {name: skeleton, kind: skeleton, at: [7, 0], health: 12}
  - {name: creeper, kind: creeper, at: [9, 9], health: 16}
END

"$program" check "$work/battle.yml" >/dev/null
terminal new-session -d -x 100 -y 29 env -u NO_COLOR TERM=screen-256color \
    "$program" play tactics "$work/battle.yml" --seed 3
press Escape "Round 1"
press r "Round 2, your turn"
terminal capture-pane -p -e -N | node tools/capture_to_svg.js >docs/images/tactics.svg
