/* A page that goes to a stream. */
#pragma once

#include "campaign/tactics/words/retelling.h"
#include "term/palette.h"

typedef struct printer {
    page page;
    FILE *out;
    const palette *colours;
} printer;

printer printer_on(FILE *out, const palette *colours);

/* Every sentence that is left to tell, with a heading for each new round. */
void printer_retell(printer *p, retelling *r);
