# The first four lists hold the only capitalised words of a claim that an LLM may see, besides the skills in skills.yaml.
# Any other could be a name.

# What a claim about work starts with.
verbs: >-
  accelerated achieved adapted added administered adopted analysed analyzed applied architected assembled audited authored
  automated benchmarked boosted brought build building built collaborated configured consolidated constructed containerised
  containerized contributed converted coordinated created cut debugged decreased defined delivered deployed design designed
  designing develop developed developing diagnosed directed dockerised dockerized documented doubled drove eliminated enabled
  engineered enhanced ensured established evaluated expanded extended fixed found founded grew halved handled hardened helped
  hosted identified implement implemented implementing improved increased indexed instrumented integrated introduced
  investigated kept launched lead leading led leveraged lowered made maintain maintained maintaining managed mentored migrated
  modeled modelled modernised modernized monitored moved open-sourced operated optimised optimized orchestrated overhauled
  oversaw own owned parallelised parallelized partitioned performed piloted pioneered planned ported processed produced profiled
  programmed prototyped provisioned published put raised ran rebuilt redesigned reduced refactored released removed replaced
  researched resolved responsible revamped reviewed rewrote rolled saved scaled secured served set sharded shipped simplified
  solved spearheaded sped split standardised standardized streamlined supported taught tested took trained transformed tuned
  upgraded used utilised utilized won worked working write writing wrote

ordinary: >-
  a an and as at by for from i in into my of on our over the this to using we with also currently successfully
  app application architect backend back-end cache cloud data database developer engineer engineering experience experienced
  familiar frontend front-end full-stack gateway learning machine pipeline platform proficient project search senior server
  service services skilled software stack streams strong system systems web

technologies: >-
  .net acid actions ai aks amqp android ansible apache api apollo argocd asp.net athena aurora avro aws azure c c# c++ cd cdc
  ci cli clojure cloudformation cloudwatch cms compose cpu crdt crm crud csv cuda cypress databricks debezium devops ec2 ecs
  elixir elk emr erlang erp fargate figma firebase flink flutter gb gc gcp gdpr github gitlab go golang gpu graphql gui hadoop
  haskell hbase hdfs heroku hipaa hive http https iam ide io ios iot ip istio jira json keras kb kibana kotlin kpi lambda
  langchain laravel llm lua macos matlab mb ml mqtt mvc mvp nats netty nlp ocr openapi opencv oracle orm os parquet pb pci pdf
  perl php playwright presto pyspark pytorch qa qps r rag rails ram rbac rds rpc rps ruby rust s3 saas saml scala scikit-learn
  sdk selenium sentry sla smtp sns soap splunk sqlalchemy ssh ssr stripe svelte swagger swift swiftui tableau tb tensorflow
  terraform tps trino ttl ui url ux vault vercel vite vm vpc wasm webassembly webpack webrtc windows xml yaml
  cassandra jenkins kafka django

# Technologies that people are called too. Beside any other such word, or one that is not listed, they count as names.
also_names: cassandra jenkins kafka django ruby rust swift athena aurora apollo

# Skills that are also everyday words, places or names. They count only where the sentence uses them as technologies.
also_words: >-
  accessibility airflow angular bash canary cassandra celery dag envoy flask helm hibernate indexes java jenkins jest maven
  monolith pandas partitioning pulsar raft react reconciliation replica replication saga sass snowflake solid spark spring
  azure cypress gatling kestrel parquet postman prometheus puppeteer selenium tailwind throttle tomcat

# Words that show a sentence to be about software.
software: >-
  api app application backend chart client cloud cluster code codebase component dashboard database deploy deployed deployment
  developer endpoint framework frontend hook interface job library microservice migrated module node page pipeline plugin
  portal production programming query release rewrote script server service site software stack table test tool ui web website

# A hyphen at a line's end stays after one of the first, or before one of the second.
compound_starts: >-
  blue cross customer double end event fault full high large long low object open real self short third two user well zero
compound_ends: >-
  aware backed based bound core driven end facing factor friendly grade level native only oriented party platform powered
  region safe scale side source specific stack tenant time wide
