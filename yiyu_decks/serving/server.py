"""Listen on a port and serve a site with waitress until Ctrl-C."""

import errno
import ipaddress
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress

from waitress.server import create_server

from yiyu_decks.core.findings import refuse
from yiyu_decks.serving import has_desktop
from yiyu_decks.serving.site import Site

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_PORTS_TRIED = 50
_CONNECTIONS = 250


def listen(addresses: Sequence[str], asked: int | None, usual: int) -> list[socket.socket]:
    """A port that was asked for is used or refused; otherwise the next free one after `usual` will do."""
    ports = [asked] if asked is not None else range(usual, min(usual + _PORTS_TRIED, 65536))
    for port in ports:
        sockets: list[socket.socket] = []
        try:
            for address in addresses:
                sockets.append(_bound(address, sockets[0].getsockname()[1] if sockets else port))
        except OSError as error:
            for bound in sockets:
                bound.close()
            if port == ports[-1] or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise refuse("port-unusable", port=port, address=address, reason=error.strerror) from None
        else:
            break
    return sockets


def _bound(address: str, port: int) -> socket.socket:
    listener = socket.socket()
    # On Windows SO_REUSEADDR would share a port that is in use; elsewhere it allows a quick restart.
    listener.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
    try:
        listener.bind((address, port))
        listener.listen(_CONNECTIONS)
    except OSError:
        listener.close()
        raise
    return listener


def lan_addresses() -> list[str]:
    """This computer's own addresses, the likeliest Wi-Fi one first. Nothing is sent to find them."""
    found = []
    if sys.platform == "linux":
        import fcntl

        get_address = 0x8915  # SIOCGIFADDR
        with socket.socket() as probe:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    found.append(
                        socket.inet_ntoa(fcntl.ioctl(probe, get_address, name.encode().ljust(40, b"\0"))[20:24])
                    )
    else:
        with suppress(OSError, UnicodeError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    usable = [
        text for text in found if not ((address := ipaddress.ip_address(text)).is_loopback or address.is_link_local)
    ]
    # Virtual machines' adapters mostly end in .1, or lie in 172.16/12.
    return sorted(
        usable, key=lambda text: (text.endswith(".1"), not text.startswith("192.168."), not text.startswith("10."))
    )


def serve(
    site: Site, sockets: list[socket.socket], url: str, threads: int, body_bytes: int, on_stop: Callable[[], None]
) -> None:
    logging.getLogger("waitress").setLevel(logging.ERROR)
    server = create_server(
        site,
        sockets=sockets,
        threads=threads,
        connection_limit=_CONNECTIONS,
        max_request_body_size=body_bytes,
        max_request_header_size=8192,
        channel_timeout=30,
        cleanup_interval=5,
        ident="yiyu-decks",
    )
    # On Ctrl-C waitress waits for its threads, so those that hold a request open are let go first.
    shut_down = server.task_dispatcher.shutdown

    def stop() -> None:
        on_stop()
        shut_down()

    server.task_dispatcher.shutdown = stop
    for name in ("SIGTERM", "SIGHUP"):  # a closed terminal stops it as tidily as Ctrl-C
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    if has_desktop():
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    server.run()
