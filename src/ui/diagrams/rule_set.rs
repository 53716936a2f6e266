//! Each game's diagrams.

use super::sketch::Diagram;
use super::sketch::Mark::*;
use crate::presentation::Picture::*;
use crate::rules::Rules;

const SKIRMISH: &[Diagram] = &[
    Diagram {
        caption: "Weapons reach only the eight sectors around a ship.",
        marks: &[
            Area((0, 0), (2, 2)),
            Thing(Federation, (1, 1)),
            Thing(Jemhadar, (0, 2)),
            Thing(Borg, (1, 4)),
            OurShot((1, 1), (0, 2)),
        ],
    },
    Diagram {
        caption: "A cloaked ship is one move from where it was last seen.",
        marks: &[
            Area((0, 2), (2, 4)),
            Thing(Federation, (1, 0)),
            Faint(Klingon, (1, 3)),
            Move((1, 3), (0, 2)),
            Move((1, 3), (2, 2)),
        ],
    },
    Diagram {
        caption: "Click far off to travel. You stop before any risk.",
        marks: &[
            Thing(Federation, (2, 0)),
            Faint(Federation, (1, 2)),
            Thing(Jemhadar, (0, 4)),
            Move((2, 0), (1, 2)),
            Note("stops", (2, 2)),
        ],
    },
];

const DUEL: &[Diagram] = &[
    Diagram {
        caption: "Alongside, both ships fire at once.",
        marks: &[Thing(FighterHostile, (1, 3)), Thing(Fighter, (1, 2)), Note("1–100", (2, 2)), Note("1–100", (2, 3))],
    },
    Diagram {
        caption: "Out of reach, neither fires, and both repair.",
        marks: &[
            Faint(Fighter, (1, 3)),
            Thing(Fighter, (1, 1)),
            Thing(FighterHostile, (1, 4)),
            Move((1, 3), (1, 1)),
            Note("+40", (2, 1)),
            Note("+40", (2, 4)),
        ],
    },
];

const PATROL: &[Diagram] = &[
    Diagram {
        caption: "A torpedo needs a clear track. A star stops or turns it.",
        marks: &[
            Thing(Enterprise, (0, 0)),
            Thing(Battlecruiser, (0, 4)),
            Thing(Star, (1, 1)),
            Thing(Battlecruiser, (2, 2)),
            OurShot((0, 0), (0, 4)),
        ],
    },
    Diagram {
        caption: "Phasers at 1000 are shared, and fade with distance.",
        marks: &[
            Thing(Enterprise, (1, 0)),
            Thing(Battlecruiser, (0, 0)),
            Thing(Battlecruiser, (1, 4)),
            OurShot((1, 0), (1, 4)),
            Note("500", (0, 1)),
            Note("287", (0, 4)),
        ],
    },
    Diagram {
        caption: "Dock from any sector beside a starbase.",
        marks: &[Area((0, 2), (2, 4)), Thing(Starbase, (1, 3)), Thing(Enterprise, (1, 0)), Move((1, 0), (1, 2))],
    },
];

const AIM: Diagram = Diagram {
    caption: "A red arrow is a shot to come, after your turn.",
    marks: &[Thing(Klingon, (1, 1)), Thing(Colony, (1, 4)), Thing(Federation, (2, 1)), TheirShot((1, 1), (1, 4))],
};

const PUSH: Diagram = Diagram {
    caption: "Push a ship, and its aim moves with it.",
    marks: &[
        Faint(Klingon, (1, 1)),
        Thing(Klingon, (0, 1)),
        Thing(Colony, (1, 4)),
        Thing(Borg, (0, 4)),
        Thing(Federation, (2, 1)),
        OurShot((2, 1), (1, 1)),
        TheirShot((0, 1), (0, 4)),
    ],
};

const NOVA: Diagram = Diagram {
    caption: "A torpedo sets off a star, and hurts all that is beside it.",
    marks: &[
        Area((0, 2), (2, 4)),
        Thing(Star, (1, 3)),
        Thing(Klingon, (0, 4)),
        Thing(Jemhadar, (2, 3)),
        Thing(Federation, (1, 0)),
        OurShot((1, 0), (1, 3)),
    ],
};

const WAR: &[Diagram] = &[
    Diagram {
        caption: "On the map, fleets make for worlds and besiege them.",
        marks: &[
            Thing(Klingon, (0, 0)),
            Thing(Colony, (0, 3)),
            Thing(Borg, (2, 1)),
            Thing(Earth, (2, 4)),
            TheirShot((0, 0), (0, 3)),
            TheirShot((2, 1), (2, 4)),
        ],
    },
    Diagram {
        caption: "Warp to a fleet to fight it. The others move on meanwhile.",
        marks: &[
            Thing(Federation, (1, 0)),
            Thing(Klingon, (0, 2)),
            Thing(Colony, (0, 3)),
            Faint(Borg, (2, 1)),
            Thing(Borg, (2, 3)),
            Thing(Earth, (2, 4)),
            Move((1, 0), (0, 2)),
        ],
    },
    PUSH,
];

pub fn of(rules: Rules) -> &'static [Diagram] {
    match rules {
        Rules::Skirmish => SKIRMISH,
        Rules::Duel => DUEL,
        Rules::Patrol => PATROL,
        Rules::Engagement => &[AIM, PUSH, NOVA],
        Rules::Versus => &[AIM, PUSH],
        Rules::War => WAR,
    }
}
