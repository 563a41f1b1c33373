"""A calculator as Ask uses it: something to run on a position, and a page to open on the same input."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from calculators.core.working import AnyCalculator
from calculators.setting_up import SETUP
from referee.render import links
from referee.render.addresses.address import Address


class CalculatorPage(NamedTuple):
    """A calculator, the `link` to its page for an input, and the `label` of that link."""

    calculator: AnyCalculator
    link: Callable[[Mapping[str, Any]], str]
    label: str


def under_tools(address: Address) -> CalculatorPage:
    """Return the page of one of a game's own calculators."""
    return CalculatorPage(address.calculator, address.link, "Open in the calculator")


def _setup_link(fields: Mapping[str, Any]) -> str:
    return links.page("setup", **{key: value for key, value in fields.items() if key != "readings"})


SETUP_PAGE = CalculatorPage(SETUP, _setup_link, "Open Setup")
