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

	/* sqnorm_serial: 6 cycles a trip, bound 6 (recurrence), 3 stages, 8 registers, 56 bytes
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
	il $2,8                     /* +0 */            ; rotqbyi $9,$3,0             /* x */
	                                                  lqx $6,$3,$14               /* +0 */
	                                                  rotqby $4,$15,$3            /* +1 v */
	/* kernel */
.L5:
	ori $5,$6,0                 /* +1 */            ; lqx $6,$3,$2                /* +0 */
	ai $9,$9,4                  /* +2 x */          ; lnop
	fma $8,$4,$4,$8             /* +2 total */
	ai $7,$7,-1                 /* +2 */
	ai $3,$3,4                  /* +2 x */          ; rotqby $4,$5,$9             /* +1 v */
.L4:
	                                                  brnz $7,.L5                 /* +2 */
	/* end of kernel */
.L6:
	ori $3,$8,0                 /* total */
	                                                  bi $0
	.size	sqnorm_serial,.-sqnorm_serial

	.align	3
	.global	sqnorm
	.type	sqnorm,@function
sqnorm:
	nop                                             ; hbrr .L7,.L8
	ori $2,$3,0                 /* x */             ; fsmbi $5,0                  /* sums */
	rotmai $3,$4,-2
	cgti $15,$3,0
	                                                  brz $15,.L9
	andi $6,$3,3
	                                                  brz $6,.L10
	                                                  br .L11
.L8:
	                                                  hbrr .L12,.L13

	/* sqnorm/vectors: 1.5 cycles a trip (6 for 4 trips), bound 1.5 (even pipe and recurrence), 2 stages, 11 registers, 60 bytes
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
	                                                  lqd $6,0($2)                /* +0 v */
	                                                  lqd $8,16($2)               /* +0 v */
	                                                  lqd $9,32($2)               /* +0 v */
	                                                  lqd $14,48($2)              /* +0 v */
	/* kernel */
.L13:
	ai $3,$3,-4                 /* +1 */
	fma $5,$6,$6,$5             /* +1 sums */       ; lqd $6,64($2)               /* +0 v */
	fma $10,$8,$8,$10           /* +1 sums */       ; lqd $8,80($2)               /* +0 v */
	fma $11,$9,$9,$11           /* +1 sums */       ; lqd $9,96($2)               /* +0 v */
	fma $12,$14,$14,$12         /* +1 sums */       ; lqd $14,112($2)             /* +0 v */
	ai $2,$2,64                 /* +1 */            ; .L12: brnz $3,.L13                /* +1 */
	/* end of kernel */
.L16:
	fa $13,$5,$10
	fa $15,$11,$12
	andi $7,$4,3
	cgti $16,$7,0
	fa $17,$13,$15                                  ; rotqbyi $18,$17,8
	fa $19,$17,$18                                  ; hbrr .L14,.L15
	nop                                             ; rotqbyi $14,$19,4
	fa $3,$19,$14               /* total */         ; biz $16,$0

	/* sqnorm: 6 cycles a trip, bound 6 (recurrence), 3 stages, 8 registers, 56 bytes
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
	il $20,4                    /* +0 */            ; lqd $10,0($2)               /* +0 */
	il $5,8                     /* +0 */            ; rotqbyi $8,$2,0             /* x */
	                                                  lqx $4,$2,$20               /* +0 */
	                                                  rotqby $6,$10,$2            /* +1 v */
	/* kernel */
.L15:
	ori $9,$4,0                 /* +1 */            ; lqx $4,$2,$5                /* +0 */
	ai $8,$8,4                  /* +2 x */          ; lnop
	fma $3,$6,$6,$3             /* +2 total */
	ai $7,$7,-1                 /* +2 */
	ai $2,$2,4                  /* +2 x */          ; rotqby $6,$9,$8             /* +1 v */
.L14:
	                                                  brnz $7,.L15                /* +2 */
	/* end of kernel */
	                                                  bi $0
.L9:
	il $12,0                    /* sums */          ; fsmbi $10,0                 /* sums */
	il $11,0                    /* sums */          ; br .L16
.L10:
	il $12,0                    /* sums */          ; fsmbi $10,0                 /* sums */
	il $11,0                    /* sums */          ; .L7: br .L8

	/* sqnorm/vectors: 8 cycles a trip, bound 3 (even pipe), 3 stages, 11 registers, 124 bytes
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
.L11:
	sf $7,$6,$3                 /* +0 */            ; lqd $8,0($2)                /* +0 v */
	il $11,0                    /* sums */          ; lqd $9,16($2)               /* +0 v */
	il $10,0                    /* sums */          ; fsmbi $12,0                 /* sums */
	/* kernel */
.L20:
	ai $13,$6,-1                /* +2 */            ; lqd $14,32($2)              /* +0 v */
	ai $2,$2,16                 /* +2 */            ; lnop
	fma $5,$8,$8,$5             /* +2 sums */       ; brz $13,.L17                /* +2 */
	ai $15,$13,-1               /* +2 */            ; lqd $16,32($2)              /* +0 v */
	ai $2,$2,16                 /* +2 */            ; lnop
	fma $12,$9,$9,$12           /* +2 sums */       ; brz $15,.L18                /* +2 */
	ai $17,$15,-1               /* +2 */            ; lqd $8,32($2)               /* +0 v */
	ai $2,$2,16                 /* +2 */            ; lnop
	fma $10,$14,$14,$10         /* +2 sums */       ; brz $17,.L19                /* +2 */
	ai $6,$17,-1                /* +2 */            ; lqd $9,32($2)               /* +0 v */
	ai $2,$2,16                 /* +2 */            ; lnop
	fma $11,$16,$16,$11         /* +2 sums */       ; brnz $6,.L20                /* +2 */
	/* epilog */
	a $3,$6,$7                  /* +0 */
	ori $6,$10,0
	                                                  rotqbyi $10,$12,0           /* sums */
	ori $12,$11,0               /* sums */
	ori $11,$6,0                /* sums */          ; br .L21
.L19:
	ori $6,$5,0                                     ; rotqbyi $5,$11,0            /* sums */
	a $3,$17,$7                 /* +0 */            ; rotqbyi $11,$12,0           /* sums */
	ori $12,$10,0               /* sums */          ; rotqbyi $10,$6,0            /* sums */
	                                                  br .L21
.L18:
	ori $6,$5,0
	                                                  rotqbyi $5,$10,0            /* sums */
	a $3,$15,$7                 /* +0 */
	                                                  rotqbyi $10,$11,0           /* sums */
	ori $11,$6,0                /* sums */
	                                                  br .L21
.L17:
	ori $6,$5,0
	                                                  rotqbyi $5,$12,0            /* sums */
	a $3,$13,$7                 /* +0 */
	ori $12,$6,0                /* sums */
.L21:
	                                                  brnz $3,.L8
	                                                  br .L16
	.size	sqnorm,.-sqnorm
