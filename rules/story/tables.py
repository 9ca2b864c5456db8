"""Our own tables for solo play. They fit any setting and settle no mystery."""

PRESSURES = (
    "Footsteps stop somewhere close by, wait, and move off faster than they came.",
    "The lights dip, and come back dimmer than before.",
    "A stranger across the way has been looking at you for too long, and turns aside when you notice.",
    "A siren starts in the distance. It is getting no further away.",
    "Somewhere a door slams, and then someone tries very hard to be quiet.",
    "An engine idles nearby. Nobody gets out.",
    "The weather turns. Whatever traces are out there will not last.",
    "A phone rings and rings, unanswered, and cuts off as you turn towards it.",
    "Raised voices carry from not far off, and one of them is describing you.",
    "You catch sight of the time. It is much later than you thought.",
    "The place has emptied out around you, and you did not see anyone leave.",
    "Something heavy falls over, out of sight. No one calls out to ask what it was.",
)

TWISTS = (
    "someone overhears, and has a use for it.",
    "it was true until a moment ago.",
    "somebody else got here first.",
    "it comes with a price, to be paid soon.",
    "a friend is mixed up in it.",
    "an enemy wants the same thing.",
    "there is less time than you thought.",
    "something useful has been left behind.",
    "a bystander is now in the way.",
    "an old debt comes due.",
    "the way back is no longer safe.",
    "someone is about to change sides.",
    "you are being watched as you find out.",
    "it is the work of an amateur, which is worse.",
    "help is near, but has orders of its own.",
    "something you rely on is about to break.",
)
