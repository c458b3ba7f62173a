"""Train a selector with a ranking loss, and keep its best epoch."""

from collections.abc import Sequence

import torch

from tcse.common.errors import TcseError
from tcse.common.hashing import generator
from tcse.rankers.quality import best_first, qualities
from tcse.rankers.selector import Features, Selector
from tcse.rankers.sentence_rankers import find_ranker
from tcse.schemas.documents import Corpus, Query
from tcse.schemas.study import SelectorConfig

_MARGIN = 0.2
_BATCH = 16
_HARD = 2  # times as many as are drawn


def train_selector(
    config: SelectorConfig,
    features: Features,
    train: Sequence[Query],
    validation: Sequence[Query],
    device: str,
) -> tuple[Selector, list[float]]:
    """The selector, and its MAP on the validation questions after each epoch."""
    rng = generator(config.seed, "selector", "")
    torch.manual_seed(rng.getrandbits(62))
    selector = Selector(config, features).to(device)
    selector.weigh_words({features.lines[row].text for query in train for row in query.rows})
    optimizer = torch.optim.Adam(selector.parameters(), config.learning_rate)
    usable = [query for query in train if len(query.multiple) < query.size]
    if not usable:
        raise TcseError("no training question has a wrong sentence to learn from")
    rivals = _rivals(config, Corpus(features.lines, usable))
    maps: list[float] = []
    best = {}
    for _ in range(config.epochs):
        selector.train()
        rng.shuffle(usable)
        for start in range(0, len(usable), _BATCH):
            batch, rows = usable[start : start + _BATCH], []
            for query in batch:
                wrong = rivals[query.id]
                drawn = rng.sample(wrong, min(len(wrong), config.negatives)) * config.negatives
                rows.append([query.rows[rng.choice(query.answers)], *drawn[: config.negatives]])
            scores = selector(batch, rows).view(len(batch), -1)
            optimizer.zero_grad()
            _loss(config, scores).mean().backward()
            torch.nn.utils.clip_grad_norm_(selector.parameters(), 1.0)
            optimizer.step()
        maps.append(round(float(qualities(validation, selector.rank(validation))[:, 0].mean()), 2))
        if maps[-1] > max(maps[:-1], default=-1):
            best = {name: tensor.clone() for name, tensor in selector.state_dict().items()}
    selector.load_state_dict(best)
    return selector, maps


def _rivals(config: SelectorConfig, corpus: Corpus) -> dict[str, list[int]]:
    """The wrong sentences to draw from. Where words are matched, only BM25's best teach much."""
    orders: Sequence[Sequence[int]] = [range(query.size) for query in corpus.queries]
    if config.match_words:
        orders = list(map(best_first, find_ranker("bm25").rank(corpus)))
    most = _HARD * config.negatives if config.match_words else None
    return {
        query.id: [query.rows[n] for n in order if n not in query.multiple][:most]
        for query, order in zip(corpus.queries, orders, strict=True)
    }


def _loss(config: SelectorConfig, scores: torch.Tensor) -> torch.Tensor:
    """Each question's right sentence comes first. A margin suits a cosine alone."""
    if config.match_words:
        return -scores.log_softmax(1)[:, 0]
    return (_MARGIN - scores[:, 0] + scores[:, 1:].amax(1)).relu()
