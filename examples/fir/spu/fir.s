	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	fir8
	.type	fir8,@function
fir8:
	                                                  hbrp
	cgti $2,$6,0
	                                                  lqd $42,0($3)
	                                                  hbrp
	                                                  lqd $12,0($5)
	                                                  biz $2,$0
	ilh $32,771                                     ; lqr $10,.LC0
	andi $9,$5,15                                   ; lqd $21,16($5)
	andi $11,$4,15                                  ; lqd $13,0($4)
	ila $22,66051                                   ; shufb $14,$9,$9,$32
	ilhu $23,1029                                   ; shufb $15,$11,$11,$32
	ilhu $28,2057                                   ; lqd $16,16($4)
	iohl $23,1543                                   ; lqd $18,32($4)
	a $24,$14,$10                                   ; lqr $2,.LC1
	a $7,$15,$10                                    ; lqr $8,.LC2
	iohl $28,2571                                   ; shufb $19,$12,$21,$24
	ilhu $33,3085

	/* fir8: 2.42 cycles a trip (9.67 for 4 trips side by side), bound 2.25 (both pipes), 7 stages, 42 registers, 476 bytes, 58 cycles to enter and leave
	   loop stats:
	       resmii : 9 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 9 inst. (100% use) (*)
	           FX[1] SP[8]
	       odd pipe : 9 inst. (100% use) (*)
	           SH[6] LS[2] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 54 cycles (for information only)
	       before rewrites: even pipe 11, odd pipe 8, recurrence 2 */
	/* prolog */
	                                                  lqd $25,48($4)              /* +0 */
	ai $17,$6,-1                                    ; shufb $20,$13,$16,$7
	iohl $33,3599                                   ; shufb $29,$16,$18,$7
	rotmai $48,$17,-2                               ; shufb $9,$19,$19,$22
	andi $10,$3,15                                  ; shufb $11,$19,$19,$23
	andi $26,$17,3                                  ; lqr $12,.LC3
	sf $27,$3,$4                /* +0 */            ; shufb $30,$20,$29,$2
	fm $31,$9,$20               /* +0 */            ; shufb $6,$19,$19,$28
	fm $34,$9,$29               /* +0 */            ; shufb $35,$20,$29,$8
	ai $43,$3,16                /* +0 */            ; lqd $36,32($5)
	ai $13,$26,1                                    ; shufb $37,$18,$25,$7        /* +1 */
	ai $14,$27,112              /* +0 */            ; lqd $38,64($4)              /* +0 */
	ila $15,66051               /* +0 */            ; shufb $16,$19,$19,$33
	fma $39,$11,$30,$31         /* +1 */            ; shufb $40,$20,$29,$12
	fm $41,$9,$37               /* +0 */            ; shufb $44,$29,$37,$2        /* +2 */
	ai $17,$3,-16               /* +0 */            ; shufb $45,$21,$36,$24
	                                                  lqd $46,80($4)              /* +0 */
	                                                  shufb $47,$25,$38,$7        /* +1 */
	fma $26,$11,$44,$34         /* +1 */            ; shufb $49,$29,$37,$8        /* +2 */
	fma $27,$6,$35,$39          /* +2 */            ; shufb $5,$45,$45,$22
	                                                  shufb $18,$45,$45,$23
	fm $31,$9,$47               /* +0 */
	                                                  shufb $50,$37,$47,$2        /* +2 */
	                                                  shufb $19,$38,$46,$7        /* +1 */
	                                                  shufb $20,$37,$47,$8        /* +2 */
	fma $30,$6,$49,$26          /* +2 */
	                                                  shufb $51,$29,$37,$12       /* +3 */
	fma $36,$16,$40,$27         /* +2 */
	                                                  lqd $52,96($4)              /* +0 */
	fma $34,$11,$50,$41         /* +1 */
	                                                  shufb $21,$47,$19,$2        /* +2 */
	fm $53,$9,$19               /* +0 */
	                                                  shufb $22,$45,$45,$28
	                                                  shufb $23,$47,$19,$8        /* +2 */
	                                                  shufb $24,$37,$47,$12       /* +3 */
	fma $38,$16,$51,$30         /* +2 */
	                                                  lqr $54,.LC4
	fma $39,$5,$29,$36          /* +3 */
	                                                  shufb $25,$46,$52,$7        /* +1 */
	fma $40,$6,$20,$34          /* +2 */
	                                                  lqd $26,112($4)             /* +0 */
	fma $41,$11,$21,$31         /* +1 */
	                                                  shufb $55,$10,$10,$32
	                                                  shufb $27,$45,$45,$33
	fm $28,$9,$25               /* +0 */            ; fsmbi $56,3840              /* +0 */
	fma $57,$5,$37,$38          /* +3 */            ; rotqmbyi $58,$48,-4         /* +0 */
	fma $59,$18,$44,$39         /* +4 */            ; shufb $29,$19,$25,$2        /* +2 */
	fma $46,$16,$24,$40         /* +2 */            ; shufb $30,$47,$19,$12       /* +3 */
	fma $60,$6,$23,$41          /* +2 */            ; rotqby $31,$42,$10
	sf $32,$55,$54                                  ; shufb $33,$19,$25,$8        /* +2 */
	ori $34,$56,16              /* +0 */            ; shufb $35,$52,$26,$7        /* +1 */
	selb $36,$43,$58,$56        /* +0 */            ; lqd $37,128($4)             /* +0 */
	fma $61,$22,$49,$59         /* +5 */
	fma $38,$18,$50,$57         /* +4 */
	fma $39,$11,$29,$53         /* +1 */
	fma $40,$5,$47,$46          /* +3 */
	fma $41,$16,$30,$60         /* +2 */            ; hbrr .L1,.L2
	fma $42,$27,$51,$61         /* +5 */            ; brz $48,.L3                 /* +5 */
	/* kernel */
.L2:
	nop                                             ; hbrp                        /* +0 */
	fma $43,$22,$20,$38         /* +5 */            ; shufb $4,$25,$35,$2         /* +2 */
	nop                                             ; hbrp                        /* +0 */
	a $36,$36,$34               /* +5 */            ; shufb $20,$25,$35,$8        /* +2 */
	fma $44,$6,$33,$39          /* +2 */            ; shufb $45,$19,$25,$12       /* +3 */
	fma $46,$18,$21,$40         /* +4 */            ; shufb $47,$31,$42,$32       /* +6 */
	fma $48,$11,$4,$28          /* +1 */            ; rotqbyi $49,$36,4           /* +5 */
	fma $50,$5,$19,$41          /* +3 */            ; shufb $19,$26,$37,$7        /* +1 */
	fma $51,$27,$24,$43         /* +5 */            ; lqx $52,$36,$14             /* +0 */
	fm $38,$9,$35               /* +0 */            ; stqd $47,-32($36)           /* +6 */
	fma $39,$16,$45,$44         /* +2 */            ; brz $49,.L4                 /* +5 */
	fma $40,$22,$23,$46         /* +5 */            ; shufb $21,$35,$19,$2        /* +2 */
	a $36,$36,$34               /* +5 */            ; shufb $23,$35,$19,$8        /* +2 */
	fma $28,$6,$20,$48          /* +2 */            ; shufb $24,$25,$35,$12       /* +3 */
	fma $41,$18,$29,$50         /* +4 */            ; shufb $43,$42,$51,$32       /* +6 */
	fma $47,$11,$21,$38         /* +1 */            ; rotqbyi $44,$36,4           /* +5 */
	fma $49,$5,$25,$39          /* +3 */            ; shufb $25,$37,$52,$7        /* +1 */
	fma $31,$27,$30,$40         /* +5 */            ; lqx $26,$36,$14             /* +0 */
	fm $46,$9,$19               /* +0 */            ; stqd $43,-32($36)           /* +6 */
	fma $48,$16,$24,$28         /* +2 */            ; brz $44,.L5                 /* +5 */
	fma $50,$22,$33,$41         /* +5 */            ; shufb $29,$19,$25,$2        /* +2 */
	a $36,$36,$34               /* +5 */            ; shufb $33,$19,$25,$8        /* +2 */
	fma $53,$6,$23,$47          /* +2 */            ; shufb $30,$35,$19,$12       /* +3 */
	fma $38,$18,$4,$49          /* +4 */            ; shufb $54,$51,$31,$32       /* +6 */
	fma $39,$11,$29,$46         /* +1 */            ; rotqbyi $43,$36,4           /* +5 */
	fma $40,$5,$35,$48          /* +3 */            ; shufb $35,$52,$26,$7        /* +1 */
	fma $42,$27,$45,$50         /* +5 */            ; lqx $37,$36,$14             /* +0 */
	fm $28,$9,$25               /* +0 */            ; stqd $54,-32($36)           /* +6 */
	fma $41,$16,$30,$53         /* +2 */            ; .L1: brnz $43,.L2                /* +5 */
	/* end of kernel */
	nop
	ori $51,$42,0
	                                                  rotqbyi $42,$31,0
	/* epilog */
.L4:
	sf $4,$3,$36                /* +0 */
	                                                  shufb $44,$4,$4,$15         /* +0 */
	a $3,$44,$17                /* +0 */
.L7:
	il $45,4                                        ; shufb $46,$42,$51,$32
	ai $47,$1,-16                                   ; shufb $48,$51,$51,$32
	mpya $49,$13,$45,$10                            ; fsmbi $43,65535
	il $2,15                                        ; hbr .L6,$0
	cgti $5,$49,16
	ai $4,$49,-1
	selb $6,$47,$3,$5                               ; fsm $7,$5
	andi $8,$4,-16
	nand $9,$4,$2
	                                                  stqd $46,0($6)
	                                                  lqx $11,$3,$8
	selb $12,$46,$48,$7                             ; rotqmby $10,$43,$9
	selb $13,$12,$11,$10                            ; stqx $13,$3,$8
.L6:
	                                                  bi $0
.L5:
	ori $42,$51,0
	                                                  rotqbyi $51,$31,0
	                                                  br .L4
.L3:
	ori $51,$42,0
	ori $42,$31,0
	                                                  br .L7
	.size	fir8,.-fir8

	.align	3
	.global	fir
	.type	fir,@function
fir:
	cgti $11,$6,0                                   ; lqd $18,0($3)
	                                                  hbrp
	                                                  biz $11,$0
	nop                                             ; hbrp
	andi $16,$7,-4                                  ; lqr $30,.LC4
	il $2,4                                         ; lqr $8,.LC0
	mpyui $26,$16,4                                 ; brsl $32,4
	mpyh $27,$16,$2                                 ; lqr $9,.LC3
	ai $24,$6,-1                                    ; lqr $10,.LC2
	andi $11,$3,15                                  ; lqr $12,.LC1
	ilh $13,771                                     ; fsmbi $14,0
	andi $21,$5,15                                  ; rotqby $15,$18,$11
	andi $22,$4,15                                  ; shufb $31,$11,$11,$13
	cgti $25,$7,0                                   ; shufb $33,$21,$21,$13
	rotmai $29,$24,-4                               ; shufb $34,$22,$22,$13
	rotmai $6,$7,-2
	and $28,$7,$25
	andi $35,$24,15
	ilhu $16,3085
	ilhu $17,2057
	ilhu $18,1029
	                                                  hbrr .L8,.L9
	a $19,$27,$26
	andi $20,$28,3
	il $36,576
	il $37,168
	ai $21,$29,1
	sf $22,$31,$30
	ai $23,$35,1
	cgti $7,$6,0
	a $24,$33,$8
	a $25,$34,$8
	iohl $16,3599
	iohl $17,2571
	iohl $18,1543
	ila $26,66051
	a $27,$5,$19
	cgti $28,$20,0
	a $29,$32,$36
	a $30,$32,$37                                   ; .L8: br .L9
.L14:
	                                                  hbrp
	                                                  brz $21,.L10
	ai $4,$4,64                 /* in */            ; shufb $31,$15,$57,$22
	ori $15,$50,0                                   ; shufb $32,$57,$55,$22
	                                                  shufb $33,$55,$56,$22
	                                                  shufb $34,$56,$50,$22
	                                                  stqd $31,0($3)
	                                                  stqd $32,16($3)
	                                                  stqd $33,32($3)
	                                                  stqd $34,48($3)
	ai $3,$3,64                 /* out */
.L9:
	                                                  hbrp
	ai $21,$21,-1                                   ; brz $7,.L11
	nop                                             ; hbrp
	ori $51,$5,0                                    ; lqd $44,0($5)
	ori $52,$4,0

	/* fir: 0.38 cycles a trip (24 for 64 trips side by side), bound 0.38 (recurrence), 2 stages, 57 registers, 200 bytes, 19 cycles to enter and leave
	   loop stats:
	       resmii : 19       (resource constrained)
	       recmii : 24 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 19 inst. (100% use) (*)
	           FX[3] SP[16]
	       odd pipe : 12 inst. (63% use)
	           SH[9] LS[2] BR[1]
	   misc:
	       these figures are for 64 trips side by side
	       linear schedule = 36 cycles (for information only) */
	/* prolog */
	                                                  lqd $31,16($5)              /* +0 */
	ori $54,$6,0                                    ; lqd $46,0($4)
	                                                  lqd $47,16($4)
	                                                  lqd $49,32($4)
	                                                  lqd $50,48($4)
	                                                  lqd $32,64($4)
	                                                  shufb $33,$44,$31,$24       /* +0 */
	                                                  fsmbi $55,0
	                                                  shufb $59,$46,$47,$25
	                                                  shufb $35,$47,$49,$25
	                                                  shufb $36,$33,$33,$26       /* +0 */
	                                                  shufb $37,$49,$50,$25
	nop                                             ; shufb $38,$50,$32,$25
	ori $53,$35,0                                   ; lqd $34,80($4)              /* +0 */
	fma $40,$36,$59,$14         /* +0 */            ; fsmbi $56,0
	                                                  shufb $39,$59,$35,$12
	                                                  shufb $41,$33,$33,$18       /* +0 */
	                                                  shufb $42,$59,$35,$9
	                                                  shufb $43,$59,$35,$10
	                                                  shufb $44,$35,$37,$9
	                                                  shufb $45,$35,$37,$10
	                                                  shufb $46,$35,$37,$12
	                                                  shufb $47,$37,$38,$9
	                                                  shufb $48,$37,$38,$10
	                                                  shufb $49,$37,$38,$12
	il $50,0                                        ; hbrr .L12,.L13
	/* kernel */
.L13:
	fma $57,$36,$35,$55         /* +1 */            ; shlqbyi $35,$37,0           /* +1 */
	fma $58,$36,$37,$56         /* +1 */            ; shlqbyi $37,$38,0           /* +1 */
	fma $59,$41,$39,$40         /* +1 */            ; lnop
	ori $60,$31,0               /* +1 */            ; shufb $38,$32,$34,$25       /* +1 */
	ori $39,$46,0               /* +1 */            ; shufb $61,$33,$33,$17       /* +1 */
	fma $62,$36,$37,$50         /* +1 */            ; lqd $31,32($51)             /* +0 */
	fma $63,$41,$46,$57         /* +1 */            ; shlqbyi $46,$49,0           /* +1 */
	fma $64,$41,$49,$58         /* +1 */            ; shufb $49,$37,$38,$12       /* +1 */
	fma $65,$61,$43,$59         /* +1 */            ; shlqbyi $43,$45,0           /* +1 */
	nop                                             ; shufb $66,$33,$33,$16       /* +1 */
	fma $67,$41,$49,$62         /* +1 */            ; shufb $33,$60,$31,$24       /* +0 */
	fma $68,$61,$45,$63         /* +1 */            ; shlqbyi $45,$48,0           /* +1 */
	fma $69,$61,$48,$64         /* +1 */            ; shufb $48,$37,$38,$10       /* +1 */
	fma $57,$66,$42,$65         /* +1 */            ; shufb $41,$33,$33,$18       /* +0 */
	ai $52,$52,16               /* +1 */            ; shufb $36,$33,$33,$26       /* +0 */
	fma $58,$61,$48,$67         /* +1 */            ; shlqbyi $42,$44,0           /* +1 */
	fma $55,$66,$44,$68         /* +1 */            ; shlqbyi $44,$47,0           /* +1 */
	fma $56,$66,$47,$69         /* +1 */            ; shufb $47,$37,$38,$9        /* +1 */
	fma $40,$36,$53,$57         /* +0 */            ; shlqbyi $32,$34,0           /* +1 */
	ai $54,$54,-1               /* +1 */            ; lqd $34,80($52)             /* +0 */
	ai $51,$51,16               /* +1 */            ; shlqbyi $53,$35,0           /* +0 */
	fma $50,$66,$47,$58         /* +1 */            ; .L12: brnz $54,.L13               /* +1 */
	/* end of kernel */
.L18:
	a $59,$4,$19                                    ; brz $28,.L14
	ori $60,$27,0                                   ; rotqbyi $61,$20,0
	nop                                             ; hbrr .L15,.L16

	/* fir: 1.12 cycles a trip (18 for 16 trips side by side), bound 0.94 (odd pipe), 1 stage, 45 registers, 112 bytes
	   loop stats:
	       resmii : 15 (*)   (resource constrained)
	       recmii : 6        (recurrence constrained)
	   resource usage:
	       even pipe : 9 inst. (87% use)
	           FX[5] SP[4]
	       odd pipe : 19 inst. (100% use) (*)
	           SH[7] LS[6] BR[1] HB[5]
	   misc:
	       these figures are for 16 trips side by side
	       linear schedule = 18 cycles (for information only)
	       before rewrites: even pipe 9, odd pipe 14, recurrence 6 */
	/* kernel */
.L16:
	andi $62,$59,15             /* +0 */            ; lqd $63,0($60)              /* +0 */
	                                                  lqd $58,48($59)             /* +0 */
	                                                  shufb $64,$62,$62,$13       /* +0 */
	                                                  lqd $31,64($59)             /* +0 */
	                                                  lqd $32,16($59)             /* +0 */
	ai $61,$61,-1               /* +0 */            ; lqd $33,32($59)             /* +0 */
	a $34,$64,$8                /* +0 */            ; rotqby $35,$63,$60          /* +0 */
	ai $60,$60,4                /* +0 */            ; lqd $36,0($59)              /* +0 */
	ai $59,$59,4                /* +0 */            ; shufb $37,$58,$31,$34       /* +0 */
	ceqi $38,$61,1              /* +0 */            ; shufb $39,$35,$35,$26       /* +0 */
	ceqi $40,$61,0              /* +0 */            ; shufb $41,$33,$58,$34       /* +0 */
	selb $42,$29,$30,$38        /* +0 */            ; shufb $43,$32,$33,$34       /* +0 */
	selb $44,$29,$30,$40        /* +0 */            ; shufb $45,$36,$32,$34       /* +0 */
	fma $50,$39,$37,$50         /* +0 */
	fma $56,$39,$41,$56         /* +0 */
	fma $55,$39,$43,$55         /* +0 */            ; hbr .L15,$42                /* +0 */
	fma $57,$39,$45,$57         /* +0 */            ; .L15: bi $44                      /* +0 */
	/* end of kernel */
.L10:
	mpya $35,$23,$2,$11                             ; shufb $36,$15,$57,$22
	ai $37,$1,-256                                  ; shufb $38,$57,$55,$22
	ai $39,$1,-256                                  ; shufb $31,$55,$56,$22
	il $32,15                                       ; shufb $33,$56,$50,$22
	il $34,-1                                       ; shufb $40,$50,$50,$22
	cgti $41,$35,16
	cgti $4,$35,32
	                                                  hbr .L17,$0
	cgti $2,$35,48
	                                                  fsm $5,$41
	cgti $6,$35,64
	                                                  fsm $7,$4
	ai $8,$35,-1
	                                                  fsm $9,$2
	selb $10,$37,$3,$41
	                                                  fsm $11,$6
	selb $12,$39,$3,$4
	selb $13,$39,$3,$2                              ; stqd $36,0($10)
	selb $14,$39,$3,$6                              ; stqd $38,16($12)
	selb $15,$36,$38,$5                             ; stqd $31,32($13)
	andi $16,$8,-16                                 ; stqd $33,48($14)
	selb $17,$15,$31,$7
	nand $18,$8,$32
	                                                  lqx $19,$3,$16
	selb $4,$17,$33,$9
	                                                  rotqmby $2,$34,$18
	selb $10,$4,$40,$11
	selb $6,$10,$19,$2                              ; stqx $6,$3,$16
.L17:
	                                                  bi $0
.L11:
	                                                  fsmbi $57,0
	                                                  fsmbi $55,0
	                                                  fsmbi $56,0
	il $50,0                                        ; br .L18
	.size	fir,.-fir

	.align	3
	.global	fir8_scalar
	.type	fir8_scalar,@function
fir8_scalar:
	                                                  hbrp
	cgti $7,$6,0
	                                                  lqd $8,0($5)
	                                                  hbrp
	                                                  lqd $14,16($5)
	                                                  biz $7,$0
	il $9,4                                         ; lqd $10,0($4)
	ai $20,$5,4                                     ; lqd $30,16($4)
	il $11,8                                        ; lqx $12,$5,$9

	/* fir8_scalar: 13.33 cycles a trip, bound 13 (both pipes), 5 stages, 36 registers, 532 bytes, 57 cycles to enter and leave
	   loop stats:
	       resmii : 13 (*)   (resource constrained)
	       recmii : 11       (recurrence constrained)
	   resource usage:
	       even pipe : 13 inst. (100% use) (*)
	           FX[5] SP[8]
	       odd pipe : 13 inst. (100% use) (*)
	           SH[8] LS[3] BR[1] HB[1]
	   misc:
	       linear schedule = 55 cycles (for information only)
	       before rewrites: even pipe 13, odd pipe 12, recurrence 11 */
	/* prolog */
	ai $23,$4,4                 /* +0 */            ; lqx $13,$4,$9
	ai $26,$5,8                                     ; rotqby $2,$8,$5
	il $15,12                                       ; lqx $16,$5,$11
	ai $28,$4,8                 /* +0 */            ; rotqby $17,$10,$4
	ai $33,$4,8                 /* +0 */            ; lqx $18,$4,$11
	ai $34,$5,12                                    ; rotqby $7,$12,$20
	ai $35,$4,12                /* +0 */            ; rotqby $19,$13,$23          /* +0 */
	fm $21,$2,$17               /* +0 sum */        ; lqx $22,$5,$15
	ai $40,$23,8                /* +0 */            ; rotqby $8,$16,$26
	il $24,20                                       ; lqx $25,$4,$15
	fm $27,$2,$19               /* +0 sum */        ; rotqby $29,$18,$28          /* +0 */
	ai $9,$4,12                 /* +0 */            ; rotqby $31,$18,$33          /* +0 */
	ai $10,$23,12               /* +0 */            ; rotqby $11,$14,$5
	fma $32,$7,$19,$21          /* +0 sum */        ; rotqby $12,$22,$34
	il $36,24                                       ; lqx $37,$5,$24
	fm $38,$2,$31               /* +0 sum */        ; rotqby $39,$25,$35          /* +1 */
	fma $41,$7,$31,$27          /* +0 sum */        ; rotqby $42,$25,$40          /* +0 */
	ai $13,$33,8                /* +0 */            ; rotqby $43,$30,$4
	il $44,28                                       ; lqx $14,$4,$24
	fma $45,$8,$29,$32          /* +1 sum */        ; rotqby $22,$25,$9           /* +0 */
	ai $15,$4,16                /* +0 */            ; rotqby $46,$30,$10          /* +1 */
	ai $16,$33,12               /* +0 */            ; rotqby $17,$37,$20
	fma $27,$8,$42,$41          /* +1 sum */        ; lqx $31,$5,$36
	fma $47,$7,$22,$38          /* +0 sum */        ; lqx $18,$4,$36
	fm $48,$2,$22               /* +0 sum */        ; rotqby $49,$14,$23          /* +2 */
	fma $32,$12,$39,$45         /* +1 sum */        ; rotqby $29,$30,$13          /* +0 */
	sf $50,$3,$4                /* +0 */            ; lqx $51,$5,$44
	ai $19,$9,8                 /* +0 */            ; lqd $20,16($9)              /* +3 */
	fma $37,$12,$46,$27         /* +1 sum */        ; rotqby $21,$31,$26
	fma $38,$8,$29,$47          /* +1 sum */        ; rotqby $42,$18,$28          /* +2 */
	ai $22,$50,32               /* +0 */            ; rotqby $23,$30,$15          /* +0 */
	fma $41,$11,$43,$32         /* +2 sum */        ; rotqby $39,$14,$16          /* +1 */
	il $4,-4                    /* +0 */            ; rotqby $5,$18,$33           /* +2 */
	ai $24,$9,12                /* +0 */            ; rotqby $25,$51,$34
	fma $44,$11,$49,$37         /* +2 sum */        ; rotqby $26,$20,$35          /* +3 */
	fma $27,$7,$23,$48          /* +0 sum */        ; rotqby $28,$14,$19          /* +0 */
	fma $29,$12,$39,$38         /* +1 sum */        ; cwd $30,0($3)               /* +3 */
	fma $43,$17,$49,$41         /* +2 sum */        ; rotqby $31,$20,$40          /* +2 */
	nop
	fma $32,$17,$5,$44          /* +2 sum */
	fma $33,$21,$42,$43         /* +3 sum */        ; hbrr .L19,.L20
	/* kernel */
.L20:
	ai $34,$15,4                /* +0 in */         ; lqd $35,0($3)               /* +4 */
	fma $36,$25,$26,$33         /* +4 sum */        ; hbrp                        /* +0 */
	ai $37,$15,8                /* +0 */            ; rotqby $38,$14,$34          /* +0 */
	nop                                             ; hbrp                        /* +0 */
	fma $39,$8,$28,$27          /* +1 sum */        ; lqx $14,$3,$22              /* +3 */
	fm $40,$2,$23               /* +0 sum */        ; rotqby $41,$18,$24          /* +1 */
	ai $42,$3,4                 /* +4 out */        ; rotqby $43,$18,$37          /* +0 */
	fma $44,$11,$5,$29          /* +2 sum */        ; rotqby $45,$20,$9           /* +2 */
	ai $46,$6,-1                /* +4 n */          ; shufb $26,$36,$35,$30       /* +4 */
	fma $33,$21,$31,$32         /* +3 sum */        ; cwd $47,0($42)              /* +3 */
	fma $27,$12,$41,$39         /* +1 sum */        ; rotqby $28,$14,$10          /* +3 */
	fma $23,$7,$38,$40          /* +0 sum */        ; rotqby $48,$14,$13          /* +2 */
	ai $10,$15,12               /* +0 */            ; stqx $26,$42,$4             /* +4 */
	fma $3,$17,$45,$44          /* +2 sum */        ; biz $46,$0                  /* +4 */
	ai $9,$34,4                 /* +0 in */         ; lqd $5,0($42)               /* +4 */
	fma $6,$25,$28,$33          /* +4 sum */        ; lnop
	ai $13,$34,8                /* +0 */            ; rotqby $31,$18,$9           /* +0 */
	fma $29,$8,$43,$23          /* +1 sum */        ; lqx $18,$42,$22             /* +3 */
	fm $30,$2,$38               /* +0 sum */        ; rotqby $26,$20,$10          /* +1 */
	ai $32,$42,4                /* +4 out */        ; rotqby $35,$20,$13          /* +0 */
	fma $36,$11,$45,$27         /* +2 sum */        ; rotqby $39,$14,$15          /* +2 */
	ai $40,$46,-1               /* +4 n */          ; shufb $28,$6,$5,$47         /* +4 */
	fma $33,$21,$48,$3          /* +3 sum */        ; cwd $41,0($32)              /* +3 */
	fma $43,$12,$26,$29         /* +1 sum */        ; rotqby $44,$18,$16          /* +3 */
	fma $38,$7,$31,$30          /* +0 sum */        ; rotqby $49,$18,$19          /* +2 */
	ai $16,$34,12               /* +0 */            ; stqx $28,$32,$4             /* +4 */
	fma $42,$17,$39,$36         /* +2 sum */        ; biz $40,$0                  /* +4 */
	ai $15,$9,4                 /* +0 in */         ; lqd $45,0($32)              /* +4 */
	fma $46,$25,$44,$33         /* +4 sum */        ; lnop
	ai $19,$9,8                 /* +0 */            ; rotqby $23,$20,$15          /* +0 */
	fma $47,$8,$35,$38          /* +1 sum */        ; lqx $20,$32,$22             /* +3 */
	fm $48,$2,$31               /* +0 sum */        ; rotqby $50,$14,$16          /* +1 */
	ai $3,$32,4                 /* +4 out */        ; rotqby $28,$14,$19          /* +0 */
	fma $36,$11,$39,$43         /* +2 sum */        ; rotqby $5,$18,$34           /* +2 */
	ai $6,$40,-1                /* +4 n */          ; shufb $44,$46,$45,$41       /* +4 */
	fma $33,$21,$49,$42         /* +3 sum */        ; cwd $30,0($3)               /* +3 */
	fma $29,$12,$50,$47         /* +1 sum */        ; rotqby $26,$20,$24          /* +3 */
	fma $27,$7,$23,$48          /* +0 sum */        ; rotqby $31,$20,$37          /* +2 */
	ai $24,$9,12                /* +0 */            ; stqx $44,$3,$4              /* +4 */
	fma $32,$17,$5,$36          /* +2 sum */        ; .L19: brnz $6,.L20                /* +4 */
	/* end of kernel */
	                                                  bi $0
	.size	fir8_scalar,.-fir8_scalar

	.align	3
	.global	fir_scalar
	.type	fir_scalar,@function
fir_scalar:
	cgti $13,$6,0                                   ; hbrr .L21,.L22
	cgti $2,$7,0                                    ; biz $13,$0
	il $20,184                                      ; brsl $21,4
	il $22,24                                       ; fsm $8,$2
	il $10,1
	a $11,$21,$20
	a $12,$21,$22                                   ; .L21: br .L22
.L25:
	nop                                             ; hbrp
	ai $26,$3,4                 /* out */           ; lqd $29,0($3)
	                                                  cwd $34,0($3)
	                                                  fsm $35,$20
	                                                  cwd $28,0($26)
	                                                  hbrp
	and $30,$25,$35
	and $31,$24,$8
	                                                  shufb $27,$31,$29,$34
	                                                  stqd $27,0($3)
	                                                  lqd $14,0($26)
	                                                  shufb $16,$30,$14,$28
	nop                                             ; biz $13,$0
	ai $6,$6,-2                 /* n */
	ai $4,$15,4                 /* in */
	ai $3,$3,8                  /* out */           ; stqd $16,0($26)
	nop                                             ; biz $6,$0
.L22:
	ai $13,$6,-1                /* n */

	/* fir_scalar: 5 cycles a trip (10 for 2 trips side by side), bound 5 (both pipes), 2 stages, 29 registers, 104 bytes, 3 cycles to enter and leave
	   loop stats:
	       resmii : 10 (*)   (resource constrained)
	       recmii : 6        (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (100% use) (*)
	           FX[4] SP[2]
	       odd pipe : 14 inst. (100% use) (*)
	           SH[4] LS[4] BR[1] HB[5]
	   misc:
	       these figures are for 2 trips side by side
	       linear schedule = 14 cycles (for information only)
	       before rewrites: even pipe 6, odd pipe 9, recurrence 6 */
	/* prolog */
	                                                  lqd $14,0($4)               /* +0 */
	nop                                             ; hbrr .L23,.L24
	ai $15,$4,4                 /* in */            ; lqd $16,0($5)               /* +0 */
	ceqi $31,$13,0                                  ; lqd $17,0($5)               /* +0 */
	il $18,4                    /* +0 */            ; lqd $19,0($15)              /* +0 */
	andc $20,$2,$31                                 ; fsmbi $24,0                 /* sum */
	ori $22,$5,0                /* h */             ; fsmbi $25,0                 /* sum */
	or $32,$2,$20                                   ; rotqbyi $23,$15,0           /* in */
	nop
	selb $21,$10,$7,$32
	/* kernel */
.L24:
	ceqi $26,$21,3              /* +1 */            ; rotqby $27,$14,$4           /* +1 */
	ai $4,$4,4                  /* +1 in */         ; rotqby $28,$16,$22          /* +1 */
	ceqi $29,$21,1              /* +1 */            ; rotqby $30,$19,$23          /* +1 */
	ai $23,$23,4                /* +1 in */         ; lqd $14,0($4)               /* +0 */
	selb $31,$11,$12,$26        /* +1 */            ; rotqby $32,$17,$22          /* +1 */
	selb $33,$11,$12,$29        /* +1 */            ; lqx $16,$22,$18             /* +0 */
	ai $21,$21,-1               /* +1 */            ; lqd $19,0($23)              /* +0 */
	fma $25,$28,$30,$25         /* +1 sum */        ; lqx $17,$22,$18             /* +0 */
	ai $22,$22,4                /* +1 h */          ; hbr .L23,$31                /* +1 */
	fma $24,$32,$27,$24         /* +1 sum */        ; .L23: bi $33                      /* +1 */
	.size	fir_scalar,.-fir_scalar

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00010203,0x04050607,0x08090a0b,0x0c0d0e0f
.LC1:
	.long	0x04050607,0x08090a0b,0x0c0d0e0f,0x10111213
.LC2:
	.long	0x08090a0b,0x0c0d0e0f,0x10111213,0x14151617
.LC3:
	.long	0x0c0d0e0f,0x10111213,0x14151617,0x18191a1b
.LC4:
	.long	0x10111213,0x14151617,0x18191a1b,0x1c1d1e1f
