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
	cgti $14,$5,0                                   ; brz $14,.L3

	/* histogram_x1: 17 cycles a trip, bound 17 (recurrence), 3 stages, 11 registers, 100 bytes
	   loop stats:
	       resmii : 8        (resource constrained)
	       recmii : 17 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (75% use)
	           FX[5] WS[1]
	       odd pipe : 8 inst. (100% use) (*)
	           SH[4] LS[3] BR[1]
	   misc:
	       linear schedule = 34 cycles (for information only) */
	/* prolog */
	ai $17,$4,13                /* +1 */            ; lqd $18,0($4)               /* +0 */
	il $10,1                    /* +0 */
	ai $11,$4,1                 /* +0 */
	                                                  lqx $12,$4,$10              /* +0 */
	                                                  rotqby $19,$18,$17          /* +1 */
	andi $20,$19,255            /* +1 */
	shli $13,$20,2              /* +1 */
	                                                  hbrr .L4,.L5
	                                                  lqx $6,$7,$13               /* +1 */
	/* kernel */
.L5:
	ai $8,$11,13                /* +1 */            ; rotqby $9,$6,$13            /* +2 */
	                                                  rotqby $14,$12,$8           /* +1 */
	                                                  cwd $15,0($13)              /* +2 */
	ai $16,$9,1                 /* +2 */
	andi $4,$14,255             /* +1 */
	ori $17,$13,0               /* +2 */            ; shufb $18,$16,$6,$15        /* +2 */
	shli $13,$4,2               /* +1 */            ; stqx $18,$7,$17             /* +2 */
	ai $5,$5,-1                 /* +2 trips */      ; lqx $6,$7,$13               /* +1 */
	nop                                             ; lqx $12,$11,$10             /* +0 */
	ai $11,$11,1                /* +1 text */       ; .L4: brnz $5,.L5                 /* +2 */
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
	                                                  lqd $8,-1024($1)            /* +0 sum */
	nop                                             ; lqd $9,-1008($1)            /* +0 sum */
	/* kernel */
.L7:
	ai $4,$2,-1                 /* +2 */            ; lqd $14,32($7)              /* +0 sum */
	ai $15,$7,16                /* +2 */            ; stqd $8,0($3)               /* +2 */
	ai $16,$3,16                /* +2 */            ; biz $4,$0                   /* +2 */
	ai $5,$4,-1                 /* +2 */            ; lqd $8,32($15)              /* +0 sum */
	ai $6,$15,16                /* +2 */            ; stqd $9,0($16)              /* +2 */
	ai $10,$16,16               /* +2 */            ; biz $5,$0                   /* +2 */
	ai $2,$5,-1                 /* +2 */            ; lqd $9,32($6)               /* +0 sum */
	ai $7,$6,16                 /* +2 */            ; stqd $14,0($10)             /* +2 */
	ai $3,$10,16                /* +2 */            ; .L6: brnz $2,.L7                 /* +2 */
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

	/* histogram_x4: 29 cycles a trip, bound 29 (odd pipe), 2 stages, 31 registers, 300 bytes
	   loop stats:
	       resmii : 29 (*)   (resource constrained)
	       recmii : 17       (recurrence constrained)
	   resource usage:
	       even pipe : 17 inst. (59% use)
	           FX[13] WS[4]
	       odd pipe : 29 inst. (100% use) (*)
	           SH[16] LS[12] BR[1]
	   misc:
	       linear schedule = 39 cycles (for information only) */
	/* prolog */
	ai $16,$4,2                 /* +0 */            ; lqd $17,0($4)               /* +0 */
	ai $18,$4,1                 /* +0 */
	ai $19,$4,3                 /* +0 */
	                                                  lqd $20,0($16)              /* +0 */
	ai $21,$4,13                /* +0 */
	                                                  lqd $22,0($18)              /* +0 */
	ai $23,$4,15                /* +0 */
	                                                  lqd $24,0($19)              /* +0 */
	ai $25,$4,14                /* +0 */
	il $6,5                     /* +0 */            ; rotqby $26,$17,$21          /* +0 */
	il $10,2                    /* +0 */
	il $11,3                    /* +0 */
	                                                  rotqby $27,$20,$23          /* +0 */
	                                                  rotqby $28,$22,$25          /* +0 */
	andi $29,$26,255            /* +0 */            ; rotqby $30,$24,$4           /* +0 */
	andi $31,$27,255            /* +0 */
	shli $12,$29,2              /* +0 */
	shli $13,$31,2              /* +0 */
	andi $32,$28,255            /* +0 */
	andi $14,$30,255            /* +0 */            ; hbrr .L11,.L12
	shli $15,$32,2              /* +0 */            ; cwd $16,0($12)              /* +0 */
	                                                  cwd $17,0($13)              /* +0 */
	/* kernel */
.L12:
	                                                  lqx $18,$4,$6               /* +0 */
	ai $4,$4,4                  /* +1 text */       ; lqx $19,$2,$12              /* +1 */
	shli $20,$14,2              /* +1 */            ; lqx $21,$7,$13              /* +1 */
	ai $22,$4,14                /* +0 */            ; lqx $23,$8,$15              /* +1 */
	                                                  lqx $24,$4,$10              /* +0 */
	                                                  lqx $25,$4,$11              /* +0 */
	                                                  lqd $26,0($4)               /* +0 */
	                                                  lqx $27,$9,$20              /* +1 */
	                                                  cwd $28,0($15)              /* +1 */
	                                                  rotqby $29,$19,$12          /* +1 */
	ai $30,$4,13                /* +0 */            ; rotqby $31,$21,$13          /* +1 */
	                                                  rotqby $14,$23,$15          /* +1 */
	                                                  rotqby $32,$26,$30          /* +0 */
	ai $33,$29,1                /* +1 */            ; rotqby $34,$27,$20          /* +1 */
	ai $35,$4,15                /* +0 */            ; rotqby $36,$18,$22          /* +0 */
	nop                                             ; shufb $37,$33,$19,$16       /* +1 */
	ai $38,$31,1                /* +1 */            ; rotqby $39,$24,$35          /* +0 */
	ai $40,$14,1                /* +1 */            ; cwd $41,0($20)              /* +1 */
	andi $42,$32,255            /* +0 */            ; shufb $43,$38,$21,$17       /* +1 */
	ai $26,$34,1                /* +1 */            ; shufb $29,$40,$23,$28       /* +1 */
	andi $30,$39,255            /* +0 */            ; stqx $37,$2,$12             /* +1 */
	shli $12,$42,2              /* +0 */            ; shufb $18,$26,$27,$41       /* +1 */
	nop                                             ; stqx $43,$7,$13             /* +1 */
	shli $13,$30,2              /* +0 */            ; rotqby $19,$25,$4           /* +0 */
	andi $22,$36,255            /* +0 */            ; stqx $29,$8,$15             /* +1 */
	nop                                             ; cwd $16,0($12)              /* +0 */
	ai $5,$5,-1                 /* +1 trips */      ; stqx $18,$9,$20             /* +1 */
	andi $14,$19,255            /* +0 */            ; cwd $17,0($13)              /* +0 */
	shli $15,$22,2              /* +0 */            ; .L11: brnz $5,.L12                /* +1 */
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
	il $21,1056                 /* +0 */            ; lqd $23,1056($1)            /* +0 */
	il $24,1040                 /* +0 */            ; lqd $25,32($1)              /* +0 sum */
	il $26,1024                 /* +0 */            ; lqd $27,2080($1)            /* +0 */
	il $20,-1024                /* +0 */            ; lqd $19,1072($1)            /* +0 */
	a $18,$8,$21                /* +0 */            ; lqd $4,3104($1)             /* +1 */
	a $5,$9,$24                 /* +0 */            ; lqd $6,48($1)               /* +0 sum */
	a $10,$2,$21                /* +0 */            ; lqd $11,2096($1)            /* +0 */
	a $16,$25,$23               /* +1 sum */        ; rotqbyi $8,$20,0
	a $12,$3,$26                /* +0 */            ; lnop
	a $13,$7,$21                /* +0 */
	a $14,$16,$27               /* +1 sum */
	/* kernel */
.L14:
	ori $15,$19,0               /* +1 */            ; lqx $19,$20,$18             /* +0 */
	a $9,$14,$4                 /* +2 sum */        ; lqx $4,$8,$5                /* +1 */
	a $2,$6,$15                 /* +1 sum */        ; lqx $6,$20,$10              /* +0 sum */
	ai $20,$20,16               /* +2 */            ; stqx $9,$8,$12              /* +2 */
	a $14,$2,$11                /* +1 sum */        ; lqx $11,$8,$13              /* +0 */
	ai $8,$8,16                 /* +2 */            ; .L13: brnz $20,.L14               /* +2 */
	/* end of kernel */
	                                                  lqd $1,0($1)
	                                                  bi $0
	.size	histogram_x4,.-histogram_x4
