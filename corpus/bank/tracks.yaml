- id: java
  title: Java
- id: python
  title: Python
  aliases: [py]
- id: go
  title: Go
  aliases: [golang]
- id: csharp
  title: C#
  aliases: [c sharp, dotnet, .net]
- id: cpp
  title: C++
  aliases: [c plus plus]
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
  aliases: [ci/cd]
- id: devops
  title: DevOps
  aliases: [sre, site reliability, cloud and operations]
- id: data
  title: Data engineering
  aliases: [big data]
- id: ml
  title: Machine learning
  aliases: [ai, data science]
- id: testing
  title: Testing
  aliases: [qa, software testing]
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
