#include "term/tactics/listings.h"

#include "campaign/tactics/words/choices.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/news.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/board.h"
#include "tactics/item_names.h"
#include "term/tactics/tags.h"

void listing_status(page *out, const battle *b)
{
    const unit *hero = hero_of(b);
    phrase text = phrase_of("You are at %d,%d with %d/%d HP, %d AP, %s and Armor Class %d. %s",
                            hero->at.x, hero->at.y, hero->health, hero->max_health, hero_ap_left(b),
                            phrase_count(unit_moves_left(hero), "move").text, hero_armor_class(b),
                            words_held_weapon(b).text);
    phrase_join(&text, ". ", "%s", words_unit_effects(b, hero).text);
    page_say(out, TONE_FAINT, "%s.", text.text);
    tile_set danger = words_danger(b);
    if (set_has(&danger, hero->at))
        page_say(out, TONE_BAD, "You stand on a marked tile!");
}

static void list_rows(page *out, const battle *b)
{
    const board *ground = &b->state->board;
    tile_set danger = words_danger(b);
    phrase ruler = phrase_of("   ");
    for (int x = 0; x < ground->width; x++)
        phrase_add(&ruler, x + 1 < ground->width ? " %-2d" : " %d", x);
    page_say(out, TONE_FAINT, "%s", ruler.text);
    for (int y = 0; y < ground->height; y++) {
        phrase row = phrase_of("%2d ", y);
        for (int x = 0; x < ground->width; x++) {
            tile at = tile_at(x, y);
            const unit *u = words_unit_in_view(b, at);
            unit_tag tag = u ? tag_of_unit(b, u) : (unit_tag){{terrain_at(b, at)->glyph}};
            phrase_add(&row, "%c%-*s", set_has(&danger, at) ? '!' : ' ',
                       x + 1 < ground->width ? 2 : 0, tag.text);
        }
        page_say(out, TONE_PLAIN, "%s", row.text);
    }
}

static void list_legend(page *out, const battle *b)
{
    phrase legend = {""};
    bool listed[MAX_TABLE_ENTRIES] = {[FLOOR] = true};
    tile_set rest = b->state->board.inside;
    for (tile at; set_take(&rest, &at);) {
        const terrain_type *terrain = terrain_at(b, at);
        bool *done = &listed[terrain - b->content->terrain.items];
        if (!*done)
            phrase_join(&legend, "   ", "%c %s", terrain->glyph, phrase_spaced(terrain->name).text);
        *done = true;
    }
    if (!set_is_empty(words_danger(b)))
        phrase_join(&legend, "   ", "! before a tile: marked");
    page_say(out, TONE_FAINT, "%s", legend.text);
}

void listing_board(page *out, const cast *names, const battle *b)
{
    list_rows(out, b);
    list_legend(out, b);
    int hidden = 0;
    FOR_EACH_UNIT(u, b) {
        hidden += unit_lives(u) && !hero_sees(b, u);
        if (unit_is_hero(u) || !unit_lives(u) || !hero_sees(b, u))
            continue;
        phrase text = phrase_of("%s at %d,%d: %d/%d HP", unit_name(names, b, u).text, u->at.x,
                                u->at.y, u->health, u->max_health);
        phrase_join(&text, ", ", "%s", u->enemy ? "" : "your ally");
        phrase_join(&text, ", ", "%s", words_unit_effects(b, u).text);
        page_row(out, 4, tag_of_unit(b, u).text, text.text);
    }
    if (hidden)
        page_say(out, TONE_WARN, "%d more %s hidden.", hidden, hidden == 1 ? "is" : "are");
    listing_status(out, b);
}

void listing_pack(page *out, const battle *b)
{
    const hero_state *hero = &b->state->hero;
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const stack *of = &hero->slots[slot];
        if (of->count == 0)
            continue;
        phrase text = phrase_of("%s", stack_name(b->content, of).text);
        if (of->count > 1)
            phrase_add(&text, " x%d", of->count);
        phrase_join(&text, ", ", "%s", words_slot_place(hero->held, slot));
        phrase_join(&text, ": ", "%s", words_item_brief(b->content, of).text);
        page_row(out, 4, slot < PACK_SLOTS ? phrase_of("%2d", slot + 1).text : "", text.text);
        count++;
    }
    if (count == 0)
        page_say(out, TONE_PLAIN, "You carry nothing.");
}

void listing_choices(page *out, const campaign *c, camp_verb doing)
{
    choice_list list = words_choices(c, doing);
    for (const camp_choice *choice = list.choices; choice < list.choices + list.count; choice++) {
        phrase text = words_choice_name(c, *choice);
        phrase_join(&text, ": ", "%s", words_choice_note(c, *choice).text);
        int number = 1 + (choice->slot == NONE ? choice->index : choice->slot);
        page_row(out, 4, number <= PACK_SLOTS ? phrase_of("%2d", number).text : "", text.text);
    }
    if (list.count == 0)
        page_say(out, TONE_PLAIN, "There is nothing to choose from.");
}

static void list_if(page *out, const campaign *c, bool due, camp_verb doing, const char *heading)
{
    if (!due)
        return;
    page_say(out, TONE_TITLE, "%s", heading);
    listing_choices(out, c, doing);
}

void listing_camp(page *out, const campaign *c)
{
    const progress *p = &c->progress;
    words_news(out, c);
    page_say(out, TONE_TITLE, "In camp. %s.", words_standing(c).text);
    list_if(out, c, camp_has_prizes(&p->camp), CAMP_PICK, "Take one prize, with 'pick N':");
    list_if(out, c, p->stat_points, CAMP_TRAIN, "Spend a stat point, with 'train STAT':");
    list_if(out, c, p->affinity_points, CAMP_ATTUNE,
            "Spend an affinity point, with 'attune TYPE':");
    list_if(out, c, p->owned.party_size, CAMP_DISMISS, "Your party:");
    if (p->camp.trader)
        list_if(out, c, true, CAMP_BUY,
                phrase_of("%s is here, for 'buy N', 'sell ITEM' and 'repair ITEM':",
                          words_trader(c).text)
                    .text);
    words_road_ahead(out, c);
    page_say(out, TONE_FAINT, "'march' goes on.");
}
