track: networking
topic: networking-transport
title: TCP, UDP and IP
questions:
  - id: networking/tcp-vs-udp
    difficulty: easy
    question: >-
      How do TCP and UDP differ, and why do voice calls usually use UDP?
    answer: >-
      TCP provides reliable, ordered delivery over a connection. UDP sends datagrams with no guarantee of delivery or
      order. Voice calls prefer losing a packet to waiting for a retransmission. A brief glitch is less disruptive
      than a stall. File transfers need every byte, so they usually use TCP.
    key_points:
      - text: TCP provides reliable, ordered delivery over a connection.
        also:
          - TCP is reliable and ordered.
          - TCP resends lost data and keeps it in sequence.
      - text: UDP sends datagrams with no guarantee of delivery or order.
        also:
          - UDP is best effort.
          - UDP packets may be lost or arrive shuffled.
      - text: Voice calls prefer losing a packet to waiting for a retransmission.
        also:
          - Late audio is useless.
          - Low delay matters more to a call than getting every packet.
    misconceptions:
      - claim: UDP packets travel through the network faster than TCP packets.
        correction: Both are IP packets; UDP merely skips the handshake and the waiting for lost data.
      - claim: UDP has no checksum to detect corruption.
        correction: UDP has a checksum, and datagrams that fail it are discarded.
      - claim: TCP encrypts its data, so it is more secure.
        correction: Neither TCP nor UDP encrypts; that needs a protocol such as TLS.
      - claim: UDP has flow control and congestion control too.
        correction: UDP has neither; an application must add them if it needs them.
    hint: What should happen when one packet goes missing?

  - id: networking/three-way-handshake
    difficulty: easy
    question: >-
      What are the steps of the TCP handshake, and what information do the two sides exchange in it?
    answer: >-
      The handshake is a SYN, then a SYN-ACK, then an ACK. The handshake synchronises both sides' initial sequence
      numbers. The last step also shows the server that the request is current and not a delayed duplicate. The client
      can send data after one round trip.
    key_points:
      - text: The handshake is a SYN, then a SYN-ACK, then an ACK.
        also:
          - SYN, SYN-ACK, ACK.
          - The client sends SYN, the server answers SYN-ACK, and the client acknowledges.
      - text: The handshake synchronises both sides' initial sequence numbers.
        also:
          - It exchanges starting sequence numbers.
          - Each end learns and confirms where the other's byte numbering begins.
    misconceptions:
      - claim: The TCP handshake sets up encryption keys.
        correction: TCP has no encryption; TLS runs its own handshake afterwards.
      - claim: Both sides always start their sequence numbers at zero.
        correction: Each side picks an unpredictable initial sequence number.
      - claim: The handshake is repeated for every packet that is sent.
        correction: The handshake happens once, when the connection opens.
      - claim: Both sides agree to use the same initial sequence number.
        correction: Each direction has its own sequence numbers, chosen independently.
    hint: Recall the flags and the other header fields of the first few packets.

  - id: networking/subnet-size
    difficulty: easy
    question: |-
      What does this Python print, and why?

      ```python
      from ipaddress import ip_network

      net = ip_network("10.0.0.0/26")
      print(net.num_addresses, len(list(net.hosts())))
      ```
    answer: >-
      The code prints 64 and 62. A /26 prefix leaves six of the 32 bits for hosts. The network and broadcast addresses
      are not usable by hosts. So the hosts run from 10.0.0.1 to 10.0.0.62. Each extra prefix bit halves the block.
    key_points:
      - text: The code prints 64 and 62.
        also:
          - The output is `64 62`.
          - There are 64 addresses and 62 usable hosts.
      - text: A /26 prefix leaves six of the 32 bits for hosts.
        also:
          - Six host bits remain.
          - 32 minus 26 is 6, and two to the sixth is 64.
      - text: The network and broadcast addresses are not usable by hosts.
        also:
          - Network and broadcast are reserved.
          - The first and last addresses are left out.
    misconceptions:
      - claim: A larger number after the slash means a larger network.
        correction: It counts the fixed bits, so a larger number leaves fewer addresses.
      - claim: The subnet mask for a /26 is 255.255.255.0.
        correction: That mask is a /24; a /26 is 255.255.255.192.
      - claim: This subnet's broadcast address is 10.0.0.255.
        correction: The broadcast address is the last in the block, 10.0.0.63.
      - claim: "`hosts()` leaves out the gateway's address."
        correction: "`hosts()` knows nothing about gateways; it omits only the network and broadcast addresses."
    hint: Write the mask out in binary.

  - id: networking/bind-address
    difficulty: easy
    question: >-
      A server in a Docker container on a bridge network listens on `127.0.0.1:8000`. It works inside the container,
      but not through the published port. Why, and what is the fix?
    answer: >-
      The loopback address accepts connections only from inside the container itself. The server should bind to
      `0.0.0.0` instead. The container has its own network namespace, and Docker forwards the published port to its
      Ethernet interface. Restrict exposure on the host's side of the mapping.
    key_points:
      - text: The loopback address accepts connections only from inside the container itself.
        also:
          - 127.0.0.1 is local to the container.
          - Forwarded traffic arrives on another interface, where nothing is listening.
      - text: The server should bind to `0.0.0.0` instead.
        also:
          - Listen on all interfaces.
          - Bind to the container's own network address.
    misconceptions:
      - claim: Localhost in a bridged container is the same as localhost on the host.
        correction: Each network namespace has its own loopback interface.
      - claim: Adding `EXPOSE 8000` to the Dockerfile would fix it.
        correction: "`EXPOSE` documents a port; it does not change the address that the server listens on."
      - claim: Publishing with `-p 127.0.0.1:8000:8000` reaches the container's loopback.
        correction: That address chooses the host's interface; traffic still arrives on the container's Ethernet interface.
      - claim: Binding to `0.0.0.0` publishes the port on the host automatically.
        correction: It listens on the container's interfaces; publishing still needs a mapping such as `-p`.
    hint: A container has more than one network interface.

  - id: networking/nat
    difficulty: medium
    question: >-
      How does NAT let many devices share one public IPv4 address, and why does it block unsolicited inbound
      connections?
    answer: >-
      The router rewrites outgoing source addresses and ports to its own public ones. A translation table maps replies
      back to the right device. An unsolicited inbound packet matches no mapping. Port forwarding adds such a mapping
      by hand. Without one, the packet is dropped.
    key_points:
      - text: The router rewrites outgoing source addresses and ports to its own public ones.
        also:
          - NAT translates the source IP and port.
          - Packets leave with the router's address in place of the private one.
      - text: A translation table maps replies back to the right device.
        also:
          - The router tracks port mappings.
          - It remembers who opened each connection so that answers find their way.
      - text: An unsolicited inbound packet matches no mapping.
        also:
          - There is no table entry for it.
          - The router cannot tell which device a new incoming connection is for.
    misconceptions:
      - claim: NAT encrypts the traffic that passes through it.
        correction: It only changes addresses and ports.
      - claim: Replies carry the device's MAC address so the router can match them.
        correction: MAC addresses stay on the local link; replies are matched by IP address and port.
      - claim: NAT mappings are permanent once they are created.
        correction: Dynamic mappings expire when the connection closes or stays idle.
      - claim: The remote server sees the private address as the packet's source.
        correction: The server sees the router's public address as the source.
    hint: Two laptops call the same site. How are the answers told apart?

  - id: networking/flow-vs-congestion-control
    difficulty: medium
    question: >-
      What is the difference between TCP flow control and congestion control, and what signal does each use?
    answer: >-
      Flow control stops the sender from overwhelming the receiver. The receiver advertises a window showing its free
      buffer space. Congestion control slows the sender when loss or delay shows an overloaded network. The sender
      obeys the smaller of the two windows.
    key_points:
      - text: Flow control stops the sender from overwhelming the receiver.
        also:
          - Flow control protects the receiver.
          - Flow control keeps the other end's buffer from overflowing.
      - text: The receiver advertises a window showing its free buffer space.
        also:
          - Flow control uses the receive window.
          - The other end says how much more it can take.
      - text: Congestion control slows the sender when loss or delay shows an overloaded network.
        also:
          - Congestion control reacts to packet loss.
          - The congestion window shrinks when the path is too busy.
    misconceptions:
      - claim: The receiver advertises the congestion window.
        correction: The sender computes that itself; the receiver advertises only the receive window.
      - claim: The receive window stays fixed after the handshake.
        correction: The receiver updates its advertised window as its buffer fills and drains.
      - claim: Slow start grows the congestion window linearly.
        correction: Slow start roughly doubles the window every round trip.
      - claim: A zero receive window closes the connection.
        correction: A zero window only pauses the sender, which probes until space is available.
    hint: There are two different places where packets can pile up.

  - id: networking/tcp-message-framing
    difficulty: medium
    question: >-
      A client sends two JSON messages with two writes on a TCP socket. The server sometimes reads both at once, or
      half of one. Why, and how do you fix it?
    answer: >-
      TCP is a byte stream that does not preserve message boundaries. The application must frame messages with a
      length prefix or a delimiter. The reader buffers bytes until it holds a whole message, and keeps any remainder
      for the next one.
    key_points:
      - text: TCP is a byte stream that does not preserve message boundaries.
        also:
          - TCP has no message boundaries.
          - Writes can be merged or split on the way to the reader.
      - text: The application must frame messages with a length prefix or a delimiter.
        also:
          - Add length-prefix framing.
          - End each message with a newline and split on that.
    misconceptions:
      - claim: Each send on a TCP socket matches exactly one receive.
        correction: A read returns whatever bytes are available, however they were written.
      - claim: Setting `TCP_NODELAY` keeps the messages separate.
        correction: It only disables Nagle's algorithm; reads can still merge or split messages.
      - claim: Flushing after each write guarantees one message per read.
        correction: Flushing hands the bytes over sooner but creates no boundary in the stream.
      - claim: A big enough read buffer always receives a whole message.
        correction: A read returns whatever has arrived, which may be only part of a message.
    hint: Recall exactly what TCP promises to keep intact.

  - id: networking/refused-vs-timeout
    difficulty: medium
    question: >-
      Connecting to one port fails at once with "connection refused", while another hangs and times out. What does
      each suggest?
    answer: >-
      Connection refused usually means that nothing is listening on that port. I would check the process and the
      address that it is bound to. A timeout suggests that a firewall is dropping packets or the host is unreachable.
      There I would check the firewall rules and routes.
    key_points:
      - text: Connection refused usually means that nothing is listening on that port.
        also:
          - Refused means a closed port.
          - The host answered with a reset because the service is not running.
      - text: A timeout suggests that a firewall is dropping packets or the host is unreachable.
        also:
          - A timeout means that no reply came back.
          - The hang points to packets being silently discarded on the way.
    misconceptions:
      - claim: Connection refused means that the password was wrong.
        correction: It happens at the TCP level, before any credentials are sent.
      - claim: Connection refused means that the hostname failed to resolve.
        correction: A DNS failure gives a different error, before any connection is attempted.
      - claim: A firewall can never cause connection refused.
        correction: A firewall that rejects packets, rather than dropping them, can cause it.
      - claim: A successful ping proves that the port is open.
        correction: Ping uses ICMP, which says nothing about any TCP port.
    hint: What, if anything, happened after your first packet left?

  - id: networking/traceroute
    difficulty: medium
    question: >-
      How does `traceroute` discover the routers between you and a host, and what does each router do with its probes?
    answer: >-
      Traceroute sends probes with increasing TTL values. Each router decrements the TTL and drops the packet at zero.
      The router that drops a probe replies with ICMP Time Exceeded. A silent hop may simply be one that does not send
      those replies.
    key_points:
      - text: Traceroute sends probes with increasing TTL values.
        also:
          - It raises the TTL one step at a time.
          - Each probe is allowed one more hop than the last.
      - text: Each router decrements the TTL and drops the packet at zero.
        also:
          - The TTL runs out at successive hops.
          - Every hop counts the limit down until the probe expires.
      - text: The router that drops a probe replies with ICMP Time Exceeded.
        also:
          - Routers send back an ICMP error.
          - The expiry message reveals that router's address.
    misconceptions:
      - claim: A hop that does not answer proves that the path is broken there.
        correction: Many routers forward traffic but filter or limit ICMP replies.
      - claim: Each router appends its own address to the probe.
        correction: Traceroute learns each address from the source of that router's ICMP reply.
      - claim: The TTL is a time limit in milliseconds.
        correction: The TTL works as a hop count, reduced by one at each router.
      - claim: Traceroute also lists the routers on the return path.
        correction: It lists only the forward path; replies may come back another way.
    hint: An ordinary packet does not record its route, so the routers must be made to speak up.

  - id: networking/time-wait
    difficulty: hard
    question: >-
      A client opens and closes thousands of TCP connections a second to one backend, then fails to connect, with many
      sockets in `TIME_WAIT`. What is that state for, what ran out, and what is the fix?
    answer: >-
      `TIME_WAIT` stops delayed packets from being mistaken for a new connection's. The client has run out of
      ephemeral ports. The client should reuse connections through a pool. On Linux, the side that closes first waits
      for 60 seconds. Widening the port range only buys some headroom.
    key_points:
      - text: '`TIME_WAIT` stops delayed packets from being mistaken for a new connection''s.'
        also:
          - It lets old segments expire.
          - The closing side lingers for stray packets and to resend the last ACK.
      - text: The client has run out of ephemeral ports.
        also:
          - Source ports are exhausted.
          - Every local port is tied up by a recently closed connection.
      - text: The client should reuse connections through a pool.
        also:
          - Use HTTP keep-alive.
          - Hold connections open instead of making one for each request.
    misconceptions:
      - claim: Sockets in `TIME_WAIT` mean that the application forgot to close them.
        correction: That describes `CLOSE_WAIT`; `TIME_WAIT` follows a normal close.
      - claim: "`TIME_WAIT` only ever occurs on the client side."
        correction: Whichever side closes first enters `TIME_WAIT`, client or server.
      - claim: Lowering `tcp_fin_timeout` shortens `TIME_WAIT` on Linux.
        correction: That setting governs `FIN_WAIT_2`, not `TIME_WAIT`.
      - claim: Raising the file descriptor limit would fix it.
        correction: Closed sockets in `TIME_WAIT` hold no descriptors; the shortage is of ports.
    hint: Which four values identify a connection, and how many can vary here?

  - id: networking/bandwidth-delay-product
    difficulty: hard
    question: >-
      One TCP transfer over a loss-free 1 Gbit/s link with a 100 ms round trip has a 64 KB window. About how fast does
      it go, why, and what would fill the link?
    answer: >-
      The transfer reaches only about 5 megabits per second. TCP can send only one window of data per round trip. The
      window must grow to the bandwidth-delay product, about 12.5 MB. Parallel connections have a similar effect. Each
      one brings a window of its own.
    key_points:
      - text: The transfer reaches only about 5 megabits per second.
        also:
          - It manages roughly 640 KB/s.
          - You get around 0.65 megabytes a second.
      - text: TCP can send only one window of data per round trip.
        also:
          - Throughput is window divided by RTT.
          - The sender stalls waiting for acknowledgements.
      - text: The window must grow to the bandwidth-delay product, about 12.5 MB.
        also:
          - Use window scaling and larger buffers.
          - Allow much more data in flight at once.
    misconceptions:
      - claim: Buying more bandwidth would speed up this transfer.
        correction: The window and the round trip set the limit, and the link is mostly idle.
      - claim: TCP windows can never exceed 64 KB.
        correction: Window scaling allows windows of up to about 1 GB.
      - claim: Jumbo frames would fill the link with the same window.
        correction: Larger packets do not change the limit of one window per round trip.
      - claim: TCP waits for each packet's acknowledgement before sending the next.
        correction: TCP can keep a whole window of packets in flight.
    hint: How much of each 100 ms does the sender spend sending?

  - id: networking/nagle-delayed-ack
    difficulty: hard
    question: >-
      A Linux client writes a small header, then a small body, then waits for the reply. Calls take an extra 40 ms on
      a fast network. What is going on, and what would you do?
    answer: >-
      Nagle's algorithm holds the second small write until the first is acknowledged. The receiver delays its
      acknowledgement until a timer fires. Each side is waiting for the other. The fix is to set `TCP_NODELAY` or
      combine the writes. On Linux, that timer is typically 40 ms.
    key_points:
      - text: Nagle's algorithm holds the second small write until the first is acknowledged.
        also:
          - Nagle buffers the body.
          - The sender keeps small data back while earlier data is unacknowledged.
      - text: The receiver delays its acknowledgement until a timer fires.
        also:
          - The server uses delayed ACKs.
          - The other end holds its ACK, hoping to send it with a reply.
      - text: The fix is to set `TCP_NODELAY` or combine the writes.
        also:
          - Disable Nagle.
          - Send the header and body in one write.
    misconceptions:
      - claim: '`TCP_NODELAY` turns off delayed acknowledgements.'
        correction: It turns off Nagle's algorithm on the sending socket.
      - claim: Nagle's algorithm holds every small write for a fixed 40 ms.
        correction: Nagle's algorithm has no timer; it waits for an acknowledgement or a full segment.
      - claim: Nagle's algorithm is off by default on Linux sockets.
        correction: It is on by default until the program or its library sets `TCP_NODELAY`.
      - claim: Setting `TCP_NODELAY` only on the server fixes the client's writes.
        correction: The option affects only that socket's own sending, so the client must set it.
    hint: Two optimisations, one at each end, are interacting.

  - id: networking/mtu-black-hole
    difficulty: hard
    question: >-
      Over a new VPN, TCP connections open and small requests work, but large responses hang. What do you suspect, why
      is it not corrected automatically, and what is the fix?
    answer: >-
      Full-sized packets exceed the tunnel's smaller MTU and are dropped. Blocked ICMP messages stop path MTU
      discovery from working. Clamping the MSS or lowering the MTU fixes the hang. Pings of increasing size, with
      fragmentation forbidden, would confirm it. Handshakes work because their packets are small.
    key_points:
      - text: Full-sized packets exceed the tunnel's smaller MTU and are dropped.
        also:
          - It is an MTU problem.
          - The VPN's extra headers make big packets too large for the path.
      - text: Blocked ICMP messages stop path MTU discovery from working.
        also:
          - ICMP fragmentation-needed is filtered.
          - The sender never hears that its packets are too big.
      - text: Clamping the MSS or lowering the MTU fixes the hang.
        also:
          - Clamp the TCP MSS.
          - Let the ICMP errors through so that the sender uses smaller packets.
    misconceptions:
      - claim: Routers always fragment a packet that is too large.
        correction: IPv6 routers never do, nor do IPv4 routers when the packet forbids it.
      - claim: TCP retransmissions get through eventually at the same packet size.
        correction: Retransmissions of the same size are too large as well, so they are dropped again.
      - claim: The MSS and the MTU are the same number.
        correction: The MSS excludes the IP and TCP headers, so it is smaller than the MTU.
      - claim: A normal successful ping rules out an MTU problem.
        correction: Default pings are small, so they pass even when full-sized packets are dropped.
    hint: What does a tunnel do to each packet that it carries?
