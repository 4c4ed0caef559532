	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	lz4_decode
	.type	lz4_decode,@function
lz4_decode:
	nop                                             ; hbrp
	a $2,$4,$5                  /* end */           ; lqr $6,.LC0
	il $7,15                                        ; fsmbi $8,65535
	ilh $9,771                                      ; rotqbyi $14,$3,0            /* out */
	il $10,16                                       ; hbrp
	il $11,1
	il $12,32
	il $13,32
.L27:
	                                                  hbrp

	/* lz4_decode: 39 cycles a trip, bound 38 (both pipes), 2 stages, 43 registers, 720 bytes
	   loop stats:
	       resmii : 38 (*)   (resource constrained)
	       recmii : 28       (recurrence constrained)
	   resource usage:
	       even pipe : 38 inst. (100% use) (*)
	           FX[37] WS[1]
	       odd pipe : 38 inst. (100% use) (*)
	           SH[17] LS[15] BR[6]
	   misc:
	       linear schedule = 59 cycles (for information only)
	       before rewrites: even pipe 42, odd pipe 34, recurrence 28 */
	/* prolog */
	ai $27,$4,13                /* +0 */            ; lqd $28,0($4)               /* +0 */
	ai $5,$4,1                  /* +0 in */         ; lqr $15,.LC1                /* +0 */
	andi $25,$14,15             /* +0 */            ; lqr $16,.LC2                /* +0 */
	andi $26,$5,15              /* +0 */            ; lqd $17,16($5)              /* +0 */
	sfi $18,$25,0               /* +0 */            ; lqd $19,0($5)               /* +0 */
	ai $20,$5,16                /* +0 in */         ; shufb $29,$26,$26,$9        /* +0 */
	                                                  rotqby $21,$28,$27          /* +0 */
	                                                  hbrp
	a $22,$29,$6                /* +0 */            ; shufb $30,$21,$21,$15       /* +0 token */
	nop
	rotmi $23,$30,-4            /* +0 total */
	a $24,$5,$23                /* +0 in */         ; lqx $35,$5,$23              /* +0 */
	ai $36,$24,14               /* +0 */            ; lqx $37,$24,$11             /* +0 */
	ai $38,$24,13               /* +0 */
	ai $4,$24,2                 /* +0 in */
	                                                  rotqby $25,$35,$38          /* +0 */
	                                                  hbrr .L1,.L2
	                                                  rotqby $26,$37,$36          /* +0 */
	/* kernel */
.L2:
	                                                  hbrp                        /* +0 */
	ai $27,$4,1                 /* +0 in */         ; lqd $28,0($4)               /* +0 */
	nop                                             ; hbrp                        /* +0 */
	ai $29,$14,16               /* +1 out */        ; rotqmby $30,$8,$18          /* +1 */
	andi $31,$27,15             /* +0 */            ; shufb $32,$26,$26,$15       /* +1 high */
	ceqi $33,$23,15             /* +1 */            ; shufb $34,$19,$17,$22       /* +1 v */
	a $35,$14,$23               /* +1 out */        ; rotqby $36,$8,$18           /* +1 */
	ai $37,$4,13                /* +0 */            ; lqd $38,0($14)              /* +1 */
	ai $39,$35,16               /* +1 out */        ; lqx $40,$14,$7              /* +1 */
	andi $41,$21,15             /* +1 total */      ; shufb $42,$32,$32,$16       /* +1 */
	andc $43,$36,$30            /* +1 */            ; rotqby $26,$34,$18          /* +1 */
	ai $44,$41,4                /* +1 match */      ; shufb $17,$25,$25,$15       /* +1 low */
	clgti $19,$23,16            /* +1 */            ; shufb $45,$31,$31,$9        /* +0 */
	clgti $46,$44,16            /* +1 */            ; rotqby $47,$28,$37          /* +0 */
	selb $48,$40,$26,$43        /* +1 */            ; brnz $33,.L3                /* +1 */
	or $32,$42,$17              /* +1 offset */     ; lqd $36,16($27)             /* +0 */
	selb $34,$38,$26,$30        /* +1 */            ; stqx $48,$14,$7             /* +1 */
	sf $49,$32,$35              /* +1 from */       ; shufb $25,$47,$47,$15       /* +0 token */
	andi $31,$35,15             /* +1 */            ; stqd $34,0($14)             /* +1 */
	andi $28,$49,15             /* +1 */            ; lqd $37,0($49)              /* +1 */
	selb $33,$44,$10,$46        /* +1 */            ; lqd $40,16($49)             /* +1 */
	ceqi $17,$41,15             /* +1 */            ; shufb $42,$28,$28,$9        /* +1 */
	rotmi $26,$25,-4            /* +0 total */      ; brnz $19,.L4                /* +1 */
	sfi $38,$31,0               /* +1 */            ; lqd $48,0($35)              /* +1 */
	a $22,$45,$6                /* +0 */            ; lqx $34,$35,$7              /* +1 */
	a $50,$42,$6                /* +1 */            ; rotqmby $51,$8,$38          /* +1 */
	ai $52,$49,16               /* +1 from */       ; lqx $53,$27,$26             /* +0 */
	a $28,$27,$26               /* +0 in */         ; shufb $25,$37,$40,$50       /* +1 v */
	clgt $19,$2,$24             /* +1 */            ; rotqby $5,$8,$38            /* +1 */
	ai $20,$28,13               /* +0 */            ; lqx $21,$28,$11             /* +0 */
	ai $23,$28,14               /* +0 */            ; brz $19,.L5                 /* +1 */
	clgt $29,$33,$32            /* +1 */            ; rotqby $30,$25,$38          /* +1 */
	a $14,$35,$44               /* +1 out */        ; brnz $17,.L6                /* +1 */
	andc $31,$5,$51             /* +1 */            ; rotqby $24,$53,$20          /* +0 */
	andi $37,$14,15             /* +0 */            ; brnz $29,.L7                /* +1 */
	selb $19,$34,$30,$31        /* +1 */            ; lqd $40,0($27)              /* +0 */
	selb $33,$48,$30,$51        /* +1 */            ; rotqby $25,$21,$23          /* +0 */
	sfi $18,$37,0               /* +0 */            ; stqx $19,$35,$7             /* +1 */
	ai $42,$28,2                /* +0 in */         ; stqd $33,0($35)             /* +1 */
	ai $20,$27,16               /* +0 in */         ; brnz $46,.L8                /* +1 */
	ai $5,$42,1                 /* +0 in */         ; lqd $34,0($42)              /* +0 */
	ai $29,$14,16               /* +1 out */        ; rotqmby $30,$8,$18          /* +1 */
	andi $23,$5,15              /* +0 */            ; shufb $17,$25,$25,$15       /* +1 high */
	ceqi $19,$26,15             /* +1 */            ; shufb $37,$40,$36,$22       /* +1 v */
	a $35,$14,$26               /* +1 out */        ; rotqby $33,$8,$18           /* +1 */
	ai $45,$42,13               /* +0 */            ; lqd $4,0($14)               /* +1 */
	ai $39,$35,16               /* +1 out */        ; lqx $31,$14,$7              /* +1 */
	andi $41,$47,15             /* +1 total */      ; shufb $38,$17,$17,$16       /* +1 */
	andc $43,$33,$30            /* +1 */            ; rotqby $25,$37,$18          /* +1 */
	ai $44,$41,4                /* +1 match */      ; shufb $36,$24,$24,$15       /* +1 low */
	clgti $40,$26,16            /* +1 */            ; shufb $46,$23,$23,$9        /* +0 */
	clgti $48,$44,16            /* +1 */            ; rotqby $21,$34,$45          /* +0 */
	selb $50,$31,$25,$43        /* +1 */            ; brnz $19,.L9                /* +1 */
	or $32,$38,$36              /* +1 offset */     ; lqd $17,16($5)              /* +0 */
	selb $33,$4,$25,$30         /* +1 */            ; stqx $50,$14,$7             /* +1 */
	sf $49,$32,$35              /* +1 from */       ; shufb $37,$21,$21,$15       /* +0 token */
	andi $53,$35,15             /* +1 */            ; stqd $33,0($14)             /* +1 */
	andi $24,$49,15             /* +1 */            ; lqd $31,0($49)              /* +1 */
	selb $34,$44,$10,$48        /* +1 */            ; lqd $19,16($49)             /* +1 */
	ceqi $36,$41,15             /* +1 */            ; shufb $45,$24,$24,$9        /* +1 */
	rotmi $23,$37,-4            /* +0 total */      ; brnz $40,.L10               /* +1 */
	sfi $38,$53,0               /* +1 */            ; lqd $54,0($35)              /* +1 */
	a $22,$46,$6                /* +0 */            ; lqx $33,$35,$7              /* +1 */
	a $50,$45,$6                /* +1 */            ; rotqmby $51,$8,$38          /* +1 */
	ai $52,$49,16               /* +1 from */       ; lqx $55,$5,$23              /* +0 */
	a $24,$5,$23                /* +0 in */         ; shufb $4,$31,$19,$50        /* +1 v */
	clgt $37,$2,$28             /* +1 */            ; rotqby $20,$8,$38           /* +1 */
	ai $27,$24,13               /* +0 */            ; lqx $29,$24,$11             /* +0 */
	ai $30,$24,14               /* +0 */            ; brz $37,.L5                 /* +1 */
	clgt $40,$34,$32            /* +1 */            ; rotqby $43,$4,$38           /* +1 */
	a $14,$35,$44               /* +1 out */        ; brnz $36,.L11               /* +1 */
	andc $31,$20,$51            /* +1 */            ; rotqby $25,$55,$27          /* +0 */
	andi $28,$14,15             /* +0 */            ; brnz $40,.L12               /* +1 */
	selb $37,$33,$43,$31        /* +1 */            ; lqd $19,0($5)               /* +0 */
	selb $34,$54,$43,$51        /* +1 */            ; rotqby $26,$29,$30          /* +0 */
	sfi $18,$28,0               /* +0 */            ; stqx $37,$35,$7             /* +1 */
	ai $4,$24,2                 /* +0 in */         ; stqd $34,0($35)             /* +1 */
	ai $20,$5,16                /* +0 in */         ; .L1: brz $48,.L2                 /* +1 */
	/* end of kernel */
	ori $4,$42,0                /* in */            ; br .L8
.L12:
	ori $4,$42,0                /* in */            ; br .L7
.L11:
	ori $4,$42,0                /* in */            ; br .L6
.L10:
	ori $23,$26,0               /* total */         ; rotqbyi $21,$47,0
	ori $5,$27,0                /* in */            ; br .L4
.L9:
	ori $5,$27,0                /* in */            ; rotqbyi $21,$47,0
	ori $23,$26,0               /* total */

	/* lz4_decode: 4 cycles a trip, bound 4 (both pipes), 5 stages, 23 registers, 136 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (100% use) (*)
	           FX[4]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[2] LS[1] BR[1]
	   misc:
	       linear schedule = 15 cycles (for information only)
	       before rewrites: even pipe 5, odd pipe 3, recurrence 2 */
	/* prolog */
.L3:
	il $27,1                    /* +0 */
	                                                  lqd $33,0($5)               /* +0 */
	                                                  hbrr .L13,.L14
	ai $34,$5,13                /* +1 */            ; lqr $15,.LC1                /* +0 */
	il $25,2                    /* +0 */            ; lqx $31,$5,$27              /* +0 */
	ai $26,$5,1                 /* +0 */
	ai $16,$5,2                 /* +0 */
	                                                  lqx $17,$5,$25              /* +0 */
	ai $32,$26,13               /* +1 */
	il $35,3                    /* +0 */            ; rotqby $29,$33,$34          /* +2 */
	ai $4,$16,13                /* +1 */            ; rotqby $18,$31,$32          /* +2 */
	                                                  lqx $19,$5,$35              /* +0 */
	                                                  shufb $20,$29,$29,$15       /* +3 more */
	/* kernel */
.L14:
	ai $22,$16,1                /* +2 in */         ; rotqby $24,$17,$4           /* +2 */
	ceqi $25,$20,255            /* +4 */            ; shufb $26,$18,$18,$15       /* +3 more */
	ai $28,$22,13               /* +1 */            ; lqx $17,$22,$27             /* +0 */
	a $23,$23,$20               /* +4 total */      ; brz $25,.L15                /* +4 */
	ai $16,$22,1                /* +2 in */         ; rotqby $18,$19,$28          /* +2 */
	ceqi $29,$26,255            /* +4 */            ; shufb $20,$24,$24,$15       /* +3 more */
	ai $4,$16,13                /* +1 */            ; lqx $19,$16,$27             /* +0 */
	a $23,$23,$26               /* +4 total */      ; .L13: brnz $29,.L14               /* +4 */
	/* epilog */
	ai $5,$16,-2                /* +0 */            ; br .L16
.L15:
	ai $5,$22,-2                /* +0 */
.L16:
	andi $24,$5,15
	                                                  lqd $25,0($5)
	andi $28,$14,15
	                                                  lqd $26,16($5)
	clgti $31,$23,16
	                                                  shufb $15,$24,$24,$9
	                                                  hbrr .L17,.L18
	sfi $18,$28,0                                   ; lqx $19,$14,$7
	ai $20,$5,16                /* in */            ; lqd $27,0($14)
	ai $29,$14,16               /* out */           ; rotqmby $30,$8,$18
	a $22,$15,$6                                    ; rotqby $16,$8,$18
	                                                  shufb $17,$25,$26,$22       /* v */
	andc $43,$16,$30
	                                                  rotqby $32,$17,$18
	selb $24,$19,$32,$43
	selb $28,$27,$32,$30                            ; stqx $24,$14,$7
	                                                  stqd $28,0($14)
.L17:
	                                                  brz $31,.L18

	/* lz4_decode: 8 cycles a trip, bound 8 (odd pipe), 3 stages, 29 registers, 100 bytes
	   loop stats:
	       resmii : 8 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 7 inst. (88% use)
	           FX[7]
	       odd pipe : 8 inst. (100% use) (*)
	           SH[2] LS[5] BR[1]
	   misc:
	       linear schedule = 19 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 8, recurrence 2 */
	/* prolog */
.L4:
	ai $4,$29,15                /* +0 */            ; lqd $33,0($20)
	ori $25,$12,0                                   ; lqd $34,16($20)             /* +0 */
	                                                  hbrr .L19,.L20
	                                                  lqd $15,32($20)             /* +0 */
	                                                  lqd $16,0($4)               /* +1 */
	                                                  lqd $17,0($29)              /* +1 */
	                                                  shufb $35,$33,$34,$22       /* +0 v */
	                                                  shufb $19,$34,$15,$22       /* +0 v */
	nop                                             ; rotqby $24,$35,$18          /* +1 */
	/* kernel */
.L20:
	selb $26,$16,$24,$43        /* +2 */            ; lqd $27,48($20)             /* +0 */
	ai $20,$20,16               /* +2 */            ; lqd $16,16($4)              /* +1 */
	ai $29,$29,16               /* +2 */            ; stqd $26,0($4)              /* +2 */
	selb $28,$17,$24,$30        /* +2 */            ; rotqby $24,$19,$18          /* +1 */
	ai $4,$4,16                 /* +2 */            ; lqd $17,0($29)              /* +1 */
	clgt $31,$23,$25            /* +2 */            ; stqd $28,-16($29)           /* +2 */
	ai $25,$25,16               /* +2 */            ; shufb $19,$15,$27,$22       /* +0 v */
	ori $15,$27,0               /* +0 */            ; .L19: brnz $31,.L20               /* +2 */
	/* end of kernel */
.L18:
	a $26,$5,$23                /* in */
	a $35,$14,$23               /* out */
	clgt $32,$2,$26                                 ; hbrr .L21,.L22
	                                                  brz $32,.L5
	ai $28,$26,14
	                                                  lqx $33,$26,$11
	ai $27,$26,13
	                                                  lqx $31,$5,$23
	andi $41,$21,15             /* total */
	ai $4,$26,2                 /* in */
	ceqi $17,$41,15
	                                                  rotqby $15,$33,$28
	                                                  rotqby $16,$31,$27
	andi $18,$15,255            /* high */
	andi $19,$16,255            /* low */
	shli $20,$18,8
	or $32,$20,$19              /* offset */
.L21:
	                                                  brz $17,.L22

	/* lz4_decode: 4 cycles a trip, bound 4 (both pipes), 5 stages, 23 registers, 136 bytes
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (100% use) (*)
	           FX[4]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[2] LS[1] BR[1]
	   misc:
	       linear schedule = 15 cycles (for information only)
	       before rewrites: even pipe 5, odd pipe 3, recurrence 2 */
	/* prolog */
.L6:
	il $5,1                     /* +0 */
	                                                  lqd $29,0($4)               /* +0 */
	                                                  hbrr .L23,.L24
	ai $26,$4,13                /* +1 */            ; lqr $14,.LC1                /* +0 */
	il $23,2                    /* +0 */            ; lqx $27,$4,$5               /* +0 */
	ai $24,$4,1                 /* +0 */
	ai $15,$4,2                 /* +0 */
	                                                  lqx $16,$4,$23              /* +0 */
	ai $28,$24,13               /* +1 */
	il $30,3                    /* +0 */            ; rotqby $31,$29,$26          /* +2 */
	ai $17,$15,13               /* +1 */            ; rotqby $18,$27,$28          /* +2 */
	                                                  lqx $19,$4,$30              /* +0 */
	                                                  shufb $20,$31,$31,$14       /* +3 more */
	/* kernel */
.L24:
	ai $21,$15,1                /* +2 in */         ; rotqby $22,$16,$17          /* +2 */
	ceqi $23,$20,255            /* +4 */            ; shufb $24,$18,$18,$14       /* +3 more */
	ai $25,$21,13               /* +1 */            ; lqx $16,$21,$5              /* +0 */
	a $41,$41,$20               /* +4 total */      ; brz $23,.L25                /* +4 */
	ai $15,$21,1                /* +2 in */         ; rotqby $18,$19,$25          /* +2 */
	ceqi $26,$24,255            /* +4 */            ; shufb $20,$22,$22,$14       /* +3 more */
	ai $17,$15,13               /* +1 */            ; lqx $19,$15,$5              /* +0 */
	a $41,$41,$24               /* +4 total */      ; .L23: brnz $26,.L24               /* +4 */
	/* epilog */
	ai $4,$15,-2                /* +0 */            ; br .L22
.L25:
	ai $4,$21,-2                /* +0 */
.L22:
	ai $44,$41,4                /* match */
	                                                  hbrp
	sf $49,$32,$35              /* from */
	clgti $22,$44,16                                ; hbrp
	selb $5,$44,$10,$22
	clgt $14,$5,$32
	                                                  hbrr .L26,.L27
	                                                  brnz $14,.L7
	andi $15,$49,15                                 ; lqd $16,0($49)
	andi $17,$35,15                                 ; lqd $18,16($49)
	ai $52,$49,16               /* from */          ; shufb $19,$15,$15,$9
	sfi $38,$17,0                                   ; lqx $20,$35,$7
	ai $39,$35,16               /* out */           ; lqd $21,0($35)
	                                                  rotqmby $51,$8,$38
	a $50,$19,$6
	                                                  rotqby $23,$8,$38
	                                                  shufb $24,$16,$18,$50       /* v */
	andc $31,$23,$51                                ; rotqby $25,$24,$38
	selb $26,$20,$25,$31
	selb $27,$21,$25,$51
	                                                  stqx $26,$35,$7
	                                                  stqd $27,0($35)
	                                                  brz $22,.L28

	/* lz4_decode: 19 cycles a trip, bound 18 (recurrence), 2 stages, 24 registers, 80 bytes
	   loop stats:
	       resmii : 9        (resource constrained)
	       recmii : 18 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 7 inst. (78% use)
	           FX[7]
	       odd pipe : 9 inst. (100% use) (*)
	           SH[2] LS[6] BR[1]
	   misc:
	       linear schedule = 20 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 9, recurrence 18 */
	/* prolog */
.L8:
	ai $5,$39,15                /* +0 */
	                                                  lqd $14,16($52)             /* +0 */
	ori $16,$13,0
	                                                  lqd $15,0($52)              /* +0 */
	/* kernel */
.L30:
	                                                  hbrr .L29,.L30              /* +0 */
	                                                  shufb $17,$15,$14,$50       /* +1 v */
	                                                  lqd $18,0($5)               /* +1 */
	                                                  lqd $19,0($39)              /* +1 */
	                                                  rotqby $20,$17,$38          /* +1 */
	selb $21,$18,$20,$31        /* +1 */
	selb $22,$19,$20,$51        /* +1 */
	                                                  stqd $21,0($5)              /* +1 */
	                                                  stqd $22,0($39)             /* +1 */
	ai $5,$5,16                 /* +1 */            ; lqd $14,32($52)             /* +0 */
	ai $39,$39,16               /* +1 */            ; lqd $15,16($52)             /* +0 */
	clgt $23,$44,$16            /* +1 */
	ai $52,$52,16               /* +1 */
	ai $16,$16,16               /* +1 */            ; .L29: brnz $23,.L30               /* +1 */
	/* end of kernel */
	                                                  br .L28
.L7:
	cgti $18,$44,0
	                                                  brz $18,.L28

	/* lz4_decode: 15 cycles a trip, bound 15 (recurrence), 2 stages, 20 registers, 68 bytes
	   loop stats:
	       resmii : 7        (resource constrained)
	       recmii : 15 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (57% use)
	           FX[4]
	       odd pipe : 7 inst. (100% use) (*)
	           SH[3] LS[3] BR[1]
	   misc:
	       linear schedule = 16 cycles (for information only) */
	/* prolog */
	ai $22,$49,13               /* +0 */
	                                                  lqd $24,0($49)              /* +0 */
	ori $5,$35,0                /* out */
	                                                  lqd $25,0($35)              /* +0 */
	ori $15,$44,0               /* match */
	                                                  cbd $26,0($35)              /* +0 */
	                                                  rotqby $27,$24,$22          /* +0 */
	                                                  hbrr .L31,.L32
	                                                  shufb $17,$27,$25,$26       /* +0 */
	/* kernel */
.L32:
	ai $49,$49,1                /* +1 from */       ; stqd $17,0($5)              /* +1 */
	                                                  lqd $16,0($49)              /* +0 */
	ai $5,$5,1                  /* +1 out */
	ai $18,$49,13               /* +0 */            ; cbd $19,0($5)               /* +0 */
	                                                  lqd $20,0($5)               /* +0 */
	                                                  rotqby $21,$16,$18          /* +0 */
	ai $15,$15,-1               /* +1 match */      ; shufb $17,$21,$20,$19       /* +0 */
.L31:
	                                                  brnz $15,.L32               /* +1 */
	/* end of kernel */
.L28:
	a $14,$35,$44               /* out */
.L26:
	                                                  br .L27
.L5:
	sf $3,$3,$35
	                                                  bi $0
	.size	lz4_decode,.-lz4_decode

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f
.LC1:
	.long	0x80808003,0x80808007,0x8080800b,0x8080800f
.LC2:
	.long	0x01020380,0x05060780,0x090a0b80,0x0d0e0f80
