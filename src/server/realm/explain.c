#include "server/realm/explain.h"

#include "mmo/words.h"
#include "server/realm/words.h"

static bool is_of_kind(const fray_event *event, fray_mmo_kind kind)
{
    return event->type == FRAY_EVENT_MMO && event->mmo.kind == kind;
}

static void log_line(const realm_game *game, const fray_event *about, const char *line)
{
    server_log(game->host, "%s > %s: %s", realm_name_in(game, about->source),
               realm_name_in(game, about->target), line);
}

static void tell_fighters(const realm_game *game, const fray_event *about, const char *key,
                          const blank *blanks)
{
    for (const visitor *v = first_visitor(game); v; v = next_visitor(v))
        if ((viewer_owns(&v->view, about->source) || viewer_owns(&v->view, about->target)) &&
            visitor_seat(v)->who.permissions & MMO_MAY_DEBUG)
            chat_say(v->client, key, blanks);
}

static void show_line(const realm_game *game, const fray_event *about, const char *line)
{
    log_line(game, about, line);
    tell_fighters(game, about, "realm.debug.step", BLANKS(blank_words("step", line)));
}

static bool follows(const fray_event *event, const fray_event *last)
{
    return last && last->source == event->source && last->target == event->target;
}

static void show_step(const realm_game *game, const fray_event *step, const fray_event *last)
{
    /* Steps come in their own order, so one that is before the last begins another hit. */
    if (!follows(step, last) || last->mmo.step > step->mmo.step)
        tell_fighters(game, step, "realm.debug.hit",
                      BLANKS(blank_words("attacker", realm_name_in(game, step->source)),
                             blank_words("target", realm_name_in(game, step->target))));
    show_line(game, step, mmo_step_line(&step->mmo).text);
}

static void show_outcome(const realm_game *game, const fray_event *hit)
{
    wire_text words = realm_text(game, "realm.debug.outcome",
                                 BLANKS(blank_format("amount", "%.2f", hit->damage.amount),
                                        blank_format("health", "%.2f", hit->damage.health)));
    show_line(game, hit, words.words);
}

void explain_hits(const realm_game *game)
{
    const fray_event *last = NULL;
    const fray_event *event;
    for (size_t i = 0; (event = scene_event(&game->scene, i)); i++) {
        if (is_of_kind(event, FRAY_MMO_STEP)) {
            show_step(game, event, last);
            last = event;
        } else if (is_of_kind(event, FRAY_MMO_LOG)) {
            log_line(game, event, mmo_step_line(&event->mmo).text);
        } else if (event->type == FRAY_EVENT_DAMAGE && follows(event, last)) {
            show_outcome(game, event);
            last = NULL;
        }
    }
}
