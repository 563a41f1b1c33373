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
def _refusals(*, as_json: bool = False, also_on_stderr: bool = False) -> Iterator[None]:
    """End the command on bad input, with its reason and status 1."""
    from referee.table.database import StoreError

    try:
        yield
    except (ValueError, StoreError) as error:
        from calculators.core.refusals import explain

        reason = explain(error) if isinstance(error, ValueError) else str(error)
        typer.echo(json.dumps({"error": reason}) if as_json else reason, err=not as_json)
        if as_json and also_on_stderr:
            typer.echo(reason, err=True)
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
        from referee.cli import launcher

        with _refusals():
            launcher.serve(port, address, share=share, open_browser=browser)


@app.command()
def ask(
    question: Annotated[list[str], typer.Argument(help="A question, a name or a few keywords.", show_default=False)],
    game: Annotated[str | None, typer.Option(help="The game's id or name. Without it, all are searched.")] = None,
    as_json: AsJson = False,
    after: Annotated[str | None, typer.Option(help="The question before, if this one follows it up.")] = None,
) -> None:
    """Answer one question."""
    from referee.api import ops
    from referee.asking.reply import reply_to
    from referee.cli.answer_text import as_text

    with _refusals(as_json=as_json):
        answer = ops.answer(" ".join(question), game, after)
    typer.echo(json.dumps(reply_to(answer).model_dump(mode="json")) if as_json else as_text(answer))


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
    from referee.cli.setup_text import describe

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
    from referee.cli.export import write_export

    with _refusals():
        typer.echo(write_export(output, game, table, aid=aid))


@app.command()
def add(
    file: Annotated[Path, typer.Argument(help="A PDF, Word (.docx), HTML, Markdown or text file.", readable=False)],
    name: Annotated[str | None, typer.Option(help="The game's name, or with --game, the file's.")] = None,
    game: Annotated[str | None, typer.Option(help="Add the file to this game, by its id or name.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="If it is a newer copy, replace the earlier.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the game's id as JSON.")] = False,
) -> None:
    """Add a game from your own copy of its rulebook, for everyone on this server."""
    from referee.cli import books

    with _refusals(as_json=as_json, also_on_stderr=True):
        added = books.add(file, name, game)
        game_id, message = books.replace_with(added) if replace else (added.game.id, added.message)
    typer.echo(json.dumps({"game": game_id}) if as_json else f"{message} [{game_id}]")
    for remark in books.remarks(added.file.id, with_preview=not as_json):
        typer.echo(remark, err=True)


books_app = typer.Typer(rich_markup_mode=None)
app.add_typer(books_app, name="books")
Book = Annotated[str, typer.Argument(help="An added game or one file, by its id or name.")]


@books_app.callback(invoke_without_command=True)
def list_books(context: typer.Context) -> None:
    """List, rename and remove the books that `referee add` added."""
    from referee.cli import books

    if context.invoked_subcommand is None:
        with _refusals():
            typer.echo(books.listing())


@books_app.command()
def rename(which: Book, name: Annotated[str, typer.Argument(help="Its new name.")]) -> None:
    """Rename a game or a file."""
    from referee.cli import books
    from referee.shelf import changes

    with _refusals():
        changes.rename(None, books.id_of(which), name)
    typer.echo("Renamed.")


@books_app.command()
def remove(which: Book) -> None:
    """Remove a file, or all of a game's files. House rules stay."""
    from referee.cli import books
    from referee.shelf import changes

    with _refusals():
        changes.delete_public(books.id_of(which))
    typer.echo("Removed.")


tables_app = typer.Typer(rich_markup_mode=None)
app.add_typer(tables_app, name="tables")
WhichTable = Annotated[str, typer.Argument(metavar="TABLE", help="A join link, its key, or an id from the list.")]


@tables_app.callback(invoke_without_command=True)
def list_tables(
    context: typer.Context, as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False
) -> None:
    """List, back up, restore and remove the tables on this server."""
    from referee.cli import tables

    if context.invoked_subcommand is None:
        with _refusals(as_json=as_json):
            if as_json:
                typer.echo(json.dumps({"tables": [table._asdict() for table in tables.tables()]}))
            else:
                typer.echo(tables.listing())


@tables_app.command("export")
def export_table(
    table: WhichTable,
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write. A .zip has the books too.")],
    yes: Annotated[
        bool, typer.Option("--yes", "-y", help="Replace a file of that name, and do not ask first.")
    ] = False,
) -> None:
    """Write all that a table holds to a file."""
    from referee.cli import tables

    def may_replace() -> bool:
        return yes or typer.confirm(f"{output} is there already. Replace it? (--yes does not ask)", err=True)

    with _refusals():
        typer.echo(tables.export(table, output, may_replace), err=True)


@tables_app.command("import")
def import_table(
    file: Annotated[Path, typer.Argument(help="A table's JSON or zip.", readable=False)],
    table: Annotated[str | None, typer.Option(help="Add it to this table, and not to a new one.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the table's key as JSON.")] = False,
) -> None:
    """Restore a table from its file."""
    from referee.cli import tables

    with _refusals(as_json=as_json, also_on_stderr=True):
        key, report = tables.import_file(file, table)
    typer.echo(report, err=as_json)
    if as_json:
        typer.echo(json.dumps({"key": key}))
    elif key and table is None:
        typer.echo(f"The first phone to open this link becomes the table's host:\n{tables.join_link(key)}")


@tables_app.command("link")
def link_table(table: WhichTable) -> None:
    """Print a new link whose first opener becomes the table's host. Other phones stay at the table."""
    from referee.cli import tables

    with _refusals():
        typer.echo(tables.host_link(table))
    typer.echo("Open it on the host's phone. If phones reach the server at another address, put that first.", err=True)


@tables_app.command("key")
def key_table(
    table: WhichTable, revoke: Annotated[bool, typer.Option("--revoke", help="Make its key useless instead.")] = False
) -> None:
    """Make a read-only key, with which the HTTP API and `referee mcp` follow a table."""
    from referee.cli import tables

    with _refusals():
        typer.echo(tables.revoke_read_key(table) if revoke else tables.make_read_key(table))
    if not revoke:
        typer.echo("Copy it now, as it cannot be shown again.", err=True)


@tables_app.command("remove")
def remove_table(
    table: WhichTable, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False
) -> None:
    """Delete a table and its books for good."""
    from referee.cli import tables

    with _refusals():
        found = tables.find(table)
        if not yes:
            typer.confirm(f"Delete this table for good, with {found.contents}?", abort=True)
        tables.remove(found)
    typer.echo("Removed.")


@app.command()
def new(
    game: Annotated[str, typer.Argument(help="The game's name.")],
    rulebook: Annotated[
        Path | None, typer.Option("--from", help="Start from the sections of this rulebook.", readable=False)
    ] = None,
) -> None:
    """Write the folder of YAML with which a checked game of your own begins."""
    from referee.shelf import new_game

    with _refusals():
        folder = new_game.write(game, rulebook)
    typer.echo(f"Wrote {folder}\nEdit its files, run `referee check {folder.name}`, and start the server again.")
    if rulebook:
        typer.echo(
            f"To have the rulebook answer what no entry does, add it with `referee add FILE --game {folder.name}`."
        )


@app.command()
def check(
    folder: Annotated[Path, typer.Argument(help="A game's folder of YAML, a folder of such games, or your game's id.")],
) -> None:
    """Check a game of your own, and list its faults by file and line."""
    from referee.shelf import libraries

    with _refusals():
        typer.echo(libraries.check(folder))


@app.command()
def llm() -> None:
    """Try the language model that REFEREE_LLM_URL and REFEREE_LLM_MODEL name, and say whether it is good enough."""
    from referee.cli import llm_trial

    with _refusals():
        is_good_enough = llm_trial.run(typer.echo)
    raise typer.Exit(0 if is_good_enough else 1)


@app.command()
def batch() -> None:
    """Answer JSON lines on standard input, one reply per line."""
    from referee.api.batch import run

    run(sys.stdin.buffer, sys.stdout)


@app.command()
def mcp() -> None:
    """Serve an assistant over the Model Context Protocol, on standard input and output."""
    from referee.cli import assistant

    with _refusals():
        assistant.serve()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Some terminals cannot show every name.
    app(prog_name="referee")
