# Invented answers, model-written and model-labelled.
- theme: introduction
  quality: strong
  sentences:
    - "B: I'm a backend engineer with six years in payments, the last three at a small lender."
    - "B: Before that I studied physics and got into programming through lab automation."
    - "AR: Most recently I rebuilt our reconciliation job, which cut unmatched transactions from hundreds a day to about five."
    - "B: I like problems where the books have to balance exactly, and your ledger team is why I applied."
- theme: introduction
  quality: strong
  sentences:
    - "B: hi, i'm a final year cs student and i work saturdays at a phone repair shop"
    - "A: last summer i built the shop a booking page with text reminders"
    - "R: no-shows went from most days to about one a week"
    - "B: my favourite module was networks so i'm after a graduate job on the infrastructure side"
- theme: introduction
  quality: strong
  sentences:
    - "B: I taught secondary school maths for eight years before moving into data."
    - "B: For the past two I've been the analyst at a regional bus operator."
    - "A: There I matched ticket scans to vehicle positions to find where connections were missed."
    - "R: Two timetables were changed as a result, and complaints on those routes fell by a third."
    - "B: I'm looking for a team with other analysts, because I've never had my statistics reviewed."
- theme: introduction
  quality: middling
  sentences:
    - "B: I am frontend developer since four years, mostly in agency."
    - "W: We made online shops for furniture and clothes brands."
    - "B: I use mainly TypeScript and a little bit design tools."
    - "E: That is all about me."
- theme: introduction
  quality: middling
  sentences:
    - "B: So I started on a helpdesk, then did sysadmin at a college, then a hosting firm, and now I'm sort of doing cloud stuff."
    - "O: I've also got two dogs and we've just moved house, which has been a nightmare."
    - "B: Mostly it's Linux and a bit of Python."
- theme: introduction
  quality: weak
  sentences:
    - "E: Well, it's all on my CV."
    - "E: I'm a hard worker and a team player."
    - "E: Not sure what else you want to know."
- theme: introduction
  quality: bluff
  sentences:
    - "E: I'm a results-oriented technologist operating at the intersection of people, product and possibility."
    - "E: I have a proven track record of driving transformational outcomes in fast-paced environments."
    - "E: I've delivered triple-digit growth everywhere I've been."
    - "E: My superpower is connecting the dots."
