security/authn-vs-authz:
  plainly: >-
    These two words sound alike. What question does each answer?
  assume: >-
    An ordinary web application with user accounts.
  why: >-
    Identity is settled once for a session, usually by a library. Permission depends on each action and each record, so
    it is spread through your own code and easily forgotten. Being logged in proves little where anyone can sign up.
  example: >-
    Sam logs in with a passkey, which is authentication. Sam opens the payroll page and is refused, which is
    authorisation.

security/hash-encrypt-encode:
  plainly: >-
    All three turn data into something that looks scrambled. For each, who can turn it back?
  assume: >-
    Modern, unbroken algorithms and cryptographic hashes.
  why: >-
    Looking unreadable is not protection: ask what secret is needed to undo it. A hash has no secret, so it hides only
    inputs that are too many to guess. Hashed phone numbers, for instance, can be found by trying them all.
  example: |-
    ```python
    from base64 import b64decode
    print(b64decode("c2VjcmV0"))
    # b'secret'
    ```
    No key was needed.

security/symmetric-vs-asymmetric:
  plainly: >-
    What is the difference between these two families of encryption, and why do real systems use both together?
  assume: >-
    Two parties on an untrusted network. No mathematics is needed.
  why: >-
    One family solves key distribution, and the other is fast enough for bulk data. Using the slow one only for a small
    key gets both benefits. You still need to know whose public key you hold, which is the job of certificates.
  example: >-
    To send a 2 GB file, encrypt it with a random 32-byte AES key, and encrypt only that key with the recipient's public
    key.

security/least-privilege:
  plainly: >-
    A job that only looks at two tables signs in as the all-powerful user. What could go wrong, and what should it use?
  assume: >-
    A production PostgreSQL database with customer data. You can change its setup and the job's.
  why: >-
    What the code means to do is no limit on what its credentials can do. A rule enforced by the database still holds
    when the code is wrong or the password leaks. Start from nothing and add, since nobody dares remove rights later.
  example: >-
    After `GRANT SELECT ON orders, products TO reporting`, and nothing more, a stray `DELETE FROM orders` fails with
    "permission denied".

security/password-storage:
  plainly: >-
    What should your database hold in place of each password? What is wrong with just SHA-256, and what is a salt for?
  assume: >-
    A site with a million accounts, whose database might one day be stolen.
  why: >-
    Once hashes are stolen, login limits no longer apply, and the cost of each guess is the only brake. A salt forces
    that cost to be paid separately for every account. Argon2id also needs a lot of memory, which blunts graphics cards.
  example: >-
    At 10 billion SHA-256 guesses a second, a billion candidates take a tenth of a second. At 1,000 a second, they take
    over 11 days for each account.

security/jwt-payload:
  plainly: >-
    Someone plans to keep secrets inside a signed token. Who could see them, why, and what does signing achieve?
  assume: >-
    The usual three-part token, given to a browser over HTTPS.
  why: >-
    Integrity and secrecy are separate properties, and a signature gives only the first. Tokens also end up in logs and
    browser storage. If claims must be hidden, use an encrypted JWE, or keep them on the server behind an opaque ID.
  example: |-
    ```python
    from base64 import urlsafe_b64decode
    print(urlsafe_b64decode("eyJwYXkiOjkwMDB9"))
    # b'{"pay":9000}'
    ```

security/sessions-vs-jwt:
  plainly: >-
    A login can be remembered on the server or carried in a token. How is the token checked each time, and how do you
    throw someone out immediately under each scheme?
  assume: >-
    Ten servers and a million users. One account has just been reported stolen.
  why: >-
    A token is a cached decision, and like any cache it can go stale. Checking a denylist brings back the lookup that it
    was meant to avoid. Its lifetime is really a choice of how long you can tolerate outdated permissions.
  example: >-
    A 15-minute token is issued at 10:00, and the account is disabled at 10:01. The token works until 10:15. A deleted
    session fails on the next request.

security/password-reset:
  plainly: >-
    You email someone a link for choosing a new password. What must be true of the code in that link?
  assume: >-
    A public site with ordinary accounts, served over HTTPS.
  why: >-
    The token is a temporary password that sits in a mailbox, so it deserves the same care. A fast hash is enough for
    storing it, because it is too random to guess. Spend it when the form is submitted, since mail scanners open links.
  example: >-
    Make it with `secrets.token_urlsafe(32)`. Store its SHA-256 with the user and a 30-minute expiry, and delete that
    row in the transaction that sets the password.

security/oauth-vs-oidc:
  plainly: >-
    What was OAuth invented to let you do, and what more do you get from OpenID Connect?
  assume: >-
    A web application and an outside provider. You need not list the flows.
  why: >-
    An access token says that its bearer may do something, not who has just logged in to your app. If you treat it as a
    login, a token issued to another app might be accepted. An ID token names its audience, which closes that gap.
  example: >-
    A printing site reads your photos with an access token: that is OAuth. It signs you in from an ID token's `iss` and
    `sub`: that is OpenID Connect.

security/pkce:
  plainly: >-
    What attack was PKCE added to OAuth to stop, and what are its steps?
  assume: >-
    A mobile app that signs in through the system browser, using the recommended method.
  why: >-
    The code returns through the browser, where other software may see it, and an installed app cannot keep a fixed
    secret. PKCE makes a new secret for each login and shows only its hash on that route. It is now advised for
    server-side clients too.
  example: >-
    The app sends `code_challenge`, the Base64url SHA-256 of its verifier. Another app catches the code but has no
    `code_verifier`, and gets `invalid_grant`.

security/webhook-signatures:
  plainly: >-
    A payment provider calls your server, and you both know a secret. How do you tell that a call is real, give nothing
    away by how long you take, and refuse a recorded one?
  assume: >-
    JSON over HTTPS to a public address, at 50 events a second. You may choose the scheme.
  why: >-
    A signature proves who made a message, but not when, so a copy stays valid for ever unless time is signed too. An
    ordinary comparison may stop at the first wrong byte, which leaks progress. The time window also bounds how long a
    captured call is of use.
  example: >-
    Compute HMAC-SHA256 over the timestamp, a dot and the raw body. Check it with `hmac.compare_digest`, refuse anything
    over five minutes old, and skip event IDs already seen.

security/gcm-nonce-reuse:
  plainly: >-
    Every record is encrypted with the same key and the same nonce. Which protections are lost, and how do you put it
    right?
  assume: >-
    A million records. An attacker can read and alter the stored data, but has no key.
  why: >-
    GCM encrypts by XOR with a stream fixed by the key and nonce, so XORing two ciphertexts cancels it. Two tags under
    one nonce also give equations for the authentication key. Random 96-bit nonces are fine for up to about 2³² messages
    a key.
  example: >-
    With stream byte `1100`, plaintexts `1010` and `0011` become `0110` and `1111`. Both pairs XOR to `1001`, so knowing
    one plaintext reveals the other.
