# Finds or installs the tools that the other scripts need. Source it from the repository's root.

# With the Python crate among them, the library is built just as maturin will want it. So every script that
# builds these packages together shares one build.
packages=(--workspace --exclude hanoi-wasm --exclude wasm-glue)

# An incremental build takes a fifth longer the first time, and these scripts are often run only once.
export CARGO_INCREMENTAL=${CARGO_INCREMENTAL:-0}

missing() {
  echo "Missing: $1" >&2
  exit 2
}

need() {
  command -v "$1" >/dev/null || missing "$2"
}

install_debian() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || missing "$*. On Debian, run: sudo apt-get install $*"
  # Two scripts may be running, and apt lets only one in.
  DEBIAN_FRONTEND=noninteractive flock /var/lock/hanoi-apt \
    sh -c 'apt-get update -qq && apt-get install -y -qq "$@"' install "$@" >/dev/null
}

need_debian() {
  dpkg --status "$@" >/dev/null 2>&1 || install_debian "$@"
}

need_node_packages() {
  need npm "Node.js 20 or later, with npm."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund
}

# Sets CHROMIUM to a browser for the page's tests, unless it names one already. The headless shell opens a
# page in half the time that the whole browser takes. Chinese text cannot be measured without its font.
need_chromium() {
  find_chromium() {
    command -v "${CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome | head -n 1 || true
  }
  [ -n "$(find_chromium)" ] || install_debian chromium-headless-shell fonts-noto-cjk
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

# The compilers that the tests of grading need, beside Python and Node.js.
need_compilers() {
  command -v javac >/dev/null || install_debian default-jdk-headless
  command -v c++ >/dev/null || install_debian g++
  need node "Node.js 20 or later."
  need python3 "Python 3.10 or later."
}

# Orca, the whole of Chromium, Firefox and WebKitGTK, with their drivers and a desktop to run on.
need_desktop() {
  need_debian chromium orca xvfb xauth at-spi2-core dbus-x11 speech-dispatcher xdotool openbox firefox-esr webkit2gtk-driver
  local driver=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi/geckodriver
  export PATH=$PATH:$driver/bin
  if ! command -v geckodriver >/dev/null; then
    need micromamba "geckodriver, or micromamba to install it."
    micromamba create --quiet --yes --prefix "$driver" --channel conda-forge geckodriver
  fi
}

# Puts a virtual environment with the Python tools first on the PATH.
need_python_tools() {
  need python3 "Python 3.10 or later."
  [ -f .venv/installed ] ||
    python3 -m venv .venv || missing "Python's venv module (on Debian: sudo apt-get install python3-venv)."
  # On Windows its programs are in Scripts.
  export VIRTUAL_ENV=$PWD/.venv PATH=$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH
  install_python_packages crates/hanoi-py/requirements-dev.txt .venv/installed
}

# Installs a list of requirements, unless the stamp that the last install left is newer.
install_python_packages() {
  local requirements=$1 stamp=$2
  if [ ! "$stamp" -nt "$requirements" ]; then
    pip install --quiet --no-compile -r "$requirements"
    touch "$stamp"
  fi
}

# Adds Gymnasium, Inspect and the other packages that we work with to that environment.
need_ecosystem() {
  need_python_tools
  install_python_packages tests/ecosystem/requirements.txt .venv/ecosystem
}

# The tracer's grammars are in C, which only clang compiles for wasm32. They take their C library's headers
# from the crate tree-sitter-language, and the grammar of C++ expects two things more.
need_clang_for_wasm() {
  command -v clang >/dev/null && command -v llvm-ar >/dev/null || install_debian clang llvm
  local manifest
  manifest=$(cargo metadata --quiet --locked --format-version 1 --filter-platform wasm32-unknown-unknown |
    node -p 'JSON.parse(fs.readFileSync(0)).packages.find(({ name }) => name === "tree-sitter-language").manifest_path')
  export CC_wasm32_unknown_unknown=clang AR_wasm32_unknown_unknown=llvm-ar CC_SHELL_ESCAPED_FLAGS=1
  export CFLAGS_wasm32_unknown_unknown="'-I$(dirname "$manifest")/wasm/include' -include stddef.h -Dstatic_assert=_Static_assert"
}

# Runs a cargo that can build for wasm32: the usual one if it has that target or can get it, and
# otherwise one from conda-forge, where the compiler and the target must be of one version.
wasm_cargo() {
  local target=wasm32-unknown-unknown
  local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/hanoi/wasm-rust
  if [ -d "$(rustc --print target-libdir --target $target)" ]; then
    cargo "$@"
  elif command -v micromamba >/dev/null; then
    [ -d "$toolchain/lib/rustlib/$target" ] ||
      micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge rust=1.96 rust-std-$target=1.96
    micromamba run --prefix "$toolchain" cargo "$@"
  elif rustup target add $target; then
    cargo "$@"
  else
    missing "Rust's $target target. Run: rustup target add $target (or install micromamba)."
  fi
}
