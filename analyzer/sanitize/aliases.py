"""Stable aliases for addresses and host names, which keep the relations that a diagnosis rests on."""

import hmac
import ipaddress
import json
import re
import secrets
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from analyzer.errors import AnalyzerError

# Within these an address is scrambled bit by bit, so that it stays private and stays in its subnets.
PRIVATE = [ipaddress.IPv4Network(n) for n in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10")]
PUBLIC_ALIASES = ipaddress.IPv4Address("198.18.0.0")
IPV6_ALIASES = ipaddress.IPv6Address("2001:db8::")
# Names that say nothing about a site, and that mean something to Kubernetes.
GENERIC_HOSTS = {"localhost", "master", "node", "worker", "control-plane", "server", "agent", "default", "minikube"}
VENDORS = re.compile(
    r"(?:^|\.)(?:(?:k8s|x-k8s|kubernetes|docker|ghcr|quay|gcr|fluxcd|controlplane|argoproj|crossplane|upbound|cpaas|alauda"
    r"|tkestack|do-now|cert-manager|external-secrets|cilium|containerd|cattle|k3s|openshift|velero|kyverno|longhorn|istio"
    r"|prometheus|cri-o|cncf)\.io|(?:epam|githubusercontent|github|coreos|docker|nvidia)\.com|projectcalico\.org|tekton\.dev"
    r"|cluster\.local|java\.(?:io|net)|csi\.\w+\.com)$|^(?:pods\.)?[\w-]+\.(?:amazonaws|googleapis|google|azure)\.com$"
)
_ENDINGS = (
    "com|net|org|io|dev|cloud|ai|co|biz|gov|edu|mil|eu|de|fr|uk|nl|cn|jp|ru|ch|se|es|br|au|ca|kr|ua|tech|xyz|aws"
    "|internal|intranet|local|localdomain|corp|lan|home|private|test|example"
)
_TOKEN = re.compile(
    r"(?P<v4>(?<![\w.])(?:\d{1,3}\.){3}\d{1,3})(?![\w]|\.\d)(?:/(?P<prefix>\d\d?)(?![\w.]))?"
    r"|(?P<v6>(?<![\w:.])(?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F]{0,4}(?![\w:]))"
    r"|(?<=://)(?P<url>(?:[a-zA-Z0-9-]+\.)+[a-zA-Z]{2,})(?![\w-]|\.\w)"
    rf"|(?:(?<=\\[nt])|(?<![\w.\\-])|(?<=\*\.)|(?<=[\s,=\"']\.))"
    rf"(?P<name>(?:[a-zA-Z0-9-]{{1,63}}\.){{1,9}}(?:{_ENDINGS}))"
    r"(?![\w-]|\.(?!(?:json|ya?ml|log|txt|crt|key)\b)\w)"
)


@dataclass
class Aliases:
    """The map from real names to aliases. Loading it again gives a later bundle the same ones."""

    key: str = field(default_factory=lambda: secrets.token_hex(16))
    addresses: dict[str, str] = field(default_factory=dict)
    hosts: dict[str, str] = field(default_factory=dict)  # first labels
    domains: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, path: Path) -> "Aliases":
        try:
            loaded = cls(**json.loads(path.read_bytes()))
            if not isinstance(loaded.key, str) or not all(isinstance(table, dict) for table in loaded.tables):
                raise TypeError
        except FileNotFoundError:
            return cls()
        except (OSError, ValueError, TypeError):
            raise AnalyzerError(f"{path} is not a map that `analyze redact` wrote; name another with --map") from None
        return loaded

    @property
    def tables(self) -> list[dict[str, str]]:
        return [self.addresses, self.hosts, self.domains]

    def dump(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode() + b"\n"


class Anonymizer:
    def __init__(self, aliases: Aliases, machines: Iterable[str], namespaces: Collection[str]) -> None:
        self._aliases = aliases
        self._namespaces = namespaces
        names = sorted({name.lower() for name in machines if re.fullmatch(r"[\w.-]*[a-zA-Z][\w.-]*", name)})
        short = [name.partition(".")[0] for name in names if name.partition(".")[0] not in GENERIC_HOSTS]
        for name in short:
            self._host(name)
        known = sorted({*short, *(name for name in names if "." in name)}, key=lambda name: (-len(name), name))
        # A machine's name is also found inside others, as in `etcd-node-1`.
        alternatives = "|".join(map(re.escape, known)) or "(?!)"
        machine = rf"(?:(?<=\\[nt])|(?<![a-zA-Z0-9]))(?P<machine>(?i:{alternatives}))(?![a-zA-Z0-9])"
        self._pattern = re.compile(f"{_TOKEN.pattern}|{machine}")
        self._machine = re.compile(machine)

    def text(self, text: str) -> str:
        return self._pattern.sub(self._alias, text)

    def _alias(self, match: re.Match[str]) -> str:
        if match["v4"]:
            return self._ipv4(match["v4"], match["prefix"])
        if match["v6"]:
            return self._ipv6(match["v6"])
        if match["machine"]:
            return self._name(match["machine"].lower())
        name = (match["url"] or match["name"]).lower()
        labels = name.split(".")
        is_service = labels[-1] == "svc" or (len(labels) == 2 and labels[1] in self._namespaces)
        if is_service or VENDORS.search(name):
            return self._machine.sub(lambda inner: self._name(inner["machine"].lower()), match[0])
        return self._name(name)

    def _name(self, name: str) -> str:
        """The first label has one alias with or without its domain, so a short name still matches its full one."""
        first, dot, domain = name.partition(".")
        if dot and "." not in domain and first not in self._aliases.hosts:
            return self._domain(name)
        return self._host(first) + (f".{self._domain(domain)}" if dot else "")

    def _host(self, label: str) -> str:
        if label in GENERIC_HOSTS:
            return label
        if inner := self._inner_machine(label):
            return inner
        return self._aliases.hosts.setdefault(label, f"host-{len(self._aliases.hosts) + 1:03}")

    def _inner_machine(self, label: str) -> str:
        """For a static pod such as `etcd-node-1`, the node's alias within the pod's name."""
        static = re.fullmatch(r"(etcd|kube-(?:apiserver|controller-manager|scheduler|proxy|vip))-(.+)", label)
        return f"{static[1]}-{self._aliases.hosts[static[2]]}" if static and static[2] in self._aliases.hosts else ""

    def _domain(self, domain: str) -> str:
        return self._aliases.domains.setdefault(domain, f"domain-{len(self._aliases.domains) + 1:03}.example")

    def _ipv4(self, text: str, prefix: str | None) -> str:
        suffix = f"/{prefix}" if prefix else ""
        try:
            address = ipaddress.IPv4Address(text)
        except ValueError:
            return text + suffix
        if address.is_loopback or address.is_link_local or not 0 < address.packed[0] < 224:
            return text + suffix
        if text not in self._aliases.addresses:
            private = next((network for network in PRIVATE if address in network), None)
            fresh = self._scrambled(address, private) if private else PUBLIC_ALIASES + len(self._aliases.addresses) + 1
            self._aliases.addresses[text] = str(fresh)
        alias = self._aliases.addresses[text]
        if prefix and int(prefix) < 32 and not int(address) % 2 ** (32 - int(prefix)):
            return str(ipaddress.IPv4Network(alias + suffix, strict=False))
        return alias + suffix

    def _scrambled(self, address: ipaddress.IPv4Address, network: ipaddress.IPv4Network) -> ipaddress.IPv4Address:
        """Whether a bit flips depends only on the bits before it, so addresses that share a prefix still do."""
        bits, flips = f"{int(address):032b}", 0
        for position in range(network.prefixlen, 32):
            digest = hmac.digest(self._aliases.key.encode(), bits[:position].encode(), "sha256")
            flips |= (digest[0] & 1) << (31 - position)
        return ipaddress.IPv4Address(int(address) ^ flips)

    def _ipv6(self, text: str) -> str:
        try:
            address = ipaddress.IPv6Address(text)
        except ValueError:
            return text  # a time of day, or a MAC address
        if int(address) < 2**16 or address.is_multicast or text.endswith("::") or text.startswith("fd00:ec2:"):
            return text
        return self._aliases.addresses.setdefault(str(address), str(IPV6_ALIASES + len(self._aliases.addresses) + 1))
