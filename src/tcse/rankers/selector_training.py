"""Train a selector with a ranking loss, and keep its best epoch."""

from collections.abc import Sequence

import torch

from tcse.common.errors import TcseError
from tcse.common.hashing import generator
from tcse.rankers.quality import qualities
from tcse.rankers.selector import Features, Selector
from tcse.schemas.documents import Query
from tcse.schemas.study import SelectorConfig

_MARGIN = 0.2
_BATCH = 16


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
    maps: list[float] = []
    best = {}
    for _ in range(config.epochs):
        selector.train()
        rng.shuffle(usable)
        for start in range(0, len(usable), _BATCH):
            batch, rows = usable[start : start + _BATCH], []
            for query in batch:
                wrong = [row for n, row in enumerate(query.rows) if n not in query.multiple]
                drawn = rng.sample(wrong, min(len(wrong), config.negatives)) * config.negatives
                rows.append([query.rows[rng.choice(query.answers)], *drawn[: config.negatives]])
            scores = selector(batch, rows).view(len(batch), -1)
            optimizer.zero_grad()
            (_MARGIN - scores[:, 0] + scores[:, 1:].amax(1)).relu().mean().backward()
            torch.nn.utils.clip_grad_norm_(selector.parameters(), 1.0)
            optimizer.step()
        maps.append(round(float(qualities(validation, selector.rank(validation))[:, 0].mean()), 2))
        if maps[-1] > max(maps[:-1], default=-1):
            best = {name: tensor.clone() for name, tensor in selector.state_dict().items()}
    selector.load_state_dict(best)
    return selector, maps
