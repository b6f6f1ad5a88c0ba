track: security
topic: security-auth
title: Authentication and cryptography
questions:
  - id: security/authn-vs-authz
    difficulty: easy
    question: >-
      What is the difference between authentication and authorisation?
    answer: >-
      Authentication verifies who the user is. A password or a passkey does that. Authorisation decides what the user
      is allowed to do. Roles and ownership rules do that. Identity is normally established first, and the server then
      checks permission on every request.
    key_points:
      - text: Authentication verifies who the user is.
        also:
          - Authentication proves identity.
          - Authentication checks that you are who you claim to be.
      - text: Authorisation decides what the user is allowed to do.
        also:
          - Authorisation checks permissions.
          - Authorisation is about which actions and data you may access.
    misconceptions:
      - claim: A user who has logged in needs no further checks.
        correction: Logging in shows identity, not the right to a given action or record.
      - claim: A 403 status means unauthenticated, and 401 means lacking permission.
        correction: 401 means that valid credentials are missing; 403 means that the request is not permitted.
      - claim: Two-factor codes are a form of authorisation.
        correction: A second factor is further proof of identity, so it is authentication.
      - claim: Hiding buttons in the interface is enough to enforce authorisation.
        correction: Users can send requests directly, so the server must check permissions.
    hint: Think of a hotel's front desk and its key cards.

  - id: security/hash-encrypt-encode
    difficulty: easy
    question: >-
      How do encoding, encryption and hashing differ in who can get the original back?
    answer: >-
      Encoding can be reversed by anyone, with no key. Encryption can be reversed only with the right key. Hashing is
      one-way and cannot be reversed. You can still guess inputs and compare the digests. So encode for transport,
      encrypt for secrecy, and hash for fingerprints.
    key_points:
      - text: Encoding can be reversed by anyone, with no key.
        also:
          - Encoding gives no secrecy.
          - Anybody can decode something like Base64.
      - text: Encryption can be reversed only with the right key.
        also:
          - Decryption needs the key.
          - Only a key holder can read encrypted data.
      - text: Hashing is one-way and cannot be reversed.
        also:
          - Hashes are irreversible.
          - You cannot turn a digest back into its input.
    misconceptions:
      - claim: Base64 is a form of encryption.
        correction: It is a public change of representation and hides nothing.
      - claim: Two different inputs can never have the same hash.
        correction: Collisions must exist; a good cryptographic hash only makes them infeasible to find.
      - claim: You can decrypt a hash if you know the salt.
        correction: A salt is not a key; even with it, you can only guess inputs and compare.
      - claim: Passwords should be encrypted rather than hashed.
        correction: Passwords should get a slow, salted hash, because anyone with the key can reverse encryption.
    hint: For each, ask what you would need besides the output.

  - id: security/symmetric-vs-asymmetric
    difficulty: easy
    question: >-
      How do symmetric and asymmetric encryption differ, and why are they often combined?
    answer: >-
      Symmetric encryption uses one shared key to encrypt and decrypt. Asymmetric encryption uses a public key and a
      private key. Asymmetric cryptography sets up a key, and faster symmetric encryption handles the data. TLS works
      this way, which lets two strangers talk privately without having shared a secret beforehand.
    key_points:
      - text: Symmetric encryption uses one shared key to encrypt and decrypt.
        also:
          - Symmetric uses a single secret key.
          - In symmetric schemes both sides hold the same key.
      - text: Asymmetric encryption uses a public key and a private key.
        also:
          - Asymmetric uses a key pair.
          - Anyone can lock with the public key, and only the owner can unlock.
      - text: Asymmetric cryptography sets up a key, and faster symmetric encryption handles the data.
        also:
          - Asymmetric for key exchange, symmetric for bulk speed.
          - Public-key maths is slow, so it is used only to share a session key.
    misconceptions:
      - claim: To send someone a secret, you encrypt it with your own private key.
        correction: You use the recipient's public key; your private key is for signing and decrypting.
      - claim: Symmetric encryption is inherently less secure than asymmetric encryption.
        correction: Symmetric ciphers such as AES are very strong; the difficulty is sharing the key.
      - claim: The two sides exchange private keys during the handshake.
        correction: Private keys never leave their owners; only public keys are exchanged.
      - claim: AES is an asymmetric algorithm and RSA is symmetric.
        correction: AES uses one shared key, whereas RSA uses a public and private pair.
    hint: Count the keys, and think about a large file sent to a stranger.

  - id: security/least-privilege
    difficulty: easy
    question: >-
      A reporting job only reads two tables, but logs in with the database administrator's account. What is the risk,
      and what would you change?
    answer: >-
      A compromise or bug in the job could damage the whole database. The job should have its own account with
      read-only access to those two tables. That is the principle of least privilege, which limits the harm when
      something goes wrong. A separate account is also easier to audit and revoke.
    key_points:
      - text: A compromise or bug in the job could damage the whole database.
        also:
          - The blast radius is the entire database.
          - Anyone who gets the job's credentials can read or change everything.
      - text: The job should have an account with read-only access to those two tables.
        also:
          - Give it a least-privilege account.
          - Grant it only SELECT on the tables that it needs.
    misconceptions:
      - claim: Administrator rights are harmless as long as the job is internal.
        correction: Internal jobs also have bugs and leak credentials, and their rights decide how much harm follows.
      - claim: A read-only account makes SQL injection impossible.
        correction: Injection can still expose whatever the account can read; limited rights only reduce the damage.
      - claim: A strong administrator password removes the risk.
        correction: A bug or compromise in the job still has full rights, however strong the password.
      - claim: Read-only credentials do not need to be kept secret.
        correction: They still give access to data, so they must be protected like other secrets.
    hint: Suppose that its configuration file ends up in the wrong hands.

  - id: security/password-storage
    difficulty: medium
    question: >-
      How should passwords be stored, why is plain SHA-256 a poor choice, and what does a salt do?
    answer: >-
      Passwords should be hashed with a slow algorithm such as Argon2id or bcrypt. SHA-256 is so fast that attackers
      can test guesses very quickly. A unique salt makes identical passwords produce different hashes. The salt is
      stored beside the hash.
    key_points:
      - text: Passwords should be hashed with a slow algorithm such as Argon2id or bcrypt.
        also:
          - Use Argon2, scrypt or bcrypt.
          - Store them with a deliberately expensive password hash.
      - text: SHA-256 is so fast that attackers can test guesses very quickly.
        also:
          - Fast hashes make brute force cheap.
          - A GPU can try billions of SHA-256 guesses a second.
      - text: A unique salt makes identical passwords produce different hashes.
        also:
          - Salts defeat rainbow tables.
          - With a salt, each account has to be cracked separately.
    misconceptions:
      - claim: A salt is useless unless it is kept secret.
        correction: It only needs to be unique, and is normally stored with the hash.
      - claim: Adding a salt makes SHA-256 slow enough for passwords.
        correction: A salt defeats precomputed tables, but each guess is still just as fast.
      - claim: At login, the server decrypts the stored hash to compare passwords.
        correction: The server hashes the submitted password with the stored salt, and compares the results.
      - claim: SHA-256 is unsuitable because it has known collisions.
        correction: No SHA-256 collision is known; its weakness for passwords is its speed.
    hint: Assume that the whole table has been stolen.

  - id: security/jwt-payload
    difficulty: medium
    question: >-
      A colleague wants to put confidential data in the payload of a signed JWT. Who can read it, why, and what is the
      signature for?
    answer: >-
      Anyone who holds a signed JWT can read its payload. The payload is only Base64url-encoded, not encrypted. The
      signature lets the server detect tampering. So keep secrets out of the claims, and verify the signature before
      trusting them. Check the expiry and audience as well.
    key_points:
      - text: Anyone who holds a signed JWT can read its payload.
        also:
          - Whoever has the token can see the claims.
          - No key is needed to read the contents.
      - text: A signed JWT's payload is only encoded, not encrypted.
        also:
          - The payload is just Base64.
          - The claims are not encrypted.
      - text: The signature lets the server detect tampering.
        also:
          - The signature protects integrity.
          - It proves that the issuer made the token and nobody changed it.
    misconceptions:
      - claim: Signing a JWT hides its contents.
        correction: Signing gives integrity only; hiding the claims takes encryption, as in JWE.
      - claim: Switching from HS256 to RS256 encrypts the payload.
        correction: Both algorithms only sign; encrypting a token requires JWE.
      - claim: The signature stops a stolen token from being used.
        correction: A stolen bearer token still has a valid signature, so whoever holds it can use it.
      - claim: HTTPS stops the user from reading the token's payload.
        correction: HTTPS protects the token only in transit; whoever receives it can decode it.
    hint: Recall how each of the three parts of the token is made.

  - id: security/sessions-vs-jwt
    difficulty: medium
    question: >-
      Compare server-side sessions with self-contained JWTs. How is a JWT checked on each request, and what happens in
      each when you must log a user out at
      once?
    answer: >-
      A JWT is verified by its signature without a session lookup. A server-side session is revoked instantly by
      deleting it. A JWT stays valid until it expires unless a denylist is checked. That is why access tokens are
      short-lived and paired with revocable refresh tokens.
    key_points:
      - text: A JWT is verified by its signature without a session lookup.
        also:
          - JWTs are stateless.
          - Any server can check the token without asking a database.
      - text: A server-side session is revoked instantly by deleting it.
        also:
          - Sessions are easy to revoke.
          - Remove the session record and the user is out.
      - text: A JWT stays valid until it expires unless a denylist is checked.
        also:
          - JWTs are hard to revoke.
          - An issued token keeps working until its time runs out.
    misconceptions:
      - claim: Deleting a JWT from the browser invalidates it.
        correction: Any copy of it is still accepted until it expires.
      - claim: A JWT is encrypted by default, so clients cannot read it.
        correction: A typical JWT is only signed, so anyone holding it can read the claims.
      - claim: Revoking the refresh token automatically invalidates JWTs already issued.
        correction: It prevents new access tokens; existing ones work until they expire, unless a denylist is checked.
      - claim: Server-side sessions cannot work across several servers.
        correction: Servers can share a session store, such as Redis or a database.
    hint: Where does the truth about a login live in each design?

  - id: security/password-reset
    difficulty: medium
    question: >-
      What properties should the token in an emailed password reset link have?
    answer: >-
      The reset token must be long and securely random. The reset token must expire after a short time. The reset
      token must work only once. I would tie it to one account, store only its hash, and end existing sessions after
      the reset.
    key_points:
      - text: The reset token must be long and securely random.
        also:
          - The token must be unguessable.
          - Generate it with a cryptographic random source.
      - text: The reset token must expire after a short time.
        also:
          - Make it short-lived.
          - The link should stop working within an hour or so.
      - text: The reset token must work only once.
        also:
          - Make it single-use.
          - Invalidate the link as soon as it has been used.
    misconceptions:
      - claim: A hash of the email address and the time makes a good token.
        correction: Both inputs can be guessed, so anyone could compute the token.
      - claim: "`Math.random` is random enough to generate the token."
        correction: Its output can be predicted; use a cryptographically secure generator.
      - claim: Base64-encoding the user's ID makes the token unguessable.
        correction: Anyone can encode an ID; the token must be securely random.
      - claim: Sending the link over HTTPS removes the need for expiry.
        correction: Links can leak from inboxes, logs and browser history, so they must still expire.
    hint: For as long as it works, the link is as good as the password.

  - id: security/oauth-vs-oidc
    difficulty: medium
    question: >-
      What problem does OAuth 2.0 solve, and what does OpenID Connect add to it?
    answer: >-
      OAuth gives an application delegated access without sharing the user's password. OpenID Connect adds
      authentication through an ID token that identifies the user. The access token is meant for the API, while the ID
      token is meant for the client, which checks its signature, issuer, audience and expiry.
    key_points:
      - text: OAuth gives an application delegated access without sharing the user's password.
        also:
          - OAuth is delegated authorisation.
          - An app gets a limited token to call an API on your behalf.
      - text: OpenID Connect adds authentication through an ID token that identifies the user.
        also:
          - OIDC adds an identity layer.
          - OpenID Connect tells the app who has logged in.
    misconceptions:
      - claim: Any valid access token proves who is logging in to your app.
        correction: It may have been issued to another app, and makes no statement to yours about a login.
      - claim: OAuth 2.0 requires access tokens to be JWTs.
        correction: OAuth 2.0 does not fix the format; access tokens may be opaque strings.
      - claim: OpenID Connect is a separate protocol that replaces OAuth 2.0.
        correction: OpenID Connect is an identity layer built on top of OAuth 2.0.
      - claim: The ID token contains the user's hashed password.
        correction: It holds claims such as subject, issuer and expiry, never the password.
    hint: Compare letting an app read your calendar with signing in to it.

  - id: security/pkce
    difficulty: hard
    question: >-
      In the OAuth authorisation code flow, what threat does PKCE address, and how does it work?
    answer: >-
      PKCE stops a stolen authorisation code from being exchanged for tokens. The client first sends a hash of a
      random secret verifier. The client must present the original verifier to redeem the code. A thief who saw only
      the redirect lacks that verifier.
    key_points:
      - text: PKCE stops a stolen authorisation code from being exchanged for tokens.
        also:
          - It defeats code interception.
          - Someone who grabs the code cannot use it.
      - text: The client first sends a hash of a random secret verifier.
        also:
          - The login request carries a code challenge.
          - The app makes up a one-off secret and sends its SHA-256 at the start.
      - text: The client must present the original verifier to redeem the code.
        also:
          - The token request must include the matching verifier.
          - The server issues tokens only if the revealed secret fits the earlier hash.
    misconceptions:
      - claim: A client secret built into a mobile app gives the same protection.
        correction: Anyone can extract a secret that ships in an app.
      - claim: PKCE encrypts the authorisation code in the redirect.
        correction: The code is sent as usual; PKCE makes it useless without the verifier.
      - claim: PKCE also stops a stolen access token from being used.
        correction: PKCE protects only the code exchange; a stolen bearer token still works.
      - claim: The same verifier can safely be reused for every login.
        correction: The client must generate a fresh random verifier for each authorisation request.
    hint: How can the server know that whoever finishes the flow also began it?

  - id: security/webhook-signatures
    difficulty: hard
    question: >-
      You receive payment webhooks and share a secret with the sender. How do you verify them, avoid timing leaks, and
      stop replays?
    answer: >-
      The receiver recomputes an HMAC of the raw body with the shared secret. The signatures must be compared in
      constant time. A signed timestamp or recorded event ID lets the receiver reject replays. I would verify before
      parsing, since serialising the JSON again can change its bytes.
    key_points:
      - text: The receiver recomputes an HMAC of the raw body with the shared secret.
        also:
          - Verify an HMAC signature.
          - Compute a keyed hash of the exact bytes and match it to the header.
      - text: The signatures must be compared in constant time.
        also:
          - Use a timing-safe comparison.
          - Compare with `hmac.compare_digest` instead of ordinary equality.
      - text: A signed timestamp or recorded event ID lets the receiver reject replays.
        also:
          - Reject old timestamps.
          - Remember the IDs that you have handled and ignore repeats.
    misconceptions:
      - claim: A valid signature proves that the request is new.
        correction: A captured request keeps its valid signature when it is sent again.
      - claim: The HMAC encrypts the body so that nobody else can read it.
        correction: An HMAC proves integrity and origin; TLS is what keeps the body confidential.
      - claim: HTTPS alone proves that the webhook came from the payment provider.
        correction: Ordinary HTTPS authenticates only the receiving server; anyone can send it a request.
      - claim: Comparing signatures with `==` takes constant time.
        correction: Ordinary comparison can stop at the first difference; use a function such as `hmac.compare_digest`.
    hint: Consider a forged request, and then a true one that was recorded.

  - id: security/gcm-nonce-reuse
    difficulty: hard
    question: >-
      A colleague encrypts every record with AES-GCM, using one key and a fixed nonce. Which of GCM's guarantees does
      that break, and what would you do?
    answer: >-
      Reusing a nonce repeats the keystream, which leaks information about the plaintexts. Reusing a nonce also lets
      an attacker forge messages. Every encryption under a key needs a unique nonce. I would store each nonce beside
      its ciphertext, and re-encrypt the existing records under a new key.
    key_points:
      - text: Reusing a nonce repeats the keystream, which leaks information about the plaintexts.
        also:
          - Nonce reuse breaks confidentiality.
          - XORing two ciphertexts gives the XOR of the messages.
      - text: Reusing a nonce also lets an attacker forge messages.
        also:
          - It breaks integrity too.
          - The authentication key can be recovered and tags faked.
      - text: Every encryption under a key needs a unique nonce.
        also:
          - Use a fresh nonce each time.
          - Generate a new random IV for every record.
    misconceptions:
      - claim: A fixed nonce is safe as long as it stays secret.
        correction: The harm comes from repeating it; a nonce may be public but must be unique.
      - claim: Nonce reuse reveals the AES encryption key itself.
        correction: It exposes keystream and the authentication subkey, but not the AES key.
      - claim: Switching to a 256-bit key makes nonce reuse safe.
        correction: A repeated nonce repeats the keystream whatever the key size.
      - claim: Nonce reuse matters only when two plaintexts are identical.
        correction: Any two messages with the same key and nonce leak the XOR of their plaintexts.
    hint: GCM is built on counter mode.
