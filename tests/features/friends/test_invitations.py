"""Sending an invitation, and opening one that a mail or chat program has changed."""

import pytest

from hearts.links.invitation import TOPIC_PREFIXES
from hearts.ui.effects import CopyText
from hearts.ui.messages import AddressOpened, CopyEnded
from tests.features.friends.fake_network import Device, FakeNetwork
from tests.links.samples import LINKS, PAGE, facebook, gmail, outlook
from tests.saves.test_released_formats import stored

INVITATION = LINKS["invitation"].invitation
PASTE_BOXES = ["deals", "friends"]


def with_escaped_hash(link):
    return link.replace("#", "%23")


def paste(text, screen):
    """Return a new device on which the text has been submitted in that screen's paste box."""
    device = Device().do("open", screen)
    [form] = [each for each in device.controls if each.name == "paste"]
    return device.send(form.action(text))


def test_send_offers_the_link_to_the_share_sheet(network):
    host = network.host().click("share_invitation")
    [sent] = host.sent(CopyText)
    assert sent.text.startswith("Come and play Hearts with me!")
    assert sent.text.endswith(" https://example.org/" + host.invitation_code)
    assert paste(sent.text, "friends").session.invitation == host.session.host.invitation
    assert sent.offer_sharing


def test_the_invitation_is_in_the_hosts_language():
    host = FakeNetwork(query="lang=es").host().click("share_invitation")
    assert host.sent(CopyText)[0].text.startswith("¡Ven a jugar")


def test_a_table_of_version_1_keeps_its_topics_and_a_new_one_has_no_prefix(network):
    old = network.open("&view=friends", stored("e9f7cb7"))
    network.wait(0.25)
    guest = network.guest(old)
    new = network.host()
    prefixes = [TOPIC_PREFIXES[order.invitation.version] for order in network.connections]
    assert prefixes == ["hearts/", "hearts/", ""]
    assert guest.invitation_code == old.invitation_code != new.invitation_code

    network.until(lambda: old.buttons("admit"))
    old.accept_offer()
    network.until(guest.held)
    assert guest.names[0] == "Ana"
    assert guest.board.view.hand == old.room.match.round.hands[1]


def test_copy_puts_the_code_on_the_clipboard_and_says_so(network):
    host = network.host().click("share_invitation", "true")
    [copied] = host.sent(CopyText)
    assert host.invitation_code in copied.text
    assert "example.org" not in copied.text
    assert not copied.offer_sharing
    host.send(CopyEnded(copied.text, copied.confirmation, copied=True))
    assert host.scene.words("friends.copied") in host.markup


@pytest.mark.parametrize("screen", PASTE_BOXES)
def test_a_page_on_disk_copies_a_code_that_can_be_pasted_anywhere(network, screen):
    host = network.host()
    on_disk = Device(host.storage, "view=friends", page="file:///home/eva/hearts.html")
    [copied] = on_disk.click("share_invitation").sent(CopyText)
    assert not copied.offer_sharing
    assert on_disk.lobby.link == "hearts.html" + host.invitation_code
    assert paste(copied.text, screen).session.invitation == host.session.host.invitation


@pytest.mark.parametrize("screen", PASTE_BOXES)
@pytest.mark.parametrize("change", [with_escaped_hash, outlook, gmail, facebook])
def test_a_changed_invitation_opens_from_any_paste_box(change, screen):
    device = paste(change(PAGE + INVITATION.code), screen)
    assert device.session.invitation == INVITATION
    assert device.buttons("join")


@pytest.mark.parametrize("query", ["", "?lang=es"])
@pytest.mark.parametrize("change", [with_escaped_hash, outlook, gmail, facebook])
def test_a_changed_invitation_opens_from_the_address(change, query):
    link = change(PAGE + query + INVITATION.code)
    address = "?" + link.removeprefix(PAGE).split("?", 1)[-1]
    for device in (Device(query=address), Device().send(AddressOpened(address))):
        assert device.session.invitation == INVITATION
        assert device.buttons("join")
        assert device.scene.address.endswith(INVITATION.code)
