/* Items in English. */
#pragma once

#include "campaign/tactics/words/perks.h"

/* "Splash Poison Potion", and with its count "Bread x3". */
phrase words_item_name(const tactics_content *content, const stack *of);
phrase words_stack(const tactics_content *content, const stack *of);

/* The stacks that are not empty, with commas between. */
phrase words_stacks(const tactics_content *content, const stack *stacks, int count);

/* "1 tile, diagonals too". Empty for an item that is not aimed. */
phrase words_item_reach(const tactics_content *content, const stack *of);

/* Its own stats and abilities. */
phrase words_item_effect(const tactics_content *content, const stack *of);

/* "Sharpness II, Looting, Bolt trim in gold". */
phrase words_item_extras(const tactics_content *content, const stack *of);

/* How many more blows, uses or blocks it will stand; 0 if it does not wear out. */
int words_uses_left(const tactics_content *content, const stack *of);

/* One line, for a list. */
phrase words_item_brief(const tactics_content *content, const stack *of);

void words_item_page(page *out, const tactics_content *content, const stack *of);

/* What the enchantments and the trim on a stack do, whatever its item. */
void words_extras_page(page *out, const tactics_content *content, const stack *of);
