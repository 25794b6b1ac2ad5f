models:
  - name: referrals
    description: >-
      One row per bill and committee or subcommittee that it was sent to or came from, in either chamber.
      Later referrals reveal progress: filter by `referred_on`.
    data_tests:
      - grain:
          name: referrals_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, committee_id]
      - mostly_holds:
          name: referrals_are_dated
          description: In each Congress, 99% of referrals to full committees have a date.
          config: {severity: warn}
          arguments:
            rule: referred_on is not null or is_subcommittee
            show: [bill_id, committee_id]
            share: 0.99
            per: "split_part(bill_id, '-', 2)"
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: committee_id
        description: '{{ doc("committee_id") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: is_subcommittee
        description: Whether the committee is a subcommittee.
      - name: referred_on
        description: Day of the first referral; null where no action dates it.
      - name: is_origin
        description: Whether the committee wrote the measure and reported it as an original.
