models:
  - name: bill_subjects
    description: >-
      One row per bill and subject term. Terms are assigned after introduction, and bills that move get more.
    data_tests:
      - grain:
          name: bill_subjects_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, subject]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: subject
        description: "The Congressional Research Service's term."
      - name: recorded_on
        description: '{{ doc("recorded_on") }}'
