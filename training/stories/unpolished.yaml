# Invented answers, model-written and model-labelled.
- theme: ownership
  quality: strong
  sentences:
    - "S: ok so at the bakery chain i worked for the tills used to freeze every morning round eight and it wasnt really anyones job"
    - "A: i went and stood in one of the shops for a couple mornings and saw it was when the price list synced"
    - "A: so i moved the sync to 4am and made it only send what changed"
    - "R: shops stopped ringing us about it and the queue out the door thing just went away"
    - "L: now i go look at the thing in person before i read any logs"
- theme: ownership
  quality: strong
  sentences:
    - "S: So, um, there was this cron job that emailed invoices, and the guy who wrote it had left, and it'd been silently skipping anyone with an apostrophe in their name."
    - "A: I only spotted it because an O'Brien complained, so I dug through the logs and counted how many we'd missed."
    - "A: Fixed the escaping, resent the lot, and told finance myself."
    - "R: They got about nine grand in that they'd basically written off."
    - "L: Anything I inherit now gets a did-it-actually-run check in the first week."
- theme: ownership
  quality: strong
  sentences:
    - "S: Our Android build took forty minutes, and people had started batching changes to avoid it."
    - "A: Nobody asked me to, but I profiled it over a few Fridays and found we ran the annotation processor on every module."
    - "A: I split out the two that needed it and turned on the remote cache."
    - "R: It's eleven minutes now."
    - "L: I'd put up with it for a year, which is the bit I'd change."
- theme: ownership
  quality: strong
  sentences:
    - "S: The line about cutting search latency is from the recipe site, where the slowest searches took two seconds."
    - "A: My part was the index: I replaced the wildcard queries with n-grams and wrote the reindexing script."
    - "W: Two colleagues did the front end and the rollout."
    - "R: I compared a week of load balancer logs either side, and p95 went from 2.1 seconds to 600 milliseconds."
    - "L: I should have recorded the baseline for longer, because that week had a bank holiday in it."
- theme: conflict
  quality: strong
  sentences:
    - "S: me and our designer jo kept butting heads over the signup form she wanted it all on one page and i thought thatd be awful on phones"
    - "A: i realised we were both guessing so i knocked up both versions in an afternoon and asked her to pick five people to try them"
    - "R: four of the five got through hers faster so we went with hers and i said so in standup"
    - "L: these days if an argument goes round twice i just ask what would change our minds"
- theme: conflict
  quality: strong
  sentences:
    - "S: My manager wanted to ship the refunds feature before Black Friday, and I thought the double-refund case wasn't handled."
    - "A: I didn't argue in the meeting, I reproduced it on staging and sent him a thirty-second recording."
    - "A: I offered to ship with refunds capped at fifty pounds while I added the idempotency key."
    - "R: He took that, we launched on the day, and the cap came off the following week with no duplicates in the ledger."
    - "L: Bringing a smaller yes works better for me than a no."
- theme: conflict
  quality: strong
  sentences:
    - "S: A reviewer on my team, Tom, used to leave like forty comments on my PRs and I'd started dreading them."
    - "A: I asked him for a coffee and told him I couldn't tell which ones were blockers."
    - "S: Turned out he'd been burned by an outage in that same module."
    - "A: I suggested he prefix the nits, and I started sending him a sketch before writing code."
    - "R: My reviews went from four or five rounds to one, and he later asked for me on his project."
- theme: conflict
  quality: strong
  sentences:
    - "S: In my previous company the QA lead refused to sign our release because of flaky tests, and I was angry since the client waited."
    - "A: I sat with her and we went by each failure, and I wrote down which were real."
    - "A: Two were real, so I repaired them this night and I apologised for my tone."
    - "R: She signed next morning and the client received it with only one day of delay."
    - "L: From that time I ask first what the other person has seen that I did not."
- theme: failure
  quality: strong
  sentences:
    - "S: i once ran a delete on prod thinking i was on staging and wiped about three thousand saved carts"
    - "A: told my lead straight away and restored the table from the nightly then replayed the rest from the event log"
    - "R: got all but twelve back by lunch"
    - "A: then i made the prod prompt bright red and took write access off the default login"
    - "L: i dont keep two terminals open like that anymore"
- theme: failure
  quality: strong
  sentences:
    - "S: I told the client the data import would take two weeks, and it took seven."
    - "S: I'd estimated from their sample file and never asked to see the real export, which had fifteen years of hand-typed dates."
    - "A: Worse, I sat on it until week three, and then I rang them, said it was my estimate that was wrong, and offered to load the active accounts first."
    - "R: They went live a month late and we ate the extra cost, but they did renew."
    - "L: I won't quote for a migration now until I've run something over the full data."
- theme: failure
  quality: strong
  sentences:
    - "S: Yeah, so, I spent a whole quarter building a plugin system for our CLI because I was sure other teams wanted it."
    - "R: Six months on exactly one plugin existed, and I'd written it."
    - "A: I went round and asked the teams why, and then I wrote up the answer and proposed deleting it."
    - "R: We removed four thousand lines and added the two flags they'd really wanted."
    - "L: Before I build anything for other teams I get one of them to commit to using it."
- theme: failure
  quality: strong
  sentences:
    - "S: Situation: I let a TLS certificate expire on our booking API one Saturday in June."
    - "A: Action: I renewed it by hand, wrote the incident report under my own name and moved all nine domains to automatic renewal."
    - "R: Result: We were down for 50 minutes, and there hasn't been an expiry in the two years since."
    - "L: Learning: A calendar reminder isn't a control, so I automate anything with an end date."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: the whole brief was one slack message from the founder saying make onboarding better"
    - "A: i didnt know what better meant so i pulled the funnel and watched about twenty session recordings"
    - "S: nearly half of people quit at the bit where you connect your bank"
    - "A: i wrote him three lines saying im only going to fix that step shout if not and added a skip button"
    - "R: finishing went from 52 to 70 percent"
    - "L: writing down my guess gets an answer way quicker than asking an open question"
- theme: ambiguity
  quality: strong
  sentences:
    - "S: We were told to be compliant with a new retention law by April, and legal couldn't yet say which records counted."
    - "A: I listed the eleven tables that might, and sorted the decisions into ones we could undo and ones we couldn't."
    - "A: I built the deletion job with the periods in config, and ran it in report-only mode."
    - "R: When the guidance came, nine days before the date, it was a two-line change and the auditor signed it off."
    - "L: I've looked for the reversible part first ever since."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: On my internship my supervisor went on leave the week I started, and all I had was a folder of sensor readings and the word anomalies."
    - "A: I found the technician who'd collected them and asked what he'd want to be woken up for."
    - "A: He said pump bearings, so I plotted vibration before the three known failures and set a simple threshold."
    - "R: It flagged a fourth pump, and when they opened it up the bearing was cracked."
- theme: influence
  quality: strong
  sentences:
    - "S: nobody on the other three teams wanted to move to typed api clients and i wasnt their boss or anything"
    - "A: so i went through six months of incidents and tagged the ones that were just a renamed field there were fourteen"
    - "A: then i converted the grumpiest teams smallest service for them and let their lead demo it"
    - "R: by summer all three had switched and we havent had one of those since"
    - "L: doing the first one for people beats any slide deck"
- theme: influence
  quality: strong
  sentences:
    - "S: Our director was set on buying a feature flag product at sixty thousand a year."
    - "A: I asked her what she was afraid of, and it was audit trails, not flags."
    - "A: I added a change log to the tool we already had and got the compliance officer to review it before I went back to her."
    - "R: She cancelled the purchase and the money went on a contractor for accessibility."
    - "L: I try to find the worry behind a decision before I argue with it."
- theme: influence
  quality: strong
  sentences:
    - "S: So our PM didn't want to give any sprint time to the flaky test suite, which, fair enough, it's invisible to her."
    - "A: I kept a tally for two weeks of every rerun and turned it into days of waiting."
    - "A: And I pitched it as, give me one week and if it's not halved I'll drop it."
    - "R: She said yes, reruns fell from thirty a week to four, and now she puts it on the roadmap herself."
- theme: mentoring
  quality: strong
  sentences:
    - "S: we had a bootcamp grad priya whod go quiet for days when she was stuck"
    - "A: i told her about the time i lost a week to a typo and we made a deal thirty minutes stuck then message me with what youve tried"
    - "A: and when we paired i kept my hands off the keyboard"
    - "R: couple months in she shipped the export feature on her own and now shes the one onboarding people"
    - "L: i used to think being available was enough but you have to make asking cheap"
- theme: mentoring
  quality: strong
  sentences:
    - "S: Marek had been passed over for senior twice, and the feedback only said he lacked scope."
    - "A: I read the two packets with him and handed him the queue migration I'd been planning to lead."
    - "A: I reviewed his design privately, then stayed out of the meetings so that questions went to him."
    - "R: He was promoted in the next cycle, and the committee cited that project."
    - "L: Giving away work I wanted did more than a year of advice had."
- theme: mentoring
  quality: strong
  sentences:
    - "S: I had to tell a teammate that his pull requests were too big for anyone to review, and he was older than me, so, awkward."
    - "A: I picked one, two thousand lines, and showed him privately that it had sat for nine days."
    - "A: Then I split it with him into five."
    - "R: After that his stuff was getting merged the same day, and he thanked me in the retro."
    - "L: One real example lands better than a general comment, so I always bring one."
- theme: prioritising
  quality: strong
  sentences:
    - "S: one week i had a security patch a demo for sales and a half done migration all due friday and it was just me"
    - "A: i asked each of them what actually happens if its monday and only the patch had a real answer"
    - "A: did the patch first faked the demo with a recording and told the data team the migration was slipping a week"
    - "R: patch was out wednesday sales got their second meeting and the migration landed the next thursday"
    - "L: i tell people about a slip the day i decide now not the day its due"
- theme: prioritising
  quality: strong
  sentences:
    - "S: Three weeks before the school term, our timetable app had nineteen open features and room for about eight."
    - "A: I ranked them by how many schools would be blocked on day one, and cut the parent portal, which was the head of sales's favourite."
    - "A: I went to tell him in person with the list."
    - "R: All forty schools started on time, and only two asked about the portal before we shipped it in October."
    - "L: I publish what we're not doing alongside the plan now."
- theme: prioritising
  quality: middling
  sentences:
    - "S: Last March we had the payroll rewrite and a tax change due in the same fortnight."
    - "W: We sat down as a team, froze the rewrite and split the tax rules between us."
    - "W: We tested them against last year's payslips."
    - "R: All 900 people were paid correctly on the 28th."
- theme: conflict
  quality: middling
  sentences:
    - "S: The platform team and ours argued for weeks over who should run the Redis cluster."
    - "W: we got everyone in a room and we drew up a list of who gets paged for what"
    - "W: then we moved the alerts over"
    - "V: it was a lot better after that"
- theme: ownership
  quality: middling
  sentences:
    - "S: Our nightly ETL kept failing on the supplier feed."
    - "A: I added schema validation and a retry with backoff."
    - "V: It worked really well and people were happy."
    - "E: It shows that you have to be proactive."
- theme: failure
  quality: middling
  sentences:
    - "S: I pushed a config change that broke login for our mobile users."
    - "A: I reverted it and added a test for the config."
    - "V: After that things were much more stable."
- theme: mentoring
  quality: middling
  sentences:
    - "S: Two interns joined our payments team last summer with no Git experience."
    - "W: The team ran lunchtime sessions and we took turns pairing with them."
    - "V: I think they got a lot out of it."
- theme: influence
  quality: weak
  sentences:
    - "E: I think there was a time I wanted us to use some different tool."
    - "E: I mentioned it a few times and talked to some people about it."
    - "V: I think they ended up doing something like it eventually."
- theme: conflict
  quality: weak
  sentences:
    - "S: My old lead kept rewriting my React components without telling me."
    - "E: It was really annoying, and honestly he was just a difficult person."
    - "E: I kind of just let it go."
    - "V: He left at some point so it sorted itself out."
- theme: failure
  quality: weak
  sentences:
    - "E: We had a release that had some bugs in it."
    - "E: It wasn't really my fault, the requirements kept changing."
    - "E: We fixed them and moved on."
    - "V: It was fine in the end."
- theme: ownership
  quality: strong
  sentences:
    - "A: I was the one who wrote the backfill script, and I ran it shard by shard overnight."
    - "R: We knew because the support tickets about it went from about thirty a week to two."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: This was at the logistics startup, in 2022, when we had two months to pick a routing vendor."
    - "R: I checked the dashboard a month later and the timeouts were gone."
    - "L: Next time I'd bring in support on the first day, since they already knew the answer."
- theme: introduction
  quality: strong
  sentences:
    - "B: so im a frontend dev about three years in mostly react at a travel company"
    - "B: before that i did customer support there which is how i got into it"
    - "AR: the thing im proudest of is redoing the seat picker for screen readers which got the complaints down to basically none"
    - "B: id like to do accessibility full time and you have an actual design systems team so here i am"
- theme: motivation
  quality: strong
  sentences:
    - "B: honestly the thing i like most is making slow stuff fast and where i am now theres only two hundred users so nothing is ever slow"
    - "AR: last year i got our report query from a minute to two seconds and it was the best week i had"
    - "B: you lot ingest billions of rows a day so thatd be the job rather than a treat"
