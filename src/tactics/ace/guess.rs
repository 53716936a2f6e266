//! From the view to a model: which ships matter, and where the hidden ones may be.

use super::firepower::Firepower;
use super::map::RouteMap;
use super::model::{MOST_FRIENDS, MOST_SHIPS, Model, Position, ShipProfile, ShipState};
use crate::rules::classic::pursuit::Choices;
use crate::rules::{Contact, Dice, Parts, Sector, Ship, ShipId, Side, Terrain, View};
use crate::tactics::board;

const TRIES: usize = 24;
/// A blind guess stands this many turns, so that the ace goes and looks instead of dithering.
const TURNS_PER_HUNCH: u32 = 12;

struct Member<'a> {
    id: ShipId,
    side: Side,
    parts: &'a Parts,
    place: Result<Sector, &'a Contact>,
}

/// A model, and `samples` openings that differ in where the hidden ships are put.
pub fn model(view: &View, player: &Ship, blocked: &[Sector], samples: u32) -> (Model, Vec<Position>) {
    let modelled_ships = modelled_ships(view, player);
    let profiles = modelled_ships.iter().map(|member| ShipProfile::new(member.id, member.side, member.parts)).collect();
    let against = |attacker: &Member, target: &Member| match (attacker.side, target.side) {
        (Side::Player, Side::Enemy) | (Side::Enemy, Side::Player | Side::Ally) => {
            Firepower::by_step(attacker.id, attacker.parts, target.parts)
        }
        _ => Default::default(),
    };
    let model = Model {
        map: RouteMap::of(view, player.at),
        profiles,
        friends: (0..modelled_ships.len()).filter(|&ship| modelled_ships[ship].side != Side::Enemy).collect(),
        fire_order: view.rules().rule_set().fire_order,
        firepower: modelled_ships
            .iter()
            .map(|attacker| modelled_ships.iter().map(|target| against(attacker, target)).collect())
            .collect(),
    };
    let friends: Vec<_> = model.friends.iter().filter_map(|&ship| view.ship(modelled_ships[ship].id)).collect();
    let trails = std::array::from_fn(|friend| Some(friends.get(friend)?.parts.last_seen?.at));
    let mut seen = Position { states: Default::default(), turn: view.turn().number, trails };
    for (state, member) in seen.states.iter_mut().zip(&modelled_ships) {
        if let Ok(at) = member.place {
            *state = ShipState::new(member.id, at, member.parts, &friends);
        }
    }
    model.note_sightings(&mut seen, |profile| profile.has_cloak);

    let nebulae = board::all(view, Terrain::Nebula);
    let opening = |sample: u32| {
        let (mut position, hunch) = (seen, u64::from(view.turn().number / TURNS_PER_HUNCH));
        for (ship, member) in modelled_ships.iter().enumerate() {
            let Err(contact) = member.place else { continue };
            let mut dice = Dice::new((hunch << 40) | (u64::from(sample) << 32) | u64::from(member.id.0));
            let mut guesses = blocked.to_vec();
            guesses.extend(foreseen(view, &model, &position, contact, ship, &mut dice));
            guesses.extend((0..TRIES).filter_map(|_| hunch_about(view, contact, &nebulae, &mut dice)));
            let fits = |at: &Sector| model.is_free(*at, &position) && view.could_be_at(contact, *at);
            let last_resort = contact.parts.last_seen.map(|seen| seen.at).filter(|at| at.steps_to(player.at) > 1);
            if let Some(at) = guesses.into_iter().find(fits).or(last_resort) {
                position.states[ship] = ShipState::new(member.id, at, member.parts, &friends);
            }
        }
        position
    };
    let is_uncertain = modelled_ships
        .iter()
        .zip(&model.profiles)
        .any(|(member, profile)| member.place.is_err() || profile.tactic.chases());
    let openings = (0..if is_uncertain { samples } else { 1 }).map(opening).collect();
    (model, openings)
}

fn modelled_ships<'a>(view: &'a View, player: &'a Ship) -> Vec<Member<'a>> {
    let seen = |ship: &'a Ship| Member { id: ship.id, side: ship.side, parts: &ship.parts, place: Ok(ship.at) };
    let hidden =
        |contact: &'a Contact| Member { id: contact.id, side: Side::Enemy, parts: &contact.parts, place: Err(contact) };
    let nearest = |mut members: Vec<Member<'a>>, most: usize| {
        members.sort_by_cached_key(|member| {
            let known = member.place.ok().or(member.parts.last_seen.map(|seen| seen.at));
            (known.map_or(u32::MAX, |at| at.steps_to(player.at)), member.place.is_err())
        });
        members.truncate(most);
        members
    };
    let mut modelled_ships =
        nearest(view.ships().iter().filter(|ship| ship.side == Side::Ally).map(seen).collect(), MOST_FRIENDS - 1);
    let enemies = view.enemies().map(seen).chain(view.contacts.iter().map(hidden)).collect();
    modelled_ships.extend(nearest(enemies, MOST_SHIPS - 1 - modelled_ships.len()));
    modelled_ships.sort_by_key(|member| member.id);
    modelled_ships.insert(0, seen(player));
    modelled_ships
}

/// Where a hunter seen last turn will have gone, if it has kept to its habits.
fn foreseen(
    view: &View,
    model: &Model,
    position: &Position,
    contact: &Contact,
    ship: usize,
    dice: &mut Dice,
) -> Option<Sector> {
    let (at, _) = view.drift(contact).filter(|(_, reach)| *reach == contact.parts.range())?;
    let mut before = *position;
    before.states[ship] = ShipState { at, presence: 1.0, ..ShipState::default() };
    let mut pursuits = model.pursuits(&before);
    for earlier in (0..ship).filter(|&earlier| position.states[earlier].is_there()) {
        pursuits.record_move(&model.mover(earlier, position), position.states[earlier].at);
    }
    match pursuits.choices(&model.mover(ship, &before), |to| model.is_free(to, position)) {
        Choices::Among(best) => dice.pick(&best),
        Choices::Anywhere | Choices::Stay => None,
    }
}

fn hunch_about(view: &View, contact: &Contact, nebulae: &[Sector], dice: &mut Dice) -> Option<Sector> {
    let (centre, reach) = view.drift(contact).unwrap_or((Sector::default(), u32::MAX));
    if !contact.parts.is_cloaked() && reach > 3 {
        return dice.pick(nebulae);
    }
    let (low, high) = view.bounds().corners(centre, reach);
    Some(Sector::new(dice.between(low.row, high.row), dice.between(low.col, high.col)))
}
