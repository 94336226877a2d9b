# Sourced by the other scripts. Sets $root, and defines the functions that they share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
    echo "error: $*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_system_package() {
    if command -v apt-get >/dev/null; then
        as_root apt-get update -qq &&
            as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
    elif command -v dnf >/dev/null; then
        as_root dnf install -y "$@"
    elif command -v pacman >/dev/null; then
        as_root pacman -S --needed --noconfirm "$@"
    else
        return 1
    fi
}

# Streamlit needs 3.11. cvxopt has no wheel after 3.14, nor for a free-threaded build.
has_wheels='
import sys, sysconfig
is_free_threaded = sysconfig.get_config_var("Py_GIL_DISABLED")
sys.exit(bool(is_free_threaded) or not (3, 11) <= sys.version_info[:2] <= (3, 14))'

find_python() {
    local candidate
    local candidates=(python3 python python3.14 python3.13 python3.12 python3.11)
    [[ -z ${PYTHON:-} ]] || candidates=("$PYTHON")
    for candidate in "${candidates[@]}"; do
        if "$candidate" -c "$has_wheels" 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "Python 3.11 to 3.14 is needed (tried: ${candidates[*]})." \
        "Install it, or set PYTHON to its path."
}

# link_checkout PYTHON: let it import this checkout from any folder, as exported scripts do.
link_checkout() {
    local packages
    packages=$("$1" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    echo "$root" >"$packages/svm-playground.pth"
}

# use_environment FOLDER REQUIREMENTS: put first on PATH a virtual environment with those pins.
use_environment() {
    local venv=$root/$1 pins=$root/$2 python wanted
    local stamp=$venv/installed-pins
    # The path is in the stamp because a virtual environment breaks when it is moved.
    wanted=$(echo "$venv" && cat "$pins")

    if [[ ! -x $venv/bin/python || ! -f $stamp || $(<"$stamp") != "$wanted" ]]; then
        python=$(find_python) || exit
        echo "Installing $2 into $1. This takes a few minutes, once." >&2
        "$python" -m venv --clear "$venv" ||
            fail "Could not make $1. On Debian and Ubuntu, install python3-venv first."
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$pins" ||
            fail "Could not install $2. Check the network, and the platforms in docs/install.md."
        echo "$wanted" >"$stamp"
    fi
    link_checkout "$venv/bin/python"
    export PATH=$venv/bin:$PATH
}
