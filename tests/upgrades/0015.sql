BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rooms JSON NOT NULL, 
	dms_closed BOOLEAN NOT NULL, member_of TEXT, 
	CONSTRAINT fk_accounts_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT uq_accounts_platform_workspace_user_id UNIQUE (platform, workspace, user_id)
);
INSERT INTO "accounts" VALUES(1,1,'terminal','local','ana','ana','{}',0,NULL);
INSERT INTO "accounts" VALUES(2,1,'terminal','local','bob','bob','{}',0,NULL);
INSERT INTO "accounts" VALUES(3,3,'terminal','local','dee','dee','{}',0,NULL);
INSERT INTO "accounts" VALUES(4,4,'terminal','local','boss','boss','{}',0,NULL);
INSERT INTO "accounts" VALUES(5,5,'terminal','local','cy','cy','{}',0,NULL);
INSERT INTO "accounts" VALUES(6,6,'terminal','local','eve','eve','{}',0,NULL);
INSERT INTO "accounts" VALUES(7,7,'terminal','local','fay','fay','{}',0,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0015');
CREATE TABLE answers_seen (
	study_post_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	CONSTRAINT pk_answers_seen PRIMARY KEY (study_post_id, account_id), 
	CONSTRAINT fk_answers_seen_study_post_id FOREIGN KEY(study_post_id) REFERENCES study_posts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_answers_seen_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "answers_seen" VALUES(1,1);
INSERT INTO "answers_seen" VALUES(1,2);
CREATE TABLE assignment_items (
	assignment_id INTEGER NOT NULL, 
	class_member_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	question_id TEXT NOT NULL, 
	skipped BOOLEAN NOT NULL, 
	waiting JSON, 
	CONSTRAINT pk_assignment_items PRIMARY KEY (assignment_id, class_member_id, question_id), 
	CONSTRAINT fk_assignment_items_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assignment_items_class_member_id FOREIGN KEY(class_member_id) REFERENCES class_members (id) ON DELETE CASCADE, 
	CONSTRAINT fk_assignment_items_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE assignments (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	study_channel_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	questions JSON NOT NULL, 
	kind TEXT, 
	due_at DATETIME NOT NULL, 
	remind_at DATETIME, 
	reminded BOOLEAN NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	CONSTRAINT fk_assignments_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE
);
CREATE TABLE attempts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	source TEXT NOT NULL, 
	session_id INTEGER, 
	at DATETIME NOT NULL, 
	day DATE NOT NULL, 
	question_id TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	wording TEXT NOT NULL, 
	answer TEXT NOT NULL, 
	hinted BOOLEAN NOT NULL, 
	CONSTRAINT fk_attempts_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id), 
	CONSTRAINT fk_attempts_wording FOREIGN KEY(wording) REFERENCES wordings (digest)
);
INSERT INTO "attempts" VALUES(1,1,1,'concept','practice',1,'2027-01-04 12:00:00.000000','2027-01-04','dsa/stack-vs-queue','dsa-linear','e2bd0b926306286f6e11ee630f653363','A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.',0);
INSERT INTO "attempts" VALUES(2,1,2,'concept','practice',2,'2027-01-04 12:00:00.000000','2027-01-04','sql/inner-vs-left-join','sql-queries','dde01b9d519afb5aa7ef8820d2c9a65a','Bananas are yellow, and they grow in warm countries.',0);
INSERT INTO "attempts" VALUES(3,3,3,'concept','mock',3,'2027-01-04 12:00:00.000000','2027-01-04','sql/oltp-vs-olap','sql-engines','91ef1c24370387f43790e3ba36d26cac','I don''t know',0);
INSERT INTO "attempts" VALUES(4,1,1,'whiteboard','practice',2,'2027-01-04 12:00:00.000000','2027-01-04','code/matching-invoices','coding-hashing','200c2ff5304e006e54792803e262a227','Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.

The lookup.

One pass with a hash map of what I have seen, so O(n) time.

def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []',0);
INSERT INTO "attempts" VALUES(5,1,1,'concept','study',NULL,'2027-01-05 12:00:00.000000','2027-01-05','dsa/stack-vs-queue','dsa-linear','e2bd0b926306286f6e11ee630f653363','A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.',0);
INSERT INTO "attempts" VALUES(6,3,3,'concept','mock',6,'2027-01-05 12:00:00.000000','2027-01-05','sql/clustered-vs-secondary','sql-indexes','fdf67b5b162a40c9081731c77b7a1d61','I don''t know',0);
INSERT INTO "attempts" VALUES(7,6,6,'concept','practice',7,'2027-01-05 12:00:00.000000','2027-01-05','dsa/stack-vs-queue','dsa-linear','e2bd0b926306286f6e11ee630f653363','A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.',0);
CREATE TABLE cards (
	learner_id INTEGER NOT NULL, 
	question_id TEXT NOT NULL, 
	due DATE NOT NULL, 
	stability DOUBLE, 
	difficulty DOUBLE, 
	rated_on DATE, 
	CONSTRAINT pk_cards PRIMARY KEY (learner_id, question_id), 
	CONSTRAINT fk_cards_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "cards" VALUES(1,'dsa/stack-vs-queue','2027-01-12',7.31530074407728,2.11121423578539513243e+00,'2027-01-05');
INSERT INTO "cards" VALUES(1,'sql/inner-vs-left-join','2027-01-05',0.212,6.4133,'2027-01-04');
INSERT INTO "cards" VALUES(3,'sql/oltp-vs-olap','2027-01-05',0.212,6.4133,'2027-01-04');
INSERT INTO "cards" VALUES(1,'code/matching-invoices','2027-01-06',2.3065,2.11810397045901588342e+00,'2027-01-04');
INSERT INTO "cards" VALUES(3,'sql/clustered-vs-secondary','2027-01-06',0.212,6.4133,'2027-01-05');
CREATE TABLE class_admins (
	study_channel_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	digest_at DATETIME, 
	CONSTRAINT pk_class_admins PRIMARY KEY (study_channel_id, account_id), 
	CONSTRAINT fk_class_admins_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE, 
	CONSTRAINT fk_class_admins_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "class_admins" VALUES(1,4,NULL);
CREATE TABLE class_members (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	study_channel_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	joined_at DATETIME NOT NULL, 
	CONSTRAINT uq_class_members_study_channel_id_account_id UNIQUE (study_channel_id, account_id), 
	CONSTRAINT fk_class_members_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE, 
	CONSTRAINT fk_class_members_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "class_members" VALUES(1,1,1,'ana','2027-01-05 12:00:00.000000');
CREATE TABLE class_work (
	attempt_id INTEGER NOT NULL, 
	study_channel_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	purpose TEXT NOT NULL, 
	ref INTEGER NOT NULL, 
	day DATE NOT NULL, 
	in_time BOOLEAN NOT NULL, 
	ruling TEXT, 
	CONSTRAINT pk_class_work PRIMARY KEY (attempt_id), 
	CONSTRAINT fk_class_work_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_class_work_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE, 
	CONSTRAINT fk_class_work_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE clock_readings (
	clock TEXT NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_clock_readings PRIMARY KEY (clock)
);
INSERT INTO "clock_readings" VALUES('system','{"latest": "2027-01-05T12:00:00Z", "leaps": [["2027-01-04T12:00:00Z", "2027-01-05T12:00:00Z"]]}');
CREATE TABLE coding_results (
	attempt_id INTEGER NOT NULL, 
	learner_id INTEGER NOT NULL, 
	round_key TEXT NOT NULL, 
	problem_id TEXT NOT NULL, 
	interviewer TEXT NOT NULL, 
	score DOUBLE, 
	detail JSON NOT NULL, 
	CONSTRAINT pk_coding_results PRIMARY KEY (attempt_id), 
	CONSTRAINT fk_coding_results_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_coding_results_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "coding_results" VALUES(4,1,'3993be5b:1','code/matching-invoices','veda',10.0,'{"language": "python", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.", "probe": null, "grade": null}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup.", "probe": null, "grade": null}], "remarks": ["One pass with a hash map of what I have seen, so O(n) time."], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "quotes": [], "untrue": "", "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "similar_id": "", "fallback": "", "approach": 0}, "hints": []}');
CREATE TABLE contacts (
	interview_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	phone TEXT NOT NULL, 
	CONSTRAINT pk_contacts PRIMARY KEY (interview_id), 
	CONSTRAINT fk_contacts_interview_id FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
INSERT INTO "contacts" VALUES(1,'Sam Reyes','+14155550132');
CREATE TABLE conversations (
	learner_id INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_conversations PRIMARY KEY (learner_id), 
	CONSTRAINT fk_conversations_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE day_totals (
	learner_id INTEGER NOT NULL, 
	day DATE NOT NULL, 
	answered INTEGER NOT NULL, 
	counted INTEGER NOT NULL, 
	credit DOUBLE NOT NULL, 
	reviews INTEGER NOT NULL, 
	CONSTRAINT pk_day_totals PRIMARY KEY (learner_id, day), 
	CONSTRAINT fk_day_totals_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "day_totals" VALUES(1,'2027-01-04',3,3,2.0,0);
INSERT INTO "day_totals" VALUES(3,'2027-01-04',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(1,'2027-01-05',1,1,1.0,0);
INSERT INTO "day_totals" VALUES(3,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(6,'2027-01-05',1,0,0.0,0);
CREATE TABLE deck_cards (
	deck_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	has_answer BOOLEAN NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_deck_cards PRIMARY KEY (deck_id, "key"), 
	CONSTRAINT fk_deck_cards_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE CASCADE
);
INSERT INTO "deck_cards" VALUES(1,'df8d72fcd622',0,'56bbbb0a','medium',1,'{"key":"df8d72fcd622","topic":"Baking","question":"Why preheat an oven?","answer":"So that the dough rises before its crust sets.","difficulty":"medium"}');
CREATE TABLE deck_readers (
	learner_id INTEGER NOT NULL, 
	deck_key TEXT NOT NULL, 
	CONSTRAINT pk_deck_readers PRIMARY KEY (learner_id, deck_key), 
	CONSTRAINT fk_deck_readers_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE decks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER, 
	platform TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	state TEXT NOT NULL, 
	topics JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT fk_decks_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "decks" VALUES(1,1,'','','11d1f9720243','Kitchen','live','[["56bbbb0a", "Baking", 1]]','2027-01-04 12:00:00.000000');
CREATE TABLE drafts (
	learner_id INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	fields JSON NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (learner_id), 
	CONSTRAINT fk_drafts_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE events (
	"key" TEXT NOT NULL, 
	learner_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY ("key"), 
	CONSTRAINT fk_events_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('terminal:f5f624d6baff427f81bdc52f',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a0853abb7a2d56a194bcc293',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:81c608392ed6afea396748c2',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:42cae8880670f284981180cf',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a1f4666475d9bcb97639a98c',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:edfcf5e55b83265f12a3f5d6',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a09dfa602db96d635eaba238',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:dc2daf0387be5ff2d862b790',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:cb3d0417ef2873d4c88d1d33',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:767c6346581943ebc7f2f9c9',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c3151d823ca870bccd9c8d73',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:143d85f2715679c2e01838d8',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ed3900a35c9e570a5857882a',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:577c8ea50bdcda7fd38e9f63',3,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f7752d13e61cb03834ba5e30',3,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:38bdcb0a0deccc5c7a85d29d',3,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:fc2dc563d0ade58c9840c1e6',3,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c7ef532eb79b9d382b9c5c59',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:49dd547db8b30cb770bb9c35',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f1298e760462f02635027f11',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:e9d560ebb07607274b619d0a',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:07d2bf0db6753c5851ec5414',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:425ffb37c668b0024edca033',4,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0eaec40448e8c4d5eecf3eec',4,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:8169df285fb4cc74c143e17e',1,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d6c2503fa350697df8bac9ef',1,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c9a76469fb12fcf61b9684c1',5,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:8e2573746c8999da3e0311b1',5,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c457213d2e139e3dd1e810cc',5,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c5138f5ad24c0036593f0dc5',5,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:bd5ef5e2354fab3aa6ce9b40',3,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:dfbeea7ae792d9c369be8d96',3,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:39566a4a9972e3e57988f071',3,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:11fc38ef6a2edc94915e1a4f',6,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:40f79657c98f38de9cc2c772',7,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:stalled',6,'2027-01-05 12:00:00.000000');
CREATE TABLE generated_problems (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	problem_id TEXT NOT NULL, 
	company TEXT NOT NULL, 
	round TEXT NOT NULL, 
	problem JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT uq_generated_problems_problem_id UNIQUE (problem_id), 
	CONSTRAINT fk_generated_problems_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE grades (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	attempt_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	verdict TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	detail JSON NOT NULL, 
	CONSTRAINT fk_grades_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE
);
INSERT INTO "grades" VALUES(1,1,'2027-01-04 12:00:00.000000','correct','local','{"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met", "met"]}');
INSERT INTO "grades" VALUES(2,2,'2027-01-04 12:00:00.000000','incorrect','local','{"verdict": "incorrect", "score": 0.0, "grader": "local", "marks": ["missing", "missing", "missing"], "quotes": ["", "", ""]}');
INSERT INTO "grades" VALUES(3,3,'2027-01-04 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(4,4,'2027-01-04 12:00:00.000000','correct','tests','{"verdict": "correct", "score": 1.0, "grader": "tests", "explanation": "Elite \u00b7 10 of 10"}');
INSERT INTO "grades" VALUES(5,5,'2027-01-05 12:00:00.000000','correct','local','{"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met", "met"]}');
INSERT INTO "grades" VALUES(6,6,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
CREATE TABLE interviews (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	company TEXT NOT NULL, 
	role TEXT NOT NULL, 
	day DATE, 
	tracks JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	debrief_at DATETIME, 
	debrief_account_id INTEGER, 
	outcome TEXT, 
	planned_on DATE, 
	CONSTRAINT fk_interviews_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "interviews" VALUES(1,1,'Acme','','2027-02-01','[]','2027-01-04 12:00:00.000000','2027-02-02 10:00:00.000000',1,NULL,'2027-01-04');
CREATE TABLE jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	payload JSON NOT NULL, 
	holder TEXT, 
	due_at DATETIME, 
	failures INTEGER NOT NULL, 
	CONSTRAINT fk_jobs_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES(13,3,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "dee"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "dee", "timezone": "UTC"}, "job": {"round_id": "fb8e0c03"}}','','2027-01-05 12:20:00.000000',0);
INSERT INTO "jobs" VALUES(14,6,'terminal','grade','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "eve"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "eve", "timezone": "UTC"}, "job": {"attempt_id": 7, "rubric": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}, {"claim": "Popping from a stack takes linear time.", "correction": "Popping touches only the top item, so it takes constant time."}, {"claim": "A queue can only be implemented with a linked list.", "correction": "A ring buffer or two stacks also make an efficient queue."}, {"claim": "A priority queue always serves items in arrival order too.", "correction": "A priority queue serves the highest-priority item first, whenever it arrived."}]}, "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "skip_llm_because": "", "in_place": false, "addition": ""}}','a1b0b95b189e3945','2027-01-05 12:00:08.000000',0);
CREATE TABLE latest_buttons (
	account_id INTEGER NOT NULL, 
	buttons JSON NOT NULL, 
	followed BOOLEAN NOT NULL, 
	CONSTRAINT pk_latest_buttons PRIMARY KEY (account_id), 
	CONSTRAINT fk_latest_buttons_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "latest_buttons" VALUES(1,'[["Answer", "answer:bb6e9dde:1", "dm"], ["Hint", "hint:bb6e9dde:1", "dm"], ["Show answer", "reveal:bb6e9dde:1", "dm"], ["Skip", "skip:bb6e9dde:1", "dm"], ["Stop", "stop:bb6e9dde:1", "dm"]]',0);
INSERT INTO "latest_buttons" VALUES(2,'[["Remind ana in the terminal", "remind-here:1", "dm"], ["Remind bob in the terminal", "remind-here:2", "dm"]]',0);
INSERT INTO "latest_buttons" VALUES(3,'[["Answer", "answer:fb8e0c03:2", "dm"], ["Skip", "skip:fb8e0c03:2", "dm"], ["Stop", "stop:fb8e0c03:2", "dm"]]',0);
INSERT INTO "latest_buttons" VALUES(4,'[["Change", "study-setup", "#study"]]',1);
INSERT INTO "latest_buttons" VALUES(5,'[["Submit", "code-submit:a9bdd5fa:1:3", "dm"], ["Hint", "code-hint:a9bdd5fa:1:0", "dm"], ["Finish", "code-finish:a9bdd5fa:1", "dm"]]',0);
INSERT INTO "latest_buttons" VALUES(6,'[["Answer", "answer:a6919a8c:1", "dm"], ["Hint", "hint:a6919a8c:1", "dm"], ["Show answer", "reveal:a6919a8c:1", "dm"], ["Skip", "skip:a6919a8c:1", "dm"], ["Stop", "stop:a6919a8c:1", "dm"]]',0);
INSERT INTO "latest_buttons" VALUES(7,'[["Java", "practise:java", "dm"], ["Python", "practise:python", "dm"], ["JavaScript and web", "practise:web", "dm"], ["SQL", "practise:sql", "dm"], ["Data structures", "practise:dsa", "dm"], ["System design", "practise:design", "dm"], ["Operating systems", "practise:os", "dm"], ["Networking", "practise:networking", "dm"], ["Security", "practise:security", "dm"], ["Git and delivery", "practise:delivery", "dm"], ["Coding", "practise:coding", "dm"], ["SQL problems", "practise:sql-coding", "dm"], ["Design cases", "practise:cases", "dm"], ["Behavioural", "practise:behavioural", "dm"]]',0);
CREATE TABLE learner_llm_calls (
	learner_id INTEGER NOT NULL, 
	day DATE NOT NULL, 
	calls INTEGER NOT NULL, 
	CONSTRAINT pk_learner_llm_calls PRIMARY KEY (learner_id, day), 
	CONSTRAINT fk_learner_llm_calls_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "learner_llm_calls" VALUES(6,'2027-01-05',1);
CREATE TABLE learners (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	created_at DATETIME NOT NULL, 
	preferences JSON NOT NULL, 
	platform_timezone TEXT NOT NULL, 
	recent JSON NOT NULL, 
	reminders_offered BOOLEAN NOT NULL, 
	remind_account_id INTEGER, 
	remind_at DATETIME, 
	reminded_on DATE, 
	snoozed BOOLEAN NOT NULL, 
	ignored_reminders INTEGER NOT NULL
, date_offered BOOLEAN DEFAULT 0 NOT NULL, slot TEXT DEFAULT 'idle' NOT NULL);
INSERT INTO "learners" VALUES(1,'2027-01-04 12:00:00.000000','{"remind": "18:00:00", "quiet": [6]}','UTC','["sql/inner-vs-left-join", "code/matching-invoices", "dsa/stack-vs-queue"]',1,1,'2027-01-06 18:00:00.000000','2027-01-05',0,0,1,'idle');
INSERT INTO "learners" VALUES(3,'2027-01-04 12:00:00.000000','{}','UTC','["sql/oltp-vs-olap", "sql/read-anomalies", "sql/clustered-vs-secondary", "sql/key-value-store-fit"]',1,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(4,'2027-01-05 12:00:00.000000','{}','UTC','[]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(5,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(6,'2027-01-05 12:00:00.000000','{}','UTC','["dsa/stack-vs-queue"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(7,'2027-01-05 12:00:00.000000','{}','UTC','[]',0,NULL,NULL,NULL,0,0,0,'idle');
CREATE TABLE links (
	account_id INTEGER NOT NULL, 
	digest TEXT, 
	expires_at DATETIME, 
	claimed_by INTEGER, 
	wrong_tries INTEGER NOT NULL, 
	tried_at DATETIME, 
	CONSTRAINT pk_links PRIMARY KEY (account_id), 
	CONSTRAINT fk_links_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_links_claimed_by FOREIGN KEY(claimed_by) REFERENCES accounts (id) ON DELETE SET NULL, 
	CONSTRAINT uq_links_digest UNIQUE (digest)
);
INSERT INTO "links" VALUES(1,NULL,NULL,NULL,0,NULL);
CREATE TABLE llm_calls (
	day DATE NOT NULL, 
	calls INTEGER NOT NULL, 
	CONSTRAINT pk_llm_calls PRIMARY KEY (day)
);
INSERT INTO "llm_calls" VALUES('2027-01-05',1);
CREATE TABLE mastery (
	learner_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	answered INTEGER NOT NULL, 
	counted INTEGER NOT NULL, 
	credit DOUBLE NOT NULL, 
	CONSTRAINT pk_mastery PRIMARY KEY (learner_id, skill), 
	CONSTRAINT fk_mastery_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "mastery" VALUES(1,'coding-hashing',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:empty',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:single',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:duplicates',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:negatives',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:no-answer',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:order',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:ties',1,1,1.0);
INSERT INTO "mastery" VALUES(1,'edge:boundary',1,1,1.0);
CREATE TABLE messages (
	"key" TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY ("key")
);
INSERT INTO "messages" VALUES('study:1','526f630988197571fd5f');
CREATE TABLE mocks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	result JSON NOT NULL, 
	CONSTRAINT fk_mocks_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "mocks" VALUES(1,3,'2027-01-04 12:00:00.000000','{"sitting": "ed816f70", "day": "2027-01-04", "questions": ["sql/oltp-vs-olap", "sql/read-anomalies", "sql/where-vs-having", "sql/primary-key-vs-unique", "sql/conditional-aggregation", "sql/function-on-indexed-column", "sql/check-then-insert", "sql/row-vs-column-storage", "sql/acid", "sql/composite-index-order"], "attempts": [3], "minutes": 1, "ending": "stopped", "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "coding": null, "shown": true}');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	account_id INTEGER, 
	platform TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	nonce TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	payload JSON, 
	holder TEXT, 
	due_at DATETIME, 
	failures INTEGER NOT NULL, 
	error TEXT, lane INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT fk_outbox_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(46,7,'terminal','account:7','35830c6984c78925eba8','2027-01-05 12:00:00.000000','{"version": 1, "message": {"card": {"body": "**Java**, 350 questions\nCollections \u00b7 Concurrency \u00b7 Core language \u00b7 Exceptions \u00b7 Generics \u00b7 I/O and serialization \u00b7 JDBC \u00b7 JPA and Hibernate \u00b7 JVM and garbage collection \u00b7 Modern Java \u00b7 OOP \u00b7 Patterns and UML \u00b7 Servlets \u00b7 Spring \u00b7 Lambdas and streams \u00b7 Testing \u00b7 Logging and build tools\n\n**Python**, 75 questions\nConcurrency and asyncio \u00b7 Core language \u00b7 Functions and generators \u00b7 Classes and objects \u00b7 Typing, testing and packaging\n\n**JavaScript and web**, 70 questions\nPromises and the event loop \u00b7 Browser and CSS \u00b7 JavaScript language \u00b7 React \u00b7 TypeScript\n\n**SQL**, 65 questions\nStorage engines and NoSQL \u00b7 Indexes and schema design \u00b7 Joins and queries \u00b7 Transactions\n\n**Data structures**, 60 questions\nArrays, lists and hashing \u00b7 Sorting and searching \u00b7 Complexity, recursion and DP \u00b7 Trees, heaps and graphs\n\n**System design**, 60 questions\nReplication and consistency \u00b7 Queues and APIs \u00b7 Reliability and case studies \u00b7 Scaling and caching\n\n**Operating systems**, 35 questions\nFiles, I/O and the shell \u00b7 Memory \u00b7 Processes and scheduling\n\n**Networking**, 35 questions\nHTTP \u00b7 DNS, TLS and proxies \u00b7 TCP, UDP and IP\n\n**Security**, 25 questions\nAuthentication and cryptography \u00b7 Web security\n\n**Git and delivery**, 25 questions\nGit \u00b7 CI, containers and releases\n\n**Coding**, 180 problems\nHashing and prefix sums \u00b7 Two pointers \u00b7 Sliding window \u00b7 Stacks \u00b7 Binary search \u00b7 Linked lists \u00b7 Trees \u00b7 Graphs and grids \u00b7 Heaps, intervals and greedy \u00b7 Backtracking \u00b7 Dynamic programming \u00b7 Bit manipulation \u00b7 Maths and matrices \u00b7 Design a class\n\n**SQL problems**, 50 problems\nPlain selects \u00b7 Strings and patterns \u00b7 Updates and deletes \u00b7 Joins \u00b7 Aggregation \u00b7 Window functions \u00b7 Dates and subqueries\n\n**Design cases**, 25 questions\nCases\n\n**Behavioural**, 104 questions\nOwnership \u00b7 Conflict \u00b7 Failure \u00b7 Ambiguity \u00b7 Influence \u00b7 Mentoring \u00b7 Prioritising \u00b7 Motivation\n\nName one, as in `/practice java collections`, or use your own words.", "title": "Topics", "footer": "", "rows": [[{"label": "Java", "action": {"verb": "practise", "args": ["java"]}, "tone": "neutral"}, {"label": "Python", "action": {"verb": "practise", "args": ["python"]}, "tone": "neutral"}, {"label": "JavaScript and web", "action": {"verb": "practise", "args": ["web"]}, "tone": "neutral"}, {"label": "SQL", "action": {"verb": "practise", "args": ["sql"]}, "tone": "neutral"}, {"label": "Data structures", "action": {"verb": "practise", "args": ["dsa"]}, "tone": "neutral"}], [{"label": "System design", "action": {"verb": "practise", "args": ["design"]}, "tone": "neutral"}, {"label": "Operating systems", "action": {"verb": "practise", "args": ["os"]}, "tone": "neutral"}, {"label": "Networking", "action": {"verb": "practise", "args": ["networking"]}, "tone": "neutral"}, {"label": "Security", "action": {"verb": "practise", "args": ["security"]}, "tone": "neutral"}, {"label": "Git and delivery", "action": {"verb": "practise", "args": ["delivery"]}, "tone": "neutral"}], [{"label": "Coding", "action": {"verb": "practise", "args": ["coding"]}, "tone": "neutral"}, {"label": "SQL problems", "action": {"verb": "practise", "args": ["sql-coding"]}, "tone": "neutral"}, {"label": "Design cases", "action": {"verb": "practise", "args": ["cases"]}, "tone": "neutral"}, {"label": "Behavioural", "action": {"verb": "practise", "args": ["behavioural"]}, "tone": "neutral"}]], "tone": "neutral", "files": [], "question_id": null, "reveals": [], "sketch": "", "until_rated": [], "fleeting": false}, "audience": "room", "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "account": {"platform": "terminal", "workspace": "local", "user": "fay"}, "room": "dm", "handle": "", "operation": "post", "key": "", "ref": "5b36530a560083bf", "replaces": false, "mention": ""}}',NULL,'2027-01-05 12:00:01.000000',1,NULL,0);
CREATE TABLE paces (
	platform TEXT NOT NULL, 
	free_at DOUBLE NOT NULL, 
	CONSTRAINT pk_paces PRIMARY KEY (platform)
);
CREATE TABLE passphrases (
	learner_id INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	wrong_tries INTEGER NOT NULL, 
	locked_until DATETIME, 
	request JSON, 
	CONSTRAINT pk_passphrases PRIMARY KEY (learner_id), 
	CONSTRAINT fk_passphrases_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "passphrases" VALUES(1,'$argon2id$v=19$m=65536,t=3,p=4$/8TMtGXIw5tLu5tjSPu50w$EVcexjiPQQ+TUV8ElWKFeElGKbzsSxKIOL7m8T6NbqI',0,NULL,NULL);
CREATE TABLE profiles (
	learner_id INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (learner_id), 
	CONSTRAINT fk_profiles_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE quiz_answers (
	quiz_id INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	attempt_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	choice TEXT NOT NULL, 
	verdict TEXT, 
	CONSTRAINT pk_quiz_answers PRIMARY KEY (quiz_id, position, account_id), 
	CONSTRAINT uq_quiz_answers_attempt_id UNIQUE (attempt_id), 
	CONSTRAINT fk_quiz_answers_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_quiz_answers_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_quiz_answers_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE
);
CREATE TABLE quiz_hosts (
	quiz_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	CONSTRAINT pk_quiz_hosts PRIMARY KEY (quiz_id), 
	CONSTRAINT fk_quiz_hosts_quiz_id FOREIGN KEY(quiz_id) REFERENCES quizzes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_quiz_hosts_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE quiz_permits (
	study_channel_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	CONSTRAINT pk_quiz_permits PRIMARY KEY (study_channel_id), 
	CONSTRAINT fk_quiz_permits_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE, 
	CONSTRAINT fk_quiz_permits_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
);
CREATE TABLE quizzes (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	study_channel_id INTEGER NOT NULL, 
	state JSON NOT NULL, 
	due_at DATETIME, 
	CONSTRAINT fk_quizzes_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE
);
CREATE TABLE ratings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	attempt_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	rating INTEGER, 
	schedule TEXT NOT NULL, 
	by_learner BOOLEAN NOT NULL, 
	CONSTRAINT fk_ratings_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(1,1,'2027-01-04 12:00:00.000000',3,'adaptive',0);
INSERT INTO "ratings" VALUES(2,1,'2027-01-04 12:00:00.000000',3,'adaptive',1);
INSERT INTO "ratings" VALUES(3,2,'2027-01-04 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(4,3,'2027-01-04 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(5,4,'2027-01-04 12:00:00.000000',3,'adaptive',0);
INSERT INTO "ratings" VALUES(6,5,'2027-01-05 12:00:00.000000',3,'adaptive',0);
INSERT INTO "ratings" VALUES(7,6,'2027-01-05 12:00:00.000000',1,'adaptive',0);
CREATE TABLE reports (
	learner_id INTEGER NOT NULL, 
	question_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_reports PRIMARY KEY (learner_id, question_id), 
	CONSTRAINT fk_reports_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE rests (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	weekdays JSON NOT NULL, 
	since DATE NOT NULL, 
	until DATE, 
	CONSTRAINT fk_rests_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "rests" VALUES(1,1,'[6]','2027-01-04',NULL);
CREATE TABLE retired (
	question_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_retired PRIMARY KEY (question_id)
);
CREATE TABLE rounds (
	learner_id INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (learner_id), 
	CONSTRAINT fk_rounds_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "rounds" VALUES(1,'{"version": 2, "kind": "concept", "id": "bb6e9dde", "step": 1, "account_id": 1, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 1, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null, "set_work": 0}, "rules": {"hints": true, "holds_feedback": false, "started_at": null, "deadline": null, "occasion": "", "heading": "", "intro": ""}, "host_state": {}, "phase": "asking", "attempt_id": null, "held_text": "", "parts": [], "aside": "", "talk": [], "explained": 0, "successor": null, "claim": "", "interviewer": null, "question": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}, {"claim": "Popping from a stack takes linear time.", "correction": "Popping touches only the top item, so it takes constant time."}, {"claim": "A queue can only be implemented with a linked list.", "correction": "A ring buffer or two stacks also make an efficient queue."}, {"claim": "A priority queue always serves items in arrival order too.", "correction": "A priority queue serves the highest-priority item first, whenever it arrived."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "in_doubt": false}');
INSERT INTO "rounds" VALUES(3,'{"version": 2, "kind": "concept", "id": "fb8e0c03", "step": 2, "account_id": 3, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/clustered-vs-secondary", "sql/key-value-store-fit", "sql/shared-vs-exclusive-locks", "sql/latest-row-per-group", "sql/inverted-index", "sql/composite-index-order", "sql/equals-null", "sql/savepoint-rollback", "sql/buffer-pool-cold-start", "sql/rank-functions"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath", "set_work": 0}, "rules": {"hints": false, "holds_feedback": true, "started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:20:00Z", "occasion": "a mock", "heading": "Mock interview \u00b7 Question 2 of 10", "intro": ""}, "host_state": {"started_at": "2027-01-05T12:00:00Z", "attempts": [6], "ended_at": null, "timed_out": false, "problem": ""}, "phase": "asking", "attempt_id": null, "held_text": "", "parts": [], "aside": "", "talk": [], "explained": 0, "successor": null, "claim": "", "interviewer": "adinath", "question": {"question": "Why is a key-value store a good fit for login sessions, but a poor one for a question such as which users in Leeds signed up last week?", "answer": "A session is always fetched by its id, which is a fast key lookup. That is exactly the operation a key-value store is built for, and many can expire entries too. But a pure key-value store cannot search efficiently by fields inside the values. The report would have to scan everything, or rely on extra indexes that the application maintains.", "key_points": [{"text": "A session is always fetched by its id, which is a fast key lookup.", "also": ["Sessions need only a get by key.", "You already know the token, so you can go straight to the record."]}, {"text": "A pure key-value store cannot search efficiently by fields inside the values.", "also": ["Filtering by value needs a full scan.", "There is no index on attributes such as city or date."]}], "misconceptions": [{"claim": "Key-value stores are faster than relational databases for every query.", "correction": "They are quick for access by key, and often much worse for anything else."}, {"claim": "Key-value stores cannot persist data to disk.", "correction": "Many are disk-based, and even Redis offers snapshots and an append-only file."}, {"claim": "Redis''s `KEYS` command would answer that report efficiently.", "correction": "`KEYS` scans every key and matches only names, not fields inside the values."}, {"claim": "Key lookups are fast because every field is indexed automatically.", "correction": "A pure key-value store indexes only the key."}], "id": "sql/key-value-store-fit", "track": "sql", "topic": "sql-engines", "difficulty": "easy", "hint": "What do you already know when you make each request?", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "in_doubt": false}');
INSERT INTO "rounds" VALUES(5,'{"version": 2, "kind": "whiteboard", "id": "a9bdd5fa", "step": 1, "account_id": 5, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda", "set_work": 0}, "rules": {"hints": true, "holds_feedback": false, "started_at": null, "deadline": null, "occasion": "", "heading": "", "intro": ""}, "host_state": {}, "phase": "asking", "attempt_id": null, "held_text": "", "parts": [], "aside": "", "talk": [], "explained": 0, "successor": null, "claim": "", "interviewer": "veda", "problem_id": "code/matching-invoices", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Let''s trace it. Make up a larger input and follow your code by hand. Does each step do what you said?", "probe": null, "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.", "probe": null, "grade": null}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup.", "probe": null, "grade": null}], "remarks": ["One pass with a hash map of what I have seen, so O(n) time."], "turns": 3, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    seen = {}\n    for i, amount in enumerate(amounts):\n        seen[amount] = i\n        if total - amount in seen:\n            return [seen[total - amount], i]\n    return []", "reminded": false, "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "quotes": [], "untrue": "", "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "similar_id": "", "fallback": "", "approach": 0}, "unexplained": false, "hints": [], "early_hints": 0, "pressed": []}');
INSERT INTO "rounds" VALUES(6,'{"version": 2, "kind": "concept", "id": "a6919a8c", "step": 1, "account_id": 6, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 1, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null, "set_work": 0}, "rules": {"hints": true, "holds_feedback": false, "started_at": null, "deadline": null, "occasion": "", "heading": "", "intro": ""}, "host_state": {}, "phase": "grading", "attempt_id": 7, "held_text": "", "parts": [], "aside": "", "talk": [], "explained": 0, "successor": null, "claim": "", "interviewer": null, "question": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}, {"claim": "Popping from a stack takes linear time.", "correction": "Popping touches only the top item, so it takes constant time."}, {"claim": "A queue can only be implemented with a linked list.", "correction": "A ring buffer or two stacks also make an efficient queue."}, {"claim": "A priority queue always serves items in arrival order too.", "correction": "A priority queue serves the highest-priority item first, whenever it arrived."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "in_doubt": false}');
CREATE TABLE sent_cards (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	account_id INTEGER NOT NULL, 
	ref TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	actions JSON NOT NULL, 
	step TEXT NOT NULL, 
	message JSON, 
	message_id TEXT, 
	CONSTRAINT fk_sent_cards_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT uq_sent_cards_ref UNIQUE (ref)
);
INSERT INTO "sent_cards" VALUES(1,1,'8e25f4c611de2a3c','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(2,1,'8836c1b4c03b100b','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(3,1,'20c15ddda4487dd9','dm','["remind:09%3A00", "remind:19%3A00", "remind-form"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(4,2,'da5c590e3354dd5d','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(5,2,'c40decdaf9600696','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(6,2,'65d72aa31c58a382','dm','["remind:09%3A00", "remind:19%3A00", "remind-form"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(7,1,'11bc32f37fcff241','dm','["remind-here:1", "remind-here:2"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(8,1,'dbd74bcff2f5f947','dm','["settings:reminders", "settings:plan", "settings:practice", "settings:coding"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(9,1,'0cbfb2b747787c15','dm','["plan", "plan:place", "settings:plan"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(10,1,'1b1e4a86dce8d736','dm','["passphrase", "passphrase-no"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(11,1,'4021c31826bafb81','dm','["deck-yes:1", "deck-no:1"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(12,1,'10c5d51b92b9a0a7','dm','["practise:deck-11d1f9720243"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(13,3,'19d230b151d2f6ac','dm','["mock:track:java", "mock:track:python", "mock:track:web", "mock:track:sql", "mock:track:dsa", "mock:track:design", "mock:track:os", "mock:track:networking", "mock:track:security", "mock:track:delivery"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(14,3,'f49fd57dea6cd4b3','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(15,3,'35c78cd9a2988158','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(16,3,'556c948d19cd5b92','dm','["mock:feedback:1", "mock:misses:1", "mock:again:1", "mock:question:1:1"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(17,3,'98deb90e101f7709','dm','["remind:09%3A00", "remind:19%3A00", "remind-form"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(18,1,'837d7e683f7a2234','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(19,1,'fb1c39e0d9711b07','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(20,1,'1037df27da352f5e','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(21,1,'ba827a8a33401d91','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(22,1,'fdf5e809096219fd','dm','["next:3993be5b:1", "practise:coding-hashing::whiteboard", "stop:3993be5b:1", "rate:4:again", "rate:4:hard", "rate:4:good", "rate:4:easy", "report:code/matching-invoices"]','','{"version": 1, "message": {"card": {"body": "**Elite \u00b7 10 of 10**\n\nVeda \u00b7 1 minute \u00b7 0 hints \u00b7 easy \u00b7 Hashing and prefix sums\n\n**Attempt 1:** Full pass \u00b7 13 of 13 tests\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []\n```\n\n> One pass with a hash map of what I have seen, so O(n) time.\n\n**What if the amounts were already sorted and you could use only O(1) extra space?** Not scored.\nStart a pointer at each end. Move the left pointer up when the sum is too small, and the right pointer down when it is too large, until they match the total or meet.\n\n**Reference solution** \u00b7 O(n)\nWalk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.\n\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []\n```\n\n**Mastery**\n- Hashing and prefix sums: new \u2192 100%\n\n**Strength:** right the first time.\n**Weakness:** none showed here. The usual slip: Storing an amount before the lookup lets it pair with itself.\n**Next drill:** a new pattern, or a harder problem.", "title": "Review \u00b7 Matching invoices", "footer": "Next review in 2 days, on Wed 6 Jan.", "rows": [[{"label": "Next", "action": {"verb": "next", "args": ["3993be5b", "1"]}, "tone": "primary"}, {"label": "Drill this pattern", "action": {"verb": "practise", "args": ["coding-hashing", "", "whiteboard"]}, "tone": "neutral"}, {"label": "Stop", "action": {"verb": "stop", "args": ["3993be5b", "1"]}, "tone": "neutral"}], [{"label": "Again \u00b7 1 d", "action": {"verb": "rate", "args": ["4", "again"]}, "tone": "neutral"}, {"label": "Hard \u00b7 1 d", "action": {"verb": "rate", "args": ["4", "hard"]}, "tone": "neutral"}, {"label": "Good \u00b7 2 d", "action": {"verb": "rate", "args": ["4", "good"]}, "tone": "good"}, {"label": "Easy \u00b7 8 d", "action": {"verb": "rate", "args": ["4", "easy"]}, "tone": "neutral"}], [{"label": "Report", "action": {"verb": "report", "args": ["code/matching-invoices"]}, "tone": "neutral"}]], "tone": "good", "files": [], "question_id": "code/matching-invoices", "reveals": ["code/matching-invoices"], "sketch": "", "until_rated": ["", "Next review in 2 days, on Wed 6 Jan."], "fleeting": false}, "audience": "room", "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "account": {"platform": "terminal", "workspace": "local", "user": "ana"}, "room": "dm", "handle": "", "operation": "post", "key": "", "ref": "fdf5e809096219fd", "replaces": false, "mention": ""}}','');
INSERT INTO "sent_cards" VALUES(23,1,'2919b5553bbbbb10','dm','["plan", "practise"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(24,4,'e6622dba99223794','#study','["study-setup"]','',NULL,'');
INSERT INTO "sent_cards" VALUES(25,1,'1f2202b00744307b','#study','["evidence:5", "overrule:5:incorrect", "rate:5:again", "rate:5:hard", "rate:5:good", "rate:5:easy", "report:dsa/stack-vs-queue"]','','{"version": 1, "message": {"card": {"body": "You made every key point.\n\n> A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: yo\u2026", "title": "Correct", "footer": "Graded by the local grader. Next review in 7 days, on Tue 12 Jan. 3 points.", "rows": [[{"label": "Model answer", "action": {"verb": "evidence", "args": ["5"]}, "tone": "neutral"}, {"label": "I was wrong", "action": {"verb": "overrule", "args": ["5", "incorrect"]}, "tone": "neutral"}], [{"label": "Again \u00b7 1 d", "action": {"verb": "rate", "args": ["5", "again"]}, "tone": "neutral"}, {"label": "Hard \u00b7 5 d", "action": {"verb": "rate", "args": ["5", "hard"]}, "tone": "neutral"}, {"label": "Good \u00b7 7 d", "action": {"verb": "rate", "args": ["5", "good"]}, "tone": "good"}, {"label": "Easy \u00b7 12 d", "action": {"verb": "rate", "args": ["5", "easy"]}, "tone": "neutral"}], [{"label": "Report", "action": {"verb": "report", "args": ["dsa/stack-vs-queue"]}, "tone": "neutral"}]], "tone": "good", "files": [], "question_id": "dsa/stack-vs-queue", "reveals": ["dsa/stack-vs-queue"], "sketch": "", "until_rated": ["**How did you do?** Until you say, this stays out of your accuracy.", "", "Next review in 7 days, on Tue 12 Jan."], "fleeting": false}, "audience": "private", "place": {"platform": "terminal", "workspace": "local", "channel": "#study", "thread": ""}, "account": {"platform": "terminal", "workspace": "local", "user": "ana"}, "room": "dm", "handle": "", "operation": "post", "key": "", "ref": "1f2202b00744307b", "replaces": false, "mention": ""}}','');
INSERT INTO "sent_cards" VALUES(26,1,'c9c22dc2eac68736','dm','["answer:bb6e9dde:1", "hint:bb6e9dde:1", "reveal:bb6e9dde:1", "skip:bb6e9dde:1", "stop:bb6e9dde:1"]','bb6e9dde:1','{"version": 1, "message": {"card": {"body": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "title": "Data structures \u00b7 Arrays, lists and hashing \u00b7 easy", "footer": "dsa/stack-vs-queue", "rows": [[{"label": "Answer", "action": {"verb": "answer", "args": ["bb6e9dde", "1"]}, "tone": "primary"}, {"label": "Hint", "action": {"verb": "hint", "args": ["bb6e9dde", "1"]}, "tone": "neutral"}, {"label": "Show answer", "action": {"verb": "reveal", "args": ["bb6e9dde", "1"]}, "tone": "neutral"}, {"label": "Skip", "action": {"verb": "skip", "args": ["bb6e9dde", "1"]}, "tone": "neutral"}, {"label": "Stop", "action": {"verb": "stop", "args": ["bb6e9dde", "1"]}, "tone": "neutral"}]], "tone": "primary", "files": [], "question_id": "dsa/stack-vs-queue", "reveals": [], "sketch": "", "until_rated": [], "fleeting": false}, "audience": "room", "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "account": {"platform": "terminal", "workspace": "local", "user": "ana"}, "room": "dm", "handle": "", "operation": "post", "key": "", "ref": "c9c22dc2eac68736", "replaces": false, "mention": ""}}','');
INSERT INTO "sent_cards" VALUES(27,5,'fcf4a0e356b4edf9','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(28,5,'9c4f3573c6969006','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(29,5,'1522a9e2c9e19c04','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(30,5,'d11fd68e4699fea3','dm','["code-submit:a9bdd5fa:1:3", "code-hint:a9bdd5fa:1:0", "code-finish:a9bdd5fa:1"]','a9bdd5fa:1','{"version": 1, "message": {"card": {"body": "It fails on an example:\n```\nInput: matching_pair([5, 2, 8], 4)\nExpected: []\nGot: [1, 1]\n```\n\n**Veda:** Let''s trace it. Make up a larger input and follow your code by hand. Does each step do what you said?", "title": "Fail \u00b7 8 of 13 tests", "footer": "", "rows": [[{"label": "Submit", "action": {"verb": "code-submit", "args": ["a9bdd5fa", "1", "3"]}, "tone": "primary"}, {"label": "Hint", "action": {"verb": "code-hint", "args": ["a9bdd5fa", "1", "0"]}, "tone": "neutral"}, {"label": "Finish", "action": {"verb": "code-finish", "args": ["a9bdd5fa", "1"]}, "tone": "neutral"}]], "tone": "bad", "files": [], "question_id": "code/matching-invoices", "reveals": [], "sketch": "", "until_rated": [], "fleeting": false}, "audience": "room", "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "account": {"platform": "terminal", "workspace": "local", "user": "cy"}, "room": "dm", "handle": "", "operation": "post", "key": "", "ref": "d11fd68e4699fea3", "replaces": false, "mention": ""}}','');
INSERT INTO "sent_cards" VALUES(31,3,'bd0879ee23035a96','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(32,3,'1ccd611dbfad1977','dm','[]','',NULL,'');
INSERT INTO "sent_cards" VALUES(33,3,'aa4409d0cb6d675c','dm','["answer:fb8e0c03:2", "skip:fb8e0c03:2", "stop:fb8e0c03:2"]','fb8e0c03:2','{"version": 1, "message": {"card": {"body": "Why is a key-value store a good fit for login sessions, but a poor one for a question such as which users in Leeds signed up last week?", "title": "Mock interview \u00b7 Question 2 of 10", "footer": "20 minutes left", "rows": [[{"label": "Answer", "action": {"verb": "answer", "args": ["fb8e0c03", "2"]}, "tone": "primary"}, {"label": "Skip", "action": {"verb": "skip", "args": ["fb8e0c03", "2"]}, "tone": "neutral"}, {"label": "Stop", "action": {"verb": "stop", "args": ["fb8e0c03", "2"]}, "tone": "neutral"}]], "tone": "primary", "files": [], "question_id": "sql/key-value-store-fit", "reveals": [], "sketch": "", "until_rated": [], "fleeting": false}, "audience": "room", "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "account": {"platform": "terminal", "workspace": "local", "user": "dee"}, "room": "dm", "handle": "", "operation": "post", "key": "", "ref": "aa4409d0cb6d675c", "replaces": false, "mention": ""}}','');
INSERT INTO "sent_cards" VALUES(34,6,'06c0da03347d9864','dm','["answer:a6919a8c:1", "hint:a6919a8c:1", "reveal:a6919a8c:1", "skip:a6919a8c:1", "stop:a6919a8c:1"]','a6919a8c:1','{"version": 1, "message": {"card": {"body": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "title": "Data structures \u00b7 Arrays, lists and hashing \u00b7 easy", "footer": "dsa/stack-vs-queue", "rows": [[{"label": "Answer", "action": {"verb": "answer", "args": ["a6919a8c", "1"]}, "tone": "primary"}, {"label": "Hint", "action": {"verb": "hint", "args": ["a6919a8c", "1"]}, "tone": "neutral"}, {"label": "Show answer", "action": {"verb": "reveal", "args": ["a6919a8c", "1"]}, "tone": "neutral"}, {"label": "Skip", "action": {"verb": "skip", "args": ["a6919a8c", "1"]}, "tone": "neutral"}, {"label": "Stop", "action": {"verb": "stop", "args": ["a6919a8c", "1"]}, "tone": "neutral"}]], "tone": "primary", "files": [], "question_id": "dsa/stack-vs-queue", "reveals": [], "sketch": "", "until_rated": [], "fleeting": false}, "audience": "room", "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "account": {"platform": "terminal", "workspace": "local", "user": "eve"}, "room": "dm", "handle": "", "operation": "post", "key": "", "ref": "06c0da03347d9864", "replaces": false, "mention": ""}}','');
INSERT INTO "sent_cards" VALUES(35,7,'5b36530a560083bf','dm','["practise:java", "practise:python", "practise:web", "practise:sql", "practise:dsa", "practise:design", "practise:os", "practise:networking", "practise:security", "practise:delivery", "practise:coding", "practise:sql-coding", "practise:cases", "practise:behavioural"]','',NULL,NULL);
CREATE TABLE sessions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	active_at DATETIME NOT NULL, 
	summary JSON, 
	CONSTRAINT fk_sessions_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES(1,1,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(2,1,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000','{"minutes": 1, "verdicts": {"incorrect": 1, "correct": 1}, "topics": {"sql-queries": [0.0, 1], "coding-hashing": [1.0, 1]}}');
INSERT INTO "sessions" VALUES(3,3,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000','{"minutes": 1, "verdicts": {"incorrect": 1}, "topics": {"sql-engines": [0.0, 1]}}');
INSERT INTO "sessions" VALUES(4,1,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(5,5,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(6,3,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(7,6,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
CREATE TABLE slack_installations (
	workspace TEXT NOT NULL, 
	bot_member TEXT NOT NULL, 
	bot_name TEXT NOT NULL, 
	sealed_token TEXT NOT NULL, 
	installed_at DATETIME NOT NULL, 
	CONSTRAINT pk_slack_installations PRIMARY KEY (workspace)
);
CREATE TABLE stories (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	saved_at DATETIME NOT NULL, 
	title TEXT NOT NULL, 
	theme TEXT NOT NULL, 
	question_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT fk_stories_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
CREATE TABLE study_answers (
	study_post_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	attempt_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	in_time BOOLEAN NOT NULL, 
	verdict TEXT, 
	settled BOOLEAN NOT NULL, 
	CONSTRAINT pk_study_answers PRIMARY KEY (study_post_id, account_id), 
	CONSTRAINT fk_study_answers_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_study_answers_attempt_id FOREIGN KEY(attempt_id) REFERENCES attempts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_study_answers_study_post_id FOREIGN KEY(study_post_id) REFERENCES study_posts (id) ON DELETE CASCADE, 
	CONSTRAINT uq_study_answers_attempt_id UNIQUE (attempt_id)
);
INSERT INTO "study_answers" VALUES(1,1,5,'ana',1,'correct',0);
CREATE TABLE study_channels (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	state JSON NOT NULL, 
	due_at DATETIME, 
	CONSTRAINT uq_study_channels_platform_workspace_channel UNIQUE (platform, workspace, channel)
);
INSERT INTO "study_channels" VALUES(1,'terminal','local','#study','{"version": 1, "set_up": true, "topics": ["sql"], "at": "09:00:00", "timezone": "UTC", "days": [0, 1, 2, 3, 4, 5, 6], "mention": null, "queue": [], "used": ["dsa/stack-vs-queue"], "term": {"number": 1, "after_attempt": 0, "after_post": 0}, "open_post": 1, "post_at": "2027-01-06T09:00:00Z", "posted_on": null, "reveal_at": "2027-01-06T12:00:00Z", "recap_at": "2027-01-11T09:00:00Z"}','2027-01-06 09:00:00.000000');
CREATE TABLE study_hosts (
	study_channel_id INTEGER NOT NULL, 
	account_id INTEGER NOT NULL, 
	CONSTRAINT pk_study_hosts PRIMARY KEY (study_channel_id, account_id), 
	CONSTRAINT fk_study_hosts_account_id FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE, 
	CONSTRAINT fk_study_hosts_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE
);
CREATE TABLE study_posts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	study_channel_id INTEGER NOT NULL, 
	question JSON NOT NULL, 
	topic TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	day DATE NOT NULL, 
	revealed BOOLEAN NOT NULL, question_id TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT fk_study_posts_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE
);
INSERT INTO "study_posts" VALUES(1,1,'{"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}, {"claim": "Popping from a stack takes linear time.", "correction": "Popping touches only the top item, so it takes constant time."}, {"claim": "A queue can only be implemented with a linked list.", "correction": "A ring buffer or two stacks also make an efficient queue."}, {"claim": "A priority queue always serves items in arrival order too.", "correction": "A priority queue serves the highest-priority item first, whenever it arrived."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}','dsa-linear','2027-01-05 12:00:00.000000','2027-01-05',0,'dsa/stack-vs-queue');
CREATE TABLE submissions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	round_key TEXT NOT NULL, 
	problem_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	code TEXT NOT NULL, 
	explanation TEXT NOT NULL, 
	outcome JSON, 
	hint TEXT NOT NULL, 
	CONSTRAINT fk_submissions_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "submissions" VALUES(1,1,'3993be5b:1','code/matching-invoices','2027-01-04 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}, "hint_tier": 1}','');
INSERT INTO "submissions" VALUES(2,5,'a9bdd5fa:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    seen = {}
    for i, amount in enumerate(amounts):
        seen[amount] = i
        if total - amount in seen:
            return [seen[total - amount], i]
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "fail", "flaw": "logic", "run": {"status": "failed", "passed": 8, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": false, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[1, 1]"}, {"passed": true, "edge": "empty"}, {"passed": false, "edge": "single", "given": "matching_pair([5], 10)", "expected": "[]", "actual": "[0, 0]"}, {"passed": true}, {"passed": true}, {"passed": false, "edge": "duplicates", "given": "matching_pair([6, 1, 6], 12)", "expected": "[0, 2]", "actual": "[0, 0]"}, {"passed": true, "edge": "negatives"}, {"passed": false, "edge": "negatives", "given": "matching_pair([0, 5, 0], 0)", "expected": "[0, 2]", "actual": "[0, 0]"}, {"passed": false, "edge": "no-answer", "given": "matching_pair([1, 2, 4, 8], 16)", "expected": "[]", "actual": "[3, 3]"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}]}, "hint_tier": 2}','');
CREATE TABLE topic_totals (
	learner_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	answered INTEGER NOT NULL, 
	counted INTEGER NOT NULL, 
	credit DOUBLE NOT NULL, 
	CONSTRAINT pk_topic_totals PRIMARY KEY (learner_id, topic), 
	CONSTRAINT fk_topic_totals_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "topic_totals" VALUES(1,'dsa-linear',2,2,2.0);
INSERT INTO "topic_totals" VALUES(1,'sql-queries',1,1,0.0);
INSERT INTO "topic_totals" VALUES(3,'sql-engines',1,1,0.0);
INSERT INTO "topic_totals" VALUES(1,'coding-hashing',1,1,1.0);
INSERT INTO "topic_totals" VALUES(3,'sql-indexes',1,1,0.0);
INSERT INTO "topic_totals" VALUES(6,'dsa-linear',1,0,0.0);
CREATE TABLE wordings (
	digest TEXT NOT NULL, 
	question JSON NOT NULL, 
	CONSTRAINT pk_wordings PRIMARY KEY (digest)
);
INSERT INTO "wordings" VALUES('e2bd0b926306286f6e11ee630f653363','{"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}, {"claim": "Popping from a stack takes linear time.", "correction": "Popping touches only the top item, so it takes constant time."}, {"claim": "A queue can only be implemented with a linked list.", "correction": "A ring buffer or two stacks also make an efficient queue."}, {"claim": "A priority queue always serves items in arrival order too.", "correction": "A priority queue serves the highest-priority item first, whenever it arrived."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('dde01b9d519afb5aa7ef8820d2c9a65a','{"question": "You join `customers` to `orders`. How does the result differ between `INNER JOIN` and `LEFT JOIN`, and what is in the order columns for a customer who has never ordered?", "answer": "An inner join returns only the rows that match in both tables, so a customer with no orders disappears. A left join keeps every row of the left table, here `customers`, whether it has a match or not. For a customer who has never ordered, it returns one row with `NULL` in all of the order columns.", "key_points": [{"text": "An inner join returns only rows that match in both tables.", "also": ["Inner keeps matches only.", "With an inner join, customers without orders are dropped."]}, {"text": "A left join keeps every row of the left table.", "also": ["Left keeps all customers.", "With a left join, customers appear even if they never ordered."]}, {"text": "The order columns are `NULL` for a customer with no orders.", "also": ["Unmatched columns are `NULL`.", "The missing side is filled in with nulls."]}], "misconceptions": [{"claim": "A left join always returns exactly one row for each row of the left table.", "correction": "It returns a row for each match, so a customer with three orders appears three times."}, {"claim": "A plain `JOIN` means a left join by default.", "correction": "A plain `JOIN` is an inner join."}, {"claim": "`LEFT JOIN` and `LEFT OUTER JOIN` give different results.", "correction": "They are the same join; the word `OUTER` is optional."}, {"claim": "A left join also keeps orders that have no customer.", "correction": "Unmatched rows from the right table are dropped; a right or full join keeps them."}], "id": "sql/inner-vs-left-join", "track": "sql", "topic": "sql-queries", "difficulty": "easy", "hint": "Try both on two customers, only one of whom has bought anything.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('91ef1c24370387f43790e3ba36d26cac','{"question": "How do OLTP and OLAP workloads differ, and why are they often run on separate databases?", "answer": "OLTP consists of many short transactions that each touch a few rows, such as placing an order. OLAP consists of analytical queries that scan and aggregate many rows, such as revenue by region over five years. They are separated because heavy analytical queries would slow down the live transactions, and because each benefits from a different storage layout.", "key_points": [{"text": "OLTP consists of many short transactions that each touch a few rows.", "also": ["OLTP is small, frequent reads and writes.", "OLTP handles an application''s day-to-day transactions."]}, {"text": "OLAP consists of analytical queries that scan and aggregate many rows.", "also": ["OLAP is large scans for reporting.", "OLAP summarises lots of historical data."]}, {"text": "Heavy analytical queries would slow down the live transactions.", "also": ["Reports would compete with production traffic.", "Separation lets each database be tuned for its own workload."]}], "misconceptions": [{"claim": "OLAP is just another name for NoSQL.", "correction": "It names a workload, and most analytical databases are queried with SQL."}, {"claim": "OLTP databases cannot run aggregate queries.", "correction": "They can, but large aggregations compete with live transactions for resources."}, {"claim": "OLAP databases cannot be queried with SQL.", "correction": "Most analytical databases, including BigQuery, Snowflake and ClickHouse, are queried with SQL."}, {"claim": "OLTP systems normally use column storage, and OLAP systems use rows.", "correction": "OLTP usually uses row storage, while analytical systems usually store data by column."}], "id": "sql/oltp-vs-olap", "track": "sql", "topic": "sql-engines", "difficulty": "easy", "hint": "Compare a shop''s till with its finance department.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('200c2ff5304e006e54792803e262a227','{"question": "**Matching invoices**\n\nA customer paid two invoices with one transfer of `total`. Given the invoice `amounts`, return the indices of two different invoices that add up to `total`, in either order. If several pairs do, return any one. If none does, return `[]`. A credit note has a negative amount.\n\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n```\n\n**Example 1**\n```\nmatching_pair([4, 9, 1], 10)\n\u2192 [1, 2]\n```\nThe amounts at indices 1 and 2 are 9 and 1, which make 10.\n\n**Example 2**\n```\nmatching_pair([5, 2, 8], 4)\n\u2192 []\n```\nThe invoice for 2 cannot be used twice, and no pair makes 4.\n\n**Constraints**\n- `0 <= len(amounts) <= 100_000`\n- `amounts` is not sorted, and may hold repeats.\n- Each amount and `total` is an integer from `-10**9` to `10**9`.", "answer": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.\n\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []\n```", "key_points": [{"text": "A hash map stores the amounts already seen.", "also": ["Keep a dict from value to index.", "Remember each number in a dictionary as you go."]}, {"text": "For each amount, look up the total minus that amount.", "also": ["Check for the complement.", "See whether the number needed to reach the target has come up."]}], "misconceptions": [{"claim": "An amount may be paired with itself when it is half the total.", "correction": "The indices must differ, so half the total has to appear twice."}], "id": "code/matching-invoices", "track": "coding", "topic": "coding-hashing", "difficulty": "easy", "hint": "Once you have picked one invoice, what do you know about the other?", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('fdf67b5b162a40c9081731c77b7a1d61','{"question": "In MySQL''s InnoDB, what is stored in the leaves of the clustered index and of a secondary index? How does a query get a whole row through a secondary index?", "answer": "The clustered index stores the full rows in primary key order, so it is the table, and there can be only one. A secondary index stores the indexed columns and the primary key. To fetch a whole row, the query makes a second lookup in the clustered index with that key. A wide primary key therefore enlarges every index.", "key_points": [{"text": "The clustered index stores the full rows in primary key order.", "also": ["Clustered leaves hold the row data.", "The table itself lives in the primary key''s tree."]}, {"text": "A secondary index stores the indexed columns and the primary key.", "also": ["Secondary leaves hold primary key values.", "Other indexes refer to a row by its primary key."]}, {"text": "The query makes a second lookup in the clustered index.", "also": ["It then searches the primary key index for the row.", "Two trees are walked, the secondary and then the clustered one."]}], "misconceptions": [{"claim": "An InnoDB table can have several clustered indexes.", "correction": "The rows are stored in one order only, so there is exactly one."}, {"claim": "An InnoDB table without a primary key has no clustered index.", "correction": "InnoDB then clusters on a unique, non-null index, or on a hidden row ID."}, {"claim": "Every query through a secondary index needs the second lookup.", "correction": "A query that needs only indexed columns and the primary key can skip it."}, {"claim": "InnoDB''s secondary indexes are hash tables rather than B-trees.", "correction": "Ordinary secondary indexes are B+ trees, like the clustered index."}], "id": "sql/clustered-vs-secondary", "track": "sql", "topic": "sql-indexes", "difficulty": "medium", "hint": "Where does the table''s data physically live?", "estimated": false, "drafted": false}');
CREATE TABLE "workspaces" (
	platform TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	greeted_at DATETIME, 
	admitted BOOLEAN DEFAULT 1 NOT NULL, 
	name TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_workspaces PRIMARY KEY (platform, workspace)
);
CREATE INDEX ix_learners_remind_at ON learners (remind_at);
CREATE INDEX ix_accounts_learner_id ON accounts (learner_id);
CREATE INDEX ix_cards_learner_id_due ON cards (learner_id, due);
CREATE INDEX ix_events_at ON events (at);
CREATE INDEX ix_events_learner_id_at ON events (learner_id, at);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
CREATE INDEX ix_jobs_learner_id ON jobs (learner_id);
CREATE INDEX ix_sessions_learner_id_started_at ON sessions (learner_id, started_at);
CREATE INDEX ix_attempts_learner_id_question_id ON attempts (learner_id, question_id);
CREATE INDEX ix_attempts_session_id ON attempts (session_id);
CREATE INDEX ix_attempts_wording ON attempts (wording);
CREATE INDEX ix_outbox_account_id ON outbox (account_id);
CREATE INDEX ix_outbox_conversation ON outbox (conversation);
CREATE INDEX ix_grades_attempt_id ON grades (attempt_id);
CREATE INDEX ix_ratings_attempt_id ON ratings (attempt_id);
CREATE INDEX ix_messages_message_id ON messages (message_id);
CREATE INDEX ix_study_channels_due_at ON study_channels (due_at);
CREATE INDEX ix_rests_learner_id ON rests (learner_id);
CREATE INDEX ix_study_posts_study_channel_id_day ON study_posts (study_channel_id, day);
CREATE INDEX ix_links_claimed_by ON links (claimed_by);
CREATE INDEX ix_study_hosts_account_id ON study_hosts (account_id);
CREATE INDEX ix_study_answers_account_id ON study_answers (account_id);
CREATE INDEX ix_attempts_learner_id_at ON attempts (learner_id, at);
CREATE INDEX ix_submissions_learner_id_round_key ON submissions (learner_id, round_key);
CREATE INDEX ix_coding_results_learner_id_problem_id ON coding_results (learner_id, problem_id);
CREATE INDEX ix_decks_key ON decks ("key");
CREATE INDEX ix_decks_learner_id ON decks (learner_id);
CREATE INDEX ix_decks_platform_workspace_learner_id ON decks (platform, workspace, learner_id);
CREATE INDEX ix_decks_state ON decks (state);
CREATE INDEX ix_deck_cards_deck_id_position ON deck_cards (deck_id, position);
CREATE INDEX ix_mocks_learner_id ON mocks (learner_id);
CREATE INDEX ix_generated_problems_learner_id ON generated_problems (learner_id);
CREATE INDEX ix_interviews_learner_id ON interviews (learner_id);
CREATE INDEX ix_interviews_debrief_at ON interviews (debrief_at);
CREATE INDEX ix_outbox_platform_lane_due_at ON outbox (platform, lane, due_at);
CREATE INDEX ix_study_posts_revealed_question_id ON study_posts (revealed, question_id);
CREATE INDEX ix_answers_seen_account_id ON answers_seen (account_id);
CREATE INDEX ix_sent_cards_account_id ON sent_cards (account_id);
CREATE INDEX ix_stories_learner_id ON stories (learner_id);
CREATE INDEX ix_class_members_account_id ON class_members (account_id);
CREATE INDEX ix_class_work_account_id ON class_work (account_id);
CREATE INDEX ix_class_work_study_channel_id ON class_work (study_channel_id);
CREATE INDEX ix_class_admins_account_id ON class_admins (account_id);
CREATE INDEX ix_class_admins_digest_at ON class_admins (digest_at);
CREATE INDEX ix_assignments_study_channel_id ON assignments (study_channel_id);
CREATE INDEX ix_assignments_remind_at ON assignments (remind_at);
CREATE INDEX ix_assignment_items_class_member_id ON assignment_items (class_member_id);
CREATE INDEX ix_assignment_items_account_id ON assignment_items (account_id);
CREATE INDEX ix_quizzes_study_channel_id ON quizzes (study_channel_id);
CREATE INDEX ix_quizzes_due_at ON quizzes (due_at);
CREATE INDEX ix_quiz_hosts_account_id ON quiz_hosts (account_id);
CREATE INDEX ix_quiz_permits_account_id ON quiz_permits (account_id);
CREATE INDEX ix_quiz_answers_account_id ON quiz_answers (account_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('class_members',1);
INSERT INTO "sqlite_sequence" VALUES('learners',7);
INSERT INTO "sqlite_sequence" VALUES('accounts',7);
INSERT INTO "sqlite_sequence" VALUES('sessions',7);
INSERT INTO "sqlite_sequence" VALUES('outbox',46);
INSERT INTO "sqlite_sequence" VALUES('sent_cards',35);
INSERT INTO "sqlite_sequence" VALUES('attempts',7);
INSERT INTO "sqlite_sequence" VALUES('jobs',14);
INSERT INTO "sqlite_sequence" VALUES('grades',6);
INSERT INTO "sqlite_sequence" VALUES('ratings',7);
INSERT INTO "sqlite_sequence" VALUES('rests',1);
INSERT INTO "sqlite_sequence" VALUES('interviews',1);
INSERT INTO "sqlite_sequence" VALUES('decks',1);
INSERT INTO "sqlite_sequence" VALUES('mocks',1);
INSERT INTO "sqlite_sequence" VALUES('submissions',2);
INSERT INTO "sqlite_sequence" VALUES('study_channels',2);
INSERT INTO "sqlite_sequence" VALUES('study_posts',1);
COMMIT;
