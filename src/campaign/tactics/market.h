/* Traders: whether one comes, what it offers, and what things are worth. */
#pragma once

#include "campaign/tactics/campaign.h"

/* For the camp before the next battle. One always comes before a boss and after it. */
void market_open(campaign *c, random_stream *dice);

/* What the hero pays when a trader asks so much. */
int market_haggle(const campaign *c, int asked);

/* What the hero pays here for something whose base price is `base`. */
int market_price(const campaign *c, int base);

/* In hundredths of an emerald: the base price of the stack, less its wear. 0 if nobody sells it. */
int market_value(const tactics_content *content, const stack *of);

/* The one enchantment of an offer's goods, or NONE. */
int offered_enchantment(const offer *service);
