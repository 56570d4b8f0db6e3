"""The languages that a keyboard can be in."""

from predictor.text.languages import CODES, DEFAULT, language_of

LANGUAGES = {
    language.code: language.name
    for language in sorted(map(language_of, CODES), key=lambda each: (each.code != DEFAULT, each.name))
}
"""Each one's name, by its code."""
