"""/deck list and /deck remove, and the Report button."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.commands import Command, Group, Option
from core.chat.markup import literal, mention
from core.decks.importing import server_of
from core.decks.staging import contents
from core.domain.decks import Deck
from core.domain.errors import RefusalError
from core.feature import Feature
from core.turn import Turn

feature = Feature()


@feature.command(Command("deck list", "See the imported decks", group=Group.DECKS))
def list_decks(turn: Turn, _options: Mapping[str, str]) -> None:
    """Show the decks that the learner can practise here."""
    if not turn.decks:
        raise RefusalError(f"There are no imported decks yet. {turn.command('deck import')} adds one.")
    lines = []
    for deck in turn.decks:
        whose = "yours" if deck.personal else "this server's" if deck.owner.workspace else "everyone's"
        indexed = turn.services.search.indexed(deck.id)
        searching = f" · indexing for search, {indexed / deck.size:.0%}" if 0 < indexed < deck.size else ""
        lines.append(f"- **{literal(deck.name)}** · {contents(deck.topics)} · {whose}{searching}")
    buttons = [Button(f"Practice {deck.name}", Action(Verb.PRACTISE, (deck.track,))) for deck in turn.decks]
    turn.reply(Card("\n".join(lines), "Decks", rows=rows_of(buttons)))


@feature.command(
    Command(
        "deck remove",
        "Remove an imported deck; past attempts are kept",
        (Option("name", "The deck's name"),),
        group=Group.DECKS,
    ),
    checks_access=True,
)
def remove(turn: Turn, options: Mapping[str, str]) -> None:
    """Ask before removing the named deck, or else ask which."""
    name = options.get("name", "")
    decks = [deck for deck in _removable(turn) if name.casefold() in ("", deck.name.casefold(), deck.track)]
    if not decks:
        which = f"called {mention(name)} " if name else ""
        raise RefusalError(
            f"There is no deck {which}that you can remove. A server's deck needs an admin, in a channel."
        )
    if name and len(decks) == 1:
        ask_to_remove(turn, Action(Verb.DECK_REMOVE, (decks[0].key,)))
        return
    buttons = [
        Button(deck.name if deck.personal else f"{deck.name} (the server's)", Action(Verb.DECK_REMOVE, (deck.key,)))
        for deck in decks
    ]
    turn.reply(Card("Which deck shall I remove?", rows=rows_of(buttons)))


@feature.button(Verb.DECK_REMOVE, checks_access=True)
def ask_to_remove(turn: Turn, action: Action) -> None:
    """Say what removing the deck does, and ask for a confirmation."""
    deck = _chosen(turn, action)
    line = (
        f"Remove {mention(deck.name)}, with its {contents(deck.topics)}"
        f"{'' if deck.personal else ', for everyone here'}? "
        "Past attempts are kept, and its reviews return if it is imported again."
    )
    turn.reply(Card(line, rows=((Button("Confirm", Action(Verb.DECK_REMOVE_CONFIRM, action.args), Tone.BAD),),)))


@feature.button(Verb.DECK_REMOVE_CONFIRM, checks_access=True)
def confirm_removal(turn: Turn, action: Action) -> None:
    """Remove the deck."""
    deck = _chosen(turn, action)
    turn.store.decks.discard(deck.id)
    turn.reply(f"Removed {mention(deck.name)}.")


@feature.button(Verb.REPORT)
def report(turn: Turn, action: Action) -> None:
    """Tell the operator that the question is faulty."""
    question = turn.catalogue.get(action.arg(0))
    if question is None:
        raise RefusalError("That question has already been withdrawn.")
    if any(deck.personal and deck.track == question.track for deck in turn.decks):
        raise RefusalError(
            "That card is from your own deck, which nobody else sees. Mend the file, and import it again."
        )
    if not turn.store.question_reports.report(turn.learner.id, question.id, turn.now):
        raise RefusalError("You have already reported that question.")
    turn.reply("Thank you. Whoever runs this bot will see that the question needs a look, but not your answer.")


def _removable(turn: Turn) -> list[Deck]:
    return [deck for deck in turn.decks if deck.personal or deck.owner == server_of(turn)]


def _chosen(turn: Turn, action: Action) -> Deck:
    if deck := next((deck for deck in _removable(turn) if deck.key == action.arg(0)), None):
        return deck
    raise RefusalError("That deck has gone, or is not yours to remove.")
