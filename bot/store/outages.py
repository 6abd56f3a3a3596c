"""The log of outages, and the heartbeat that says when the bot was last well."""

from collections.abc import Iterable

from bot.downtime import Span
from bot.store.database import Queries
from bot.subject import Subject


class OutageStore(Queries):
    async def since(self, moment: float) -> list[tuple[Subject, Span]]:
        rows = await self._db.read("SELECT * FROM outages WHERE ended > ? ORDER BY ended", moment)
        return [(scope, (began, ended)) for scope, began, ended in rows]

    async def last_heartbeat(self) -> float:
        (row,) = await self._db.read("SELECT at FROM heartbeat")
        return float(row["at"])

    async def save(
        self,
        spans: Iterable[tuple[Subject, Span]],
        *,
        keep: Span,
        well_at: float,
        trouble: str | None,
    ) -> None:
        """Store outages and the heartbeat in one transaction.

        Otherwise a crash could move the heartbeat past an outage that was never logged.
        """
        await self._db.write_all(
            [
                ("DELETE FROM outages WHERE ended < ? OR began > ?", keep),
                ("UPDATE outages SET ended = ?1 WHERE ended > ?1", keep[1:]),
                *(("REPLACE INTO outages VALUES (?, ?, ?)", (s, *span)) for s, span in spans),
                ("UPDATE heartbeat SET at = ?, trouble = ?", (well_at, trouble)),
            ]
        )
