"""Where a bill's text went: into which laws, into which moving bills, and what a law carried."""

# A shell that was given no new short title is not called by its old one.
SHELLS = "select bill_id from text_profiles where is_whole group by bill_id having arg_max(is_shell, place)"
NAMES = f"""
    select bill_id, is_shell, coalesce(
        if(is_shell and current_short_title = short_title, null, current_short_title),
        if(is_shell, current_title, short_title), current_title, title
    ) as name
    from (select bills.*, shells.bill_id is not null as is_shell
        from bills left join ({SHELLS}) as shells using (bill_id))
"""
CARRIED_BY = f"""
    select own.bill_id, law_bill_id, name, share, enacted_on from law_routes as own
    join ({NAMES}) as laws on laws.bill_id = law_bill_id where route = 'carried'
"""
CARRIES = """
    select law_bill_id, bill_id, coalesce(short_title, title) as name, share from law_routes join bills using (bill_id)
    where route = 'carried'
"""
HELD_BY = f"""
    select own.bill_id, holder_id, name, share, stage, p_enact from bill_holders as own
    join ({NAMES}) as holders on holders.bill_id = holder_id join bill_forecasts on bill_forecasts.bill_id = holder_id
    where stage != 'introduced' and own.bill_id not in (select bill_id from law_routes where not is_shell)
"""
# Put before `NAMES` or `STANDINGS`, this spares them the bills that are not in the parameter, a string of ids.
ONLY_ASKED = "with asked as (select unnest(string_split(?, ' ')) as bill_id), " + ", ".join(
    f"{name} as (from {name} semi join asked using (bill_id))"
    for name in ("bills", "text_profiles", "bill_stages")
)
