"""A licence as people write it, in the terms that the Hugging Face Hub accepts in a card."""

import re

# Those of https://huggingface.co/docs/hub/repositories-licenses under which text is published.
_HUB_IDS = """
afl-3.0 agpl-3.0 apache-2.0 artistic-2.0 bsd bsd-2-clause bsd-3-clause bsd-3-clause-clear bsl-1.0
c-uda cc cc-by-2.0 cc-by-2.5 cc-by-3.0 cc-by-4.0 cc-by-nc-2.0 cc-by-nc-3.0 cc-by-nc-4.0
cc-by-nc-nd-3.0 cc-by-nc-nd-4.0 cc-by-nc-sa-2.0 cc-by-nc-sa-3.0 cc-by-nc-sa-4.0 cc-by-nd-4.0
cc-by-sa-3.0 cc-by-sa-4.0 cc0-1.0 cdla-permissive-1.0 cdla-permissive-2.0 cdla-sharing-1.0 ecl-2.0
epl-1.0 epl-2.0 etalab-2.0 eupl-1.1 gfdl gpl gpl-2.0 gpl-3.0 isc lgpl lgpl-2.1 lgpl-3.0 lgpl-lr
lppl-1.3c mit mpl-2.0 ms-pl ncsa odbl odc-by ofl-1.1 openrail osl-3.0 other pddl postgresql unknown
unlicense wtfpl zlib
""".split()
_SHORT_FORMS = {
    r"creative ?commons": "cc",
    "attribution": "by",
    r"share.?alike": "sa",
    r"non.?commercial": "nc",
    r"no.?deriv\w*": "nd",
    "zero": "0",
    r"\b(?:the|licen[cs]e|version|international|unported|universal|gnu|only)\b|v(?=\d)": "",
    r"\.0\b|[^a-z\d]": "",
}


def _gist(name: str) -> str:
    for long, short in _SHORT_FORMS.items():
        name = re.sub(long, short, name.lower())
    return name


# These have had one version only.
_BY_GIST = {"cc0": "cc0-1.0", "odbl1": "odbl", "odcby1": "odc-by", "pddl1": "pddl"}
_BY_GIST |= {_gist(known): known for known in _HUB_IDS}


def hub_id(licence: str) -> str:
    """One that the Hub doesn't list is "other". No version is guessed."""
    return _BY_GIST.get(_gist(licence), "other")


def card_fields(licence: str) -> dict[str, str]:
    name = "-".join(re.findall(r"[a-z\d.]+", licence.lower()))
    is_unlisted = hub_id(licence) == "other" and name not in ("", "other")
    return {"license": hub_id(licence), **({"license_name": name} if is_unlisted else {})}
