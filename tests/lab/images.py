"""Builds the lab's images as archives for `ctr images import`, with no registry and no builder. Usage: images.py TOOLS

Behaviour is baked into the images, so that a pod's spec never gives its fault away.
"""

import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile
from pathlib import Path

REGISTRY = "registry.lab.test"
PRELUDE = """#!/bin/sh
trap 'exit 0' TERM
log() { level=$1; shift; echo "$(date -u +%Y-%m-%dT%H:%M:%SZ) $level $*"; }
idle() { while :; do sleep 3600 & wait $!; done; }
listen() { mkdir -p /tmp/www; echo ok >/tmp/www/healthz; httpd -p 8080 -h /tmp/www; log INFO "listening on :8080"; }
log INFO "starting ${0##*/}"
"""
APPS = {
    "web:1.8.2": "listen; idle",
    "catalog:3.1.0": 'log INFO "upstream session opened token=tok_CANARY_log_7f3a9c1e5b"; listen; idle',
    "indexer:2.0.4": """log INFO "loading index segments"; sleep 2
awk 'BEGIN { for (i = 0; i < 400; i++) a[i] = sprintf("%1000000s", i) }' || exit $?; listen; idle""",
    "policy:0.9.3": 'sleep 1; log FATAL "open /etc/policy/rules.rego: no such file or directory"; exit 2',
    "log-agent:2.2.0": "exec /usr/bin/log-agent",
}
KUBECTL_APPS = {"operator-init:2.3.4": "kubectl get --raw /api >/dev/null || exit 1; log INFO initialized"}
# Holds every inotify instance of its uid. Never root's, whose allowance the whole machine shares.
LOG_AGENT = """#include <stdio.h>
#include <sys/inotify.h>
#include <sys/resource.h>
#include <unistd.h>
int main(void) {
    struct rlimit files;
    if (getuid() == 0 || getrlimit(RLIMIT_NOFILE, &files)) return 1;
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
    for (int i = 0; i < 16384 && inotify_init() >= 0; i++);
    puts("watching log files");
    fflush(stdout);
    for (;;) pause();
}
"""
# Each lab runs kube-proxy under a uid of its own, because inotify allowances are per uid across the machine.
KUBE_PROXY = (
    'exec /usr/bin/setpriv --reuid="$RUN_UID" --inh-caps=+net_admin,+net_raw --ambient-caps=+net_admin,+net_raw '
    '/usr/bin/kube-proxy "$@"'
)


def tar_of(files, links=None):
    links, out = links or {}, io.BytesIO()
    directories = {str(parent) for name in [*files, *links] for parent in Path(name).parents} - {"."} | {"tmp"}
    with tarfile.open(fileobj=out, mode="w") as tar:

        def add(name, kind, mode, data=b"", target=""):
            info = tarfile.TarInfo(name)
            info.type, info.mode, info.size, info.linkname = kind, mode, len(data), target
            tar.addfile(info, io.BytesIO(data))

        for name in sorted(directories):
            add(name, tarfile.DIRTYPE, 0o1777 if name == "tmp" else 0o755)
        for name, data in files.items():
            add(name, tarfile.REGTYPE, 0o755, data)
        for name, target in links.items():
            add(name, tarfile.SYMTYPE, 0o777, target=target)
    return out.getvalue()


def archive(images):
    """Each image is (name, layers, entrypoint)."""
    blobs, manifest = {}, []

    def blob(data):
        digest = hashlib.sha256(data).hexdigest()
        blobs[digest] = data
        return digest

    for name, layers, entrypoint in images:
        digests = [blob(layer) for layer in layers]
        config = {
            "architecture": "amd64",
            "os": "linux",
            "config": {"Entrypoint": entrypoint, "Env": ["PATH=/usr/sbin:/usr/bin:/bin"]},
            "rootfs": {"type": "layers", "diff_ids": [f"sha256:{digest}" for digest in digests]},
        }
        tags = [f"{REGISTRY}/{name}"]
        manifest.append({"Config": blob(json.dumps(config).encode()), "RepoTags": tags, "Layers": digests})
    return tar_of(blobs | {"manifest.json": json.dumps(manifest).encode()})


def script_path(name):
    return "app/" + name.partition(":")[0]


def scripts(apps):
    return {script_path(name): f"{PRELUDE}{body}\n".encode() for name, body in apps.items()}


def app_images(apps, layers):
    return [(f"apps/{name}", layers, ["/" + script_path(name)]) for name in apps]


def base_layer(tools):
    busybox, agent = tools / "deb/usr/bin/busybox", tools / "images/log-agent"
    subprocess.run(["gcc", "-static", "-s", "-xc", "-", "-o", agent], input=LOG_AGENT, text=True, check=True)
    applets = set(subprocess.check_output([busybox, "--list"], text=True).split()) - {"busybox"}
    files = {"bin/busybox": busybox.read_bytes(), "usr/bin/log-agent": agent.read_bytes(), **scripts(APPS)}
    return tar_of(files, {f"bin/{applet}": "busybox" for applet in sorted(applets)})


def shared_libraries(programs, directory):
    environment = {"LD_LIBRARY_PATH": str(directory)}
    listing = subprocess.run(["/usr/bin/ldd", *programs], env=environment, capture_output=True, text=True).stdout
    paths = map(Path, sorted(set(re.findall(r"(/\S+) \(0x", listing))))
    return {
        ("lib64/" if path.name.startswith("ld-") else "lib/x86_64-linux-gnu/") + path.name: path.read_bytes()
        for path in paths
    }


def kube_proxy_layer(tools):
    libraries = tools / "deb/usr/lib/x86_64-linux-gnu"
    programs = {
        "usr/bin/setpriv": Path("/usr/bin/setpriv"),
        "usr/sbin/xtables-nft-multi": tools / "deb/usr/sbin/xtables-nft-multi",
        **{f"usr/lib/x86_64-linux-gnu/xtables/{path.name}": path for path in sorted(libraries.glob("xtables/*.so"))},
    }
    files = {name: path.read_bytes() for name, path in programs.items()}
    files |= shared_libraries(programs.values(), libraries)
    files["usr/bin/kube-proxy"] = (tools / "kubernetes/bin/kube-proxy").read_bytes()
    files["etc/protocols"] = b"tcp 6 TCP\nudp 17 UDP\n"
    commands = [f"{family}{action}" for family in ("iptables", "ip6tables") for action in ("", "-save", "-restore")]
    return tar_of(files, {f"usr/sbin/{command}": "xtables-nft-multi" for command in commands})


def kubectl_layer(tools):
    loader = "lib64/ld-linux-x86-64.so.2"  # ldd calls kubectl static, but it needs this
    files = {"usr/bin/kubectl": (tools / "kubernetes/bin/kubectl").read_bytes(), loader: Path("/", loader).read_bytes()}
    return tar_of(files | scripts(KUBECTL_APPS))


def main(tools):
    (tools / "images").mkdir(exist_ok=True)
    base = base_layer(tools)
    version = subprocess.check_output([tools / "kubernetes/bin/kube-proxy", "--version"], text=True).split()[-1]
    system = [
        ("k8s/pause:3.10", [base], ["/bin/sleep", "2147483647"]),
        (f"k8s/kube-proxy:{version}", [base, kube_proxy_layer(tools)], ["/bin/sh", "-c", KUBE_PROXY, "kube-proxy"]),
    ]
    (tools / "images/base.tar").write_bytes(archive(system + app_images(APPS, [base])))
    (tools / "images/kubectl.tar").write_bytes(archive(app_images(KUBECTL_APPS, [base, kubectl_layer(tools)])))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
