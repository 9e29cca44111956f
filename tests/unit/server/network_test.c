/* The network's thread, with real sockets on loopback. */
#include <arpa/inet.h>
#include <criterion/criterion.h>
#include <poll.h>
#include <unistd.h>
#include <uv.h>

#include "server/address.h"
#include "server/network.h"

static network *sockets;
static int port;
static byte_buffer news, orders;
static size_t news_read;
static const uint8_t zeros[64 * 1024];

static void open_network(void)
{
    cr_assert_eq(network_open(&sockets, "127.0.0.1", &port), 0);
}

static void close_network(void)
{
    network_close(sockets);
    bytes_free(&news);
    bytes_free(&orders);
}

TestSuite(network, .init = open_network, .fini = close_network, .timeout = 60);

static letter await_letter(letter_kind kind)
{
    letter next;
    while (!mail_next(&news, &news_read, &next)) {
        mail_clear(&news);
        news_read = 0;
        poll(&(struct pollfd){network_bell(sockets), .events = POLLIN}, 1, -1);
        network_collect(sockets, &news);
    }
    cr_assert_eq(next.kind, kind);
    return next;
}

static void post(letter order)
{
    mail_add(&orders, order);
    network_post(sockets, &orders);
}

static int send_on(int line, const void *bytes, size_t length)
{
    post((letter){LETTER_SEND, line, length, bytes});
    return *(const int *)await_letter(LETTER_SENT).contents;
}

typedef struct peer {
    int socket, line;
} peer;

static peer dial(void)
{
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", port, &address);
    int own = socket(AF_INET, SOCK_STREAM, 0);
    cr_assert_eq(connect(own, (struct sockaddr *)&address, sizeof address), 0);
    letter opened = await_letter(LETTER_OPENED);
    cr_assert(address_is_loopback(*(const net_address *)opened.contents));
    return (peer){own, opened.line};
}

Test(network, carries_bytes_both_ways_and_sends_the_last_before_it_shuts_down)
{
    peer alex = dial();
    cr_assert_eq(send(alex.socket, "hello", 5, 0), 5);
    letter heard = await_letter(LETTER_RECEIVED);
    cr_expect_eq(heard.line, alex.line);
    cr_assert_eq(heard.length, 5);
    cr_expect_arr_eq(heard.contents, "hello", 5);

    mail_add(&orders, (letter){LETTER_SEND, alex.line, 3, "bye"});
    post((letter){LETTER_SHUT_DOWN, .line = alex.line});
    char last[8] = "";
    cr_expect_eq(recv(alex.socket, last, sizeof last, MSG_WAITALL), 3);
    cr_expect_str_eq(last, "bye");
}

Test(network, keeps_the_number_of_a_line_that_has_ended_until_it_is_closed)
{
    peer alex = dial();
    shutdown(alex.socket, SHUT_WR);
    cr_expect_eq(await_letter(LETTER_ENDED).line, alex.line);
    cr_expect_neq(dial().line, alex.line);
    cr_expect_eq(send_on(alex.line, "!", 1), 1);

    post((letter){LETTER_CLOSE, .line = alex.line});
    cr_expect_eq(recv(alex.socket, (char[8]){0}, 8, MSG_WAITALL), 1);
}

Test(network, says_how_much_a_slow_reader_took_and_serves_the_others)
{
    peer slow = dial();
    peer quick = dial();
    size_t taken = 0;
    for (int latest; (latest = send_on(slow.line, zeros, sizeof zeros)) > 0;)
        taken += latest;
    cr_expect_eq(send_on(quick.line, "!", 1), 1);

    post((letter){LETTER_SHUT_DOWN, .line = slow.line});
    size_t arrived = 0;
    char space[4096];
    for (ssize_t latest; (latest = recv(slow.socket, space, sizeof space, 0)) > 0;)
        arrived += latest;
    cr_expect_eq(arrived, taken);
}

/* Until the kernel takes no more, or far past what it would hold. */
static size_t flood(peer from)
{
    size_t sent = 0;
    struct pollfd writable = {from.socket, .events = POLLOUT};
    while (sent < 64 << 20 && poll(&writable, 1, 100) > 0) {
        ssize_t latest = send(from.socket, zeros, sizeof zeros, MSG_DONTWAIT);
        sent += latest > 0 ? latest : 0;
    }
    return sent;
}

Test(network, leaves_a_flood_in_the_kernel_until_the_mail_is_collected_and_loses_none)
{
    size_t sent = flood(dial());
    size_t heard = await_letter(LETTER_RECEIVED).length;
    cr_expect_lt(news.length, 1 << 20);
    while (heard < sent)
        heard += await_letter(LETTER_RECEIVED).length;
    cr_expect_eq(heard, sent);
}

Test(network, closes_in_the_middle_of_a_flood)
{
    peer alex = dial();
    flood(alex);
    network_close(sockets);
    cr_expect_leq(recv(alex.socket, (char[1]){0}, 1, 0), 0);
    port = 0;
    cr_assert_eq(network_open(&sockets, "127.0.0.1", &port), 0);
}
