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
	ori $8,$2,0
	ori $9,$7,0

	/* histogram_x1: 3 cycles a trip, bound 2 (both pipes and recurrence), 1 stage, 8 registers, 20 bytes, 24 cycles to enter and leave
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
	ai $8,$8,-1                 /* +0 */
	nop                                             ; stqd $6,0($9)               /* +0 */
	ai $9,$9,16                 /* +0 */            ; .L1: brnz $8,.L2                 /* +0 */
	/* end of kernel */
	cgti $11,$5,0                                   ; brz $11,.L3

	/* histogram_x1: 9 cycles a trip, bound 9 (recurrence), 4 stages, 13 registers, 136 bytes, 35 cycles to enter and leave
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
	ai $5,$5,-1                 /* +3 trips */      ; lqd $8,0($9)                /* +0 */
	andi $18,$4,255             /* +1 */            ; stqx $16,$7,$12             /* +3 */
	ai $11,$9,13                /* +0 */            ; lqx $14,$7,$13              /* +2 */
	ori $12,$13,0               /* +2 */            ; shufb $15,$10,$6,$17        /* +2 */
	shli $13,$18,2              /* +1 */            ; .L4: brnz $5,.L5                 /* +3 */
	/* end of kernel */
	nop
.L3:
	                                                  hbrr .L6,.L7
	il $19,-1040

	/* histogram_x1: 3 cycles a trip, bound 3 (both pipes), 3 stages, 7 registers, 84 bytes, 23 cycles to enter and leave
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
	                                                  lqd $4,-1024($1)            /* +0 sum */
	                                                  lqd $16,-1008($1)           /* +0 sum */
	a $19,$19,$1                /* +0 */
	/* kernel */
.L7:
	ai $20,$2,-1                /* +2 */            ; lqd $17,48($19)             /* +0 sum */
	ai $18,$3,16                /* +2 */            ; stqd $4,0($3)               /* +2 */
	ai $5,$7,16                 /* +2 */            ; biz $20,$0                  /* +2 */
	ai $6,$20,-1                /* +2 */            ; lqd $4,48($7)               /* +0 sum */
	ai $8,$18,16                /* +2 */            ; stqd $16,0($18)             /* +2 */
	ai $19,$5,16                /* +2 */            ; biz $6,$0                   /* +2 */
	ai $2,$6,-1                 /* +2 */            ; lqd $16,48($5)              /* +0 sum */
	ai $3,$8,16                 /* +2 */            ; stqd $17,0($8)              /* +2 */
	ai $7,$19,16                /* +2 */            ; .L6: brnz $2,.L7                 /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	histogram_x1,.-histogram_x1

	.align	3
	.global	histogram_x4
	.type	histogram_x4,@function
histogram_x4:
	nop                                             ; hbrr .L8,.L9
	il $2,-4128                                     ; fsmbi $6,0
	il $7,2080
	a $1,$1,$2
	il $8,1056
	sf $2,$2,$1
	il $9,3104
	a $7,$7,$1                  /* tables */
	                                                  stqd $2,0($1)
	ai $2,$1,32                 /* tables */
	a $8,$8,$1                  /* tables */        ; rotqbyi $11,$7,0
	a $9,$9,$1                  /* tables */        ; rotqbyi $12,$2,0
	il $10,64                                       ; rotqbyi $14,$8,0
	ori $13,$9,0
	ori $15,$10,0

	/* histogram_x4: 5 cycles a trip, bound 5 (both pipes), 1 stage, 14 registers, 40 bytes, 15 cycles to enter and leave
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
	ai $15,$15,-1               /* +0 */            ; stqd $6,-16($11)            /* +0 */
	ai $12,$12,16               /* +0 */            ; stqd $6,-16($13)            /* +0 */
	ai $14,$14,16               /* +0 */            ; .L8: brnz $15,.L9                /* +0 */
	/* end of kernel */
	cgti $16,$5,0                                   ; brz $16,.L10

	/* histogram_x4: 25 cycles a trip, bound 25 (odd pipe), 2 stages, 32 registers, 252 bytes, 35 cycles to enter and leave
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
	ai $17,$4,3                 /* +0 */            ; lqd $20,0($4)               /* +0 */
	ai $18,$4,1                 /* +0 */
	ai $19,$4,2                 /* +0 */
	                                                  lqd $23,0($17)              /* +0 */
	ai $21,$4,13                /* +0 */
	                                                  lqd $25,0($18)              /* +0 */
	ai $26,$4,14                /* +0 */
	                                                  lqd $27,0($19)              /* +0 */
	ai $28,$4,15                /* +0 */
	il $11,4                    /* +0 */            ; rotqby $12,$20,$21          /* +0 */
	il $13,1
	il $14,5                    /* +0 */
	                                                  rotqby $29,$23,$4           /* +0 */
	il $15,6                    /* +0 */
	                                                  rotqby $16,$25,$26          /* +0 */
	il $17,7                    /* +0 */
	                                                  rotqby $18,$27,$28          /* +0 */
	andi $30,$29,255            /* +0 */
	shli $19,$30,2              /* +0 */            ; hbrr .L11,.L12
	/* kernel */
.L12:
	andi $20,$12,255            /* +1 */            ; lqx $21,$4,$11              /* +0 */
	andi $22,$16,255            /* +1 */            ; lqx $23,$4,$14              /* +0 */
	shli $24,$20,2              /* +1 */            ; cwd $25,0($19)              /* +1 */
	andi $26,$18,255            /* +1 */            ; lqx $27,$4,$15              /* +0 */
	shli $28,$22,2              /* +1 */            ; lqx $29,$4,$17              /* +0 */
	shli $30,$26,2              /* +1 */            ; lqx $31,$9,$19              /* +1 */
	                                                  cwd $12,0($24)              /* +1 */
	                                                  lqx $32,$2,$24              /* +1 */
	                                                  lqx $33,$8,$28              /* +1 */
	                                                  cwd $34,0($28)              /* +1 */
	                                                  shufb $20,$13,$6,$12        /* +1 */
	                                                  cwd $35,0($30)              /* +1 */
	ai $4,$4,4                  /* +1 text */       ; lqx $36,$7,$30              /* +1 */
	nop                                             ; shufb $22,$13,$6,$34        /* +1 */
	ai $37,$4,14                /* +0 */            ; shufb $26,$13,$6,$25        /* +1 */
	ai $38,$4,13                /* +0 */            ; shufb $39,$13,$6,$35        /* +1 */
	a $40,$32,$20               /* +1 */            ; rotqby $16,$23,$37          /* +0 */
	ai $41,$4,15                /* +0 */            ; rotqby $42,$29,$4           /* +0 */
	a $43,$31,$26               /* +1 */            ; stqx $40,$2,$24             /* +1 */
	a $44,$33,$22               /* +1 */            ; rotqby $12,$21,$38          /* +0 */
	a $34,$36,$39               /* +1 */            ; stqx $43,$9,$19             /* +1 */
	andi $25,$42,255            /* +0 */            ; rotqby $18,$27,$41          /* +0 */
	ai $5,$5,-1                 /* +1 trips */      ; stqx $44,$8,$28             /* +1 */
	shli $19,$25,2              /* +0 */            ; stqx $34,$7,$30             /* +1 */
.L11:
	                                                  brnz $5,.L12                /* +1 */

	/* histogram_x4: 6 cycles a trip, bound 6 (both pipes), 3 stages, 14 registers, 152 bytes, 26 cycles to enter and leave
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
	sf $24,$3,$2                /* +0 */
	                                                  lqd $26,32($1)              /* +0 sum */
	sf $29,$3,$8                /* +0 */
	                                                  lqd $27,1056($1)            /* +0 */
	                                                  hbrr .L13,.L14
	sf $31,$3,$7                /* +0 */            ; lqd $20,2080($1)            /* +0 */
	ai $21,$24,32               /* +0 */            ; lqd $22,3104($1)            /* +1 */
	ai $23,$29,32               /* +0 */            ; lqd $4,48($1)               /* +0 sum */
	ai $5,$31,32                /* +0 */            ; lqd $6,1072($1)             /* +0 */
	                                                  lqd $2,2096($1)             /* +0 */
	a $11,$26,$27               /* +1 sum */
	/* kernel */
.L14:
	a $7,$11,$20                /* +2 sum */        ; lqd $8,16($9)               /* +1 */
	ai $12,$9,16                /* +2 */            ; lqx $13,$3,$21              /* +0 sum */
	a $14,$7,$22                /* +2 sum */        ; lqx $15,$3,$23              /* +0 */
	ai $16,$10,-1               /* +2 */            ; lqx $20,$3,$5               /* +0 */
	a $17,$4,$6                 /* +1 sum */        ; stqd $14,0($3)              /* +2 */
	ai $18,$3,16                /* +2 */            ; brz $16,.L15                /* +2 */
	a $19,$17,$2                /* +2 sum */        ; lqd $22,16($12)             /* +1 */
	ai $9,$12,16                /* +2 */            ; lqx $4,$18,$21              /* +0 sum */
	a $7,$19,$8                 /* +2 sum */        ; lqx $6,$18,$23              /* +0 */
	ai $10,$16,-1               /* +2 */            ; lqx $2,$18,$5               /* +0 */
	a $11,$13,$15               /* +1 sum */        ; stqd $7,0($18)              /* +2 */
	ai $3,$18,16                /* +2 */            ; .L13: brnz $10,.L14               /* +2 */
	/* end of kernel */
.L15:
	                                                  lqd $1,0($1)
	                                                  bi $0
	.size	histogram_x4,.-histogram_x4
