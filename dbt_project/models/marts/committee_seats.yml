models:
  - name: committee_seats
    description: >-
      One row per member, committee, Congress and spell of the same rank, role and side. A Congress's first
      roster counts from its first day; a later change counts from the day it is first on record.
      Subcommittees begin with the dated rosters.
    data_tests:
      - grain:
          name: committee_seats_grain
          description: No two rows share a key.
          arguments:
            columns: [congress, committee_id, legislator_id, started_on]
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: committee_id
        description: '{{ doc("committee_id") }}'
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: rank
        description: Place among the members of the same party; 1 is the most senior.
      - name: role
        description: "`chair`, `co_chair`, `vice_chair`, `ranking_member`, `ex_officio` or `member`."
      - name: is_chair
        description: "Whether the role is `chair`."
      - name: in_majority
        description: '{{ doc("in_majority") }}'
      - name: started_on
        description: '{{ doc("started_on") }}'
      - name: ended_on
        description: '{{ doc("ended_on") }}'
      - name: source
        description: '{{ doc("source") }}'
