java/spring-dependency-injection:
  plainly: >-
    What does it mean for Spring to "inject" something, and what is wrong with each class building its own helpers?
  assume: >-
    A typical Spring Boot 3 service. The idea matters more than the annotations.
  why: >-
    A class that builds a collaborator must also know how to build everything that collaborator needs, so configuration
    spreads through the code. Injection moves that knowledge to one place. It also lets Spring hand over a proxy, which
    is why an object you create with `new` gets no `@Transactional` behaviour.
  example: >-
    `Checkout` takes a `PaymentGateway` in its constructor. Production gets the real one, and a test writes `new
    Checkout(new DecliningGateway())` to see how a refused card is handled.

java/spring-constructor-injection:
  plainly: >-
    Spring can pass dependencies to a constructor or put them straight into fields. Why is the first the usual advice?
  assume: >-
    Spring Boot 3 and an ordinary service with three or four collaborators.
  why: >-
    Field injection leaves a stage at which the object exists but cannot work, and it rules out `final` fields. A
    constructor lets the compiler enforce the wiring: add a dependency and every test that builds the class is flagged.
    Since Spring 4.3, a sole constructor needs no annotation.
  example: |-
    ```java
    @Service
    class Checkout {
        private final Orders orders;
        Checkout(Orders orders) { this.orders = orders; }
    }
    ```

java/spring-component-vs-bean:
  plainly: >-
    Both annotations give Spring an object to manage. How is each used, and when will only `@Bean` do?
  assume: >-
    Spring Boot 3 with Java configuration and no XML.
  why: >-
    Both end up as bean definitions, and the objects get the same injection, callbacks and proxies. The difference is
    where the recipe lives: on the class, or in a method you write. By default the bean is named after the class in one
    case and after the method in the other.
  example: |-
    ```java
    @Bean
    Clock clock() { return Clock.systemUTC(); }
    ```
    You cannot annotate the JDK's `Clock`, but any bean can now ask for one.

java/spring-singleton-state:
  plainly: >-
    A service remembers who it is serving in a field, and at busy times users get someone else's details. What causes
    that, and how do you stop it?
  assume: >-
    Spring MVC on one server, with about 100 requests in flight and no other annotations on the service.
  why: >-
    Singleton scope says how many objects there are and nothing about thread safety. Local variables are safe because
    each thread has its own stack. The fault rarely shows in development, where requests arrive one at a time, and
    `volatile` does not cure it.
  example: >-
    Ann's request sets the field and waits 50 ms for the database. Bob's request sets it meanwhile. Ann's thread
    resumes, reads the field and returns Bob's invoices.

java/spring-ambiguous-beans:
  plainly: >-
    Your class asks for one payment gateway and Spring has two. In what ways can you settle the matter?
  assume: >-
    Spring Boot 3 with constructor injection. Both beans need to stay in the application.
  why: >-
    The question is who should make the choice: the provider for everyone, or each consumer for itself. As a fallback,
    Spring also matches the parameter's name against bean names. That is fragile, since an innocent rename can change
    the wiring.
  example: |-
    ```java
    Refunds(@Qualifier("bankGateway") PaymentGateway gateway) {
        this.gateway = gateway;
    }
    ```
    `Refunds` gets the bank's gateway, and other classes get the one marked `@Primary`.

java/spring-prototype-in-singleton:
  plainly: >-
    You ask the desk for a ticket twice. Is it the same object both times, why, and how do you make sure of a new one on
    every call?
  assume: >-
    Spring 6. `Ticket` has a plain `@Scope("prototype")` with no proxy mode, and `desk` comes from the container.
  why: >-
    Scope is applied when a bean is looked up, and after that you hold an ordinary Java reference. A short-lived bean
    therefore lasts as long as whatever holds it. Spring does not track prototypes after handing them out, so it never
    calls their destruction callbacks.
  example: |-
    ```java
    private final ObjectProvider<Ticket> tickets;
    Desk(ObjectProvider<Ticket> tickets) { this.tickets = tickets; }
    Ticket next() { return tickets.getObject(); }
    ```

java/spring-post-construct:
  plainly: >-
    The constructor touches a field that Spring is meant to fill, and crashes. Why is it null, and where does that code
    belong?
  assume: >-
    Spring Boot 3. Spring creates the bean itself, and the dependency does exist.
  why: >-
    The order is construct, inject, initialise, and then normally wrap in a proxy. So an initialisation callback sees
    its dependencies but is called on the raw object, and `@Transactional` on it has no effect. Work that needs the
    whole application can wait for `ApplicationReadyEvent`.
  example: |-
    ```java
    @Autowired RateRepository repository;

    @PostConstruct
    void load() { rates = repository.findAll(); }
    ```

java/spring-circular-dependency:
  plainly: >-
    Each of two beans needs the other in its constructor. What do you see on launching, what is the reason, and how do
    you deal with it?
  assume: >-
    Spring Boot 3 with default settings. Both are singletons, and you may change both.
  why: >-
    With fields or setters, Spring can hand out a half-built object and finish it later, but a constructor leaves no
    object to hand out. Boot has refused even those cycles by default since 2.6. A cycle usually means that a
    responsibility is in the wrong class.
  example: >-
    `Orders` calls `Invoices` to bill, and `Invoices` calls `Orders` only to work out totals. Move the totals to a
    `Pricing` bean that both use, and the loop is gone.

java/spring-configuration-proxy:
  plainly: >-
    `pool()` is a bean method and is also called twice in the code. How many pools result, why, and does the other
    annotation alter the count?
  assume: >-
    Spring 6 with each annotation's default attributes, and all beans created at start-up.
  why: >-
    The generated subclass overrides each bean method to ask the container first, which is why those methods cannot be
    private or final. `@Configuration(proxyBeanMethods = false)` turns that off too. Stray copies are harmful because
    Spring neither post-processes them nor closes them at shutdown.
  example: |-
    ```java
    @Bean Repo users(Pool pool) { return new Repo(pool); }
    @Bean Repo orders(Pool pool) { return new Repo(pool); }
    ```
    Both repositories now share the managed pool under either annotation.

java/spring-post-processors:
  plainly: >-
    These two extension points have nearly the same name. What does each act on, and when? Give a job for each,
    including one that Spring does with the second.
  assume: >-
    Spring 6 and a normal application context. Exact method names are not needed.
  why: >-
    Start-up has two stages: collecting the recipes, then building objects from them, and there is one hook for each.
    Post-processors have to exist before the beans they treat. So a bean that one of them depends on is created too
    early, and may miss being proxied.
  example: >-
    You inject `AuditService` into your own `BeanPostProcessor`. The log says it is "not eligible for getting processed
    by all BeanPostProcessors", and its `@Transactional` methods may now run with no transaction.

java/spring-jdk-vs-cglib:
  plainly: >-
    Spring has two ways to build a stand-in around a bean. How do they differ, and which methods slip past the one based
    on the class?
  assume: >-
    Spring 6 with its ordinary proxy-based AOP, not AspectJ weaving.
  why: >-
    Either kind is a separate object that forwards to your real bean. A class-based proxy is normally created without
    running your constructor, so its own fields are empty. A final method cannot be forwarded and runs on that empty
    shell, which is worse than merely losing the advice.
  example: >-
    Mark a public method of a transactional service `final`, and it throws `NullPointerException` on a repository that
    was plainly injected. Remove `final` and it works.

java/spring-aop-terms:
  plainly: >-
    How can you measure how long all your service methods take from one place? Explain the two AOP terms as you go.
  assume: >-
    Spring Boot 3 with AOP enabled. The services are beans under `com.shop.service` with public methods.
  why: >-
    Separating where from what lets one piece of code cover methods that have not been written yet. Spring applies it
    through proxies, so only calls that come from outside a bean are timed. Around advice must return what `proceed`
    returns, or callers lose the result.
  example: |-
    ```java
    @Around("within(com.shop.service..*)")
    Object time(ProceedingJoinPoint call) throws Throwable {
        long start = System.nanoTime();
        try { return call.proceed(); }
        finally { report(call, System.nanoTime() - start); }
    }
    ```

java/spring-boot-vs-framework:
  plainly: >-
    If you already have Spring, what extra do you get from Spring Boot?
  assume: >-
    Boot 3 and a small web service. The main three or four things are enough.
  why: >-
    The framework offers many choices and makes few of them, so projects used to repeat the same set-up. Boot makes
    those choices in ordinary configuration classes that give way to yours. The cost is that adding a jar can change
    behaviour without any change to your code.
  example: >-
    With `spring-boot-starter-web`, a main class and one controller, `java -jar app.jar` serves JSON on port 8080. There
    is no `web.xml` and no Tomcat to install.

java/spring-scan-root-package:
  plainly: >-
    A correctly annotated service in another package never becomes a bean. Why does Spring miss it, and what would you
    change?
  assume: >-
    Spring Boot 3, one module, and no attributes on `@SpringBootApplication`.
  why: >-
    Scanning every jar would be slow and would register other people's components, so Boot needs a starting point. The
    same package is the default for finding JPA entities and Spring Data repositories. `scanBasePackages` does not
    affect those, which makes moving the class the tidier fix.
  example: >-
    With the main class in `com.shop`, both `com.shop.app` and `com.shop.billing` are scanned, and so is
    `com.shop.returns` when someone adds it next year.

java/spring-auto-configuration:
  plainly: >-
    You only added dependencies, yet a database bean now exists. How did Boot work out that it should make one, and what
    if you write one yourself?
  assume: >-
    Spring Boot 3, with `spring.datasource.url` and the credentials already set.
  why: >-
    Auto-configurations are processed after your own configuration, which is how they can tell what you have already
    defined. Backing off is all or nothing for that bean. Once you supply it, Boot's properties no longer shape it
    unless you bind them yourself.
  example: >-
    You declare your own `DataSource` to change one timeout. Later, `spring.datasource.hikari.maximum-pool-size=30`
    seems to do nothing, because Boot's pool is no longer being created.

java/spring-property-precedence:
  plainly: >-
    The same setting is given in three places with different values. Which beats which, and what is the point of that
    arrangement?
  assume: >-
    Spring Boot 3 with no config server or test overrides. The argument has the form `--server.port=...`.
  why: >-
    Boot keeps an ordered list of property sources and takes the first that has the key. Overriding is therefore key by
    key, and the rest of the file still applies. Relaxed binding maps `SERVER_PORT` to `server.port`, so a forgotten
    variable can explain why editing the file does nothing.
  example: |-
    The file says 8080, and you run:
    ```
    SERVER_PORT=8081 java -jar app.jar --server.port=8082
    ```
    It listens on 8082. Drop the argument and it listens on 8081.

java/spring-profiles:
  plainly: >-
    What problem does a Spring profile solve, and how do you tell the application which to use?
  assume: >-
    Spring Boot 3. These are Spring's profiles, not Maven's.
  why: >-
    Profiles are evaluated at start-up, so a bean that does not match is never registered, and one jar serves
    everywhere. When several are active, the later one's file wins a clash. Use them sparingly for beans, since
    production-only wiring is wiring that you rarely test.
  example: >-
    `--spring.profiles.active=prod,eu` loads `application.properties`, then `application-prod.properties` over it, then
    `application-eu.properties` over both.

java/spring-value-vs-properties:
  plainly: >-
    There are two ways to get these eight settings into your code. What makes `@ConfigurationProperties` the more
    attractive?
  assume: >-
    Spring Boot 3 and Java 17. All the keys begin with `mail.`.
  why: >-
    With `@Value`, key names and defaults are strings scattered among classes, and two copies can disagree. One type
    gives them a single home, and a test can simply construct it. It must be registered, through
    `@ConfigurationPropertiesScan` or `@EnableConfigurationProperties`.
  example: |-
    ```java
    @Validated
    @ConfigurationProperties("mail")
    record MailSettings(@NotBlank String host, Duration timeout) {}
    ```
    `mail.timeout=5s` arrives as a five-second `Duration`.

java/spring-actuator:
  plainly: >-
    What do you get by adding Actuator, and what should you watch out for on a live system?
  assume: >-
    Spring Boot 3, in a web service that is reachable from the internet.
  why: >-
    These endpoints look inside the running process, so they bypass the rules that your controllers apply to data. A
    heap dump holds whatever is in memory, including passwords and session tokens. Some endpoints also change things,
    such as log levels, so avoid exposing them with `*`.
  example: |-
    ```properties
    management.server.port=9090
    management.endpoints.web.exposure.include=health,metrics
    ```
    The public load balancer forwards only port 8080, so 9090 stays internal.

java/spring-dispatcher-servlet:
  plainly: >-
    A request arrives and JSON goes back. Which parts of Spring handle it in between, and in what order?
  assume: >-
    Spring Boot 3 on Tomcat, with a successful synchronous request. Leave security aside.
  why: >-
    Finding, calling and rendering are separate replaceable steps, which is why controller methods can have such free
    signatures. Knowing the steps helps in debugging, because each has its own typical failure. Many errors occur before
    your method is entered, so a breakpoint there never fires.
  example: >-
    No matching path gives 404, and the wrong HTTP method gives 405. A body type that no converter reads gives 415,
    malformed JSON gives 400, and an `Accept` header that cannot be met gives 406.

java/spring-rest-controller:
  plainly: >-
    The same method returns `"home"` under each of the two annotations. What does the browser receive in each case?
  assume: >-
    Spring Boot 3 with Thymeleaf. The method has only `@GetMapping` on it.
  why: >-
    Spring picks a handler for the return value by looking at its type and annotations. `@ResponseBody` sends it to the
    message converters and skips views altogether. A string goes to the plain string converter, so it is not given JSON
    quotes.
  example: >-
    `return "redirect:/login";` sends the browser to the login page from a `@Controller`. From a `@RestController`, the
    user just sees the text `redirect:/login`.

java/spring-request-binding:
  plainly: >-
    Each of these annotations fills a method parameter. Where does each get its value, and what is it suited to?
  assume: >-
    A JSON API built on Spring MVC 6.
  why: >-
    The first two convert single pieces of text to the parameter's type, while the third hands the whole body to a
    message converter. There is only one body, so use one such parameter. URLs end up in logs and browser history, so
    keep secrets out of them.
  example: >-
    In `PUT /orders/42?notify=true` with the body `{"quantity": 3}`, the id 42 is a `@PathVariable`, `notify` is a
    `@RequestParam`, and the JSON is the `@RequestBody`.

java/spring-exception-advice:
  plainly: >-
    The same error handling is copied into every controller. How do you write it once for all of them?
  assume: >-
    Spring Boot 3 and a JSON API. The exception is unchecked and comes from the service layer.
  why: >-
    The dispatcher catches what a controller throws and looks for a handler, first in that controller and then in advice
    classes. Services can then speak in business terms and know nothing of HTTP. Exceptions thrown in servlet filters
    happen outside the dispatcher, so advice does not see them.
  example: |-
    ```java
    @ExceptionHandler(OrderNotFoundException.class)
    ProblemDetail notFound() {
        return ProblemDetail.forStatusAndDetail(
            HttpStatus.NOT_FOUND, "No such order");
    }
    ```

java/spring-valid-request-body:
  plainly: >-
    The rule against blank names is written on the class, but it is being ignored. Which two causes would you look for,
    and what HTTP code should bad input get?
  assume: >-
    The class arrives as a JSON `@RequestBody`, the name is a top-level field, and there are no custom exception
    handlers.
  why: >-
    Constraint annotations are only metadata, and the API jar can be present without anything that enforces it, so the
    code compiles and fails silently. Checking does not descend into nested objects unless those fields are marked too.
    One test that sends bad input catches all of these mistakes.
  example: |-
    ```java
    @PostMapping("/users")
    void create(@Valid @RequestBody NewUser user) { ... }
    ```
    Posting `{"name": " "}` now gets a 400, and `create` never runs.

java/spring-mvc-vs-webflux:
  plainly: >-
    How does each of these web stacks use threads to serve requests? What harm does an ordinary database call do in the
    reactive one?
  assume: >-
    Spring 6, with MVC on Tomcat and WebFlux on Netty, 8 cores and no virtual threads. Queries take about 100 ms.
  why: >-
    An event loop relies on every task handing the thread back quickly, and each connection stays with its loop. One
    wait therefore delays many unrelated clients. WebFlux does not make a query faster; it makes waiting cheaper, and
    virtual threads now offer MVC much the same benefit.
  example: >-
    With 100 ms blocking queries, 8 event loops manage at most 80 requests a second. Tomcat's 200 threads could manage
    2,000, if the database and its pool kept up.

java/spring-transactional-basics:
  plainly: >-
    What does Spring do before and after a method with this annotation? Why put it on services rather than some other
    layer?
  assume: >-
    Spring Boot 3, one relational database, default settings, and a call from another bean.
  why: >-
    The transaction manager ties one connection to the current thread, and repositories pick it up without being passed
    anything. That connection is held until the transaction ends, so slow remote calls inside it starve the pool. A
    rollback undoes only database work, not an email already sent.
  example: >-
    `transfer` debits Ann £50, and then crediting Bob throws an unchecked exception. With one transaction round both,
    the debit is undone. With one for each repository call, the £50 has vanished.

java/spring-checked-rollback:
  plainly: >-
    The method inserts a row and then throws. Does the row remain, what decides that, and how do you get the opposite
    result?
  assume: >-
    Spring 6 and its own `@Transactional`, a `JdbcTemplate` on a transactional database, and no transaction already
    open.
  why: >-
    The rule follows the EJB convention that a checked exception is a business outcome the caller can recover from. Real
    code often does not fit that, as `IOException` shows. Spring's own data access exceptions are unchecked, so database
    failures roll back and the gap is easy to miss.
  example: |-
    ```java
    @Transactional(rollbackFor = Exception.class)
    public void save() throws IOException { ... }
    ```
    The caller still gets the `IOException`, but the insert is undone.

java/spring-self-invocation:
  plainly: >-
    A plain method calls an annotated one in the same class. Is a transaction running at the print statement, why, and
    what would you change?
  assume: >-
    Spring Boot 3 with a working transaction manager. The class itself has no `@Transactional`.
  why: >-
    Other beans hold a wrapper, but your code runs in the object inside it, which knows nothing of the wrapper. The same
    gap affects `@Async` and `@Cacheable`. It goes unnoticed because the writes still succeed, each committing alone,
    until one fails part-way.
  example: |-
    ```java
    public void outer() {
        transactionTemplate.executeWithoutResult(status -> inner());
    }
    ```
    The template opens the transaction explicitly, so no proxy is needed.

java/spring-requires-new:
  plainly: >-
    The audit entry has to be kept even if the order fails. What happens to it under each of the two settings, and what
    can the second cause when traffic is heavy?
  assume: >-
    The audit method is on another bean and uses the same database. The service handles up to 200 requests at once.
  why: >-
    A connection carries one transaction at a time, so independence needs another connection. The database sees two
    unrelated clients. The inner one cannot see the outer one's uncommitted rows, and if it needs a lock that the outer
    one holds, it waits on its own caller.
  example: >-
    HikariCP defaults to 10 connections. Ten orders start together and take all ten, and then each asks for one more for
    its audit. Nothing moves until the 30-second connection timeout.

java/spring-unexpected-rollback:
  plainly: >-
    You caught the error from the inner call and went on, yet the whole thing fails at the end. Is there one transaction
    or two, and what causes the failure?
  assume: >-
    Spring 6, one database, and plain `@Transactional` with no attributes on both methods.
  why: >-
    The exception passes through the inner bean's proxy before it reaches your `catch`. That proxy cannot undo just its
    own share of the work, and cannot let half-finished work be committed, so it dooms the lot. An exception caught
    inside the inner method never crosses that proxy.
  example: >-
    An import loops over 100 rows, catching failures. Row 37 throws in the inner service, and the loop finishes, but
    none of the 100 is saved. With a separate transaction for each row, 99 would be.

java/spring-async-transaction:
  plainly: >-
    You save an order and start a background job to read it, and now and then the job finds nothing. What explains that,
    and how do you fix it?
  assume: >-
    Spring Boot 3 and one PostgreSQL database at read committed, with no replicas. The async method is on another bean.
  why: >-
    Saving and even flushing do not make a row visible to other connections; only the commit does. A delay just changes
    the odds, and the transaction might still roll back. Waiting for the commit removes the race, although a crash
    straight afterwards can lose an in-memory event.
  example: |-
    ```java
    @Async
    @TransactionalEventListener
    public void on(OrderPlaced event) { sendReceipt(event.id()); }
    ```
    The saving method publishes `OrderPlaced`, and the listener starts only once it has committed.

java/spring-security-filter-chain:
  plainly: >-
    How does Spring Security step in ahead of your own code? Once someone has signed in, where can their identity be
    found?
  assume: >-
    Spring Security 6 with Spring MVC and default settings. You need not name every class.
  why: >-
    The container sees one delegating filter, which passes the request to the first security chain that matches it.
    Since this happens outside MVC, controller advice cannot handle a rejection made there. The holder is cleared after
    each request, and form login restores the user from the session next time.
  example: >-
    A controller reads `SecurityContextHolder.getContext().getAuthentication()` and gets Ann. The same call in a plain
    executor task gets null, unless you wrap the pool in `DelegatingSecurityContextExecutor`.

java/spring-disable-csrf:
  plainly: >-
    Turning off this protection would make the errors go away. For what kind of application is that fine, and for what
    kind is it dangerous?
  assume: >-
    Spring Security 6. The 403 does come from the CSRF check, and the POSTs change data.
  why: >-
    The attacker does not need to read your credentials, only to make the browser send them. So what matters is how they
    travel, not whether the server is stateless: a JWT in a cookie is still exposed, and so is Basic authentication that
    the browser remembers. `SameSite` cookies help as a second layer.
  example: >-
    While you are signed in, another site submits a hidden form to `/account/email`. If your browser attaches the
    session cookie, the request looks genuine. The other site cannot supply the CSRF token, so the check rejects it.

java/spring-test-slices:
  plainly: >-
    How much of the application does each of these test annotations start, and when is `@WebMvcTest` the better pick?
  assume: >-
    Spring Boot 3 and JUnit 5, in an application with controllers, services and a database.
  why: >-
    A slice filters component scanning and switches on only the relevant auto-configuration. It still runs real request
    mapping and conversion, which calling a controller directly would skip. Your own configuration classes are left out,
    so custom security rules usually need an `@Import`.
  example: |-
    ```java
    mvc.perform(get("/orders/abc"))
        .andExpect(status().isBadRequest());
    ```
    In a `@WebMvcTest`, this checks that a non-numeric id is refused, with no database running.

java/spring-test-context-cache:
  plainly: >-
    The tests keep booting the application again and again. What makes Spring do that, and how do you get it to happen
    less?
  assume: >-
    Spring Boot 3, about 200 test classes run in one JVM, and a start-up time of 10 seconds.
  why: >-
    A mocked bean is wired into other singletons, so a context containing it cannot safely serve a test that wants the
    real one. The cache is static and holds 32 contexts by default, evicting the least recently used. Forking a new JVM
    for each class defeats it entirely.
  example: >-
    Forty starts at 10 seconds each cost nearly seven minutes. Declare the usual mocks once in a base class and get down
    to three configurations, and that falls to 30 seconds.
