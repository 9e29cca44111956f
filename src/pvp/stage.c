#include "pvp/stage.h"

#include "content/document.h"
#include "core/text.h"
#include "realtime/arena_importer.h"

static bool load_file(reader *r, const node *name, pvp_setup *setup)
{
    const char *path = document_path_named(r->memory, name, r->error);
    if (!path)
        return false;
    if (r->importer && r->importer->claims(path))
        return r->importer->read(r, setup->world.content, path, &setup->stage);
    const node *document = document_load(r->memory, path, r->error);
    return document && schema_read(r, &arena_schema, document, &setup->stage);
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

static bool find_stage(reader *r, const node *name, pvp_setup *setup)
{
    const realtime_content *content = setup->world.content;
    if (name && name->kind != NODE_SCALAR)
        return reader_expected(r, name, "the name of an arena, or the path of its file");
    if (name && strpbrk(name->text, "./"))
        return load_file(r, name, setup);
    int listed = name ? TABLE_FIND(content->arenas, name->text) : 0;
    if (listed >= 0) {
        setup->stage = content->arenas.items[listed];
        return true;
    }
    int built = r->importer ? name_index(name->text, r->importer->names) : -1;
    return built >= 0 ? r->importer->build(r, built, &setup->stage)
                      : report_unknown(r, name, content);
}

bool stage_choose(reader *r, const node *name, pvp_setup *setup)
{
    return find_stage(r, name, setup) && stage_check_modes(r, &setup->content.bots, &setup->stage);
}

/* A lone name is a list of one. */
static size_t count_of(const node *modes)
{
    return modes->kind == NODE_LIST ? modes->count : 1;
}

static const node *mode_at(const node *modes, size_t index)
{
    return modes->kind == NODE_LIST ? modes->values[index] : modes;
}

bool stage_check_modes(reader *r, const bot_content *bots, const arena *stage)
{
    if (node_is_absent(stage->modes))
        return true;
    if (count_of(stage->modes) == 0)
        return error_at(r->error, stage->modes->at, "list a mode, or leave 'modes' out for all");
    for (size_t i = 0; i < count_of(stage->modes); i++)
        if (TABLE_READ(r, "mode", bots->modes, mode_at(stage->modes, i)) < 0)
            return false;
    return true;
}

bool stage_allows(const node *modes, const bot_mode *mode)
{
    if (node_is_absent(modes))
        return true;
    for (size_t i = 0; i < count_of(modes); i++)
        if (names_match(mode_at(modes, i)->text, mode->name))
            return true;
    return false;
}
