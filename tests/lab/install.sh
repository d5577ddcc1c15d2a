#!/bin/bash
# Install the lab's tools and images into $LAB_HOME. A second run does nothing.
# Where the lab cannot run, it says why, installs nothing and exits 0.
#   install.sh --check    only prints why the lab is not usable, and exits 1 if so
set -euo pipefail
HERE=$(cd "$(dirname "$0")" && pwd)
TOOLS=$(realpath -m "${LAB_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/support-bundle-lab}/tools" 2>/dev/null || true)
KUBERNETES=1.34.3
# Installed on the machine, to build the images.
BUILD_PACKAGES="gcc libc6-dev python3"
# Only unpacked, so that no service starts. runc is Debian's because conda-forge's cannot be moved.
NODE_PACKAGES="containerd runc containernetworking-plugins busybox-static docker-registry iptables conntrack
    cloud-init systemd iproute2 procps curl openssl"

obstacle() {
    if [ "$(uname -sm)" != "Linux x86_64" ] || ! grep -qs '^12\.' /etc/debian_version; then
        echo "it needs Debian 12 on x86-64"
    elif [ "$(id -u)" != 0 ]; then
        echo "it needs root"
    elif [ ! -w /sys/fs/cgroup/memory/cgroup.procs ]; then
        echo "it needs writable cgroup v1 hierarchies"
    elif ! unshare --net --mount --uts --ipc --pid --cgroup --fork true 2>/dev/null; then
        echo "it needs the right to create namespaces"
    elif ! is_current && ! command -v micromamba >/dev/null; then
        echo "it needs micromamba to install"
    fi
}

recipe() { cat "$HERE/install.sh" "$HERE/images.py" | sha256sum; }
is_current() { [ "$(cat "$TOOLS/installed" 2>/dev/null)" = "$(recipe)" ]; }

conda_environment() {
    local prefix=$TOOLS/$1
    shift
    [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ] || return 0
    rm -rf "$prefix"
    MAMBA_ROOT_PREFIX=$TOOLS/mamba micromamba create -y -q -p "$prefix" -c conda-forge "$@"
    echo "$*" >"$prefix/.packages"
}

missing_packages() { apt-get install -s --no-upgrade --no-install-recommends "$@" | awk '/^Inst/ {print $2}'; }

debian_packages() {
    apt-get update -qq
    if [ -n "$(missing_packages $BUILD_PACKAGES)" ]; then
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-upgrade --no-install-recommends $BUILD_PACKAGES
    fi
    rm -rf "$TOOLS/deb" "$TOOLS/downloads"
    mkdir -p "$TOOLS"/{downloads,deb/usr/{bin,sbin,lib}}
    for dir in bin sbin lib; do ln -s "usr/$dir" "$TOOLS/deb/$dir"; done
    (
        cd "$TOOLS/downloads"
        apt-get download -qq -o APT::Sandbox::User=root $({ printf '%s\n' $NODE_PACKAGES; missing_packages $NODE_PACKAGES; } | sort -u)
        for deb in *.deb; do dpkg-deb --fsys-tarfile "$deb" | tar -x --keep-directory-symlink -C ../deb; done
    )
    rm -r "$TOOLS/downloads"
}

reason=$(obstacle)
if [ -n "$reason" ]; then
    echo "The lab cannot run here: $reason."
    [ "${1:-}" != --check ]
    exit
fi
if [ "${1:-}" = --check ]; then
    is_current || { echo "The lab is not installed, or out of date: run tests/lab/install.sh."; exit 1; }
    exit 0
fi

mkdir -p "$TOOLS"
exec 9>"$TOOLS/lock"
flock 9
if ! is_current; then
    rm -f "$TOOLS/installed"
    conda_environment python36 python=3.6
    conda_environment kubernetes kubernetes-{server,node,client}=$KUBERNETES kubernetes-helm=4 etcd
    conda_environment helm3 kubernetes-helm=3
    debian_packages
    /usr/bin/python3 -I "$HERE/images.py" "$TOOLS"
    recipe >"$TOOLS/installed"
fi
echo "The lab is installed in ${TOOLS%/tools}."
