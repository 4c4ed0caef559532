	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	clamp_u8
	.type	clamp_u8,@function
clamp_u8:
	ilh $11,771
	cgti $12,$4,0
	                                                  shufb $2,$5,$5,$11          /* low */
	                                                  shufb $7,$6,$6,$11          /* high */
	                                                  biz $12,$0

	/* clamp_u8: 5 cycles a trip, bound 5 (even pipe), 4 stages, 10 registers, 120 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	shli $14,$4,4               /* +0 */
	                                                  lqd $15,0($3)               /* +0 */
	                                                  lqd $8,16($3)               /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	a $16,$3,$14                /* +0 */
	                                                  hbrr .L1,.L2
	sfi $17,$14,0               /* +0 */
	clgtb $18,$15,$2            /* +1 */
	ai $10,$16,32               /* +0 */
	selb $5,$2,$15,$18          /* +2 */
	ai $6,$16,-16               /* +0 */
	clgtb $11,$5,$7             /* +2 */
	ai $12,$17,16               /* +0 */
	clgtb $4,$8,$2              /* +1 */
	/* kernel */
.L2:
	selb $13,$5,$7,$11          /* +3 */
	selb $3,$2,$8,$4            /* +2 */            ; lqx $8,$12,$10              /* +0 */
	clgtb $14,$9,$2             /* +1 */            ; stqx $13,$12,$6             /* +3 */
	clgtb $15,$3,$7             /* +2 */            ; biz $12,$0                  /* +3 */
	ai $16,$12,16               /* +2 */
	selb $17,$3,$7,$15          /* +3 */
	selb $5,$2,$9,$14           /* +2 */            ; lqx $9,$16,$10              /* +0 */
	clgtb $4,$8,$2              /* +1 */            ; stqx $17,$16,$6             /* +3 */
	clgtb $11,$5,$7             /* +2 */            ; biz $16,$0                  /* +3 */
	ai $12,$16,16               /* +2 */            ; .L1: br .L2                      /* +3 */
	.size	clamp_u8,.-clamp_u8

	.align	3
	.global	clamp_i16
	.type	clamp_i16,@function
clamp_i16:
	ilh $11,515
	cgti $12,$4,0
	                                                  shufb $2,$5,$5,$11          /* low */
	                                                  shufb $7,$6,$6,$11          /* high */
	                                                  biz $12,$0

	/* clamp_i16: 5 cycles a trip, bound 5 (even pipe), 4 stages, 10 registers, 120 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	shli $14,$4,4               /* +0 */
	                                                  lqd $15,0($3)               /* +0 */
	                                                  lqd $8,16($3)               /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	a $16,$3,$14                /* +0 */
	                                                  hbrr .L3,.L4
	sfi $17,$14,0               /* +0 */
	cgth $18,$15,$2             /* +1 */
	ai $10,$16,32               /* +0 */
	selb $5,$2,$15,$18          /* +2 */
	ai $6,$16,-16               /* +0 */
	cgth $11,$5,$7              /* +2 */
	ai $12,$17,16               /* +0 */
	cgth $4,$8,$2               /* +1 */
	/* kernel */
.L4:
	selb $13,$5,$7,$11          /* +3 */
	selb $3,$2,$8,$4            /* +2 */            ; lqx $8,$12,$10              /* +0 */
	cgth $14,$9,$2              /* +1 */            ; stqx $13,$12,$6             /* +3 */
	cgth $15,$3,$7              /* +2 */            ; biz $12,$0                  /* +3 */
	ai $16,$12,16               /* +2 */
	selb $17,$3,$7,$15          /* +3 */
	selb $5,$2,$9,$14           /* +2 */            ; lqx $9,$16,$10              /* +0 */
	cgth $4,$8,$2               /* +1 */            ; stqx $17,$16,$6             /* +3 */
	cgth $11,$5,$7              /* +2 */            ; biz $16,$0                  /* +3 */
	ai $12,$16,16               /* +2 */            ; .L3: br .L4                      /* +3 */
	.size	clamp_i16,.-clamp_i16

	.align	3
	.global	clamp_u32
	.type	clamp_u32,@function
clamp_u32:
	ila $11,66051
	cgti $12,$4,0
	                                                  shufb $2,$5,$5,$11          /* low */
	                                                  shufb $7,$6,$6,$11          /* high */
	                                                  biz $12,$0

	/* clamp_u32: 5 cycles a trip, bound 5 (even pipe), 4 stages, 10 registers, 120 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	shli $14,$4,4               /* +0 */
	                                                  lqd $15,0($3)               /* +0 */
	                                                  lqd $8,16($3)               /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	a $16,$3,$14                /* +0 */
	                                                  hbrr .L5,.L6
	sfi $17,$14,0               /* +0 */
	clgt $18,$15,$2             /* +1 */
	ai $10,$16,32               /* +0 */
	selb $5,$2,$15,$18          /* +2 */
	ai $6,$16,-16               /* +0 */
	clgt $11,$5,$7              /* +2 */
	ai $12,$17,16               /* +0 */
	clgt $4,$8,$2               /* +1 */
	/* kernel */
.L6:
	selb $13,$5,$7,$11          /* +3 */
	selb $3,$2,$8,$4            /* +2 */            ; lqx $8,$12,$10              /* +0 */
	clgt $14,$9,$2              /* +1 */            ; stqx $13,$12,$6             /* +3 */
	clgt $15,$3,$7              /* +2 */            ; biz $12,$0                  /* +3 */
	ai $16,$12,16               /* +2 */
	selb $17,$3,$7,$15          /* +3 */
	selb $5,$2,$9,$14           /* +2 */            ; lqx $9,$16,$10              /* +0 */
	clgt $4,$8,$2               /* +1 */            ; stqx $17,$16,$6             /* +3 */
	clgt $11,$5,$7              /* +2 */            ; biz $16,$0                  /* +3 */
	ai $12,$16,16               /* +2 */            ; .L5: br .L6                      /* +3 */
	.size	clamp_u32,.-clamp_u32

	.align	3
	.global	clamp_i64
	.type	clamp_i64,@function
clamp_i64:
	cgti $18,$4,0                                   ; lqr $19,.LC0
	                                                  shufb $2,$5,$5,$19          /* low */
	                                                  shufb $7,$6,$6,$19          /* high */
	                                                  biz $18,$0

	/* clamp_i64: 12 cycles a trip, bound 12 (both pipes), 4 stages, 17 registers, 120 bytes
	   loop stats:
	       resmii : 12 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 12 inst. (100% use) (*)
	           FX[12]
	       odd pipe : 12 inst. (100% use) (*)
	           SH[7] LS[3] BR[2]
	   misc:
	       linear schedule = 36 cycles (for information only)
	       before rewrites: even pipe 12, odd pipe 7, recurrence 2 */
	/* prolog */
	ai $8,$1,0                  /* +0 */
	                                                  lqd $24,0($3)               /* +0 */
	ai $9,$4,2                  /* +0 */
	                                                  lqr $10,.LC1
	ori $17,$8,0
	                                                  hbrr .L7,.L8
	clgt $11,$24,$2             /* +0 */
	cgt $12,$24,$2              /* +0 */
	ceq $13,$24,$2              /* +0 */
	/* kernel */
.L8:
	clgt $5,$14,$7              /* +2 */            ; rotqbyi $6,$11,4            /* +1 */
	ceq $18,$14,$7              /* +2 */            ; lqd $19,16($3)              /* +0 */
	selb $20,$15,$7,$16         /* +3 */            ; rotqbyi $4,$5,4             /* +2 */
	cgt $21,$14,$7              /* +2 */            ; lqd $22,0($3)               /* +1 */
	selb $23,$12,$6,$13         /* +1 */            ; shlqbyi $15,$14,0           /* +2 */
	ai $3,$3,16                 /* +1 */            ; stqd $20,-16($8)            /* +3 */
	selb $24,$21,$4,$18         /* +2 */            ; shufb $25,$23,$23,$10       /* +1 */
	cgt $12,$19,$2              /* +0 */            ; shlqbyi $8,$17,0            /* +2 */
	ai $9,$9,-1                 /* +3 vectors */    ; shlqbyi $17,$3,0            /* +1 */
	clgt $11,$19,$2             /* +0 */            ; shufb $16,$24,$24,$10       /* +2 */
	selb $14,$2,$22,$25         /* +1 */            ; biz $9,$0                   /* +3 */
	ceq $13,$19,$2              /* +0 */            ; .L7: br .L8                      /* +3 */
	.size	clamp_i64,.-clamp_i64

	.align	3
	.global	clamp_f32
	.type	clamp_f32,@function
clamp_f32:
	ila $11,66051
	cgti $12,$4,0
	                                                  shufb $2,$5,$5,$11          /* low */
	                                                  shufb $7,$6,$6,$11          /* high */
	                                                  biz $12,$0

	/* clamp_f32: 5 cycles a trip, bound 5 (even pipe), 4 stages, 10 registers, 120 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	shli $14,$4,4               /* +0 */
	                                                  lqd $15,0($3)               /* +0 */
	                                                  lqd $8,16($3)               /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	a $16,$3,$14                /* +0 */
	                                                  hbrr .L9,.L10
	sfi $17,$14,0               /* +0 */
	fcgt $18,$15,$2             /* +1 */
	ai $10,$16,32               /* +0 */
	selb $5,$2,$15,$18          /* +2 */
	ai $6,$16,-16               /* +0 */
	fcgt $11,$5,$7              /* +2 */
	ai $12,$17,16               /* +0 */
	fcgt $4,$8,$2               /* +1 */
	/* kernel */
.L10:
	selb $13,$5,$7,$11          /* +3 */
	selb $3,$2,$8,$4            /* +2 */            ; lqx $8,$12,$10              /* +0 */
	fcgt $14,$9,$2              /* +1 */            ; stqx $13,$12,$6             /* +3 */
	fcgt $15,$3,$7              /* +2 */            ; biz $12,$0                  /* +3 */
	ai $16,$12,16               /* +2 */
	selb $17,$3,$7,$15          /* +3 */
	selb $5,$2,$9,$14           /* +2 */            ; lqx $9,$16,$10              /* +0 */
	fcgt $4,$8,$2               /* +1 */            ; stqx $17,$16,$6             /* +3 */
	fcgt $11,$5,$7              /* +2 */            ; biz $16,$0                  /* +3 */
	ai $12,$16,16               /* +2 */            ; .L9: br .L10                     /* +3 */
	.size	clamp_f32,.-clamp_f32

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x04050607,0x00010203,0x04050607
.LC1:
	.long	0x00010203,0x00010203,0x08090a0b,0x08090a0b
