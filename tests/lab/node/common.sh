# Sourced by what runs inside the lab.
set -euo pipefail
[ -e /var/lib/lab/booted ] || { echo "this runs only inside the lab" >&2; exit 1; }

await() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        [ $SECONDS -lt $deadline ] || { echo "timed out: $*" >&2; tail -n 5 /var/log/*.log >&2; exit 1; }
        sleep 0.3
    done
}

# start NAME COMMAND...: a daemon, with its pid in /run/NAME.pid.
start() {
    local name=$1
    shift
    setsid "$@" </dev/null >>"/var/log/$name.log" 2>&1 &
    echo $! >"/run/$name.pid"
}

# Prefix for UNIT TAG COMMAND... journald takes the unit from the cgroup path, so `journalctl -u` works without systemd.
AS_UNIT=(sh -ec 'cgroup=/sys/fs/cgroup/systemd/system.slice/$0.service
    mkdir -p $cgroup; echo $$ >$cgroup/cgroup.procs; exec systemd-cat -t "$@"')

start_journald() {
    mkdir -p /etc/systemd /run/systemd/journal
    printf '%s\n' '[Journal]' Storage=volatile ReadKMsg=no Audit=no ForwardToWall=no >/etc/systemd/journald.conf
    start journald /lib/systemd/systemd-journald
    await test -S /run/systemd/journal/stdout
}
