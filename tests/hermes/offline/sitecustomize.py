"""With this folder on PYTHONPATH, Python reaches only loopback. Anything else fails as it would without a network."""

import errno
import ipaddress
import socket
import sys

LOOKUPS = {"socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr"}
SENDS = {"socket.connect", "socket.sendto", "socket.sendmsg"}


def is_loopback(host):
    if isinstance(host, bytes):
        host = host.decode("ascii", "replace")
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def refuse_other_hosts(event, arguments):
    if event in LOOKUPS:
        # No host means this machine.
        if arguments[0] and not is_loopback(arguments[0]):
            raise socket.gaierror(socket.EAI_NONAME, f"Tests look up no name but localhost: {arguments[0]!r}")
    elif event in SENDS:
        sender, address = arguments
        if address and sender.family in (socket.AF_INET, socket.AF_INET6) and not is_loopback(address[0]):
            raise OSError(errno.ENETUNREACH, f"Tests reach no address but loopback: {address[0]!r}")


# An audit hook also sees the calls that bypass the socket module's own wrappers.
sys.addaudithook(refuse_other_hosts)
