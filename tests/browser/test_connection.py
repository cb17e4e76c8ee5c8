"""The connection's script alone, through brokers on loopback."""

from hashlib import sha256

import pytest

from hearts.links.invitation import TOPIC_PREFIXES
from tests.browser.conftest import new_table
from tests.support import ROOT
from tools.broker import Broker
from tools.hosting import Host

OPEN = """async ([brokers, topicPrefix]) => {
  const { makeKeys, openConnection } = await heartsBoot.loadConnection();
  const [[secret, host, key], [, , guestKey]] = [await makeKeys(), await makeKeys()];
  const plan = { secret, host, topicPrefix, brokers, maxBytes: 100 };
  Object.assign(window, { reach: [0, 0], heard: [], hostInbox: secret + host });
  const hear = (_sender, text) => heard.push(text);
  const open = (index, own) =>
    openConnection({ ...plan, ...own }, (count) => (reach[index] = count), hear);
  window.lines = [await open(0, { key, hosting: true }), await open(1, { key: guestKey })];
  window.post = (text) => lines[1].post(host, text);
}"""
# Records the waits between tries, and skips them.
HURRY_RETRIES = """() => {
  const real = setTimeout;
  window.waits = [];
  window.setTimeout = (call, ms, ...rest) => {
    const isRetry = ms % 500 === 0 && ms > 0 && ms <= 10000 && ![3000, 4500].includes(ms);
    if (isRetry) waits.push(ms);
    return real(call, isRetry ? 0 : ms, ...rest);
  };
  window.restoreTimers = () => (window.setTimeout = real);
}"""
# As Firefox 113 does, and then as WebKit does.
REFUSE_AS_OTHER_BROWSERS_DO = """() => {
  const deriveKey = crypto.subtle.deriveKey.bind(crypto.subtle);
  crypto.subtle.deriveKey = (how, key, kind, ...rest) =>
    kind === "HKDF" ? Promise.reject(new Error()) : deriveKey(how, key, kind, ...rest);
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") throw new Error("Not allowed");
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
  };
}"""


@pytest.fixture(scope="module")
def script_page(browser):
    server = Host(ROOT / "dist")
    table = new_table(browser, server, seeded=False, service_workers="block").open()
    yield table.page
    table.context.close()
    server.stop()


@pytest.fixture
def page(script_page):
    yield script_page
    script_page.evaluate("lines.forEach((line) => line.hangUp()); window.restoreTimers?.()")


@pytest.fixture
def start_broker():
    running = []

    def start(**options):
        running.append(Broker(**options))
        return running[-1]

    yield start
    for broker in running:
        broker.stop()


def post_through(page, count, text):
    page.wait_for_function("(count) => reach.every((each) => each === count)", arg=count)
    page.evaluate("(text) => post(text)", text)
    page.wait_for_function("(text) => heard.includes(text)", arg=text)


def test_a_message_arrives_once_while_either_broker_is_dead_or_silent(page, start_broker):
    first, second = start_broker(), start_broker()
    page.evaluate(OPEN, [[first.address, second.address], ""])
    post_through(page, 2, "both")
    first.stop()
    post_through(page, 1, "dead")
    first.start()
    post_through(page, 2, "back")
    second.freeze()
    post_through(page, 1, "silent")
    assert page.evaluate("heard") == ["both", "dead", "back", "silent"]


def test_a_refused_subscription_is_tried_again_ever_more_slowly(page, start_broker):
    page.evaluate(HURRY_RETRIES)
    page.evaluate(OPEN, [[start_broker(refusals=16).address], ""])
    post_through(page, 1, "at last")
    waits = page.evaluate("waits")
    assert len(waits) == 16
    assert sorted(set(waits)) == [500, 1000, 2000, 4000, 8000, 10_000]


def test_an_old_tables_topic_the_keep_alive_and_what_other_browsers_refuse(page, start_broker):
    frames = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda data: frames.append(data)))
    page.evaluate(REFUSE_AS_OTHER_BROWSERS_DO)
    page.evaluate(OPEN, [[start_broker().address], TOPIC_PREFIXES[1]])
    post_through(page, 1, "hello")
    sent = b"".join(frames)
    inbox = sha256(bytes.fromhex(page.evaluate("hostInbox"))).hexdigest()[:32]
    assert f"hearts/{inbox}".encode() in sent
    keep_alive = sent.partition(b"MQTT")[2][2:4]
    assert 15 <= int.from_bytes(keep_alive) <= 20

    assert page.evaluate("locks.length") == 0
    for _ in range(2):
        page.mouse.click(1, 1)
    page.evaluate("lines[0].allowSleep()")
    assert page.evaluate("locks.map((lock) => lock.released)") == [True, False]
