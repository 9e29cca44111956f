#include "duel/verbs.h"

const duel_verb_word duel_verb_words[] = {
    {"slash", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_SLASH, false},
    {"stab", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_STAB, false},
    {"chop", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_CHOP, false},
    {"crush", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_CRUSH, false},
    {"shoot", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_SHOOT, false},
    {"attack", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_NONE, false},
    {"defend", DUEL_DEFEND, DUEL_TAKES_GUARD, DUEL_NONE, false},
    {"block", DUEL_BLOCK, DUEL_TAKES_GUARD, DUEL_NONE, false},
    {"dodge", DUEL_DODGE, DUEL_TAKES_WAY, DUEL_MID, false},
    {"jump", DUEL_DODGE, DUEL_TAKES_WAY, DUEL_HIGH, false},
    {"duck", DUEL_DODGE, DUEL_TAKES_WAY, DUEL_LOW, false},
    {"crouch", DUEL_DODGE, DUEL_TAKES_WAY, DUEL_LOW, false},
    {"approach", DUEL_APPROACH, DUEL_TAKES_TARGET, DUEL_NONE, false},
    {"retreat", DUEL_RETREAT, DUEL_TAKES_TARGET, DUEL_NONE, false},
    {"climb", DUEL_CLIMB, DUEL_TAKES_TARGET, DUEL_NONE, false},
    {"descend", DUEL_DESCEND, DUEL_TAKES_TARGET, DUEL_NONE, false},
    {"shake", DUEL_SHAKE, DUEL_TAKES_TARGET, DUEL_NONE, false},
    {"equip", DUEL_EQUIP, DUEL_TAKES_ITEM, DUEL_NONE, false},
    {"use", DUEL_USE, DUEL_TAKES_ITEM, DUEL_NONE, false},
    {"rest", DUEL_REST, DUEL_TAKES_NOTHING, DUEL_NONE, false},
    {"wait", DUEL_WAIT, DUEL_TAKES_TICKS, DUEL_NONE, false},
    {"flee", DUEL_FLEE, DUEL_TAKES_TARGET, DUEL_NONE, false},
    {"look", DUEL_LOOK, DUEL_TAKES_TARGET, DUEL_NONE, false},
    {"hit", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_NONE, true},
    {"strike", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_NONE, true},
    {"kill", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_NONE, true},
    {"bite", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_STAB, true},
    {"thrust", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_STAB, true},
    {"punch", DUEL_ATTACK, DUEL_TAKES_AIM, DUEL_CRUSH, true},
    {"parry", DUEL_BLOCK, DUEL_TAKES_GUARD, DUEL_NONE, true},
    {"guard", DUEL_BLOCK, DUEL_TAKES_GUARD, DUEL_NONE, true},
    {"advance", DUEL_APPROACH, DUEL_TAKES_TARGET, DUEL_NONE, true},
    {"back", DUEL_RETREAT, DUEL_TAKES_TARGET, DUEL_NONE, true},
    {"step", DUEL_APPROACH, DUEL_TAKES_HEADING, DUEL_NONE, true},
    {"move", DUEL_APPROACH, DUEL_TAKES_HEADING, DUEL_NONE, true},
    {"go", DUEL_APPROACH, DUEL_TAKES_HEADING, DUEL_NONE, true},
    {"throw", DUEL_SHAKE, DUEL_TAKES_TARGET, DUEL_NONE, true},
    {"wield", DUEL_EQUIP, DUEL_TAKES_ITEM, DUEL_NONE, true},
    {"wear", DUEL_EQUIP, DUEL_TAKES_ITEM, DUEL_NONE, true},
    {"drink", DUEL_USE, DUEL_TAKES_ITEM, DUEL_NONE, true},
    {"run", DUEL_FLEE, DUEL_TAKES_TARGET, DUEL_NONE, true},
    {"examine", DUEL_LOOK, DUEL_TAKES_TARGET, DUEL_NONE, true},
    {0},
};

void duel_offer_verbs(duel_choice *choice)
{
    for (const duel_verb_word *v = duel_verb_words; v->word; v++)
        if (!v->alias || names_match(choice->typed, v->word))
            duel_choice_offer(choice, v->word, v - duel_verb_words);
}
