	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	histogram_x1
	.type	histogram_x1,@function
histogram_x1:
	                                                  hbrr .L1,.L2
	il $7,-1024
	                                                  fsmbi $6,0
	il $2,64
	a $7,$7,$1                  /* tables */
	ori $8,$7,0

	/* histogram_x1: 3 cycles a trip, bound 2 (both pipes and recurrence), 1 stage, 7 registers, 16 bytes
	   loop stats:
	       resmii : 2 (*)    (resource constrained)
	       recmii : 2 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 2 inst. (100% use) (*)
	           FX[2]
	       odd pipe : 2 inst. (100% use) (*)
	           LS[1] BR[1]
	   misc:
	       linear schedule = 3 cycles (for information only) */
	/* kernel */
.L2:
	ai $2,$2,-1                 /* +0 */            ; stqd $6,0($8)               /* +0 */
	ai $8,$8,16                 /* +0 */            ; .L1: brnz $2,.L2                 /* +0 */
	/* end of kernel */
	cgti $10,$5,0                                   ; brz $10,.L3

	/* histogram_x1: 9 cycles a trip, bound 9 (recurrence), 4 stages, 12 registers, 136 bytes
	   loop stats:
	       resmii : 7        (resource constrained)
	       recmii : 9 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (86% use)
	           FX[5] WS[1]
	       odd pipe : 7 inst. (100% use) (*)
	           SH[3] LS[3] BR[1]
	   misc:
	       linear schedule = 28 cycles (for information only) */
	/* prolog */
	ai $15,$4,13                /* +0 */            ; lqd $16,0($4)               /* +0 */
	il $13,1                    /* +0 */
	ai $14,$4,1                 /* +0 */
	il $17,2                    /* +0 */            ; lqx $18,$4,$13              /* +0 */
	ai $19,$14,13               /* +0 */            ; lnop
	il $9,1                                         ; lqx $2,$4,$17               /* +0 */
	ai $8,$4,2                  /* +0 */            ; rotqby $20,$16,$15          /* +1 */
	ai $10,$8,13                /* +0 */            ; rotqby $21,$18,$19          /* +1 */
	andi $22,$20,255            /* +1 */            ; hbrr .L4,.L5
	shli $11,$22,2              /* +1 */
	andi $23,$21,255            /* +1 */
	shli $12,$23,2              /* +1 */            ; cwd $24,0($11)              /* +2 */
	                                                  lqx $13,$7,$11              /* +2 */
	                                                  shufb $14,$9,$6,$24         /* +2 */
	/* kernel */
.L5:
	                                                  rotqby $4,$2,$10            /* +1 */
	ai $8,$8,1                  /* +1 text */
	a $15,$13,$14               /* +3 */            ; cwd $16,0($12)              /* +2 */
	ai $5,$5,-1                 /* +3 trips */      ; lqd $2,0($8)                /* +0 */
	andi $17,$4,255             /* +1 */            ; stqx $15,$7,$11             /* +3 */
	ai $10,$8,13                /* +0 */            ; lqx $13,$7,$12              /* +2 */
	ori $11,$12,0               /* +2 */            ; shufb $14,$9,$6,$16         /* +2 */
	shli $12,$17,2              /* +1 */            ; .L4: brnz $5,.L5                 /* +3 */
	/* end of kernel */
.L3:
	                                                  hbrr .L6,.L7

	/* histogram_x1: 3 cycles a trip, bound 3 (odd pipe), 3 stages, 7 registers, 76 bytes
	   loop stats:
	       resmii : 3 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 1 inst. (33% use)
	           FX[1]
	       odd pipe : 3 inst. (100% use) (*)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 8 cycles (for information only)
	       before rewrites: even pipe 3, odd pipe 3, recurrence 2 */
	/* prolog */
	il $20,1056                 /* +0 */
	                                                  lqd $4,-1024($1)            /* +0 sum */
	il $21,1024                 /* +0 */
	                                                  lqd $15,-1008($1)           /* +0 sum */
	a $18,$7,$20                /* +0 */
	il $19,-1024                /* +0 */
	a $16,$3,$21                /* +0 */
	/* kernel */
.L7:
	ai $2,$19,16                /* +2 */            ; lqx $5,$19,$18              /* +0 sum */
	                                                  stqx $4,$19,$16             /* +2 */
	                                                  biz $2,$0                   /* +2 */
	ai $6,$2,16                 /* +2 */            ; lqx $4,$2,$18               /* +0 sum */
	                                                  stqx $15,$2,$16             /* +2 */
	                                                  biz $6,$0                   /* +2 */
	ai $19,$6,16                /* +2 */            ; lqx $15,$6,$18              /* +0 sum */
	                                                  stqx $5,$6,$16              /* +2 */
.L6:
	                                                  brnz $19,.L7                /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	histogram_x1,.-histogram_x1

	.align	3
	.global	histogram_x4
	.type	histogram_x4,@function
histogram_x4:
	                                                  hbrr .L8,.L9
	il $2,-4144
	                                                  fsmbi $6,0
	il $7,2096
	a $1,$1,$2
	il $8,1072
	sf $2,$2,$1
	il $9,3120
	a $7,$7,$1                  /* tables */        ; stqd $2,0($1)
	ai $2,$1,48                 /* tables */
	a $8,$8,$1                  /* tables */
	                                                  rotqbyi $11,$7,0
	a $9,$9,$1                  /* tables */
	ori $12,$2,0                                    ; rotqbyi $14,$8,0
	il $10,64                                       ; rotqbyi $13,$9,0

	/* histogram_x4: 5 cycles a trip, bound 5 (both pipes), 1 stage, 13 registers, 40 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 5 inst. (100% use) (*)
	           LS[4] BR[1]
	   misc:
	       linear schedule = 5 cycles (for information only) */
	/* kernel */
.L9:
	ai $11,$11,16               /* +0 */            ; stqd $6,0($12)              /* +0 */
	ai $13,$13,16               /* +0 */            ; stqd $6,0($14)              /* +0 */
	ai $10,$10,-1               /* +0 */            ; stqd $6,-16($11)            /* +0 */
	ai $12,$12,16               /* +0 */            ; stqd $6,-16($13)            /* +0 */
	ai $14,$14,16               /* +0 */            ; .L8: brnz $10,.L9                /* +0 */
	/* end of kernel */
	cgti $18,$5,0                                   ; brz $18,.L10

	/* histogram_x4: 25 cycles a trip, bound 25 (odd pipe), 2 stages, 30 registers, 264 bytes
	   loop stats:
	       resmii : 25 (*)   (resource constrained)
	       recmii : 9        (recurrence constrained)
	   resource usage:
	       even pipe : 20 inst. (80% use)
	           FX[16] WS[4]
	       odd pipe : 25 inst. (100% use) (*)
	           SH[12] LS[12] BR[1]
	   misc:
	       linear schedule = 35 cycles (for information only)
	       before rewrites: even pipe 17, odd pipe 25, recurrence 9 */
	/* prolog */
	ai $15,$4,1                 /* +0 */            ; lqd $23,0($4)               /* +0 */
	ai $16,$4,2                 /* +0 */            ; lnop
	ai $24,$4,14                /* +0 */            ; lqd $25,0($15)              /* +0 */
	ai $17,$4,3                 /* +0 */            ; lqd $26,0($16)              /* +0 */
	ai $27,$4,15                /* +0 */
	ai $28,$4,13                /* +0 */
	                                                  lqd $10,0($17)              /* +0 */
	il $11,4                    /* +0 */
	il $12,1                                        ; rotqby $13,$23,$28          /* +0 */
	                                                  rotqby $29,$25,$24          /* +0 */
	                                                  rotqby $30,$26,$27          /* +0 */
	andi $31,$29,255            /* +0 */
	andi $14,$30,255            /* +0 */
	shli $18,$31,2              /* +0 */            ; hbrr .L11,.L12
	/* kernel */
.L12:
	andi $19,$13,255            /* +1 */            ; lqx $20,$15,$11             /* +0 */
	shli $21,$14,2              /* +1 */            ; rotqby $22,$10,$4           /* +1 */
	shli $23,$19,2              /* +1 */            ; cwd $24,0($18)              /* +1 */
	nop                                             ; lqx $25,$8,$18              /* +1 */
	ai $4,$4,4                  /* +1 text */       ; lqx $26,$16,$11             /* +0 */
	andi $27,$22,255            /* +1 */            ; cwd $28,0($21)              /* +1 */
	nop                                             ; cwd $29,0($23)              /* +1 */
	ai $13,$4,14                /* +0 */            ; lqd $30,0($4)               /* +0 */
	shli $31,$27,2              /* +1 */            ; shufb $14,$12,$6,$24        /* +1 */
	                                                  lqx $19,$7,$21              /* +1 */
	                                                  rotqby $32,$20,$13          /* +0 */
	nop                                             ; shufb $33,$12,$6,$28        /* +1 */
	ai $15,$15,4                /* +1 */            ; cwd $34,0($31)              /* +1 */
	ai $22,$4,13                /* +0 */            ; lqx $35,$2,$23              /* +1 */
	a $36,$25,$14               /* +1 */            ; shufb $37,$12,$6,$29        /* +1 */
	ai $38,$4,15                /* +0 */            ; lqx $27,$9,$31              /* +1 */
	ai $16,$16,4                /* +1 */            ; lqx $10,$17,$11             /* +0 */
	andi $20,$32,255            /* +0 */            ; shufb $24,$12,$6,$34        /* +1 */
	a $28,$19,$33               /* +1 */            ; rotqby $39,$26,$38          /* +0 */
	a $40,$35,$37               /* +1 */            ; stqx $36,$8,$18             /* +1 */
	shli $18,$20,2              /* +0 */            ; stqx $28,$7,$21             /* +1 */
	a $25,$27,$24               /* +1 */            ; rotqby $13,$30,$22          /* +0 */
	ai $5,$5,-1                 /* +1 trips */      ; stqx $40,$2,$23             /* +1 */
	andi $14,$39,255            /* +0 */            ; stqx $25,$9,$31             /* +1 */
	ai $17,$17,4                /* +1 */            ; .L11: brnz $5,.L12                /* +1 */

	/* histogram_x4: 6 cycles a trip, bound 6 (both pipes), 4 stages, 15 registers, 136 bytes
	   loop stats:
	       resmii : 6 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (100% use) (*)
	           FX[6]
	       odd pipe : 6 inst. (100% use) (*)
	           LS[5] BR[1]
	   misc:
	       linear schedule = 15 cycles (for information only)
	       before rewrites: even pipe 9, odd pipe 6, recurrence 2 */
	/* prolog */
.L10:
	sf $26,$3,$2                /* +0 */            ; lqd $19,48($1)              /* +0 sum */
	sf $27,$3,$8                /* +0 */            ; lqd $20,1072($1)            /* +0 */
	ai $21,$1,32                /* +0 */            ; hbrr .L13,.L14
	sf $22,$3,$9                /* +0 */
	sf $23,$3,$7                /* +0 */
	                                                  rotqbyi $13,$21,0
	ai $24,$26,16               /* +0 */
	ai $25,$27,16               /* +0 */
	il $4,66                    /* +0 */
	/* kernel */
.L14:
	a $2,$5,$6                  /* +2 sum */        ; stqd $10,0($21)             /* +3 */
	ori $21,$3,0                /* +1 */            ; lqx $8,$3,$22               /* +1 */
	a $14,$2,$11                /* +2 sum */        ; lqx $9,$3,$23               /* +1 */
	ai $7,$4,-1                 /* +3 */            ; lqx $5,$3,$24               /* +0 sum */
	a $15,$14,$12               /* +2 sum */        ; lqx $6,$3,$25               /* +0 */
	ai $16,$3,16                /* +1 */            ; brz $7,.L15                 /* +3 */
	a $17,$19,$20               /* +2 sum */        ; stqd $15,0($13)             /* +3 */
	ori $13,$16,0               /* +1 */            ; lqx $12,$16,$22             /* +1 */
	a $2,$17,$9                 /* +2 sum */        ; lqx $11,$16,$23             /* +1 */
	ai $4,$7,-1                 /* +3 */            ; lqx $19,$16,$24             /* +0 sum */
	a $10,$2,$8                 /* +2 sum */        ; lqx $20,$16,$25             /* +0 */
	ai $3,$16,16                /* +1 */            ; .L13: brnz $4,.L14                /* +3 */
	/* end of kernel */
.L15:
	                                                  lqd $1,0($1)
	                                                  bi $0
	.size	histogram_x4,.-histogram_x4
