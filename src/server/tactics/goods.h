/* The hero's belongings as Minecraft's items. */
#pragma once

#include "server/tactics/tabletop.h"

/* With its enchantments, trim, wear, potion and instrument, but no words. One that the game lacks
 * is a sheet of paper. */
wire_item goods_item(const tabletop *t, const stack *of);

/* With a tooltip that gives its figures. The item points at the rest, so do not copy this. */
typedef struct labelled_item {
    wire_item item;
    wire_text name, lore;
} labelled_item;

void goods_label(labelled_item *out, const tabletop *t, const stack *of);

/* From a text whose first line is the name. */
void goods_label_as(labelled_item *out, wire_item item, const wire_text *words);

/* What tactics.yml has for a button, a stat or a damage type. */
wire_item goods_icon(const tabletop *t, const char *name);
