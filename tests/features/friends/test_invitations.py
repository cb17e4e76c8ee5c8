"""Sending an invitation, and opening one that a mail or chat program has changed."""

import pytest

from hearts.ui.effects import CopyText
from hearts.ui.messages import AddressOpened, CopyEnded
from tests.features.friends.fake_network import Device
from tests.links.samples import LINKS, PAGE, facebook, gmail, outlook

INVITATION = LINKS["invitation"].invitation
PASTE_BOXES = ["deals", "friends"]


def with_escaped_hash(link):
    return link.replace("#", "%23")


def paste(text, screen):
    """Return a new device on which the text has been submitted in that screen's paste box."""
    device = Device().do("home").click("open", screen)
    [form] = [each for each in device.controls if each.name == "paste"]
    return device.send(form.action(text))


def test_send_offers_the_link_to_the_share_sheet(network):
    host = network.host().click("share_invitation")
    [sent] = host.sent(CopyText)
    assert sent.text == "https://example.org/" + host.invitation_code
    assert sent.offer_sharing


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
