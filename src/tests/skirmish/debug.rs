//! What debug mode adds to the log.

use super::cruiser;

#[test]
fn it_switches_at_every_prompt_without_using_the_step() {
    let mut game = cruiser().enemy("starship", [0, 0]).start();
    for on in [true, false, true] {
        let prompt = game.prompt();
        assert_eq!((game.play("debug").scene.switches.debug, game.prompt()), (on, prompt));
        game.play("pass");
    }
}

#[test]
fn it_adds_nothing_while_it_is_off() {
    let mut game = cruiser().enemy("klingon", [5, 6]).enemy("borg", [5, 4]).start();
    assert_eq!(game.sit_out_turn().shots().len(), 2);
    assert_eq!(game.debug_lines(), [""; 0]);
}

#[test]
fn a_torpedo_logs_the_shields_before_and_after() {
    let mut game = cruiser().enemy("starship", [5, 6]).with("shields = 2150").start();
    game.play("debug; pass; torpedo 5 6").assert_logged("Shields 2150 → 0");
}

#[test]
fn an_antiproton_hit_logs_the_roll_and_both_layers_before_and_after() {
    let mut game = cruiser().enemy("jemhadar", [5, 6]).with("damage = 300").start();
    game.play("debug").sit_out_turn();
    assert_eq!(game.debug_lines(), ["Roll 300. Shields 6000 → 6000 (lost 0). Hull 400 → 100 (lost 300)."]);
}

#[test]
fn a_hit_on_the_borg_logs_the_roll_its_number_and_the_damage_dealt() {
    let mut game = cruiser().with("damage = 800").enemy("borg", [5, 6]).start();
    game.play("debug; pass; pass; phasers 5 6").assert_logged("Roll 800. Hit 1 by this attacker deals 800.");
    game.play("pass; pass; phasers 5 6").assert_logged("Roll 800. Hit 2 by this attacker deals 600.");
}

#[test]
fn a_disruptor_hit_logs_the_roll_and_what_each_layer_lost() {
    let mut game = cruiser().with("shields = 600").enemy("klingon", [5, 6]).with("damage = 500").start();
    game.play("debug; pass");
    assert_eq!(game.debug_lines(), ["Roll 500. Shields 600 → 0 (lost 600). Hull 400 → 200 (lost 200)."]);
}
