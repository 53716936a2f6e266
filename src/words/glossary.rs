//! The game's own words, and what each means.

pub struct Term {
    pub word: &'static str,
    pub meaning: &'static str,
    /// Whether it is in nearly every sentence, and so is explained only on its own gauge.
    pub is_everyday: bool,
}

const fn everyday(word: &'static str, meaning: &'static str) -> Term {
    Term { word, meaning, is_everyday: true }
}

const fn special(word: &'static str, meaning: &'static str) -> Term {
    Term { word, meaning, is_everyday: false }
}

pub const TERMS: [Term; 24] = [
    everyday("Hull", "How much damage a ship can take. At 0 it is destroyed."),
    everyday("Shields", "They take damage before the hull does. Yours grow back a little every turn."),
    everyday("Power", "What you pay for actions with. Most cost 1, and you get it all back each turn."),
    everyday("Sector", "One square of a battle's board, named by its row and then its column."),
    special("Resolve", "Your side's will to fight. Each hit on a colony costs 1, and at 0 you lose."),
    special("Tractor", "The beam that pushes or pulls a ship one sector. The ship's aim moves with it."),
    special("Crossfire", "One enemy's shot hitting another enemy."),
    special("Collision", "A ship pushed into something. Both lose 1 hull, whatever their shields."),
    special("Nova", "A star's explosion, which damages everything beside it. A torpedo sets one off."),
    special("Cloak", "It hides a ship. In an Engagement, shots from a distance pass through a cloaked ship."),
    special("Arrival", "An enemy that comes next turn at a dashed ring. It must wait if something is on the ring."),
    special("Quadrant", "One square of the map."),
    special("Stardate", "The map's unit of time. In a War you move once each stardate, and then every fleet does."),
    special("Siege", "A fleet surrounding a world. The world falls when the count beside it runs out."),
    special("Flagship", "An invader's greatest ship. Destroy it, and all of that invader's fleets go home."),
    special("Doctrine", "A trick that a fleet's ships share, such as firing in a fan."),
    special("Elite", "A stronger ship with a trick of its own."),
    special("Probe", "You can send one to scout a signal or to lure a fleet away. It takes no time."),
    special("Module", "An item that takes one of your ship's slots. A starbase can swap them."),
    special("Upgrade", "An item that takes no slot, and never comes off."),
    special("Rule-breaker", "A strong upgrade with a drawback. Only a flagship gives one."),
    special("Mark II", "The stronger form of a module. You get it by boarding a ship whose module you already have."),
    special("Pack", "A family of items that work well together. Each War uses four of the six."),
    special("Seed", "A number that fixes every roll of the dice, so that a game can be played again exactly."),
];

/// Those that begin a word of this text, in any letter case.
pub fn terms_in(text: &str) -> impl Iterator<Item = &'static Term> {
    let text = text.to_lowercase();
    TERMS.iter().filter(move |term| {
        let word = term.word.to_lowercase();
        text.match_indices(&word).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_found_in_any_form_but_not_inside_another_word() {
        let found = terms_in("The supernova cost 2 resolve, and two PROBES.").map(|term| term.word);
        assert_eq!(found.collect::<Vec<_>>(), ["Resolve", "Probe"]);
    }
}
