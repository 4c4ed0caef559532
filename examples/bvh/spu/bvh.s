	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	bvh_leaves
	.type	bvh_leaves,@function
bvh_leaves:
	                                                  hbrp
	il $38,-960
	                                                  rotqbyi $16,$6,4
	                                                  hbrp
	il $2,0                     /* found */         ; rotqbyi $18,$6,8
	a $38,$38,$1                /* top */           ; lqr $8,.LC0
	ilhu $17,1029                                   ; stqd $2,-976($1)
	ilhu $19,2057

	/* bvh_leaves: 58 cycles a trip, bound 45 (even pipe), 2 stages, 44 registers, 496 bytes, 52 cycles to enter and leave
	   loop stats:
	       resmii : 45 (*)   (resource constrained)
	       recmii : 43       (recurrence constrained)
	   resource usage:
	       even pipe : 45 inst. (100% use) (*)
	           FX[36] WS[2] BO[1] SP[6]
	       odd pipe : 32 inst. (71% use)
	           SH[13] LS[16] BR[1] HB[2]
	   misc:
	       linear schedule = 66 cycles (for information only)
	       before rewrites: even pipe 45, odd pipe 30, recurrence 43 */
	/* prolog */
	                                                  lqd $26,-16($38)            /* +0 node */
	ila $7,66051                                    ; lqr $9,.LC1
	iohl $17,1543                                   ; fsmbi $13,65535
	iohl $19,2571                                   ; shufb $10,$6,$6,$7          /* scale */
	fcgt $20,$2,$6              /* backwards */     ; shufb $22,$5,$5,$7
	ai $21,$4,16                /* high */          ; shufb $11,$6,$6,$17         /* scale */
	fcgt $23,$2,$16             /* backwards */     ; shufb $24,$5,$5,$17
	ai $25,$4,32                /* low */           ; shufb $12,$6,$6,$19         /* scale */
	ai $27,$4,48                /* high */          ; shufb $28,$5,$5,$19
	fcgt $29,$2,$18             /* backwards */
	ai $30,$4,64                /* low */
	ai $31,$4,80                /* high */
	selb $14,$4,$21,$20         /* near */
	selb $15,$21,$4,$20         /* far */
	selb $16,$25,$27,$23        /* near */
	                                                  lqx $32,$14,$26             /* +0 */
	selb $17,$27,$25,$23        /* far */
	                                                  lqx $33,$15,$26             /* +0 */
	selb $6,$30,$31,$29         /* near */
	                                                  lqx $34,$16,$26             /* +0 */
	fm $5,$22,$10               /* shift */
	                                                  lqx $35,$17,$26             /* +0 */
	fm $18,$24,$11              /* shift */
	                                                  lqx $36,$6,$26              /* +0 */
	fm $19,$28,$12              /* shift */
	selb $20,$31,$30,$29        /* far */
	a $37,$4,$26                /* +0 */
	ai $39,$38,-16              /* +0 top */        ; lqx $27,$20,$26             /* +0 */
	fms $40,$33,$10,$5          /* +0 leaves */     ; lqd $21,96($37)             /* +0 kids */
	fms $41,$32,$10,$5          /* +0 enters */
	fms $42,$34,$11,$18         /* +0 enters */
	fms $43,$35,$11,$18         /* +0 leaves */
	fms $44,$36,$12,$19         /* +0 enters */
	fms $45,$27,$12,$19         /* +0 leaves */
	cgt $22,$2,$21              /* +0 isLeaf */
	                                                  rotqbyi $23,$21,4           /* +0 */
	il $24,-992
	                                                  rotqbyi $25,$21,8           /* +0 */
	fcgt $30,$41,$42            /* +0 */
	fcgt $31,$40,$43            /* +0 */
	fcgt $33,$44,$2             /* +0 */
	selb $37,$42,$41,$30        /* +0 */
	and $34,$44,$33             /* +0 */
	selb $35,$40,$43,$31        /* +0 */
	fcgt $36,$37,$34            /* +0 */
	fcgt $46,$35,$45            /* +0 */
	selb $47,$34,$37,$36        /* +0 enter */
	                                                  fsmbi $37,0                 /* found */
	selb $48,$35,$45,$46        /* +0 */
	a $24,$24,$1
	fcgt $27,$47,$48            /* +0 */
	il $26,-976
	nor $49,$27,$22             /* +0 */
	a $26,$26,$1                /* bottom */
	selb $50,$39,$38,$49        /* +0 */
	                                                  rotqbyi $44,$49,4           /* +0 */
	selb $30,$24,$39,$49        /* +0 */
	                                                  rotqbyi $31,$49,8           /* +0 */
	ilh $28,771
	                                                  rotqbyi $33,$49,12          /* +0 */
	ilh $29,3084
	andi $45,$44,16             /* +0 */
	andi $34,$31,16             /* +0 */
	a $35,$50,$45               /* +0 */
	il $32,15
	selb $36,$24,$50,$44        /* +0 */            ; hbrr .L1,.L2
	/* kernel */
.L2:
	a $38,$35,$34               /* +1 */            ; stqd $21,0($30)             /* +1 */
	andi $39,$33,16             /* +1 */            ; hbrp                        /* +0 */
	selb $40,$24,$35,$31        /* +1 */            ; stqd $23,0($36)             /* +1 */
	selb $41,$24,$38,$33        /* +1 */            ; rotqbyi $42,$21,12          /* +1 */
	andc $43,$22,$27            /* +1 */            ; stqd $25,0($40)             /* +1 */
	a $44,$38,$39               /* +1 */            ; hbrp                        /* +0 */
	                                                  stqd $42,0($41)             /* +1 */
	                                                  lqd $45,-16($44)            /* +0 node */
	                                                  lqx $34,$15,$45             /* +0 */
	                                                  lqx $30,$14,$45             /* +0 */
	nop                                             ; lqx $46,$16,$45             /* +0 */
	shli $47,$37,2              /* +1 */            ; lqx $23,$17,$45             /* +0 */
	fms $31,$34,$10,$5          /* +0 leaves */     ; lqx $33,$6,$45              /* +0 */
	ai $36,$44,-16              /* +0 top */        ; gb $25,$43                  /* +1 */
	fms $27,$30,$10,$5          /* +0 enters */     ; lnop
	fms $35,$46,$11,$18         /* +0 enters */
	a $38,$3,$47                /* +1 */
	fms $39,$23,$11,$18         /* +0 leaves */     ; lqx $22,$20,$45             /* +0 */
	a $40,$4,$45                /* +0 */            ; lnop
	fms $41,$33,$12,$19         /* +0 enters */     ; shufb $42,$25,$25,$28       /* +1 */
	andi $34,$38,15             /* +1 */            ; lnop
	fcgt $48,$27,$35            /* +0 */
	sfi $49,$34,0               /* +1 */
	fms $43,$22,$12,$19         /* +0 leaves */     ; shufb $30,$8,$8,$42         /* +1 */
	fcgt $46,$31,$39            /* +0 */            ; shlqbyi $50,$21,0           /* +1 kids */
	fcgt $23,$41,$2             /* +0 */            ; rotqmby $51,$13,$49         /* +1 */
	selb $45,$35,$27,$48        /* +0 */            ; lqd $21,96($40)             /* +0 kids */
	and $33,$41,$23             /* +0 */            ; rotqby $52,$13,$49          /* +1 */
	rot $53,$30,$9              /* +1 */            ; lnop
	selb $34,$31,$39,$46        /* +0 */
	fcgt $54,$45,$33            /* +0 */
	andc $42,$52,$51            /* +1 */
	fcgt $55,$34,$43            /* +0 */
	selb $56,$7,$53,$29         /* +1 */
	selb $57,$34,$43,$55        /* +0 */
	cgt $22,$2,$21              /* +0 isLeaf */     ; shufb $35,$50,$50,$56       /* +1 met */
	selb $40,$33,$45,$54        /* +0 enter */      ; lnop
	cntb $41,$25                /* +1 n */          ; lqx $48,$3,$47              /* +1 */
	fcgt $27,$40,$57            /* +0 */            ; lqx $39,$38,$32             /* +1 */
	ceq $46,$44,$26             /* +1 */            ; rotqby $52,$35,$49          /* +1 */
	nor $58,$27,$22             /* +0 */
	a $37,$37,$41               /* +1 found */
	selb $43,$36,$44,$58        /* +0 */            ; rotqbyi $53,$58,4           /* +0 */
	selb $30,$24,$36,$58        /* +0 */            ; rotqbyi $31,$58,8           /* +0 */
	selb $45,$48,$52,$51        /* +1 */            ; rotqbyi $23,$21,4           /* +0 */
	selb $40,$39,$52,$42        /* +1 */            ; rotqbyi $25,$21,8           /* +0 */
	andi $50,$53,16             /* +0 */            ; rotqbyi $33,$58,12          /* +0 */
	andi $34,$31,16             /* +0 */            ; stqx $40,$38,$32            /* +1 */
	a $35,$43,$50               /* +0 */            ; stqx $45,$3,$47             /* +1 */
	selb $36,$24,$43,$53        /* +0 */            ; .L1: brz $46,.L2                 /* +1 */
	/* end of kernel */
	ori $3,$37,0                /* found */         ; bi $0
	.size	bvh_leaves,.-bvh_leaves

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x0003020e,0x010d0939,0x000c0838,0x043424e4
.LC1:
	.long	0x00000002,0x00000000,0x0000001e,0x0000001c
