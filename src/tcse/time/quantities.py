"""Tell a number from a year, by the words around it."""

import re

from tcse.time.forms import DASH, MONTH, YEAR, spaced

_REACH = 60
_UNIT = spaced(
    r" ?[%°+×]|(?: |-)(?:[kcm]?m|k?g|ft|lbs?|mi|cc|hp|rpm|[kMG]?(?:Wh?|Hz)|[KMGT]B|px|sq|ha|hrs"
    r"|hours|per ?cent|million|billion|(?:kilo)?met(?:re|er)s?|miles?|f[eo]{2}t|yards?|acres?"
    r"|hectares?|ton(?:ne)?s?|square|dollars|euros|pounds|USD|EUR|GBP|UTC|GMT|years|days|strong)\b"
)
_PLURAL = spaced(
    r" (?:(?:new|more|other|extra|additional|[a-z]+-time) )?(?:people|men|women|children|staff"
    r"|personnel|aircraft|cattle|(?!(?:as|was|has|its|does|towards|afterwards|onwards|perhaps"
    r"|besides|whereas|always|sometimes|thanks)\b)[a-z]+[^\Wsui]s)\b"
)
# After "in 1990", a plural may as well be a verb or a clause's subject. These are counted.
_COUNTED = spaced(
    r" (?:stores|shops|schools|homes|households|cases|copies|locations|branches|towns|cities|pages"
    r"|villages|people|patients|games|matches|appearances|words|steps|pieces|units|sites)\b"
)
_LABEL = spaced(
    r"(?:\b(?:no|nos|number|pp?|pages?|room|suite|flight|route|model|version|build|port|box|ext"
    r"|ISO|RFC|IEC|resolution|section|article|form|bill|order|item|line|code|id|USD|EUR|GBP|Rs)"
    r"\.?:? |[$£€¥§#=] ?|\d[-/]|[^\W\d](?<!\bpre)(?<!\bpost)[-/_])\Z",
    re.IGNORECASE,
)
_AMOUNT = spaced(
    r"\b(?:(?:population|workforce|staff|total|capacity|crew|attendance|height|length|price|cost"
    r"|score|rating|enrol+ment|membership|headcount|fee|salary) (?:of|was|is|at|to)"
    r"|(?:rose|risen|grew|grown|fell|fallen|dropped|increased|decreased|climbed|doubled) (?:to|by)"
    r"|employ(?:s|ed)|numbered|numbers|total+ed|costs?|scored|seats)"
    r" (?:about |around |some |nearly |over )?\Z",
    re.IGNORECASE,
)
_CHANGE = re.compile(
    r"\b(?:r[ao]i?se[dns]?|gr[eo]w[ns]?|f[ae]ll|drop|increas|decreas|reduc|cut|climb|expand|rang"
    r"|var[yi]|shr[au]nk|doubl|lower|jump|boost|went (?:up|down))[^.;]*\Z"
)
_DATED = spaced(rf" (?:in|by|during) (?:{MONTH} |Q\d |FY ?)?{YEAR}\b")
_RUNS_ON = re.compile(rf"(?:{DASH}|/)\d|/\w|\.\d")
_OPENS_A_CLAUSE = spaced(r"(?:\A|[,.;:(\n]|\b(?:and|but|that|when|while|then|though))\s*\Z")


def is_quantity(words: str, start: int, end: int, lead: int, word: str, numbers: list[int]) -> bool:
    """Whether one or two numbers count or name something. `word` is the preposition at `lead`."""
    reach = max(0, lead - _REACH)
    if _UNIT.match(words, end) or (lead == start and _LABEL.search(words, reach, start)):
        return True
    is_timed = word in ("in", "during", "since", "until", "till", "before", "after", "throughout")
    if is_timed:
        return bool(_COUNTED.match(words, end)) and not _OPENS_A_CLAUSE.search(words, reach, lead)
    if _AMOUNT.search(words, max(0, start - _REACH), start) or _DATED.match(words, end):
        return True
    if _RUNS_ON.match(words, end) and word not in ("from", "between", "by"):
        return True
    is_round = all(n % 50 == 0 for n in numbers) or min(numbers) < 1500
    if len(numbers) == 2 and is_round and _CHANGE.search(words, reach, lead):
        return True
    if not _PLURAL.match(words, end) or words[lead:start].lower().endswith("the "):
        return False
    if is_round or not _OPENS_A_CLAUSE.search(words, reach, lead):
        return True
    return not word and bool(_COUNTED.match(words, end))
