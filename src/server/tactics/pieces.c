#include "server/tactics/pieces.h"

#include <math.h>
#include <string.h>

#include "campaign/tactics/words/news.h"
#include "campaign/tactics/words/scene.h"
#include "server/tactics/belt.h"
#include "server/tactics/goods.h"
#include "server/tactics/tiles.h"
#include "tactics/effects.h"
#include "wire/display_packets.h"
#include "wire/tables.h"

enum { DEATH_TICKS = 18, CLIENT_GLIDE_TICKS = 3, MOST_LABELLED_EFFECTS = 4 };

/* Darker than the game's own, which is lost against snow and sand. */
static const uint32_t label_backdrop = 0xB0000000;

piece *piece_of(tabletop *t, int slot)
{
    return slot != NONE && t->pieces[slot].entity ? &t->pieces[slot] : NULL;
}

sound_id piece_sound(const piece *which, const char *occasion, sound_id otherwise)
{
    entity_type_id type = which->type == ENTITY_TYPE_CAVE_SPIDER ? ENTITY_TYPE_SPIDER : which->type;
    int id = wire_sound_id(phrase_of("entity.%s.%s", wire_entity_names[type], occasion).text);
    return id == NO_SUCH_ID ? otherwise : (sound_id)id;
}

/* ---- Place ---- */

static vec3 place_of(const tabletop *t, const unit *u, double hover)
{
    double half = u->size / 2.0;
    vec3 middle = {u->at.x + half, -INFINITY, u->at.y + half};
    tile_set under = unit_tiles(u);
    for (tile at; set_take(&under, &at);)
        middle.y = greater(middle.y, (hover > 0 ? tiles_surface : tiles_footing)(t, at).y + hover);
    return middle;
}

/* Pushed towards the north as well, since it is seen from above and would lie on the head. */
static wire_place label_place(const piece *which)
{
    return (wire_place){.at =
                            vec3_add(which->at, (vec3){0, which->height + 0.2, -which->width / 2})};
}

static void send_place(tabletop *t, const piece *which)
{
    send_entity_place(t->out, which->entity, (wire_place){which->at, which->yaw, 0, true});
    send_head_yaw(t->out, which->entity, which->yaw);
    send_entity_place(t->out, which->entity + 1, label_place(which));
}

void piece_face(tabletop *t, piece *which, vec3 towards)
{
    vec3 line = vec3_sub(towards, which->at);
    if (flat_length(line) < 0.1)
        return;
    which->yaw = (float)yaw_of(line);
    send_place(t, which);
}

void piece_travel(tabletop *t, int slot, int ticks, double leap_blocks)
{
    piece *which = &t->pieces[slot];
    which->from = which->at;
    which->goal = place_of(t, &table_shown(t)->state->units[slot], which->hover);
    which->travel_ticks = most(ticks, 1);
    which->travelled_ticks = 0;
    which->leap_blocks = leap_blocks;
}

static void travel_on(tabletop *t, piece *which)
{
    double done = (double)++which->travelled_ticks / which->travel_ticks;
    which->at = vec3_add(which->from, vec3_scale(vec3_sub(which->goal, which->from), done));
    which->at.y += 4 * which->leap_blocks * done * (1 - done);
    send_place(t, which);
}

/* ---- Coming and going ---- */

static void remove_piece(tabletop *t, piece *which)
{
    if (which->entity) {
        send_entity_removal(t->out, which->entity);
        send_entity_removal(t->out, which->entity + 1);
    }
    *which = (piece){0};
}

void pieces_clear(tabletop *t)
{
    for (int slot = 0; slot < MAX_UNITS; slot++)
        remove_piece(t, &t->pieces[slot]);
    remove_piece(t, &t->trader);
}

/* So that it keeps to its tiles, and hides little of those behind. */
static double scale_to_fit(entity_type_id type, int size, bool is_boss)
{
    const entity_traits *natural = &wire_entity_traits[type];
    double tallest = size > 1 ? 2.3 : is_boss ? 2.1 : 1.5;
    double scale = lesser(0.8 * size / natural->width, tallest / natural->height);
    return size > 1 || is_boss ? scale : lesser(scale, 1.25);
}

static void measure(tabletop *t, piece *which, entity_type_id type, double scale)
{
    which->entity = table_new_entity(t);
    which->type = type;
    which->width = wire_entity_traits[type].width * scale;
    which->height = wire_entity_traits[type].height * scale;
}

static void hang_label(tabletop *t, const piece *which)
{
    const board *ground = &table_shown(t)->state->board;
    double size = 0.6 + most(ground->width, ground->height) / 16.0;
    send_display(t->out, which->entity + 1, ENTITY_TYPE_TEXT_DISPLAY, label_place(which),
                 (wire_display){.scale = {size, size, size},
                                .faces_viewer = true,
                                .glide_ticks = CLIENT_GLIDE_TICKS});
}

/* It has no name, which would hang where its label does. A client picks a default skin by the four
 * words of the UUID, xored, so the same change to two of them keeps the player's own. */
static void spawn_double(tabletop *t, piece *which, double scale)
{
    wire_profile twin = t->client->profile;
    twin.name[0] = '\0';
    twin.uuid.bytes[3] ^= 1;
    twin.uuid.bytes[15] ^= 1;
    send_unlisted_profile(t->out, &twin);
    send_spawn(t->out, (wire_spawn){which->entity, twin.uuid, ENTITY_TYPE_PLAYER,
                                    .place = {which->at, which->yaw, 0, true}});
    send_skin(t->out, which->entity, t->client->skin);
    send_attribute(t->out, which->entity, ATTRIBUTE_SCALE, scale);
    memset(t->worn, 0, sizeof t->worn);
}

static void spawn_mob(tabletop *t, piece *which, const creature_look *look, double scale)
{
    send_mob(t->out, which->entity, (wire_mob){which->type, .scale = scale},
             (wire_place){which->at, which->yaw, 0, true});
    if (look->holds)
        send_equipment(t->out, which->entity, EQUIPMENT_MAIN_HAND,
                       &(wire_item){look->holds, .count = 1});
    if (look->wears)
        send_equipment(t->out, which->entity, EQUIPMENT_HEAD,
                       &(wire_item){look->wears, .count = 1});
}

static void spawn(tabletop *t, piece *which, const unit *u)
{
    const battle *b = table_shown(t);
    creature_look look = unit_is_hero(u) ? (creature_look){.mob = ENTITY_TYPE_PLAYER, .scale = 1}
                                         : decor_creature(t->looks, creature_of(b, u)->name);
    double scale = look.scale * scale_to_fit(look.mob, u->size, unit_is_boss(u));
    *which = (piece){.kind = u->kind, .summons = u->summons, .hover = look.hover};
    measure(t, which, look.mob, scale);
    which->at = which->goal = place_of(t, u, look.hover);
    vec3 middle = {b->state->board.width / 2.0, 0, b->state->board.height / 2.0};
    which->yaw = (float)yaw_of(vec3_sub(u->enemy ? place_of(t, hero_of(b), 0) : middle, which->at));
    if (unit_is_hero(u))
        spawn_double(t, which, scale);
    else
        spawn_mob(t, which, &look, scale);
    send_head_yaw(t->out, which->entity, which->yaw);
    hang_label(t, which);
}

void pieces_bring_trader(tabletop *t, tile at)
{
    piece *guest = &t->trader;
    creature_look look = decor_creature(t->looks, "trader");
    double scale = look.scale * scale_to_fit(look.mob, 1, false);
    measure(t, guest, look.mob, scale);
    guest->at = tiles_footing(t, at);
    guest->yaw = 60;
    spawn_mob(t, guest, &look, scale);
    hang_label(t, guest);
    wire_text label = table_text(t, "tactics.label.trader",
                                 BLANKS(blank_words("name", words_trader(t->campaign).text)));
    send_display_text(t->out, guest->entity + 1, &label, label_backdrop);
}

static void fell(tabletop *t, piece *which)
{
    which->dead_ticks = 1;
    send_entity_health(t->out, which->entity, 0);
    send_display_text(t->out, which->entity + 1, &(wire_text){0}, BACKDROP_NONE);
}

/* ---- Looks ---- */

static void add_line(wire_text *to, const wire_text *line)
{
    text_extend(to, line);
    if (line->length > 0)
        text_append(to, (text_style){TEXT_WHITE, 0}, "\n", 1);
}

static wire_text label_of(const tabletop *t, const unit *u)
{
    wire_text label = {0};
    if (u->readied) {
        phrase move = phrase_titled(t->content->moves.items[u->readied - 1].name);
        add_line(&label, (wire_text[]){table_text(t, "tactics.label.readied",
                                                  BLANKS(blank_words("move", move.text)))});
    }
    uint64_t active = u->active_effects;
    for (int effect, listed = 0; effects_take(&active, &effect); listed++) {
        const effect_type *type = &t->content->effects.items[effect];
        const char *key = listed == MOST_LABELLED_EFFECTS ? "tactics.label.more"
                          : type->harmful                 ? "tactics.label.debuff"
                                                          : "tactics.label.buff";
        phrase name = words_effect_label(table_shown(t), u, effect);
        if (listed <= MOST_LABELLED_EFFECTS)
            add_line(&label,
                     (wire_text[]){table_text(t, key, BLANKS(blank_words("effect", name.text)))});
    }
    bool is_calm = unit_is(u, STAT_NEUTRAL) && !u->provoked;
    const char *key = unit_is_hero(u) ? "tactics.label.hero"
                      : !u->enemy     ? "tactics.label.ally"
                      : is_calm       ? "tactics.label.calm"
                                      : "tactics.label.enemy";
    text_extend(&label, (wire_text[]){table_text(t, key,
                                                 BLANKS(blank_int("health", u->health),
                                                        blank_int("max_health", u->max_health)))});
    return label;
}

static uint64_t digest_of(const wire_text *text)
{
    uint64_t digest = 1;
    for (int i = 0; i < text->length; i++)
        digest = scramble(digest ^ (uint8_t)text->words[i]);
    for (int i = 0; i < text->span_count; i++)
        digest = scramble(digest ^ text->spans[i].style.color);
    return digest;
}

static void show_effects(tabletop *t, piece *which, const unit *u)
{
    uint32_t colors[MAX_EFFECTS];
    int count = 0;
    wire_stance bearing = {.invisible = unit_is(u, STAT_INVISIBLE)};
    uint64_t active = which->effects = u->active_effects;
    for (int effect; effects_take(&active, &effect);) {
        const effect_type *type = &t->content->effects.items[effect];
        bearing.burning |= strcmp(type->name, "burning") == 0;
        if (!type->permanent)
            colors[count++] = decor_effect_color(t->looks, type);
    }
    bearing.glowing = bearing.invisible; /* an outline, so that it can still be found */
    send_stance(t->out, which->entity, bearing);
    send_swirls(t->out, which->entity, colors, count);
}

static void dress_double(tabletop *t, const piece *which)
{
    static const int slots[EQUIPMENT_SLOTS] = {[EQUIPMENT_OFFHAND] = SLOT_OFFHAND,
                                               [EQUIPMENT_FEET] = SLOT_FEET,
                                               [EQUIPMENT_LEGS] = SLOT_LEGS,
                                               [EQUIPMENT_CHEST] = SLOT_CHEST,
                                               [EQUIPMENT_HEAD] = SLOT_HEAD};
    const hero_state *hero = &table_shown(t)->state->hero;
    int in_hand = belt_selected_slot(t) == NONE ? hero->held : belt_selected_slot(t);
    for (wire_equipment_slot part = 0; part < EQUIPMENT_SLOTS; part++) {
        int slot = part == EQUIPMENT_MAIN_HAND ? in_hand : slots[part];
        stack now = slot == NONE ? (stack){0} : hero->slots[slot];
        if (memcmp(&now, &t->worn[part], sizeof now) == 0)
            continue;
        t->worn[part] = now;
        send_equipment(t->out, which->entity, part, (wire_item[]){goods_item(t, &now)});
    }
}

static void keep_up(tabletop *t, piece *which, const unit *u)
{
    if (vec3_distance(which->goal, place_of(t, u, which->hover)) > 0) {
        piece_travel(t, u->slot, 1, 0);
        travel_on(t, which);
    }
    wire_text label = label_of(t, u);
    if (digest_of(&label) != which->label_digest)
        send_display_text(t->out, which->entity + 1, &label, label_backdrop);
    which->label_digest = digest_of(&label);
    if (which->effects != u->active_effects)
        show_effects(t, which, u);
    if (unit_is_hero(u))
        dress_double(t, which);
}

void pieces_follow(tabletop *t)
{
    const battle *b = table_shown(t);
    FOR_EACH_UNIT(u, b) {
        piece *which = &t->pieces[u->slot];
        if (which->kind != u->kind || which->summons != u->summons ||
            (unit_lives(u) && (which->dead_ticks || !hero_sees(b, u))))
            remove_piece(t, which);
        if (!which->entity && unit_lives(u) && hero_sees(b, u))
            spawn(t, which, u);
        if (which->entity && unit_lives(u))
            keep_up(t, which, u);
        else if (which->entity && !which->dead_ticks)
            fell(t, which);
    }
}

void pieces_tick(tabletop *t)
{
    for (piece *which = t->pieces; which < t->pieces + MAX_UNITS; which++) {
        if (which->travelled_ticks < which->travel_ticks)
            travel_on(t, which);
        if (which->dead_ticks && ++which->dead_ticks > DEATH_TICKS) {
            send_entity_event(t->out, which->entity, ENTITY_VANISHES);
            remove_piece(t, which);
        }
    }
}
