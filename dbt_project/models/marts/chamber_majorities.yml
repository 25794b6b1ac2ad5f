models:
  - name: chamber_majorities
    description: >-
      One row per chamber, Congress and spell of one party's control, by a head count of caucuses. The vice
      president breaks a tie; changes after the next election are ignored. Congresses of which the legislators
      file holds only some members are left out.
    data_tests:
      - grain:
          name: chamber_majorities_grain
          description: No two rows share a key.
          arguments:
            columns: [congress, chamber, started_on]
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: majority_party
        description: "`Democrat` or `Republican`."
      - name: started_on
        description: '{{ doc("started_on") }}'
      - name: ended_on
        description: '{{ doc("ended_on") }}'
