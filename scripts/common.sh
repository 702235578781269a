# shellcheck shell=bash
# What the other scripts share: the Debian packages that each job needs, and the build.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${FOOTLINE_BUILD:-$source_dir/build}

declare -A packages=(
  [run]='build-essential meson pkgconf gettext python3 cmark-gfm libgtk-4-dev libadwaita-1-dev
    libgtksourceview-5-dev libjson-glib-dev libpng-dev liblcms2-dev libsdl2-dev
    libunistring-dev libexif-dev libarchive-dev libcgif-dev librsvg2-common webp-pixbuf-loader'
  [window]='xvfb xdotool xclip xinput xserver-xorg-core xserver-xorg-video-dummy dbus-daemon
    at-spi2-core python3-gi python3-pil python3-xlib git libgl1 libegl1 libgl1-mesa-dri'
  [install]='appstream desktop-file-utils groff-base libglib2.0-bin shared-mime-info'
  [ci]='scummvm clang-format clang-tidy flake8 shellcheck'
  [deb]='dpkg-dev'
  [screenshots]='fonts-cantarell'
  [fuzz]='clang libclang-rt-dev'
)

# Usage: install_packages JOB...
install_packages() {
  local job package wanted=() missing=() as_root=()

  for job in "$@"; do
    for package in ${packages[$job]}; do wanted+=("$package"); done
  done
  if ! command -v apt-get >/dev/null; then
    echo "Without apt-get, install your system's equivalents of: ${wanted[*]}"
    return
  fi

  for package in "${wanted[@]}"; do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. Install those packages as root, then try again." >&2
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "Going on with the package lists as they are." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Usage: run_tests [MESON_TEST_ARGUMENT...]
# Tests in a window or in ScummVM mostly wait, so three of them share each core.
run_tests() {
  MESON_TESTTHREADS=${MESON_TESTTHREADS:-$((3 * $(nproc)))} \
    meson test -C "$build_dir" --print-errorlogs "$@"
}

# Usage: configure [MESON_OPTION...]
configure() {
  local again=()

  [[ ! -f $build_dir/build.ninja ]] || again=(--reconfigure)
  meson setup "${again[@]}" "$@" "$build_dir" "$source_dir"
}

# Usage: build [MESON_OPTION...]
# Always configures, because that is when window tests are found.
build() {
  configure "$@" && meson compile -C "$build_dir"
}
