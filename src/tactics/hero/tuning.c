#include "tactics/hero/tuning.h"

static const field tuning_keys[] = {
    {0},
};
static const schema tuning_schema = {.fields = tuning_keys};
const field hero_tuning_element = ELEMENT(hero_tuning, read_record, .record = &tuning_schema);
