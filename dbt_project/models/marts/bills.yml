models:
  - name: bills
    description: >-
      One row per bill or resolution. Leave out `is_reserved` rows from any rate. `current_title`,
      `short_titles` and `policy_area` are set after introduction and reveal outcomes.
    data_tests:
      - grain:
          name: bills_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id]
      - mostly_holds:
          name: bills_have_sponsors
          description: In each Congress, 99.9% of real measures have a sponsor with a bioguide id.
          config: {severity: warn}
          arguments:
            rule: sponsor_id is not null or is_reserved
            show: [bill_id]
            share: 0.999
            per: congress
      - mostly_holds:
          name: bills_have_titles
          description: In each Congress, 99.9% of measures have an official title as introduced.
          config: {severity: warn}
          arguments:
            rule: title is not null
            show: [bill_id]
            share: 0.999
            per: congress
      - holds:
          name: bills_belong_to_their_congress
          description: A bill is introduced while its Congress sits.
          config: {severity: warn}
          arguments:
            rule: introduced_on between make_date(1787 + 2 * congress, 1, 3) and make_date(1789 + 2 * congress, 1, 3)
            show: [bill_id, introduced_on]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: bill_type
        description: "`hr`, `s`, `hjres`, `sjres`, `hres`, `sres`, `hconres` or `sconres`."
      - name: number
        description: Serial number within the type or, for a roll call, within the session.
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: introduced_on
        description: Day of introduction.
      - name: sponsor_id
        description: "The sponsor's bioguide id; null for the few measures without one."
      - name: title
        description: Official title as introduced.
      - name: current_title
        description: Official title as last amended.
      - name: short_title
        description: Short title as introduced; the first in the alphabet if there are several.
      - name: current_short_title
        description: The short title that it has now, which may be that of another text. It has no date.
      - name: short_titles
        description: Every short or popular title of the whole measure, at any stage.
      - name: policy_area
        description: "The Congressional Research Service's main subject."
      - name: is_reserved
        description: Whether the number was only reserved for a party leader.
      - name: is_original_measure
        description: Whether a committee reported it on the day it was introduced.
      - name: can_become_law
        description: True for bills and joint resolutions.
      - name: updated_on
        description: Day of the last update of its record.
      - name: source
        description: '{{ doc("source") }}'

unit_tests:
  - name: reserved_numbers_are_flagged
    model: bills
    given:
      - input: ref('int_bill_records')
        format: csv
        rows: |
          bill_id,congress,is_chosen,display_title
          hr1-109,109,true,Reserved.
          hr2-109,109,true,Reserved for the Minority Leader.
          hr3-109,109,true,Reserved Water Rights Act
      - input: ref('int_coverage')
        rows:
          - {congress: 109}
      - input: ref('stg_bill_titles')
        rows: []
      - input: ref('int_sponsors')
        rows: []
      - input: ref('int_milestones')
        rows: []
    expect:
      format: csv
      rows: |
        bill_id,is_reserved
        hr1-109,true
        hr2-109,true
        hr3-109,false
