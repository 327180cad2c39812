#!/usr/bin/env bash
# Brings the translation files up to date with the source: those beside this script, or the copies in the folder given.
# The command line is left out, because it speaks English only. The Chinese was written by a language model.
set -euo pipefail
folder=$(realpath "${1:-$(dirname "$0")}")
cd "$(dirname "$0")/../.."

lupdate=("${LUPDATE:-/usr/lib/qt6/bin/lupdate}" -silent -I . core models ui app/browser app/common app/hosts app/panel app/signin
  -no-obsolete -locations none -disable-heuristic similartext -disable-heuristic sametext)
# Its parser warns of two things in our headers that do no harm.
exec 2> >(grep -Ev "Message' lacks Q_OBJECT|undeclared qualified class" >&2)
"${lupdate[@]}" -pluralonly -ts "$folder/patchbay_en.ts"
"${lupdate[@]}" -ts "$folder/patchbay_zh_CN.ts"

# The list of every message that the engine has ever had. It only grows: see core/base/rewordings.h.
sed -n '/<name>patchbay::Message</,/<\/context>/s/.*<source>\(.*\)<\/source>.*/\1/p' "$folder/patchbay_zh_CN.ts" |
  LC_ALL=C sort --unique --output "$folder/message-ids.txt" - "$folder/message-ids.txt"
