/* What a client is told so that it can complete commands. */
#include <stdio.h>
#include <string.h>

#include "server/command_table.h"
#include "wire/command_packets.h"

enum { MOST_NODES = 512 };

typedef struct word_tree {
    command_node nodes[MOST_NODES];
    int count;
} word_tree;

/* Returns the node's index, or the parent's if the tree is full. */
static int find_or_add(word_tree *tree, int parent, const char *word, bool is_argument)
{
    for (int i = 0; i < tree->count; i++) {
        const command_node *known = &tree->nodes[i];
        if (known->parent == parent &&
            (is_argument ? known->is_argument : strcmp(known->word, word) == 0))
            return i;
    }
    if (tree->count == MOST_NODES)
        return parent;
    command_node *added = &tree->nodes[tree->count];
    *added = (command_node){.parent = parent, .is_argument = is_argument};
    snprintf(added->word, sizeof added->word, "%.*s", (int)sizeof added->word - 1, word);
    return tree->count++;
}

/* All of a command's arguments are one node, which the client asks the server to complete. */
static void add_command(word_tree *tree, const server_command *command)
{
    int at = COMMAND_ROOT;
    const char *words = command->words;
    char word[WORD_SIZE];
    while (text_next_word(&words, word))
        at = find_or_add(tree, at, word, false);
    if (at == COMMAND_ROOT)
        return;
    const char *usage = command->usage;
    tree->nodes[at].completes_command |= !usage || usage[0] == '[';
    if (usage) {
        snprintf(word, sizeof word, "%.*s...", (int)strcspn(usage + 1, ">]."), usage + 1);
        tree->nodes[find_or_add(tree, at, word, true)].completes_command = true;
    }
}

void command_declare(session *client)
{
    word_tree tree = {0};
    for (command_cursor at = {0}; command_next(client->host, &at);)
        if (!command_refusal(&at, client))
            add_command(&tree, at.command);
    send_commands(&client->out, tree.nodes, tree.count);
}

void command_complete(session *client, const client_question *question)
{
    const char *line = question->typed + (question->typed[0] == '/');
    const char *space = strrchr(line, ' ');
    const char *last = space ? space + 1 : line;
    char earlier[sizeof question->typed];
    snprintf(earlier, sizeof earlier, "%.*s", (int)(last - line), line);

    command_call call = {.host = client->host, .client = client};
    command_cursor at = command_split(&call, earlier);
    offers known = offers_for(last, true);
    offer_command_words(&call, earlier, text_count_words(earlier), &known);
    if (call.command && call.command->offer && call.count < MAX_COMMAND_ARGUMENTS &&
        !command_refusal(&at, client))
        call.command->offer(&call, call.count, &known);
    send_completions(&client->out, question, last, &known.starts);
    bytes_free(&known.starts);
}
