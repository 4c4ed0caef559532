	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	sqnorm_serial
	.type	sqnorm_serial,@function
sqnorm_serial:
	                                                  hbrr .L1,.L2
	rotmai $2,$4,-2
	                                                  fsmbi $5,0                  /* sums */
	cgti $7,$2,0
	                                                  brz $7,.L3

	/* sqnorm_serial/vectors: 6 cycles a trip, bound 6 (recurrence), 2 stages, 5 registers, 28 bytes, 18 cycles to enter and leave
	   loop stats:
	       resmii : 3        (resource constrained)
	       recmii : 6 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 3 inst. (100% use) (*)
	           FX[2] SP[1]
	       odd pipe : 2 inst. (67% use)
	           LS[1] BR[1]
	   misc:
	       linear schedule = 7 cycles (for information only) */
	/* prolog */
	                                                  lqd $6,0($3)                /* +0 v */
	/* kernel */
.L2:
	nop
	ai $2,$2,-1                 /* +1 */
	fma $5,$6,$6,$5             /* +1 sums */       ; lqd $6,16($3)               /* +0 v */
	ai $3,$3,16                 /* +1 */            ; .L1: brnz $2,.L2                 /* +1 */
	/* end of kernel */
.L3:
	andi $7,$4,3                                    ; rotqbyi $10,$5,8
	cgti $11,$7,0
	fa $12,$5,$10
	                                                  rotqbyi $13,$12,4
	fa $8,$12,$13               /* total */
	                                                  brz $11,.L4

	/* sqnorm_serial: 23 cycles a trip, with no hint for its branch, bound 6 (recurrence), 3 stages, 8 registers, 56 bytes
	   loop stats:
	       resmii : 3        (resource constrained)
	       recmii : 6 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 3 inst. (100% use) (*)
	           FX[2] SP[1]
	       odd pipe : 3 inst. (100% use) (*)
	           SH[1] LS[1] BR[1]
	   misc:
	       linear schedule = 11 cycles (for information only) */
	/* prolog */
	il $14,4                    /* +0 */
	                                                  lqd $2,0($3)                /* +0 */
	il $6,8                     /* +0 */
	                                                  rotqbyi $4,$3,0             /* x */
	                                                  lqx $9,$3,$14               /* +0 */
	/* kernel */
.L5:
	ai $7,$7,-1                 /* +2 */            ; rotqby $5,$2,$3             /* +2 v */
	ai $3,$3,4                  /* +2 x */          ; lnop
	ori $2,$9,0                 /* +1 */            ; lqx $9,$4,$6                /* +0 */
	fma $8,$5,$5,$8             /* +2 total */      ; lnop
	ai $4,$4,4                  /* +2 x */          ; brnz $7,.L5                 /* +2 */
	/* end of kernel */
.L4:
	ori $3,$8,0                 /* total */         ; bi $0
	.size	sqnorm_serial,.-sqnorm_serial

	.align	3
	.global	sqnorm
	.type	sqnorm,@function
sqnorm:
	rotmai $2,$4,-2                                 ; fsmbi $5,0                  /* sums */
	cgti $17,$2,0
	andi $6,$2,7
	                                                  hbrr .L6,.L7
	                                                  brz $17,.L8
	                                                  fsmbi $8,0                  /* sums */
	                                                  fsmbi $10,0                 /* sums */
	                                                  fsmbi $11,0                 /* sums */
	                                                  fsmbi $12,0                 /* sums */
	                                                  fsmbi $13,0                 /* sums */
	                                                  fsmbi $14,0                 /* sums */
	il $15,0                    /* sums */          ; brnz $6,.L9
.L16:
	                                                  hbrr .L10,.L11

	/* sqnorm/vectors: 1.25 cycles a trip (10 for 8 trips), bound 1.25 (even pipe), 2 stages, 18 registers, 108 bytes, 23 cycles to enter and leave
	   loop stats:
	       resmii : 10 (*)   (resource constrained)
	       recmii : 6        (recurrence constrained)
	   resource usage:
	       even pipe : 10 inst. (100% use) (*)
	           FX[2] SP[8]
	       odd pipe : 9 inst. (90% use)
	           LS[8] BR[1]
	   misc:
	       these figures are for 8 trips
	       linear schedule = 16 cycles (for information only) */
	/* prolog */
	                                                  lqd $6,0($3)                /* +0 v */
	                                                  lqd $7,16($3)               /* +0 v */
	                                                  lqd $9,32($3)               /* +0 v */
	                                                  lqd $17,48($3)              /* +0 v */
	                                                  lqd $18,64($3)              /* +0 v */
	                                                  lqd $19,80($3)              /* +0 v */
	                                                  lqd $20,96($3)              /* +0 v */
	/* kernel */
.L11:
	ai $2,$2,-8                 /* +1 */            ; lnop
	fma $5,$6,$6,$5             /* +1 sums */       ; lqd $16,112($3)             /* +1 v */
	fma $8,$7,$7,$8             /* +1 sums */       ; lqd $7,144($3)              /* +0 v */
	fma $10,$9,$9,$10           /* +1 sums */       ; lqd $6,128($3)              /* +0 v */
	fma $11,$17,$17,$11         /* +1 sums */       ; lqd $17,176($3)             /* +0 v */
	fma $12,$18,$18,$12         /* +1 sums */       ; lqd $18,192($3)             /* +0 v */
	fma $13,$19,$19,$13         /* +1 sums */       ; lqd $19,208($3)             /* +0 v */
	fma $14,$20,$20,$14         /* +1 sums */       ; lqd $9,160($3)              /* +0 v */
	fma $15,$16,$16,$15         /* +1 sums */       ; lqd $20,224($3)             /* +0 v */
	ai $3,$3,128                /* +1 */            ; .L10: brnz $2,.L11                /* +1 */
	/* end of kernel */
	nop
.L15:
	fa $21,$5,$8
	fa $22,$10,$11
	fa $23,$12,$13
	fa $24,$14,$15
	andi $16,$4,3
	cgti $25,$16,0
	fa $26,$21,$22
	fa $9,$23,$24
	fa $17,$26,$9
	                                                  rotqbyi $18,$17,8
	fa $19,$17,$18
	                                                  rotqbyi $20,$19,4
	fa $2,$19,$20               /* total */
	                                                  brz $25,.L12

	/* sqnorm: 23 cycles a trip, with no hint for its branch, bound 6 (recurrence), 3 stages, 8 registers, 56 bytes
	   loop stats:
	       resmii : 3        (resource constrained)
	       recmii : 6 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 3 inst. (100% use) (*)
	           FX[2] SP[1]
	       odd pipe : 3 inst. (100% use) (*)
	           SH[1] LS[1] BR[1]
	   misc:
	       linear schedule = 11 cycles (for information only) */
	/* prolog */
	il $10,4                    /* +0 */
	                                                  lqd $4,0($3)                /* +0 */
	il $5,8                     /* +0 */
	                                                  rotqbyi $7,$3,0             /* x */
	                                                  lqx $6,$3,$10               /* +0 */
	/* kernel */
.L13:
	ai $16,$16,-1               /* +2 */            ; rotqby $8,$4,$3             /* +2 v */
	ai $3,$3,4                  /* +2 x */          ; lnop
	ori $4,$6,0                 /* +1 */            ; lqx $6,$7,$5                /* +0 */
	fma $2,$8,$8,$2             /* +2 total */      ; lnop
	ai $7,$7,4                  /* +2 x */          ; brnz $16,.L13               /* +2 */
	/* end of kernel */
.L12:
	ori $3,$2,0                 /* total */         ; bi $0

	/* sqnorm/vectors (remainder): 7 cycles a trip, bound 7 (even pipe), 2 stages, 14 registers, 64 bytes, 18 cycles to enter and leave
	   loop stats:
	       resmii : 7 (*)    (resource constrained)
	       recmii : 4        (recurrence constrained)
	   resource usage:
	       even pipe : 7 inst. (100% use) (*)
	           FX[6] SP[1]
	       odd pipe : 6 inst. (86% use)
	           SH[4] LS[1] BR[1]
	   misc:
	       linear schedule = 7 cycles (for information only)
	       before rewrites: even pipe 4, odd pipe 2, recurrence 2 */
	/* prolog */
.L9:
	sf $7,$6,$2                 /* +0 */            ; fsmbi $10,0                 /* sums */
	                                                  fsmbi $11,0                 /* sums */
	                                                  lqd $8,0($3)                /* +0 v */
	                                                  fsmbi $12,0                 /* sums */
	                                                  fsmbi $13,0                 /* sums */
	                                                  fsmbi $14,0                 /* sums */
	                                                  fsmbi $15,0                 /* sums */
	il $9,0                     /* sums */
	/* kernel */
.L7:
	ai $3,$3,16                 /* +1 */
	ai $6,$6,-1                 /* +1 */            ; shlqbyi $16,$5,0            /* +1 sums */
	ori $5,$10,0                /* +1 sums */       ; shlqbyi $10,$11,0           /* +1 sums */
	ori $11,$12,0               /* +1 sums */       ; shlqbyi $12,$13,0           /* +1 sums */
	ori $13,$14,0               /* +1 sums */       ; shlqbyi $14,$15,0           /* +1 sums */
	fma $15,$8,$8,$9            /* +1 sums */       ; lqd $8,0($3)                /* +0 v */
	ori $9,$16,0                /* +1 sums */       ; .L6: brnz $6,.L7                 /* +1 */
	/* epilog */
	a $2,$6,$7                  /* +0 */            ; brnz $2,.L14
	ori $8,$5,0                 /* sums */          ; rotqbyi $5,$16,0            /* sums */
	                                                  br .L15
.L14:
	ori $8,$5,0                 /* sums */
	                                                  rotqbyi $5,$16,0            /* sums */
	                                                  br .L16
.L8:
	                                                  fsmbi $8,0                  /* sums */
	                                                  fsmbi $10,0                 /* sums */
	                                                  fsmbi $11,0                 /* sums */
	                                                  fsmbi $12,0                 /* sums */
	                                                  fsmbi $13,0                 /* sums */
	                                                  fsmbi $14,0                 /* sums */
	il $15,0                    /* sums */          ; br .L15
	.size	sqnorm,.-sqnorm
