# Subjects that the bank has no question on, and subjects that it has, each with questions that fit. Model-written and
# model-labelled from the bank's ids, both sets by one writer before any was searched. `tuning` set the thresholds, with
# search_phrases.yaml. `held_out` set nothing.
tuning:
  uncovered: [
    rust ownership, swift optionals, android activity lifecycle, graphql resolvers, angular signals,
    vue composition api, django orm, ruby on rails, excel pivot tables, product management, salary negotiation,
    marketing, linear algebra, compilers, embedded systems, blockchain, game development, pandas dataframes,
    php sessions, internationalization, usability, seo, agile, scrum ceremonies, accounting, signal processing,
    robotics, bluetooth, photography, gardening, chemistry, real estate, customer service, power supply, memory palace,
    train scheduling, kotlin coroutines, svelte stores, typography, quantum computing, networking events for introverts,
    flutter widgets,
  ]
  covered:
    deadlocks: [java/transfer-deadlock, sql/deadlock, os/subprocess-pipe-deadlock]
    immutability: [java/design-immutable-class, java/why-strings-are-immutable, java/record-shallow-immutability]
    polymorphism: [java/polymorphism-benefit, java/overloading-vs-overriding]
    idempotency: [design/idempotency-keys]
    pagination: [sql/keyset-pagination, java/jpa-fetch-join-paging]
    semaphores: [java/semaphore-limit-calls, python/semaphore-limit-requests]
    flexbox: [web/flexbox-vs-grid]
    tries: [dsa/trie-prefix-search]
    websockets: [networking/websocket-vs-sse]
    docker: [delivery/docker-layer-cache, delivery/docker-multi-stage, delivery/container-vs-vm, delivery/container-data-volumes]
    load balancing: [design/least-connections, networking/l4-vs-l7]
    microservices: [design/monolith-vs-microservices]
    race conditions: [java/lost-update-counter, python/thread-counter-race, java/concurrent-map-check-then-act]
    autoboxing: [java/primitives-vs-wrappers, java/integer-cache, java/ternary-unboxing-null, java/overload-widening-vs-boxing]
    hoisting: [web/var-let-const, web/temporal-dead-zone]
    encryption: [security/hash-encrypt-encode, security/symmetric-vs-asymmetric]
    observability: [design/logs-metrics-traces]
    redis: [sql/redis-rdb-vs-aof]
    enums: [java/enum-vs-int-constants, java/enummap-and-enumset, java/enum-singleton]
    cookies: [security/cookie-flags, web/web-storage-lifetimes]
    file permissions: [os/chmod-750]
    unicode: [java/string-length-code-points, python/str-vs-bytes, java/default-charset-garbled]
    dependency injection: [java/spring-dependency-injection, java/spring-constructor-injection]
    consensus: [design/raft-majority]
    inheritance: [java/composition-over-inheritance, java/jpa-inheritance-strategies, python/super-in-a-diamond]
    timezones: [java/java-time-instant-local, java/period-vs-duration-dst]
    class loading: [java/classloader-delegation, java/same-class-two-loaders]
    python type hints: [python/hints-at-runtime]
    solid principles: [java/liskov-square-rectangle]
    backups: [design/replica-is-not-backup, design/rpo-vs-rto]
    tricky generics: [java/why-generics, java/generics-are-invariant, java/erasure-same-class, java/bounded-type-parameter]
    teach me closures: [web/closure-private-state, python/late-binding-closures]
    advanced joins: [sql/join-algorithms, sql/join-fan-out, sql/inner-vs-left-join]
    revise sharding: [design/choose-shard-key, design/replication-vs-sharding]
    beginner recursion: [dsa/recursion-base-case]
    caching gotchas: [design/cache-aside, design/cache-stampede, design/cache-invalidation-race]
    postgres indexes: [sql/index-trade-off, sql/covering-index, sql/composite-index-order, sql/clustered-vs-secondary]
    promises confuse me: [web/promise-states, web/promise-combinators]
    dependancy injection: [java/spring-dependency-injection]
    normalization: [sql/normalise-or-denormalise]
    idempotence: [design/idempotency-keys]
held_out:
  uncovered: [
    localization, rust lifetimes, swiftui, ios view controllers, reinforcement learning, laravel routing,
    scala implicits, haskell monads, elixir processes, tableau dashboards, project management, public speaking, sales,
    calculus, geometry, fpga design, smart contracts, unity physics, image processing, hadoop mapreduce, user research,
    color theory, kanban, economics, control theory, cooking, biology, insurance, supply chain, stock options,
    circuit design, air traffic control, jetpack compose, sustainability, shaders,
  ]
  covered:
    encapsulation: [java/encapsulation]
    backpressure: [design/backpressure]
    memory leaks: [java/memory-leak-with-gc, java/diagnose-heap-leak, java/servlet-redeploy-leak]
    oauth: [security/oauth-vs-oidc, security/pkce]
    subnets: [networking/subnet-size]
    heaps: [dsa/binary-heap-operations, dsa/build-heap-linear, dsa/top-k-in-stream]
    memoization: [dsa/memoisation-vs-tabulation, python/lru-cache-limits, dsa/naive-fibonacci]
    prototypes: [web/prototype-chain]
    debouncing: [web/debounce-vs-throttle]
    metaclasses: [python/metaclass-vs-init-subclass]
    foreign keys: [sql/foreign-key-actions]
    cdn: [design/cdn-benefits]
    retries: [design/retry-backoff-jitter]
    symlinks: [os/hard-vs-symbolic-link]
    certificates: [networking/certificate-validation]
    annotations: [java/annotation-retention]
    topological sort: [dsa/dependency-build-order]
    connection pooling: [java/jdbc-connection-pool, java/jdbc-connection-leak]
    virtual threads: [java/virtual-thread-pinning]
    type erasure: [java/erasure-same-class, web/ts-type-erasure, java/overload-erasure-clash]
    context managers: [python/context-manager-protocol]
    distributed transactions: [design/two-phase-commit, design/saga-pattern]
    http status codes: [networking/status-401-vs-403, networking/redirect-codes]
    localstorage: [web/web-storage-lifetimes]
    time complexity: [dsa/big-o-meaning, dsa/doubling-inner-loop]
    how do i fix a merge conflict: [delivery/git-resolve-conflict]
    why does my component render twice with old state: [web/react-state-snapshot, web/react-stale-interval]
    unix signals: [os/sigterm-vs-sigkill]
    optimistic locking: [sql/optimistic-vs-pessimistic, java/jpa-version-field]
    builder: [java/builder-pattern]
    kafka: [design/kafka-ordering]
    password hashing: [security/password-storage]
    floating point: [java/money-in-double, java/nan-comparison]
    z-index: [web/stacking-context]
    ctes: [sql/recursive-cte]
    high availability: [design/serial-availability]
    dijkstra: [dsa/dijkstra-negative-edges]
    lazy loading in hibernate: [java/jpa-lazy-vs-eager, java/jpa-lazy-init-exception]
    versioning an api: [design/api-breaking-change]
    syscalls: [os/user-vs-kernel-mode]
