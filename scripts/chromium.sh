# Sourced by scripts/test. Defines ensure_chromium.

# Starting it is the only proof: a download can lack the system's libraries.
start_chromium() {
    python - <<'PYTHON'
from playwright.sync_api import sync_playwright
from tests.browser.serving import launch_chromium

with sync_playwright() as playwright:
    launch_chromium(playwright).close()
PYTHON
}

ensure_chromium() {
    if [[ -n ${CHROMIUM:-} ]]; then
        start_chromium || fail "CHROMIUM is set to '$CHROMIUM', which does not start."
        return
    fi
    start_chromium 2>/dev/null && return

    echo "No working Chromium found. Trying Playwright's download." >&2
    playwright install --no-shell chromium && start_chromium 2>/dev/null && return

    echo "That gave no working Chromium. Trying the system's package manager." >&2
    install_system_package chromium && start_chromium && return

    local remedy="Install Chromium or Chrome, and set CHROMIUM to its path if it is not on PATH."
    [[ -z ${CI:-} ]] || fail "The browser tests cannot run. $remedy"
    echo "warning: The browser tests cannot run. $remedy" >&2
}
