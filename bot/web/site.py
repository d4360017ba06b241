"""Where the page is served, and which requests are meant for it."""

from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address

import ifaddr
from yarl import URL

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun", "wg")


@dataclass(frozen=True, slots=True)
class Site:
    host: str
    port: int
    """With 0 the system picks one, which `serving` gives."""
    public_url: str | None = None
    """Where a proxy offers it. A party has none."""
    lan_address: str | None = None

    @property
    def has_rooms(self) -> bool:
        return self.public_url is None

    @property
    def own_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def lan_url(self) -> str | None:
        return self.lan_address and f"http://{self.lan_address}:{self.port}/"

    def invitation(self, code: str, *, here: bool = False) -> str:
        return f"{self.own_url if here else self.lan_url or self.own_url}#room={code}"

    def answers_to(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but not a bare address."""
        try:
            name = URL(f"http://{host}").host
        except ValueError:
            return False
        if name == "localhost" or (self.public_url and name == URL(self.public_url).host):
            return True
        try:
            return ip_address(name or "").is_loopback or self.host != LOOPBACK
        except ValueError:
            return False

    def is_own_page(self, origin: str | None, host: str) -> bool:
        public = [str(URL(self.public_url).origin())] if self.public_url else []
        return origin in (f"http://{host}", *public)


def lan_address() -> str | None:
    """The likeliest address for a phone on the same Wi-Fi. It only reads the list of interfaces."""
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    ranked = sorted(
        (is_virtual, not address.is_private, not str(address).startswith("192.168."), address)
        for is_virtual, address in candidates
        if not (address.is_loopback or address.is_link_local)
    )
    return str(ranked[0][-1]) if ranked else None
