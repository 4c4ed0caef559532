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
	cgti $11,$4,0                                   ; lqr $12,.LC0
	                                                  hbrp
	                                                  shufb $2,$5,$5,$12          /* low */
	                                                  shufb $7,$6,$6,$12          /* high */
	                                                  biz $11,$0

	/* clamp_i64: 11 cycles a trip, bound 11 (even pipe), 4 stages, 15 registers, 212 bytes
	   loop stats:
	       resmii : 11 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 11 inst. (100% use) (*)
	           FX[11]
	       odd pipe : 7 inst. (64% use)
	           SH[4] LS[2] BR[1]
	   misc:
	       linear schedule = 36 cycles (for information only)
	       before rewrites: even pipe 12, odd pipe 7, recurrence 2 */
	/* prolog */
	shli $13,$4,4               /* +0 */            ; lqd $14,0($3)               /* +0 */
	                                                  lqr $8,.LC1
	                                                  lqd $15,16($3)              /* +0 */
	                                                  lqd $18,0($3)               /* +1 */
	a $16,$3,$13                /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	sfi $10,$13,0               /* +0 */
	                                                  lqd $5,16($3)               /* +1 */
	clgt $12,$14,$2             /* +1 */
	                                                  hbrp
	cgt $17,$14,$2              /* +0 */
	ceq $19,$14,$2              /* +1 */            ; rotqbyi $20,$12,4           /* +1 */
	clgt $21,$15,$2             /* +1 */
	cgt $22,$15,$2              /* +0 */
	ceq $23,$15,$2              /* +1 */            ; rotqbyi $24,$21,4           /* +1 */
	selb $25,$17,$20,$19        /* +1 */
	ai $4,$16,32                /* +0 */
	ai $6,$16,16                /* +0 */            ; shufb $26,$25,$25,$8        /* +1 */
	selb $27,$22,$24,$23        /* +1 */
	ai $3,$16,-16               /* +0 */
	cgt $11,$9,$2               /* +0 */            ; shufb $12,$27,$27,$8        /* +1 */
	selb $13,$2,$18,$26         /* +2 */            ; hbrr .L7,.L8
	clgt $28,$13,$7             /* +2 */
	cgt $29,$13,$7              /* +2 */
	ceq $21,$13,$7              /* +2 */            ; rotqbyi $30,$28,4           /* +2 */
	nop
	selb $14,$29,$30,$21        /* +2 */
	/* kernel */
.L8:
	clgt $15,$9,$2              /* +1 */            ; shlqbyi $16,$13,0           /* +3 */
	ai $10,$10,16               /* +3 */            ; shufb $17,$14,$14,$8        /* +3 */
	selb $13,$2,$5,$12          /* +2 */            ; rotqbyi $18,$15,4           /* +1 */
	ceq $19,$9,$2               /* +1 */            ; lqx $9,$10,$4               /* +0 */
	clgt $20,$13,$7             /* +2 */            ; lnop
	selb $21,$16,$7,$17         /* +3 */            ; lqx $5,$10,$6               /* +1 */
	selb $22,$11,$18,$19        /* +1 */            ; rotqbyi $23,$20,4           /* +2 */
	cgt $24,$13,$7              /* +2 */            ; stqx $21,$10,$3             /* +3 */
	ceq $25,$13,$7              /* +2 */            ; biz $10,$0                  /* +3 */
	cgt $11,$9,$2               /* +0 */            ; shufb $12,$22,$22,$8        /* +1 */
	selb $14,$24,$23,$25        /* +2 */            ; .L7: br .L8                      /* +3 */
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
