with govtrack as (
    select * replace (
        if(category = 'unknown', {{ question_category("lower(split_part(question, ':', 1))") }}, category) as category
    )
    from {{ ref('int_govtrack_roll_calls') }}
),

published as (
    select
        roll_call_id, congress, chamber, number, voted_on, question, description, category,
        if(category = 'quorum', 'quorum', threshold) as threshold, result, bill_id,
        -- The House numbers an amendment within its bill; only the Senate's numbers are those of S.Amdt.
        case when amendment_type in ('s', 'h') then amendment_type || 'amdt' || amendment_number || '-' || congress end
            as amendment_id,
        tie_break, null::int as stated_yeas, null::int as stated_nays, 'govtrack' as source
    from govtrack
    union all
    select
        roll_call_id, congress, chamber, number, voted_on, question, description, category, threshold, result, bill_id,
        null, null, if(elects_speaker, 0, stated_yeas), if(elects_speaker, 0, stated_nays), 'voteview'
    from {{ ref('int_voteview_roll_calls') }}
    inner join {{ ref('int_voteview_categories') }} using (roll_call_id)
    anti join {{ ref('int_govtrack_roll_calls') }} using (roll_call_id)
),

-- An impeachment outlives its Congress, and the publishers then cite the resolution as if it were the new one's.
impeachments as (
    select bill_type || number || '-' || (congress + 1) as cited_as, bill_id as impeachment_id
    from {{ ref('bills') }}
    where bill_type = 'hres' and title ilike 'impeaching %'
),

rolls as (
    select published.* replace (
        if(
            published.chamber = 'senate' and published.bill_id like 'hres%'
            and coalesce(cited.introduced_on > voted_on, impeachment_id is not null),
            split_part(published.bill_id, '-', 1) || '-' || (published.congress - 1), published.bill_id
        ) as bill_id,
        -- The Clerk leaves the tally and result of a vacated vote in place, and says so in its description.
        if(regexp_matches(concat(question, ' ', description), '(?i)(proceedings on roll ?call|this vote)[^.]* vacated'), 'Vacated', result)
            as result
    )
    from published
    left join {{ ref('bills') }} as cited using (bill_id)
    left join impeachments on cited_as = published.bill_id
),

-- Delegates vote in the Committee of the Whole, which passes nothing.
tallies as (
    select
        roll_call_id,
        count(*) filter (position = 'yea') as yeas,
        count(*) filter (position = 'nay') as nays
    from {{ ref('member_votes') }}
    inner join rolls using (roll_call_id)
    where not (is_delegate and category in ('passage', 'passage-suspension', 'veto-override'))
    group by roll_call_id
)

select
    rolls.* exclude (stated_yeas, stated_nays, source),
    coalesce(yeas, stated_yeas, 0)::int as yeas,
    coalesce(nays, stated_nays, 0)::int as nays,
    source
from rolls
left join tallies using (roll_call_id)
