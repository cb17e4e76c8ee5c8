"""The course's sentences, which are downloaded with it and so are not in the catalogues."""

from functools import lru_cache
from importlib import import_module

from hearts.i18n.translator import Translator


def texts_in(language: str) -> dict[str, str | tuple[str, ...]]:
    """Return the course's own catalogue in a language."""
    module = import_module(f"hearts.i18n.texts.{language}.course")
    texts: dict[str, str | tuple[str, ...]] = module.TEXTS
    return texts


@lru_cache(8)  # The same translator is the same object, so that scenes compare equal.
def course_words(words: Translator) -> Translator:
    """Return a translator that also knows the course's sentences."""
    return words.with_texts(texts_in(words.language))
