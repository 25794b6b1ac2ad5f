models:
  - name: bill_labels
    description: >-
      One row per bill and functional category that you gave it in the archive's labels folder. For these bills
      your labels replace the title rules.
    data_tests:
      - relationships:
          name: labelled_bills_exist
          description: Every labelled bill is in `bills`.
          config: {severity: warn}
          arguments:
            column_name: bill_id
            to: ref('bills')
            field: bill_id
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: functional_category
        description: "`trivial`, `technical`, `recurring`, `important` or `none`."
