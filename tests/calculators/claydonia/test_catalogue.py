import pytest

from calculators.claydonia.powers.catalogue import POWER_CALCULATORS
from calculators.claydonia.tables import all_powers
from calculators.registry import serving
from rules_kb.loading import library


@pytest.mark.parametrize("calculator", POWER_CALCULATORS, ids=lambda each: each.op)
def test_a_powers_calculator_has_its_name_and_leads_on_its_entry(calculator):
    (power,) = [each for each in all_powers() if library()[each].title.removeprefix("The ") == calculator.label]
    assert serving(power)[0] is calculator


def test_every_power_has_a_line_for_the_builder():
    summary = library().games["claydonia"].summary
    assert set(all_powers()) <= {line.entry for section in summary for line in section.lines}
