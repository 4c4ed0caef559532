	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	bvh_leaves
	.type	bvh_leaves,@function
bvh_leaves:
	                                                  hbrp
	il $7,-960
	                                                  rotqbyi $18,$6,8
	                                                  hbrp
	il $2,0                     /* found */         ; rotqbyi $20,$6,4
	a $7,$7,$1                  /* top */           ; lqr $10,.LC0
	ilhu $19,2057                                   ; stqd $2,-976($1)
	ilhu $21,1029

	/* bvh_leaves: 53 cycles a trip, bound 45 (even pipe), 2 stages, 40 registers, 360 bytes, 21 cycles to enter and leave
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
	                                                  lqd $8,-16($7)              /* +0 node */
	ila $9,66051                                    ; lqr $11,.LC1
	iohl $19,2571                                   ; fsmbi $15,65535
	iohl $21,1543                                   ; shufb $12,$6,$6,$9          /* scale */
	fcgt $30,$2,$6              /* backwards */     ; shufb $28,$5,$5,$9
	ai $31,$4,16                /* high */          ; shufb $13,$6,$6,$19         /* scale */
	fcgt $35,$2,$18             /* backwards */     ; shufb $32,$5,$5,$19
	ai $36,$4,64                /* low */           ; shufb $14,$6,$6,$21         /* scale */
	ai $37,$4,80                /* high */          ; shufb $33,$5,$5,$21
	fcgt $34,$2,$20             /* backwards */
	ai $38,$4,32                /* low */
	ai $39,$4,48                /* high */
	selb $16,$31,$4,$30         /* far */
	selb $17,$36,$37,$35        /* near */
	selb $18,$39,$38,$34        /* far */
	                                                  lqx $43,$16,$8              /* +0 */
	fm $19,$28,$12              /* shift */
	                                                  lqx $42,$17,$8              /* +0 */
	selb $6,$4,$31,$30          /* near */
	                                                  lqx $5,$18,$8               /* +0 */
	fm $20,$32,$13              /* shift */
	fm $21,$33,$14              /* shift */         ; lqx $22,$6,$8               /* +0 */
	selb $23,$38,$39,$34        /* near */          ; fsmbi $33,0                 /* found */
	il $25,-976
	il $30,-992
	                                                  lqx $26,$23,$8              /* +0 */
	selb $24,$37,$36,$35        /* far */
	a $25,$25,$1                /* bottom */
	ilh $27,771
	ilh $28,3084
	il $29,15
	a $30,$30,$1
	fms $31,$42,$13,$20         /* +0 enters */
	fms $32,$43,$12,$19         /* +0 leaves */     ; hbrr .L1,.L2
	/* kernel */
.L2:
	fms $34,$5,$14,$21          /* +1 leaves */     ; lqx $35,$24,$8              /* +1 */
	fms $36,$22,$12,$19         /* +1 enters */     ; hbrp                        /* +0 */
	fms $37,$26,$14,$21         /* +1 enters */
	a $38,$4,$8                 /* +1 */
	                                                  hbrp                        /* +0 */
	fcgt $39,$31,$2             /* +1 */
	fcgt $40,$32,$34            /* +1 */
	fms $41,$35,$13,$20         /* +1 leaves */
	fcgt $42,$36,$37            /* +1 */
	and $43,$31,$39             /* +1 */
	selb $44,$37,$36,$42        /* +1 */            ; lqd $45,96($38)             /* +1 kids */
	selb $5,$32,$34,$40         /* +1 */
	fcgt $46,$44,$43            /* +1 */
	fcgt $22,$5,$41             /* +1 */
	selb $26,$43,$44,$46        /* +1 enter */
	selb $8,$5,$41,$22          /* +1 */
	cgt $47,$2,$45              /* +1 isLeaf */
	fcgt $48,$26,$8             /* +1 */
	shli $35,$33,2              /* +1 */
	nor $49,$48,$47             /* +1 */
	andc $31,$47,$48            /* +1 */
	nop                                             ; rotqbyi $36,$49,12          /* +1 */
	ai $37,$7,-16               /* +1 top */        ; gb $32,$31                  /* +1 */
	a $34,$3,$35                /* +1 */            ; rotqbyi $38,$49,4           /* +1 */
	selb $39,$30,$37,$49        /* +1 */            ; rotqbyi $5,$49,8            /* +1 */
	selb $22,$37,$7,$49         /* +1 */            ; lnop
	andi $26,$36,16             /* +1 */            ; shufb $8,$32,$32,$27        /* +1 */
	andi $40,$38,16             /* +1 */            ; lnop
	andi $41,$5,16              /* +1 */            ; rotqbyi $42,$45,12          /* +1 */
	a $43,$22,$40               /* +1 */            ; rotqbyi $31,$45,4           /* +1 */
	selb $44,$30,$22,$38        /* +1 */            ; shufb $46,$10,$10,$8        /* +1 */
	a $47,$43,$41               /* +1 */            ; rotqbyi $48,$45,8           /* +1 */
	selb $37,$30,$43,$5         /* +1 */            ; lqx $49,$3,$35              /* +1 */
	selb $50,$30,$47,$36        /* +1 */            ; stqd $45,0($39)             /* +1 */
	rot $51,$46,$11             /* +1 */            ; stqd $31,0($44)             /* +1 */
	a $7,$47,$26                /* +1 */            ; stqd $48,0($37)             /* +1 */
	nop                                             ; stqd $42,0($50)             /* +1 */
	andi $38,$34,15             /* +1 */            ; lqd $8,-16($7)              /* +0 node */
	selb $40,$9,$51,$28         /* +1 */            ; lqx $41,$34,$29             /* +1 */
	sfi $43,$38,0               /* +1 */            ; shufb $36,$45,$45,$40       /* +1 met */
	                                                  rotqmby $39,$15,$43         /* +1 */
	                                                  rotqby $46,$15,$43          /* +1 */
	                                                  lqx $44,$17,$8              /* +0 */
	                                                  rotqby $47,$36,$43          /* +1 */
	cntb $37,$32                /* +1 n */          ; lqx $22,$6,$8               /* +0 */
	andc $42,$46,$39            /* +1 */            ; lqx $48,$16,$8              /* +0 */
	ceq $50,$7,$25              /* +1 */            ; lqx $5,$18,$8               /* +0 */
	selb $38,$41,$47,$42        /* +1 */            ; lqx $26,$23,$8              /* +0 */
	selb $40,$49,$47,$39        /* +1 */            ; lnop
	a $33,$33,$37               /* +1 found */      ; stqx $38,$34,$29            /* +1 */
	fms $31,$44,$13,$20         /* +0 enters */     ; stqx $40,$3,$35             /* +1 */
	fms $32,$48,$12,$19         /* +0 leaves */     ; .L1: brz $50,.L2                 /* +1 */
	/* end of kernel */
	ori $3,$33,0                /* found */         ; bi $0
	.size	bvh_leaves,.-bvh_leaves

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x0003020e,0x010d0939,0x000c0838,0x043424e4
.LC1:
	.long	0x00000002,0x00000000,0x0000001e,0x0000001c
