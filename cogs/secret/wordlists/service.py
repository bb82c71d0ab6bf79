"""A server's own word list: taking it in, and keeping it."""

from typing import NamedTuple

from bot.db.database import Database
from bot.db.transaction import Transaction
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.solve.workers import Urgency, Worker
from bot.text.language import _
from bot.text.reading.ways import Way
from cogs.secret.wordlists import store
from cogs.secret.wordlists.vetting import Option, need_a_choice, option, options

MOST_BYTES = 1024 * 1024


class Upload(NamedTuple):
    """An upload that is still kept, and its readings."""

    id: int
    options: list[Option]


class WordListService:
    """Reads uploads in a solver's process, and keeps each for an hour so that it can be undone."""

    def __init__(self, database: Database, worker: Worker) -> None:
        self._database = database
        self._worker = worker

    async def read(self, ctx: BaseContext) -> list[str]:
        ctx.require_manager()
        async with self._database.read() as tx:
            return await store.word_list(tx, ctx.server_id)

    async def upload(self, ctx: BaseContext, data: bytes) -> Upload:
        """Keep a file, and replace the list if just one likely reading gives words."""
        ctx.require_manager()
        found = await self._worker.run(ctx.asking(Urgency.SOLVE), options, data, every=False)
        async with self._database.write() as tx:
            upload_id = await store.add_upload(tx, ctx.server_id, data, ctx.now)
            if need_a_choice(found):
                await store.set_menu(tx, upload_id, [each.way for each in found])
            elif found[0].vetted.words:
                await store.apply(tx, ctx.server_id, upload_id, found[0].vetted.words)
        return Upload(upload_id, found)

    async def every_reading(self, ctx: BaseContext, upload_id: int) -> Upload:
        """Find all the ways to read an upload. The likely ones keep their places, at the top."""
        async with self._database.read() as tx:
            await _require_open(tx, ctx, upload_id)
            data = await store.file(tx, upload_id)
        found = await self._worker.run(ctx.asking(Urgency.SOLVE), options, data, every=True)
        if not found[0].vetted.words:
            raise Refusal(_("No other way of reading that file gives a list to play with."))
        async with self._database.write() as tx:
            await store.set_menu(tx, upload_id, [each.way for each in found])
        return Upload(upload_id, found)

    async def choose(self, ctx: BaseContext, upload_id: int, place: int) -> Upload:
        """Replace the list with one reading from the menu."""
        async with self._database.read() as tx:
            await _require_open(tx, ctx, upload_id)
            way = await store.menu_entry(tx, upload_id, place)
        if not way:
            raise Refusal(_("That reading is not on the menu."))
        chosen = await self._worker.run(ctx.asking(Urgency.SOLVE), option, Way(*way))
        if chosen.vetted.words:
            async with self._database.write() as tx:
                await _require_open(tx, ctx, upload_id)
                await store.apply(tx, ctx.server_id, upload_id, chosen.vetted.words)
        return Upload(upload_id, [chosen])

    async def undo(self, ctx: BaseContext, upload_id: int) -> list[str]:
        """Go back to the list from before an upload, and return it."""
        async with self._database.write() as tx:
            await _require_open(tx, ctx, upload_id)
            await store.undo(tx, ctx.server_id, upload_id)
            return await store.word_list(tx, ctx.server_id)

    async def remove(self, ctx: BaseContext) -> None:
        ctx.require_manager()
        async with self._database.write() as tx:
            if not await store.remove_word_list(tx, ctx.server_id):
                raise Refusal(
                    _("This server has no list of its own. `!wordlist` shows how to add one.")
                )
            await store.delete_uploads(tx, ctx.server_id)


async def _require_open(tx: Transaction, ctx: BaseContext, upload_id: int) -> None:
    ctx.require_manager()
    if not await store.is_open(tx, ctx.server_id, upload_id, ctx.now):
        raise Refusal(_("That file is no longer waiting. Attach it to `!wordlist upload` again."))
