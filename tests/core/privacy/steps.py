import re

from tests.harness import only


async def code_of(chat, who):
    return re.search(r"/link (\w{4}-\w{4})", only(await chat.say("/link", who=who)).text)[1]


async def link(chat, issuer="ana", claimant="bob"):
    """Link the two, and return what each is told, by name."""
    await chat.say(f"/link {await code_of(chat, issuer)}", who=claimant)
    return by_name(await chat.press("Confirm", who=issuer))


def newest(chat, label, who="ana"):
    """The button's action, to be pressed later or by someone else."""
    return chat.terminal.button(chat.terminal.origin(who), label)[1]


def by_name(replies):
    told = {reply.to: reply for reply in replies}
    assert len(told) == len(replies), [reply.text for reply in replies]
    return told


async def learners(chat):
    """How many learners the accounts belong to."""
    return len(await chat.rows("select distinct learner_id from accounts"))
