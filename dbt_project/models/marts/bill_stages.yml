models:
  - name: bill_stages
    description: >-
      One row per bill and stage that it reached and that still stands. See also `undone_stages`.
    data_tests:
      - grain:
          name: bill_stages_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, stage]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: stage
        description: "`introduced`, `hearing`, `ordered_reported`, `reported`, `reached_floor`, `passed_house`, `passed_senate`, `agreed_by_both`, `presented`, `vetoed`, `veto_sustained` (an override failed), `veto_overridden` (by both chambers), `enacted`, `failed` (lost a vote on passage; it may pass later) or `expired`. `reported` and `reached_floor` are in its own chamber."
      - name: reached_on
        description: Day since which the stage has stood.
