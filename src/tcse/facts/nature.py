"""Whether a document's subject is a person, a thing, or a thing that is called "she" or "he"."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from tcse.common.words import plain_words, word_set
from tcse.facts.census import gender_of, is_given_name, is_surname
from tcse.facts.names import HONORIFICS, ROLES, THING_WORDS, is_a_persons_name, names_a_thing
from tcse.facts.subject_name import is_shaped_like_a_name

Nature = Literal["person", "thing", "personified", "unknown"]

PRONOUNS = {"male": word_set("he him his himself"), "female": word_set("she her hers herself")}
DEFINITION = re.compile(
    r"\b(is|was|are|were) (?:an?|the|one of) ((?:[\w'’./–&,-]+ ){0,9}[\w-]+)(?![\w-])"
)
_NOUN_ENDS = re.compile(
    r"(?:,? |^)(?:in|of|from|on|at|for|by|that|which|who|whose|with|to|near|between|during|built"
    r"|bred|known|held|written|best known|responsible|[a-z]+ed (?:and|by)|(?<= )(?!building)"
    r"[a-z]+(?:ed|ing) (?:in|at|on|for|as|to|from|between|during|the|an?|near|\d+))(?![\w-])"
    r"|, (?:[a-z]+ed|one)(?![\w-])|(?<=[a-z]{3})\. "
)
_NEW_SUBJECT = re.compile(r"(?:[a-z]{3}|\d)\. (?!It |S?[Hh]e )[^.]*$")
_CV = re.compile(
    r"(?im)^\W*(?:(?:work |professional )?(?:experience|employment)(?: history)?|work history)\W*$"
)
_PRONOUN = re.compile(r"\b(?:[Hh](?:e|is|im|er)|[Ss]he|[Ii]ts?|[Tt]he(?:y|ir))\b")

_SHIP_PREFIXES = word_set("hms hmas hmcs hmnzs uss usns uscgc sms ss rms mv ins")
_SHIP = re.compile(
    r"(?:war|battle|steam|flag|troop|light|motor)?ship|\w*boat|vessel|barge|barque(?:ntine)?"
    r"|brig(?:antine)?|caravel|carrack|clipper|corvette|(?:battle)?cruiser|destroyer|dreadnought"
    r"|ferry|freighter|frigate|galleon|galley|icebreaker|indiaman|ironclad|ketch|liner|minesweeper"
    r"|minelayer|schooner|sloop|steamer|submarine|tanker|trawler|tug|yacht|lugger|windjammer"
    r"|merchantman|sternwheeler|catamaran|dredger"
)
_MAYBE_A_SHIP = word_set(
    "bark carrier rate packet coaster monitor cutter tender transport whaler collier"
)
_CALLED_SHE_OR_HE = word_set(
    """locomotive airship aircraft hurricane typhoon cyclone horse racehorse warhorse thoroughbred
    standardbred mare racemare filly colt stallion gelding sire broodmare pony steeplechaser trotter
    pacer foal mule donkey dog greyhound terrier collie retriever spaniel hound bulldog husky cat
    tiger tigress lion lioness bear panda elephant chimpanzee gorilla orangutan monkey whale orca
    dolphin pigeon parrot tortoise cow bull sheep ewe goat pig wolf eagle penguin hippopotamus
    rhinoceros giraffe octopus alligator crocodile character superhero superheroine supervillain
    deity god goddess mascot puppet robot doll"""
)
_SAID_OF_NO_PERSON = re.compile(
    r"\b(?:([Ss]?[Hh]e) (?:was (?:launched|laid down|foaled|sired|scrapped|broken up|refitted|bred"
    r"|gelded|(?:retired|sent) to stud|built|sunk|scuttled|wrecked|decommissioned|ridden|owned"
    r"|euthani[sz]ed|put down|sold (?:as a yearling|for (?:scrap|breaking)))|sired|sank|foundered"
    r"|ran aground|stood at stud|displaced)|([Hh]er|[Hh]is) (?:keel|hull|maiden voyage|masts?"
    r"|sister ships?|foals?|dam|sire|jockey|rider|stud career|boilers|cargo|home port))\b"
)
_THINGS = word_set(
    """band group duo company corporation city town village club team film album novel brand label
    retailer firm chain business conglomerate bank airline organization organisation agency charity
    university college school hospital newspaper magazine website party municipality settlement
    district county province region country island river building song series partnership practice
    consultancy subsidiary store shop restaurant insurer supplier provider distributor"""
)
_CALLING = re.compile(
    r"\w+(?:er|or|ist|ian|man|ess|ant|ent|ete|ee|ary|ic|rat|eur|ite|ive|ure|ot|aire|path|smith"
    r"|wright|back|ey|inal|ional|ral|del|nel|pion|eon|oka|ano|oet|cial|tect|ef)s?"
)
_OF_A_LIFE = re.compile(
    r"\b(?:[Bb]orn|died|death|married|educated|studied|graduated|daughter|son|wife|husband|father"
    r"|mother|née|fl|career|worked|wrote|served as)\b"
)
_LIFESPAN = re.compile(r"\b[Bb]orn\b|\d{3,4} ?[-–—] ?[\w ,.]{0,25}\d{3,4}[\w ,]{0,30}\)")
_SPOKEN_OF_AS_A_THING = re.compile(
    r"(?:^|[.\n] ?|\d{4},? )(?:[Ii]t (?!(?:is|was) (?:\w+ )?(?:that|to|there)\b)|[Ii]ts |We |Our "
    r"|[Tt]he (?:company|firm|business|group|brand|mill|factory)\b)"
)
# What stands before a name, or after it, only if it is no person's.
_BODY = r"(?:company|firm|manufacturer|\w*maker|band|club|newspaper|magazine|airline|city|town)"
_BEFORE_A_THING = re.compile(
    rf"\b(?:(?:{_BODY}|retailer|bank|brand|label|supplier|subsidiary)(?: of|,)?|[Tt]he|acquired"
    r"|founded|(?:based|born|died|lived|office|school|stake|shares) in|(?:work\w*|job|\w+er) at"
    r"|(?:CEO|[Cc]hairman|executive|[Dd]irector|[Pp]resident|founder|employees?) of"
    r"|merged with) $"
)
_AFTER_A_THING = re.compile(
    rf"(?:,| is| was) an? (?:[\w-]+ ){{0,3}}(?:{_BODY}|{'|'.join(sorted(_THINGS))})"
    r"(?=[,.]| (?:in|of|that|which|based|with)\b)|,? (?:Ltd|Limited|Inc|plc|LLC|LLP|& Co|Group)\b"
    r"|(?:, which| was|,) (?:founded|established|incorporated|acquired|headquartered|taken over)"
    r" (?:in|on|by)\b|, which\b| (?:merged with|went public|employs)\b"
    r"|['’]s (?:headquarters|shares|shareholders|revenues?|subsidiar|employees|CEO|board)"
    r"| (?:and|[a-z]+ed|sold|bought) its\b|(?:(?! h(?:is|er) )[^.\n]){0,150}+\. Its [a-z]"
)


class Definition(NamedTuple):
    """What a text first says that its subject is."""

    phrase: str = ""  # in lower case, such as "irish racehorse and sire"
    is_plural: bool = False

    @property
    def noun(self) -> str:
        return self.phrase.rpartition(" ")[2].rpartition("-")[2]


def definition_in(text: str) -> Definition | None:
    opening = re.sub(r" ?\([^()]*\)", "", text[:700])[:400]
    found = DEFINITION.search(opening)
    # A later sentence that is about something else defines that.
    if not found or _NEW_SUBJECT.search(opening, 0, found.start()):
        return None
    phrase = _NOUN_ENDS.split(found[2])[0].lower().replace(",", "")
    is_one_of = found[0].startswith("one of", len(found[1]) + 1)
    return Definition(phrase.removesuffix("s" * is_one_of), found[1] in ("are", "were"))


def is_a_cv(text: str) -> bool:
    return bool(_CV.search(text))


def is_a_ship(name: str, nouns: list[str], text: str) -> bool:
    """A "carrier" or a "coaster" is one only if it is called "she"."""
    if not _SHIP_PREFIXES.isdisjoint(plain_words(name)[:1]) or any(map(_SHIP.fullmatch, nouns)):
        return True
    return not _MAYBE_A_SHIP.isdisjoint(nouns) and bool(re.search(r"\b[Ss]he\b", text[:1000]))


def is_shown_as_a_thing(name: str, text: str) -> bool:
    """Whether a text shows a name to be no person's, as in "the firm Alder Voss"."""
    return any(
        _AFTER_A_THING.match(text, at.end(), at.end() + 200)
        or (
            _BEFORE_A_THING.search(text, max(0, at.start() - 30), at.start())
            and not re.match(r"['’]s| [A-Z]", text[at.end() : at.end() + 2])
        )
        for at in re.finditer(re.escape(name), text)
    )


class Portrait(NamedTuple):
    nature: Nature
    gender: str  # by the text's pronouns, or else by the given name


def portrait(
    name: str,
    qualifier: str,
    text: str,
    defined: Definition | None,
    is_common: Callable[[str], bool],
) -> Portrait:
    own = plain_words(re.split(r",| of | [Tt]he ", name)[0])
    pronouns = Counter(word.lower() for word in _PRONOUN.findall(text))
    male, female = (sum(pronouns[word] for word in PRONOUNS[g]) for g in ("male", "female"))
    gender = "male" if male > female else "female" if female > male else ""
    personal, impersonal = max(male, female), pronouns.total() - male - female
    if own and pronouns.total() < 10:
        gender = gender or gender_of(own[0])

    phrase, noun = (defined.phrase, defined.noun) if defined else ("", "")
    labels = plain_words(qualifier)[-1:]
    if _is_personified(name, [noun, *labels], text, gender):
        return Portrait("personified", gender)
    if is_a_cv(text) and is_a_persons_name(name, True):
        return Portrait("person", gender)
    is_labelled = "rugby" not in qualifier and not (THING_WORDS | _THINGS).isdisjoint(labels)
    has_a_calling = bool(_CALLING.fullmatch(noun)) or not ROLES.isdisjoint(phrase.split())
    is_defined_so = noun in _THINGS and not (has_a_calling and personal > impersonal + 2)
    is_born = re.search(r"[(;] ?born ", text[:200])  # as "Ian Cup (rugby league)" is
    if not is_born and (is_labelled or names_a_thing(own) or is_defined_so):
        return Portrait("thing", gender)
    if not _could_be_a_persons(name, is_common):
        return Portrait("unknown", gender)
    if is_born:
        return Portrait("person", gender)
    if not _LIFESPAN.search(text[:300]):
        if defined and not has_a_calling and not (personal and _OF_A_LIFE.search(text)):
            return Portrait("thing", gender)
        is_called_it = _SPOKEN_OF_AS_A_THING.search(text) or is_shown_as_a_thing(name, text)
        if not personal and is_called_it and noun not in ROLES:
            return Portrait("thing", gender)
    is_a_stub = pronouns.total() < 10
    is_person = personal > impersonal or (is_a_stub and _sounds_like_a_name(own, is_common))
    return Portrait("person" if is_person else "unknown", gender)


def _is_personified(name: str, nouns: list[str], text: str, gender: str) -> bool:
    if is_a_ship(name, nouns, text) or not _CALLED_SHE_OR_HE.isdisjoint(nouns):
        return True
    if re.search(r"\b(?:is|was) (?:an?|the) fictional |[(;] ?foaled ", text[:300]):
        return True
    # A captain's biography speaks of a ship too, but by another pronoun than his own.
    said = {(one or other).lower() for one, other in _SAID_OF_NO_PERSON.findall(text[:2000])}
    is_human = re.search(r"\b(?:[Bb]orn|married)\b", text[:2000]) or nouns[0] in ROLES
    return not is_human and not said.isdisjoint(PRONOUNS.get(gender, said))


def _could_be_a_persons(name: str, is_common: Callable[[str], bool]) -> bool:
    name = name.partition(",")[0].replace('"', "")
    is_a_phrase = re.search(r"^The |[\d&:]| (?:and|for|in|on|at) ", name)
    if (first := name.partition(" of ")[0].lower()) != name.lower() and is_common(first):
        return is_given_name(first) or first in HONORIFICS  # unlike "Murder of Ann Roe"
    return bool(name) and not is_a_phrase and is_shaped_like_a_name(name)


def _sounds_like_a_name(words: list[str], is_common: Callable[[str], bool]) -> bool:
    """The last resort for a stub with no pronouns to go by."""
    if len(words) < 2:
        return False
    first, last = words[0], words[-1]
    if first in HONORIFICS:
        return not is_common(last) or is_surname(last) or is_given_name(words[1])
    if len(first) == 1 or is_given_name(first) or not is_common(first):
        return is_given_name(first) or is_surname(last) or not is_common(last)
    return False
