"""The tags and the picture with which a chat app previews a link."""

import re
from argparse import ArgumentTypeError

import pytest

from tests.support import ROOT
from tools.site import link_preview


def picture_in(markup):
    return re.search(r'property="og:image" content="([^"]+)"', markup)[1]


@pytest.mark.slow
def test_the_hosted_page_starts_with_the_tags_and_players_never_fetch_the_picture():
    site = ROOT / "dist"
    page = (site / "index.html").read_text("utf-8")
    assert 'property="og:title"' in page[:4000]
    path = link_preview.picture().path
    assert picture_in(page[:4000]).endswith(path)
    assert (site / path).stat().st_size < 300_000
    assert page.count(path) == 1
    assert path not in (site / "sw.js").read_text("utf-8")
    assert path not in (site / "hearts.html").read_text("utf-8")


@pytest.mark.parametrize("given", ["https://example.org/hearts", "https://example.org/hearts/"])
def test_the_pictures_address_is_absolute_where_the_sites_is_known(given):
    tags = link_preview.tags(link_preview.site_address(given))
    assert picture_in(tags) == "https://example.org/hearts/" + link_preview.picture().path


@pytest.mark.parametrize("given", ["example.org", "https://", "https://example.org/?a=b"])
def test_a_wrong_address_is_refused(given):
    with pytest.raises(ArgumentTypeError):
        link_preview.site_address(given)
