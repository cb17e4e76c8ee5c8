"""Whatever a released version stored, exported or shared still opens whole."""

import pytest

from hearts.ai.advice import finish
from hearts.engine.cards import card_names
from hearts.engine.deal import format_deal
from hearts.links.model import SharedResult
from hearts.player.daily import daily_deal, par_hand
from hearts.ui.messages import FileChosen
from tests.fake_page import FakePage
from tests.fake_storage import MemoryStorage
from tests.saves.facts import facts_of, fixture
from tests.support import FIXTURES

FACTS = fixture("e9f7cb7/facts.json")
SOLO_FACTS = {name: facts for name, facts in FACTS.items() if name not in ("hosted", "joined")}
LINKS = fixture("e9f7cb7/links.json")
DAYS = fixture("e9f7cb7/daily.json")


def stored(commit):
    return MemoryStorage(fixture(f"{commit}/storage.json"))


def imported(commit):
    backup = (FIXTURES / commit / "backup.json").read_bytes()
    return FakePage().send(FileChosen(backup)).click("confirm").storage


def opened_and_pasted(link):
    """Return a page that opened the link as its address, and one that had it pasted."""
    tail = link.removeprefix("https://example.org/").removeprefix("?")
    return FakePage(query=tail), FakePage().do("open", "deals").do("paste", link)


@pytest.mark.parametrize("source", [stored, imported])
def test_all_that_e9f7cb7_saved_opens_whole(source):
    first = FakePage(source("e9f7cb7"))
    for page in (first, first.reopened()):
        assert page.notices == []
        assert facts_of(page.saved) == SOLO_FACTS


@pytest.mark.parametrize("source", [stored, imported])
def test_all_that_5c845e4_saved_opens_whole(source):
    first = FakePage(source("5c845e4"))
    for page in (first, first.reopened()):
        match, settings = page.saved.current.game.match, page.scene.settings
        assert page.notices == []
        assert len(match.rounds) == 2
        assert len(match.round.plays) == 9
        assert match.rules.jack_of_diamonds
        assert match.standing.totals == (1, 0, 7, 8)
        assert page.game.kind == "replay"
        assert settings.names[1] == "Begoña"
        assert settings.felt == "wine"
        assert page.saved.statistics.of("casual", helped=False).matches == 1


def test_a_hosted_table_resumes():
    page = FakePage(FakePage(stored("e9f7cb7")).storage, "view=friends")
    host, facts = page.state.mode.host, FACTS["hosted"]
    assert host.invitation.code == facts["invitation"]
    assert [chair.name for chair in host.room.chairs] == facts["names"]
    assert len(host.room.match.round.plays) == facts["plays"]
    assert page.held() == facts["hand"]


def test_a_guest_resumes_with_the_pass_that_was_not_sent():
    facts = FACTS["joined"]
    guest = FakePage(FakePage(stored("e9f7cb7")).storage, facts["invitation"]).state.mode.guest
    assert guest.key == facts["key"]
    assert [card_names(move.cards) for move in guest.moves] == [facts["pass"]]


@pytest.mark.parametrize("facts", LINKS["deals"])
def test_a_deal_link_opens(facts):
    for page in opened_and_pasted(facts["link"]):
        view = page.board.view
        assert card_names(view.hand) == facts["hand"]
        assert view.direction.word == facts["pass"]
        assert view.rules.changes() == facts["rules"]


@pytest.mark.parametrize("facts", LINKS["positions"])
def test_a_position_link_opens(facts):
    for page in opened_and_pasted(facts["link"]):
        view = page.screen.analysis.position.view
        assert card_names(view.hand) == facts["hand"]
        assert [str(play.card) for play in view.plays] == facts["plays"]
        assert list(view.totals) == facts["totals"]
        assert view.rules.changes() == facts["rules"]


@pytest.mark.parametrize("facts", LINKS["results"])
def test_a_result_link_opens(facts):
    expected = SharedResult(
        tuple(facts["scores"]), facts["accuracy"], facts["helped"], facts["name"]
    )
    for page in opened_and_pasted(facts["link"]):
        assert page.game.origin == facts["date"]
        assert page.saved.calendar.friends(facts["date"]) == (expected,)


@pytest.mark.parametrize("facts", LINKS["invitations"])
def test_an_invitation_opens(facts):
    for page in opened_and_pasted(facts["link"]):
        invitation = page.state.mode.invitation
        assert invitation.secret == facts["secret"]
        assert invitation.host == facts["host"]
        assert invitation.relay == facts["relay"]


@pytest.mark.parametrize("date", DAYS)
def test_a_day_keeps_its_deals(date):
    assert [format_deal(daily_deal(date, index)) for index in range(4)] == DAYS[date]["deals"]


@pytest.mark.slow
@pytest.mark.parametrize("date", ["2026-12-24", "2026-12-25"])
def test_a_day_keeps_its_par(date):
    scores = finish(par_hand(date, 0, (0, 0, 0, 0))).round.scores
    assert list(scores) == DAYS[date]["first_hand_at_par"]
