/* The PPU's program: it starts six SPU threads, and collects a sum from each. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <sys/event_queue.h>
#include <sys/spu.h>

#include "spu_bin.h" /* bin2o makes it, of data/spu.bin */

#define THREADS 6
#define VECTORS 5000   /* for each thread, of four words */
#define RESULT_PORT 10 /* resultPort of gen.go */
#define QUEUE_SIZE 8   /* room for an event from every thread */

#define GROUP_PRIORITY 100
#define PRINT_PRIORITY 200
#define PATIENCE 5000000 /* microseconds. A thread that has halted sends nothing. */

/* DMA needs 16 bytes of alignment, and is fastest with 128. */
static u32 words[THREADS][4 * VECTORS] __attribute__((aligned(128)));

#define CHECK(call) check(#call, call)

static void check(const char *call, s32 status)
{
	if (status != 0) {
		printf("%s failed: 0x%08x\n", call, (unsigned)status);
		exit(1);
	}
}

static sys_event_queue_t make_queue(void)
{
	sys_event_queue_attr_t attributes = {SYS_EVENT_QUEUE_FIFO, SYS_EVENT_QUEUE_PPU, "results"};
	sys_event_queue_t queue;

	CHECK(sysEventQueueCreate(&queue, &attributes, SYS_EVENT_QUEUE_KEY_LOCAL, QUEUE_SIZE));
	return queue;
}

static sys_spu_thread_t make_thread(sys_spu_group_t group, u32 number, sysSpuImage *image, sys_event_queue_t results)
{
	/* The last argument is where a program with overlays loads them from. */
	sysSpuThreadArgument arguments = {number, (uintptr_t)words[number], VECTORS, (uintptr_t)spu_bin};
	sysSpuThreadAttribute attributes;
	sys_spu_thread_t thread;

	/* Versions of PSL1GHT name the fields differently. Zeros are no name and no options. */
	memset(&attributes, 0, sizeof attributes);
	CHECK(sysSpuThreadInitialize(&thread, group, number, image, &attributes, &arguments));
	CHECK(sysSpuPrintfAttachThread(thread));
	CHECK(sysSpuThreadConnectEvent(thread, results, SPU_THREAD_EVENT_USER, RESULT_PORT));
	return thread;
}

int main(void)
{
	sysSpuImage image;
	sysSpuThreadGroupAttribute attributes;
	sys_spu_group_t group;
	sys_spu_thread_t threads[THREADS];
	sys_event_queue_t results;
	u32 expected = 0, total = 0, cause, group_status, i, j;

	for (i = 0; i < THREADS; i++) {
		for (j = 0; j < 4 * VECTORS; j++) {
			words[i][j] = i + j;
			expected += i + j;
		}
	}

	CHECK(sysSpuInitialize(THREADS, 0));
	CHECK(sysSpuPrintfInitialize(PRINT_PRIORITY, NULL));
	CHECK(sysSpuImageImport(&image, spu_bin, SPU_IMAGE_PROTECT));
	memset(&attributes, 0, sizeof attributes);
	CHECK(sysSpuThreadGroupCreate(&group, THREADS, GROUP_PRIORITY, &attributes));
	results = make_queue();
	for (i = 0; i < THREADS; i++)
		threads[i] = make_thread(group, i, &image, results);
	CHECK(sysSpuThreadGroupStart(group));

	/* An event has its port and first word in data_2, and its second word in data_3. */
	for (i = 0; i < THREADS; i++) {
		sys_event_t event;

		CHECK(sysEventQueueReceive(results, &event, PATIENCE));
		printf("PPU: thread %u sent %u\n", (unsigned)(event.data_2 & 0xffffff), (unsigned)event.data_3);
		total += (u32)event.data_3;
	}

	CHECK(sysSpuThreadGroupJoin(group, &cause, &group_status));
	for (i = 0; i < THREADS; i++) {
		s32 status;

		CHECK(sysSpuThreadGetExitStatus(threads[i], &status));
		check("a thread's SendEvent", status);
		CHECK(sysSpuThreadDisconnectEvent(threads[i], SPU_THREAD_EVENT_USER, RESULT_PORT));
	}
	printf("PPU: the total is %u, which is %s\n", (unsigned)total, total == expected ? "right" : "WRONG");

	CHECK(sysSpuThreadGroupDestroy(group));
	CHECK(sysEventQueueDestroy(results, 0));
	CHECK(sysSpuPrintfFinalize());
	CHECK(sysSpuImageClose(&image));
	return total != expected;
}
