#!/bin/bash
# POTFILES is current with the sources, and the German translation is complete.
set -euo pipefail
cd "$(dirname "$0")/../.."

fresh=$(mktemp -d)
trap 'rm -r "$fresh"' EXIT
trap 'echo "Run scripts/update-po, then complete po/de.po." >&2' ERR
scripts/update-po "$fresh"

diff po/POTFILES "$fresh/POTFILES"

# Here a fuzzy or empty entry counts as lacking.
msgcmp --no-fuzzy-matching po/de.po "$fresh/footline.pot"
msgfmt --check --output-file=/dev/null po/de.po
