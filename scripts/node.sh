# Sourced by scripts/test. Defines ensure_node_modules.

ensure_node_modules() {
    local stamp=$root/node_modules/installed-pins
    command -v npm >/dev/null || install_system_package nodejs npm ||
        fail "The front end's checks need Node.js 20 or later, with npm. Install it, and retry."
    cmp -s "$root/package-lock.json" "$stamp" && return
    npm ci --prefix "$root" --ignore-scripts --silent ||
        fail "Could not install the packages in package.json. Check the network."
    cp "$root/package-lock.json" "$stamp"
}
