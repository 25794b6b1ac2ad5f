acted_at: When the committee acted, as the publisher stamps it.
acted_on: Day of the action.
acted_time: Time of day of the action, where given.
action_code: The Library of Congress's code for the action.
action_codes: The Library of Congress's codes for the action.
activity: What the committee did, in the publisher's words.
agreed_by_both_on: Day on which both chambers had agreed to one text.
agreed_on: Day on which both chambers had agreed to one text, as things stood.
agreed_through: How the chambers came to one text.
amendment_author: Who offered the amendment voted on, in the House Clerk's words.
amendment_number: Number of the amendment voted on.
amendment_type: Whose amendment was voted on, as the publisher codes it.
amends: Whether the action changes the measure's text; null if its words do not say.
amount: Dollars.
assigned_on: Day on which the member got the seat.
bill_id: The measure, such as hr1-116.
bill_number: The measure or nomination voted on, as Voteview writes it.
bill_type: hr, s, hjres, sjres, hconres, sconres, hres or sres.
bioguide_id: The person's id in the Biographical Directory of Congress.
bioname: The member's name in Voteview.
body: The text, without cover, markup or struck passages.
born_on: Day of birth.
campaign_committee_id: FEC id of the candidate's principal campaign committee.
can_become_law: Whether it is a bill or joint resolution.
cand_contrib: Dollars given by the candidate.
cand_id: FEC id of the candidate.
cand_loans: Dollars lent by the candidate.
cand_name: The candidate's name in the FEC's files.
cand_office_st: State of the office sought.
cand_pcc: FEC id of the candidate's principal campaign committee.
cand_pty_affiliation: The candidate's party, as the FEC codes it.
candidate_id: FEC id of the candidate.
candidate_name: The candidate's name in the FEC's files.
cash_on_hand: Cash at the close of the period, in dollars.
cast_code: Voteview's code for how the member voted.
category: The kind of roll call; in a file of labels, the bill's functional category.
caucus: The party that the member organises with.
chamber: The House or the Senate.
check_name: The check that the exception is for.
checked_on: Day on which the publisher last confirmed the file.
claims_presentation: Whether any action so far says that the measure went to the President.
class: Senate class of the seat.
clerk_rollnumber: The chamber's own number for the roll call, within its session.
cmte_dsgn: The FEC's designation of the committee.
cmte_id: FEC id of the committee; in a transaction, of the one that filed it.
cmte_nm: Name of the committee.
cmte_refunds: Dollars refunded to committees.
cmte_tp: The FEC's type of the committee.
code: GPO's code for a kind of version, such as rh or enr.
coh_cop: Cash on hand at the close of the period, in dollars.
committee_code: Stewart and Woon's number for the committee.
committee_id: The committee's code, such as HSAG.
committee_ids: Codes of the committees that the action involves.
committee_name: The committee's name.
committee_names: Names of the committees that the action involves.
complete_through: Last day that the Congress's records cover.
congress: Number of the Congress.
connected_org_nm: Name of the organisation behind the committee.
covered_through: Last day that the totals cover.
cvg_end_dt: Last day that the totals cover.
cycle: Even year that ends the two-year election cycle.
date: Day of the roll call.
day_number: Place of the day among those on which something happened to the measure.
description: What the roll call was about.
disbursements: All spending, in dollars.
display_title: The title that the publisher now shows.
district: House district; 0 for a state at large.
donor_id: FEC id of the committee that gives or spends.
donor_name: Name of the committee that gives or spends.
donor_type: The FEC's type of that committee.
election: Which election the money is for, as the FEC codes it.
election_cycle: The cycle of the election that seated the member.
elects_speaker: Whether the roll call chooses a Speaker.
enacted_on: Day on which the measure became law.
ended_on: Day on which the spell ended.
event: What the action did.
failed_on: Day on which the measure failed a vote.
fec_ids: The person's FEC candidate ids.
file: The file in the archive that the row was read from.
file_num: The FEC's number for the report that lists the transaction.
file_stamp: The file's size and checksum, by which an unchanged one is known.
first_accepts: Whether the chamber of origin accepted its counterpart's text that day.
first_adopted_report: Whether the chamber of origin has adopted a conference report.
first_adopts_report: Whether the chamber of origin adopted a conference report that day.
first_amends: Whether the chamber of origin changed the text that day.
first_disagrees: Whether the chamber of origin disagreed to an amendment that day.
first_ends_accepting: Whether the chamber of origin ended the day by accepting the whole text.
first_listed_on: First day on which a roll call lists the member.
first_missing_after_on: First day after that on which the roll calls no longer list the member.
first_name: First name.
first_overrides: Whether the chamber of origin voted to override a veto that day.
first_overrode: Whether the chamber of origin has voted to override the veto.
first_passed_on: Day on which the chamber of origin passed the measure, as things stood.
first_passes: Whether the chamber of origin passed the measure that day.
first_passes_part: Whether the chamber of origin passed a part of the measure that day.
first_recedes: Whether the chamber of origin receded from its own position that day.
first_rejects_report: Whether the chamber of origin rejected a conference report that day.
first_vacates_action: Whether the chamber of origin undid an earlier action that day.
first_vacates_passage: Whether the chamber of origin undid its passage that day.
former_id: A bioguide id that the person no longer has.
former_ids: Bioguide ids that the person no longer has.
former_names: Names that the committee had in earlier Congresses.
from_candidate: Dollars given by the candidate.
from_individuals: Dollars from people.
from_own_committees: Dollars moved from the candidate's other committees.
from_pacs: Dollars from political committees other than parties.
from_parties: Dollars from party committees.
full_name: The person's name as usually written.
functional_category: The bill's functional category, from a user's file of labels.
gender: M or F.
given_on: Day of the transaction.
govtrack_id: The person's id at GovTrack.
hearing_on: Day of the first hearing.
how: How the term was won, where not by a regular election.
icpsr: Voteview's number for the member.
icpsr_id: The person's ICPSR number.
id_kind: The scheme that `other_id` belongs to.
in_congress: The Congress in which the former id means this person.
indiv_refunds: Dollars refunded to people.
introduced_on: Day of introduction.
is_appointed: Whether the member was appointed to the term.
is_chosen: Whether this record is the one that the marts use for its measure, or for its version of a text.
is_cleared: Whether the measure was cleared for the President that day.
is_coded: Whether the publisher's code says that this event happened.
is_conference_report_filed: Whether a conference report was filed that day.
is_cosponsor: False for the sponsor.
is_delegate: Whether the member is a delegate or resident commissioner.
is_enacted: Whether the measure became law that day.
is_introduced: Whether it is the text as introduced.
is_latest: Whether this is the source's newest record of the measure.
is_left_unsigned: Whether the President let the measure go unsigned that day.
is_memo: Whether it is a memo entry, which the filer's totals leave out.
is_override_failed: Whether a vote to override a veto failed that day.
is_partial: Whether the action concerns only a part of the text.
is_pocket_vetoed: Whether the measure was pocket vetoed that day.
is_presented: Whether the measure was presented to the President that day.
is_second_chair: Whether the roster names this member as chair beside another.
is_vetoed: Whether the measure was vetoed that day.
is_whole: False for an amendment that changes only parts of the other chamber's text.
is_worded: Whether the action's words say that this event happened.
joined_on: Day on which the member signed the measure.
last_missing_before_on: Last day on which the roll calls did not yet list the member.
last_name: Last name.
last_position: The last place in the record at which the action is repeated.
legislator_id: The member's bioguide id.
lis_id: The senator's id in the Senate's own records.
listed_from: First roster day that the correction is for.
listed_name: The person's name as the source writes it.
listed_on: Day of the roster.
listed_through: Last roster day that the correction is for.
loans_from_candidate: Dollars lent by the candidate.
measure: The measure or nomination voted on, as Voteview writes it.
memo_cd: X for a memo entry, which the filer's totals leave out.
memo_text: The filer's note on the transaction.
mentions_redesignation: Whether the filer's note says that the money was moved to another election.
middle_name: Middle name.
name: The name as the source writes it.
nay_count: Nays, as Voteview states them.
needs_both_chambers: False for a simple resolution.
nickname: The name that the person goes by.
nominate_dim1: First DW-NOMINATE dimension.
nominate_dim2: Second DW-NOMINATE dimension.
number: The measure's or roll call's number.
office: The office held.
on_nomination: Whether the roll call is about a nomination.
ordered_reported_on: Day on which a committee first ordered the measure reported.
org_tp: The FEC's kind of the organisation behind the committee.
organization: Name of the organisation behind the committee.
organization_type: The FEC's kind of that organisation.
other_id: An id in another scheme; in an FEC transaction, that of the recipient.
other_pol_cmte_contrib: Dollars from political committees other than parties.
party: The person's party.
party_code: Voteview's number for the party.
party_letter: The party as the roll call lists it.
passed_house_on: Day on which the House passed the measure.
passed_origin_on: Day on which its own chamber passed the measure.
passed_senate_on: Day on which the Senate passed the measure.
pocket_vetoed_on: Day of a pocket veto.
pol_pty_contrib: Dollars from party committees.
policy_area: The Congressional Research Service's main subject for the measure.
position: Place of the row in its record's list; for a vote, how the member voted.
presented_on: Day on which the measure was presented to the President.
published_on: Day on which the summary appeared.
question: The question put.
rank: Place within the party on the committee; 1 is the most senior.
raw_vote: How the member voted, as the source has it.
reached_floor_on: Day on which the measure first reached a floor or calendar.
reached_on: Day on which the stage was reached.
reason: Why the row is there.
receipts: All receipts, in dollars.
recipient_committee_id: FEC id of the committee that received the money.
record: The offending row, as the check names it.
record_id: One source's record of one measure.
refunds_to_committees: Dollars refunded to committees.
refunds_to_individuals: Dollars refunded to people.
related_bill_id: The other measure.
relationship: How the two measures are related.
repetition: Which of its kind it is, from 1.
report_id: The FEC's number for the report that lists the transaction.
reported_on: Day on which a committee first reported the measure.
result: The result, in the chamber's words.
role: The member's office on the committee.
role_code: Stewart and Woon's code for a chair, ranking member or other office.
roll_call_id: The roll call, such as h1-116.2019.
rollnumber: Voteview's number for the roll call, within its Congress and chamber.
second_accepts: Whether the other chamber accepted its counterpart's text that day.
second_adopted_report: Whether the other chamber has adopted a conference report.
second_adopts_report: Whether the other chamber adopted a conference report that day.
second_amends: Whether the other chamber changed the text that day.
second_disagrees: Whether the other chamber disagreed to an amendment that day.
second_ends_accepting: Whether the other chamber ended the day by accepting the whole text.
second_overrides: Whether the other chamber voted to override a veto that day.
second_overrode: Whether the other chamber has voted to override the veto.
second_passed_on: Day on which the other chamber passed the measure, as things stood.
second_passes: Whether the other chamber passed the measure that day.
second_passes_part: Whether the other chamber passed a part of the measure that day.
second_recedes: Whether the other chamber receded from its own position that day.
second_rejects_report: Whether the other chamber rejected a conference report that day.
second_sends_amendment: Whether the other chamber's amendment reached the chamber of origin that day.
second_vacates_action: Whether the other chamber undid an earlier action that day.
second_vacates_passage: Whether the other chamber undid its passage that day.
senate_class: Senate class of the seat.
sequence: Place of the action among the measure's, in order of time.
session: The session of the Congress.
side: Whether the seat is the majority's or the minority's.
side_code: Stewart and Woon's code for the majority or the minority.
sponsor_id: Bioguide id of the sponsor.
source: Which publisher's record it is.
stage: A step on the way to law.
started_on: First day of the spell.
state: The state's postal code.
state_abbrev: The state's postal code.
stated_nays: Nays, as Voteview states them.
stated_yeas: Yeas, as Voteview states them.
sub_id: The FEC's own id for the transaction.
subject: A subject term of the Congressional Research Service.
suffix: Jr., III and the like.
surname: The last name, in the form in which names are matched.
term_started_on: First day of the term that the row is part of.
term_type: The office held, as the publisher codes it.
text: The publisher's words.
text_format: The form of the file that the text was read from.
text_from: Which chamber last changed the text; the other holds the measure.
thomas_id: The person's id in THOMAS.
threshold: The share of votes that carries the question.
tie_break: The Vice President's vote, if one was cast.
title: The title of the measure, or of the office.
title_type: Which kind of title it is, and of which version.
trans_from_auth: Dollars moved from the candidate's other committees.
transaction_amt: Dollars.
transaction_dt: Day of the transaction.
transaction_id: The FEC's own id for the transaction.
transaction_pgi: Which election the money is for, as the FEC codes it.
transaction_tp: The FEC's type of the transaction.
transaction_type: The FEC's type of the transaction.
ttl_disb: All spending, in dollars.
ttl_indiv_contrib: Dollars from people.
ttl_receipts: All receipts, in dollars.
undone_on: Day on which the stage stopped holding.
unresolved_name: The name as listed, where it matches no member.
updated_on: Day on which the publisher last changed the record.
version: The stage of the measure that a summary describes; for a text, GPO's code for it.
version_id: The bill and GPO's code for the version, such as hr748-116-enr.
veto_overridden_on: Day on which the second chamber overrode the veto.
veto_sustained_on: Day on which a vote to override the veto failed.
vetoed_on: Day of a veto.
vote: How the member voted, in the publisher's words.
vote_desc: What the roll call was about.
vote_question: The question put.
vote_result: The result, in the chamber's words.
voted_on: Day of the roll call.
voter_id: "The voter's id as listed: bioguide in the House, LIS in the Senate."
voter_key: The voter's listed id, or else the listed name.
voteview_number: Voteview's number for the roll call, within its Congress and chamber.
withdrawn_on: Day on which the cosponsor withdrew.
yea_count: Yeas, as Voteview states them.
