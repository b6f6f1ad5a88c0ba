"""Cards as messages or the Home tab, and forms as modals, within Slack's limits."""

from urllib.parse import urlencode

from adapters.slack.rich_text import Json, preformatted, rich_text
from adapters.slack.text import escape
from core.chat.cards import MENU_LABEL, MOST_SHOWN, Button, Card, Field, FieldKind, Form, Tone
from core.chat.markup import shorten, split

BODY_LIMIT = 3500
FALLBACK_BYTES = 3900
"""Near 4,000 bytes of text, Slack splits a post and refuses an edit."""
HEADER_LIMIT = 150
FOOTER_LIMIT = 2000
BUTTON_LIMIT = 75
OPTION_VALUE_LIMIT = 150
MODAL_TITLE_LIMIT = 24
LABEL_LIMIT = 2000
INPUT_LIMIT = 3000
INTRO_PIECES = 3
HOME_PIECES = 10

HOME_NOTE = "I reply to these buttons in the Messages tab."
WORKING = "Working on it…"
_CARD = "card:"

_BUTTON_STYLES = {Tone.PRIMARY: "primary", Tone.GOOD: "primary", Tone.BAD: "danger"}


def messages(card: Card, ref: str = "") -> list[Json]:
    """The messages that show a card: the title is on the first, and the footer and buttons are on the last.

    The `ref` comes back with a press, since an ephemeral message has no id by which to know it.
    """
    pieces = split(card.body, BODY_LIMIT) or [""]
    last = len(pieces) - 1
    drafts = (
        _message(
            Card(
                piece,
                title=card.title if position == 0 else "",
                footer=card.footer if position == last else "",
                rows=card.rows if position == last else (),
            ),
            ref,
        )
        for position, piece in enumerate(pieces)
    )
    return [draft for draft in drafts if draft["blocks"]]


def _message(card: Card, ref: str) -> Json:
    blocks = [*_header(card.title), *rich_text(card.body), *_small_print(card.footer), *_rows(card, ref)]
    words = card.text.strip() or ", ".join(button.label for button in card.buttons) or "…"
    return {"text": _fallback(words), "blocks": blocks, "unfurl_links": False, "unfurl_media": False}


def mentioning(group: str, message: Json) -> Json:
    """The message under a line that notifies the user group."""
    section = {"type": "rich_text_section", "elements": [{"type": "usergroup", "usergroup_id": group}]}
    return message | {"blocks": [{"type": "rich_text", "elements": [section]}, *message["blocks"]]}


def home(card: Card) -> Json:
    """The Home tab that shows a card. A picture there needs a public address, so the sketch takes its place."""
    blocks = [
        *_header(card.title),
        *_prose(card.body, HOME_PIECES),
        *preformatted(shorten(card.sketch, BODY_LIMIT)),
        *_small_print(card.footer),
        *_rows(card),
        *_small_print(HOME_NOTE if card.buttons else ""),
    ]
    return {"type": "home", "blocks": blocks}


def _header(title: str) -> list[Json]:
    return [{"type": "header", "text": _plain_text(title, HEADER_LIMIT)}] if title.strip() else []


def _prose(markdown: str, pieces: int) -> list[Json]:
    return [block for piece in split(markdown, BODY_LIMIT)[:pieces] for block in rich_text(piece)]


def _small_print(text: str) -> list[Json]:
    return [{"type": "context", "elements": [_plain_text(text, FOOTER_LIMIT)]}] if text.strip() else []


def _rows(card: Card, ref: str = "") -> list[Json]:
    rows = [[_button(button, column) for column, button in enumerate(row)] for row in card.shown_rows]
    if card.menu:
        rows[-1] += _menu(card.menu)
    return [
        {"type": "actions", "elements": row} | ({"block_id": f"{_CARD}{ref}:{position}"} if ref else {})
        for position, row in enumerate(rows)
    ]


def _menu(buttons: tuple[Button, ...]) -> list[Json]:
    """An action that is too long for an option stays a button, since Slack would refuse the whole message."""
    fitting = [button for button in buttons if len(button.action.encode()) <= OPTION_VALUE_LIMIT]
    options = [{"text": _plain_text(each.label, BUTTON_LIMIT), "value": each.action.encode()} for each in fitting]
    placeholder = _plain_text(MENU_LABEL, BUTTON_LIMIT)
    menu = {"type": "static_select", "action_id": "menu", "placeholder": placeholder, "options": options}
    others = [_button(each, column) for column, each in enumerate(buttons, MOST_SHOWN) if each not in fitting]
    return [*others, menu] if options else others


def ref_in(block_id: str) -> str:
    """The `ref` of the card that a row of buttons belongs to, if it has one."""
    return block_id.removeprefix(_CARD).partition(":")[0] if block_id.startswith(_CARD) else ""


def _fallback(words: str) -> str:
    """What notifications and screen readers use. It is the one part that Slack parses."""
    escaped = escape(words)
    if len(escaped.encode()) <= FALLBACK_BYTES:
        return escaped
    cut = escaped.encode()[: FALLBACK_BYTES - len("…".encode())].decode(errors="ignore")
    whole, ampersand, entity = cut.rpartition("&")
    return (whole if ampersand and ";" not in entity else cut) + "…"


def _button(button: Button, column: int) -> Json:
    return {
        "type": "button",
        "text": _plain_text(button.label, BUTTON_LIMIT),
        "action_id": f"{button.action.verb}-{column}",
        "value": button.action.encode(),
    } | ({"style": _BUTTON_STYLES[button.tone]} if button.tone in _BUTTON_STYLES else {})


def _plain_text(text: str, limit: int) -> Json:
    return {"type": "plain_text", "text": shorten(text, limit), "emoji": True}


def pointer(workspace: str, channel: str) -> Json:
    """The note that leads from where someone acted to the direct messages in which the bot replied."""
    link = "https://slack.com/app_redirect?" + urlencode({"team": workspace, "channel": channel})
    runs = [
        {"type": "text", "text": "I have replied in "},
        {"type": "link", "text": "our direct messages", "url": link},
        {"type": "text", "text": "."},
    ]
    section = {"type": "rich_text_section", "elements": runs}
    return {
        "text": "I have replied in our direct messages.",
        "blocks": [{"type": "rich_text", "block_id": "pointer", "elements": [section]}],
        "unfurl_links": False,
    }


def working() -> Json:
    """The note that a reply is coming."""
    return {"text": WORKING, "blocks": [block | {"block_id": "working"} for block in _small_print(WORKING)]}


def modal(form: Form, metadata: str) -> Json:
    """The view that shows a form. `metadata` comes back with its submission."""
    return {
        "type": "modal",
        "callback_id": form.action.verb.value,
        "private_metadata": metadata,
        "title": _plain_text(form.title, MODAL_TITLE_LIMIT),
        "submit": _plain_text("Submit", MODAL_TITLE_LIMIT),
        "close": _plain_text("Cancel", MODAL_TITLE_LIMIT),
        "blocks": [*_prose(form.intro, INTRO_PIECES), *map(_input, form.fields)],
    }


def _input(field: Field) -> Json:
    element: Json = {"type": "file_input", "max_files": 1} if field.kind is FieldKind.FILE else _text_input(field)
    block = {
        "type": "input",
        "block_id": field.name,
        "label": _plain_text(field.label, LABEL_LIMIT),
        "optional": not field.required,
        "element": element | {"action_id": field.name},
    }
    hint = " ".join(filter(None, (field.help, _capacity(field))))
    return block | ({"hint": _plain_text(hint, LABEL_LIMIT)} if hint else {})


def _text_input(field: Field) -> Json:
    holds = min(field.limit, INPUT_LIMIT)
    element = {"type": "plain_text_input", "multiline": field.kind is FieldKind.PARAGRAPH, "max_length": holds}
    return element | ({"initial_value": field.value[:holds]} if field.value else {})


def _capacity(field: Field) -> str:
    if field.kind is FieldKind.FILE or field.limit <= INPUT_LIMIT:
        return ""
    cut = ", so the end of your text is not shown" if len(field.value) > INPUT_LIMIT else ""
    return f"This box holds {INPUT_LIMIT:,} characters{cut}."
