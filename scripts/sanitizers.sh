# shellcheck shell=bash
# What scripts/sanitize and scripts/fuzz share.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

export ASAN_OPTIONS=detect_stack_use_after_return=1:handle_abort=1:check_initialization_order=1
export UBSAN_OPTIONS=print_stacktrace=1
export LSAN_OPTIONS="print_suppressions=0:suppressions='$root/tests/suppressions/leaks.txt'"
export TSAN_OPTIONS="suppressions='$root/tests/suppressions/races.txt'"

# build_sanitized address|thread TARGET leaves $build_folder at that build.
build_sanitized() {
  install_packages build test sanitize
  build_folder=$root/build/$1
  CC=clang-19 CXX=clang++-19 build "$2" CMAKE_BUILD_TYPE=None SCRAPLIGHT_TESTS=ON "SCRAPLIGHT_SANITIZE=$1"
}
