//! From a file's values to a valid scenario.

use strum::VariantArray;
use toml::Spanned;

use super::fields::{FieldFault, Maybe, amount, fault, one_of, paragraphs, prose, whole};
use super::file::ScenarioFile;
use super::placement::Placement;
use super::rule_set::{self, allow_key};
use super::{LEVELS, Scenario, Scenery, classes, ships};
use crate::rules::patrol::Stardates;
use crate::rules::{Bonus, Content, Galaxy, MAX_STAT, Objective, Rules, Side, Terrain};

const MAX_NAME_CHARS: usize = 60;
const MAX_PROSE_CHARS: usize = 1000;

/// All but [`check_objective`].
pub(super) fn validate(file: &ScenarioFile, stem: &str, source: &str) -> Result<Scenario, FieldFault> {
    let rules = one_of("rules", &file.rules, Rules::VARIANTS.iter().map(|&rules| (rules, rules)))?;

    allow_key(rules, "size", &file.size)?;
    allow_key(rules, "objective", &file.objective)?;
    allow_key(rules, "turns", &file.turns)?;
    allow_key(rules, "level", &file.level)?;
    allow_key(rules, "stardates", &file.stardates)?;
    allow_key(rules, "resolve", &file.resolve)?;
    allow_key(rules, "bonus", &file.bonus)?;
    allow_key(rules, "destroy", &file.destroy)?;
    allow_key(rules, "capture", &file.capture)?;
    allow_key(rules, "hazard", &file.hazard)?;
    allow_key(rules, "sky", &file.sky)?;
    allow_key(rules, "asteroid_rows", &file.asteroid_rows)?;
    (rule_set::of(rules).check_file)(file)?;

    let usual_size = rule_set::of(rules).usual_size;
    let sizes = rule_set::sizes_of(rules);
    let galaxy = Galaxy { rules, size: whole("size", &file.size, sizes)?.unwrap_or(usual_size) as i32 };
    let objectives = rules.rule_set().objectives.iter().map(|&objective| (objective, objective));
    let objective = file.objective.as_ref().map(|name| one_of("objective", name, objectives)).transpose()?;
    let levels = LEVELS.into_iter().chain(rule_set::of(rules).own_level).map(|name| (name, name));
    let bonuses = Bonus::VARIANTS.iter().map(|&bonus| (bonus, bonus));
    if let Some(count) = file.destroy.as_ref().or(file.capture.as_ref()).filter(|_| objective != Some(Objective::Solve))
    {
        return fault(count, "`destroy` and `capture` are for the objective \"solve\": leave them out");
    }
    if let Some(par) = file.par.as_ref().filter(|par| par.get_ref().goals().count() != 2) {
        return fault(par, "`par` needs exactly two of turns, hull and enemies: one for each extra star");
    }
    if let Some(par) = file.par.as_ref().filter(|par| par.get_ref().hull.is_some_and(|percent| percent > 100)) {
        return fault(par, "`hull` in `par` is a percentage: it must be from 0 to 100");
    }
    if let Some(hazard) = &file.hazard
        && let Err(reason) = hazard.get_ref().validate(galaxy.bounds())
    {
        return fault(hazard, format!("in `hazard`, {reason}"));
    }
    let mut tips: Vec<_> = file.tip.iter().map(|tip| tip.get_ref().clone()).collect();
    for (tip, written) in tips.iter_mut().zip(&file.tip) {
        tip.text = prose("tip", &Spanned::new(written.span(), tip.text.clone()), MAX_PROSE_CHARS)?;
    }

    let mut placement = Placement::new(galaxy, file)?;
    let terrain = placement.terrain(file)?;
    let own_classes = classes::define(file, galaxy)?;
    Ok(Scenario {
        content: Content::being_read(),
        id: None,
        path: None,
        source: source.into(),
        name: file.name.as_ref().filter(|name| !name.get_ref().trim().is_empty()).map_or_else(
            || Ok(stem.chars().take(MAX_NAME_CHARS).collect()),
            |name| prose("name", name, MAX_NAME_CHARS),
        )?,
        briefing: story("briefing", &file.briefing)?,
        debrief: story("debrief", &file.debrief)?,
        advice: story("advice", &file.advice)?,
        scenery: Scenery {
            sky: whole("sky", &file.sky, 0..=MAX_STAT)?,
            asteroid_rows: file.asteroid_rows.as_ref().is_some_and(|rows| *rows.get_ref()),
        },
        galaxy,
        objective: objective.unwrap_or_default(),
        last_turn: whole("turns", &file.turns, 1..=MAX_STAT)?,
        par: file.par.as_ref().map(|par| *par.get_ref()),
        tips,
        level: file.level.as_ref().map(|name| one_of("level", name, levels)).transpose()?,
        resolve: whole("resolve", &file.resolve, 1..=MAX_STAT)?,
        bonus: file.bonus.as_ref().map(|name| one_of("bonus", name, bonuses)).transpose()?,
        to_destroy: whole("destroy", &file.destroy, 0..=MAX_STAT)?.unwrap_or(0),
        to_capture: whole("capture", &file.capture, 0..=MAX_STAT)?.unwrap_or(0),
        hazard: file.hazard.as_ref().map(|hazard| hazard.get_ref().clone()),
        stardates: amount("stardates", &file.stardates, 0.01)?.map(Stardates::new),
        ships: ships::plans(file, rules, &own_classes, &mut placement)?,
        own_classes,
        lists_board: (rule_set::of(rules).lists_board)(file),
        terrain,
    })
}

fn story(key: &str, text: &Maybe<String>) -> Result<String, FieldFault> {
    text.as_ref().map_or(Ok(String::new()), |text| paragraphs(key, text, MAX_PROSE_CHARS))
}

pub(super) fn check_objective(file: &ScenarioFile, scenario: &Scenario) -> Result<(), FieldFault> {
    match (&file.objective, unmet_need(scenario)) {
        (Some(objective), Some(need)) => {
            fault(objective, format!("the objective \"{}\" needs {need}", scenario.objective))
        }
        _ => Ok(()),
    }
}

fn unmet_need(scenario: &Scenario) -> Option<&'static str> {
    let has_beacon = scenario.terrain.iter().any(|plan| plan.kind == Terrain::Beacon);
    let marked = scenario.ships.iter().filter(|ship| ship.parts.marked.is_some()).count();
    let enemies = scenario.ships.iter().filter(|ship| ship.side == Side::Enemy).count() as u32;
    match scenario.objective {
        Objective::Survive if scenario.last_turn.is_none() => Some("`turns`, the number of turns to last"),
        Objective::Reach | Objective::Escort | Objective::Blockade if !has_beacon => Some("a [[beacon]] to reach"),
        Objective::Defend | Objective::Escort | Objective::Rescue
            if !scenario.ships.iter().any(|ship| ship.side == Side::Ally) =>
        {
            Some("a ship with `ally = true`")
        }
        Objective::Intercept | Objective::Capture if marked != 1 => Some("exactly one ship with `marked = true`"),
        Objective::Solve if scenario.last_turn.is_some() => Some("no `turns`, since a puzzle is one turn"),
        Objective::Solve if scenario.to_destroy + scenario.to_capture > enemies => {
            Some("as many enemies as `destroy` and `capture` ask for")
        }
        Objective::Demolish if marked == 0 => Some("a ship with `marked = true`"),
        Objective::Intercept if !has_beacon && scenario.last_turn.is_none() => {
            Some("a [[beacon]] to escape by, or `turns`")
        }
        _ => None,
    }
}
