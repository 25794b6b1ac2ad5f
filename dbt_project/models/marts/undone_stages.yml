models:
  - name: undone_stages
    description: >-
      One row per stage that stood overnight and was then undone: a vacated passage, an agreement that the next
      message showed to be none, or the early parts of a resolution adopted over several days. It is not in
      `bill_stages`, except as of a day on which it stood.
    data_tests:
      - grain:
          name: undone_stages_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, stage, reached_on]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: stage
        description: As in `bill_stages`.
      - name: reached_on
        description: Day the stage was reached.
      - name: undone_on
        description: First day on which it no longer stood.
      - name: was_final
        description: Whether the measure counted as decided while it stood.
