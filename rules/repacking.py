"""Puts things that come from elsewhere in order. Nothing is lost, and each change is told."""

from dataclasses import dataclass, field, replace

from rules.armor import made_for
from rules.containers import MOST_LEVELS, is_magical_container
from rules.inventory import FREE_STORAGE, bulk_of
from rules.phrases import Phrase
from rules.sizes import Size
from rules.stacks import added, split
from rules.things import Thing
from rules.wearing import MOST_ATTUNED, in_the_way, wearable


def repacked(things: tuple[Thing, ...], size: Size) -> tuple[tuple[Thing, ...], list[Phrase]]:
    """Armor takes the size, and whatever may not stay in its container is carried loose."""
    packer = _Packer(size)
    kept = [packer.pack(thing, 1, in_magic=False) for thing in things]
    loose: tuple[Thing, ...] = ()
    for thing in (*kept, *packer.taken_out):
        if thing.worn and (other := in_the_way(thing, loose)):
            packer.told.append(Phrase("repacked.taken_off", name=thing.label, other=other.label))
            thing = replace(thing, worn=False)
        loose = added(loose, thing) if thing.kind in FREE_STORAGE else (*loose, thing)
    return loose, packer.told


@dataclass
class _Packer:
    size: Size
    attuned: int = 0
    taken_out: list[Thing] = field(default_factory=list)
    told: list[Phrase] = field(default_factory=list)

    def pack(self, thing: Thing, level: int, *, in_magic: bool) -> Thing:
        thing = self._fitted(thing)
        in_magic = in_magic or is_magical_container(thing)
        room, contents, spilled = thing.capacity or 0, [], []
        for inner in thing.contents:
            if code := _objection(thing, inner, level + 1, in_magic):
                self.told.append(Phrase(code, name=inner.label, container=thing.label))
                self.taken_out.append(self.pack(inner, 1, in_magic=False))
                continue
            stays, goes = _parted(self.pack(inner, level + 1, in_magic=in_magic), room)
            if stays:
                contents.append(stays)
                room -= bulk_of(stays)
            if goes:
                self.taken_out.append(goes)
                spilled.append(counted(goes))
        if spilled:
            self.told.append(Phrase("repacked.full", container=thing.label, things=spilled))
        return replace(thing, contents=tuple(contents))

    def _fitted(self, thing: Thing) -> Thing:
        attuned = thing.attuned and thing.needs_attunement
        self.attuned += attuned
        if attuned and self.attuned > MOST_ATTUNED:
            self.told.append(Phrase("repacked.unattuned", name=thing.label, most=MOST_ATTUNED))
            attuned = False
        return replace(made_for(thing, self.size), attuned=attuned, worn=_is_worn(thing))


def counted(thing: Thing) -> Phrase:
    if thing.quantity == 1:
        return thing.label
    return Phrase("repacked.count", count=thing.quantity, name=thing.label)


def _is_worn(thing: Thing) -> bool:
    return thing.worn and wearable(thing)


def _objection(container: Thing, inner: Thing, level: int, in_magic: bool) -> str:
    if container.capacity is None:
        return "repacked.no_container"
    if _is_worn(inner):
        return "repacked.worn"
    if in_magic and is_magical_container(inner):
        return "repacked.magic_in_magic"
    return "repacked.too_deep" if inner.capacity is not None and level > MOST_LEVELS else ""


def _parted(stack: Thing, room: int) -> tuple[Thing | None, Thing | None]:
    """The pieces that fit, and the rest."""
    if bulk_of(stack) <= room:
        return stack, None
    fitting = room // stack.bulk if stack.quantity > 1 else 0
    return split(stack, stack.quantity - fitting)
