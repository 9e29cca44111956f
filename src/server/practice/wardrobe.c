#include "server/practice/wardrobe.h"

#include "server/practice/dossier.h"
#include "server/practice/kit_json.h"

#define SECTION "kits"

wardrobe wardrobe_of(const member *m)
{
    owner_kit_list offered = m->hall->options.kits;
    wardrobe w = {.owner_count = (int)offered.count};
    for (; w.count < w.owner_count; w.count++)
        w.names[w.count] = offered.items[w.count].name;
    json_t *saved = (json_t *)dossier_section(m, SECTION);
    for (void *at = json_object_iter(saved); at && w.count < w.owner_count + MAX_SAVED_KITS;
         at = json_object_iter_next(saved, at))
        if (kit_name_is_sound(json_object_iter_key(at)))
            w.names[w.count++] = json_object_iter_key(at);
    return w;
}

int wardrobe_find(const wardrobe *w, const char *name)
{
    int index = w->count - 1;
    while (index >= 0 && !names_match(w->names[index], name))
        index--;
    return index;
}

bool wardrobe_take(const member *m, const wardrobe *w, int index, kit *out)
{
    if (index >= w->owner_count)
        return kit_from_json(&member_content(m)->realtime, dossier_get(m, SECTION, w->names[index]),
                             out);
    *out = m->hall->options.kits.items[index].kit;
    return true;
}

void wardrobe_save(member *m, const char *name, const kit *whole)
{
    dossier_put(m, SECTION, name, kit_to_json(&member_content(m)->realtime, whole));
}

void wardrobe_delete(member *m, const char *name)
{
    dossier_remove(m, SECTION, name);
}
