//! How items work together: what each causes and answers, and whether a ship could make use of one.

use super::{Fitting, Item, Items, Kit};
use crate::rules::{BasicAction, Effect, Happening, Happenings, Lent, Quality, Supply};

/// One item brings about what another answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub cause: Fitting,
    pub by: Happening,
    pub answer: Fitting,
}

impl Fitting {
    pub fn effects(self) -> impl Iterator<Item = Effect> {
        let of_action = self.item.data().action.iter().flat_map(|rule| &rule.effects);
        of_action.chain(self.triggers().flat_map(|trigger| &trigger.does.effects)).copied()
    }

    pub fn causes(self) -> Happenings {
        let in_answer = self.triggers().flat_map(|trigger| &trigger.does.effects).flat_map(|effect| effect.causes());
        (self.item.data().action.iter().flat_map(|rule| rule.causes(self.rating())))
            .chain(in_answer.copied())
            .chain(self.modifiers().flat_map(|modifier| modifier.causes()))
            .chain(self.qualities().filter_map(Quality::causes))
            .collect()
    }

    pub fn answers(self) -> Happenings {
        let adapts = matches!(self.item.data().lends, Some(Lent::BorgAdaptation(_)));
        (self.triggers().filter_map(|trigger| trigger.answers()))
            .chain(self.qualities().filter_map(Quality::answers))
            .chain(adapts.then_some(Happening::ShieldHit))
            .collect()
    }

    /// The link by which this one sets the other off, if there is one.
    pub fn link_to(self, answer: Self) -> Option<Link> {
        let by = self.causes().shared_with(answer.answers()).filter(|_| self.item != answer.item)?;
        Some(Link { cause: self, by, answer })
    }
}

impl Kit {
    /// In both directions, between an item and each of these.
    pub fn links_with(&self, fitting: Fitting) -> impl Iterator<Item = Link> {
        self.fittings.iter().flat_map(move |&own| [own.link_to(fitting), fitting.link_to(own)]).flatten()
    }

    /// The modules and upgrades that are of use now, and would not be with this item too.
    pub fn spoilt_by(&self, item: Item) -> impl Iterator<Item = Item> {
        let others = move |own: Fitting| self.fittings.iter().copied().filter(move |other| other.item != own.item);
        let is_spoilt = move |own: Fitting| {
            others(own).collect::<Items>().can_use(own)
                && !others(own).chain([item.into()]).collect::<Items>().can_use(own)
        };
        self.fittings.iter().filter(move |&&own| !own.item.is_trait() && is_spoilt(own)).map(|own| own.item)
    }

    /// Whether every rule of an item, its drawback too, would be felt on a ship with these others.
    pub fn can_use(&self, fitting: Fitting) -> bool {
        let has = |action: &BasicAction| !self.lacks(*action);
        let has_any = |actions: &[BasicAction]| actions.is_empty() || actions.iter().any(has);
        let is_plain = |action| self.has_plain(action);
        let is_caused = |happening| self.fittings.iter().chain([&fitting]).any(|own| own.causes().contains(happening));
        let is_possible = |happening| match happening {
            Happening::Jump => is_caused(happening),
            Happening::Nova => is_caused(happening) || has(&BasicAction::Torpedo),
            Happening::Collision | Happening::Crossfire | Happening::ShieldHit | Happening::Capture => true,
        };
        fitting.item.data().action.iter().all(|rule| {
            rule.replaces.is_none_or(is_plain) && (rule.spends != Some(Supply::Torpedo) || has(&BasicAction::Torpedo))
        }) && fitting.modifiers().all(|modifier| has_any(&modifier.of))
            && fitting.triggers().all(|trigger| has_any(&trigger.with))
            && fitting.answers().iter().all(is_possible)
            && fitting.qualities().all(|quality| !matches!(quality, Quality::Lacks(action) if !is_plain(action)))
            && fitting.effects().all(|effect| match effect {
                Effect::Again(action) => has(&action),
                Effect::Torpedoes(_) => has(&BasicAction::Torpedo),
                _ => true,
            })
    }
}
