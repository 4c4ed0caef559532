/* A stand-in with the types of what main.c uses of PSL1GHT's SPU threads. */
typedef u32 sys_spu_group_t, sys_spu_thread_t;
typedef struct { u32 words[4]; } sysSpuImage;
typedef struct { u32 words[4]; } sysSpuThreadGroupAttribute;
typedef struct { u32 words[3]; } sysSpuThreadAttribute;
typedef struct { u64 a, b, c, d; } sysSpuThreadArgument;
enum { SPU_IMAGE_PROTECT, SPU_THREAD_EVENT_USER };

s32 sysSpuInitialize(u32, u32);
s32 sysSpuImageImport(sysSpuImage *, const void *, u32);
s32 sysSpuImageClose(sysSpuImage *);
s32 sysSpuPrintfInitialize(int, void (*)(void *));
s32 sysSpuPrintfAttachThread(sys_spu_thread_t);
s32 sysSpuPrintfFinalize(void);
s32 sysSpuThreadGroupCreate(sys_spu_group_t *, u32, u32, sysSpuThreadGroupAttribute *);
s32 sysSpuThreadGroupStart(sys_spu_group_t);
s32 sysSpuThreadGroupJoin(sys_spu_group_t, u32 *, u32 *);
s32 sysSpuThreadGroupDestroy(sys_spu_group_t);
s32 sysSpuThreadInitialize(sys_spu_thread_t *, sys_spu_group_t, u32, sysSpuImage *, sysSpuThreadAttribute *, sysSpuThreadArgument *);
s32 sysSpuThreadConnectEvent(sys_spu_thread_t, sys_event_queue_t, u32, u8);
s32 sysSpuThreadDisconnectEvent(sys_spu_thread_t, u32, u8);
s32 sysSpuThreadGetExitStatus(sys_spu_thread_t, s32 *);
