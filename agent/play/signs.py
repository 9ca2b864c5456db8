"""The words by which the guard knows each kind of bad sentence."""

import re


def _any(*words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words)})\b", re.I)


SYNTAX = re.compile(
    r"[<>{}\[\]|`#\\]|\w_\w|(?:^|\s)/\w|https?:"
    r"|^(?:narrator|gm|gr|player|user|assistant|result|place|scene|note|earlier)\b.{0,12}:",
    re.I,
)
DICE = _any(
    r"\d*d(?:4|6|8|10|12|20|100)|dice|re-?roll\w*|roll(?:s|ed)? (?:an? |of )?\d+|your roll",
    r"roll(?:s|ed)? an? (?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty)",
    r"(?:make|need)s? an? \w* ?(?:roll|check|save|test)|saving throw|hit points?",
    r"(?:target|difficulty) (?:score|number)|natural (?:twenty|one|\d+)|critical (?:success|failure|hit)",
    r"the player|game (?:master|runner)|as an ai|language model",
)
SCORE = _any(
    r"(?:\d+|one|two|three|four|five|six|ten)(?: points? of| more)? "
    r"(?:energy|stress|conviction|damage|health|fortune|fate points?|hp)",
    r"(?:energy|stress|conviction|health) (?:is now|drops|falls|rises|goes)",
)
# A year, a time of day or a label such as “Room 12” is scenery. Other numbers could pass for clues or dice.
SCENERY = re.compile(
    r"\b(?:1[89]|2[01])\d\ds?\b|\b\d\d?[:.]\d\d\b|\b\d\d? ?(?:[ap]\.?m\b|o'clock)|\b[A-Z][a-z]+ \d{1,3}\b"
    r"|\$\d+|\b\d+(?:st|nd|rd|th)\b|\b\d+[ -](?:years?|minutes?|hours?|feet|foot|yards?|metres?|meters?|miles?)\b"
)
ASKS = _any(
    r"what (?:do|will|would) you (?:do|like|want)|what happens next|the choice is yours|your (?:next )?move"
)
WON = _any(
    r"succeed\w*|successful\w*|manages? to|it works|gives way|unnoticed|unseen|just in time|with ease",
    r"(?:swings|clicks|pops|springs|creaks|bursts|flies) open",
)
PLAINLY_LOST = _any(r"you fail\w*|to no avail|in vain")
LOST = _any(
    r"fail\w*|but|in vain|no use|to no avail|won't|doesn't|does not|refuses?|unable|can't|cannot",
    r"too (?:late|slow|heavy|strong)|stuck|jammed|only to|however|miss(?:es)?",
    r"slips?(?! out| in| free| through| from (?:his|her))",
    r"(?:spots?|sees?|notices?|towards?|at) you",
)
HURT = _any(
    r"you(?:'re| are) (?:hurt|wounded|injured|bleeding|shot|hit)|your (?:own )?(?:blood|wound)",
    r"(?:cuts?|stabs?|shoots?|wounds?|burns?|slices?|breaks?) (?:into )?your?",
    r"you (?:bleed|die|collapse|black out|pass out)|pain",
)
DEATH = _any(r"dies|died|dead|killed|kills|corpse|lifeless")
SWITCHED_OFF = _any(
    r"(?:radio|engine|motor|light|lamp|line|phone|screen|machine|power|hum)s? (?:\w+ )?(?:dies?|dead)"
)
UPHEAVAL = _any(
    r"explo\w+|erupts?|engulf\w*|screams?|collapses?|crash(?:es)?|attacks?|lunges?|blood\w*|gunshot|fires",
    r"appears|emerges|arrives|steps (?:out|forward|into)|walks (?:in|away|out)|runs (?:off|away)|leaves|flees",
)
FINDS = _any(
    r"you (?:find|discover|uncover|learn)|reveal(?:s|ing)?|hidden|secret|clue|(?:hands|gives|offers) you",
    r"(?:into|from|out of) your (?:hands?|pockets?|bag|grip|shoulders)",
    r"(?:piece|scrap|slip|sheet) of paper|written|scrawled|inscri\w+|except for|you (?:notice|spot|see) an?",
    r"(?:it|that|which) (?:reads|says)|a (?:\w+ ){0,2}(?:note|key|map|letter|diary|message|code|figure|gun)",
)
TESTIMONY = _any(r"I (?:saw|heard|found|noticed|spotted)|I've (?:seen|heard)|last night")
SOMEONE = re.compile(
    r"\b(?:an?|another|two) (?:\w+ )?((?:wo)?m[ae]n|girl|boy|child|stranger|person|guard)", re.I
)
SPEAKS = "say|ask|repl|answer|whisper|shout|mutter|call|tell|add"
YOU = re.compile(
    r"(?:^\s*|[,;:—] ?|\b(?:and|as|but|then|so|before|while|when|until) )"
    r"you(?:'ll|'ve|'d)? (?:\w+ly |then |also |now |just )?(\w+)",
    re.I,
)
# What may befall a character, as opposed to what only their player may have them do, say or feel.
BEFALLS = frozenset(
    """see hear smell taste notice spot glimpse catch are can cannot do don have get lose slip stumble trip miss
    land fall were wait watch look work pass reach arrive finish feel""".split()  # noqa: SIM905
)
FEELS = re.compile(
    r"\byou(?:'re| are| feel| can't help| can't shake)\b"
    r"(?! (?:the|it|its|his|her|their|in|on|at|by|standing|still|alone|left|able|too|not))"
    r"|\byour (?:heart|mind|thoughts|curiosity|instincts|gut|resolve)\b"
    r"|\byou(?:rself)? (?:wonder|think|know|realis|realiz|decid|remember|hope|need|must|should|want)",
    re.I,
)
