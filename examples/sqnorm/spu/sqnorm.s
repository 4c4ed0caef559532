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

	/* sqnorm_serial/vectors: 6 cycles a trip, bound 6 (recurrence), 2 stages, 5 registers, 28 bytes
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
	                                                  hbrr .L4,.L5
	                                                  rotqbyi $13,$12,4
	fa $8,$12,$13               /* total */         ; brz $11,.L6

	/* sqnorm_serial: 6 cycles a trip, bound 6 (recurrence), 3 stages, 8 registers, 64 bytes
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
	il $14,4                    /* +0 */            ; lqd $15,0($3)               /* +0 */
	il $2,8                     /* +0 */
	ai $6,$3,4                  /* +0 */
	                                                  lqx $4,$3,$14               /* +0 */
	                                                  rotqby $9,$15,$3            /* +1 v */
	/* kernel */
.L5:
	ori $5,$4,0                 /* +1 */            ; lqx $4,$3,$2                /* +0 */
	ai $7,$7,-1                 /* +2 */            ; lnop
	ori $10,$5,0                /* +1 */
	fma $8,$9,$9,$8             /* +2 total */
	ai $3,$3,4                  /* +2 x */          ; rotqby $9,$10,$6            /* +1 v */
	ai $6,$6,4                  /* +1 x */          ; .L4: brnz $7,.L5                 /* +2 */
	/* end of kernel */
.L6:
	ori $3,$8,0                 /* total */         ; bi $0
	.size	sqnorm_serial,.-sqnorm_serial

	.align	3
	.global	sqnorm
	.type	sqnorm,@function
sqnorm:
	ori $2,$3,0                 /* x */             ; fsmbi $5,0                  /* sums */
	rotmai $3,$4,-2                                 ; hbrr .L7,.L8
	cgti $15,$3,0                                   ; brz $15,.L9
	andi $6,$3,3                                    ; fsmbi $11,0                 /* sums */
	il $18,0                    /* sums */          ; fsmbi $12,0                 /* sums */
	                                                  brnz $6,.L10
.L19:
	                                                  hbrr .L11,.L12

	/* sqnorm/vectors: 1.5 cycles a trip (6 for 4 trips), bound 1.5 (even pipe and recurrence), 2 stages, 11 registers, 64 bytes
	   loop stats:
	       resmii : 6 (*)    (resource constrained)
	       recmii : 6 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (100% use) (*)
	           FX[2] SP[4]
	       odd pipe : 5 inst. (83% use)
	           LS[4] BR[1]
	   misc:
	       unrolled: these figures are for 4 trips
	       linear schedule = 10 cycles (for information only) */
	/* prolog */
	                                                  lqd $8,0($2)                /* +0 v */
	                                                  lqd $6,16($2)               /* +0 v */
	nop                                             ; lqd $9,32($2)               /* +0 v */
	                                                  lqd $10,48($2)              /* +0 v */
	/* kernel */
.L12:
	ai $3,$3,-4                 /* +1 */
	fma $5,$8,$8,$5             /* +1 sums */       ; lqd $8,64($2)               /* +0 v */
	fma $11,$6,$6,$11           /* +1 sums */       ; lqd $6,80($2)               /* +0 v */
	fma $12,$9,$9,$12           /* +1 sums */       ; lqd $9,96($2)               /* +0 v */
	fma $18,$10,$10,$18         /* +1 sums */       ; lqd $10,112($2)             /* +0 v */
	ai $2,$2,64                 /* +1 */            ; .L11: brnz $3,.L12                /* +1 */
	/* end of kernel */
.L15:
	fa $13,$5,$11
	fa $14,$12,$18
	andi $7,$4,3
	cgti $15,$7,0
	fa $16,$13,$14                                  ; rotqbyi $17,$16,8
	fa $19,$16,$17                                  ; hbrr .L13,.L14
	nop                                             ; rotqbyi $10,$19,4
	fa $3,$19,$10               /* total */         ; biz $15,$0

	/* sqnorm: 6 cycles a trip, bound 6 (recurrence), 3 stages, 8 registers, 64 bytes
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
	il $20,4                    /* +0 */            ; lqd $11,0($2)               /* +0 */
	il $5,8                     /* +0 */
	ai $4,$2,4                  /* +0 */
	                                                  lqx $6,$2,$20               /* +0 */
	                                                  rotqby $8,$11,$2            /* +1 v */
	/* kernel */
.L14:
	ori $9,$6,0                 /* +1 */            ; lqx $6,$2,$5                /* +0 */
	ai $7,$7,-1                 /* +2 */            ; lnop
	ori $10,$9,0                /* +1 */
	fma $3,$8,$8,$3             /* +2 total */
	ai $2,$2,4                  /* +2 x */          ; rotqby $8,$10,$4            /* +1 v */
	ai $4,$4,4                  /* +1 x */          ; .L13: brnz $7,.L14                /* +2 */
	/* end of kernel */
	nop                                             ; bi $0
.L9:
	il $18,0                    /* sums */          ; fsmbi $11,0                 /* sums */
	il $12,0                    /* sums */          ; br .L15

	/* sqnorm/vectors (remainder): 3 cycles a trip, bound 3 (even pipe), 3 stages, 11 registers, 96 bytes
	   loop stats:
	       resmii : 3 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 3 inst. (100% use) (*)
	           FX[2] SP[1]
	       odd pipe : 2 inst. (67% use)
	           LS[1] BR[1]
	   misc:
	       linear schedule = 7 cycles (for information only)
	       before rewrites: even pipe 4, odd pipe 2, recurrence 2 */
	/* prolog */
.L10:
	sf $7,$6,$3                 /* +0 */            ; lqd $8,0($2)                /* +0 v */
	il $12,0                    /* sums */          ; fsmbi $10,0                 /* sums */
	il $11,0                    /* sums */          ; lqd $9,16($2)               /* +0 v */
	/* kernel */
.L8:
	ai $13,$6,-1                /* +2 */            ; lqd $14,32($2)              /* +0 v */
	ai $2,$2,16                 /* +2 */            ; shlqbyi $15,$5,0            /* +2 sums */
	fma $5,$8,$8,$10            /* +2 sums */       ; brz $13,.L16                /* +2 */
	ai $16,$13,-1               /* +2 */            ; lqd $8,32($2)               /* +0 v */
	ai $2,$2,16                 /* +2 */            ; shlqbyi $17,$11,0           /* +2 sums */
	fma $11,$9,$9,$15           /* +2 sums */       ; brz $16,.L17                /* +2 */
	ai $6,$16,-1                /* +2 */            ; lqd $9,32($2)               /* +0 v */
	ai $2,$2,16                 /* +2 */            ; shlqbyi $10,$12,0           /* +2 sums */
	fma $12,$14,$14,$17         /* +2 sums */       ; .L7: brnz $6,.L8                 /* +2 */
	/* epilog */
	a $3,$6,$7                  /* +0 */            ; rotqbyi $18,$12,0           /* sums */
	ori $12,$11,0               /* sums */          ; rotqbyi $11,$5,0            /* sums */
	ori $5,$10,0                /* sums */          ; br .L18
.L17:
	a $3,$16,$7                 /* +0 */            ; rotqbyi $18,$11,0           /* sums */
	ori $11,$12,0               /* sums */          ; rotqbyi $12,$5,0            /* sums */
	ori $5,$17,0                /* sums */          ; br .L18
.L16:
	a $3,$13,$7                 /* +0 */            ; rotqbyi $18,$5,0            /* sums */
	ori $5,$15,0                /* sums */
.L18:
	                                                  brnz $3,.L19
	                                                  br .L15
	.size	sqnorm,.-sqnorm
