"""Redraw the README's pictures: `python -m docs.pictures.draw`. It needs the Lato and DejaVu fonts.

A real coach plays each transcript, and the platforms' own renderers turn its cards into the payloads that are drawn.
"""

import asyncio
import tempfile
from pathlib import Path

from adapters.discord.render import pages
from adapters.slack.render import messages
from adapters.slack.rich_text import Json, rich_text
from core.chat.cards import Card
from core.chat.ports import Delivery, Receipt
from core.runner.worker import Worker
from docs.pictures.canvas import DISCORD, SLACK, Canvas, Run
from tests.harness import QUESTION, Chat, Models

ANSWER = "A stack is last in, first out and a queue is first in, first out. Stack for undo, queue for printing."
TERSE = "A stack is LIFO, so it suits undo. A queue is FIFO, so it suits print jobs."
WRONG = "They are the same thing."


async def draw_round(chat: Chat) -> None:
    """A question, its answer and the feedback, as Discord is sent them."""
    canvas = Canvas(DISCORD, "Discord · a round, by direct message")
    await chat.say("/settings remind:off")
    chat.terminal.show = lambda shown: discord_message(canvas, shown.card)
    for typed in (f"/practice {QUESTION.id}", ANSWER):
        canvas.author("Ana")
        canvas.text([Run(typed)])
        await chat.terminal.say(chat.terminal.origin("ana"), typed)
        await chat.terminal.run_due()
    canvas.save(Path(__file__).with_name("discord-round.png"))


async def draw_study(chat: Chat) -> None:
    """A post that three members answered and its thread, as Slack is sent them."""
    canvas = Canvas(SLACK, "Slack · #study")
    public: list[Card] = []
    send = chat.terminal.send

    async def keep(delivery: Delivery) -> Receipt:
        if delivery.message.place.channel and delivery.message.account is None and delivery.message.card.body:
            public.append(delivery.message.card)
        return await send(delivery)

    await chat.say("/study setup topic:dsa", channel="#study")
    chat.terminal.send = keep
    await chat.say(f"/study now {QUESTION.id}", channel="#study")
    for who, answer in (("ana", ANSWER), ("ben", TERSE), ("chloe", WRONG)):
        await chat.press("Answer", who=who, channel="#study", fill={"answer": answer})
    await chat.wait(minutes=5)
    post = public[-1]
    await chat.say("/study off", channel="#study")
    slack_message(canvas, post)
    canvas.divider("Later, in its thread")
    slack_message(canvas, next(card for card in public if "Model answer" in card.text))
    canvas.save(Path(__file__).with_name("slack-study.png"))


def discord_message(canvas: Canvas, card: Card) -> None:
    """Draw the embeds and buttons of the card's messages."""
    canvas.author("Interview Coach", app=True)
    for page in pages(card):
        payload = page.arguments()
        embed = payload["embed"].to_dict()
        with canvas.embed(embed.get("color")):
            prose(canvas, rich_text(embed.get("title", "")), "title")
            prose(canvas, rich_text(embed["description"]))
            canvas.text([Run(embed.get("footer", {}).get("text", ""))], "small")
        for row in payload["view"].to_components() if "view" in payload else []:
            canvas.buttons(
                [(part.get("label") or part["placeholder"], part.get("style", 2)) for part in row["components"]]
            )


def slack_message(canvas: Canvas, card: Card) -> None:
    """Draw the blocks of the card's messages."""
    canvas.author("Interview Coach", app=True)
    for block in (block for message in messages(card) for block in message["blocks"]):
        match block["type"]:
            case "header":
                canvas.text([Run(block["text"]["text"])], "title")
            case "rich_text":
                prose(canvas, [block])
            case "context":
                canvas.text([Run(element["text"]) for element in block["elements"]], "small")
            case "actions":
                canvas.buttons([(button["text"]["text"], button.get("style")) for button in block["elements"]])
            case other:
                raise ValueError(f"cannot draw a {other} block")


def prose(canvas: Canvas, blocks: list[Json], role: str = "body") -> None:
    """Draw the paragraphs and quotations of rich text. Discord's Markdown is read into the same form."""
    for part in (part for block in blocks for part in block["elements"]):
        runs = [Run(run["text"], next(iter(run.get("style", {})), "plain")) for run in part["elements"]]
        if part["type"] == "rich_text_quote":
            canvas.quote(runs)
        else:
            canvas.text(runs, role)


async def main() -> None:
    """Draw each picture from a new database."""
    worker = Worker()
    models = Models(worker)
    try:
        for draw in (draw_round, draw_study):
            with tempfile.TemporaryDirectory() as folder:
                async with Chat(Path(folder), models) as chat:
                    await draw(chat)
    finally:
        await models.search.close()
        await models.runner.close()
        await worker.close()


if __name__ == "__main__":
    asyncio.run(main())
