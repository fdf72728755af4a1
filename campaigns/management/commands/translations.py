from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from campaigns.management import catalogues
from campaigns.management.catalogues import Text, Translation
from campaigns.site.environment import PACKAGE


class Command(BaseCommand):
    help = "Lists what is missing from or wrong with the German translation, or compiles it."
    requires_system_checks = ()
    root = PACKAGE.parent

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--compile", action="store_true", help="write django.mo")
        parser.add_argument(
            "--under",
            nargs="+",
            type=Path,
            metavar="PATH",
            help="list missing texts only for the sources under these paths",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        translations = catalogues.given(self.root)
        if options["compile"]:
            (self.root / catalogues.COMPILED).write_bytes(catalogues.compiled(translations))
            return
        wanted = catalogues.wanted(self.root)
        problems = [
            *self._missing(wanted, translations, options["under"] or [self.root]),
            *_faulty(wanted, translations),
            *(f"# twice: {msgid}" for msgid in catalogues.repeated(self.root)),
            *self._sharp_s_in_data(),
            *self._stale(translations),
        ]
        if problems:
            self.stdout.write("\n".join(problems))
            raise CommandError("The German translation needs work.")
        self.stdout.write("The German translation is in order.")

    def _missing(
        self, wanted: dict[Text, list[Path]], translations: list[Translation], under: list[Path]
    ) -> Iterator[str]:
        translated = {entry.text for entry in translations if entry.complete}
        folders = [path.resolve() for path in under]
        by_source: dict[Path, list[Text]] = defaultdict(list)
        for text, paths in wanted.items():
            sources = [path for path in paths if any(map(path.is_relative_to, folders))]
            if sources and text not in translated:
                by_source[sources[0]].append(text)
        for source, texts in by_source.items():
            yield f"# missing: {source.relative_to(self.root).as_posix()}"
            yield from (f"{text.stanza()}\n" for text in texts)

    def _sharp_s_in_data(self) -> Iterator[str]:
        for path in sorted((self.root / "rules" / "data").rglob("*.*")):
            if path.suffix != ".pyc" and "ß".encode() in path.read_bytes():
                yield f"# ß instead of ss: {path.relative_to(self.root).as_posix()}"

    def _stale(self, translations: list[Translation]) -> Iterator[str]:
        path = self.root / catalogues.COMPILED
        if not path.exists() or path.read_bytes() != catalogues.compiled(translations):
            yield "# stale: django.mo; run `manage.py translations --compile`"


def _faulty(wanted: dict[Text, list[Path]], translations: list[Translation]) -> Iterator[str]:
    for entry in translations:
        faults = {
            "unused": entry.text not in wanted,
            "fuzzy": entry.fuzzy,
            "placeholders differ": entry.complete and not entry.placeholders_match,
            "ß instead of ss": any("ß" in form for form in entry.forms),
        }
        for fault, found in faults.items():
            if found:
                yield f"# {fault}: {entry.text.forms[0]!r}"
