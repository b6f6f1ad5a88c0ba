track: networking
topic: networking-http
title: HTTP
questions:
  - id: networking/get-vs-post
    difficulty: easy
    question: >-
      How do GET and POST differ in meaning, and why should a link that deletes something never be a GET?
    answer: >-
      GET retrieves a resource and should not change server state. POST submits data for processing and may change
      state. Crawlers and prefetchers issue GET requests automatically. They rely on that promise, and could wipe data
      just by following links. Deletion belongs behind POST or DELETE.
    key_points:
      - text: GET retrieves a resource and should not change server state.
        also:
          - GET is safe and read-only.
          - GET is just for fetching.
      - text: POST submits data for processing and may change state.
        also:
          - POST can have side effects.
          - POST is for creating things or carrying out actions.
      - text: Crawlers and prefetchers issue GET requests automatically.
        also:
          - Bots follow GET links.
          - A browser or link preview could trigger the deletion without a click.
    misconceptions:
      - claim: POST is encrypted while GET is not.
        correction: Encryption comes from TLS, which covers both methods equally.
      - claim: Using POST by itself prevents CSRF attacks.
        correction: Another site can submit a POST form, so CSRF defences are still needed.
      - claim: HTTP limits GET URLs to 2,048 characters.
        correction: HTTP sets no maximum; browsers and servers impose their own limits.
      - claim: A POST request cannot have query parameters.
        correction: A POST can have both a query string and a body.
    hint: Who besides the user might visit a URL on your page?

  - id: networking/status-401-vs-403
    difficulty: easy
    question: >-
      When should an API answer 401, and when 403?
    answer: >-
      A 401 means that the request lacks valid credentials. The client should log in or refresh its token and try
      again. A 403 means that the caller is not permitted to do this. Repeating it with the same credentials will not
      help, as when an ordinary user asks for an admin page.
    key_points:
      - text: A 401 means that the request lacks valid credentials.
        also:
          - 401 is unauthenticated.
          - Use 401 when the token is missing, wrong or expired.
      - text: A 403 means that the caller is not permitted to do this.
        also:
          - 403 is a lack of permission.
          - Use 403 when you know who they are but they are not allowed.
    misconceptions:
      - claim: A 401 is for a logged-in user who lacks the right role.
        correction: Despite its name, 401 is about authentication; that case is a 403.
      - claim: An expired access token should get a 403.
        correction: An expired token is an invalid credential, so it gets a 401.
      - claim: A 403 proves that the requested resource exists.
        correction: A server may refuse access without checking or revealing whether it exists.
    hint: Ask what the client could usefully do next.

  - id: networking/loading-a-url
    difficulty: easy
    question: >-
      You type an HTTPS address into a browser with nothing cached. What happens on the network, in order, until the
      HTML arrives?
    answer: >-
      The browser resolves the hostname to an IP address through DNS. The browser opens a connection to that address,
      usually with a TCP handshake. A TLS handshake secures the connection. The browser sends an HTTP request, and the
      server responds with the HTML. With HTTP/3, QUIC combines the two handshakes.
    key_points:
      - text: The browser resolves the hostname to an IP address through DNS.
        also:
          - A DNS lookup comes first.
          - The site's name is looked up to find the server's IP address.
      - text: The browser opens a connection to the server.
        also:
          - A TCP handshake follows.
          - The browser connects to that address over TCP or QUIC.
      - text: A TLS handshake secures the connection.
        also:
          - TLS is negotiated.
          - The browser checks the certificate and the two sides agree encryption keys.
      - text: The browser sends an HTTP request for the page.
        also:
          - An HTTP GET fetches the HTML.
          - The browser asks for the page and the server sends it back.
    misconceptions:
      - claim: The DNS server fetches the page and returns it to the browser.
        correction: DNS only supplies the address; the browser contacts the web server itself.
      - claim: TLS encrypts the whole page with the server's public key.
        correction: The handshake establishes symmetric session keys, which encrypt the data.
      - claim: The browser sends the full URL to the DNS server.
        correction: DNS is asked only about the hostname, never the path or query.
      - claim: The server sends its private key during the TLS handshake.
        correction: It sends a certificate containing its public key; the private key stays secret.
    hint: At each step, ask what the browser still lacks.

  - id: networking/url-parts
    difficulty: easy
    question: |-
      What does this Python print, and why? Which part of the URL does a browser leave out of its request?

      ```python
      from urllib.parse import urlsplit

      url = urlsplit("https://example.com/a?x=1#top?y=2")
      print(url.query)
      ```
    answer: >-
      The code prints only `x=1` as the query. Everything after the hash sign belongs to the fragment. The browser
      never sends the fragment to the server. It is used locally, for scrolling to an anchor or for routing in a
      script.
    key_points:
      - text: The code prints only `x=1` as the query.
        also:
          - The output is `x=1`.
          - The query holds just x equal to 1.
      - text: Everything after the hash sign belongs to the fragment.
        also:
          - '`top?y=2` is the fragment.'
          - The query string ends at the hash.
      - text: The browser never sends the fragment to the server.
        also:
          - Fragments stay on the client.
          - The part after the hash is left out of the request.
    misconceptions:
      - claim: The server receives the fragment along with the query.
        correction: The browser removes it before making the request.
      - claim: "`url.query` includes the leading question mark."
        correction: "`urlsplit` drops that separator, leaving `x=1`."
      - claim: "`urlsplit` returns the query as a dictionary."
        correction: The query is a plain string; `parse_qs` turns it into a dictionary.
      - claim: A second question mark makes the URL invalid.
        correction: Question marks are allowed inside both the query and the fragment.
    hint: Find the delimiters, reading from left to right.

  - id: networking/put-vs-patch
    difficulty: medium
    question: >-
      How do PUT and PATCH differ, and which of them does HTTP define as idempotent?
    answer: >-
      PUT replaces the whole resource with the representation sent. PATCH applies a partial change to the resource.
      Only PUT is guaranteed to be idempotent. A patch that appends to a list, for example, has a further effect each
      time it is repeated.
    key_points:
      - text: PUT replaces the whole resource with the representation sent.
        also:
          - PUT is a full replacement.
          - With PUT you send the complete object.
      - text: PATCH applies a partial change to the resource.
        also:
          - PATCH is a partial update.
          - With PATCH you send only what changes.
      - text: Only PUT is guaranteed to be idempotent.
        also:
          - PUT is idempotent, while PATCH need not be.
          - Repeating a PUT leaves the same state, which PATCH does not promise.
    misconceptions:
      - claim: Idempotent means that every repeat gets the same response.
        correction: It is about the effect on the server; the status code may differ.
      - claim: A PATCH request can never be idempotent.
        correction: A patch that sets a field to a fixed value is idempotent; HTTP just does not guarantee it.
      - claim: PUT can never create a new resource.
        correction: PUT can create the resource at the target URL, answering 201.
      - claim: PUT is a safe method because it is idempotent.
        correction: Safe means read-only; PUT is idempotent but changes state.
    hint: Consider a field that you omit, and a request that you send twice.

  - id: networking/etag-revalidation
    difficulty: medium
    question: >-
      How does a browser use an ETag to avoid downloading an unchanged file again?
    answer: >-
      The server labels the response with an ETag that identifies its version. The browser sends the ETag back in
      `If-None-Match`. The server answers 304 with no body if the ETag matches. That saves the transfer but still
      costs a round trip.
    key_points:
      - text: The server labels the response with an ETag that identifies its version.
        also:
          - The ETag is a version identifier.
          - The first response comes with a fingerprint of the content.
      - text: The browser sends the ETag back in `If-None-Match`.
        also:
          - It makes a conditional request with the tag.
          - The browser asks whether its stored tag is still current.
      - text: The server answers 304 with no body if the ETag matches.
        also:
          - A match gives 304 Not Modified.
          - If nothing changed, the server tells it to use its copy.
    misconceptions:
      - claim: An ETag removes the need to contact the server.
        correction: Revalidation is a request; only a still-fresh copy avoids one.
      - claim: The browser computes the ETag by hashing its cached file.
        correction: The server chooses the ETag; the browser only stores it and sends it back.
      - claim: The ETag tells the browser when the file expires.
        correction: An ETag identifies a version; `Cache-Control` or `Expires` sets how long it stays fresh.
      - claim: If the ETag differs, the server sends only the changed bytes.
        correction: On a mismatch, the server answers 200 with the whole new file.
    hint: Follow the headers over a first and a second visit.

  - id: networking/no-cache-vs-no-store
    difficulty: medium
    question: >-
      What do the `Cache-Control` response directives `no-cache`, `no-store` and `private` each mean?
    answer: >-
      `no-cache` requires revalidation with the server before a stored copy is reused. `no-store` forbids any cache
      from storing the response. `private` lets the browser cache the response but not shared caches. I would use them
      for an HTML shell, a bank statement and a personalised page respectively.
    key_points:
      - text: '`no-cache` requires revalidation with the server before a stored copy is reused.'
        also:
          - '`no-cache` means revalidate before reuse.'
          - With `no-cache` you may keep it but must check first.
      - text: '`no-store` forbids any cache from storing the response.'
        also:
          - '`no-store` means never save it.'
          - With `no-store` no copy is kept anywhere.
      - text: '`private` lets the browser cache the response but not shared caches.'
        also:
          - '`private` means browser cache only.'
          - With `private`, CDNs and proxies must not keep it.
    misconceptions:
      - claim: '`no-cache` prevents the response from being stored.'
        correction: It may be stored, but must be validated before each reuse.
      - claim: "`private` encrypts the response in the cache."
        correction: "`private` only limits which caches may store the response; it encrypts nothing."
      - claim: "`no-cache` forces a full download every time."
        correction: Revalidation can return a 304, which lets the stored copy be reused.
      - claim: "`no-store` also purges copies that were cached earlier."
        correction: "`no-store` stops this response from being stored; it does not purge existing copies."
    hint: One of the three names is misleading.

  - id: networking/redirect-codes
    difficulty: medium
    question: >-
      How do 301, 302 and 307 redirects differ, and which would you use to move a POST endpoint temporarily?
    answer: >-
      A 301 is permanent, while a 302 is temporary. Browsers follow either of those by turning a POST into a GET. A
      307 is the right choice because it preserves the method and body. The permanent counterpart of 307 is 308.
    key_points:
      - text: A 301 is permanent, while a 302 is temporary.
        also:
          - 301 permanent, 302 temporary.
          - 301 says that it moved for good, and 302 just for now.
      - text: A 307 is the right choice because it preserves the method and body.
        also:
          - Use 307, which keeps the method.
          - With 307 the client repeats the same POST at the new address.
    misconceptions:
      - claim: Browsers resend a POST with its body after a 302.
        correction: They switch to GET and drop the body.
      - claim: Browsers never cache a 301 redirect.
        correction: A 301 is cacheable by default, and browsers may remember it for a very long time.
      - claim: With a 307, the server forwards the request to the new URL itself.
        correction: The client makes a new request to the URL in the `Location` header.
      - claim: A 307 works only for POST requests.
        correction: A 307 works for any method and preserves it.
    hint: 'There are two separate questions: for how long, and with what request.'

  - id: networking/websocket-vs-sse
    difficulty: medium
    question: >-
      Compare WebSockets with server-sent events. Which would you choose for a read-only live scoreboard?
    answer: >-
      WebSockets carry messages in both directions over one connection. Server-sent events stream one way, from server
      to client. Server-sent events are enough for a read-only scoreboard. They use ordinary HTTP, and the browser
      reconnects by itself. I would keep WebSockets for chat or games.
    key_points:
      - text: WebSockets carry messages in both directions over one connection.
        also:
          - WebSockets are full duplex.
          - With a WebSocket, either side can send at any time.
      - text: Server-sent events stream one way, from server to client.
        also:
          - SSE is server push only.
          - With SSE the browser just listens to a long HTTP response.
      - text: Server-sent events are enough for a read-only scoreboard.
        also:
          - Choose SSE for the scores.
          - The viewers send nothing, so the simpler event stream fits.
    misconceptions:
      - claim: Server-sent events make a new request for every update.
        correction: One response stays open and carries many events.
      - claim: WebSockets run over UDP, which makes them faster.
        correction: WebSockets use a reliable, ordered connection, normally TCP.
      - claim: The browser's `WebSocket` also reconnects automatically.
        correction: Only `EventSource` reconnects by itself; with `WebSocket` you must write that logic.
      - claim: Server-sent events can carry raw binary data too.
        correction: Server-sent events are UTF-8 text, so binary data must be encoded first.
    hint: Who needs to talk, and who only listens?

  - id: networking/http2-vs-http3
    difficulty: hard
    question: >-
      What does HTTP/2 multiplexing solve, what blocking remains, and how does HTTP/3 remove it?
    answer: >-
      HTTP/2 interleaves many concurrent requests on one TCP connection. One lost TCP packet stalls every HTTP/2
      stream. HTTP/3 uses QUIC, whose streams are delivered independently. QUIC runs over UDP, and the gain is
      greatest on lossy networks. It retransmits lost data itself.
    key_points:
      - text: HTTP/2 interleaves many concurrent requests on one TCP connection.
        also:
          - HTTP/2 multiplexes streams.
          - Responses no longer queue behind each other on a connection.
      - text: One lost TCP packet stalls every HTTP/2 stream.
        also:
          - TCP head-of-line blocking remains.
          - All the requests wait while TCP resends a missing segment.
      - text: HTTP/3 uses QUIC, whose streams are delivered independently.
        also:
          - QUIC orders data per stream.
          - In HTTP/3 a loss holds up only the streams that it affects.
    misconceptions:
      - claim: HTTP/3 is unreliable because it runs over UDP.
        correction: QUIC adds its own acknowledgements and retransmission.
      - claim: HTTP/3 is faster because it skips encryption.
        correction: QUIC has TLS 1.3 built in, so HTTP/3 is always encrypted.
      - claim: HTTP/2 must return responses in the order they were requested.
        correction: That is HTTP/1.1 pipelining; HTTP/2 responses can complete in any order.
      - claim: QUIC has no congestion control to slow it down.
        correction: QUIC implements its own congestion control, much like TCP's.
    hint: Look at the layer beneath HTTP on a poor mobile signal.

  - id: networking/vary-header
    difficulty: hard
    question: >-
      Your origin picks a page's language from `Accept-Language`. Behind a shared cache, some English readers get
      French. Why, what header fixes it, and at what cost?
    answer: >-
      The cache keys on the URL alone and reuses the first language stored. The origin should send `Vary:
      Accept-Language` with the page. Storing many variants lowers the cache hit rate. Normalising the header, or
      putting the language in the URL, limits that.
    key_points:
      - text: The cache keys on the URL alone and reuses the first language stored.
        also:
          - Language is missing from the cache key.
          - The cache treats both versions as the same page.
      - text: 'The origin should send `Vary: Accept-Language` with the page.'
        also:
          - Vary on Accept-Language.
          - Use Vary so that the cache keeps a copy for each language.
      - text: Storing many variants lowers the cache hit rate.
        also:
          - The cache fragments.
          - Each distinct header value needs its own copy, so misses increase.
    misconceptions:
      - claim: Caches compare all request headers by default.
        correction: They use the method and URL, plus only the headers named in `Vary`.
      - claim: Setting `Content-Language` makes the cache keep the languages apart.
        correction: "`Content-Language` only describes the response; `Vary` is what extends the cache key."
      - claim: "`Vary: *` caches a reusable copy for every header combination."
        correction: "`Vary: *` never matches, so a cache cannot reuse the response without contacting the origin."
      - claim: The browser sends the `Vary` header with its request.
        correction: "`Vary` is a response header, set by the server."
    hint: How does a cache decide that two requests are the same?

  - id: networking/keep-alive-502
    difficulty: hard
    question: >-
      A load balancer keeps idle backend connections for 60 seconds, and the backend closes them after 5. You see rare
      502s with no application errors. Why, and what would you change?
    answer: >-
      The load balancer reuses a connection just as the backend closes it. It gets a reset instead of a response and
      reports a 502, and the application never sees the request. The backend's keep-alive timeout should be longer
      than the load balancer's.
    key_points:
      - text: The load balancer reuses a connection just as the backend closes it.
        also:
          - A request races with the idle close.
          - The proxy sends on a socket that the server has just shut.
      - text: The backend's keep-alive timeout should be longer than the load balancer's.
        also:
          - Raise the backend idle timeout above 60 seconds.
          - Make the balancer the side that drops idle connections first.
    misconceptions:
      - claim: A 502 means that the backend took too long to answer.
        correction: That is a 504; a 502 means an invalid response or a broken connection.
      - claim: Setting both timeouts to exactly the same value removes the race.
        correction: With equal timeouts, the backend can still close a connection just as it is reused.
      - claim: TCP keep-alive probes would reset the backend's HTTP idle timer.
        correction: TCP probes carry no HTTP request, so the backend's idle timer keeps running.
      - claim: The backend's keep-alive timeout kills requests that take over five seconds.
        correction: The keep-alive timeout applies only to idle connections between requests.
    hint: Picture a request that arrives after 4.999 quiet seconds.
