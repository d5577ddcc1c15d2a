"""A real one-node Kubernetes cluster, without Docker or a network. Install it with `tests/lab/install.sh`.

etcd, the control plane, kubelet, containerd, kube-proxy, helm, journald and cloud-init are real. Applications are
busybox scripts. There is no DNS and no storage provisioner, and the control plane runs as plain processes.

Each lab has its own network, mount, UTS, IPC, PID and cgroup namespaces, and its own root file system with a read-only
`/usr` and no disks in `/dev`. No link or route leads out. `/proc/sys` is read-only, except the namespace's `net/`.
"""
