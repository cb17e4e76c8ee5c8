"""Whole matches between devices, over a network that loses, repeats, delays and reorders."""

import json
import re

import pytest

from hearts.engine.cards import card_names
from hearts.engine.record import write_record
from hearts.player.known_round import turned_past
from tests.friends.evening import Evening


def check_secrets(evening, sender, post):
    """Finished rounds are public. Of the one under way, a guest knows its own cards alone."""
    if not sender.party.host or not (match := sender.party.host.room.match):
        return
    seat, data, current = (
        sender.party.host.room.seat_of(post.to),
        json.loads(post.text),
        match.round,
    )
    finished = write_record(match)["rounds"][: len(match.finished_rounds)]
    assert all(entry in finished for entry in data.pop("rounds"))
    known = current.deal[seat] | current.hands[seat] | current.played
    assert set(re.findall(r"\b[2-9TJQKA][CDHS]\b", json.dumps(data))) <= set(card_names(known))
    assert "S:" not in json.dumps(data)
    evening.checked += 1


@pytest.mark.parametrize(
    ("seed", "guests", "choices", "pace"),
    [
        (1, 3, {}, "instant"),
        (2, 1, {"players": 3, "passing": "never"}, "normal"),
        (3, 2, {"preset": "partners"}, "instant"),
        pytest.param(
            4, 4, {"players": 5, "preset": "black-maria"}, "instant", marks=pytest.mark.slow
        ),
        pytest.param(5, 2, {"preset": "spot"}, "fast", marks=pytest.mark.slow),
        pytest.param(6, 3, {"preset": "omnibus"}, "slow", marks=pytest.mark.slow),
    ],
)
def test_every_seat_ends_with_the_same_record_and_was_told_no_secret(seed, guests, choices, pace):
    evening = Evening(seed, trouble=0.25, query=f"level=beginner&pace={pace}")
    host = evening.host(**choices, limit="130" if "spot" in choices.values() else "30")
    for _ in range(guests):
        evening.guest(host)
    evening.checked, evening.watch = 0, lambda *sent: check_secrets(evening, *sent)
    host.errand("start")
    restarted, made = set(), {}

    def mishaps():
        for at, device in enumerate(evening.devices):
            if shared := device.runner.table.profile.shared:
                hand, plays = len(shared.match.rounds), enumerate(shared.match.round.plays)
                for number, play in plays:  # A card that anyone has been shown is never taken back.
                    assert made.setdefault((hand, number), play.card) == play.card
            if evening.rng.random() < 0.02:
                restarted.add(at > 0)
                evening.reload(device)
        if evening.rng.random() < (0.01 if evening.up else 0.2):
            evening.broker(not evening.up)

    evening.play(lambda: all(d.scene.phase == "match-over" for d in evening.devices), mishaps)
    room = evening.devices[0].party.host.room
    assert (restarted, evening.checked > 100) == ({False, True}, True)
    for device in evening.devices:
        seat = room.seat_of(device.key) if device.party.guest else 0
        assert device.game.match == turned_past(room.match, seat)


def test_a_move_made_with_no_broker_survives_a_reload_and_is_made_once():
    evening = Evening()
    host = evening.host(passing="never")
    guest = evening.guest(host)
    host.errand("start")
    evening.play(lambda: guest.scene.phase == "play")
    before = len(host.game.match.round.plays)
    evening.broker(up=False)
    held = guest.move().held()
    guest = evening.reload(guest)
    evening.wait(5)
    assert (guest.banner, host.banner) == ("No broker is in reach. Check your connection.",) * 2
    assert len(host.game.match.round.plays) == before
    evening.broker(up=True)
    evening.wait(0.25)
    assert (guest.held(), guest.banner) == (held, "")
    assert [seat for seat, _ in host.game.match.round.plays].count(1) == 1


def test_everything_ever_sent_does_nothing_when_it_is_sent_again():
    evening = Evening()
    host = evening.host()
    leaver = evening.guest(host, "Ana").errand("leave sure")
    evening.wait(0.25)
    evening.devices.remove(leaver)
    evening.guest(host, "Bo").errand("react hello")
    host.errand("start")
    evening.play(lambda: len(host.game.match.round.plays) > 8)
    evening.wait(4)
    for device in list(evening.devices):
        evening.reload(device)
    evening.wait(0.25)
    before = [device.scene for device in evening.devices]
    for sender, post in list(evening.log):
        evening.hand_over(sender, post)
    assert [device.scene for device in evening.devices] == before


def test_each_gets_a_grade_and_a_review_and_their_own_match_is_untouched(short_search):
    evening = Evening()
    host = evening.host()
    guest = evening.guest(host)
    own = [{k: v for k, v in d.storage.items() if "match" in k} for d in evening.devices]
    host.errand("start")
    evening.play(lambda: host.scene.sheet or guest.scene.sheet)
    evening.until(lambda: host.scene.sheet and guest.scene.sheet)
    for device, seat, saved in ((host, 0, own[0]), (guest, 1, own[1])):
        device.thorough = True
        evening.until(lambda device=device: device.scene.sheet.marks)
        review = device.do("replay").do("review", "shown").do("play_on").wait(1).dialog.review
        played = host.party.host.room.match.rounds[0]
        assert review.decisions[0].view.hand == played.deal[seat]
        assert len(review.verdicts) == len(review.decisions)
        assert {k: v for k, v in device.storage.items() if "match" in k} == saved
        assert not {"hearts.marks", "hearts.form", "hearts.history"} & device.storage.keys()
    assert guest.errand("step_away").game is guest.runner.table.profile.progress.game
    assert (guest.scene.company, guest.scene.fragment, guest.scene.phase) == (None, "", "pass")


def test_a_result_stays_until_it_is_read_and_the_same_table_then_plays_again():
    evening = Evening()
    host = evening.host(limit="25")
    guest = evening.guest(host)
    host.errand("start")
    evening.play(lambda: host.scene.phase == guest.scene.phase == "match-over")
    evening.wait(1)
    first = guest.game.match
    host.do("next").errand("shift 1").errand("start")
    evening.wait(1)
    assert (host.scene.phase, guest.game.match) == ("pass", first)
    assert (guest.do("next").scene.phase, guest.dialog) == ("pass", None)
    assert guest.scene.view.hand == host.party.host.room.match.round.deal[2]
