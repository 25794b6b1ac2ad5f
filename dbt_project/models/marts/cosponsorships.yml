models:
  - name: cosponsorships
    description: >-
      One row per bill, cosponsor and spell. Spells of one person never overlap: on a day, count rows with
      `joined_on` up to it and `withdrawn_on` null or later.
    data_tests:
      - grain:
          name: cosponsorships_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, legislator_id, unresolved_name, joined_on]
      - mostly_holds:
          name: cosponsors_are_resolved
          description: 99.9% of cosponsors have a bioguide id.
          config: {severity: warn}
          arguments:
            rule: legislator_id is not null
            show: [unresolved_name]
            share: 0.999
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: unresolved_name
        description: '{{ doc("unresolved_name") }}'
      - name: joined_on
        description: Day the member signed on.
      - name: withdrawn_on
        description: Day the member withdrew.
