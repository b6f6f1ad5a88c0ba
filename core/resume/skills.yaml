# What an interviewer makes of the words on a résumé.
#   words    a regular expression, matched as whole words in any case, with or without a plural
#   concept  the question that tests the claim; its topic is the gap when a job asks for the skill
#   problem  the coding problem that has the learner build it
#   weight   how much the words tell, 2 unless given. At 1, search by meaning may pick a closer question in the track.
#   implies  skills that someone with this one has too

# Things that people build. Each has a problem that sets a small one from scratch.
- name: caching
  words: 'cach(?:e|ed|ing)|memcached?|lru|lfu'
  concept: design/lru-vs-lfu
  problem: code/map-tiles
  weight: 5
- name: rate limiting
  words: 'rate[- ]?limit(?:er|ing|ed)?|throttl(?:e|er|ed|ing)|token bucket'
  concept: design/token-bucket
  problem: code/door-buzzer
  weight: 4
- name: autocomplete
  words: 'auto-?complet(?:e|ion)|type-?ahead|trie|prefix search|search suggestion'
  concept: dsa/trie-prefix-search
  problem: code/station-finder
  weight: 4
- name: ranking
  words: 'leaderboard|top[- ][kn]|ranking (?:service|system|engine)'
  concept: dsa/top-k-in-stream
  problem: code/arcade-leaderboard
  weight: 4
- name: dependency graphs
  words: 'dag|dependency (?:graph|resol\w+)|build system|workflow engine|(?:job|task) scheduler'
  concept: dsa/dependency-build-order
  problem: code/renovation-plan
  weight: 4
- name: route finding
  words: 'route (?:plann|optimi|find)\w+|routing engine|shortest[- ]path|path-?finding|dijkstra'
  concept: dsa/dijkstra-negative-edges
  problem: code/courier-times
  weight: 4
- name: booking systems
  words: '(?:booking|reservation|ticketing) (?:system|service|engine|platform|app)|double[- ]booking'
  concept: design/seat-booking
  problem: code/hire-bikes
  weight: 4
- name: parsers
  words: 'parser|compiler|(?:language|bytecode|lisp|query|expression) interpreter|linter|template engine'
  concept: dsa/balanced-brackets
  problem: code/template-linter
  weight: 4
- name: fuzzy matching
  words: 'fuzzy (?:match|search)\w*|spell[- ]?check\w*|edit distance'
  concept: dsa/edit-distance
  problem: code/changing-the-sign
  weight: 4
- name: event sourcing
  words: 'event[- ]sourc\w+|cqrs|audit (?:log|trail)|version history'
  concept: design/event-sourcing
  problem: code/price-history
  weight: 4
- name: payments
  words: 'payment (?:\w+ )?(?:system|service|api|gateway|processing|platform)|idempoten\w+|reconciliation'
  concept: design/idempotency-keys
  problem: code/matching-invoices
  weight: 4

# Work with a question that every interviewer asks of it.
- name: Redis
  words: 'redis|valkey'
  concept: design/lru-vs-lfu
  problem: code/map-tiles
  weight: 3
  implies: [caching, NoSQL]
- name: Kafka
  words: 'kafka|kinesis|pulsar'
  concept: design/kafka-ordering
  weight: 3
  implies: [message queues]
- name: message queues
  words: 'rabbitmq|activemq|sqs|celery|pub/?sub|message (?:queue|broker|bus)|event[- ]driven'
  concept: design/delivery-guarantees
  weight: 3
- name: query tuning
  words: '(?:slow|sql|database) quer(?:y|ies)|query (?:tuning|optimi\w+|plan|performance|time)|(?:composite|covering|database|partial) index|indexes'
  concept: sql/composite-index-order
  problem: code/latest-reading
  weight: 3
  implies: [SQL]
- name: sharding
  words: 'shard(?:ed|ing)?|partitioning'
  concept: design/choose-shard-key
  weight: 3
- name: replication
  words: 'replica(?:tion)?|failover'
  concept: design/sync-vs-async-replication
  weight: 3
- name: data migrations
  words: '(?:data|database|schema) migration|zero[- ]downtime migration|flyway|liquibase'
  concept: design/live-data-migration
  weight: 3
- name: database transactions
  words: '(?:database|sql|acid) transaction|isolation level|(?:optimistic|pessimistic|row) locking'
  concept: sql/optimistic-vs-pessimistic
  weight: 3
- name: search engines
  words: 'elasticsearch|opensearch|solr|lucene|full[- ]text search|search engine'
  concept: sql/inverted-index
  problem: code/station-finder
  weight: 3
- name: data warehouses
  words: 'data warehous\w+|snowflake|bigquery|redshift|clickhouse|olap'
  concept: data/partition-choice
  problem: code/market-stall-trend
  weight: 3
  implies: [SQL]
- name: microservices
  words: 'micro-?service|monolith'
  concept: design/monolith-vs-microservices
  weight: 3
  implies: [distributed systems]
- name: resilience
  words: 'circuit breaker|retries|back-?off|fault[- ]toleran\w+'
  concept: design/retry-backoff-jitter
  weight: 3
- name: load balancing
  words: 'load[- ]balanc\w+|nginx|haproxy|envoy'
  concept: networking/l4-vs-l7
  weight: 3
- name: CDNs
  words: 'cdn|cloudfront|cloudflare'
  concept: design/cdn-benefits
  weight: 3
- name: WebSockets
  words: 'websocket|socket\.io|server-sent event'
  concept: networking/websocket-vs-sse
  weight: 3
- name: chat systems
  words: '(?:chat|messaging) (?:app|application|service|server|system)'
  concept: design/chat-routing
  weight: 3
- name: URL shorteners
  words: '(?:url|link) shorten\w+'
  concept: design/url-shortener
  weight: 3
- name: news feeds
  words: '(?:news|activity|social) ?feed'
  concept: design/news-feed-fan-out
  weight: 3
- name: webhooks
  words: 'webhook'
  concept: design/webhook-delivery
  weight: 3
- name: gRPC
  words: 'grpc|protobuf|protocol buffer'
  concept: design/rest-vs-grpc
  weight: 3
- name: OAuth
  words: 'oauth ?2?|openid|oidc|sso|single sign-on|keycloak'
  concept: security/oauth-vs-oidc
  weight: 3
  implies: [authentication]
- name: authentication
  words: 'jwt|authentication'
  concept: security/sessions-vs-jwt
  weight: 3
- name: web security
  words: 'owasp|xss|csrf|sql injection|(?:web|application) security|penetration test\w*|secure coding'
  concept: security/xss-defence
  weight: 3
- name: cryptography
  words: 'encrypt(?:ion|ed)|cryptograph\w+'
  concept: security/symmetric-vs-asymmetric
  weight: 3
- name: Hibernate
  words: 'hibernate|jpa|spring data'
  concept: java/jpa-n-plus-one
  weight: 3
  implies: [Java, SQL]
- name: JVM tuning
  words: 'jvm|garbage collect\w+|gc (?:pause|tuning)|heap dump'
  concept: java/diagnose-heap-leak
  weight: 3
  implies: [Java]
- name: Java concurrency
  words: 'java concurrency|executorservice|completablefuture|virtual thread|thread pool'
  concept: java/thread-pool-sizing
  weight: 3
  implies: [Java, concurrency]
- name: asyncio
  words: 'asyncio|aiohttp'
  concept: python/asyncio-vs-threads
  weight: 3
  implies: [Python, concurrency]
- name: concurrency
  words: 'concurrency|multi-?thread\w+|race condition|deadlock'
  concept: os/process-vs-thread
  weight: 3
- name: Bloom filters
  words: 'bloom filter'
  concept: dsa/bloom-filter
  weight: 3
- name: consensus
  words: 'raft|paxos|leader election|zookeeper|etcd'
  concept: design/raft-majority
  weight: 3
- name: consistent hashing
  words: 'consistent hashing'
  concept: design/consistent-hashing
  weight: 3
- name: distributed transactions
  words: 'saga|distributed transaction|two-phase commit'
  concept: design/saga-pattern
  weight: 3
- name: pagination
  words: 'pagination'
  concept: sql/keyset-pagination
  weight: 3
- name: N+1 queries
  words: 'n ?\+ ?1 (?:quer\w+|select|problem)'
  concept: java/jpa-n-plus-one
  weight: 3
- name: accessibility
  words: 'accessibility|a11y|wcag'
  concept: web/accessibility-audit-limits
  weight: 3

# Tools.
- name: Kubernetes
  words: 'kubernetes|k8s|(?-i:Helm)|eks|gke|openshift'
  concept: devops/requests-vs-limits
  implies: [Docker]
- name: Docker
  words: 'docker(?:file|i[sz]ed)?|containeri[sz]\w+'
  concept: delivery/docker-layer-cache
- name: CI/CD
  words: 'ci ?/ ?cd|(?-i:CI)|jenkins|github actions|circleci|continuous (?:integration|delivery|deployment)'
  concept: delivery/ci-delivery-deployment
- name: release strategies
  words: 'blue[-/]green|canary'
  concept: delivery/blue-green-vs-canary
- name: observability
  words: 'observability|grafana|datadog|opentelemetry|distributed tracing'
  concept: design/logs-metrics-traces
- name: reliability
  words: 'sl[oi]|sre|site reliability|high availability'
  concept: design/sli-slo-sla
- name: Spring
  words: 'spring ?(?:boot|mvc|framework|security|cloud)|(?-i:Spring)(?![ ,/&-]{1,3}(?:of |and )?(?:[''’]?\d\d|semester|term|quarter|break|summer|fall|intern|co-op))'
  concept: java/spring-auto-configuration
  implies: [Java]
- name: JDBC
  words: 'jdbc|hikari(?:cp)?'
  concept: java/jdbc-connection-pool
  implies: [Java, SQL]
- name: servlets
  words: 'servlet|jsp|tomcat'
  concept: java/servlet-lifecycle
  implies: [Java]
- name: JUnit
  words: 'junit|mockito'
  concept: java/stub-mock-fake
  implies: [Java, testing]
- name: Maven and Gradle
  words: 'maven|gradle'
  concept: java/maven-version-conflict
- name: pytest
  words: 'pytest'
  concept: python/pytest-fixture-scope
  implies: [Python, testing]
- name: React
  words: '(?-i:React)(?:\.?js)?(?! to )|reactjs|redux'
  concept: web/react-effect-dependencies
  implies: [JavaScript, HTML and CSS]
- name: TypeScript
  words: 'typescript|angular'
  concept: web/ts-any-vs-unknown
  implies: [JavaScript]
- name: Node.js
  words: 'node\.?js|express\.js|nestjs'
  concept: web/event-loop-basics
  implies: [JavaScript]
- name: MongoDB
  words: 'mongo(?:db)?|firestore|couchbase'
  concept: sql/embed-or-reference
  implies: [NoSQL]
- name: Cassandra and DynamoDB
  words: 'cassandra|dynamodb|scylla(?:db)?|rocksdb'
  concept: sql/lsm-tree-writes
  implies: [NoSQL]
- name: graph databases
  words: 'neo4j|graph database'
  concept: sql/graph-database-fit
  implies: [NoSQL]
- name: REST APIs
  words: 'restful|rest ?api|(?-i:REST)|http api'
  concept: networking/put-vs-patch
- name: DNS
  words: 'dns'
  concept: networking/dns-resolution
- name: TLS
  words: 'm?tls|ssl'
  concept: networking/tls-handshake
- name: TCP/IP
  words: 'tcp|udp|socket programming|network(?:ing)? (?:protocol|fundamental)'
  concept: networking/tcp-vs-udp

# Whole subjects.
- name: SQL
  words: 'sql|postgres(?:ql)?|mysql|mariadb|sqlite|relational database'
  concept: sql/inner-vs-left-join
  problem: code/client-balances
  weight: 1
- name: NoSQL
  words: 'nosql'
  concept: design/relational-vs-document
  weight: 1
- name: Java
  words: 'java ?\d*|j2ee'
  concept: java/equals-hashcode-contract
  weight: 1
  implies: [object-oriented design]
- name: Python
  words: 'python ?3?|django|flask|fastapi|pandas|numpy'
  concept: python/gil-threads-vs-processes
  weight: 1
- name: JavaScript
  words: 'javascript|es6|vue(?:\.js)?|jquery'
  concept: web/closure-private-state
  weight: 1
- name: HTML and CSS
  words: 'html5?|css3?|sass|tailwind'
  concept: web/css-specificity
  weight: 1
- name: Linux
  words: 'linux|unix|bash|shell script\w*'
  concept: os/sigterm-vs-sigkill
  weight: 1
- name: Git
  words: 'git|version control'
  concept: delivery/git-merge-vs-rebase
  weight: 1
- name: distributed systems
  words: 'distributed system|system design'
  concept: design/cap-theorem
  weight: 1
- name: algorithms
  words: 'data structure|algorithm'
  concept: dsa/big-o-meaning
  weight: 1
- name: object-oriented design
  words: 'object[- ]oriented|oop|(?-i:SOLID)'
  concept: java/composition-over-inheritance
  weight: 1
- name: testing
  words: '(?:unit|integration|automated) test(?:ing)?|tdd|test[- ]driven|jest'
  concept: java/unit-vs-integration-test
  weight: 1
- name: design patterns
  words: 'design pattern'
  concept: java/strategy-pattern
  weight: 1

# Testing.
- name: browser automation
  words: 'selenium|webdriver(?:io)?|playwright|cypress|puppeteer|appium'
  concept: testing/stable-locators
  implies: [testing]
- name: test automation
  words: 'test automation|automation framework|sdet|page object'
  concept: testing/page-objects
  implies: [testing]
- name: API testing
  words: 'api test(?:ing)?|postman|rest[- ]?assured'
  concept: testing/api-test-create
  implies: [testing]
- name: contract testing
  words: 'contract test(?:ing)?|pactflow|pact broker'
  concept: testing/consumer-contracts
  implies: [testing]
- name: load testing
  words: '(?:load|performance|soak) test(?:ing)?|jmeter|gatling|k6'
  concept: testing/load-stress-soak
- name: flaky tests
  words: 'flaky test|test flakiness'
  concept: testing/fails-only-in-ci
  weight: 3
  implies: [testing]
- name: manual testing
  words: '(?:manual|exploratory) test(?:ing|er)?|istqb|testrail'
  concept: testing/exploratory-sessions
- name: property-based testing
  words: 'property[- ]based test(?:ing)?|quickcheck|jqwik'
  concept: testing/property-based-sort
  implies: [testing]
- name: Testcontainers
  words: 'testcontainers'
  concept: testing/real-database-in-tests
  implies: [testing]
- name: Next.js
  words: 'next\.?js|server component'
  concept: web/react-server-vs-client
  implies: [React]

# The front end.
- name: screen readers
  words: 'screen[- ]reader|wai-aria|nvda'
  concept: web/aria-adds-no-behaviour
  implies: [accessibility]
- name: web performance
  words: 'web vital|(?:web|front-?end) performance|page[- ]load time|lighthouse (?:score|audit|ci)'
  concept: web/lab-vs-field-data
  weight: 3
- name: bundlers
  words: 'webpack|vite|esbuild|rollup\.js|code[- ]splitting|tree[- ]shaking|bundle size'
  concept: web/tree-shaking-fails
  implies: [JavaScript]
- name: server-side rendering
  words: 'ssr|server[- ]side render(?:ing|ed)|static site generat\w+'
  concept: web/ssr-ssg-csr-choice
- name: component testing
  words: '(?:react|vue|dom) testing library|vitest'
  concept: web/test-behaviour-not-state
- name: responsive design
  words: 'responsive (?:web )?(?:design|layout)|mobile[- ]first|media quer(?:y|ies)'
  concept: web/container-queries
  implies: [HTML and CSS]
- name: CSS architecture
  words: 'css module|css-in-js|styled-component|bem'
  concept: web/css-scoping-at-scale
  implies: [HTML and CSS]
- name: progressive web apps
  words: 'pwa|progressive web app|workbox'
  concept: web/service-worker-waiting
- name: web components
  words: 'shadow dom|web component|lit-?element'
  concept: web/shadow-dom-encapsulation

# Go.
- name: Go
  words: 'golang|go (?:developer|engineer|microservice|backend)|(?<=in )(?-i:Go)(?![ -]\w)|(?<=, )(?-i:Go)(?=[,.;]| and| or|$)'
  concept: go/implicit-interfaces
- name: goroutines
  words: 'goroutine'
  concept: go/timeout-leak
  weight: 3
  implies: [Go]
- name: Go channels
  words: '(?:golang|buffered|unbuffered) channel'
  concept: go/who-closes
  weight: 3
  implies: [Go]
- name: pprof
  words: 'pprof'
  concept: go/pprof-profiles
  weight: 3
- name: Go web frameworks
  words: 'gin[- ](?:gonic|framework)|go-chi|gorilla/mux|gofiber|net/http'
  concept: go/http-middleware
  implies: [Go]
- name: Go database access
  words: 'gorm|sqlc|pgx|database/sql'
  concept: go/sql-db-pool
  implies: [Go]
- name: Go modules
  words: 'go\.mod|go module'
  concept: go/version-selection
  implies: [Go]
- name: Go testing
  words: 'gomock|ginkgo|table[- ]driven test'
  concept: go/table-tests
  implies: [Go]
- name: Go runtime tuning
  words: 'gogc|gomemlimit|gomaxprocs'
  concept: go/memory-limit
  weight: 3
  implies: [Go]

# C# and data.
- name: C#
  words: 'c#|c[- ]?sharp'
  concept: csharp/value-vs-reference
- name: .NET
  words: 'dotnet|(?-i:\.NET)|net (?:core|framework)|clr'
  concept: csharp/gc-generations
- name: ASP.NET
  words: 'asp\.net(?: core)?|kestrel'
  concept: csharp/middleware-order
  weight: 3
  implies: [C#, .NET]
- name: Entity Framework
  words: 'entity framework|ef ?core'
  concept: csharp/ef-change-tracking
  weight: 3
  implies: [C#, .NET]
- name: LINQ
  words: 'linq'
  concept: csharp/deferred-execution
  weight: 3
  implies: [C#]
- name: .NET desktop apps
  words: 'wpf|winforms|windows forms|winui'
  concept: csharp/result-deadlock
  weight: 3
  implies: [.NET]
- name: .NET concurrency
  words: 'task parallel library|tpl dataflow|plinq'
  concept: csharp/limit-concurrency
  weight: 3
  implies: [.NET]
- name: .NET profiling
  words: 'benchmarkdotnet|dotmemory|dottrace|perfview'
  concept: csharp/find-memory-leak
  weight: 3
  implies: [.NET]
- name: dimensional modelling
  words: '(?:dimensional|data) modell?ing|star schema|kimball|fact table'
  concept: data/grain
  weight: 3
- name: slowly changing dimensions
  words: 'slowly changing dimension|scd(?: type)? ?[12]'
  concept: data/scd-types
  weight: 4
- name: ETL
  words: 'etl|elt|data pipelin\w+|fivetran|airbyte'
  concept: data/etl-vs-elt
- name: dbt
  words: 'dbt'
  concept: data/incremental-model
  weight: 3
- name: lakehouses
  words: 'lakehouse|(?:data|delta) lake|apache iceberg|hudi'
  concept: data/table-formats
  weight: 3
- name: Parquet
  words: 'parquet'
  concept: data/parquet-vs-csv
- name: data quality
  words: 'data (?:quality|observability)'
  concept: data/basic-data-tests
  weight: 3
- name: data contracts
  words: 'data contract'
  concept: data/data-contracts
  weight: 3
- name: data lineage
  words: 'data (?:lineage|catalog(?:ue)?|governance)|openlineage|datahub'
  concept: data/lineage

# C++ and pipelines.
- name: C++
  words: 'c\+\+(?:\d\d)?|cpp'
  concept: cpp/raii
- name: smart pointers
  words: 'smart pointer|(?:unique|shared|weak)_ptr|raii'
  concept: cpp/unique-vs-shared
  implies: [C++]
- name: move semantics
  words: 'move semantics|rvalue reference|perfect forwarding'
  concept: cpp/what-move-does
  implies: [C++]
- name: C++ templates
  words: 'template metaprogramming|sfinae|crtp|variadic template'
  concept: cpp/sfinae-and-concepts
  implies: [C++]
- name: STL
  words: 'stl|standard template library'
  concept: cpp/iterator-invalidation
  implies: [C++]
- name: lock-free programming
  words: 'lock-free|std::atomic|memory ordering'
  concept: cpp/acquire-release
  weight: 3
- name: memory debugging
  words: 'valgrind|address ?saniti[sz]er|(?-i:ASan)'
  concept: cpp/find-use-after-free
- name: custom allocators
  words: '(?:custom|arena|pool) allocator|memory pool'
  concept: cpp/placement-new
  weight: 3
- name: Spark
  words: '(?-i:Spark)|apache spark|databricks'
  concept: data/spark-skewed-join
  weight: 3
- name: PySpark
  words: 'pyspark'
  concept: data/spark-python-udf
  weight: 3
  implies: [Spark]
- name: stream processing
  words: 'stream processing|(?:structured|spark) streaming|kafka streams|apache beam|streaming pipeline'
  concept: data/watermarks
  weight: 3
- name: Flink
  words: 'flink'
  concept: data/stream-checkpoints
  weight: 3
  implies: [stream processing]
- name: change data capture
  words: 'change data capture|debezium'
  concept: data/log-based-cdc
  weight: 3
- name: schema registries
  words: 'schema registry|avro'
  concept: data/stream-schema-evolution
- name: data orchestration
  words: 'dagster|(?:data|pipeline) orchestration|data backfill'
  concept: data/safe-backfill
- name: Airflow
  words: '(?-i:Airflow)|apache airflow|mwaa|cloud composer'
  concept: data/run-date-vs-now
  weight: 3
  implies: [data orchestration]

# Operations.
- name: Terraform
  words: 'terraform|opentofu|terragrunt'
  concept: devops/terraform-state
  implies: [infrastructure as code]
- name: infrastructure as code
  words: 'infrastructure[- ]as[- ]code|(?-i:IaC)|cloudformation|pulumi'
  concept: devops/why-infrastructure-code
- name: Ansible
  words: 'ansible'
  concept: devops/terraform-vs-ansible
- name: AWS
  words: 'aws|amazon web services|ec2'
  concept: devops/public-private-subnet
- name: Azure
  words: '(?-i:Azure)'
  concept: devops/roles-vs-access-keys
- name: Google Cloud
  words: 'gcp|google cloud'
  concept: devops/region-vs-zone
- name: serverless
  words: 'serverless|aws lambda|(?:azure|cloud) function'
  concept: devops/serverless-tradeoffs
- name: Prometheus
  words: 'prometheus|promql|alertmanager'
  concept: design/metric-cardinality
  implies: [observability]
- name: incident response
  words: 'incident (?:response|management|commander)|on-call|pagerduty|post-?mortem'
  concept: devops/incident-roles
- name: chaos engineering
  words: 'chaos (?:engineering|monkey|mesh)'
  concept: devops/chaos-experiment

# Machine learning.
- name: machine learning
  words: 'machine[- ]learning|scikit-learn|sklearn|predictive model(?:l?ing)?'
  concept: ml/bias-variance
  weight: 1
- name: statistics
  words: 'statistical (?:analysis|inference|model(?:l?ing)?|test(?:ing)?)|hypothesis test(?:ing)?|statsmodels'
  concept: ml/p-value
  weight: 1
- name: A/B testing
  words: 'a/b[- ]test(?:ing|ed)?|split[- ]test(?:ing)?|experimentation platform|optimizely'
  concept: ml/peeking
  weight: 3
- name: causal inference
  words: 'causal inference|difference[- ]in[- ]differences?|synthetic control|propensity score'
  concept: ml/difference-in-differences
  weight: 3
- name: gradient boosting
  words: 'xgboost|lightgbm|catboost|gradient[- ]boost(?:ing|ed)'
  concept: ml/gradient-boosting
  weight: 3
  implies: [machine learning]
- name: recommender systems
  words: 'recommender|recommendation (?:system|engine|model)|collaborative filtering'
  concept: ml/cold-start
  weight: 3
- name: MLOps
  words: 'mlops|mlflow|kubeflow|sagemaker|feature store|model (?:serving|monitoring)'
  concept: ml/training-serving-skew
  weight: 3
  implies: [machine learning]
- name: deep learning
  words: 'deep[- ]learning|neural net(?:work)?|tensorflow|keras'
  concept: ml/vanishing-gradients
  implies: [machine learning]
- name: PyTorch
  words: 'pytorch'
  concept: ml/eval-vs-no-grad
  implies: [deep learning, machine learning]
- name: computer vision
  words: 'computer vision|convolutional|resnet|image classifi(?:er|cation)|object detection'
  concept: ml/convolutions
- name: LLM applications
  words: 'llm|large language model|langchain|prompt engineering|generative ai|genai'
  concept: ml/prompt-regression
- name: retrieval-augmented generation
  words: 'retrieval[- ]augmented|rag (?:pipeline|system|chatbot|app|application)|llamaindex|vector (?:database|search|store)|pgvector|faiss'
  concept: ml/debug-rag
  weight: 3
- name: LLM fine-tuning
  words: 'qlora|peft|lora (?:adapter|fine-?tun\w+)|fine-?tun\w+ (?:an? )?(?:llm|llama|language model)'
  concept: ml/lora
  weight: 3
