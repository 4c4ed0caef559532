	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	lz4_decode
	.type	lz4_decode,@function
lz4_decode:
	                                                  hbrp
	a $2,$4,$5                  /* end */
	                                                  lqr $6,.LC0
	il $7,15
	                                                  fsmbi $8,65535
	ilh $9,771
	                                                  rotqbyi $14,$3,0            /* out */
	il $10,16
	il $11,1
	il $12,32
	il $13,32
.L21:
	                                                  hbrp

	/* lz4_decode: 39 cycles a trip, bound 38 (both pipes), 2 stages, 43 registers, 720 bytes, 17 cycles to enter and leave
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
	ori $23,$26,0               /* total */         ; lnop

	/* lz4_decode: 32 cycles a trip, with no hint for its branch, bound 5 (even pipe), not pipelined (it seldom runs a second trip), 16 registers, 32 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           SH[1] LS[1] BR[1] */
	/* kernel */
.L3:
	ai $27,$5,13                                    ; lqd $15,0($5)
	ai $5,$5,1                  /* in */            ; rotqby $16,$15,$27
	andi $17,$16,255            /* more */
	ceqi $19,$17,255
	a $23,$23,$17               /* total */         ; brnz $19,.L3
	/* end of kernel */
	andi $4,$5,15                                   ; lqd $24,0($5)
	andi $25,$14,15                                 ; lqd $26,16($5)
	clgti $28,$23,16                                ; shufb $31,$4,$4,$9
	nop                                             ; hbrr .L13,.L14
	sfi $18,$25,0                                   ; lqx $27,$14,$7
	ai $20,$5,16                /* in */            ; lqd $32,0($14)
	ai $29,$14,16               /* out */           ; rotqmby $30,$8,$18
	a $22,$31,$6                                    ; rotqby $17,$8,$18
	                                                  shufb $19,$24,$26,$22       /* v */
	andc $43,$17,$30
	                                                  rotqby $33,$19,$18
	selb $34,$27,$33,$43
	selb $35,$32,$33,$30                            ; stqx $34,$14,$7
	                                                  stqd $35,0($14)
.L13:
	                                                  brz $28,.L14
.L4:
	ori $15,$12,0                                   ; lqd $4,0($20)

	/* lz4_decode: 38 cycles a trip, bound 8 (odd pipe), not pipelined (it seldom runs a second trip), 27 registers, 76 bytes, 1 trip made outside it
	   loop stats:
	       resmii : 8 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (75% use)
	           FX[6]
	       odd pipe : 8 inst. (100% use) (*)
	           SH[2] LS[5] BR[1] */
	/* kernel */
.L16:
	clgt $16,$23,$15                                ; lqd $17,16($20)
	ai $20,$20,16               /* in */            ; lqx $19,$29,$7
	ai $24,$29,16               /* out */           ; lqd $25,0($29)
	ai $15,$15,16                                   ; hbrr .L15,.L16
	                                                  shufb $26,$4,$17,$22        /* v */
	                                                  rotqby $27,$26,$18
	selb $28,$19,$27,$43
	selb $31,$25,$27,$30
	                                                  stqx $28,$29,$7
	                                                  stqd $31,0($29)
	nop                                             ; brnz $16,.L17
	/* end of kernel */
.L14:
	a $33,$5,$23                /* in */            ; lqx $34,$5,$23
	a $35,$14,$23               /* out */           ; hbrr .L18,.L19
	clgt $26,$2,$33                                 ; lqx $19,$33,$11
	ai $25,$33,14                                   ; brz $26,.L5
	ai $16,$33,13
	andi $41,$21,15             /* total */
	ai $4,$33,2                 /* in */            ; rotqby $17,$34,$16
	ceqi $18,$41,15                                 ; rotqby $20,$19,$25
	andi $22,$17,255            /* low */
	andi $23,$20,255            /* high */
	shli $24,$23,8
	or $32,$24,$22              /* offset */
.L18:
	                                                  brz $18,.L19

	/* lz4_decode: 33 cycles a trip, with no hint for its branch, bound 5 (even pipe), not pipelined (it seldom runs a second trip), 16 registers, 32 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[5]
	       odd pipe : 3 inst. (60% use)
	           SH[1] LS[1] BR[1] */
	/* kernel */
.L6:
	ai $5,$4,13
	                                                  lqd $14,0($4)
	ai $4,$4,1                  /* in */
	                                                  rotqby $15,$14,$5
	andi $16,$15,255            /* more */
	ceqi $17,$16,255
	a $41,$41,$16               /* total */
	                                                  brnz $17,.L6
	/* end of kernel */
.L19:
	ai $44,$41,4                /* match */
	sf $49,$32,$35              /* from */
	clgti $21,$44,16
	andi $18,$49,15                                 ; lqd $5,0($49)
	selb $14,$44,$10,$21                            ; lqd $15,16($49)
	andi $16,$35,15                                 ; shufb $17,$18,$18,$9
	clgt $19,$14,$32                                ; hbrr .L20,.L21
	a $50,$17,$6                                    ; brnz $19,.L7
	sfi $38,$16,0                                   ; lqx $20,$35,$7
	ai $52,$49,16               /* from */          ; shufb $22,$5,$15,$50        /* v */
	ai $39,$35,16               /* out */           ; rotqmby $51,$8,$38
	                                                  rotqby $23,$8,$38
	                                                  lqd $24,0($35)
	                                                  rotqby $25,$22,$38
	andc $31,$23,$51
	selb $26,$20,$25,$31
	selb $27,$24,$25,$51
	                                                  stqx $26,$35,$7
	                                                  stqd $27,0($35)
	nop                                             ; brz $21,.L22
.L8:
	ori $5,$13,0                                    ; hbrr .L23,.L22

	/* lz4_decode: 73 cycles a trip, bound 18 (recurrence), not pipelined (it seldom runs a second trip), 26 registers, 76 bytes, 1 trip made outside it
	   loop stats:
	       resmii : 9        (resource constrained)
	       recmii : 18 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (67% use)
	           FX[6]
	       odd pipe : 9 inst. (100% use) (*)
	           SH[2] LS[6] BR[1] */
	/* kernel */
.L27:
	clgt $14,$44,$5                                 ; lqd $15,0($52)
	ai $16,$52,16               /* from */          ; lqd $17,16($52)
	ai $18,$39,16               /* out */           ; lqx $19,$39,$7
	ai $5,$5,16                                     ; lqd $20,0($39)
	                                                  shufb $21,$15,$17,$50       /* v */
	                                                  rotqby $22,$21,$38
	selb $23,$19,$22,$31
	selb $24,$20,$22,$51
	                                                  stqx $23,$39,$7
	                                                  stqd $24,0($39)
.L23:
	                                                  brz $14,.L22
	                                                  br .L24
	/* end of kernel */
.L7:
	cgti $25,$44,0                                  ; hbrr .L25,.L26
	nop                                             ; brz $25,.L22
	ori $17,$35,0               /* out */

	/* lz4_decode: 15 cycles a trip, bound 15 (recurrence), 2 stages, 20 registers, 48 bytes, 15 cycles to enter and leave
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
	                                                  lqd $15,0($49)              /* +0 */
	ori $19,$44,0               /* match */
	/* kernel */
.L26:
	ai $20,$49,13               /* +1 */
	                                                  lqd $21,0($17)              /* +1 */
	                                                  cbd $22,0($17)              /* +1 */
	                                                  rotqby $5,$15,$20           /* +1 */
	                                                  shufb $16,$5,$21,$22        /* +1 */
	ai $49,$49,1                /* +1 from */
	ai $19,$19,-1               /* +1 match */
	                                                  stqd $16,0($17)             /* +1 */
	                                                  lqd $15,0($49)              /* +0 */
	ai $17,$17,1                /* +1 out */        ; .L25: brnz $19,.L26               /* +1 */
	/* end of kernel */
.L22:
	a $14,$35,$44               /* out */           ; .L20: br .L21
.L5:
	sf $3,$3,$35                                    ; bi $0
	/* kernel */
.L17:
	ori $29,$24,0               /* out */           ; rotqbyi $4,$17,0
.L15:
	                                                  br .L16
	/* kernel */
.L24:
	ori $52,$16,0               /* from */
	                                                  rotqbyi $39,$18,0           /* out */
	                                                  br .L27
	.size	lz4_decode,.-lz4_decode

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f
.LC1:
	.long	0x80808003,0x80808007,0x8080800b,0x8080800f
.LC2:
	.long	0x01020380,0x05060780,0x090a0b80,0x0d0e0f80
