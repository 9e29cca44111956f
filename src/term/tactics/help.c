#include "term/tactics/help.h"

#include "campaign/tactics/words/scene.h"
#include "tactics/gear.h"

static bool has_done(const battle_screen *bs, deed done)
{
    return bs->deeds & FLAG(done);
}

static bool can_tame(const battle *b)
{
    FOR_EACH_UNIT(u, b)
        if (u->enemy && unit_lives(u) && (u->families & FLAG(FAMILY_ANIMAL)) &&
            !hero_party_is_full(b))
            return true;
    return false;
}

const char *help_hint(const battle_screen *bs)
{
    const battle *b = battle_shown(bs);
    const unit *hero = hero_of(b);
    bool can_strike =
        !set_is_empty(set_and(action_targets(b, VERB_ATTACK, NONE), b->state->board.occupied));
    if (!bs->teaching)
        return NULL;
    if (bs->aiming != NONE)
        return "Aim with the arrows or Tab, and Enter uses it. Esc puts it away.";
    if (!has_done(bs, DEED_MOVE) && unit_moves_left(hero) > 0)
        return "You are @. Walk to a dotted tile: click it, or pick it with the arrows and Enter. "
               "Walking costs no AP.";
    if (can_strike && !has_done(bs, DEED_ATTACK))
        return bs->meant.wanted.verb == VERB_ATTACK
                   ? "Above is what the blow will do. Press Enter, or click, to strike."
                   : "An enemy is in reach, and diagonals count. Tab points at it.";
    if (!can_strike && !has_done(bs, DEED_END_TURN))
        return "Press R to end your turn and let them come. Or u takes back a move.";
    if (!has_done(bs, DEED_ITEM) && unit_is_below(hero, 70))
        return "Food heals for 1 AP. Press an item's number in the bar below, or i for the pack.";
    if (!has_done(bs, DEED_ATTACK))
        return "Tab points at an enemy. Enter then walks up to it, and Enter again strikes.";
    if (can_strike)
        return "Strike until your AP is spent. Moves that are left can take you away afterwards.";
    if (!has_done(bs, DEED_INSPECT))
        return "x, or a right click, tells all about whatever is under the cursor.";
    return can_tame(b) ? "A wild animal counts as an enemy until it is fed. Stand next to it and "
                         "use a bone or food."
                       : "Defeat every enemy to win. ? lists the keys and the rules.";
}

static void write_rows(page *out, const char *title, int columns, const char *const rows[][2])
{
    page_say(out, TONE_TITLE, "%s", title);
    for (; **rows; rows++)
        page_row(out, columns, (*rows)[0], (*rows)[1]);
    page_gap(out);
}

static void write_rules(page *out, const tactics_content *content)
{
    const rule_figures *rules = &content->rules;
    page_say(out, TONE_TITLE, "The rules in brief");
    page_entry(out, TONE_PLAIN, "A turn",
               "attacks and items cost AP, and walking spends moves. Mix them in any order. The "
               "turn ends by itself when both are spent. Changing weapons is free.");
    page_entry(out, TONE_PLAIN, "Reach", "your melee reaches diagonals, and an enemy's does not.");
    page_entry(out, TONE_PLAIN, "Your blows",
               phrase_of("each point of an enemy's defence takes off %d%%, up to %d%%. A weapon "
                         "loses %d durability with each.",
                         rules->defense_percent, rules->max_defense_percent, rules->wear_per_use)
                   .text);
    page_entry(out, TONE_PLAIN, "Theirs",
               phrase_of("Armor Class is a chance to dodge, from %d%% to %d%%, by how far it "
                         "exceeds the enemy's attack. A blow that lands does all its damage.",
                         rules->min_dodge_percent, rules->max_dodge_percent)
                   .text);
    page_entry(out, TONE_PLAIN, "Marks",
               "a marked tile is struck on the enemy's next turn. Step off it.");
    page_entry(out, TONE_PLAIN, "Animals", "feed a wild one, and it fights for you.");
    page_entry(out, TONE_PLAIN, "Defeat",
               "starts the biome over, and you keep your levels. The campaign is saved after "
               "every action.");
}

static void write_screen_help(page *out, const void *content)
{
    static const char *const keys[][2] = {
        {"Arrows, hjkl", "move the cursor; so does the mouse"},
        {"Enter, click", "walk there, or attack (walking into reach first)"},
        {"Tab", "point at the next enemy"},
        {"w a s d", "take one step"},
        {"1-9, i", "take up a weapon or an item; i opens the whole pack"},
        {"f", "attack the tile itself: grass, a web, a grave"},
        {"R", "end the turn"},
        {"u", "take back a move"},
        {"x, right click", "inspect what is under the cursor; c inspects you"},
        {"m, wheel", "read the log"},
        {"g", "give up the battle, and retreat"},
        {"q", "quit"},
        {NULL, NULL}};
    static const char *const symbols[][2] = {
        {"@  Zo  wo", "you, an enemy and an ally, named in the list at the side"},
        {"dots", "where you can walk"},
        {">Zo<", "you can attack it now"},
        {"!  !", "marked: a blow or a blast will land there"},
        {"amber or *", "the area of the action that you are pointing at"},
        {"violet or :", "your weapon's or item's range"},
        {NULL, NULL}};
    write_rows(out, "Keys", 16, keys);
    write_rows(out, "The board", 16, symbols);
    write_rules(out, content);
}

writing help_for_screen(const tactics_content *content)
{
    return (writing){write_screen_help, content};
}

void help_for_commands(page *out, const tactics_content *content)
{
    static const char *const in_battle[][2] = {
        {"move X Y", "walk; 0 0 is the top left"},
        {"attack TARGET", "a name, or X Y"},
        {"use ITEM [TARGET]", "an item's name, or its number in the pack"},
        {"equip ITEM", "hold or wear it"},
        {"end", "end the turn"},
        {"preview COMMAND", "what it would do"},
        {"undo", "take back a move"},
        {"retreat", "give up the battle; it asks first"},
        {NULL, NULL}};
    static const char *const in_camp[][2] = {
        {"pick N", "take a prize"},
        {"train STAT", "spend a stat point"},
        {"attune TYPE", "spend an affinity point"},
        {"equip, eat, discard ITEM", "equip also takes off what is worn"},
        {"dismiss N", "part with an ally"},
        {"buy N [ITEM]", "an enchantment or a trim goes on ITEM"},
        {"sell, repair ITEM", "with a trader"},
        {"march", "go on to the next battle; so does 'end'"},
        {NULL, NULL}};
    static const char *const always[][2] = {
        {"look, pack", "the board or the camp; what you carry"},
        {"inspect THING", "a unit, X Y, an item, an effect, a creature..."},
        {"scenario", "this battle's start, as a scenario file"},
        {"help, quit", "this page; leave, with the campaign saved"},
        {NULL, NULL}};
    write_rows(out, "In battle", 26, in_battle);
    write_rows(out, "In camp (alone, each lists its choices)", 26, in_camp);
    write_rows(out, "At any time", 26, always);
    write_rules(out, content);
}
