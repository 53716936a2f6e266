//! The dice, against the library generator that the first release threw them with.

use crate::rules::{DamageRange, Dice};

/// These numbers came from rand 0.10. The larger ranges are the ones that need a second draw.
#[test]
fn the_dice_give_the_numbers_that_released_games_were_played_with() {
    let mut dice = Dice::new(1701);
    let mut digest = 0_u64;
    for count in (1..4000).chain([u32::MAX / 3; 500]) {
        let thrown = [
            dice.roll(DamageRange::whole_numbers(1, count)).into(),
            dice.between(-3, count as i32 / 2) as u64,
            dice.fork().fraction().to_bits(),
        ];
        digest = thrown.into_iter().fold(digest, |digest, number| digest.wrapping_mul(31).wrapping_add(number));
    }
    assert_eq!(digest, 0xbdc9_4c57_d593_da9e);
}
