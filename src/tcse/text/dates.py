"""The phrases that date an event."""

import re

MONTH = (
    r"(?:January|February|March|April|May|June|July|August|September|October|November|December"
    r"|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b\.?)"
)
_YEAR = r"(?:1\d|20)\d\d"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_WEEKDAY = r"(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day,? )"
_PART = r"(?:(?:early|mid|late)[ -])"
_SEASON = r"(?i:spring|summer|autumn|fall|winter)"
_DATE = (
    rf"(?:the (?:morning|afternoon|evening|night) of )?{_WEEKDAY}?"
    rf"(?:(?:the )?{_DAY} (?:of )?{MONTH}|{MONTH} (?:the )?{_DAY}"
    rf"|(?:Christmas|New Year['’]s|Boxing) (?:Day|Eve)),? {_YEAR}"
)
_DATE = rf"(?:{_DATE}|\d\d?/\d\d?/{_YEAR})"
_MONTH_OR_YEAR = rf"(?:{MONTH}(?:,| of)? )?{_YEAR}"
_HEDGE = r"(?i:(?:early|earlier|late|later|also|back|then|finally|again|some ?time) )"
# After a time, these make it a guess.
_NO_DOUBT = (
    r"(?!\?|,? or (?:so|thereabouts?|soon|shortly|just|slightly|perhaps|possibly|maybe|before"
    r"|after|earlier|later|even|around|about|in|the)\b"
    r"|,? (?:at the (?:very )?(?:latest|earliest)|give or take|more or less|if not|approximately"
    r"(?=[,.])|roughly(?=[,.]))|-?ish\b)"
)

POINT = re.compile(
    rf"\b{_HEDGE}?(?:[Oo]n {_DATE}"
    rf"|(?:[Ii]n|[Dd]uring) (?:the year |(?:the )?{_PART}?(?:{_SEASON} (?:of )?)?){_MONTH_OR_YEAR}"
    rf"|(?:[Aa]t|[Tt]owards?|[Nn]ear) the (?:start|beginning|end) of {_MONTH_OR_YEAR})"
    # Not the start of a range, a decade, a longer number, an era or a choice of years.
    r"(?!\w|['’]s|[.,:]\d|, \d{4}\b| ?[-–—/] ?\d|-\w| (?:BCE?|B\.C|AD|A\.D|CE|AH|BP)\b"
    rf"| (?:or|and|to) (?:{_PART}?{_MONTH_OR_YEAR}|\d)){_NO_DOUBT}"
)

_END = rf"(?:{_DATE}|{_PART}?{_MONTH_OR_YEAR})"
PERIOD = re.compile(
    r"\b(?:[Aa]t least )?"
    rf"(?:[Ff]rom {_END} (?:to|until|till|through) {_END}|[Bb]etween {_END} and {_END}"
    rf"|(?:[Ff]rom|[Ii]n|[Dd]uring|[Bb]etween) {_YEAR} ?[-–] ?(?:\d\d){{1,2}}"
    rf"|(?:[Uu]p )?(?:[Uu]ntil|[Ff]rom|[Aa]fter|[Bb]efore|[Bb]y) {_END}"
    rf"|(?:[Ii]n|[Dd]uring|[Tt]hroughout) the {_PART}?{_YEAR}s)"
    r"(?!\w|['’]s|[.,:]\d| ?[-–—/] ?\d|-\w| (?:BCE?|AD|CE|onwards?|on|to|until)\b| (?:or|and) \d)"
    + _NO_DOUBT
)

# Times that are too loose for a year to stand in their place with the same meaning. Once they
# are masked, the sentence is as good as any.
LOOSE = re.compile(
    rf"\b(?:(?:[Ii]n )?(?:[Aa]round|[Aa]bout|[Cc]irca) {_MONTH_OR_YEAR}"
    rf"|[Ii]n {_PART}?{_MONTH_OR_YEAR} or {_PART}?{_MONTH_OR_YEAR}"
    rf"|[Ii]n {_YEAR} and (?:(?:again )?in )?{_YEAR}(?!,? respectively)"
    rf"|(?:[Ii]n|[Dd]uring) the {_SEASON} of {_YEAR}[-–](?:\d\d){{1,2}}"
    r"|(?:[Ii]n|[Dd]uring|[Ff]or|[Bb]efore|[Aa]fter|[Ff]ollowing|[Pp]rior to"
    r"|(?:[Aa]t|[Nn]ear|[Tt]owards?) the (?:start|beginning|end) of)"
    rf" the {_YEAR}(?:[-–]\d\d)? (?:[A-Z]{{3}} )?season)"
    r"(?!\w|['’]s|[.,:]\d| ?[-–—/] ?\d|-\w| (?:BCE?|AD|CE|to|or)\b)"
)

# Words that fix or shift a time. Beside a drawn year they would mislead.
OTHER_TIME = re.compile(
    rf"\d{{4}}|\b{MONTH}(?!\w)|\b{_WEEKDAY}|['’]\d\d\b|\b\d+0s\b|\b\d+ ?(?:BCE?|AD|CE)\b"
    r"|\b(?:in|until|since|from) \d{3}\b(?![,.]\d| [a-z]+s\b)"
    r"|\b(?:later|earlier|ago|afterwards?|thereafter|previously|meanwhile|today|now|currently"
    r"|then|since|shortly|nowadays|to date)\b|\bcentury\b"
    r"|\b(?:that|this|same|next|following|previous|preceding) "
    r"(?:year|month|week|day|season|time|spring|summer|autumn|fall|winter)\b"
)
