seeds:
  - name: party_spells
    description: >-
      Party by date for members whose change of party, or whose caucus, some editions of the legislators file
      leave out. One row per member and spell. A change is dated by the first roll call that lists the member
      under the new party. A term for which the file has its own dated affiliations ignores this table.
    config:
      column_types: {started_on: date, caucus: varchar}
  - name: earlier_leaders
    description: >-
      Speakers and majority and minority leaders from 1995 to 2011, whom the legislators file leaves out.
      One row per member and spell in an office.
    config:
      column_types: {started_on: date, ended_on: date}
  - name: assignment_committees
    description: >-
      Stewart and Woon's committee codes as THOMAS ids, one row per code. Party posts and short-lived panels
      have no id and give no seat.
  - name: roster_corrections
    description: >-
      Seats that dated rosters get wrong, one row per seat and span of roster days, each with its reason.
      The role `none` removes the seat.
    config:
      column_types: {listed_from: date, listed_through: date, rank: integer}
  - name: known_exceptions
    description: >-
      Faults in the publishers' files that have been looked into, one row per check and record, each with its
      reason. The check passes over these records, and warns about any other.
