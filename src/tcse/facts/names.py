"""Find names and the titles of posts by their spelling, which is surer than a small parser."""

import re

from tcse.common.words import plain_words, word_set
from tcse.generation.templates.names import is_given_name
from tcse.generation.templates.people import HONORIFICS, PARTICLES
from tcse.generation.templates.things import names_a_thing

_WORD = (
    r"(?:(?:St|Mt|Ft|Dr|Mr|Mrs|Jr|Sr|No|Co|Inc|Ltd|Corp|Bros|Gen|Col|Lt|Rev|Prof|Capt|Maj|Sen|Gov)"
    r"\.(?=.)|(?:[A-Z]\.){2,}|[A-Z]\.(?=.)|(?:[ad]l-|el-|[dl]['’]|[ei](?=[A-Z]))?"
    r"(?![a-zß-ÿ]|(?<=[a-z] )(?:S?[Hh]e|They) [a-z])"
    r"[^\W\d_](?:[\w&+\u0300-\u036f]|[-–/'’.](?=\w))*+(?:(?<=s)['’](?= [A-Z]))?)"
)
_NUMBER = r"\d+(?:st|nd|rd|th)"
_TAKES_FOR = (
    "Institute Centre Center Award Prize Medal Society Minister Ministry Council Association "
    "Agency Department Office Committee Commission Foundation Fund School College Party Union "
    "State Secretary Alliance Movement Commissioner Academy Organization Organisation Bank Prix "
    "League Arbitration Coalition Campaign Federation Network Board Trust Bureau Front Forum "
    "Hospital"
).split()
_FOR = "|".join(f"(?<={word})" for word in _TAKES_FOR)
_LINK = (
    rf"(?: (?:of the|of|&|the|de la|upon|{'|'.join(sorted(PARTICLES))}|et|für|und|zur|en|sur"
    rf"|am|ud|ul|v\.)"
    rf"|(?:{_FOR}) (?:for|on)(?: the)?|:(?= [A-Z])) "
)
_NAME = re.compile(
    rf"(?<![\w'’-])(?:{_NUMBER} |\d\. (?=FC))?{_WORD}"
    rf"(?:(?:{_LINK}| )(?:{_NUMBER} )?{_WORD}| \d{{1,4}}(?![\w,.%–-]\w|\w| [a-z]+s\b)"
    r"|,? (?:Inc|Ltd|Jr|LLC|plc)\b)*"
)
_QUOTED = re.compile(r"(?<!\w)[\"“]([^\"“”\0]{1,90})[\"”]")
# "Ministry of Trade and Industry" is one name, and so is "Texas and Pacific Railway".
_HAS_A_FIELD = re.compile(r" (?:of|for|on) (?!.* and )")

ROLES = word_set(
    """president chairman chairwoman chairperson chair ceo cfo cto coo officer executive director
    manager coach head leader chief editor editor-in-chief principal rector dean provost chancellor
    headmaster headmistress headteacher superintendent commander commandant captain mayor governor
    minister premier secretary secretary-general director-general governor-general ambassador envoy
    consul commissioner senator representative deputy councillor councilor councilman alderman mp
    speaker treasurer judge justice magistrate prosecutor attorney counsel solicitor sheriff bishop
    archbishop abbot abbess vicar curate pastor priest canon archdeacon cardinal chaplain rabbi
    professor lecturer reader instructor teacher tutor researcher curator librarian conductor
    organist host presenter anchor correspondent reporter journalist columnist engineer developer
    designer architect analyst consultant scientist assistant associate adviser advisor intern
    accountant auditor administrator coordinator supervisor specialist technician nurse physician
    surgeon clerk inspector partner trustee delegate warden registrar lead programmer producer
    spokesman spokesperson whip prefect viceroy regent patriarch economist lawyer pharmacist chef
    vice-president vice-chancellor vice-chairman vice-chair co-chair co-director apprentice trainee
    geologist chemist statistician strategist planner controller paralegal barista cashier"""
)
_HONOUR = re.compile(r"of the (?:Year|(?:[A-Z]\w+ ){0,3}Order|L[eé]gion)\b")
_ROLE_ENDS = re.compile(r" (?:of|for|to|in|at|on|with|under) |,")


def names_in(words: str) -> list[tuple[int, int]]:
    """The spans of quotations, without their marks, and of other runs of capitalised words."""
    spans = []
    for quoted in _QUOTED.finditer(words):
        spans.append((quoted.start(1), quoted.start(1) + len(quoted[1].rstrip(",. "))))
    hidden = _QUOTED.sub(lambda quoted: "\0" * len(quoted[0]), words)
    runs: list[tuple[int, int]] = []
    for found in _NAME.finditer(hidden):
        if found[0][0].islower() and not re.search("[A-Z]", found[0]):  # as in "żupan"
            continue
        start, end = found.span()
        if runs and hidden[runs[-1][1] : start] == " and ":
            before = hidden[slice(*runs[-1])]
            is_one = names_a_thing(plain_words(found[0])[-1:]) and " " not in before
            if is_one or (_HAS_A_FIELD.search(before) and " of " not in found[0]):
                start = runs.pop()[0]
        runs.append((start, end))
    return sorted(spans + runs)


def role_of(words: str) -> str:
    """The noun of a post, such as "coach" in "the head coach of Lazio". Empty for no post."""
    if _HONOUR.search(words):
        return ""
    title = _ROLE_ENDS.split(words)[0].lower().split()
    if title[-1:] in (["general"], ["emeritus"], ["i"], ["ii"]) and len(title) > 1:
        title.pop()
    if title[-1:] == ["member"] and re.search(
        r"Parliament|Assembly|Senate|House of|Congress|Legislat|Bundestag|Council", words
    ):
        return "member"
    return title[-1] if title and title[-1] in ROLES else ""


def is_a_persons_name(words: str, is_known_to_be: bool = False) -> bool:
    """By a given name, or by its shape alone if the sentence says that it is a person's."""
    parts = plain_words(words)
    if not 2 <= len(parts) <= 7 or names_a_thing(parts) or re.search(r"\d|&| and ", words):
        return False
    return is_known_to_be or is_given_name(parts[0]) or parts[0] in HONORIFICS
