"""Every kind of link works as mail and chat programs deliver it."""

import time
from random import Random
from urllib.parse import quote

import pytest

from hearts.i18n.translator import Translator
from hearts.links.model import Address, LinkError
from hearts.links.printer import write_link
from hearts.links.reader import read_address, read_pasted
from tests.links.samples import (
    LINKS,
    PAGE,
    facebook,
    gmail,
    outlook,
    quoted_lines,
    quoted_printable,
    refusal,
)

IN_AN_ADDRESS = {
    "untouched": str,
    "outlook": outlook,
    "gmail": gmail,
    "facebook": facebook,
    "nested": lambda link: outlook(gmail(facebook(link))),
    "escaped hash": lambda link: link.replace("#", "%23"),
    "escaped hash, wrapped": lambda link: outlook(link.replace("#", "%23")),
    "html": lambda link: link.replace("&", "&amp;"),
    "html, wrapped": lambda link: gmail(link.replace("&", "&amp;")).replace("&", "&amp;"),
    "tracked": lambda link: link + "&utm_source=chat&fbclid=a_b",
    "tracked by a second query": lambda link: link + "?utm_source=chat",
    "wrapper's parameters": lambda link: outlook(link) + "&pass=none&lang=fr&totals=1&from=abcdef",
}
IN_A_MESSAGE = IN_AN_ADDRESS | {
    "words": lambda link: f"Hand #3? Here: <{link}>. See you at 7",
    "more words": lambda link: f"{link} and good luck",
    "markdown": lambda link: f"[{link}]({link})",
    "quotes": lambda link: f"\ufeff“{link}”\u200b",
    "encoded whole": lambda link: quote(link, safe=""),
    "quoted-printable": lambda link: quoted_printable(f"Aquí: {link}\n"),
    "quoted-printable, wrapped": lambda link: quoted_printable(outlook(link)),
    "after another wrapped link": lambda link: f"{outlook(PAGE)} and {outlook(link)}",
}


@pytest.mark.parametrize("change", IN_A_MESSAGE)
@pytest.mark.parametrize("kind", LINKS)
def test_a_pasted_link_is_read(kind, change):
    assert read_pasted(IN_A_MESSAGE[change](PAGE + write_link(LINKS[kind]))) == LINKS[kind]


@pytest.mark.parametrize("change", IN_AN_ADDRESS)
@pytest.mark.parametrize("kind", LINKS)
def test_an_address_is_read(kind, change):
    assert read_address(IN_AN_ADDRESS[change](url_of(kind))) == Address(link=LINKS[kind])


def url_of(kind):
    return PAGE + write_link(LINKS[kind])


@pytest.mark.parametrize("wrapper", [str, outlook, lambda link: outlook(gmail(link))])
@pytest.mark.parametrize("kind", sorted(LINKS.keys() - {"view"}))
def test_lines_may_be_wrapped_at_any_width(kind, wrapper):
    for width in range(20, 80):
        assert read_pasted(quoted_lines(wrapper(url_of(kind)), width)) == LINKS[kind]


@pytest.mark.parametrize("kind", ["invitation", "progress"])
@pytest.mark.parametrize("start", ["%23", "%2523"])
def test_an_escaped_hash_after_a_query_leaves_the_choices_alone(kind, start):
    address = read_address("?lang=es" + write_link(LINKS[kind]).replace("#", start))
    assert address.choices.language == "es"
    assert address.link == LINKS[kind]


def test_a_referrer_is_not_taken_for_the_link():
    text = f"{url_of('deal')}&ref={quote(url_of('daily'), safe='')}"
    assert read_pasted(text) == LINKS["deal"]


@pytest.mark.parametrize("kind", LINKS)
def test_a_damaged_link_is_read_or_has_a_worded_cause(kind):
    rng, link = Random(kind), url_of(kind)
    for _ in range(300):
        at = rng.randrange(len(link))
        inserted = "".join(rng.choices("%&=.+:²#?-♠, \n\ud800aK1", k=rng.randrange(4)))
        text = link[:at] + inserted + link[at + rng.randrange(12) :]
        read_address(text)
        try:
            read_pasted(text, rng.choice(["", "invitation"]))
        except LinkError as error:
            cause = Translator("en").error(error)
        else:
            continue
        assert cause.endswith(".")


@pytest.mark.parametrize(
    "start", ["", "%20", "?deal=", "?daily=", "?partial=", "?rules=", "#join="]
)
@pytest.mark.parametrize(
    "unit", [" ", "a", "2", ".", "%25", "=http:", "&amp;", "♠", "♠2 ", "- ", "[ ", "S:", "=\n"]
)
def test_the_longest_input_is_answered_quickly(start, unit):
    text = (start + unit * 100_000)[:99_999] + "x"
    began = time.process_time()
    read_address(text)
    refusal(text, "invitation")
    assert time.process_time() - began < 3


def test_a_longer_input_is_refused():
    assert refusal("x" * 100_001).reason == "link_too_long"
