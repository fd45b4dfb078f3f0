# shellcheck shell=bash
# Shared by the other scripts: installs what is missing, and builds. It writes only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
program_packages=(g++ make cmake pkg-config libgmp-dev libutf8proc-dev libfmt-dev libcli11-dev rapidjson-dev robin-map-dev)
test_packages=(catch2 parallel jq python3)

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# install_packages PACKAGE...: on Debian and Ubuntu, installs those that are missing.
install_packages() {
  has_apt || return 0
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f='${db:Status-Status} ${Package} \n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed == *$'\n'"installed $package "* ]] || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  [[ $(id -u) -eq 0 ]] || as_root=(sudo)
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  {
    "${as_root[@]}" apt-get update -qq || true # one unreachable source need not stop the others
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || {
    echo "Could not install them. Install these packages, then try again: ${missing[*]}" >&2
    exit 2
  }
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  echo "$output" >&2
  has_apt || echo "
getting100 needs a C++20 compiler, CMake 3.22, pkg-config, GMP, utf8proc, fmt, CLI11, RapidJSON and robin-map.
Its tests also need Catch2, GNU parallel, jq and Python. Install them, then try again." >&2
  exit 2
}

# with_progress COMMAND...: runs a build, and keeps one line of the terminal up to date with it.
with_progress() {
  local started=$SECONDS done=0 line
  "$@" 2>&1 | while true; do
    if IFS= read -r -t 1 line; then
      echo "$line"
      # make counts in percent, and ninja in steps.
      if [[ $line =~ ^\[\ *([0-9]+)(%|/([0-9]+))\] ]]; then done=$((BASH_REMATCH[1] * 100 / ${BASH_REMATCH[3]:-100})); fi
    elif [[ $? -le 128 ]]; then
      if ((SECONDS > started + 1)); then printf '\r%40s\r' '' >&3; fi
      break
    fi
    if ((SECONDS > started + 1)); then printf '\rBuilding getting100: %3d%%, %d s' "$done" $((SECONDS - started)) >&3; fi
  done
}

# build FOLDER TARGET [CMAKE_OPTION...]: configures FOLDER if there are options, and builds TARGET.
build() {
  local folder=$1 target=$2
  shift 2
  local watch=()
  if [[ -t 2 && $TERM != dumb ]]; then watch=(with_progress); fi
  mkdir -p "$folder"
  (
    # Both ends of a pipe may want to build at once.
    if command -v flock >/dev/null; then flock 9; fi
    if [[ $# -gt 0 ]]; then
      echo "Building in $folder. The first time takes a minute or two." >&2
      quietly cmake -S "$root" -B "$folder" "$@"
    fi
    quietly "${watch[@]}" cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" 3>&2
  ) 9>"$folder/.lock" || exit 2
}

prepare_program() {
  install_packages "${program_packages[@]}"
  if [[ -e $root/build/getting100 ]]; then
    build "$root/build" getting100_product
  else
    build "$root/build" getting100_product -DBUILD_TESTING=OFF
  fi
}

# prepare_tests FOLDER TARGET [CMAKE_OPTION...]
prepare_tests() {
  install_packages "${program_packages[@]}" "${test_packages[@]}"
  build "$@" -DBUILD_TESTING=ON
}
