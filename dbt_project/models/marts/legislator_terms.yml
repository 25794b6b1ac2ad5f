models:
  - name: legislator_terms
    description: >-
      One row per member, Congress and spell in which party, caucus and majority status stay the same, from
      1935 on. A term that begins with a Congress is dated 3 January, whenever the oath was taken.
    data_tests:
      - grain:
          name: legislator_terms_grain
          description: No two rows share a key.
          arguments:
            columns: [legislator_id, congress, chamber, started_on]
      - holds:
          name: terms_run_forward
          description: A spell ends after it starts.
          arguments:
            rule: started_on < ended_on
            show: [legislator_id, congress]
    columns:
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: state
        description: '{{ doc("state") }}'
      - name: district
        description: House district; 0 for a whole state or territory.
      - name: senate_class
        description: Senate class, 1 to 3.
      - name: is_delegate
        description: '{{ doc("is_delegate") }}'
      - name: party
        description: "The member's own party."
      - name: caucus
        description: "`Democrat` or `Republican`: the side the member organises with. Null for neither."
      - name: election_cycle
        description: The FEC cycle of the election, regular or special, that began the term; for an appointed senator, the cycle then running.
      - name: in_majority
        description: '{{ doc("in_majority") }}'
      - name: started_on
        description: '{{ doc("started_on") }}'
      - name: ended_on
        description: '{{ doc("ended_on") }}'
