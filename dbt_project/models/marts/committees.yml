models:
  - name: committees
    description: >-
      One row per committee or subcommittee, under its latest name.
    data_tests:
      - grain:
          name: committees_grain
          description: No two rows share a key.
          arguments:
            columns: [committee_id]
    columns:
      - name: committee_id
        description: '{{ doc("committee_id") }}'
      - name: committee_name
        description: Latest name, or the id where no file names it.
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: parent_committee_id
        description: For a subcommittee, its committee.
