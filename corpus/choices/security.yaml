- id: choice/security-salt-purpose
  topic: security-auth
  difficulty: easy
  question: |-
    Each password hash has its own random salt, stored beside it. The whole table leaks. What do the salts still achieve?
  right:
    text: Each guess has to be hashed separately for each account
    why: Equal passwords get different hashes, so work cannot be precomputed or shared between accounts.
  wrong:
  - text: Each guess at a single account takes far longer to hash
    why: Slowness comes from the hash's work factor. A salt adds almost nothing to it.
  - text: Weak passwords become as hard to guess as long random ones
    why: A known salt adds no secrecy, so common passwords still fall quickly.
  - text: Nothing, because a salt works only while it is secret
    why: Salts need to be unique rather than secret. The secret kind of addition is a pepper.
- id: choice/security-signing-keys
  topic: security-auth
  difficulty: easy
  question: |-
    Asha digitally signs a release, and Ben checks the signature. Which keys do they use?
  right:
    text: She uses her private key, and he uses her public key
    why: Only she can make the signature, and anyone with her public key can check it.
  wrong:
  - text: She uses his public key, and he uses his private key
    why: That is how she would encrypt for him. It proves nothing about the sender.
  - text: She uses her public key, and he uses her private key
    why: This swaps the roles. Anyone could sign, and her private key would have to be shared.
  - text: She uses her private key, and he uses his public key
    why: The keys must come from the same pair. His keys play no part.
- id: choice/security-phishing-resistant
  topic: security-auth
  difficulty: medium
  question: |-
    Which second factor still protects a user who tries to log in on a convincing fake site that relays everything in real time?
  right:
    text: A WebAuthn hardware security key
    why: Its response is bound to the site's real domain, so a lookalike cannot get a usable one.
  wrong:
  - text: A code from an authenticator app
    why: A short lifetime does not help when the code is passed on within seconds.
  - text: A code sent by text message
    why: It arrives by a separate channel, but the user still types it into the fake site.
  - text: A push prompt approved on a phone
    why: The user expects a prompt, and so approves the relayed login.
- id: choice/security-jwt-audience
  topic: security-auth
  difficulty: hard
  question: |-
    One identity provider issues JWTs for many APIs. Your API checks the signature with a pinned algorithm, the issuer and the expiry. What else must it check to reject tokens meant for another API?
  right:
    text: The `aud` claim
    why: The audience names the intended recipient. A good signature shows only who issued the token.
  wrong:
  - text: The `sub` claim
    why: The subject identifies the user, who may be the same for both APIs.
  - text: The `kid` header
    why: It selects the signing key, which a provider commonly shares across APIs.
  - text: The `jti` claim
    why: A unique token id helps to spot reuse, but says nothing of the intended recipient.
- id: choice/security-leaked-key
  topic: security-auth
  difficulty: easy
  question: |-
    A live API key was pushed to a public repository an hour ago. What should you do first?
  right:
    text: Revoke the key and issue a new one
    why: Assume that it has been copied. Only revoking it makes those copies useless.
  wrong:
  - text: Rewrite the history and force-push
    why: Cleaning the history does not reach clones or scanners that already have the key.
  - text: Make the repository private
    why: That stops new readers, but does not undo an hour of exposure.
  - text: Delete the key in a new commit
    why: The key stays in the earlier commit, and it still works.
- id: choice/security-session-id-at-login
  topic: security-auth
  difficulty: medium
  question: |-
    A site gives each visitor a random session id, and keeps the same id after login. Which change addresses the resulting risk of session fixation?
  right:
    text: Issue a new id at each login
    why: An id that someone planted or learnt beforehand then never becomes an authenticated one.
  wrong:
  - text: Make the id longer and harder to guess
    why: Fixation involves no guessing. The other party already knows the id.
  - text: Sign the id to show that the site issued it
    why: Anyone can get a validly signed id just by visiting the site.
  - text: Hash the id before storing it on the server
    why: That protects a leaked session table, but the known id still works.
- id: choice/security-dynamic-sort-column
  topic: security-web
  difficulty: medium
  question: |-
    A user chooses the column by which a PostgreSQL query sorts. How should that choice safely reach `ORDER BY`?
  right:
    text: Map it to one of a fixed set of column names in code
    why: Only names that you wrote can then appear in the SQL.
  wrong:
  - text: Pass it as a bound parameter, like any other input
    why: Parameters carry values rather than identifiers, so this would not sort by the column.
  - text: Escape its single quotes and add it to the SQL text
    why: The input is not inside a string literal, so it needs no quote to change the query.
  - text: Offer only valid column names in the form's drop-down
    why: A request can hold any value, whatever the form offers.
- id: choice/security-same-origin
  topic: security-web
  difficulty: easy
  question: |-
    Which URL has the same origin as `https://app.example.com/home`?
  right:
    text: '`https://app.example.com:443/admin`'
    why: The scheme, host and port match, as 443 is the default. The path is no part of an origin.
  wrong:
  - text: '`https://api.example.com/home`'
    why: A sibling subdomain is the same site, but a different origin.
  - text: '`http://app.example.com/home`'
    why: A matching host is not enough, because the scheme is part of the origin.
  - text: '`https://app.example.com:8443/home`'
    why: Cookies ignore ports, but origins do not.
- id: choice/security-display-name-sink
  topic: security-web
  difficulty: easy
  question: |-
    `name` comes from another user's profile, and `el` is a `div`. Which line shows it without a risk of cross-site scripting?
  right:
    text: '`el.textContent = name`'
    why: The value becomes a text node and is never parsed as HTML.
  wrong:
  - text: '`el.innerHTML = name`'
    why: Script elements added this way do not run, but event handler attributes can.
  - text: '`el.innerHTML = name.replaceAll("<script>", "")`'
    why: Removing one tag leaves many other ways for markup to run code.
  - text: '`el.innerHTML = JSON.stringify(name)`'
    why: JSON encoding leaves angle brackets alone, so the markup is still parsed.
- id: choice/security-cors-simple-post
  topic: security-web
  difficulty: hard
  question: |-
    A page on another origin uses `fetch` to send your API a form-encoded `POST` with no custom headers. Your API sends no CORS headers and has no origin check. What happens?
  right:
    text: The handler runs, but the page cannot read the response
    why: This kind of request needs no preflight, so the lack of CORS headers does not prevent its side effects.
  wrong:
  - text: The preflight fails, so the handler never runs
    why: Not every `POST` is preflighted. A JSON content type or a custom header would cause one.
  - text: The handler runs, and the page can read the response
    why: Being exempt from preflight does not grant access to the response.
  - text: The server rejects the request before the handler runs
    why: CORS is enforced by the browser. A server rejects nothing unless it is set up to.
- id: choice/security-samesite-lax
  topic: security-web
  difficulty: hard
  question: |-
    A session cookie is set with an explicit `SameSite=Lax`. Which request from an unrelated site still carries it?
  right:
    text: A top-level `GET` from a clicked link
    why: Lax allows top-level navigation with safe methods, which is why a `GET` must not change state.
  wrong:
  - text: A top-level `POST` from a submitted form
    why: Being top-level is not enough. The method must also be safe.
  - text: A `GET` for an embedded image
    why: A safe method is not enough. Subresource requests do not get the cookie.
  - text: A `fetch` with credentials included
    why: Asking for credentials does not override the cookie's own restriction.
- id: choice/security-mass-assignment
  topic: security-web
  difficulty: medium
  question: |-
    Users have an `is_admin` field. What fixes the flaw in this handler for editing your own profile?

    ```python
    for field, value in request.json.items():
        setattr(current_user, field, value)
    current_user.save()
    ```
  right:
    text: Copy only fields listed as editable
    why: This is mass assignment. The server must decide which fields a caller may set.
  wrong:
  - text: Save the fields with a parameterised query
    why: That prevents SQL injection, but stores an unwanted `is_admin` just as faithfully.
  - text: Require a valid CSRF token with the request
    why: The user is sending this on purpose, and has a valid token.
  - text: Leave `is_admin` out of the profile form
    why: A client can send fields that the form does not show.

- id: choice/security-prod-frontend-secret
  topic: security-production
  difficulty: easy
  question: A build inlines an API secret from an environment variable into browser code. Who can read it?
  right:
    text: Anyone who can load the script
    why: The value is in the downloaded file.
  wrong:
  - text: Just the people with access to the build server
    why: Visitors get it too.
  - text: Nobody, once it is minified
    why: Minifying preserves strings.
  - text: Nobody, if it is served over HTTPS
    why: The recipient decrypts it.

- id: choice/security-prod-tls-verify-off
  topic: security-production
  difficulty: easy
  question: A client turns off certificate verification to silence an error. What does it lose?
  right:
    text: Assurance of the server's identity
    why: An interceptor can pose as the server.
  wrong:
  - text: Encryption of the traffic
    why: It is still encrypted, to an unverified party.
  - text: Response compression
    why: That is unrelated.
  - text: The ability to send authentication cookies
    why: They are still sent.

- id: choice/security-prod-compromised-host
  topic: security-production
  difficulty: medium
  question: A server shows signs of a root compromise. What is the soundest response?
  right:
    text: Isolate it, preserve evidence and rebuild
    why: Nothing on it can be trusted.
  wrong:
  - text: Delete the suspicious files
    why: Other footholds may remain.
  - text: Reboot it and watch
    why: That destroys evidence in memory.
  - text: Change the root password
    why: A back door needs no password.
