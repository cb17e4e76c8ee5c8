"""The line alone, through two brokers on loopback."""

import pytest

from tests.browser.conftest import new_table
from tools.broker import Broker

OPEN = """async (brokers) => {
  const { makeKeys, openConnection } = await heartsBoot.loadConnection();
  const [[secret, host, key], [, , guestKey]] = [await makeKeys(), await makeKeys()];
  const plan = { secret, host, brokers, maxBytes: 100 };
  Object.assign(window, { reach: [0, 0], heard: [] });
  const hear = (_sender, text) => heard.push(text);
  await openConnection({ ...plan, key, hosting: true }, (count) => (reach[0] = count), hear);
  const guestPlan = { ...plan, key: guestKey };
  const guest = await openConnection(guestPlan, (count) => (reach[1] = count), hear);
  window.post = (text) => guest.post(host, text);
}"""


@pytest.fixture
def brokers():
    running = Broker(), Broker()
    yield running
    for broker in running:
        broker.stop()


def test_a_message_arrives_once_while_either_broker_is_dead_or_silent(browser, host, brokers):
    table = new_table(browser, host, seeded=False, service_workers="block").open()
    page, (first, second) = table.page, brokers

    def post_through(count, text):
        page.wait_for_function("(count) => reach.every((each) => each === count)", arg=count)
        page.evaluate("(text) => post(text)", text)
        page.wait_for_function("(text) => heard.includes(text)", arg=text)

    page.evaluate(OPEN, [broker.address for broker in brokers])
    post_through(2, "both")
    first.stop()
    post_through(1, "dead")
    first.start()
    post_through(2, "back")
    second.freeze()
    post_through(1, "silent")
    assert page.evaluate("heard") == ["both", "dead", "back", "silent"]
    table.context.close()
