#!/usr/bin/env bash
# Writes a Python wheel of the command into target/wheels. Any arguments go to `maturin build`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=target/wheel-tools
if [[ ! -x $tools/bin/maturin ]]; then
  python3 -m venv $tools
  $tools/bin/pip install -q 'maturin>=1.9,<2'
fi
$tools/bin/maturin build --out target/wheels "$@"
