- id: java
  title: Java
- id: python
  title: Python
  aliases: [py]
- id: web
  title: JavaScript and web
  aliases: [javascript, js, frontend, front end]
- id: sql
  title: SQL
  aliases: [database, databases, db]
- id: dsa
  title: Data structures
  aliases: [ds, data structure, algorithms, data structures and algorithms]
- id: design
  title: System design
  aliases: [architecture, distributed systems]
- id: os
  title: Operating systems
  aliases: [operating system, linux]
- id: networking
  title: Networking
  aliases: [networks, computer networks]
- id: security
  title: Security
- id: delivery
  title: Git and delivery
  aliases: [devops]
- id: coding
  title: Coding
  coding: true
  aliases: [coding problems, python problems]
- id: sql-coding
  title: SQL problems
  coding: true
- id: cases
  title: Design cases
  kind: design
  aliases: [design case, design interview, design round, system design interview, system design round]
- id: behavioural
  title: Behavioural
  kind: behavioural
  aliases: [behavioral, behavioural questions, behavioral questions, behavioural interview, behavioral interview, soft skills]
