track: java
topic: java-servlets
title: Servlets
questions:
  - id: java/servlet-lifecycle
    difficulty: easy
    question: >-
      Describe the lifecycle of a servlet. Which methods does the container call, and how often?
    answer: >-
      The container creates the servlet, either at startup or on its first request. The container calls `init` once
      before any request is handled. The container calls `service` for every request. In an `HttpServlet`, that
      dispatches to `doGet`, `doPost` and so on. The container calls `destroy` once when the servlet is shut down.
      That is the place to release resources.
    key_points:
      - text: The container calls `init` once before any request is handled.
        also:
          - init runs once at the start.
          - The servlet is initialised a single time when it is loaded.
      - text: The container calls `service` for every request.
        also:
          - service runs per request.
          - Each request goes through service to doGet or doPost.
      - text: The container calls `destroy` once when the servlet is shut down.
        also:
          - destroy runs once at the end.
          - When the app stops, destroy is called to clean up.
    misconceptions:
      - claim: The init method runs before every request.
        correction: It runs once for each servlet instance.
      - claim: The garbage collector calls the servlet's `destroy` method.
        correction: The container calls `destroy` when it takes the servlet out of service.
      - claim: The container creates one servlet instance for each user session.
        correction: One instance per servlet declaration serves all users.
      - claim: "`destroy` is guaranteed to run even if the JVM crashes."
        correction: A crash or forced kill ends the process without calling `destroy`.
    hint: Think of birth, working life and retirement.

  - id: java/servlet-forward-vs-redirect
    difficulty: easy
    question: >-
      How does `RequestDispatcher.forward` differ from `sendRedirect`, and what does the browser's address bar show
      after each?
    answer: >-
      A forward passes the same request to another resource on the server. Request attributes survive, and the browser
      knows nothing about it. A redirect tells the browser to make a new request. The server answers with a 302 and a
      location, which may be on another site. The address bar changes only after a redirect. After a forward, it still
      shows the original URL.
    key_points:
      - text: A forward passes the same request to another resource on the server.
        also:
          - Forward is server-side.
          - Forwarding hands the request on internally without involving the browser.
      - text: A redirect tells the browser to make a new request.
        also:
          - Redirect is a client round trip.
          - With a redirect the client is sent off to fetch another URL.
      - text: The address bar changes only after a redirect.
        also:
          - Redirect changes the URL, forward does not.
          - The user sees the new address with a redirect and the old one with a forward.
    misconceptions:
      - claim: Request attributes are still available after a redirect.
        correction: A redirect starts a new request, with none of the old attributes.
      - claim: A forward can send the request to any external website.
        correction: A forward stays inside the container; reaching another site needs a redirect.
      - claim: A redirect destroys the user's session.
        correction: The session survives, as the browser sends its cookie again to the same application.
      - claim: Code after `sendRedirect` or `forward` never runs.
        correction: Both are ordinary calls, so the method continues unless you return.
    hint: Count the HTTP requests in each case.

  - id: java/servlet-attribute-scopes
    difficulty: easy
    question: >-
      A servlet can store attributes on the request, the session or the `ServletContext`. Who can see each, and for
      how long?
    answer: >-
      Request attributes last for a single request. They suit data passed to a view. Session attributes persist across
      one user's requests. They last until the session expires or is invalidated, and suit a shopping basket. Context
      attributes are shared by the whole application. They live as long as the application runs in that JVM.
    key_points:
      - text: Request attributes last for a single request.
        also:
          - Request scope is per request.
          - What you put on the request is gone once the response is sent.
      - text: Session attributes persist across one user's requests.
        also:
          - Session scope is per user.
          - The session keeps data for one visitor until it ends.
      - text: Context attributes are shared by the whole application.
        also:
          - Context scope is global.
          - Every user and servlet sees what is in the ServletContext.
    misconceptions:
      - claim: Each user has a separate ServletContext.
        correction: There is one for each web application in each JVM.
      - claim: Session attributes are thread-safe because they belong to one user.
        correction: One user can send concurrent requests that share the same session objects.
      - claim: Context attributes are automatically shared across all servers in a cluster.
        correction: Each JVM has its own `ServletContext`; sharing needs an external store.
      - claim: Closing the browser immediately destroys the session on the server.
        correction: The server is not told, and keeps the session until it times out or is invalidated.
    hint: Where would you put a form error, a basket and a shared lookup table?

  - id: java/servlet-threading-model
    difficulty: medium
    question: >-
      Is a counter kept in a servlet's instance field safe? Explain how the container runs servlets, and what you
      would use instead.
    answer: >-
      It is not safe. The container uses one servlet instance for all requests. Several threads can update the field
      at the same time. An increment is a read followed by a write, so updates can be lost. Use an atomic variable or
      a lock for the shared counter. Data that belongs to one request should stay in local variables, which no other
      thread can see.
    key_points:
      - text: The container uses one servlet instance for all requests.
        also:
          - There is a single shared instance.
          - Everybody's requests go to the same servlet object.
      - text: Several threads can update the field at the same time.
        also:
          - Request threads race on the field.
          - Requests run in parallel, so increments can be lost.
      - text: Use an atomic variable or a lock for the shared counter.
        also:
          - Use AtomicInteger.
          - Synchronise the increment so that only one thread does it at a time.
    misconceptions:
      - claim: The container creates a new servlet object for each request.
        correction: It normally creates one instance for each servlet declaration.
      - claim: Declaring the counter `volatile` makes the increment safe.
        correction: "`volatile` gives visibility, but the read and the write can still interleave."
      - claim: Making the counter `static` fixes the race.
        correction: A static field is still shared by every request thread.
      - claim: A `ThreadLocal` counter gives the correct total across all requests.
        correction: Each thread would hold a separate count, rather than a shared total.
    hint: What does the container create per request, and what does it not?

  - id: java/servlet-session-tracking
    difficulty: medium
    question: >-
      HTTP is stateless, so how does `request.getSession()` find the same user's data on the next request?
    answer: >-
      The container stores the session's data on the server. It gives each session a random id. The browser sends a
      session id cookie with each request. That cookie is usually called `JSESSIONID`, and the container uses it to
      look the session up. Without cookies, the id can be written into URLs, though it leaks easily there.
    key_points:
      - text: The container stores the session's data on the server.
        also:
          - Session state is server-side.
          - The server keeps a table of sessions by id.
      - text: The browser sends a session id cookie with each request.
        also:
          - The JSESSIONID cookie identifies it.
          - The client gets an identifier and returns it every time.
    misconceptions:
      - claim: The session's attributes are stored inside the JSESSIONID cookie.
        correction: The cookie holds only an id. The attributes stay on the server.
      - claim: The container recognises a session by the client's IP address.
        correction: It uses the session id; addresses can be shared or can change.
      - claim: Each browser tab automatically gets its own session.
        correction: Tabs in one browser profile share cookies, and therefore the session.
      - claim: "`getSession()` returns null when there is no session yet."
        correction: It creates one; only `getSession(false)` returns null.
    hint: Look at the headers of the first response and the second request.

  - id: java/servlet-filter-chain
    difficulty: medium
    question: >-
      What is a servlet filter for, and what happens if its `doFilter` returns without calling `chain.doFilter`?
    answer: >-
      A filter intercepts requests and responses around the servlet. It can act before and after the servlet, which
      suits shared concerns such as authentication, logging and compression. Without the chain call, the request never
      reaches the servlet. The client gets whatever the filter put in the response. That is how a filter rejects a
      request, and when done by accident it gives an empty 200.
    key_points:
      - text: A filter intercepts requests and responses around the servlet.
        also:
          - Filters handle cross-cutting concerns.
          - A filter runs common code such as logging before and after the servlet.
      - text: Without the chain call, the request never reaches the servlet.
        also:
          - The chain is short-circuited.
          - Processing stops there, and later filters and the servlet are skipped.
    misconceptions:
      - claim: The container moves on to the next filter automatically.
        correction: Each filter must pass the request on by calling `chain.doFilter`.
      - claim: Skipping `chain.doFilter` makes the container throw an exception.
        correction: Skipping it is legal, and the response is sent as the filter left it.
      - claim: Without the chain call, the request hangs until it times out.
        correction: A synchronous request completes when the filter returns.
      - claim: The container creates a new filter instance for every request.
        correction: One instance per filter declaration handles all requests concurrently.
    hint: Picture layers wrapped around one another.

  - id: java/servlet-response-committed
    difficulty: medium
    question: >-
      A servlet writes a large page, hits an error and calls `sendRedirect`, which throws `IllegalStateException`.
      Why, and how do you avoid it?
    answer: >-
      The response had already been committed. The output filled the buffer, so the container began sending it. The
      status and headers cannot change once they are sent. A redirect needs a different status and a location header.
      Decide the outcome before writing any of the body. Load and check the data first, and render only when nothing
      else is likely to fail.
    key_points:
      - text: The response had already been committed.
        also:
          - The buffer was already flushed.
          - Part of the page had gone out to the client by then.
      - text: The status and headers cannot change once they are sent.
        also:
          - Headers precede the body and are final.
          - It is too late to turn the reply into a redirect.
      - text: Decide the outcome before writing any of the body.
        also:
          - Redirect before writing output.
          - Do the work that may fail first, and render afterwards.
    misconceptions:
      - claim: Nothing is sent to the client until the servlet method returns.
        correction: The container sends data whenever the buffer fills or is flushed.
      - claim: Calling `reset` on a committed response lets you redirect.
        correction: "`reset` also throws `IllegalStateException` once the response is committed."
      - claim: Calling `getWriter` commits the response straight away.
        correction: Getting the writer sends nothing; filling, flushing or closing the buffer commits the response.
      - claim: Using `forward` instead works after the response is committed.
        correction: "`forward` also throws `IllegalStateException` on a committed response."
    hint: In what order do the parts of an HTTP response travel?

  - id: java/servlet-body-read-once
    difficulty: hard
    question: >-
      You add a filter that logs JSON request bodies, and now the servlet behind it sees an empty body. Why, and how
      do you fix it?
    answer: >-
      The request body is a stream that can be read only once. The filter consumed it, and the container keeps no
      copy. The filter should keep a copy of the body's bytes. Pass a request wrapper that replays the body down the
      chain. Extend `HttpServletRequestWrapper` so that `getInputStream` and `getReader` read from the saved bytes.
      Limit the size, because the whole body now sits in memory.
    key_points:
      - text: The request body is a stream that can be read only once.
        also:
          - The input stream was consumed.
          - The filter used up the body, leaving nothing for the servlet.
      - text: The filter should keep a copy of the body's bytes.
        also:
          - Cache the body.
          - Read the content into a buffer first.
      - text: Pass a request wrapper that replays the body down the chain.
        also:
          - Use an HttpServletRequestWrapper.
          - Give the servlet a wrapped request that serves the saved content.
    misconceptions:
      - claim: Each call to getInputStream starts again at the beginning of the body.
        correction: It returns the same stream, at the position where reading stopped.
      - claim: The servlet can call `getReader` after the filter has used `getInputStream`.
        correction: Both read the same body, and mixing them throws `IllegalStateException`.
      - claim: Spring's `ContentCachingRequestWrapper` replays the body through `getInputStream`.
        correction: It only records what is read; replaying needs a wrapper that supplies a fresh stream.
      - claim: The body stays readable if the filter does not close the stream.
        correction: Reading consumes the bytes, whether or not the stream is closed.
    hint: Where do the bytes come from when you read them?

  - id: java/servlet-async-requests
    difficulty: hard
    question: >-
      A long-polling servlet uses up all the container's threads while doing almost no work. How does `startAsync`
      help, and how does the request then finish?
    answer: >-
      Async mode frees the container thread while the request waits. The method returns, but the response stays open,
      so waiting clients no longer hold a thread each. Another thread later writes the response and calls `complete`.
      It uses the `AsyncContext` for that when the event arrives. Set a timeout, and mark the servlet and all its
      filters as supporting async.
    key_points:
      - text: Async mode frees the container thread while the request waits.
        also:
          - The request thread returns to the pool.
          - The connection stays open without tying up a worker.
      - text: Another thread later writes the response and calls `complete`.
        also:
          - Finish with AsyncContext.complete.
          - When the data is ready, other code sends it and ends the request.
    misconceptions:
      - claim: Calling startAsync makes blocking calls non-blocking.
        correction: A blocking call still occupies whichever thread runs it.
      - claim: "`startAsync` immediately sends the client a 202 response."
        correction: It sends nothing; the client keeps waiting on the same open request.
      - claim: "`startAsync` automatically runs the rest of the method on a new thread."
        correction: The method continues on the same thread; you hand the work off yourself.
      - claim: Async requests never time out by default.
        correction: The container applies a default timeout, typically 30 seconds.
    hint: Compare a waiter who stands by one table with one who takes an order and moves on.

  - id: java/servlet-redeploy-leak
    difficulty: hard
    question: >-
      A web application starts a background thread and never stops it. Each redeploy into a running Tomcat uses more
      Metaspace, until it runs out. Why does one thread cost so much, and how do you fix it?
    answer: >-
      Each deployment gets its own class loader. The surviving thread keeps the old class loader reachable. The old
      deployment's classes therefore cannot be unloaded. Every redeploy adds another full copy of them, along with
      whatever their static fields hold. Stop the thread when the application is undeployed. The `contextDestroyed`
      method of a `ServletContextListener` is the usual place to do that.
    key_points:
      - text: The surviving thread keeps the old class loader reachable.
        also:
          - The thread pins the webapp's class loader.
          - The thread still refers to the previous deployment's loader, so that is never collected.
      - text: The old deployment's classes cannot be unloaded.
        also:
          - Old classes pile up in Metaspace.
          - Every redeploy leaves another copy of all the application's classes in memory.
      - text: Stop the thread when the application is undeployed.
        also:
          - Shut it down in contextDestroyed.
          - End the background work from a cleanup callback when the app stops.
    misconceptions:
      - claim: Making it a daemon thread ends it when the application is undeployed.
        correction: A daemon thread is abandoned only when the JVM exits, and a redeploy leaves the JVM running.
      - claim: The thread's stack is stored in Metaspace.
        correction: Stacks use separate native memory; Metaspace holds class metadata.
      - claim: Raising `MaxMetaspaceSize` fixes the leak.
        correction: A higher limit only delays the failure, as old class loaders remain reachable.
      - claim: A running thread is garbage collected once nothing references it.
        correction: A live platform thread is a garbage collection root until it ends.
    hint: Start at a garbage collection root and follow the references.
