models:
  - name: bill_summaries
    description: >-
      One row per bill whose introduced version has a summary. THOMAS kept only the latest summary, so there
      having one reveals that the bill did not move.
    data_tests:
      - grain:
          name: bill_summaries_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: published_on
        description: Day by which the summary had appeared in these words.
      - name: summary
        description: The summary without markup.
