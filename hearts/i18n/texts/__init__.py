"""One folder for each language, named by its code, with its catalogue and its guides.

A language's module has `TEXTS`, where a tuple holds a sentence's forms by number, with the coach's
taken in from `coach.py`. It may also have `plural(count)`, which picks among those forms, and
`polish(sentence)`, for grammar that depends on the words filled in. Its `course.py` is left
out of `TEXTS`, since it is downloaded only with the course.
"""

from importlib import import_module
from pkgutil import iter_modules

_CODES = sorted(found.name for found in iter_modules(__path__))
MODULES = {code: import_module(f"{__name__}.{code}") for code in _CODES}
CATALOGUES: dict[str, dict[str, str | tuple[str, ...]]] = {
    code: module.TEXTS for code, module in MODULES.items()
}
DEFAULT_LANGUAGE = "en"
