"""Children that keep their elements from one drawing to the next, for focus, motion and speech."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, TypeVar

from hearts.ui.markup import Html
from hearts.web.browser import Js, append, attribute, fixed, morph

T = TypeVar("T")


class KeyedChildren(Generic[T]):
    """The children of one element, each known by a key."""

    def __init__(self, selector: str, key_attribute: str = "data-key") -> None:
        self.root = fixed(selector)
        self._key_attribute, self._first = key_attribute, True
        self.elements: dict[Hashable, Js] = {}
        self._items: dict[Hashable, T] = {}

    def draw(self, items: Mapping[Any, T], markup: Callable[[T], Html]) -> None:
        """Draw the items, writing only those that changed and moving only those out of order."""
        if self._first:
            self._adopt({str(key): key for key in items})
        for key in self.elements.keys() - items.keys():
            self.elements.pop(key).remove()
        for key, item in items.items():
            if key not in self.elements:
                self.elements[key] = append(self.root, markup(item))
            elif item != self._items.get(key):
                morph(self.elements[key], markup(item))
        self._items = dict(items)
        order = list(self.elements)
        for index, key in enumerate(items):
            if order[index] != key:
                self.root.insertBefore(self.elements[key], self.elements[order[index]])
                order.insert(index, order.pop(order.index(key)))
        self.elements = {key: self.elements[key] for key in items}

    def _adopt(self, keys: dict[str, Hashable]) -> None:
        """Keep what the start-up script painted, which may be focused or half clicked."""
        self._first = False
        for element in list(self.root.children):
            if (key := keys.pop(attribute(element, self._key_attribute), None)) is None:
                element.remove()
            else:
                self.elements[key] = element
