"""The PDFs that Chromium makes."""

import json
import shutil
import subprocess

import pytest

NAME = "Grösse «ﬁ» 🎲"


def pages_of(page, paper, folder):
    """The text of each page."""
    if not shutil.which("pdftotext"):
        pytest.skip("Reading PDFs takes pdftotext. On Debian: apt-get install poppler-utils")
    page.pdf(path=folder / "print.pdf", format=paper)
    command = ["pdftotext", "-raw", "-enc", "UTF-8", folder / "print.pdf", "-"]
    text = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    return [" ".join(each.split()) for each in text.split("\f")[:-1]]


def crowd(tables, holder_id):
    """A sheet at the end of a long campaign."""

    def rows(kind, count, **fields):
        letters = "abcdefghijklmnopqrstuvwxyz"
        return [
            {
                "id": f"{kind}{letters[n // 26]}{letters[n % 26]}".ljust(16, "2"),
                "holder_id": holder_id,
                "name": f"A well-named {kind} {n}",
                **fields,
            }
            for n in range(count)
        ]

    tables["sheets.item"] += rows("item", 40, bulk=20)
    tables["sheets.featurerow"] += rows("feature", 15, notes="Some words. " * 50)
    tables["sheets.spellrow"] += rows("spell", 12, level=3)
    (record,) = (row for row in tables["sheets.characterrow"] if row["holder_id"] == holder_id)
    record["notes"] = "A long story. " * 500


@pytest.mark.parametrize(("paper", "locale"), [("A4", "en"), ("Letter", "de")])
def test_a_sheet_prints_on_two_light_pages_and_the_party_on_one(
    new_page, demo, tmp_path, paper, locale
):
    page = new_page(locale=locale, color_scheme="dark")
    page.goto(demo["gm"])
    data = page.request.get(f"/c/{page.url.split('/')[4]}/export/campaign/").json()
    hero = next(row for row in data["tables"]["sheets.holder"] if row["kind"] == "character")
    hero["name"] = NAME
    crowd(data["tables"], hero["id"])
    (tmp_path / "campaign.json").write_text(json.dumps(data))
    page.goto("/import/")
    page.set_input_files("[name=file]", tmp_path / "campaign.json")
    page.click("main button.primary")
    page.wait_for_url("**/c/**")
    page.goto(f"/c/{page.url.split('/')[4]}/export/")
    links = page.locator("main a[href*='/print/']:not([href*=chronicle])").all()
    party, sheet, *others = (link.get_attribute("href") for link in links)

    page.goto(party)
    (text,) = pages_of(page, paper, tmp_path)
    assert NAME in text
    page.goto(sheet)
    first, second = pages_of(page, paper, tmp_path)
    assert NAME in first
    assert "A well-named item 39" in second
    assert (
        page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(43, 33, 24)"
    )
    page.goto(others[0])
    assert len(pages_of(page, paper, tmp_path)) == 2
