# Model-written and model-labelled.
design/api-breaking-change:
  - each: ["0: «send both names for now¦just rename it, same type is safe»,", "1: drop the old one when «no apps use it anymore¦the new app hits the store»"]
  - each: ["0: For now I would return the new field «next to¦in place of» the old one.", "1: The old name can go «once traffic shows clients have moved off it¦as soon as the deprecation is announced».", "+: A plain rename «breaks¦is harmless to» installed apps.", "~: That can take a year."]
  - swap: ["0: Add the «new¦old» field beside the existing one.", "1: Remove the «old¦new» field once no client reads it."]
design/api-gateway:
  - each: ["0: «one front door, routes to services¦shared database for services».", "1: offloads «auth, rate limits, TLS¦pricing and order rules»"]
  - each: ["0: The gateway gives clients «one address and forwards each call to the right service¦a list of addresses so they call each service directly».", "1: It takes over «common chores like authentication and throttling¦the business logic of each service».", "+: It should be «replicated and thin¦a single fat instance»."]
  - swap: ["0: «The gateway¦Each service» is the single entry point routing to «each service¦the gateway».", "1: Auth and rate limiting move off «each service¦the gateway» into «the gateway¦each service»."]
design/backpressure:
  - each: ["0: queue + lag «grow forever¦level off».", "1: scale consumers past «1200¦800»/s,", "2: or bound it and «throttle/reject senders¦speed up senders».", "+: net +«200¦20»/s"]
  - each: ["~: It is a bathtub with the tap running faster than the drain, which is how I explain it to product people.", "0: The pile of waiting messages, and the wait with it, «just keeps on growing with no ceiling¦settles at a steady size after a while».", "2: One option is to put a limit on the queue, so that when it is full the producers «get slowed down or turned away¦carry on unaffected with nothing lost».", "1: The other is to add consumers until they handle «more than¦nearly as much as» what comes in.", "+: A bigger buffer «only helps with a burst¦fixes sustained overload too»."]
  - swap: ["0: Backlog and delay grow without limit.", "1: Add more «consumers¦producers»,", "2: or bound the queue to push back on the «producers¦consumers»."]
design/cache-aside:
  - each: ["0: read: first `«cache¦db».get(k)` \n", "1: miss: «app does db.get + cache.set¦cache queries db itself» \n", "2: write: db.save, then «cache.del(k)¦leave cache alone»"]
  - each: ["0: A read looks in the «cache before the database¦database before the cache».", "1: On a miss «the application fetches the row and caches it¦the cache fetches the row on its own».", "2: A write updates the database and then «evicts that key¦extends the old entry's life».", "+: A TTL is «a useful backstop¦of no use here»."]
  - swap: ["0: Check the «cache¦database» first.", "1: On a miss, load from the «database¦cache» into the «cache¦database».", "2: After writing the «database¦cache», delete the entry from the «cache¦database»."]
design/cache-invalidation-race:
  - each: ["0: R misses, reads v1 «before¦after» W commits v2.", "1: R caches v1 «after¦before» W's delete.", "2: limit w/ «short TTL¦bigger cache»"]
  - each: ["0: A reader misses and loads the row «just before¦just after» the update commits.", "1: It then puts that old value in the cache «after¦before» the writer's delete.", "2: «An expiry or a version check¦Turning expiry off» bounds the damage.", "+: Deleting the key first «still races¦removes the race»."]
  - swap: ["0: The «reader¦writer» misses and fetches the old value before the commit,", "1: then stores it after the «writer¦reader» deletes the key.", "2: A TTL limits it."]
design/cache-penetration:
  - each: ["0: Save \"not found\" in cache «for short time¦for ever».", "1: Bloom stop ids which «surely not exist¦surely exist».", "2: Sometimes it say «yes for missing id¦no for real id»."]
  - each: ["~: This tends to show up when a scraper starts walking through your ID space, which is how I met it.", "1: A Bloom filter in front can tell you that an ID is «definitely not there, so you skip the query¦definitely there, so you skip the query».", "2: The mistake it can make is a false «positive¦negative».", "0: Negative caching is the simpler idea, where you «remember for a minute or so that the lookup found nothing¦remove from the cache any lookup that found nothing».", "+: Every new ID «has to be added to¦is learned automatically by» the filter."]
  - swap: ["0: Negative caching briefly stores not-found.", "1: The filter rejects IDs that are definitely absent.", "2: It can give false «positives¦negatives», never false «negatives¦positives»."]
design/cache-stampede:
  - each: ["0: key expires -> «everyone misses + recomputes at once¦cache runs out of RAM».", "1: fix: «mutex, 1 caller rebuilds¦every caller rebuilds in parallel»"]
  - each: ["0: That's, uh, a stampede, «loads of requests miss together and run the same query¦the cache writes all its entries back to the database».", "1: You «let just one refill it behind a lock¦give the cache more memory to stop it».", "+: The rest «wait or get the stale value¦each query the database»."]
  - each: ["1: I use single-flight so «only one request¦each request» go to database.", "0: Because now when it expire, «all clients compute same value together¦just one client compute the value».", "~: Also is called thundering herd."]
design/cap-theorem:
  - each: ["0: only bites when «network splits¦disk fills».", "1: C -> «some requests error¦all requests succeed».", "2: A -> replies, «maybe stale¦always fresh»"]
  - each: ["0: It's, uh, about what you do «during a partition¦when the network is healthy».", "2: You stay available and «risk serving old data¦still guarantee current data»,", "1: or you stay consistent and, like, «turn some requests away¦answer every single request».", "+: You «can't¦can» just pick CA and skip partitions."]
  - swap: ["0: During a partition you must choose.", "1: «Consistency¦Availability» means refusing some requests,", "2: «availability¦consistency» means answering with possibly stale data."]
design/cascading-failure:
  - each: ["0: stuck calls eat «the shared thread pool¦all the disk space».", "1: «tight¦longer» timeouts free them fast,", "2: + bulkhead = «own small pool¦one big common pool» for recs"]
  - each: ["0: So, uh, all your «shared threads end up waiting on it¦DNS records end up expiring», and nothing's left for other pages.", "2: I'd give it «a separate capped pool¦unlimited use of the main pool»,", "1: and «cut the timeout right down¦take the timeout off» so calls let go quickly.", "+: Slow can be «worse than¦never as bad as» dead."]
  - swap: ["0: Slow calls exhaust the shared pool.", "1: A «timeout¦bulkhead» limits how long each call waits,", "2: a «bulkhead¦timeout» gives the dependency its own limited pool."]
design/cdn-benefits:
  - each: ["0: Files come from «server near to user¦one central server», so more fast.", "1: And my origin get «much less¦much more» requests."]
  - each: ["1: Well, um, it «soaks up most requests so your own servers do less¦forwards every request so your own servers do the same»,", "0: and it's quicker since the content sits «at edges close to people¦in one faster data centre».", "+: It's best for «images and scripts¦per-user private pages».", "~: Cloudflare's the one I've used."]
  - swap: ["0: Users are served from a nearby «edge¦origin», cutting latency,", "1: which takes load off the «origin¦edge»."]
design/chat-routing:
  - each: ["1: save msg to db «first¦only once its been read»,", "0: then «pubsub sends it to the server theyre on¦sticky sessions carry it between servers»,", "2: offline ppl «pull what they missed on reconect¦get it held by redis pubsub»"]
  - each: ["0: A «registry of who is connected where¦DNS lookup of the user's name» routes the message to the right server.", "1: It is «persisted before delivery¦kept only in the socket buffer»,", "2: and someone offline «syncs the backlog when they return¦gets it from Redis pub/sub, which holds it».", "+: Sequence numbers «reveal¦hide» gaps."]
  - swap: ["1: Store the message durably first.", "0: For an «online¦offline» user, pub-sub routes it to the server holding their socket.", "2: An «offline¦online» user fetches it on reconnecting."]
design/choose-shard-key:
  - each: ["0: key shud «spread load evenly¦have very few values»", "1: and keep usual querys on «one shard¦all shards».", "2: by time, new orders all hit the «newest¦oldest» shard"]
  - each: ["2: So with time ranges, um, inserts «all pile on the latest shard¦spread nicely over the shards».", "0: You want a key that «balances data and traffic¦concentrates data and traffic»,", "1: and where your everyday lookups «touch a single shard¦fan out everywhere».", "+: Being unique «isn't enough¦is all it takes»."]
  - swap: ["0: A good key spreads load evenly", "1: and sends common queries to one shard.", "2: With time ranges the «newest¦oldest» shard takes every write while the «oldest¦newest» idles."]
design/circuit-breaker:
  - each: ["0: Too many errors, it go «open¦closed».", "1: Then calls «fail fast, not touch dependency¦pass through like normal».", "2: Later it try few calls, if ok it «close¦stay open»."]
  - each: ["0: The breaker trips once «failures cross a threshold¦successes cross a threshold».", "1: While it is open, calls are «rejected at once without being sent¦still sent, with a longer timeout».", "2: After a cool-down it «lets a few probes through and closes on success¦closes for good without testing anything».", "+: Failed probes «reopen¦close» it."]
  - swap: ["0: Past a failure threshold it goes «open¦closed».", "1: When «open¦closed» it fails calls at once.", "2: After a pause, successful trial calls make it «closed¦open»."]
design/consistent-hashing:
  - each: ["0: % n: change n -> «nearly all¦few» keys move.", "1: ring: «~1/n¦zero» keys move.", "2: vnodes -> «even spread¦encrypted keys»"]
  - each: ["0: With modulo, adding a server «reassigns most keys¦reassigns only its own keys».", "1: On a hash ring «just a small fraction¦not a single one» of the keys change owner.", "2: Virtual nodes «balance the keys across servers¦act as standby backups for servers».", "+: A resize leaves the cache mostly «warm¦cold»."]
  - swap: ["0: «Modulo¦Consistent» hashing remaps most keys on a resize,", "1: «consistent¦modulo» hashing only a few.", "2: Virtual nodes even out the spread."]
design/dead-letter-queue:
  - each: ["0: `maxReceiveCount: «5¦unlimited»`,", "1: after that -> «DLQ¦front of the same queue».", "+: alert, fix, «replay¦never look at it»"]
  - each: ["0: I'd, um, «put a limit on the retries¦keep retrying until it gets through»,", "1: and then the thing gets «parked in a dead-letter queue¦broadcast to all the other consumers».", "+: That way the healthy messages «flow again¦wait behind it».", "~: People call it a poison message."]
  - swap: ["0: Cap the delivery attempts.", "1: Then move it from the «main¦dead-letter» queue to the «dead-letter¦main» queue."]
design/delivery-guarantees:
  - each: ["0: ack first + crash = msg «gone¦redelivered»,", "1: ack last = might «get it twice¦lose it»,", "2: so «dedupe by id so repeats do nothing¦just raise the timeout so repeats cant happen»"]
  - each: ["1: So if you ack afterwards, um, you «could see it again¦can never see it again»,", "0: and if you ack up front a crash «loses it¦duplicates it».", "2: You make the handler «idempotent¦asynchronous» so duplicates don't matter.", "+: I'd store the ID in «the same¦a separate» transaction as the effect."]
  - swap: ["0: Acking «before¦after» processing risks losing it,", "1: acking «after¦before» risks a duplicate.", "2: An idempotent consumer makes repeats harmless."]
design/estimate-request-rate:
  - each: ["0: 200M / 86400 ≈ «2.3k¦23k» rps.", "1: size for «peak, several x that¦exactly that, avg is enough»"]
  - each: ["~: I always round these things heavily, because nobody needs four digits on a whiteboard.", "+: Ten million people times twenty is «two hundred million¦twenty million» requests in a day.", "0: Spread that over the seconds in a day and you land at something like «2,300¦230» a second.", "1: As for what I would actually build, people do not use a site evenly around the clock, so I would provision for «the busiest hour, which is well above that¦the quietest hour, which is well below that», and check it with a load test."]
  - swap: ["0: The «average¦peak» is about 2,300 a second.", "1: Provision for the «peak¦average», which is well above the «average¦peak»."]
design/event-sourcing:
  - each: ["0: stores «every change, append only¦just the latest row»,", "1: u get state by «replaying them¦reading the last event only»,", "2: snapshots «skip most of the replay¦force a full replay»"]
  - each: ["~: The picture I keep in my head is a bank ledger, which accountants worked out long before we did.", "0: Each thing that happens is «added to the end of a log and never edited¦written over the previous entry in the log».", "1: When you want to know where things stand, you «apply the events in order from the start¦ask the broker for its newest message».", "2: That gets slow, so now and then you save a snapshot and replay «only what came after it¦only what came before it».", "+: A mistake gets fixed by «appending another event¦editing the old event»."]
  - swap: ["0: Every change is appended to a log as «an event¦a snapshot».", "1: State comes from replaying the «events¦snapshots».", "2: Periodic «snapshots¦events» save replaying everything."]
design/eventual-consistency:
  - each: ["0: eventual means copys agree «at some point after writes stop¦within one second guaranteed»,", "1: til then u «may¦cant» read old stuff.", "2: strong «always¦only usually» gives the newest write"]
  - each: ["2: So with strong, um, any read sees «the last finished write¦whatever its replica happens to have».", "0: Eventual just says if you stop writing the replicas «end up the same¦stay different for good»,", "1: and meanwhile reads «can be out of date¦block until they're fresh».", "+: The strong one «costs¦saves» you latency."]
  - swap: ["0: «Eventual¦Strong» consistency only promises replicas converge after writes stop,", "1: so «eventual¦strong» reads can be stale.", "2: «Strong¦Eventual» reads always see the latest write."]
design/fencing-tokens:
  - each: ["0: Lease «finish and other worker take lock¦is frozen during the pause».", "1: First one wake up and «still write¦is killed before it write».", "2: Storage must refuse «lower¦higher» token number."]
  - each: ["0: Uh, so the lease «runs out and someone else grabs the lock¦renews itself so nobody else gets it»,", "1: then the first guy wakes up and «writes like he still owns it¦is told by the runtime he lost it».", "2: You number each grant and the storage «rejects older¦accepts older» numbers.", "+: Rechecking the lease before writing «isn't enough¦is also safe»."]
  - swap: ["0: The lease expires and a second worker gets the lock.", "1: The paused one resumes and writes anyway.", "2: Storage must reject the «older¦newer» fencing token once it has seen a «newer¦older» one."]
design/hot-key:
  - each: ["0: One key live always on «one shard¦all shards», no matter how many.", "1: Better «copy it to many nodes or local cache¦change to better hash function»."]
  - each: ["1: I would «replicate that profile to several nodes¦move that profile to a fresh shard» to spread the reads.", "0: Extra shards do nothing because a key «still hashes to exactly one of them¦is already split over all of them».", "+: Edits «may take seconds to show¦will show everywhere instantly»."]
  - swap: ["0: «Sharding¦Replication» still leaves a key on just one node.", "1: «Replication¦Sharding» copies it to several, spreading the reads."]
design/idempotency-keys:
  - each: ["0: `Idempotency-Key: <uuid>`, «same¦new» on each retry \n", "1: `if seen(key): «return saved_response¦charge_again()»`"]
  - each: ["+: A timeout «tells you nothing about whether¦means that no part of» the charge went through.", "~: Stripe's API is the example everyone points to here, and I more or less copied it when I had to build one.", "0: The client makes up a unique key for the payment and «sends that very one on every attempt¦generates a fresh one for every attempt».", "1: On our side we record the key along with the outcome, and if it turns up a second time we «hand back the saved response without charging¦run the charge once more and overwrite it»."]
  - swap: ["0: The «client¦server» attaches the same unique key to each retry.", "1: The «server¦client» returns its stored result for a key already processed."]
design/kafka-ordering:
  - each: ["0: Order is only inside one «partition¦topic».", "1: I put «customer id¦random uuid» as key, so his events go all to same partition."]
  - each: ["0: Kafka preserves order «within a partition and no further¦across every partition of a topic».", "1: Keying by customer ID «pins each customer to one partition¦spreads each customer over all partitions».", "+: Adding partitions later «changes¦never changes» where keys land."]
  - swap: ["0: Order holds per «partition¦topic», not per «topic¦partition».", "1: Key by customer ID so each customer lands in one «partition¦topic»."]
design/large-file-upload:
  - each: ["0: presigned URL -> client PUTs «straight to S3¦via our app servers».", "1: multipart, on drop resend «failed chunk only¦whole file»"]
  - each: ["1: I'd, um, chop it into parts so after a drop you «just redo the missing bits¦start over from byte zero».", "0: And the browser sends those «directly to the bucket with a signed link¦to the app server, which buffers them».", "+: TCP «won't resume¦will resume» a broken upload by itself.", "~: S3 calls that multipart."]
  - swap: ["0: Clients send the bytes to «object storage¦the app server» with presigned URLs, bypassing «the app server¦object storage».", "1: Chunking means only failed parts are resent."]
design/last-write-wins:
  - each: ["0: concurrent edits -> one «silently lost¦raises an error».", "1: skewed clocks -> older write «can win¦still never wins».", "2: alt: «merge via CRDTs¦exact order via NTP»"]
  - each: ["1: So, um, clocks drift, which means an earlier write «might beat¦can never beat» a later one.", "0: And with two updates at once, «one just disappears, no warning¦both get kept side by side».", "2: I'd merge them with «version vectors or CRDTs¦Bloom filters or checksums».", "+: A home region per record «avoids¦multiplies» conflicts."]
  - swap: ["0: «Last-write-wins¦A CRDT» silently drops one concurrent update,", "1: and clock skew can favour the older write.", "2: «A CRDT¦Last-write-wins» merges both instead."]
design/least-connections:
  - each: ["0: RR: next in rotation, «blind to¦weighted by live» load.", "1: pick least-conn: goes to «fewest in-flight¦most in-flight» server"]
  - each: ["~: With a thousandfold spread like that I would also wonder whether the slow endpoints deserve their own pool.", "1: But of the two I would take least connections, because it hands each request to the server with «the fewest requests still open¦the fewest requests served since boot».", "0: Round robin simply goes down the list one after another, and it «pays no attention to how busy anyone is¦skips over any server that looks busy».", "+: Equal numbers of requests «do not mean¦guarantee» equal load here."]
  - swap: ["0: «Round robin¦Least connections» takes turns regardless of load.", "1: «Least connections¦Round robin» picks the least busy server, so I'd use that."]
design/live-data-migration:
  - each: ["0: live writes -> «CDC to new db¦ignored, dump covers them».", "1: old rows -> «backfill¦leave behind».", "2: diff both copies «before¦only after» cutover"]
  - each: ["~: I did one of these last year, and honestly most of the time went on waiting and watching dashboards.", "0: You start by getting new writes «flowing to both databases, with dual writes or change capture¦sent to the old database alone, as a dump will catch them».", "1: Then you «copy the historical rows across in batches¦skip the historical rows, which move by themselves».", "+: That copy «must not¦is supposed to» overwrite newer changes.", "2: And I know it is safe to flip once «counts and checksums match on both sides¦the new database answers a ping»."]
  - swap: ["0: «Change capture¦A one-off backfill» carries the ongoing writes across,", "1: «a one-off backfill¦change capture» brings the existing rows,", "2: and I compare both copies before switching."]
design/liveness-vs-readiness:
  - each: ["0: liveness fail -> «container restart¦node drain».", "1: readiness fail -> «no traffic¦pod restart».", "2: db in liveness: db down -> «all pods restart-loop¦k8s restarts the db»"]
  - each: ["1: So readiness failing, uh, «pulls the pod out of the service¦deletes the pod»,", "0: and liveness failing «gets the container restarted¦just logs a warning».", "2: If that checks the database, one outage «bounces every pod you have¦bounces only a single pod».", "+: And restarting «can't fix¦usually fixes» the database."]
  - swap: ["0: A failed «liveness¦readiness» probe restarts the container,", "1: a failed «readiness¦liveness» probe only stops traffic.", "2: A DB check in «liveness¦readiness» would restart all pods in an outage."]
design/logs-metrics-traces:
  - each: ["0: metrics: «aggregate numbers, trends¦full text of each event».", "1: logs: «detail per event¦rolled-up averages».", "2: traces: «1 request across services¦all requests in 1 function»"]
  - each: ["2: A trace follows «one request through every service it touches¦one server's disk usage through the day».", "0: Metrics are «figures aggregated over time that show trends¦stack dumps saved for each request»,", "1: and logs tell you «exactly what happened in a given event¦only totals, never single events».", "+: Average latency «hides¦fully captures» what users experience."]
  - swap: ["0: «Metrics¦Traces» are aggregated numbers showing trends,", "1: logs give details of single events,", "2: «traces¦metrics» follow one request across services."]
design/long-running-api:
  - each: ["0: POST /reports -> «202 + job id at once¦200 after ten minutes» \n", "1: «worker¦request thread» builds it \n", "2: client «polls GET /jobs/42¦re-POSTs until done»"]
  - each: ["~: Load balancers and proxies tend to cut idle connections after a minute or so, which I found out the hard way.", "0: So the call should «come back straight away with an ID for the job¦stay open with the timeout raised to ten minutes».", "1: The real work happens «in a background worker pulling from a queue¦inside the HTTP handler that took the call».", "2: The caller then «checks a status URL now and then, or gets a webhook¦submits the job again each time to learn its status».", "+: I would keep the job's state «somewhere durable¦only in process memory» because of deployments."]
  - swap: ["0: Return a job ID immediately.", "1: The «background worker¦client» generates the report", "2: while the «client¦background worker» polls for status."]
design/lru-vs-lfu:
  - each: ["0: LRU remove the one «longest time not touched¦first inserted».", "1: LFU remove one with «fewest¦most» hits.", "2: Night job «flush out¦protect» hot items in LRU."]
  - each: ["~: Redis lets you pick either one, although it only approximates them by sampling a few keys.", "1: LFU keeps a count and throws out whatever has been «asked for the fewest times¦taking up the most space».", "0: LRU goes by time, and drops whatever «nobody has touched for the longest¦somebody has touched most recently».", "2: So when the nightly job walks through every record, an LRU cache «fills with one-off rows and loses the popular ones¦ignores the one-off rows and keeps the popular ones».", "+: LFU's counts «need to decay¦should never decay» over time."]
  - swap: ["0: «LRU¦LFU» evicts the longest unused,", "1: «LFU¦LRU» the least often used.", "2: A full scan flushes the hot entries from «LRU¦LFU»."]
design/monolith-vs-microservices:
  - each: ["0: Each part can ship and scale «alone¦only all together».", "1: But now you have «network failures and distributed headache¦less moving parts and simple debugging»."]
  - each: ["~: I have been through one of these migrations and I have mixed feelings about it, to be honest with you.", "0: The real win is that a team can «release and scale its own service without waiting for anyone¦count on every request running faster over the network».", "1: What you pay is that you now run a distributed system, where calls «can fail or time out and transactions don't span services¦are as reliable as local ones and transactions span services».", "+: For a small team I would usually go with «a modular monolith¦dozens of tiny services»."]
  - swap: ["0: «Microservices¦Monoliths» let you deploy and scale parts independently,", "1: but «microservices¦monoliths» bring distributed-system complexity."]
design/read-your-writes:
  - each: ["0: reload hit a replica thats «behind¦ahead of» the primary.", "1: after a save «send that users reads to primary¦wrap it in a transaction so replicas show it»"]
  - each: ["~: We hit this the very week we turned replicas on, and support got a pile of tickets about lost edits.", "0: The save went through fine, but the reload was served by a replica that «had not caught up yet¦had rolled the write back».", "1: What I would do is, for a little while after somebody writes, route their reads to «the leader or a replica known to be current¦whichever replica has the lightest load».", "+: Everybody else «can keep using any replica¦must then use the leader too», and the guarantee is called read-your-writes."]
  - swap: ["0: The «replica¦leader» lags behind the «leader¦replica» and served the read.", "1: After a write, read that user's data from the «leader¦replica»."]
design/relational-vs-document:
  - each: ["0: orders+payments w/ «joins, FKs¦no links, no rules» -> SQL.", "1: «standalone, varied-shape¦heavily joined, cross-linked» records -> Mongo"]
  - each: ["0: I pick relational when the data is «interrelated and needs joins and constraints¦shapeless, as it cannot enforce constraints».", "1: A document store fits records that «stand alone and differ in shape¦need foreign keys across many tables».", "+: NoSQL is «not always¦always» faster.", "~: Postgres has JSONB too."]
  - swap: ["0: «Relational¦Document» databases for linked data with joins and constraints,", "1: «document¦relational» ones for self-contained records of varying shape."]
design/replica-is-not-backup:
  - each: ["0: If somebody drop table, it is dropped «on all three¦only on the leader».", "1: Backup give you «data of yesterday back¦only the live current state»."]
  - each: ["~: I would try to be nice about it, since it is a really common thing to believe and it sounds reasonable.", "+: Replicas are there for when «a machine dies¦someone deletes rows by accident».", "0: Picture one of us running a DELETE without a WHERE clause on a tired evening, and within moments «every replica has faithfully done the same¦the replicas have spotted it and refused».", "1: What a backup gives you is «a way to go back to how things were before¦a live mirror of how things are right now», so I want both of them."]
  - swap: ["0: A «replica¦backup» copies your accidental delete straight away.", "1: A «backup¦replica» lets you restore an earlier point in time."]
design/replication-vs-sharding:
  - each: ["0: replicas = «same¦different» rows on many boxes.", "1: shards = each box «owns a slice¦holds everything».", "2: more writes -> «shard¦add read replicas»"]
  - each: ["1: Sharding «divides the data between¦mirrors the data onto» machines,", "0: whereas replication gives several machines «a copy of the same data¦a separate part of the data».", "2: Write throughput grows with «shards¦replicas».", "+: Joins get «harder¦easier» once you shard.", "~: I would put it off as long as I could."]
  - swap: ["0: «Replication¦Sharding» copies the same data around,", "1: «sharding¦replication» splits it up,", "2: and «sharding¦replication» is what scales writes."]
design/rest-vs-grpc:
  - each: ["0: gRPC is «binary protobuf with typed schema¦plain XML without schema»,", "1: good for «own service to service¦direct browser calls».", "2: REST I use for «public and browser¦nothing public, browsers reject it»."]
  - each: ["~: At my last place we had both, and nobody ever felt any need to standardise on one of them.", "2: REST with JSON is what I would «give to outside developers and browsers¦keep away from browsers, which can't parse it».", "0: With gRPC you write a proto file with typed messages, and on the wire they go as «compact binary¦readable JSON text».", "1: That makes it a nice fit for «our backend services talking to each other¦web pages calling it natively».", "+: Streaming is «built into¦missing from» gRPC as well."]
  - swap: ["0: «gRPC¦REST» sends compact binary from a typed schema.", "1: I'd use «gRPC¦REST» between internal services", "2: and «REST¦gRPC» for browsers and the public."]
design/retry-backoff-jitter:
  - each: ["0: instant retrys «pile onto¦take load off» a dying service,", "1: backoff «doubles¦halves» the wait each time,", "2: jitter «randomises it so clients spread out¦lines clients up to retry together»"]
  - each: ["~: I once watched a thirty second blip turn into an hour of outage, so I have opinions about this one.", "0: If everybody retries the instant they fail, the service that was already on its knees «gets even more traffic¦gets a chance to cool down».", "2: Jitter throws in «a bit of randomness so clients don't all come back at once¦a fixed delay so clients all come back at once».", "1: And exponential backoff means that each failure makes you wait «a good deal longer than the last time¦exactly as long as the last time».", "+: I would retry at «just one layer¦every layer» of the stack."]
  - swap: ["0: Immediate retries add load to a struggling service.", "1: «Backoff¦Jitter» lengthens the wait after each failure,", "2: «jitter¦backoff» randomises it so clients don't sync up."]
design/rpo-vs-rto:
  - each: ["0: rpo is how «many hours of data u can lose¦often u test restores»,", "1: rto how «long u can be down¦long u keep backups».", "2: nightly = up to «24h¦1h» lost"]
  - each: ["1: So RTO is, uh, the «longest you can take to get back up¦average time between outages»,", "0: and RPO is how much «recent data you can stand to lose¦disk space the backups can take».", "2: With nightlies that's «a full day¦basically zero» worst case.", "+: More frequent backups «don't guarantee¦guarantee» a faster recovery."]
  - swap: ["0: «RPO¦RTO» = tolerable data loss, in time.", "1: «RTO¦RPO» = tolerable time to restore.", "2: Nightly backups give an «RPO¦RTO» of 24 hours."]
design/saga-pattern:
  - each: ["0: Each service commit «own local transaction, one after other¦inside one global transaction».", "1: On fail, «we run undo actions¦databases roll back automatically».", "2: Half-done state is «visible¦hidden»."]
  - each: ["0: A saga chains «a local transaction per service¦one lock held across all services».", "1: When a step fails, earlier ones are reversed by «compensating actions such as a refund¦the databases' own automatic rollback».", "2: You lose «isolation, so others see partial progress¦durability, so commits vanish on restart».", "+: Steps should «be safe to retry¦never be retried»."]
  - swap: ["0: A «saga¦single ACID transaction» is a series of local commits, one per service,", "1: undone by compensations on failure.", "2: It lacks the isolation of a «single ACID transaction¦saga»."]
design/seat-booking:
  - each: ["0: `UPDATE seats SET holder=:me WHERE id=:s «AND holder IS NULL¦/* checked free earlier */»` \n", "1: hold «lapses after 5 min if unpaid¦lasts forever even if unpaid»"]
  - each: ["~: Ticket sales are nasty because everybody turns up in the same second and they all want the front row.", "0: To grab a seat I would «do one conditional update that only succeeds if it is still free¦read that it is free and then book it in a second step», so just one buyer wins.", "1: What they win is a hold, which «runs out after a few minutes unless they pay¦stays theirs for good whether or not they pay».", "+: While they type in their card number, «no transaction stays open¦the transaction stays open» in the database."]
  - each: ["1: Buyer get reservation «with timer, no pay then seat is free again¦without timer, it never is released».", "0: «Unique constraint¦Normal index» on seat make sure only one can take it.", "+: Late payment is «voided¦given the seat anyway»."]
design/serial-availability:
  - each: ["1: all must be up -> «0.999 * 0.999 * 0.999¦min(0.999, 0.999, 0.999)»", "0: ≈ «99.7¦99.9»%"]
  - each: ["0: It's, um, about «ninety-nine point seven¦ninety-seven» percent,", "1: because you need all three at once, so you «multiply¦average» the probabilities.", "+: That's a bit over two «hours¦minutes» down a month,", "~: assuming they really are independent."]
  - swap: ["1: All three must be up, so multiply «99.9¦99.7»% by itself three times,", "0: giving about «99.7¦99.9»% overall."]
design/snowflake-ids:
  - each: ["0: Id is time + «machine number + counter¦number from central server».", "1: Duplicate can come if clock go «back¦forward» or two machine have «same¦different» number."]
  - each: ["0: I would pack «a timestamp, a worker ID and a per-millisecond sequence¦a timestamp and nothing else» into the 64 bits.", "+: Time goes in the «high¦low» bits so they sort.", "1: A clock stepping backwards or a shared worker ID «can cause duplicates¦is harmless to uniqueness».", "~: Twitter popularised it."]
  - swap: ["0: Combine timestamp, machine ID and sequence.", "1: Duplicates appear if the «clock¦machine ID» runs backwards or a «machine ID¦clock» is assigned twice."]
design/tail-latency-fan-out:
  - each: ["0: abt «63¦1» percent,", "1: u wait for the «slowest¦average» one.", "2: if its late «fire a dupe at the replica, take first reply¦ask the replica too and wait for both»"]
  - each: ["1: So, um, you're only as fast as the «last¦first» server to answer,", "0: and that works out slow about «two thirds¦a tenth» of the time.", "2: You can hedge, like, send a second copy to «the replica¦the same slow server».", "+: Waiting until p95 keeps the extra load «small¦doubled»."]
  - swap: ["0: About «63¦37»% are slow and «37¦63»% fast,", "1: as you wait for the slowest server.", "2: Hedge to the replica."]
design/token-bucket:
  - each: ["0: tokens drip in steadily, «up to a cap¦with no cap».", "1: request «takes 1, empty -> 429¦adds 1, empty -> allowed».", "2: fixed window: «2x¦half the» limit at boundary"]
  - each: ["1: So, like, each request uses a token and with none left it's «rejected¦let through free».", "0: They come back «at a constant rate until it's full¦all at once on the minute».", "2: Fixed windows let you, um, get «double the limit across the edge¦no requests at all near the edge».", "+: A bucket «allows bounded¦forbids all» bursts."]
  - swap: ["01: A «token bucket¦fixed window» refills steadily up to capacity, and each request spends a token or is refused.", "2: A «fixed window¦token bucket» lets double through at the boundary."]
design/transactional-outbox:
  - each: ["0: Crash after commit, «event is lost¦order is rolled back».", "1: So save event in outbox table, «same¦separate» transaction with order.", "2: «Other process read table and publish¦Broker commit the table itself»."]
  - each: ["0: Um, if you die between the two, «the order exists but no event goes out¦the broker sends the event anyway».", "1: So you insert an outbox row «atomically with the order¦just after the order commits»,", "2: and a relay «picks those up and publishes them¦deletes those without publishing».", "+: Consumers «may still¦will never» see duplicates."]
  - swap: ["0: A crash between commit and publish loses the event.", "1: Write it to the «outbox table¦broker» in the order's transaction,", "2: and a relay moves it from the «outbox table¦broker» to the «broker¦outbox table»."]
design/two-phase-commit:
  - each: ["0: phase 1: everyone «prepares + votes¦commits at once».", "1: commit iff «all¦a majority» say yes.", "2: coordinator dies -> they «hang, locks held¦time out, safely abort»"]
  - each: ["0: First the coordinator asks «each participant to prepare and vote¦one participant to commit as a trial».", "1: It orders the commit only on «a unanimous yes¦at least one yes».", "2: If it crashes in between, prepared participants «wait with their locks until it returns¦release their locks and decide alone».", "~: XA works this way."]
  - swap: ["0: The «coordinator asks the participants¦participants ask the coordinator» to prepare and vote.", "1: Commit needs every vote to be yes.", "2: After a crash the prepared «participants block¦coordinator blocks» holding locks until the «coordinator recovers¦participants recover»."]
design/url-shortener:
  - each: ["0: `code = «base62(next_id())¦md5(url)[:4]  # never collides»` \n", "1: `kv[code] = «long_url¦sha256(long_url)»` \n", "2: hot codes in Redis, «reads >> writes¦writes >> reads»"]
  - each: ["~: It is a classic, and I would start by asking about traffic and whether links ever have to expire.", "1: Storage is really just a key-value table where you look up «the code and get the long URL¦the visitor's IP and get the long URL».", "0: For the code itself I take «a unique ID and write it in base 62¦a truncated hash, which can never collide».", "+: Seven characters gets you about three and a half «trillion¦million» of them.", "2: And since «people click links far more than they create them¦people create links far more than they click them», I keep the popular ones in a cache."]
  - swap: ["0: Base-62 encode a unique ID.", "1: Store code to long URL in a key-value store.", "2: Cache popular codes, as «reads¦writes» far outnumber «writes¦reads»."]
design/vertical-vs-horizontal:
  - each: ["0: vertical is «a beefier box¦more regions»,", "1: horizontal is «more boxes¦a faster cpu».", "2: going up «ends at the bigest machine sold¦has no hardware ceiling»"]
  - each: ["1: Scaling horizontally is where you «add more servers and share the load between them¦move everything onto one server with more cores».", "+: Doubling the servers «doesn't always double¦always doubles» throughput, mind you.", "0: Vertically means you «put more CPU or RAM into the one you have¦split the app into layers on separate hosts».", "~: On a cloud that is usually a dropdown and a reboot, which is why I quite like it as a first step.", "2: Sooner or later, though, you are limited by «there being no bigger machine to buy¦how many nodes the load balancer takes»."]
  - swap: ["0: «Vertical¦Horizontal» = a bigger machine,", "1: «horizontal¦vertical» = more machines.", "2: «Vertical¦Horizontal» stops at the largest machine available."]
design/visibility-timeout:
  - each: ["0: «visibility timeout¦retention period» runs out mid job so it reappears.", "1: «extend it past 5 min¦cut it to 5 sec».", "+: defualt is «30s¦12h»"]
  - each: ["+: Receiving a message «only hides it¦deletes it from the queue».", "0: The visibility timeout is «shorter¦longer» than the job, so another worker gets it.", "1: I would have workers «keep extending that timeout¦set that timeout to zero» while they work.", "~: CloudWatch helps to spot this."]
  - swap: ["0: The «visibility timeout¦job» ends before the «job¦visibility timeout» does.", "1: Make the «visibility timeout¦job» long enough to outlast the «job¦visibility timeout»."]
design/webhook-delivery:
  - each: ["0: persist event «before¦only after» sending.", "1: fail -> retry w/ «growing gaps¦no gap, tight loop».", "2: «queue per customer¦one shared FIFO» for fairness"]
  - each: ["2: Every customer gets «their own queue or cap on workers¦a place in one global FIFO queue».", "0: Events are «written to durable storage¦held only in memory» before any attempt,", "1: and failures are retried at «ever longer¦ever shorter» intervals.", "+: Timeouts should be «short¦hours long».", "~: I'd sign the payloads too."]
  - each: ["0: um, first you «save it to a database¦fire it off and forget it»,", "1: then if they're down you «back off exponentially and try again¦drop it after the first error»,", "2: and you «limit concurrency per tenant¦let any tenant take every worker» so nobody hogs it.", "+: An event ID lets receivers «ignore repeats¦never be sent a repeat»."]
design/why-message-queue:
  - each: ["0: signup returns quicker cos «mail goes out in the backround¦the mail itself arrives sooner»,", "1: and if the mailer is down ppl «can still¦cant» register"]
  - each: ["1: An outage at the email provider «no longer breaks¦now immediately fails» sign-up.", "0: The response is also quicker, since the request «does not wait for¦blocks until the worker finishes» the send.", "+: Bursts get «smoothed out¦amplified» as workers drain the queue.", "~: We use SQS for it."]
  - each: ["+: You do get «one more¦one less» system to run.", "0: But the user gets a reply «before¦only after» the email is sent, so it's snappier,", "1: and a dead mail server «just delays the email¦rolls back the account»."]
design/write-through-vs-write-back:
  - each: ["0: thru writes «cache and db¦just the cache» before the ok,", "1: back says ok and hits db «later¦first».", "2: cache dies = «unflushed writes lost¦nothing lost»"]
  - each: ["1: Write-back confirms «from the cache and flushes afterwards¦only once the database has it»,", "2: so a cache crash «can lose recent writes¦costs only a few misses».", "0: Write-through «waits for both cache and database¦skips the database» before confirming.", "+: I'd accept write-back for «view counts¦payments»."]
  - swap: ["0: «Write-through¦Write-back» updates both before acking.", "1: «Write-back¦Write-through» acks from cache and persists later,", "2: so «write-back¦write-through» can lose data in a crash."]
