track: networking
topic: networking-production
title: In production
questions:
  - id: networking/gateway-502-vs-504
    difficulty: easy
    question: Your reverse proxy returns 502 on one route and 504 on another. What does each suggest about the backend?
    answer: >-
      A 502 means that the proxy got no valid response, as when the backend refuses or resets the connection. A 504
      means that the backend did not answer within the proxy's timeout.
    key_points:
      - text: A 502 means an invalid response or a broken connection.
        also:
          - The backend crashed, refused or reset.
      - text: A 504 means the backend did not answer in time.
        also:
          - The proxy timed out waiting.
    misconceptions:
      - claim: Both mean that the proxy is down.
        correction: The proxy is answering.
      - claim: A 504 means the work was not done.
        correction: The backend may still finish it.
    hint: Think about what the proxy experienced.

  - id: networking/connection-per-request
    difficulty: easy
    question: >-
      Code creates a new HTTPS client for every call to an API 80 ms away by round trip. Calls take about 250 ms, though
      the server needs 10. Where does the time go, and what is the fix?
    answer: >-
      Each call pays for TCP and TLS handshakes before sending its request. Share one client that keeps connections
      alive in a pool.
    key_points:
      - text: Each call repeats the TCP and TLS handshakes.
        also:
          - Connection set-up costs extra round trips.
      - text: Reuse connections through a shared client.
        also:
          - Use a keep-alive pool.
    misconceptions:
      - claim: More bandwidth fixes it.
        correction: The cost is round trips.
      - claim: Encrypting the body is the main cost.
        correction: That takes very little time.
    hint: Think about what happens before the request is sent.

  - id: networking/missing-intermediate
    difficulty: medium
    question: >-
      After a certificate renewal, browsers load your site but API clients report "unable to get local issuer
      certificate". What is the likely cause, why do browsers cope, and what is the fix?
    answer: >-
      The server is not sending the intermediate certificate. Browsers often have it cached or fetch it themselves.
      Configure the server with the full chain.
    key_points:
      - text: The server omits the intermediate certificate.
        also:
          - The chain is incomplete.
      - text: Browsers cache or fetch intermediates.
        also:
          - They fill the gap themselves.
      - text: Serve the full chain.
        also:
          - Add the intermediate to the certificate file.
    misconceptions:
      - claim: Clients should disable verification.
        correction: That removes authentication.
      - claim: The server must send the root.
        correction: Clients already hold trusted roots.
    hint: Think about how a client reaches a trusted root.

  - id: networking/close-wait-pileup
    difficulty: medium
    question: >-
      A server has thousands of sockets in CLOSE_WAIT, and the number keeps rising. What does that state mean, and where
      is the fault?
    answer: >-
      The peer has closed its side, and the kernel is waiting for the local program to close the socket. The fault is in
      the local application, which is leaking connections or is stuck.
    key_points:
      - text: The peer has closed its side.
        also:
          - A FIN has been received.
      - text: The local application is not closing its sockets.
        also:
          - Our own code leaks the connections.
    misconceptions:
      - claim: It expires like TIME_WAIT.
        correction: It normally lasts until the application closes.
      - claim: The remote side must fix it.
        correction: It has already closed.
    hint: Think about whose turn it is.

  - id: networking/idle-connection-dropped
    difficulty: medium
    question: >-
      The first query after a quiet spell hangs, but new connections work. A stateful firewall sits between the pool and
      the database. What happened, and how do you prevent it?
    answer: >-
      The firewall expired the idle connection's state and now drops its packets, while both ends think it is open. Send
      keep-alives more often than its idle timeout, or retire idle connections sooner.
    key_points:
      - text: The firewall silently forgot the idle connection.
        also:
          - Its state expired without either end knowing.
      - text: Send keep-alives within the idle timeout.
        also:
          - Retire pooled connections before they expire.
    misconceptions:
      - claim: TCP notices a dead path immediately.
        correction: An idle connection sends nothing.
      - claim: Default keep-alive timing is enough.
        correction: Linux waits two hours by default.
    hint: Think about everything on the path.

  - id: networking/grpc-uneven-load
    difficulty: hard
    question: >-
      You add servers behind a TCP load balancer, but they get almost no gRPC traffic while the old ones stay hot. What
      about gRPC and about the balancer causes this, and how would you fix it?
    answer: >-
      gRPC multiplexes calls over long-lived HTTP/2 connections, and a TCP balancer chooses a server only when a
      connection opens. Balance each request with an HTTP/2-aware proxy or in the client.
    key_points:
      - text: Calls share long-lived HTTP/2 connections.
        also:
          - Clients keep using their existing connection.
      - text: The balancer distributes connections rather than calls.
        also:
          - It chooses only at connect time.
      - text: Balance individual requests.
        also:
          - Use a layer 7 proxy.
          - Force periodic reconnection.
    misconceptions:
      - claim: Least connections moves existing traffic.
        correction: It affects new connections only.
      - claim: A lower DNS TTL fixes it.
        correction: Open connections ignore DNS.
    hint: Think about when a server is chosen.

  - id: networking/accept-queue-overflow
    difficulty: hard
    question: >-
      During bursts, some connections to a Linux server take a whole number of seconds longer to open, such as 1 or 3.
      Links are clean and handlers report normal times. What is the cause, why are the delays so regular, and how do you
      confirm it?
    answer: >-
      The listen queue is overflowing, so the kernel drops connection attempts. Clients retransmit the SYN on a timer,
      which produces those fixed delays. Check the listen overflow counters and the queue's depth.
    key_points:
      - text: The listen queue overflows and attempts are dropped.
        also:
          - The accept backlog is full.
      - text: The fixed delays are SYN retransmissions.
        also:
          - Clients retry the handshake on a timer.
      - text: Check listen overflow counters or queue depth.
        also:
          - Look at `nstat` or `ss -lnt`.
    misconceptions:
      - claim: Handler timing includes this wait.
        correction: It starts after accept.
      - claim: The backlog limits all open connections.
        correction: It limits those awaiting accept.
    hint: Think about why the numbers are so round.

  - id: networking/reconnect-storm
    difficulty: medium
    question: >-
      A gateway restart drops 200,000 WebSockets, and it collapses each time it comes back. Why, and what would you
      change in the clients and in the server?
    answer: >-
      All the clients reconnect together, and their handshakes and logins overwhelm it. Clients should back off
      exponentially with jitter. The server should limit how fast it admits connections.
    key_points:
      - text: Simultaneous reconnections overwhelm it.
        also:
          - It faces a thundering herd of handshakes.
      - text: Clients should back off with jitter.
        also:
          - Randomise the reconnect delay.
      - text: The server should limit its admission rate.
        also:
          - Shed excess handshakes.
    misconceptions:
      - claim: A fixed delay spreads the load.
        correction: The clients stay in step.
      - claim: Holding many connections proves it can accept them quickly.
        correction: Set-up costs far more.
    hint: Compare opening a connection with keeping one.

  - id: networking/proxy-buffers-stream
    difficulty: medium
    question: >-
      Server-sent events arrive one by one locally, but in delayed batches in production behind a reverse proxy. What is
      the likely cause, how do you confirm it, and what is the fix?
    answer: >-
      The proxy is buffering the response. Confirm it by comparing a direct request to the backend with one through the
      proxy. Turn off buffering for that route.
    key_points:
      - text: The proxy buffers the response.
        also:
          - It holds output until a buffer fills.
      - text: Compare direct and proxied requests.
        also:
          - Try the backend without the proxy.
      - text: Disable buffering for that route.
        also:
          - Tell the proxy to stream it.
    misconceptions:
      - claim: Flushing reaches the browser directly.
        correction: It reaches only the next hop.
      - claim: Events need a WebSocket upgrade.
        correction: They use an ordinary HTTP response.
    hint: Think about what differs between the two paths.

  - id: networking/https-redirect-loop
    difficulty: easy
    question: >-
      After TLS moves to a load balancer, an app that redirects HTTP to HTTPS gives "too many redirects". Why, and what
      is the fix?
    answer: >-
      The balancer forwards plain HTTP, so the app thinks that every request is insecure and redirects it again. Have
      the app read the original scheme from the trusted proxy's `X-Forwarded-Proto` header.
    key_points:
      - text: The app sees plain HTTP and always redirects.
        also:
          - TLS ends at the balancer, hiding the original scheme.
      - text: Use the scheme forwarded by the trusted proxy.
        also:
          - Honour `X-Forwarded-Proto`.
          - Redirect at the balancer instead.
    misconceptions:
      - claim: The certificate is invalid.
        correction: That would fail before any redirect.
      - claim: The header can be trusted from anyone.
        correction: Clients can forge it.
    hint: Look at the request from the app's side.

  - id: networking/bufferbloat
    difficulty: hard
    question: >-
      While an upload fills a site's uplink, ping rises from 20 ms to 900 ms with little loss. Why, and what would you
      change on the router?
    answer: >-
      The upload fills an oversized buffer at the bottleneck, and every packet waits behind it. Use active queue
      management with fair queueing, shaping just below the link rate so that the queue forms where you control it.
    key_points:
      - text: Packets wait in an oversized buffer at the bottleneck.
        also:
          - It is queueing delay from bufferbloat.
      - text: Use active queue management or fair queueing.
        also:
          - Shape below the link rate with fq_codel or CAKE.
    misconceptions:
      - claim: A bigger buffer helps.
        correction: It lengthens the wait.
      - claim: No loss means no congestion.
        correction: Deep buffers turn loss into delay.
    hint: Think about what happens when packets arrive faster than they can leave.
