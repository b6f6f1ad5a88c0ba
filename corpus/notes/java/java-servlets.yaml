java/servlet-lifecycle:
  plainly: >-
    Take a servlet from birth to death. What does the server call on it along the way, and how many times?
  assume: >-
    An ordinary `HttpServlet` declared once, in a container such as Tomcat 10.
  why: >-
    The configuration and context arrive through `init`, so they are not available in the constructor. Lazy creation
    means the first user pays for slow set-up, and a bad setting stays hidden until then. Do not rely on `destroy` to
    save vital data, since a killed process never runs it.
  example: >-
    With `@WebServlet(urlPatterns = "/report", loadOnStartup = 1)`, a day of 10,000 requests and a clean shutdown means
    one `init` at deployment, 10,000 `service` calls and one `destroy`.

java/servlet-forward-vs-redirect:
  plainly: >-
    There are two ways for a servlet to send the user on to another page. What happens in each, and which address does
    the user end up seeing?
  assume: >-
    A browser talking to one web application, with nothing written to the response yet.
  why: >-
    The choice decides what Refresh does, because the browser repeats the last request it made. After a forward from a
    form submission, that is still the POST. So forward to show validation errors, and redirect after a successful
    change.
  example: >-
    `POST /orders` saves an order and redirects to `/orders/42`. Refreshing repeats only the harmless GET. With a
    forward, refreshing would offer to submit the order again.

java/servlet-attribute-scopes:
  plainly: >-
    You can keep a value in three different places. For each, who gets to read it, and when does it go away?
  assume: >-
    One web application on one server, with default settings.
  why: >-
    The wider the scope, the more threads can touch the value at once. Even a session is shared, since two tabs or
    parallel calls from one browser use it together. Choose the narrowest scope that works, which also frees memory
    soonest.
  example: >-
    Keep search results in the session, and a search in a second tab overwrites those of the first. At 1 MB each, 5,000
    live sessions also hold 5 GB. As request attributes they cause neither problem.

java/servlet-threading-model:
  plainly: >-
    A servlet counts its visits in a field. Can you trust that number? Say how the server handles requests, and what you
    would do.
  assume: >-
    A plain `int` field incremented in `doGet`, on one Tomcat server taking a few hundred requests a second.
  why: >-
    The container reuses the object and supplies no locking, so a field behaves much like a global variable. `volatile`
    does not help, as it makes each read and write visible without joining them into one step. Synchronising all of
    `doGet` works but serves one request at a time.
  example: >-
    Two requests both read 41 and both write 42, losing a visit. With an `AtomicLong` and `incrementAndGet()`, one gets
    42 and the other 43.

java/servlet-session-tracking:
  plainly: >-
    Each request arrives with no memory of the last one. How does the server know which user's saved data to give you?
  assume: >-
    An ordinary browser and one Tomcat server with default settings.
  why: >-
    Whoever presents the id is treated as that user, so it needs the same care as a password. Mark the cookie `HttpOnly`
    and `Secure`, and call `changeSessionId` at login. With several servers, you need sticky routing or shared session
    storage.
  example: >-
    The first response carries `Set-Cookie: JSESSIONID=8F3A...`, and later requests send `Cookie: JSESSIONID=8F3A...`.
    The basket itself never leaves the server.

java/servlet-filter-chain:
  plainly: >-
    Why would you write a filter? And what comes of it if your filter finishes without making that one call?
  assume: >-
    An ordinary synchronous request, and a filter mapped to every URL.
  why: >-
    The chain is a set of nested method calls, so code after `chain.doFilter` runs on the way back, in reverse filter
    order. By then the response may already have been sent, so set headers beforehand. Setting an error status does not
    stop the chain; you must also return.
  example: |-
    ```java
    if (request.getUserPrincipal() == null) {
        response.sendError(401);
        return;
    }
    chain.doFilter(request, response);
    ```

java/servlet-response-committed:
  plainly: >-
    Part-way through a big page, you try to send the user elsewhere and get an exception. What causes it, and how do you
    prevent it?
  assume: >-
    Tomcat with default settings, a page of about 200 KB, and no earlier redirect or forward.
  why: >-
    HTTP puts the status line and headers before the body, and bytes on the network cannot be recalled. Until the buffer
    is flushed, the container can still discard it and start again. That is why the bug hides with small test data.
    `isCommitted` tells you whether it is too late.
  example: >-
    Tomcat's default response buffer is 8 KB. An error after 2 KB of output redirects cleanly, while the same error
    after 200 KB leaves the user with half a page and a 200 status.

java/servlet-body-read-once:
  plainly: >-
    Since your filter began logging what clients send, the servlet receives nothing. Where did the data go, and how can
    both have it?
  assume: >-
    Blocking I/O, JSON bodies of up to about 100 KB, and a servlet that you cannot change.
  why: >-
    The container reads the body from the connection on demand, which lets it accept uploads larger than memory.
    Replaying gives up that property. Spring's `ContentCachingRequestWrapper` does not replay: it records what later
    code reads, so you log after the chain returns.
  example: |-
    ```java
    byte[] body = request.getInputStream().readNBytes(MAX + 1);
    if (body.length > MAX) { response.sendError(413); return; }
    chain.doFilter(new ReplayRequest(request, body), response);
    ```
    `ReplayRequest` is your own wrapper, which reads from `body`.

java/servlet-async-requests:
  plainly: >-
    Clients wait a long time for news, and the server runs out of threads. What does `startAsync` change, and how does
    each client get its reply in the end?
  assume: >-
    Servlet 3.1 or later, 200 platform threads, and 5,000 clients that each wait up to 30 seconds.
  why: >-
    A waiting request becomes a small object and an open socket rather than a whole thread. The gain is real only if
    nothing blocks on its behalf; handing each wait to another pool just moves the shortage. Thread-local values do not
    follow the request to the thread that finishes it.
  example: >-
    With 200 threads, client 201 has to queue. In async mode, 5,000 `AsyncContext` objects sit in a collection, and when
    news arrives a few threads write to each and complete it.

java/servlet-redeploy-leak:
  plainly: >-
    One forgotten thread makes the server lose a lot of memory at every redeploy. How can something so small hold so
    much, and what is the cure?
  assume: >-
    Java 17, a war that bundles its own libraries, and a Tomcat process that is never restarted.
  why: >-
    A live thread is a garbage collection root, and it refers to the loader through its running code and its context
    class loader. A loader in turn refers to every class it defined, so they can only be unloaded together. Leftover
    `ThreadLocal` values and registered JDBC drivers cause the same leak.
  example: >-
    If the application's classes take 80 MB of Metaspace, ten redeploys strand 800 MB. Calling `executor.shutdownNow()`
    in `contextDestroyed` lets them go, provided that the task responds to interruption.
