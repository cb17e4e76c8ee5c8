"""Fixtures for the tests of play with friends."""

import pytest

from tests.features.friends.fake_network import FakeNetwork


@pytest.fixture
def network():
    """Return a network that loses nothing."""
    return FakeNetwork()
