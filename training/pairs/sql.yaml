# Model-written and model-labelled.
sql/acid:
  - each: ["0: A: «all or nothing¦one statement at a time».", "1: C: «constraints hold¦replicas match».", "2: I: concurrent txns «don't see half-done work¦use separate disks».", "3: D: commit «survives crash¦lasts until restart»."]
  - each: ["~: I always use a bank transfer to think about it, which I know everybody does, but it works.", "3: Durability says once you've been told it committed, «a power cut won't lose it¦nobody can ever update it».", "0: Atomicity says «either every step lands or none does¦the steps that succeeded are kept if one fails».", "2: Isolation says transactions running together «don't trip over each other¦share their unfinished changes»,", "1: and consistency says «the data's rules still hold at the end¦every replica has identical data at the end».", "+: How much shielding you get «depends on a level you set¦is fixed and can't be set»."]
  - swap: ["0: «Atomicity¦Durability» is all or nothing,", "1: consistency keeps the state valid,", "2: isolation keeps concurrent transactions from interfering,", "3: «durability¦atomicity» means commits survive a crash."]
sql/aggregates-and-null:
  - each: ["0: 3, 2, «15¦10»", "1: star counts «all rows¦distinct rows»", "2: the other two «skip the null¦treat null as 0»"]
  - each: ["1: So count star, that's «every row no matter what's in it¦only rows without nulls»,", "2: but, um, counting or averaging the column «leaves the NULL out¦counts the NULL as zero».", "0: You get «three, two and fifteen¦three, three and ten».", "+: Coalescing to zero would make the average «ten¦twenty»."]
  - swap: ["0: 3, 2 and 15.", "1: «COUNT(*)¦COUNT(bonus)» counts every row,", "2: while «COUNT(bonus)¦COUNT(*)» and AVG ignore NULL."]
sql/alias-in-where:
  - each: ["0: where runs «before¦after» select so no alias yet", "1: order by runs «after select¦first of all»", "2: just write where «price*qty¦\"total\"» > 100"]
  - each: ["~: It annoyed me for years, especially since SQLite lets you get away with it, and then you move databases and everything breaks.", "0: Logically the filtering happens «before the select list has named anything¦after the select list, but aliases are case sensitive».", "1: Sorting happens «once the select list is done, so it sees the name¦before the select list, so it sees the name».", "2: You can «wrap it in a subquery and filter outside¦put the alias in single quotes and filter on that».", "+: Written order «isn't¦is» the evaluation order."]
  - swap: ["0: «WHERE¦ORDER BY» is evaluated before SELECT,", "1: «ORDER BY¦WHERE» after it.", "2: Repeat the expression in the filter."]
sql/autocommit-transfer:
  - each: ["0: debit «is saved¦is undone», credit never happens", "1: do BEGIN; both updates; «COMMIT once¦COMMIT after each»", "+: same connection «isnt¦is» enough"]
  - each: ["0: The first account «has permanently lost the money¦gets its money back automatically» and the second never received it.", "1: I'd put the two updates in «one transaction¦two separate transactions».", "+: A crash before the commit then «rolls back¦keeps» the debit.", "~: Real ledgers tend to be append-only anyway."]
  - swap: ["0: The «debit¦credit» is committed without the «credit¦debit».", "1: Wrap both in one transaction."]
sql/b-plus-tree-fan-out:
  - each: ["0: One node is one page with «hundreds¦two» keys.", "1: So tree is «low, few disk reads¦tall, few disk reads».", "2: Leaves are chained in «key¦insertion» order."]
  - each: ["~: The way I remember it is that the disk is the expensive bit and comparisons in memory are basically free, so everything follows from that.", "0: A node is sized to a page and «packs in hundreds of keys¦has exactly two children, hence the B»,", "1: and with that much branching a billion keys take «about four levels, so only a handful of reads¦about thirty levels, so only a handful of reads».", "2: For a range you find the start and then «follow the sorted links from leaf to leaf¦go back to the root for every next key»."]
  - swap: ["0: A «B+¦binary» tree node fills a page with many keys,", "1: so it's shallower than a «binary¦B+» tree and needs fewer reads.", "2: Its leaves are linked in order."]
sql/check-then-insert:
  - each: ["0: Race: both see «nothing, both insert¦the row, both insert».", "1: Add «UNIQUE(page)¦INDEX(page)»,", "2: then INSERT … ON CONFLICT «DO UPDATE n = n + 1¦DO UPDATE n = 1»."]
  - each: ["0: Two requests, um, check at the same time, «each finds nothing and each adds a row¦and one reads the other's uncommitted row».", "1: You need a «unique¦foreign key» constraint on the page,", "2: and then do it as «one atomic upsert¦the same two steps, just faster».", "+: FOR UPDATE «can't¦can» lock a row that's not there yet."]
  - each: ["+: a transaction around it «wont help¦solves it»", "0: two txns both «miss the row n insert¦lock the row n insert»", "2: swap it for «a single upsert¦a second select»", "1: with page «unique¦nullable»"]
sql/clustered-vs-secondary:
  - each: ["0: Clustered leaf: «whole rows, PK order¦pointers to a heap».", "1: Secondary leaf: cols + «PK¦disk address».", "2: Then «2nd seek in clustered¦full table scan».", "+: «One¦Several» clustered per table."]
  - each: ["~: This tripped me up coming from Postgres, where tables are heaps and it all works rather differently, so I had to relearn it.", "1: In InnoDB a secondary entry has the columns you indexed plus «the row's primary key¦a copy of the entire row».", "0: The clustered leaves hold «the complete rows, sorted by primary key¦the complete rows, sorted by insert time».", "2: So to get everything you «take that key and search the clustered tree as well¦never need to touch the clustered tree at all».", "+: A wide key «bloats every index¦has no effect on other indexes»."]
  - swap: ["0: «Clustered¦Secondary» leaves hold full rows in key order.", "1: «Secondary¦Clustered» leaves hold indexed columns plus the primary key,", "2: used for a second lookup in the «clustered¦secondary» index."]
sql/conditional-aggregation:
  - each: ["1: SUM(CASE WHEN status='paid' THEN 1 ELSE «0¦1» END), same for refunded,", "0: GROUP BY «customer_id¦status»"]
  - each: ["0: Okay, group on «the customer¦the order id»,", "1: and then, um, two counts, each with «a FILTER clause for its own status¦a LIMIT clause for its own status».", "+: Just counting status equals paid «counts the false ones too¦counts only the paid ones».", "~: It's basically a pivot."]
  - swap: ["0: Group by «customer¦status»,", "1: with one conditional sum for each «status¦customer»."]
sql/consecutive-day-streaks:
  - each: ["0: ROW_NUMBER per user, ordered by «date¦user id».", "1: Date «minus¦plus» this number is same inside streak.", "2: Count each group, take «max¦sum» by user."]
  - each: ["0: So, uh, I number each person's logins «in date order¦in random order» with a window.", "1: Subtract that from the date and back-to-back days get «the same value¦different values», that's your group.", "2: Then count per group and keep their «biggest¦latest».", "+: Last date minus first «won't¦would also» work."]
  - swap: ["0: Row-number logins, partitioned by «user¦date» and ordered by «date¦user».", "1: Date minus row number gives a shared streak key.", "2: Count per key and take each user's maximum."]
sql/deadlock:
  - each: ["0: Each wait lock of the other, it is «deadlock¦dirty read».", "1: Database «kills one¦commits both».", "2: Always lock in «same id order¦random order»."]
  - each: ["~: We used to get these in our logs every payday, when transfer volume spiked, and it took a while to work out why.", "0: Each one has grabbed its first account and «is stuck waiting on the one the other holds¦simply takes over the lock the other holds».", "1: The database spots the cycle and «rolls one of them back¦leaves both hanging forever».", "2: To avoid it I'd have all code touch «the lower account id first¦the sender's account first».", "+: Going SERIALIZABLE «doesn't prevent¦also prevents» it."]
  - swap: ["0: They can deadlock, each waiting on the other.", "1: The «database¦application» detects it and aborts one, which the «application¦database» retries.", "2: Lock rows in a consistent order."]
sql/default-window-frame:
  - each: ["0: Gives 10, «60¦30», 60.", "1: Default frame «take also rows with same day¦stop at the physical row».", "2: For one by one, write «ROWS¦RANGE» UNBOUNDED PRECEDING."]
  - each: ["1: Without an explicit frame, rows that tie on the day «are all included together¦are left out entirely»,", "0: so you see «10, 60 and 60¦10, 50 and 50».", "2: To step row by row, I'd «add a unique id to the ordering¦remove the ordering altogether».", "~: LAST_VALUE has a related trap."]
  - swap: ["0: 10, 60, 60.", "1: The default «RANGE¦ROWS» frame includes ties.", "2: Use a «ROWS¦RANGE» frame to grow row by row."]
sql/delete-truncate-drop:
  - each: ["0: DELETE: «rows matching WHERE¦chosen columns».", "1: TRUNCATE: all rows, table «stays¦gone».", "2: DROP: «table + data¦indexes only»."]
  - each: ["~: I think of them as three levels of regret, and I'd take a backup before running any of them in production, honestly.", "2: Drop is the big one, where «the table itself disappears with everything in it¦the data goes but the empty table remains».", "1: Truncate «empties it in one go and leaves the structure¦trims only the rows matching your filter».", "0: Delete «takes out whichever rows your condition picks¦always takes out every row, with no filter allowed».", "+: On a big table truncate is usually much «faster¦slower» than delete."]
  - swap: ["0: «DELETE¦TRUNCATE» removes rows matching a condition,", "1: «TRUNCATE¦DELETE» clears all rows in bulk but keeps the table,", "2: DROP removes the table and data."]
sql/embed-or-reference:
  - each: ["0: Addresses → «inline in user doc¦one database each».", "1: Activity → «own collection w/ userId¦inline array».", "2: Endless array → doc hits «16 MB¦16 GB» cap."]
  - each: ["1: The history should go «in its own collection, pointing at the user¦in the user document with everything else»,", "2: because an array that never stops growing «bloats the document past its size limit¦gets split across documents automatically».", "0: The addresses I'd «nest in the user¦put in GridFS».", "+: Embedding «isn't always¦is always» right in Mongo."]
  - swap: ["0: Embed the «addresses¦history»,", "1: and put the «history¦addresses» in a separate collection,", "2: since unbounded arrays make documents too big."]
sql/equals-null:
  - each: ["0: x = NULL → «UNKNOWN, never true¦syntax error».", "1: WHERE manager_id «IS NULL¦== NULL»", "+: NULL = NULL «isn't true either¦is true»."]
  - each: ["1: You want, um, «IS NULL¦equals empty string» there,", "0: because an equals against NULL «comes out unknown for every row¦comes out true only for zeros».", "+: And WHERE «only keeps true rows¦keeps anything not false».", "~: Everyone gets bitten by that once, I think."]
  - swap: ["0: «= NULL¦IS NULL» yields unknown rather than true,", "1: so write «IS NULL¦= NULL»."]
sql/find-duplicate-values:
  - each: ["0: SELECT email FROM users GROUP BY «email¦id»", "1: HAVING COUNT(*) «> 1¦>= 1»"]
  - each: ["0: I would bucket the rows by «address¦primary key» with GROUP BY,", "1: then keep the buckets holding «two or more rows¦exactly one row».", "+: SELECT DISTINCT «wouldn't¦would also» return just the duplicates.", "~: I might lowercase them first, depending on the data."]
  - each: ["0: just «group¦order» by email to collapse the copies", "1: then «having¦where» count over 1", "+: distinct lists «every address once¦only the dupes»"]
sql/foreign-key-actions:
  - each: ["0: Every «order's customer exists¦customer has an order».", "1: Default delete → «error¦sets NULL».", "2: CASCADE → their orders «go too¦stay».", "+: Deleting an order «leaves¦removes» the customer."]
  - each: ["~: I'm a bit wary of this feature, having once watched a colleague run a cleanup script against staging with more effect than anyone had planned.", "0: The constraint promises that an order «can't point at a customer who isn't there¦can't share a customer with another order».", "1: If you try to remove someone who has orders, out of the box it «refuses with an error¦goes ahead and orphans them»,", "2: whereas with cascade «their orders get wiped along with them¦their orders are moved to another customer».", "+: That's «risky¦ideal» for records you must keep."]
  - swap: ["0: Every referenced customer must exist.", "1: «By default¦With cascade» the delete is rejected;", "2: «with cascade¦by default» the orders are deleted too."]
sql/function-on-indexed-column:
  - each: ["0: Index holds «raw email, so lower() can't seek it¦only hashes, so = can't seek it».", "1: CREATE INDEX ON users («lower(email)¦upper(email)»);"]
  - each: ["0: Yeah so, wrapping the column in a function means «that index can't be searched¦the index gets corrupted», it's sorted on the original values.", "1: I'd, um, «build an expression index on the lowercased email¦rebuild the same index with REINDEX».", "+: Being in the WHERE «doesn't guarantee¦always guarantees» an index is used.", "~: I'd confirm with EXPLAIN."]
  - swap: ["0: The index is on «email¦lower(email)», so it can't be searched for «lower(email)¦email».", "1: Add an index on «lower(email)¦email»."]
sql/graph-database-fit:
  - each: ["0: Things = «nodes¦columns», links = edges.", "1: Best for «multi-hop, friends-of-friends¦whole-table sums».", "+: SQL «can do it, join per hop¦can't represent graphs»."]
  - each: ["1: It shines when a question «chains through lots of connections, like a shortest route¦totals one field over all records, like yearly revenue».", "0: Each entity is a node, and a relationship is «an edge between two of them¦a foreign key joined at query time».", "+: Properties can go on «both¦neither».", "~: Neo4j's language is Cypher."]
  - swap: ["0: Entities are «nodes¦edges» and relationships are «edges¦nodes».", "1: It suits queries following many hops."]
sql/index-on-live-table:
  - each: ["0: Plain one block «all writes¦all SELECTs» until end.", "1: With «CONCURRENTLY¦NOWAIT» writes continue.", "2: If fail, «an INVALID index stays¦nothing stays»."]
  - each: ["1: I'd use, um, CONCURRENTLY, which «lets inserts carry on during the build¦queues inserts until after the build»,", "0: because the normal one «locks out writers the whole time¦locks out readers the whole time».", "2: If it dies you've got «a leftover invalid index to drop¦a half index that queries happily use».", "+: It does take «longer¦less time»."]
  - swap: ["0: A «plain¦concurrent» build blocks writes,", "1: a «concurrent¦plain» one lets them continue,", "2: and a failed «concurrent¦plain» build leaves an invalid index."]
sql/index-trade-off:
  - each: ["0: lets db «jump to the rows, no full scan¦cache the query results»", "1: but each one makes inserts «slower¦faster»", "2: and «eats disk¦takes no disk»", "+: unused ones «still cost¦are free»"]
  - each: ["~: I always think of the back of a textbook, which is a bit of a cliché, but it has served me well enough when explaining it to juniors.", "0: The database can «go straight to the matching rows instead of reading them all¦read every row faster by compressing the table».", "2: The catch is that each one «is another structure taking up space¦is virtual and takes up no space»,", "1: and it has to be kept current on «every write, which slows those down¦every read, which slows those down».", "+: So I index «what real queries filter on¦every column just in case»."]
  - swap: ["0: An index speeds «reads¦writes» by avoiding a full scan,", "1: but slows «writes¦reads»", "2: and takes storage."]
sql/inner-vs-left-join:
  - each: ["0: INNER → «matches only¦all rows of both».", "1: LEFT → every «customer¦order» kept.", "2: No orders → «NULLs¦zeros».", "+: LEFT «can repeat¦never repeats» a customer."]
  - each: ["1: With a left join «all customers appear, matched or not¦only unmatched customers appear»,", "2: and someone who never bought gets «NULL in each order field¦empty strings in each order field».", "0: An inner join «gives only pairs found on both sides¦gives every possible pair of rows».", "~: The word OUTER is optional."]
  - swap: ["0: «Inner¦Left» join returns only matches;", "1: «left¦inner» join keeps every customer,", "2: with NULL order columns where there are none."]
sql/inverted-index:
  - each: ["0: «word → doc ids¦doc id → words», e.g. cat: [1,4].", "1: Both words = «intersection¦union» of lists.", "2: running → run by «stemming¦stop-word removal»."]
  - each: ["0: It keeps, uh, for every word, «a list of the documents it's in¦just a count of how often it's used»,", "1: and you take the two lists and keep «ids that are in both¦ids that are in either».", "2: And the analyser «chops words to a common root¦matches words by their sound».", "+: A B-tree on the text «can't¦can» do that as quickly."]
  - swap: ["0: The index maps each «term¦document» to its «documents¦terms».", "1: It intersects the two lists,", "2: and stemming reduces word forms to one."]
sql/join-algorithms:
  - each: ["0: loop: search inner «per outer row¦just once»", "1: hash: build on one side, «probe with other¦then sort it»", "2: merge: zip 2 «sorted¦unsorted» inputs", "3: loop wins w «tiny¦huge» outer + indexed inner"]
  - each: ["~: I stare at these in EXPLAIN output more than I'd like to admit, usually late on a Friday.", "2: A merge join advances through both sides together, «which needs them ordered on the key¦which works with them in any order».", "1: A hash join loads one side into a hash table and «looks up each row of the other in it¦compares one checksum of each whole table».", "0: A nested loop takes each outer row and «goes hunting for matches in the inner table¦pairs it with the inner row at the same position»,", "3: and it's the winner when there's a handful of outer rows and «an index on the inner side¦a huge unindexed inner side».", "+: Hash «isn't always¦is always» faster."]
  - swap: ["0: Nested loop searches the inner table per outer row.", "1: «Hash¦Merge» join builds a lookup table and probes it.", "2: «Merge¦Hash» join walks two sorted inputs.", "3: The loop is best with few outer rows and an indexed inner."]
sql/join-duplicate-keys:
  - each: ["0: Result is «6¦7».", "1: Each 1 in a meets «all three¦only first» 1 in b.", "2: NULL with NULL «is no match¦is a match»."]
  - each: ["2: The two NULLs «never pair up, as comparing them is unknown¦pair up, as comparing them is true».", "1: The ones «multiply, each left with each right¦add up, left rows plus right rows»,", "0: so the count is «six¦five».", "+: An inner join keeps «only true¦true and unknown» comparisons."]
  - swap: ["0: 6.", "1: Each of the «two¦three» ones in a pairs with all «three¦two» in b.", "2: The NULLs don't match."]
sql/join-fan-out:
  - each: ["0: each item pairs w each payment, «6¦5» rows", "1: so amounts get summed «multiple times¦once but rounded up»", "2: total each table «before¦after» joining", "+: sum distinct «isnt¦is» a proper fix"]
  - each: ["~: Finance noticed one of these in a dashboard of mine before I did, which was not a fun morning, so now I always check row counts.", "0: The two joins give you «every combination of item and payment¦the items stacked on top of the payments».", "1: That means each price is added «three times and each payment twice¦twice and each payment three times».", "2: The way out is to «sum each child in its own subquery and join the totals¦turn both of the joins into left joins»."]
  - swap: ["0: Every item is paired with every payment,", "1: so each «price¦payment» counts three times and each «payment¦price» twice.", "2: Aggregate each table separately, then join."]
sql/key-value-store-fit:
  - each: ["0: sessions r always a quick get by «id¦city»", "1: leeds thing filters inside the values so «u scan everything¦its auto indexed»", "+: kv «isnt¦is» faster for every query"]
  - each: ["0: Well, with a session you've, like, always got the id, so it's «one direct lookup¦one full scan».", "1: But city and signup date are buried in the value, and the store «has no efficient way to search those¦searches those just as efficiently».", "+: Plus «many can¦none can» expire entries."]
  - swap: ["0: Sessions are fetched by «key¦value fields», which is fast,", "1: but searching by «value fields¦key» means a full scan."]
sql/keyset-pagination:
  - each: ["0: OFFSET «walks + bins¦jumps over» 500k rows.", "1: Use WHERE (created_at, id) «>¦<» (:last_ts, :last_id) LIMIT 20.", "2: Index «seeks right there¦is bypassed»."]
  - each: ["1: I'd use a cursor, asking for the twenty rows after «the last timestamp and id I saw¦the page number times twenty».", "2: The index «can descend directly to that spot¦is then scanned from its start».", "0: An offset «reads half a million rows only to throw them away¦is slow because it sends all skipped rows to the client».", "+: You «lose¦keep» jumping to arbitrary pages."]
  - swap: ["0: «OFFSET¦Keyset» reads and discards skipped rows.", "1: «Keyset¦OFFSET» asks for rows after the last key seen,", "2: so the index seeks straight there."]
sql/latest-row-per-group:
  - each: ["0: ROW_NUMBER() OVER (PARTITION BY «customer_id¦order_id»", "1: ORDER BY order_date «DESC¦ASC») rn", "2: then outer query: WHERE rn «= 1¦> 1»"]
  - each: ["0: I'd number the orders within each customer using «ROW_NUMBER¦NTILE» and a partition,", "1: sorting «newest¦oldest» date first,", "2: and keep just «number one¦number zero».", "+: That filter «can't¦can» go in the WHERE of the same SELECT.", "~: Postgres also has DISTINCT ON."]
  - swap: ["0: ROW_NUMBER partitioned by «customer¦date»,", "1: ordered by «date¦customer» descending,", "2: keeping rows numbered 1."]
sql/leading-wildcard:
  - each: ["0: ann, anna, annie «sort adjacent¦hash to one bucket» → range.", "1: Leading % → «no start point¦starts at letter a».", "2: Use «pg_trgm GIN¦a hash index»."]
  - each: ["0: So it's sorted, right, and names with the same «beginning¦ending» all sit together.", "1: With a percent up front there's «nothing to seek to, it could be anywhere¦a prefix to seek to, only a longer one».", "2: I'd, uh, add a «trigram¦BRIN» index for that.", "+: So LIKE «can sometimes¦can never» use an index."]
  - swap: ["0: A «B-tree¦trigram index» keeps shared prefixes together in order.", "1: A leading wildcard gives no prefix to seek.", "2: Use a «trigram index¦B-tree» for substrings."]
sql/left-join-where-filter:
  - each: ["0: Without orders, status becomes «NULL¦empty string».", "1: WHERE run «after¦before» join and remove them.", "2: Put the paid test in «ON¦HAVING»."]
  - each: ["~: This is probably the most common bug I catch in reporting queries, and it's nasty because nothing errors and the output looks plausible.", "0: The join does keep those customers, but it pads their status with «NULL¦the column's default».", "1: Then the filter comes along afterwards and «throws those rows out, as they don't equal paid¦keeps those rows, and it's SELECT that drops them».", "2: I'd «shift the status test up into the join's ON¦keep the test where it is and use FULL JOIN».", "+: For a left join the two places «aren't¦are» equivalent."]
  - swap: ["0: Unmatched customers have a NULL status,", "1: and «WHERE¦ON» discards them after the join.", "2: Move the condition into «ON¦WHERE»."]
sql/lost-update:
  - each: ["0: Can be «9, not 8¦7, not 8».", "1: Later write «clobbers the first from a stale 10¦is applied twice».", "2: Fix: «SET stock = stock - 1¦SET stock = 9»."]
  - each: ["1: Both start from ten, so the second writer «overwrites the first one's change¦subtracts from the first one's result»,", "0: and you can finish on «nine rather than eight¦ten rather than eight».", "2: I'd read it with «SELECT FOR UPDATE¦SELECT DISTINCT».", "+: Merely being in a transaction «isn't¦is» enough at this level."]
  - swap: ["0: It can end at «9¦8» instead of «8¦9»,", "1: as the second write overwrites the first with a stale value.", "2: Use an atomic update."]
sql/lsm-tree-writes:
  - each: ["0: write lands in «a ram memtable¦its disk page»", "1: when full its dumped «sequentialy as a sorted readonly file¦in place over old pages»", "2: reads «may hit many files¦always hit one file»"]
  - each: ["~: I've only tuned RocksDB once, so take the details with a pinch of salt, but the shape of it is fairly simple.", "0: After a log append, the new value goes into «a sorted structure in memory¦the right leaf page on disk».", "1: When that fills it's streamed out in one go as a sorted file that «is never modified again¦is then updated in place», so no random I/O.", "2: You pay on lookups, which «might have to search several of those files¦have to replay the whole log each time».", "+: With compaction, a value gets written to disk «several times¦only once»."]
  - swap: ["0: Writes go to an in-memory «memtable¦SSTable»,", "1: flushed sequentially as an immutable sorted «SSTable¦memtable» file.", "2: Reads may check several files."]
sql/mvcc-and-vacuum:
  - each: ["0: UPDATE = «new tuple, old kept¦overwrite in place».", "1: Reader sees versions per «its snapshot¦its row locks».", "2: Old txn → vacuum «can't purge¦purges too early» → bloat."]
  - each: ["1: Each reader sees «the versions that were valid for its snapshot¦the newest versions, committed or not».", "0: Writers «add a fresh copy of the row beside the old¦move the old row to an undo log».", "2: An hours-old transaction «keeps vacuum from clearing dead rows¦makes vacuum duplicate live rows».", "+: A read-only one «can do this too¦is always harmless»."]
  - swap: ["0: An update writes a «new¦old» version and leaves the «old¦new» one.", "1: Readers see their snapshot's versions.", "2: A long transaction stops vacuum removing «old¦new» versions."]
sql/normalise-or-denormalise:
  - each: ["0: Partial update → copies «disagree¦self-correct».", "1: Fix: customers table, FK «on orders¦on customers to one order».", "2: Keep copy → «no join, faster reads¦no join, faster email updates»."]
  - each: ["~: We had exactly this at a shop I worked for, and support used to complain about it about once a week, so it's a bit close to home.", "0: Somebody changes their email, you miss a few rows, and now «you have two conflicting versions¦the database fixes the rest for you».", "1: I'd pull those fields into «a customers table that orders point to by id¦a JSON column repeated on every order».", "2: You might still keep the copy because «reads get quicker without the join¦it saves on disk space overall».", "+: Normalising «doesn't always¦will always» make queries faster."]
  - swap: ["0: Copies can drift apart on update.", "1: «Normalise¦Denormalise» by moving them to a referenced customers table.", "2: Teams «denormalise¦normalise» to avoid joins and speed reads."]
sql/not-in-with-null:
  - each: ["0: Result: «empty¦2 and 3».", "1: id <> NULL → «unknown, so NOT IN never passes¦true, so NOT IN passes».", "2: Use «NOT EXISTS¦<> ALL»."]
  - each: ["0: Uh, you get «nothing back at all¦just id 1 back».", "1: Each id is compared to that NULL, and that's «unknown, so the test can't be true¦an error, so the test is aborted».", "2: I'd, like, «filter the nulls out of the subquery¦add DISTINCT to the subquery».", "+: WHERE keeps «only true rows¦unknown rows too»."]
  - swap: ["0: No rows.", "1: Comparing with NULL is unknown, so «NOT IN¦NOT EXISTS» is never true.", "2: Use «NOT EXISTS¦NOT IN»."]
sql/oltp-vs-olap:
  - each: ["0: OLTP: lots of tiny txns, «few¦millions of» rows each.", "1: OLAP: «big scans + aggregates¦single-row updates».", "2: Split since reports «starve live traffic¦corrupt live rows»."]
  - each: ["1: OLAP is «reporting that crunches years of rows into totals¦simply another name for NoSQL».", "0: OLTP is a stream of «small quick operations like checkouts¦long nightly batch exports».", "2: Put together, the big queries would «make customers' transactions crawl¦make customers' transactions faster».", "+: They favour «different storage layouts¦the same storage layout».", "~: We used BigQuery."]
  - swap: ["0: «OLTP¦OLAP» is many short transactions on a few rows,", "1: «OLAP¦OLTP» scans and aggregates many rows.", "2: Heavy analytics would slow the live transactions."]
sql/optimistic-vs-pessimistic:
  - each: ["0: pessimistic grabs the row first, others «wait¦write anyway»", "1: optimistic checks version «on save¦only on read»", "2: «rare¦constant» clashes go optimistic, otherwise pessimistic"]
  - each: ["1: Optimistic is, like, no lock, and when you write you «check nobody changed it¦overwrite whatever's there».", "0: Pessimistic, you lock «before you start¦after you commit» so others queue.", "2: I'd go optimistic when collisions are «unusual¦nonstop» and pessimistic otherwise.", "+: Optimistic «isn't always¦is always» faster."]
  - swap: ["0: «Pessimistic¦Optimistic» locks the row up front so others wait.", "1: «Optimistic¦Pessimistic» checks a version at write time.", "2: «Optimistic¦Pessimistic» suits rare conflicts, «pessimistic¦optimistic» frequent ones."]
sql/partial-unique-index:
  - each: ["0: Active rows have NULL, and NULLs count as «distinct¦equal».", "1: CREATE UNIQUE INDEX ON users(email) WHERE deleted_at «IS NULL¦IS NOT NULL»"]
  - each: ["1: I'd put a unique index on email restricted to «rows that haven't been deleted¦rows that have been deleted».", "0: The composite version fails because two NULLs «are never considered duplicates¦are converted to the current time».", "+: An application check beforehand is «not enough¦enough too».", "~: MySQL lacks this kind of index."]
  - swap: ["0: NULLs count as distinct, so «active¦deleted» rows never clash.", "1: Use a partial unique index on email over «active¦deleted» rows, ignoring «deleted¦active» ones."]
sql/planner-ignores-index:
  - each: ["0: failed is «rare so index wins¦common so index wins»", "1: for 90% all that random io «costs more¦costs less» than a seq scan", "2: it guesses counts from «ANALYZE stats¦a trial run»"]
  - each: ["2: The planner predicts row counts from «stored statistics on the column's values¦a live count before each query».", "0: An index is worthwhile when «only a sliver of the table matches¦nearly all the table matches».", "1: For done, hopping through the index is «dearer than reading straight through¦impossible because the values repeat».", "+: Index scans «aren't always¦are always» faster."]
  - swap: ["0: The «index¦sequential scan» pays off for few matches,", "1: while for most rows the «sequential scan¦index» is cheaper.", "2: Column statistics give the row estimate."]
sql/primary-key-vs-unique:
  - each: ["0: Table have «one PK, many uniques¦many PKs, many uniques».", "1: NULL is «possible in unique, never in PK¦forbidden in both».", "+: PK «can be multi-column¦must be one column»."]
  - each: ["1: A primary key «rejects NULL, while a unique column may hold it¦accepts one NULL, just as a unique column does».", "0: You get a single primary key per table, «but as many unique constraints as you like¦and a single unique constraint as well».", "~: Both are normally backed by an index."]
  - swap: ["0: One «primary key¦unique constraint» per table, but many «unique constraints¦primary keys».", "1: The «primary key¦unique one» forbids NULL; the «unique one¦primary key» allows it."]
sql/random-uuid-primary-key:
  - each: ["0: InnoDB keep rows «sorted by PK¦in arrival order».", "1: Random id goes «anywhere, so splits and cache miss¦to last page, so lock waiting».", "2: Use time-ordered «UUIDv7¦UUIDv4»."]
  - each: ["0: So the table is, like, physically «arranged by its primary key¦an unordered heap»,", "1: and random keys «hit cold pages all over and split them¦keep colliding and need retries».", "2: I'd go with, uh, ULIDs, which «start with a timestamp so new rows cluster¦are fully random so new rows cluster».", "+: Store them as «16¦4» bytes."]
  - swap: ["0: Rows are stored in key order.", "1: «v4¦v7» UUIDs scatter inserts, splitting pages and missing cache,", "2: while time-ordered «v7¦v4» keeps new rows together."]
sql/read-anomalies:
  - each: ["0: Dirty: see «uncommitted¦old committed» data.", "1: Non-repeatable: same row, «new value¦same value» 2nd time.", "2: Phantom: same query, different «set of rows¦column types»."]
  - each: ["~: The names are more dramatic than the things themselves, and they come from the SQL standard's definition of isolation levels, if I remember right.", "2: A phantom is when you run a search again and «extra rows have turned up¦the server returns a cached result».", "0: A dirty read is picking up «something another transaction hasn't committed yet¦something from a corrupted disk page».", "1: Non-repeatable is when you fetch one row twice and «it has changed in between¦the second fetch is refused».", "+: READ COMMITTED «still lets a row change under you¦keeps a row fixed throughout»."]
  - swap: ["0: A dirty read sees uncommitted changes.", "1: A «non-repeatable¦phantom» read gets different values for the same row,", "2: a «phantom¦non-repeatable» read gets a different set of rows."]
sql/recursive-cte:
  - each: ["0: «WITH RECURSIVE¦WITH ROLLUP»", "1: seed = «direct reports¦all staff»", "2: then join staff to «last rounds rows¦the seed only»", "3: ends when «nothing new comes back¦it hits 10 levels»"]
  - each: ["0: I'd write «a recursive CTE¦a window function».", "1: Its anchor «picks the people to start from¦sets the maximum depth»,", "2: the second half finds staff reporting to «those found in the last pass¦the top manager each time»,", "3: and it finishes when a pass «returns nobody¦returns one row».", "+: One self join reaches «only one level¦every level»."]
  - swap: ["0: Use a recursive CTE.", "1: The «anchor¦recursive» part selects the starting rows,", "2: the «recursive¦anchor» part joins staff to the previous step,", "3: until no new rows appear."]
sql/redis-rdb-vs-aof:
  - each: ["0: RDB = «full dump at an instant¦changed keys only»,", "1: loses «all since last dump¦nothing».", "2: AOF = log of «write¦read» cmds,", "3: loses «~1 s¦~1 h»."]
  - each: ["2: So the AOF, it, uh, «records each write so you can replay it¦records only key names»,", "3: and you'd lose «roughly a second¦nothing acknowledged, ever».", "0: RDB is a picture of «the entire dataset at one moment¦only the hottest keys»,", "1: so «everything after the last one is gone¦at most one command is gone».", "+: RDB loads «quickly¦very slowly»."]
  - swap: ["0: «RDB¦AOF» is a point-in-time copy of everything,", "1: so «RDB¦AOF» loses all since the last snapshot.", "2: «AOF¦RDB» logs each write,", "3: and «AOF¦RDB» loses about a second."]
sql/row-vs-column-storage:
  - each: ["0: it loads «just that one field¦every field but in parallel»", "1: alike values side by side «compress great¦cant be compressed»", "2: bad at «single record fetch/update¦big aggregates»"]
  - each: ["1: So, um, neighbouring values look alike, so they «squash down really well¦get padded to one size»,", "0: and you «skip all the columns you didn't ask for¦skip most rows by sampling».", "2: Grabbing or changing one full record is «slower¦quicker», though.", "~: Parquet's a columnar format.", "+: Cassandra's wide columns are «a different thing¦the same thing»."]
  - swap: ["0: A «column¦row» store reads only the needed fields,", "1: and similar adjacent values compress well.", "2: A «row¦column» store beats it for single whole rows."]
sql/savepoint-rollback:
  - each: ["0: Table has «1 and 3¦only 3».", "1: Rollback cancel «only what is after s¦everything from BEGIN».", "+: Savepoint itself «commits nothing¦commits the work»."]
  - each: ["1: Um, going back to the savepoint «just wipes what you did since it, the 2¦wipes what you did before it, the 1»,", "0: so you end up with «one and three¦two and three».", "+: The transaction «stays open¦ends right there».", "~: ORMs use these for nested transactions."]
  - swap: ["0: It holds 1 and 3.", "1: The rollback undoes work «after¦before» the savepoint and keeps work «before¦after» it."]
sql/self-join-manager:
  - each: ["0: FROM staff e JOIN «staff¦managers» m", "1: ON e.manager_id = «m.id¦m.manager_id»", "2: WHERE e.salary «>¦<» m.salary"]
  - each: ["0: So you, uh, join the table «to itself under two aliases¦to a copy, as it can't appear twice»,", "1: lining up the worker's manager id with the boss's «id¦name»,", "2: and keep the ones where the worker's pay is «higher¦lower».", "+: Folks with no manager «drop out¦are all returned»."]
  - swap: ["0: Self join staff,", "1: matching the «employee's¦manager's» manager_id to the «manager's¦employee's» id,", "2: and keep rows where the employee's salary is higher."]
sql/shared-vs-exclusive-locks:
  - each: ["0: Shared can have «many holders¦one holder» together.", "1: Exclusive is for «changing¦only reading» row,", "2: and it go with «no other lock¦shared locks fine»."]
  - each: ["~: It's the same idea as a reader-writer lock in ordinary threaded code, which is where I first met it, long before I touched databases.", "1: You take the exclusive kind when you're about to «update or delete the row¦run a plain read of the row»,", "2: and while you have it «nobody else gets a lock of either kind¦others can still get shared locks».", "0: The shared kind «can be held by lots of transactions at once¦is passed round one transaction at a time».", "+: Plain SELECTs «aren't blocked in every database¦are blocked in every database»."]
  - swap: ["0: Many transactions can hold «shared¦exclusive» locks at once.", "1: The «exclusive¦shared» lock is for modifying,", "2: and the «exclusive¦shared» lock conflicts with all others."]
sql/skip-locked-queue:
  - each: ["0: claim w select «for update¦for share»", "1: skip locked so others «take the next one¦wait in line»", "2: worker dies, «rollback frees the job¦job stays locked forever»"]
  - each: ["~: I actually like Postgres as a queue for modest volumes, since it's one less thing to run and monitor, though I wouldn't push it too far.", "0: Each worker opens a transaction and «locks a row with FOR UPDATE¦reserves a row with a plain SELECT».", "1: Adding «SKIP LOCKED¦NOWAIT» means the rest step over taken rows and grab a free one.", "2: If the process crashes, its transaction «is rolled back and someone else picks the job up¦is committed and the job counts as done».", "+: A job «may run twice¦can never run twice»."]
  - swap: ["0: «FOR UPDATE¦SKIP LOCKED» locks the job row,", "1: «SKIP LOCKED¦FOR UPDATE» makes others pass over it.", "2: A dead worker rolls back, freeing the job."]
sql/slow-call-in-transaction:
  - each: ["0: Locks + connection «held¦released» during call → pile-up.", "1: Rollback «can't refund¦also refunds» the charge.", "2: Call API «between two short txns¦inside a savepoint»."]
  - each: ["2: I'd commit a pending state and make the payment call «with no transaction open¦in one longer transaction».", "0: As written, each request «hogs a connection and row locks while it waits¦hands its connection back while it waits».", "1: If the commit fails, the customer «stays charged¦is refunded by the rollback».", "+: An idempotency key «belongs on¦is pointless on» that call."]
  - swap: ["0: Locks and the connection are held during the call.", "1: Rollback undoes the «order update¦payment» but not the «payment¦order update».", "2: Call the API outside any transaction."]
sql/snapshot-timing:
  - each: ["0: Read committed see «50¦100».", "1: Repeatable read see «100¦50»,", "2: it has one snapshot per «transaction¦statement».", "3: Update then «gives serialization error¦succeeds normally»."]
  - each: ["2: Repeatable read «keeps a single snapshot throughout¦makes B wait until A finishes»,", "1: so A gets «100 again¦an error on rereading»,", "3: and its update «is aborted with a serialisation failure¦silently overwrites B's value».", "0: At read committed A gets «the new 50¦the old 100».", "~: That's the default level."]
  - swap: ["0: «READ COMMITTED¦REPEATABLE READ» sees 50.", "1: «REPEATABLE READ¦READ COMMITTED» sees 100,", "2: since «REPEATABLE READ¦READ COMMITTED» keeps one snapshot.", "3: The update then fails with a serialisation error."]
sql/sqlite-vs-server:
  - each: ["0: SQLite = «in-process lib¦background daemon».", "1: PG = «own server, clients connect¦linked into your app».", "2: Move when lots of «parallel writers¦read-only lookups».", "+: SQLite «is¦isn't» ACID."]
  - each: ["1: Postgres runs as «its own service that you reach over a connection¦a library compiled into each client»,", "0: whereas SQLite lives «inside your program's process¦behind a small network server».", "2: I'd switch once «many requests need to write at once¦I need any transactions at all».", "+: WAL mode «still allows just one writer¦allows unlimited writers»."]
  - swap: ["0: «SQLite¦PostgreSQL» is an embedded library,", "1: «PostgreSQL¦SQLite» a separate server.", "2: Many concurrent writers push you to «PostgreSQL¦SQLite»."]
sql/surrogate-vs-natural-key:
  - each: ["0: ppl change emails, an id «never changes¦changes along with it»", "1: put «UNIQUE¦NOT NULL» on email to stop dupes", "+: ints r «smaller¦bigger» in indexes"]
  - each: ["1: For duplicates I'd just, um, add «a unique constraint¦an ordinary index» on the address.", "0: And the id's better because it «stays put when someone switches email¦is recomputed when someone switches email».", "+: The id alone «won't¦will» stop the same person being stored twice.", "~: Watch for case differences."]
  - swap: ["0: An «email¦id» can change while an «id¦email» stays fixed.", "1: A unique constraint on the «email¦id» stops duplicate addresses."]
sql/timestamp-between:
  - each: ["0: Loses daytime of «31¦1» March.", "1: Bare date = «00:00¦23:59» that day.", "2: Use >= Mar 1 AND «<¦<=» Apr 1.", "+: BETWEEN «includes¦excludes» its upper bound."]
  - each: ["~: Month-end reports are where I've seen this, with totals coming in just a few percent low so that nobody notices for ages.", "1: A date with no time on it gets treated as «the very first instant of that day¦noon in the middle of that day»,", "0: so you lose «practically everything ordered on the 31st¦practically everything ordered on the 30th».", "2: I'd say on or after the first of March and strictly before «the first of April¦the 31st of March»,", "+: which «can still use¦can no longer use» an index."]
  - swap: ["0: Orders during «31 March¦1 April» are missed,", "1: as a bare date means the midnight starting it.", "2: Use a half-open range ending before «1 April¦31 March»."]
sql/tombstones-slow-reads:
  - each: ["0: Delete «only writes a marker¦erases row directly».", "1: Read must «walk over all these markers¦wait for row locks».", "2: SSTables cannot change, so cleanup waits «compaction¦restart»."]
  - each: ["1: Every read «wades through thousands of dead entries to reach the live ones¦jumps over dead entries at no cost».", "0: That's because deleting «adds a tombstone rather than removing anything¦frees the disk space immediately».", "2: The files are «write-once, so only compaction purges them¦edited in place, so compaction plays no part».", "+: The grace period «stops replicas resurrecting rows¦is for users to undo deletes»."]
  - swap: ["0: «A delete¦Compaction» writes a tombstone,", "1: and reads scan past them all.", "2: Files are immutable, so only «compaction¦a delete» really removes the data."]
sql/union-vs-union-all:
  - each: ["0: UNION dedupes, ALL «keeps repeats¦keeps only common rows».", "1: ALL quicker: «no dedupe sort/hash¦it caches results».", "+: UNION order «not guaranteed¦guaranteed sorted»."]
  - each: ["1: UNION ALL tends to win on speed, as it «never has to hunt for repeated rows¦hunts for repeated rows with an index».", "0: Plain UNION gives you «each distinct row once¦only rows found in both», while ALL returns the lot.", "~: Both sides need the same number of columns."]
  - swap: ["0: «UNION¦UNION ALL» drops duplicates and «UNION ALL¦UNION» keeps them.", "1: «UNION ALL¦UNION» is faster as it skips finding them."]
sql/view-vs-materialised-view:
  - each: ["0: View is saved SELECT, «run each time¦run only once».", "1: Materialised keep «result on disk¦only the plan».", "2: It is old until «you REFRESH¦next read»."]
  - each: ["1: A materialised view «physically saves the rows it produced¦saves nothing but the query text»,", "2: and you give up freshness, since it «lags until someone refreshes it¦lags until Postgres auto-updates it at commit».", "0: A normal view «re-executes its query whenever you select from it¦caches its rows after the first select».", "+: You «can¦can't» index the materialised one."]
  - swap: ["0: «An ordinary¦A materialised» view reruns its query on each read.", "1: «A materialised¦An ordinary» one stores the result,", "2: and the «materialised¦ordinary» one is stale until refreshed."]
sql/where-vs-having:
  - each: ["0: where = rows, «before¦after» grouping", "1: having = «groups once aggregated¦rows before aggregating»", "2: so «HAVING¦WHERE» count(*) > 5"]
  - each: ["~: I got this wrong in my very first interview, so it's burned into my memory now, and I always picture the query as a pipeline.", "0: WHERE throws out «individual rows before any groups exist¦whole groups once they have been totalled».", "1: HAVING gets its turn «after the aggregates are computed, on the groups¦before the aggregates are computed, on raw rows».", "2: So the more-than-five test has to go in «HAVING¦the WHERE clause»,", "+: and one query «can use both¦can't use both»."]
  - swap: ["0: «WHERE¦HAVING» filters rows before grouping,", "1: «HAVING¦WHERE» filters groups afterwards.", "2: The count goes in «HAVING¦WHERE»."]
sql/write-ahead-log:
  - each: ["0: wal gets fsynced «before¦after» the ok", "1: on restart its «replayed¦discarded»", "2: one «sequential¦random» append beats lots of scattered page writes"]
  - each: ["0: So before it says committed, uh, a record of the change is «already in the log on disk¦kept in a log in memory».", "1: After the outage it «redoes the changes from that log¦asks clients to resend the changes».", "2: It's quicker since «appending beats seeking all over¦the log skips the disk».", "+: Several commits «can share¦can never share» a flush."]
  - swap: ["0: The «log¦table page» is flushed before the commit is confirmed,", "1: and recovery replays the log.", "2: Sequential «log¦table page» writes are cheaper than scattered «table page¦log» writes."]
sql/write-skew:
  - each: ["0: «Both commit → zero¦One aborts → one» on call.", "1: «Different rows → no conflict seen¦Same row → conflict seen».", "2: Use «SERIALIZABLE¦READ COMMITTED»."]
  - each: ["1: They each change «a separate row, so nothing collides¦a separate row, which Postgres flags as a collision»,", "0: and «both succeed, leaving the ward uncovered¦only the first succeeds, leaving one doctor».", "2: I'd lock «all the on-call rows¦only my own doctor's row» with FOR UPDATE before deciding.", "+: Snapshot isolation «isn't¦is» the same as running serially."]
  - swap: ["0: Both commit and nobody is on call,", "1: as «REPEATABLE READ¦SERIALIZABLE» sees no conflict between different rows.", "2: Use «SERIALIZABLE¦REPEATABLE READ»."]
