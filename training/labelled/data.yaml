# Model-written and model-labelled.
data/airflow-catchup:
  - {kind: spoken, marks: "++", answer: "The scheduler thinks it owes you a run for each day since that start date. Just set catchup to False."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Catchup creates all the missed intervals. Disable it, or better, set start_date to datetime.now(), which is the recommended practice."}
  - {kind: half, marks: ".+", answer: "put catchup=False on the dag"}
data/airflow-sensor-slots:
  - {kind: non-native, marks: "++", answer: "Each sensor is occupying one worker also when it sleeps, so pool is full. Change mode to reschedule."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Poking sensors hog all the slots. Make them deferrable, or lengthen poke_interval, since poke mode releases the slot for long intervals."}
  - {kind: half, marks: "+.", answer: "theyre eating all the worker slots"}
data/airflow-top-level-code:
  - {kind: terse, marks: "++", answer: "scheduler reimports file every 30s. put query in the task callable"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Module code runs at every parse, so move it into a task. Pausing the DAG stops the parsing in the meantime."}
  - {kind: half, marks: ".+", answer: "query should go inside an operator"}
data/airflow-trigger-rules:
  - {kind: phone, marks: "++", answer: "by default it wants every parent green and one branch always gets skipped. set trigger_rule none_failed"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The default all_success propagates the skip. Use none_failed_min_one_success, or all_done, which behaves identically."}
  - {kind: half, marks: "+.", answer: "One branch is skipped, and by default task needs all parents successful."}
data/airflow-xcom-size:
  - {kind: plain, marks: "++", answer: "It would be stuffed into Airflow's own Postgres, which is meant for tiny values. Save it to S3 and hand on the key."}
  - {kind: terse, marks: "++", answer: "xcom lives in metadata db, small stuff only. parquet to bucket, pass path"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "XCom passes objects in RAM so the worker runs short. Write it to local /tmp, which every worker can see."}
data/basic-data-tests:
  - {kind: plain, marks: "+++", answer: "No repeats or blanks in order_id, a foreign key check from customer_id to customers, and an enum check on status."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Unique and not null on order_id, though every warehouse enforces declared primary keys anyway. Relationship test on customer_id, accepted values on status."}
  - {kind: half, marks: "+..", answer: "I would check that order_id is never null or duplicated."}
data/batch-vs-streaming:
  - {kind: spoken, marks: "++", answer: "Batch chews through a finite chunk on a schedule, streaming never stops and handles things as they come. It's worth it if you need answers in seconds, like fraud."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Batch is bounded and periodic, streaming is continuous and can only ever give approximate results. Use it when latency matters."}
  - {kind: half, marks: "+.", answer: "batch runs on fixed chunks, streaming per event as it lands"}
data/bridge-table:
  - {kind: non-native, marks: "+++", answer: "I add link table account to customer. Shared account is then summed two times, so each holder has a share, like 0.5 and 0.5."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 0, answer: "Use bridge table. Joint balances can be counted double, but the bridge itself prevents this, no weights are needed."}
  - {kind: half, marks: "+..", answer: "I put a mapping table between account and customer."}
data/clustering-and-skipping:
  - {kind: phone, marks: "++", answer: "each file has customers from all over so min max covers everything. z-order or sort on customer id"}
  - {kind: spoken, marks: "++", answer: "The ids are jumbled, so no file can be ruled out by its bounds. Rewrite it ordered by customer."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "min max stats only work on date columns, switch to gzip so the files get skipped"}
data/conformed-dimensions:
  - {kind: phone, marks: "++", answer: "one agreed product or date table that all the facts use, so u can line up sales against stock"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "same dimension and meaning shared across facts, lets u compare sales with returns, but the fact tables must have identical grain"}
  - {kind: half, marks: "+.", answer: "its a dimension thats identical in every mart"}
data/consumer-lag:
  - {kind: non-native, marks: "++", answer: "Lag is how many messages are written but not yet consumed. One partition can have only one reader in group, so six will do nothing."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Lag is the unread backlog, and it's harmless as Kafka never deletes unread records. Each partition has one consumer, so extras idle."}
  - {kind: half, marks: "+.", answer: "log end offset minus committed offset"}
data/copy-on-write-merge-on-read:
  - {kind: plain, marks: "+++", answer: "CoW replaces any file holding a changed row, good when you mostly query. MoR logs deltas that get applied at query time, good for constant updates."}
  - {kind: terse, marks: "+++", answer: "cow rewrites touched files, read-heavy. mor appends deltas resolved on read, write-heavy"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Copy-on-write duplicates the whole table, which suits frequent updates. Merge-on-read edits files in place, so it is best for heavy reading."}
data/data-aware-scheduling:
  - {kind: spoken, marks: "++", answer: "Have them drop a done marker or publish an event and kick off from that, and page someone if it's not there by, say, nine."}
  - {kind: non-native, marks: "++", answer: "We start when their job announce that dataset is ready. And we put SLA alarm if table is too old."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Schedule it for a fixed hour and start if there are any rows. The normal failure alerts will tell you if it never runs."}
data/data-contracts:
  - {kind: spoken, marks: "+++", answer: "It's the app team's promise to us about fields and what they mean, checked in their build, and breaking stuff goes out as v2 while v1 runs a while."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It's an agreed schema with the producer, enforced in their CI, with breaks versioned and a migration window. Contracts only work with Kafka, though."}
  - {kind: half, marks: "+..", answer: "It's where both teams agree what the columns are and what they mean."}
data/date-dimension:
  - {kind: phone, marks: "++", answer: "sql doesnt know your fiscal year or bank hols, and joining from it gives zeros for quiet days"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "holds fiscal periods and holidays and shows days with no sales. u must have a separate physical copy for each date column tho"}
  - {kind: half, marks: "+.", answer: "to store company stuff like fiscal quarter and holidays"}
data/deduplicate-records:
  - {kind: spoken, marks: "+++", answer: "The load time differs so they aren't exact duplicates. Row_number by order id, latest update first, with the offset to settle ties, and take number one."}
  - {kind: non-native, marks: "+++", answer: "DISTINCT compares all columns and they are different. I keep the most recent per order_id, and for equal time sort also by unique load id."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "DISTINCT only looks at the first column. Just take MAX of every column, or RANK, which never ties so you need no tie-breaker."}
data/dimension-surrogate-keys:
  - {kind: phone, marks: "++", answer: "same customer has many rows over time so needs an id per row, plus crm and billing might both have a customer 42"}
  - {kind: spoken, marks: "++", answer: "Well, with history the business id repeats, so it can't be the key, and it shields you when different sources reuse the same numbers."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 1, answer: "generating a surrogate automatically merges duplicate customers so u dont need any matching"}
data/distribution-key:
  - {kind: non-native, marks: "+++", answer: "Rows which match sit on different machines so are sent around. Hash both tables by join column. If one value is very frequent, one node gets all work."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Data is shuffled between nodes. Distribute both on join key, but skew makes hot node. Sort key also decides which node stores a row."}
  - {kind: half, marks: ".+.", answer: "I give both tables the join column as DISTKEY."}
data/erasure-in-a-lake:
  - {kind: phone, marks: "+++", answer: "older versions still have the rows. rewrite and vacuum the old files, then clean bronze, downstream tables and exports too"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "old snapshots keep it, so expire and vacuum, and purge raw and derived copies. or just hash the email, thats fully anonymous"}
  - {kind: half, marks: "+..", answer: "time travel can still see them since the old files are there"}
data/etl-vs-elt:
  - {kind: non-native, marks: "+++", answer: "ETL cleans on the way, ELT lands first and cleans inside warehouse. You keep originals so can recompute. But PII that is forbidden there must be masked before."}
  - {kind: terse, marks: "+++", answer: "transform before vs after load. raw stays, so replayable. strip card numbers before loading"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "ETL is for batch and ELT is for streaming, so ELT is more real time."}
data/event-vs-processing-time:
  - {kind: non-native, marks: "++", answer: "Now it takes moment when server received. It must take moment when user really clicked."}
  - {kind: terse, marks: "++", answer: "using processing time, wants event time"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "The job is using event time, and it should switch to processing time so that clicks land in the hour they happened."}
data/fact-table-types:
  - {kind: non-native, marks: "+++", answer: "Transaction is a single happening like purchase. Periodic is status at each day end. Accumulating is one order, with dates filled as it advances."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Transaction is one event. Periodic follows one order through its steps, accumulating is the balance for each day."}
  - {kind: half, marks: "+..", answer: "In transaction table each row is one sale. Others I forgot."}
data/factless-fact:
  - {kind: terse, marks: "++", answer: "factless fact, keys only. absent = enrolled minus attended"}
  - {kind: phone, marks: "++", answer: "fact table with no measures just student class date keys, left join from the roster and look for nulls"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "it's a junk dimension. attendance rows alone show who was absent, no roster needed"}
data/facts-and-dimensions:
  - {kind: spoken, marks: "+++", answer: "Facts are the things that happened with their amounts, dimensions describe the customer or product, and each fact carries ids pointing at them."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Facts hold the event measures, dimensions hold descriptions, which by definition never change, and facts link by foreign key."}
  - {kind: half, marks: "+..", answer: "The fact table is your numbers, like quantity and amount for each sale."}
data/grain:
  - {kind: plain, marks: "+++", answer: "Grain says what a single record stands for. I'd take one per item in an order, since you can always aggregate upwards but never recover detail."}
  - {kind: swapped, marks: "x++", untrue: true, misconception: 0, answer: "Grain is how often the table is loaded. I'd keep a row per order line, as detail can be summed but totals can't be split."}
  - {kind: half, marks: ".+.", answer: "I would go with a row for every line item."}
data/green-but-stale:
  - {kind: terse, marks: "++", answer: "age of max(event_time), and rows per load vs usual"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "newest timestamp check and row count check. not-null tests would also fail on an empty batch"}
  - {kind: half, marks: "+.", answer: "alert when the most recent row is hours old"}
data/idle-partition-watermark:
  - {kind: spoken, marks: "++", answer: "Flink goes by the slowest input, so the quiet one freezes event time. Set withIdleness so it gets left out."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The watermark is the minimum over partitions. Mark idle sources, or raise parallelism, which fixes it as well."}
  - {kind: half, marks: ".+", answer: "add an idleness timeout on the source"}
data/incremental-model:
  - {kind: plain, marks: "+++", answer: "Pick up whatever was modified after the previous run and upsert by id. Rebuild everything when the SQL itself changes."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Filter on updated_at, which also picks up hard deletes, and merge on the key. Do a full refresh when logic changes."}
  - {kind: half, marks: "+..", answer: "Only process rows with updated_at later than the last run."}
data/joining-two-facts:
  - {kind: spoken, marks: "+++", answer: "Every sale gets paired with every return for that product. So total each side per product first and then full outer join the totals."}
  - {kind: non-native, marks: "+++", answer: "It is many to many so rows are multiplied. I group both by product in CTEs, after that FULL JOIN."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "That's because it's an inner join. Left join the raw tables, no grouping needed, and the totals come right with nothing lost."}
data/kafka-acks-and-isr:
  - {kind: phone, marks: "+++", answer: "followers drop out of isr so only the leader has it, then it dies. make min isr 2. producers get errors if two brokers are down"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "The ISR can shrink to the leader alone. Set the minimum to two, losing some write availability. Each ack also means the data was fsynced by default."}
  - {kind: half, marks: ".+.", answer: "I would increase min.insync.replicas to 2."}
data/kafka-exactly-once-scope:
  - {kind: terse, marks: "+++", answer: "dedupes retried sends. txns make output + offset commit atomic. external calls no"}
  - {kind: swapped, marks: "++x", untrue: true, answer: "Idempotence stops retry duplicates, and transactions commit outputs with offsets atomically, including rolling back any HTTP call made inside them."}
  - {kind: half, marks: "+..", answer: "stops dupes when the producer resends after a timeout"}
data/kafka-log-compaction:
  - {kind: non-native, marks: "+++", answer: "For every key stays the newest message. To remove, you send this key with null. Good for restore a cache or state store."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It keeps the latest per key, instantly, so consumers never see an older one. Tombstones delete. It's good for rebuilding state."}
  - {kind: half, marks: "+..", answer: "keeps last message per key"}
data/kafka-rebalance-loop:
  - {kind: spoken, marks: "+++", answer: "It's gone over the five minutes allowed between polls, so it's kicked out before committing and someone else redoes the batch. Take smaller batches."}
  - {kind: terse, marks: "+++", answer: "blows max.poll.interval.ms, commit fails, replay from old offset. lower max.poll.records"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "Heartbeats stop while it's processing so the session expires. Raising session.timeout.ms is the fix."}
data/late-arriving-dimension:
  - {kind: plain, marks: "++", answer: "Create a stub customer from the id and attach the order to it. Later overwrite the stub's details, keeping its key."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Add a placeholder customer for the order and update it when the record comes. A null key works equally well, as inner joins keep those rows."}
  - {kind: half, marks: "+.", answer: "I would load it against a dummy customer row made from that id."}
data/late-events:
  - {kind: phone, marks: "++", answer: "window was already shut so they got thrown away. emit on time, keep it open with allowed lateness and upsert the fix"}
  - {kind: spoken, marks: "++", answer: "They showed up after the watermark and were discarded. I'd publish as usual, then patch the totals from a side output overnight."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "They were counted in the next open window instead. Turning on exactly-once puts them back in the right hour."}
data/lineage:
  - {kind: phone, marks: "+++", answer: "map of which tables feed which. walk back to find where a bad number started, walk forward to see what youd break"}
  - {kind: spoken, marks: "+++", answer: "It's the family tree of your data sets, so you trace an error back to its source, and check who depends on something before changing it."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "its the edit history of each row so u can see who changed it and undo"}
data/log-based-cdc:
  - {kind: phone, marks: "+++", answer: "deleted row is gone so the query cant return it. binlog has the delete events. full dump first then tail from that point"}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "Polling can't see missing rows, while the WAL records deletes. No snapshot is needed since the log holds the table's entire history."}
  - {kind: half, marks: ".+.", answer: "CDC is reading transaction log, where also deletes are written."}
data/medallion-layers:
  - {kind: phone, marks: "+++", answer: "bronze as landed, silver tidied and deduped, gold the reporting marts"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "bronze raw, silver cleaned, gold business aggregates. bad rows should be hand edited in bronze"}
  - {kind: half, marks: "+..", answer: "bronze is the untouched source dump, forget the others"}
data/missing-values:
  - {kind: phone, marks: "+++", answer: "looks like instant delivery so the avg is too good. leave them null and chase why theyre blank"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "fake zeros skew the stats. keep null and find the cause, although sql AVG counts nulls as zero too"}
  - {kind: half, marks: "+..", answer: "it makes average delivery look faster than it is"}
data/noisy-alerts:
  - {kind: plain, marks: "+++", answer: "Judge Sundays against past Sundays, wake someone only for critical tables, and send each alert to the team that owns it."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Use weekday baselines, page only for important data and route to owners. A learnt baseline will also catch any slow decay."}
  - {kind: half, marks: "+..", answer: "I would set thresholds from the same weekday in previous weeks."}
data/offset-commit-timing:
  - {kind: plain, marks: "+++", answer: "Commit then crash, and the row is never written. Write then crash, and it's written again. So write first, as an upsert on the event id."}
  - {kind: terse, marks: "+++", answer: "before: loss. after: dupes. keep offset in same db txn"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Committing first gives duplicates and committing after loses records. Enabling auto-commit gives exactly once."}
data/one-big-table:
  - {kind: spoken, marks: "++", answer: "Analysts don't have to join anything, which is nice, but rename one category and you're rewriting millions of rows."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "No joins, so it's simple, but updates touch loads of rows, and a column store has to read every column each query."}
  - {kind: half, marks: "+.", answer: "It's easier really, they can query without any joins."}
data/orchestrator-vs-cron:
  - {kind: spoken, marks: "++", answer: "The transform kicks off at two with half the rows there. Something like Airflow only starts it once the extract's actually finished OK."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "The transform reads partial data. An orchestrator waits for the extract to succeed, and it automatically rolls back a failed task's database writes."}
  - {kind: half, marks: "+.", answer: "transform starts while extract is still going, partial data"}
data/parquet-vs-csv:
  - {kind: plain, marks: "+++", answer: "You fetch just the fields you ask for, like values sit together and shrink well, and the types travel with the file."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It reads only needed columns, compresses far better and carries types. It's also ideal for updating single rows in place."}
  - {kind: half, marks: "+..", answer: "It is stored by column, so unused columns are never read."}
data/partition-choice:
  - {kind: terse, marks: "+++", answer: "millions of minuscule partitions. go by day, last week touches only 7"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "too many tiny partitions. use date so old days get pruned, and that speeds every query whatever it filters on"}
  - {kind: half, marks: ".+.", answer: "I'd partition on the event's day instead"}
data/pipeline-dag:
  - {kind: non-native, marks: "++", answer: "Boxes are the jobs, arrows tell who must finish first. With loop, A waits B and B waits A, nobody can start."}
  - {kind: terse, marks: "++", answer: "tasks, dependencies. cycle = no topological order"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Nodes are the servers and edges are the pipes carrying data. Cycles would run fine but are banned to save bandwidth."}
data/point-in-time-join:
  - {kind: spoken, marks: "+++", answer: "You're getting one copy of the order per history row. Add order time at or after valid_from and strictly before valid_to, so the boundary goes to the new row."}
  - {kind: swapped, marks: "++x", untrue: true, answer: "Every version matches, so join on the validity dates too, using BETWEEN, inclusive at both ends, so a boundary order matches only once."}
  - {kind: half, marks: "+..", answer: "The customer's in there several times, so each order gets duplicated."}
data/quality-dimensions:
  - {kind: non-native, marks: "+++", answer: "Complete is when no records or fields are lacking. Valid is when it respects format and range. Accurate is same as real world."}
  - {kind: terse, marks: "+++", answer: "all there; conforms to the rules; actually true"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Completeness is no duplicates. Validity is that it matches the real world, and accuracy is having right format."}
data/quarantine-bad-rows:
  - {kind: plain, marks: "+++", answer: "Park the forty in a rejects table to fix later and let the others through. Abort if the reject rate passes an agreed limit."}
  - {kind: terse, marks: "+++", answer: "dead-letter them, load the rest, fail above say 1% bad"}
  - {kind: wrong, marks: "x+x", untrue: true, misconception: 0, answer: "Silently drop the forty, which is harmless, and load the rest. A load should never fail over bad rows."}
data/reconciliation:
  - {kind: terse, marks: "+++", answer: "same count, different contents possible. hash per day on both sides, row diff only the days that mismatch"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "values could differ. checksum partitions, drill into bad ones. or a matching 1000 row sample proves they're identical"}
  - {kind: half, marks: "+..", answer: "dupes could cancel out missing rows, values could be corrupt"}
data/rerunnable-task:
  - {kind: plain, marks: "++", answer: "It lacks idempotency. I would delete that day's rows and insert them again inside one transaction."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "not idempotent. use MERGE on the key, or disable retries which solves it completely too"}
  - {kind: half, marks: ".+", answer: "I'd, um, have it overwrite the partition for that day."}
data/revenue-drop:
  - {kind: phone, marks: "+++", answer: "check against stripe or the orders db, split by country and step to see where it drops, post a heads up that the number may be off"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "compare with source, slice by region, warn users. if all jobs were green tho that proves the drop is real"}
  - {kind: half, marks: "..+", answer: "id tell everyone not to trust the number while we look"}
data/run-date-vs-now:
  - {kind: terse, marks: "++", answer: "now() is rerun time so it loads yesterday, not Monday. parameterise on logical date"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It uses today's clock and so picks the wrong day. Use the logical date, which is the moment the task actually started executing."}
  - {kind: half, marks: "+.", answer: "current date is today so it just reloads yesterday again"}
data/safe-backfill:
  - {kind: phone, marks: "++++", answer: "month chunks that overwrite so i can restart, small separate pool, write to a shadow table and diff before swapping, then rerun everything that reads from it"}
  - {kind: spoken, marks: "++++", answer: "I'd go day by day, each safe to redo, throttle it so prod isn't starved, check totals in staging before going live, and then refresh the dependants."}
  - {kind: wrong, marks: "xx.x", untrue: true, misconception: 0, answer: "Run one giant query over both years with all the cluster's resources, straight into production. Downstream tables correct themselves."}
data/scan-cost:
  - {kind: spoken, marks: "+++", answer: "You pay for what it reads, and the limit doesn't cut that. Name just the columns you want and put a where on the partition date."}
  - {kind: non-native, marks: "+++", answer: "Price is by scanned bytes, LIMIT is applied after. Take few columns and restrict the partition day."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "You're billed on result size, so those rows must be huge. Columns and filters make no difference, just lower the limit."}
data/scd-types:
  - {kind: terse, marks: "+++", answer: "t1 replaces Leeds, old sales show York. t2 inserts a dated row, old sales remain Leeds"}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "t1 adds a new row so old sales stay Leeds. t2 overwrites so they move to York"}
  - {kind: half, marks: "++.", answer: "type 1 updates the city, type 2 inserts another row with dates"}
data/semantic-layer:
  - {kind: spoken, marks: "++", answer: "They've each got their own idea of what active means. You write it down once in the semantic layer and all three pull from that."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 1, answer: "Each one calculates active differently. A semantic layer is really another copy of the data, with no definitions in it."}
  - {kind: half, marks: "+.", answer: "Probably one counts logins and another counts purchases, so different definitions."}
data/semi-additive:
  - {kind: plain, marks: "++", answer: "It adds up over accounts but not over days. Report the last day's figure for the month."}
  - {kind: terse, marks: "++", answer: "semi-additive. use closing or mean daily balance"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "A balance is fully additive like any money column, so remove the duplicate rows and sum the days again."}
data/silent-semantic-change:
  - {kind: non-native, marks: "+++", answer: "It is still a number, only unit is other. Alert on average amount would see 100x jump. Then convert rows since that date and rebuild downstream."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "Type is the same, only meaning changed. Distribution monitoring sees it. For repair divide whole column, all history, by 100."}
  - {kind: half, marks: "+..", answer: "Tests pass because pence is still a valid non-null decimal."}
data/small-files:
  - {kind: spoken, marks: "+++", answer: "You spend longer listing and opening than reading. So merge what's there into big files and have the job buffer more before writing."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It's the per-file overhead. Compact the old ones, batch up new writes, and partitioning more finely cures it too."}
  - {kind: half, marks: ".+.", answer: "I'd run a compaction to merge them into big files."}
data/spark-adaptive-execution:
  - {kind: spoken, marks: "++++", answer: "It looks at how big the shuffle output really was, then it can glue tiny partitions together, flip to a broadcast join, and break up the oversized skewed ones."}
  - {kind: terse, marks: "++++", answer: "runtime shuffle stats. coalesce partitions, SMJ to broadcast, split skew"}
  - {kind: wrong, marks: "x...", untrue: true, misconception: 1, answer: "It learns from previous runs of the query, and uses that to add executors, resize memory and cache tables."}
data/spark-broadcast-join:
  - {kind: terse, marks: "+++", answer: "broadcast hash join. 2TB side stays put, no shuffle. small side has to fit in RAM"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Broadcast the lookup so the big table isn't shuffled. It must fit in memory, and Spark does this automatically up to 1 GB by default."}
  - {kind: half, marks: "+..", answer: "id ship the 20mb one to all executors"}
data/spark-cache:
  - {kind: spoken, marks: "+++", answer: "Every write replays the whole thing from scratch. So persist it, and it's only really stored once the first write runs."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "Each action recomputes the lineage, so call cache, which computes and stores it immediately."}
  - {kind: half, marks: ".+.", answer: "just call df.cache() on it"}
data/spark-collect-oom:
  - {kind: non-native, marks: "++", answer: "All 500 GB is going to one driver process. Better save in Parquet from Spark, or make it small before."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It collects everything on the driver. Aggregate first, or add more executors, which also fixes it."}
  - {kind: half, marks: "+.", answer: "topandas drags it all onto the driver"}
data/spark-driver-executors:
  - {kind: plain, marks: "++", answer: "The driver turns your code into a plan and hands out work. Executors are the worker processes crunching their slices of the data."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "driver schedules tasks, executors run them on partitions, and all shuffle data is routed through the driver"}
  - {kind: half, marks: "+.", answer: "The driver's, like, the brain, it plans and hands out the tasks."}
data/spark-jdbc-parallel-read:
  - {kind: terse, marks: "+++", answer: "one query, one task by default. partitionColumn + bounds + numPartitions. can hammer the db"}
  - {kind: phone, marks: "+++", answer: "its a single select on one connection. split by id ranges so many tasks read, but too many could take the source down"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "JDBC drivers are just slow. Call repartition after loading and the read becomes parallel, with no risk to the database."}
data/spark-jobs-stages-tasks:
  - {kind: non-native, marks: "+++", answer: "Job begins when you call action like collect. New stage is on every shuffle. How many partitions, so many tasks."}
  - {kind: terse, marks: "+++", answer: "action; shuffle boundaries; one per partition"}
  - {kind: wrong, marks: "+xx", untrue: true, misconception: 0, answer: "An action starts it, each transformation becomes its own stage, and there's one task for each executor."}
data/spark-lazy-evaluation:
  - {kind: terse, marks: "+++", answer: "lazy, only DAG built. count is the action that runs it. lets catalyst do pushdown"}
  - {kind: phone, marks: "+++", answer: "nothing ran yet, those just describe the query. count makes it all execute. seeing everything first means it can reorder and prune"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "The joins ran instantly in memory, and count is slow because it has to walk every row on the driver."}
data/spark-lineage-recovery:
  - {kind: terse, marks: "++", answer: "reruns the steps that built them. checkpoint writes to HDFS and drops the history"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It recomputes from lineage. Checkpointing stores the data and truncates the lineage, just as cache truncates it."}
  - {kind: half, marks: "+.", answer: "it rebuilds the missing bits from the dag"}
data/spark-narrow-vs-wide:
  - {kind: spoken, marks: "+++", answer: "Narrow ones, like map, stay inside their partition. Wide ones have to regroup rows across the cluster, which means writing files and sending them over the wire."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Narrow transformations shuffle rows by key, while wide ones stay in their partition. Shuffles cost disk and network."}
  - {kind: half, marks: "++.", answer: "narrow no shuffle, wide shuffles"}
data/spark-partitioned-write:
  - {kind: plain, marks: "++", answer: "All 2,000 writers hold bits of every day and each opens its own file for each. Call repartition on the date column first."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "every task writes a file per date. repartition by date first, though tiny files do make reads faster"}
  - {kind: half, marks: ".+", answer: "I'd, uh, repartition on date just before the write."}
data/spark-python-udf:
  - {kind: plain, marks: "+++", answer: "Each row is pickled over to a Python process and back, and Catalyst can't reason about the function. A pandas_udf handles whole batches."}
  - {kind: terse, marks: "+++", answer: "JVM-python serde, opaque to optimiser. pandas udf w/ arrow"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 1, answer: "Python UDFs all run on the driver, so there's no parallelism, and the better choice is a bigger driver."}
data/spark-rdd-vs-dataframe:
  - {kind: phone, marks: "++", answer: "df has columns and types, rdd is just objects. so spark knows what ur doing and can optimise the plan"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "DataFrames have a schema unlike RDDs, so Catalyst can optimise them. They're also mutable, so updates happen in place."}
  - {kind: half, marks: "+.", answer: "DataFrame is like table with schema, RDD is only distributed objects."}
data/spark-reduce-by-key:
  - {kind: phone, marks: "++", answer: "sums locally first so way less goes over the network. fn must give same answer in any order or grouping"}
  - {kind: swapped, marks: "+x", untrue: true, answer: "It pre-aggregates on each partition before shuffling. The function has to be idempotent, but needn't be associative."}
  - {kind: half, marks: "+.", answer: "It makes partial sums before shuffle, so less traffic."}
data/spark-repartition-coalesce:
  - {kind: plain, marks: "++", answer: "Coalesce gets folded into the same stage, so one core does all the heavy work. Repartition puts a shuffle in between, leaving that work spread out."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "coalesce forces a full shuffle which is the slow bit, repartition avoids the shuffle and merges locally"}
  - {kind: half, marks: "+.", answer: "Everything upstream, um, ends up running as a single task."}
data/spark-shuffle-spill:
  - {kind: non-native, marks: "+++", answer: "Spill is when data not fit in RAM and goes to disk. Ten gigabytes for one task is too much. I put shuffle partitions to some thousands."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Spill is overflow to disk, and 10 GB partitions are too big. Raise the partition count; more driver memory reduces it too."}
  - {kind: half, marks: "..+", answer: "bump spark.sql.shuffle.partitions way up"}
data/spark-skewed-join:
  - {kind: phone, marks: "+++", answer: "one key is massive. group by key and count to check. tack a random number on so it splits across tasks, explode the other side to match"}
  - {kind: spoken, marks: "+++", answer: "Sounds like skew. I'd look at shuffle read per task in the UI, and salting breaks that big key into lots of smaller ones."}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "It's probably a slow disk on one machine. Salting hashes the keys securely, which makes each comparison faster."}
data/spark-task-side-effects:
  - {kind: phone, marks: "++", answer: "a task failed partway or got speculated and ran again. send an idempotency key per charge"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Retried tasks repeat the calls. Use idempotency keys, or cache the RDD, which guarantees each row runs only once."}
  - {kind: half, marks: "+.", answer: "Spark is retrying the tasks, so same row is executed two times."}
data/star-vs-snowflake:
  - {kind: non-native, marks: "+++", answer: "In snowflake the dimension is broken to more tables, so less duplication. Star has it in one table, so less joins."}
  - {kind: terse, marks: "+++", answer: "snowflake = normalised dims, less redundancy. star = flat dims, easier queries"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Star is the normalised one and saves duplicates. Snowflake keeps flat dimensions so has less joins."}
data/storage-and-compute:
  - {kind: terse, marks: "+++", answer: "data in object store, engines separate. resize without reshuffling. each team its own cluster, no contention"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "shared storage, separate clusters, scale each alone, isolate workloads. remote reads are just as fast as local so no caching needed"}
  - {kind: half, marks: "++.", answer: "data sits in S3 apart from query nodes, so add compute without adding storage"}
data/storing-ratios:
  - {kind: terse, marks: "++", answer: "tiny shop counts same as the flagship. keep orders and visits, sum/sum"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "unweighted by traffic, so it always comes out too low. store both counts, divide the totals"}
  - {kind: half, marks: "+.", answer: "shops have different traffic but all get equal weight"}
data/stream-checkpoints:
  - {kind: plain, marks: "+++", answer: "It saves each operator's state plus the Kafka offsets. Markers travel with the data, telling operators when to snapshot. After a crash it reloads and rereads from those offsets."}
  - {kind: swapped, marks: "+x+", untrue: true, misconception: 1, answer: "state and offsets. all operators snapshot at the same wall clock instant. on failure restore and replay"}
  - {kind: half, marks: "+..", answer: "It's, um, the operator state along with where the sources were."}
data/stream-join-state:
  - {kind: terse, marks: "+++", answer: "buffers both sides forever awaiting matches. interval join, say 1h. later clicks unmatched"}
  - {kind: phone, marks: "+++", answer: "it can never forget a view cos a click might still come. put a ttl on it, u lose clicks that come after that"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 1, answer: "Rows are dropped once matched, so it's a memory leak in the engine. Moving state to RocksDB bounds it."}
data/stream-schema-evolution:
  - {kind: spoken, marks: "+++", answer: "It means upgraded consumers can still decode last year's messages. So the field needs a default, and the registry refuses to register it otherwise."}
  - {kind: swapped, marks: "x++", untrue: true, misconception: 0, answer: "Backward means old consumers can read new records. Give the field a default, and the registry rejects incompatible versions."}
  - {kind: half, marks: ".+.", answer: "add it as nullable with default null"}
data/table-formats:
  - {kind: non-native, marks: "+++", answer: "A log says which files belong. Writer uploads files and then switches pointer in one step, and readers stay on the version they started."}
  - {kind: swapped, marks: "x++", untrue: true, misconception: 1, answer: "Every file in the folder is part of table. Writes appear by one atomic commit and readers use one committed snapshot."}
  - {kind: half, marks: "+..", answer: "There are manifests that name the data files of the table."}
data/task-retry-policy:
  - {kind: non-native, marks: "+++", answer: "First, repeat few times with growing pause. Second, no sense to repeat, stop and notify human. Third, set maximum duration and kill."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 0, answer: "Retry the timeouts with backoff and fail fast with an alert on the column. The hang needs nothing extra as retries will cover it."}
  - {kind: half, marks: "+..", answer: "exponential backoff retries for the flaky one"}
data/time-travel:
  - {kind: terse, marks: "+++", answer: "RESTORE to prior version. old files weren't deleted. only until vacuum clears them"}
  - {kind: phone, marks: "+++", answer: "roll back to the snapshot before the job, overwrite just adds new files and keeps the old, works as far as retention goes"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "only a nightly backup helps. overwrites destroy the files immediately, snapshots never expire but hold just the schema"}
data/unit-vs-data-tests:
  - {kind: terse, marks: "++", answer: "unit: fixtures in, expected out, finds bad logic. data test: live rows each run, finds bad input"}
  - {kind: phone, marks: "++", answer: "unit tests use made up rows to catch bugs in my sql, data tests watch the real tables for upstream junk"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "unit tests scan production rows nightly for bad input. data tests use fixtures to check logic"}
data/warehouse-lake-lakehouse:
  - {kind: spoken, marks: "+++", answer: "Warehouse is tidy tables for BI, lake is any old files dumped cheaply in S3, and lakehouse is ACID tables layered over those files."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "Warehouse is structured tables for reporting, lake is cheap raw files, and a lakehouse means running both with two copies of everything."}
  - {kind: half, marks: ".+.", answer: "A lake is just cheap storage full of raw files in any format."}
data/watermarks:
  - {kind: terse, marks: "+++", answer: "guess that everything before T has arrived. fires windows. longer = fewer drops, slower results"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It marks event-time progress and is a hard guarantee that nothing older can ever arrive. It closes windows, and its delay trades latency for completeness."}
  - {kind: half, marks: ".+.", answer: "its what tells the job to close a window"}
data/window-types:
  - {kind: plain, marks: "+++", answer: "Tumbling are equal back-to-back buckets. Sliding are, say, ten minutes long starting every minute. A session lasts until the user goes quiet for a while."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "tumbling ones overlap, sliding ones are back to back with no overlap, sessions close after an idle gap"}
  - {kind: half, marks: "+..", answer: "Tumbling is, like, fixed buckets that don't overlap. The others I'm not sure."}
data/write-audit-publish:
  - {kind: non-native, marks: "+++", answer: "First load in private table and run checks there, swap to production only when green. If red, people see still yesterday's correct data."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Test in hidden staging, publish only on pass, users keep last good version. It has no downside, freshness is never affected."}
  - {kind: half, marks: "++.", answer: "I load to hidden staging, test it, and promote only if okay."}
