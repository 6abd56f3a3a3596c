"""`baithak run` as the obvious bot would be: every card edits the room and all four DMs, in turn.

It keeps our pacing and our merging of edits that are still waiting, both of which flatter it.
"""

import sys

from bot import cli
from bot.delivery.courier import Courier
from bot.delivery.pacer import Pacer, Priority

submit = Pacer.submit


async def acknowledge_only(courier, box, reply, message_id):
    await reply.defer()
    box.is_stale = True


if __name__ == "__main__":
    Courier._answer = acknowledge_only
    Pacer.submit = lambda pacer, key, priority, work: submit(pacer, key, Priority.PROMPT, work)
    sys.exit(cli.main())
