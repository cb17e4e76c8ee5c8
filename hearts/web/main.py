"""The page's entry point."""

import gc

from hearts.app.links import LINK_PARAMETERS
from hearts.app.session import Session
from hearts.web.actions import Actions
from hearts.web.address import drop_from_address
from hearts.web.browser import LocalStorage, window
from hearts.web.controls import Controls
from hearts.web.flow import Flow
from hearts.web.page import Page


def start() -> None:
    session = Session(LocalStorage(), window.location.search)
    flow = Flow(Page(session))
    actions = Actions(flow)
    Controls(actions)
    flow.lock.claim()
    window.heartsBoot.ready()
    flow.resume()
    if session.offered_link:
        actions.starter.offer(session.offered_link)
        actions.dialog.when_left(lambda: drop_from_address(*LINK_PARAMETERS))
    gc.freeze()  # What start-up made lives for good; sweeping it again would stall a frame.
    gc.enable()  # The page's script turned it off, to import faster.
