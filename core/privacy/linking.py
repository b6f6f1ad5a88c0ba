"""/link: one account issues a code, another claims it, and the first confirms."""

import math
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.commands import Command, Group, Option, spell
from core.chat.wording import count, listed
from core.domain.errors import RefusalError
from core.domain.learners import Login
from core.feature import Feature
from core.privacy import accounts, codes, merging
from core.privacy.names import describe
from core.storage.links import Claim
from core.turn import Turn

_MINUTES = 10
_TERM = timedelta(minutes=_MINUTES)
"""How long a code, a claim and a lock-out each last."""
_MOST_TRIES = 5

feature = Feature()


@feature.command(
    Command(
        "link",
        "Share one history between your accounts",
        (Option("code", "The code that /link gave you on your other account"),),
        group=Group.DATA,
    )
)
def link(turn: Turn, options: Mapping[str, str]) -> None:
    """Claim the code that was given. With none, show the request that waits here, or else give a code."""
    if options.get("code", "").lower() == "cancel":
        turn.store.links.cancel(turn.login.id)
        turn.reply("Cancelled. This account has no code and no request waiting.")
    elif "code" in options:
        claim(turn, codes.digest(options["code"]))
    elif waiting := _waiting(turn):
        turn.reply(_request(turn, *waiting))
    else:
        _issue(turn)


@feature.button(Verb.LINK_CONFIRM)
def confirm(turn: Turn, action: Action) -> None:
    """Merge the claimant's history into this one, and tell both."""
    claimant = _decide(turn, action)
    if claimant.learner_id == turn.learner.id:
        turn.reply(f"This account is already linked with {describe(claimant)}.")
        return
    _check_room(turn, claimant)
    merging.absorb(turn, claimant.learner_id)
    turn.reply(accounts.linked_card(turn))
    theirs = turn.turn_of(replace(claimant, learner_id=turn.learner.id))
    theirs.message(accounts.linked_card(theirs))


@feature.button(Verb.LINK_DECLINE)
def decline(turn: Turn, action: Action) -> None:
    """Refuse the claim, and tell both."""
    claimant = _decide(turn, action)
    turn.reply(f"Declined. Nothing was shared with {describe(claimant)}, and that code no longer works.")
    turn.turn_of(claimant).message(Card("The other account declined your request to link, so nothing has changed."))


def _issue(turn: Turn) -> None:
    code = codes.new_code()
    turn.store.links.issue(turn.login.id, codes.digest(code), turn.now + _TERM)
    how = (
        f"send `/link {code}` from it (on Slack, `{spell('link', 'slack')} {code}`), then confirm here. "
        f"The code works once, for {_MINUTES} minutes. Keep it to yourself."
    )
    if len(turn.store.learners.logins(turn.learner.id)) == 1:
        turn.confide(Card(f"To share one history with another account of yours, {how}", f"Your code is {code}"))
    else:
        card = accounts.accounts_card(turn)
        turn.confide(replace(card, body=f"{card.body}\n\nTo add another account, {how}"))


def claim(turn: Turn, digest: str) -> None:
    """Ask the account that issued the code with that digest to confirm."""
    links = turn.store.links
    tries, tried_at = links.wrong_tries(turn.login.id, turn.now - _TERM)
    if tries >= _MOST_TRIES:
        raise RefusalError(_locked_out(tried_at + _TERM - turn.now))
    issuer_id = links.issuer(digest, turn.now)
    issuer = turn.store.learners.login_by_id(issuer_id) if issuer_id else None
    if issuer is None:
        # A reply, since a refusal would roll the count back.
        links.set_wrong_tries(turn.login.id, tries + 1, turn.now)
        turn.reply(_wrong_code(_MOST_TRIES - tries - 1))
        return
    if issuer.id == turn.login.id:
        raise RefusalError("That is this account's own code. Send it from the other account that you want to link.")
    if issuer.learner_id == turn.learner.id:
        raise RefusalError(f"This account is already linked with {describe(issuer)}.")
    _check_room(turn, issuer)
    made = Claim(issuer.id, turn.login.id, turn.now + _TERM)
    links.claim(made)
    theirs = turn.turn_of(issuer)
    # The claimant is warned too: whoever sends a stranger a code stands to gain that stranger's history.
    turn.reply(
        f"That code is from {describe(issuer)}. Press Confirm there within {_MINUTES} minutes, and both accounts will "
        f"see one history. If no message arrives there, {theirs.command('link')} shows the request.\n\n"
        f"Not your account? Send {turn.command('link', 'cancel')} now."
    )
    theirs.message(_request(theirs, made, turn.login))


def _wrong_code(tries_left: int) -> str:
    fault = "That code is wrong, used or expired."
    if not tries_left:
        return f"{fault} {_locked_out(_TERM)}"
    left = "1 try" if tries_left == 1 else f"{tries_left} tries"
    return f"{fault} Check it, or get a new one with `/link` on your other account. You have {left} left."


def _locked_out(remaining: timedelta) -> str:
    minutes = count(math.ceil(remaining / timedelta(minutes=1)), "minute")
    return f"After {_MOST_TRIES} wrong codes, this account has to wait. Try again in {minutes}, with a new code."


def _check_room(turn: Turn, other: Login) -> None:
    logins = turn.store.learners.logins
    if len(logins(turn.learner.id)) + len(logins(other.learner_id)) > accounts.MOST_ACCOUNTS:
        raise RefusalError(
            f"I can link {accounts.MOST_ACCOUNTS} accounts at most. Unlink one in {turn.command('link')} first."
        )


def _waiting(turn: Turn) -> tuple[Claim, Login] | None:
    claim = turn.store.links.pending(turn.login.id, turn.now)
    claimant = claim and turn.store.learners.login_by_id(claim.claimant_id)
    return (claim, claimant) if claim and claimant else None


def _request(turn: Turn, claim: Claim, claimant: Login) -> Card:
    others = [login for login in turn.store.learners.logins(claimant.learner_id) if login.id != claimant.id]
    along = f" It is linked with {listed(map(describe, others))}, which would join too." if others else ""
    body = (
        f"Your code was entered by {describe(claimant)}.{along}\n\n"
        "Confirm only if that was you. A linked account can see, export and erase your whole history."
    )
    buttons = (
        Button("Confirm", Action(Verb.LINK_CONFIRM, _seal(claim)), Tone.PRIMARY),
        Button("Decline", Action(Verb.LINK_DECLINE, _seal(claim))),
    )
    return Card(body, "Link these accounts?", rows=(buttons,))


def _seal(claim: Claim) -> tuple[str, ...]:
    """What ties a button to this claim and no later one."""
    return str(claim.issuer_id), str(claim.claimant_id), str(int(claim.expires_at.timestamp()))


def _decide(turn: Turn, action: Action) -> Login:
    """Close the claim that the button belongs to, and return its claimant."""
    waiting = _waiting(turn)
    if waiting is None or action.args != _seal(waiting[0]):
        raise RefusalError(
            "That request has expired, was already answered, or is for another account. "
            f"{turn.command('link')} starts again."
        )
    turn.store.links.close(turn.login.id)
    return waiting[1]
