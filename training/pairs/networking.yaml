# Model-written and model-labelled.
networking/a-vs-cname:
  - each: ["0: A is name to «ipv4¦mail server»,", "1: AAAA is «ipv6¦four ipv4s»,", "2: cname «points at another hostname¦redirects the browser to a url»"]
  - each: ["2: So a CNAME, uh, says this name is an alias for «some other name¦some IP address».", "0: An A record holds «a 32-bit IPv4 address¦a 48-bit MAC address»,", "1: and quad-A, that's «the IPv6 address¦the backup IPv4 address».", "~: You can't put a CNAME at the zone apex."]
  - swap: ["0: «A¦AAAA» holds an IPv4 address,", "1: «AAAA¦A» an IPv6 address,", "2: and CNAME an alias to another name."]
networking/anycast-vs-geodns:
  - each: ["0: Anycast: «same IP¦different IP» announced from many place.", "1: GeoDNS: answer depend on «where is asker¦which browser asks».", "2: Anycast fail over quicker, «no DNS cache to wait¦its DNS TTL is shorter»."]
  - each: ["1: GeoDNS hands out «a different address per region¦one address to the whole world».", "0: Anycast advertises one address «from many sites¦from one central site».", "2: Failover is usually quicker with «anycast, as no cached answers must expire¦GeoDNS, as cached answers update instantly».", "+: Anycast «does not always pick¦always picks» the geographically closest site."]
  - swap: ["0: «Anycast¦GeoDNS» announces one IP from many places;", "1: «GeoDNS¦anycast» varies the address by query origin.", "2: «Anycast¦GeoDNS» fails over faster, with no DNS caches to wait for."]
networking/bind-address:
  - each: ["0: 127.0.0.1 is reachable only from «same container¦the host machine».", "1: Must listen on «0.0.0.0¦localhost» instead."]
  - each: ["1: Bind the server to «all interfaces, 0.0.0.0¦the IPv6 loopback, ::1».", "0: Loopback accepts only traffic that starts «inside that container¦outside that container».", "+: Docker forwards the published port to its «Ethernet¦loopback» interface.", "~: Flask's development server has this default."]
  - swap: ["0: «127.0.0.1¦0.0.0.0» only accepts connections from within the container,", "1: so bind to «0.0.0.0¦127.0.0.1»."]
networking/dns-resolution:
  - each: ["0: client → «recursive resolver¦root server directly»", "1: resolver → root → referred to «.com servers¦www servers»", "2: IP comes from «example.com's authoritative NS¦the root zone»"]
  - each: ["0: Your machine hands the question to «a recursive resolver¦the site's web server».", "1: That asks a root server, which «refers it to the com servers¦looks the host up in its full list»,", "2: and finally the domain's own name server «supplies the address¦supplies the web page».", "+: The answer is cached «for its TTL¦for ever».", "~: Most of this goes over UDP port 53."]
  - swap: ["0: The client asks a «recursive¦authoritative» server,", "1: which follows referrals from root to TLD,", "2: until the domain's «authoritative¦recursive» server gives the address."]
networking/dns-ttl-migration:
  - each: ["0: Resolvers remember old IP until «TTL is finish¦registrar push new one».", "1: So make TTL small «one day or more before¦in the moment of» the move."]
  - each: ["~: I did one of these migrations over a weekend once and spent most of it watching access logs on two machines.", "0: The trouble is that resolvers which looked you up recently go on serving the old answer «until its time to live runs out¦until somebody restarts them».", "1: So a few days ahead, at the very least one, I would «drop the TTL to five minutes¦raise the TTL to a whole week», and only then change the record.", "+: I would also «leave the old server up for a while¦turn the old server off at once», given how some clients behave."]
  - each: ["1: Um, cut the TTL «a full day ahead at least¦a minute ahead at most»,", "0: because caches «hold the old address till it expires¦fetch the address on every query».", "+: Changes «aren't pushed¦get pushed» to resolvers."]
networking/etag-revalidation:
  - each: ["0: «server¦browser» tags the file w a version id,", "1: browser echos it in «If-None-Match¦If-Modified-Since»,", "2: same tag = «304¦204» no body"]
  - each: ["0: The first response carries an ETag, which is «a fingerprint of that version¦the time until it expires».", "1: Next time the browser returns it in «an If-None-Match header¦a Set-Cookie header».", "2: On a match the server sends 304 «without the file¦with the whole file».", "+: You «still pay for¦avoid even» the round trip."]
  - swap: ["0: The server names the version in «ETag¦If-None-Match»,", "1: the browser sends it back in «If-None-Match¦ETag»,", "2: and a match gets an empty 304."]
networking/flow-vs-congestion-control:
  - each: ["0: Flow control protect «the receiver¦the routers» from too fast sender,", "1: receiver announce window of «free buffer¦link speed».", "2: Congestion control: loss or delay mean network full, so sender go «slower¦faster»."]
  - each: ["2: Congestion control, um, backs off when «drops or delay say the network's overloaded¦the receiver advertises a congestion window».", "0: Flow control is about not flooding «the other end¦the links in between»,", "1: and «the receiver¦each router» advertises how much buffer room it has.", "+: The sender obeys the «smaller¦larger» window."]
  - swap: ["0: «Flow¦Congestion» control keeps the receiver from being swamped,", "1: using its advertised free-buffer window.", "2: «Congestion¦Flow» control slows down on loss or delay in the network."]
networking/get-vs-post:
  - each: ["0: GET «only read¦read and write»,", "1: POST send data and «can¦cannot» modify server.", "2: Bots and prefetch «follow links by themself¦ask user before each link», so data get deleted."]
  - each: ["2: Crawlers and prefetching browsers fire «GETs¦POSTs» with nobody clicking.", "0: That works because GET is meant to fetch «without side effects¦with any side effects»,", "1: while POST hands over data and «may alter things¦must alter nothing».", "+: POST is «no more encrypted than¦encrypted, unlike» GET.", "~: Forms support both."]
  - swap: ["0: «GET¦POST» fetches without changing state,", "1: «POST¦GET» submits data and may change it.", "2: Crawlers send «GET¦POST» requests automatically."]
networking/http2-vs-http3:
  - each: ["0: h2 runs lots of reqs at once over «one tcp conn¦one tcp conn each»,", "1: but a dropped packet freezes «all streams¦just its stream».", "2: h3 uses «quic¦sctp» so streams dont block eachother"]
  - each: ["0: HTTP/2 «interleaves requests¦queues requests one by one» on a single connection.", "1: Because «TCP delivers in order¦TLS renegotiates», one lost packet holds up every stream.", "2: HTTP/3 moves to QUIC, where each stream is «delivered separately¦sent twice for safety».", "+: It «is still reliable¦gives up reliability» over UDP.", "~: QUIC also has TLS 1.3 built in."]
  - swap: ["0: HTTP/2 multiplexes requests on one «TCP¦QUIC» connection,", "1: where a lost packet stalls all streams.", "2: HTTP/3 uses «QUIC¦TCP», which has independent streams."]
networking/keep-alive-502:
  - each: ["0: Balancer send request on old connection in same moment «backend is closing it¦DNS is expiring it».", "1: Make backend idle timeout «more than 60s¦less than 5s»."]
  - each: ["1: Set the backend's keep-alive «above¦below» the balancer's.", "0: The errors come from a race in which the balancer «picks an idle socket the backend is just closing¦waits too long for a slow handler to answer».", "+: The application «never sees¦fully processes» that request.", "~: Node's default of five seconds is notorious for this."]
  - swap: ["0: The «balancer¦backend» reuses a connection right as the «backend¦balancer» closes it.", "1: Give the «backend¦balancer» the longer idle timeout."]
networking/l4-vs-l7:
  - each: ["0: L4: sees «IP + port¦cookies + headers» only", "1: L7: «parses HTTP¦parses only MACs»", "2: /path routing → «L7¦L4»"]
  - each: ["2: Path routing «needs layer 7¦works at layer 4».", "1: A layer 7 balancer «understands each HTTP request¦never looks inside a request»,", "0: while layer 4 forwards connections by «address and port alone¦method and Host header».", "+: To see an HTTPS path it must «terminate TLS¦pass TLS through».", "~: HAProxy can do either."]
  - swap: ["0: Layer «4¦7» forwards on addresses and ports,", "1: layer «7¦4» reads the HTTP requests,", "2: so paths need layer «7¦4»."]
networking/loading-a-url:
  - each: ["0: «dns¦arp» turns the name into an ip,", "1: «tcp¦smtp» connect to it,", "2: «tls¦ssh» handshake for encryption,", "3: then «http GET¦ftp RETR» n html comes back"]
  - each: ["~: You could talk about this for an hour, starting from the keyboard, but I will stay with the network.", "0: First the browser asks DNS, which gives back «the IP address for the host¦the page's HTML for the host».", "1: Then it opens a TCP connection to «that web server¦the root name server», which costs a round trip.", "2: On top of that comes the TLS handshake, which «agrees keys and encrypts the channel¦compresses the channel but leaves it readable».", "3: Finally «the browser sends its HTTP request¦the server pushes the page unasked» and the document arrives.", "+: With HTTP/3 the two handshakes are «combined¦skipped»."]
  - swap: ["0: DNS finds the IP,", "1: a «TCP¦TLS» handshake opens the connection,", "2: a «TLS¦TCP» handshake encrypts it,", "3: then the browser sends the HTTP request."]
networking/mtu-black-hole:
  - each: ["0: Big packets not fit, tunnel MTU is «smaller¦bigger», they get dropped.", "1: «ICMP¦ARP» is blocked so path MTU discovery not work.", "2: Fix is «clamp MSS¦raise MTU»."]
  - each: ["~: I have seen this with SSH, where logging in was fine and then listing a large directory froze the whole session.", "0: The VPN adds its own headers, so full-size packets «no longer fit the tunnel and are dropped¦fail the tunnel's checksum and are reordered».", "1: Normally the sender would learn that and adapt, but some firewall is filtering «the ICMP fragmentation-needed messages¦the DNS replies carrying the size».", "2: The cure is to «lower¦increase» the interface MTU, or the MSS.", "+: Routers «do not always¦always» fragment oversized packets for you."]
  - swap: ["0: «Large¦Small» packets exceed the tunnel MTU and vanish, while «small¦large» ones pass.", "1: Blocked ICMP breaks path MTU discovery.", "2: Clamp the MSS."]
networking/nagle-delayed-ack:
  - each: ["0: nagle holds the body til header is «acked¦encrypted»,", "1: server «delays its ack on a timer¦acks instantly».", "2: set «TCP_NODELAY¦TCP_CORK» or do one write"]
  - each: ["1: The receiver sits on its ACK «until a timer expires¦until its buffer is full»,", "0: while «Nagle's algorithm¦slow start» keeps the second small write back until that ACK comes.", "2: I would «send header and body in one write¦split the body into smaller writes».", "+: TCP_NODELAY turns off «Nagle¦delayed ACKs»."]
  - swap: ["0: The «sender¦receiver» holds the second small write under Nagle until an ACK comes,", "1: and the «receiver¦sender» delays that ACK on a timer.", "2: Use TCP_NODELAY or one write."]
networking/nat:
  - each: ["0: router swaps outgoing «source¦destination» ip+port for its public one,", "1: replies find the device via «a mapping table¦a dns lookup»,", "2: random inbound «has no entry so dropped¦fails decryption so dropped»"]
  - each: ["~: This is what nearly every home router does, and it is a big part of why IPv4 has lasted so long.", "0: When a packet goes out, the router replaces the private source address and port with «its own public ones¦the remote server's ones».", "1: It notes the pairing in a table, so that a reply «goes back to the device that asked¦is broadcast to every device inside».", "2: If something turns up that nobody asked for, «no row matches, so there is nowhere to send it¦the newest row matches, so that device gets it».", "+: NAT «does not encrypt¦also encrypts» any of this."]
  - swap: ["0: The router rewrites «outgoing¦incoming» packets' source to its public address and port,", "1: and a table maps replies back.", "2: Unsolicited «incoming¦outgoing» packets match no entry."]
networking/no-cache-vs-no-store:
  - each: ["0: no-cache: «can keep, but must ask server before use¦cannot keep copy at all».", "1: no-store: «nobody¦only browser» may save it.", "2: private: «browser yes, CDN no¦CDN yes, browser no»."]
  - each: ["~: These are some of the worst names in HTTP, and I look them up more often than I would like to admit.", "2: Starting with the easy one, private says that the user's own browser may keep it and shared proxies «may not¦may too, if they encrypt it».", "1: Then no-store means it is «never written to any cache¦cached in proxies but not on disk».", "0: And no-cache means a saved copy has to be checked with the origin «before each reuse¦about once a day».", "+: For a bank statement I would go with «no-store¦no-cache», so that it is not kept."]
  - swap: ["0: «no-cache¦no-store» means revalidate before reuse,", "1: «no-store¦no-cache» means never keep it,", "2: private means browser cache only, no shared ones."]
networking/put-vs-patch:
  - each: ["0: PUT = «full overwrite¦merge fields»", "1: PATCH = «change some fields¦replace everything»", "2: idempotent by spec: «PUT only¦both»"]
  - each: ["1: So PATCH, uh, «edits just part of the thing¦deletes and recreates the thing»,", "0: and PUT «swaps in the entire representation¦appends to the existing one».", "2: HTTP promises idempotence for «PUT but not PATCH¦neither PUT nor PATCH».", "+: Idempotent is about the same «effect¦response» on each repeat.", "~: JSON Merge Patch is a common format."]
  - swap: ["0: «PUT¦PATCH» replaces the whole resource,", "1: «PATCH¦PUT» modifies part of it,", "2: and only «PUT¦PATCH» is defined as idempotent."]
networking/refused-vs-timeout:
  - each: ["0: refused = «nothing listening there¦wrong password».", "1: timeout = «firewall eating packets or host down¦host sent a reset right away»"]
  - each: ["1: A hang suggests packets are «being silently dropped, or the host cannot be reached¦being actively rejected, with a reset sent back».", "0: An instant refusal means the machine answered but «no process has that port open¦its certificate has expired».", "~: I would check with ss on the server."]
  - swap: ["0: «Refused¦Timeout» means nothing is listening on the port;", "1: «timeout¦refused» means a firewall dropping packets or an unreachable host."]
networking/sni:
  - each: ["0: client puts hostname in the «clienthello (sni)¦tcp syn (sni)».", "1: host header comes «after¦before» the cert is picked.", "2: sniffers «can¦cant» normally see the name"]
  - each: ["1: So the Host header's, like, «too late, the certificate's already gone out¦too short to hold a full domain name».", "0: Instead «the client¦the DNS server» names the site during the handshake, that's SNI.", "2: And, um, it usually leaks «the hostname¦the full URL» to anyone on the path.", "+: Encrypted Client Hello «hides¦exposes» that."]
  - swap: ["0: «SNI¦The Host header» names the site in the TLS handshake;", "1: «the Host header¦SNI» only arrives after the certificate is chosen.", "2: «SNI¦The Host header» shows observers the hostname."]
networking/status-401-vs-403:
  - each: ["0: 401 = «no/bad token¦logged in, wrong role»", "1: 403 = «known but not allowed¦resource has moved»", "+: retry 403 with same creds: «pointless¦usually works»"]
  - each: ["~: The names are confusing, since 401 is called Unauthorized.", "1: You, um, send 403 when the caller «hasn't got permission¦has sent too many requests»,", "0: and 401 when, like, their «credentials are missing or invalid¦request body is malformed»."]
  - swap: ["0: «401¦403» means no valid credentials were sent;", "1: «403¦401» means we know you but you may not do this."]
networking/subnet-size:
  - each: ["0: «64 62¦64 64»", "1: 32 − 26 = 6 «host¦network» bits", "2: hosts() drops «network + broadcast¦gateway + DNS»"]
  - each: ["1: Okay so slash 26 leaves, uh, «six bits¦twenty-six bits» for hosts,", "2: and the network and broadcast addresses «can't be¦can both be» given to machines,", "0: so it prints «64 and 62¦32 and 30».", "+: A longer prefix is a «smaller¦bigger» network."]
  - swap: ["0: It shows «64¦62» then «62¦64».", "1: Six bits remain for hosts,", "2: and the network and broadcast addresses aren't usable."]
networking/tcp-message-framing:
  - each: ["0: TCP = «byte stream, no boundaries¦datagrams, reordered»", "1: fix: «length prefix or \\n delimiter¦flush after each write»"]
  - each: ["0: TCP «does not remember¦always remembers» where one write ended and the next began.", "1: You have to frame messages yourself, for example by «sending the length first¦setting TCP_NODELAY».", "+: Leftover bytes are «kept for the next message¦thrown away after each read».", "~: Newline-delimited JSON is popular."]
  - each: ["+: Yeah, one send «isn't¦is always» one receive.", "1: So, uh, «put a separator between messages and split on it¦sleep a bit between messages and read once»,", "0: since TCP only preserves «the order of bytes, not the chunks¦the chunks, not the order of bytes»."]
networking/tcp-vs-udp:
  - each: ["0: TCP: connection, reliable, «in order¦any order»", "1: UDP: datagrams, «may drop/reorder¦never drop/reorder»", "2: voice: «gap beats waiting for a resend¦every packet must be resent»"]
  - each: ["~: I always picture registered post against a postcard, which is not perfect but gets me most of the way.", "0: With TCP you set up a connection and the bytes «all arrive, in sequence¦may vanish without any resend».", "1: With UDP you throw individual datagrams at the other side and get «no promise about arrival or order¦a promise of order, if not arrival».", "2: For a call that is what you want, because «late audio is useless, so you skip it rather than wait¦lost audio is fatal, so you pause until it is resent».", "+: The packets themselves travel «no faster¦much faster» on the wire."]
  - swap: ["0: «TCP¦UDP» is connected, reliable and ordered;", "1: «UDP¦TCP» guarantees neither delivery nor order.", "2: Calls would rather lose a packet than wait for it."]
networking/three-way-handshake:
  - each: ["0: «syn, syn-ack, ack¦syn, ack, fin»", "1: both sides swap starting «seq numbers¦encryption keys»", "+: client can send after «1 rtt¦3 rtts»"]
  - each: ["1: Its job is to tell each end the other's initial «sequence number¦session password».", "0: The client sends SYN, the server answers «SYN-ACK¦RST-ACK», and the client acknowledges.", "~: Options such as MSS ride along.", "+: It sets up «no encryption¦the encryption too»."]
  - swap: ["0: The «client¦server» sends SYN, the «server¦client» SYN-ACK, the «client¦server» ACK,", "1: which agrees both initial sequence numbers."]
networking/time-wait:
  - each: ["0: TIME_WAIT: keeps «late packets out of a new conn¦the conn open for more data»", "1: exhausted: «ephemeral ports¦sequence numbers»", "2: fix: «pool + reuse¦close faster»"]
  - each: ["1: So you've, uh, used up all the «local source ports¦server's listening ports».", "0: The state's there so «stragglers from an old connection don't land in a new one¦the app gets a chance to close sockets it forgot».", "2: Really you want «keep-alive and a connection pool¦a fresh connection for each call».", "+: It's the side closing «first¦last» that waits."]
  - each: ["2: «Reuse pooled connections¦Raise the listen backlog» to fix it.", "+: A wider port range «only buys headroom¦cures it for good».", "0: The wait lets «delayed segments die before the same tuple is reused¦the TLS session keys be renewed before reuse»,", "1: and meanwhile the client has no «ephemeral ports¦disk inodes» left."]
networking/traceroute:
  - each: ["0: It send probes with TTL «1, 2, 3...¦255, 254, 253...».", "1: Every router «subtract one, discard at zero¦add one, discard at 255»,", "2: and answer ICMP «Time Exceeded¦Echo Reply»."]
  - each: ["~: It is a lovely hack, because the field it relies on was only meant to stop packets from looping for ever.", "1: Every router on the way takes «one off the TTL¦half off the TTL» and throws the packet away when it reaches zero.", "2: Whichever router does that sends back «an ICMP Time Exceeded message¦a TCP reset segment», and so gives away its address.", "0: Traceroute just keeps sending probes, each round with «a TTL one higher¦a payload one byte bigger» than the last.", "+: A row of stars «does not prove¦proves» that the path is broken there."]
  - swap: ["0: «Traceroute¦Each router» sends probes with rising TTLs.", "1: «Each router¦Traceroute» decrements the TTL, dropping at zero,", "2: and then replies with ICMP Time Exceeded."]
networking/url-parts:
  - each: ["0: Print «x=1¦x=1#top?y=2».", "1: All after # is «fragment¦still query»,", "2: and browser «not send¦also send» fragment to server."]
  - each: ["1: The fragment runs from the hash to «the very end, including ?y=2¦the next question mark only»,", "0: so the output is «x=1¦y=2».", "2: Browsers leave «the fragment¦the query» out of the request.", "+: Scrolling to an anchor is done «locally¦by the server»."]
  - swap: ["0: It prints x=1,", "1: since what follows # is the «fragment¦query», not the «query¦fragment».", "2: The browser never sends the «fragment¦query»."]
networking/websocket-vs-sse:
  - each: ["0: WS: «two-way¦one-way», one socket", "1: SSE: «server → client¦client → server» only", "2: scoreboard → «SSE is plenty¦SSE won't do»"]
  - each: ["2: For a scoreboard, um, «server-sent events do the job¦you really need WebSockets».", "1: They're «a one-way stream down from the server¦a fresh request for each update»,", "0: whereas on a WebSocket «either end¦only the client» can send.", "+: With SSE the browser «reconnects by itself¦never reconnects itself»."]
  - swap: ["0: «WebSockets¦Server-sent events» are bidirectional,", "1: «server-sent events¦WebSockets» only flow from server to client,", "2: so the scoreboard just needs «server-sent events¦WebSockets»."]
