# shellcheck shell=bash
# What the scripts share: installing packages and building. All of it reports on standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs the missing ones among these Debian packages.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's packages for: $* (their names in Debian)" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing the missing packages: ${missing[*]}" >&2
  as_root apt-get update -qq </dev/null >&2
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# build SOURCE FOLDER [CMAKE_OPTION...] shows the build's output only if it fails.
build() {
  local source=$1 folder=$2
  shift 2
  need_packages g++ cmake ninja-build libcli11-dev libfmt-dev libseccomp-dev libxxhash-dev \
    libzstd-dev nlohmann-json3-dev
  [[ -d $folder ]] || echo "Building in $folder; the first time takes a minute or more" >&2
  mkdir -p "$folder"
  {
    cmake -S "$source" -B "$folder" -DJUGBASE_WERROR="${JUGBASE_WERROR:-OFF}" "$@" &&
      cmake --build "$folder" --parallel "$(nproc)"
  } </dev/null >"$folder/build.log" 2>&1 || {
    cat "$folder/build.log" >&2
    return 2
  }
}

# The two programs alone, in build/bin.
build_programs() {
  build "$root" "$root/build" -DBUILD_TESTING=OFF -DJUGBASE_BENCHMARKS=OFF
}
