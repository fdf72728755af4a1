from django.http import HttpResponse

from campaigns.access import Need, Right
from campaigns.web.pages import Visit, page
from campaigns.wording import word
from rules import casting, checks, item_spells, spells, summaries
from rules.granted_spells import added_to_list, only_lent
from rules.measures import measure
from rules.search import fold
from sheets.combat.encounters.choosing import choices_for
from sheets.combat.running.concentration import label_of
from sheets.combat.spells import concentration
from sheets.combat.spells.book import castable, known_spell, spells_of
from sheets.combat.spells.entries import levels_of, roll_of
from sheets.combat.spells.forms import MEASURES, SearchForm, SpellForm, values_of
from sheets.core.loader import load_party, open_sheet
from sheets.vitals.health.aid import patients_for

MOST_RESULTS = 50


@page(Right.ENTER)
def show_all(visit: Visit, holder_id: str) -> HttpResponse:
    sheet = open_sheet(visit, holder_id, Need.READ)
    derived = sheet.derived
    context = {
        "id": sheet.id,
        "can_edit": visit.may(Need.EDIT, sheet.row),
        "attacks": [(each.label, checks.spell_attack(derived, each)) for each in derived.casters],
        "pact": derived.pact_slots,
        "levels": levels_of(derived, spells_of(sheet.id)),
    }
    return visit.render("combat/spells/_spells.html", context)


@page(Right.ENTER)
def show_spell(visit: Visit, holder_id: str, spell_id: str) -> HttpResponse:
    party = load_party(visit.campaign)
    sheet = party.sheet(visit, holder_id, Need.READ)
    known = castable(sheet, spell_id)
    derived, spell = sheet.derived, known.spell
    ways = casting.ways_to_cast(derived, known)
    chosen = casting.way_to_cast(derived, known)
    cast = casting.cast_at(derived, known, chosen.level)
    held = concentration.held_by(sheet) if spell.needs_concentration else None
    patients = patients_for(visit, party) if spell.helps else []
    variants = casting.variants_of(derived, known)
    context = {
        **choices_for(visit, party, sheet, variants, chosen.level, helps=spell.helps, spell=spell),
        "id": sheet.id,
        "can_edit": visit.may(Need.EDIT, sheet.row),
        "known": known,
        "spell": spell,
        "summary": summaries.of_spell(spell),
        "level": spells.level_label(spell.level),
        **{name: measure(getattr(spell, name)) for name in MEASURES},
        "cast": cast,
        "test": roll_of(derived, cast),
        "ways": [(way, casting.cast_at(derived, known, way.level).formula) for way in ways],
        "chosen": chosen.key,
        "caveat": item_spells.caveat(derived, known),
        "barred": checks.barred_by(derived, spell=True),
        "ends": label_of(held) if held else None,
        "patients": [sheet] if patients and spell.range == "Self" else patients,
    }
    return visit.render("combat/spells/_spell.html", context)


@page(Right.PLAY)
def search(visit: Visit, holder_id: str) -> HttpResponse:
    """The dialog, or with `q` only its results. It opens on the character's own list."""
    sheet = open_sheet(visit, holder_id)
    names = (casting.english_name(each.source) for each in sheet.derived.casters)
    own = {"class_name": next((name for name in names if spells.search("", name)), "")}
    form = SearchForm(visit.query if "q" in visit.query else own)
    filters = form.cleaned_data if form.is_valid() else {}
    query, class_name = visit.searched, filters.get("class_name", "")
    also = added_to_list(sheet.character, class_name)
    found = spells.search(query, class_name, filters.get("level"), also)
    widened = not found and bool(query)
    if widened:
        found = spells.search(query)
    if not query:
        found.sort(key=lambda spell: (spell.level, fold(word(spell.label))))
    learned = {k.spell.key for k in spells_of(sheet.id) if not only_lent(sheet.character, k)}
    context = {
        "id": sheet.id,
        "form": form,
        "query": query,
        "class_name": class_name,
        "widened": widened and found,
        "results": [
            (each, spells.level_label(each.level), measure(each.casting_time), each.key in learned)
            for each in found[:MOST_RESULTS]
        ],
        "more": len(found[MOST_RESULTS:]),
    }
    return visit.render(
        f"combat/spells/{'_results' if 'q' in visit.query else '_search'}.html", context
    )


@page(Right.PLAY)
def new_spell_form(visit: Visit, holder_id: str) -> HttpResponse:
    form = SpellForm(initial={"name": visit.searched})
    return visit.render(
        "combat/spells/_form.html", {"id": open_sheet(visit, holder_id).id, "form": form}
    )


@page(Right.PLAY)
def spell_form(visit: Visit, holder_id: str, spell_id: str) -> HttpResponse:
    sheet, known = open_sheet(visit, holder_id), known_spell(holder_id, spell_id)
    context = {"id": sheet.id, "known": known, "form": SpellForm(initial=values_of(known))}
    return visit.render("combat/spells/_form.html", context)
