"""One Slack member is one learner, whichever workspace their account was stored under."""

from core.privacy import merging
from core.turn import Turn


def reunite(turn: Turn) -> None:
    """Take in any history of the member's that is stored under the other side of a Slack Connect channel."""
    if turn.origin.account.platform == "slack":
        for learner_id in turn.store.links.same_member(turn.login):
            merging.absorb(turn, learner_id)
