"""The one role or user group that a channel's posts notify."""

import re

from core.chat.markup import literal
from core.domain.accounts import Mention
from core.domain.errors import RefusalError
from core.learners.times import NOTHING
from core.turn import Turn

_ROLE = re.compile(r"<@&([1-9][0-9]{0,19})>")
_USER_GROUP = re.compile(r"!subteam\^([A-Z0-9]+)")
_NAME = re.compile(r"@?([\w.-]{1,80})")
_EVERYONE = {"everyone", "here", "channel"}


def read(turn: Turn, text: str) -> Mention | None:
    """What the admin chose, or None to mention nobody. Anything but one role or group is refused."""
    place = turn.origin.place
    if text.lower() in NOTHING:
        return None
    # On Discord, @everyone is also the role that has the server's own id.
    role = _ROLE.fullmatch(text)
    if text.lower().removeprefix("@") in _EVERYONE or (role and role[1] == place.workspace):
        raise RefusalError("I never notify everyone. Mention one role or group that members can join, or say `none`.")
    match place.platform:
        case "discord":
            if role:
                return Mention(role[1])
            advice = "Pick one role from the list that appears when you type @"
        case "slack":
            group = _USER_GROUP.fullmatch(next(iter(turn.mentioned), ""))
            if group and list(turn.mentioned.values()) == [text]:
                return Mention(group[1], text)
            advice = "Pick one user group from the list that appears when you type @"
        case _:
            if name := _NAME.fullmatch(text):
                return Mention(name=f"@{name[1]}")
            advice = "Name one group, as in `mention:@students`"
    raise RefusalError(f"{advice}, or say `none`.")


def describe(mention: Mention) -> str:
    """For the admin, in Markdown. Only Discord gives no name."""
    return literal(mention.name) or (
        f"the role with id {mention.id}. Discord notifies it only if its settings allow anyone to mention it"
    )
