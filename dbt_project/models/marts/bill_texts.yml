models:
  - name: bill_texts
    description: >-
      One row per bill that has text as introduced. Most bills without it were reported at once, so absence
      reveals the outcome.
    data_tests:
      - grain:
          name: bill_texts_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: version_id
        description: '{{ doc("version_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: text_format
        description: "`xml` or `txt`. XML wins where there are both."
      - name: body
        description: The body, without cover or markup, and with white space collapsed.
