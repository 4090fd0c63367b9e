"""Drives a stock Firefox by WebDriver BiDi, as Playwright drives only its own builds."""

import json
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.visiting import PATIENCE

PREFERENCES = {
    # It then reaches nothing but the test's server, which is addressed by number.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "ui.prefersReducedMotion": 1,
}


class Tab:
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.errors = []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != asked:
            if answer["params"]["level"] == "error":
                self.errors.append(answer["params"]["text"])
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def back(self):
        self._ask("browsingContext.traverseHistory", context=self._context, delta=-1)

    def evaluate(self, expression):
        target = {"context": self._context}
        answer = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=False
        )
        assert answer["type"] == "success", answer
        return answer["result"]

    def wait_for(self, selector):
        """The first element that matches, once there is one."""
        deadline = time.monotonic() + PATIENCE
        while (found := self.evaluate(f"document.querySelector({selector!r})"))["type"] != "node":
            assert time.monotonic() < deadline, f"nothing matches {selector}"
            time.sleep(0.2)
        return {"sharedId": found["sharedId"]}

    def click(self, selector):
        origin = {"type": "element", "element": self.wait_for(selector)}
        steps = [
            {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
            {"type": "pause", "duration": 400},  # or the next click might pass for a double one
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._ask("input.performActions", context=self._context, actions=[mouse])


@contextmanager
def launch_firefox(program, profile):
    lines = (f"user_pref({name!r}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port=0"]
    with (profile / "log").open("w") as log:
        process = subprocess.Popen([*command, "about:blank"], stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + PATIENCE
        while "listening on " not in (said := (profile / "log").read_text()):
            assert process.poll() is None, said
            assert time.monotonic() < deadline, said
            time.sleep(0.2)
        address = said.partition("listening on ")[2].split()[0]
        with connect(f"{address}/session", proxy=None) as socket:
            yield Tab(socket)
    finally:
        process.terminate()
        process.wait()
