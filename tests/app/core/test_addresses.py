"""Tests call a use case by its name, so only this checks the address that a page asks at."""

import re

import pytest

from dicemath.app.core.addresses import ADDRESSES, find, load_use_cases
from tests.page.test_styles import PAGE

load_use_cases()
FEATURES = {}
for each in ADDRESSES.values():
    if each.use_case.__module__.startswith("dicemath.app."):
        FEATURES.setdefault(each.use_case.__module__.split(".")[2], []).append(each)


@pytest.mark.parametrize("feature", sorted(FEATURES))
def test_each_address_leads_to_its_own_use_case_and_names_only_its_request_s_fields(feature):
    for address, path in ((each, path) for each in FEATURES[feature] for path in each.paths):
        assert address.method in ("GET", "POST", "PUT", "PATCH", "DELETE")
        assert path.startswith("/") and path.islower() == (path != "/")
        found, fields = find(address.method, re.sub(r"\{\w+\}", "1", path))
        assert found is address and fields.keys() <= address.request.model_fields.keys()


@pytest.mark.parametrize("feature", sorted(FEATURES))
def test_the_page_has_each_screen_that_an_address_names(feature):
    listed = re.findall(r'^  "?([\w-]+)"?:', (PAGE / "screens.js").read_text("utf-8"), re.M)
    assert {each.screen for each in FEATURES[feature]} <= {None, *listed}
