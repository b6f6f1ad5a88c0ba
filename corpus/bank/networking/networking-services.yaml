track: networking
topic: networking-services
title: DNS, TLS and proxies
questions:
  - id: networking/dns-resolution
    difficulty: easy
    question: >-
      With every cache empty, how is `www.example.com` resolved to an IP address?
    answer: >-
      The client asks a recursive resolver to find the address. The resolver follows referrals from the root to the
      top-level domain's servers. The domain's authoritative name server returns the address. The resolver then caches
      the answer for its TTL. Later lookups can skip most of these steps.
    key_points:
      - text: The client asks a recursive resolver to find the address.
        also:
          - The query goes to a recursive resolver.
          - Your machine hands the lookup to its configured DNS server.
      - text: The resolver follows referrals from the root to the top-level domain's servers.
        also:
          - It asks the root, then the TLD.
          - The root points it to the com servers, which point onwards.
      - text: The domain's authoritative name server returns the address.
        also:
          - The authoritative server answers.
          - The final record comes from the domain's own name server.
    misconceptions:
      - claim: The root servers hold the address of every domain.
        correction: They only refer resolvers to the servers of each top-level domain.
      - claim: The root server forwards the query to the `.com` servers itself.
        correction: The root only returns a referral; the resolver sends the next query.
      - claim: There are only thirteen physical root servers in the world.
        correction: There are thirteen root server names, served by well over a thousand anycast instances.
      - claim: DNS only ever uses UDP.
        correction: DNS also uses TCP, for example when an answer is too large.
    hint: Read the name from right to left.

  - id: networking/a-vs-cname
    difficulty: easy
    question: >-
      What do the DNS records A, AAAA and CNAME each hold?
    answer: >-
      An A record maps a name to an IPv4 address. An AAAA record maps a name to an IPv6 address. A CNAME record makes
      a name an alias of another name. That helps when a provider, such as a CDN, manages the addresses.
    key_points:
      - text: An A record maps a name to an IPv4 address.
        also:
          - A holds an IPv4 address.
          - The A record gives the host's 32-bit IP.
      - text: An AAAA record maps a name to an IPv6 address.
        also:
          - AAAA holds an IPv6 address.
          - The quad-A record gives the host's 128-bit IP.
      - text: A CNAME record makes a name an alias of another name.
        also:
          - A CNAME is an alias.
          - A CNAME points at a different hostname to look up.
    misconceptions:
      - claim: A CNAME redirects the browser to another URL.
        correction: It only affects the lookup; the URL and the `Host` header stay the same.
      - claim: A name can have only one A record.
        correction: A name can have several A records, each holding a different address.
      - claim: A name can have both a CNAME and an A record.
        correction: A name with a CNAME cannot also hold A, MX or other ordinary records.
      - claim: A CNAME can only point to a name in the same domain.
        correction: A CNAME can point to a name in any domain.
    hint: Two of them end a lookup, and one prolongs it.

  - id: networking/forward-vs-reverse-proxy
    difficulty: easy
    question: >-
      How does a forward proxy differ from a reverse proxy?
    answer: >-
      A forward proxy makes outbound requests on behalf of clients. A company might use one to filter or log its web
      traffic. A reverse proxy receives inbound requests on behalf of servers. It often balances load, caches
      responses and terminates TLS, as nginx commonly does.
    key_points:
      - text: A forward proxy makes outbound requests on behalf of clients.
        also:
          - A forward proxy represents the clients.
          - A forward proxy sits between users and the internet.
      - text: A reverse proxy receives inbound requests on behalf of servers.
        also:
          - A reverse proxy fronts the backends.
          - A reverse proxy takes visitors' requests and passes them to your servers.
    misconceptions:
      - claim: Users must configure their browser to use a reverse proxy.
        correction: To a client, a reverse proxy simply looks like the site.
      - claim: A forward proxy handles requests, while a reverse proxy handles responses.
        correction: Both relay requests and responses; they differ in whose behalf they act on.
      - claim: Only a reverse proxy can cache responses.
        correction: Forward proxies can cache responses too, as Squid commonly does.
      - claim: A forward proxy always encrypts your traffic.
        correction: Proxying does not itself add encryption; plain HTTP can pass through unencrypted.
    hint: Ask who set it up, and whom it hides.

  - id: networking/dns-ttl-migration
    difficulty: medium
    question: >-
      You will move a site to a new IP address next week, and its record has a one-day TTL. Why would some users reach
      the old server after the change, and how do you prepare?
    answer: >-
      Resolvers keep the cached old address until its TTL expires. The TTL should be lowered at least a day before the
      move. I would also keep the old server answering until its traffic dies away, since some clients hold addresses
      for longer.
    key_points:
      - text: Resolvers keep the cached old address until its TTL expires.
        also:
          - The old record stays cached.
          - DNS caches can go on giving the previous IP for a day.
      - text: The TTL should be lowered at least a day before the move.
        also:
          - Lower the TTL in advance.
          - Shorten the cache time early enough for the long-lived copies to expire.
    misconceptions:
      - claim: A DNS change is pushed out to all resolvers.
        correction: Nothing is pushed to them; each asks again when its copy expires.
      - claim: Lowering the TTL immediately shortens the life of already cached records.
        correction: Records already cached keep the TTL that they were fetched with.
      - claim: Flushing your own DNS cache updates the address for all users.
        correction: A flush affects only that one cache, not other people's resolvers.
      - claim: DNS changes always take 48 hours, whatever the TTL.
        correction: The delay depends mainly on the TTL of the cached record.
    hint: Who else remembers your record?

  - id: networking/tls-handshake
    difficulty: medium
    question: >-
      In a full TLS 1.3 handshake with a website, how are the keys agreed, how does the client know who it is talking
      to, and what protects the data afterwards?
    answer: >-
      The two sides agree a shared secret by ephemeral Diffie-Hellman. The server proves its identity with a
      certificate and a signature. Application data is then protected with symmetric encryption. The handshake
      normally takes one round trip. Since the key shares are thrown away, a later theft of the private key cannot
      expose old traffic.
    key_points:
      - text: The two sides agree a shared secret by ephemeral Diffie-Hellman.
        also:
          - They perform an ECDHE key exchange.
          - Both ends swap key shares and derive the same session keys.
      - text: The server proves its identity with a certificate and a signature.
        also:
          - The certificate authenticates the server.
          - The site shows that it holds the private key for its certificate.
      - text: Application data is then protected with symmetric encryption.
        also:
          - Traffic uses symmetric session keys.
          - A fast cipher such as AES-GCM encrypts everything afterwards.
    misconceptions:
      - claim: All HTTPS traffic is encrypted with the server's public key.
        correction: In TLS 1.3 that key only verifies a signature; symmetric keys encrypt the traffic.
      - claim: The client encrypts the session key with the server's public key.
        correction: TLS 1.3 removed RSA key transport; both sides derive the keys from Diffie-Hellman.
      - claim: The client contacts the certificate authority to verify the certificate's signature.
        correction: The client verifies the chain locally, using its own store of trusted roots.
      - claim: TLS 1.3 sends the server's certificate in plain text.
        correction: TLS 1.3 encrypts the certificate with the handshake keys.
    hint: Two strangers need both privacy and proof.

  - id: networking/certificate-validation
    difficulty: medium
    question: >-
      What does a client check before it trusts a server's TLS certificate?
    answer: >-
      The certificate must chain to a trusted root authority. The certificate must match the requested hostname. The
      certificate must be within its validity period. Some clients also check revocation, and the handshake proves
      that the server holds the private key.
    key_points:
      - text: The certificate must chain to a trusted root authority.
        also:
          - It must be signed by a trusted CA.
          - The signatures have to lead back to a root in the trust store.
      - text: The certificate must match the requested hostname.
        also:
          - The name must match the SAN.
          - It has to be issued for the domain you asked for.
      - text: The certificate must be within its validity period.
        also:
          - It must not be expired.
          - Today has to fall between its start and end dates.
    misconceptions:
      - claim: A valid certificate proves that the site is honest.
        correction: It shows control of the domain name, and phishing sites have them too.
      - claim: The certificate contains the server's private key.
        correction: The certificate holds the public key; the private key stays on the server.
      - claim: The client asks the authority to verify the signature on every connection.
        correction: Signatures are verified locally, against roots that the client already trusts.
      - claim: A wildcard certificate covers subdomains at any depth.
        correction: A wildcard matches exactly one label, so `*.example.com` does not cover `a.b.example.com`.
    hint: Think of what a border officer checks on a passport.

  - id: networking/l4-vs-l7
    difficulty: medium
    question: >-
      How does a layer 4 load balancer differ from a layer 7 one, and which do you need to route by URL path?
    answer: >-
      A layer 4 balancer forwards connections using only addresses and ports. A layer 7 balancer reads the HTTP
      requests themselves. Routing by URL path needs a layer 7 balancer. For HTTPS, that means terminating TLS at the
      balancer. Layer 4 is cheaper and works for other protocols too.
    key_points:
      - text: A layer 4 balancer forwards connections using only addresses and ports.
        also:
          - L4 works at the TCP or UDP level.
          - Layer 4 passes bytes along without reading the request.
      - text: A layer 7 balancer reads the HTTP requests themselves.
        also:
          - L7 understands HTTP.
          - Layer 7 can see headers, cookies and URLs.
      - text: Routing by URL path needs a layer 7 balancer.
        also:
          - Path routing requires L7.
          - Use the application-level one to split by path.
    misconceptions:
      - claim: A balancer can read the URL path while passing TLS through.
        correction: The path is encrypted, so it must terminate TLS to see it.
      - claim: A layer 4 balancer cannot handle HTTPS traffic at all.
        correction: It can forward HTTPS connections without decrypting them.
      - claim: A layer 4 balancer can use cookies for sticky sessions.
        correction: Cookies are part of HTTP, so reading them needs a layer 7 balancer.
      - claim: Layer 4 is the network layer of the OSI model.
        correction: Layer 4 is the transport layer; the network layer is layer 3.
    hint: How far into the traffic does each one look?

  - id: networking/sni
    difficulty: hard
    question: >-
      How can one IP address serve the right certificate for many HTTPS sites, why can the `Host` header not do that
      job, and what does it reveal?
    answer: >-
      The client names the site in the TLS handshake using SNI. The Host header arrives only after the certificate has
      been chosen. SNI normally exposes the hostname to observers on the network. Encrypted Client Hello hides it
      where both ends support it.
    key_points:
      - text: The client names the site in the TLS handshake using SNI.
        also:
          - SNI carries the hostname.
          - The ClientHello says which domain is wanted.
      - text: The Host header arrives only after the certificate has been chosen.
        also:
          - TLS comes before HTTP.
          - HTTP headers are not sent until the handshake is done.
      - text: SNI normally exposes the hostname to observers on the network.
        also:
          - SNI is sent in plaintext.
          - Anyone on the path can see which site you visit.
    misconceptions:
      - claim: Every HTTPS site needs its own IP address.
        correction: With SNI, a server picks among many certificates on one address.
      - claim: SNI exposes the full URL, including the path.
        correction: SNI carries only the hostname; the path stays encrypted.
      - claim: TLS 1.3 always encrypts the SNI.
        correction: SNI is still plain text in TLS 1.3 unless Encrypted Client Hello is used.
      - claim: DNS over HTTPS alone hides the SNI from observers.
        correction: It hides only the DNS lookup; hiding SNI needs Encrypted Client Hello.
    hint: Put the messages of a new connection in order.

  - id: networking/forwarded-client-ip
    difficulty: hard
    question: >-
      Behind a reverse proxy, your rate limiter sees one IP address for all users. Why, and how do you get the real
      address safely?
    answer: >-
      The application sees the proxy's address because the proxy opens the connection. The proxy passes the client's
      address in `X-Forwarded-For`. Only entries added by your own proxies can be trusted. The application must also
      be unreachable except through the proxy.
    key_points:
      - text: The application sees the proxy's address because the proxy opens the connection.
        also:
          - The TCP peer is the proxy.
          - Every request reaches the app from the proxy's IP.
      - text: The proxy passes the client's address in `X-Forwarded-For`.
        also:
          - Read the forwarded header.
          - Have the proxy add a header with the original IP.
      - text: Only entries added by your own proxies can be trusted.
        also:
          - Clients can spoof that header.
          - Read from the right, skipping known proxies, and ignore the rest.
    misconceptions:
      - claim: The leftmost `X-Forwarded-For` entry is always the real client.
        correction: The client can supply that entry itself; proxies usually append to it.
      - claim: HTTPS stops clients from forging `X-Forwarded-For`.
        correction: HTTPS protects data in transit, but the client can still send any header value.
      - claim: Clients cannot set the `X-Real-IP` header themselves.
        correction: A client can send that header too, so your proxy must overwrite it.
      - claim: Every user has a unique public IP address.
        correction: Many users can share one public address behind NAT or a VPN.
    hint: Count the connections involved, and ask who wrote each piece of data.

  - id: networking/anycast-vs-geodns
    difficulty: hard
    question: >-
      Compare anycast and GeoDNS for sending users to a nearby site. Which usually fails over faster, and why?
    answer: >-
      Anycast announces the same IP address from many locations. GeoDNS returns different addresses depending on where
      the query comes from. Anycast usually fails over faster because it does not wait for DNS caches. In exchange,
      GeoDNS gives finer control, and a route change can break open anycast connections.
    key_points:
      - text: Anycast announces the same IP address from many locations.
        also:
          - Anycast shares one IP and lets BGP choose.
          - With anycast, internet routing carries packets to a close site.
      - text: GeoDNS returns different addresses depending on where the query comes from.
        also:
          - GeoDNS answers by location.
          - The name server hands out the IP of a nearby region.
      - text: Anycast usually fails over faster because it does not wait for DNS caches.
        also:
          - GeoDNS failover is delayed by TTLs.
          - Withdrawing a route moves traffic while cached DNS answers would linger.
    misconceptions:
      - claim: Anycast always picks the geographically closest site.
        correction: BGP chooses by routing policy and path, which may not follow distance.
      - claim: Anycast delivers each packet to all the sites at once.
        correction: Routing delivers each packet to just one of the sites.
      - claim: Anycast works only with UDP, never with TCP.
        correction: CDNs routinely serve TCP over anycast, because routes are usually stable.
      - claim: GeoDNS always sees the user's own IP address.
        correction: It usually sees the resolver's address, or a client subnet if the resolver supplies one.
    hint: One decision is made before connecting, and the other on the way.
