"""Answers the dice prompt as a browser would: with its own form, and by its buttons' names."""

import secrets
from html.parser import HTMLParser

from campaigns.web.routes import to
from rules import creation
from rules.character import Ability, Feature
from rules.effects.reading import effects_from
from sheets.core.saving import add_traits
from sheets.models import FeatureRow
from tests.table import squeezed


class Prompt(HTMLParser):
    """A tap's reply. `text` is that of its question, if it is one."""

    def __init__(self, browser, path, data, key=None):
        super().__init__()
        self.browser, self.path, self.key = browser, path, key or secrets.token_hex(8)
        self.reply = browser.send(path, data, self.key)
        self.outcome = self.reply["Haversack-Outcome"]
        self.fields, self.buttons, self.text, self._in_button = [], [], "", False
        self.feed(self.reply.text.partition("<div data-prompt>")[2].partition("</form>")[0])
        self.text = squeezed(self.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input":
            self.fields.append((attrs["name"], attrs["value"] or ""))
        elif tag == "button":
            self.buttons.append({**attrs, "text": ""})
            self._in_button = True

    def handle_endtag(self, tag):
        self._in_button &= tag != "button"

    def handle_data(self, data):
        self.text += data
        if self._in_button:
            self.buttons[-1]["text"] += data

    def values(self, prefix):
        """Of this question's own inputs, as "die" or "sum"."""
        name = [value for field, value in self.fields if field == "seen"][-1]
        return [value for field, value in self.fields if field == f"{prefix}.{name}"]

    def press(self, words, **typed):
        assert self.outcome == "ask", self.reply.text
        found = [each for each in self.buttons if words in squeezed(each["text"])]
        assert found, f"No {words!r} in: {self.text}"
        data = {}
        for name, value in self.fields:
            data.setdefault(name, []).append(value)
        own = data["seen"][-1]
        data |= {f"{part}.{own}": value for part, value in typed.items()}
        if "name" in found[0]:
            data.setdefault(found[0]["name"], []).append(found[0]["value"] or "")
        return Prompt(self.browser, self.path, data, self.key)

    def rolled(self, *faces):
        part = "sum" if self.values("sum") else "die"
        return self.press("I rolled this", **{part: list(faces)})

    @property
    def saved(self):
        return self.outcome == "saved"


class Player:
    """A new character, named after their class, with a browser of their own."""

    def __init__(self, table, kind, level, *things, species="Human", **scores):
        scores = {each: scores.get(each.value, 10) for each in Ability}
        classes = [creation.class_level(kind, level)]
        made = creation.new_character(kind, species, classes, scores, 60)
        link, self.id = table.join(f"{kind} {level}", made)
        self.table, self.browser = table, type(table.owner).holding(table, link)
        table.give(self.id, *things)

    @property
    def sheet(self):
        return self.table.sheet(self.id)

    @property
    def running(self):
        return [each.effect.key for each in self.sheet.character.running]

    def tap(self, route, about=None, /, **data):
        return Prompt(self.browser, to(self.table.id, route, about or self.id), data)

    def attack(self, key, route="attack", **data):
        weapon = key if key == "unarmed" else self.table.item(key, self.id)
        return self.tap(
            route, **{"means" if route == "attack-target" else "attack": weapon}, **data
        )

    def gains(self, name, *effects, **fields):
        feature = Feature(name, effects=effects_from(list(effects)), **fields)
        self.table.write(lambda scene: add_traits(self.sheet.row, FeatureRow, [feature]))
