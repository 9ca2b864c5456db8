"""Reads a premise with no model: what kind of story it is, and whom and where it names."""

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


class Reading(Frozen):
    """`public` is the premise less what only the GR should know, which is `private`."""

    public: str = ""
    private: str = ""
    plot: str | None = None
    people: tuple[Named, ...] = ()
    places: tuple[Named, ...] = ()
    region: str = ""
    subject: Named = Named()
    culprit: Named = Named()
    patron: str = ""
    thing: str = ""
    creature: str = ""
    backer: str = ""


def read(premise: str, tables: Tables) -> Reading:
    public, private = _split(" ".join(premise.replace("’", "'").split()), tables)
    told, kept = _Reader(public, tables), _Reader(private, tables)
    plot, at = told.plot()
    reading = Reading(
        public=public,
        private=private,
        plot=plot,
        people=tuple({p.name: p for p in (*kept.people.values(), *told.people.values())}.values()),
        places=tuple({p.name: p for p in (*told.places, *kept.places)}.values()),
        region=told.region,
        culprit=next(iter(kept.people.values()), Named(role=kept.first_role())),
        patron=told.patron(),
        backer=kept.backer or told.backer,
    )
    reading = told.matter(reading, at) if plot else reading
    roles = " ".join(person.role for person in (*reading.people, reading.subject, reading.culprit))
    return reading.but(people=(*reading.people, *dict.fromkeys(j for j in told.jobs if j.role not in roles)))


def place_in(text: str, tables: Tables) -> Named | None:
    reader = _Reader(text, tables)
    return next(iter(reader.places), Named(name=reader.region, role=ANYWHERE) if reader.region else None)


def _split(premise: str, tables: Tables) -> tuple[str, str]:
    """A sentence, aside or last clause that gives the game away is the GR's."""
    private, public, kept = words(tables.reading["private"]), [], []
    for aside in re.findall(r" ?\([^()]*\)", premise):
        if private.search(aside):
            premise = premise.replace(aside, "")
            kept.append(aside.strip(" ()"))
    for sentence in re.split(
        r"(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\b[MS][st]\.)(?<!\bProf\.)(?<=[.!?;]) ", premise
    ):
        if found := private.search(sentence):
            joints = list(
                re.finditer(r",? (?:but|and|yet) |, (?=who|which)| [-–—] ", sentence[: found.start()])
            )
            cut = joints[-1].span() if joints else (0, 0)
            public.append(sentence[: cut[0]])
            kept.append(sentence if sentence[cut[1] :].startswith("wh") else sentence[cut[1] :])
        else:
            public.append(sentence)
    return _sentences(public), _sentences(kept)


def _sentences(parts: list[str]) -> str:
    parts = [part.strip(" ;,") for part in parts if part.strip(" ;,")]
    return " ".join(p[0].upper() + p[1:] + "." * (p[-1] not in '.!?"”') for p in parts)


class _Reader:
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
        elif words(self.tables.reading["groups"]).search(name):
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

    def plot(self) -> tuple[str | None, int]:
        """The plot whose words come most often, or else first, and where the first of them is."""
        hits = {
            key: list(words(plot["words"]).finditer(self.text)) for key, plot in self.tables.plots.items()
        }
        starts = {
            key: [at for found in all_found if (at := self._token_at(found.start())) not in self._proper]
            for key, all_found in hits.items()
        }
        best = max(starts, key=lambda key: (len(starts[key]), -min(starts[key], default=0)))
        return (best, starts[best][0]) if starts[best] else (None, 0)

    def _token_at(self, offset: int) -> int:
        return next(n for n, span in enumerate(self.spans) if span.end() > offset)

    def patron(self) -> str:
        hiring = (p.name for at, p in self.people.items() if self._is(at + len(p.name.split()), "hiring"))
        return next(hiring, "")

    def first_role(self) -> str:
        at = next((n for n in range(len(self.tokens)) if self._folk(n) and not self._keyword(n)), None)
        return "" if at is None else self._join(*self._phrase_to(at + 1)).lower()

    def _object(self, at: int) -> tuple[int, int]:
        """The noun phrase that the plot's word is about."""
        after = at + 1 + (self._word(at + 1) in ("of", "back"))
        article = self._is(after, "articles")
        if article or (self._plain(after) and not self._is(at - 1, "helping")) or after in self._proper:
            start, end = self._phrase_from(after + article)
            while self._word(end) == "'s" or (self._keyword(start) and end > start + 1):
                start, end = self._phrase_from(end + 1 if self._word(end) == "'s" else start + 1)
            return start, end
        while self._is(at - 1, "helping"):
            at -= 1
        start, end = self._phrase_to(at)
        # In "the keeper of the lighthouse has vanished", it is the keeper.
        link = start - 1 - self._is(start - 1, "articles")
        if (self._is(link, "located") or self._word(link) == "of") and self._plain(link - 1):
            return self._phrase_to(link)
        return (start, end) if end > start else self._phrase_from(after)

    def matter(self, reading: Reading, at: int) -> Reading:
        """Adds who or what the story is about, and changes the plot if that is not a person after all."""
        plot = self.tables.plots[reading.plot or ""]
        if plot.get("thing"):
            at = next((n for n in range(len(self.tokens)) if self._is(n, "taking")), at)
        start, end = self._object(at)
        if (
            plot.get("thing")
            and self._word(end) == "of"
            and self._word(end + 1).islower()
            and self._plain(end + 1)
        ):
            end += 2
        phrase = self._join(start, end)
        phrase = phrase if start in self._proper else phrase[:1].lower() + phrase[1:]
        thing = next(iter(self.things), f"the {phrase}" if phrase and start not in self.people else "")
        if plot.get("creature"):
            return reading.but(creature=self._creature())
        if plot.get("thing"):
            taken = any(thing.casefold() == place.name.casefold() for place in self.places)
            return reading.but(
                thing="" if taken or not self._word(at).isalpha() or self._kind(phrase) else thing
            )
        if not plot.get("subject"):
            return reading
        named = [
            (n, p) for n, p in self.people.items() if p.name not in (reading.patron, reading.culprit.name)
        ]
        owners = [p for n, p in named if self._word(n + len(p.name.split())) == "'s"]
        if others := [(n, p) for n, p in named if p not in owners]:
            n, person = min(others, key=lambda pair: abs(pair[0] - at))
            if not (phrase and self._folk(end - 1)) or start - 1 <= n <= end + 1:
                return reading.but(subject=person)
        if phrase and self._folk(end - 1):
            patron = reading.patron or next((p.name for p in owners), "")
            return reading.but(subject=Named(role=_singular(phrase)), patron=patron)
        if phrase and not self._keyword(end - 1) and "otherwise" in plot:
            return (
                reading.but(plot=None)
                if self._kind(phrase)
                else reading.but(plot=plot["otherwise"], thing=thing)
            )
        return reading

    def _creature(self) -> str:
        at = next((n for n in range(len(self.tokens)) if self._is(n, "beasts")), None)
        if at is None:
            return ""
        describes = self._word(at).casefold() in ("giant", "escaped", "mutant") and self._plain(at + 1)
        end = (
            at
            + 1
            + describes
            + (describes and self._is(at + 1, "beasts") and self._word(at + 2).endswith("s"))
        )
        start = self._phrase_to(at + 1)[0]
        return f"the {_singular(self._join(start if self._is(start - 1, 'articles') else at, end).lower())}"


def _singular(phrase: str) -> str:
    for plural, one in (("children", "child"), ("people", "neighbour"), ("men", "man"), ("ves", "f")):
        if phrase.endswith(plural) and not phrase.endswith(("tives", "specimen")):
            return phrase.removesuffix(plural) + one
    return re.sub(r"(?<![sui])s$", "", re.sub(r"(?<!zomb)ies$", "y", phrase))
