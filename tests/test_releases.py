"""Whatever a release offered is still offered. The records in tests/releases/ are never edited."""

import json

import pytest
from helpers import ROOT
from surface import PARTS

RECORDS = sorted((ROOT / "tests" / "releases").glob("*.json"))


@pytest.mark.parametrize("part", PARTS)
def test_nothing_is_taken_away(part):
    offered = set(PARTS[part]())
    assert RECORDS
    for record in RECORDS:
        assert sorted(set(json.loads(record.read_bytes())[part]) - offered) == [], record.name
