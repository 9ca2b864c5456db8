"""Reads a premise with no model: what kind of story it is, and whom and where it names."""

import re

from rules.base import Frozen
from rules.prep.naming import ANYWHERE, Named, Names
from rules.prep.tables import Tables, words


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


class _Reader(Names):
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
        start, end = self._phrase_to(at - (self._word(at - 1) == "'s"))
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
        if plot.get("thing") and (carried := [p for n, p in self.people.items() if start <= n < end]):
            return reading.but(plot=plot.get("otherwise", reading.plot), subject=carried[0])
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
