"""Small answer selection datasets."""

import json
import random

THINGS = "bridge tower mill harbour chapel library garden school theatre market".split()
DEEDS = "built painted sold burned opened".split()

# Czech sentences in SQAD's vertical form, with a bar for each tab and a space for each new line.
_ARTICLE = [
    "Brno|Brno|k1gNnSc1 je|být|k5eAaImIp3nS velké|velký|k2eAgNnSc1d1"
    " město|město|k1gNnSc1 <g/> .|.|kIx.",
    "Starou|starý|k2eAgFnSc4d1 radnici|radnice|k1gFnSc4 města|město|k1gNnSc2"
    " zdobil|zdobit|k5eAaImAgMnS Anton|Anton|k1gMnSc1 Pilgram|Pilgram|k1gMnSc1 <g/> .|.|kIx.",
    "Pilgram|Pilgram|k1gMnSc1 odešel|odejít|k5eAaPmAgMnS do|do|k7c2"
    " Vídně|Vídeň|k1gFnSc2 <g/> .|.|kIx.",
]


def vertical(*sentences):
    lines = " ".join(f"<s> {sentence} </s>" for sentence in sentences)
    return lines.replace(" ", "\n").replace("|", "\t").replace("<s>", '<s id="1">') + "\n"


CZECH_ARTICLE = vertical(*_ARTICLE)


def write_sqad(root, count):
    """The first record holds the article, and the others link to it by an absolute path."""
    for number in range(1, count + 1):
        folder = root / "data" / f"{number:06d}"
        folder.mkdir(parents=True)
        for name, text in {
            "01question.vert": vertical("Kdo|kdo|k3 zdobil|zdobit|k5 radnici|radnice|k1gFnSc4"),
            "04url.txt": "https://cs.wikipedia.org/wiki/Star%C3%A9_Brno\n",
            "05metadata.txt": "<q_type>PERSON</q_type>\n<a_type>PERSON</a_type>\n",
            "06answer.selection.vert": vertical(_ARTICLE[1]),
            "09answer_extraction.vert": vertical("Pilgram|Pilgram|k1gMnSc1"),
        }.items():
            (folder / name).write_text(text, encoding="utf-8")
        if number == 1:
            (folder / "03text.vert").write_text(CZECH_ARTICLE, encoding="utf-8")
        else:
            (folder / "03text.vert").symlink_to("/corpora/sqad/data/000001/03text.vert")
    return root


def write_selqa(path, count=60):
    rng, records = random.Random(0), []
    for number in range(count):
        facts = [(rng.choice(DEEDS), thing) for thing in rng.sample(THINGS, 4)]
        answer = rng.randrange(4)
        records.append(
            {
                "question": "{} {} the {}?".format(rng.choice(["Who", "Who else"]), *facts[answer]),
                "article": f"Town {number // 2}",
                "candidates": [f"Ada Roe {deed} the {thing} in Leeds." for deed, thing in facts],
                "answers": [answer],
            }
        )
    path.write_text(json.dumps(records))
    return str(path)


def write_vectors(path, words=(*THINGS, *DEEDS, "město")):
    rng = random.Random(0)
    rows = [" ".join([word, *(f"{rng.gauss():.3f}" for _ in range(32))]) for word in words]
    path.write_text("\n".join([f"{len(rows)} 32", *rows]) + "\n", encoding="utf-8")
    return str(path)
