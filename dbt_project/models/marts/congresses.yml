models:
  - name: congresses
    description: >-
      One row per Congress that has bill files, with how far they go.
    data_tests:
      - grain:
          name: congresses_grain
          description: No two rows share a key.
          arguments:
            columns: [congress]
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: started_on
        description: '{{ doc("started_on") }}'
      - name: ended_on
        description: '{{ doc("ended_on") }}'
      - name: complete_through
        description: >-
          The day through which its data is complete: that of its stalest file of bills or legislators. A file's day is
          that of its download, or else the latest update stamp that several of its records reach.
      - name: has_ended
        description: "Whether it had ended by `complete_through`. Only such a Congress gives training rows and scores."
      - name: is_open
        description: Whether it has not ended, or any of its bills is still undecided.
      - name: last_decided_on
        description: The day on which the last of its bills became final; null while it is open.
      - name: is_simulated
        description: "Whether the data is the made-up Congress of `congress demo`."
