networking/get-vs-post:
  plainly: >-
    What is each of these two HTTP methods meant for, and what is the danger in deleting something through a plain link?
  assume: >-
    An ordinary website, used through browsers.
  why: >-
    The method is a promise to software that knows nothing about your application. Caches, previews and retries all act
    on it without asking. `SameSite=Lax` cookies rely on it too, as they are sent when a link from another site is
    followed.
  example: >-
    Someone pastes `/posts/7/delete` into a chat. The chat fetches it to draw a preview, and an unprotected post is
    gone.

networking/status-401-vs-403:
  plainly: >-
    Both codes turn a request down. Which situation calls for which?
  assume: >-
    A JSON API with bearer tokens, following the HTTP standard.
  why: >-
    The code tells the client what to try next, so mixing them up causes endless login loops. A 401 must carry a
    `WWW-Authenticate` header. Where even a resource's existence is secret, a server may answer 404 in place of 403.
  example: >-
    Ana's token has expired, so `/admin` gives 401. She logs in again, but is not an administrator, so it gives 403.

networking/loading-a-url:
  plainly: >-
    From pressing Enter to receiving the page's HTML, what messages cross the network, and in what sequence?
  assume: >-
    A first visit, with no proxy or redirect. Leave out rendering, Wi-Fi and routing.
  why: >-
    Each step needs the result of the last, so their round trips add up before any content moves. For a small page,
    latency therefore matters more than bandwidth. Reusing the connection skips all but the final step.
  example: >-
    At 50 ms a round trip, DNS, TCP, TLS 1.3 and the request take at least 200 ms together. A second request takes 50.

networking/url-parts:
  plainly: >-
    The snippet splits a web address into pieces and shows one. What appears, why, and which piece does a browser keep
    to itself?
  assume: >-
    Python 3 and an ordinary browser.
  why: >-
    The first `#` ends everything meant for the server, and a later `?` is just a character. A literal hash in a value
    must be written `%23`. Scripts on the page can still read the fragment, so it is not secret.
  example: |-
    ```python
    from urllib.parse import urlsplit
    print(urlsplit("/a?x=1#top?y=2").fragment)
    # top?y=2
    ```

networking/put-vs-patch:
  plainly: >-
    Both methods change something on the server. How do they differ, and which is promised to be harmless to repeat?
  assume: >-
    A JSON API that follows the HTTP standards.
  why: >-
    PUT states the end result, whereas PATCH carries instructions whose effect may depend on the current state. That
    decides whether a client can retry blindly. Neither stops you overwriting someone else's edit: use `If-Match` for
    that.
  example: >-
    A user has a name and a city. PUT with only `{"city": "Leeds"}` drops the name. A merge PATCH with the same body
    keeps it.

networking/etag-revalidation:
  plainly: >-
    The browser already has a copy of a file. How does an ETag let it find out that the copy is still good?
  assume: >-
    A GET request, for a cached copy that is no longer fresh.
  why: >-
    The tag is opaque, so it can be a hash or a version number, and it avoids the one-second resolution of dates. All
    your servers must give the same tag for the same content. For files with a hash in their name, a long `max-age`
    avoids even asking.
  example: >-
    A 400 KB script arrives with `ETag: "v7"`. Tomorrow the browser sends `If-None-Match: "v7"` and gets back only a 304
    and a few headers.

networking/no-cache-vs-no-store:
  plainly: >-
    A server can put any of these three words on a response. What does each tell a cache to do?
  assume: >-
    A browser and a CDN that both follow the standard. The directives have no arguments.
  why: >-
    They answer separate questions: whether to keep it, who may keep it, and when to check it. So they can be combined,
    as in `private, no-cache`. Adding `no-store` later does not remove copies that are already held.
  example: >-
    With `no-cache` and an ETag, an unchanged 100 KB page costs a small 304 on each visit. With `no-store`, it costs 100
    KB each time.

networking/redirect-codes:
  plainly: >-
    All three codes send the client elsewhere. What sets them apart, and which is right when a POST address moves for a
    while?
  assume: >-
    Current browsers, following redirects automatically.
  why: >-
    Early browsers switched to GET, and the standard came to allow it, so new codes were added to be unambiguous. A 303
    asks for that switch on purpose. Browsers may cache a 301 for a very long time, which makes a mistaken one hard to
    undo.
  example: >-
    `POST /pay` answered with 302 becomes `GET /new-pay` with no body. With 307 it becomes `POST /new-pay` with the same
    body.

networking/websocket-vs-sse:
  plainly: >-
    These are two ways to keep a page updated live. How do they differ, and which suits scores that people only watch?
  assume: >-
    50,000 viewers in modern browsers, and a small text update every few seconds.
  why: >-
    An event stream is just a response that never ends, so existing authentication and proxies mostly work, provided
    that they do not buffer it. On reconnecting, the browser sends `Last-Event-ID`. With WebSockets you write that
    recovery yourself.
  example: >-
    The server sends `id: 42`, `data: 2-1` and a blank line. After a dropped connection the browser sends
    `Last-Event-ID: 42`, and the server resumes from 43.

networking/http2-vs-http3:
  plainly: >-
    What problem did HTTP/2's multiplexing fix, how can requests still hold each other up, and what does HTTP/3 do about
    it?
  assume: >-
    A page with 50 resources from one host, on a mobile network.
  why: >-
    TCP knows only one sequence of bytes, so it withholds everything after a gap, even data for other streams. QUIC
    tracks order for each stream. They still share congestion control, so loss can slow them all without stopping them.
  example: >-
    A packet of an image is lost, and the stylesheet behind it arrives whole. HTTP/2 waits for the resend. HTTP/3 hands
    over the stylesheet at once.

networking/vary-header:
  plainly: >-
    One address serves several languages, and a cache in front hands people the wrong one. Why, which header cures it,
    and what is the downside?
  assume: >-
    The page is public and cacheable, and the cache follows the standard.
  why: >-
    A cache cannot see which parts of a request the origin looked at, so the origin has to declare them. Matching is on
    the header's value, not on the language chosen. Varying on something nearly unique, such as `Cookie`, all but turns
    caching off.
  example: >-
    `en-GB,en;q=0.9` and `en-US,en;q=0.9` get the same English page but two cache entries. Reducing both to `en` leaves
    one.

networking/keep-alive-502:
  plainly: >-
    The balancer and the backend give up on unused connections after different times, and now and then a user gets a 502
    though the application logs nothing. Why, and what do you alter?
  assume: >-
    HTTP/1.1, healthy backends and no deployment under way. About one request in 10,000 fails.
  why: >-
    News of a close takes time to travel, so there is always a brief moment when one end thinks that a dead connection
    is alive. The side that sends requests should be the one to close. The balancer cannot safely retry a POST, as it
    does not know whether it ran.
  example: >-
    At 5.000 s the backend closes, and the balancer sends a request before hearing of it. With the backend set to 65 s,
    the balancer always retires the connection first.
