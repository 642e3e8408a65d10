# Shared by the other scripts, which set $root to the checkout first.

find_python() {
    for candidate in ${PYTHON:+"$PYTHON"} python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    echo "Mazetrace needs Python 3.11 or newer. Install it, or set PYTHON to its path." >&2
    return 1
}

# use_venv FOLDER [EXTRAS]: install the checkout in FOLDER and set $bin to its programs.
# It installs again only when pyproject.toml changes or the checkout moves, so later runs
# need no network.
use_venv() {
    venv="$root/$1"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    installed="$(cat "$venv/installed" 2>/dev/null || true)"
    if [ "$installed" != "$wanted" ]; then
        echo "Setting up $1 (once)..." >&2
        python="$(find_python)"
        "$python" -m venv --clear "$venv" >&2
    fi
    bin="$venv/bin"
    [ -d "$bin" ] || bin="$venv/Scripts"
    if [ "$installed" != "$wanted" ]; then
        (cd "$root" && "$bin/python" -m pip install --quiet --disable-pip-version-check \
            --editable ".${2:-}" >&2)
        echo "$wanted" >"$venv/installed"
    fi
}
