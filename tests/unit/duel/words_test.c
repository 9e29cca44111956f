/* Commands as people type them, and the public calls that take them. */
#include "duel/spar.h"

#include "duel/command_text.h"
#include "duel/verbs.h"

static spar *scene(void)
{
    return spar_load(
        "fighters:\n"
        "- {name: hero, hand: short_sword, offhand: dagger, inventory: [war_hammer, potion]}\n"
        "- {name: bandit, kind: bandit, bot: none}\n"
        "- {name: Old Troll, team: bandit, bot: none}");
}

static duel_command parsed(const spar *s, const char *line)
{
    duel_command command;
    fray_error error;
    cr_assert(duel_command_parse(duel_setup_of(s->match), 0, line, &command, &error), "%s: %s",
              line, error.message);
    return command;
}

Test(duel_words, a_full_command_has_a_verb_an_aim_a_target_and_a_hand)
{
    duel_command c = parsed(scene(), "stab high-left of bandit with left");
    cr_assert(c.verb == DUEL_ATTACK && c.attack == DUEL_STAB && c.cell == 0 && c.target == 1 &&
              c.hand == DUEL_LEFT);
}

Test(duel_words, other_wordings_mean_the_same)
{
    static const char *const pairs[][2] = {
        {"stab high-left of bandit with left", "STAB top left of the Bandit with my left hand"},
        {"stab high-left of bandit with left", "st left_high ban with l"},
        {"stab high-left of bandit", "stab bandit upper left"},
        {"chop head of old troll", "chop Old Troll's head"},
        {"chop head of old troll", "chop at the troll in the head"},
        {"chop low", "chop bottom"},
        {"chop low", "chop low-centre"},
        {"chop mid", "chop center"},
        {"chop left arm", "chop left-arm"},
        {"block high with left", "bl top with offhand"},
        {"duck left", "crouch left"},
        {"duck left", "dodge low-left"},
        {"jump right", "jump-right"},
        {"equip war_hammer", "equip War Hammer"},
        {"equip war_hammer", "wield ham"},
        {"use potion", "drink pot"},
        {"approach", "  app\r\n"},
        {"approach", "step closer"},
        {"approach bandit", "go to the bandit"},
        {"retreat", "step back"},
        {"retreat", "back off"},
        {"retreat bandit", "move away from bandit"},
        {"flee", "run away"},
        {"climb old troll", "climb up the troll"},
        {"shake bandit", "throw bandit off"},
        {"descend", "climb down"},
        {"wait 5", "wait 5 ticks"},
    };
    spar *s = scene();
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        duel_command a = parsed(s, pairs[i][0]);
        duel_command b = parsed(s, pairs[i][1]);
        cr_assert(a.verb == b.verb && a.attack == b.attack && a.target == b.target &&
                      a.cell == b.cell && a.part_key == b.part_key && a.hand == b.hand &&
                      a.item == b.item && a.ticks == b.ticks,
                  "%s", pairs[i][1]);
    }
}

Test(duel_words, a_slip_is_named_with_what_was_probably_meant)
{
    static const char *const cases[][2] = {
        {"slsh bandit", "did you mean 'slash'"},
        {"slash bnadit", "did you mean 'bandit'"},
        {"slash haed of bandit", "did you mean 'head'"},
        {"slash with lfet", "did you mean 'left'"},
        {"use potoin", "did you mean 'potion'"},
        {"dodge rihgt", "did you mean 'right'"},
        {"re", "could be 'retreat' or 'rest'"},
        {"slash arm", "could be 'left arm' or 'right arm'"},
        {"wait 0", "from 1 to"},
        {"wait -1", "from 1 to"},
        {"duck up", "only also go left or right"},
        {"step", "'closer' or 'back'"},
        {"throw dagger", "unknown target 'dagger'"},
        {"rest now", "takes nothing"},
        {"equip", "name an item"},
        {"", "expected a command"},
    };
    spar *s = scene();
    fray_error error;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_assert_not(fray_match_command(s->match, 0, cases[i][0], &error), "%s", cases[i][0]);
        ASSERT_HAS(error.message, cases[i][1]);
    }
    char endless[2000] = {0};
    memset(endless, 'a', sizeof endless - 1);
    cr_assert_not(fray_match_command(s->match, 0, endless, &error));
    ASSERT_HAS(error.message, "at most");
}

Test(duel_words, a_slip_in_a_script_is_an_error_at_its_line)
{
    ASSERT_HAS(spar_fault("fighters: [{name: a}, {name: b}]\nscript: [a chpo b]"), "'chop'");
}

static void step_to_turn_of(fray_match *match, int seat)
{
    while (duel_whose_turn(match) != seat && fray_match_step(match))
        ;
}

Test(duel_commands, a_stand_in_for_the_player_drives_a_fighter_through_the_public_calls)
{
    fray_match *match = scene()->match;
    duel_take_over(match, 0);
    step_to_turn_of(match, 0);
    cr_assert(fray_match_command(match, 0, "chop left leg of troll", NULL));
    cr_assert_not(fray_match_command(match, 0, "rest", NULL));
    fray_match_step(match);
    step_to_turn_of(match, 0);
    fray_fighter troll;
    cr_assert(fray_match_fighter(match, 2, &troll) && troll.health == 88);
}

Test(duel_commands, a_refusal_or_a_look_changes_nothing_and_keeps_the_turn)
{
    static const char *const lines[] = {"shoot",      "chop me",        "climb",
                                        "use potion", "equip mace",     "descend",
                                        "shake",      "chop with left", "look bandit"};
    fray_match *match = scene()->match;
    duel_take_over(match, 0);
    step_to_turn_of(match, 0);
    fray_match_command(match, 0, "look", NULL);
    fray_match_step(match);
    uint64_t before = fray_match_hash(match);
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        cr_assert(fray_match_command(match, 0, lines[i], NULL) && fray_match_step(match));
        cr_assert(fray_match_hash(match) == before && duel_whose_turn(match) == 0, "%s", lines[i]);
    }
}

static void assert_sound(const duel_world *w)
{
    for (const duel_fighter *f = w->fighters; f < w->fighters + w->count; f++) {
        bool sound =
            f->health >= 0 && f->health <= f->max_health && f->stamina >= 0 &&
            f->stamina <= f->max_stamina && (duel_can_act(f) || f->action.verb == DUEL_NO_VERB) &&
            (f->mount == DUEL_NONE || (duel_stands(f) && duel_stands(&w->fighters[f->mount])));
        for (int hand = 0; hand < DUEL_HANDS; hand++)
            sound &= f->held[hand] == DUEL_NO_ITEM || duel_limb_works(w->content, f, hand);
        if (!sound)
            cr_assert_fail("fighter %d at tick %d", f->seat, w->log->tick);
    }
}

Test(duel_commands, random_words_from_everyone_never_break_the_state)
{
    static const char *const operands[] = {"",
                                           "",
                                           "",
                                           "",
                                           "a",
                                           "b",
                                           "giant",
                                           "cask",
                                           "left",
                                           "high",
                                           "head of b",
                                           "right arm of a",
                                           "low-left of giant",
                                           "with left",
                                           "bow",
                                           "potion",
                                           "bandage",
                                           "helm",
                                           "sword in left",
                                           "3"};
    enum { OPERANDS = sizeof operands / sizeof *operands };
    int verbs = 0;
    while (duel_verb_words[verbs].word)
        verbs++;
    random_stream dice = {7};
    for (uint64_t seed = 0; seed < 20; seed++) {
        spar *s =
            spar_load("clock: %s\ntime-limit: 1500\nfighters:\n"
                      "- &a {name: a, bot: none, hand: sword, offhand: shield, health: 150,\n"
                      "      inventory: [bow, {item: arrow, count: 3}, potion, bandage, helm]}\n"
                      "- {<<: *a, name: b}\n- {name: giant, kind: giant, bot: none}\n"
                      "- {name: cask, kind: barrel}",
                      seed % 2 ? "debt" : "wisdom");
        fray_match_reset(s->match, seed);
        duel_world w = duel_world_of(s->match);
        do {
            const duel_verb_word *verb = &duel_verb_words[random_below(&dice, verbs)];
            char line[100];
            snprintf(line, sizeof line, "%s %s", verb->word,
                     operands[random_below(&dice, OPERANDS)]);
            if (verb->verb != DUEL_FLEE)
                fray_match_command(s->match, duel_whose_turn(s->match), line, NULL);
            assert_sound(&w);
        } while (fray_match_step(s->match));
    }
}
