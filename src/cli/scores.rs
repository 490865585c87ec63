//! `arcade scores`.

use super::{Failure, Places};
use crate::catalog::Catalog;
use crate::scores::{Contest, Score, ScoreTable};
use crate::script::{Medal, Recipe, Script};
use crate::store::Store;
use crate::value::Scalar;
use crate::{figures, terminal};
use serde_json::{Map, Value as Json, json};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print only this game's
    game: Option<String>,
    /// Print a list of objects, for programs
    #[arg(long)]
    json: bool,
}

/// A table with something in it.
struct Listing<'a> {
    contest: Contest,
    /// The rules in which it differs from the game's files as they are now, with its values.
    other_rules: Map<String, Json>,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    score: &'a Score,
    name: Option<&'a str>,
    medal: Option<Medal>,
}

fn rows_of<'a>(table: &ScoreTable, store: &'a Store) -> Vec<Row<'a>> {
    let row = |score: &'a Score| Row {
        score,
        name: store.name_on(score.id),
        medal: table.medal_for(score),
    };
    store.table(table).into_iter().map(row).collect()
}

pub fn run(places: &Places, arguments: Arguments) -> Result<(), Failure> {
    let (catalog, folder) = (places.catalog()?, places.data_folder()?);
    let (store, notice) =
        if Store::exists_in(&folder) { Store::load(&folder)? } else { Default::default() };
    if let Some(notice) = notice {
        terminal::warn(notice);
    }
    let mut tables = store.tables();
    if let Some(typed) = &arguments.game {
        // A game that is gone may still have scores.
        let is_scored = tables.iter().any(|table| table.contest.game == typed.to_lowercase());
        let id = if is_scored { typed.to_lowercase() } else { catalog.game(typed)?.id.clone() };
        tables.retain(|table| table.contest.game == id);
    }
    let mut listings = Vec::new();
    for of_contest in tables.chunk_by(|a, b| a.contest == b.contest) {
        listings.extend(listings_of(of_contest, &catalog, &store));
    }
    if arguments.json {
        terminal::say(Json::from_iter(listings.iter().map(to_json)));
    } else if listings.is_empty() {
        terminal::say("There are no scores yet.");
    } else {
        terminal::say(Vec::from_iter(listings.iter().map(in_words)).join("\n\n"));
    }
    Ok(())
}

/// The table that a run would enter today comes first, and then those of other rules.
fn listings_of<'a>(stored: &[ScoreTable], catalog: &Catalog, store: &'a Store) -> Vec<Listing<'a>> {
    let contest = &stored[0].contest;
    let today = todays_table(contest, catalog)
        .map(|table| ScoreTable { contest: contest.clone(), ..table });
    let mut listings = Vec::new();
    if let Some(today) = &today {
        listings.push(Listing {
            contest: contest.clone(),
            other_rules: Map::new(),
            rows: rows_of(today, store),
        });
    }
    for table in stored {
        let (mut table, mut other_rules) = (table.clone(), Map::new());
        if let Some(today) = &today {
            if table.rules.agrees_with(&today.rules) {
                continue;
            }
            table.ranked_by = today.ranked_by;
            for (rule, value) in table.rules.differences(&today.rules) {
                let value =
                    value.map(|text| serde_json::from_str(text).unwrap_or_else(|_| text.into()));
                other_rules.entry(rule).or_insert(value.unwrap_or(Json::Null));
            }
        }
        listings.push(Listing {
            contest: contest.clone(),
            other_rules,
            rows: rows_of(&table, store),
        });
    }
    listings.retain(|listing| !listing.rows.is_empty());
    listings
}

fn todays_table(contest: &Contest, catalog: &Catalog) -> Option<ScoreTable> {
    let recipe = contest.recipe_from(Recipe::new(catalog.game(&contest.game).ok()?, 1))?;
    Some(ScoreTable::counting(
        &recipe,
        &Script::describe(recipe.clone()).ok()?,
        recipe.mods.clone(),
    ))
}

/// Without the quotes that JSON puts around text.
fn plain(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn to_json(Listing { contest, other_rules, rows }: &Listing) -> Json {
    let score = |Row { score, name, medal }: &Row| {
        let points = Scalar::from_number(score.points).to_json();
        let mut fields =
            json!({ "points": points, "time": score.time, "date": score.date, "name": name });
        if let Some(medal) = medal {
            fields["medal"] = medal.name().into();
        }
        fields
    };
    json!({
        "game": contest.game,
        "mode": contest.mode,
        "mods": contest.mod_ids(),
        "options": contest.option_values(),
        "rules": other_rules,
        "scores": Json::from_iter(rows.iter().map(score)),
    })
}

fn in_words(Listing { contest, other_rules, rows }: &Listing) -> String {
    let mut text =
        format!("{}: {}", contest.game, figures::setting(&contest.mode, &contest.mod_ids()));
    for (name, value) in contest.spelt_options() {
        text += &format!(", {name} = {value}");
    }
    if !other_rules.is_empty() {
        let rules = other_rules.iter().map(|(rule, value)| match value {
            Json::Null => rule.clone(),
            value => format!("{rule} = {}", plain(value)),
        });
        text += &format!(" (under other rules: {})", Vec::from_iter(rules).join(", "));
    }
    for (Row { score, name, medal }, place) in rows.iter().zip(1..) {
        text += &format!(
            "\n{place:4}  {:>10}  {}",
            figures::result(score.points, score.time),
            score.date
        );
        if let Some(name) = name {
            text += &format!("  {name}");
        }
        if let Some(medal) = medal {
            text += &format!("  ({})", medal.name());
        }
    }
    text
}
