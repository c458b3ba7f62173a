# `tcse serve` deploys this file. For a server of your own, see deployments/README.md.
# The package has a copy, src/tcse/prefect.yaml, since a link wouldn't survive every checkout.
name: tcse

# Workers run the installed package, so there is no code to build, push or pull.
build: []
push: []
pull:
  - prefect.deployments.steps.set_working_directory:
      directory: .

deployments:
  - name: weekly
    entrypoint: tcse.flows.generate.generate
    # This step reads back what was chosen in the UI, so that deploying again keeps it.
    build:
      - tcse.flows.deploying.current_choices:
          id: kept
          deployment: generate/weekly
          at_first:
            sources: ["sample:biographies"]
            out: out/dataset
            settings: {}
          # Made once, and switched off. From then on the schedules are the UI's.
          schedule: {cron: "0 3 * * 1", timezone: UTC}
    version: "{{ kept.version }}"
    parameters:
      sources: "{{ kept.parameters.sources }}"
      out: "{{ kept.parameters.out }}"
      settings: "{{ kept.parameters.settings }}"
    <<: &kept
      description: "{{ kept.description }}"
      tags: "{{ kept.tags }}"
    work_pool: &default
      name: tcse
      work_queue_name: default
      job_variables: &job
        working_dir: "{{ kept.job.working_dir }}"
        env: "{{ kept.job.env }}"

  - name: after-generation
    entrypoint: tcse.flows.train.train
    build:
      - tcse.flows.deploying.current_choices:
          id: kept
          deployment: train/after-generation
          at_first:
            release: ""
            out: ""
            settings: {}
    parameters:
      release: "{{ kept.parameters.release }}"
      out: "{{ kept.parameters.out }}"
      settings: "{{ kept.parameters.settings }}"
    triggers:
      - name: Train on each new release
        description: >-
          Starts train/after-generation whenever a deployed run publishes a release. By default that
          is one pass over the release, which takes hours on a CPU and writes a model of about 300 MB
          under out/models. Set max_steps in that deployment to bound it, or switch this off.
        type: event
        enabled: "{{ kept.enabled }}"
        expect: [tcse.dataset.published]
        match:
          prefect.resource.id: tcse.dataset.*
        parameters:
          release: "{{ event.payload.path }}"
    <<: *kept
    work_pool: &gpu
      name: tcse
      work_queue_name: gpu
      job_variables: *job

  - name: after-generation
    entrypoint: tcse.flows.evaluate.evaluate
    build:
      - tcse.flows.deploying.current_choices:
          id: kept
          deployment: evaluate/after-generation
          at_first:
            models: [my-rag]
            data: out/dataset
            out: out/check
            settings: {passages: none, max_stale: 0}
    parameters:
      models: "{{ kept.parameters.models }}"
      data: "{{ kept.parameters.data }}"
      out: "{{ kept.parameters.out }}"
      settings: "{{ kept.parameters.settings }}"
    triggers:
      - name: Ask each new release's questions
        description: >-
          Starts evaluate/after-generation whenever a deployed run publishes a release, but only
          once that deployment has an endpoint. It sends every question there, and the run fails
          if an answer is stale.
        type: event
        enabled: "{{ kept.enabled }}"
        expect: [tcse.dataset.published]
        match:
          prefect.resource.id: tcse.dataset.*
          tcse.system: named
        parameters:
          data: "{{ event.payload.path }}"
    <<: *kept
    work_pool: *default

  - name: after-training
    entrypoint: tcse.flows.evaluate.evaluate
    build:
      - tcse.flows.deploying.current_choices:
          id: kept
          deployment: evaluate/after-training
          at_first:
            out: ""
            settings: {}
    parameters:
      # These two have no default, so Prefect leaves them out until they have been saved.
      models: "{{ kept.parameters.models }}"
      data: "{{ kept.parameters.data }}"
      out: "{{ kept.parameters.out }}"
      settings: "{{ kept.parameters.settings }}"
    triggers:
      - name: Evaluate each new model
        description: >-
          Starts evaluate/after-training whenever a deployed run has trained a model. It scores the
          test split of that model's release, which takes minutes on a CPU for each few thousand rows,
          and writes a report under out/evaluations. Set limit in that deployment to bound it.
        type: event
        enabled: "{{ kept.enabled }}"
        expect: [tcse.model.trained]
        match:
          prefect.resource.id: tcse.model.*
        parameters:
          models: ["{{ event.payload.path }}"]
          data: "{{ event.payload.data }}"
    <<: *kept
    work_pool: *gpu

  - name: tables
    entrypoint: tcse.flows.experiment.experiment
    build:
      - tcse.flows.deploying.current_choices:
          id: kept
          deployment: experiment/tables
          at_first:
            releases: {TCSE: out/dataset}
            tests: ["timeqa:test.hard"]
            out: out/experiment
            settings: {train: {timeqa: "timeqa:train.hard"}}
    parameters:
      releases: "{{ kept.parameters.releases }}"
      tests: "{{ kept.parameters.tests }}"
      out: "{{ kept.parameters.out }}"
      settings: "{{ kept.parameters.settings }}"
    <<: *kept
    work_pool: *gpu

  - name: contexts
    entrypoint: tcse.flows.study.study
    build:
      - tcse.flows.deploying.current_choices:
          id: kept
          deployment: study/contexts
          at_first:
            data: [out/dataset]
            out: out/study
            settings: {}
    parameters:
      data: "{{ kept.parameters.data }}"
      out: "{{ kept.parameters.out }}"
      settings: "{{ kept.parameters.settings }}"
    <<: *kept
    work_pool: *gpu
