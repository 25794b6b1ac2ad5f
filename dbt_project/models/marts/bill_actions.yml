models:
  - name: bill_actions
    description: >-
      One row per action on a bill, however many systems or committees recorded it.
    data_tests:
      - grain:
          name: bill_actions_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, sequence]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: sequence
        description: Order within the bill, by day and then as published.
      - name: acted_on
        description: Day of the action.
      - name: acted_time
        description: Time of day in Washington, where given.
      - name: text
        description: "The action in the publisher's words."
      - name: action_codes
        description: "govinfo's action codes."
      - name: committee_ids
        description: Every committee and subcommittee that the action names.
