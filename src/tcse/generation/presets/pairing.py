"""Whether one sentence could answer the question about another."""

from collections import defaultdict
from typing import NamedTuple

from tcse.common.words import plain_words
from tcse.schemas.tables import NAME, TIME, Answers
from tcse.schemas.work import Event

# By whether a sentence is right in its event, and in its time.
LABEL = {(True, True): "BC", (True, False): "CC", (False, True): "TC", (False, False): "BI"}
NO_ANSWER = Answers((), ())

# Lemmas that can tell the same event. Listing too much only makes a partner harder to find.
_FAMILIES = (
    "bear born birth baptize baptise christen baptism",
    "die death dead kill execute execution assassinate murder drown hang behead suicide bury"
    " burial funeral perish succumb shoot pass cremate inter fatal fatally posthumous martyr",
    "marry remarry marriage wed wedding wife husband elope engage engagement bride divorce"
    " separate annul spouse",
    "retire retirement resign resignation quit leave step stand abdicate withdraw end dismiss"
    " sack fire discharge depart relinquish demobilize demobilise oust depose remove farewell"
    " final last relieve vacate",
    "appoint appointment become name elect election reelect select choose promote promotion"
    " nominate succeed assume crown coronation consecrate ordain install inaugurate swear serve"
    " create raise elevate commission knight ennoble proclaim accede ascend seat",
    "join enlist enter enrol enroll sign volunteer admit recruit draft hire employ transfer trade"
    " post assign member conscript rejoin work job",
    "move relocate settle emigrate immigrate migrate return travel go arrive visit tour sail fly"
    " journey flee exile reach come live reside leave depart embark land trip send",
    "win award receive earn honor honour grant give present confer bestow induct prize medal"
    " recognize recognise knight knighthood decorate defeat beat victory champion",
    "graduate graduation degree study attend matriculate enrol enroll doctorate diploma educate"
    " school college university qualify",
    "publish write release record compose produce author issue complete finish book novel album",
    "found establish create form open launch start begin organize organise set build",
    "arrest imprison jail capture detain convict sentence prison charge try indict intern",
    "play debut appear appearance perform star act compete feature cast participate",
    "injure injury wound suffer ill illness diagnose contract hospitalize hospitalise stroke",
    "buy purchase acquire",
    "meet introduce encounter",
    "lead command head captain direct manage coach chair",
    "canonize canonise beatify saint",
)


def _index() -> dict[str, list[str]]:
    families = defaultdict(list)
    for number, family in enumerate(_FAMILIES):
        for lemma in family.split():
            families[lemma].append(f"#{number}")
    return dict(families)


_FAMILIES_OF = _index()


def topics(terms: str) -> frozenset[str]:
    """The lemmas and their families. Events that share a topic are never paired."""
    lemmas = terms.split()
    return frozenset(lemmas).union(*(_FAMILIES_OF.get(lemma, ()) for lemma in lemmas))


class Pairable(NamedTuple):
    event: Event
    asks: frozenset[str]
    tells: frozenset[str]
    words: frozenset[str]  # an invented name must be none of these
    asked: str  # the plain words of its question, and of its sentence after the name
    told: str

    @classmethod
    def of(cls, event: Event) -> "Pairable":
        context, question = event.context_template, event.question_template
        words = frozenset(plain_words(f"{context} {event.title}"))
        texts = (question.removeprefix("Who "), context.partition(NAME)[2])
        asked, told = (" ".join(plain_words(text.replace(TIME, ""))) for text in texts)
        return cls(
            event, topics(event.event_terms), topics(event.context_terms), words, asked, told
        )

    def is_unlike(self, other: "Pairable") -> bool:
        # Both ways, so that being a wrong event is as likely as being the right one.
        is_apart = self.asks.isdisjoint(other.tells) and other.asks.isdisjoint(self.tells)
        return is_apart and not self.answers(other) and not other.answers(self)

    def answers(self, other: "Pairable") -> bool:
        """Whether its sentence says the other's question, even if the tagger read them apart."""
        return self.asked == other.asked or self.told.startswith(other.asked)
