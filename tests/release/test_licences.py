import pytest

from tcse.release.licences import card_fields


@pytest.mark.parametrize(
    ("written", "known"),
    [
        ("CC0", "cc0-1.0"),
        ("Creative Commons Zero v1.0 Universal", "cc0-1.0"),
        ("Apache License, Version 2.0", "apache-2.0"),
        ("apache-license-2.0", "apache-2.0"),
        ("The MIT Licence", "mit"),
        ("CC BY 4.0", "cc-by-4.0"),
        ("cc-by-2.5", "cc-by-2.5"),
        ("Creative Commons Attribution-NonCommercial-ShareAlike 4.0", "cc-by-nc-sa-4.0"),
        ("GPLv3", "gpl-3.0"),
        ("ODbL-1.0", "odbl"),
        ("The Unlicense", "unlicense"),
    ],
)
def test_a_licence_gets_the_hubs_id(written, known):
    assert card_fields(written) == {"license": known}


@pytest.mark.parametrize(
    ("written", "name"), [("Public domain", "public-domain"), ("CC BY", "cc-by")]
)
def test_any_other_licence_keeps_its_name_and_is_not_guessed_at(written, name):
    assert card_fields(written) == {"license": "other", "license_name": name}
