"""What T5 is asked about a masked object, and whether its reply may become a template."""

from tcse.common.hashing import digest
from tcse.common.words import plain_words
from tcse.generation.questions.people import Question, stand_in
from tcse.schemas.tables import NAME, TIME
from tcse.schemas.work import Draft, Prompt

_STAND_INS = {
    "school": "Harvard",
    "award": "the Nobel Prize",
    "unit": "the Third Regiment",
    "organisation": "the Royal Society",
    "company": "Sony",
    "ship": "HMS Victory",
    "team": "Arsenal",
    "place": "Paris",
    "person": "Alex Brown",
    "work": "Dune",
    "position": "governor",
    "rank": "captain",
}


def make_object_prompt(draft: Draft) -> Prompt:
    """The decoder starts on "Which team did John", and T5 writes the rest."""
    name, thing = stand_in(draft.event, draft.gender), _STAND_INS[draft.object_type]
    opening = draft.inverted.partition(NAME)[0] + name
    statement = f"{name} {draft.event} {thing}."
    asks = opening.rsplit(" ", 2)[0]
    text = f'Rewrite the statement as a question, replacing "{thing}" with "{asks}": {statement}'
    vague = {"Where": "somewhere", "What": "something"}.get(asks, f"some {draft.object_type}")
    brief = f"Rewrite as a question: {name} {draft.event} {vague}."
    return Prompt(
        digest(text, opening), text, draft.inverted.replace(NAME, name) + "?", opening, brief
    )


def check_object_question(reply: str, draft: Draft) -> Question:
    """Accept the statement's own words in a question's order, and "Where ... move to?" too."""
    name, said = stand_in(draft.event, draft.gender), plain_words(reply)
    keeps_to = draft.inverted.startswith("Where") and draft.event.endswith(" to")
    for wording in (draft.inverted, *[f"{draft.inverted} to"] * keeps_to):
        if said == plain_words(wording.replace(NAME, name)):
            return Question(f"{wording} {TIME}?")
    return Question(reason="question_changes_event")
