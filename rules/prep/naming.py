"""Finds the people, places and things that a few sentences name, by their capitals and their company."""

import re
from collections.abc import Iterator

from rules.base import Frozen
from rules.prep.tables import Tables, words

_TOKEN = re.compile(r"[^\W_]+(?:(?:-|'(?!s\b))[^\W_]+)*|'s\b|[^\w\s]")
_JOINERS = ("of", "de", "del", "van", "von", "la", "le", "al")
_MAX_NAME = 40
ANYWHERE = "anywhere"


class Named(Frozen):
    """A person, with their role if it is given, or a place, with the kind of place as its role."""

    name: str = ""
    role: str = ""


class Names:
    """`people` are by the position of their first word. `region` is a named place of no known kind."""

    def __init__(self, text: str, tables: Tables) -> None:
        self.tables = tables
        self.text = re.sub(r"\b(Dr|Mr|Mrs|Ms|St|Prof|Mt)\.", r"\1", text)
        self.spans = list(_TOKEN.finditer(self.text))
        self.tokens = [span[0] for span in self.spans]
        self.people: dict[int, Named] = {}
        self.things: list[str] = []
        self.region = self.backer = ""
        self._places: dict[int, Named] = {}
        self._proper: set[int] = set()
        for start, end in self._names():
            self._proper.update(range(start, end))
            self._sort(start, end)
        self._common_places()
        self.jobs = [
            Named(role=token.lower())
            for at, token in enumerate(self.tokens)
            if self._is(at, "jobs") and self._proper.isdisjoint((at, at + 1)) and not self._plain(at + 1)
        ]
        self.places = [self._places[at] for at in sorted(self._places)]

    def _word(self, at: int) -> str:
        return self.tokens[at] if 0 <= at < len(self.tokens) else ""

    def _is(self, at: int, kind: str) -> bool:
        return bool(words(self.tables.reading[kind]).fullmatch(self._word(at)))

    def _plain(self, at: int) -> bool:
        """Whether this could be part of a noun phrase."""
        return self._word(at)[:1].isalnum() and not self._is(at, "small")

    def _keyword(self, at: int) -> bool:
        return any(words(plot["words"]).fullmatch(self._word(at)) for plot in self.tables.plots.values())

    def _folk(self, at: int) -> bool:
        return self._is(at, "folk") and not self._is(at, "not_folk")

    def _join(self, start: int, end: int) -> str:
        return (
            self.text[self.spans[start].start() : self.spans[end - 1].end()][:_MAX_NAME]
            if end > start
            else ""
        )

    def _kind(self, name: str) -> str | None:
        """The kind of place that the last telling word of a name suggests."""
        hits = [
            (found.end(), len(found[0]), key)
            for key, place in self.tables.places.items()
            for found in words(place["words"]).finditer(name)
        ]
        return max(hits)[2] if hits else None

    def _capital(self, at: int) -> bool:
        return self._word(at)[:1].isupper() and self._plain(at) and not self._is(at, "not_names")

    def _names(self) -> Iterator[tuple[int, int]]:
        at = 0
        while at < len(self.tokens):
            end = at + 1
            if self._capital(at) and not (self._opens(at) and self._keyword(at)):
                while (
                    self._capital(end)
                    or (self._word(end).isdecimal() and len(self._word(end)) < 4)
                    or (self._word(end) in _JOINERS and self._capital(end + 1) and not self._is(at, "titles"))
                    or (self._word(end) == "'s" and self._capital(end + 1) and not self._folk(end + 1))
                ):
                    end += 1
                if end > at + 1 or not self._opens(at) or self._acts_alone(at):
                    yield at, end
            at = end

    def _opens(self, at: int) -> bool:
        return self._word(at - 1) in ("", ".", "!", "?", ":")

    def _acts_alone(self, at: int) -> bool:
        """Whether a sentence's first word is a name, which its capital cannot tell."""
        after = self._word(at + 1)
        named = after in ("'s", "has", "is", "was", "vanished", "disappeared") or self._is(at + 1, "hiring")
        common = (
            self._kind(self._word(at)) or self._word(at).endswith(("s", "ing")) or self._is(at, "not_folk")
        )
        return (named or (after == "," and self._is(at + 2, "articles"))) and not common

    def _sort(self, start: int, end: int) -> None:
        name, before = self._join(start, end), self._word(start - 1).casefold()
        article = self._is(start - 1, "articles")
        the = "the " * article
        titled = self._is(start, "titles") and end > start + 1
        possessive = self._word(end) == "'s"
        if titled or (before in ("named", "called") and self._folk(start - 2)):
            self._person(start, end)
        elif words(self.tables.reading["groups"]).search(name) and not self._kind(self._word(end)):
            self.backer = self.backer or the + name
        elif self._word(end).islower() and self._plain(end) and (kind := self._kind(self._word(end))):
            self._proper.add(end)
            self._places[start] = Named(name=the + self._join(start, end + 1), role=kind)
        elif self._kind(self._word(start - 1)) and not self._folk(start - 1):
            self._proper.add(start - 1)
            self._places[start] = Named(name=f"the {before} {name}", role=self._kind(before) or ANYWHERE)
        elif (kind := self._kind(name)) and not self._folk(start - 1):
            self._places[start] = Named(name=the + name, role=kind)
        elif before in ("of", "called", "named") and (kind := self._kind(self._word(start - 2))):
            self._proper.add(start - 2)
            self._places[start] = Named(name=name, role=kind)
        elif article and self._is(start - 2, "located") and not self._plain(end):
            kind = "ship" if self._word(start - 2) == "aboard" else ANYWHERE
            self._places[start] = Named(name=the + name, role=kind)
        elif article:
            self.things += [] if self._plain(end) or self._folk(end - 1) else [f"the {name}"]
        elif (self._in_region(start) and not possessive) or (end > start + 1 and self._is(end - 1, "land")):
            self.region = self.region or name
        elif not (self._is(start, "titles") or self._keyword(start)):
            self._person(start, end)

    def _in_region(self, start: int) -> bool:
        before = self._word(start - 1).casefold()
        if before == "," and start - 2 in self._proper:
            return not self.people or max(self.people) < start - 4
        sort_of = self._word(start - 1)[:1].isdecimal() or before in ("downtown", "rural", "old")
        leaving = before == "of" and self._word(start - 2) == "out"
        single = not self._capital(start + 1)
        return (
            sort_of
            or leaving
            or (self._is(start - 1, "located") and (single or before not in ("to", "from", "on")))
        )

    def _person(self, start: int, end: int) -> None:
        role = ""
        ahead = start - (self._word(start - 1) in ("named", "called", ","))
        if self._word(end) == "," and self._is(end + 1, "articles"):
            role = self._join(*self._phrase_from(end + 2))
        elif self._folk(ahead - 1) and ahead - 1 not in self._proper and not self._keyword(ahead - 1):
            role = self._join(*self._phrase_to(ahead)).lower()
        elif self._is(start, "titles") and self._folk(start):
            role = self._word(start).lower()
        name = self._join(start, end)
        if not any(set(name.split()) <= set(known.name.split()) for known in self.people.values()):
            self.people[start] = Named(name=name, role=role)

    def _common_places(self) -> None:
        for at, token in enumerate(self.tokens):
            kind = at not in self._proper and self._kind(self._join(at - 1, at + 1) if at else token)
            if token in ("at", "inside", "aboard", "beneath") and self._is(at + 1, "articles"):
                start, end = self._phrase_from(at + 2)
                name = self._join(start, end)
                if name.islower() and not (
                    self._kind(name) or self._is(end - 1, "not_places") or self._folk(end - 1)
                ):
                    self._places[start] = Named(name=f"the {name}", role=ANYWHERE)
            if not kind or not self._kind(token) or self._kind(self._word(at + 1)):
                continue
            start = self._phrase_to(at + 1)[0]
            if self._is(start - 1, "articles") or self._word(start - 1) == "'s":
                start = max([start, *(n + 1 for n in range(start, at) if n in self._proper)])
                if not any(place.role == kind for place in self._places.values()):
                    self._places[at] = Named(name=f"the {self._join(start, at + 1)}", role=kind)

    def _phrase_from(self, start: int) -> tuple[int, int]:
        end = start
        while end < start + 3 and self._plain(end) and (end == start or not self._verb(end)):
            end += 1
        return start, end

    def _verb(self, at: int) -> bool:
        return self._word(at).endswith("ed") or (
            self._is(at + 1, "articles") and self._word(at).endswith(("s", "ing"))
        )

    def _phrase_to(self, end: int) -> tuple[int, int]:
        start = end
        while start > end - 3 and self._plain(start - 1):
            start -= 1
        return start, end
