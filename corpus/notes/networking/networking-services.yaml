networking/dns-resolution:
  plainly: >-
    Nobody has looked this name up before. Who asks whom, in what order, to turn it into an address?
  assume: >-
    Ordinary DNS, with no aliases or DNSSEC.
  why: >-
    No server knows every name: each knows its own zone and whom it has delegated to. The resolver needs only the root
    servers' addresses to begin. Referrals are cached as well as answers, so the root is seldom asked.
  example: >-
    The root says "ask the `com` servers". They say "ask the servers for `example.com`". One of those gives the address,
    good for perhaps 300 seconds.

networking/a-vs-cname:
  plainly: >-
    What kind of value do you find in each of these three DNS records?
  assume: >-
    Standard DNS, without any provider's extensions.
  why: >-
    A CNAME redirects every record type for its name, so it cannot sit beside ordinary records. That rules it out at the
    top of a zone, which must have SOA and NS records. It is not an HTTP redirect: the browser still asks for the
    original host.
  example: |-
    ```text
    www.example.com.   CNAME  edge.example.net.
    edge.example.net.  A      192.0.2.10
    edge.example.net.  AAAA   2001:db8::10
    ```

networking/forward-vs-reverse-proxy:
  plainly: >-
    Both kinds of proxy sit in the middle of a web request. What makes one forward and the other reverse?
  assume: >-
    Ordinary web traffic. No configuration details are needed.
  why: >-
    Ask who chose to put it there. A client is configured to use a forward proxy, which usually just tunnels HTTPS. A
    reverse proxy is what the site's name resolves to and holds its certificate, so it can read the requests.
  example: >-
    A shop sees 500 office workers as one address: the office's forward proxy. They see the shop's 20 servers as one
    address: its reverse proxy.

networking/dns-ttl-migration:
  plainly: >-
    Your site is changing address next week. Why will some visitors keep going to the old one, and what do you do
    beforehand?
  assume: >-
    You control the DNS zone and both servers, and the name servers are staying the same.
  why: >-
    DNS has no way to push a change or recall an answer. What people call propagation is just caches running out. A
    shorter TTL is itself only learnt when the old record expires, which is why it must go first.
  example: >-
    On Monday lower the TTL from 86,400 to 60. On Wednesday change the address, and most traffic moves in a minute or
    so. Raise it again on Friday.

networking/tls-handshake:
  plainly: >-
    When a browser starts a TLS 1.3 connection, how do both ends get the same keys, how is the site shown to be real,
    and what keeps later traffic safe?
  assume: >-
    No resumed session, client certificate or post-quantum extension. No mathematics is needed.
  why: >-
    Key agreement alone would give you a private line to an unknown party. The server signs the handshake so far, which
    ties its identity to these particular key shares. A copied certificate is useless without the private key to make
    that signature.
  example: >-
    The client sends a hello and a key share. The server returns its share, certificate, signature and Finished. The
    client sends Finished and its request.

networking/certificate-validation:
  plainly: >-
    A server shows its certificate. What must be true before the client accepts it?
  assume: >-
    A browser visiting a public HTTPS site.
  why: >-
    Each check closes a different hole. Without the chain anyone could write their own certificate, and without the name
    any site's real one would do. Turning verification off keeps the encryption but loses any idea of who is at the
    other end.
  example: >-
    A trusted, unexpired certificate for only `*.example.com` passes for `api.example.com`. It fails for `example.com`
    and `a.b.example.com`.

networking/l4-vs-l7:
  plainly: >-
    Load balancers work at different network layers. What can each of these two see and do, and which can send `/api`
    and `/images` to different servers?
  assume: >-
    An HTTPS site with ten backends and 5,000 requests a second.
  why: >-
    One decides once for each connection, and the other can decide for each request. That matters with HTTP/2 and gRPC,
    where one long connection carries many calls. Understanding requests also allows retries and added headers.
  example: >-
    A gRPC client sends 1,000 calls on one connection. At layer 4 they all reach one backend. At layer 7, ten backends
    can take 100 each.

networking/sni:
  plainly: >-
    Many secure sites share one address. How does the server know whose certificate to show, why is `Host` no use for
    it, and what can an onlooker learn?
  assume: >-
    TLS 1.2 or 1.3 as usually deployed, with a separate certificate for each site.
  why: >-
    The problem is circular: HTTP waits for encryption, and encryption needs to know the site. Putting the name in the
    first message breaks the circle. It also lets a proxy route connections by name without decrypting them.
  example: >-
    On café Wi-Fi you open `https://shop.example.com/basket`. The network can see `shop.example.com`, but not `/basket`.

networking/forwarded-client-ip:
  plainly: >-
    Since you added a proxy, every visitor seems to come from the same place. Why, and how do you learn where they are
    really from without being fooled?
  assume: >-
    One HTTP reverse proxy that you run, with users on the public internet.
  why: >-
    Each proxy appends the address that it saw to whatever the client sent. So read from the right, skip your own
    proxies, and stop at the first other address. Taking the leftmost lets callers choose their own identity.
  example: >-
    A client at `203.0.113.9` sends `X-Forwarded-For: 192.0.2.1`. Your proxy makes it `192.0.2.1, 203.0.113.9`. Only the
    last is evidence.

networking/anycast-vs-geodns:
  plainly: >-
    How does each of these get a user to a close data centre? When one centre dies, which moves people away sooner, and
    why?
  assume: >-
    Five sites around the world with health checks, and a million users a day.
  why: >-
    One decision is made by routers, and the other by a DNS server whose answers you cannot take back. BGP chooses by
    policy and path, so the site is not always the nearest. GeoDNS often sees the resolver's location rather than the
    user's.
  example: >-
    Frankfurt fails. With anycast its route is withdrawn, and the same address soon leads to Paris. With a 300-second
    TTL, some users keep trying Frankfurt for five minutes.
