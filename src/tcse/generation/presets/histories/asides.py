"""Whether a real sentence about something else can stand on an invented subject's page."""

import re

_WORDS = range(5, 15)  # a longer one holds too much of its own article
_LOOKS_BACK = re.compile(
    r"\b(?:this|these|those|there|they|them|their|we|our|my|me|I|also|again|another|other|however"
    r"|both|such|same|further|instead|too|latter|former|second|third|last|final\w*|next|eventually"
    r"|returned|still|back|years|supposed|scheduled|additionally|more|but|when|after|before|until"
    r"|while|age|aged|that|current\w*|now|today|rematch|expected|already|cohort|it|him|fellow"
    r"(?= [A-Z])|continued|recalled|rejoined|re-?elected|reappointed|replaced)\b"
    # "the war" or "the film" is one that an earlier sentence named.
    r"|\bthe [a-z]+(?: [a-z]+)?(?:[.,]|['’]s| (?!of\b)[a-z]{2,4}\b| \[)"
)
# It may stand at any age, and in any year of its page.
_OF_AN_AGE = re.compile(
    r"(?i)\b(?:high school|degree|child|youngster|graduated|papacy|reign|birthday|anniversary"
    r"|olympics|career|professional|pro|enrolled|year-old|(?:started|began) h(?:is|er))\b"
)
# The source has a word too few or too many, as in "became club's captain".
_GARBLED = re.compile(
    r"\[NAME\] (?:(?:promoted|appointed|elected|awarded|named|nominated) (?:to|as|for)\b"
    r"|was (?:\w+ly|first) \w+(?:\.| \[TIME\])|was appointed to (?!the |an? )[a-z]|\w+ [a-z]+'s"
    r"|\w+ed (?:first|move|debut|contract|new)\b|(?:won|earned|received) [A-Z]"
    r"|(?!was|got|had|became)\w+(?<!ly) [a-z]{3,}ed (?:the|an?|his|her)\b"
    r"|(?:participated|took part) (?:at|in) [A-Z])"
    r"|\b(?:to|for) new club\b|\bfor [A-Z]\w+ national team|\bwhere \w+ed\b|\bof local\b"
)
# The page of a person of no known calling has offices and employers, and these would jar there.
_OF_A_CALLING = re.compile(
    r"(?i)\b(?:signed|waive\w+|drafted|claimed|optioned|released by|yards|debut|played|called up"
    r"|injured reserve|for assignment|games|champion\w*|ranked|race|consecrated|ordained|bishop\w*"
    r"|deacon|vicar|mass)\b"
)


def stands_anywhere(template: str, is_of_anyone: bool) -> bool:
    unfit = [_LOOKS_BACK, _OF_AN_AGE, _GARBLED] + [_OF_A_CALLING] * is_of_anyone
    return len(template.split()) in _WORDS and not any(rule.search(template) for rule in unfit)
