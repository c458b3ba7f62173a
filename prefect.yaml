# `tcse serve` deploys this file. For a server of your own, see deployments/README.md.
name: tcse

# Workers run the installed package, so there is no code to build, push or pull.
build: []
push: []
pull: []

deployments:
  - name: weekly
    entrypoint: tcse.flows.generate.generate
    # This step reads back what was chosen in the UI, so that deploying again keeps it.
    build:
      - tcse.flows.deploying.current_choices:
          id: kept
          deployment: generate/weekly
    parameters: "{{ kept.parameters }}"
    schedules:
      - slug: weekly
        cron: "0 3 * * 1"
        timezone: UTC
        active: "{{ kept.active }}"
    concurrency_limit: 1
    work_pool:
      name: tcse
      work_queue_name: default
      job_variables:
        # Otherwise a relative `out` would be in a temporary folder that the worker removes.
        working_dir: .
