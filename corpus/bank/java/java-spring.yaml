track: java
topic: java-spring
title: Spring
questions:
  - id: java/spring-dependency-injection
    difficulty: easy
    question: >-
      What is dependency injection in Spring, and why is it better than calling `new` for each collaborator?
    answer: >-
      The container creates objects and supplies their dependencies. A class only declares what it needs, usually as
      constructor parameters. Injection loosens the coupling between a class and concrete implementations. You can
      swap one implementation for another without editing its users. Tests can pass in fakes for the dependencies. No
      real database or payment provider is needed.
    key_points:
      - text: The container creates objects and supplies their dependencies.
        also:
          - Spring wires the beans together.
          - A class is handed its collaborators from outside instead of building them.
      - text: Injection loosens the coupling between a class and concrete implementations.
        also:
          - Injection gives loose coupling.
          - You can change an implementation without touching the class that uses it.
      - text: Tests can pass in fakes for the dependencies.
        also:
          - Dependencies are easy to mock.
          - Unit testing gets easier because you can substitute stubs.
    misconceptions:
      - claim: Dependency injection is impossible without a framework.
        correction: Passing a collaborator to a constructor is already injection. Spring automates the wiring.
      - claim: Spring can only inject dependencies that implement an interface.
        correction: Spring injects concrete classes too.
      - claim: By default, Spring creates a new instance for every injection point.
        correction: Beans are singletons by default, so injection points share one instance.
      - claim: Spring resolves and injects dependencies at compile time.
        correction: The container creates and injects the objects at runtime.
    hint: Think of an order service that builds its own payment client.

  - id: java/spring-constructor-injection
    difficulty: easy
    question: >-
      Why do most Spring teams prefer constructor injection to `@Autowired` fields?
    answer: >-
      Constructor injection guarantees that required dependencies are set at creation. The object is complete as soon
      as it exists, and its needs are visible in one signature. Tests can build the class without starting Spring. You
      simply call the constructor with fakes, with no reflection. A long parameter list also warns that the class does
      too much.
    key_points:
      - text: Constructor injection guarantees that required dependencies are set at creation.
        also:
          - Dependencies can be mandatory final fields.
          - The object can never exist with its collaborators missing.
      - text: Tests can build the class without starting Spring.
        also:
          - Unit tests need no container.
          - You can just call new and pass mocks in.
    misconceptions:
      - claim: A constructor always needs the Autowired annotation to be injected.
        correction: Since Spring 4.3, a class with a single constructor needs no annotation.
      - claim: Constructor injection resolves circular dependencies automatically.
        correction: A constructor cycle fails at startup, since neither bean can be built first.
      - claim: Field injection has been removed from recent Spring versions.
        correction: Field injection is discouraged but still supported.
      - claim: "`@Autowired` cannot inject into private fields."
        correction: Spring sets private fields through reflection.
    hint: Imagine using the class from a plain `main` method.

  - id: java/spring-component-vs-bean
    difficulty: easy
    question: >-
      How do `@Component` and `@Bean` differ, and when do you need `@Bean`?
    answer: >-
      `@Component` marks a class for component scanning to find. Spring then constructs it for you. `@Bean` marks a
      method whose return value becomes a bean. Such methods usually live in a configuration class. `@Bean` is needed
      for third-party classes that you cannot annotate. It also helps when construction takes some logic, or when you
      want several instances of one type.
    key_points:
      - text: "`@Component` marks a class for component scanning to find."
        also:
          - Component is class-level and auto-detected.
          - Spring picks up classes with Component by scanning packages.
      - text: "`@Bean` marks a method whose return value becomes a bean."
        also:
          - Bean goes on a factory method.
          - With Bean you build the object yourself in a method and Spring manages it.
      - text: "`@Bean` is needed for third-party classes that you cannot annotate."
        also:
          - Use Bean for library classes.
          - You write a Bean method when you do not own the source of the class.
    misconceptions:
      - claim: Objects from Bean methods are not managed by the container.
        correction: They get the same injection, lifecycle callbacks and proxies as scanned components.
      - claim: "`@Bean` methods create prototype-scoped beans by default."
        correction: Both `@Bean` and `@Component` define singletons by default.
      - claim: "`@Bean` only works inside a `@Configuration` class."
        correction: It also works in other components, though calls between those methods are not intercepted.
      - claim: A class returned from a `@Bean` method also needs `@Component`.
        correction: The method registers the bean, so its class needs no annotation.
    hint: Look at where each annotation may be written.

  - id: java/spring-singleton-state
    difficulty: easy
    question: >-
      A `@Service` keeps the current customer in an instance field. Under load, people sometimes see each other's
      data. Why, and what is the fix?
    answer: >-
      Spring beans are singletons by default. Concurrent requests share the same field. One request overwrites the
      field while another is still using it, and Spring adds no locking. Keep per-request data in parameters or local
      variables. The service is then stateless and safe to share between any number of threads.
    key_points:
      - text: Spring beans are singletons by default.
        also:
          - The default scope is singleton.
          - The container makes only one instance of the service.
      - text: Concurrent requests share the same field.
        also:
          - Request threads race on the field.
          - Several threads write to one variable and overwrite each other's customer.
      - text: Keep per-request data in parameters or local variables.
        also:
          - Make the service stateless.
          - Pass the customer into the method instead of storing it on the bean.
    misconceptions:
      - claim: Spring makes singleton beans thread-safe automatically.
        correction: It publishes them safely, but does nothing to guard their mutable state.
      - claim: Marking the customer field `volatile` fixes the problem.
        correction: The field is still shared, so requests still overwrite each other's customer.
      - claim: Prototype scope alone gives every HTTP request its own service.
        correction: A prototype injected into a singleton controller is created once and still shared.
      - claim: Adding `@Transactional` isolates the field between requests.
        correction: Transactions isolate database work, not Java fields.
    hint: Count the objects involved when a hundred people click at once.

  - id: java/spring-ambiguous-beans
    difficulty: easy
    question: >-
      Two beans implement `PaymentGateway`, and startup fails because Spring cannot choose which to inject. What are
      your options?
    answer: >-
      Spring injects by type, so it needs a way to break the tie. Mark one bean `@Primary` to make it the default. Use
      `@Qualifier` at the injection point to name the bean. When both are present, the qualifier wins. If the class
      really needs every implementation, it can ask for a list or a map of them instead.
    key_points:
      - text: Mark one bean `@Primary` to make it the default.
        also:
          - Annotate one with Primary.
          - Declare one implementation as the preferred candidate.
      - text: Use `@Qualifier` at the injection point to name the bean.
        also:
          - Select one with Qualifier.
          - Say which bean you want by name where it is injected.
    misconceptions:
      - claim: Spring injects whichever matching bean was declared first.
        correction: With nothing to break the tie, it throws `NoUniqueBeanDefinitionException`.
      - claim: Marking both beans `@Primary` resolves the conflict.
        correction: Two primary candidates are still ambiguous, so injection fails.
      - claim: "`@Autowired(required = false)` makes the ambiguity error go away."
        correction: That tolerates a missing bean, but several matching beans still cause an error.
      - claim: "`@Order` decides which single bean gets injected."
        correction: "`@Order` sorts injected collections; it does not choose a single candidate."
    hint: The choice can be made by the provider or by the consumer.

  - id: java/spring-prototype-in-singleton
    difficulty: medium
    question: |-
      `Ticket` is a prototype-scoped bean. What does `desk.next() == desk.next()` give, and why? How would you get a fresh ticket each time?

      ```java
      @Component
      class Desk {
          private final Ticket ticket;
          Desk(Ticket ticket) { this.ticket = ticket; }
          Ticket next() { return ticket; }
      }
      ```
    answer: >-
      The comparison gives true, as both calls return one ticket. The prototype is injected only once, when the
      singleton is created. Prototype scope means a new instance for each request to the container, and reading a
      field makes no such request. Inject an `ObjectProvider` and ask it for a ticket on each call. A lookup method
      would do the same job.
    key_points:
      - text: The comparison gives true, as both calls return one ticket.
        also:
          - The result is true.
          - You get the very same Ticket object twice.
      - text: The prototype is injected only once, when the singleton is created.
        also:
          - Injection happens once.
          - Desk is built a single time and keeps the ticket it was given.
      - text: Inject an `ObjectProvider` and ask it for a ticket on each call.
        also:
          - Use a Provider or a Lookup method.
          - Fetch a new ticket from the container every time you need one.
    misconceptions:
      - claim: A prototype bean is recreated whenever its field is read.
        correction: Spring does not intercept field reads. It creates a prototype when one is injected or looked up.
      - claim: Removing `final` from the field gives a fresh ticket each time.
        correction: Injection still happens once, so the field keeps the same ticket.
      - claim: Switching to setter or field injection gives a fresh ticket per call.
        correction: Every injection style supplies the ticket once, when the singleton is created.
      - claim: Prototype scope means one instance per HTTP request.
        correction: That is request scope; a prototype is created for each injection or container lookup.
    hint: Count how many times the constructor of `Desk` runs.

  - id: java/spring-post-construct
    difficulty: medium
    question: >-
      A bean uses an `@Autowired` field in its constructor and gets a `NullPointerException`. Why, and where should
      that setup code go?
    answer: >-
      Spring injects fields only after the constructor has run. It needs an object before it can set anything on it,
      so the field is still null at that point. Move the setup into a `@PostConstruct` method. Spring calls that once
      injection is complete. Alternatively, take the dependency as a constructor parameter.
    key_points:
      - text: Spring injects fields only after the constructor has run.
        also:
          - Field injection follows construction.
          - While the constructor runs, the field has not been filled in yet.
      - text: Move the setup into a `@PostConstruct` method.
        also:
          - Use an init callback such as afterPropertiesSet.
          - Take the dependency as a constructor argument so the setup can use it.
    misconceptions:
      - claim: Autowired fields are populated before the constructor body runs.
        correction: The instance must be constructed first. Fields are set afterwards by reflection.
      - claim: "`@PostConstruct` runs only after every bean in the context is ready."
        correction: It runs once this bean has been injected; other beans may not exist yet.
      - claim: Marking the field `@Lazy` makes it usable in the constructor.
        correction: Even the lazy proxy is injected only after the constructor has run.
      - claim: Moving the setup into an instance initialiser block fixes it.
        correction: Initialiser blocks run during construction, before fields are injected.
    hint: List the steps in a bean's life, in order.

  - id: java/spring-circular-dependency
    difficulty: medium
    question: >-
      Beans `A` and `B` take each other as constructor parameters. What happens at startup, why, and what would you do
      about it?
    answer: >-
      The application fails to start with a circular dependency error. Neither bean can be constructed until the other
      exists. Spring reports that the bean is currently in creation. Break the cycle by moving the shared logic into a
      third bean. Marking one parameter `@Lazy` also gets past the error by injecting a proxy, but it leaves the
      tangled design in place.
    key_points:
      - text: The application fails to start with a circular dependency error.
        also:
          - Spring throws BeanCurrentlyInCreationException.
          - The context refuses to load because of the cycle.
      - text: Neither bean can be constructed until the other exists.
        also:
          - Each constructor needs the other bean first.
          - There is no valid order in which to build the two objects.
      - text: Break the cycle by moving the shared logic into a third bean.
        also:
          - Refactor to remove the cycle.
          - Redesign the classes so the dependency goes only one way.
    misconceptions:
      - claim: Spring resolves constructor cycles automatically.
        correction: >-
          It can resolve only field or setter cycles between singletons, and Boot forbids those by default since 2.6.
      - claim: Startup fails with a `StackOverflowError` from endless recursion.
        correction: Spring detects the cycle and throws `BeanCurrentlyInCreationException`.
      - claim: Setting `spring.main.allow-circular-references` to true fixes a constructor cycle.
        correction: That setting helps only with cycles involving field or setter injection.
      - claim: "`@DependsOn` breaks the cycle by setting the creation order."
        correction: No order works, because each constructor needs the other bean first.
    hint: Try wiring the two by hand with `new`.

  - id: java/spring-configuration-proxy
    difficulty: hard
    question: |-
      How many `Pool` objects does Spring create here, and why? What changes if the class is marked `@Component` instead?

      ```java
      @Configuration
      class Config {
          @Bean Pool pool() { return new Pool(); }
          @Bean Repo users() { return new Repo(pool()); }
          @Bean Repo orders() { return new Repo(pool()); }
      }
      ```
    answer: >-
      With `@Configuration`, only one Pool is created. Spring subclasses the configuration class to intercept calls to
      bean methods. Each call to `pool()` therefore returns the singleton from the container. With `@Component`
      instead, three Pool objects are created. The class is then not proxied and those calls are plain Java, so only
      one of the pools is a managed bean. Taking the pool as a method parameter works in both modes.
    key_points:
      - text: With `@Configuration`, only one Pool is created.
        also:
          - Both repos share a single Pool.
          - As written, there is just one pool object.
      - text: Spring subclasses the configuration class to intercept calls to bean methods.
        also:
          - A CGLIB proxy intercepts the calls.
          - Calls to the method are redirected to the container's existing bean.
      - text: With `@Component` instead, three Pool objects are created.
        also:
          - Lite mode makes three pools.
          - Without the proxy, every call to the method builds another pool.
    misconceptions:
      - claim: Bean methods in a Component class define prototype-scoped beans.
        correction: The beans stay singletons. Only direct calls between the methods change.
      - claim: Spring uses a JDK dynamic proxy for the configuration class.
        correction: It generates a CGLIB subclass of the configuration class.
      - claim: Spring ignores `@Bean` methods in a `@Component` class.
        correction: They still register beans, but calls between them are not intercepted.
      - claim: Setting `proxyBeanMethods = false` still gives just one pool.
        correction: That turns off interception, so each direct call to `pool()` creates another pool.
    hint: Is the object that runs these methods exactly the class you wrote?

  - id: java/spring-post-processors
    difficulty: hard
    question: >-
      How does a `BeanFactoryPostProcessor` differ from a `BeanPostProcessor`? Give a use of each, including what Spring
      itself does with the second.
    answer: >-
      A BeanFactoryPostProcessor changes bean definitions before ordinary beans are created. Resolving property
      placeholders is the classic use. A BeanPostProcessor works on each bean instance after its creation. It is
      called before and after each bean's initialisation callbacks, and may return a different object. Spring uses
      bean post-processors for jobs such as wrapping beans in proxies. That is how transactional behaviour gets
      attached.
    key_points:
      - text: A BeanFactoryPostProcessor changes bean definitions before ordinary beans are created.
        also:
          - The factory one edits bean metadata.
          - The factory post-processor alters the recipes before anything is built from them.
      - text: A BeanPostProcessor works on each bean instance after its creation.
        also:
          - The bean one handles instances.
          - The bean post-processor gets each object around its initialisation.
      - text: Spring uses bean post-processors for jobs such as wrapping beans in proxies.
        also:
          - AOP proxies come from a BeanPostProcessor.
          - A bean post-processor handles annotations such as Autowired on the object.
    misconceptions:
      - claim: A BeanPostProcessor runs once, after the whole context has started.
        correction: It runs for each bean while that bean is being initialised.
      - claim: A `BeanPostProcessor`'s before-initialisation method runs before the bean's constructor.
        correction: It runs after construction and dependency injection.
      - claim: A `BeanFactoryPostProcessor` is invoked once for each bean.
        correction: It is invoked once for the bean factory, with access to all the definitions.
      - claim: A `BeanPostProcessor` is only called for singleton beans.
        correction: It also processes each new instance of prototypes and other scoped beans.
    hint: Split the startup of the context into two phases.

  - id: java/spring-jdk-vs-cglib
    difficulty: hard
    question: >-
      Compare the two kinds of proxy that Spring AOP can create. Which methods can a class-based proxy not advise?
    answer: >-
      A JDK dynamic proxy implements the bean's interfaces. It can be injected only by those interface types. A CGLIB
      proxy is a generated subclass of the bean's class. It needs no interface, and Spring Boot uses it by default. A
      class-based proxy cannot advise final or private methods. The subclass has no way to override them, so
      annotations on such methods have no effect.
    key_points:
      - text: A JDK dynamic proxy implements the bean's interfaces.
        also:
          - JDK proxies are interface-based.
          - The JDK kind works only when the bean has an interface.
      - text: A CGLIB proxy is a generated subclass of the bean's class.
        also:
          - CGLIB works by subclassing.
          - The other kind extends your class at runtime and overrides its methods.
      - text: A class-based proxy cannot advise final or private methods.
        also:
          - Final and private methods are not intercepted.
          - Methods that cannot be overridden get no advice.
    misconceptions:
      - claim: Spring AOP rewrites the bytecode of your own class.
        correction: That is AspectJ weaving. Spring AOP puts a separate proxy object in front of the bean.
      - claim: A CGLIB proxy also intercepts calls a bean makes to itself.
        correction: Self-invocation bypasses both kinds of Spring AOP proxy.
      - claim: A CGLIB proxy can advise static methods.
        correction: Static methods cannot be overridden, so a subclass cannot intercept them.
      - claim: CGLIB cannot proxy a class that implements an interface.
        correction: CGLIB can subclass it whether or not it implements interfaces.
    hint: In what ways can one Java object stand in for another type?

  - id: java/spring-aop-terms
    difficulty: medium
    question: >-
      You want to time every service method without editing any of them. How would you do it with Spring AOP, and what
      do pointcut and advice mean?
    answer: >-
      I would write an aspect, which keeps this cross-cutting concern in one class. A pointcut selects which methods
      are intercepted. Here it would match the service package. Advice is the code that runs at the matched methods.
      Timing needs around advice that wraps the call. It notes the time, calls `proceed`, and records the duration in
      a `finally` block.
    key_points:
      - text: A pointcut selects which methods are intercepted.
        also:
          - The pointcut says where.
          - A pointcut is the expression that matches the target methods.
      - text: Advice is the code that runs at the matched methods.
        also:
          - The advice says what to run.
          - Advice is the extra behaviour added to each intercepted call.
      - text: Timing needs around advice that wraps the call.
        also:
          - Use an Around aspect.
          - Read the clock before and after calling proceed.
    misconceptions:
      - claim: Spring AOP can intercept calls on any object in the JVM.
        correction: It advises only Spring beans, and only calls that pass through their proxies.
      - claim: Spring AOP weaves the advice into your classes at compile time.
        correction: Spring AOP applies advice through proxies at runtime.
      - claim: A Spring AOP pointcut also catches private methods and internal calls.
        correction: Only calls that pass through the proxy are advised.
      - claim: "`@Aspect` alone makes component scanning register the class as a bean."
        correction: It also needs `@Component` or another bean definition.
    hint: Separate the question of where from the question of what.

  - id: java/spring-boot-vs-framework
    difficulty: easy
    question: >-
      What does Spring Boot add to the Spring Framework?
    answer: >-
      Boot is a layer of conventions on top of the same framework. Boot auto-configures beans from what is on the
      classpath. Starters bring in sets of compatible dependencies. Boot embeds a web server in the application. You
      can therefore run a web service as one executable jar, with little setup, and override any default that does not
      suit you.
    key_points:
      - text: Boot auto-configures beans from what is on the classpath.
        also:
          - Boot provides auto-configuration.
          - Boot sets up sensible defaults so you write little configuration.
      - text: Starters bring in sets of compatible dependencies.
        also:
          - Boot has starter dependencies.
          - One dependency pulls in all the libraries for a feature at matching versions.
      - text: Boot embeds a web server in the application.
        also:
          - Boot ships embedded Tomcat.
          - The app runs as a standalone jar with no separate server to install.
    misconceptions:
      - claim: Spring Boot is a separate framework that replaces Spring.
        correction: It configures the same container and modules, and depends on them.
      - claim: Spring Boot applications cannot be deployed as a war.
        correction: A Boot servlet application can be packaged as a war for an external container.
      - claim: Tomcat is the only server that Spring Boot can embed.
        correction: Boot also supports others, such as Jetty and Reactor Netty.
      - claim: Spring Boot can only be used for web services.
        correction: It also runs batch jobs, message consumers and command-line applications.
    hint: What chores stand between an empty folder and a running web service?

  - id: java/spring-scan-root-package
    difficulty: easy
    question: >-
      Your `@SpringBootApplication` class is in `com.shop.app`. A `@Service` in `com.shop.billing` is never found.
      Why, and how do you fix it?
    answer: >-
      Component scanning covers only the main class's package and its subpackages. The billing package is a sibling of
      that package, so Spring never looks in it. Move the main class up to a common root package. Here that is
      `com.shop`. If the class cannot move, list the extra package in `scanBasePackages` or import its configuration
      explicitly.
    key_points:
      - text: Component scanning covers only the main class's package and its subpackages.
        also:
          - Billing is outside the scanned base package.
          - Spring searches downwards from where the application class lives.
      - text: Move the main class up to a common root package.
        also:
          - Add the package to scanBasePackages or ComponentScan.
          - Tell Spring to scan the billing package as well.
    misconceptions:
      - claim: Spring Boot scans the entire classpath for components.
        correction: By default it starts at the annotated class's package and goes only downwards.
      - claim: Adding `@Autowired` makes Spring find a service outside the scanned packages.
        correction: "`@Autowired` only injects registered beans; it does not extend scanning."
      - claim: Replacing `@Service` with `@Component` gets the class found.
        correction: Both are found by the same scan, which does not cover that package.
      - claim: "`scanBasePackages` adds to the default package instead of replacing it."
        correction: It replaces the default, so list the main class's package too.
    hint: Draw the packages as a tree.

  - id: java/spring-auto-configuration
    difficulty: medium
    question: >-
      You add a JDBC starter and a driver, and a `DataSource` bean appears. How does Spring Boot decide to create it,
      and what happens if you define your own?
    answer: >-
      Boot loads auto-configuration classes that its libraries list. Boot finds them through an imports file in the
      jars. Conditions, such as a class being on the classpath, decide which configurations apply. The default backs
      off when you define your own bean. That is the work of `@ConditionalOnMissingBean`. Starting with `--debug`
      prints a report of which conditions matched and which did not.
    key_points:
      - text: Boot loads auto-configuration classes that its libraries list.
        also:
          - Auto-configuration classes define the bean.
          - Boot ships ready-made configuration classes that are considered at startup.
      - text: Conditions, such as a class being on the classpath, decide which configurations apply.
        also:
          - ConditionalOnClass guards the configuration.
          - Boot checks which libraries are present before creating the bean.
      - text: The default backs off when you define your own bean.
        also:
          - Your own DataSource wins.
          - Boot skips its version if one already exists.
    misconceptions:
      - claim: Defining your own DataSource clashes with Boot's and fails startup.
        correction: Boot's definition is conditional on there being none, so it is skipped.
      - claim: Your own `DataSource` needs `@Primary` to replace Boot's.
        correction: Boot's default is never created when yours exists, so `@Primary` is unnecessary.
      - claim: Defining your own `DataSource` switches off all auto-configuration.
        correction: Only the matching default backs off; others, such as `JdbcTemplate`, use your bean.
      - claim: Boot creates its default `DataSource` first, then overwrites it with yours.
        correction: Your definitions are registered first, so the default is never created.
    hint: Think about which annotations the framework puts on its own bean methods.

  - id: java/spring-property-precedence
    difficulty: medium
    question: >-
      In Spring Boot, `server.port` is set in the packaged `application.properties`, in an environment variable and as
      a command-line argument. Rank the three. Why is that order useful?
    answer: >-
      The command-line argument has the highest priority of the three. The environment variable overrides the packaged
      properties file. The file in the jar therefore supplies defaults, and sources closer to the launch replace them.
      One build can be configured differently in each environment. Nothing has to be rebuilt to change a port or a
      database address between staging and production.
    key_points:
      - text: The command-line argument has the highest priority of the three.
        also:
          - The command line wins.
          - What you pass when launching overrides the other two.
      - text: The environment variable overrides the packaged properties file.
        also:
          - Environment beats application.properties.
          - The file inside the jar comes last of the three.
      - text: One build can be configured differently in each environment.
        also:
          - You can override settings without rebuilding.
          - The same jar runs everywhere with different settings supplied from outside.
    misconceptions:
      - claim: Values in application.properties override environment variables.
        correction: Environment variables rank above configuration files.
      - claim: A higher-priority source replaces the whole properties file.
        correction: Overriding works per property, so the file's other values still apply.
      - claim: Environment variables only apply if the properties file has a placeholder.
        correction: Boot reads variables such as `SERVER_PORT` directly, through relaxed binding.
      - claim: A profile-specific properties file overrides environment variables.
        correction: Environment variables outrank profile-specific files too.
    hint: Which source is decided earliest, and which latest?

  - id: java/spring-profiles
    difficulty: easy
    question: >-
      What are Spring profiles for, and how do you choose which one is in use?
    answer: >-
      Profiles switch beans and settings for different environments. A bean marked `@Profile("dev")` exists only under
      that profile, and Boot layers `application-dev.properties` over the common file. You activate a profile with the
      `spring.profiles.active` property. You can supply it as an environment variable or a command-line argument, and
      several profiles may be active together.
    key_points:
      - text: Profiles switch beans and settings for different environments.
        also:
          - Profiles give per-environment configuration.
          - They let development and production use different beans or properties.
      - text: You activate a profile with the `spring.profiles.active` property.
        also:
          - Set spring.profiles.active.
          - Name the active profile in an environment variable or launch argument.
    misconceptions:
      - claim: Only one profile can be active at a time.
        correction: Several can be active. For conflicting properties, the last one listed wins.
      - claim: Activating a profile stops `application.properties` from being loaded.
        correction: The common file still loads, and the profile's file overrides matching keys.
      - claim: With no profile set, Spring activates `dev` by default.
        correction: The fallback profile is called `default`.
      - claim: Beans without `@Profile` are skipped when a profile is active.
        correction: Beans without `@Profile` are registered under every profile.
    hint: Think of a fake mail sender that should exist only on your laptop.

  - id: java/spring-value-vs-properties
    difficulty: medium
    question: >-
      A mail client has eight settings. Why might you choose `@ConfigurationProperties` over eight `@Value` fields?
    answer: >-
      `@ConfigurationProperties` binds a group of related settings to one typed object. That object can be a record,
      with nested values, lists and durations, and it can be injected wherever it is needed. The bound settings can be
      validated at startup. With `@Validated` and constraints, a missing host stops the application at once. `@Value`
      remains handy for a single setting.
    key_points:
      - text: "`@ConfigurationProperties` binds a group of related settings to one typed object."
        also:
          - It gives type-safe grouped binding.
          - Everything under one prefix lands in a single class.
      - text: The bound settings can be validated at startup.
        also:
          - It supports Bean Validation.
          - Bad configuration makes the app fail fast when it boots.
    misconceptions:
      - claim: ConfigurationProperties works only with YAML files.
        correction: It binds from every property source, including properties files and environment variables.
      - claim: "`@ConfigurationProperties` reloads automatically whenever the file changes."
        correction: Values are bound at startup; reloading needs extra support, such as Spring Cloud's refresh.
      - claim: "`@Value` cannot supply a default value."
        correction: A default follows a colon, as in `${mail.port:25}`.
      - claim: "`@ConfigurationProperties` evaluates SpEL expressions in property values."
        correction: "`@Value` evaluates SpEL, but configuration property binding does not."
    hint: Consider upkeep, and the day someone sets the port to minus one.

  - id: java/spring-actuator
    difficulty: easy
    question: >-
      What does Spring Boot Actuator give you, and what care does it need in production?
    answer: >-
      Actuator adds operational endpoints such as health and metrics. Load balancers and monitoring systems use them
      to watch the running service. Some endpoints, such as the heap dump, can reveal secrets. Sensitive endpoints
      must be restricted from public access. Expose only those you need, behind authentication or on an internal port.
      Only health is exposed over HTTP by default in Boot 3.
    key_points:
      - text: Actuator adds operational endpoints such as health and metrics.
        also:
          - It provides monitoring endpoints.
          - It lets you check over HTTP how the running app is doing.
      - text: Sensitive endpoints must be restricted from public access.
        also:
          - Secure the actuator endpoints.
          - Expose only what you need, since some endpoints leak internals.
    misconceptions:
      - claim: Actuator exposes all its endpoints over HTTP by default.
        correction: In Boot 3, only health is exposed until you opt in to more.
      - claim: Actuator endpoints require authentication even without Spring Security.
        correction: Actuator has no authentication of its own; you must secure exposed endpoints.
      - claim: Actuator runs on a separate port by default.
        correction: It shares the application's port unless you set `management.server.port`.
      - claim: Actuator stores metric history and includes its own dashboards.
        correction: It exposes current measurements; tools such as Prometheus and Grafana store and chart them.
    hint: Think about what an on-call engineer wants to see, and who else might.

  - id: java/spring-dispatcher-servlet
    difficulty: medium
    question: >-
      Walk through how Spring MVC turns an HTTP request into a call to your `@RestController` and then into a JSON
      response.
    answer: >-
      After the servlet filters, the framework takes over. The DispatcherServlet receives the request as the front
      controller. A handler mapping finds the matching controller method. A handler adapter then resolves the
      arguments, such as path variables and the body, and calls it. A message converter writes the return value to the
      response body. For JSON, that is normally done with Jackson.
    key_points:
      - text: The DispatcherServlet receives the request as the front controller.
        also:
          - Requests enter through DispatcherServlet.
          - One central servlet takes every request and routes it.
      - text: A handler mapping finds the matching controller method.
        also:
          - HandlerMapping picks the handler.
          - Spring matches the path and HTTP method to one of your methods.
      - text: A message converter writes the return value to the response body.
        also:
          - Jackson serialises the result.
          - The returned object is converted into JSON for the response.
    misconceptions:
      - claim: Each Spring controller is registered as its own servlet.
        correction: Controllers are ordinary beans, which one `DispatcherServlet` calls.
      - claim: A view resolver turns a `@RestController`'s return value into JSON.
        correction: A message converter writes the body, and view resolution is skipped.
      - claim: Spring creates a new controller instance for each request.
        correction: Controllers are singletons by default.
      - claim: Handler interceptors run before the servlet filters.
        correction: Filters run first; interceptors run inside the `DispatcherServlet`.
    hint: Your method never touches a socket or a byte stream. What does that work for it?

  - id: java/spring-rest-controller
    difficulty: easy
    question: >-
      A method returns the string `"home"`. What does Spring MVC do with it in a `@Controller`, and in a
      `@RestController`?
    answer: >-
      A plain Controller treats the string as a view name. A view resolver finds the matching template, which is
      rendered as the page. A RestController writes the string directly to the response body. The client receives just
      those four letters. The difference arises because `@RestController` combines `@Controller` with `@ResponseBody`
      for every method.
    key_points:
      - text: A plain Controller treats the string as a view name.
        also:
          - Controller resolves a view.
          - With Controller, Spring renders the template called home.
      - text: A RestController writes the string directly to the response body.
        also:
          - RestController implies ResponseBody.
          - With RestController, the client gets the literal text home.
    misconceptions:
      - claim: A plain Controller can never return JSON.
        correction: It can, from a method that has `@ResponseBody` or returns a `ResponseEntity`.
      - claim: A `@RestController` wraps the returned string in a JSON object.
        correction: The string is written as it is, with no wrapping object.
      - claim: Returning `"home"` from a `@Controller` redirects the browser to `/home`.
        correction: It renders a view in the same request; redirecting needs the `redirect:` prefix.
      - claim: A `@RestController` can only return JSON.
        correction: Message converters can also write text, XML, bytes and other formats.
    hint: One was designed for browsers and one for API clients.

  - id: java/spring-request-binding
    difficulty: easy
    question: >-
      When do you use `@PathVariable`, `@RequestParam` and `@RequestBody`?
    answer: >-
      `@PathVariable` reads a segment of the URL path. It usually identifies a resource, as in `/orders/42`.
      `@RequestParam` reads a parameter from the query string. It suits filters and paging, and also reads form
      fields. `@RequestBody` converts the request's body into an object. That is how a JSON document in a POST or PUT
      reaches your method.
    key_points:
      - text: "`@PathVariable` reads a segment of the URL path."
        also:
          - PathVariable binds a URI template value.
          - PathVariable takes something like the id out of the path.
      - text: "`@RequestParam` reads a parameter from the query string."
        also:
          - RequestParam binds query parameters.
          - RequestParam takes the values after the question mark.
      - text: "`@RequestBody` converts the request's body into an object."
        also:
          - RequestBody deserialises the payload.
          - RequestBody maps the posted JSON onto a Java class.
    misconceptions:
      - claim: RequestParam reads individual fields from a JSON body.
        correction: It reads query parameters, form fields and multipart parts. JSON needs `@RequestBody`.
      - claim: "`@RequestParam` parameters are optional by default."
        correction: They are required by default, and a missing one gives a 400.
      - claim: Several `@RequestBody` parameters can each take part of the JSON.
        correction: The body is read once, so bind it to one object.
      - claim: "`@RequestParam` only works with GET requests."
        correction: It reads request parameters with any HTTP method.
    hint: Write out a raw HTTP request and mark where data can travel.

  - id: java/spring-exception-advice
    difficulty: medium
    question: >-
      Every controller repeats the same `try` and `catch` to turn `OrderNotFoundException` into a 404. How would you
      centralise this in Spring MVC?
    answer: >-
      Put the handling in one class marked `@RestControllerAdvice`. It applies across all controllers, so they can
      simply let the exception propagate. An `@ExceptionHandler` method maps the exception type to a response. That
      method returns the 404 status and a consistent body, such as a `ProblemDetail`, without exposing a stack trace
      to the client.
    key_points:
      - text: Put the handling in one class marked `@RestControllerAdvice`.
        also:
          - Use a ControllerAdvice.
          - Create a global advice class shared by all the controllers.
      - text: An `@ExceptionHandler` method maps the exception type to a response.
        also:
          - Add an ExceptionHandler for it.
          - Write a handler method that turns that exception into a 404.
    misconceptions:
      - claim: Controller advice also catches exceptions thrown by servlet filters.
        correction: Filters run outside the `DispatcherServlet`, so their exceptions do not reach it.
      - claim: An `@ExceptionHandler` inside one controller applies to all controllers.
        correction: It covers only that controller and its subclasses; global handlers belong in an advice class.
      - claim: Global advice takes priority over a controller's own exception handler.
        correction: A matching handler in the controller is tried first.
      - claim: Without a handler, Spring turns `OrderNotFoundException` into a 404 by its name.
        correction: The name is irrelevant; an unmapped exception gives a 500.
    hint: Controllers need not catch anything if something above them does.

  - id: java/spring-valid-request-body
    difficulty: medium
    question: >-
      A request class has `@NotBlank` on its name, yet a Spring Boot 3 endpoint accepts blank names. What two things
      would you check, and what status should the client get once it works?
    answer: >-
      The controller parameter needs the `@Valid` annotation. Constraints do nothing until something triggers them. A
      validation provider must be on the classpath. The web starter does not include one, so add
      `spring-boot-starter-validation`. An invalid body gets a 400 Bad Request response. Spring raises
      `MethodArgumentNotValidException` before the controller method runs, and that maps to this status.
    key_points:
      - text: The controller parameter needs the `@Valid` annotation.
        also:
          - Add Valid to the request body.
          - The argument must be marked Valid or Validated to be checked.
      - text: A validation provider must be on the classpath.
        also:
          - Add the validation starter.
          - Check that Hibernate Validator is among the dependencies.
      - text: An invalid body gets a 400 Bad Request response.
        also:
          - The status is 400.
          - The client is told that it sent a bad request.
    misconceptions:
      - claim: Jackson enforces constraint annotations while it parses the JSON.
        correction: Jackson ignores them. Validation is a separate step after binding.
      - claim: Spring returns 422 by default when body validation fails.
        correction: The default is 400 Bad Request.
      - claim: Boot 3 validates constraints imported from `javax.validation`.
        correction: Boot 3 uses `jakarta.validation`, and ignores the old annotations.
      - claim: "`@NotNull` would also reject blank names."
        correction: "`@NotNull` accepts empty and whitespace-only strings."
    hint: An annotation is only metadata. Who reads it?

  - id: java/spring-mvc-vs-webflux
    difficulty: hard
    question: >-
      How do the threading models of Spring MVC and WebFlux differ, and what goes wrong if a WebFlux handler calls
      JDBC directly?
    answer: >-
      Spring MVC normally dedicates one thread to each request. That thread waits during I/O. WebFlux serves many
      requests on a few non-blocking event loop threads. This lets it hold many slow connections cheaply. A blocking
      JDBC call stalls other requests on that event loop. Use a reactive driver such as R2DBC, or move the blocking
      work to a scheduler meant for it, such as `boundedElastic`.
    key_points:
      - text: Spring MVC normally dedicates one thread to each request.
        also:
          - MVC is thread-per-request.
          - In MVC a request keeps a worker thread until it is done.
      - text: WebFlux serves many requests on a few non-blocking event loop threads.
        also:
          - WebFlux uses an event loop.
          - In WebFlux a handful of threads juggle all the requests without waiting.
      - text: A blocking JDBC call stalls other requests on that event loop.
        also:
          - JDBC blocks the event loop.
          - While the query runs, everyone else sharing that thread is held up.
    misconceptions:
      - claim: Wrapping a JDBC call in Mono.just makes it non-blocking.
        correction: The call still runs, and blocks, on the current thread.
      - claim: WebFlux automatically moves JDBC calls in reactive pipelines to a worker pool.
        correction: You must offload them yourself, for example with `subscribeOn` and `boundedElastic`.
      - claim: WebFlux always makes each individual request faster.
        correction: It helps with many concurrent waits, but does not speed up the work itself.
      - claim: WebFlux's event loops are built on virtual threads.
        correction: They are a small set of platform threads using non-blocking I/O.
    hint: What is each thread doing while the database thinks?

  - id: java/spring-transactional-basics
    difficulty: easy
    question: >-
      What does `@Transactional` do around a method call, and why is it usually put on the service layer?
    answer: >-
      Spring starts or joins a transaction before the method runs. Spring commits the transaction when the method
      returns normally. If an unchecked exception escapes, it rolls back instead. A service method covers one whole
      business operation. A transfer calls several repositories, and their changes must succeed or fail together,
      which separate transactions in each repository could not promise.
    key_points:
      - text: Spring starts or joins a transaction before the method runs.
        also:
          - A proxy opens a transaction.
          - The method's database work is wrapped in one transaction.
      - text: Spring commits the transaction when the method returns normally.
        also:
          - It commits on success.
          - The changes are saved if the method ends well and undone if it fails.
      - text: A service method covers one whole business operation.
        also:
          - The service is the unit of work.
          - Several repository calls need to succeed or fail together.
    misconceptions:
      - claim: Transactional stops two threads from running the method at once.
        correction: It takes no Java lock. Concurrent calls run in separate transactions.
      - claim: By default, checked exceptions also roll the transaction back.
        correction: By default, only unchecked exceptions and errors cause a rollback.
      - claim: A rollback also undoes HTTP calls and changes to Java objects.
        correction: Only work on transactional resources, such as the database, is undone.
      - claim: "`@Transactional` works on private methods too."
        correction: Spring's proxies cannot intercept private methods, so the annotation has no effect there.
    hint: Picture a money transfer that fails halfway.

  - id: java/spring-checked-rollback
    difficulty: medium
    question: |-
      With Spring's default settings, another bean calls this method. Is the row in the table afterwards, and why? How would you change that?

      ```java
      @Transactional
      public void save() throws IOException {
          jdbc.update("insert into t values (1)");
          throw new IOException("disk full");
      }
      ```
    answer: >-
      The row is committed and stays in the table. By default, Spring rolls back only for unchecked exceptions and
      errors. `IOException` is checked, so Spring treats it as an expected outcome and commits before passing it on to
      the caller. Set `rollbackFor` on the annotation to include the checked exception. Wrapping it in a runtime
      exception has the same effect.
    key_points:
      - text: The row is committed and stays in the table.
        also:
          - The insert commits.
          - Yes, the row is still there afterwards.
      - text: By default, Spring rolls back only for unchecked exceptions and errors.
        also:
          - Checked exceptions do not trigger rollback.
          - Only a RuntimeException or an Error undoes the transaction by default.
      - text: Set `rollbackFor` on the annotation to include the checked exception.
        also:
          - Use rollbackFor.
          - Throw a runtime exception instead so that Spring rolls back.
    misconceptions:
      - claim: Any exception leaving a transactional method rolls it back.
        correction: By default, checked exceptions lead to a commit.
      - claim: "`JdbcTemplate` commits each statement immediately, even inside `@Transactional`."
        correction: It joins the current transaction, which commits only when the method ends.
      - claim: Spring swallows the checked exception after committing.
        correction: The `IOException` still reaches the caller.
      - claim: Catching and logging the exception inside the method triggers a rollback.
        correction: The method then returns normally, so Spring commits.
    hint: Where does this exception sit in the class hierarchy?

  - id: java/spring-self-invocation
    difficulty: hard
    question: |-
      Another bean calls `outer()`, with no transaction open and Spring's default settings. What is printed, and why? How would you fix it?

      ```java
      public void outer() { inner(); }

      @Transactional
      public void inner() {
          System.out.println(TransactionSynchronizationManager
              .isActualTransactionActive());
      }
      ```
    answer: >-
      It prints false, because no transaction is started. Spring applies the annotation through a proxy that wraps the
      bean. A call within the same object bypasses the proxy. The call to `inner()` goes straight to `this`, so
      nothing intercepts it. Move the transactional method to another bean and call that. You could also annotate
      `outer()` or use a `TransactionTemplate`.
    key_points:
      - text: It prints false, because no transaction is started.
        also:
          - The output is false.
          - The inner method runs without a transaction.
      - text: A call within the same object bypasses the proxy.
        also:
          - Self-invocation skips the proxy.
          - Spring only intercepts calls that come from outside the bean.
      - text: Move the transactional method to another bean and call that.
        also:
          - Annotate outer or use TransactionTemplate.
          - Make the call go through the proxy, for example from a separate service.
    misconceptions:
      - claim: The annotation takes effect on any public method, whoever calls it.
        correction: In proxy mode, only calls that arrive through the proxy are intercepted.
      - claim: Using `REQUIRES_NEW` on `inner` makes the self-call transactional.
        correction: The call still bypasses the proxy, so its propagation setting is never read.
      - claim: Switching to CGLIB proxies fixes self-invocation.
        correction: A CGLIB proxy also delegates to the target, whose own calls bypass it.
      - claim: Calling it as `this.inner()` goes through the proxy.
        correction: "`this` is the target object, so the call is exactly the same."
    hint: Which object does the caller hold, and which object is `this`?

  - id: java/spring-requires-new
    difficulty: hard
    question: >-
      An audit record must survive even when the order's transaction rolls back. Compare propagation `REQUIRED` and
      `REQUIRES_NEW` for the audit method. What does the latter risk under load?
    answer: >-
      `REQUIRED` joins the caller's existing transaction. The audit record would be rolled back with the order.
      `REQUIRES_NEW` runs in a separate transaction that commits independently. The outer one is suspended meanwhile,
      but keeps its connection. The second connection that each call needs can exhaust the pool. If every thread holds
      one connection and waits for another, none can proceed until a timeout.
    key_points:
      - text: "`REQUIRED` joins the caller's existing transaction."
        also:
          - REQUIRED shares the outer transaction.
          - With the default, the audit row is undone along with the order.
      - text: "`REQUIRES_NEW` runs in a separate transaction that commits independently."
        also:
          - Requires-new starts its own transaction.
          - With a new transaction, the audit row stays whatever happens to the order.
      - text: The second connection that each call needs can exhaust the pool.
        also:
          - It risks pool starvation.
          - Each request holds two connections, so the pool can run dry.
    misconceptions:
      - claim: A requires-new transaction is just a savepoint in the outer one.
        correction: That describes `NESTED`, whose work is lost if the outer transaction rolls back.
      - claim: The outer transaction releases its locks while it is suspended.
        correction: It keeps its locks, so the inner transaction can block on them.
      - claim: "`NESTED` would also keep the audit record after the outer rollback."
        correction: "`NESTED` uses a savepoint, so its work rolls back with the outer transaction."
      - claim: "`REQUIRES_NEW` runs the audit method on a separate thread."
        correction: It runs on the same thread, while the caller waits.
    hint: Track what the outer call is holding while it waits.

  - id: java/spring-unexpected-rollback
    difficulty: hard
    question: >-
      A transactional method calls another bean's `@Transactional` method, catches the `RuntimeException` it throws
      and carries on. At the end it gets `UnexpectedRollbackException`. How many transactions are involved, and why does
      this happen?
    answer: >-
      Both methods share one physical transaction. That is the default propagation. The inner failure marked the
      transaction as rollback-only. Catching the exception afterwards does not clear the mark. The outer method's
      attempt to commit becomes a rollback. Spring throws so that the caller does not believe the work was saved. If
      the inner step may fail alone, give it its own transaction.
    key_points:
      - text: Both methods share one physical transaction.
        also:
          - The inner method joined the outer transaction.
          - The two calls run in the same transaction.
      - text: The inner failure marked the transaction as rollback-only.
        also:
          - The rollback-only flag was set.
          - When the exception passed the inner proxy, it doomed the transaction.
      - text: The outer method's attempt to commit becomes a rollback.
        also:
          - The outer commit is refused.
          - Spring cannot commit at the end, so it undoes everything and throws.
    misconceptions:
      - claim: Catching the exception in the outer method lets the transaction commit.
        correction: The inner interceptor has already marked the shared transaction rollback-only.
      - claim: Only the inner method's changes are rolled back.
        correction: The shared transaction rolls back, including the outer method's changes.
      - claim: Adding `noRollbackFor` to the outer method alone fixes it.
        correction: The inner method's rules set the rollback-only mark, so the outer rule cannot prevent it.
      - claim: The default propagation creates a savepoint for the inner call.
        correction: "`REQUIRED` simply joins the transaction; `NESTED` is what uses a savepoint."
    hint: Who sees the exception before your `catch` does?

  - id: java/spring-async-transaction
    difficulty: hard
    question: >-
      A transactional method saves an order and calls an `@Async` method that loads it by id. Sometimes the order is
      not found. Why, and what would you do?
    answer: >-
      The async method runs on another thread, outside the caller's transaction. Spring binds a transaction to the
      calling thread. The async method can run before the order is committed. It cannot see the uncommitted row, so
      the result depends on timing. Start the async work only after the transaction commits. A
      `@TransactionalEventListener` does that by default, and an outbox table also survives a crash.
    key_points:
      - text: The async method runs on another thread, outside the caller's transaction.
        also:
          - Transactions are thread-bound.
          - The background thread does not share the original transaction.
      - text: The async method can run before the order is committed.
        also:
          - It races with the commit.
          - The row is not visible yet because the first transaction is still open.
      - text: Start the async work only after the transaction commits.
        also:
          - Use an after-commit event listener.
          - Trigger the background job once the save has been committed.
    misconceptions:
      - claim: Flushing the order makes it visible to the other thread.
        correction: A flush sends the SQL, but other transactions normally see the row only after the commit.
      - claim: Adding `@Transactional` to the async method makes it join the caller's transaction.
        correction: It starts a separate transaction on its own thread.
      - claim: Using `REQUIRES_NEW` on the async method fixes the race.
        correction: A new transaction can still start before the order is committed.
      - claim: A plain `@EventListener` waits until the transaction commits.
        correction: It runs when the event is published; `@TransactionalEventListener` waits for the commit.
    hint: Draw a timeline for both methods.

  - id: java/spring-security-filter-chain
    difficulty: medium
    question: >-
      In a servlet application, how does Spring Security get to check a request before your controller, and where does
      it keep the logged-in user?
    answer: >-
      Spring Security passes each request through a chain of servlet filters. They run before the `DispatcherServlet`.
      Authentication filters check the credentials, and a later filter decides whether access is allowed. The
      authenticated user is stored in the SecurityContext. `SecurityContextHolder` keeps that in a thread-local by
      default, so any code on the request's thread can read it.
    key_points:
      - text: Spring Security passes each request through a chain of servlet filters.
        also:
          - It uses the security filter chain.
          - Filters intercept the request before it reaches any controller.
      - text: The authenticated user is stored in the SecurityContext.
        also:
          - SecurityContextHolder holds the Authentication.
          - The current user sits in a thread-local security context.
    misconceptions:
      - claim: Spring Security checks URLs with MVC interceptors.
        correction: It uses servlet filters, which run earlier and also cover requests that never reach MVC.
      - claim: By default, `@Async` threads inherit the caller's security context.
        correction: The context is thread-local, so it must be propagated explicitly.
      - claim: The `SecurityContext` is stored in the browser's cookie.
        correction: It stays on the server; the session cookie holds only an id.
      - claim: "`@ControllerAdvice` handles exceptions thrown by the security filters."
        correction: Filters run before the `DispatcherServlet`, outside the reach of controller advice.
    hint: Think about what the container runs ahead of any servlet.

  - id: java/spring-disable-csrf
    difficulty: hard
    question: >-
      POST requests get a 403 from Spring Security, and a colleague suggests disabling CSRF protection. When is that
      safe, and when is it not?
    answer: >-
      CSRF protection is needed when browsers authenticate with cookies. Browsers attach cookies automatically, so
      another site could forge a request as the user. In that case, keep the protection and send the CSRF token with
      each write. Disabling it is safe when clients authenticate only with bearer token headers. A browser never adds
      that header by itself.
    key_points:
      - text: CSRF protection is needed when browsers authenticate with cookies.
        also:
          - Keep it for session cookies.
          - If the browser sends the login automatically, turning it off lets other sites forge requests.
      - text: Disabling CSRF protection is safe when clients authenticate only with bearer token headers.
        also:
          - Header-token APIs can disable it.
          - You can turn it off if no cookies are used and the token goes in the Authorization header.
    misconceptions:
      - claim: Using a JWT removes the CSRF risk even when it is stored in a cookie.
        correction: A cookie is sent automatically whatever it holds, so the risk remains.
      - claim: Using HTTPS makes CSRF protection unnecessary.
        correction: A forged request works over HTTPS too, with the cookies attached.
      - claim: "`HttpOnly` cookies prevent CSRF attacks."
        correction: "`HttpOnly` hides cookies from scripts, but the browser still sends them."
      - claim: Spring Security checks CSRF tokens on GET requests by default.
        correction: By default, it skips GET, HEAD, OPTIONS and TRACE.
    hint: Ask how the credentials get attached to each request.

  - id: java/spring-test-slices
    difficulty: medium
    question: >-
      When would you use `@WebMvcTest` rather than `@SpringBootTest`, and what does each load?
    answer: >-
      `@WebMvcTest` loads only the web layer. That includes controllers, advice and converters, but no services, so you
      supply mocks for those.
      `@SpringBootTest` loads the whole application context. It suits integration tests that check the real
      wiring. The slice suits fast, focused tests of a controller. You drive it through `MockMvc` to check routing,
      validation and JSON without a database.
    key_points:
      - text: "`@WebMvcTest` loads only the web layer."
        also:
          - WebMvcTest is a controller slice.
          - WebMvcTest starts the controllers but leaves out services and repositories.
      - text: "`@SpringBootTest` loads the whole application context."
        also:
          - SpringBootTest loads every bean.
          - SpringBootTest boots the complete application.
      - text: The slice suits fast, focused tests of a controller.
        also:
          - Use the slice to test controllers in isolation.
          - Pick WebMvcTest when you only want a quick check of the HTTP handling.
    misconceptions:
      - claim: WebMvcTest starts a real server on a port.
        correction: It uses mock requests and responses, with no listening server.
      - claim: "`@SpringBootTest` starts a real server by default."
        correction: It defaults to a mock web environment; `RANDOM_PORT` or `DEFINED_PORT` starts a server.
      - claim: "`@WebMvcTest` automatically mocks the controller's services."
        correction: You must declare the mocks yourself, for example with `@MockitoBean`.
      - claim: "`MockMvc` cannot be used with `@SpringBootTest`."
        correction: Adding `@AutoConfigureMockMvc` provides it with the full context.
    hint: How much must be running to check one JSON response?

  - id: java/spring-test-context-cache
    difficulty: hard
    question: >-
      A Spring Boot test suite is slow, and the log shows the application starting forty times. What causes that, and
      how would you cut it down?
    answer: >-
      Spring reuses a cached context only for tests with identical configuration. Each distinct test configuration
      forces a new context to start. Different mocked beans, profiles or properties all change the cache key, and
      `@DirtiesContext` throws a cached context away. Make the tests share a few common configurations. A common base
      class helps, and logic that needs no container belongs in plain unit tests.
    key_points:
      - text: Spring reuses a cached context only for tests with identical configuration.
        also:
          - Contexts are cached by configuration.
          - Tests share a running application when their setup is the same.
      - text: Each distinct test configuration forces a new context to start.
        also:
          - Varying mock beans or DirtiesContext cause restarts.
          - Classes with their own mocks or properties each boot the app again.
      - text: Make the tests share a few common configurations.
        also:
          - Standardise on one base test setup.
          - Put the mocks and properties in one place so that the context gets reused.
    misconceptions:
      - claim: Spring always starts a new context for each test class.
        correction: It caches contexts within the JVM and reuses one whenever the configuration matches.
      - claim: Adding `@DirtiesContext` helps Spring reuse the context.
        correction: It discards the cached context, forcing another startup.
      - claim: The context cache is shared between forked test JVMs.
        correction: The cache lives in one JVM, so each fork starts its own contexts.
      - claim: Context caching is off until you enable it.
        correction: Spring's test framework caches contexts by default.
    hint: Compare the annotations at the top of the test classes.
