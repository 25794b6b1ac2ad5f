select
    congress,
    lower(chamber) as chamber,
    rollnumber as voteview_number,
    date as voted_on,
    session,
    clerk_rollnumber as number,
    yea_count as stated_yeas,
    nay_count as stated_nays,
    lower(bill_number) as measure,
    vote_result as result,
    vote_desc as description,
    vote_question as question
from {{ source('voteview', 'rollcalls') }}
