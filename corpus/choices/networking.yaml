- id: choice/networking-longest-prefix
  topic: networking-transport
  difficulty: medium
  question: |-
    A router has routes for `10.0.0.0/8`, `10.4.0.0/16`, `10.4.8.0/24` and `0.0.0.0/0`, added in that order. Which carries a packet for `10.4.9.1`?
  right:
    text: '`10.4.0.0/16`'
    why: It is the longest prefix that contains the address.
  wrong:
  - text: '`10.0.0.0/8`'
    why: It matches, but routing takes the most specific match rather than the first.
  - text: '`10.4.8.0/24`'
    why: It is the most specific route, but covers only addresses that start with 10.4.8.
  - text: '`0.0.0.0/0`'
    why: The default route applies only when nothing else matches. An exact host route is not needed.
- id: choice/networking-arp-next-hop
  topic: networking-transport
  difficulty: medium
  question: |-
    A laptop sends an IPv4 packet over Ethernet to a server on another network. Which destination addresses does it put on the frame and the packet?
  right:
    text: The gateway's MAC address and the server's IP address
    why: The frame addresses the next hop, while the packet addresses the final destination.
  wrong:
  - text: The server's MAC address and the server's IP address
    why: ARP works only on the local link, so the laptop never learns a remote MAC address.
  - text: The gateway's MAC address and the gateway's IP address
    why: The gateway would take the packet as its own, with no way to know where it should go.
  - text: The switch's MAC address and the server's IP address
    why: A switch forwards frames transparently. Hosts do not address them to it.
- id: choice/networking-cumulative-ack
  topic: networking-transport
  difficulty: hard
  question: |-
    A TCP receiver has every byte up to 999. It then gets bytes 1000 to 1499 and 2000 to 2499. What acknowledgement number does it now send?
  right:
    text: '1500'
    why: The number is the next byte expected in order, which is the start of the gap.
  wrong:
  - text: '1499'
    why: This takes the number to be the last byte received in order. It is one higher.
  - text: '2500'
    why: Acknowledgements are cumulative, so this would claim the missing bytes too.
  - text: '1000'
    why: A later gap does not stop the receiver from acknowledging the bytes that came in order.
- id: choice/networking-close-wait-pile-up
  topic: networking-transport
  difficulty: hard
  question: |-
    A server has thousands of sockets stuck in `CLOSE_WAIT`. What is the likely cause?
  right:
    text: Its code is not closing sockets that peers have closed
    why: The kernel has received the peer's FIN and is waiting for the local program to close its end.
  wrong:
  - text: Its kernel is holding closed sockets until late packets have expired
    why: That is `TIME_WAIT`, which ends by itself on a timer.
  - text: Its peers are not sending a FIN after it has closed its own end
    why: That leaves the server in `FIN_WAIT_2`.
  - text: Its peers are starting handshakes and not completing them
    why: Half-finished handshakes show as `SYN_RECV`.
- id: choice/networking-one-port-many-clients
  topic: networking-transport
  difficulty: easy
  question: |-
    How can one server hold thousands of TCP connections on port 443 at once?
  right:
    text: It tells them apart by the addresses and ports of both ends
    why: Each connection has its own combination, even though the server's half is the same.
  wrong:
  - text: It moves each one to a free local port after the handshake
    why: '`accept` returns a new socket, but that socket keeps the same local port.'
  - text: It tells them apart by the MAC address of each client
    why: MAC addresses do not cross routers, and TCP does not use them.
- id: choice/networking-upstream-timeout-status
  topic: networking-http
  difficulty: easy
  question: |-
    A reverse proxy connects to its backend, but gives up waiting for a response. Which status code is defined for this?
  right:
    text: '504'
    why: Gateway Timeout means that the upstream server did not answer in time.
  wrong:
  - text: '502'
    why: Bad Gateway is for an invalid response from upstream, rather than a late one.
  - text: '408'
    why: Request Timeout means that the client was too slow to send its request.
  - text: '503'
    why: Service Unavailable reports overload or maintenance, rather than an upstream timeout.
  - text: '500'
    why: This is the generic code for an unexpected fault in the server that answers.
- id: choice/networking-delete-twice
  topic: networking-http
  difficulty: easy
  question: |-
    `DELETE /notes/7` returns 204. Repeating it returns 404. Is the endpoint idempotent?
  right:
    text: Yes, because the server's state is the same after one call or two
    why: Idempotence concerns the effect of a request. The responses are allowed to differ.
  wrong:
  - text: No, because the second call gets a different status code
    why: This confuses the same effect with the same response.
  - text: No, because the first call changes the data that the server holds
    why: This confuses idempotent with safe. An idempotent method may change state.
- id: choice/networking-shared-cache-age
  topic: networking-http
  difficulty: hard
  question: |-
    A CDN that follows the HTTP caching rules stored a response 120 seconds ago. A new visitor asks for it. What does the CDN do, given this header?

    ```http
    Cache-Control: public, max-age=60, s-maxage=600
    ```
  right:
    text: It serves its copy without contacting the origin
    why: In a shared cache `s-maxage` overrides `max-age`, so the copy is still fresh.
  wrong:
  - text: It revalidates its copy with the origin first
    why: This assumes that the shorter lifetime wins. Here `max-age` governs private caches only.
  - text: It discards its copy and fetches the whole response
    why: The copy has not expired, and even a stale copy need not be thrown away.
  - text: It serves its copy as stale and refreshes it afterwards
    why: This confuses `s-maxage` with `stale-while-revalidate`.
- id: choice/networking-conditional-put
  topic: networking-http
  difficulty: medium
  question: |-
    Two people edit the same resource. Which request header makes a `PUT` fail if the resource has changed since you fetched it?
  right:
    text: '`If-Match` with the ETag you fetched'
    why: The server applies the write only if that version is still current, and otherwise answers 412.
  wrong:
  - text: '`If-None-Match` with the ETag you fetched'
    why: That is the cache revalidation header, and its condition is the opposite.
  - text: '`If-Modified-Since` with the date you fetched'
    why: It applies only to `GET` and `HEAD`, so a `PUT` ignores it.
  - text: '`Cache-Control` with `must-revalidate`'
    why: That is a response directive for caches. It sets no condition on a write.
- id: choice/networking-https-visible
  topic: networking-services
  difficulty: easy
  question: |-
    You open `https://shop.example/cart?item=9` with TLS 1.3 and no Encrypted Client Hello. How much of that URL can the Wi-Fi operator read?
  right:
    text: Only the host name
    why: The host name is sent in the clear in the handshake. The whole HTTP request is encrypted.
  wrong:
  - text: The host name and path
    why: Networks route by IP address and do not need the path, which travels inside TLS.
  - text: The host name, path and query
    why: URLs show up in server logs and history, but they are encrypted on the wire.
  - text: No part of it
    why: TLS 1.3 encrypts the certificate, but not the server name that the client asks for.
- id: choice/networking-wildcard-certificate
  topic: networking-services
  difficulty: easy
  question: |-
    A certificate's only name is `*.example.com`. For which host does a browser accept it?
  right:
    text: '`api.example.com`'
    why: The wildcard stands for exactly one label.
  wrong:
  - text: '`example.com`'
    why: The wildcard cannot match nothing. The bare domain needs its own entry.
  - text: '`eu.api.example.com`'
    why: The wildcard does not cross dots, so it does not cover deeper subdomains.
- id: choice/networking-negative-caching
  topic: networking-services
  difficulty: medium
  question: |-
    You look up a name and get `NXDOMAIN`, then create its record with a 60-second TTL. Five minutes later, the authoritative servers have it but your resolver still says `NXDOMAIN`. Why?
  right:
    text: The resolver cached the absence, which can last as long as the zone's SOA allows
    why: Negative answers are cached too, and the new record's TTL has no bearing on that.
  wrong:
  - text: The root servers have not yet been told about the new record
    why: The root holds delegations to top-level domains, and never learns of your record.
  - text: The authoritative servers have not yet pushed the change to this resolver
    why: DNS changes are not pushed to resolvers. They ask again when their cache expires.
- id: choice/networking-grpc-imbalance
  topic: networking-services
  difficulty: hard
  question: |-
    A few clients each keep one gRPC connection open through a layer 4 load balancer. You add backends, but they get almost no calls. What fixes that?
  right:
    text: Balancing each call with an HTTP/2 proxy
    why: A layer 4 balancer chooses once per connection, and all the calls share those few connections.
  wrong:
  - text: Switching the balancer from round robin to least connections
    why: The algorithm runs only for new connections, and the clients are not opening any.
  - text: Lowering the TTL on the balancer's DNS record
    why: An open connection does not move when a DNS record expires.
  - text: Sending keep-alive pings more often from each client
    why: Pings keep the existing connections alive, and trigger no new choice of backend.
- id: choice/networking-missing-intermediate
  topic: networking-services
  difficulty: medium
  question: |-
    A site with a publicly issued certificate works in a desktop browser, but `curl` on an up-to-date Linux machine says `unable to get local issuer certificate`. What is the likely server fault?
  right:
    text: It omits an intermediate certificate
    why: Browsers can often fetch or remember intermediates. Other clients rely on the server to send the chain.
  wrong:
  - text: It omits the root certificate
    why: Servers need not send the root. A client trusts only the roots that it already holds.
  - text: Its certificate has passed its expiry date
    why: That gives a different error, and the browser would object too.
  - text: Its certificate names a different host
    why: A name mismatch is separate from building the chain, and would also fail in the browser.

- id: choice/networking-retry-after-header
  topic: networking-production
  difficulty: easy
  question: Which header on a 429 response says when to try again?
  right:
    text: Retry-After
    why: It gives a delay or a date.
  wrong:
  - text: Expires
    why: It concerns cache freshness.
  - text: Keep-Alive
    why: It concerns connection reuse.
  - text: Access-Control-Max-Age
    why: It concerns preflight caching.

- id: choice/networking-negative-dns
  topic: networking-production
  difficulty: medium
  question: You look up a name, then create its record, but your resolver still says that it does not exist. Why?
  right:
    text: The negative answer was cached
    why: It lasts for a time set by the zone's SOA record.
  wrong:
  - text: The root servers have not yet copied it
    why: They do not hold your records.
  - text: It needs a PTR record
    why: Forward lookups do not.
  - text: Its TTL must elapse once first
    why: A record is valid at once.

- id: choice/networking-zero-window
  topic: networking-production
  difficulty: hard
  question: A capture shows a TCP receiver advertising a zero window. What does that suggest?
  right:
    text: Its application reads too slowly
    why: Its receive buffer is full.
  wrong:
  - text: A router on the path is congested
    why: The window describes the receiver.
  - text: The connection has closed
    why: That uses FIN or RST.
  - text: The MTU is too small
    why: That concerns packet size.
