/* What a host may read of a realm. Nothing here changes it. */
#include "mmo/realm/realm.h"

#include "realtime/crowd.h"

const fighter *realm_fighter(const realm *r, int seat)
{
    bool taken = seat >= 0 && seat < r->world.state->seats_used && seated_in(r, seat)->present;
    return taken ? seated_in(r, seat) : NULL;
}

bool realm_mob_in(const realm *r, int seat, realm_mob *out)
{
    const fighter *f = realm_fighter(r, seat);
    if (!f || !is_creature(f))
        return false;
    const mob_kind *kind = kind_of_mob(&r->herd, f);
    const mmo_seat *record = mmo_seat_of(&r->world, f);
    *out = (realm_mob){
        .kind = kind->name,
        .title = kind->title,
        .entity = kind->entity.text,
        .scale = kind->scale,
        .level = record->level,
        .baby = record->who.baby,
        .hostile = kind->temper == TEMPER_HOSTILE,
        .boss = kind_is_boss(kind),
        .angry = mind_of_mob(&r->herd, f)->mood == MOOD_FIGHTING,
    };
    return true;
}

const char *realm_kind_name(const realm *r, size_t index)
{
    return index < r->plan->kinds.count ? r->plan->kinds.items[index].name : NULL;
}

int realm_fighters_near(const realm *r, vec3 at, double blocks, int *seats, int most)
{
    int count = 0;
    nearby found;
    fighters_near(&r->world, box_around(at, blocks), &found);
    for (const fighter *f; count < most && (f = next_seated(&found));) {
        vec3 apart = vec3_sub(f->body.position, at);
        if (flat_dot(apart, apart) <= blocks * blocks)
            seats[count++] = seat_of(f);
    }
    return count;
}

static const biome_plan *biome_at(const realm *r, int x, int z)
{
    return biome_numbered(&r->plan->land, plot_at(&r->land, x, z)->biome);
}

const char *realm_biome_at(const realm *r, int x, int z)
{
    return biome_at(r, x, z)->biome.text;
}

realm_place realm_place_at(const realm *r, vec3 at)
{
    int x = floor_to_int(clamp(at.x, -WORLD_RADIUS, WORLD_RADIUS));
    int z = floor_to_int(clamp(at.z, -WORLD_RADIUS, WORLD_RADIUS));
    const spawn_rule *rule = r->plan->spawns.of_biome[plot_at(&r->land, x, z)->biome];
    realm_place here = {realm_biome_at(r, x, z), biome_at(r, x, z)->name,
                        rule ? rule->levels.min : 0, rule ? rule->levels.max : 0,
                        mmo_rules_in(r->plan->areas, at)};
    for (size_t i = 0; i < r->plan->land.landmarks.count; i++) {
        const landmark *mark = &r->plan->land.landmarks.items[i];
        if (map_distance(mark->at, x, z) <= mark->blocks)
            here.title = mark->name;
    }
    return here;
}

vec3 realm_ground_at(const realm *r, int x, int z)
{
    return land_standing_place(&r->land, x, z);
}

vec3 realm_camp(const realm *r)
{
    return realm_ground_at(r, r->plan->land.start.x, r->plan->land.start.z);
}

bool realm_landmark_at(const realm *r, size_t index, vec3 *at)
{
    if (index >= r->plan->land.landmarks.count)
        return false;
    map_point middle = r->plan->land.landmarks.items[index].at;
    *at = realm_ground_at(r, middle.x, middle.z);
    return true;
}

const realm_news *realm_last_news(const realm *r, int *count)
{
    *count = r->state.news_count;
    return r->state.news;
}
