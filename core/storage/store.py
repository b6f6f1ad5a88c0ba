"""All repositories, on one transaction."""

import sqlalchemy as sa

from core.storage.activity import Activity
from core.storage.agenda import Agenda
from core.storage.assignments import Assignments
from core.storage.coding import Coding
from core.storage.contacts import Contacts
from core.storage.conversations import Conversations
from core.storage.decks import DeckCards, Decks
from core.storage.generated import Generated
from core.storage.guards import Guards
from core.storage.installations import Installations
from core.storage.learners import Learners
from core.storage.ledger import Ledger
from core.storage.links import Links
from core.storage.mocks import Mocks
from core.storage.personal import Personal
from core.storage.plans import Plans
from core.storage.preparation import Interviews, Profiles
from core.storage.question_reports import QuestionReports
from core.storage.queues import Jobs, Outbox
from core.storage.quizzes import Quizzes
from core.storage.roster import Digests, Roster
from core.storage.rounds import Drafts, LatestButtons, Rounds, Sessions
from core.storage.sent_cards import SentCards
from core.storage.servers import Servers
from core.storage.standing import Cards, Tallies
from core.storage.stories import Stories
from core.storage.study import Channels, Posts


class Store:
    """What a transaction's function is given."""

    def __init__(self, connection: sa.Connection) -> None:
        self.learners = Learners(connection)
        self.guards = Guards(connection)
        self.rounds = Rounds(connection)
        self.drafts = Drafts(connection)
        self.latest_buttons = LatestButtons(connection)
        self.sent_cards = SentCards(connection)
        self.sessions = Sessions(connection)
        self.ledger = Ledger(connection)
        self.tallies = Tallies(connection)
        self.cards = Cards(connection)
        self.jobs = Jobs(connection)
        self.outbox = Outbox(connection)
        self.activity = Activity(connection)
        self.links = Links(connection)
        self.personal = Personal(connection)
        self.channels = Channels(connection)
        self.posts = Posts(connection)
        self.digests = Digests(connection)
        self.roster = Roster(connection)
        self.quizzes = Quizzes(connection)
        self.coding = Coding(connection)
        self.assignments = Assignments(connection)
        self.decks = Decks(connection)
        self.deck_cards = DeckCards(connection)
        self.question_reports = QuestionReports(connection)
        self.profiles = Profiles(connection)
        self.interviews = Interviews(connection)
        self.contacts = Contacts(connection)
        self.plans = Plans(connection)
        self.mocks = Mocks(connection)
        self.stories = Stories(connection)
        self.generated = Generated(connection)
        self.conversations = Conversations(connection)
        self.agenda = Agenda(connection)
        self.servers = Servers(connection)
        self.installations = Installations(connection)
