models:
  - name: later_texts
    description: >-
      One row per version of a bill other than the introduced one, which is in `bill_texts`. Such a version exists only
      because the bill moved; `bill_versions` says when.
    data_tests:
      - grain:
          name: later_texts_grain
          description: No two rows share a key.
          arguments:
            columns: [version_id]
    columns:
      - name: version_id
        description: '{{ doc("version_id") }}'
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: body
        description: The body, without cover, markup or struck text, and with white space collapsed.
