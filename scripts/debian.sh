# shellcheck shell=bash
# Makes a bare Debian in a folder, and runs commands in it. Source scripts/common.sh first.

# Prints the address from which this machine's apt gets Debian.
debian_mirror() {
  # shellcheck disable=SC2016 # The field is apt's to expand.
  local ask=(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian') mirrors
  [[ -n $("${ask[@]}") ]] || as_root apt-get update -qq >&2
  mirrors=$("${ask[@]}")
  [[ -n $mirrors ]] || { echo "apt has no Debian mirror among its sources" >&2 && return 1; }
  echo "${mirrors%%$'\n'*}"
}

# make_debian SUITE SYSTEM
make_debian() {
  local mirror
  mirror=$(debian_mirror) || return
  as_root unshare --mount debootstrap --variant=minbase "$1" "$2" "$mirror"
}

# in_debian SYSTEM SHARED COMMAND... runs as root. Of this machine's files it sees the folder SHARED, at the same path.
# Its mounts and processes have namespaces of their own, so none outlasts it.
in_debian() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  as_root unshare --mount --pid --kill-child sh -ec '
    system=$1 shared=$2
    shift 2
    mount --bind "$system" "$system" # unshare works in there only if its root is a mount
    mount --types proc none "$system/proc"
    mount --rbind /dev "$system/dev"
    mount --rbind /sys "$system/sys"
    mount --mkdir --bind "$shared" "$system$shared"
    chroot "$system" env --ignore-environment PATH=/usr/sbin:/usr/bin HOME=/root "$@"' sh "$@"
}

# install_in_debian SYSTEM SHARED PACKAGE...
install_in_debian() {
  in_debian "$1" "$2" DEBIAN_FRONTEND=noninteractive apt-get install --yes -qq --no-install-recommends "${@:3}"
}
