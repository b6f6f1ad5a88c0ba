# Model-written and model-labelled.
"How does a thread differ from a process?":
  - reference: "A process has its own address space. Threads live inside a process and share its memory, though each has its own stack and registers."
    answers:
      - ["5", "threads share memory, processes don't"]
      - ["5", "A thread differs from a process in that it uses the same heap as its sibling threads, while each process is isolated. That also makes threads cheaper to create and switch."]
      - ["5", "Separate programs can't see each others variables, but the workers inside one program all can"]
      - ["5", "proccess = own address space, thread = runs in one and shares it"]
      - ["4", "A thread is a lighter unit of execution inside a process."]
      - ["3", "threads are cheaper to create"]
      - ["2", "Both are important ways in which the operating system organises its work, and they suit different situations."]
      - ["1!", "A thread has its own address space. Processes live inside a thread and share its memory."]
      - ["1", "process thread address space stack registers memory"]
      - ["0", "sorry, I missed that lecture"]
"Which port does HTTPS use by default?":
  - reference: "443"
    answers:
      - ["5", "443"]
      - ["5", "The port that HTTPS uses by default is 443, whereas unencrypted HTTP is normally served on 80."]
      - ["5", "four four three"]
      - ["5", "tcp/443 i think"]
      - ["4", "443 usually, although I keep mixing it up with 8443"]
      - ["3!", "443, same as plain HTTP"]
      - ["2", "It uses a well-known port which is set aside for secure web traffic."]
      - ["1!", "80"]
      - ["1!", "By default HTTPS connects on port 22, the secure port."]
      - ["1", "the default HTTPS port"]
"List the four conditions necessary for deadlock.":
  - reference: "Mutual exclusion, hold and wait, no preemption, circular wait."
    answers:
      - ["5", "mutex, hold+wait, no preempt, cycle"]
      - ["5", "The four necessary conditions are circular wait, no preemption, mutual exclusion and hold and wait. Breaking any one of them prevents deadlock."]
      - ["5", "resources cant be shared, you keep one while asking for more, nobody can take it off you, and the waiting forms a loop"]
      - ["5", "no premption, circular waiting, exclusive access, hold & wait"]
      - ["4", "mutual exclusion, circular wait, hold and wait"]
      - ["3", "Circular wait and mutual exclusion."]
      - ["2!", "starvation, paging, circular wait, high priority, caching"]
      - ["1!", "Atomicity, consistency, isolation, durability."]
      - ["2", "Deadlock is a serious situation where the programs get stuck and none of them can finish."]
      - ["1", "There are four conditions and they are all necessary for a deadlock."]
"Why do live voice calls usually run over UDP?":
  - reference: "Low latency matters more than reliability; a retransmitted packet arrives too late to be useful."
    answers:
      - ["5", "no waiting on retransmits"]
      - ["5", "Voice calls usually run over UDP because delay hurts more than a little loss. TCP would stall the stream to resend, while a codec can hide a small gap."]
      - ["5", "a tiny glitch in the sound is better than the conversation lagging behind"]
      - ["5", "lower latancy and losing a few packets is ok"]
      - ["4", "It's faster, with less overhead."]
      - ["3!", "because it has low delay and guarantees that every packet arrives"]
      - ["2", "UDP is a transport protocol that is very well suited to the needs of modern voice applications."]
      - ["1!", "Reliability matters more than low latency, so lost packets get retransmitted."]
      - ["1", "the latency of the packet and reliability and retransmit"]
      - ["0", "I usually just text people"]
"What is a page fault?":
  - reference: "A trap raised when a process touches a page that isn't in RAM (or isn't mapped)."
    answers:
      - ["5", "accessed page not in memory"]
      - ["5", "A page fault is the exception the MMU raises when a program refers to a page that is not resident. The kernel then loads it from disk and restarts the instruction."]
      - ["5", "program wants a piece of its data thats currently out on disk so the OS has to step in and get it"]
      - ["5", "trap when you use an adress with no physical frame behind it"]
      - ["4", "when the OS has to go fetch a page from disk"]
      - ["3!", "The page isn't in RAM, so the computer always has to reboot."]
      - ["2", "It is a kind of fault that happens with pages in the memory system."]
      - ["1!", "A trap raised when a process touches a page that is already in RAM."]
      - ["1!", "The 404 error a browser shows when a web page is missing."]
      - ["1", "trap page RAM process mapped"]
"What does DNS do?":
  - reference: "Resolves names to IPs"
    answers:
      - ["5", "hostname -> IP"]
      - ["5", "What DNS does is translate readable domain names into IP addresses, using a hierarchy of root, TLD and authoritative servers with caching."]
      - ["5", "its the internet's phone book, give it example.com and get the number of the machine"]
      - ["5", "looks up the ip adress for a domain"]
      - ["4", "It resolves domain names."]
      - ["3!", "finds the IP for a name and then encrypts your traffic to it"]
      - ["2", "DNS is an essential service that keeps the internet running smoothly for everybody."]
      - ["1!", "It hands out IP addresses to devices when they join the network."]
      - ["1!", "Resolves IPs to MAC addresses"]
      - ["0", "no clue"]
"Describe the TCP three-way handshake.":
  - reference: "Client sends SYN, server replies SYN-ACK, client sends ACK. This agrees the initial sequence numbers on both sides."
    answers:
      - ["5", "SYN, SYN-ACK, ACK"]
      - ["5", "In the three-way handshake the client opens with a SYN carrying its sequence number, the server acknowledges and sends its own SYN, and the client acknowledges that. Then data can flow."]
      - ["5", "caller asks to connect with its starting number, the other end confirms and gives its own, caller confirms back"]
      - ["5", "client syn, server syn+ack, client acks it"]
      - ["4", "The client sends SYN and the server answers SYN-ACK, then one more message."]
      - ["3!", "SYN, then SYN-ACK, then FIN"]
      - ["2", "It is a handshake of three steps which the two computers perform with each other."]
      - ["1!", "Client sends ACK, server replies FIN, client sends SYN."]
      - ["1!", "The two sides exchange certificates, choose a cipher and derive a session key."]
      - ["1", "client server sequence numbers initial sides"]
"What is the advantage of virtual memory?":
  - reference: "Each process gets its own isolated address space, and programs can use more memory than is physically installed."
    answers:
      - ["5", "isolation, and exceeding physical RAM"]
      - ["5", "The advantage of virtual memory is that processes are protected from each other and can be bigger than RAM, as idle pages go to disk. It also simplifies sharing libraries."]
      - ["5", "apps can't trample on one another and can act like the machine has more space than it really does"]
      - ["5", "private adress space per process + swap lets you go over real memory"]
      - ["4", "You can run programs larger than the RAM."]
      - ["3!", "it isolates processes and is faster to access than real RAM"]
      - ["2", "It provides memory in a virtual way, which is a major benefit to the system as a whole."]
      - ["1!", "All processes get one common address space and can never use more than is installed."]
      - ["1", "address space of the process and the physical memory and isolated"]
      - ["1!", "It keeps your files in the cloud so that they survive a power cut."]
"At which OSI layer does an ordinary Ethernet switch work?":
  - reference: "Layer 2 (data link)"
    answers:
      - ["5", "L2"]
      - ["5", "An ordinary Ethernet switch works at the data link layer, where it forwards frames by MAC address."]
      - ["5", "second from the bottom"]
      - ["5", "datalink"]
      - ["4", "the one that deals with MAC addresses and frames"]
      - ["3!", "Layer 2, the network layer"]
      - ["2", "One of the lower layers of the OSI model, near the hardware."]
      - ["1!", "Layer 3 (network)"]
      - ["1!", "It works at the session layer since it switches between sessions."]
      - ["1", "OSI has seven layers."]
"What happens during a context switch?":
  - reference: "The OS saves the running task's CPU state and loads that of another."
    answers:
      - ["5", "save old registers, restore new ones"]
      - ["5", "During a context switch the kernel stores the program counter and registers in the PCB, picks another process and restores its state. Caches often go cold as a result."]
      - ["5", "it bookmarks where one job was and resumes a different one from its own bookmark"]
      - ["5", "state of current proccess is stored and next ones is loaded"]
      - ["4", "The CPU stops one process and runs another."]
      - ["3", "the registers get saved"]
      - ["2", "The context is switched from one context over to a different context."]
      - ["1!", "The OS deletes the running task and starts the next one from the very beginning."]
      - ["1", "CPU state task OS saves loads"]
      - ["1!", "A network switch moves the frame to another VLAN."]
"Compare a mutex and a counting semaphore.":
  - reference: "A mutex admits one holder and must be released by its owner. A semaphore is a counter that admits up to N, and any thread can signal it."
    answers:
      - ["5", "mutex: one owner. semaphore: up to N"]
      - ["5", "Comparing the two, a mutex is a lock owned by a single thread, while a semaphore counts available permits and has no owner, so it is also handy for signalling."]
      - ["5", "one is a single key you have to return yourself, the semaphore is a bowl of several keys anyone can put back"]
      - ["5", "semaphor lets a set number of threads in, mutex just 1 and the locker unlocks"]
      - ["4", "A semaphore can let several threads in at once."]
      - ["3", "a mutex is a lock for one thread, don't remember the other"]
      - ["2", "Both are synchronisation tools that are widely used when writing concurrent code."]
      - ["1!", "A semaphore admits one holder who owns it. A mutex is a counter that admits up to N."]
      - ["1", "owner counter signal holder thread release"]
      - ["1!", "They are two names for exactly the same thing."]
"What is ARP for?":
  - reference: "Finding the MAC address that belongs to an IP on the local network."
    answers:
      - ["5", "IP to MAC"]
      - ["5", "ARP is for discovering the hardware address of a neighbour whose IP you know. The host broadcasts a request and caches the reply."]
      - ["5", "you shout on the LAN \"who has 10.0.0.5\" and that machine tells you its network card's id"]
      - ["5", "maps ip adresses onto ethernet adresses"]
      - ["4", "getting a device's MAC address"]
      - ["3!", "It finds the MAC for an IP anywhere on the internet by asking the root servers."]
      - ["2", "It is a protocol for resolving things so that the network works properly."]
      - ["1!", "Finding the IP address that belongs to a domain name."]
      - ["1", "address of the local and the network MAC"]
      - ["0", "arp is a synth brand lol"]
"Which Unix system call creates a child process?":
  - reference: "fork()"
    answers:
      - ["5", "fork"]
      - ["5", "The system call that creates a child is fork, which returns 0 in the child and the child's pid in the parent."]
      - ["5", "clone() on Linux, which the classic call wraps"]
      - ["5", "its fork() (or vfork)"]
      - ["4", "fork and exec"]
      - ["3!", "fork(), which replaces the parent with the child"]
      - ["2", "The one which makes a copy of something for the kernel."]
      - ["1!", "exec()"]
      - ["1!", "A child process is created by calling wait() in the parent."]
      - ["0", "pass"]
"What is thrashing?":
  - reference: "The system spends more time swapping pages than doing work because the working sets don't fit in RAM."
    answers:
      - ["5", "constant paging, little real work"]
      - ["5", "Thrashing is the state in which memory is so overcommitted that processes fault all the time and CPU use collapses. Running fewer processes helps."]
      - ["5", "too little memory so the machine just shuffles stuff to disk and back and gets nothing done"]
      - ["5", "nonstop swaping cause ram is too small"]
      - ["4", "Lots of page faults."]
      - ["3", "when the computer gets really slow from lack of resources"]
      - ["2", "An undesirable condition that operating system designers work very hard to avoid."]
      - ["1!", "The system spends no time swapping pages because the working sets fit in RAM."]
      - ["1!", "Moving deleted files to the recycle bin to free the disk."]
      - ["1", "swapping working sets RAM pages time"]
"Why is NAT used?":
  - reference: "It lets many devices with private addresses share one public IP. This conserves scarce IPv4 addresses."
    answers:
      - ["5", "to save IPv4 addresses"]
      - ["5", "NAT is used so a whole private network can reach the internet through one public address, with the router rewriting ports. It also hides the internal layout."]
      - ["5", "everything in your house can get online though the provider only gave you a single number"]
      - ["5", "not enough ipv4 so hosts share a public one"]
      - ["4", "To translate private IPs into public ones."]
      - ["3", "it hides internal machines from outside"]
      - ["2", "It is used because networks need translation in order to operate effectively."]
      - ["1!", "It gives every device its own public IP, using up spare IPv4 addresses."]
      - ["1", "private public IP devices IPv4 share"]
      - ["1!", "To keep the clocks of all the machines in sync."]
"How many usable host addresses are in a /24?":
  - reference: "254"
    answers:
      - ["5", "254"]
      - ["5", "The number of usable hosts in a /24 is 254, since the network and broadcast addresses come out of the 256."]
      - ["5", "2^8 - 2"]
      - ["5", ".1 through .254"]
      - ["4", "256 minus the reserved ones"]
      - ["3", "256 addresses in total"]
      - ["2", "It depends on how many bits the mask leaves over for the hosts."]
      - ["1!", "24"]
      - ["1!", "A /24 has 512 usable host addresses."]
      - ["0", "subnetting makes my head hurt"]
"What is a zombie process?":
  - reference: "One that has exited but whose parent hasn't yet called wait() to collect its status."
    answers:
      - ["5", "finished but not reaped"]
      - ["5", "A zombie process is a child that has terminated but still has a process table entry because the parent has not read its exit code. It uses no CPU."]
      - ["5", "it's done running, only its record hangs around until whoever launched it checks the result"]
      - ["5", "dead child, parent didnt wait() yet"]
      - ["4", "A dead process still in the process table."]
      - ["3!", "It exited without being reaped, and keeps burning CPU."]
      - ["2", "A process that is in a strange state, a bit like the zombies in films."]
      - ["1!", "One that is still running after its parent has exited."]
      - ["1", "parent wait status exited collect"]
      - ["1!", "One that has exited and whose parent has already collected its status."]
"Flow control vs congestion control in TCP?":
  - reference: "Flow control keeps the sender from overwhelming the receiver. Congestion control keeps it from overwhelming the network."
    answers:
      - ["5", "flow protects receiver, congestion protects network"]
      - ["5", "In TCP, flow control uses the advertised window so the receiver's buffer does not overflow, while congestion control shrinks cwnd when the path drops packets."]
      - ["5", "first is not talking faster than the listener can take, second is not jamming the routers in between"]
      - ["5", "flow = recievers buffer, congestion = capacity of the path"]
      - ["4", "Both slow the sender, but congestion control does it for the network's sake."]
      - ["3", "flow control is so the receiver isn't flooded"]
      - ["2", "One of them controls the flow and the other controls the congestion."]
      - ["1!", "Flow control keeps the sender from overwhelming the network. Congestion control protects the receiver."]
      - ["1", "sender and receiver and network and overwhelming"]
      - ["1!", "Flow control encrypts the data and congestion control compresses it."]
"What does the TLB cache?":
  - reference: "Virtual-to-physical address translations"
    answers:
      - ["5", "page table entries"]
      - ["5", "The TLB caches recently used mappings from virtual pages to physical frames, so most accesses skip the page table walk."]
      - ["5", "where in real RAM the program's recently used addresses actually are"]
      - ["5", "virt to phys mapings"]
      - ["4", "translations"]
      - ["3!", "address translations and the contents of open files"]
      - ["2", "It caches the things the processor needs frequently so that it goes faster."]
      - ["1!", "Recently executed instructions"]
      - ["1!", "Name-to-IP address translations"]
      - ["1", "The TLB is a cache."]
"How does round-robin scheduling work?":
  - reference: "Each ready process runs for a fixed quantum, then is preempted and goes to the back of the queue."
    answers:
      - ["5", "equal time slices in turn"]
      - ["5", "Round-robin works by giving every process a small time quantum in circular order. If it hasn't finished, it rejoins the queue, so nothing starves."]
      - ["5", "everybody gets a few ms on the cpu then has to line up again"]
      - ["5", "fixed timeslice each, cycles thru the queue"]
      - ["4", "Processes take turns on the CPU."]
      - ["3!", "each gets a fixed quantum and is killed if it isn't done"]
      - ["2", "It is a fair and popular algorithm for scheduling the processes in a system."]
      - ["1!", "The process with the shortest job always runs first, until it completes."]
      - ["1", "quantum queue preempted ready fixed"]
      - ["1!", "Each process runs for as long as it likes and is never preempted."]
"Why do CPUs have separate user and kernel modes?":
  - reference: "Protection. Applications can't run privileged instructions or touch hardware directly, so a buggy one can't take down the system."
    answers:
      - ["5", "to protect the OS from apps"]
      - ["5", "CPUs have separate modes so only trusted kernel code can do privileged things like changing page tables. Programs have to ask through system calls."]
      - ["5", "so an ordinary program going wrong cant wreck the whole machine"]
      - ["5", "restricts what user code can do, for saftey and isolation"]
      - ["4", "Security."]
      - ["3!", "for protection, and because the clock runs twice as fast in kernel mode"]
      - ["2", "Because the user and the kernel are separate and so each of them needs a mode."]
      - ["1!", "So that applications can run privileged instructions and touch hardware directly."]
      - ["1", "privileged hardware instructions applications system"]
      - ["1!", "One mode is for the graphical desktop and one is for the terminal."]
"What is the TTL field in an IP packet for?":
  - reference: "Stops packets looping forever; each router decrements it and drops the packet at 0."
    answers:
      - ["5", "prevents endless routing loops"]
      - ["5", "The TTL field is there to limit how many hops a packet can make. When it reaches zero the router discards it and sends ICMP time exceeded."]
      - ["5", "a countdown so lost traffic eventually dies rather than circling"]
      - ["5", "hop limit, -1 per router, droped at zero"]
      - ["4", "It limits the lifetime of the packet."]
      - ["3!", "stops loops, each router adds one to it"]
      - ["2", "It stands for time to live and is one of the fields in the header."]
      - ["1!", "It says how long a DNS record may be kept in the cache."]
      - ["1", "router packet 0 decrements looping"]
      - ["1!", "It makes sure that packets are never dropped by a router."]
"How many bits is an IPv6 address?":
  - reference: "128"
    answers:
      - ["5", "128 bits"]
      - ["5", "An IPv6 address is 128 bits long, written as eight groups of hex digits, compared with 32 for IPv4."]
      - ["5", "sixteen bytes"]
      - ["5", "128b"]
      - ["4", "four times as many as IPv4"]
      - ["3!", "128, twice as many as IPv4"]
      - ["2", "A lot more than before, so that we never run out of addresses."]
      - ["1!", "64"]
      - ["1!", "An IPv6 address is 48 bits long, six groups of eight."]
      - ["0", "?"]
"What is a race condition?":
  - reference: "A bug where the result depends on the timing of unsynchronised accesses to shared data."
    answers:
      - ["5", "outcome depends on thread timing"]
      - ["5", "A race condition is when two threads use the same variable without locking and the result varies with the interleaving, such as a lost increment."]
      - ["5", "two things edit the same value at once and what you end up with depends on who got there first"]
      - ["5", "unsyncronized shared access so order changes the result"]
      - ["4", "Two threads access the same data at the same time."]
      - ["3", "a multithreading bug that only shows up sometimes"]
      - ["2", "A condition in which there is a race going on inside the program."]
      - ["1!", "When two threads each wait forever for a lock that the other holds."]
      - ["1", "timing of the shared data and the result and bug"]
      - ["1!", "A bug where the result is the same regardless of timing."]
"Hard link vs symbolic link?":
  - reference: "A hard link is another name for the same inode. A symlink is a separate file holding a path, so it breaks if the target is deleted."
    answers:
      - ["5", "hard points to inode, sym to path"]
      - ["5", "The difference is that a hard link is an extra directory entry for the same data, while a symbolic link just stores a path. Symlinks can cross filesystems and can dangle."]
      - ["5", "hard one is an equal second name for the file, the other is only a shortcut that dies with the original"]
      - ["5", "symlink refrences the filename, hardlink the actual data"]
      - ["4", "Deleting the original breaks a symlink but not a hard link."]
      - ["3", "a symlink is like a shortcut"]
      - ["2", "They are two kinds of link, one of which is hard and the other more symbolic."]
      - ["1!", "A symlink is another name for the same inode. A hard link holds a path and breaks if the target goes."]
      - ["1", "inode path target file name deleted"]
      - ["1!", "A hard link is a cable and a symbolic link is wireless."]
"What does DHCP do?":
  - reference: "Automatically leases IP addresses (plus gateway, DNS etc.) to hosts."
    answers:
      - ["5", "auto assigns IPs"]
      - ["5", "What DHCP does is configure a host when it joins a network, giving it an address, mask and gateway for a limited lease."]
      - ["5", "your laptop gets its network settings on joining without you typing anything"]
      - ["5", "hands out ip adresses to clients"]
      - ["4", "It configures hosts."]
      - ["3!", "assigns IP addresses and MAC addresses to new devices"]
      - ["2", "It is a dynamic protocol that plays an important role in most office networks."]
      - ["1!", "It translates website names into the IP addresses of hosts."]
      - ["1", "gateway DNS hosts IP leases"]
      - ["0", "my wifi has been down all week"]
"Name the three basic states of a process.":
  - reference: "Ready, running, blocked"
    answers:
      - ["5", "running, ready, waiting"]
      - ["5", "The three basic states are ready, running and blocked; fuller models add new and terminated."]
      - ["5", "on the cpu, queued for the cpu, or asleep until some I/O finishes"]
      - ["5", "runable, executing, blocked"]
      - ["4", "running, blocked, and the one in the queue"]
      - ["3", "running and ready"]
      - ["2!", "compiled, linked, running, cached, encrypted"]
      - ["1!", "Fetch, decode, execute"]
      - ["2", "A process goes through several states over the course of its life."]
      - ["1!", "solid, liquid, gas"]
"What is the advantage of DMA?":
  - reference: "Devices transfer data to/from memory without the CPU copying each byte, so it's free for other work."
    answers:
      - ["5", "offloads transfers from the CPU"]
      - ["5", "The advantage of DMA is that a controller moves the block straight into RAM and interrupts only once at the end, leaving the processor to compute."]
      - ["5", "the processor can get on with something else while the disk fills the buffer itself"]
      - ["5", "cpu doesnt have to do the copying for io"]
      - ["4", "Faster I/O with less overhead."]
      - ["3!", "frees up the CPU and doubles the amount of RAM"]
      - ["2", "It is a hardware feature that brings many advantages to modern computers."]
      - ["1!", "The CPU copies each byte itself, so the devices are free for other work."]
      - ["1", "devices memory CPU byte transfer"]
      - ["1!", "It allocates memory dynamically on the heap when you call malloc."]
"Does UDP guarantee in-order delivery?":
  - reference: "No, no sequence numbers"
    answers:
      - ["5", "no"]
      - ["5", "UDP does not guarantee in-order delivery. Every datagram is independent, so the application must reorder them if it cares."]
      - ["5", "they can turn up in any order, or not at all"]
      - ["5", "nope thats tcp"]
      - ["4", "I don't think so, not usually"]
      - ["3!", "No, but it does guarantee that everything arrives."]
      - ["2", "UDP is a transport protocol, and ordering is an important matter in transport."]
      - ["1!", "Yes, by sequence numbers"]
      - ["1!", "It does, the receiver buffers datagrams and sorts them."]
      - ["1", "whether UDP delivers in order"]
"How does copy-on-write work?":
  - reference: "Parent and child share the same pages, marked read-only. When one of them writes, the kernel copies just that page."
    answers:
      - ["5", "share until modified, then copy"]
      - ["5", "Copy-on-write works by mapping the same frames into both processes and duplicating a page only when a write faults. This makes fork very cheap."]
      - ["5", "both use one original, and you only get your own private version at the moment you change it"]
      - ["5", "pages are shared, dupliacted on first write"]
      - ["4", "The copy is delayed until it's needed."]
      - ["3!", "pages are shared, and the first write copies the entire address space"]
      - ["2", "It is a technique that involves both copying and writing for better efficiency."]
      - ["1!", "Every page is copied up front, and they become shared when one process writes."]
      - ["1", "parent child pages read-only kernel"]
      - ["1!", "Each write is also sent to a backup disk."]
"Latency vs bandwidth?":
  - reference: "Latency is how long data takes to arrive; bandwidth is how much can be sent per second."
    answers:
      - ["5", "delay vs capacity"]
      - ["5", "The difference is that latency measures travel time in milliseconds and bandwidth measures the maximum data rate. A satellite link can be high in both."]
      - ["5", "first is the length of the pipe, second is how wide it is"]
      - ["5", "latency=time for a packet to get there, bandwith=bits per sec"]
      - ["4", "one is ping and the other is speed"]
      - ["3", "Latency is the delay."]
      - ["2", "Both are measures of a network that engineers should keep a close eye on."]
      - ["1!", "Bandwidth is how long data takes to arrive; latency is how much can be sent per second."]
      - ["1", "data per second long much arrive"]
      - ["1!", "They are the same measurement in different units."]
"What is a system call?":
  - reference: "The way a user program requests a service from the kernel, e.g. read or open."
    answers:
      - ["5", "a request to the kernel"]
      - ["5", "A system call is the controlled entry point by which a program asks the OS to do something privileged. It traps into kernel mode and then returns."]
      - ["5", "how an app gets the operating system to do things for it that it cant do itself"]
      - ["5", "api between userspace and kernal"]
      - ["4", "things like open, read and write"]
      - ["3!", "A request to the kernel, which only root may make."]
      - ["2", "It's a call that is made in the system when it's needed."]
      - ["1!", "A signal from a hardware device telling the CPU that it needs attention."]
      - ["1", "user kernel service program of the"]
      - ["1!", "The way the kernel requests a service from a user program."]
"Which protocol does ping use?":
  - reference: "ICMP"
    answers:
      - ["5", "icmp"]
      - ["5", "The protocol ping uses is ICMP; it sends an echo request and times the echo reply."]
      - ["5", "Internet Control Message Protocol"]
      - ["5", "ICMP echo's"]
      - ["4", "the control message one, with echo requests"]
      - ["3!", "ICMP on TCP port 7"]
      - ["2", "A network protocol which checks whether the other host is up."]
      - ["1!", "IGMP"]
      - ["1!", "Ping uses TCP, because it needs a reliable reply."]
      - ["0", "ping pong"]
"Internal vs external fragmentation?":
  - reference: "Internal is wasted space inside an allocated block. External is free space split into holes too small to use."
    answers:
      - ["5", "waste within blocks vs gaps between them"]
      - ["5", "Internal fragmentation is when you are given more than you asked for and the rest is unused, while external is scattered free memory that can't satisfy a large request. Paging removes the latter."]
      - ["5", "internal: your box is bigger than your stuff. external: enough room overall but not in one piece"]
      - ["5", "unused bytes in a alocation / small holes between alocations"]
      - ["4", "Both waste memory; external is the little holes between allocations."]
      - ["3", "internal is leftover space in a block"]
      - ["2", "Fragmentation can be either internal or external depending on where it occurs."]
      - ["1!", "External is wasted space inside a block. Internal is free space split into small holes."]
      - ["1!", "Internal happens on the built-in disk and external on USB drives."]
      - ["1", "holes block space allocated free wasted"]
"Why use a VLAN?":
  - reference: "To split one physical network into isolated broadcast domains."
    answers:
      - ["5", "logical network segmentation"]
      - ["5", "You use a VLAN to separate groups of hosts on the same switches, which contains broadcasts and improves security without extra hardware."]
      - ["5", "guests and staff can share the same cabling but not see each others traffic"]
      - ["5", "seperate LANs on one switch"]
      - ["4", "To cut down broadcast traffic."]
      - ["3!", "it segments the network and encrypts each segment"]
      - ["2", "Because virtual technology is more modern and gives administrators lots of options."]
      - ["1!", "To tunnel into the office securely from home over the internet."]
      - ["1", "physical broadcast domains network isolated"]
      - ["1!", "To make every host receive every broadcast."]
"What technique prevents starvation in priority scheduling?":
  - reference: "Aging"
    answers:
      - ["5", "ageing"]
      - ["5", "The technique that prevents starvation is aging, where a process's priority rises the longer it waits."]
      - ["5", "gradually bump up whoever has been waiting a long time"]
      - ["5", "periodic priorty boost for waiting jobs"]
      - ["4", "changing the priorities over time"]
      - ["3!", "Aging, which lowers the priority of waiting jobs"]
      - ["2", "Using a better scheduler that makes sure starvation doesn't happen."]
      - ["1!", "Paging"]
      - ["1!", "Always running the highest priority process first prevents it."]
      - ["0", "eating lunch"]
"What is the advantage of a journaling file system?":
  - reference: "Changes are logged before they're applied. After a crash the log is replayed, so the disk is consistent again quickly without a full scan."
    answers:
      - ["5", "fast, consistent crash recovery"]
      - ["5", "The advantage of journaling is that an interrupted update can be redone or discarded from the log, so metadata isn't corrupted and no long fsck is needed."]
      - ["5", "pull the plug mid-save and it can tidy itself up from its notes of what it was about to do"]
      - ["5", "avoids coruption after power loss by replaying a log"]
      - ["4", "It's more reliable in a crash."]
      - ["3", "it logs changes first"]
      - ["2", "It has a journal, which is a useful thing that other file systems lack."]
      - ["1!", "It keeps every old version of your files so that you never need backups."]
      - ["1", "log crash disk scan consistent changes"]
      - ["1!", "Changes are applied without logging, so a full scan follows each crash."]
"How does traceroute discover the path?":
  - reference: "Sends probes with increasing TTL; each router where it expires returns ICMP time exceeded."
    answers:
      - ["5", "increments TTL, collects the expiry replies"]
      - ["5", "Traceroute discovers the path by sending packets with TTL 1, 2, 3 and so on. The router that drops each one reports back, revealing its address and round trip time."]
      - ["5", "lets each packet go one hop further than the last and sees who complains when it dies"]
      - ["5", "rising hop limit, routers anwser time exceeded"]
      - ["4", "It increases the TTL each time."]
      - ["3", "routers along the way send back ICMP messages"]
      - ["2", "It traces the route that the packets take, and displays the path for you."]
      - ["1!", "It downloads the full routing table from the destination server."]
      - ["1", "TTL ICMP probes router time"]
      - ["1!", "It asks DNS for the list of routers between the two hosts."]
"Which page does LRU evict?":
  - reference: "Longest unused one"
    answers:
      - ["5", "least recently used"]
      - ["5", "The page that LRU evicts is the one whose last access is furthest in the past, relying on temporal locality."]
      - ["5", "whichever nobody has touched for the most time"]
      - ["5", "oldest acess time"]
      - ["4", "one that hasn't been used lately"]
      - ["3", "the oldest page"]
      - ["2", "The page that the algorithm decides is the best to take out of memory."]
      - ["1!", "The most recently used one"]
      - ["1!", "It evicts the page that has been used the fewest times overall."]
      - ["0", "skip this one"]
"When is a spinlock better than a sleeping lock?":
  - reference: "When the wait is very short on a multicore machine, as spinning costs less than a context switch. Also where you can't sleep, e.g. interrupt handlers."
    answers:
      - ["5", "very short critical sections"]
      - ["5", "A spinlock is better when the holder is on another core and will release it almost at once, so blocking and waking would cost more than busy waiting."]
      - ["5", "if it'll be free in a few nanoseconds its cheaper to keep checking than to go to bed and be woken"]
      - ["5", "short waits or in interupt context"]
      - ["4", "in interrupt handlers"]
      - ["3!", "For short waits, especially on a single core."]
      - ["2", "When the situation calls for spinning rather than for sleeping."]
      - ["1!", "When the wait is very long, as spinning uses no CPU."]
      - ["1", "multicore and context switch and the interrupt of wait"]
      - ["1!", "When the data is stored on a spinning hard disk."]
