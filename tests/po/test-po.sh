#!/bin/bash
# The template is current with the sources, and the German translation is complete.
set -euo pipefail
cd "$(dirname "$0")/../.."

fresh=$(mktemp -d)
trap 'rm -r "$fresh"' EXIT
trap 'echo "Run scripts/update-po, then complete po/de.po." >&2' ERR
scripts/update-po "$fresh"

diff po/POTFILES "$fresh/POTFILES"
# msgcmp fails on what its first file lacks, so the templates are compared both ways.
msgcmp --use-untranslated --no-fuzzy-matching po/footline.pot "$fresh/footline.pot"
msgcmp --use-untranslated --no-fuzzy-matching "$fresh/footline.pot" po/footline.pot

# Here a fuzzy or empty entry counts as lacking.
msgcmp --no-fuzzy-matching po/de.po po/footline.pot
msgfmt --check --output-file=/dev/null po/de.po
