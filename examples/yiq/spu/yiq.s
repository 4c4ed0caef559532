	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	yiq
	.type	yiq,@function
yiq:
	                                                  hbrp
	                                                  lnop
	cgti $6,$5,0
	or $7,$4,$3
	                                                  hbrr .L1,.L2
	andi $8,$7,15
	                                                  biz $6,$0
	                                                  hbrp
	                                                  lqd $37,0($3)
	                                                  brz $8,.L3
	ilh $33,771                                     ; lqr $15,.LC0
	andi $12,$4,15                                  ; lqd $18,0($4)
	andi $2,$3,15

	/* yiq (unaligned): 5.5 cycles a trip (22 for 4 trips side by side), bound 5.5 (odd pipe), 3 stages, 40 registers, 276 bytes, 23 cycles to enter and leave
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
	ai $13,$5,-1                                    ; shufb $16,$12,$12,$33
	                                                  lqr $6,.LC1
	rotmai $7,$13,-2
	                                                  lqd $20,32($4)              /* +0 */
	andi $17,$13,3
	                                                  lqd $31,48($4)              /* +0 */
	a $8,$16,$15
	                                                  lqr $9,.LC2
	ai $10,$17,1
	                                                  lqr $11,.LC3
	                                                  shufb $29,$18,$19,$8        /* +0 */
	                                                  lqr $5,.LC4
	                                                  lqr $12,.LC5
	                                                  shufb $38,$19,$20,$8        /* +0 */
	                                                  shufb $21,$29,$29,$6        /* +0 */
	                                                  shufb $39,$20,$31,$8        /* +1 */
	                                                  lqr $13,.LC6
	                                                  lqr $14,.LC7
	fm $24,$21,$9               /* +0 */
	                                                  lqr $15,.LC8
	                                                  lqr $16,.LC9
	                                                  lqr $17,.LC10
	                                                  lqr $18,.LC11
	                                                  shufb $25,$29,$38,$11       /* +1 */
	                                                  shufb $26,$29,$38,$5        /* +1 */
	                                                  shufb $27,$38,$39,$12       /* +1 */
	                                                  lqd $41,64($4)              /* +0 */
	fma $32,$25,$13,$24         /* +1 */            ; lqr $19,.LC12
	fm $34,$26,$14              /* +1 */            ; lqr $20,.LC13
	fm $35,$27,$15              /* +1 */            ; lqr $21,.LC14
	                                                  lqr $22,.LC15
	                                                  lqr $23,.LC16
	                                                  shufb $36,$29,$38,$16       /* +1 */
	                                                  shufb $40,$38,$38,$17       /* +1 */
	                                                  shufb $42,$38,$39,$18       /* +1 */
	                                                  lqr $43,.LC17
	fma $24,$36,$19,$32         /* +1 */            ; shufb $25,$31,$41,$8        /* +0 */
	fma $44,$40,$20,$34         /* +1 */            ; shufb $45,$2,$2,$33
	fma $46,$42,$21,$35         /* +1 */            ; lqr $26,.LC18
	                                                  lqr $27,.LC19
	                                                  lqd $28,80($4)              /* +0 */
	sf $29,$45,$43                                  ; rotqby $30,$37,$2
	                                                  shufb $47,$25,$25,$6        /* +0 */
	                                                  shufb $48,$38,$39,$22       /* +1 */
	                                                  shufb $49,$39,$39,$23       /* +1 */
	                                                  lqd $31,96($4)              /* +0 */
	fm $32,$47,$9               /* +0 */            ; shufb $33,$41,$28,$8        /* +0 */
	fma $34,$48,$26,$44         /* +1 */            ; shufb $35,$30,$24,$29       /* +1 */
	fma $36,$49,$27,$46         /* +1 */            ; brz $7,.L4                  /* +1 */
	/* kernel */
.L2:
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
	fma $36,$51,$27,$50         /* +1 */            ; .L1: brnz $7,.L2                 /* +1 */
	/* end of kernel */
.L4:
	il $37,12                                       ; shufb $38,$30,$24,$29
	ai $39,$1,-256                                  ; shufb $41,$24,$34,$29
	mpya $42,$10,$37,$2                             ; shufb $40,$34,$36,$29
	ai $43,$1,-256                                  ; shufb $44,$36,$36,$29
	il $45,15                                       ; fsmbi $46,65535
	cgti $47,$42,16                                 ; hbr .L5,$0
	cgti $4,$42,32
	cgti $5,$42,48
	                                                  fsm $6,$47
	ai $7,$42,-1
	                                                  fsm $9,$4
	selb $2,$39,$3,$47
	                                                  fsm $10,$5
	selb $8,$43,$3,$4
	selb $11,$43,$3,$5                              ; stqd $38,0($2)
	andi $12,$7,-16                                 ; stqd $41,16($8)
	selb $13,$38,$41,$6                             ; stqd $40,32($11)
	nand $14,$7,$45                                 ; lqx $15,$3,$12
	selb $16,$13,$40,$9                             ; rotqmby $17,$46,$14
	selb $18,$16,$44,$10
	selb $19,$18,$15,$17
	                                                  stqx $19,$3,$12
.L5:
	                                                  bi $0
.L3:
	ai $20,$5,-1                                    ; lqr $2,.LC1
	                                                  lqr $6,.LC4
	rotmai $7,$20,-2
	                                                  lqr $8,.LC5
	andi $21,$20,3

	/* yiq (aligned): 4 cycles a trip (16 for 4 trips side by side), bound 4 (odd pipe), 3 stages, 37 registers, 244 bytes, 24 cycles to enter and leave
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
	ai $9,$21,1                                     ; lqd $37,32($4)              /* +0 */
	                                                  lqr $10,.LC2
	                                                  lqr $11,.LC7
	                                                  lqr $5,.LC8
	                                                  shufb $22,$35,$35,$2        /* +0 */
	                                                  lqr $12,.LC3
	                                                  lqr $13,.LC10
	                                                  lqr $14,.LC11
	fm $30,$22,$10              /* +1 */
	                                                  shufb $23,$36,$37,$8        /* +0 */
	                                                  shufb $24,$35,$36,$6        /* +0 */
	                                                  lqr $15,.LC6
	                                                  lqr $16,.LC13
	fm $32,$23,$5               /* +1 */            ; lqr $17,.LC14
	fm $28,$24,$11              /* +1 */            ; lqr $18,.LC9
	                                                  lqr $19,.LC15
	                                                  lqr $20,.LC16
	                                                  shufb $29,$36,$36,$13       /* +0 */
	                                                  shufb $31,$35,$36,$12       /* +0 */
	                                                  shufb $33,$36,$37,$14       /* +1 */
	                                                  lqr $21,.LC12
	fma $38,$29,$16,$28         /* +1 */            ; lqr $22,.LC18
	fma $39,$31,$15,$30         /* +1 */            ; lqr $23,.LC19
	fma $40,$33,$17,$32         /* +1 */            ; lqd $24,48($4)              /* +0 */
	                                                  lqd $25,64($4)              /* +0 */
	                                                  lqd $26,80($4)              /* +0 */
	                                                  shufb $41,$35,$36,$18       /* +1 */
	                                                  shufb $42,$36,$37,$19       /* +1 */
	                                                  shufb $43,$37,$37,$20       /* +1 */
	                                                  shufb $27,$24,$24,$2        /* +0 */
	fma $28,$41,$21,$39         /* +1 */            ; shufb $29,$25,$25,$13       /* +0 */
	fma $30,$42,$22,$38         /* +1 */            ; shufb $31,$25,$26,$8        /* +0 */
	fma $32,$43,$23,$40         /* +1 */            ; shufb $33,$24,$25,$6        /* +0 */
	                                                  hbrr .L6,.L7
	                                                  shufb $34,$24,$25,$12       /* +0 */
	                                                  brz $7,.L8                  /* +1 */
	/* kernel */
.L7:
	                                                  shufb $35,$24,$25,$18       /* +1 */
	fm $36,$27,$10              /* +1 */            ; shufb $37,$25,$26,$19       /* +1 */
	fm $38,$33,$11              /* +1 */            ; shufb $39,$26,$26,$20       /* +1 */
	fm $40,$31,$5               /* +1 */            ; lqd $24,96($4)              /* +0 */
	nop                                             ; shufb $41,$25,$26,$14       /* +1 */
	ai $3,$3,48                 /* +2 */            ; lqd $25,112($4)             /* +0 */
	nop                                             ; lqd $26,128($4)             /* +0 */
	fma $42,$34,$15,$36         /* +1 */            ; stqd $28,-48($3)            /* +2 */
	fma $43,$29,$16,$38         /* +1 */            ; stqd $32,-16($3)            /* +2 */
	fma $44,$41,$17,$40         /* +1 */            ; shufb $27,$24,$24,$2        /* +0 */
	nop                                             ; stqd $30,-32($3)            /* +2 */
	ai $4,$4,48                 /* +2 */            ; shufb $29,$25,$25,$13       /* +0 */
	ai $7,$7,-1                 /* +1 */            ; shufb $31,$25,$26,$8        /* +0 */
	fma $28,$35,$21,$42         /* +1 */            ; shufb $33,$24,$25,$6        /* +0 */
	fma $30,$37,$22,$43         /* +1 */            ; shufb $34,$24,$25,$12       /* +0 */
	fma $32,$39,$23,$44         /* +1 */            ; .L6: brnz $7,.L7                 /* +1 */
	/* end of kernel */
.L8:
	mpyi $36,$9,12                                  ; fsmbi $38,65535
	ai $40,$1,-256
	ai $41,$1,-256
	il $45,15
	cgti $35,$36,16
	cgti $42,$36,32
	ai $37,$36,-1
	                                                  fsm $43,$35
	selb $39,$40,$3,$35
	                                                  fsm $44,$42
	selb $2,$41,$3,$42
	andi $4,$37,-16                                 ; stqd $28,0($39)
	nand $5,$37,$45                                 ; stqd $30,16($2)
	selb $6,$28,$30,$43                             ; lqx $7,$3,$4
	                                                  rotqmby $8,$38,$5
	selb $9,$6,$32,$44
	selb $10,$9,$7,$8                               ; stqx $10,$3,$4
	                                                  bi $0
	.size	yiq,.-yiq

	.align	3
	.global	yiq_planar
	.type	yiq_planar,@function
yiq_planar:
	or $2,$6,$3                                     ; hbrp
	cgti $8,$7,0
	or $9,$2,$4
	                                                  hbrp
	                                                  biz $8,$0
	                                                  lqd $40,0($3)
	or $10,$9,$5
	                                                  lqd $42,0($4)
	                                                  lqd $43,0($5)
	andi $11,$10,15                                 ; brz $11,.L9
	ilh $32,771                                     ; lqr $18,.LC0
	andi $15,$6,15

	/* yiq_planar (unaligned): 4.75 cycles a trip (19 for 4 trips side by side), bound 4.75 (odd pipe), 4 stages, 45 registers, 264 bytes, 5 cycles to enter and leave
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
	ilhu $2,16025                                   ; lqd $22,32($6)              /* +1 */
	ilhu $8,16152                                   ; shufb $19,$15,$15,$32
	ilhu $9,15961                                   ; lqd $44,48($6)              /* +1 */
	iohl $2,5767                                    ; lqr $10,.LC20
	iohl $8,37749                                   ; lqd $24,0($6)
	a $11,$19,$18                                   ; lqr $12,.LC21
	iohl $9,5767                                    ; lqr $13,.LC22
	ilhu $14,16150                                  ; shufb $29,$23,$22,$11       /* +1 */
	ilhu $15,48780                                  ; shufb $36,$22,$44,$11       /* +1 */
	ilhu $16,48901                                  ; lqr $17,.LC23
	iohl $14,17826                                  ; shufb $30,$24,$23,$11       /* +1 */
	iohl $15,52429                                  ; lqr $18,.LC24
	iohl $16,58196                                  ; shufb $27,$29,$36,$10       /* +1 */
	andi $19,$3,15                                  ; lqr $20,.LC25
	andi $21,$4,15                                  ; shufb $28,$30,$29,$13       /* +2 */
	andi $22,$5,15                                  ; lqd $45,64($6)              /* +0 */
	ai $33,$7,-1                                    ; shufb $31,$30,$27,$12       /* +2 r */
	ilhu $23,15849                                  ; lqd $38,80($6)              /* +1 */
	rotmai $24,$33,-2                               ; lqd $25,96($6)              /* +1 */
	ilhu $26,48804                                  ; shufb $39,$36,$28,$17       /* +2 g */
	fm $35,$31,$9               /* +2 */            ; shufb $37,$30,$29,$18       /* +2 */
	fm $41,$31,$2               /* +2 */            ; lqr $46,.LC17
	fm $47,$31,$8               /* +2 */            ; shufb $48,$19,$19,$32
	ilhu $27,16031                                  ; shufb $49,$21,$21,$32
	andi $50,$33,3                                  ; shufb $51,$22,$22,$32
	iohl $23,30933                                  ; shufb $28,$45,$38,$11       /* +1 */
	fma $52,$39,$16,$35         /* +2 */            ; shufb $53,$36,$37,$20       /* +2 b */
	fma $54,$39,$14,$41         /* +2 */            ; shufb $29,$38,$25,$11       /* +1 */
	fma $55,$39,$15,$47         /* +2 */            ; rotqby $30,$40,$19
	iohl $26,23069                                  ; rotqby $31,$42,$21
	iohl $27,15204                                  ; rotqby $32,$43,$22
	sf $33,$48,$46                                  ; shufb $34,$44,$45,$11       /* +1 */
	sf $35,$49,$46                                  ; lqd $36,112($6)             /* +0 */
	sf $37,$51,$46                                  ; shufb $38,$28,$29,$10       /* +1 */
	ai $39,$50,1
	fma $40,$53,$27,$52         /* +2 */
	fma $41,$53,$23,$54         /* +2 */            ; hbrr .L10,.L11
	fma $42,$53,$26,$55         /* +2 */            ; brz $24,.L12                /* +2 */
	/* kernel */
.L11:
	ai $6,$6,48                 /* +3 */            ; shufb $43,$34,$38,$12       /* +2 r */
	                                                  shufb $44,$34,$28,$13       /* +2 */
	                                                  lqd $45,80($6)              /* +1 */
	ai $5,$5,16                 /* +3 */            ; shufb $46,$34,$28,$18       /* +2 */
	fm $47,$43,$9               /* +2 */            ; shufb $34,$25,$36,$11       /* +1 */
	fm $48,$43,$2               /* +2 */            ; lqd $25,96($6)              /* +1 */
	fm $49,$43,$8               /* +2 */            ; shufb $50,$29,$44,$17       /* +2 g */
	ai $4,$4,16                 /* +3 */            ; shufb $51,$31,$42,$35       /* +3 */
	ai $3,$3,16                 /* +3 */            ; shufb $28,$36,$45,$11       /* +1 */
	ai $24,$24,-1               /* +2 */            ; shufb $52,$30,$41,$33       /* +3 */
	fma $53,$50,$16,$47         /* +2 */            ; shufb $54,$29,$46,$20       /* +2 b */
	fma $55,$50,$14,$48         /* +2 */            ; shufb $29,$45,$25,$11       /* +1 */
	fma $43,$50,$15,$49         /* +2 */            ; shufb $44,$32,$40,$37       /* +3 */
	ori $31,$42,0               /* +3 */            ; lqd $36,112($6)             /* +0 */
	ori $32,$40,0               /* +3 */            ; stqd $52,-16($3)            /* +3 */
	ori $30,$41,0               /* +3 */            ; shufb $38,$28,$29,$10       /* +1 */
	fma $40,$54,$27,$53         /* +2 */            ; stqd $51,-16($4)            /* +3 */
	fma $41,$54,$23,$55         /* +2 */            ; stqd $44,-16($5)            /* +3 */
	fma $42,$54,$26,$43         /* +2 */            ; .L10: brnz $24,.L11               /* +2 */
	/* end of kernel */
.L12:
	il $45,4                                        ; lqd $46,0($3)
	cgti $47,$7,4                                   ; shufb $48,$41,$41,$33
	mpya $49,$39,$45,$19                            ; shufb $50,$42,$42,$35
	ai $51,$1,-16                                   ; fsm $52,$47
	il $44,15                                       ; shufb $43,$40,$40,$37
	il $53,-1
	mpya $2,$39,$45,$21
	                                                  rotqby $6,$46,$19
	mpya $8,$39,$45,$22
	cgti $7,$49,16
	selb $9,$6,$30,$52
	ai $10,$49,-1                                   ; fsm $11,$7
	selb $12,$51,$3,$7                              ; shufb $13,$9,$41,$33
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
	selb $13,$51,$5,$24
	andi $26,$10,-16                                ; stqx $11,$3,$14
	nand $2,$10,$44                                 ; lqd $15,0($4)
	                                                  rotqmby $16,$53,$2
	                                                  rotqby $18,$15,$21
	selb $27,$18,$31,$52                            ; shufb $8,$27,$42,$35
	selb $9,$8,$50,$7                               ; stqd $8,0($6)
	                                                  lqx $17,$4,$23
	selb $19,$9,$17,$25
	                                                  stqx $19,$4,$23
	                                                  lqd $11,0($5)
	                                                  rotqby $10,$11,$22
	                                                  hbr .L13,$0
	selb $14,$10,$32,$52                            ; shufb $20,$14,$40,$37
	selb $15,$20,$43,$12                            ; stqd $20,0($13)
	                                                  lqx $18,$5,$26
	selb $21,$15,$18,$16
	                                                  stqx $21,$5,$26
.L13:
	                                                  bi $0
.L9:
	ilhu $2,16025                                   ; lqr $8,.LC20
	ilhu $9,16152

	/* yiq_planar (aligned): 3.25 cycles a trip (13 for 4 trips side by side), bound 3.25 (odd pipe), 5 stages, 35 registers, 308 bytes, 24 cycles to enter and leave
	   loop stats:
	       resmii : 13 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 12 inst. (92% use)
	           FX[3] SP[9]
	       odd pipe : 13 inst. (100% use) (*)
	           SH[6] LS[6] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 37 cycles (for information only)
	       before rewrites: even pipe 14, odd pipe 13, recurrence 2 */
	/* prolog */
	                                                  lqd $23,16($6)              /* +0 */
	ilhu $10,15961                                  ; lqd $27,32($6)              /* +0 */
	iohl $2,5767                                    ; lqr $11,.LC21
	iohl $9,37749                                   ; lqd $24,0($6)               /* +0 */
	iohl $10,5767                                   ; lqr $12,.LC22
	ilhu $13,16150                                  ; lqd $25,64($6)              /* +0 */
	ilhu $14,48780                                  ; lqd $36,80($6)              /* +0 */
	ilhu $15,48901                                  ; shufb $22,$23,$27,$8        /* +1 */
	iohl $13,17826                                  ; lqr $16,.LC23
	iohl $14,52429                                  ; lqd $26,48($6)              /* +0 */
	iohl $15,58196                                  ; lqr $17,.LC24
	ai $28,$7,-1                                    ; shufb $29,$24,$22,$11       /* +1 r */
	ilhu $18,15849                                  ; shufb $30,$24,$23,$12       /* +1 */
	rotmai $19,$28,-2                               ; shufb $31,$25,$36,$8        /* +1 */
	ilhu $20,48804                                  ; lqr $21,.LC25
	fm $32,$29,$10              /* +2 */            ; lqd $34,112($6)             /* +0 */
	fm $33,$29,$2               /* +2 */            ; shufb $35,$27,$30,$16       /* +1 g */
	fm $37,$29,$9               /* +2 */            ; shufb $38,$26,$31,$11       /* +1 r */
	ilhu $7,16031                                   ; lqd $39,96($6)              /* +0 */
	andi $40,$28,3                                  ; lqd $41,128($6)             /* +0 */
	iohl $18,30933                                  ; shufb $42,$24,$23,$17       /* +1 */
	fma $43,$35,$15,$32         /* +2 */            ; shufb $44,$26,$25,$12       /* +1 */
	fma $45,$35,$13,$33         /* +2 */            ; shufb $46,$26,$25,$17       /* +1 */
	fma $47,$35,$14,$37         /* +2 */            ; lqd $22,160($6)             /* +0 */
	fm $48,$38,$10              /* +2 */            ; shufb $49,$27,$42,$21       /* +1 b */
	fm $50,$38,$2               /* +2 */            ; shufb $51,$36,$44,$16       /* +1 g */
	fm $52,$38,$9               /* +2 */            ; shufb $53,$39,$34,$17       /* +1 */
	iohl $20,23069                                  ; shufb $54,$34,$41,$8        /* +1 */
	iohl $7,15204                                   ; shufb $55,$39,$34,$12       /* +1 */
	ai $23,$40,1                                    ; shufb $24,$36,$46,$21       /* +1 b */
	sf $25,$5,$3                /* +0 */            ; shufb $26,$41,$53,$21       /* +1 b */
	sf $27,$5,$4                /* +0 */            ; shufb $28,$39,$54,$11       /* +1 r */
	fma $29,$49,$7,$43          /* +3 */            ; shufb $30,$41,$55,$16       /* +1 g */
	nop                                             ; hbrr .L14,.L15
	fma $31,$49,$20,$47         /* +3 */            ; lqd $32,144($6)             /* +0 */
	fma $33,$49,$18,$45         /* +3 */            ; lqd $34,176($6)             /* +0 */
	fma $35,$51,$15,$48         /* +2 */
	fma $36,$51,$14,$52         /* +2 */
	fma $37,$51,$13,$50         /* +2 */            ; brz $19,.L16                /* +3 */
	/* kernel */
.L15:
	fm $38,$28,$10              /* +2 */            ; stqx $33,$5,$25             /* +4 */
	fm $39,$28,$2               /* +2 */            ; stqx $31,$5,$27             /* +4 */
	fm $40,$28,$9               /* +2 */            ; stqd $29,0($5)              /* +4 */
	fma $29,$24,$7,$35          /* +3 */            ; shufb $41,$32,$22,$17       /* +1 */
	fma $31,$24,$20,$36         /* +3 */            ; shufb $42,$22,$34,$8        /* +1 */
	fma $33,$24,$18,$37         /* +3 */            ; shufb $43,$32,$22,$12       /* +1 */
	fma $35,$30,$15,$38         /* +2 */            ; lqd $22,208($6)             /* +0 */
	ori $24,$26,0               /* +2 b */          ; shufb $26,$34,$41,$21       /* +1 b */
	fma $36,$30,$14,$40         /* +2 */            ; shufb $28,$32,$42,$11       /* +1 r */
	fma $37,$30,$13,$39         /* +2 */            ; shufb $30,$34,$43,$16       /* +1 g */
	ai $19,$19,-1               /* +3 */            ; lqd $32,192($6)             /* +0 */
	ai $5,$5,16                 /* +4 */            ; lqd $34,224($6)             /* +0 */
	ai $6,$6,48                 /* +4 */            ; .L14: brnz $19,.L15               /* +3 */
	/* epilog */
	a $3,$5,$25                 /* +0 */
	a $4,$5,$27                 /* +0 */
.L16:
	il $38,4                                        ; lqd $39,0($3)
	il $40,-1
	il $41,15
	mpya $42,$23,$38,$40
	nand $43,$42,$41
	                                                  rotqmby $44,$40,$43
	selb $2,$33,$39,$44
	                                                  stqd $2,0($3)
	                                                  lqd $6,0($4)
	selb $7,$31,$6,$44                              ; stqd $7,0($4)
	                                                  lqd $8,0($5)
	selb $9,$29,$8,$44
	                                                  stqd $9,0($5)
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
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f
.LC1:
	.long	0x00010203,0x00010203,0x00010203,0x0c0d0e0f
.LC2:
	.long	0x3e991687,0x3f189375,0x3e591687,0x3e991687
.LC3:
	.long	0x04050607,0x04050607,0x04050607,0x10111213
.LC4:
	.long	0x0c0d0e0f,0x0c0d0e0f,0x18191a1b,0x18191a1b
.LC5:
	.long	0x08090a0b,0x14151617,0x14151617,0x14151617
.LC6:
	.long	0x3f1645a2,0xbe8ccccd,0xbf05e354,0x3f1645a2
.LC7:
	.long	0x3f189375,0x3e591687,0x3e991687,0x3f189375
.LC8:
	.long	0x3e591687,0x3e991687,0x3f189375,0x3e591687
.LC9:
	.long	0x08090a0b,0x08090a0b,0x08090a0b,0x14151617
.LC10:
	.long	0x00010203,0x00010203,0x0c0d0e0f,0x0c0d0e0f
.LC11:
	.long	0x0c0d0e0f,0x18191a1b,0x18191a1b,0x18191a1b
.LC12:
	.long	0x3de978d5,0xbea45a1d,0x3e9f3b64,0x3de978d5
.LC13:
	.long	0xbe8ccccd,0xbf05e354,0x3f1645a2,0xbe8ccccd
.LC14:
	.long	0xbf05e354,0x3f1645a2,0xbe8ccccd,0xbf05e354
.LC15:
	.long	0x04050607,0x04050607,0x10111213,0x10111213
.LC16:
	.long	0x00010203,0x0c0d0e0f,0x0c0d0e0f,0x0c0d0e0f
.LC17:
	.long	0x10111213,0x14151617,0x18191a1b,0x1c1d1e1f
.LC18:
	.long	0xbea45a1d,0x3e9f3b64,0x3de978d5,0xbea45a1d
.LC19:
	.long	0x3e9f3b64,0x3de978d5,0xbea45a1d,0x3e9f3b64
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
