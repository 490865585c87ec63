//! `sound`. A call does all its reading and checking whether or not anyone is listening.

use super::args::Fields;
use super::{Args, Module, Name, Text, describe};
use crate::catalog::File;
use crate::script::Script;
use crate::script::context::{Context, Phase};
use crate::sound::{AudioFile, Instrument, LONGEST, MOST_EFFECTS, Notes, Part, Sound, Wave};
use mlua::{Lua, Result, Table, Value};
use std::ops::RangeInclusive;
use std::sync::Arc;

const MOST_PARTS: usize = 8;
const SHARE: RangeInclusive<f64> = 0.0..=1.0;
const SEMITONES: RangeInclusive<f64> = -96.0..=96.0;
const SECONDS: RangeInclusive<f64> = 0.0..=60.0;
const PART_FIELDS: [&str; 11] = [
    "notes", "wave", "step", "volume", "pitch", "slide", "duty", "attack", "decay", "sustain",
    "release",
];

impl Script {
    /// The effects asked for since this was last asked: the newest, if there were many.
    pub fn take_sounds(&self) -> Vec<Sound> {
        self.cx.sounds.borrow_mut().effects.drain(..).collect()
    }

    /// For a state that guesses at a match. It is heard, but only the confirmed run prints.
    pub(crate) fn listen_though_quiet(&self) {
        self.cx.sounds.borrow_mut().are_always_wanted = true;
    }

    /// The tune last asked for.
    pub fn music(&self) -> Option<Sound> {
        self.cx.sounds.borrow().music.clone()
    }
}

pub fn install(sound: &Module) -> Result<()> {
    sound.add("sound.play", |lua, cx, args| {
        if cx.phase.get() == Phase::Drawing {
            return args.refuse("draw may be skipped or repeated; play a sound where it happens");
        }
        let description = args.next("sound")?;
        let is_wanted = !cx.is_quiet.get() || cx.sounds.borrow().are_always_wanted;
        let sound = adjusted(lua, cx, args, description)?.filter(|_| is_wanted);
        let effects = &mut cx.sounds.borrow_mut().effects;
        effects.extend(sound.filter(|sound| !effects.contains(sound)));
        if effects.len() > MOST_EFFECTS {
            effects.pop_front();
        }
        Ok(())
    })?;
    sound.add("sound.music", |lua, cx, args| {
        let description = args.next::<Option<Value>>("sound")?.unwrap_or(Value::Boolean(false));
        let tune = adjusted(lua, cx, args, description)?;
        cx.sounds.borrow_mut().music = tune;
        Ok(())
    })?;
    sound.add("sound.length", |lua, cx, args| {
        let description = args.next("sound")?;
        Ok(adjusted(lua, cx, args, description)?.map_or(0.0, |sound| sound.seconds()))
    })
}

/// The sound described, as changed by the next argument. `false` describes none.
fn adjusted(lua: &Lua, cx: &Context, args: &mut Args, sound: Value) -> Result<Option<Sound>> {
    let sound = match &sound {
        Value::Boolean(false) => None,
        Value::Table(table) => Some(of_table(lua, cx, args, table)?),
        Value::String(_) => Some(match args.convert("sound", &sound)? {
            Text(name) if is_file_name(&name) => of_file(lua, cx, args, &name)?,
            Text(notes) => Sound::of_parts(vec![part(args, Instrument::default(), &notes)?]),
        }),
        _ => {
            let expected = "notes such as \"C4 E4 G4\", a file's name, a table or false";
            return args.wrong("a sound", expected, describe(&sound));
        }
    };
    let (volume, pitch) = adjustment(&args.next_fields("changes", &["volume", "pitch"])?)?;
    Ok(sound.map(|sound| sound.adjusted(volume, pitch)))
}

/// Whether it ends in something like `.wav`, as no notes can.
fn is_file_name(text: &str) -> bool {
    text.rsplit_once('.').is_some_and(|(_, ending)| {
        ending.len() >= 3
            && ending.starts_with(char::is_alphabetic)
            && ending.chars().all(char::is_alphanumeric)
    })
}

fn of_table(lua: &Lua, cx: &Context, args: &Args, table: &Table) -> Result<Sound> {
    let mut own = Args::of_table(args.function, table);
    if !table.raw_get::<Value>("file")?.is_nil() {
        let fields = own.next_fields("sound", &["file", "volume", "pitch"])?;
        let (volume, pitch) = adjustment(&fields)?;
        return Ok(of_file(lua, cx, args, &fields.get::<Name>("file")?.0)?.adjusted(volume, pitch));
    }
    let fields = own.next_fields("sound", &[&PART_FIELDS[..], &["parts", "file"]].concat())?;
    let shared = instrument(&fields, Instrument::default())?;
    let tables: Vec<Table> = fields.list("parts")?;
    let notes: Option<Text> = fields.get("notes")?;
    match tables.len() + usize::from(notes.is_some()) {
        0 => return args.refuse("a sound needs notes, parts or a file, as in { notes = \"C4\" }"),
        1..=MOST_PARTS => {}
        _ => return args.refuse(format!("over the limit of {MOST_PARTS} parts")),
    }
    let listed = tables.iter().map(|table| {
        let mut own = Args::of_table(args.function, table);
        let fields = own.next_fields("part", &PART_FIELDS)?;
        part(args, instrument(&fields, shared)?, &fields.get::<Text>("notes")?.0)
    });
    let parts = notes.map(|Text(notes)| part(args, shared, &notes)).into_iter().chain(listed);
    parts.collect::<Result<_>>().map(Sound::of_parts)
}

fn part(args: &Args, instrument: Instrument, notes: &str) -> Result<Part> {
    let part = Part { instrument, notes: Notes::parse(notes).or_else(|why| args.refuse(why))? };
    if part.seconds() > LONGEST {
        return args.refuse(format!("the notes are over the limit of {} minutes", LONGEST / 60.0));
    }
    Ok(part)
}

/// A part takes from `outer` what it doesn't say itself. Its volume and pitch build on the outer's.
fn instrument(fields: &Fields, outer: Instrument) -> Result<Instrument> {
    use Wave::{Noise, Saw, Square, Triangle};
    let waves = [("square", Square), ("triangle", Triangle), ("saw", Saw), ("noise", Noise)];
    let has_wave = fields.get::<Option<Value>>("wave")?.is_some();
    let (volume, pitch) = adjustment(fields)?;
    Ok(Instrument {
        wave: if has_wave { fields.choice("wave", &waves)? } else { outer.wave },
        step: number(fields, "step", 0.01..=60.0, outer.step)?,
        volume: outer.volume * volume,
        pitch: outer.pitch + pitch,
        slide: number(fields, "slide", SEMITONES, outer.slide)?,
        duty: number(fields, "duty", 0.05..=0.95, outer.duty)?,
        attack: number(fields, "attack", SECONDS, outer.attack)?,
        decay: number(fields, "decay", SECONDS, outer.decay)?,
        sustain: number(fields, "sustain", SHARE, outer.sustain)?,
        release: number(fields, "release", SECONDS, outer.release)?,
    })
}

fn adjustment(fields: &Fields) -> Result<(f64, f64)> {
    Ok((number(fields, "volume", SHARE, 1.0)?, number(fields, "pitch", SEMITONES, 0.0)?))
}

fn number(fields: &Fields, key: &str, range: RangeInclusive<f64>, default: f64) -> Result<f64> {
    let number = fields.or(key, default)?;
    if range.contains(&number) {
        return Ok(number);
    }
    let expected = format!("from {} to {}", range.start(), range.end());
    fields.args.wrong(key, expected, describe(&Value::Number(number)))
}

fn of_file(lua: &Lua, cx: &Context, args: &Args, name: &str) -> Result<Sound> {
    let file = cx.asset(lua, name).or_else(|error| file_of_an_add_on(cx, name).ok_or(error))?;
    cx.note_read(lua, file)?;
    if let Some((audio, _)) = cx.sounds.borrow().audio_files.get(&file.name) {
        return Ok(Sound::of_file(audio.clone()));
    }
    let audio = file.bytes.clone().and_then(AudioFile::open);
    let audio = audio.or_else(|why| args.refuse(format!("{}: {why}", file.shown)))?;
    let (charge, audio) = (cx.charge(lua, audio.footprint())?, Arc::new(audio));
    cx.sounds.borrow_mut().audio_files.insert(file.name.clone(), (audio.clone(), charge));
    Ok(Sound::of_file(audio))
}

/// A mod may name a file of its own in a rule, and then it is the game that plays it.
fn file_of_an_add_on<'a>(cx: &'a Context, name: &str) -> Option<&'a File> {
    let folders = cx.recipe.add_ons().filter_map(|(_, _, script)| {
        script?.name.rsplit_once('/').map(|(folder, _)| folder).filter(|at| at.contains('/'))
    });
    folders.filter_map(|folder| cx.recipe.files.get(&format!("{folder}/{name}"))).last()
}
