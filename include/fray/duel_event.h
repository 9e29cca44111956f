/* What FRAY_EVENT_DUEL carries. Included by fray/event.h. */
#ifndef FRAY_DUEL_EVENT_H
#define FRAY_DUEL_EVENT_H

typedef struct fray_duel_event {
    int kind;
} fray_duel_event;

#endif
