models:
  - name: related_bills
    description: >-
      One row per bill, related bill and kind of relation. Relations are added throughout a Congress.
    data_tests:
      - grain:
          name: related_bills_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, related_bill_id, relationship]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: related_bill_id
        description: "The other measure. It may be missing from `bills`."
      - name: relationship
        description: "`identical`, `text_shared`, `procedural` or `related`."
      - name: recorded_on
        description: '{{ doc("recorded_on") }}'
