#!/bin/sh
# Puts the game in the desktop's menu, where Steam also finds it. Run it again after moving the game.
set -e
here=$(cd "$(dirname "$0")" && pwd -P)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
# A desktop entry escapes these once inside quotes, and then every backslash again.
program=$(printf %s "$here/hardwired" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/hardwired.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$here/hardwired.png"
} > "$menu/hardwired.desktop"
echo "Hardwired is in the menu."
