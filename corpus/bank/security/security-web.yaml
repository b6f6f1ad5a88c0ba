track: security
topic: security-web
title: Web security
questions:
  - id: security/sql-injection
    difficulty: easy
    question: |-
      You find this Python in a code review. What is the risk, what would you change, and why does that work?

      ```python
      db.execute(
          f"SELECT id FROM users WHERE name = '{name}'"
      )
      ```
    answer: >-
      Building the query from user input allows SQL injection. The code should use a parameterised query. Bound
      parameters are treated as data and never as SQL. Column names cannot be bound, so those need an allowlist. The
      same goes for table names and sort directions.
    key_points:
      - text: Building the query from user input allows SQL injection.
        also:
          - It is open to SQL injection.
          - A crafted name can change what the statement does.
      - text: The code should use a parameterised query.
        also:
          - Use a prepared statement.
          - Put in a placeholder and bind the name to it.
      - text: Bound parameters are treated as data and never as SQL.
        also:
          - Parameters separate code from data.
          - The database does not parse the value as part of the command.
    misconceptions:
      - claim: Validating the name in the browser prevents injection.
        correction: Anyone can send a request without using your page.
      - claim: Using `str.format` instead of an f-string makes it safe.
        correction: Any string formatting puts the input into the SQL text; pass it as a bound parameter.
      - claim: Using an ORM makes SQL injection impossible.
        correction: Raw SQL fragments built from input are still injectable through an ORM.
      - claim: Injection is harmless here because the query is only a `SELECT`.
        correction: An injected `SELECT` can bypass checks or expose other tables' data.
    hint: What happens for a customer called O'Brien?

  - id: security/xss-defence
    difficulty: easy
    question: >-
      What is cross-site scripting, and what is the main defence when you display users' comments?
    answer: >-
      Cross-site scripting runs an attacker's script in another user's browser. The script can then act as that user
      on your site. Untrusted text must be escaped for the context where it is output. If comments need rich HTML, I
      would pass them through a well-maintained sanitiser.
    key_points:
      - text: Cross-site scripting runs an attacker's script in another user's browser.
        also:
          - XSS injects JavaScript into your page.
          - Someone's input is executed as code for other visitors.
      - text: Untrusted text must be escaped for the context where it is output.
        also:
          - Use output encoding.
          - Render comments as plain text through auto-escaping templates.
    misconceptions:
      - claim: Removing script tags is enough to stop XSS.
        correction: Event handler attributes and URLs can run script too.
      - claim: Serving the site over HTTPS prevents XSS.
        correction: HTTPS protects data in transit, and delivers an injected script like any other content.
      - claim: "`HttpOnly` cookies make XSS harmless."
        correction: The script cannot read the cookie, but can still read the page and act as the user.
      - claim: Parameterised SQL queries also prevent XSS.
        correction: They protect the database query; stored text must still be escaped when it is displayed.
    hint: How does a browser tell your markup from what a visitor typed?

  - id: security/cookie-flags
    difficulty: easy
    question: >-
      What do the `HttpOnly`, `Secure` and `SameSite` attributes each do for a session cookie?
    answer: >-
      `HttpOnly` stops JavaScript from reading the cookie. `Secure` sends the cookie only over HTTPS. `SameSite`
      restricts sending the cookie on cross-site requests. For a session I would set all three, with `SameSite` at
      `Lax` or `Strict`, since each closes a different route.
    key_points:
      - text: '`HttpOnly` stops JavaScript from reading the cookie.'
        also:
          - '`HttpOnly` hides it from scripts.'
          - With `HttpOnly`, injected code cannot steal the value.
      - text: '`Secure` sends the cookie only over HTTPS.'
        also:
          - '`Secure` means TLS only.'
          - With `Secure`, it never travels over plain HTTP.
      - text: '`SameSite` restricts sending the cookie on cross-site requests.'
        also:
          - '`SameSite` mitigates CSRF.'
          - '`SameSite` can hold it back when another site starts the request.'
    misconceptions:
      - claim: '`HttpOnly` prevents cross-site scripting.'
        correction: Injected script still runs and can send requests; it just cannot read that cookie.
      - claim: "`Secure` encrypts the cookie's value in the browser's storage."
        correction: "`Secure` only limits the cookie to secure connections; it does not encrypt the value."
      - claim: "`HttpOnly` cookies are not sent with `fetch` requests."
        correction: The browser still attaches them; scripts simply cannot read them.
      - claim: "`SameSite=Lax` blocks the cookie on every cross-site request."
        correction: "`Lax` still sends it on top-level GET navigations, such as following a link."
    hint: Think of three different ways in which a cookie could leak or be misused.

  - id: security/object-level-access
    difficulty: easy
    question: >-
      A logged-in user changes `/invoices/41` to `/invoices/42` and sees someone else's invoice. What is the flaw, and
      how do you fix it?
    answer: >-
      The endpoint is missing an authorisation check on the object. The server must verify on every request that the
      user may access that invoice. I would put that rule in a shared data access layer, and test it with two
      different accounts.
    key_points:
      - text: The endpoint is missing an authorisation check on the object.
        also:
          - It is an IDOR.
          - The server confirms the login but not whose invoice it is.
      - text: The server must verify on every request that the user may access that invoice.
        also:
          - Check ownership on the server.
          - Limit the query to the current user's records.
    misconceptions:
      - claim: Switching to UUIDs fixes the flaw.
        correction: They are harder to guess, but anyone who learns one still gets the invoice.
      - claim: Sending the ID in a POST body fixes it.
        correction: Users can edit a request body as easily as a URL; the server must check access.
      - claim: This flaw is a form of cross-site request forgery.
        correction: It is an insecure direct object reference, a kind of broken access control.
      - claim: Requiring a valid login token is enough to stop it.
        correction: The user is already logged in; the server must check access to that particular invoice.
    hint: What question did the handler forget to ask?

  - id: security/csrf
    difficulty: medium
    question: >-
      Why does cross-site request forgery work against a site whose session cookie has no `SameSite` restriction, and
      what should the server check to stop it?
    answer: >-
      Browsers attach cookies automatically, even to requests started by another site. State-changing requests should
      require a CSRF token or a verified origin. Setting `SameSite` on the cookie adds another layer, by limiting when
      it is attached. GET requests should never change anything.
    key_points:
      - text: Browsers attach cookies automatically, even to requests started by another site.
        also:
          - Cookies are sent automatically.
          - A hostile page can submit a request that carries the victim's session.
      - text: State-changing requests should require a CSRF token or a verified origin.
        also:
          - Use anti-CSRF tokens.
          - Demand a secret form value that other sites cannot read.
    misconceptions:
      - claim: Accepting only POST requests prevents CSRF.
        correction: Another site can submit a POST form automatically.
      - claim: The attacker's site reads and steals the session cookie.
        correction: The attacker never sees the cookie; the browser attaches it to the forged request.
      - claim: Marking the cookie `HttpOnly` prevents CSRF.
        correction: "`HttpOnly` stops scripts from reading the cookie, but the browser still sends it."
      - claim: Serving the site over HTTPS prevents CSRF.
        correction: A forged request travels over HTTPS too, with the cookie attached.
    hint: How does your server know that the user meant to send this?

  - id: security/cors
    difficulty: medium
    question: >-
      What does the same-origin policy restrict, what does CORS change, and does CORS protect your API from `curl`?
    answer: >-
      The same-origin policy stops scripts from reading responses from other origins. CORS headers let a server allow
      chosen origins to read its responses. Only browsers enforce CORS, so it does not stop curl. The API still needs
      its own authentication.
    key_points:
      - text: The same-origin policy stops scripts from reading responses from other origins.
        also:
          - It blocks cross-origin reads.
          - A page cannot look at data fetched from a different origin.
      - text: CORS headers let a server allow chosen origins to read its responses.
        also:
          - CORS relaxes the policy.
          - The server lists which other sites may use its replies.
      - text: Only browsers enforce CORS, so it does not stop curl.
        also:
          - Non-browser clients ignore CORS.
          - A command-line tool can call the API whatever the headers say.
    misconceptions:
      - claim: A strict CORS policy stops unauthorised clients from calling an API.
        correction: It only governs what browsers let pages do.
      - claim: The same-origin policy stops every cross-origin request from being sent.
        correction: Forms, images and simple requests are still sent; scripts are stopped from reading the responses.
      - claim: Every cross-origin request triggers a preflight.
        correction: Simple requests, such as a plain GET or a form-style POST, have no preflight.
      - claim: Different ports on one host count as the same origin.
        correction: An origin is the scheme, host and port together.
    hint: Ask which program applies the rule, and whom it protects.

  - id: security/path-traversal
    difficulty: medium
    question: |-
      On Linux, what does this Python print, and why? How would you safely serve a file whose name comes from a user?

      ```python
      import os.path

      print(os.path.join("/srv/files", "/tmp/secret"))
      ```
    answer: >-
      The code prints the path `/tmp/secret`. An absolute component makes the join discard everything before it. The
      resolved path must be checked to lie inside the base directory. Resolving also deals with parent references and
      symbolic links. Better still, look files up by an ID.
    key_points:
      - text: The code prints the path `/tmp/secret`.
        also:
          - The output is `/tmp/secret`.
          - You get just the second path.
      - text: An absolute component makes the join discard everything before it.
        also:
          - An absolute path overrides the base.
          - The leading slash throws away the first directory.
      - text: The resolved path must be checked to lie inside the base directory.
        also:
          - Canonicalise it and check containment.
          - Work out the real location and refuse anything outside the folder.
    misconceptions:
      - claim: '`os.path.join` always keeps the result under its first argument.'
        correction: 'It offers no containment: absolute paths and `..` both escape.'
      - claim: Stripping `../` from the name is enough.
        correction: Absolute paths, symbolic links and nested patterns survive that; check the resolved path instead.
      - claim: "`os.path.normpath` alone makes the path safe."
        correction: It only tidies the text; the result can still lie outside the base directory.
      - claim: "`os.path.abspath` resolves symbolic links as well."
        correction: "`abspath` does not follow links; use `os.path.realpath` or `Path.resolve`."
    hint: Look at the first character of each argument.

  - id: security/command-injection
    difficulty: medium
    question: |-
      A user supplies `name` in this Python. What is the risk, and how would you rewrite the call?

      ```python
      subprocess.run(f"gzip {name}", shell=True)
      ```
    answer: >-
      The shell interprets special characters in the name, allowing command injection. The arguments should be passed
      as a list without a shell. I would also put `--` before the name so that it cannot be read as an option, and
      check that the path is one this user may touch.
    key_points:
      - text: The shell interprets special characters in the name, allowing command injection.
        also:
          - It allows shell injection.
          - A crafted file name can run extra commands.
      - text: The arguments should be passed as a list without a shell.
        also:
          - Use an argument list and drop `shell=True`.
          - Start the program directly with the name as its own argument.
    misconceptions:
      - claim: Wrapping the name in double quotes makes the command safe.
        correction: The name can contain quotes, and substitutions still run inside double quotes.
      - claim: Removing semicolons from the name is enough.
        correction: The shell also interprets pipes, ampersands, newlines and command substitution.
      - claim: Using `os.system` instead avoids the injection.
        correction: "`os.system` also passes the string to a shell, so the risk is the same."
      - claim: Passing a list also stops the name being read as an option.
        correction: A name starting with a dash is still an option to `gzip`, unless `--` comes first.
    hint: Which program reads that string first?

  - id: security/hsts
    difficulty: medium
    question: >-
      Your site already redirects HTTP to HTTPS. What gap remains, and how do HSTS and preloading close it?
    answer: >-
      The initial plain HTTP request can be intercepted before the redirect. HSTS tells the browser to use only HTTPS
      for the site. Preloading protects even the first visit to the site. Removal from that list is slow, so check
      every subdomain first.
    key_points:
      - text: The initial plain HTTP request can be intercepted before the redirect.
        also:
          - SSL stripping is still possible.
          - Someone on the network can tamper with the unencrypted first request.
      - text: HSTS tells the browser to use only HTTPS for the site.
        also:
          - HSTS forces HTTPS in the browser.
          - The browser remembers to upgrade requests before sending them.
      - text: Preloading protects even the first visit to the site.
        also:
          - The preload list covers first contact.
          - Browsers ship already knowing that the domain needs HTTPS.
    misconceptions:
      - claim: A server-side redirect gives the same protection as HSTS.
        correction: The redirect itself travels unencrypted and can be replaced.
      - claim: Browsers honour the HSTS header even over plain HTTP.
        correction: Browsers ignore the header unless it arrives over a valid HTTPS connection.
      - claim: HSTS covers all subdomains by default.
        correction: Subdomains are covered only when the policy has `includeSubDomains`.
      - claim: HSTS pins the site's certificate in the browser.
        correction: HSTS only requires HTTPS; any valid, trusted certificate is accepted.
    hint: Follow someone who types the bare domain on café Wi-Fi.

  - id: security/file-upload-safety
    difficulty: medium
    question: >-
      Users can upload profile pictures. How would you validate, name and serve the files safely?
    answer: >-
      The server should verify the actual content against allowed image types. Files should be stored under names that
      the server generates. Uploads should be served from a separate domain where they cannot execute. I would also
      cap the file size and dimensions.
    key_points:
      - text: The server should verify the actual content against allowed image types.
        also:
          - Validate the file's bytes.
          - Decode and re-encode each picture to be sure that it is one.
      - text: Files should be stored under names that the server generates.
        also:
          - Use random file names.
          - Never build the path from the name that the user sent.
      - text: Uploads should be served from a separate domain where they cannot execute.
        also:
          - Serve them from an isolated origin.
          - Keep them in object storage, away from the application's code and cookies.
    misconceptions:
      - claim: The upload's `Content-Type` header proves what kind of file it is.
        correction: The client chooses that header and can put anything in it.
      - claim: Checking the file extension is enough to validate an image.
        correction: The uploader chooses the extension, so the server must check the content.
      - claim: SVG files are safe because they are only images.
        correction: An SVG can contain scripts, which run when it is opened directly.
      - claim: Validating the file in the browser makes server checks unnecessary.
        correction: Anyone can bypass the browser and upload directly, so the server must validate.
    hint: List everything about an upload that the sender controls.

  - id: security/ssrf-defence
    difficulty: hard
    question: >-
      Your service fetches URLs supplied by users to build link previews. What is the main risk, and how do you defend
      against it, given that names and redirects can lead anywhere?
    answer: >-
      Server-side request forgery could make the server reach internal services. The fetcher should connect only to
      resolved addresses verified as public. It must use the very address that it checked, since a second lookup could
      differ. Every redirect must be checked again or refused.
    key_points:
      - text: Server-side request forgery could make the server reach internal services.
        also:
          - The risk is SSRF.
          - Users could make your backend call private systems for them.
      - text: The fetcher should connect only to resolved addresses verified as public.
        also:
          - Block private IPs after DNS resolution.
          - Send fetches through an egress proxy that denies internal ranges.
      - text: Every redirect must be checked again or refused.
        also:
          - Revalidate each redirect.
          - Do not follow redirects blindly.
    misconceptions:
      - claim: Rejecting URLs that contain localhost is enough.
        correction: Any hostname can resolve or redirect to an internal address.
      - claim: Allowing only HTTPS URLs prevents SSRF.
        correction: An HTTPS URL can still point or redirect to an internal address.
      - claim: CORS stops the server from fetching internal URLs.
        correction: Only browsers enforce CORS; it has no effect on a server's own requests.
      - claim: SSRF is harmless if the response is never shown to the user.
        correction: Blind requests can still trigger actions on internal services, or reveal which ones exist.
    hint: What can your server see that the user cannot?

  - id: security/content-security-policy
    difficulty: hard
    question: >-
      How does a nonce-based Content Security Policy limit XSS, what must be true of the nonce, and why is a policy
      that uses `'unsafe-inline'` instead weak?
    answer: >-
      The browser runs only scripts that carry the policy's nonce. The nonce must be unpredictable and new for every
      response. Allowing all inline scripts lets injected scripts run too. I would start in report-only mode, and
      still escape all output.
    key_points:
      - text: The browser runs only scripts that carry the policy's nonce.
        also:
          - Scripts without the nonce are blocked.
          - Injected tags lack the secret value, so they do not execute.
      - text: The nonce must be unpredictable and new for every response.
        also:
          - Use a fresh random nonce each time.
          - The value must never be guessable or reused.
      - text: Allowing all inline scripts lets injected scripts run too.
        also:
          - '`''unsafe-inline''` defeats the XSS protection.'
          - With inline code permitted, the browser cannot tell yours from an attacker's.
    misconceptions:
      - claim: A Content Security Policy makes output escaping unnecessary.
        correction: It is a second layer, and injected markup can do harm without running script.
      - claim: The nonce encrypts or signs the script's contents.
        correction: A nonce is just a random value matched against the header; it says nothing about contents.
      - claim: Report-only mode blocks violations as well as reporting them.
        correction: Report-only mode blocks nothing; it only reports what the policy would have blocked.
      - claim: Adding the nonce to every script tag after rendering is safe.
        correction: That gives injected scripts the nonce too; add it only to trusted tags in the template.
    hint: Suppose that hostile markup is already in the page.

  - id: security/unsafe-deserialisation
    difficulty: hard
    question: >-
      A Python service stores preferences in a cookie with `pickle`, and validates the fields after loading. Why is
      that unsafe, and what would you do?
    answer: >-
      Unpickling untrusted data can execute arbitrary code. Validation comes too late because the code runs during
      loading. The service should use a data-only format such as JSON. If users must not alter the values, I would
      sign the cookie too.
    key_points:
      - text: Unpickling untrusted data can execute arbitrary code.
        also:
          - Pickle allows remote code execution.
          - A crafted cookie can make the server call any function.
      - text: Validation comes too late because the code runs during loading.
        also:
          - The harm happens before validation.
          - By the time you check the fields, the payload has already run.
      - text: The service should use a data-only format such as JSON.
        also:
          - Switch to JSON.
          - Parse plain values against a schema instead of rebuilding objects.
    misconceptions:
      - claim: Base64-encoding the cookie stops users from tampering with it.
        correction: Base64 has no key, so anyone can encode their own bytes.
      - claim: Wrapping `pickle.loads` in `try` and `except` makes it safe.
        correction: Malicious code runs during loading, before any exception can be handled.
      - claim: Marking the cookie `HttpOnly` and `Secure` stops users from altering it.
        correction: Those flags restrict scripts and transport; a user can still send any cookie value.
      - claim: Using the newest pickle protocol removes the risk.
        correction: Every pickle protocol can run arbitrary code during loading.
    hint: How does the format rebuild an object of any class?
