models:
  - name: int_people
    description: One row per person, from whichever legislators file is later.
  - name: int_person_ids
    description: One row per THOMAS, LIS, ICPSR or FEC id, with the person it stands for.
  - name: int_former_ids
    description: One row per retired bioguide id and Congress in which it means its former holder.
  - name: int_candidates
    description: One row per FEC candidate id that belongs to a member of Congress.
  - name: int_terms
    description: One row per term and Congress, as the legislators file dates it.
  - name: int_attendance
    description: One row per member, chamber and Congress, with when the roll calls begin and cease to list them.
  - name: int_service
    description: "One row per term and Congress, with its ends corrected by roll calls and the seat's other holders."
  - name: int_party_spells
    description: One row per term, Congress and spell under one party and caucus.
  - name: int_bill_records
    description: "One row per bill and format; `is_chosen` marks the one that the marts use."
  - name: int_sponsors
    description: One row per listed sponsor or cosponsor of a bill record, with a bioguide id where one can be found.
    data_tests:
      - mostly_holds:
          name: sponsors_are_resolved
          description: In each Congress, 99.9% of listed sponsors have a bioguide id.
          config: {severity: warn}
          arguments:
            rule: legislator_id is not null or is_cosponsor
            show: [bill_id, unresolved_name]
            share: 0.999
            per: (congress, is_cosponsor)
  - name: int_actions
    description: One row per action of a bill record, with repeats merged.
  - name: int_action_committees
    description: One row per action and committee that it names.
  - name: int_action_events
    description: One row per action and event that its words or code stand for.
  - name: int_bill_days
    description: One row per bill record and day on which a chamber voted on its text, or the President acted.
  - name: int_bill_states
    description: One row per such day, with where the measure stood that evening.
  - name: int_stage_spells
    description: One row per bill record, stage from passage on, and spell for which the stage stood.
  - name: int_milestones
    description: One row per bill record, with the day of each milestone that stands.
  - name: int_coverage
    description: One row per Congress, with the day through which its bill files are complete.
  - name: int_roster_seats
    description: "One row per seat and edition of a Congress's own dated rosters."
  - name: int_assignment_seats
    description: "One row per seat and role in Stewart and Woon's assignments."
    data_tests:
      - mostly_holds:
          name: assignments_are_resolved
          description: 98% of assignments are matched to a member.
          config: {severity: warn}
          arguments:
            rule: legislator_id is not null
            show: [congress, listed_name]
            share: 0.98
  - name: int_govtrack_roll_calls
    description: One row per GovTrack roll call, from its latest copy.
  - name: int_govtrack_voters
    description: "One row per Congress, chamber and voter in GovTrack's files, with a bioguide id."
  - name: int_govtrack_votes
    description: One row per GovTrack roll call and member.
  - name: int_voteview_roll_calls
    description: One row per Voteview roll call, under its official id.
  - name: int_voteview_categories
    description: One row per Voteview roll call, with its derived category and threshold.
  - name: int_voteview_votes
    description: One row per Voteview roll call and member.
  - name: int_text_files
    description: One row per file of text, with whether it is the one used for its version.
  - name: int_version_actions
    description: One row per bill, code of a version and action that can have made such a version.
