	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	fir8
	.type	fir8,@function
fir8:
	                                                  hbrp
	cgti $2,$6,0
	                                                  lqd $37,0($3)
	                                                  hbrp
	                                                  lqd $13,0($5)
	                                                  biz $2,$0
	ilh $32,771                                     ; lqr $11,.LC0
	andi $9,$5,15                                   ; lqd $21,16($5)
	andi $10,$4,15                                  ; lqd $14,0($4)
	ila $24,66051                                   ; shufb $12,$9,$9,$32
	ilhu $25,1029                                   ; shufb $15,$10,$10,$32
	ilhu $26,2057                                   ; lqd $16,16($4)
	iohl $25,1543                                   ; lqd $17,32($4)
	a $22,$12,$11                                   ; lqr $2,.LC1
	a $7,$15,$11                                    ; lqr $8,.LC2
	iohl $26,2571                                   ; shufb $18,$13,$21,$22
	ilhu $33,3085

	/* fir8: 2.5 cycles a trip (10 for 4 trips side by side), bound 2.5 (even pipe), 6 stages, 36 registers, 336 bytes, 44 cycles to enter and leave
	   loop stats:
	       resmii : 10 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 10 inst. (100% use) (*)
	           FX[2] SP[8]
	       odd pipe : 8 inst. (80% use)
	           SH[5] LS[2] BR[1]
	   misc:
	       these figures are for 4 trips side by side
	       linear schedule = 54 cycles (for information only)
	       before rewrites: even pipe 11, odd pipe 8, recurrence 2 */
	/* prolog */
	                                                  lqd $27,48($4)              /* +0 */
	andi $9,$3,15                                   ; shufb $19,$14,$16,$7
	iohl $33,3599                                   ; shufb $34,$16,$17,$7
	ai $20,$6,-1                                    ; shufb $10,$18,$18,$24
	sf $23,$3,$4                /* +0 */            ; shufb $11,$18,$18,$25
	rotmai $12,$20,-2                               ; lqr $13,.LC3
	andi $28,$20,3                                  ; shufb $29,$19,$34,$2
	fm $30,$10,$19              /* +0 */            ; shufb $14,$18,$18,$26
	fm $31,$10,$34              /* +0 */            ; shufb $35,$19,$34,$8
	ai $6,$28,1                                     ; lqd $36,32($5)
	ai $15,$23,128              /* +0 */            ; shufb $38,$17,$27,$7        /* +1 */
	                                                  shufb $16,$18,$18,$33
	                                                  shufb $39,$19,$34,$13
	fma $40,$11,$29,$30         /* +1 */            ; lqd $41,64($4)              /* +0 */
	fm $42,$10,$38              /* +0 */            ; shufb $43,$34,$38,$2        /* +1 */
	                                                  shufb $44,$21,$36,$22
	                                                  shufb $45,$34,$38,$8        /* +2 */
	nop                                             ; lqd $46,80($4)              /* +0 */
	fma $28,$11,$43,$31         /* +1 */            ; shufb $47,$34,$38,$13       /* +3 */
	fma $48,$14,$35,$40         /* +1 */            ; shufb $5,$44,$44,$24
	                                                  shufb $17,$27,$41,$7        /* +1 */
	                                                  shufb $18,$44,$44,$25
	                                                  shufb $19,$44,$44,$26
	                                                  shufb $20,$41,$46,$7        /* +1 */
	fma $49,$14,$45,$28         /* +1 */            ; shufb $50,$38,$17,$2        /* +1 */
	fma $36,$16,$39,$48         /* +2 */            ; shufb $21,$38,$17,$8        /* +2 */
	fm $51,$10,$17              /* +0 */            ; lqd $22,96($4)              /* +0 */
	fm $23,$10,$20              /* +0 */            ; shufb $24,$17,$20,$2        /* +1 */
	fma $40,$11,$50,$42         /* +1 */            ; lqr $52,.LC4
	                                                  shufb $53,$9,$9,$32
	fma $41,$16,$47,$49         /* +2 */
	                                                  shufb $25,$44,$44,$33
	fma $54,$5,$34,$36          /* +3 */
	                                                  shufb $26,$38,$17,$13       /* +3 */
	fma $39,$11,$24,$51         /* +1 */
	                                                  shufb $27,$17,$20,$8        /* +2 */
	                                                  shufb $28,$46,$22,$7        /* +1 */
	fma $48,$14,$21,$40         /* +1 */            ; rotqby $29,$37,$9
	sf $30,$53,$52                                  ; lqd $31,112($4)             /* +0 */
	fma $42,$5,$38,$41          /* +3 */
	fma $49,$18,$43,$54         /* +3 */
	                                                  shufb $32,$20,$28,$2        /* +1 */
	fma $33,$14,$27,$39         /* +1 */
	fma $34,$16,$26,$48         /* +2 */
	fma $35,$18,$50,$42         /* +3 */
	fma $44,$19,$45,$49         /* +4 */            ; hbrr .L1,.L2
	fma $36,$25,$47,$44         /* +4 */            ; brz $12,.L3                 /* +4 */
	/* kernel */
.L2:
	fma $4,$5,$17,$34           /* +3 */            ; shufb $37,$17,$20,$13       /* +3 */
	fma $38,$11,$32,$23         /* +1 */            ; shlqbyi $39,$20,0           /* +3 */
	fma $40,$19,$21,$35         /* +4 */            ; shufb $21,$20,$28,$8        /* +2 */
	fm $41,$10,$28              /* +0 */            ; shufb $20,$22,$31,$7        /* +1 */
	fma $42,$16,$37,$33         /* +2 */            ; shufb $43,$29,$36,$30       /* +5 */
	ai $44,$12,-1               /* +4 */            ; lnop
	fma $45,$18,$24,$4          /* +3 */            ; lqx $22,$3,$15              /* +0 */
	fma $46,$14,$21,$38         /* +1 */            ; shufb $24,$28,$20,$2        /* +1 */
	fma $29,$25,$26,$40         /* +4 */            ; stqd $43,0($3)              /* +5 */
	ai $3,$3,16                 /* +5 */            ; brz $44,.L4                 /* +4 */
	fma $47,$5,$39,$42          /* +3 */            ; shufb $26,$39,$28,$13       /* +3 */
	fma $48,$11,$24,$41         /* +1 */            ; shlqbyi $17,$28,0           /* +3 */
	fma $4,$19,$27,$45          /* +4 */            ; shufb $27,$28,$20,$8        /* +2 */
	fm $23,$10,$20              /* +0 */            ; shufb $28,$31,$22,$7        /* +1 */
	fma $34,$16,$26,$46         /* +2 */            ; shufb $38,$36,$29,$30       /* +5 */
	ai $12,$44,-1               /* +4 */            ; lnop
	fma $35,$18,$32,$47         /* +3 */            ; lqx $31,$3,$15              /* +0 */
	fma $33,$14,$27,$48         /* +1 */            ; shufb $32,$20,$28,$2        /* +1 */
	fma $36,$25,$37,$4          /* +4 */            ; stqd $38,0($3)              /* +5 */
	ai $3,$3,16                 /* +5 */            ; .L1: brnz $12,.L2                /* +4 */
	/* end of kernel */
	nop
	ori $4,$36,0
	                                                  rotqbyi $36,$29,0
	ori $29,$4,0
.L4:
	il $39,4                                        ; shufb $40,$36,$29,$30
	ai $41,$1,-16                                   ; shufb $42,$29,$29,$30
	mpya $43,$6,$39,$9                              ; fsmbi $4,65535
	il $37,15                                       ; hbr .L5,$0
	cgti $38,$43,16
	ai $44,$43,-1
	selb $2,$41,$3,$38                              ; fsm $5,$38
	andi $7,$44,-16
	nand $8,$44,$37
	                                                  stqd $40,0($2)
	                                                  lqx $10,$3,$7
	selb $11,$40,$42,$5                             ; rotqmby $6,$4,$8
	selb $9,$11,$10,$6                              ; stqx $9,$3,$7
.L5:
	                                                  bi $0
.L3:
	ori $4,$36,0
	ori $36,$29,0
	ori $29,$4,0
	                                                  br .L4
	.size	fir8,.-fir8

	.align	3
	.global	fir
	.type	fir,@function
fir:
	cgti $12,$6,0                                   ; lqd $18,0($3)
	                                                  hbrp
	                                                  biz $12,$0
	andi $16,$7,-4                                  ; lqr $29,.LC4
	il $2,4                                         ; lqr $8,.LC0
	mpyui $27,$16,4                                 ; lqr $9,.LC3
	mpyh $28,$16,$2                                 ; lqr $10,.LC2
	ai $26,$6,-1                                    ; lqr $11,.LC1
	andi $12,$3,15                                  ; fsmbi $13,0
	ilh $14,771                                     ; hbrp
	andi $22,$5,15                                  ; rotqby $15,$18,$12
	andi $24,$4,15                                  ; shufb $30,$12,$12,$14
	cgti $31,$7,0                                   ; shufb $32,$22,$22,$14
	rotmai $33,$26,-4                               ; shufb $34,$24,$24,$14
	rotmai $6,$7,-2
	and $35,$7,$31
	andi $36,$26,15
	ilhu $16,3085
	ilhu $17,2057
	ilhu $18,1029
	a $19,$28,$27
	andi $20,$35,3
	ai $21,$33,1
	sf $22,$30,$29
	ai $23,$36,1
	cgti $24,$6,0
	a $25,$32,$8
	a $7,$34,$8
	iohl $16,3599
	iohl $17,2571
	iohl $18,1543
	ila $26,66051
	a $27,$5,$19
	cgti $28,$20,0
.L12:
	nop                                             ; hbrp
	ai $21,$21,-1                                   ; brz $24,.L6
	nop                                             ; hbrp
	ori $49,$5,0                                    ; lqd $42,0($5)
	ori $50,$4,0

	/* fir: 0.38 cycles a trip (24 for 64 trips side by side), bound 0.38 (recurrence), 2 stages, 55 registers, 200 bytes, 19 cycles to enter and leave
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
	                                                  lqd $29,16($5)              /* +0 */
	ori $52,$6,0                                    ; lqd $44,0($4)
	                                                  lqd $45,16($4)
	                                                  lqd $47,32($4)
	                                                  lqd $48,48($4)
	                                                  lqd $30,64($4)
	                                                  shufb $31,$42,$29,$25       /* +0 */
	                                                  fsmbi $53,0
	                                                  shufb $57,$44,$45,$7
	                                                  shufb $33,$45,$47,$7
	                                                  shufb $34,$31,$31,$26       /* +0 */
	                                                  shufb $35,$47,$48,$7
	nop                                             ; shufb $36,$48,$30,$7
	ori $51,$33,0                                   ; lqd $32,80($4)              /* +0 */
	fma $38,$34,$57,$13         /* +0 */            ; fsmbi $54,0
	                                                  shufb $37,$57,$33,$11
	                                                  shufb $39,$31,$31,$18       /* +0 */
	                                                  shufb $40,$57,$33,$9
	                                                  shufb $41,$57,$33,$10
	                                                  shufb $42,$33,$35,$9
	                                                  shufb $43,$33,$35,$10
	                                                  shufb $44,$33,$35,$11
	                                                  shufb $45,$35,$36,$9
	                                                  shufb $46,$35,$36,$10
	                                                  shufb $47,$35,$36,$11
	il $48,0                                        ; hbrr .L7,.L8
	/* kernel */
.L8:
	fma $55,$34,$33,$53         /* +1 */            ; shlqbyi $33,$35,0           /* +1 */
	fma $56,$34,$35,$54         /* +1 */            ; shlqbyi $35,$36,0           /* +1 */
	fma $57,$39,$37,$38         /* +1 */            ; lnop
	ori $58,$29,0               /* +1 */            ; shufb $36,$30,$32,$7        /* +1 */
	ori $37,$44,0               /* +1 */            ; shufb $59,$31,$31,$17       /* +1 */
	fma $60,$34,$35,$48         /* +1 */            ; lqd $29,32($49)             /* +0 */
	fma $61,$39,$44,$55         /* +1 */            ; shlqbyi $44,$47,0           /* +1 */
	fma $62,$39,$47,$56         /* +1 */            ; shufb $47,$35,$36,$11       /* +1 */
	fma $63,$59,$41,$57         /* +1 */            ; shlqbyi $41,$43,0           /* +1 */
	nop                                             ; shufb $64,$31,$31,$16       /* +1 */
	fma $65,$39,$47,$60         /* +1 */            ; shufb $31,$58,$29,$25       /* +0 */
	fma $66,$59,$43,$61         /* +1 */            ; shlqbyi $43,$46,0           /* +1 */
	fma $67,$59,$46,$62         /* +1 */            ; shufb $46,$35,$36,$10       /* +1 */
	fma $55,$64,$40,$63         /* +1 */            ; shufb $39,$31,$31,$18       /* +0 */
	ai $50,$50,16               /* +1 */            ; shufb $34,$31,$31,$26       /* +0 */
	fma $56,$59,$46,$65         /* +1 */            ; shlqbyi $40,$42,0           /* +1 */
	fma $53,$64,$42,$66         /* +1 */            ; shlqbyi $42,$45,0           /* +1 */
	fma $54,$64,$45,$67         /* +1 */            ; shufb $45,$35,$36,$9        /* +1 */
	fma $38,$34,$51,$55         /* +0 */            ; shlqbyi $30,$32,0           /* +1 */
	ai $52,$52,-1               /* +1 */            ; lqd $32,80($50)             /* +0 */
	ai $49,$49,16               /* +1 */            ; shlqbyi $51,$33,0           /* +0 */
	fma $48,$64,$45,$56         /* +1 */            ; .L7: brnz $52,.L8                /* +1 */
	/* end of kernel */
.L15:
	a $57,$4,$19                                    ; brz $28,.L9

	/* fir: 1.94 cycles a trip (31 for 16 trips side by side), with no hint for its branch, bound 0.88 (odd pipe), 2 stages, 44 registers, 120 bytes
	   loop stats:
	       resmii : 14 (*)   (resource constrained)
	       recmii : 6        (recurrence constrained)
	   resource usage:
	       even pipe : 9 inst. (64% use)
	           FX[5] SP[4]
	       odd pipe : 14 inst. (100% use) (*)
	           SH[7] LS[6] BR[1]
	   misc:
	       these figures are for 16 trips side by side
	       linear schedule = 18 cycles (for information only) */
	/* prolog */
	andi $62,$57,15             /* +0 */            ; lqd $58,0($27)              /* +0 */
	il $59,4                    /* +0 */            ; lqd $60,0($57)              /* +0 */
	ori $29,$27,0                                   ; shufb $56,$62,$62,$14       /* +0 */
	ori $30,$20,0                                   ; lqd $61,16($57)             /* +0 */
	/* kernel */
.L10:
	                                                  lqd $31,32($57)             /* +1 */
	                                                  rotqby $32,$58,$29          /* +1 */
	a $33,$56,$8                /* +1 */            ; lqd $34,48($57)             /* +1 */
	                                                  lqd $35,64($57)             /* +1 */
	                                                  shufb $36,$60,$61,$33       /* +1 */
	ai $57,$57,4                /* +1 */            ; shufb $37,$32,$32,$26       /* +1 */
	nop                                             ; shufb $38,$61,$31,$33       /* +1 */
	andi $39,$57,15             /* +0 */            ; lqx $58,$29,$59             /* +0 */
	ai $29,$29,4                /* +1 */            ; shufb $40,$31,$34,$33       /* +1 */
	fma $55,$37,$36,$55         /* +1 */            ; shufb $41,$34,$35,$33       /* +1 */
	fma $53,$37,$38,$53         /* +1 */            ; shufb $56,$39,$39,$14       /* +0 */
	ai $30,$30,-1               /* +1 */            ; lqd $60,0($57)              /* +0 */
	fma $54,$37,$40,$54         /* +1 */            ; lqd $61,16($57)             /* +0 */
	fma $48,$37,$41,$48         /* +1 */            ; brnz $30,.L10               /* +1 */
	/* end of kernel */
.L9:
	                                                  hbrr .L11,.L12
	                                                  brz $21,.L13
	ai $4,$4,64                 /* in */            ; shufb $31,$15,$55,$22
	ori $15,$48,0                                   ; shufb $32,$55,$53,$22
	                                                  shufb $33,$53,$54,$22
	                                                  shufb $34,$54,$48,$22
	                                                  stqd $31,0($3)
	                                                  stqd $32,16($3)
	                                                  stqd $33,32($3)
	                                                  stqd $34,48($3)
	ai $3,$3,64                 /* out */           ; .L11: br .L12
.L13:
	mpya $29,$23,$2,$12                             ; shufb $30,$15,$55,$22
	ai $35,$1,-256                                  ; shufb $36,$55,$53,$22
	ai $37,$1,-256                                  ; shufb $31,$53,$54,$22
	il $32,15                                       ; shufb $33,$54,$48,$22
	il $34,-1                                       ; shufb $38,$48,$48,$22
	cgti $39,$29,16
	cgti $4,$29,32
	                                                  hbr .L14,$0
	cgti $2,$29,48
	                                                  fsm $5,$39
	cgti $6,$29,64
	                                                  fsm $7,$4
	ai $8,$29,-1
	                                                  fsm $9,$2
	selb $10,$35,$3,$39
	                                                  fsm $11,$6
	selb $12,$37,$3,$4
	selb $13,$37,$3,$2                              ; stqd $30,0($10)
	selb $14,$37,$3,$6                              ; stqd $36,16($12)
	selb $15,$30,$36,$5                             ; stqd $31,32($13)
	andi $16,$8,-16                                 ; stqd $33,48($14)
	selb $17,$15,$31,$7
	nand $18,$8,$32
	                                                  lqx $19,$3,$16
	selb $4,$17,$33,$9
	                                                  rotqmby $2,$34,$18
	selb $10,$4,$38,$11
	selb $6,$10,$19,$2                              ; stqx $6,$3,$16
.L14:
	                                                  bi $0
.L6:
	                                                  fsmbi $55,0
	                                                  fsmbi $53,0
	                                                  fsmbi $54,0
	il $48,0                                        ; br .L15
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
	fma $33,$21,$42,$43         /* +3 sum */        ; hbrr .L16,.L17
	/* kernel */
.L17:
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
	fma $32,$17,$5,$36          /* +2 sum */        ; .L16: brnz $6,.L17                /* +4 */
	/* end of kernel */
	                                                  bi $0
	.size	fir8_scalar,.-fir8_scalar

	.align	3
	.global	fir_scalar
	.type	fir_scalar,@function
fir_scalar:
	cgti $15,$6,0
	cgti $2,$7,0
	                                                  biz $15,$0
	il $9,1
	                                                  fsm $10,$2
.L21:
	                                                  hbrr .L18,.L19
	ai $11,$6,-1                /* n */

	/* fir_scalar: 4.5 cycles a trip (9 for 2 trips side by side), bound 4.5 (odd pipe), 2 stages, 25 registers, 80 bytes, 16 cycles to enter and leave
	   loop stats:
	       resmii : 9 (*)    (resource constrained)
	       recmii : 6        (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (67% use)
	           FX[4] SP[2]
	       odd pipe : 9 inst. (100% use) (*)
	           SH[4] LS[4] BR[1]
	   misc:
	       these figures are for 2 trips side by side
	       linear schedule = 14 cycles (for information only) */
	/* prolog */
	                                                  lqd $12,0($5)               /* +0 */
	ai $13,$4,4                 /* in */            ; lqd $14,0($5)               /* +0 */
	ceqi $28,$11,0                                  ; lqd $15,0($4)               /* +0 */
	ori $20,$5,0                /* h */             ; lqd $17,0($13)              /* +0 */
	andc $18,$2,$28                                 ; fsmbi $23,0                 /* sum */
	il $16,4                    /* +0 */            ; fsmbi $22,0                 /* sum */
	or $29,$2,$18                                   ; rotqbyi $21,$13,0           /* in */
	selb $19,$9,$7,$29
	/* kernel */
.L19:
	                                                  rotqby $24,$12,$20          /* +1 */
	                                                  lqx $12,$20,$16             /* +0 */
	                                                  rotqby $25,$14,$20          /* +1 */
	ai $20,$20,4                /* +1 h */          ; rotqby $26,$15,$4           /* +1 */
	ai $4,$4,4                  /* +1 in */         ; rotqby $27,$17,$21          /* +1 */
	ai $21,$21,4                /* +1 in */         ; lqd $14,0($20)              /* +0 */
	ai $19,$19,-1               /* +1 */            ; lqd $15,0($4)               /* +0 */
	fma $22,$25,$26,$22         /* +1 sum */        ; lqd $17,0($21)              /* +0 */
	fma $23,$24,$27,$23         /* +1 sum */        ; .L18: brnz $19,.L19               /* +1 */
	/* end of kernel */
	and $28,$22,$10                                 ; lqd $29,0($3)
	ai $30,$3,4                 /* out */           ; cwd $31,0($3)
	                                                  fsm $32,$18
	                                                  cwd $33,0($30)
	nop                                             ; hbrr .L20,.L21
	and $34,$23,$32                                 ; shufb $25,$28,$29,$31
	                                                  stqd $25,0($3)
	                                                  lqd $24,0($30)
	                                                  shufb $26,$34,$24,$33
	                                                  biz $11,$0
	ai $6,$6,-2                 /* n */
	ai $4,$13,4                 /* in */
	ai $3,$3,8                  /* out */           ; stqd $26,0($30)
.L20:
	                                                  brnz $6,.L21
	                                                  bi $0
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
