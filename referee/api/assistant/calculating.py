"""The tools that run a calculator or set a game up. There are too many calculators for each to be a tool."""

from collections.abc import Mapping
from typing import Annotated, Any

from calculators.core.fields import about
from calculators.core.inputs import Input, quoted
from calculators.core.refusals import Fault, RefusedError
from calculators.core.working import AnyCalculator, Outcome
from calculators.registry import calculators_of
from referee.api import ops
from referee.api.assistant.compact import filled, rounded, schema_of
from referee.api.caller import Caller
from referee.api.fields import Json
from referee.table.drafts import fresh_seed
from rules_kb.loading import library

_NOT_FIGURES = {*Outcome.model_fields, "alternatives", "rulings"}


class WhichCalculator(Input):
    op: Annotated[str, about("Calculator", "Which calculator.")]


class CalculatorRun(WhichCalculator):
    input: Annotated[dict[str, Any], about("Input", "Its input, as describe_calculator specifies it.")]


def calculators() -> dict[str, AnyCalculator]:
    """Return every calculator, by its op."""
    return {each.op: each for game in library().games for each in calculators_of(game)}


def _calculator(op: str) -> AnyCalculator:
    if op not in calculators():
        raise ValueError(f"op: {quoted(op)} is no calculator; they are {', '.join(calculators())}")
    return calculators()[op]


def describe_calculator(fields: Mapping[str, Any], _: Caller) -> Json:
    calculator = _calculator(WhichCalculator.model_validate(fields).op)
    return {"title": calculator.title, "example": dict(calculator.example), "schema": schema_of(calculator.scenario)}


def _step(step: Json) -> Json:
    return filled(text=step["text"], rules=step["rules"], is_our_choice=step["ours"] or None)


def _reading_used(dispute_id: str, reading_id: str, reply: Json, caller: Caller) -> Json | None:
    """Say whose reading of a dispute a result follows. It is None if that is the rulebook's, or changes nothing."""
    dispute, ruling = library()[dispute_id], caller.rulings.get(dispute_id)
    otherwise = {each["reading"]: each["headline"] for each in reply["alternatives"] if each["dispute"] == dispute_id}
    if ruling and ruling.reading == reading_id:
        whose = "the table's ruling"
    elif reading_id != dispute.readings[0].id:
        whose = "the reading that you gave"
    elif ruling or (dispute.is_open and (otherwise or dispute_id in reply["assumed"])):
        whose = "our suggestion, not a rule" if dispute.is_open else "the rule as printed"
    else:
        return None
    return filled(
        dispute=dispute_id,
        follows=f"{reading_id}: {whose}",
        table_ruling_not_followed=ruling.text if ruling and ruling.reading != reading_id else None,
        result_under_other_readings=otherwise,
    )


def _outcome(reply: Json, caller: Caller) -> Json:
    """Return what every calculator's reply has: the result, the steps, and the readings that mattered."""
    assumed = {each: library()[each].readings[0].id for each in reply["assumed"] if library()[each].readings}
    in_force = reply["readings"] | assumed
    used = (_reading_used(dispute, reading, reply, caller) for dispute, reading in in_force.items())
    return filled(
        result=reply["headline"], steps=[_step(step) for step in reply["steps"]], disputes=list(filter(None, used))
    )


def run_calculator(fields: Mapping[str, Any], caller: Caller) -> Json:
    asked = CalculatorRun.model_validate(fields)
    op = _calculator(asked.op).op
    try:
        reply = ops.run(op, asked.input, caller)
    except RefusedError as refused:
        advice = Fault(field="", label="", message="describe_calculator gives this calculator's input, and an example.")
        raise RefusedError([*refused.faults, advice]) from None
    figures = {key: value for key, value in reply.items() if key not in _NOT_FIGURES}
    return _outcome(reply, caller) | {"figures": rounded(figures)}


def set_up_game(fields: Mapping[str, Any], caller: Caller) -> Json:
    """With no seed it draws one, as a person who asks for a setup expects a new draw."""
    seed = fresh_seed() if fields.get("seed") is None else fields["seed"]
    reply = ops.run("setup", {**fields, "seed": seed}, caller)
    entries = caller.library().entries
    return _outcome(reply, caller) | filled(
        mode=reply["mode"],
        seats=[filled(**seat) for seat in reply["seats"]],
        script_to_read_aloud=reply["ritual"],
        agree_before_playing={each: entries[each].title for each in reply["agree"] if each not in caller.rulings},
        seed=reply["seed"],
    )
