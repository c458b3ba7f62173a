"""The ways in which a text names an answer without giving it. Each answer is a sign in the text."""

import re

from tcse.scoring.free_text.mentions import ABSTAINS, CLAUSE_END, EXCEPT, NOT, SIGN, Options

# These reach over the end of a clause, so they are put as "not" before the text is split.
_ANYONE = r"\b(?:(?:any|every|some)(?:one|body|thing|where)?|all|each|whoever)"
_ANYONE_BUT = re.compile(
    rf"{_ANYONE}(?: else| at all| of them| other \w+| (?!of\b)\w+(?= but\W+{SIGN}{CLAUSE_END}))? "
    rf"{EXCEPT}(?=\W+(?:the )?{SIGN})"
    rf"|{_ANYONE}(?: \w+){{0,7}},? {EXCEPT}(?=\W+(?:the )?{SIGN}{CLAUSE_END})",
    re.I,
)
_ASKED_AND_DENIED = re.compile(
    rf"({SIGN})[*\"']*(?:\?|,| [-–—]| \() ?(?:no|nope|never|hardly|wrong|incorrect|unlikely"
    r"|(?:\w+ly |of course )?not(?: \w+)?)(?=[.,!)]|$)",
    re.I,
)

_DENIED_BEFORE = re.compile(
    rf"(?:(?:{NOT}|\b(?:(?<!no )(?<!a )(?<!out )doubt(?:ful)?|unlikely|(?:false|untrue) that"
    r"|(?:wrong|incorrect|mistake) to|no (?:way|chance|longer)))"
    r"(?: (?!only|just|until|mistaken|wrong|doubt|leave|sell|and\b)[\w'’]+){0,6}"
    r"|\b(?:nor|(?:rather|other|else) than|instead of|unlike|except|(?:apart|aside|far) from"
    r"|different from|exception of|barring|hardly|(?:exclud|eliminat|reject|discard)\w+"
    r"|rul\w+ out|(?:wrong|incorrect) (?:answer|one) (?:is|was|would be)))"
    r"(?: the| an?| for| in| at| by)*[\s*\"']*$",
    re.I,
)
_DENIED_AFTER = re.compile(
    r"\b(?:(?:did|does|do|was|were|is|has|had|could|ca|would)(?: not|n['’]t)|cannot|never"
    r"|no longer|too (?:late|early|soon)|(?:had|was) (?:already|long) (?:left|gone|sold|retired)"
    r"|(?:is|was|be) (?:\w+ly |the |an? )?(?:wrong|incorrect|false|unlikely|impossible|out|outside"
    r"|ruled out|excluded|eliminated|distractor|red herring))\b(?: \w+)?",
    re.I,
)
_AND_ANOTHER = re.compile(r"[*\"',]* (?:or|nor|and)(?: the)?[ *\"']+", re.I)

_NEXT_IN_LINE = r"(?:successor|predecessor|replacement|heir)"
_IN_PASSING_BEFORE = re.compile(
    r"\b(?:(?:succeed|replac|follow|preced)(?:ed|ing)|(?<!named )after(?: leaving)?|prior to"
    rf"|before(?: \w+ing(?: to)?)?|(?:over|it) from|{_NEXT_IN_LINE} (?:of|to|for))"
    r"(?: the| an?)? [*\"']*$",
    re.I,
)
_IN_PASSING_AFTER = re.compile(rf"[*\"]*['’]s? (?:\w+ )?{_NEXT_IN_LINE}", re.I)


def with_plain_denials(text: str) -> str:
    """Put "anyone but X" and "X? No" as "not X"."""
    text = _ASKED_AND_DENIED.sub(lambda m: m[0] if m[1] == ABSTAINS else f"not {m[1]}", text)
    return _ANYONE_BUT.sub("not", text)


def is_denied(before: str, after: str, options: Options, follows_denial: bool) -> bool:
    """`before` and `after` run from the answer to the next sign, or to its clause's edge."""
    if follows_denial and _AND_ANOTHER.fullmatch(before) and re.match(CLAUSE_END, after):
        return True
    denials = _DENIED_BEFORE.search(before[-90:]), _DENIED_AFTER.search(after)
    # The event that is asked about may itself have a "not" in it.
    return any(
        denial and not (len(denial[0].split()) > 1 and options.quotes(denial[0]))
        for denial in denials
    )


def is_in_passing(before: str, after: str, follows_answer: bool) -> bool:
    """As in "Ada replaced Bo" and "whoever came after Bo", but not "after Bo bought it"."""
    is_landmark = follows_answer or not re.match(r"[*\"']* (?!in\b)[a-z]", after)
    return bool(
        _IN_PASSING_AFTER.match(after) or (is_landmark and _IN_PASSING_BEFORE.search(before[-60:]))
    )
