#include "term/duel/help.h"

#include "duel/choice.h"

typedef struct lesson {
    const char *topic;
    const char *const words[9]; /* that also lead to it */
    const char *text;
} lesson;

static const char first_lesson[] =
    "Every action takes ticks to land, and you then need some more before your next\n"
    "turn. So does your opponent, and you can both see what is coming. Guard just\n"
    "before their blow lands, and strike while they are still recovering from it.\n"
    "\n"
    "  slash, stab, chop, crush, shoot   stab head of goblin, chop low-left, slash\n"
    "  block, dodge, jump, duck          block high, dodge left, duck right\n"
    "  attack, defend                    choose the best blow or guard for you\n"
    "  wait N, rest                      let ticks pass; get stamina back\n"
    "  approach, retreat, climb, flee    move\n"
    "  equip ITEM, use ITEM              no wind-up, but it spends the turn\n"
    "\n"
    "These cost no turn, and nor does a mistake:\n"
    "  odds     what each choice would do now      hint     what an expert would do\n"
    "  why      the last blow, layer by layer      look     a fighter, part by part\n"
    "  status   the board again                    gear     what you carry\n"
    "  quit     leave; the ladder is saved, even in the middle of a fight\n"
    "\n"
    "Tab completes, Up recalls, and the start of a word is enough.\n"
    "More: help board, timing, aim, attacks, guards, armour, wounds, distance,\n"
    "stamina, climbing, ladder.\n";

static const lesson lessons[] = {
    {"board",
     {"status", "diagram", "look", "odds", "hint"},
     "Each body is drawn in its nine cells, with its own left on the left.\n"
     "  head         a bare part\n"
     "  (chest 5)    armour that stops 5 of the other's present or hardest attack\n"
     "  [chest 21]   the same, behind a block\n"
     "  * ! X        wounded, below half, crippled\n"
     "  >            where the next blow at you is aimed\n"
     "Below that is what each of the others is doing: when it lands, the damage to\n"
     "expect if you do nothing, and when they act next. Last come the ticks that your\n"
     "own actions would take. 'block 2-12' holds from 2 ticks from now until 12, and\n"
     "'(+10)' is the further wait for your next turn.\n"},
    {"timing",
     {"wait", "ticks", "wisdom", "clock"},
     "An action lands after its wind-up: the weapon's size and weight, plus a tenth\n"
     "of your load, less Agility. Then Wisdom refills you, which takes the average\n"
     "human 10 ticks. Until then you can do nothing, not even guard. So a blow that\n"
     "lands before your opponent's next turn cannot be answered, and a slow swing at\n"
     "one who is ready is a gift. 'wait 20' holds your turn for up to 20 ticks, and\n"
     "gives it back as soon as anyone does anything.\n"},
    {"aim",
     {"cells", "parts"},
     "Aim at a part, or at a cell: high, mid or low, and the defender's left or\n"
     "right. One of the parts in that cell takes the blow. If it is empty, a part\n"
     "beside it takes half. With no aim, you strike where you last did. A dodge gets\n"
     "wholly clear of a blow at the head or a limb, but never of one at the chest,\n"
     "which is why the chest has the most armour.\n"},
    {"attacks",
     {"slash", "stab", "chop", "crush", "shoot", "attack", "weapons", "hands"},
     "  slash   the quickest and weakest; it also meets everyone near its target\n"
     "  stab    twice as likely to find a hole in armour\n"
     "  chop    steady damage\n"
     "  crush   slow and heavy; mail and plate stop little of it\n"
     "  shoot   spends an arrow, and does half at sword distance or closer\n"
     "The hand that does most damage is used, unless you add 'with left' or 'with\n"
     "dagger'. A two-handed weapon is slow while the other hand is full.\n"},
    {"guards",
     {"block", "dodge", "jump", "duck", "crouch", "defend", "shield"},
     "A guard holds from when it lands until your next turn, so raise it neither too\n"
     "late nor too soon. The soonest that will do leaves you most time to hit back.\n"
     "  block high   puts your shield or weapon over that cell, as one more layer\n"
     "  dodge left   shifts your whole body by a cell; so do jump, duck, and both\n"
     "               at once, such as 'duck left'\n"
     "Move away from the blow: duck under a high one, and jump over a low one. A bare\n"
     "'block' or 'dodge' picks the cell or the way. A shield that is not blocking\n"
     "still covers its own arm.\n"},
    {"armour",
     {"armor", "why", "layers", "holes", "equip", "gear"},
     "A part has up to three layers. Each takes its defence off the blow, from the\n"
     "outside in, unless the blow finds its hole. Perception and stabs find holes.\n"
     "'look' shows where an opponent is thin, and 'why' shows the last blow's way\n"
     "through; 'why 2' is the one before. Armour is load, and load slows everything.\n"},
    {"wounds",
     {"health", "use", "potion", "bandage"},
     "Damage comes off the fighter's health and the part's. A crippled arm or hand\n"
     "drops what it holds and loses the blow that it had begun; 'equip' picks the\n"
     "thing up in the other hand, if you have not moved. A crippled leg slows steps\n"
     "and ends jumping. A crippled head makes turns come slower.\n"},
    {"distance",
     {"approach", "retreat", "reach", "flee", "step"},
     "The distances are knife, sword, lance and bow, and a step changes it by one. A\n"
     "weapon does full damage at its own distance and the next nearer, half when\n"
     "closer still, and nothing further off. That is judged as the blow lands, so a\n"
     "retreat can beat it, and a blow begun early can meet one who is closing in.\n"
     "'flee' takes as long as two steps, and ends the fight.\n"},
    {"stamina",
     {"rest", "load", "encumbrance"},
     "Attacks cost stamina by the weapon's weight, and guards and steps by your load.\n"
     "Without it you can only wait or rest, and waiting gives none back. Rest when\n"
     "your opponent is far off, or resting too, and keep enough for a guard.\n"},
    {"climbing",
     {"climb", "descend", "giant", "shake"},
     "From sword distance you can 'climb' something huge. On top, its head is in\n"
     "reach and it cannot strike you, but all that you do costs more stamina. It will\n"
     "throw you off, for its height less your Agility, unless you 'descend' in time.\n"},
    {"ladder",
     {"skills", "camp", "take", "fight", "store", "pack", "quit", "save"},
     "Each win brings a choice of prize. Between fights:\n"
     "  take 1, take sword     choose the prize\n"
     "  equip ITEM [in left]   hold it or wear it\n"
     "  pack ITEM              carry it as a spare\n"
     "  store ITEM             leave it in the chest, where it weighs nothing\n"
     "  gear, skills, ladder   what you have, what you know, and how far you are\n"
     "  look                   the next opponent\n"
     "  fight [RUNG]           go on, or meet a beaten rung again for practice\n"
     "Wounds and supplies are made good after every fight. Skills grow with use, win\n"
     "or lose, and make their action quicker and stronger.\n"},
};
enum { LESSONS = sizeof lessons / sizeof *lessons };

void duel_print_help(const duel_voice *v, const char *topic)
{
    duel_choice choice = duel_choice_for(topic);
    for (int i = 0; i < LESSONS; i++)
        duel_choice_offer(&choice, lessons[i].topic, i);
    for (int i = 0; i < LESSONS; i++)
        if (name_index(topic, lessons[i].words) >= 0)
            duel_choice_offer(&choice, topic, i);
    fray_error error;
    if (!*topic)
        fputs(first_lesson, v->out);
    else if (duel_choice_settle(&choice, "topic", &error))
        fputs(lessons[choice.value].text, v->out);
    else
        duel_complain(v, error.message);
}

void duel_propose_topics(duel_completion *to)
{
    for (int i = 0; i < LESSONS; i++)
        duel_propose(to, lessons[i].topic);
}
