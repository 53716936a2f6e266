//! Which actions there are for a kind, or for a sector.

use crate::rules::engagement::{Action, ActionKind, EngagementRefusal, Position};
use crate::rules::{ANY_RANGE, BasicAction, Direction, Effect, Sector, Side, Subject, Terrain, View};
use crate::words::engagement::action_name;
use crate::words::{cards, count};

const OFF_LINE: &str = "That is not on a line from your ship: lines run straight or diagonally.";

/// The position, until the battle is over.
pub(super) fn in_play(view: &View) -> Option<Position<'_>> {
    view.position().filter(|_| view.turn().ending.is_none())
}

/// Each action of this kind that is worth offering, with its target: enemies first, as what is usually meant.
pub(super) fn choices(view: &View, kind: ActionKind) -> Vec<(Action, Sector)> {
    let Some(position) = in_play(view) else { return Vec::new() };
    let allowed = position.actions().filter(|action| action.kind() == kind);
    let mut choices: Vec<_> = allowed.filter_map(|action| Some((action, position.target(action).ok()?))).collect();
    let (kit, effect) = (position.player().kit, position.capability(kind).map(|own| own.rule.effects[0]));
    choices.retain(|&(action, at)| match action {
        _ if matches!(effect, Some(Effect::LendShield | Effect::Vault)) => true,
        Action::Push(direction) if effect == Some(Effect::Push) => {
            position.board.contains(at.toward(direction))
                || kit.edge_damage.is_some()
                || kit.answers_hits_of(BasicAction::Push)
        }
        // A star shrugs them off, unless an item makes something of that, or any shot earns a slip.
        Action::Phasers(_) if position.all(Terrain::Star).contains(at) => {
            kit.follows_up(BasicAction::Phasers, Subject::Star) || kit.devices.iter().any(|(_, rule)| rule.follows_shot)
        }
        _ => !position.all(Terrain::Colony).contains(at),
    });
    choices.sort_by_key(|&(_, at)| view.ship_at(at).is_none_or(|ship| ship.side != Side::Enemy));
    choices
}

/// Whether a push reaches what is on this sector, and is left out because it has nowhere to go.
pub(super) fn is_against_edge(view: &View, at: Sector) -> bool {
    let is_push_at =
        |position: &Position, action: Action| action.kind() == ActionKind::Push && position.target(action) == Ok(at);
    view.ship_at(at).is_some()
        && view.position().is_some_and(|position| position.actions().any(|action| is_push_at(&position, action)))
        && choices(view, ActionKind::Push).iter().all(|&(_, target)| target != at)
}

/// The action that can be taken only now, straight after a shot.
pub(super) fn follow_up(view: &View) -> Option<ActionKind> {
    let position = view.position()?;
    let follows = |&kind: &ActionKind| position.capability(kind).is_some_and(|own| own.rule.follows_shot);
    position.kinds().filter(follows).find(|&kind| !choices(view, kind).is_empty())
}

pub(super) fn is_on_own_ship(kind: ActionKind) -> bool {
    match kind {
        ActionKind::Use(module) => module.data().action.as_ref().is_some_and(|rule| rule.shape.is_on_own_ship()),
        basic => basic == ActionKind::Shields,
    }
}

/// What can be done to the thing on this sector.
pub(super) fn actions_on(view: &View, at: Sector) -> Vec<Action> {
    let Some(position) = view.position() else { return Vec::new() };
    let all = position
        .kinds()
        .flat_map(|kind| choices(view, kind))
        .filter(|(action, target)| !action.kind().is_travel() || position.solid().contains(*target));
    all.filter(|&(action, target)| target == at || position.pierced_by(action).contains(at))
        .map(|(action, _)| action)
        .collect()
}

/// The action that pointing at a sector stands for: its target is there, or further along the same line.
pub(super) fn action_at(position: &Position, kind: ActionKind, at: Sector) -> Result<Action, String> {
    let here = position.player().at;
    position.check_kind(kind).map_err(|refusal| refusal.to_string())?;
    if let ActionKind::Use(device) = kind {
        let action = Action::Use(device, at);
        return position
            .check(action)
            .map(|()| action)
            .or(Err(format!("Choose a marked sector. {}", cards::action(kind, position.player().parts()))));
    }
    let is_toward = |&direction: &Direction| position.line(here, direction, ANY_RANGE).contains(at);
    let direction = match Direction::ALL.into_iter().find(is_toward) {
        _ if kind == ActionKind::Shields => Direction::default(),
        _ if kind == ActionKind::Move && here.steps_to(at) != position.reach_of(kind) => {
            let step = count(position.reach_of(kind), "sector");
            return Err(format!("You cannot get there in this turn. Each move is {step}, and the lit ones are open."));
        }
        direction => direction.ok_or(OFF_LINE)?,
    };
    let (action, is_solid) = (kind.toward(direction).ok_or(OFF_LINE)?, position.solid().contains(at));
    let is_cloaked = position.enemies().any(|enemy| enemy.at == at && enemy.ship.parts.is_cloaked());
    match position.target(action) {
        Ok(target) if target == at || !is_solid && here.steps_to(at) < here.steps_to(target) => Ok(action),
        Ok(_) if position.pierced_by(action).contains(at) => Ok(action),
        _ if is_cloaked && !here.is_adjacent_to(at) => Err(EngagementRefusal::PassesCloak.to_string()),
        _ if is_solid && here.steps_to(at) > position.reach_of(kind) => {
            let name = action_name(kind, position.player().kit).to_lowercase();
            Err(format!("That is too far. The range of {name} is {}.", count(position.reach_of(kind), "sector")))
        }
        Ok(_) if kind == ActionKind::Shields => Err("Shields are for your own ship: click it.".into()),
        Ok(_) => Err("Something else is first on that line.".into()),
        Err(refusal) => Err(refusal.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::harness::Game;

    #[test]
    fn every_action_of_every_puzzles_solution_is_offered() {
        let is_offered = |puzzle: &&crate::scenario::puzzles::Puzzle| {
            let mut view = View::of(crate::tactics::puzzles::first_prompt(puzzle.setup().opening()));
            puzzle.solution.iter().all(|&action| {
                let is_offered = choices(&view, action.kind()).iter().any(|&(own, _)| own == action);
                view = crate::tactics::engagement::Preview::of(&view, &[action]).unwrap().before_fire;
                is_offered
            })
        };
        let hidden = crate::scenario::puzzles::shipped().iter().filter(|puzzle| !is_offered(puzzle));
        assert_eq!(hidden.map(|puzzle| puzzle.number).collect::<Vec<_>>(), [0; 0]);
    }

    #[test]
    fn piercing_phasers_can_be_pointed_at_every_enemy_that_they_would_hit() {
        let source = "rules = 'engagement'\ncolony = [{ at = [3, 4] }]\nship = [\
            { class = 'federation', player = true, at = [3, 3], add = ['piercing', 'antiproton'] },\
            { class = 'klingon', at = [3, 5], aim = 'n' }, { class = 'borg', at = [3, 6], aim = 'n' },\
            { class = 'bird_of_prey', at = [6, 3], aim = 's' }]";
        let mut game = Game::from_source(source, 1);
        let view = game.record.view();
        for (at, direction) in [([3, 5], Direction::E), ([3, 6], Direction::E), ([6, 3], Direction::S)] {
            let shot = Action::Phasers(direction);
            assert_eq!(action_at(&view.position().unwrap(), ActionKind::Phasers, at.into()), Ok(shot));
            assert_eq!(actions_on(&view, at.into()), [shot]);
        }
        assert_eq!(game.play("phasers e").ship(2).parts.hull_now(), 2, "the two modules add up to 3");
    }

    #[test]
    fn a_push_at_the_edge_is_offered_only_if_it_shears() {
        let pushes = |key| {
            let module = crate::rules::Item::named(key).unwrap();
            let game = Game::new(crate::tests::harness::example(module)).staged(|scene| {
                (scene.ships[0].at, scene.ships[1].at, scene.terrain) = ([2, 2].into(), [2, 4].into(), Vec::new());
            });
            (choices(&game.view(), ActionKind::Push).len(), is_against_edge(&game.view(), [2, 4].into()))
        };
        assert_eq!(["shear", "warheads"].map(pushes), [(1, false), (0, true)]);
    }
}
