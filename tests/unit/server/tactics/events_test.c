/* What each event looks and sounds like. */
#include "server/tactics/sitting.h"

TestSuite(tabletop_events, .fini = stand_up);

#define BESIDE "{name: foe, kind: dummy, at: [3, 2], health: 99, bot: none}"
#define APART "{name: foe, kind: dummy, at: [5, 2], health: 99, bot: none}"
#define BITER "{name: foe, kind: dummy, at: [3, 2], stats: {attack: 1}}"
#define BOSS "{name: foe, kind: dune_sexton, at: [6, 2]}"

/* A battle, an order that brings an event about, and a sign that the client must then be given. */
typedef struct showing {
    const char *hero, *others, *order;
    const char *words; /* over the board */
    const char *sound;
    const char *plate;
    int particle;
    int packet;
    entity_type_id entity;
} showing;

/* A kind that is added fails to compile here, until it has a showing. */
static showing showing_of(fray_tactics_kind kind)
{
    switch (kind) {
    case FRAY_TACTICS_TURN_END:
        return (showing){"", BESIDE, "end", .words = "The others act"};
    case FRAY_TACTICS_ROUND:
        return (showing){"", BESIDE, "end", .words = "Round 2"};
    case FRAY_TACTICS_MOVE:
        return (showing){"", BESIDE, "move 2 3", .packet = PLAY_OUT_SYNC_ENTITY_POSITION};
    case FRAY_TACTICS_ATTACK:
        return (showing){"", BESIDE, "attack foe", .packet = PLAY_OUT_ANIMATION};
    case FRAY_TACTICS_USE:
        return (showing){"inventory: [egg]", APART, "use egg foe", .entity = ENTITY_TYPE_SNOWBALL};
    case FRAY_TACTICS_EQUIP:
        return (showing){"inventory: [iron_boots]", APART, "equip iron_boots",
                         .packet = PLAY_OUT_ENTITY_EQUIPMENT};
    case FRAY_TACTICS_ABILITY:
        return (showing){"hand: netherite_sword",
                         "{name: foe, kind: dummy, at: [3, 2], health: 50, max-health: 200}",
                         "attack foe", .words = "Execute"};
    case FRAY_TACTICS_EFFECT:
        return (showing){"inventory: [speed_potion]", APART, "use speed_potion",
                         .particle = PARTICLE_ENTITY_EFFECT};
    case FRAY_TACTICS_EFFECT_END:
        return (showing){"effects: {poison: 1}, inventory: [milk]", APART, "use milk",
                         .particle = PARTICLE_WHITE_SMOKE};
    case FRAY_TACTICS_SKIP:
        return (showing){"", "{name: foe, kind: dummy, at: [5, 2], effects: {stun: 1}}", "end",
                         .words = "Stunned"};
    case FRAY_TACTICS_TILE:
        return (showing){"inventory: [lava_bucket]", APART, "use lava_bucket 2 4",
                         .packet = PLAY_OUT_MULTI_BLOCK_CHANGE};
    case FRAY_TACTICS_BLAST:
        return (showing){"inventory: [tnt], stats: {ap: 1, speed: 0}", APART, "use tnt 5 2",
                         .packet = PLAY_OUT_EXPLOSION};
    case FRAY_TACTICS_WIND_UP:
        return (showing){"", "{name: foe, kind: creeper, at: [3, 2]}", "end", .words = "! Detonate",
                         .sound = "entity.creeper.primed"};
    case FRAY_TACTICS_MARK:
        return (showing){"", BOSS, "end", .plate = "red_concrete"};
    case FRAY_TACTICS_SPAWN:
        return (showing){"", "{name: foe, kind: evoker, at: [6, 2]}", "end",
                         .entity = ENTITY_TYPE_VEX};
    case FRAY_TACTICS_TAME:
        return (showing){"inventory: [bone]", APART ", {name: pup, kind: wolf, at: [2, 3]}",
                         "use bone pup", .particle = PARTICLE_HEART};
    case FRAY_TACTICS_GAIN:
        return (showing){"hand: mace", "{name: foe, kind: ravager, at: [3, 2], health: 1}",
                         "attack foe", .words = "+2 Cooked Beef"};
    }
    return (showing){0};
}

static sitting *play_out(showing test)
{
    sitting *s = skirmish_sitting(test.hero, test.others, "");
    forget_packets(s);
    client_command(&s->client, phrase_of("tactics %s", test.order).text);
    return s;
}

static bool has_happened(const sitting *s, fray_event_type type, int kind)
{
    const event_log *log = real_battle(s)->log;
    for (const fray_event *e = log->events; e < log->events + log->count; e++)
        if (e->type == type && (type != FRAY_EVENT_TACTICS || (int)e->tactics.kind == kind))
            return true;
    return false;
}

/* The chat is left out: it tells of everything, and shows nothing. */
static void expect_shown(showing test, fray_event_type type, int kind)
{
    sitting *s = play_out(test);
    cr_assert(has_happened(s, type, kind), "'%s' did not bring about event %d, %d", test.order,
              type, kind);
    wait_for_turn(s);
    cr_assert(test.words || test.plate || test.particle || test.packet || test.entity);
    bool is_shown = (!test.words || heard_words(s, PLAY_OUT_ENTITY_METADATA, test.words) ||
                     heard_words(s, ACTION_BAR, test.words)) &&
                    (!test.sound || heard_sound(s, test.sound)) &&
                    (!test.plate || !set_is_empty(tiles_plated_with(s, test.plate))) &&
                    (!test.particle || count_particles(s, test.particle, 0) > 0) &&
                    (!test.packet || client_count(&s->client, test.packet) > 0) &&
                    (!test.entity || saw_spawn(s, test.entity));
    cr_expect(is_shown, "event %d, %d has no visible form", type, kind);
}

Test(tabletop_events, every_kind_of_tactics_event_has_a_visible_form)
{
    int kind = 0;
    for (; showing_of(kind).order; kind++)
        expect_shown(showing_of(kind), FRAY_EVENT_TACTICS, kind);
    cr_expect_gt(kind, FRAY_TACTICS_GAIN);
}

Test(tabletop_events, so_have_damage_healing_death_and_a_broken_weapon)
{
    expect_shown((showing){"hand: iron_sword", BESIDE, "attack foe", "-6", "entity.zombie.hurt",
                           .packet = PLAY_OUT_DAMAGE_EVENT},
                 FRAY_EVENT_DAMAGE, 0);
    expect_shown((showing){"health: 5, max-health: 20, inventory: [bread]", BESIDE, "use bread",
                           .words = "+3"},
                 FRAY_EVENT_HEAL, 0);
    expect_shown((showing){"hand: mace", "{name: foe, kind: cat, at: [3, 2]}", "attack foe",
                           .sound = "entity.cat.death", .packet = PLAY_OUT_ENTITY_STATUS},
                 FRAY_EVENT_DEATH, 0);
    expect_shown((showing){"hand: {item: iron_sword, durability: 10}", BESIDE, "attack foe",
                           "Your Iron Sword breaks", .packet = PLAY_OUT_ENTITY_STATUS},
                 FRAY_EVENT_ITEM_BREAK, 0);
}

static void expect_dodge_feedback(sitting *s, const char *banner)
{
    cr_expect(heard_words(s, ACTION_BAR, banner), "%s", banner);
    cr_expect(heard_sound(s, "entity.player.attack.sweep") &&
              heard_sound(s, "block.note_block.chime"));
    cr_expect_gt(count_particles(s, PARTICLE_SWEEP_ATTACK, 0), 0);
}

static void end_turns_until(sitting *s, const char *banner)
{
    type_line(s, "tactics pace instant");
    for (int i = 0; i < 80 && !heard_words(s, ACTION_BAR, banner); i++) {
        forget_packets(s);
        end_turn(s);
    }
}

Test(tabletop_events, a_dodge_ethereal_and_a_shield_share_the_banner_the_swoosh_and_the_chime)
{
    const char *const cases[][2] = {{"stats: {armor-class: 30}", "✦ DODGED!"},
                                    {"stats: {evasion-percent: 50}", "✦ DODGED! Thanks to"},
                                    {"offhand: shield", "✦ DODGED! Thanks to the shield"}};
    for (int i = 0; i < 3; i++) {
        sitting *s = skirmish_sitting(phrase_of("health: 99, %s", cases[i][0]).text, BITER, "");
        end_turns_until(s, cases[i][1]);
        expect_dodge_feedback(s, cases[i][1]);
    }
}

Test(tabletop_events, no_preview_wipes_the_dodge_banner_before_it_can_be_read)
{
    sitting *s = skirmish_sitting("health: 99, stats: {armor-class: 30}", BITER, "");
    end_turns_until(s, "DODGED");
    forget_packets(s);
    look_at_tile(s, tile_at(3, 2));
    pass_ticks(s, 15);
    cr_expect_not(heard_words(s, ACTION_BAR, "Attack"));
    pass_ticks(s, 15);
    cr_expect(heard_words(s, ACTION_BAR, "Attack"));
}

Test(tabletop_events, a_banner_is_planted_in_its_colour_with_its_aura_outlined_each_turn)
{
    const uint32_t red_dye = 0xB02E26;
    const int edges = 20; /* of all within 2 steps */
    sitting *s = play_out((showing){"health: 99, stats: {armor-class: 6}, inventory: [red_banner]",
                                    BITER, .order = "use red_banner 2 3"});
    wait_for_turn(s);
    cr_expect_str_eq(block_changed_to(s, 2, 3, 0), "red_banner");
    end_turns_until(s, "Thanks to the banner");
    expect_dodge_feedback(s, "Thanks to the banner");
    int outlined = count_particles(s, PARTICLE_DUST, red_dye);
    cr_expect(outlined > 0 && outlined % edges == 0);
    rejoin(s);
    cr_expect_str_eq(block_changed_to(s, 2, 3, 0), "red_banner");
}

/* The order is that of Minecraft's instrument registry. */
Test(tabletop_events, each_horn_plays_its_own_sound)
{
    const char *const horns[] = {"ponder", "sing", "seek",  "feel",
                                 "admire", "call", "yearn", "dream"};
    sitting *s = skirmish_sitting(
        "stats: {ap: 20}, inventory: [ponder, sing, seek, feel, admire, call, yearn, dream]", APART,
        "");
    for (int i = 0; i < 8; i++) {
        forget_packets(s);
        type_line(s, phrase_of("tactics use %s", horns[i]).text);
        wait_for_turn(s);
        for (int other = 0; other < 8; other++)
            cr_expect_eq(heard_sound(s, phrase_of("item.goat_horn.sound.%d", other).text),
                         other == i);
    }
}

Test(tabletop_events, a_walk_goes_a_little_at_a_time_and_a_push_slides)
{
    sitting *s = play_out((showing){"inventory: [wind_charge]", BESIDE, .order = "move 2 4"});
    bool passed_between = false;
    while (table_of(s)->phase == TABLE_PLAYBACK) {
        pass_ticks(s, 1);
        passed_between |= entity_on(s, ENTITY_TYPE_PLAYER, 2, 3) != NULL;
    }
    cr_expect(passed_between);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_PLAYER, 2, 4));
    type_line(s, "tactics undo");
    type_line(s, "tactics use wind_charge foe");
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_ZOMBIE, 3, 2), "until it is hit");
    wait_for_turn(s);
    cr_expect_not_null(entity_on(s, ENTITY_TYPE_ZOMBIE, 6, 2));
}

Test(tabletop_events, an_arrow_flies_before_the_damage_shows_and_is_then_gone)
{
    sitting *s = play_out((showing){"hand: bow, inventory: [arrow]", APART, .order = "attack foe"});
    pass_ticks(s, 3);
    cr_expect_eq(count_entities(s, ENTITY_TYPE_ARROW), 1);
    cr_expect_not(heard_words(s, PLAY_OUT_ENTITY_METADATA, "92/99"));
    wait_for_turn(s);
    cr_expect_eq(count_entities(s, ENTITY_TYPE_ARROW), 0);
    cr_expect(heard_words(s, PLAY_OUT_ENTITY_METADATA, "92/99"));
}

Test(tabletop_events, a_maces_debris_flies_outward_and_then_lands)
{
    sitting *s = play_out((showing){"hand: mace", BESIDE, .order = "attack foe"});
    for (int i = 0; i < 60 && count_entities(s, ENTITY_TYPE_SNOWBALL) == 0; i++)
        pass_ticks(s, 1);
    cr_expect_eq(count_entities(s, ENTITY_TYPE_SNOWBALL), 3);
    cr_expect_eq(client_count(&s->client, PLAY_OUT_MULTI_BLOCK_CHANGE), 0);
    wait_for_turn(s);
    tile_set debris = real_battle(s)->state->board.with[TILE_OBSTACLE];
    cr_expect_eq(set_count(debris), 3);
    for (tile at; set_take(&debris, &at);)
        cr_expect_str_neq(block_changed_to(s, at.x, at.y, 0), "air");
}

Test(tabletop_events, lit_tnt_lies_on_its_tile_with_its_blast_marked_until_it_goes_off)
{
    sitting *s = play_out((showing){"inventory: [tnt]", APART, .order = "use tnt 5 3"});
    wait_for_turn(s);
    cr_expect_eq(set_count(tiles_plated_with(s, "tnt")), 1);
    cr_expect_eq(set_count(tiles_plated_with(s, "red_concrete")), 9);
    end_turn(s);
    cr_expect(
        set_is_empty(set_or(tiles_plated_with(s, "tnt"), tiles_plated_with(s, "red_concrete"))));
}

Test(tabletop_events, a_splash_potion_breaks_and_channeling_calls_lightning)
{
    expect_shown((showing){"inventory: [splash_poison_potion]", APART,
                           "use splash_poison_potion 5 2", .packet = PLAY_OUT_WORLD_EVENT},
                 FRAY_EVENT_TACTICS, FRAY_TACTICS_USE);
    expect_shown((showing){"hand: {item: trident, enchantments: {channeling: 1}}", APART,
                           "attack foe", .sound = "item.trident.throw",
                           .entity = ENTITY_TYPE_LIGHTNING_BOLT},
                 FRAY_EVENT_DAMAGE, 0);
}
