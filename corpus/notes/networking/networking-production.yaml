networking/gateway-502-vs-504:
  plainly: What do these two errors tell you?
  assume: The proxy generates both.
  why: Failures at one exact duration point to a configured timeout.
  example: A slow report gives 504 after exactly 60 seconds.

networking/connection-per-request:
  plainly: Why is a quick call so slow?
  assume: The API is served over HTTP/1.1 with TLS 1.3, and messages are small.
  why: New connections also restart TCP slow start.
  example: On a warm connection the call takes about 90 ms.

networking/missing-intermediate:
  plainly: Why do only some clients trust the site?
  assume: The clients have current trust stores.
  why: A browser check alone is therefore a poor test of a renewal.
  example: >-
    `openssl s_client -showcerts` shows just one certificate.

networking/close-wait-pileup:
  plainly: Why do these connections linger?
  assume: You are looking at the server's own sockets.
  why: Each one holds a descriptor, so accepting eventually fails.
  example: A handler returns on end of input without calling close.

networking/idle-connection-dropped:
  plainly: Why do rested connections fail?
  assume: The database is healthy.
  why: The hang lasts while TCP retransmits, which can take many minutes.
  example: Probe every 60 seconds for a five-minute timeout.

networking/grpc-uneven-load:
  plainly: Why are the new servers idle?
  assume: There are a few long-running clients.
  why: A maximum connection age rebalances gradually without a new proxy.
  example: Four clients keep at most four of twenty servers busy.

networking/accept-queue-overflow:
  plainly: What delays connections before the program sees them?
  assume: DNS is not involved.
  why: A larger backlog absorbs bursts but cannot cure sustained overload.
  example: >-
    `TcpExtListenOverflows` rises with each burst.

networking/reconnect-storm:
  plainly: Why can it not come back up?
  assume: Clients retry immediately.
  why: Draining gradually before a planned restart avoids the wave.
  example: Spread over 100 seconds, it sees 2,000 connections a second.

networking/proxy-buffers-stream:
  plainly: Why do live updates bunch up?
  assume: The application flushes after each event.
  why: Compression can hold back small writes as well.
  example: >-
    nginx honours the response header `X-Accel-Buffering: no`.

networking/https-redirect-loop:
  plainly: Why does the browser go in circles?
  assume: The app is unchanged.
  why: The same mistake produces `http://` links in generated pages.
  example: >-
    `/login` redirects to the very URL that the browser asked for.

networking/bufferbloat:
  plainly: Why does one transfer make everything lag?
  assume: The sender uses loss-based congestion control.
  why: Such senders keep speeding up until the buffer overflows.
  example: One megabyte queued at 10 Mbit/s adds 800 ms.
