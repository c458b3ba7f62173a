"""A claim is a fact only if the words around it are accounted for, and none takes it back.

Each function gives the reason for a doubt, or "". The verb's own words are weighed in
prose/clauses.py.
"""

import re
from collections.abc import Sequence

from tcse.common.words import plain_words, word_set
from tcse.facts.names import names_in, role_of
from tcse.facts.statements import Statement
from tcse.facts.topic import Topic
from tcse.text.sentences import BRACKETED, YEAR

_UNREAL = re.compile(
    r"(?i)\b(?:propos(?:ed|als?)|plan(?:s|ned)?|forecasts?|project(?:ed|ions?)|predict\w+|roadmap"
    r"|targets|goals|ambitions?|aspirations?|intended|expected|anticipated|scheduled|upcoming"
    r"|future|forthcoming|outlook|next steps|pending|provisional\w*|tentative\w*|unconfirmed"
    r"|tb[acd]|unverified|hypothe\w+|scenarios?|what[ -]if|suppose|imagine\w*|examples?"
    r"|sample|template"
    r"|illustrat(?:ive|ion)|fiction\w*|plot|synopsis|storyline|premise|legends?|myths?|rumou?r\w*"
    r"|speculat\w+|alleg\w+|claims?|misconceptions?|hoax|options?|possible|potential|prospective"
    r"|candida\w+|shortlist\w*|longlist\w*|nomin\w+|applica(?:nts?|tions?)|applied|bids?|motions?"
    r"|under (?:consideration|review|discussion|negotiation)|subject to|recommend\w+|wish ?list"
    r"|designate|to do|exercises?|quiz|satir\w+|disputed|(?<![A-Z] )draft(?![ -]picks?))\b"
)
_UNDONE = re.compile(
    r"(?i)\b(?:reject\w+|declin(?:ed|ing)|refus\w+|withdr[ae]w\w*|cancel\w+|abandon\w+|abort\w+"
    r"|f[ae]ll(?:s|en)? (?:through|apart)|collaps\w+|block(?:ed|ing)|veto\w*|annul\w+|void\w*"
    r"|rescind\w+|revok\w+|revers(?:ed|al)|overturn\w+|quash\w+|retract\w+|struck (?:out|down)"
    r"|called(?: \w+){0,2} off|turn(?:ed|s|ing)(?: \w+){0,2} down|(?:pulled|backed|dropped) out"
    r"|postpon\w+|deferr\w+|shelved|scrapped|stripped|disqualif\w+|laps(?:ed|es)|unsuccessful\w*"
    r"|fail(?:ed|s)|denied|untrue|false\w*|incorrect\w*|wrong\w*|mistake\w*|erroneous\w*|in error"
    r"|voted down|on hold|unwound|undone|superseded|obsolete)\b"
)
_DENIAL = re.compile(r"(?i)\b(?:not|never|no|none|neither|nor|nothing)\b(?!\.| only)|n['’]t\b|\?")
_MODAL = re.compile(r"\b(?:will|would|could|should|might|may|if|unless|to be)\b")
_CONTRAST = re.compile(r"(?i)\b(?:but|(?:al)?though|however|yet|only to|which)\b|[;—]| [–-] ")
_DEAL = (
    r"(?:deal|sale|purchase|acquisition|takeover|merger|transaction|bid|offer|agreement|motion"
    r"|resolution|proposal|plan|appointment|decision|move|relocation|transfer|change|renaming"
    r"|report|claim|story|statement|announcement|rumou?r|entry|vote|nomination)s?"
)
_POINTS_BACK = re.compile(
    rf"(?i)\b(?:the|this|that|her|his) (?:\w+ )?{_DEAL}\b(?! (?:of|to|for|with) )"
    r"|^(?:\w+,? )?(?:this|that|none of this) (?:was|is|did|never|has|turned|proved|happened)\b"
)
_IS_ITS_SUBJECT = re.compile(rf"(?i)(?:\w+,? )?(?:the|this|that) {_DEAL} (?!of |to |for |with )")
_WENT_AHEAD = re.compile(
    r"(?i)\b(?:carried|passed|approved|agreed|adopted|ratified|confirmed|complet\w+|closed|done"
    r"|finali[sz]ed|accepted|resolved|signed|valued|worth|cost|includ\w+|made|gave|brought|created"
    r"|marked|followed|came|doubled|added|allowed|led|meant|ended|took|saw|welcomed|announced"
    r"|won|winner|awarded|received|graduated|elected|appointed|current|incumbent|active|former"
    r"|retired|resigned|unanimous\w*|yes|final)\b"
)
_BACKS_OUT = re.compile(
    r"(?i)\b(?:declined|turned (?:it|the \w+) down|withdrew|changed (?:his|her|its|their) mind"
    r"|(?:never|not) (?:actually )?(?:t(?:ake|ook)|start|join|arriv|accept|assum|h[eo]ld|happen"
    r"|complet|go ahead|went ahead))"
)
_LABEL = re.compile(r"([A-Z][\w'’&/-]*(?: [\w'’&/().-]+){0,3}): ")
_PLAIN_LABELS = word_set(
    """note nb update updated fact facts resolved decision decided agreed news milestone background
    history summary result outcome ownership leadership management acquisition acquisitions name
    appointment appointments people growth expansion headquarters location award awards career
    education experience founded origins overview highlight highlights key event answer a reminder
    personal life early board company corporate change changes and"""
)
# Remarks that leave an entry as true as it would be without them.
_PLAIN_REMARKS = word_set(
    """now then later formerly previously also known as called named renamed abbreviated spelt
    spelled translated styled stylized stylised titled located based born died née aged hundred
    united limited med founded owned full part time remote hybrid permanent contract hons honours
    honors first second upper lower class distinction merit cum laude magna summa with and of in
    the a an for term spell again co founder re elected retired resigned promoted graduated won
    winner completed approved confirmed current incumbent present office years year months month"""
)
_SETS_A_SCENE = re.compile(
    r"(?i)(?:(?:let['’]s |let us )?(?:suppose|imagine|assume|pretend|say)\b"
    r"|(?:for example|for instance|as an example|hypothetically),? (?:if|suppose|imagine))"
)
_POINTS_AHEAD = re.compile(r"(?i)\b(?:following (?!the |an? |his |her |its )|below|as follows)|:$")
_STATUS = re.compile(r"(?i)(?:\w+ )?(?:result|status|outcome|decision|verdict|stage)")
_IS_MARKED = re.compile(r"^\[ ?\]|^☐|(?<=\w)[*†‡](?!\w)")  # as not done, or as having a footnote
_NEAR = 3  # statements


def doubt_about(said: Sequence[Statement], number: int, title: str, topic: Topic) -> str:
    statement = said[number]
    if _is_under_a_doubt(said, number, title, topic):
        return "under_a_doubtful_heading"
    if not _is_accounted_for(statement):
        return "unaccounted_words"
    return "taken_back" if is_taken_back(said, number) else ""


def label_end(words: str) -> int:
    """Where a statement begins, after a label such as "Update: "."""
    return label.end() if (label := _LABEL.match(words)) and not YEAR.search(label[0]) else 0


def is_plain_label(words: str) -> bool:
    return _PLAIN_LABELS.issuperset(plain_words(words))


def is_plain_remark(words: str) -> bool:
    """Of a short field, whose every word must be known, or be a name's, a post's or a number."""
    if _objects(words):
        return False
    own = re.findall(r"\b[a-z]{2,}", words)
    return len(own) > 4 or bool(role_of(words)) or _PLAIN_REMARKS.issuperset(own)


def _objects(words: str) -> bool:
    """A name such as "Future Foods" objects to nothing."""
    for start, end in reversed(names_in(words)):
        if " " in words[start:end] and end - start < len(words.strip(" .")):
            words = words[:start] + words[end:]
    return any(each.search(words) for each in (_UNREAL, _UNDONE, _DENIAL, _MODAL))


def _lower_case(words: str) -> str:
    """The words that are no name's."""
    return re.sub(r"(?<!^)\b[A-Z][\w'’-]*|\"[^\"]*\"|“[^”]*”", "", words)


def _is_under_a_doubt(said: Sequence[Statement], number: int, title: str, topic: Topic) -> bool:
    statement, name = said[number], topic.name.removeprefix("the ")
    above = [title.partition(" (")[0], *(heading.words for heading in statement.headings)]
    above = [each.replace(name, "") for each in above]
    # Under these, each entry says for itself whether it was won.
    above = [re.sub(r"(?i)(?<=s )(?:and|&) nominations", "", each) for each in above]
    if statement.has_bullet or statement.is_item:
        lead_in = statement.lead_in
        above += [_lower_case(lead_in.words)] * (lead_in != statement.heading)
    for earlier in said[max(0, number - 2 * _NEAR) : number]:
        words = earlier.text.words
        if earlier.paragraph == statement.paragraph and _SETS_A_SCENE.match(words):
            return True
        if earlier.headings == statement.headings and _POINTS_AHEAD.search(words):
            above.append(_lower_case(words))
    return any(
        _UNREAL.search(w) or _UNDONE.search(w) or _DENIAL.search(w.rstrip("?")) for w in above
    )


def _is_accounted_for(statement: Statement) -> bool:
    words = statement.text.words
    if words.endswith("?") or _SETS_A_SCENE.match(words) or _IS_MARKED.search(words):
        return False
    for bracket in BRACKETED.finditer(words):
        inner = bracket[0].strip(" ()")
        verbs = set(re.findall(r"\b[a-z]+ed\b", inner))
        is_short = inner.count(" ") < 8  # a long aside has its own subject
        if is_short and (_objects(inner) or not verbs <= _PLAIN_REMARKS):
            return False
    for cell in statement.cells:
        if _UNREAL.search(cell.header.words) and YEAR.search(cell.text.words):
            return False
        is_status = _STATUS.fullmatch(cell.header.words)
        if is_status and (_objects(cell.text.words) or not _WENT_AHEAD.search(cell.text.words)):
            return False
    plain = _lower_case(BRACKETED.sub("", words))
    if re.search(r"\b(?:subject to|pending|in (?:error|theory|principle)|on paper)\b", plain):
        return False
    last_year = max((year.end() for year in YEAR.finditer(plain)), default=0)
    turn = _CONTRAST.search(plain, last_year)
    return not turn or not _undoes(plain[turn.end() :].strip(), is_next=turn[0] != "which")


def is_taken_back(said: Sequence[Statement], number: int) -> bool:
    for distance, later in enumerate(said[number + 1 : number + 1 + _NEAR]):
        words = _lower_case(later.text.words)
        if later.has_bullet and later.lead_in == said[number].text and not YEAR.search(words):
            return bool(_UNDONE.search(words) or _BACKS_OUT.search(words))
        is_beside = later.paragraph == said[number].paragraph or not (distance or later.is_item)
        if not is_beside or later.headings != said[number].headings:
            break
        if not distance and words.count(" ") < 4 and not later.is_item:  # "Rejected."
            is_a_verdict = re.match(r"(?:\w+:? )?(?:\w+ed|[Ll]ost)\b[.\d ,–-]*$", words)
            if _objects(words) or (is_a_verdict and not _WENT_AHEAD.search(words)):
                return True
        if _POINTS_BACK.search(words) or not YEAR.search(words):
            if _undoes(words, is_next=not distance and bool(_BACKS_OUT.search(words))):
                return True
        else:
            break
    return False


def _undoes(words: str, is_next: bool) -> bool:
    """What is said of "the deal" must show that it went ahead."""
    if _POINTS_BACK.search(words):
        if _UNDONE.search(words) or _BACKS_OUT.search(words):
            return True
        return bool(_IS_ITS_SUBJECT.match(words)) and not _WENT_AHEAD.search(words)
    is_passive = re.match(r"(?:it )?(?:was |were |had |has |been |later |then |soon )*", words)
    is_undone = is_passive and _UNDONE.match(words, is_passive.end())
    return bool(is_undone or (is_next and (_BACKS_OUT.search(words) or _UNDONE.search(words))))
