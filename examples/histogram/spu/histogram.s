	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	histogram_x1
	.type	histogram_x1,@function
histogram_x1:
	nop                                             ; hbrr .L1,.L2
	il $7,-1024                                     ; fsmbi $6,0
	il $2,64
	a $7,$7,$1                  /* tables */
	ori $8,$2,0
	ori $9,$7,0

	/* histogram_x1: 3 cycles a trip, bound 2 (both pipes and recurrence), 1 stage, 8 registers, 16 bytes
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
	ai $8,$8,-1                 /* +0 */            ; stqd $6,0($9)               /* +0 */
	ai $9,$9,16                 /* +0 */            ; .L1: brnz $8,.L2                 /* +0 */
	/* end of kernel */
	cgti $11,$5,0                                   ; brz $11,.L3

	/* histogram_x1: 9 cycles a trip, bound 9 (recurrence), 4 stages, 14 registers, 136 bytes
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
	ai $16,$4,13                /* +0 */            ; lqd $17,0($4)               /* +0 */
	il $14,1                    /* +0 */
	ai $15,$4,1                 /* +0 */
	il $18,2                    /* +0 */            ; lqx $19,$4,$14              /* +0 */
	ai $20,$15,13               /* +0 */            ; lnop
	il $10,1                                        ; lqx $8,$4,$18               /* +0 */
	ai $9,$4,2                  /* +0 */            ; rotqby $21,$17,$16          /* +1 */
	ai $11,$9,13                /* +0 */            ; rotqby $22,$19,$20          /* +1 */
	andi $23,$21,255            /* +1 */            ; hbrr .L4,.L5
	shli $12,$23,2              /* +1 */
	andi $24,$22,255            /* +1 */
	shli $13,$24,2              /* +1 */            ; cwd $25,0($12)              /* +2 */
	                                                  lqx $14,$7,$12              /* +2 */
	                                                  shufb $15,$10,$6,$25        /* +2 */
	/* kernel */
.L5:
	                                                  rotqby $4,$8,$11            /* +1 */
	ai $9,$9,1                  /* +1 text */
	a $16,$14,$15               /* +3 */            ; cwd $17,0($13)              /* +2 */
	ai $11,$9,13                /* +0 */            ; lqd $8,0($9)                /* +0 */
	andi $18,$4,255             /* +1 */            ; stqx $16,$7,$12             /* +3 */
	ai $5,$5,-1                 /* +3 trips */      ; lqx $14,$7,$13              /* +2 */
	ori $12,$13,0               /* +2 */            ; shufb $15,$10,$6,$17        /* +2 */
	shli $13,$18,2              /* +1 */            ; .L4: brnz $5,.L5                 /* +3 */
	/* end of kernel */
.L3:
	                                                  hbrr .L6,.L7

	/* histogram_x1: 3 cycles a trip, bound 3 (both pipes), 3 stages, 6 registers, 84 bytes
	   loop stats:
	       resmii : 3 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 3 inst. (100% use) (*)
	           FX[3]
	       odd pipe : 3 inst. (100% use) (*)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 8 cycles (for information only) */
	/* prolog */
	                                                  lqd $19,-1024($1)           /* +0 sum */
	nop                                             ; lqd $4,-1008($1)            /* +0 sum */
	/* kernel */
.L7:
	ai $16,$2,-1                /* +2 */            ; lqd $20,32($7)              /* +0 sum */
	ai $17,$7,16                /* +2 */            ; stqd $19,0($3)              /* +2 */
	ai $18,$3,16                /* +2 */            ; biz $16,$0                  /* +2 */
	ai $5,$16,-1                /* +2 */            ; lqd $19,32($17)             /* +0 sum */
	ai $6,$17,16                /* +2 */            ; stqd $4,0($18)              /* +2 */
	ai $8,$18,16                /* +2 */            ; biz $5,$0                   /* +2 */
	ai $2,$5,-1                 /* +2 */            ; lqd $4,32($6)               /* +0 sum */
	ai $7,$6,16                 /* +2 */            ; stqd $20,0($8)              /* +2 */
	ai $3,$8,16                 /* +2 */            ; .L6: brnz $2,.L7                 /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	histogram_x1,.-histogram_x1

	.align	3
	.global	histogram_x4
	.type	histogram_x4,@function
histogram_x4:
	                                                  hbrr .L8,.L9
	il $2,-4128
	                                                  fsmbi $6,0
	il $7,2080
	a $1,$1,$2
	il $8,1056
	sf $2,$2,$1
	il $9,3104
	a $7,$7,$1                  /* tables */        ; stqd $2,0($1)
	ai $2,$1,32                 /* tables */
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
	cgti $15,$5,0                                   ; brz $15,.L10

	/* histogram_x4: 25 cycles a trip, bound 25 (odd pipe), 2 stages, 28 registers, 280 bytes
	   loop stats:
	       resmii : 25 (*)   (resource constrained)
	       recmii : 9        (recurrence constrained)
	   resource usage:
	       even pipe : 17 inst. (68% use)
	           FX[13] WS[4]
	       odd pipe : 25 inst. (100% use) (*)
	           SH[12] LS[12] BR[1]
	   misc:
	       linear schedule = 35 cycles (for information only) */
	/* prolog */
	ai $16,$4,2                 /* +0 */            ; lqd $18,0($4)               /* +0 */
	ai $17,$4,1                 /* +0 */
	ai $20,$4,15                /* +0 */
	                                                  lqd $21,0($16)              /* +0 */
	ai $19,$4,3                 /* +0 */
	                                                  lqd $22,0($17)              /* +0 */
	ai $23,$4,13                /* +0 */
	ai $24,$4,14                /* +0 */            ; lqd $25,0($19)              /* +0 */
	il $10,5                    /* +0 */            ; rotqby $26,$18,$23          /* +0 */
	il $11,1
	il $12,6                    /* +0 */
	                                                  rotqby $27,$21,$20          /* +0 */
	il $13,7                    /* +0 */
	                                                  rotqby $28,$22,$24          /* +0 */
	andi $29,$26,255            /* +0 */
	                                                  rotqby $14,$25,$4           /* +0 */
	andi $30,$27,255            /* +0 */
	andi $15,$28,255            /* +0 */
	shli $16,$30,2              /* +0 */
	shli $17,$29,2              /* +0 */            ; hbrr .L11,.L12
	                                                  cwd $18,0($16)              /* +0 */
	                                                  lqx $19,$7,$16              /* +0 */
	/* kernel */
.L12:
	shli $20,$15,2              /* +1 */            ; lqx $21,$4,$10              /* +0 */
	andi $22,$14,255            /* +1 */            ; lqx $23,$4,$12              /* +0 */
	nop                                             ; lqx $24,$4,$13              /* +0 */
	shli $25,$22,2              /* +1 */            ; cwd $26,0($17)              /* +1 */
	ai $4,$4,4                  /* +1 text */       ; lqx $27,$2,$17              /* +1 */
	nop                                             ; shufb $28,$11,$6,$18        /* +1 */
	ai $29,$4,15                /* +0 */            ; cwd $30,0($20)              /* +1 */
	                                                  shufb $15,$11,$6,$26        /* +1 */
	                                                  lqx $31,$8,$20              /* +1 */
	a $32,$19,$28               /* +1 */            ; rotqby $33,$23,$29          /* +0 */
	nop                                             ; cwd $34,0($25)              /* +1 */
	a $22,$27,$15               /* +1 */            ; lqd $35,0($4)               /* +0 */
	ai $36,$4,14                /* +0 */            ; shufb $37,$11,$6,$30        /* +1 */
	andi $38,$33,255            /* +0 */            ; lqx $39,$9,$25              /* +1 */
	ai $40,$4,13                /* +0 */            ; stqx $32,$7,$16             /* +1 */
	shli $16,$38,2              /* +0 */            ; rotqby $14,$24,$4           /* +0 */
	ai $5,$5,-1                 /* +1 trips */      ; shufb $23,$11,$6,$34        /* +1 */
	a $26,$31,$37               /* +1 */            ; rotqby $27,$35,$40          /* +0 */
	                                                  rotqby $28,$21,$36          /* +0 */
	                                                  stqx $22,$2,$17             /* +1 */
	a $29,$39,$23               /* +1 */            ; cwd $18,0($16)              /* +0 */
	nop                                             ; lqx $19,$7,$16              /* +0 */
	andi $30,$27,255            /* +0 */            ; stqx $26,$8,$20             /* +1 */
	andi $15,$28,255            /* +0 */            ; stqx $29,$9,$25             /* +1 */
	shli $17,$30,2              /* +0 */            ; .L11: brnz $5,.L12                /* +1 */
	/* end of kernel */
.L10:
	nop                                             ; hbrr .L13,.L14

	/* histogram_x4: 6 cycles a trip, bound 6 (odd pipe), 3 stages, 13 registers, 124 bytes
	   loop stats:
	       resmii : 6 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (83% use)
	           FX[5]
	       odd pipe : 6 inst. (100% use) (*)
	           LS[5] BR[1]
	   misc:
	       linear schedule = 15 cycles (for information only)
	       before rewrites: even pipe 9, odd pipe 6, recurrence 2 */
	/* prolog */
	il $23,1056                 /* +0 */            ; lqd $24,1056($1)            /* +0 */
	il $31,1040                 /* +0 */            ; lqd $27,32($1)              /* +0 sum */
	il $26,1024                 /* +0 */            ; lqd $28,2080($1)            /* +0 */
	il $22,-1024                /* +0 */            ; lqd $21,1072($1)            /* +0 */
	a $20,$8,$23                /* +0 */            ; lqd $4,3104($1)             /* +1 */
	a $5,$9,$31                 /* +0 */            ; lqd $6,48($1)               /* +0 sum */
	a $10,$2,$23                /* +0 */            ; lqd $11,2096($1)            /* +0 */
	a $16,$27,$24               /* +1 sum */        ; rotqbyi $8,$22,0
	a $12,$3,$26                /* +0 */            ; lnop
	a $13,$7,$23                /* +0 */
	a $14,$16,$28               /* +1 sum */
	/* kernel */
.L14:
	ori $15,$21,0               /* +1 */            ; lqx $21,$22,$20             /* +0 */
	a $9,$14,$4                 /* +2 sum */        ; lqx $4,$8,$5                /* +1 */
	a $2,$6,$15                 /* +1 sum */        ; lqx $6,$22,$10              /* +0 sum */
	ai $22,$22,16               /* +2 */            ; stqx $9,$8,$12              /* +2 */
	a $14,$2,$11                /* +1 sum */        ; lqx $11,$8,$13              /* +0 */
	ai $8,$8,16                 /* +2 */            ; .L13: brnz $22,.L14               /* +2 */
	/* end of kernel */
	                                                  lqd $1,0($1)
	                                                  bi $0
	.size	histogram_x4,.-histogram_x4
