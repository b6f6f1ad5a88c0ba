"""Who may run a study channel, and how they stop it."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.commands import Command, Group, Option
from core.chat.markup import literal
from core.chat.wording import listed
from core.domain.errors import RefusalError
from core.domain.study import Channel, ChannelState
from core.feature import Feature
from core.learners.times import NOTHING
from core.study import posting
from core.turn import Turn

feature = Feature()


def run_channel(turn: Turn, *, to_post: bool = False) -> Channel:
    """The channel that the learner acted in, locked, if they may run it. It is made if it is new."""
    place = turn.origin.place
    if place.direct:
        raise RefusalError("Run that in the channel where the questions should be posted.")
    if not (turn.access.admin or turn.login.id in turn.store.channels.hosts(place)):
        who = {
            "discord": "You need the Manage Channels permission here to do that.",
            "slack": "That is for workspace admins, this channel's creator and the co-hosts whom they name.",
        }
        # Slack does not say who made a private channel until the bot is in it.
        also = turn.access.cannot_post if place.platform == "slack" else ""
        raise RefusalError(f"{who.get(place.platform, 'That is for admins.')} {also}".strip())
    if to_post and turn.access.cannot_post:
        raise RefusalError(f"I can't post questions here yet. {turn.access.cannot_post}")
    turn.see_as(place)  # An admin's personal decks are not the channel's.
    channel = turn.store.channels.open(replace(place, thread=""), ChannelState(timezone=turn.learner.timezone or "UTC"))
    turn.store.digests.subscribe(channel.id, turn.login.id)  # No platform lists a channel's admins for us.
    return channel


@feature.command(
    Command(
        "study cohosts",
        "Name the people who may also run this study channel",
        (Option("people", "Mention them, or say none", people=True),),
        only_on="slack",
        group=Group.ADMINS,
    ),
    checks_access=True,
)
def name_cohosts(turn: Turn, options: Mapping[str, str]) -> None:
    """Show the co-hosts, or replace them with the people mentioned."""
    channel = run_channel(turn)
    if options:
        if not turn.access.admin:
            raise RefusalError("Only workspace admins and this channel's creator can name co-hosts.")
        if options["people"].lower() not in NOTHING and not _only_mentions_people(turn, options["people"]):
            raise RefusalError("Pick each person from the list that appears when you type @, or say `none`.")
        logins = [turn.store.learners.enrol(replace(turn.origin.account, user=u), turn.now) for u in turn.mentioned]
        for login in (login for login in logins if not login.name):
            turn.store.learners.rename(login.id, turn.mentioned[login.account.user])
        hosts = {login.id for login in logins}
        for account_id in turn.store.channels.hosts(channel.place).keys() - hosts - {turn.login.id}:
            turn.store.digests.unsubscribe(channel.id, account_id)
        for account_id in hosts:
            turn.store.digests.subscribe(channel.id, account_id)
        turn.store.channels.set_hosts(channel.id, hosts)
    names = listed(map(literal, turn.store.channels.hosts(channel.place).values()))
    turn.reply(
        f"Co-hosts here: {names or 'nobody'}. Each {turn.command('study cohosts', '@name …')} replaces the list."
    )


def _only_mentions_people(turn: Turn, text: str) -> bool:
    """Whether each word is a mention that the platform recognised, and of a person."""
    words = set(text.replace(",", " ").split()) - {"and", "&"}
    return len(words) == len(turn.mentioned) > 0 and not any(key.startswith(("#", "!")) for key in turn.mentioned)


@feature.command(Command("study off", "Stop the daily questions here", group=Group.ADMINS), checks_access=True)
def turn_off(turn: Turn, _options: Mapping[str, str]) -> None:
    """Stop posting. The open question is revealed, and the points are kept."""
    channel = run_channel(turn)
    if not (channel.state.post_at or channel.state.open_post):
        raise RefusalError("Daily questions are already off here.")
    posting.reveal(turn, channel)
    channel.state.post_at = channel.state.recap_at = None
    turn.store.channels.save(channel)
    turn.reply(f"Daily questions are off. The points are kept, and {turn.command('study setup')} starts them again.")
