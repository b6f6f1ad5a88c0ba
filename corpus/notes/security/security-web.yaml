security/sql-injection:
  plainly: >-
    This code puts a name straight into a query. What is dangerous about it, how would you write it, and why is that
    safe?
  assume: >-
    `name` comes from a web form, and `db` is a `sqlite3` connection.
  why: >-
    Once text is joined, the database cannot tell your part from the user's. With a placeholder, the statement's
    structure is fixed before the value is looked at. It also fixes honest input, such as the name O'Brien.
  example: |-
    ```python
    import sqlite3
    db = sqlite3.connect(":memory:")
    print(db.execute("SELECT ?", ["O'Brien"]).fetchone())
    # ("O'Brien",)
    ```

security/xss-defence:
  plainly: >-
    What kind of attack is XSS, and what is the chief thing to do when showing text that other people wrote?
  assume: >-
    Server-rendered pages, with plain-text comments and logged-in readers.
  why: >-
    The browser trusts everything in your page equally, whoever wrote it. What is dangerous differs between HTML,
    attributes, addresses and scripts, so escaping belongs at output. Most faults come from bypassing a framework's
    escaping, as with `innerHTML`.
  example: |-
    ```python
    import html
    print(html.escape("<script>alert(1)</script>"))
    # &lt;script&gt;alert(1)&lt;/script&gt;
    ```

security/cookie-flags:
  plainly: >-
    You can put these three settings on a login cookie. What does each change?
  assume: >-
    A current browser and an HTTPS site.
  why: >-
    They answer three different attackers: an injected script, someone on the network, and another site. None is
    complete, as a script that cannot read the cookie can still send requests with it. Sibling subdomains count as the
    same site.
  example: >-
    With `Set-Cookie: sid=abc; HttpOnly; Secure; SameSite=Lax`, a link from another site arrives logged in, but a form
    posted from there does not.

security/object-level-access:
  plainly: >-
    By editing a number in the address, one customer can read another's bill. What has the developer missed, and what is
    the cure?
  assume: >-
    Login works correctly, and each invoice belongs to one account.
  why: >-
    The ID is user input, and says what is wanted rather than what is allowed. Random IDs make guessing harder, but they
    leak through links and logs. Scoping the query itself means that there is no separate check to forget.
  example: >-
    Query with `WHERE id = ? AND account_id = ?`, taking the account from the session. If there is no row, answer 404.

security/csrf:
  plainly: >-
    How can another website make a logged-in visitor do something on yours, and what should your server look for to
    refuse it?
  assume: >-
    Cookie-based login, ordinary forms and no XSS. The browser allows third-party cookies.
  why: >-
    A cookie proves which browser sent a request, not that the user meant it. The other site can send requests but
    cannot read your pages, so it cannot learn a token placed in them. It never needs to see the response to do harm.
  example: >-
    A hostile page submits a hidden form to your `/change-email`. The cookie comes too, but the token is missing and
    `Origin` is wrong, so you answer 403.

security/cors:
  plainly: >-
    What do browsers stop one site's scripts doing to another, how does CORS alter that, and does it keep command-line
    tools out?
  assume: >-
    A page at `app.example.com` calls an API at `api.example.com`.
  why: >-
    The policy protects the user, whose browser holds their cookies, rather than the server. CORS only ever loosens it.
    A simple request is still sent and acted on, with just the response withheld, so it is no defence against forgery.
  example: >-
    Without `Access-Control-Allow-Origin`, a page's `fetch` fails although the server logs a 200. `curl` prints the same
    response without complaint.

security/path-traversal:
  plainly: >-
    The snippet joins a folder and a second path. What comes out, and why? How do you let users name a file without
    reaching others?
  assume: >-
    Python 3.9 or later. Users should get only files under `/srv/files`.
  why: >-
    Joining is text handling and promises nothing about where the result points. Check after resolving, and compare
    whole components, since a string prefix also matches a neighbouring folder with a longer name.
  example: |-
    ```python
    from pathlib import Path
    base = Path("/srv/files").resolve()
    path = (base / "../files-old/a").resolve()
    print(path.is_relative_to(base))
    # False
    ```

security/command-injection:
  plainly: >-
    A user's text goes into this command line. What could they make it do, and how should the call look?
  assume: >-
    Python 3 on Linux. The name can be any string.
  why: >-
    A shell reads its string as a program, in which semicolons and substitutions are syntax. A list goes to the
    operating system as separate arguments, with nothing to parse it. The program still interprets its own options,
    which is a separate risk.
  example: >-
    With the name `a.txt; echo hi`, the shell runs two commands. `subprocess.run(["gzip", "--", name])` just looks for
    one oddly named file.

security/hsts:
  plainly: >-
    Visitors who arrive by HTTP are sent on to HTTPS. Why are they still at risk, and how do HSTS and the preload list
    help?
  assume: >-
    A public site with a valid certificate, and a visitor on hostile Wi-Fi.
  why: >-
    A redirect travels over the very channel that you distrust. HSTS moves the upgrade into the browser, before anything
    is sent, and removes the option to click past certificate errors. The header counts only over HTTPS, hence the gap
    on a first visit.
  example: >-
    After `Strict-Transport-Security: max-age=31536000; includeSubDomains`, the browser rewrites `http://` addresses for
    your site itself, for a year.

security/file-upload-safety:
  plainly: >-
    People send you pictures of themselves. How do you check each file, what do you call it, and how do you hand it back
    out without danger?
  assume: >-
    Anyone can sign up, there are 10,000 uploads a day, and the pictures are public.
  why: >-
    The name, extension and declared type are all chosen by the sender. Decoding and re-encoding the image drops most
    hidden content, and lets you strip location data. A separate origin means that whatever slips through cannot act as
    your site.
  example: >-
    `me.png` is really HTML, so decoding fails and you refuse it. A real photo is re-encoded as `8f3a91.jpg` and served
    with `X-Content-Type-Options: nosniff`.

security/ssrf-defence:
  plainly: >-
    Your server visits any address that a user gives it. How could that be abused, and how do you prevent it when a
    harmless-looking link can end up elsewhere?
  assume: >-
    A cloud-hosted service making 100 previews a second, for any public website.
  why: >-
    The request comes from inside your network, and inherits the trust given to that position. Checking the text of the
    address fails because its owner controls what the name resolves to. An outbound proxy with no route inwards enforces
    the rule in one place.
  example: >-
    A name resolves to a public address when you check it, and to `10.0.0.5` when your HTTP client looks it up again.
    Connecting to the checked address defeats that.

security/content-security-policy:
  plainly: >-
    How does a nonce in a CSP stop injected scripts, what rules must the nonce follow, and why is `'unsafe-inline'` a
    poor substitute?
  assume: >-
    A current browser and server-rendered pages. The attacker can inject some HTML.
  why: >-
    The browser cannot tell your markup from injected markup, so you mark yours with something that the attacker could
    not know in advance. Caching the page makes the nonce reusable. Never add it to every script tag after rendering, as
    injected ones would get it too.
  example: >-
    Under `script-src 'nonce-R4nd'`, `<script nonce="R4nd">` runs. An injected `<script>` or `onerror` attribute is
    blocked. A real nonce has at least 128 random bits.

security/unsafe-deserialisation:
  plainly: >-
    The server unpickles a cookie and then checks what is in it. Where is the danger, and what would you use?
  assume: >-
    Python 3. The cookie is not signed, and holds a few simple settings.
  why: >-
    A pickle is a small program for rebuilding objects, and may call any function that can be imported. Whoever writes
    the bytes chooses the calls. The same goes for model files and caches that use pickle underneath.
  example: |-
    ```python
    import pickle
    class Prefs:
        def __reduce__(self):
            return print, ("ran while loading",)
    pickle.loads(pickle.dumps(Prefs()))
    # ran while loading
    ```
