networking/tcp-vs-udp:
  plainly: >-
    What does each of these protocols promise about your data, and why do calls tend to choose UDP?
  assume: >-
    A live two-way call over the ordinary internet.
  why: >-
    Reliability is paid for in time: a resend takes at least a round trip, and later data waits behind it. Sound that
    misses its moment is worthless. UDP leaves the application to decide what is worth recovering.
  example: >-
    One 20 ms packet of speech is lost. Over UDP the codec smooths over it. Over TCP, the following speech may be held
    up for 100 ms or more.

networking/three-way-handshake:
  plainly: >-
    Which messages open a TCP connection, and what does each end learn from them?
  assume: >-
    A normal open with no loss, TLS or Fast Open.
  why: >-
    Each direction needs a starting number sent and confirmed, which is four steps with the middle two combined. The
    numbers are unpredictable so that someone off the path cannot easily forge packets. Options such as window scaling
    are settled here too.
  example: >-
    The client sends SYN with sequence 100. The server replies with sequence 500 and acknowledgement 101. The client
    acknowledges with 501.

networking/subnet-size:
  plainly: >-
    The snippet counts a network's addresses in two ways. Which two numbers appear, and where do they come from?
  assume: >-
    Python 3 and plain IPv4, with no cloud provider's rules.
  why: >-
    The prefix fixes the leading bits, and the rest count freely, so sizes are powers of two. All zeros names the
    network and all ones is its broadcast. A /31 is the exception, using both addresses for a point-to-point link.
  example: >-
    A /24 splits into four /26 blocks, starting at .0, .64, .128 and .192. The second has hosts .65 to .126.

networking/bind-address:
  plainly: >-
    The server answers when called from inside its container, but not from the host through the mapped port. What is
    wrong, and what do you change?
  assume: >-
    Docker on Linux, started with `-p 8000:8000`. No firewall is in the way.
  why: >-
    The address that you bind chooses which destinations the socket accepts. Each network namespace has its own
    loopback, so "localhost" means a different place inside and out. Many development servers bind to it by default.
  example: >-
    Start the server with `--host 0.0.0.0` and publish with `-p 127.0.0.1:8000:8000`. It now answers on the host's own
    loopback.

networking/nat:
  plainly: >-
    A whole household uses one internet address. How does the router manage that, and why can an outsider not start a
    connection in?
  assume: >-
    A typical home router with default settings, on IPv4.
  why: >-
    Port numbers stand in for the missing addresses. Mappings are made by outgoing traffic and expire when idle, which
    is why quiet connections need keep-alives. Peer-to-peer programs get through by having both ends send first.
  example: >-
    `192.168.1.5:51000` goes out as `203.0.113.7:62001`. A reply to 62001 is passed back. A packet for 62002 has nowhere
    to go.

networking/flow-vs-congestion-control:
  plainly: >-
    TCP has two mechanisms that hold a sender back. What is each protecting, and how does each know when to act?
  assume: >-
    One long transfer. No particular algorithm.
  why: >-
    The receiver can state its limit, but the network mostly cannot, so the sender has to probe for it. Knowing which is
    binding tells you where to look. A zero window points to an application that is not reading, and retransmissions to
    the path.
  example: >-
    With a receive window of 64 KB and a congestion window of 20 KB, 20 KB may be in flight. If the reader stalls and
    advertises 0, sending pauses.

networking/tcp-message-framing:
  plainly: >-
    Two messages are sent separately, but arrive stuck together or cut in half. How can that be, and what do you do
    about it?
  assume: >-
    Plain sockets and a healthy connection. You control both ends.
  why: >-
    A read returns whatever bytes happen to be ready, which depends on packet sizes and timing. Small messages on
    localhost usually arrive whole, so tests miss it. Cap the length that you accept, or one bad peer can fill your
    memory.
  example: >-
    With one message a line, a read gives `{"a":1}\n{"b"`. Handle the first, and keep `{"b"` until `:2}\n` arrives.

networking/refused-vs-timeout:
  plainly: >-
    One connection attempt is rejected immediately, and another gets nowhere until it gives up. What does each tell you?
  assume: >-
    TCP to a Linux server that you look after. The name resolves correctly.
  why: >-
    A refusal is an answer, normally a reset, so packets are travelling both ways. A timeout is silence, and the loss
    could be in either direction. A firewall set to reject can also produce a refusal.
  example: >-
    Stop your database, and clients are refused within a millisecond or so. Remove its cloud firewall rule instead, and
    they hang while resending SYNs.

networking/traceroute:
  plainly: >-
    How does this tool get each router along the way to show itself, and what do the routers do with its packets?
  assume: >-
    Classic `traceroute` on Linux, over IPv4.
  why: >-
    The hop limit exists to stop packets circling for ever, and the tool borrows its error message. Routers give those
    replies low priority. So delay or loss at one hop matters only if it continues through the later ones.
  example: >-
    TTL 1 dies at your home router, and TTL 2 at your provider's. If hop 3 shows `* * *` but hop 4 replies, hop 3 is
    forwarding perfectly well.

networking/time-wait:
  plainly: >-
    A client makes huge numbers of short connections to one server and then cannot make more. Why do closed sockets
    linger, what has been used up, and what is the cure?
  assume: >-
    Linux defaults, one client address and one backend address and port. The client closes first.
  why: >-
    A connection is named by two addresses and two ports, and here only one of the four can vary. Each value is then out
    of use for a minute. The state also lets the final acknowledgement be sent again if it was lost.
  example: >-
    Linux's default range has 28,232 ports. Held for 60 seconds each, they sustain about 470 new connections a second to
    one destination.

networking/bandwidth-delay-product:
  plainly: >-
    The link is fast but long, and the window is 64 KB. What speed do you really get, why, and what would it take to use
    the whole link?
  assume: >-
    The window is fixed, and the disks and CPUs keep up. Ignore headers and slow start.
  why: >-
    The sender uses its whole allowance and then sits idle until acknowledgements return. More bandwidth cannot shorten
    that wait. Windows above 64 KB need the window scaling option, and socket buffers large enough to match.
  example: >-
    Sending 64 KB at 1 Gbit/s takes about half a millisecond, followed by 99.5 ms of waiting. At a 1 ms round trip the
    same window gives about 520 Mbit/s.

networking/nagle-delayed-ack:
  plainly: >-
    A request is sent in two small pieces, and each call is mysteriously 40 ms late. What causes the pause, and how do
    you remove it?
  assume: >-
    TCP with default options on a long-lived connection. The server replies only when it has the whole request.
  why: >-
    Both features save small packets, and each is sensible alone. The receiver hopes to carry its acknowledgement on a
    reply, but cannot reply without the body. A delay that is the same every time suggests a timer rather than load.
  example: >-
    The header leaves at 0 ms, and the body is held. At 40 ms the acknowledgement comes, the body goes, and the reply is
    back at 41 ms.

networking/mtu-black-hole:
  plainly: >-
    Through the VPN, little things work but big downloads freeze. What is the likely cause, why does the network not
    sort it out, and what do you do?
  assume: >-
    IPv4, with firewalls on the path. The same requests work without the VPN.
  why: >-
    A tunnel's headers take room from each packet, but the two ends chose their segment size from their own links.
    Without the error message, the sender sees ordinary loss and resends the same size. Clamping edits the SYN, so it
    helps only TCP.
  example: >-
    A tunnel with an MTU of 1,420 cannot carry a 1,500-byte packet. Take off 40 bytes of IP and TCP headers, and clamp
    the MSS to 1,380.
