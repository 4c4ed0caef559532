/* A stand-in with the types of what main.c uses of PSL1GHT's event queues. */
#include <stdint.h>

typedef uint8_t u8;
typedef int32_t s32;
typedef uint32_t u32, sys_event_queue_t;
typedef uint64_t u64;
typedef struct { u32 protocol; s32 type; char name[8]; } sys_event_queue_attr_t;
typedef struct { u64 source, data_1, data_2, data_3; } sys_event_t;
enum { SYS_EVENT_QUEUE_KEY_LOCAL, SYS_EVENT_QUEUE_FIFO, SYS_EVENT_QUEUE_PPU = 1 };

s32 sysEventQueueCreate(sys_event_queue_t *, sys_event_queue_attr_t *, u64, s32);
s32 sysEventQueueReceive(sys_event_queue_t, sys_event_t *, u64);
s32 sysEventQueueDestroy(sys_event_queue_t, s32);
