"""Fixtures for the tests of play with friends."""

import pytest

from tests.features.friends.fake_network import FakeNetwork


@pytest.fixture
def network():
    """Return a network that loses nothing."""
    return FakeNetwork()


@pytest.fixture
def playing(network):
    """Return a host, Eva, and two guests, Pat and Bo, in the third trick of their first game."""
    host = network.host(limit=25).fill("own-name", "Eva")
    pat, bo = network.guest(host, "Pat"), network.guest(host, "Bo")
    host.deal()
    network.play(lambda: len(host.held()) == 11)
    network.wait(0.25)
    return host, pat, bo
