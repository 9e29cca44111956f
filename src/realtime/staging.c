#include "realtime/staging.h"

#include "content/document.h"
#include "core/text.h"
#include "realtime/arena_importer.h"

static bool load_file(reader *r, const realtime_content *content, const node *name, arena *out)
{
    const char *path = document_path_named(r->memory, name, r->error);
    if (!path)
        return false;
    if (r->importer && r->importer->claims(path))
        return r->importer->read(r, content, path, out);
    if (is_schematic_name(path))
        return error_at(r->error, name->at,
                        "'%.80s' is a schematic, which only the fray program reads; the library "
                        "takes an arena in YAML",
                        name->text);
    const node *document = document_load(r->memory, path, r->error);
    return document && schema_read(r, &arena_schema, document, out);
}

static bool report_unknown(reader *r, const node *name, const realtime_content *content)
{
    name_hint hint = name_hint_for(name->text);
    for (size_t i = 0; i < content->arenas.count; i++)
        name_hint_offer(&hint, content->arenas.items[i].name);
    if (r->importer)
        name_hint_offer_all(&hint, r->importer->names);
    return error_at(r->error, name->at, "unknown arena '%.80s'%s", name->text,
                    name_hint_text(&hint));
}

bool arena_find(reader *r, const realtime_content *content, const node *name, arena *out)
{
    if (name && name->kind != NODE_SCALAR)
        return reader_expected(r, name, "the name of an arena, or the path of its file");
    if (name && strpbrk(name->text, "./"))
        return load_file(r, content, name, out);
    int listed = name ? TABLE_FIND(content->arenas, name->text) : 0;
    if (listed >= 0) {
        *out = content->arenas.items[listed];
        return true;
    }
    int built = r->importer ? name_index(name->text, r->importer->names) : -1;
    return built >= 0 ? r->importer->build(r, built, out) : report_unknown(r, name, content);
}

bool check_ending(reader *r, const node *document, const cast *fighters, int spare_seats)
{
    bool scripted = !node_is_absent(node_get(document, "script"));
    const node *listed = node_get(document, "fighters");
    const node *time_limit = node_get(document, "time-limit");
    if (fighters->count == 0)
        return error_at(r->error, listed->at, "a scenario needs at least one fighter");
    if (!scripted && fighters->team_count + spare_seats < 2)
        return error_at(r->error, listed->at, "a fight needs two teams, unless it has a script");
    if (scripted && !node_is_absent(time_limit))
        return error_at(r->error, time_limit->at,
                        "a script ends where its lines do, so it takes no time-limit");
    return true;
}

bool queue_command(const world *w, int seat, const command *order, fray_error *error)
{
    return inbox_add(w->inbox, seat, order) ||
           error_set(error, FRAY_REFUSED, "a fighter may be given at most %d commands in one tick",
                     MAX_COMMANDS_PER_TICK);
}

bool describe_seat(const world *w, int seat, fray_fighter *out)
{
    if (seat >= w->state->seats_used || !w->state->fighters[seat].present)
        return false;
    const fighter *f = &w->state->fighters[seat];
    *out = (fray_fighter){f->name, f->team, f->health, f->max_health, f->body.position};
    return true;
}
