//! The fields of `game` and `mode` that the records page is made from.

use super::args::Fields;
use super::{Args, Name, Text};
use crate::script::manifest::RankedBy;
use crate::script::medals::{Medal, Medals};
use crate::script::titles::Total;
use mlua::{Result, Table};

const MOST_TOTALS: usize = 12;

/// `{ bronze = 1, silver = 2, gold = 3 }`, or the three in a list.
pub fn medals(mode: &Fields, ranked_by: RankedBy) -> Result<Option<Medals>> {
    let Some(table) = mode.get::<Option<Table>>("medals")? else { return Ok(None) };
    let args = mode.args;
    let mut goals: Vec<f64> = args.list("medals", &table)?;
    if goals.is_empty() {
        let (mut named, names) =
            (Args::of_table(args.function, &table), Medal::ALL.map(Medal::name));
        let fields = named.next_fields("medals", &names)?;
        goals = names.iter().map(|name| fields.get(name)).collect::<Result<_>>()?;
    }
    let Ok(goals) = <[f64; 3]>::try_from(goals) else {
        return args.refuse("medals must have three figures: bronze, silver and gold");
    };
    if let Some(goal) = goals.iter().find(|goal| !(goal.is_finite() && **goal > 0.0)) {
        return args.wrong("each of medals", "a finite number above 0", goal);
    }
    let medals = Medals { goals, are_times: ranked_by == RankedBy::Time };
    match ranked_by {
        RankedBy::Nothing => args.refuse("a mode with ranked_by = false can have no medals"),
        _ if medals.are_in_order() => Ok(Some(medals)),
        RankedBy::Time => args.refuse("in a race medals are seconds, so gold must be the least"),
        RankedBy::Outcome | RankedBy::Score => args.refuse(
            "medals are points, so they must rise from bronze to gold; \
             for seconds, add ranked_by = \"time\"",
        ),
    }
}

/// `{ { "Lines cleared", "lines" }, ... }`
pub fn totals(game: &Fields) -> Result<Vec<Total>> {
    let (args, pairs) = (game.args, game.list::<Table>("totals")?);
    if pairs.len() > MOST_TOTALS {
        return args.refuse(format!("totals is over the limit of {MOST_TOTALS} entries"));
    }
    let mut totals = Vec::new();
    for pair in pairs {
        let Text(label) = args.convert("a total's label", &pair.raw_get(1)?)?;
        let Name(key) = args.convert("a total's saved key", &pair.raw_get(2)?)?;
        totals.push(Total { label, key });
    }
    Ok(totals)
}
