/* What a victory brings: supplies, and a choice of prizes. */
#pragma once

#include "campaign/tactics/campaign.h"

/* From the biome's supplies, into the pack. */
void spoils_gather(campaign *c, random_stream *dice);

/* From the prizes of the biome that the hero is now in. */
void spoils_lay_out_prizes(campaign *c, random_stream *dice);

/* Into the pack. What finds no room is left over in the camp. */
void spoils_stow(const tactics_content *content, progress *p, stack found);

/* Moves what was left over into any room that the pack now has. */
void spoils_stow_left_over(const tactics_content *content, progress *p);
