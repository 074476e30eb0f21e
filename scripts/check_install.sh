#!/usr/bin/env bash
# Install a built wheel, and the last commit by its git URL, outside the checkout. Scan with each.
# The input is the clip $1, or else one from $AFFRAY_TEST_DATA, or else the demo's scene.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
clip=$(realpath -m "${1:-${AFFRAY_TEST_DATA:-}/surv-fight/fight/fi001.mp4}")
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT
cd "$work_directory"

check_install() {
    local venv=$1 requirement=$2
    "$venv/bin/pip" install --quiet "$requirement"
    "$venv/bin/python" -c 'import importlib.util as u; assert not u.find_spec("torch")'
    if [[ -f $clip ]]; then
        "$venv/bin/affray" scan "$clip" --json --report "$venv-report"
    else
        "$venv/bin/affray" demo --report "$venv-report"
    fi
    test -s "$venv-report/index.html"
}

python3 -m venv wheel
wheel/bin/pip wheel --quiet --no-deps --wheel-dir dist "$repository"
check_install wheel dist/affray-*.whl
python3 -m venv git
check_install git "git+file://$repository"
