"""The `referee` command. Each subcommand imports what it needs, so that the server starts without waiting for it."""

import sys
from importlib.metadata import version
from typing import Annotated, NoReturn

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _fail(message: object) -> NoReturn:
    typer.echo(str(message), err=True)
    raise typer.Exit(1)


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

        try:
            launcher.serve(port, address, share=share, open_browser=browser)
        except launcher.LaunchError as error:
            _fail(error)


@app.command()
def batch() -> None:
    """Answer JSON lines on standard input, one reply per line."""
    from referee.batch import run

    run(sys.stdin.buffer, sys.stdout)


def main() -> None:
    app(prog_name="referee")
