BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	platform TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rooms JSON NOT NULL, 
	dms_closed BOOLEAN NOT NULL, 
	CONSTRAINT fk_accounts_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT uq_accounts_platform_workspace_user_id UNIQUE (platform, workspace, user_id)
);
INSERT INTO "accounts" VALUES(1,1,'terminal','local','held','held','{}',0);
INSERT INTO "accounts" VALUES(2,2,'terminal','local','review','review','{}',0);
INSERT INTO "accounts" VALUES(3,3,'terminal','local','boss','boss','{}',0);
INSERT INTO "accounts" VALUES(4,4,'terminal','local','hinted','hinted','{}',0);
INSERT INTO "accounts" VALUES(5,5,'terminal','local','follow-up','follow-up','{}',0);
INSERT INTO "accounts" VALUES(6,6,'terminal','local','feedback','feedback','{}',0);
INSERT INTO "accounts" VALUES(7,7,'terminal','local','confirm','confirm','{}',0);
INSERT INTO "accounts" VALUES(8,8,'terminal','local','keep-going','keep-going','{}',0);
INSERT INTO "accounts" VALUES(9,9,'terminal','local','veda-bottleneck','veda-bottleneck','{}',0);
INSERT INTO "accounts" VALUES(10,10,'terminal','local','veda-failed','veda-failed','{}',0);
INSERT INTO "accounts" VALUES(11,11,'terminal','local','veda-what-if','veda-what-if','{}',0);
INSERT INTO "accounts" VALUES(12,12,'terminal','local','veda-kept','veda-kept','{}',0);
INSERT INTO "accounts" VALUES(13,13,'terminal','local','veda-words','veda-words','{}',0);
INSERT INTO "accounts" VALUES(14,14,'terminal','local','veda-java','veda-java','{}',0);
INSERT INTO "accounts" VALUES(15,15,'terminal','local','veda-sql','veda-sql','{}',0);
INSERT INTO "accounts" VALUES(16,16,'terminal','local','adinath-0','adinath-0','{}',0);
INSERT INTO "accounts" VALUES(17,17,'terminal','local','adinath-1','adinath-1','{}',0);
INSERT INTO "accounts" VALUES(18,18,'terminal','local','adinath-2','adinath-2','{}',0);
INSERT INTO "accounts" VALUES(19,19,'terminal','local','adinath-3','adinath-3','{}',0);
INSERT INTO "accounts" VALUES(20,20,'terminal','local','adinath-4','adinath-4','{}',0);
INSERT INTO "accounts" VALUES(21,21,'terminal','local','adinath-5','adinath-5','{}',0);
INSERT INTO "accounts" VALUES(22,22,'terminal','local','reasoning-code','reasoning-code','{}',0);
INSERT INTO "accounts" VALUES(23,23,'terminal','local','reasoning-last','reasoning-last','{}',0);
INSERT INTO "accounts" VALUES(24,24,'terminal','local','mock-asking','mock-asking','{}',0);
INSERT INTO "accounts" VALUES(25,25,'terminal','local','mock-silent','mock-silent','{}',0);
INSERT INTO "accounts" VALUES(26,26,'terminal','local','mock-leaving','mock-leaving','{}',0);
INSERT INTO "accounts" VALUES(27,27,'terminal','local','mock-offer','mock-offer','{}',0);
INSERT INTO "accounts" VALUES(28,28,'terminal','local','mock-offer-silent','mock-offer-silent','{}',0);
INSERT INTO "accounts" VALUES(29,29,'terminal','local','mock-coding','mock-coding','{}',0);
INSERT INTO "accounts" VALUES(30,30,'terminal','local','mock-submitted','mock-submitted','{}',0);
INSERT INTO "accounts" VALUES(31,31,'terminal','local','mock-done','mock-done','{}',0);
INSERT INTO "accounts" VALUES(32,32,'terminal','local','mock-ended','mock-ended','{}',0);
INSERT INTO "accounts" VALUES(33,33,'terminal','local','mock-ungraded','mock-ungraded','{}',0);
INSERT INTO "accounts" VALUES(34,34,'terminal','local','grade','grade','{}',0);
INSERT INTO "accounts" VALUES(35,35,'terminal','local','grade-follow-up','grade-follow-up','{}',0);
INSERT INTO "accounts" VALUES(36,36,'terminal','local','grade-mock','grade-mock','{}',0);
INSERT INTO "accounts" VALUES(37,37,'terminal','local','grade-study-form','grade-study-form','{}',0);
INSERT INTO "accounts" VALUES(38,38,'terminal','local','grade-study-mention','grade-study-mention','{}',0);
INSERT INTO "accounts" VALUES(39,39,'terminal','local','judge-study','judge-study','{}',0);
INSERT INTO "accounts" VALUES(40,40,'terminal','local','search','search','{}',0);
INSERT INTO "accounts" VALUES(41,41,'terminal','local','samples','samples','{}',0);
INSERT INTO "accounts" VALUES(42,42,'terminal','local','veda-approach','veda-approach','{}',0);
INSERT INTO "accounts" VALUES(43,43,'terminal','local','veda-submission','veda-submission','{}',0);
INSERT INTO "accounts" VALUES(44,44,'terminal','local','adinath-submission','adinath-submission','{}',0);
INSERT INTO "accounts" VALUES(45,45,'terminal','local','reasoning-approach','reasoning-approach','{}',0);
INSERT INTO "accounts" VALUES(46,46,'terminal','local','reasoning-submission','reasoning-submission','{}',0);
INSERT INTO "accounts" VALUES(47,47,'terminal','local','reasoning-defence','reasoning-defence','{}',0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "attempts" VALUES(1,2,2,'concept','practice',2,'2027-01-04 12:00:00.000000','2027-01-04','sql/inner-vs-left-join','sql-queries','98ca2867370a009426f0f69f6f7a280f','',0);
INSERT INTO "attempts" VALUES(2,2,2,'concept','practice',2,'2027-01-04 12:00:00.000000','2027-01-04','sql/where-vs-having','sql-queries','e9f68d7dea708fc8bd9dce3c67c746e8','',0);
INSERT INTO "attempts" VALUES(3,2,2,'concept','practice',2,'2027-01-04 12:00:00.000000','2027-01-04','sql/union-vs-union-all','sql-queries','ba776683ad3606c55abe26877fa262c1','',0);
INSERT INTO "attempts" VALUES(4,5,5,'concept','practice',4,'2027-01-05 12:00:00.000000','2027-01-05','java/hashmap-internals','java-collections','17a341dcd217ee447c9b8a1944c4d46f','it hashes the key to pick a bucket. if two keys collide they''re chained in a list and equals finds the right one',0);
INSERT INTO "attempts" VALUES(5,6,6,'concept','practice',5,'2027-01-05 12:00:00.000000','2027-01-05','dsa/stack-vs-queue','dsa-linear','e18cba80cfdce48e1bd6a6a74789b36f','Bananas are yellow, and they grow in warm countries.',0);
INSERT INTO "attempts" VALUES(6,2,2,'concept','review',6,'2027-01-05 12:00:00.000000','2027-01-05','sql/inner-vs-left-join','sql-queries','98ca2867370a009426f0f69f6f7a280f','',0);
INSERT INTO "attempts" VALUES(7,24,24,'concept','mock',24,'2027-01-05 12:00:00.000000','2027-01-05','sql/oltp-vs-olap','sql-engines','31a0b6090fb088bc0cd1df9dc5c850d8','OLTP consists of many short transactions that each touch a few rows, such as placing an order. OLAP consists of analytical queries that scan and aggregate many rows, such as revenue by region over five years. They are separated because heavy analytical queries would slow down the live transactions, and because each benefits from a different storage layout.',0);
INSERT INTO "attempts" VALUES(8,25,25,'concept','mock',25,'2027-01-05 12:00:00.000000','2027-01-05','sql/clustered-vs-secondary','sql-indexes','6880b57c5827e9f3dbfa112a171f6eec','I don''t know',0);
INSERT INTO "attempts" VALUES(9,26,26,'concept','mock',26,'2027-01-05 12:00:00.000000','2027-01-05','sql/embed-or-reference','sql-engines','c246c4adfea20f7c7fcbd1a9299fb48b','I don''t know',0);
INSERT INTO "attempts" VALUES(10,27,27,'concept','mock',27,'2027-01-05 12:00:00.000000','2027-01-05','sql/key-value-store-fit','sql-engines','22405138538391dacf0fa973a4d6e7b0','I don''t know',0);
INSERT INTO "attempts" VALUES(11,28,28,'concept','mock',28,'2027-01-05 12:00:00.000000','2027-01-05','sql/timestamp-between','sql-queries','9b15c97cf3e7052f5e47c9df12a16f9c','I don''t know',0);
INSERT INTO "attempts" VALUES(12,29,29,'concept','mock',29,'2027-01-05 12:00:00.000000','2027-01-05','sql/slow-call-in-transaction','sql-transactions','d045b686542f73cde5cf6d3aaa9f770d','I don''t know',0);
INSERT INTO "attempts" VALUES(13,30,30,'concept','mock',30,'2027-01-05 12:00:00.000000','2027-01-05','sql/slow-call-in-transaction','sql-transactions','d045b686542f73cde5cf6d3aaa9f770d','I don''t know',0);
INSERT INTO "attempts" VALUES(14,31,31,'concept','mock',31,'2027-01-05 12:00:00.000000','2027-01-05','sql/union-vs-union-all','sql-queries','ba776683ad3606c55abe26877fa262c1','Both stack the results of two queries. `UNION` removes duplicate rows from the combined result, while `UNION ALL` keeps every row. `UNION ALL` is usually faster, because it skips the sorting or hashing needed to find duplicates. I use it whenever duplicates are impossible or should be kept, such as when combining payments to total them.',0);
INSERT INTO "attempts" VALUES(15,31,31,'concept','mock',31,'2027-01-05 12:00:00.000000','2027-01-05','sql/lost-update','sql-transactions','bcaf6d14e8bb8844cadc79c65bef45bd','I don''t know',0);
INSERT INTO "attempts" VALUES(16,31,31,'whiteboard','mock',31,'2027-01-05 12:00:00.000000','2027-01-05','code/canteen-favourite','sql-coding-aggregation','ca939dbe71664f64839718036cc3422c','WITH tallies AS (
  SELECT dish_id, COUNT(DISTINCT voter_id) AS voters
  FROM votes
  WHERE dish_id IS NOT NULL
  GROUP BY dish_id
)
SELECT dish_id, voters
FROM tallies
WHERE voters = (SELECT MAX(voters) FROM tallies)

It keeps the rows that are asked for.',0);
INSERT INTO "attempts" VALUES(17,32,32,'concept','mock',32,'2027-01-05 12:00:00.000000','2027-01-05','sql/sqlite-vs-server','sql-engines','b3174699d504e442d27f54ae7064e3dd','SQLite is a library that runs inside the application and keeps the database in a local file. PostgreSQL is a separate server that clients connect to. SQLite allows only one writer at a time, even in WAL mode, so many concurrent writers are a reason to move to PostgreSQL, as is needing access from several machines.',0);
INSERT INTO "attempts" VALUES(18,33,33,'concept','mock',33,'2027-01-05 12:00:00.000000','2027-01-05','sql/sqlite-vs-server','sql-engines','b3174699d504e442d27f54ae7064e3dd','I don''t know',0);
INSERT INTO "attempts" VALUES(19,33,33,'concept','mock',33,'2027-01-05 12:00:00.000000','2027-01-05','sql/read-anomalies','sql-transactions','07c492260e769b22b779db32429f7902','A dirty read sees another transaction''s uncommitted change, which may yet be rolled back. A non-repeatable read is when you read the same row twice and get different values, because another transaction committed a change in between. A phantom read is when you repeat a search and get a different set of rows, typically because another transaction inserted one that matches.',0);
INSERT INTO "attempts" VALUES(20,34,34,'concept','practice',34,'2027-01-05 12:00:00.000000','2027-01-05','dsa/stack-vs-queue','dsa-linear','e18cba80cfdce48e1bd6a6a74789b36f','A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.',0);
INSERT INTO "attempts" VALUES(21,35,35,'concept','practice',35,'2027-01-05 12:00:00.000000','2027-01-05','java/hashmap-internals','java-collections','17a341dcd217ee447c9b8a1944c4d46f','it hashes the key to pick a bucket. if two keys collide they''re chained in a list and equals finds the right one',0);
INSERT INTO "attempts" VALUES(22,36,36,'concept','mock',36,'2027-01-05 12:00:00.000000','2027-01-05','sql/deadlock','sql-transactions','671cac28da461f945df41f6f981871bf','They can deadlock: each holds one row lock and waits for the lock that the other holds. A database such as PostgreSQL or MySQL detects the cycle and aborts one transaction, so the other can continue, and the application should retry the aborted one. To avoid it, always lock rows in a consistent order, such as by ascending account id.',0);
INSERT INTO "attempts" VALUES(23,37,37,'concept','study',NULL,'2027-01-05 12:00:00.000000','2027-01-05','dsa/stack-vs-queue','dsa-linear','e18cba80cfdce48e1bd6a6a74789b36f','A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.',0);
INSERT INTO "attempts" VALUES(24,38,38,'concept','study',NULL,'2027-01-05 12:00:00.000000','2027-01-05','dsa/stack-vs-queue','dsa-linear','e18cba80cfdce48e1bd6a6a74789b36f','A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.',0);
INSERT INTO "attempts" VALUES(25,39,39,'whiteboard','study',NULL,'2027-01-05 12:00:00.000000','2027-01-05','code/matching-invoices','coding-hashing','200c2ff5304e006e54792803e262a227','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []',0);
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
INSERT INTO "cards" VALUES(2,'sql/inner-vs-left-join','2027-01-06',1.00885789820998439392e-01,8.80630446885683682012e+00,'2027-01-05');
INSERT INTO "cards" VALUES(2,'sql/where-vs-having','2027-01-05',0.212,6.4133,'2027-01-04');
INSERT INTO "cards" VALUES(2,'sql/union-vs-union-all','2027-01-05',0.212,6.4133,'2027-01-04');
INSERT INTO "cards" VALUES(5,'java/hashmap-internals','2027-01-06',1.2931,5.11217070560105568688e+00,'2027-01-05');
INSERT INTO "cards" VALUES(6,'dsa/stack-vs-queue','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(24,'sql/oltp-vs-olap','2027-01-07',2.3065,2.11810397045901588342e+00,'2027-01-05');
INSERT INTO "cards" VALUES(25,'sql/clustered-vs-secondary','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(26,'sql/embed-or-reference','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(27,'sql/key-value-store-fit','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(28,'sql/timestamp-between','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(29,'sql/slow-call-in-transaction','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(30,'sql/slow-call-in-transaction','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(31,'sql/union-vs-union-all','2027-01-07',2.3065,2.11810397045901588342e+00,'2027-01-05');
INSERT INTO "cards" VALUES(31,'sql/lost-update','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(31,'code/canteen-favourite','2027-01-07',2.3065,2.11810397045901588342e+00,'2027-01-05');
INSERT INTO "cards" VALUES(33,'sql/sqlite-vs-server','2027-01-06',0.212,6.4133,'2027-01-05');
INSERT INTO "cards" VALUES(35,'java/hashmap-internals','2027-01-06',1.2931,5.11217070560105568688e+00,'2027-01-05');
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
INSERT INTO "coding_results" VALUES(16,31,'5159ca25:12','code/canteen-favourite','adinath',10.0,'{"language": "mysql", "exchanges": [], "hints": [], "approach": null, "defence": null}');
CREATE TABLE contacts (
	interview_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	phone TEXT NOT NULL, 
	CONSTRAINT pk_contacts PRIMARY KEY (interview_id), 
	CONSTRAINT fk_contacts_interview_id FOREIGN KEY(interview_id) REFERENCES interviews (id) ON DELETE CASCADE
);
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
INSERT INTO "day_totals" VALUES(2,'2027-01-04',3,3,0.0,0);
INSERT INTO "day_totals" VALUES(5,'2027-01-05',1,1,0.5,0);
INSERT INTO "day_totals" VALUES(6,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(2,'2027-01-05',1,1,0.0,1);
INSERT INTO "day_totals" VALUES(24,'2027-01-05',1,1,1.0,0);
INSERT INTO "day_totals" VALUES(25,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(26,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(27,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(28,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(29,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(30,'2027-01-05',1,1,0.0,0);
INSERT INTO "day_totals" VALUES(31,'2027-01-05',3,3,2.0,0);
INSERT INTO "day_totals" VALUES(32,'2027-01-05',1,0,0.0,0);
INSERT INTO "day_totals" VALUES(33,'2027-01-05',2,1,0.0,0);
INSERT INTO "day_totals" VALUES(34,'2027-01-05',1,0,0.0,0);
INSERT INTO "day_totals" VALUES(35,'2027-01-05',1,1,0.5,0);
INSERT INTO "day_totals" VALUES(36,'2027-01-05',1,0,0.0,0);
INSERT INTO "day_totals" VALUES(37,'2027-01-05',1,0,0.0,0);
INSERT INTO "day_totals" VALUES(38,'2027-01-05',1,0,0.0,0);
INSERT INTO "day_totals" VALUES(39,'2027-01-05',1,0,0.0,0);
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
INSERT INTO "events" VALUES('terminal:6d52f3151858a7cc9864a223',1,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1d29f01bc17826b3e9b9e95d',2,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:7190ee02560ebbf80cd7b6c1',2,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:bf4f3eedf032f2f1cc9bc6ab',2,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c58d6db7ffb8b9b5118b9ff5',2,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:50e30df348830006011bb1ba',2,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2e7fb11dda95158c756ce877',2,'2027-01-04 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b65a6f34f0acfe08fce1e58e',3,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:7e5a7484ffdabe4d07ee5d7c',3,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b2593c7ec41f3863d35a0cc6',4,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:113ec9ea5339beac3edb663a',4,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:6de9266dae815a430b933025',5,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:8a62ea65435eb0c3d3e0b3c9',5,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:777fa0cb1966b0d2c6b214c4',6,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:27d35c8d6bed16c460c44e6c',6,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:aaef053bf049a339aaf2427b',1,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c625b782ccb9cbb893ec2c83',2,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:8ecfc383f969d3b9d109f8ac',2,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2c9ee611304541353420eed8',2,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:9a420dea17922f9f61b95968',7,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b37a79e31142c15afd6348fb',7,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b9111034f9b3c11642d3b5f6',7,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:01904a2921b8398e23c5ad62',7,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ac34ced36e9d5c308b03c686',8,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:e70a47775e431add72bc0cda',8,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2e45e2ad98a41330d0999a2c',8,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:03fbb93a715627cf3c3b487e',8,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:7c26a3fd56decb2994b11139',9,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:773c5f1403fe816ba0004571',9,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:47312644f1e4855f22fb459c',10,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:7e452b268b209e56d6848250',10,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:12d33c4f170a52f1295ef2e9',10,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:e5611454476790a541a4ea8b',10,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:506b99e9e7411e5bf89b73ab',11,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b239914a9c312d1d9589077f',11,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0935696096a39ef53f579a9a',11,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1e12595172787cf889def8ff',11,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f3caabf67f8169077585a5f7',12,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0a64866d04c4c431652ddcc1',12,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:081fe6eb064429d94e95a6cb',12,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:00a3b929df0e4b1aed4a782e',12,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ace72e9ed5db9d7f53da0666',13,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a3fd1f1e020d01dda9cb7b5e',13,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1bb5a37652afd3c5af0c2cf6',14,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a4c3cdf9e9b78cf2cb1e3aa3',14,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:3b848d21ab5a4ee708c72730',14,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:850a75c5b4a9be8946fc1083',14,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:05dbf1d84c3e59d62b2deeea',15,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d270b66fd0803d13ec6e0101',15,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:38e4355d459c04cce656a61c',15,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:893001fea89c21f8a1ea501b',16,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:cf5a589ac8769a4a79627b8d',16,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:3cf4a7d8ff76121b5d492c1f',17,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a9a2aa7a78f01da95c929715',17,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:9023fa40abae29c09fe2e6df',17,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:eb42c423d6bef9a6d5fff10f',18,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2ee3e5bda8d1ebb077db86f7',18,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c156b5fdde48b6086adca18c',18,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:5b104484f1a2a0e36d79f8eb',18,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a385b24e51c30136eda6f0ba',19,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0849233ba5bce63f0f25754e',19,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:69fdc89ee8abbea57fe4bd1d',19,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:5307930d524cee24e0594ea8',19,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:53018338c075304d15f449cd',19,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1b3b4a690fbc136e26ba28c2',20,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:86f4cc4417561703fd1c0fe9',20,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ac7f1ac286144d1a4674ae47',20,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a42f22688ef8490dc4ee3bc2',20,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:8c2c21c52abbb9d16f54a140',20,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0fabc6b260d2dc4f67eb1dae',20,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d925257682b070270e9a77d5',21,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:75eaef22e654e30db0f24815',21,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:78d2cad3f66c1ddeadfadc7e',21,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:65e8c9f677419461c04e533f',21,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:9e93b8e648aa8e8130dda527',21,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:30490916a98fb931a8293e2e',21,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:da2ce8cfdcea8a0f660ff7b6',21,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:3f0aeb849f150f0f945dde6c',22,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2547aa54d76b88a2ef0405fb',22,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:32e6eab0ffa5f7c7ec0d0a92',23,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0b06bdd4f9e14d930851c66d',23,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:10ca8839926f19145387b21b',23,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2d1700f7e85471c146e010ab',23,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f9880983b79b0b53e08de66e',24,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:eb8744cbcf98167689aa55b9',24,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c7648bcbf6824467b12006ad',24,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:bc2380abf7d53b285b9c4726',24,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ade6f555aff1a7d6e3533ffe',25,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d482298ada9cbab7caee39b2',25,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b249e804d06ff0342aaaefbd',25,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ef6bd664505a6c439217d207',26,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:55631924be8076b690a73b46',26,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0e9d01ac291688a099fa428d',26,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:9d10bd40294c6ce4d11f0848',26,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:94854a8bd018050079057b5e',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:90c14a36c0be786f0fbda7a0',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:bcba35e748420e3cfe9d99a2',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:3bec2dcdbb3d7fdfdd1af003',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ca5efd72a1b8c9983feea86d',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:6c10cb699fef13922c895dc3',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:7291360705f5d8d3db1cd3d1',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:e2fc36211e4edc884ec34fd9',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2b5cf8b0f98238600efde8ba',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:78dddd12eab27101a60f4e42',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:866e0b939edc2e19f2c50657',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c412d5b5033dbb9b759fa144',27,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a8081f89e464f25e670d6a0c',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d2bbb02f97238a4d80d100f9',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1c0f3343d448341f1f56d1d5',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2903eba981d66bcd954c7bde',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d1f63b8686364be15d822417',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b8fc74308a4bc8937ad2c622',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b0d8a02b55907a06c3f1cc20',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:05245e5bdf057988e0b2210c',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:8309c3b0c6f49bfe945c82de',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:9500a6e60fc4678bf5797a6d',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:115377b9aedc90fff70a6ae8',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:84b6dba75d97d9b93b177ff0',28,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b243a7d3a40ce77f688cdf7c',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ec7985782be0b5a51d5a4694',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:7d897c96852a14045ef6127a',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:12fbadd95f382cf9fd41a37e',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:94ef77ef5eeb2fd04c864e72',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0aa107df84cc621bb91ebb28',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:4a07d611629c90553f22ab19',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:4731138f9bcbccdb27e3a631',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d24f7d5198b22eca6f1a1f56',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:33d321ac66a5cf6b1cc719ea',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:3041f2ea0701bac745403e2d',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c7dc3546de425fbe6c38bd9e',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:21db9f3cd385aafbcdd080da',29,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2742f6e85ceb61b017fcaf95',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:fc32de5dcfc9245bf1ada86f',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:16a4f5de89fabf13fcae3638',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a3130bd1c25b419225f729d0',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:fd722f1c570b02614a2af253',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:fe9b7cfde98242349efa055d',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:5a19e96104d92cd95a340350',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f169784d556ae8adeab3e9c2',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:5df836ed0e80c9125a3f2423',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d0f42fcec86b376620d9cc06',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:647b3dab56199de416f3d247',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b25acde08e4839fea511ebf8',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f4432cd1948bffb8d5ad4042',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c910429f0c843114ca02d33a',30,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:458aec838504c724dcd399c5',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b77555c6ca993f79c8f5b315',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:b45898cc47a93cf6f1da3756',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ecc1b9d06ec6012983918fc3',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:db97a78b858ab4aaa9e7a301',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:55c52f4ac0796250f794f2ae',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c1866b87de548f9405cc5605',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0a283876493e4c661ad2778e',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:824ba2966b7ab2897e0bdea9',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:14cf583249bcdc911f47ff11',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f4d10c345596778681eb23c5',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:9c682e7a9b3073cccb74b289',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:618600acae3f09c7fd2f15a2',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:082059b1a2a4420b6d799650',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ffbdeaa74742f46ca7d5033d',31,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:614f1b462e39da96f5de7cd8',32,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2d2e3b562abe9a96063366f7',32,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:3238cdce0eb23324bda6eeb1',32,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:48fd9f050060180e23a985da',32,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:607dd82acf79537db69103eb',33,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:2efb5534b393102b0e52d88b',33,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:bb62477e9f8994bfd7a42124',33,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f6fd1c3acb6774cd5e520d58',33,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:104957399217bf8b6864a411',33,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1cdca08d0b6c2e5e668ced3f',34,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:cac8b28641dda6c49ec3966d',34,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d6d702fc0c6c0f44b0cd5c9f',35,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:0f635fd81c81bb6049f0eeee',35,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:e520c914ff2b856e63a25073',35,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:00b74005fcf90d7ce6028386',36,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:9992e9beb43689faa35253bd',36,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:988465548f728a0958a7589c',36,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:5423b484526363d7e7f3ae8e',37,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:c37144bb11b0a34bc23ac54d',38,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:e8e04f634c0fc1f3230668e3',39,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:469908c9cf617d1b60fc6f14',40,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:12cccc5b8d93995bc822bd47',41,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:80959b9d5bf9d5840bc87b73',41,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:af4c8fd0b3a1e8cae18d91e3',41,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a6ad50f71a28f64eb6fdd952',42,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:5952b1003e8bf5801bc0cf99',42,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:7be3513e54c64559ed9d2832',43,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:54d8a3df8193e79f922ca534',43,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f318c383f64046537632a8e6',43,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:d82cd975dbd0a6d6c4bc39b6',43,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:a6ccecdda9f1ef355fab3dc6',44,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:ce0ff33aea6c5cb5cc695f5b',44,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:5f5207808709a7f34e576d5e',44,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:8b781e55dc0a70fd5e6376e6',45,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1e163a5a3139b8958005244c',45,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:731fe47548069b94e0888fc0',46,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:f636dcf285424bdc2572cd5e',46,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:424554ba232b672ff38a986c',46,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:072b4d47e6e9ffc07088ed93',47,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:06ddab50d9a5d009e8a34bef',47,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:dd1f0338ff6cd8fd93e9b4f3',47,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1f11071fdfb6db1b51545a87',47,'2027-01-05 12:00:00.000000');
INSERT INTO "events" VALUES('terminal:1e6421fb4bd04b361f141619',47,'2027-01-05 12:00:00.000000');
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
INSERT INTO "grades" VALUES(1,1,'2027-01-04 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(2,2,'2027-01-04 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(3,3,'2027-01-04 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(4,4,'2027-01-05 12:00:00.000000','partial','local','{"verdict": "partial", "score": 0.740443087182939, "grader": "local", "marks": ["met", "met", "met", "missing"]}');
INSERT INTO "grades" VALUES(5,5,'2027-01-05 12:00:00.000000','incorrect','local','{"verdict": "incorrect", "score": 0.007705390298118194, "grader": "local", "marks": ["missing", "missing", "missing"]}');
INSERT INTO "grades" VALUES(6,6,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(7,7,'2027-01-05 12:00:00.000000','correct','local','{"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met", "met"]}');
INSERT INTO "grades" VALUES(8,8,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(9,9,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(10,10,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(11,11,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(12,12,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(13,13,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(14,14,'2027-01-05 12:00:00.000000','correct','local','{"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"]}');
INSERT INTO "grades" VALUES(15,15,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(16,16,'2027-01-05 12:00:00.000000','correct','tests','{"verdict": "correct", "score": 1.0, "grader": "tests", "explanation": "Elite \u00b7 10 of 10"}');
INSERT INTO "grades" VALUES(17,18,'2027-01-05 12:00:00.000000','incorrect','learner','{"verdict": "incorrect", "score": 0.0, "grader": "learner"}');
INSERT INTO "grades" VALUES(18,21,'2027-01-05 12:00:00.000000','partial','local','{"verdict": "partial", "score": 0.740443087182939, "grader": "local", "marks": ["met", "met", "met", "missing"]}');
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
INSERT INTO "jobs" VALUES(21,24,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-asking"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-asking", "timezone": "UTC"}, "job": {"sitting": "b7a47955"}}','','2027-01-05 12:20:00.000000',0);
INSERT INTO "jobs" VALUES(23,25,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-silent"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-silent", "timezone": "UTC"}, "job": {"sitting": "2021f475"}}','','2027-01-05 12:20:00.000000',0);
INSERT INTO "jobs" VALUES(24,26,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-leaving"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-leaving", "timezone": "UTC"}, "job": {"sitting": "97abb496"}}','','2027-01-05 12:20:00.000000',0);
INSERT INTO "jobs" VALUES(26,27,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-offer"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-offer", "timezone": "UTC"}, "job": {"sitting": "c1ecc133"}}','','2027-01-05 12:10:00.000000',0);
INSERT INTO "jobs" VALUES(28,28,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-offer-silent"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-offer-silent", "timezone": "UTC"}, "job": {"sitting": "8c352ca8"}}','','2027-01-05 12:10:00.000000',0);
INSERT INTO "jobs" VALUES(31,29,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-coding"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-coding", "timezone": "UTC"}, "job": {"sitting": "cf671a40"}}','','2027-01-05 12:25:00.000000',0);
INSERT INTO "jobs" VALUES(34,30,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-submitted"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-submitted", "timezone": "UTC"}, "job": {"sitting": "b784c94e"}}','','2027-01-05 12:25:00.000000',0);
INSERT INTO "jobs" VALUES(42,32,'terminal','grade-mock','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-ended"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-ended", "timezone": "UTC"}, "job": {"attempt_id": 17, "rubric": {"question": "How does SQLite''s architecture differ from PostgreSQL''s, and what kind of workload would make you move from the first to the second?", "answer": "SQLite is a library that runs inside the application and keeps the database in a local file. PostgreSQL is a separate server that clients connect to. SQLite allows only one writer at a time, even in WAL mode, so many concurrent writers are a reason to move to PostgreSQL, as is needing access from several machines.", "key_points": [{"text": "SQLite is a library that runs inside the application.", "also": ["SQLite is embedded, with no server.", "With SQLite, your own process reads the database file directly."]}, {"text": "PostgreSQL is a separate server that clients connect to.", "also": ["PostgreSQL is client-server.", "Postgres runs as its own service, reached over a connection."]}, {"text": "Many concurrent writers are a reason to move to PostgreSQL.", "also": ["Move when you need high write concurrency.", "Switch when several machines must write to the same database."]}], "misconceptions": [{"claim": "SQLite does not support ACID transactions.", "correction": "It is fully transactional, using a rollback journal or a write-ahead log."}]}, "answer": "SQLite is a library that runs inside the application and keeps the database in a local file. PostgreSQL is a separate server that clients connect to. SQLite allows only one writer at a time, even in WAL mode, so many concurrent writers are a reason to move to PostgreSQL, as is needing access from several machines.", "skip_llm_because": "", "round_id": "f134c717"}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(43,32,'terminal','mock-scorecard','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-ended"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-ended", "timezone": "UTC"}, "job": {"sitting": "f134c717"}}','','2027-01-05 12:10:00.000000',0);
INSERT INTO "jobs" VALUES(45,33,'terminal','mock-scorecard','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "mock-ungraded"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "mock-ungraded", "timezone": "UTC"}, "job": {"sitting": "3ea69224"}}','','2027-01-05 12:10:00.000000',0);
INSERT INTO "jobs" VALUES(46,34,'terminal','grade','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "grade"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "grade", "timezone": "UTC"}, "job": {"attempt_id": 20, "rubric": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}]}, "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "skip_llm_because": ""}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(48,35,'terminal','grade-follow-up','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "grade-follow-up"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "grade-follow-up", "timezone": "UTC"}, "job": {"attempt_id": 21, "rubric": {"question": "How does `HashMap` work inside? Walk through `put` and `get`, including what happens on a collision and as the map fills up.", "answer": "A `HashMap` holds an array of buckets and uses the key''s `hashCode` to choose one. Colliding entries are chained in the same bucket, in a linked list that since Java 8 can become a red-black tree when it grows long. Both `put` and `get` use `equals` to find the matching key in that bucket. When the size passes the capacity times the load factor, 0.75 by default, the array doubles and the entries are redistributed.", "key_points": [{"text": "HashMap uses the key''s hash code to choose a bucket.", "also": ["The hash gives the array index.", "The key is turned into a number that says which slot the entry goes in."]}, {"text": "Colliding entries are chained together in the same bucket.", "also": ["Collisions go in a linked list or tree.", "Keys that land in the same slot are all kept there in a list."]}, {"text": "HashMap uses equals to find the matching key within a bucket.", "also": ["Keys are matched with equals.", "The map compares your key with each key in that slot until it finds the same one."]}, {"text": "HashMap grows its bucket array when the map gets too full.", "also": ["It resizes past the load factor.", "At about three quarters full, the table doubles and the entries are spread out again."]}], "misconceptions": [{"claim": "When two different keys have the same hash code, the new entry overwrites the old one.", "correction": "A value is replaced only when the keys are equal. Unequal keys share the bucket."}]}, "addition": "when the map gets too full it grows the bucket array and rehashes everything", "skip_llm_because": ""}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(49,36,'terminal','mock-time','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "grade-mock"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "grade-mock", "timezone": "UTC"}, "job": {"sitting": "7de35cd0"}}','','2027-01-05 12:20:00.000000',0);
INSERT INTO "jobs" VALUES(50,36,'terminal','grade-mock','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "grade-mock"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "grade-mock", "timezone": "UTC"}, "job": {"attempt_id": 22, "rubric": {"question": "One transaction updates account 1 and then account 2. At the same time, another updates account 2 and then account 1. What can happen, what does the database do about it, and how would you avoid it?", "answer": "They can deadlock: each holds one row lock and waits for the lock that the other holds. A database such as PostgreSQL or MySQL detects the cycle and aborts one transaction, so the other can continue, and the application should retry the aborted one. To avoid it, always lock rows in a consistent order, such as by ascending account id.", "key_points": [{"text": "The transactions can deadlock, each waiting for the other''s lock.", "also": ["They deadlock.", "Each holds a row that the other needs, so neither can go on."]}, {"text": "The database resolves the deadlock by aborting one transaction.", "also": ["One is rolled back as the victim.", "The engine spots the cycle and kills one so that the other can finish."]}, {"text": "Locking rows in a consistent order avoids the deadlock.", "also": ["Use a fixed lock order.", "Always update the account with the lower id first."]}], "misconceptions": [{"claim": "Raising the isolation level to `SERIALIZABLE` prevents deadlocks.", "correction": "Writers still take locks, and in some databases stricter isolation makes deadlocks more likely."}]}, "answer": "They can deadlock: each holds one row lock and waits for the lock that the other holds. A database such as PostgreSQL or MySQL detects the cycle and aborts one transaction, so the other can continue, and the application should retry the aborted one. To avoid it, always lock rows in a consistent order, such as by ascending account id.", "skip_llm_because": "", "round_id": "7de35cd0"}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(51,37,'terminal','grade-study','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "grade-study-form"}, "place": {"platform": "terminal", "workspace": "local", "channel": "#study", "thread": ""}, "room": "dm", "handle": "", "name": "grade-study-form", "timezone": "UTC"}, "job": {"attempt_id": 23, "rubric": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}]}, "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "skip_llm_because": "", "in_time": true, "by_dm": false}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(52,38,'terminal','grade-study','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "grade-study-mention"}, "place": {"platform": "terminal", "workspace": "local", "channel": "#study", "thread": "627aeb6967c0111a9a9e"}, "room": "dm", "handle": "", "name": "grade-study-mention", "timezone": "UTC"}, "job": {"attempt_id": 24, "rubric": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}]}, "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "skip_llm_because": "", "in_time": true, "by_dm": true}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(53,39,'terminal','judge-study','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "judge-study"}, "place": {"platform": "terminal", "workspace": "local", "channel": "#code", "thread": ""}, "room": "dm", "handle": "", "name": "judge-study", "timezone": "UTC"}, "job": {"attempt_id": 25, "problem_id": "code/matching-invoices", "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "dialect": "mysql", "in_time": true, "by_dm": false}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(54,40,'terminal','search','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "search"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "search", "timezone": "UTC"}, "job": {"text": "how does a hash map handle collisions", "plan": {"source": "practice", "queue": [], "position": 0, "topics": [], "difficulty": null, "kind": null, "interviewer": null}, "replaces": "", "decks": []}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(56,41,'terminal','samples','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "samples"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "samples", "timezone": "UTC"}, "job": {"round_key": "896c177c:1", "problem_id": "code/matching-invoices", "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "language": "python"}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(57,42,'terminal','veda-approach','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "veda-approach"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "veda-approach", "timezone": "UTC"}, "job": {"round_key": "da4cbbe1:1", "problem_id": "code/matching-invoices", "text": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.", "skip_llm_because": ""}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(59,43,'terminal','veda-submission','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "veda-submission"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "veda-submission", "timezone": "UTC"}, "job": {"round_key": "300d8111:1", "submission_id": 11, "problem_id": "code/matching-invoices", "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "explanation": "One pass with a hash map of what I have seen, so O(n) time.", "language": "python", "executes": true, "interviewer": "veda", "last_tier": 0, "no_dry_run_because": "", "no_llm_grade_because": "the LLM was not asked"}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(60,44,'terminal','adinath-submission','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "adinath-submission"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "adinath-submission", "timezone": "UTC"}, "job": {"round_key": "4d5bef73:1", "submission_id": 12, "problem_id": "code/matching-invoices", "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "explanation": "One pass with a hash map of what I have seen, so O(n) time.", "language": "python", "executes": true, "interviewer": "adinath", "last_tier": 4, "no_dry_run_because": "", "no_llm_grade_because": "the LLM was not asked"}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(61,45,'terminal','reasoning-approach','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "reasoning-approach"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "reasoning-approach", "timezone": "UTC"}, "job": {"round_key": "c29f1830:1", "problem_id": "code/matching-invoices", "text": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.", "skip_llm_because": ""}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(63,46,'terminal','reasoning-submission','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "reasoning-submission"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "reasoning-submission", "timezone": "UTC"}, "job": {"round_key": "20508385:1", "submission_id": 13, "problem_id": "code/matching-invoices", "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "explanation": "", "language": "python", "executes": true, "interviewer": "veda", "last_tier": 0, "no_dry_run_because": "there is nothing to read", "no_llm_grade_because": "the LLM was not asked"}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
INSERT INTO "jobs" VALUES(66,47,'terminal','reasoning-defence','{"origin": {"account": {"platform": "terminal", "workspace": "local", "user": "reasoning-defence"}, "place": {"platform": "terminal", "workspace": "local", "channel": "", "thread": ""}, "room": "dm", "handle": "", "name": "reasoning-defence", "timezone": "UTC"}, "job": {"round_key": "c59bfb0b:1", "problem_id": "code/matching-invoices", "approach": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.", "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "evidence": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "edge": "typical", "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "edge": "typical", "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "sample": false, "edge": "empty", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "single", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "typical", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "typical", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "duplicates", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "negatives", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "negatives", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "no-answer", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "order", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "ties", "given": "", "expected": "", "actual": ""}, {"passed": true, "sample": false, "edge": "boundary", "given": "", "expected": "", "actual": ""}], "message": "", "printed": "", "growth": "linear"}, "answers": ["A hash map lookup takes constant time on average. That lookup replaces the inner loop that would scan the list for a partner, so one pass is enough.", "Start a pointer at each end. Move the left pointer up when the sum is too small, and the right pointer down when it is too large, until they match the total or meet."], "skip_llm_because": ""}}','710ca492f8a28615','2027-01-05 12:00:08.000000',0);
CREATE TABLE learner_llm_calls (
	learner_id INTEGER NOT NULL, 
	day DATE NOT NULL, 
	calls INTEGER NOT NULL, 
	CONSTRAINT pk_learner_llm_calls PRIMARY KEY (learner_id, day), 
	CONSTRAINT fk_learner_llm_calls_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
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
INSERT INTO "learners" VALUES(1,'2027-01-04 12:00:00.000000','{}','UTC','["dsa/stack-vs-queue"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(2,'2027-01-04 12:00:00.000000','{}','UTC','["sql/where-vs-having", "sql/inner-vs-left-join", "sql/union-vs-union-all"]',1,NULL,NULL,NULL,0,0,1,'idle');
INSERT INTO "learners" VALUES(3,'2027-01-05 12:00:00.000000','{}','UTC','[]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(4,'2027-01-05 12:00:00.000000','{}','UTC','["dsa/stack-vs-queue"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(5,'2027-01-05 12:00:00.000000','{}','UTC','["java/hashmap-internals"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(6,'2027-01-05 12:00:00.000000','{}','UTC','["dsa/stack-vs-queue"]',1,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(7,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(8,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(9,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(10,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(11,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(12,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(13,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(14,'2027-01-05 12:00:00.000000','{"language": "java"}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(15,'2027-01-05 12:00:00.000000','{}','UTC','["code/idle-customers"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(16,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(17,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(18,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(19,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(20,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(21,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(22,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(23,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(24,'2027-01-05 12:00:00.000000','{}','UTC','["sql/oltp-vs-olap", "sql/read-anomalies", "sql/where-vs-having"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(25,'2027-01-05 12:00:00.000000','{}','UTC','["sql/clustered-vs-secondary", "sql/b-plus-tree-fan-out"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(26,'2027-01-05 12:00:00.000000','{}','UTC','["sql/embed-or-reference", "sql/conditional-aggregation"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(27,'2027-01-05 12:00:00.000000','{}','UTC','["sql/key-value-store-fit", "sql/acid", "sql/alias-in-where", "sql/surrogate-vs-natural-key", "sql/where-vs-having", "sql/embed-or-reference", "sql/function-on-indexed-column", "sql/shared-vs-exclusive-locks", "sql/delete-truncate-drop", "sql/leading-wildcard"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(28,'2027-01-05 12:00:00.000000','{}','UTC','["sql/timestamp-between", "sql/savepoint-rollback", "sql/function-on-indexed-column", "sql/b-plus-tree-fan-out", "sql/conditional-aggregation", "sql/acid", "sql/many-to-many", "sql/buffer-pool-cold-start", "sql/equals-null", "sql/inverted-index"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(29,'2027-01-05 12:00:00.000000','{}','UTC','["sql/slow-call-in-transaction", "sql/oltp-vs-olap", "sql/clustered-vs-secondary", "sql/join-duplicate-keys", "sql/key-value-store-fit", "sql/lost-update", "sql/view-vs-materialised-view", "sql/union-vs-union-all", "sql/foreign-key-actions", "sql/inner-vs-left-join", "code/canteen-favourite"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(30,'2027-01-05 12:00:00.000000','{}','UTC','["sql/slow-call-in-transaction", "sql/inverted-index", "sql/left-join-where-filter", "sql/primary-key-vs-unique", "sql/normalise-or-denormalise", "sql/find-duplicate-values", "sql/oltp-vs-olap", "sql/autocommit-transfer", "sql/partial-unique-index", "sql/lost-update", "code/march-visits"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(31,'2027-01-05 12:00:00.000000','{}','UTC','["sql/union-vs-union-all", "sql/lost-update", "sql/index-trade-off", "sql/graph-database-fit", "sql/composite-index-order", "sql/alias-in-where", "sql/slow-call-in-transaction", "sql/embed-or-reference", "sql/self-join-manager", "sql/row-vs-column-storage", "code/canteen-favourite"]',1,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(32,'2027-01-05 12:00:00.000000','{}','UTC','["sql/sqlite-vs-server", "sql/autocommit-transfer"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(33,'2027-01-05 12:00:00.000000','{}','UTC','["sql/sqlite-vs-server", "sql/read-anomalies", "sql/alias-in-where"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(34,'2027-01-05 12:00:00.000000','{}','UTC','["dsa/stack-vs-queue"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(35,'2027-01-05 12:00:00.000000','{}','UTC','["java/hashmap-internals"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(36,'2027-01-05 12:00:00.000000','{}','UTC','["sql/deadlock", "sql/primary-key-vs-unique"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(37,'2027-01-05 12:00:00.000000','{}','UTC','[]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(38,'2027-01-05 12:00:00.000000','{}','UTC','[]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(39,'2027-01-05 12:00:00.000000','{}','UTC','[]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(40,'2027-01-05 12:00:00.000000','{}','UTC','[]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(41,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(42,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(43,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(44,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(45,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(46,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
INSERT INTO "learners" VALUES(47,'2027-01-05 12:00:00.000000','{}','UTC','["code/matching-invoices"]',0,NULL,NULL,NULL,0,0,0,'idle');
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
CREATE TABLE llm_calls (
	day DATE NOT NULL, 
	calls INTEGER NOT NULL, 
	CONSTRAINT pk_llm_calls PRIMARY KEY (day)
);
CREATE TABLE mastery (
	learner_id INTEGER NOT NULL, 
	skill TEXT NOT NULL, 
	answered INTEGER NOT NULL, 
	counted INTEGER NOT NULL, 
	credit DOUBLE NOT NULL, 
	CONSTRAINT pk_mastery PRIMARY KEY (learner_id, skill), 
	CONSTRAINT fk_mastery_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "mastery" VALUES(31,'sql-coding-aggregation',1,1,1.0);
INSERT INTO "mastery" VALUES(31,'edge:nulls',1,1,1.0);
INSERT INTO "mastery" VALUES(31,'edge:ties',1,1,1.0);
INSERT INTO "mastery" VALUES(31,'edge:duplicates',1,1,1.0);
INSERT INTO "mastery" VALUES(31,'edge:no-answer',1,1,1.0);
INSERT INTO "mastery" VALUES(31,'edge:empty',1,1,1.0);
CREATE TABLE messages (
	"key" TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY ("key")
);
INSERT INTO "messages" VALUES('study:1','627aeb6967c0111a9a9e');
INSERT INTO "messages" VALUES('study:2','1c3750b69f6271d39bb4');
CREATE TABLE mocks (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	result JSON NOT NULL, 
	CONSTRAINT fk_mocks_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "mocks" VALUES(1,31,'2027-01-05 12:00:00.000000','{"sitting": "5159ca25", "day": "2027-01-05", "questions": ["sql/union-vs-union-all", "sql/lost-update", "sql/index-trade-off", "sql/graph-database-fit", "sql/composite-index-order", "sql/alias-in-where", "sql/slow-call-in-transaction", "sql/embed-or-reference", "sql/self-join-manager", "sql/row-vs-column-storage"], "attempts": [14, 15, null, null, null, null, null, null, null, null], "minutes": 1, "ending": "finished", "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "coding": {"title": "Canteen favourite", "summary": "Elite \u00b7 10 of 10", "score": 10.0, "attempt_id": 16, "review": "**Elite \u00b7 10 of 10**\n\nAdinath \u00b7 1 minute \u00b7 0 hints \u00b7 medium \u00b7 Aggregation\n\n**Attempt 1:** Full pass \u00b7 7 of 7 tests\n```sql\nWITH tallies AS (\n  SELECT dish_id, COUNT(DISTINCT voter_id) AS voters\n  FROM votes\n  WHERE dish_id IS NOT NULL\n  GROUP BY dish_id\n)\nSELECT dish_id, voters\nFROM tallies\nWHERE voters = (SELECT MAX(voters) FROM tallies)\n```\n\n> It keeps the rows that are asked for.\n\nEvery case gives the right result.\n\n**Reference solution** \u00b7 One grouping, then a pass over the tallies\nIgnore blank ballots, group by dish and count the distinct voters of each. Then keep every dish whose count equals the highest count, found with a subquery over the same tallies or with a rank. Unlike `LIMIT 1`, that keeps ties. The cost is one grouping and a pass over its results.\n\n```sql\nWITH tallies AS (\n  SELECT dish_id, COUNT(DISTINCT voter_id) AS voters\n  FROM votes\n  WHERE dish_id IS NOT NULL\n  GROUP BY dish_id\n)\nSELECT dish_id, voters\nFROM tallies\nWHERE voters = (SELECT MAX(voters) FROM tallies)\n```\n\n**Mastery**\n- Aggregation: new \u2192 100%\n\n**Strength:** right the first time.\n**Weakness:** none showed here. The usual slip: Counting rows, so that one person can vote many times.\n**Next drill:** a new pattern, or a harder problem.", "timed_out": false}, "shown": true}');
INSERT INTO "mocks" VALUES(2,32,'2027-01-05 12:00:00.000000','{"sitting": "f134c717", "day": "2027-01-05", "questions": ["sql/sqlite-vs-server", "sql/autocommit-transfer", "sql/where-vs-having", "sql/function-on-indexed-column", "sql/optimistic-vs-pessimistic", "sql/foreign-key-actions", "sql/rank-functions", "sql/inverted-index", "sql/check-then-insert", "sql/union-vs-union-all"], "attempts": [17], "minutes": 1, "ending": "stopped", "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "coding": null, "shown": false}');
INSERT INTO "mocks" VALUES(3,33,'2027-01-05 12:00:00.000000','{"sitting": "3ea69224", "day": "2027-01-05", "questions": ["sql/sqlite-vs-server", "sql/read-anomalies", "sql/alias-in-where", "sql/function-on-indexed-column", "sql/left-join-where-filter", "sql/leading-wildcard", "sql/acid", "sql/oltp-vs-olap", "sql/autocommit-transfer", "sql/partial-unique-index"], "attempts": [18, 19], "minutes": 1, "ending": "stopped", "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "coding": null, "shown": false}');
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
CREATE TABLE profiles (
	learner_id INTEGER NOT NULL, 
	state JSON NOT NULL, 
	CONSTRAINT pk_profiles PRIMARY KEY (learner_id), 
	CONSTRAINT fk_profiles_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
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
INSERT INTO "ratings" VALUES(1,1,'2027-01-04 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(2,2,'2027-01-04 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(3,3,'2027-01-04 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(4,4,'2027-01-05 12:00:00.000000',2,'adaptive',0);
INSERT INTO "ratings" VALUES(5,5,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(6,6,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(7,7,'2027-01-05 12:00:00.000000',3,'adaptive',0);
INSERT INTO "ratings" VALUES(8,8,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(9,9,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(10,10,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(11,11,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(12,12,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(13,13,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(14,14,'2027-01-05 12:00:00.000000',3,'adaptive',0);
INSERT INTO "ratings" VALUES(15,15,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(16,16,'2027-01-05 12:00:00.000000',3,'adaptive',0);
INSERT INTO "ratings" VALUES(17,18,'2027-01-05 12:00:00.000000',1,'adaptive',0);
INSERT INTO "ratings" VALUES(18,21,'2027-01-05 12:00:00.000000',2,'adaptive',0);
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
INSERT INTO "rounds" VALUES(1,'{"version": 1, "id": "93500f35", "step": 1, "account_id": 1, "room": "dm", "active_at": "2027-01-04T12:00:00Z", "plan": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 1, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null}, "phase": "asking", "attempt_id": null, "held_text": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "concept", "question": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": null}');
INSERT INTO "rounds" VALUES(2,'{"version": 1, "id": "0013cd7f", "step": 2, "account_id": 2, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "review", "queue": ["sql/inner-vs-left-join", "sql/union-vs-union-all", "sql/where-vs-having"], "position": 2, "topics": [], "difficulty": null, "kind": null, "interviewer": null}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "concept", "question": {"question": "How do `UNION` and `UNION ALL` differ, and which is usually faster? Why?", "answer": "Both stack the results of two queries. `UNION` removes duplicate rows from the combined result, while `UNION ALL` keeps every row. `UNION ALL` is usually faster, because it skips the sorting or hashing needed to find duplicates. I use it whenever duplicates are impossible or should be kept, such as when combining payments to total them.", "key_points": [{"text": "`UNION` removes duplicate rows, whereas `UNION ALL` keeps them.", "also": ["Only `UNION` deduplicates.", "Plain union gives distinct rows, and union all gives everything including repeats."]}, {"text": "`UNION ALL` is usually faster because it skips the work of finding duplicates.", "also": ["`UNION ALL` is faster, with no deduplication step.", "Plain union is slower because it has to sort or hash the rows."]}], "misconceptions": [{"claim": "`UNION` guarantees that the result is sorted.", "correction": "Some plans happen to sort, but only `ORDER BY` guarantees an order."}], "id": "sql/union-vs-union-all", "track": "sql", "topic": "sql-queries", "difficulty": "easy", "hint": "Suppose that the same row comes back from both queries.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": null}');
INSERT INTO "rounds" VALUES(4,'{"version": 1, "id": "d2eb8b0e", "step": 1, "account_id": 4, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 1, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "concept", "question": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}, "hinted": true, "follow_up": "", "interviewer": null}');
INSERT INTO "rounds" VALUES(5,'{"version": 1, "id": "9c88757a", "step": 2, "account_id": 5, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["java/hashmap-internals"], "position": 1, "topics": ["java-collections"], "difficulty": null, "kind": null, "interviewer": null}, "phase": "asking", "attempt_id": 4, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "concept", "question": {"question": "How does `HashMap` work inside? Walk through `put` and `get`, including what happens on a collision and as the map fills up.", "answer": "A `HashMap` holds an array of buckets and uses the key''s `hashCode` to choose one. Colliding entries are chained in the same bucket, in a linked list that since Java 8 can become a red-black tree when it grows long. Both `put` and `get` use `equals` to find the matching key in that bucket. When the size passes the capacity times the load factor, 0.75 by default, the array doubles and the entries are redistributed.", "key_points": [{"text": "HashMap uses the key''s hash code to choose a bucket.", "also": ["The hash gives the array index.", "The key is turned into a number that says which slot the entry goes in."]}, {"text": "Colliding entries are chained together in the same bucket.", "also": ["Collisions go in a linked list or tree.", "Keys that land in the same slot are all kept there in a list."]}, {"text": "HashMap uses equals to find the matching key within a bucket.", "also": ["Keys are matched with equals.", "The map compares your key with each key in that slot until it finds the same one."]}, {"text": "HashMap grows its bucket array when the map gets too full.", "also": ["It resizes past the load factor.", "At about three quarters full, the table doubles and the entries are spread out again."]}], "misconceptions": [{"claim": "When two different keys have the same hash code, the new entry overwrites the old one.", "correction": "A value is replaced only when the keys are equal. Unequal keys share the bucket."}], "id": "java/hashmap-internals", "track": "java", "topic": "java-collections", "difficulty": "medium", "hint": "How could a map find one entry among a million without looking at the rest?", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "Say more about this part: \u201cas the map fills up\u201d.", "interviewer": null}');
INSERT INTO "rounds" VALUES(6,'{"version": 1, "id": "7807ae85", "step": 1, "account_id": 6, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 1, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null}, "phase": "feedback", "attempt_id": 5, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "concept", "question": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": null}');
INSERT INTO "rounds" VALUES(7,'{"version": 1, "id": "79051cf0", "step": 1, "account_id": 7, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 0, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null}, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Keep that in mind. Now write it, and submit it with an explanation. There is no Run button.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 2, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(8,'{"version": 1, "id": "de0d9f41", "step": 1, "account_id": 8, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 0, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null}, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Keep that in mind. Now write it, and submit it with an explanation. There is no Run button.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 2, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(9,'{"version": 1, "id": "4d518f70", "step": 1, "account_id": 9, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "bottleneck", "prompt": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 1, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(10,'{"version": 1, "id": "e26eb3d5", "step": 1, "account_id": 10, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Let''s trace it. Make up a larger input and follow your code by hand. Does each step do what you said?", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 3, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    seen = {}\n    for i, amount in enumerate(amounts):\n        seen[amount] = i\n        if total - amount in seen:\n            return [seen[total - amount], i]\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(11,'{"version": 1, "id": "fb66fd7a", "step": 1, "account_id": 11, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "Well done. What if the amounts were already sorted and you could use only O(1) extra space?", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 3, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(12,'{"version": 1, "id": "58ea7ad5", "step": 1, "account_id": 12, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Keep that in mind. Now write it, and submit it with an explanation. There is no Run button.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 2, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": true, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(13,'{"version": 1, "id": "e67ab272", "step": 1, "account_id": 13, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": true, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Tell me how you would solve it, and what that costs in time and space.", "exchanges": [], "turns": 0, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(14,'{"version": 1, "id": "948cc679", "step": 1, "account_id": 14, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "java", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Keep that in mind. Now write it, and submit it with an explanation. There is no Run button.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 2, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(15,'{"version": 1, "id": "88570578", "step": 1, "account_id": 15, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/idle-customers"], "position": 1, "topics": ["sql-coding-joins"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/idle-customers", "interviewer": "veda", "language": "mysql", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Keep that in mind. Now write it, and submit it with an explanation. There is no Run button.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Left join customers to orders on the customer''s id, so that every customer stays in the result. A customer with no order gets NULL in all the order columns, so keep only the rows where the order''s id is NULL. With an index on the orders'' customer id, this costs one lookup for each customer."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 2, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(16,'{"version": 1, "id": "b548e626", "step": 1, "account_id": 16, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "adinath", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "approach", "prompt": "Why that approach, and not another?", "exchanges": [{"stage": "approach", "asked": "State your approach.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 1, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(17,'{"version": 1, "id": "3ebff209", "step": 1, "account_id": 17, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "adinath", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "Received. Why is it correct?", "exchanges": [{"stage": "approach", "asked": "State your approach.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 2, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(18,'{"version": 1, "id": "0b47d655", "step": 1, "account_id": 18, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "adinath", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "What does it cost in time and space? Why?", "exchanges": [{"stage": "approach", "asked": "State your approach.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "questions", "asked": "Received. Why is it correct?", "said": "Each earlier amount is in the map."}], "turns": 3, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(19,'{"version": 1, "id": "4858b283", "step": 1, "account_id": 19, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "adinath", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "Which input is most likely to break it? Why?", "exchanges": [{"stage": "approach", "asked": "State your approach.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "questions", "asked": "Received. Why is it correct?", "said": "Each earlier amount is in the map."}, {"stage": "questions", "asked": "What does it cost in time and space? Why?", "said": "O(n) time and O(n) space."}], "turns": 4, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(20,'{"version": 1, "id": "25eb2482", "step": 1, "account_id": 20, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "adinath", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "Why does a hash map make this faster than trying every pair?", "exchanges": [{"stage": "approach", "asked": "State your approach.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "questions", "asked": "Received. Why is it correct?", "said": "Each earlier amount is in the map."}, {"stage": "questions", "asked": "What does it cost in time and space? Why?", "said": "O(n) time and O(n) space."}, {"stage": "questions", "asked": "Which input is most likely to break it? Why?", "said": "An empty list."}], "turns": 5, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(21,'{"version": 1, "id": "d9f24242", "step": 1, "account_id": 21, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "adinath", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "What if the amounts were already sorted and you could use only O(1) extra space? Why?", "exchanges": [{"stage": "approach", "asked": "State your approach.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "questions", "asked": "Received. Why is it correct?", "said": "Each earlier amount is in the map."}, {"stage": "questions", "asked": "What does it cost in time and space? Why?", "said": "O(n) time and O(n) space."}, {"stage": "questions", "asked": "Which input is most likely to break it? Why?", "said": "An empty list."}, {"stage": "questions", "asked": "Why does a hash map make this faster than trying every pair?", "said": "A hash map lookup takes constant time on average. That lookup replaces the inner loop that would scan the list for a partner, so one pass is enough."}], "turns": 6, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(22,'{"version": 1, "id": "ac74e26a", "step": 1, "account_id": 22, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": "reasoning", "interviewer": null}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "reasoning", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Thank you. Now write it. Run the samples as often as you like. Your final submission cannot be changed.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 1, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(23,'{"version": 1, "id": "1b8b1bd5", "step": 1, "account_id": 23, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": "reasoning", "interviewer": null}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "reasoning", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "Let''s think a little further. 2 of 2: What if the amounts were already sorted and you could use only O(1) extra space?", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "questions", "asked": "Let''s think a little further. 1 of 2: Why does a hash map make this faster than trying every pair?", "said": "A hash map lookup takes constant time on average. That lookup replaces the inner loop that would scan the list for a partner, so one pass is enough."}], "turns": 3, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(24,'{"version": 1, "id": "b7a47955", "step": 3, "account_id": 24, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/oltp-vs-olap", "sql/read-anomalies", "sql/where-vs-having", "sql/primary-key-vs-unique", "sql/conditional-aggregation", "sql/function-on-indexed-column", "sql/check-then-insert", "sql/row-vs-column-storage", "sql/acid", "sql/composite-index-order"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:20:00Z", "attempts": [7, null], "ended_at": null, "timed_out": false}, "kind": "concept", "question": {"question": "What is the difference between `WHERE` and `HAVING`? Which would you use to keep only departments with more than five employees?", "answer": "`WHERE` filters individual rows before they are grouped, so it cannot test an aggregate of those groups. `HAVING` filters the groups after aggregation. To keep departments with more than five employees, I would group by department and write `HAVING COUNT(*) > 5`. A query can use both, for instance to count only the active employees.", "key_points": [{"text": "`WHERE` filters rows before grouping.", "also": ["`WHERE` acts on rows.", "The where clause throws out individual records before anything is aggregated."]}, {"text": "`HAVING` filters groups after aggregation.", "also": ["`HAVING` acts on groups.", "The having clause is applied once the totals have been worked out."]}, {"text": "The condition on the employee count belongs in `HAVING`.", "also": ["Use `HAVING COUNT(*) > 5`.", "Group by department and test the count with having."]}], "misconceptions": [{"claim": "You can filter the departments with `WHERE COUNT(*) > 5`.", "correction": "The counts do not exist yet when `WHERE` is applied, so that is an error."}], "id": "sql/where-vs-having", "track": "sql", "topic": "sql-queries", "difficulty": "easy", "hint": "Think about the logical order in which a query''s clauses are applied.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": "adinath"}');
INSERT INTO "rounds" VALUES(25,'{"version": 1, "id": "2021f475", "step": 2, "account_id": 25, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/clustered-vs-secondary", "sql/b-plus-tree-fan-out", "sql/lost-update", "sql/rank-functions", "sql/key-value-store-fit", "sql/composite-index-order", "sql/equals-null", "sql/savepoint-rollback", "sql/inverted-index", "sql/latest-row-per-group"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:20:00Z", "attempts": [8], "ended_at": null, "timed_out": false}, "kind": "concept", "question": {"question": "Why do disk-based databases index with B+ trees rather than balanced binary trees? What makes range scans efficient in them?", "answer": "Each B+ tree node fills a page and holds many keys, often hundreds. The high fan-out keeps the tree shallow, so lookups need few page reads: about four levels can cover a billion keys, where a binary tree needs thirty. For ranges, the leaves are linked in sorted order, so a scan finds the first key and walks along.", "key_points": [{"text": "Each B+ tree node fills a page and holds many keys.", "also": ["B+ tree nodes have a high fan-out.", "One disk block holds hundreds of keys and children."]}, {"text": "The high fan-out keeps the tree shallow, so lookups need few page reads.", "also": ["A shorter tree means fewer disk reads.", "Only a few levels must be fetched to reach any key."]}, {"text": "The leaves are linked in sorted order.", "also": ["Range scans follow the chain of leaves.", "Neighbouring keys sit in order at the bottom level."]}], "misconceptions": [{"claim": "The B in B-tree means that each node has two children.", "correction": "A B-tree is not binary. Its nodes typically have hundreds of children."}], "id": "sql/b-plus-tree-fan-out", "track": "sql", "topic": "sql-engines", "difficulty": "medium", "hint": "What is the smallest amount that storage hands back at a time?", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": "adinath"}');
INSERT INTO "rounds" VALUES(26,'{"version": 1, "id": "97abb496", "step": 2, "account_id": 26, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/embed-or-reference", "sql/conditional-aggregation", "sql/covering-index", "sql/autocommit-transfer", "sql/shared-vs-exclusive-locks", "sql/alias-in-where", "sql/function-on-indexed-column", "sql/graph-database-fit", "sql/b-plus-tree-fan-out", "sql/composite-index-order"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 0, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null}, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:20:00Z", "attempts": [9], "ended_at": null, "timed_out": false}, "kind": "concept", "question": {"question": "`orders` has `customer_id` and `status`. In one pass over the table, how would you return a row for each customer, with the number of paid orders in one column and of refunded orders in another?", "answer": "The query groups the orders by customer. Then each column uses an aggregate that counts only rows with its status. For example, `SUM(CASE WHEN status = ''paid'' THEN 1 ELSE 0 END)` gives the paid orders, and a second such expression gives the refunds. PostgreSQL and SQLite also offer a `FILTER` clause for this.", "key_points": [{"text": "The query groups the orders by customer.", "also": ["Use `GROUP BY customer_id`.", "Aggregate the rows per customer."]}, {"text": "Each column uses an aggregate that counts only rows with its status.", "also": ["Sum a `CASE` expression for each status.", "Use two counts, each with its own `FILTER` condition."]}], "misconceptions": [{"claim": "`COUNT(status = ''paid'')` counts only the paid orders.", "correction": "`COUNT` counts every non-null value, including false."}], "id": "sql/conditional-aggregation", "track": "sql", "topic": "sql-queries", "difficulty": "medium", "hint": "A test need not live in the `WHERE` clause.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": "adinath"}');
INSERT INTO "rounds" VALUES(27,'{"version": 1, "id": "c1ecc133", "step": 11, "account_id": 27, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/key-value-store-fit", "sql/acid", "sql/alias-in-where", "sql/surrogate-vs-natural-key", "sql/where-vs-having", "sql/embed-or-reference", "sql/function-on-indexed-column", "sql/shared-vs-exclusive-locks", "sql/delete-truncate-drop", "sql/leading-wildcard"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:10:00Z", "attempts": [10, null, null, null, null, null, null, null, null, null], "ended_at": "2027-01-05T12:00:00Z", "timed_out": false}, "kind": "concept", "question": {"question": "A B-tree index that supports pattern matching speeds up `name LIKE ''ann%''` but not `name LIKE ''%ann%''`. Why, and what would you use for the second search in PostgreSQL?", "answer": "A B-tree keeps values with the same prefix together in sorted order, so the first pattern becomes a short range scan. A leading wildcard gives no prefix to seek to, so matches may be anywhere and every value must be checked. A trigram index can serve the substring search, using `pg_trgm` with GIN or GiST.", "key_points": [{"text": "A B-tree keeps values with the same prefix together in sorted order.", "also": ["A known prefix is one contiguous range of the index.", "Names are sorted from their first letter, so it can jump to ann."]}, {"text": "A leading wildcard gives no prefix to seek to.", "also": ["With a leading `%`, matches are scattered through the index.", "When the start is unknown, every entry must be examined."]}, {"text": "A trigram index can serve the substring search.", "also": ["Use a GIN index with `pg_trgm`.", "Use an inverted index of n-grams."]}], "misconceptions": [{"claim": "`LIKE` can never use an index.", "correction": "A pattern with a fixed prefix can use a B-tree with a suitable collation or operator class."}], "id": "sql/leading-wildcard", "track": "sql", "topic": "sql-indexes", "difficulty": "medium", "hint": "Try both searches in a printed dictionary.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": "adinath"}');
INSERT INTO "rounds" VALUES(28,'{"version": 1, "id": "8c352ca8", "step": 11, "account_id": 28, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/timestamp-between", "sql/savepoint-rollback", "sql/function-on-indexed-column", "sql/b-plus-tree-fan-out", "sql/conditional-aggregation", "sql/acid", "sql/many-to-many", "sql/buffer-pool-cold-start", "sql/equals-null", "sql/inverted-index"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:10:00Z", "attempts": [11, null, null, null, null, null, null, null, null, null], "ended_at": "2027-01-05T12:00:00Z", "timed_out": false}, "kind": "concept", "question": {"question": "How does a search engine such as Elasticsearch find the documents containing both of two words without reading every document? Why can a search for running also find run?", "answer": "An inverted index maps each term to the documents that contain it. The engine intersects the document lists of the two terms, which is quick because the lists are sorted. With a suitable analyser, stemming reduces different forms of a word to one term, both when indexing and when searching, so running and run match.", "key_points": [{"text": "An inverted index maps each term to the documents that contain it.", "also": ["Each word has a posting list of document ids.", "It keeps a lookup from words to where they appear."]}, {"text": "The engine intersects the document lists of the two terms.", "also": ["Intersect the two posting lists.", "Keep the documents that are listed under both words."]}, {"text": "Stemming reduces different forms of a word to one term.", "also": ["Words are stemmed to a common root.", "The analyser strips endings so that both become the same token."]}], "misconceptions": [{"claim": "A B-tree on the text column finds any word in it just as quickly.", "correction": "It orders whole values, so it cannot seek to a word in the middle."}], "id": "sql/inverted-index", "track": "sql", "topic": "sql-engines", "difficulty": "medium", "hint": "Think of the last pages of a textbook.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": "adinath"}');
INSERT INTO "rounds" VALUES(29,'{"version": 1, "id": "cf671a40", "step": 12, "account_id": 29, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/slow-call-in-transaction", "sql/oltp-vs-olap", "sql/clustered-vs-secondary", "sql/join-duplicate-keys", "sql/key-value-store-fit", "sql/lost-update", "sql/view-vs-materialised-view", "sql/union-vs-union-all", "sql/foreign-key-actions", "sql/inner-vs-left-join"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:25:00Z", "attempts": [12, null, null, null, null, null, null, null, null, null], "ended_at": "2027-01-05T12:00:00Z", "timed_out": false}, "kind": "whiteboard", "problem_id": "code/canteen-favourite", "interviewer": "adinath", "language": "mysql", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "approach", "prompt": "State your approach.", "exchanges": [], "turns": 0, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(30,'{"version": 1, "id": "b784c94e", "step": 12, "account_id": 30, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/slow-call-in-transaction", "sql/inverted-index", "sql/left-join-where-filter", "sql/primary-key-vs-unique", "sql/normalise-or-denormalise", "sql/find-duplicate-values", "sql/oltp-vs-olap", "sql/autocommit-transfer", "sql/partial-unique-index", "sql/lost-update"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:25:00Z", "attempts": [13, null, null, null, null, null, null, null, null, null], "ended_at": "2027-01-05T12:00:00Z", "timed_out": false}, "kind": "whiteboard", "problem_id": "code/march-visits", "interviewer": "adinath", "language": "mysql", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "Received. Why is it correct?", "exchanges": [], "turns": 1, "code": "SELECT clinic_id, COUNT(*) AS visit_count\nFROM visits\nWHERE arrived_at >= ''2027-03-01''\n  AND arrived_at < ''2027-04-01''\nGROUP BY clinic_id", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(34,'{"version": 1, "id": "f70f7e92", "step": 1, "account_id": 34, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["dsa/stack-vs-queue"], "position": 1, "topics": ["dsa-linear"], "difficulty": null, "kind": null, "interviewer": null}, "phase": "grading", "attempt_id": 20, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "concept", "question": {"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": null}');
INSERT INTO "rounds" VALUES(35,'{"version": 1, "id": "5f1515d8", "step": 2, "account_id": 35, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["java/hashmap-internals"], "position": 1, "topics": ["java-collections"], "difficulty": null, "kind": null, "interviewer": null}, "phase": "grading", "attempt_id": 21, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "concept", "question": {"question": "How does `HashMap` work inside? Walk through `put` and `get`, including what happens on a collision and as the map fills up.", "answer": "A `HashMap` holds an array of buckets and uses the key''s `hashCode` to choose one. Colliding entries are chained in the same bucket, in a linked list that since Java 8 can become a red-black tree when it grows long. Both `put` and `get` use `equals` to find the matching key in that bucket. When the size passes the capacity times the load factor, 0.75 by default, the array doubles and the entries are redistributed.", "key_points": [{"text": "HashMap uses the key''s hash code to choose a bucket.", "also": ["The hash gives the array index.", "The key is turned into a number that says which slot the entry goes in."]}, {"text": "Colliding entries are chained together in the same bucket.", "also": ["Collisions go in a linked list or tree.", "Keys that land in the same slot are all kept there in a list."]}, {"text": "HashMap uses equals to find the matching key within a bucket.", "also": ["Keys are matched with equals.", "The map compares your key with each key in that slot until it finds the same one."]}, {"text": "HashMap grows its bucket array when the map gets too full.", "also": ["It resizes past the load factor.", "At about three quarters full, the table doubles and the entries are spread out again."]}], "misconceptions": [{"claim": "When two different keys have the same hash code, the new entry overwrites the old one.", "correction": "A value is replaced only when the keys are equal. Unequal keys share the bucket."}], "id": "java/hashmap-internals", "track": "java", "topic": "java-collections", "difficulty": "medium", "hint": "How could a map find one entry among a million without looking at the rest?", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": null}');
INSERT INTO "rounds" VALUES(36,'{"version": 1, "id": "7de35cd0", "step": 2, "account_id": 36, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "mock", "queue": ["sql/deadlock", "sql/primary-key-vs-unique", "sql/timestamp-between", "sql/key-value-store-fit", "sql/composite-index-order", "sql/inner-vs-left-join", "sql/lost-update", "sql/sqlite-vs-server", "sql/covering-index", "sql/self-join-manager"], "position": 0, "topics": ["sql-engines", "sql-indexes", "sql-queries", "sql-transactions"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": {"started_at": "2027-01-05T12:00:00Z", "deadline": "2027-01-05T12:20:00Z", "attempts": [22], "ended_at": null, "timed_out": false}, "kind": "concept", "question": {"question": "A primary key and a `UNIQUE` constraint both prevent duplicates. How do they differ?", "answer": "A table can have only one primary key, which is the main identifier of its rows, but it can have many unique constraints. In standard SQL, primary key columns cannot be `NULL`, while a unique column can hold `NULL` unless it is also declared `NOT NULL`. A typical users table has an id as its primary key and a unique constraint on email.", "key_points": [{"text": "A table can have only one primary key but many unique constraints.", "also": ["One primary key, many unique keys.", "You can mark several columns as unique, but there is just one primary key."]}, {"text": "A primary key forbids `NULL`, whereas a unique column can allow it.", "also": ["Unique allows nulls, and a primary key does not.", "A primary key must always have a value, but a unique column need not."]}], "misconceptions": [{"claim": "A primary key must be a single column.", "correction": "A primary key can span several columns, as it often does in a junction table."}], "id": "sql/primary-key-vs-unique", "track": "sql", "topic": "sql-indexes", "difficulty": "easy", "hint": "Consider an id, a user name and an optional phone number in the same table.", "estimated": false, "drafted": false}, "hinted": false, "follow_up": "", "interviewer": "adinath"}');
INSERT INTO "rounds" VALUES(41,'{"version": 1, "id": "896c177c", "step": 1, "account_id": 41, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": "reasoning", "interviewer": null}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "reasoning", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Thank you. Now write it. Run the samples as often as you like. Your final submission cannot be changed.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 1, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(42,'{"version": 1, "id": "da4cbbe1", "step": 1, "account_id": 42, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "grading", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "approach", "prompt": "Before any code, tell me in plain words how you would go about this.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 1, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(43,'{"version": 1, "id": "300d8111", "step": 1, "account_id": 43, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "veda"}, "phase": "grading", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Keep that in mind. Now write it, and submit it with an explanation. There is no Run button.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "bottleneck", "asked": "Yes, that will work.\n\nWhere is the bottleneck in your approach? Which step costs the most as the input grows?", "said": "The lookup."}], "turns": 3, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(44,'{"version": 1, "id": "4d5bef73", "step": 1, "account_id": 44, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": null, "interviewer": "adinath"}, "phase": "grading", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "whiteboard", "problem_id": "code/matching-invoices", "interviewer": "adinath", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "approach", "prompt": "Why that approach, and not another?", "exchanges": [{"stage": "approach", "asked": "State your approach.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 2, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(45,'{"version": 1, "id": "c29f1830", "step": 1, "account_id": 45, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": "reasoning", "interviewer": null}, "phase": "asking", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "reasoning", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Thank you. Now write it. Run the samples as often as you like. Your final submission cannot be changed.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 1, "code": "", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": null, "defence": null}');
INSERT INTO "rounds" VALUES(46,'{"version": 1, "id": "20508385", "step": 1, "account_id": 46, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": "reasoning", "interviewer": null}, "phase": "grading", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "reasoning", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "code", "prompt": "Thank you. Now write it. Run the samples as often as you like. Your final submission cannot be changed.", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}], "turns": 2, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
INSERT INTO "rounds" VALUES(47,'{"version": 1, "id": "c59bfb0b", "step": 1, "account_id": 47, "room": "dm", "active_at": "2027-01-05T12:00:00Z", "plan": {"source": "practice", "queue": ["code/matching-invoices"], "position": 1, "topics": ["coding-hashing"], "difficulty": null, "kind": "reasoning", "interviewer": null}, "phase": "grading", "attempt_id": null, "held_text": "", "told_unreadable": false, "successor": null, "claim": "", "mock": null, "kind": "reasoning", "problem_id": "code/matching-invoices", "interviewer": "veda", "language": "python", "approach_only": false, "started_at": "2027-01-05T12:00:00Z", "time_taken": "PT0S", "stage": "questions", "prompt": "Let''s think a little further. 2 of 2: What if the amounts were already sorted and you could use only O(1) extra space?", "exchanges": [{"stage": "approach", "asked": "Before any code, tell me in plain words how you would go about this.", "said": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space."}, {"stage": "questions", "asked": "Let''s think a little further. 1 of 2: Why does a hash map make this faster than trying every pair?", "said": "A hash map lookup takes constant time on average. That lookup replaces the inner loop that would scan the list for a partner, so one pass is enough."}, {"stage": "questions", "asked": "Let''s think a little further. 2 of 2: What if the amounts were already sorted and you could use only O(1) extra space?", "said": "Start a pointer at each end. Move the left pointer up when the sum is too small, and the right pointer down when it is too large, until they match the total or meet."}], "turns": 4, "code": "def matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []", "unexplained": false, "reminded": false, "hints": [], "pressed": [], "approach": {"verdict": "correct", "score": 1.0, "grader": "local", "marks": ["met", "met"], "misconceptions": [], "explanation": "", "model": "", "addition": "", "similar": "", "fallback": "", "approach": 0}, "defence": null}');
CREATE TABLE sessions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	learner_id INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	active_at DATETIME NOT NULL, 
	summary JSON, 
	CONSTRAINT fk_sessions_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES(1,1,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(2,2,'2027-01-04 12:00:00.000000','2027-01-04 12:00:00.000000','{"minutes": 1, "verdicts": {"incorrect": 3}, "topics": {"sql-queries": [0.0, 3]}}');
INSERT INTO "sessions" VALUES(3,4,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(4,5,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(5,6,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(6,2,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(7,7,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(8,8,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(9,9,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(10,10,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(11,11,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(12,12,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(13,13,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(14,14,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(15,15,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(16,16,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(17,17,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(18,18,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(19,19,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(20,20,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(21,21,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(22,22,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(23,23,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(24,24,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(25,25,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(26,26,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(27,27,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(28,28,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(29,29,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(30,30,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(31,31,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(32,32,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(33,33,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(34,34,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(35,35,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(36,36,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(37,41,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(38,42,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(39,43,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(40,44,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(41,45,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(42,46,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
INSERT INTO "sessions" VALUES(43,47,'2027-01-05 12:00:00.000000','2027-01-05 12:00:00.000000',NULL);
CREATE TABLE slack_installations (
	workspace TEXT NOT NULL, 
	bot_member TEXT NOT NULL, 
	bot_name TEXT NOT NULL, 
	sealed_token TEXT NOT NULL, 
	installed_at DATETIME NOT NULL, 
	CONSTRAINT pk_slack_installations PRIMARY KEY (workspace)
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
INSERT INTO "study_answers" VALUES(1,37,23,'grade-study-form',1,NULL,0);
INSERT INTO "study_answers" VALUES(1,38,24,'grade-study-mention',1,NULL,0);
INSERT INTO "study_answers" VALUES(2,39,25,'judge-study',1,NULL,0);
CREATE TABLE study_channels (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	platform TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	state JSON NOT NULL, 
	due_at DATETIME, 
	CONSTRAINT uq_study_channels_platform_workspace_channel UNIQUE (platform, workspace, channel)
);
INSERT INTO "study_channels" VALUES(1,'terminal','local','#study','{"version": 1, "set_up": false, "topics": [], "at": "09:00:00", "timezone": "UTC", "days": [0, 1, 2, 3, 4, 5, 6], "queue": [], "used": ["dsa/stack-vs-queue"], "open_post": 1, "post_at": null, "posted_on": null, "reveal_at": "2027-01-06T12:00:00Z", "recap_at": null}','2027-01-06 12:00:00.000000');
INSERT INTO "study_channels" VALUES(2,'terminal','local','#code','{"version": 1, "set_up": false, "topics": [], "at": "09:00:00", "timezone": "UTC", "days": [0, 1, 2, 3, 4, 5, 6], "queue": [], "used": ["code/matching-invoices"], "open_post": 2, "post_at": null, "posted_on": null, "reveal_at": "2027-01-06T12:00:00Z", "recap_at": null}','2027-01-06 12:00:00.000000');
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
	revealed BOOLEAN NOT NULL, 
	CONSTRAINT fk_study_posts_study_channel_id FOREIGN KEY(study_channel_id) REFERENCES study_channels (id) ON DELETE CASCADE
);
INSERT INTO "study_posts" VALUES(1,1,'{"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}','dsa-linear','2027-01-05 12:00:00.000000','2027-01-05',0);
INSERT INTO "study_posts" VALUES(2,2,'{"question": "**Matching invoices**\n\nA customer paid two invoices with one transfer of `total`. Given the invoice `amounts`, return the indices of two different invoices that add up to `total`, in either order. If several pairs do, return any one. If none does, return `[]`. A credit note has a negative amount.\n\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n```\n\n**Example 1**\n```\nmatching_pair([4, 9, 1], 10)\n\u2192 [1, 2]\n```\nThe amounts at indices 1 and 2 are 9 and 1, which make 10.\n\n**Example 2**\n```\nmatching_pair([5, 2, 8], 4)\n\u2192 []\n```\nThe invoice for 2 cannot be used twice, and no pair makes 4.\n\n**Constraints**\n- `0 <= len(amounts) <= 100_000`\n- `amounts` is not sorted, and may hold repeats.\n- Each amount and `total` is an integer from `-10**9` to `10**9`.", "answer": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.\n\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []\n```", "key_points": [{"text": "A hash map stores the amounts already seen.", "also": ["Keep a dict from value to index.", "Remember each number in a dictionary as you go."]}, {"text": "For each amount, look up the total minus that amount.", "also": ["Check for the complement.", "See whether the number needed to reach the target has come up."]}], "misconceptions": [{"claim": "An amount may be paired with itself when it is half the total.", "correction": "The indices must differ, so half the total has to appear twice."}], "id": "code/matching-invoices", "track": "coding", "topic": "coding-hashing", "difficulty": "easy", "hint": "Once you have picked one invoice, what do you know about the other?", "estimated": false, "drafted": false}','coding-hashing','2027-01-05 12:00:00.000000','2027-01-05',0);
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
INSERT INTO "submissions" VALUES(1,10,'e26eb3d5:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    seen = {}
    for i, amount in enumerate(amounts):
        seen[amount] = i
        if total - amount in seen:
            return [seen[total - amount], i]
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "fail", "flaw": "logic", "run": {"status": "failed", "passed": 8, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": false, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[1, 1]"}, {"passed": true, "edge": "empty"}, {"passed": false, "edge": "single", "given": "matching_pair([5], 10)", "expected": "[]", "actual": "[0, 0]"}, {"passed": true}, {"passed": true}, {"passed": false, "edge": "duplicates", "given": "matching_pair([6, 1, 6], 12)", "expected": "[0, 2]", "actual": "[0, 0]"}, {"passed": true, "edge": "negatives"}, {"passed": false, "edge": "negatives", "given": "matching_pair([0, 5, 0], 0)", "expected": "[0, 2]", "actual": "[0, 0]"}, {"passed": false, "edge": "no-answer", "given": "matching_pair([1, 2, 4, 8], 16)", "expected": "[]", "actual": "[3, 3]"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}]}, "hint_tier": 2}','');
INSERT INTO "submissions" VALUES(2,11,'fb66fd7a:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}, "hint_tier": 1}','');
INSERT INTO "submissions" VALUES(3,17,'3ebff209:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}}','');
INSERT INTO "submissions" VALUES(4,18,'0b47d655:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}}','');
INSERT INTO "submissions" VALUES(5,19,'4858b283:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}}','');
INSERT INTO "submissions" VALUES(6,20,'25eb2482:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}}','');
INSERT INTO "submissions" VALUES(7,21,'d9f24242:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}}','');
INSERT INTO "submissions" VALUES(8,23,'1b8b1bd5:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}, "hint_tier": 1}','');
INSERT INTO "submissions" VALUES(9,30,'b784c94e:12','code/march-visits','2027-01-05 12:00:00.000000','SELECT clinic_id, COUNT(*) AS visit_count
FROM visits
WHERE arrived_at >= ''2027-03-01''
  AND arrived_at < ''2027-04-01''
GROUP BY clinic_id','It keeps the rows that are asked for.','{"result": "full pass", "run": {"status": "passed", "passed": 7, "total": 7, "cases": [{"passed": true, "sample": true, "given": "visits (clinic_id, arrived_at):\n(1, ''2027-03-02 09:00:00'')\n(1, ''2027-03-31 17:30:00'')\n(2, ''2027-04-01 00:00:00'')", "expected": "(1, 2)", "actual": "(1, 2)"}, {"passed": true}, {"passed": true, "edge": "nulls"}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}, {"passed": true, "edge": "empty"}]}}','');
INSERT INTO "submissions" VALUES(10,31,'5159ca25:12','code/canteen-favourite','2027-01-05 12:00:00.000000','WITH tallies AS (
  SELECT dish_id, COUNT(DISTINCT voter_id) AS voters
  FROM votes
  WHERE dish_id IS NOT NULL
  GROUP BY dish_id
)
SELECT dish_id, voters
FROM tallies
WHERE voters = (SELECT MAX(voters) FROM tallies)','It keeps the rows that are asked for.','{"result": "full pass", "run": {"status": "passed", "passed": 7, "total": 7, "cases": [{"passed": true, "sample": true, "given": "votes (voter_id, dish_id):\n(1, 7)\n(2, 7)\n(3, 8)\n(3, 8)\n(3, 8)", "expected": "(7, 2)", "actual": "(7, 2)"}, {"passed": true}, {"passed": true, "edge": "nulls"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "empty"}]}}','');
INSERT INTO "submissions" VALUES(11,43,'300d8111:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.',NULL,'');
INSERT INTO "submissions" VALUES(12,44,'4d5bef73:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','One pass with a hash map of what I have seen, so O(n) time.',NULL,'');
INSERT INTO "submissions" VALUES(13,46,'20508385:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','',NULL,'');
INSERT INTO "submissions" VALUES(14,47,'c59bfb0b:1','code/matching-invoices','2027-01-05 12:00:00.000000','def matching_pair(amounts: list[int], total: int) -> list[int]:
    index_of: dict[int, int] = {}
    for index, amount in enumerate(amounts):
        if total - amount in index_of:
            return [index_of[total - amount], index]
        index_of[amount] = index
    return []','','{"result": "full pass", "run": {"status": "passed", "passed": 13, "total": 13, "cases": [{"passed": true, "sample": true, "given": "matching_pair([4, 9, 1], 10)", "expected": "[1, 2]", "actual": "[1, 2]"}, {"passed": true, "sample": true, "given": "matching_pair([5, 2, 8], 4)", "expected": "[]", "actual": "[]"}, {"passed": true, "edge": "empty"}, {"passed": true, "edge": "single"}, {"passed": true}, {"passed": true}, {"passed": true, "edge": "duplicates"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "negatives"}, {"passed": true, "edge": "no-answer"}, {"passed": true, "edge": "order"}, {"passed": true, "edge": "ties"}, {"passed": true, "edge": "boundary"}], "growth": "linear"}, "hint_tier": 1}','');
CREATE TABLE topic_totals (
	learner_id INTEGER NOT NULL, 
	topic TEXT NOT NULL, 
	answered INTEGER NOT NULL, 
	counted INTEGER NOT NULL, 
	credit DOUBLE NOT NULL, 
	CONSTRAINT pk_topic_totals PRIMARY KEY (learner_id, topic), 
	CONSTRAINT fk_topic_totals_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "topic_totals" VALUES(2,'sql-queries',4,4,0.0);
INSERT INTO "topic_totals" VALUES(5,'java-collections',1,1,0.5);
INSERT INTO "topic_totals" VALUES(6,'dsa-linear',1,1,0.0);
INSERT INTO "topic_totals" VALUES(24,'sql-engines',1,1,1.0);
INSERT INTO "topic_totals" VALUES(25,'sql-indexes',1,1,0.0);
INSERT INTO "topic_totals" VALUES(26,'sql-engines',1,1,0.0);
INSERT INTO "topic_totals" VALUES(27,'sql-engines',1,1,0.0);
INSERT INTO "topic_totals" VALUES(28,'sql-queries',1,1,0.0);
INSERT INTO "topic_totals" VALUES(29,'sql-transactions',1,1,0.0);
INSERT INTO "topic_totals" VALUES(30,'sql-transactions',1,1,0.0);
INSERT INTO "topic_totals" VALUES(31,'sql-queries',1,1,1.0);
INSERT INTO "topic_totals" VALUES(31,'sql-transactions',1,1,0.0);
INSERT INTO "topic_totals" VALUES(31,'sql-coding-aggregation',1,1,1.0);
INSERT INTO "topic_totals" VALUES(32,'sql-engines',1,0,0.0);
INSERT INTO "topic_totals" VALUES(33,'sql-engines',1,1,0.0);
INSERT INTO "topic_totals" VALUES(33,'sql-transactions',1,0,0.0);
INSERT INTO "topic_totals" VALUES(34,'dsa-linear',1,0,0.0);
INSERT INTO "topic_totals" VALUES(35,'java-collections',1,1,0.5);
INSERT INTO "topic_totals" VALUES(36,'sql-transactions',1,0,0.0);
INSERT INTO "topic_totals" VALUES(37,'dsa-linear',1,0,0.0);
INSERT INTO "topic_totals" VALUES(38,'dsa-linear',1,0,0.0);
INSERT INTO "topic_totals" VALUES(39,'coding-hashing',1,0,0.0);
CREATE TABLE wordings (
	digest TEXT NOT NULL, 
	question JSON NOT NULL, 
	CONSTRAINT pk_wordings PRIMARY KEY (digest)
);
INSERT INTO "wordings" VALUES('98ca2867370a009426f0f69f6f7a280f','{"question": "You join `customers` to `orders`. How does the result differ between `INNER JOIN` and `LEFT JOIN`, and what is in the order columns for a customer who has never ordered?", "answer": "An inner join returns only the rows that match in both tables, so a customer with no orders disappears. A left join keeps every row of the left table, here `customers`, whether it has a match or not. For a customer who has never ordered, it returns one row with `NULL` in all of the order columns.", "key_points": [{"text": "An inner join returns only rows that match in both tables.", "also": ["Inner keeps matches only.", "With an inner join, customers without orders are dropped."]}, {"text": "A left join keeps every row of the left table.", "also": ["Left keeps all customers.", "With a left join, customers appear even if they never ordered."]}, {"text": "The order columns are `NULL` for a customer with no orders.", "also": ["Unmatched columns are `NULL`.", "The missing side is filled in with nulls."]}], "misconceptions": [{"claim": "A left join always returns exactly one row for each row of the left table.", "correction": "It returns a row for each match, so a customer with three orders appears three times."}], "id": "sql/inner-vs-left-join", "track": "sql", "topic": "sql-queries", "difficulty": "easy", "hint": "Try both on two customers, only one of whom has bought anything.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('e9f68d7dea708fc8bd9dce3c67c746e8','{"question": "What is the difference between `WHERE` and `HAVING`? Which would you use to keep only departments with more than five employees?", "answer": "`WHERE` filters individual rows before they are grouped, so it cannot test an aggregate of those groups. `HAVING` filters the groups after aggregation. To keep departments with more than five employees, I would group by department and write `HAVING COUNT(*) > 5`. A query can use both, for instance to count only the active employees.", "key_points": [{"text": "`WHERE` filters rows before grouping.", "also": ["`WHERE` acts on rows.", "The where clause throws out individual records before anything is aggregated."]}, {"text": "`HAVING` filters groups after aggregation.", "also": ["`HAVING` acts on groups.", "The having clause is applied once the totals have been worked out."]}, {"text": "The condition on the employee count belongs in `HAVING`.", "also": ["Use `HAVING COUNT(*) > 5`.", "Group by department and test the count with having."]}], "misconceptions": [{"claim": "You can filter the departments with `WHERE COUNT(*) > 5`.", "correction": "The counts do not exist yet when `WHERE` is applied, so that is an error."}], "id": "sql/where-vs-having", "track": "sql", "topic": "sql-queries", "difficulty": "easy", "hint": "Think about the logical order in which a query''s clauses are applied.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('ba776683ad3606c55abe26877fa262c1','{"question": "How do `UNION` and `UNION ALL` differ, and which is usually faster? Why?", "answer": "Both stack the results of two queries. `UNION` removes duplicate rows from the combined result, while `UNION ALL` keeps every row. `UNION ALL` is usually faster, because it skips the sorting or hashing needed to find duplicates. I use it whenever duplicates are impossible or should be kept, such as when combining payments to total them.", "key_points": [{"text": "`UNION` removes duplicate rows, whereas `UNION ALL` keeps them.", "also": ["Only `UNION` deduplicates.", "Plain union gives distinct rows, and union all gives everything including repeats."]}, {"text": "`UNION ALL` is usually faster because it skips the work of finding duplicates.", "also": ["`UNION ALL` is faster, with no deduplication step.", "Plain union is slower because it has to sort or hash the rows."]}], "misconceptions": [{"claim": "`UNION` guarantees that the result is sorted.", "correction": "Some plans happen to sort, but only `ORDER BY` guarantees an order."}], "id": "sql/union-vs-union-all", "track": "sql", "topic": "sql-queries", "difficulty": "easy", "hint": "Suppose that the same row comes back from both queries.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('17a341dcd217ee447c9b8a1944c4d46f','{"question": "How does `HashMap` work inside? Walk through `put` and `get`, including what happens on a collision and as the map fills up.", "answer": "A `HashMap` holds an array of buckets and uses the key''s `hashCode` to choose one. Colliding entries are chained in the same bucket, in a linked list that since Java 8 can become a red-black tree when it grows long. Both `put` and `get` use `equals` to find the matching key in that bucket. When the size passes the capacity times the load factor, 0.75 by default, the array doubles and the entries are redistributed.", "key_points": [{"text": "HashMap uses the key''s hash code to choose a bucket.", "also": ["The hash gives the array index.", "The key is turned into a number that says which slot the entry goes in."]}, {"text": "Colliding entries are chained together in the same bucket.", "also": ["Collisions go in a linked list or tree.", "Keys that land in the same slot are all kept there in a list."]}, {"text": "HashMap uses equals to find the matching key within a bucket.", "also": ["Keys are matched with equals.", "The map compares your key with each key in that slot until it finds the same one."]}, {"text": "HashMap grows its bucket array when the map gets too full.", "also": ["It resizes past the load factor.", "At about three quarters full, the table doubles and the entries are spread out again."]}], "misconceptions": [{"claim": "When two different keys have the same hash code, the new entry overwrites the old one.", "correction": "A value is replaced only when the keys are equal. Unequal keys share the bucket."}], "id": "java/hashmap-internals", "track": "java", "topic": "java-collections", "difficulty": "medium", "hint": "How could a map find one entry among a million without looking at the rest?", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('e18cba80cfdce48e1bd6a6a74789b36f','{"question": "What is the difference between a stack and a queue? Which would you use for an editor''s undo history, and which for print jobs?", "answer": "A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs suit a queue, because they should be served in the order they arrived.", "key_points": [{"text": "A stack is last in, first out.", "also": ["A stack is LIFO.", "A stack gives you back the most recently added item first."]}, {"text": "A queue is first in, first out.", "also": ["A queue is FIFO.", "In a queue, whatever has waited longest leaves first."]}, {"text": "Undo history suits a stack, and print jobs suit a queue.", "also": ["Stack for undo, queue for printing.", "I would push edits on a stack and line the print jobs up in a queue."]}], "misconceptions": [{"claim": "Removing from a queue always takes linear time, because everything has to shift.", "correction": "A linked list or a circular buffer removes from the front in constant time."}], "id": "dsa/stack-vs-queue", "track": "dsa", "topic": "dsa-linear", "difficulty": "easy", "hint": "Compare a pile of plates with people waiting at a till.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('31a0b6090fb088bc0cd1df9dc5c850d8','{"question": "How do OLTP and OLAP workloads differ, and why are they often run on separate databases?", "answer": "OLTP consists of many short transactions that each touch a few rows, such as placing an order. OLAP consists of analytical queries that scan and aggregate many rows, such as revenue by region over five years. They are separated because heavy analytical queries would slow down the live transactions, and because each benefits from a different storage layout.", "key_points": [{"text": "OLTP consists of many short transactions that each touch a few rows.", "also": ["OLTP is small, frequent reads and writes.", "OLTP handles an application''s day-to-day transactions."]}, {"text": "OLAP consists of analytical queries that scan and aggregate many rows.", "also": ["OLAP is large scans for reporting.", "OLAP summarises lots of historical data."]}, {"text": "Heavy analytical queries would slow down the live transactions.", "also": ["Reports would compete with production traffic.", "Separation lets each database be tuned for its own workload."]}], "misconceptions": [{"claim": "OLAP is just another name for NoSQL.", "correction": "It names a workload, and most analytical databases are queried with SQL."}], "id": "sql/oltp-vs-olap", "track": "sql", "topic": "sql-engines", "difficulty": "easy", "hint": "Compare a shop''s till with its finance department.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('6880b57c5827e9f3dbfa112a171f6eec','{"question": "In MySQL''s InnoDB, what is stored in the leaves of the clustered index and of a secondary index? How does a query get a whole row through a secondary index?", "answer": "The clustered index stores the full rows in primary key order, so it is the table, and there can be only one. A secondary index stores the indexed columns and the primary key. To fetch a whole row, the query makes a second lookup in the clustered index with that key. A wide primary key therefore enlarges every index.", "key_points": [{"text": "The clustered index stores the full rows in primary key order.", "also": ["Clustered leaves hold the row data.", "The table itself lives in the primary key''s tree."]}, {"text": "A secondary index stores the indexed columns and the primary key.", "also": ["Secondary leaves hold primary key values.", "Other indexes refer to a row by its primary key."]}, {"text": "The query makes a second lookup in the clustered index.", "also": ["It then searches the primary key index for the row.", "Two trees are walked, the secondary and then the clustered one."]}], "misconceptions": [{"claim": "An InnoDB table can have several clustered indexes.", "correction": "The rows are stored in one order only, so there is exactly one."}], "id": "sql/clustered-vs-secondary", "track": "sql", "topic": "sql-indexes", "difficulty": "medium", "hint": "Where does the table''s data physically live?", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('c246c4adfea20f7c7fcbd1a9299fb48b','{"question": "In MongoDB, would you embed a user''s few postal addresses in the user document? What about their ever-growing activity history? Why?", "answer": "The addresses should be embedded in the user document, because they are few and one read then fetches everything. The activity history belongs in a separate collection whose entries refer to the user. An unbounded embedded array makes the document too large: it gets costly to read and rewrite, and eventually hits the 16 MB limit.", "key_points": [{"text": "The addresses should be embedded in the user document.", "also": ["Embed the addresses.", "Keep the few addresses inside the user''s record."]}, {"text": "The activity history belongs in a separate collection.", "also": ["Store activity as separate documents with a reference.", "Give the events their own collection, keyed by user id."]}, {"text": "An unbounded embedded array makes the document too large.", "also": ["A growing array would hit the document size limit.", "History never stops growing and would bloat the user''s record."]}], "misconceptions": [{"claim": "In MongoDB, all related data should always be embedded.", "correction": "Unbounded or widely shared data is better referenced."}], "id": "sql/embed-or-reference", "track": "sql", "topic": "sql-engines", "difficulty": "medium", "hint": "Imagine this user after ten years.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('22405138538391dacf0fa973a4d6e7b0','{"question": "Why is a key-value store a good fit for login sessions, but a poor one for a question such as which users in Leeds signed up last week?", "answer": "A session is always fetched by its id, which is a fast key lookup. That is exactly the operation a key-value store is built for, and many can expire entries too. But a pure key-value store cannot search efficiently by fields inside the values. The report would have to scan everything, or rely on extra indexes that the application maintains.", "key_points": [{"text": "A session is always fetched by its id, which is a fast key lookup.", "also": ["Sessions need only a get by key.", "You already know the token, so you can go straight to the record."]}, {"text": "A pure key-value store cannot search efficiently by fields inside the values.", "also": ["Filtering by value needs a full scan.", "There is no index on attributes such as city or date."]}], "misconceptions": [{"claim": "Key-value stores are faster than relational databases for every query.", "correction": "They are quick for access by key, and often much worse for anything else."}], "id": "sql/key-value-store-fit", "track": "sql", "topic": "sql-engines", "difficulty": "easy", "hint": "What do you already know when you make each request?", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('9b15c97cf3e7052f5e47c9df12a16f9c','{"question": "In PostgreSQL, `created_at` is a `timestamp`. This report for March misses some orders. Which ones, why, and how would you fix it?\n\n```sql\nSELECT * FROM orders\nWHERE created_at\n  BETWEEN ''2024-03-01'' AND ''2024-03-31'';\n```", "answer": "The report misses orders placed during the day on 31 March. A bare date is read as midnight at the start of that day, so anything later falls outside the range. The fix is a half-open range that ends before 1 April: `created_at >= ''2024-03-01'' AND created_at < ''2024-04-01''`. That works at any precision and can still use an index.", "key_points": [{"text": "The report misses orders placed during the day on 31 March.", "also": ["Nearly all of the last day is missing.", "Orders after 00:00 on the 31st are left out."]}, {"text": "A bare date is read as midnight at the start of that day.", "also": ["The upper bound means 00:00:00 on the 31st.", "A date with no time defaults to the start of the day."]}, {"text": "The fix is a half-open range that ends before 1 April.", "also": ["Use `created_at < ''2024-04-01''` as the upper bound.", "Ask for times strictly earlier than the first of the next month."]}], "misconceptions": [{"claim": "`BETWEEN` excludes its upper bound.", "correction": "It includes both bounds. Here the upper bound is the first instant of 31 March."}], "id": "sql/timestamp-between", "track": "sql", "topic": "sql-queries", "difficulty": "medium", "hint": "Compare the type of the column with what the literals spell out.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('d045b686542f73cde5cf6d3aaa9f770d','{"question": "A request handler begins a transaction, updates an order, calls a slow payment API and then commits. What can go wrong under load, and what if the commit fails? How would you restructure it?", "answer": "The transaction holds its locks and connection during the slow call, so other requests queue and the pool can run dry. Also, a rollback cannot undo the external payment, so a failed commit leaves a charge with no record. The API call should happen outside any database transaction: commit a pending state, call with an idempotency key, and record the result in a second short transaction.", "key_points": [{"text": "The transaction holds its locks and connection during the slow call.", "also": ["Locks stay held while waiting on the API.", "The slow call ties up a connection and blocks other work."]}, {"text": "A rollback cannot undo the external payment.", "also": ["The charge is not rolled back with the database.", "The customer may pay even though the commit fails."]}, {"text": "The API call should happen outside any database transaction.", "also": ["Move the call out of the transaction.", "Commit first, call the provider, and save the outcome separately."]}], "misconceptions": [{"claim": "Putting the API call inside the transaction makes the two atomic.", "correction": "The database has no control over another system''s effects."}], "id": "sql/slow-call-in-transaction", "track": "sql", "topic": "sql-transactions", "difficulty": "medium", "hint": "Imagine the provider taking thirty seconds, and a crash just afterwards.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('bcaf6d14e8bb8844cadc79c65bef45bd','{"question": "Under `READ COMMITTED`, two transactions each read a stock level of 10, subtract one in application code and write the result back, overlapping in time. What can the final value be, why, and how would you prevent it?", "answer": "The stock can end at 9 instead of 8. Both transactions calculate from the same old value, so the second write overwrites the first, which is called a lost update. The simplest fix is one atomic statement, `SET stock = stock - 1`. Otherwise, lock the row when reading it with `SELECT ... FOR UPDATE`, or check a version number when writing and retry on a conflict.", "key_points": [{"text": "The stock can end at 9 instead of 8.", "also": ["It ends at 9.", "Two items are sold but the level drops by only one."]}, {"text": "The second write overwrites the first using a stale value.", "also": ["It is a lost update.", "Both start from the same old number, so one change is wiped out."]}, {"text": "An atomic update, a row lock or a version check prevents the problem.", "also": ["Use `SET stock = stock - 1`.", "Lock the row with `SELECT ... FOR UPDATE` before changing it.", "Use optimistic locking or `SERIALIZABLE`, and retry on a conflict."]}], "misconceptions": [{"claim": "Wrapping the read and the write in a transaction is enough at any isolation level.", "correction": "Under `READ COMMITTED`, a plain read does not stop another transaction from changing the row before you write."}], "id": "sql/lost-update", "track": "sql", "topic": "sql-transactions", "difficulty": "medium", "hint": "Write the four steps on one timeline, with both reads first.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('ca939dbe71664f64839718036cc3422c','{"question": "**Canteen favourite**\n\nStaff vote for the dishes that they like. A person may back several dishes, but counts only once for each. Return the `dish_id` with the most voters, and its number of voters. Return all the winners if there is a tie, and no rows if no dish has a vote.\n\n```sql\nvotes(voter_id INTEGER, dish_id INTEGER)\n```\n\nReturn `dish_id`, `voters`. Rows may come in any order.\n\n**Example**\n```\n-- votes\nvoter_id  dish_id\n1         7\n2         7\n3         8\n3         8\n3         8\n\n-- result\ndish_id  voters\n7        2\n```\nTwo people back dish 7. All three votes for dish 8 came from one person.\n\n**Constraints**\n- `voter_id` is never NULL. Rows may repeat.\n- `dish_id` is NULL on a blank ballot, which is ignored.", "answer": "Ignore blank ballots, group by dish and count the distinct voters of each. Then keep every dish whose count equals the highest count, found with a subquery over the same tallies or with a rank. Unlike `LIMIT 1`, that keeps ties. The cost is one grouping and a pass over its results.\n\n```sql\nWITH tallies AS (\n  SELECT dish_id, COUNT(DISTINCT voter_id) AS voters\n  FROM votes\n  WHERE dish_id IS NOT NULL\n  GROUP BY dish_id\n)\nSELECT dish_id, voters\nFROM tallies\nWHERE voters = (SELECT MAX(voters) FROM tallies)\n```", "key_points": [{"text": "The query counts distinct voters for each dish.", "also": ["Group by dish with COUNT DISTINCT.", "Tally each dish, counting a person once."]}, {"text": "The query keeps every dish whose count equals the maximum.", "also": ["Keep the dishes ranked first.", "Compare each tally with the highest one."]}], "misconceptions": [{"claim": "ORDER BY with LIMIT 1 returns all the tied winners.", "correction": "It returns one row, chosen arbitrarily among the tied ones."}], "id": "code/canteen-favourite", "track": "sql-coding", "topic": "sql-coding-aggregation", "difficulty": "medium", "hint": "What must you know about every dish before you can name a winner?", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('b3174699d504e442d27f54ae7064e3dd','{"question": "How does SQLite''s architecture differ from PostgreSQL''s, and what kind of workload would make you move from the first to the second?", "answer": "SQLite is a library that runs inside the application and keeps the database in a local file. PostgreSQL is a separate server that clients connect to. SQLite allows only one writer at a time, even in WAL mode, so many concurrent writers are a reason to move to PostgreSQL, as is needing access from several machines.", "key_points": [{"text": "SQLite is a library that runs inside the application.", "also": ["SQLite is embedded, with no server.", "With SQLite, your own process reads the database file directly."]}, {"text": "PostgreSQL is a separate server that clients connect to.", "also": ["PostgreSQL is client-server.", "Postgres runs as its own service, reached over a connection."]}, {"text": "Many concurrent writers are a reason to move to PostgreSQL.", "also": ["Move when you need high write concurrency.", "Switch when several machines must write to the same database."]}], "misconceptions": [{"claim": "SQLite does not support ACID transactions.", "correction": "It is fully transactional, using a rollback journal or a write-ahead log."}], "id": "sql/sqlite-vs-server", "track": "sql", "topic": "sql-engines", "difficulty": "easy", "hint": "Think about what you install and start in each case.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('07c492260e769b22b779db32429f7902','{"question": "What is the difference between a dirty read, a non-repeatable read and a phantom read?", "answer": "A dirty read sees another transaction''s uncommitted change, which may yet be rolled back. A non-repeatable read is when you read the same row twice and get different values, because another transaction committed a change in between. A phantom read is when you repeat a search and get a different set of rows, typically because another transaction inserted one that matches.", "key_points": [{"text": "A dirty read sees another transaction''s uncommitted changes.", "also": ["Dirty means uncommitted data.", "In a dirty read, you see something that the writer could still roll back."]}, {"text": "A non-repeatable read gets different values when reading the same row twice.", "also": ["Non-repeatable means a row changes between reads.", "In a non-repeatable read, someone commits an update, so your second look at a row differs."]}, {"text": "A phantom read gets a different set of rows when repeating a query.", "also": ["Phantoms are new matching rows.", "In a phantom read, you run the same search again and rows have appeared or vanished."]}], "misconceptions": [{"claim": "`READ COMMITTED` guarantees that a row keeps the same value throughout your transaction.", "correction": "It only rules out dirty reads. A later statement can see changes committed in the meantime."}], "id": "sql/read-anomalies", "track": "sql", "topic": "sql-transactions", "difficulty": "medium", "hint": "For each one, ask what the other transaction did and whether it had finished.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('671cac28da461f945df41f6f981871bf','{"question": "One transaction updates account 1 and then account 2. At the same time, another updates account 2 and then account 1. What can happen, what does the database do about it, and how would you avoid it?", "answer": "They can deadlock: each holds one row lock and waits for the lock that the other holds. A database such as PostgreSQL or MySQL detects the cycle and aborts one transaction, so the other can continue, and the application should retry the aborted one. To avoid it, always lock rows in a consistent order, such as by ascending account id.", "key_points": [{"text": "The transactions can deadlock, each waiting for the other''s lock.", "also": ["They deadlock.", "Each holds a row that the other needs, so neither can go on."]}, {"text": "The database resolves the deadlock by aborting one transaction.", "also": ["One is rolled back as the victim.", "The engine spots the cycle and kills one so that the other can finish."]}, {"text": "Locking rows in a consistent order avoids the deadlock.", "also": ["Use a fixed lock order.", "Always update the account with the lower id first."]}], "misconceptions": [{"claim": "Raising the isolation level to `SERIALIZABLE` prevents deadlocks.", "correction": "Writers still take locks, and in some databases stricter isolation makes deadlocks more likely."}], "id": "sql/deadlock", "track": "sql", "topic": "sql-transactions", "difficulty": "medium", "hint": "Pause both transactions just after their first update.", "estimated": false, "drafted": false}');
INSERT INTO "wordings" VALUES('200c2ff5304e006e54792803e262a227','{"question": "**Matching invoices**\n\nA customer paid two invoices with one transfer of `total`. Given the invoice `amounts`, return the indices of two different invoices that add up to `total`, in either order. If several pairs do, return any one. If none does, return `[]`. A credit note has a negative amount.\n\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n```\n\n**Example 1**\n```\nmatching_pair([4, 9, 1], 10)\n\u2192 [1, 2]\n```\nThe amounts at indices 1 and 2 are 9 and 1, which make 10.\n\n**Example 2**\n```\nmatching_pair([5, 2, 8], 4)\n\u2192 []\n```\nThe invoice for 2 cannot be used twice, and no pair makes 4.\n\n**Constraints**\n- `0 <= len(amounts) <= 100_000`\n- `amounts` is not sorted, and may hold repeats.\n- Each amount and `total` is an integer from `-10**9` to `10**9`.", "answer": "Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount, look up its complement, the total minus that amount, in the map. If it is there, return the two indices; otherwise store the current amount and go on. This takes O(n) time and O(n) space.\n\n```python\ndef matching_pair(amounts: list[int], total: int) -> list[int]:\n    index_of: dict[int, int] = {}\n    for index, amount in enumerate(amounts):\n        if total - amount in index_of:\n            return [index_of[total - amount], index]\n        index_of[amount] = index\n    return []\n```", "key_points": [{"text": "A hash map stores the amounts already seen.", "also": ["Keep a dict from value to index.", "Remember each number in a dictionary as you go."]}, {"text": "For each amount, look up the total minus that amount.", "also": ["Check for the complement.", "See whether the number needed to reach the target has come up."]}], "misconceptions": [{"claim": "An amount may be paired with itself when it is half the total.", "correction": "The indices must differ, so half the total has to appear twice."}], "id": "code/matching-invoices", "track": "coding", "topic": "coding-hashing", "difficulty": "easy", "hint": "Once you have picked one invoice, what do you know about the other?", "estimated": false, "drafted": false}');
CREATE TABLE workspaces (
	platform TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	greeted_at DATETIME NOT NULL, 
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('learners',47);
INSERT INTO "sqlite_sequence" VALUES('accounts',47);
INSERT INTO "sqlite_sequence" VALUES('sessions',43);
INSERT INTO "sqlite_sequence" VALUES('outbox',200);
INSERT INTO "sqlite_sequence" VALUES('attempts',25);
INSERT INTO "sqlite_sequence" VALUES('grades',18);
INSERT INTO "sqlite_sequence" VALUES('ratings',18);
INSERT INTO "sqlite_sequence" VALUES('study_channels',2);
INSERT INTO "sqlite_sequence" VALUES('study_posts',2);
INSERT INTO "sqlite_sequence" VALUES('jobs',66);
INSERT INTO "sqlite_sequence" VALUES('submissions',14);
INSERT INTO "sqlite_sequence" VALUES('mocks',3);
COMMIT;
