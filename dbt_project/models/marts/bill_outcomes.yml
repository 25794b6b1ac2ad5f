models:
  - name: bill_outcomes
    description: >-
      One row per bill, from its dated actions. While `is_final` is false, a false outcome means not yet.
      `enacted` is about the bill's own number: text folded into another law does not count.
    data_tests:
      - grain:
          name: bill_outcomes_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id]
      - mostly_holds:
          name: outcomes_follow_one_another
          description: A law passed its own chamber first.
          config: {severity: warn}
          arguments:
            rule: not enacted or passed_origin_on <= enacted_on
            show: [bill_id]
            share: 1
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: reported
        description: Whether a committee of its own chamber reported it. Being ordered reported or discharged is not enough.
      - name: survived_committee
        description: Whether it was reported, or reached the floor of its own chamber without that.
      - name: passed_origin
        description: Whether its own chamber passed it.
      - name: enacted
        description: Whether it was signed or became law.
      - name: reported_on
        description: Day of the first report.
      - name: survived_committee_on
        description: Day of the first report or floor action.
      - name: passed_origin_on
        description: Day it first passed its own chamber.
      - name: enacted_on
        description: Day it was signed or became law, whichever is first.
      - name: expired_on
        description: Day it died undecided with its Congress.
      - name: final_on
        description: Day from which its outcomes could no longer change.
      - name: is_final
        description: Whether it is decided or expired. A bill with the President stays open after its Congress ends; one that both chambers passed, for 30 days.
