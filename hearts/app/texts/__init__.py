"""One catalogue for each language. A pair holds the forms for one and for any other count."""

from hearts.app.texts import en, es

CATALOGUES = {"en": en.TEXTS, "es": es.TEXTS}
