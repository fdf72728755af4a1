"""Form fields that take what people type and say plainly what is wrong with it."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from campaigns.models import NAME_LENGTH, NOTES_LENGTH
from campaigns.wording import word
from rules.phrases import Phrase

lazy_word = lazy(word, str)

MOST_DIGITS = 100
# A higher limit only guards the server, so it is named to nobody who has kept it.
_TELLING_LIMIT = 100
_WHOLE = re.compile(rf"[+-]?\d{{1,{MOST_DIGITS}}}", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*", re.ASCII)
_REQUIRED = {"required": _("Fill this in.")}


class Form(forms.Form):
    # The server words each problem in the reader's language; the browser would use its own.
    use_required_attribute = False

    def __init__(self, *args: Any, only: Container[str] | None = None, **kwargs: Any) -> None:
        if only is not None:
            # Django copies every field for every form, which takes longer than to read one.
            vars(self)["base_fields"] = {k: v for k, v in self.base_fields.items() if k in only}
        kwargs.setdefault("auto_id", False)
        super().__init__(*args, **kwargs)


@dataclass(frozen=True)
class Prefilled:
    """A form for a panel's context. It is only built, as `.form`, if the panel is drawn."""

    kind: type[Form]
    values: Mapping[str, Any]

    @cached_property
    def form(self) -> Form:
        return self.kind(initial=dict(self.values))


class Number(forms.Field):
    """A whole number. With `required=False`, a blank one is `default`."""

    def __init__(
        self, least: int, most: int, *, default: int | None = None, **options: Any
    ) -> None:
        # A phone's number pad has no minus.
        attrs = {"inputmode": "numeric" if least >= 0 else "text", "autocomplete": "off"}
        options.setdefault("required", default is None)
        super().__init__(widget=forms.TextInput(attrs), error_messages=_REQUIRED, **options)
        self.least, self.most, self.default = least, most, default

    def to_python(self, value: Any) -> int | None:
        text = re.sub(r"[\s'’]", "", str("" if value is None else value)).replace("−", "-")
        if not text:
            return self.default
        if _THOUSANDS.fullmatch(text):
            text = re.sub("[.,]", "", text)
        number = int(text) if _WHOLE.fullmatch(text) else None
        if number is not None and self.least <= number <= self.most:
            return number
        if self.most <= _TELLING_LIMIT:
            message = _("Enter a whole number from %(least)s to %(most)s.")
        elif number is None:
            message = _("Enter a whole number.")
        elif number < self.least:
            message = _("Enter %(least)s or more.")
        else:
            message = _("Enter %(most)s or less.")
        raise forms.ValidationError(message % {"least": self.least, "most": self.most})


class Text(forms.CharField):
    """One line, such as a name."""

    def __init__(self, max_length: int = NAME_LENGTH, **options: Any) -> None:
        options.setdefault("widget", forms.TextInput({"autocomplete": "off"}))
        super().__init__(max_length=max_length, error_messages=_REQUIRED, **options)

    def to_python(self, value: Any) -> str:
        return " ".join(_printable(super().to_python(value) or "").split())


class Notes(forms.CharField):
    def __init__(self, max_length: int = NOTES_LENGTH, rows: int = 3, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(max_length=max_length, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return _printable(super().to_python(value) or "").strip()


class Flag(forms.BooleanField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)


class Id(forms.RegexField):
    """A row's id or a catalogue key."""

    def __init__(self, **options: Any) -> None:
        unknown = _("That is not on the list. Reload the page and choose again.")
        messages = {"required": _("Choose one."), "invalid": unknown}
        super().__init__(r"^[\w.:-]{1,80}\Z", error_messages=messages, **options)


def choices(options: Iterable[tuple[object, Phrase]]) -> list[tuple[str, Any]]:
    """Choices worded in each reader's language."""
    return [(str(value), lazy_word(label)) for value, label in options]


def _printable(text: str) -> str:
    return "".join(c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))
