import gettext
import io

import pytest
from django.core.management import CommandError, call_command

from campaigns.management.catalogues import COMPILED
from campaigns.management.catalogues import SOURCE as PO_FILE
from campaigns.management.commands.translations import Command

SOURCE = """
ROPE = _("Rope")
DAYS = ngettext_lazy("%(count)s day", "%(count)s days", "count")
"""
TEMPLATE = """<ul>
      <li title='it's'>{% translate "Größe" context "body" %}</li>
   <li>{% blocktranslate trimmed %}
      {{ name }} is "down".
   {% endblocktranslate %}</li>
</ul>"""
PO = """
msgid "Rope"
msgstr "Seil"

msgid "%(count)s day"
msgid_plural "%(count)s days"
msgstr[0] "ein Tag"
msgstr[1] "%(count)s Tage"

msgctxt "body"
msgid "Größe"
msgstr "Grösse"

msgid "%(name)s is \\"down\\"."
msgstr "%(name)s ist bewusstlos."
"""


class Project:
    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def run(self, *arguments, stdout=None):
        command = Command()
        command.root = self.root
        call_command(command, *arguments, stdout=stdout or io.StringIO())

    def problems(self, *arguments):
        output = io.StringIO()
        try:
            self.run(*arguments, stdout=output)
        except CommandError:
            return output.getvalue()
        return ""

    def german(self):
        return gettext.GNUTranslations(io.BytesIO((self.root / COMPILED).read_bytes()))


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path.resolve())
    project.write("sheets/words.py", SOURCE)
    project.write("templates/sheet.html", TEMPLATE)
    project.write(PO_FILE, PO)
    project.run("--compile")
    return project


def test_a_complete_translation_passes_and_compiles(project):
    assert project.problems() == ""
    german = project.german()
    assert german.gettext("Rope") == "Seil"
    assert german.pgettext("body", "Größe") == "Grösse"
    days = [german.ngettext("%(count)s day", "%(count)s days", n) for n in (0, 1, 2)]
    assert days == ["%(count)s Tage", "ein Tag", "%(count)s Tage"]


def test_the_catalogue_does_not_carry_the_time_of_compiling(project):
    info = project.german().info()
    assert info["pot-creation-date"] == info["po-revision-date"] == "2000-01-01 00:00+0000"


def test_missing_texts_are_printed_as_stanzas_that_only_need_filling_in(project):
    project.write(PO_FILE, "")
    stanzas = project.problems()
    assert '# missing: sheets/words.py\nmsgid "Rope"\nmsgstr ""\n' in stanzas
    assert '# missing: templates/sheet.html\nmsgctxt "body"\nmsgid "Größe"' in stanzas
    filled = stanzas.replace('down\\"."\nmsgstr ""', 'down\\"."\nmsgstr "%(name)s"')
    filled = filled.replace('] ""', '] "%(count)s"').replace('msgstr ""', 'msgstr "x"')
    project.write(PO_FILE, filled)
    project.run("--compile")
    assert project.problems() == ""


def test_under_limits_the_missing_texts_to_those_sources(project):
    project.write(PO_FILE, "")
    problems = project.problems("--under", str(project.root / "templates"))
    assert "Größe" in problems
    assert "Rope" not in problems


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (PO + 'msgid "Sail"\nmsgstr "Segel"', "unused: 'Sail'"),
        (PO + 'msgid "Rope"\nmsgstr "Tau"', 'twice: "Rope"'),
        (PO.replace('msgid "Rope"', '#, fuzzy\nmsgid "Rope"'), "fuzzy: 'Rope'"),
        (PO.replace("%(name)s ist", "%(Name)s ist"), "placeholders differ"),
        (PO.replace("%(count)s Tage", "Tage"), "placeholders differ"),
        (PO.replace("ist bewusstlos", "hat 0 %"), "placeholders differ"),
        (PO.replace("Grösse", "Größe"), "ß instead of ss: 'Größe'"),
        (PO.replace('"%(count)s Tage"', '""'), "missing: sheets/words.py"),
        (PO.replace("Seil", "Tau"), "stale: django.mo"),
    ],
)
def test_each_kind_of_fault_fails_the_check(project, text, problem):
    project.write(PO_FILE, text)
    assert problem in project.problems()


def test_a_sharp_s_in_the_catalogue_of_items_fails_the_check(project):
    project.write("rules/data/items.json", '["Spieß"]')
    assert project.problems() == "# ß instead of ss: rules/data/items.json\n"


def test_a_translation_with_a_wrong_placeholder_is_left_out(project):
    project.write(PO_FILE, PO.replace("%(name)s ist", "%(Name)s ist"))
    project.run("--compile")
    assert project.german().gettext('%(name)s is "down".') == '%(name)s is "down".'


def test_an_unreadable_file_is_named(project):
    project.write(PO_FILE, "Seil")
    with pytest.raises(CommandError, match=r"django\.po cannot be read"):
        project.run("--compile")
