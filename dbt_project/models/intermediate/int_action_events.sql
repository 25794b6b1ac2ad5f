{% set wordings = action_wordings() %}

-- Most actions share their words with thousands of others: each wording is read once.
with matched as (
    select text, action_codes, unnest(list_filter([
        {%- for event, chamber, pattern, codes in wordings %}
        {
            'event': '{{ event }}',
            'chamber': {{ "'" ~ chamber ~ "'" if chamber else 'null' }},
            'is_worded': regexp_matches(text, '{{ pattern }}'),
            'is_coded': {{ 'list_has_any(action_codes, ' ~ codes ~ ')' if codes else 'false' }}
        },
        {%- endfor %}
    ], lambda found: found.is_worded or found.is_coded)) as meaning
    from (select distinct text, coalesce(action_codes, []) as action_codes from {{ ref('int_actions') }})
),

-- Where one event's words or code hold another's, the narrower event is what happened.
meanings as (
    select text, action_codes, meaning.event as event, meaning.chamber, meaning.is_worded, meaning.is_coded from matched
    window action as (partition by text, action_codes)
    qualify not case event
        when 'passed' then list_has_any(
            list(event) over action, ['passed_en_bloc', 'passed_in_part', 'override_passed', 'concurred']
        )
        when 'failed' then list_contains(list(event) over action, 'override_failed')
        when 'cloture_invoked' then list_contains(list(event) over action, 'cloture_rejected')
        when 'motion_to_proceed_agreed' then list_contains(list(event) over action, 'motion_to_proceed_rejected')
        else false
    end and not (event like 'motion_to_proceed%' and contains(text, 'reconsider'))
),

events as (
    select
        actions.record_id, actions.position, actions.last_position, actions.acted_on, actions.text,
        event, meanings.chamber, is_worded, is_coded,
        -- A motion en bloc, or a rule, is on the record of every measure that it touches: only the bill's own entry counts.
        case when event = 'passed_en_bloc' or event = 'passed' and contains(actions.text, ' considered ') then
            regexp_replace(regexp_replace(lower(actions.text), '^pursuant to .*?res\. ?\d+', ''), '[ .]', '', 'g')
        end as measures_named,
        '(?:^|[:;,]|and|bill)' || bill_type || number || '(?:,?(asamended)|$|\D)' as own_entry,
        list_contains(meanings.action_codes, '8000') as library_says_passed
    from {{ ref('int_actions') }} as actions
    inner join meanings on actions.text = meanings.text and coalesce(actions.action_codes, []) = meanings.action_codes
    inner join {{ ref('int_bill_records') }} using (record_id)
    -- Some records carry actions of the bill with the same number in another Congress.
    where acted_on between {{ first_day('congress') }} and {{ last_day('congress') }} + 60
)

select
    record_id, position, last_position, acted_on,
    if(event = 'passed_en_bloc', 'passed', event) as event,
    chamber,
    case
        when event = 'passed_en_bloc' then regexp_extract(measures_named, own_entry, 1) != ''
        when event not in ('passed', 'concurred', 'receded') then null
        when regexp_matches(text, '(?i)with (an? |the |further |\w+ House |House |portion of )*amendments?|as amended|amended preamble|and an amendment to the title|with the \w+ portion')
            then true
        -- The House's "On passage" does not say whether it changed the text.
        when event != 'passed' or chamber = 'senate' or starts_with(text, 'On motion to suspend') then false
    end as amends,
    event in ('concurred', 'receded') and regexp_matches(text, '(?i)portion|to the title|numbered|\bNos?\. \d+ to') as is_partial,
    is_worded,
    is_coded or event like 'passed%' and library_says_passed as is_coded
from events
where measures_named is null or library_says_passed or regexp_matches(measures_named, own_entry)
    or event = 'passed' and not regexp_matches(measures_named, '\d(is|was)considered')
