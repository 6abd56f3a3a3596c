"""Python loads this in each process that the rig starts, so none can find the real Discord."""

import socket

_look_up = socket.getaddrinfo


def _loopback_only(host, *arguments, **more):
    if host != "127.0.0.1":
        raise RuntimeError(f"{host} is not the loopback Discord")
    return _look_up(host, *arguments, **more)


socket.getaddrinfo = _loopback_only
