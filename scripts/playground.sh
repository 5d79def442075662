#!/bin/bash
# Builds the playground, and serves it on this machine. Arguments go to `vite preview`, as in --port 8000.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build_web.sh
cd web/playground
exec npm run serve -- "$@"
