"""What the server says to people: English in the code, and other languages in `translations`."""

from collections.abc import Callable
from string import Formatter

from webapp.core.translations import TRANSLATIONS

ENGLISH = "en"
LANGUAGES = (ENGLISH, *TRANSLATIONS)


class Message:
    """A format string and its values. `{n:cell|cells}` is a word that agrees with the number."""

    def __init__(self, template: str, /, **values: object) -> None:
        self._template = template
        self._values = values

    def __str__(self) -> str:
        return self.said_in(ENGLISH)

    def said_in(self, language: str) -> str:
        template = TRANSLATIONS.get(language, {}).get(self._template, self._template)
        return _Speaker(language).format(template, **self._values)

    def as_json(self) -> dict[str, object]:
        """Every language goes to the page, so that it can switch without asking again."""
        translations = {language: self.said_in(language) for language in TRANSLATIONS}
        return {"message": str(self), "translations": translations}


def speaker(language: str) -> Callable[..., str]:
    """The `say` of a template."""
    return lambda template, **values: Message(template, **values).said_in(language)


def as_message(message: str | Message) -> Message:
    return message if isinstance(message, Message) else Message("{text}", text=message)


class _Speaker(Formatter):
    def __init__(self, language: str) -> None:
        self._language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.said_in(self._language)
        one, agrees, many = format_spec.partition("|")
        if agrees:
            return one if value == 1 else many
        return format(value, format_spec)
