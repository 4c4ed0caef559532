	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	clamp_u8
	.type	clamp_u8,@function
clamp_u8:
	ilh $10,771
	cgti $11,$4,0
	                                                  hbrr .L1,.L2
	                                                  shufb $2,$5,$5,$10          /* low */
	                                                  shufb $7,$6,$6,$10          /* high */
	                                                  biz $11,$0

	/* clamp_u8: 5 cycles a trip, bound 5 (even pipe), 4 stages, 12 registers, 144 bytes, 29 cycles to enter and leave
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 4 inst. (80% use)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	ai $13,$4,-2                /* +0 */            ; lqd $16,0($3)               /* +0 */
	ai $17,$3,32                /* +0 */            ; lqd $18,16($3)              /* +0 */
	ai $8,$4,-1                 /* +0 */            ; fsmbi $19,3840              /* +0 */
	                                                  rotqmbyi $20,$13,-4         /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	nop
	clgtb $21,$16,$2            /* +1 */
	clgtb $22,$18,$2            /* +1 */
	selb $5,$2,$16,$21          /* +1 */
	selb $6,$17,$20,$19         /* +0 */
	clgtb $10,$5,$7             /* +2 */
	ori $11,$19,16              /* +0 */
	selb $12,$2,$18,$22         /* +1 */
	/* kernel */
.L2:
	selb $4,$5,$7,$10           /* +3 */            ; lqd $13,16($6)              /* +0 */
	clgtb $3,$9,$2              /* +1 */            ; rotqbyi $14,$6,4            /* +2 */
	a $15,$6,$11                /* +1 */            ; stqd $4,-32($6)             /* +3 */
	clgtb $16,$12,$7            /* +2 */            ; biz $8,$0                   /* +3 */
	selb $5,$2,$9,$3            /* +1 */            ; lnop
	selb $17,$12,$7,$16         /* +3 */            ; lqd $9,16($15)              /* +0 */
	clgtb $18,$13,$2            /* +1 */            ; rotqbyi $8,$15,4            /* +2 */
	a $6,$15,$11                /* +1 */            ; stqd $17,-32($15)           /* +3 */
	clgtb $10,$5,$7             /* +2 */            ; biz $14,$0                  /* +3 */
	selb $12,$2,$13,$18         /* +1 */            ; .L1: br .L2                      /* +3 */
	.size	clamp_u8,.-clamp_u8

	.align	3
	.global	clamp_i16
	.type	clamp_i16,@function
clamp_i16:
	ilh $10,515
	cgti $11,$4,0
	                                                  hbrr .L3,.L4
	                                                  shufb $2,$5,$5,$10          /* low */
	                                                  shufb $7,$6,$6,$10          /* high */
	                                                  biz $11,$0

	/* clamp_i16: 5 cycles a trip, bound 5 (even pipe), 4 stages, 12 registers, 144 bytes, 29 cycles to enter and leave
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 4 inst. (80% use)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	ai $13,$4,-2                /* +0 */            ; lqd $16,0($3)               /* +0 */
	ai $17,$3,32                /* +0 */            ; lqd $18,16($3)              /* +0 */
	ai $8,$4,-1                 /* +0 */            ; fsmbi $19,3840              /* +0 */
	                                                  rotqmbyi $20,$13,-4         /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	nop
	cgth $21,$16,$2             /* +1 */
	cgth $22,$18,$2             /* +1 */
	selb $5,$2,$16,$21          /* +1 */
	selb $6,$17,$20,$19         /* +0 */
	cgth $10,$5,$7              /* +2 */
	ori $11,$19,16              /* +0 */
	selb $12,$2,$18,$22         /* +1 */
	/* kernel */
.L4:
	selb $4,$5,$7,$10           /* +3 */            ; lqd $13,16($6)              /* +0 */
	cgth $3,$9,$2               /* +1 */            ; rotqbyi $14,$6,4            /* +2 */
	a $15,$6,$11                /* +1 */            ; stqd $4,-32($6)             /* +3 */
	cgth $16,$12,$7             /* +2 */            ; biz $8,$0                   /* +3 */
	selb $5,$2,$9,$3            /* +1 */            ; lnop
	selb $17,$12,$7,$16         /* +3 */            ; lqd $9,16($15)              /* +0 */
	cgth $18,$13,$2             /* +1 */            ; rotqbyi $8,$15,4            /* +2 */
	a $6,$15,$11                /* +1 */            ; stqd $17,-32($15)           /* +3 */
	cgth $10,$5,$7              /* +2 */            ; biz $14,$0                  /* +3 */
	selb $12,$2,$13,$18         /* +1 */            ; .L3: br .L4                      /* +3 */
	.size	clamp_i16,.-clamp_i16

	.align	3
	.global	clamp_u32
	.type	clamp_u32,@function
clamp_u32:
	ila $10,66051
	cgti $11,$4,0
	                                                  hbrr .L5,.L6
	                                                  shufb $2,$5,$5,$10          /* low */
	                                                  shufb $7,$6,$6,$10          /* high */
	                                                  biz $11,$0

	/* clamp_u32: 5 cycles a trip, bound 5 (even pipe), 4 stages, 12 registers, 144 bytes, 29 cycles to enter and leave
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 4 inst. (80% use)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	ai $13,$4,-2                /* +0 */            ; lqd $16,0($3)               /* +0 */
	ai $17,$3,32                /* +0 */            ; lqd $18,16($3)              /* +0 */
	ai $8,$4,-1                 /* +0 */            ; fsmbi $19,3840              /* +0 */
	                                                  rotqmbyi $20,$13,-4         /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	nop
	clgt $21,$16,$2             /* +1 */
	clgt $22,$18,$2             /* +1 */
	selb $5,$2,$16,$21          /* +1 */
	selb $6,$17,$20,$19         /* +0 */
	clgt $10,$5,$7              /* +2 */
	ori $11,$19,16              /* +0 */
	selb $12,$2,$18,$22         /* +1 */
	/* kernel */
.L6:
	selb $4,$5,$7,$10           /* +3 */            ; lqd $13,16($6)              /* +0 */
	clgt $3,$9,$2               /* +1 */            ; rotqbyi $14,$6,4            /* +2 */
	a $15,$6,$11                /* +1 */            ; stqd $4,-32($6)             /* +3 */
	clgt $16,$12,$7             /* +2 */            ; biz $8,$0                   /* +3 */
	selb $5,$2,$9,$3            /* +1 */            ; lnop
	selb $17,$12,$7,$16         /* +3 */            ; lqd $9,16($15)              /* +0 */
	clgt $18,$13,$2             /* +1 */            ; rotqbyi $8,$15,4            /* +2 */
	a $6,$15,$11                /* +1 */            ; stqd $17,-32($15)           /* +3 */
	clgt $10,$5,$7              /* +2 */            ; biz $14,$0                  /* +3 */
	selb $12,$2,$13,$18         /* +1 */            ; .L5: br .L6                      /* +3 */
	.size	clamp_u32,.-clamp_u32

	.align	3
	.global	clamp_i64
	.type	clamp_i64,@function
clamp_i64:
	cgti $10,$4,0                                   ; lqr $11,.LC0
	                                                  hbrp
	                                                  shufb $2,$5,$5,$11          /* low */
	                                                  hbrp
	                                                  shufb $7,$6,$6,$11          /* high */
	                                                  biz $10,$0

	/* clamp_i64: 11 cycles a trip, bound 11 (even pipe), 4 stages, 15 registers, 204 bytes, 47 cycles to enter and leave
	   loop stats:
	       resmii : 11 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 11 inst. (100% use) (*)
	           FX[11]
	       odd pipe : 8 inst. (73% use)
	           SH[5] LS[2] BR[1]
	   misc:
	       linear schedule = 36 cycles (for information only)
	       before rewrites: even pipe 12, odd pipe 7, recurrence 2 */
	/* prolog */
	ai $12,$4,-1                /* +0 */
	                                                  lqd $13,0($3)               /* +0 */
	ai $18,$3,16                /* +0 */
	                                                  lqr $8,.LC1
	                                                  lqd $14,16($3)              /* +0 */
	                                                  lqd $19,0($3)               /* +1 */
	                                                  lqd $9,32($3)               /* +0 */
	                                                  fsmbi $20,3840              /* +0 */
	clgt $15,$13,$2             /* +0 */
	                                                  rotqmbyi $21,$12,-4         /* +0 */
	cgt $16,$13,$2              /* +1 */
	                                                  lqd $5,16($3)               /* +1 */
	ceq $17,$13,$2              /* +1 */
	                                                  rotqbyi $22,$15,4           /* +1 */
	clgt $23,$14,$2             /* +0 */
	cgt $24,$14,$2              /* +1 */
	ceq $25,$14,$2              /* +1 */
	                                                  rotqbyi $26,$23,4           /* +1 */
	selb $27,$16,$22,$17        /* +1 */
	clgt $4,$9,$2               /* +0 */
	ori $6,$20,16               /* +0 */
	                                                  shufb $28,$27,$27,$8        /* +1 */
	selb $29,$24,$26,$25        /* +1 */
	                                                  hbrr .L7,.L8
	selb $3,$18,$21,$20         /* +0 */
	                                                  shufb $10,$29,$29,$8        /* +1 */
	selb $11,$2,$19,$28         /* +2 */
	clgt $30,$11,$7             /* +2 */
	ceq $12,$11,$7              /* +2 */
	cgt $13,$11,$7              /* +2 */            ; rotqbyi $14,$30,4           /* +2 */
	/* kernel */
.L8:
	selb $15,$13,$14,$12        /* +3 */            ; rotqbyi $16,$4,4            /* +1 */
	cgt $17,$9,$2               /* +1 */            ; shlqbyi $18,$11,0           /* +3 */
	selb $11,$2,$5,$10          /* +2 */            ; shufb $19,$15,$15,$8        /* +3 */
	ceq $20,$9,$2               /* +1 */            ; lqd $9,32($3)               /* +0 */
	ceq $12,$11,$7              /* +2 */            ; lnop
	clgt $21,$11,$7             /* +2 */            ; lqd $5,16($3)               /* +1 */
	selb $22,$17,$16,$20        /* +1 */            ; rotqbyi $23,$3,4            /* +3 */
	selb $24,$18,$7,$19         /* +3 */            ; rotqbyi $14,$21,4           /* +2 */
	cgt $13,$11,$7              /* +2 */            ; shufb $10,$22,$22,$8        /* +1 */
	clgt $4,$9,$2               /* +0 */            ; stqd $24,-16($3)            /* +3 */
	a $3,$3,$6                  /* +2 */            ; .L7: brnz $23,.L8                /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	clamp_i64,.-clamp_i64

	.align	3
	.global	clamp_f32
	.type	clamp_f32,@function
clamp_f32:
	ila $10,66051
	cgti $11,$4,0
	                                                  hbrr .L9,.L10
	                                                  shufb $2,$5,$5,$10          /* low */
	                                                  shufb $7,$6,$6,$10          /* high */
	                                                  biz $11,$0

	/* clamp_f32: 5 cycles a trip, bound 5 (even pipe), 4 stages, 12 registers, 144 bytes, 29 cycles to enter and leave
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 4 inst. (80% use)
	           SH[1] LS[2] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 3, recurrence 2 */
	/* prolog */
	ai $13,$4,-2                /* +0 */            ; lqd $16,0($3)               /* +0 */
	ai $17,$3,32                /* +0 */            ; lqd $18,16($3)              /* +0 */
	ai $8,$4,-1                 /* +0 */            ; fsmbi $19,3840              /* +0 */
	                                                  rotqmbyi $20,$13,-4         /* +0 */
	                                                  lqd $9,32($3)               /* +0 */
	nop
	fcgt $21,$16,$2             /* +1 */
	fcgt $22,$18,$2             /* +1 */
	selb $5,$2,$16,$21          /* +1 */
	selb $6,$17,$20,$19         /* +0 */
	fcgt $10,$5,$7              /* +2 */
	ori $11,$19,16              /* +0 */
	selb $12,$2,$18,$22         /* +1 */
	/* kernel */
.L10:
	selb $4,$5,$7,$10           /* +3 */            ; lqd $13,16($6)              /* +0 */
	fcgt $3,$9,$2               /* +1 */            ; rotqbyi $14,$6,4            /* +2 */
	a $15,$6,$11                /* +1 */            ; stqd $4,-32($6)             /* +3 */
	fcgt $16,$12,$7             /* +2 */            ; biz $8,$0                   /* +3 */
	selb $5,$2,$9,$3            /* +1 */            ; lnop
	selb $17,$12,$7,$16         /* +3 */            ; lqd $9,16($15)              /* +0 */
	fcgt $18,$13,$2             /* +1 */            ; rotqbyi $8,$15,4            /* +2 */
	a $6,$15,$11                /* +1 */            ; stqd $17,-32($15)           /* +3 */
	fcgt $10,$5,$7              /* +2 */            ; biz $14,$0                  /* +3 */
	selb $12,$2,$13,$18         /* +1 */            ; .L9: br .L10                     /* +3 */
	.size	clamp_f32,.-clamp_f32

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x04050607,0x00010203,0x04050607
.LC1:
	.long	0x00010203,0x00010203,0x08090a0b,0x08090a0b
