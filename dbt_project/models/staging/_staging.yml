models:
  - name: stg_bills
    description: One row per bill file, renamed and cast.
  - name: stg_bill_titles
    description: One row per title of a bill file, renamed and cast.
  - name: stg_bill_sponsors
    description: One row per sponsor or cosponsor listed in a bill file, renamed and cast.
  - name: stg_bill_actions
    description: One row per action listed in a bill file, renamed and cast.
  - name: stg_bill_committees
    description: One row per committee and activity listed in a bill file, renamed and cast.
  - name: stg_bill_subjects
    description: One row per subject listed in a bill file, renamed and cast.
  - name: stg_related_bills
    description: One row per relation listed in a bill file, renamed and cast.
  - name: stg_bill_summaries
    description: One row per summary in a bill file, renamed and cast.
  - name: stg_amendment_votes
    description: One row per note of a roll call on an amendment, renamed and cast.
  - name: stg_bill_texts
    description: One row per file of text, renamed and cast.
  - name: stg_bill_downloads
    description: One row per downloaded bill file, renamed and cast.
  - name: stg_people
    description: One row per person and legislators file, renamed and cast.
  - name: stg_terms
    description: One row per term in a legislators file, renamed and cast.
  - name: stg_affiliations
    description: One row per dated party affiliation within a term, renamed and cast.
  - name: stg_leadership_roles
    description: One row per leadership role in a legislators file, renamed and cast.
  - name: stg_executive_terms
    description: One row per term of a president or vice president, renamed and cast.
  - name: stg_committees
    description: One row per committee and committees file, renamed and cast.
  - name: stg_roster_seats
    description: One row per seat and dated roster, renamed and cast.
  - name: stg_assignments
    description: One row per row of Stewart and Woon's workbooks, renamed and cast.
  - name: stg_govtrack_roll_calls
    description: One row per GovTrack roll-call file, renamed and cast.
  - name: stg_govtrack_votes
    description: One row per member in a GovTrack roll-call file, renamed and cast.
  - name: stg_voteview_members
    description: One row per ICPSR id, chamber and Congress, renamed and cast.
  - name: stg_voteview_roll_calls
    description: One row per Voteview roll call, renamed and cast.
  - name: stg_voteview_votes
    description: One row per Voteview roll call and ICPSR id, renamed and cast.
  - name: stg_fec_totals
    description: One row per line of a weball file, renamed and cast.
  - name: stg_fec_candidates
    description: One row per line of a cn file, renamed and cast.
  - name: stg_fec_committees
    description: One row per line of a cm file, renamed and cast.
  - name: stg_fec_transactions
    description: One row per line of a pas2 file, renamed and cast.
  - name: stg_labels
    description: One row per line of a labels file, renamed and cast.
