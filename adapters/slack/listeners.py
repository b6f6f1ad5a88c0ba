"""The Bolt app. Each listener acknowledges at once, and leaves the rest to a task."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from http import HTTPStatus

import structlog
from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_bolt.authorization import AuthorizeResult

from adapters.slack.api import SILENT, Api
from adapters.slack.config import SlackConfig
from adapters.slack.manifest import REMOVAL_EVENTS
from adapters.slack.parse import opens_home
from adapters.slack.rich_text import Json
from adapters.slack.tasks import Tasks
from adapters.slack.workspaces import Workspace, Workspaces

log = structlog.get_logger()

RESTARTING = "I am restarting. Try again in a moment."
NOT_INSTALLED = "I don't serve this workspace. Ask whoever runs me to admit it, and for the link that installs me."

# Bolt acknowledges only what has a listener, and Slack retries or reports whatever is not acknowledged.
_ANY = re.compile(".*")


class Listeners:
    """One listener for each kind of payload. Bolt supplies their arguments by name."""

    def __init__(self, workspaces: Workspaces, tasks: Tasks) -> None:
        self._workspaces = workspaces
        self._tasks = tasks

    async def authorize(self, context: AsyncBoltContext) -> AuthorizeResult | None:
        """Find the payload's workspace, which the listeners then take from the context."""
        workspace = context["workspace"] = await self._workspaces.find(context.team_id or "")
        if workspace is None:
            return None
        return AuthorizeResult(enterprise_id=None, team_id=workspace.bot.workspace, bot_user_id=workspace.bot.user)

    async def command(self, ack: AsyncAck, body: Json, workspace: Workspace) -> None:
        if self._tasks.draining:
            await ack(RESTARTING)
            return
        await ack()
        self._tasks.start(workspace.turns.interact(workspace.parser.command(body), body))

    async def press(self, ack: AsyncAck, body: Json, workspace: Workspace) -> None:
        await ack()
        parsing, turns, tasks = workspace.parser.press(body), workspace.turns, self._tasks
        tasks.start(turns.turn_away(parsing, RESTARTING) if tasks.draining else turns.interact(parsing, body))

    async def submission(self, ack: AsyncAck, body: Json, workspace: Workspace) -> BoltResponse | None:
        if not self._tasks.draining:
            await ack()
            self._tasks.start(workspace.turns.handle(workspace.parser.submission(body)))
        elif field := next(iter(body["view"]["state"]["values"]), None):
            # An error keeps the form open, with its text.
            await ack(response_action="errors", errors={field: RESTARTING})
        else:
            return BoltResponse(status=HTTPStatus.SERVICE_UNAVAILABLE)
        return None

    async def event(self, body: Json, workspace: Workspace) -> BoltResponse:
        if self._tasks.draining:
            # Left unacknowledged, it is delivered again after the restart.
            return BoltResponse(status=HTTPStatus.SERVICE_UNAVAILABLE)
        parser, turns = workspace.parser, workspace.turns
        work = turns.show_home(parser.visitor(body)) if opens_home(body) else turns.handle(parser.event(body))
        self._tasks.start(work)
        return BoltResponse(status=HTTPStatus.OK)

    async def removal(self, body: Json, context: AsyncBoltContext) -> BoltResponse:
        """Erase the token before acknowledging, so that Slack tells us again if that fails.

        Bolt's own listeners ignore the event's time, so a late redelivery would undo a newer installation.
        """
        if body["event"]["type"] == "app_uninstalled" or body["event"].get("tokens", {}).get("bot"):
            end_of_that_second = datetime.fromtimestamp(body["event_time"] + 1, UTC)
            await self._workspaces.uninstalled(context.team_id or "", end_of_that_second)
        return BoltResponse(status=HTTPStatus.OK)


def build_app(api: Api, config: SlackConfig, listeners: Listeners) -> AsyncApp:
    """An app that asks Slack nothing before it acknowledges. Bolt checks the signature of whatever comes by HTTP."""

    async def authorize(context: AsyncBoltContext) -> AuthorizeResult | None:  # Bolt cannot take a method here.
        found = await listeners.authorize(context)
        if found is None and (url := context.response_url):
            # Bolt's own way to say so would replace the message whose button was pressed.
            context["respond"] = lambda text: api.respond(url, {"text": text})
        return found

    async def report(error: Exception) -> None:
        log.error("slack_payload_failed", exc_info=error)

    with _without_oauth():
        app = AsyncApp(
            name="adapters.slack.bolt",
            logger=SILENT,
            client=api.web,
            signing_secret=config.signing_secret,
            authorize=authorize,  # type: ignore[arg-type]  # Bolt documents None for a workspace with no token.
            user_facing_authorize_error_message=NOT_INSTALLED,
            # Listeners return at once, and otherwise Bolt polls for their acknowledgement.
            process_before_response=True,
        )
    app.command(_ANY)(listeners.command)
    app.block_action(_ANY)(listeners.press)
    app.view_submission(_ANY)(listeners.submission)
    for name in REMOVAL_EVENTS:
        app.event(name)(listeners.removal)
    app.event(_ANY)(listeners.event)
    app.error(report)
    return app


@contextmanager
def _without_oauth() -> Iterator[None]:
    """With a client id in the environment, Bolt sets up OAuth with tokens in plain files. No argument stops it."""
    client_id = os.environ.pop("SLACK_CLIENT_ID", None)
    try:
        yield
    finally:
        if client_id is not None:
            os.environ["SLACK_CLIENT_ID"] = client_id
