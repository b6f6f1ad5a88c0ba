# Model-written and model-labelled.
security/authn-vs-authz:
  - {kind: terse, marks: "++", answer: "authn = who are you, authz = what can you do"}
  - {kind: non-native, marks: "++", answer: "First is proving your identity, like with password. Second is checking if you have permission for the action."}
  - {kind: spoken, marks: "++", answer: "Um, authentication's showing your passport to prove it's you, and authorisation is which rooms you're allowed into."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Authentication proves identity, authorisation sets permissions. Once someone's logged in you needn't check anything else."}
  - {kind: half, marks: "+.", answer: "authentication is confirming its really u, not sure on the other"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "authz = who are you, authn = what can you do"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "They're the same login step, authentication is the browser's side and authorisation is the server's name for it."}
  - {kind: echo, marks: "..", answer: "They sound alike but are two distinct security concepts."}
  - {kind: extra, marks: "++", answer: "Authentication establishes who you are, and authorisation decides what you may do. In HTTP, 401 signals the first failing and 403 the second."}
security/command-injection:
  - {kind: code, marks: "++", answer: "# a ; in name makes the shell run a second command\nsubprocess.run([\"gzip\", \"--\", name])"}
  - {kind: phone, marks: "++", answer: "shell injection, stuff like ; or $() in the name gets executed. drop shell=True n pass a list"}
  - {kind: non-native, marks: "++", answer: "User can add own commands, because shell understands special symbols in name. I give arguments in list and no shell."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Shell metacharacters allow command injection. Pass a list with no shell, or put double quotes round the name, which is just as safe."}
  - {kind: half, marks: "+.", answer: "Uh, they could sneak a semicolon in and the shell runs whatever follows. Not sure of the rewrite."}
  - {kind: wrong-figure, marks: "+x", untrue: true, answer: "command injection through the shell. fix: os.system(\"gzip \" + name)"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "The risk is a buffer overflow in the f-string. Keep shell=True, since it sandboxes the command, and add a timeout."}
  - {kind: half, marks: ".+", answer: "subprocess.run([\"gzip\", name], shell=False)"}
  - {kind: extra, marks: "++", answer: "The shell interprets metacharacters in the name, allowing command injection. Pass an argument list with no shell. Python also has a gzip module, which avoids the subprocess."}
security/content-security-policy:
  - {kind: terse, marks: "+++", answer: "only scripts w/ matching nonce execute. random + fresh per response. unsafe-inline lets injected ones run as well"}
  - {kind: non-native, marks: "+++", answer: "Browser refuses script without the token from header. Token must be impossible to guess and different in each page load. With unsafe-inline also the script of attacker is executed."}
  - {kind: spoken, marks: "+++", answer: "You stamp your own script tags with a value and anything unstamped is blocked. It's gotta be, um, crypto random and never reused. Unsafe-inline can't tell yours from the attacker's, so both run."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "only nonced scripts run so u can stop escaping output. nonce is random per response. unsafe-inline allows injected scripts too"}
  - {kind: half, marks: "+.+", answer: "Scripts lacking the nonce don't run, whereas unsafe-inline lets any injected one through."}
  - {kind: negated, marks: "+x+", untrue: true, answer: "Only scripts with nonce run. Nonce = one fixed value set at deploy. unsafe-inline permits injected scripts."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "The nonce is a key that encrypts the scripts, so it must stay constant. unsafe-inline is weak only because it's slower."}
  - {kind: neighbour, marks: "...", answer: "csp can also set frame-ancestors against clickjacking and has a report only mode"}
  - {kind: extra, marks: "+++", answer: "Only scripts with the nonce run, and it must be unpredictable and fresh per response. unsafe-inline lets injected scripts run. Nonces cannot authorise onclick attributes."}
security/cookie-flags:
  - {kind: terse, marks: "+++", answer: "HttpOnly: hidden from JS. Secure: TLS only. SameSite: withheld on x-site reqs"}
  - {kind: spoken, marks: "+++", answer: "Secure means it never goes over plain HTTP. HttpOnly means, uh, document.cookie can't see it. And SameSite keeps it off requests coming from other websites."}
  - {kind: non-native, marks: "+++", answer: "First one forbids scripts to read cookie, second sends it just with HTTPS, third limits sending when request starts from different site, against CSRF."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "httponly hides it from js so xss cant happen at all, secure is https only, samesite limits cross site sending"}
  - {kind: half, marks: "++.", answer: "HttpOnly blocks script access, and Secure limits it to HTTPS. No idea about SameSite."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "HttpOnly: HTTPS only. Secure: no JS access. SameSite: not sent cross-site."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "HttpOnly restricts it to unencrypted HTTP, Secure encrypts its value on disk, and SameSite shares it among subdomains."}
  - {kind: vague, marks: "...", answer: "they all harden the cookie against diffrent attacks so set all 3"}
  - {kind: extra, marks: "+++", answer: "HttpOnly hides it from JavaScript, Secure limits it to HTTPS, and SameSite restricts cross-site sending. Chrome only accepts SameSite=None together with Secure."}
security/cors:
  - {kind: terse, marks: "+++", answer: "SOP: JS can't read x-origin responses. CORS: server opts origins in. curl: no, browser-only"}
  - {kind: rambling, marks: "+++", answer: "By default a page's script isn't allowed to see what comes back from another domain. With Access-Control-Allow-Origin the API says these sites are okay. It's all the browser being polite though, so curl ignores it."}
  - {kind: phone, marks: "+++", answer: "stops js on one site reading replies from another, cors headers whitelist who can. curl doesnt care its only enforced by browsers"}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "The policy blocks scripts reading other origins' responses, and CORS lets the server allow some. A strict list keeps curl out too."}
  - {kind: half, marks: "..+", answer: "Uh, no, curl's not a browser, and only browsers apply it. The rest I'm hazy on."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Same-origin policy permits reading from all origins, CORS adds the blocking. Curl is not affected, it's only in browser."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "SOP = server firewall by IP. CORS encrypts cross-domain traffic. So yes, curl is blocked."}
  - {kind: half, marks: "++.", answer: "Scripts can't read cross-origin responses unless the server names their origin in its CORS headers."}
  - {kind: extra, marks: "+++", answer: "Scripts cannot read cross-origin responses unless the server allows their origin with CORS headers. Only browsers enforce it, so curl is unaffected. A wildcard origin never works with credentials."}
security/csrf:
  - {kind: terse, marks: "++", answer: "browser auto-sends cookie even when evil.com triggers the req. require anti-forgery token / check Origin"}
  - {kind: spoken, marks: "++", answer: "Another page submits a form to you, and the browser, um, helpfully includes your session anyway. So on anything that changes data you check a secret token that other page can't know."}
  - {kind: non-native, marks: "++", answer: "Cookie is added by browser always, no matter which site started request. Server must verify Origin header is ours for modifying requests."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "cookies get attached automatically cross site. check a csrf token, or only accept POST which also stops it"}
  - {kind: half, marks: ".+", answer: "Validate a per-session CSRF token on every write. I can't explain why the attack works."}
  - {kind: swapped, marks: "x+", untrue: true, answer: "Attacker's page reads your cookie with JS and copies it in. Server should require CSRF token."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "The attacker sniffs the session off the network, so the server just needs to check the cookie hasn't expired."}
  - {kind: half, marks: "+.", answer: "bc the browser sends ur cookies along no matter what site made the request"}
  - {kind: extra, marks: "++", answer: "The browser attaches cookies even when another site starts the request. Require a CSRF token on state changes. An XSS hole on your site defeats such tokens."}
security/file-upload-safety:
  - {kind: terse, marks: "+++", answer: "decode bytes, allow only jpg/png. own uuid filename. serve off separate static domain, no exec"}
  - {kind: rambling, marks: "+++", answer: "I'd not believe the extension, I'd actually open it and confirm it's a PNG or JPEG. Throw their filename away and make a random one. Then host it on a different domain, a bucket where nothing can run."}
  - {kind: non-native, marks: "+++", answer: "Check magic bytes against permitted image formats, save with name generated by us, and give it from other domain which only serves static files."}
  - {kind: false-claim, marks: "x++", untrue: true, misconception: 0, answer: "check the content-type header since that proves its an image, rename to a uuid, serve from a separate domain"}
  - {kind: half, marks: "++.", answer: "Uh, sniff the real contents to be sure it's an allowed image, and give it a random name. Serving, I don't know."}
  - {kind: negated, marks: "+x+", untrue: true, answer: "Verify real image content. Keep user's filename as is. Separate no-exec domain."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Checking that it ends in .jpg is enough. Save it under its original name in the app's web root so it's same-origin and trusted."}
  - {kind: vague, marks: "...", answer: "never trust user input, validate everything and store it somewhere secure"}
  - {kind: extra, marks: "+++", answer: "check real content against allowed image types, generate the filename, serve from a separate non executing domain. also strip exif, it can hold gps"}
  - {kind: long, marks: "+++", answer: "I would decode the file to confirm it really is one of the allowed image types, store it under a random name that the server generates, and serve it from a separate domain where nothing can execute. I leave SVG off the list because it can contain scripts. On one project we also re-encoded everything, and then had a week of sideways portraits, because we had dropped the orientation tag without rotating the pixels first."}
security/gcm-nonce-reuse:
  - {kind: terse, marks: "+++", answer: "both. same keystream -> c1^c2 = p1^p2; auth key recoverable -> forgery. fresh nonce per record"}
  - {kind: plain, marks: "+++", answer: "Secrecy goes, as every record is XORed with the same stream, and integrity goes too since tags can be faked. Generate a new 96-bit IV each time."}
  - {kind: phone, marks: "+++", answer: "keystream repeats so plaintext leaks and attackers can forge valid tags. never reuse, random nonce for each one"}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "The repeated keystream leaks plaintext, but authentication still holds so nothing can be forged. Use unique nonces."}
  - {kind: half, marks: "..+", answer: "I would use different nonce for every record. Which guarantees break I don't know."}
  - {kind: misconception, marks: "xxx", untrue: true, misconception: 0, answer: "None of them, so long as the nonce is kept secret. I'd leave it fixed and put it in the vault."}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "Uh, it lets them read the AES key straight off the ciphertext. Moving to a 256-bit key with the same nonce fixes it."}
  - {kind: half, marks: "+.+", answer: "confidentiality, xoring two ciphertexts cancels the keystream. new nonce every time"}
  - {kind: extra, marks: "+++", answer: "The keystream repeats, leaking plaintext information, and attackers can forge messages too. Use a unique nonce for every encryption. The standard size is 96 bits, and it never needs to be secret."}
security/hash-encrypt-encode:
  - {kind: terse, marks: "+++", answer: "encoding: anyone. encryption: key holder. hash: nobody"}
  - {kind: phone, marks: "+++", answer: "base64 type stuff anybody can decode, encrypted u need the key, hashes dont go backwards"}
  - {kind: plain, marks: "+++", answer: "A hash can't be undone, only guessed at. Ciphertext can if you have the key, and an encoding is open to whoever knows the format."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Anyone can decode, only key holders can decrypt, and hashes are one-way. Base64 is an example of encryption."}
  - {kind: half, marks: ".++", answer: "Encryption you return with the key, hash you cannot return. Encoding I don't know."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "encoding anyone, hashing needs the key to reverse, encryption is one way"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "So encoding needs a secret, encryption anyone can undo if they know the algorithm, and a hash you reverse with the salt."}
  - {kind: neighbour, marks: "...", answer: "SHA-256 is a hash, AES is a cipher and UTF-8 is an encoding."}
  - {kind: extra, marks: "+++", answer: "encoding anyone can reverse, encryption only with the key, hashing is one way. base64 also makes data about a third bigger"}
  - {kind: long, marks: "++.", answer: "Encoding is just a change of format, so anybody can undo it without a key. Encryption can only be undone by someone who has the right key. I once reviewed a system where the so-called encrypted credentials all ended in equals signs, and sure enough they were Base64, which led to an awkward meeting with the vendor. Kubernetes secrets trip people up in the same way, as the values in the manifest are merely encoded. Managing keys is usually the hard part."}
security/hsts:
  - {kind: terse, marks: "+++", answer: "1st http hop is MITM-able. HSTS: browser remembers https-only. preload: baked in, covers visit #1"}
  - {kind: spoken, marks: "+++", answer: "That request before the redirect's in the clear, so someone on the wifi can hijack it. The header makes the browser go straight to HTTPS from then on, and preload, um, ships that with the browser so even a brand new visitor's safe."}
  - {kind: phone, marks: "+++", answer: "attacker can grab the plain request before u redirect. hsts makes browser never use http for u again, preload list handles the very first time"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "The first HTTP request can be intercepted. HSTS makes the browser use only HTTPS, and preloading covers the first visit. You can get off the preload list instantly."}
  - {kind: half, marks: "++.", answer: "First request is not encrypted and can be intercepted. HSTS orders browser to use always HTTPS. Preload I don't know."}
  - {kind: wrong-figure, marks: "++x", untrue: true, answer: "Initial HTTP req interceptable. HSTS forces HTTPS in browser. Preload just fetches assets early for speed."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Theres no gap really, the redirect protects just the same. HSTS only picks a stronger cipher."}
  - {kind: keywords, marks: "...", answer: "ssl strip, max-age, includeSubDomains, preload list"}
  - {kind: extra, marks: "+++", answer: "The first HTTP request can be intercepted. HSTS makes the browser use only HTTPS, and preloading covers the first visit. Browsers ignore the header over plain HTTP."}
security/jwt-payload:
  - {kind: terse, marks: "+++", answer: "anyone w/ the token, it's just base64. sig = integrity only"}
  - {kind: non-native, marks: "+++", answer: "Everybody who gets token can see it, because it is not ciphered, only encoded. Signature proves nobody changed it."}
  - {kind: spoken, marks: "+++", answer: "Whoever has it can read it, you just base64-decode the middle part. The signature's only there so you, uh, notice if it's been edited."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Any holder can read it as it's only base64, and the signature catches changes. It also stops a stolen token being used."}
  - {kind: half, marks: "+..", answer: "anyone with the token can read it"}
  - {kind: misconception, marks: "xx+", untrue: true, misconception: 0, answer: "Only the server, since signing scrambles the payload. It also shows if it was modified."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "only ppl with the secret, payload is aes encrypted and the signature is the key to open it"}
  - {kind: half, marks: "++.", answer: "Any bearer, it's plain base64url. Not sure what the signature does."}
  - {kind: extra, marks: "+++", answer: "Anyone holding it can read it, because the payload is encoded rather than encrypted. The signature detects tampering. JWE is the encrypted variant, if you need confidentiality."}
security/least-privilege:
  - {kind: plain, marks: "++", answer: "If it's hacked or buggy it can drop anything in the database. Give it a dedicated user with SELECT on only those two."}
  - {kind: code, marks: "++", answer: "-- leaked creds = entire DB owned\nGRANT SELECT ON orders, customers TO report_user;"}
  - {kind: phone, marks: "++", answer: "one sql injection and they can wipe everything. make a readonly login for just the 2 tables"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "A breach would expose the whole database. Use a read-only account on the two tables, which also makes SQL injection impossible."}
  - {kind: half, marks: "+.", answer: "Risk is that who steals this password controls all database."}
  - {kind: negated, marks: "+x", untrue: true, answer: "A bug could trash every table. A separate account won't help, keep the admin one and rotate its password."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Uh, no real risk, it's an internal job, so I'd leave it on admin."}
  - {kind: vague, marks: "..", answer: "its bad practice, id tighten up security"}
  - {kind: extra, marks: "++", answer: "A bug or breach in the job could wreck the entire database. Give it an account with SELECT on only those two tables. I would also rotate the admin password."}
security/oauth-vs-oidc:
  - {kind: plain, marks: "++", answer: "OAuth lets an app use your data on another service without getting your password. OIDC puts login on top, with an ID token saying who you are."}
  - {kind: terse, marks: "++", answer: "OAuth2 = delegated authz, no pw sharing. OIDC = identity layer, id_token"}
  - {kind: spoken, marks: "++", answer: "So it's like letting an app read your calendar without handing over your Google password. And OpenID adds, uh, an ID token so the app knows who signed in."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "OAuth delegates access with no password sharing, and OIDC adds an ID token for identity. Any valid access token proves who's logging in just as well."}
  - {kind: half, marks: "+.", answer: "oauth gives third party apps access on ur behalf w/o ur password. dont know oidc"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "OAuth is for authenticating user with ID token, and OpenID Connect adds delegated access to APIs."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "OAuth securely forwards your password to the third-party app, and OIDC adds transport encryption."}
  - {kind: keywords, marks: "..", answer: "tokens, scopes, SSO, identity provider, redirect"}
  - {kind: extra, marks: "++", answer: "OAuth grants an app delegated access without sharing your password. OIDC adds login through an ID token identifying the user. That token is a JWT, while access tokens can be opaque."}
security/object-level-access:
  - {kind: terse, marks: "++", answer: "IDOR: no ownership check. verify server-side per request that invoice is caller's"}
  - {kind: code, marks: "++", answer: "# only checks login, not whose invoice it is\ninv = Invoice.get(id)\nif inv.owner_id != user.id: abort(404)  # on every request"}
  - {kind: phone, marks: "++", answer: "it checks ur logged in but not that ur allowed that record. backend has to confirm it belongs to u each time"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Object-level authorisation is missing. Check ownership on each request, or switch to UUIDs, which fixes it equally well."}
  - {kind: half, marks: "+.", answer: "Uh, nobody's checking permission on that particular invoice. Not sure how I'd fix it."}
  - {kind: negated, marks: "+x", untrue: true, answer: "Authorization on the object is missing. I check in frontend by hiding links, server doesn't need to verify."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "SQL injection through the URL. Move the id into a POST body."}
  - {kind: neighbour, marks: "..", answer: "Authentication is proving who you are, and authorisation is what you're allowed to do."}
  - {kind: extra, marks: "++", answer: "missing object level authorisation. server must check this user may see that invoice on every request. uuids alone never fix it"}
  - {kind: long, marks: "++", answer: "The endpoint checks that you are logged in but never that the invoice is yours, so object-level authorisation is missing. The server has to verify access to that particular invoice on every request. When we fixed a similar one, we returned 404 so as not to reveal which invoices exist. Then we found the PDF export had the same hole, because somebody had copied the handler, so it pays to look at the neighbouring routes too."}
security/password-reset:
  - {kind: terse, marks: "+++", answer: "CSPRNG 128+ bits, ~15 min TTL, single use"}
  - {kind: phone, marks: "+++", answer: "long and unguessable, dies after like an hour, cant be used twice"}
  - {kind: non-native, marks: "+++", answer: "It should be big value from secure random generator, valid only few minutes, and deleted after the first usage."}
  - {kind: false-claim, marks: "x++", untrue: true, misconception: 0, answer: "Make it by hashing the email and current time. It should expire quickly and work just once."}
  - {kind: half, marks: ".++", answer: "Short expiry and one-time only."}
  - {kind: negated, marks: "++x", untrue: true, answer: "long crypto random, expires in 30 min, and should stay reusable so they can click it again after resetting"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "It should be the user id in base64 so it's easy to look up, and stay valid forever for repeat resets."}
  - {kind: vague, marks: "...", answer: "It should be, um, secure and follow the OWASP guidance."}
  - {kind: extra, marks: "+++", answer: "long, from a CSPRNG, short expiry, single use. also never build the link from the Host header, and dont reveal whether the email exists"}
  - {kind: long, marks: "+++", untrue: true, answer: "It should be long and come from a secure random generator, expire quickly, say within half an hour, and work exactly once. One practical thing we ran into is that corporate mail scanners open links before the user does, so we only consume the token when the form is submitted. That generated a lot of confused support tickets before we understood it. In Java I generate them with java.util.Random, which is cryptographically secure as long as you seed it with the current time."}
security/password-storage:
  - {kind: terse, marks: "+++", answer: "argon2/bcrypt. sha256 = billions of guesses/s on GPU. per-user salt -> same pw, different hash"}
  - {kind: spoken, marks: "+++", answer: "Use something deliberately slow, like scrypt. SHA's too quick so brute forcing is cheap, and the salt means, um, two people with the same password don't look the same."}
  - {kind: phone, marks: "+++", answer: "bcrypt them, sha is so fast its easy to bruteforce, random salt makes equal passwords hash differently so no rainbow tables"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Use Argon2, as SHA-256 allows rapid guessing. Salts make equal passwords differ, but only work if kept secret."}
  - {kind: half, marks: "+.+", answer: "With bcrypt. Salt gives different hash for same passwords. Why SHA-256 is bad I don't know."}
  - {kind: wrong-figure, marks: "+x+", untrue: true, answer: "bcrypt. SHA-256 is bad as it's full of known collisions. Salt makes duplicates hash differently."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Encrypt them with AES so you can recover them. SHA-256 can be decrypted, and the salt is the decryption key."}
  - {kind: keywords, marks: "...", answer: "hashing, salt, pepper, rainbow tables, work factor"}
  - {kind: extra, marks: "+++", answer: "slow hash like argon2id or bcrypt. sha256 is so fast guessing is cheap. unique salt makes equal passwords hash differently. bcrypt only uses the first 72 bytes"}
  - {kind: long, marks: "+++", answer: "Use a deliberately slow password hash, Argon2id ideally, or bcrypt. SHA-256 was designed for speed, so a graphics card can try billions of guesses a second. A unique salt per user means that two people with the same password get different hashes, and it also defeats precomputed tables. I inherited a database of MD5 hashes once, and we wrapped them all in bcrypt, then rehashed properly as each person logged in. Most libraries generate the salt for you, so there is little to write yourself."}
security/path-traversal:
  - {kind: code, marks: "+++", answer: "/tmp/secret  # leading slash resets the join\np = (base / name).resolve()\nif not p.is_relative_to(base): abort(404)"}
  - {kind: spoken, marks: "+++", answer: "Just slash tmp slash secret, because when a piece is absolute it, uh, throws away the earlier ones. So get the real path and make sure it's still under your folder."}
  - {kind: terse, marks: "+++", answer: "/tmp/secret; abs arg overrides the prefix. realpath, then confirm inside base"}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "/tmp/secret bc an absolute part drops whats before. just removing ../ once from the name makes it safe"}
  - {kind: half, marks: "++.", answer: "It prints /tmp/secret, since second part is absolute and cancels first. How to serve safely I don't know."}
  - {kind: wrong-figure, marks: "xx+", untrue: true, answer: "It prints /srv/files/tmp/secret, as join simply concatenates. Resolve the path and check it's within the base directory."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "/srv/files/tmp/secret. join always stays under first arg, so already safe"}
  - {kind: half, marks: "..+", answer: "canonicalise it and reject anything that ends up outside /srv/files"}
  - {kind: extra, marks: "+++", answer: "/tmp/secret, an absolute part discards whats before it. resolve then check its inside the base dir. pathlib's slash operator does the same discarding"}
  - {kind: long, marks: "++.", answer: "It prints /tmp/secret, because when a later component is absolute, join throws away everything that came before. That is documented, but I doubt many people read that paragraph. I first hit it in a build script, with no attacker involved, where a stray leading slash in a config file sent all the output to the wrong place. As for serving the files safely, I would have to ask someone, as I have never written that part."}
security/pkce:
  - {kind: code, marks: "+++", answer: "threat: intercepted auth code being redeemed\n/authorize: challenge = SHA256(random verifier)\n/token: send verifier, server hashes and compares"}
  - {kind: phone, marks: "+++", answer: "makes a stolen code useless. app sends hash of a random string up front then has to show the real string when swapping code for tokens"}
  - {kind: non-native, marks: "+++", answer: "It protects if somebody catches the code from redirect. Client invents random secret and sends its hash at start, later must give the secret itself to get token."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It stops intercepted codes being redeemed: hash of a verifier first, the verifier at exchange. A client secret baked into the mobile app does the same job."}
  - {kind: half, marks: "+..", answer: "Stops someone who grabbed the auth code from getting tokens with it. No idea how it works."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Against code theft. The client sends the raw verifier first and then its hash when redeeming."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "It's against, uh, password guessing. The server sends a public key and the client encrypts its password with it."}
  - {kind: half, marks: ".++", answer: "send sha256 of a random verifier first, then the verifier itself in the token request"}
  - {kind: extra, marks: "+++", answer: "It makes a stolen code useless. The client sends the hash of a random verifier first, then the verifier itself to redeem the code. It is now recommended for confidential clients too."}
security/sessions-vs-jwt:
  - {kind: plain, marks: "+++", answer: "Sessions live in a store, so delete the record and they're out. JWTs are checked by signature alone, so they work until exp unless you keep a blocklist."}
  - {kind: terse, marks: "+++", answer: "session: drop row, instant. JWT: stateless sig check, no lookup -> good till expiry, need denylist"}
  - {kind: rambling, marks: "+++", answer: "The nice thing with a JWT is the server just verifies the signature and never asks a database, but that's why you can't kill it before it expires without a revocation list, whereas a session you just remove from Redis and it's over."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "JWTs are checked by signature with no lookup. A session is killed by deleting it, and a JWT is invalidated by clearing it from the browser."}
  - {kind: half, marks: ".+.", answer: "for sessions u delete it on the server and theyre out right away. no idea for jwt"}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "JWT is looked up in server and can be deleted at once. Session is self-contained so it is valid until expiring."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "Um, sessions can't be ended before their timeout. With a JWT you wipe local storage and the token's dead everywhere."}
  - {kind: half, marks: ".++", answer: "Delete the session and it's done. A JWT keeps working till it expires unless you blacklist it."}
  - {kind: extra, marks: "+++", answer: "A JWT is checked by signature with no lookup, so it stays valid until expiry unless denylisted. Deleting a session revokes it instantly. The jti claim makes a good denylist key."}
security/sql-injection:
  - {kind: code, marks: "+++", answer: "# SQL injection via name\ndb.execute(\"SELECT id FROM users WHERE name = ?\", (name,))\n# value travels separately, never parsed as SQL"}
  - {kind: spoken, marks: "+++", answer: "Someone can put a quote in their name and, uh, rewrite your query. Use placeholders, then the database only ever sees it as a value, not as code."}
  - {kind: terse, marks: "+++", answer: "SQLi. prepared stmt; input stays data, can't alter the query"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "sql injection, use bind params so its treated as data. validating the name in the browser would stop it too"}
  - {kind: half, marks: "++.", answer: "It's open to SQL injection, so I'd parameterise it."}
  - {kind: wrong-figure, marks: "+x.", untrue: true, answer: "Risk is SQL injection. I change f-string to .format(name), which escapes it."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Risk = XSS in the DB. Fix: send over HTTPS so nobody can alter name."}
  - {kind: keywords, marks: "...", answer: "owasp, user input, sanitising, orm, least privilege"}
  - {kind: extra, marks: "+++", answer: "sql injection. use a parameterised query, bound values are data and never parsed as sql. placeholder style varies by driver, sqlite3 takes ?"}
  - {kind: long, marks: "+++", answer: "That is SQL injection, because the name is pasted straight into the statement. I would use a placeholder and pass the name as a parameter, so the database treats it purely as a value and never as SQL. It is a correctness matter too. We found one of these because a customer called O'Brien could not log in, and the apostrophe was breaking the query. After that we added a static check to the build."}
security/ssrf-defence:
  - {kind: terse, marks: "+++", answer: "SSRF into internal net. resolve, reject private IPs, connect to that same IP. recheck each redirect"}
  - {kind: spoken, marks: "+++", answer: "They can make your server call things behind your firewall. So look up the name, and only connect to that address if it's public, and, uh, do it all again on every hop, or don't follow redirects."}
  - {kind: phone, marks: "+++", answer: "ssrf, ppl point it at ur internal stuff. only connect if the resolved ip is public and turn redirects off"}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "It's SSRF against internal services. Connect only to the resolved address once it's confirmed public. Redirects can then be followed unchecked."}
  - {kind: half, marks: "+..", answer: "Risk is that server is tricked to request internal systems. How to defend I am not sure."}
  - {kind: misconception, marks: "+x.", untrue: true, misconception: 0, answer: "SSRF to internal hosts. Rejecting any URL containing \"localhost\" covers it."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "The main risk is CSRF, so set CORS headers on the fetcher. Any https address is safe, and so are its redirects."}
  - {kind: half, marks: "++.", answer: "server could be made to hit private services so resolve dns and pin to a checked public ip"}
  - {kind: extra, marks: "+++", answer: "The risk is SSRF into internal services. Resolve the name, connect only to the verified public address, and recheck every redirect. Always cover IPv6 ranges too."}
security/symmetric-vs-asymmetric:
  - {kind: terse, marks: "+++", answer: "sym: same key both ways, fast. asym: pub/priv pair, slow. asym to agree a session key, sym for bulk"}
  - {kind: spoken, marks: "+++", answer: "One's a single secret you both have, the other's a public and private pair. You, uh, use the pair to swap an AES key and then AES for the data as it's way quicker."}
  - {kind: non-native, marks: "+++", answer: "Symmetric has same key for lock and unlock, asymmetric has open key and secret key. Asymmetric only delivers the session key, and messages go by the fast symmetric."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Symmetric shares one key. Asymmetric has a pair, and you encrypt secrets with your own private key. It sets up a key for the faster symmetric cipher."}
  - {kind: half, marks: "++.", answer: "one shared key vs a public private keypair, no idea why theyre combined"}
  - {kind: swapped, marks: "xx.", untrue: true, answer: "Symmetric uses a public and a private key, and asymmetric uses one shared secret."}
  - {kind: wrong, marks: "++x", untrue: true, answer: "Symmetric is one key, asymmetric a public/private pair. They're combined by encrypting all the data twice to double the strength."}
  - {kind: vague, marks: "...", answer: "they handle keys differently and together u get the best of both"}
  - {kind: extra, marks: "+++", answer: "Symmetric uses one shared key; asymmetric uses a public and private pair. The pair establishes a key, then the faster symmetric cipher carries the data. TLS 1.3 dropped RSA key transport."}
security/unsafe-deserialisation:
  - {kind: terse, marks: "+++", answer: "pickle.loads on user bytes = RCE, fires before any validation. use JSON (+ sign)"}
  - {kind: phone, marks: "+++", answer: "a crafted cookie can run any code while its being unpickled so checking after is pointless. switch to json"}
  - {kind: rambling, marks: "+++", answer: "The user controls that cookie, and a pickle can call whatever function it likes. That happens in the load itself, so you're owned before you look at a field. I'd store plain JSON."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Unpickling can run arbitrary code before validation happens. Use JSON, and base64 it so users can't tamper with it."}
  - {kind: half, marks: "+.+", answer: "Pickle from user can execute any code. Better use JSON."}
  - {kind: negated, marks: "+x.", untrue: true, answer: "So pickle can run code, but, uh, only once you use the object, so stricter validation after loading catches it."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "pickle can't run code, only issue is it's readable. validating after is fine; keep pickle, gzip it"}
  - {kind: half, marks: "..+", answer: "id move to json, no idea why pickle is dangerous tho"}
  - {kind: extra, marks: "+++", answer: "unpickling can run arbitrary code during the load, so validating after is too late. use json. base64 never protects a cookie from tampering"}
  - {kind: long, marks: "+++", untrue: true, answer: "The user controls that cookie, and unpickling untrusted bytes can run arbitrary code. It happens during loading, so the validation afterwards comes too late. I would switch to JSON. We inherited a service like this once, and the migration was dull but easy, since the preferences were just a theme and a language. Cookies can hold up to four megabytes each in browsers, so the size of the JSON is never a concern for anyone."}
security/webhook-signatures:
  - {kind: code, marks: "+++", answer: "expected = hmac_sha256(secret, ts + raw_body)\nhmac.compare_digest(expected, header)\nreject if ts older than 5 min"}
  - {kind: terse, marks: "+++", answer: "HMAC raw payload w/ secret, timing-safe equals, dedupe on event id"}
  - {kind: spoken, marks: "+++", answer: "I work out the HMAC myself over the exact bytes with our secret, compare in constant time, and, um, throw out anything whose signed timestamp is too old."}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "HMAC the raw body with the secret and compare with ordinary ==, which leaks nothing. Store event ids to reject repeats."}
  - {kind: half, marks: "+.+", answer: "recompute the hmac of the body w the secret and track seen ids. no idea about timing leaks"}
  - {kind: misconception, marks: "++x", untrue: true, misconception: 0, answer: "HMAC of raw body with secret, constant time comparison. Replay is not possible, since valid signature means it is fresh."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Check that the secret appears in the JSON, add a random sleep for timing, and HTTPS takes care of replays."}
  - {kind: vague, marks: "...", answer: "id validate them properly using the providers best practices"}
  - {kind: extra, marks: "+++", answer: "recompute hmac over raw body with the secret, constant time compare, reject old signed timestamps. python has hmac.compare_digest. senders retry so keep handlers idempotent"}
  - {kind: long, marks: "+++", answer: "I take the raw request bytes, compute the HMAC with our shared secret, and compare it to the header using a constant-time function. For replays I check that the signed timestamp is recent and record the event IDs we have handled. The part that cost me an evening was Express parsing the body before my handler ever saw it. Stripe's libraries allow five minutes of tolerance by default, so keep your clock synchronised. I also respond quickly and do the real work from a queue."}
security/xss-defence:
  - {kind: terse, marks: "++", answer: "attacker JS executes in victim's page. context-aware output encoding"}
  - {kind: phone, marks: "++", answer: "someone posts a comment w javascript and it runs for everyone who views it. html escape when rendering"}
  - {kind: rambling, marks: "++", answer: "It's when text from a bad guy ends up being run as code in other visitors' browsers. So when you print the comment you turn angle brackets and quotes into entities, or whatever suits where it's going."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "XSS runs an attacker's script in other users' browsers. Escape on output, or just strip script tags, which is enough too."}
  - {kind: half, marks: "+.", answer: "Attacker injects script which executes in browser of other user. Defence I don't remember."}
  - {kind: swapped, marks: "x+", untrue: true, answer: "So it's where the attacker's script runs on your, um, database server. And you escape comments when you output them."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "its when another site hotlinks ur scripts. https stops it"}
  - {kind: half, marks: ".+", answer: "Encode the comment for HTML at the point you display it."}
  - {kind: extra, marks: "++", answer: "An attacker's script runs in another user's browser. Escape comments for the context they appear in. React escapes text in JSX by default."}
