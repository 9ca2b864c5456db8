"""Scripted play that brings out each of CHROME's rules."""

from tests.rules.chrome.squad import pair
from tests.rules.tours import cited

SCRIPTS = [
    ["/dice 50 55 11", "/check speed", "/check speed", "/check speed", "/grant surge", "/grant surge"],
    ["/dice 50 55 1 11", "/save fear", "/save fear", "/save fear"],
    ["/dice 50 10 11 55 1 1", "/save body", "/save body", "/save body", "/save body"],
    ["/dice 90", "/call reflex", "/withdraw", "/roll"],
    ["/dice 10", "/call speed hard", "/assist Jax", "/roll"],
    ["/dice 90 1", "/save sanity horror"],
    ["/stress 20", "/dice 20 9 4 5 90", "/panic", "/panic", "/panic", "/panic", "/transfer Vex 2 as=Jax"],
    ["/dice 10 10 10 10", "/rest", "/rest"],
    ["/dice 10", "/damage 20 direct"],
    ["/dice 1 1 10 10 10", "/fight aberration", "/check speed", "/attack once", "/surrender"],
]


def produced():
    rules = set()
    for script in SCRIPTS:
        rules |= cited(pair(), script)
    return rules
