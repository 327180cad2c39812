#!/usr/bin/env bash
# Runs ruff and eslint, checks the format of every C++ file, and runs clang-tidy on source and tests. Run tests/run.sh
# first: it needs the debug build.
set -euo pipefail
cd "$(dirname "$0")/.."

source packaging/packages.sh
install_packages clang-format-19 clang-tidy-19
install_python_packages ruff

build/ruff/bin/ruff check --quiet --no-cache tests
build/ruff/bin/ruff format --quiet --no-cache --diff tests
(cd tests && node_modules/.bin/eslint)

find app core models ui tests -name node_modules -prune -o \( -name '*.cpp' -o -name '*.h' \) -print0 |
  xargs -0 clang-format-19 --dry-run --Werror
node tests/tidy.mjs
