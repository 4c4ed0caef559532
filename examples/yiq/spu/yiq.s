	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	yiq
	.type	yiq,@function
yiq:
	cgti $9,$5,0                                    ; hbrp
	                                                  biz $9,$0
	or $10,$4,$3
	                                                  hbrp
	ai $12,$5,-1
	andi $13,$10,15
	andi $14,$12,3
	                                                  hbrr .L1,.L2
	rotmai $2,$12,-2
	                                                  brnz $13,.L3
	ai $6,$14,1
	                                                  lqr $7,.LC0
	                                                  lqr $8,.LC1
	                                                  lqr $9,.LC2

	/* yiq (aligned): 4 cycles a trip (16 for 4 trips side by side), bound 4 (odd pipe), 3 stages, 37 registers, 248 bytes, 25 cycles to enter and leave
	   loop stats:
	       resmii : 16 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 12 inst. (75% use)
	           FX[3] SP[9]
	       odd pipe : 16 inst. (100% use) (*)
	           SH[9] LS[6] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 32 cycles (for information only) */
	/* prolog */
	                                                  lqd $35,0($4)               /* +0 */
	                                                  lqd $36,16($4)              /* +0 */
	                                                  lqd $37,32($4)              /* +0 */
	                                                  lqr $10,.LC3
	                                                  lqr $11,.LC4
	                                                  lqr $12,.LC5
	                                                  shufb $21,$35,$35,$7        /* +0 */
	                                                  lqr $5,.LC6
	                                                  lqr $13,.LC7
	                                                  lqr $14,.LC8
	fm $30,$21,$10              /* +1 */
	                                                  shufb $23,$36,$37,$9        /* +0 */
	                                                  shufb $24,$35,$36,$8        /* +0 */
	                                                  lqr $15,.LC9
	                                                  lqr $16,.LC10
	fm $32,$23,$12              /* +1 */            ; lqr $17,.LC11
	fm $28,$24,$11              /* +1 */            ; lqr $18,.LC12
	                                                  lqr $19,.LC13
	                                                  lqr $20,.LC14
	                                                  shufb $29,$36,$36,$13       /* +0 */
	                                                  shufb $31,$35,$36,$5        /* +0 */
	                                                  shufb $33,$36,$37,$14       /* +1 */
	                                                  lqr $21,.LC15
	fma $38,$29,$16,$28         /* +1 */            ; lqr $22,.LC16
	fma $39,$31,$15,$30         /* +1 */            ; lqr $23,.LC17
	fma $40,$33,$17,$32         /* +1 */            ; lqd $24,48($4)              /* +0 */
	                                                  lqd $25,64($4)              /* +0 */
	                                                  lqd $26,80($4)              /* +0 */
	                                                  shufb $41,$35,$36,$18       /* +1 */
	                                                  shufb $42,$36,$37,$19       /* +1 */
	                                                  shufb $43,$37,$37,$20       /* +1 */
	                                                  shufb $27,$24,$24,$7        /* +0 */
	fma $28,$41,$21,$39         /* +1 */            ; shufb $29,$25,$25,$13       /* +0 */
	fma $30,$42,$22,$38         /* +1 */            ; shufb $31,$25,$26,$9        /* +0 */
	fma $32,$43,$23,$40         /* +1 */            ; shufb $33,$24,$25,$8        /* +0 */
	                                                  shufb $34,$24,$25,$5        /* +0 */
	                                                  brz $2,.L4                  /* +1 */
	/* kernel */
.L2:
	nop                                             ; shufb $35,$24,$25,$18       /* +1 */
	fm $36,$27,$10              /* +1 */            ; shufb $37,$25,$26,$19       /* +1 */
	fm $38,$33,$11              /* +1 */            ; shufb $39,$26,$26,$20       /* +1 */
	fm $40,$31,$12              /* +1 */            ; lqd $24,96($4)              /* +0 */
	nop                                             ; shufb $41,$25,$26,$14       /* +1 */
	ai $3,$3,48                 /* +2 */            ; lqd $25,112($4)             /* +0 */
	nop                                             ; lqd $26,128($4)             /* +0 */
	fma $42,$34,$15,$36         /* +1 */            ; stqd $28,-48($3)            /* +2 */
	fma $43,$29,$16,$38         /* +1 */            ; stqd $32,-16($3)            /* +2 */
	fma $44,$41,$17,$40         /* +1 */            ; shufb $27,$24,$24,$7        /* +0 */
	nop                                             ; stqd $30,-32($3)            /* +2 */
	ai $4,$4,48                 /* +2 */            ; shufb $29,$25,$25,$13       /* +0 */
	ai $2,$2,-1                 /* +1 */            ; shufb $31,$25,$26,$9        /* +0 */
	fma $28,$35,$21,$42         /* +1 */            ; shufb $33,$24,$25,$8        /* +0 */
	fma $30,$37,$22,$43         /* +1 */            ; shufb $34,$24,$25,$5        /* +0 */
	fma $32,$39,$23,$44         /* +1 */            ; .L1: brnz $2,.L2                 /* +1 */
	/* end of kernel */
.L4:
	mpyi $36,$6,12                                  ; fsmbi $38,65535
	ai $40,$1,-256
	ai $41,$1,-256
	il $45,15                                       ; hbr .L5,$0
	cgti $35,$36,16
	cgti $42,$36,32
	ai $37,$36,-1                                   ; fsm $43,$35
	selb $39,$40,$3,$35                             ; fsm $44,$42
	selb $2,$41,$3,$42
	andi $7,$37,-16
	                                                  stqd $28,0($39)
	nand $6,$37,$45
	                                                  stqd $30,16($2)
	selb $8,$28,$30,$43
	                                                  lqx $9,$3,$7
	                                                  rotqmby $10,$38,$6
	selb $11,$8,$32,$44
	selb $12,$11,$9,$10
	                                                  stqx $12,$3,$7
.L5:
	                                                  bi $0
.L3:
	ilh $33,771                                     ; lqr $15,.LC18
	andi $13,$4,15                                  ; lqd $18,0($4)
	andi $2,$3,15

	/* yiq (unaligned): 5.5 cycles a trip (22 for 4 trips side by side), bound 5.5 (odd pipe), 3 stages, 40 registers, 276 bytes, 25 cycles to enter and leave
	   loop stats:
	       resmii : 22 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 12 inst. (55% use)
	           FX[3] SP[9]
	       odd pipe : 22 inst. (100% use) (*)
	           SH[15] LS[6] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 40 cycles (for information only) */
	/* prolog */
	                                                  lqd $19,16($4)              /* +0 */
	ai $14,$5,-1                                    ; shufb $16,$13,$13,$33
	                                                  lqr $6,.LC0
	rotmai $7,$14,-2
	                                                  lqd $20,32($4)              /* +0 */
	andi $17,$14,3
	                                                  lqd $31,48($4)              /* +0 */
	a $8,$16,$15
	                                                  lqr $9,.LC3
	ai $10,$17,1
	                                                  lqr $11,.LC6
	                                                  shufb $29,$18,$19,$8        /* +0 */
	                                                  lqr $5,.LC1
	                                                  lqr $12,.LC2
	                                                  shufb $37,$19,$20,$8        /* +0 */
	                                                  shufb $21,$29,$29,$6        /* +0 */
	                                                  shufb $38,$20,$31,$8        /* +1 */
	                                                  lqr $13,.LC9
	                                                  lqr $14,.LC4
	fm $24,$21,$9               /* +0 */
	                                                  lqr $15,.LC5
	                                                  lqr $16,.LC12
	                                                  lqr $17,.LC7
	                                                  lqr $18,.LC8
	                                                  shufb $25,$29,$37,$11       /* +1 */
	                                                  shufb $26,$29,$37,$5        /* +1 */
	                                                  shufb $27,$37,$38,$12       /* +1 */
	                                                  lqd $41,64($4)              /* +0 */
	fma $32,$25,$13,$24         /* +1 */            ; lqr $19,.LC15
	fm $34,$26,$14              /* +1 */            ; lqr $20,.LC10
	fm $35,$27,$15              /* +1 */            ; lqr $21,.LC11
	                                                  lqd $39,0($3)
	                                                  lqr $22,.LC13
	                                                  lqr $23,.LC14
	                                                  shufb $36,$29,$37,$16       /* +1 */
	                                                  shufb $40,$37,$37,$17       /* +1 */
	                                                  shufb $42,$37,$38,$18       /* +1 */
	                                                  lqr $43,.LC19
	fma $24,$36,$19,$32         /* +1 */
	                                                  shufb $25,$31,$41,$8        /* +0 */
	fma $44,$40,$20,$34         /* +1 */
	                                                  shufb $45,$2,$2,$33
	fma $46,$42,$21,$35         /* +1 */
	                                                  lqr $26,.LC16
	                                                  lqr $27,.LC17
	                                                  lqd $28,80($4)              /* +0 */
	sf $29,$45,$43
	                                                  rotqby $30,$39,$2
	                                                  shufb $47,$25,$25,$6        /* +0 */
	                                                  shufb $48,$37,$38,$22       /* +1 */
	                                                  shufb $49,$38,$38,$23       /* +1 */
	                                                  lqd $31,96($4)              /* +0 */
	fm $32,$47,$9               /* +0 */
	                                                  shufb $33,$41,$28,$8        /* +0 */
	fma $34,$48,$26,$44         /* +1 */
	                                                  shufb $35,$30,$24,$29       /* +1 */
	fma $36,$49,$27,$46         /* +1 */
	                                                  brz $7,.L6                  /* +1 */
	                                                  hbrr .L7,.L8
	/* kernel */
.L8:
	                                                  shufb $37,$28,$31,$8        /* +1 */
	                                                  lqd $38,112($4)             /* +0 */
	                                                  shufb $39,$25,$33,$11       /* +1 */
	                                                  shufb $40,$25,$33,$5        /* +1 */
	                                                  lqd $28,128($4)             /* +0 */
	                                                  shufb $41,$33,$37,$12       /* +1 */
	fma $42,$39,$13,$32         /* +1 */            ; shufb $43,$25,$33,$16       /* +1 */
	fm $44,$40,$14              /* +1 */            ; shufb $25,$31,$38,$8        /* +0 */
	nop                                             ; shufb $30,$33,$33,$17       /* +1 */
	fm $45,$41,$15              /* +1 */            ; shufb $46,$24,$34,$29       /* +2 */
	                                                  shufb $47,$34,$36,$29       /* +2 */
	                                                  shufb $48,$33,$37,$18       /* +1 */
	fma $24,$43,$19,$42         /* +1 */            ; lqd $31,144($4)             /* +0 */
	fma $49,$30,$20,$44         /* +1 */            ; shufb $39,$25,$25,$6        /* +0 */
	ai $3,$3,48                 /* +2 */            ; shufb $40,$33,$37,$22       /* +1 */
	fma $50,$48,$21,$45         /* +1 */            ; shufb $51,$37,$37,$23       /* +1 */
	ai $4,$4,48                 /* +2 */            ; shufb $33,$38,$28,$8        /* +0 */
	fm $32,$39,$9               /* +0 */            ; stqd $46,-32($3)            /* +2 */
	ai $7,$7,-1                 /* +1 */            ; stqd $35,-48($3)            /* +2 */
	fma $34,$40,$26,$49         /* +1 */            ; shufb $35,$36,$24,$29       /* +1 */
	ori $30,$36,0               /* +2 */            ; stqd $47,-16($3)            /* +2 */
	fma $36,$51,$27,$50         /* +1 */            ; .L7: brnz $7,.L8                 /* +1 */
	/* end of kernel */
.L6:
	il $37,12                                       ; shufb $38,$30,$24,$29
	ai $39,$1,-256                                  ; shufb $41,$24,$34,$29
	mpya $42,$10,$37,$2                             ; shufb $40,$34,$36,$29
	ai $43,$1,-256                                  ; shufb $44,$36,$36,$29
	il $45,15                                       ; fsmbi $46,65535
	cgti $47,$42,16
	cgti $4,$42,32
	cgti $5,$42,48                                  ; fsm $6,$47
	ai $7,$42,-1                                    ; fsm $8,$4
	selb $2,$39,$3,$47                              ; fsm $9,$5
	selb $10,$43,$3,$4
	selb $11,$43,$3,$5
	                                                  stqd $38,0($2)
	andi $12,$7,-16
	                                                  stqd $41,16($10)
	selb $13,$38,$41,$6
	                                                  stqd $40,32($11)
	nand $14,$7,$45
	                                                  lqx $15,$3,$12
	selb $16,$13,$40,$8
	                                                  rotqmby $17,$46,$14
	selb $18,$16,$44,$9
	selb $4,$18,$15,$17                             ; stqx $4,$3,$12
	                                                  bi $0
	.size	yiq,.-yiq

	.align	3
	.global	yiq_planar
	.type	yiq_planar,@function
yiq_planar:
	or $10,$6,$3                                    ; hbrp
	cgti $11,$7,0                                   ; lnop
	or $12,$10,$4                                   ; hbrp
	                                                  biz $11,$0
	ai $13,$7,-1
	or $14,$12,$5
	andi $32,$13,3
	andi $15,$14,15
	rotmai $2,$13,-2
	                                                  hbrr .L9,.L10
	                                                  brnz $15,.L11
	ilhu $8,16025                                   ; lqr $9,.LC20
	ilhu $10,16152

	/* yiq_planar (aligned): 3.5 cycles a trip (14 for 4 trips side by side), bound 3.5 (both pipes), 4 stages, 35 registers, 244 bytes, 13 cycles to enter and leave
	   loop stats:
	       resmii : 14 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 14 inst. (100% use) (*)
	           FX[5] SP[9]
	       odd pipe : 14 inst. (100% use) (*)
	           SH[6] LS[7] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 37 cycles (for information only)
	       before rewrites: even pipe 14, odd pipe 13, recurrence 2 */
	/* prolog */
	                                                  lqd $21,32($6)              /* +0 */
	ilhu $11,15961                                  ; lqd $26,16($6)              /* +0 */
	iohl $8,5767                                    ; lqr $12,.LC21
	iohl $10,37749                                  ; lqd $27,0($6)               /* +0 */
	iohl $11,5767                                   ; lqr $7,.LC22
	ilhu $13,16150                                  ; lqr $14,.LC23
	ilhu $15,48780                                  ; lqd $33,32($6)              /* +1 */
	ilhu $16,48901                                  ; shufb $22,$26,$21,$9        /* +1 */
	iohl $13,17826                                  ; lqr $17,.LC24
	iohl $15,52429                                  ; lqd $29,80($6)              /* +0 */
	iohl $16,58196                                  ; shufb $25,$27,$26,$7        /* +1 */
	ilhu $18,15849                                  ; shufb $28,$27,$22,$12       /* +1 r */
	ilhu $19,48804                                  ; lqd $35,64($6)              /* +0 */
	ilhu $20,16031                                  ; lqr $21,.LC25
	iohl $18,30933                                  ; lqd $36,48($6)              /* +0 */
	fm $34,$28,$10              /* +1 */            ; shufb $37,$33,$25,$14       /* +2 g */
	fm $38,$28,$11              /* +2 */            ; shufb $39,$27,$26,$17       /* +1 */
	fm $40,$28,$8               /* +2 */            ; lqd $22,128($6)             /* +0 */
	iohl $19,23069                                  ; shufb $41,$35,$29,$9        /* +1 */
	iohl $20,15204                                  ; lqd $23,80($6)              /* +1 */
	ai $24,$32,1                                    ; shufb $42,$33,$39,$21       /* +2 b */
	fma $43,$37,$15,$34         /* +2 */            ; shufb $25,$36,$35,$7        /* +1 */
	fma $44,$37,$16,$38         /* +2 */            ; shufb $26,$36,$41,$12       /* +1 r */
	fma $45,$37,$13,$40         /* +2 */            ; shufb $27,$36,$35,$17       /* +1 */
	nop                                             ; lqd $28,96($6)              /* +0 */
	                                                  lqd $29,112($6)             /* +0 */
	fm $30,$26,$10              /* +1 */
	fma $31,$42,$19,$43         /* +2 */
	fma $32,$42,$20,$44         /* +2 */
	fma $33,$42,$18,$45         /* +2 */            ; brz $2,.L12                 /* +2 */
	/* kernel */
.L10:
	fm $34,$26,$11              /* +2 */            ; shufb $35,$23,$27,$21       /* +2 b */
	fm $36,$26,$8               /* +2 */            ; shufb $37,$23,$25,$14       /* +2 g */
	ai $6,$6,48                 /* +3 */            ; shufb $38,$29,$22,$9        /* +1 */
	ai $5,$5,16                 /* +3 */            ; shufb $25,$28,$29,$7        /* +1 */
	ai $4,$4,16                 /* +3 */            ; lqd $22,128($6)             /* +0 */
	fma $39,$37,$15,$30         /* +2 */            ; lqd $23,80($6)              /* +1 */
	fma $40,$37,$16,$34         /* +2 */            ; shufb $26,$28,$38,$12       /* +1 r */
	fma $41,$37,$13,$36         /* +2 */            ; shufb $27,$28,$29,$17       /* +1 */
	ai $3,$3,16                 /* +3 */            ; stqd $31,-16($4)            /* +3 */
	ai $2,$2,-1                 /* +2 */            ; lqd $28,96($6)              /* +0 */
	fm $30,$26,$10              /* +1 */            ; lqd $29,112($6)             /* +0 */
	fma $31,$35,$19,$39         /* +2 */            ; stqd $32,-16($5)            /* +3 */
	fma $32,$35,$20,$40         /* +2 */            ; stqd $33,-16($3)            /* +3 */
	fma $33,$35,$18,$41         /* +2 */            ; .L9: brnz $2,.L10                /* +2 */
	/* end of kernel */
.L12:
	il $34,4                                        ; lqd $36,0($3)
	il $37,-1
	il $38,15
	mpya $42,$24,$34,$37
	nand $39,$42,$38
	                                                  rotqmby $43,$37,$39
	selb $40,$33,$36,$43
	                                                  hbr .L13,$0
	                                                  stqd $40,0($3)
	                                                  lqd $35,0($4)
	selb $41,$31,$35,$43
	                                                  stqd $41,0($4)
	                                                  lqd $9,0($5)
	selb $10,$32,$9,$43                             ; stqd $10,0($5)
.L13:
	                                                  bi $0
.L11:
	ilh $38,771
	                                                  lqr $18,.LC18
	andi $15,$6,15

	/* yiq_planar (unaligned): 4.75 cycles a trip (19 for 4 trips side by side), bound 4.75 (odd pipe), 4 stages, 45 registers, 264 bytes, 26 cycles to enter and leave
	   loop stats:
	       resmii : 19 (*)   (resource constrained)
	       recmii : 3        (recurrence constrained)
	   resource usage:
	       even pipe : 14 inst. (74% use)
	           FX[5] SP[9]
	       odd pipe : 19 inst. (100% use) (*)
	           SH[12] LS[6] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 46 cycles (for information only) */
	/* prolog */
	                                                  lqd $23,16($6)              /* +0 */
	ilhu $2,16025
	                                                  lqd $22,32($6)              /* +1 */
	ilhu $8,16152
	                                                  shufb $19,$15,$15,$38
	ilhu $9,15961
	                                                  lqd $44,48($6)              /* +1 */
	iohl $2,5767
	                                                  lqr $10,.LC20
	iohl $8,37749
	                                                  lqd $24,0($6)
	a $11,$19,$18
	                                                  lqr $12,.LC21
	iohl $9,5767
	                                                  lqr $13,.LC22
	ilhu $14,16150
	                                                  shufb $28,$23,$22,$11       /* +1 */
	ilhu $15,48780
	                                                  shufb $39,$22,$44,$11       /* +1 */
	ilhu $16,48901
	                                                  lqr $17,.LC23
	iohl $14,17826
	                                                  shufb $29,$24,$23,$11       /* +1 */
	iohl $15,52429
	                                                  lqr $18,.LC24
	iohl $16,58196
	                                                  shufb $27,$28,$39,$10       /* +1 */
	andi $19,$3,15
	                                                  lqr $20,.LC25
	andi $21,$4,15
	                                                  shufb $30,$29,$28,$13       /* +2 */
	andi $22,$5,15
	                                                  lqd $45,64($6)              /* +0 */
	ai $31,$7,-1
	                                                  shufb $32,$29,$27,$12       /* +2 r */
	ilhu $23,15849
	                                                  lqd $41,80($6)              /* +1 */
	rotmai $24,$31,-2
	                                                  lqd $25,96($6)              /* +1 */
	ilhu $26,48804
	                                                  shufb $36,$39,$30,$17       /* +2 g */
	fm $33,$32,$9               /* +2 */
	                                                  shufb $40,$29,$28,$18       /* +2 */
	fm $34,$32,$2               /* +2 */
	                                                  lqr $43,.LC19
	fm $37,$32,$8               /* +2 */
	                                                  lqd $46,0($3)
	ilhu $27,16031
	                                                  lqd $47,0($4)
	andi $48,$31,3
	                                                  lqd $49,0($5)
	iohl $23,30933
	                                                  shufb $42,$19,$19,$38
	fma $50,$36,$16,$33         /* +2 */
	                                                  shufb $51,$21,$21,$38
	fma $52,$36,$14,$34         /* +2 */
	                                                  shufb $53,$22,$22,$38
	fma $54,$36,$15,$37         /* +2 */
	                                                  shufb $28,$45,$41,$11       /* +1 */
	iohl $26,23069
	                                                  shufb $55,$39,$40,$20       /* +2 b */
	iohl $27,15204
	                                                  shufb $29,$41,$25,$11       /* +1 */
	sf $30,$42,$43
	                                                  rotqby $31,$46,$19
	sf $32,$51,$43
	                                                  rotqby $33,$47,$21
	sf $34,$53,$43
	                                                  rotqby $35,$49,$22
	ai $36,$48,1
	                                                  shufb $37,$44,$45,$11       /* +1 */
	fma $38,$55,$27,$50         /* +2 */
	                                                  lqd $39,112($6)             /* +0 */
	fma $40,$55,$23,$52         /* +2 */
	                                                  shufb $41,$28,$29,$10       /* +1 */
	fma $42,$55,$26,$54         /* +2 */
	                                                  brz $24,.L14                /* +2 */
	                                                  hbrr .L15,.L16
	/* kernel */
.L16:
	ai $6,$6,48                 /* +3 */            ; shufb $43,$37,$41,$12       /* +2 r */
	                                                  shufb $44,$37,$28,$13       /* +2 */
	                                                  lqd $45,80($6)              /* +1 */
	ai $5,$5,16                 /* +3 */            ; shufb $46,$37,$28,$18       /* +2 */
	fm $47,$43,$9               /* +2 */            ; shufb $37,$25,$39,$11       /* +1 */
	fm $48,$43,$2               /* +2 */            ; lqd $25,96($6)              /* +1 */
	fm $49,$43,$8               /* +2 */            ; shufb $50,$29,$44,$17       /* +2 g */
	ai $4,$4,16                 /* +3 */            ; shufb $51,$33,$42,$32       /* +3 */
	ai $3,$3,16                 /* +3 */            ; shufb $28,$39,$45,$11       /* +1 */
	ai $24,$24,-1               /* +2 */            ; shufb $52,$31,$40,$30       /* +3 */
	fma $53,$50,$16,$47         /* +2 */            ; shufb $54,$29,$46,$20       /* +2 b */
	fma $55,$50,$14,$48         /* +2 */            ; shufb $29,$45,$25,$11       /* +1 */
	fma $43,$50,$15,$49         /* +2 */            ; shufb $44,$35,$38,$34       /* +3 */
	ori $33,$42,0               /* +3 */            ; lqd $39,112($6)             /* +0 */
	ori $35,$38,0               /* +3 */            ; stqd $52,-16($3)            /* +3 */
	ori $31,$40,0               /* +3 */            ; shufb $41,$28,$29,$10       /* +1 */
	fma $38,$54,$27,$53         /* +2 */            ; stqd $51,-16($4)            /* +3 */
	fma $40,$54,$23,$55         /* +2 */            ; stqd $44,-16($5)            /* +3 */
	fma $42,$54,$26,$43         /* +2 */            ; .L15: brnz $24,.L16               /* +2 */
	/* end of kernel */
.L14:
	il $45,4                                        ; lqd $46,0($3)
	cgti $47,$7,4                                   ; shufb $48,$40,$40,$30
	mpya $49,$36,$45,$19                            ; shufb $50,$42,$42,$32
	ai $51,$1,-16                                   ; fsm $52,$47
	il $44,15                                       ; shufb $43,$38,$38,$34
	il $53,-1
	mpya $2,$36,$45,$21
	                                                  rotqby $6,$46,$19
	mpya $8,$36,$45,$22
	cgti $7,$49,16
	selb $9,$6,$31,$52
	ai $10,$49,-1                                   ; fsm $11,$7
	selb $12,$51,$3,$7                              ; shufb $13,$9,$40,$30
	andi $14,$10,-16
	nand $15,$10,$44
	cgti $16,$2,16
	selb $17,$13,$48,$11
	                                                  stqd $13,0($12)
	ai $18,$2,-1
	                                                  lqx $19,$3,$14
	selb $6,$51,$4,$16
	                                                  rotqmby $20,$53,$15
	andi $23,$18,-16
	                                                  fsm $7,$16
	nand $9,$18,$44
	cgti $24,$8,16
	ai $10,$8,-1
	                                                  rotqmby $25,$53,$9
	selb $11,$17,$19,$20
	                                                  fsm $12,$24
	selb $2,$51,$5,$24
	andi $13,$10,-16                                ; stqx $11,$3,$14
	nand $15,$10,$44                                ; lqd $26,0($4)
	                                                  rotqmby $16,$53,$15
	                                                  rotqby $18,$26,$21
	selb $27,$18,$33,$52                            ; shufb $8,$27,$42,$32
	selb $9,$8,$50,$7                               ; stqd $8,0($6)
	                                                  lqx $17,$4,$23
	selb $19,$9,$17,$25
	                                                  stqx $19,$4,$23
	                                                  lqd $3,0($5)
	                                                  rotqby $10,$3,$22
	selb $11,$10,$35,$52
	                                                  shufb $14,$11,$38,$34
	selb $15,$14,$43,$12
	                                                  stqd $14,0($2)
	                                                  lqx $18,$5,$13
	selb $7,$15,$18,$16                             ; stqx $7,$5,$13
	                                                  bi $0
	.size	yiq_planar,.-yiq_planar

	.align	3
	.global	yiq_scalar
	.type	yiq_scalar,@function
yiq_scalar:
	cgti $8,$5,0                                    ; hbrp
	                                                  biz $8,$0

	/* yiq_scalar: 33 cycles a trip, bound 33 (recurrence), 2 stages, 25 registers, 224 bytes, 34 cycles to enter and leave
	   loop stats:
	       resmii : 19       (resource constrained)
	       recmii : 33 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 14 inst. (74% use)
	           FX[5] SP[9]
	       odd pipe : 19 inst. (100% use) (*)
	           SH[9] LS[9] BR[1]
	   misc:
	       linear schedule = 56 cycles (for information only) */
	/* prolog */
	ai $12,$4,4                 /* +0 */
	                                                  lqd $16,0($4)               /* +0 */
	ilhu $2,16025
	                                                  lqd $6,0($3)                /* +0 */
	ai $13,$4,8                 /* +0 */
	                                                  lqd $18,0($12)              /* +0 */
	iohl $2,5767
	                                                  hbrp
	ai $19,$4,4                 /* +0 */
	                                                  lqd $20,0($13)              /* +0 */
	ilhu $7,16150
	ai $21,$4,8                 /* +0 */            ; rotqby $8,$16,$4            /* +0 r */
	iohl $7,17826
	ilhu $9,16152
	                                                  rotqby $10,$18,$19          /* +0 g */
	ilhu $11,15849
	fm $22,$8,$2                /* +0 */            ; rotqby $12,$20,$21          /* +0 b */
	iohl $9,37749
	iohl $11,30933
	ilhu $13,48804
	ilhu $14,48780
	ilhu $15,16031
	fma $25,$10,$7,$22          /* +0 */
	ilhu $16,48901
	ilhu $17,15961
	sf $32,$4,$3                /* +0 */
	fm $18,$8,$9                /* +0 */
	iohl $13,23069
	fma $19,$12,$11,$25         /* +0 */
	iohl $14,52429
	iohl $15,15204
	iohl $16,58196
	iohl $17,5767
	il $20,12                   /* +0 */
	ai $21,$32,4                /* +0 */
	ai $22,$32,-8               /* +0 */
	ai $23,$32,-4               /* +0 */
	il $24,8                    /* +0 */            ; hbrr .L17,.L18
	/* kernel */
.L18:
	                                                  cwd $25,0($3)               /* +1 */
	fma $26,$10,$14,$18         /* +1 */
	                                                  shufb $27,$19,$6,$25        /* +1 */
	fm $28,$8,$17               /* +1 */
	                                                  lqx $29,$4,$20              /* +0 */
	                                                  stqd $27,0($3)              /* +1 */
	fma $30,$12,$13,$26         /* +1 */            ; lqx $31,$4,$21              /* +1 */
	nop                                             ; lqd $32,16($4)              /* +0 */
	ai $4,$4,12                 /* +1 in */         ; cwd $33,4($3)               /* +1 */
	fma $34,$10,$16,$28         /* +1 */            ; rotqby $8,$29,$4            /* +0 r */
	                                                  shufb $35,$30,$31,$33       /* +1 */
	ai $6,$4,4                  /* +0 */
	fma $25,$12,$15,$34         /* +1 */            ; rotqby $10,$32,$6           /* +0 g */
	fm $27,$8,$2                /* +0 */            ; stqx $35,$4,$22             /* +1 */
	                                                  lqx $26,$4,$23              /* +1 */
	                                                  lqx $36,$4,$24              /* +0 */
	                                                  cwd $37,8($3)               /* +1 */
	ai $38,$4,8                 /* +0 */
	fma $28,$10,$7,$27          /* +0 */            ; shufb $29,$25,$26,$37       /* +1 */
	nop                                             ; rotqby $12,$36,$38          /* +0 b */
	fm $18,$8,$9                /* +0 */
	ai $3,$3,12                 /* +1 out */
	ai $5,$5,-1                 /* +1 n */          ; stqx $29,$4,$23             /* +1 */
	fma $19,$12,$11,$28         /* +0 */            ; lqd $6,0($3)                /* +0 */
.L17:
	                                                  brnz $5,.L18                /* +1 */
	/* end of kernel */
	                                                  bi $0
	.size	yiq_scalar,.-yiq_scalar

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x00010203,0x00010203,0x0c0d0e0f
.LC1:
	.long	0x0c0d0e0f,0x0c0d0e0f,0x18191a1b,0x18191a1b
.LC2:
	.long	0x08090a0b,0x14151617,0x14151617,0x14151617
.LC3:
	.long	0x3e991687,0x3f189375,0x3e591687,0x3e991687
.LC4:
	.long	0x3f189375,0x3e591687,0x3e991687,0x3f189375
.LC5:
	.long	0x3e591687,0x3e991687,0x3f189375,0x3e591687
.LC6:
	.long	0x04050607,0x04050607,0x04050607,0x10111213
.LC7:
	.long	0x00010203,0x00010203,0x0c0d0e0f,0x0c0d0e0f
.LC8:
	.long	0x0c0d0e0f,0x18191a1b,0x18191a1b,0x18191a1b
.LC9:
	.long	0x3f1645a2,0xbe8ccccd,0xbf05e354,0x3f1645a2
.LC10:
	.long	0xbe8ccccd,0xbf05e354,0x3f1645a2,0xbe8ccccd
.LC11:
	.long	0xbf05e354,0x3f1645a2,0xbe8ccccd,0xbf05e354
.LC12:
	.long	0x08090a0b,0x08090a0b,0x08090a0b,0x14151617
.LC13:
	.long	0x04050607,0x04050607,0x10111213,0x10111213
.LC14:
	.long	0x00010203,0x0c0d0e0f,0x0c0d0e0f,0x0c0d0e0f
.LC15:
	.long	0x3de978d5,0xbea45a1d,0x3e9f3b64,0x3de978d5
.LC16:
	.long	0xbea45a1d,0x3e9f3b64,0x3de978d5,0xbea45a1d
.LC17:
	.long	0x3e9f3b64,0x3de978d5,0xbea45a1d,0x3e9f3b64
.LC18:
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f
.LC19:
	.long	0x10111213,0x14151617,0x18191a1b,0x1c1d1e1f
.LC20:
	.long	0x00010203,0x04050607,0x08090a0b,0x14151617
.LC21:
	.long	0x00010203,0x0c0d0e0f,0x18191a1b,0x1c1d1e1f
.LC22:
	.long	0x04050607,0x10111213,0x1c1d1e1f,0x0c0d0e0f
.LC23:
	.long	0x10111213,0x14151617,0x18191a1b,0x08090a0b
.LC24:
	.long	0x08090a0b,0x14151617,0x08090a0b,0x0c0d0e0f
.LC25:
	.long	0x10111213,0x14151617,0x00010203,0x0c0d0e0f
