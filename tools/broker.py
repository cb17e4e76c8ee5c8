"""Runs a local MQTT broker for the tests and benchmarks of play with friends.

It is aedes, unless $MOSQUITTO names a Mosquitto program.
"""

import os
import signal
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.assets import ROOT

# Mosquitto 2.0.11 will not start with a WebSocket listener alone.
MOSQUITTO_CONFIG = """listener 0 {folder}/socket
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
allow_anonymous true
user root
"""


class Broker:
    """A running MQTT broker on a free local port, which can be stopped, restarted or frozen."""

    def __init__(self, refusals: int = 0) -> None:
        """Start the broker. aedes refuses the first `refusals` subscriptions."""
        self._refusals = refusals
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.address = f"ws://127.0.0.1:{self.port}"
        self._folder = TemporaryDirectory()
        self.start()

    def _command(self) -> list[str]:
        if (program := os.environ.get("MOSQUITTO")) and not self._refusals:
            settings = Path(self._folder.name, "mosquitto.conf")
            settings.write_text(MOSQUITTO_CONFIG.format(folder=self._folder.name, port=self.port))
            return [program, "-c", str(settings)]
        return ["node", str(ROOT / "tools/broker.mjs"), str(self.port), str(self._refusals)]

    def start(self) -> None:
        """Start the broker, and wait until it listens."""
        self._process = subprocess.Popen(
            self._command(), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        output = []
        for line in self._process.stdout or ():
            if "running" in line:
                return
            output.append(line)
        raise RuntimeError("The broker did not start: " + "".join(output))

    def freeze(self) -> None:
        """Suspend the broker, so that its sockets stay open but silent."""
        self._process.send_signal(signal.SIGSTOP)

    def stop(self) -> None:
        """Kill the broker, which closes its connections."""
        self._process.kill()
        self._process.communicate()
