"""The `wordspar` command.

Each command imports what it needs when it runs. Solver processes load this module too, and
`solve` should not wait for Discord's libraries.
"""

import typer

from bot.cli import judge, operate, restore, setup, solve

# A traceback with local variables would show the token.
app = typer.Typer(
    help="Wordspar: word games for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback()(operate.options)
app.command()(setup.setup)
app.command()(operate.run)
app.command()(operate.status)
app.command()(operate.demo)
app.command()(operate.backup)
app.command()(restore.restore)
app.command()(operate.doctor)
app.add_typer(solve.app, name="solve")
app.add_typer(judge.app, name="judge")
