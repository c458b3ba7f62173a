"""The train form is drawn from the settings' schema, and sends back every default that it shows."""

import jsonschema
import pytest

from tcse.schemas.reading import TrainSettings

SCHEMA = TrainSettings.model_json_schema()
READER, RANKER = (tab["properties"] for tab in SCHEMA["anyOf"])


def saved(tab):
    return {name: field["default"] for name, field in tab.items()}


@pytest.mark.parametrize("sent", [saved(READER), TrainSettings().model_dump(mode="json")])
def test_sending_the_defaults_pins_nothing_over_the_preset(sent):
    jsonschema.validate(sent, SCHEMA)
    filled = TrainSettings(**sent).for_data("histories")
    assert filled == TrainSettings().for_data("histories")
    assert (filled.model, filled.attention_dropout) == ("deepset/tinyroberta-squad2", False)


@pytest.mark.parametrize("sent", [saved(RANKER), TrainSettings(task="retriever").model_dump()])
def test_the_rankers_tab_trains_a_retriever_from_its_own_model(sent):
    jsonschema.validate(sent, SCHEMA)
    filled = TrainSettings(**sent).for_data("histories")
    assert (filled.task, filled.readers_only()) == ("retriever", "")
    assert filled.model in RANKER["model"]["description"]


def test_a_model_that_is_named_is_kept():
    named = TrainSettings().for_data().model
    assert TrainSettings(model=named).for_data("histories").model == named


def test_each_tab_shows_only_what_applies_with_the_task_first():
    assert next(iter(RANKER)) == "task"
    assert RANKER.keys().isdisjoint(TrainSettings.READERS_ONLY)
    assert "ranking" not in READER
    assert READER.keys() | RANKER.keys() == TrainSettings.model_fields.keys()


def test_the_server_refuses_a_misspelt_setting():
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"max_step": 3}, SCHEMA)
