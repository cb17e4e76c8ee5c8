"""A broker on loopback, for the tests and the benchmark: aedes, or the Mosquitto in $MOSQUITTO."""

import os
import signal
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.files import ROOT

# Mosquitto 2.0.11 will not start with a WebSocket listener alone.
MOSQUITTO = """listener 0 {folder}/socket
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
allow_anonymous true
user root
"""


class Broker:
    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.address = f"ws://127.0.0.1:{self.port}"
        self._folder = TemporaryDirectory()
        self.start()

    def _command(self) -> list[str]:
        if program := os.environ.get("MOSQUITTO"):
            settings = Path(self._folder.name, "mosquitto.conf")
            settings.write_text(MOSQUITTO.format(folder=self._folder.name, port=self.port))
            return [program, "-c", str(settings)]
        return ["node", str(ROOT / "tools/broker.mjs"), str(self.port)]

    def start(self) -> None:
        self._process = subprocess.Popen(
            self._command(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        said = []
        for line in self._process.stdout or ():
            if "running" in line:
                return
            said.append(line)
        raise RuntimeError("The broker did not start: " + "".join(said))

    def freeze(self) -> None:
        """Its sockets stay open, and say nothing."""
        self._process.send_signal(signal.SIGSTOP)

    def stop(self) -> None:
        self._process.kill()
        self._process.communicate()
