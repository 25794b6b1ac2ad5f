models:
  - name: amendment_sponsors
    description: >-
      One row per roll call on an amendment, or on a motion about one, whose sponsor is known: by id from the bill's
      status file, or else by a surname that only one sitting member of the chamber has.
    data_tests:
      - grain:
          name: amendment_sponsors_grain
          description: No two rows share a key.
          arguments:
            columns: [roll_call_id]
    columns:
      - name: roll_call_id
        description: '{{ doc("roll_call_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
