"""The `referee` command. Each subcommand imports what it needs, so that the server starts without waiting for it."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, as `referee batch` would.")]


@contextmanager
def _refusals(*, as_json: bool = False) -> Iterator[None]:
    """Bad input ends the command with its reason and status 1."""
    try:
        yield
    except ValueError as error:
        from calculators.inputs import explain

        typer.echo(json.dumps({"error": explain(error)}) if as_json else explain(error), err=not as_json)
        raise typer.Exit(1) from None


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    share: Annotated[bool, typer.Option("--share", help="Let phones on the local network in, by QR code.")] = False,
    address: Annotated[str | None, typer.Option(help="With --share: the one address to serve on.")] = None,
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to serve on.")] = 8501,
    browser: Annotated[bool, typer.Option(help="Open the app in this machine's browser.")] = True,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Table Referee: look up a rule, settle an argument, set a game up. With no command, serve the app."""
    if show_version:
        typer.echo(f"Table Referee {version('table-referee')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from referee import launcher

        with _refusals():
            launcher.serve(port, address, share=share, open_browser=browser)


@app.command()
def ask(
    question: Annotated[list[str], typer.Argument(help="A question, a name or a few keywords.", show_default=False)],
    game: Annotated[str | None, typer.Option(help="The game's id or name. Without it, all are searched.")] = None,
    as_json: AsJson = False,
) -> None:
    """Answer one question."""
    from referee import answer_text
    from referee.batch import answer

    with _refusals(as_json=as_json):
        found = answer(" ".join(question), game)
    typer.echo(json.dumps(answer_text.as_json(found)) if as_json else answer_text.as_text(found))


@app.command()
def setup(
    game: Annotated[str, typer.Argument(help="The game's id or name.")],
    players: Annotated[int, typer.Argument(help="How many are playing.")],
    names: Annotated[str, typer.Option(help="The players' names, parted by commas.")] = "",
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier draw.")] = None,
    mode: Annotated[str | None, typer.Option(help="24/7 Rally's mode.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a game's setup checklist."""
    from referee.setup_text import describe

    with _refusals(as_json=as_json):
        typer.echo(describe(game, players, names=names, seed=seed, mode=mode, as_json=as_json))


@app.command()
def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="The HTML file to write.", show_default=False)],
    game: Annotated[str | None, typer.Argument(help="The game's id or name. Without it, all of them.")] = None,
    table: Annotated[
        str | None, typer.Option(help="Include a table's rulings: its join link, or a file exported from it.")
    ] = None,
    aid: Annotated[bool, typer.Option("--aid", help="Write the game's printable player aid instead.")] = False,
) -> None:
    """Write the reference as one HTML file that needs no server."""
    from referee.export_command import write_export

    with _refusals():
        typer.echo(write_export(output, game, table, aid=aid))


@app.command()
def batch() -> None:
    """Answer JSON lines on standard input, one reply per line."""
    from referee.batch import run

    run(sys.stdin.buffer, sys.stdout)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Some terminals cannot show every name.
    app(prog_name="referee")
