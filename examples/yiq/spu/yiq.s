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
	ilh $33,771                                     ; lqr $16,.LC18
	andi $13,$4,15                                  ; lqd $19,0($4)
	andi $2,$3,15

	/* yiq (unaligned): 8.75 cycles a trip (35 for 4 trips side by side), bound 5.5 (odd pipe), 2 stages, 38 registers, 252 bytes, 5 cycles to enter and leave
	   loop stats:
	       resmii : 22 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 13 inst. (59% use)
	           FX[4] SP[9]
	       odd pipe : 22 inst. (100% use) (*)
	           SH[15] LS[6] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 40 cycles (for information only)
	       before rewrites: even pipe 12, odd pipe 22, recurrence 2 */
	/* prolog */
	                                                  lqd $20,16($4)              /* +0 */
	ai $14,$5,-1                                    ; shufb $17,$13,$13,$33
	                                                  lqr $6,.LC0
	rotmai $7,$14,-2
	                                                  lqd $21,32($4)              /* +0 */
	andi $18,$14,3
	                                                  lqd $8,48($4)               /* +0 */
	a $9,$17,$16
	                                                  lqr $10,.LC3
	ai $11,$18,1
	                                                  lqr $12,.LC6
	                                                  shufb $29,$19,$20,$9        /* +0 */
	                                                  lqr $5,.LC1
	                                                  lqr $13,.LC2
	                                                  shufb $35,$20,$21,$9        /* +0 */
	                                                  shufb $22,$29,$29,$6        /* +0 */
	                                                  shufb $36,$21,$8,$9         /* +0 */
	                                                  lqr $14,.LC9
	                                                  lqr $15,.LC4
	fm $25,$22,$10              /* +0 */
	                                                  lqr $16,.LC5
	                                                  lqr $17,.LC12
	                                                  lqr $18,.LC7
	                                                  lqr $19,.LC8
	                                                  shufb $26,$29,$35,$12       /* +0 */
	                                                  shufb $27,$29,$35,$5        /* +0 */
	                                                  shufb $28,$35,$36,$13       /* +0 */
	                                                  lqr $20,.LC15
	fma $32,$26,$14,$25         /* +0 */            ; lqr $21,.LC10
	fm $34,$27,$15              /* +0 */            ; lqr $22,.LC11
	fm $37,$28,$16              /* +0 */            ; lqd $38,0($3)
	                                                  lqr $23,.LC13
	                                                  lqr $24,.LC14
	                                                  shufb $39,$29,$35,$17       /* +0 */
	                                                  shufb $40,$35,$35,$18       /* +0 */
	                                                  shufb $41,$35,$36,$19       /* +0 */
	                                                  lqr $42,.LC19
	fma $25,$39,$20,$32         /* +0 */            ; shufb $43,$2,$2,$33
	fma $44,$40,$21,$34         /* +0 */            ; lqr $26,.LC16
	fma $45,$41,$22,$37         /* +0 */            ; lqr $27,.LC17
	                                                  rotqby $28,$38,$2
	                                                  shufb $46,$35,$36,$23       /* +0 */
	sf $29,$43,$42                                  ; shufb $47,$36,$36,$24       /* +0 */
	                                                  shufb $30,$28,$25,$29       /* +0 */
	fma $31,$46,$26,$44         /* +0 */
	                                                  hbrr .L6,.L7
	fma $32,$47,$27,$45         /* +0 */
	                                                  brz $7,.L8                  /* +0 */
	/* kernel */
.L7:
	                                                  lqd $33,64($4)              /* +0 */
	                                                  lqd $34,80($4)              /* +0 */
	                                                  shufb $35,$8,$33,$9         /* +0 */
	                                                  lqd $8,96($4)               /* +0 */
	                                                  shufb $36,$35,$35,$6        /* +0 */
	nop                                             ; shufb $37,$33,$34,$9        /* +0 */
	fm $38,$36,$10              /* +0 */            ; shufb $39,$34,$8,$9         /* +0 */
	                                                  shufb $40,$35,$37,$12       /* +0 */
	                                                  shufb $28,$35,$37,$5        /* +0 */
	nop                                             ; shufb $41,$37,$39,$13       /* +0 */
	fma $42,$40,$14,$38         /* +0 */
	fm $43,$28,$15              /* +0 */
	fm $44,$41,$16              /* +0 */            ; shufb $45,$35,$37,$17       /* +0 */
	                                                  shufb $46,$37,$37,$18       /* +0 */
	                                                  shufb $47,$37,$39,$19       /* +0 */
	                                                  shufb $33,$25,$31,$29       /* +1 */
	fma $25,$45,$20,$42         /* +0 */
	fma $34,$46,$21,$43         /* +0 */            ; stqd $30,0($3)              /* +1 */
	fma $36,$47,$22,$44         /* +0 */            ; shufb $48,$37,$39,$23       /* +0 */
	ai $3,$3,48                 /* +1 */            ; shufb $38,$31,$32,$29       /* +1 */
	ai $4,$4,48                 /* +1 */            ; shufb $35,$39,$39,$24       /* +0 */
	ai $7,$7,-1                 /* +0 */            ; stqd $33,-32($3)            /* +1 */
	ori $28,$32,0               /* +1 */            ; shufb $30,$32,$25,$29       /* +0 */
	fma $31,$48,$26,$34         /* +0 */            ; stqd $38,-16($3)            /* +1 */
	fma $32,$35,$27,$36         /* +0 */            ; .L6: brnz $7,.L7                 /* +0 */
	/* end of kernel */
.L8:
	il $37,12                                       ; shufb $40,$28,$25,$29
	ai $39,$1,-256                                  ; shufb $41,$25,$31,$29
	mpya $33,$11,$37,$2                             ; shufb $42,$31,$32,$29
	ai $43,$1,-256                                  ; shufb $34,$32,$32,$29
	il $38,15                                       ; fsmbi $35,65535
	cgti $36,$33,16
	cgti $4,$33,32
	cgti $5,$33,48                                  ; fsm $6,$36
	ai $7,$33,-1                                    ; fsm $8,$4
	selb $2,$39,$3,$36                              ; fsm $9,$5
	selb $10,$43,$3,$4
	selb $11,$43,$3,$5
	                                                  stqd $40,0($2)
	andi $12,$7,-16
	                                                  stqd $41,16($10)
	selb $13,$40,$41,$6
	                                                  stqd $42,32($11)
	nand $14,$7,$38
	                                                  lqx $15,$3,$12
	selb $16,$13,$42,$8
	                                                  rotqmby $17,$35,$14
	selb $18,$16,$34,$9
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
	andi $24,$13,3
	andi $15,$14,15
	rotmai $2,$13,-2
	                                                  hbrr .L9,.L10
	                                                  brnz $15,.L11
	ilhu $8,16025                                   ; lqr $9,.LC20
	ilhu $10,16152

	/* yiq_planar (aligned): 3.25 cycles a trip (13 for 4 trips side by side), bound 3.25 (odd pipe), 5 stages, 35 registers, 308 bytes, 23 cycles to enter and leave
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
	                                                  lqd $25,16($6)              /* +0 */
	ilhu $11,15961                                  ; lqd $29,32($6)              /* +0 */
	iohl $8,5767                                    ; lqr $12,.LC21
	iohl $10,37749                                  ; lqd $26,0($6)               /* +0 */
	iohl $11,5767                                   ; lqr $7,.LC22
	ilhu $13,16150                                  ; lqd $27,64($6)              /* +0 */
	ilhu $14,48780                                  ; lqd $38,80($6)              /* +0 */
	ilhu $15,48901                                  ; shufb $22,$25,$29,$9        /* +1 */
	iohl $13,17826                                  ; lqr $16,.LC23
	iohl $14,52429                                  ; lqd $28,48($6)              /* +0 */
	iohl $15,58196                                  ; lqr $17,.LC24
	ilhu $18,15849                                  ; shufb $23,$26,$22,$12       /* +1 r */
	ilhu $19,48804                                  ; shufb $30,$26,$25,$7        /* +1 */
	ilhu $20,16031                                  ; shufb $31,$27,$38,$9        /* +1 */
	iohl $18,30933                                  ; lqr $21,.LC25
	fm $32,$23,$11              /* +2 */            ; lqd $37,112($6)             /* +0 */
	fm $33,$23,$8               /* +2 */            ; shufb $34,$29,$30,$16       /* +1 g */
	fm $35,$23,$10              /* +2 */            ; shufb $36,$28,$31,$12       /* +1 r */
	iohl $19,23069                                  ; lqd $39,96($6)              /* +0 */
	iohl $20,15204                                  ; lqd $40,128($6)             /* +0 */
	ai $22,$24,1                                    ; shufb $41,$26,$25,$17       /* +1 */
	fma $42,$34,$15,$32         /* +2 */            ; shufb $43,$28,$27,$7        /* +1 */
	fma $44,$34,$13,$33         /* +2 */            ; shufb $45,$28,$27,$17       /* +1 */
	fma $46,$34,$14,$35         /* +2 */            ; lqd $23,160($6)             /* +0 */
	fm $47,$36,$11              /* +2 */            ; shufb $48,$29,$41,$21       /* +1 b */
	fm $49,$36,$8               /* +2 */            ; shufb $50,$38,$43,$16       /* +1 g */
	fm $51,$36,$10              /* +2 */            ; shufb $52,$39,$37,$17       /* +1 */
	sf $24,$5,$3                /* +0 */            ; shufb $53,$37,$40,$9        /* +1 */
	sf $25,$5,$4                /* +0 */            ; shufb $54,$39,$37,$7        /* +1 */
	fma $26,$48,$20,$42         /* +3 */            ; shufb $27,$38,$45,$21       /* +1 b */
	fma $28,$48,$19,$46         /* +3 */            ; shufb $29,$40,$52,$21       /* +1 b */
	fma $30,$48,$18,$44         /* +3 */            ; shufb $31,$39,$53,$12       /* +1 r */
	fma $32,$50,$15,$47         /* +2 */            ; shufb $33,$40,$54,$16       /* +1 g */
	fma $34,$50,$14,$51         /* +2 */            ; lqd $35,144($6)             /* +0 */
	fma $36,$50,$13,$49         /* +2 */            ; lqd $37,176($6)             /* +0 */
	nop                                             ; brz $2,.L12                 /* +3 */
	/* kernel */
.L10:
	fm $38,$31,$11              /* +2 */            ; stqx $30,$5,$24             /* +4 */
	fm $39,$31,$8               /* +2 */            ; stqx $28,$5,$25             /* +4 */
	fm $40,$31,$10              /* +2 */            ; stqd $26,0($5)              /* +4 */
	fma $26,$27,$20,$32         /* +3 */            ; shufb $41,$35,$23,$17       /* +1 */
	fma $28,$27,$19,$34         /* +3 */            ; shufb $42,$23,$37,$9        /* +1 */
	fma $30,$27,$18,$36         /* +3 */            ; shufb $43,$35,$23,$7        /* +1 */
	fma $32,$33,$15,$38         /* +2 */            ; lqd $23,208($6)             /* +0 */
	ori $27,$29,0               /* +2 b */          ; shufb $29,$37,$41,$21       /* +1 b */
	fma $34,$33,$14,$40         /* +2 */            ; shufb $31,$35,$42,$12       /* +1 r */
	fma $36,$33,$13,$39         /* +2 */            ; shufb $33,$37,$43,$16       /* +1 g */
	ai $2,$2,-1                 /* +3 */            ; lqd $35,192($6)             /* +0 */
	ai $5,$5,16                 /* +4 */            ; lqd $37,224($6)             /* +0 */
	ai $6,$6,48                 /* +4 */            ; .L9: brnz $2,.L10                /* +3 */
	/* end of kernel */
	nop
	/* epilog */
	a $3,$5,$24                 /* +0 */
	a $4,$5,$25                 /* +0 */
.L12:
	il $38,4
	                                                  lqd $39,0($3)
	il $40,-1
	il $41,15
	mpya $42,$22,$38,$40
	nand $43,$42,$41                                ; rotqmby $44,$40,$43
	selb $2,$30,$39,$44                             ; hbr .L13,$0
	                                                  stqd $2,0($3)
	                                                  lqd $8,0($4)
	selb $9,$28,$8,$44                              ; stqd $9,0($4)
	                                                  lqd $10,0($5)
	selb $11,$26,$10,$44
	                                                  stqd $11,0($5)
.L13:
	                                                  bi $0
.L11:
	ilh $32,771                                     ; lqr $19,.LC18
	andi $16,$6,15

	/* yiq_planar (unaligned): 10 cycles a trip (40 for 4 trips side by side), bound 4.75 (odd pipe), 2 stages, 43 registers, 244 bytes
	   loop stats:
	       resmii : 19 (*)   (resource constrained)
	       recmii : 3        (recurrence constrained)
	   resource usage:
	       even pipe : 17 inst. (89% use)
	           FX[8] SP[9]
	       odd pipe : 19 inst. (100% use) (*)
	           SH[12] LS[6] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 46 cycles (for information only)
	       before rewrites: even pipe 14, odd pipe 19, recurrence 3 */
	/* prolog */
	                                                  lqd $24,16($6)              /* +0 */
	ilhu $2,16025                                   ; lqd $23,32($6)              /* +0 */
	ilhu $8,16152                                   ; shufb $20,$16,$16,$32
	ilhu $9,15961                                   ; lqd $10,48($6)              /* +0 */
	iohl $2,5767                                    ; lqr $11,.LC20
	iohl $8,37749                                   ; lqd $25,0($6)
	a $12,$20,$19                                   ; lqr $13,.LC21
	iohl $9,5767                                    ; lqr $14,.LC22
	ilhu $15,16150                                  ; shufb $28,$24,$23,$12       /* +0 */
	ilhu $16,48780                                  ; shufb $34,$23,$10,$12       /* +0 */
	ilhu $17,48901                                  ; lqr $18,.LC23
	iohl $15,17826                                  ; shufb $29,$25,$24,$12       /* +0 */
	iohl $16,52429                                  ; lqr $19,.LC24
	iohl $17,58196                                  ; shufb $27,$28,$34,$11       /* +0 */
	andi $20,$3,15                                  ; lqr $21,.LC25
	andi $22,$4,15                                  ; shufb $30,$29,$28,$14       /* +0 */
	andi $23,$5,15                                  ; lqr $41,.LC19
	ai $31,$7,-1                                    ; shufb $33,$29,$27,$13       /* +0 r */
	ilhu $24,15849                                  ; shufb $35,$29,$28,$19       /* +0 */
	rotmai $25,$31,-2                               ; shufb $38,$34,$30,$18       /* +0 g */
	ilhu $26,48804                                  ; lqd $36,0($3)
	fm $37,$33,$2               /* +0 */            ; lqd $39,0($4)
	fm $40,$33,$8               /* +0 */            ; lqd $42,0($5)
	fm $43,$33,$9               /* +0 */            ; shufb $44,$20,$20,$32
	ilhu $27,16031                                  ; shufb $45,$22,$22,$32
	andi $46,$31,3                                  ; shufb $47,$23,$23,$32
	iohl $24,30933                                  ; shufb $48,$34,$35,$21       /* +0 b */
	fma $49,$38,$15,$37         /* +0 */            ; rotqby $28,$36,$20
	fma $50,$38,$16,$40         /* +0 */            ; rotqby $29,$39,$22
	fma $51,$38,$17,$43         /* +0 */            ; rotqby $30,$42,$23
	iohl $26,23069
	iohl $27,15204
	sf $31,$44,$41
	sf $32,$45,$41
	sf $33,$47,$41
	ai $34,$46,1
	fma $35,$48,$24,$49         /* +0 */
	fma $36,$48,$26,$50         /* +0 */
	                                                  hbrr .L14,.L15
	fma $37,$48,$27,$51         /* +0 */
	                                                  brz $25,.L16                /* +0 */
	/* kernel */
.L15:
	                                                  lqd $38,64($6)              /* +0 */
	                                                  lqd $39,80($6)              /* +0 */
	                                                  shufb $40,$10,$38,$12       /* +0 */
	                                                  lqd $10,96($6)              /* +0 */
	                                                  shufb $41,$38,$39,$12       /* +0 */
	                                                  shufb $42,$39,$10,$12       /* +0 */
	                                                  shufb $43,$41,$42,$11       /* +0 */
	nop                                             ; shufb $44,$40,$43,$13       /* +0 r */
	ai $6,$6,48                 /* +1 */            ; shufb $45,$40,$41,$14       /* +0 */
	ai $5,$5,16                 /* +1 */
	fm $46,$44,$2               /* +0 */
	fm $47,$44,$8               /* +0 */            ; shufb $48,$40,$41,$19       /* +0 */
	fm $49,$44,$9               /* +0 */            ; shufb $50,$42,$45,$18       /* +0 g */
	ai $4,$4,16                 /* +1 */            ; lnop
	ai $3,$3,16                 /* +1 */
	ai $25,$25,-1               /* +0 */
	fma $38,$50,$15,$46         /* +0 */            ; shufb $39,$42,$48,$21       /* +0 b */
	fma $43,$50,$16,$47         /* +0 */            ; shufb $51,$28,$35,$31       /* +1 */
	fma $52,$50,$17,$49         /* +0 */            ; shufb $53,$29,$36,$32       /* +1 */
	ori $29,$36,0               /* +1 */            ; shufb $40,$30,$37,$33       /* +1 */
	ori $30,$37,0               /* +1 */            ; lnop
	ori $28,$35,0               /* +1 */            ; stqd $51,-16($3)            /* +1 */
	fma $35,$39,$24,$38         /* +0 */            ; stqd $53,-16($4)            /* +1 */
	fma $36,$39,$26,$43         /* +0 */            ; stqd $40,-16($5)            /* +1 */
	fma $37,$39,$27,$52         /* +0 */            ; .L14: brnz $25,.L15               /* +0 */
	/* end of kernel */
.L16:
	il $41,4                                        ; lqd $42,0($3)
	cgti $44,$7,4                                   ; shufb $45,$35,$35,$31
	mpya $46,$34,$41,$20                            ; shufb $38,$36,$36,$32
	ai $47,$1,-16                                   ; fsm $43,$44
	il $40,15                                       ; shufb $39,$37,$37,$33
	il $48,-1
	mpya $2,$34,$41,$22
	                                                  rotqby $6,$42,$20
	mpya $8,$34,$41,$23
	cgti $7,$46,16
	selb $9,$6,$28,$43
	ai $10,$46,-1                                   ; fsm $11,$7
	selb $12,$47,$3,$7                              ; shufb $13,$9,$35,$31
	andi $14,$10,-16
	nand $15,$10,$40
	cgti $16,$2,16
	selb $17,$13,$45,$11
	                                                  stqd $13,0($12)
	ai $18,$2,-1
	                                                  lqx $19,$3,$14
	selb $6,$47,$4,$16
	                                                  rotqmby $20,$48,$15
	andi $21,$18,-16
	                                                  fsm $7,$16
	nand $9,$18,$40
	cgti $24,$8,16
	ai $10,$8,-1
	                                                  rotqmby $25,$48,$9
	selb $11,$17,$19,$20
	                                                  fsm $12,$24
	selb $2,$47,$5,$24
	andi $13,$10,-16                                ; stqx $11,$3,$14
	nand $15,$10,$40                                ; lqd $26,0($4)
	                                                  rotqmby $16,$48,$15
	                                                  rotqby $18,$26,$22
	selb $27,$18,$29,$43                            ; shufb $8,$27,$36,$32
	selb $9,$8,$38,$7                               ; stqd $8,0($6)
	                                                  lqx $17,$4,$21
	selb $19,$9,$17,$25
	                                                  stqx $19,$4,$21
	                                                  lqd $3,0($5)
	                                                  rotqby $10,$3,$23
	selb $11,$10,$30,$43
	                                                  shufb $14,$11,$37,$33
	selb $15,$14,$39,$12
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
