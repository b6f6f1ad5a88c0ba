devops/why-infrastructure-code:
  plainly: Why write your servers down as code?
  assume: A team shares the infrastructure.
  why: Declarative tools compute the steps from the desired result.
  example: A firewall change becomes a pull request.

devops/init-plan-apply:
  plainly: What is the basic workflow?
  assume: Assume Terraform 1.x.
  why: Plan reads the real resources first.
  example: A second apply normally reports no changes.

devops/terraform-state:
  plainly: Why does Terraform keep this file?
  assume: There is no backup.
  why: State also lets it destroy resources removed from the code.
  example: It links `aws_instance.web` to one instance ID.

devops/resource-vs-data-source:
  plainly: When do you use each block?
  assume: Assume Terraform 1.x.
  why: A read waits until apply if its inputs are unknown.
  example: Look up another team's network, then create a subnet in it.

devops/terraform-modules:
  plainly: How do you reuse Terraform code?
  assume: Assume Terraform 1.x.
  why: Pinning module versions makes upgrades deliberate.
  example: A network module takes a CIDR range and returns subnet IDs.

devops/remote-state-locking:
  plainly: How can a team share Terraform safely?
  assume: They use one cloud account.
  why: Force-unlock is safe only when the holder has stopped.
  example: A versioned bucket with locking is a common backend.

devops/terraform-drift:
  plainly: What becomes of a manual edit?
  assume: The size is set in the code.
  why: >-
    `ignore_changes` suits attributes that another system owns.
  example: A nightly plan can report drift.

devops/count-vs-for-each:
  plainly: Why does one removal affect the others?
  assume: Each name comes from `count.index`.
  why: Switching needs moved blocks to avoid recreation.
  example: >-
    `user["bo"]` keeps its address when Ann leaves.

devops/secrets-in-state:
  plainly: Is this password really hidden?
  assume: It is not ephemeral or write-only.
  why: Saved plan files contain it too.
  example: >-
    `terraform output -json` prints sensitive outputs.

devops/terraform-import:
  plainly: How do you adopt an existing resource?
  assume: Assume Terraform 1.5 or later.
  why: Each real object should have just one Terraform address.
  example: An import block names `to` and `id`.

devops/terraform-dependencies:
  plainly: How does it know what comes first?
  assume: There is one configuration.
  why: Destruction walks the graph in reverse.
  example: An app may need a policy attached before it boots.

devops/provider-lock-file:
  plainly: How do you stop surprise upgrades?
  assume: CI starts from a clean checkout.
  why: The lock file also records checksums.
  example: >-
    `terraform init -upgrade` updates it deliberately.

devops/saved-plan-in-ci:
  plainly: Does CI do what was approved?
  assume: Several people change the infrastructure.
  why: A saved plan is rejected if the state has since changed.
  example: >-
    `terraform apply tfplan` executes the reviewed actions.

devops/terraform-vs-ansible:
  plainly: Why might a team use both?
  assume: Describe typical use.
  why: Removing an Ansible task does not undo its work.
  example: One creates a VM and the other installs Nginx.

devops/moved-block-rename:
  plainly: Why does tidying code threaten the database?
  assume: Assume Terraform 1.1 or later and unchanged arguments.
  why: A moved block is reviewable and applies in every environment.
  example: Map `aws_db_instance.main` to `module.db.aws_db_instance.main`.

devops/partial-apply:
  plainly: Where does a half-finished run leave you?
  assume: The backend stayed reachable.
  why: A half-created resource may be marked tainted and replaced.
  example: The next plan shows four to add.

devops/split-state:
  plainly: What is wrong with one giant configuration?
  assume: Several teams use it.
  why: CLI workspaces share a backend, so they are a weak access boundary.
  example: Production networking gets its own state and credentials.

devops/lifecycle-guards:
  plainly: How far do these safety settings go?
  assume: Assume Terraform 1.x.
  why: The provider's own deletion protection is a stronger guard.
  example: Certificates are usually replaced by creating first.
