track: devops
topic: devops-terraform
title: Terraform
questions:
  - id: devops/why-infrastructure-code
    difficulty: easy
    question: What is infrastructure as code, and what two main benefits does it have over using a console?
    answer: >-
      It defines infrastructure in files that a tool applies. Environments become reproducible, and changes are reviewed
      and tracked in version control.
    key_points:
      - text: Infrastructure is defined in files that a tool applies.
        also:
          - You describe resources in code.
          - Infrastructure in code.
      - text: Environments are reproducible.
        also:
          - You can rebuild the same set-up.
          - Repeatable builds.
      - text: Changes are reviewed and versioned.
        also:
          - Git gives an audit trail.
          - Change history.
    misconceptions:
      - claim: It prevents manual changes.
        correction: Only access controls do.
      - claim: Terraform code runs unchanged on any cloud.
        correction: Resources are provider-specific.
    hint: Think about rebuilding a year later.

  - id: devops/init-plan-apply
    difficulty: easy
    question: What do `terraform init`, `plan` and `apply` each do?
    answer: >-
      Init installs providers and modules and sets up the backend. Plan previews the changes needed, and apply carries
      them out.
    key_points:
      - text: Init prepares providers, modules and the backend.
        also:
          - It downloads what the directory needs.
          - Init sets up.
      - text: Plan previews changes.
        also:
          - It shows the diff without making it.
          - Plan is a dry run.
      - text: Apply makes the changes.
        also:
          - It executes the plan.
          - Apply executes.
    misconceptions:
      - claim: A good plan guarantees a good apply.
        correction: APIs can still refuse.
      - claim: Each apply recreates everything.
        correction: It changes only what differs.
    hint: Follow a fresh checkout.

  - id: devops/terraform-state
    difficulty: easy
    question: What does Terraform state record, and what happens at the next plan if it is lost?
    answer: >-
      State maps resources in the configuration to real objects. Without it, Terraform plans to create everything again.
    key_points:
      - text: State maps configuration to real objects.
        also:
          - It records the IDs of managed resources.
          - Code-to-resource mapping.
      - text: Terraform plans to create everything again.
        also:
          - It forgets that the resources exist.
          - It makes duplicates.
    misconceptions:
      - claim: Terraform rediscovers resources itself.
        correction: They must be imported.
      - claim: Losing state deletes the resources.
        correction: They keep running unmanaged.
    hint: Think about how it recognises its own work.

  - id: devops/resource-vs-data-source
    difficulty: easy
    question: How does a resource block differ from a data block?
    answer: >-
      A resource block manages an object's life cycle. A data block only reads information about something that exists.
    key_points:
      - text: A resource is created and managed by Terraform.
        also:
          - Terraform owns its life cycle.
          - Resources manage.
      - text: A data source only reads.
        also:
          - It looks up something existing.
          - Data looks up.
    misconceptions:
      - claim: Destroy deletes what data sources refer to.
        correction: They own nothing.
      - claim: A data source imports an object.
        correction: It does not bring it under management.
    hint: Think about ownership.

  - id: devops/terraform-modules
    difficulty: easy
    question: What is a Terraform module, and how do values get in and out?
    answer: A module is a reusable group of resources. Values enter through input variables and leave through outputs.
    key_points:
      - text: It is a reusable group of resources.
        also:
          - It packages configuration for reuse.
          - A reusable component.
      - text: Input variables pass values in.
        also:
          - Callers set its variables.
          - Variables in.
      - text: Outputs pass values out.
        also:
          - It exposes results as outputs.
          - Outputs out.
    misconceptions:
      - claim: Each child module has its own state.
        correction: It shares the root's.
      - claim: Children see the parent's variables.
        correction: Values must be passed.
    hint: Compare it with a function.

  - id: devops/remote-state-locking
    difficulty: medium
    question: >-
      Two engineers apply the same configuration from laptops with local state. What goes wrong, and which two things
      fix it?
    answer: >-
      Their states diverge, causing duplicate or conflicting changes. A shared remote backend gives one state, and
      locking allows one writer at a time.
    key_points:
      - text: Their states diverge and changes conflict.
        also:
          - Neither knows what the other created.
          - Conflicting states.
      - text: Use a shared remote backend.
        also:
          - Keep one central state.
          - Remote state.
      - text: Use state locking.
        also:
          - Prevent simultaneous applies.
          - Lock the state.
    misconceptions:
      - claim: Committing state to Git solves it.
        correction: Git has no run lock and would expose secrets.
      - claim: Locks prevent console edits.
        correction: They coordinate only Terraform runs.
    hint: Think about what each laptop knows.

  - id: devops/terraform-drift
    difficulty: medium
    question: >-
      Someone changes a managed instance's size in the console. What does the next plan propose, and how do you keep the
      change?
    answer: >-
      The plan detects the drift and proposes restoring the configured size. Update the code to match if the change
      should stay.
    key_points:
      - text: It proposes reverting to the configured size.
        also:
          - Apply would undo the manual edit.
          - It reverts the drift.
      - text: Update the configuration to match.
        also:
          - Put the new size in the code.
          - Change the code.
    misconceptions:
      - claim: Terraform rewrites your code.
        correction: It leaves the configuration alone.
      - claim: Refreshing state preserves the change.
        correction: The code still asks for the old size.
    hint: Think about the source of truth.

  - id: devops/count-vs-for-each
    difficulty: medium
    question: >-
      Three users are made with `count` over a list. Removing the first name changes the other two. Why, and what avoids
      it?
    answer: >-
      Count identifies instances by index, so removing an item shifts the rest. Use `for_each`, which identifies them by
      stable keys.
    key_points:
      - text: Instances are tracked by index, and the indexes shift.
        also:
          - Each later item moves down a position.
          - Indexes shift.
      - text: Use `for_each` with stable keys.
        also:
          - Key the resources by name.
          - Switch to for_each.
    misconceptions:
      - claim: Terraform matches instances by their attributes.
        correction: It matches by address.
      - claim: Sorting the list fixes it.
        correction: Removal still shifts indexes.
    hint: Look at the resource addresses.

  - id: devops/secrets-in-state
    difficulty: medium
    question: >-
      A password variable is marked `sensitive` and passed to an ordinary resource argument. What does that hide, where
      does the value remain, and how do you protect it?
    answer: >-
      It is redacted from normal command output. It remains readable in state, so encrypt the backend and restrict
      access.
    key_points:
      - text: It hides the value in command output.
        also:
          - Plans show it redacted.
          - Output is redacted.
      - text: The value remains in state.
        also:
          - State holds it in plain text.
          - Still in state.
      - text: Encrypt state and restrict access.
        also:
          - Lock down the backend.
          - Secure the backend.
    misconceptions:
      - claim: Sensitive encrypts the value.
        correction: It only redacts.
      - claim: Reading it from a vault data source keeps it out of state.
        correction: Data source results are stored too.
    hint: Think about displaying and storing.

  - id: devops/terraform-import
    difficulty: medium
    question: >-
      A hand-made production bucket must come under Terraform without being recreated. What are the steps, and how do
      you confirm that it worked?
    answer: >-
      Write a matching resource block and import the bucket into state. Then adjust the code until the plan shows no
      changes.
    key_points:
      - text: Write a matching resource block.
        also:
          - Describe the bucket in configuration.
          - Write the config.
      - text: Import it into state.
        also:
          - Use an import block or command.
          - Run import.
      - text: Check that the plan shows no changes.
        also:
          - Iterate until the diff is empty.
          - Get a clean plan.
    misconceptions:
      - claim: Using the same name adopts it.
        correction: Terraform would try to create it.
      - claim: Import copies the bucket.
        correction: It only records a mapping.
    hint: Think about the three things that must agree.

  - id: devops/terraform-dependencies
    difficulty: medium
    question: How does Terraform decide the order of creation, and when do you need `depends_on`?
    answer: >-
      It builds a dependency graph from references between resources. Use `depends_on` for a real dependency that no
      reference expresses.
    key_points:
      - text: References form a dependency graph.
        also:
          - Order is inferred from attribute references.
          - Implicit dependencies.
      - text: Use `depends_on` for hidden dependencies.
        also:
          - It is needed when no reference shows the link.
          - For unreferenced dependencies.
    misconceptions:
      - claim: Blocks run in file order.
        correction: Their order is irrelevant.
      - claim: Resources are made one at a time.
        correction: Independent ones run in parallel.
    hint: Think about how blocks mention each other.

  - id: devops/provider-lock-file
    difficulty: medium
    question: Unchanged Terraform code breaks in CI after a new provider release. Which two measures prevent this?
    answer: >-
      Constrain provider versions in `required_providers`. Commit the dependency lock file so that every run selects the
      same version.
    key_points:
      - text: Constrain the provider version.
        also:
          - Pin it in `required_providers`.
          - Version constraints.
      - text: Commit the lock file.
        also:
          - Keep `.terraform.lock.hcl` in Git.
          - Check in the lock file.
    misconceptions:
      - claim: The lock file pins modules too.
        correction: It covers only providers.
      - claim: Pinning Terraform pins providers.
        correction: They are versioned separately.
    hint: Think about what a fresh init selects.

  - id: devops/saved-plan-in-ci
    difficulty: medium
    question: >-
      CI shows a plan for review, then later runs a bare `terraform apply -auto-approve`. What is the risk, and what is
      the fix?
    answer: >-
      Apply computes a fresh plan that may differ from the reviewed one. Save the plan to a file and apply that file.
    key_points:
      - text: Apply makes a new, unreviewed plan.
        also:
          - The changes may differ from those approved.
          - It plans again.
      - text: Apply the saved plan file.
        also:
          - Use `plan -out` and apply that artefact.
          - Use a plan file.
    misconceptions:
      - claim: Apply remembers the last plan.
        correction: It needs the file.
      - claim: Plan files are safe to publish.
        correction: They can contain secrets.
    hint: Think about what can happen between the steps.

  - id: devops/terraform-vs-ansible
    difficulty: easy
    question: What is Terraform mainly for, and what is Ansible mainly for?
    answer: >-
      Terraform provisions infrastructure such as networks and machines. Ansible configures the software on machines
      that exist.
    key_points:
      - text: Terraform provisions infrastructure.
        also:
          - It creates cloud resources.
          - Terraform for provisioning.
      - text: Ansible configures machines.
        also:
          - It installs packages and manages settings.
          - Ansible for configuration.
    misconceptions:
      - claim: Ansible needs an agent on each host.
        correction: It normally uses SSH.
      - claim: Every Ansible task is idempotent.
        correction: Shell tasks need care.
    hint: Think about the stages of a server's life.

  - id: devops/moved-block-rename
    difficulty: hard
    question: >-
      After you move a database resource into a module, the plan destroys and recreates it. Why, and how do you avoid
      that?
    answer: >-
      Its address changed, so Terraform sees one resource removed and another added. A moved block maps the old address
      to the new one.
    key_points:
      - text: The resource's address changed.
        also:
          - State tracks it under the old name.
          - A new address.
      - text: Record the move in state.
        also:
          - Add a moved block or use `state mv`.
          - A moved block.
    misconceptions:
      - claim: Terraform detects renames itself.
        correction: It needs to be told.
      - claim: >-
          `create_before_destroy` keeps the data.
        correction: It makes a new, empty database.
    hint: Think about how resources are identified.

  - id: devops/partial-apply
    difficulty: hard
    question: >-
      An apply creates six of ten resources and then hits a quota error. What happens to the six, what does state hold,
      and how do you recover?
    answer: >-
      The six remain, because Terraform does not roll back. State records them. Fix the cause and apply again to create
      the rest.
    key_points:
      - text: The six remain without rollback.
        also:
          - Apply is not atomic.
          - No rollback.
      - text: State records what succeeded.
        also:
          - The six are tracked.
          - Partial state is saved.
      - text: Fix the cause and apply again.
        also:
          - A rerun creates the remainder.
          - Rerun apply.
    misconceptions:
      - claim: Apply is a transaction.
        correction: Each resource changes separately.
      - claim: Restoring old state undoes it.
        correction: That only orphans the six.
    hint: Think about what cloud APIs can promise.

  - id: devops/split-state
    difficulty: hard
    question: >-
      One state holds every environment and 3,000 resources. What are the speed and safety problems, and how would you
      restructure it?
    answer: >-
      Plans are slow and everyone waits on one lock. One mistake can also affect everything. Split state by environment
      and component.
    key_points:
      - text: Runs are slow and block each other.
        also:
          - Every plan refreshes everything under one lock.
          - Slow plans.
      - text: One mistake can affect everything.
        also:
          - The blast radius is huge.
          - A large blast radius.
      - text: Split state by environment and component.
        also:
          - Use smaller independent root modules.
          - Smaller states.
    misconceptions:
      - claim: Child modules split the state.
        correction: They share it.
      - claim: Routine `-target` is a sound fix.
        correction: It leaves other changes unapplied.
    hint: Think about what a small change touches.

  - id: devops/lifecycle-guards
    difficulty: hard
    question: >-
      What do `create_before_destroy` and `prevent_destroy` do, and does the latter help if the whole resource block is
      deleted?
    answer: >-
      The first creates a replacement before removing the old object. The second rejects plans that would destroy the
      resource. Deleting the block removes that protection too.
    key_points:
      - text: >-
          `create_before_destroy` builds the replacement first.
        also:
          - The new object exists before the old goes.
          - New before old.
      - text: >-
          `prevent_destroy` rejects destructive plans.
        also:
          - Terraform errors instead of deleting.
          - It blocks destruction.
      - text: Deleting the block removes the protection.
        also:
          - The guard vanishes with the code.
          - No block, no guard.
    misconceptions:
      - claim: It blocks console deletion.
        correction: It affects only Terraform.
      - claim: Creating first always works.
        correction: Unique names can collide.
    hint: Think about where the settings live.
