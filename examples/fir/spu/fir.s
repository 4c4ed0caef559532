	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	fir8
	.type	fir8,@function
fir8:
	cgti $2,$6,0                                    ; hbrp
	nop                                             ; biz $2,$0
	ilh $35,771                                     ; lqr $10,.LC0
	andi $8,$5,15                                   ; lqd $11,0($5)
	andi $9,$4,15                                   ; lqd $17,16($5)
	ila $21,66051                                   ; shufb $12,$8,$8,$35
	ilhu $26,1029                                   ; shufb $13,$9,$9,$35
	ilhu $28,2057                                   ; lqd $14,0($4)
	iohl $26,1543                                   ; lqd $15,16($4)
	a $18,$12,$10                                   ; lqd $16,32($4)
	a $2,$13,$10                                    ; lqr $7,.LC1
	iohl $28,2571                                   ; shufb $19,$11,$17,$18
	ilhu $37,3085                                   ; lqr $8,.LC2
	ai $20,$6,-1

	/* fir8: 9 cycles a trip, bound 9 (even pipe), 7 stages, 39 registers, 472 bytes
	   loop stats:
	       resmii : 9 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 9 inst. (100% use) (*)
	           FX[1] SP[8]
	       odd pipe : 8 inst. (89% use)
	           SH[5] LS[2] BR[1]
	   misc:
	       linear schedule = 54 cycles (for information only)
	       before rewrites: even pipe 11, odd pipe 8, recurrence 2 */
	/* prolog */
	                                                  lqd $22,48($4)              /* +0 */
	iohl $37,3599                                   ; shufb $23,$14,$15,$2
	rotmai $24,$20,-2                               ; shufb $9,$19,$19,$21
	andi $10,$3,15                                  ; shufb $30,$15,$16,$2
	andi $25,$20,3                                  ; shufb $11,$19,$19,$26
	nop                                             ; lqr $12,.LC3
	fm $27,$9,$23               /* +0 */            ; shufb $6,$19,$19,$28
	fm $29,$9,$30               /* +0 */            ; shufb $31,$23,$30,$7
	shli $32,$24,4              /* +0 */            ; shufb $33,$23,$30,$8
	ai $13,$25,1                                    ; lqd $34,32($5)
	                                                  lqd $36,64($4)              /* +0 */
	                                                  shufb $39,$16,$22,$2        /* +1 */
	fma $20,$11,$31,$27         /* +1 */            ; shufb $14,$19,$19,$37
	sfi $15,$32,0               /* +0 */            ; shufb $38,$23,$30,$12
	a $40,$4,$32                /* +0 */            ; lqd $41,80($4)              /* +0 */
	fm $42,$9,$39               /* +0 */            ; shufb $43,$30,$39,$7        /* +2 */
	ai $24,$15,-16              /* +0 */            ; shufb $44,$17,$34,$18
	a $25,$3,$32                /* +0 */            ; shufb $46,$22,$36,$2        /* +1 */
	fma $27,$6,$33,$20          /* +2 */            ; shufb $45,$30,$39,$8        /* +2 */
	fma $31,$11,$43,$29         /* +1 */            ; shufb $48,$30,$39,$12       /* +3 */
	sf $47,$24,$3               /* +0 */            ; shufb $5,$44,$44,$21
	fm $49,$9,$46               /* +0 */            ; shufb $50,$39,$46,$7        /* +2 */
	ai $16,$40,128              /* +0 */            ; shufb $17,$36,$41,$2        /* +1 */
	ai $18,$25,-16              /* +0 */            ; shufb $19,$44,$44,$26
	fma $32,$14,$38,$27         /* +2 */            ; shufb $20,$39,$46,$8        /* +2 */
	fma $33,$6,$45,$31          /* +2 */            ; lqd $51,96($4)              /* +0 */
	fma $34,$11,$50,$42         /* +1 */            ; shufb $21,$46,$17,$7        /* +2 */
	fm $52,$9,$17               /* +0 */            ; shufb $22,$44,$44,$28
	ai $23,$47,-16              /* +0 */            ; shufb $24,$39,$46,$12       /* +3 */
	nop                                             ; shufb $25,$46,$17,$8        /* +2 */
	fma $40,$5,$30,$32          /* +3 */            ; lqr $53,.LC4
	fma $54,$14,$48,$33         /* +2 */            ; shufb $26,$41,$51,$2        /* +1 */
	fma $55,$6,$20,$34          /* +2 */            ; lqd $42,0($3)
	fma $56,$11,$21,$49         /* +1 */            ; lqd $27,112($4)             /* +0 */
	nop                                             ; shufb $57,$10,$10,$35
	fm $28,$9,$26               /* +0 */            ; shufb $29,$44,$44,$37
	fma $47,$19,$43,$40         /* +4 */            ; shufb $30,$17,$26,$7        /* +2 */
	fma $58,$5,$39,$54          /* +3 */            ; shufb $31,$46,$17,$12       /* +3 */
	fma $59,$14,$24,$55         /* +2 */            ; rotqby $32,$42,$10
	fma $60,$6,$25,$56          /* +2 */            ; lqd $33,128($4)             /* +0 */
	sf $34,$57,$53                                  ; shufb $35,$51,$27,$2        /* +1 */
	fma $36,$11,$30,$52         /* +1 */            ; shufb $37,$17,$26,$8        /* +2 */
	fma $49,$22,$45,$47         /* +5 */            ; lnop
	fma $38,$19,$50,$58         /* +4 */
	fma $39,$5,$46,$59          /* +3 */
	fma $40,$14,$31,$60         /* +2 */            ; hbrr .L1,.L2
	fma $41,$29,$48,$49         /* +5 */            ; brz $15,.L3                 /* +5 */
	/* kernel */
.L2:
	fma $4,$22,$20,$38          /* +5 */            ; shufb $42,$26,$35,$7        /* +2 */
	fma $43,$6,$37,$36          /* +2 */            ; hbrp                        /* +0 */
	ai $44,$15,16               /* +5 */            ; shufb $45,$17,$26,$12       /* +3 */
	fma $46,$19,$21,$39         /* +4 */            ; shufb $47,$32,$41,$34       /* +6 */
	fma $48,$11,$42,$28         /* +1 */            ; lqx $49,$44,$16             /* +0 */
	fma $3,$5,$17,$40           /* +3 */            ; shufb $17,$27,$33,$2        /* +1 */
	fma $50,$29,$24,$4          /* +5 */            ; shufb $20,$26,$35,$8        /* +2 */
	fm $38,$9,$35               /* +0 */            ; stqx $47,$44,$18            /* +6 */
	fma $15,$14,$45,$43         /* +2 */            ; brz $44,.L4                 /* +5 */
	fma $36,$22,$25,$46         /* +5 */            ; shufb $21,$35,$17,$7        /* +2 */
	fma $28,$6,$20,$48          /* +2 */            ; lnop
	ai $51,$44,16               /* +5 */            ; shufb $24,$26,$35,$12       /* +3 */
	fma $4,$19,$30,$3           /* +4 */            ; shufb $39,$41,$50,$34       /* +6 */
	fma $40,$11,$21,$38         /* +1 */            ; lqx $27,$51,$16             /* +0 */
	fma $43,$5,$26,$15          /* +3 */            ; shufb $26,$33,$49,$2        /* +1 */
	fma $32,$29,$31,$36         /* +5 */            ; shufb $25,$35,$17,$8        /* +2 */
	fm $46,$9,$17               /* +0 */            ; stqx $39,$51,$18            /* +6 */
	fma $44,$14,$24,$28         /* +2 */            ; brz $51,.L5                 /* +5 */
	fma $47,$22,$37,$4          /* +5 */            ; shufb $30,$17,$26,$7        /* +2 */
	fma $48,$6,$25,$40          /* +2 */            ; lnop
	ai $15,$51,16               /* +5 */            ; shufb $31,$35,$17,$12       /* +3 */
	fma $38,$19,$42,$43         /* +4 */            ; shufb $52,$50,$32,$34       /* +6 */
	fma $36,$11,$30,$46         /* +1 */            ; lqx $33,$15,$16             /* +0 */
	fma $39,$5,$35,$44          /* +3 */            ; shufb $35,$49,$27,$2        /* +1 */
	fma $41,$29,$45,$47         /* +5 */            ; shufb $37,$17,$26,$8        /* +2 */
	fm $28,$9,$26               /* +0 */            ; stqx $52,$15,$18            /* +6 */
	fma $40,$14,$31,$48         /* +2 */            ; .L1: brnz $15,.L2                /* +5 */
	/* end of kernel */
	ori $50,$41,0
	ori $41,$32,0
	/* epilog */
	a $3,$15,$23                /* +0 */            ; br .L6
.L5:
	ori $41,$50,0
	ori $50,$32,0
	a $3,$51,$23                /* +0 */            ; br .L6
	nop
.L4:
	a $3,$44,$23                /* +0 */
.L6:
	il $4,4                                         ; shufb $42,$41,$50,$34
	ai $2,$1,-16                                    ; shufb $5,$50,$50,$34
	mpya $6,$13,$4,$10                              ; fsmbi $7,65535
	il $8,15                                        ; hbr .L7,$0
	cgti $9,$6,16
	ai $11,$6,-1
	selb $12,$2,$3,$9                               ; fsm $14,$9
	andi $15,$11,-16                                ; lnop
	nand $16,$11,$8                                 ; stqd $42,0($12)
	                                                  lqx $17,$3,$15
	selb $18,$42,$5,$14
	                                                  rotqmby $4,$7,$16
	selb $10,$18,$17,$4
	                                                  stqx $10,$3,$15
.L7:
	                                                  bi $0
.L3:
	ori $50,$41,0
	ori $41,$32,0
	                                                  br .L6
	.size	fir8,.-fir8

	.align	3
	.global	fir
	.type	fir,@function
fir:
	cgti $11,$6,0                                   ; hbrp
	nop                                             ; biz $11,$0
	andi $16,$7,-4                                  ; lqr $29,.LC4
	il $2,4                                         ; lqd $18,0($3)
	mpyui $27,$16,4                                 ; lqr $8,.LC0
	mpyh $28,$16,$2                                 ; lqr $9,.LC3
	ai $26,$6,-1                                    ; lqr $10,.LC2
	andi $11,$3,15                                  ; lqr $12,.LC1
	ilh $13,771                                     ; fsmbi $14,0
	andi $22,$5,15                                  ; rotqby $15,$18,$11
	andi $24,$4,15                                  ; shufb $30,$11,$11,$13
	cgti $31,$7,0                                   ; shufb $32,$22,$22,$13
	rotmai $33,$26,-4                               ; shufb $34,$24,$24,$13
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
.L15:
	ai $21,$21,-1                                   ; brz $24,.L8
	ori $49,$5,0                                    ; lqd $42,0($5)
	ori $50,$4,0

	/* fir: 24 cycles a trip, bound 24 (recurrence), 2 stages, 55 registers, 200 bytes
	   loop stats:
	       resmii : 19       (resource constrained)
	       recmii : 24 (*)   (recurrence constrained)
	   resource usage:
	       even pipe : 19 inst. (100% use) (*)
	           FX[3] SP[16]
	       odd pipe : 12 inst. (63% use)
	           SH[9] LS[2] BR[1]
	   misc:
	       linear schedule = 36 cycles (for information only) */
	/* prolog */
	                                                  lqd $29,16($5)              /* +0 */
	ori $52,$6,0                                    ; lqd $44,0($4)
	il $54,0                                        ; lqd $45,16($4)
	il $53,0                                        ; lqd $47,32($4)
	                                                  lqd $48,48($4)
	                                                  lqd $30,64($4)
	                                                  shufb $31,$42,$29,$25       /* +0 */
	                                                  lqd $32,80($4)              /* +0 */
	                                                  shufb $57,$44,$45,$7
	                                                  shufb $33,$45,$47,$7
	                                                  shufb $34,$31,$31,$26       /* +0 */
	                                                  shufb $35,$47,$48,$7
	nop                                             ; shufb $36,$48,$30,$7
	ori $51,$33,0                                   ; shufb $37,$57,$33,$12
	fma $38,$34,$57,$14         /* +0 */            ; shufb $39,$31,$31,$18       /* +0 */
	il $48,0                                        ; shufb $40,$57,$33,$9
	                                                  shufb $41,$57,$33,$10
	                                                  shufb $42,$33,$35,$9
	                                                  shufb $43,$33,$35,$10
	                                                  shufb $44,$33,$35,$12
	                                                  shufb $45,$35,$36,$9
	                                                  shufb $46,$35,$36,$10
	nop                                             ; shufb $47,$35,$36,$12
	/* kernel */
.L10:
	fma $55,$34,$33,$53         /* +1 */            ; shlqbyi $33,$35,0           /* +1 */
	fma $56,$34,$35,$54         /* +1 */            ; shlqbyi $35,$36,0           /* +1 */
	fma $57,$39,$37,$38         /* +1 */            ; hbrr .L9,.L10               /* +0 */
	ori $58,$29,0               /* +1 */            ; shufb $36,$30,$32,$7        /* +1 */
	ori $37,$44,0               /* +1 */            ; shufb $59,$31,$31,$17       /* +1 */
	fma $60,$34,$35,$48         /* +1 */            ; lqd $29,32($49)             /* +0 */
	fma $61,$39,$44,$55         /* +1 */            ; shlqbyi $44,$47,0           /* +1 */
	fma $62,$39,$47,$56         /* +1 */            ; shufb $47,$35,$36,$12       /* +1 */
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
	fma $48,$64,$45,$56         /* +1 */            ; .L9: brnz $52,.L10               /* +1 */
	/* end of kernel */
.L18:
	a $61,$4,$19                                    ; brz $28,.L11

	/* fir: 14 cycles a trip, bound 14 (odd pipe), 2 stages, 49 registers, 148 bytes
	   loop stats:
	       resmii : 14 (*)   (resource constrained)
	       recmii : 6        (recurrence constrained)
	   resource usage:
	       even pipe : 9 inst. (64% use)
	           FX[5] SP[4]
	       odd pipe : 14 inst. (100% use) (*)
	           SH[7] LS[6] BR[1]
	   misc:
	       linear schedule = 18 cycles (for information only) */
	/* prolog */
	andi $62,$61,15             /* +0 */            ; lqd $57,0($27)              /* +0 */
	il $58,28                   /* +0 */            ; lqd $59,0($61)              /* +0 */
	ai $56,$61,4                /* +0 */            ; shufb $60,$62,$62,$13       /* +0 */
	il $29,44                   /* +0 */            ; lqd $30,16($61)             /* +0 */
	nop                                             ; hbrr .L12,.L13
	il $31,60                   /* +0 */            ; rotqbyi $36,$20,0
	il $32,4                    /* +0 */            ; rotqbyi $35,$27,0
	il $33,-4                   /* +0 */
	il $34,12                   /* +0 */
	/* kernel */
.L13:
	                                                  lqx $37,$56,$58             /* +1 */
	                                                  rotqby $38,$57,$35          /* +1 */
	a $39,$60,$8                /* +1 */            ; lqx $40,$56,$29             /* +1 */
	                                                  lqx $41,$56,$31             /* +1 */
	                                                  shufb $42,$59,$30,$39       /* +1 */
	andi $43,$56,15             /* +0 */            ; shufb $44,$38,$38,$26       /* +1 */
	nop                                             ; shufb $45,$30,$37,$39       /* +1 */
	ai $56,$56,4                /* +0 */            ; lqx $57,$35,$32             /* +0 */
	ai $35,$35,4                /* +1 */            ; shufb $46,$37,$40,$39       /* +1 */
	fma $55,$44,$42,$55         /* +1 */            ; shufb $47,$40,$41,$39       /* +1 */
	fma $53,$44,$45,$53         /* +1 */            ; shufb $60,$43,$43,$13       /* +0 */
	ai $36,$36,-1               /* +1 */            ; lqx $59,$56,$33             /* +0 */
	fma $54,$44,$46,$54         /* +1 */            ; lqx $30,$56,$34             /* +0 */
	fma $48,$44,$47,$48         /* +1 */            ; .L12: brnz $36,.L13               /* +1 */
	/* end of kernel */
.L11:
	                                                  hbrr .L14,.L15
	                                                  brz $21,.L16
	ai $4,$4,64                 /* in */            ; shufb $37,$15,$55,$22
	ori $15,$48,0                                   ; shufb $38,$55,$53,$22
	                                                  shufb $39,$53,$54,$22
	                                                  shufb $40,$54,$48,$22
	                                                  stqd $37,0($3)
	                                                  stqd $38,16($3)
	                                                  stqd $39,32($3)
	                                                  stqd $40,48($3)
	ai $3,$3,64                 /* out */           ; .L14: br .L15
.L16:
	mpya $29,$23,$2,$11                             ; shufb $30,$15,$55,$22
	ai $31,$1,-16                                   ; shufb $32,$55,$53,$22
	ai $33,$1,-32                                   ; shufb $34,$53,$54,$22
	ai $35,$1,-48                                   ; shufb $36,$54,$48,$22
	ai $37,$1,-64                                   ; shufb $38,$48,$48,$22
	il $39,15                                       ; fsmbi $4,65535
	nop
	cgti $2,$29,16
	cgti $5,$29,32                                  ; hbr .L17,$0
	cgti $6,$29,48                                  ; fsm $7,$2
	cgti $8,$29,64                                  ; fsm $9,$5
	ai $10,$29,-1                                   ; fsm $11,$6
	selb $12,$31,$3,$2                              ; fsm $13,$8
	selb $14,$33,$3,$5                              ; lnop
	selb $15,$35,$3,$6                              ; stqd $30,0($12)
	selb $16,$37,$3,$8                              ; stqd $32,16($14)
	selb $17,$30,$32,$7                             ; stqd $34,32($15)
	andi $18,$10,-16                                ; stqd $36,48($16)
	selb $19,$17,$34,$9                             ; lnop
	nand $2,$10,$39                                 ; lqx $20,$3,$18
	selb $5,$19,$36,$11                             ; rotqmby $6,$4,$2
	selb $12,$5,$38,$13
	selb $8,$12,$20,$6
	                                                  stqx $8,$3,$18
.L17:
	                                                  bi $0
.L8:
	il $48,0                                        ; fsmbi $55,0
	il $54,0                                        ; fsmbi $53,0
	                                                  br .L18
	.size	fir,.-fir

	.align	3
	.global	fir8_scalar
	.type	fir8_scalar,@function
fir8_scalar:
	cgti $7,$6,0                                    ; hbrp
	nop                                             ; biz $7,$0
	ai $12,$5,4                 /* h */             ; lqd $10,0($5)
	ai $9,$4,4                  /* in */            ; lqd $11,0($4)
	ai $14,$5,8                 /* h */             ; lqd $13,0($12)
	ai $15,$4,8                 /* in */            ; lqd $16,0($9)

	/* fir8_scalar: 16 cycles a trip, bound 16 (even pipe), 4 stages, 33 registers, 352 bytes
	   loop stats:
	       resmii : 16 (*)   (resource constrained)
	       recmii : 11       (recurrence constrained)
	   resource usage:
	       even pipe : 16 inst. (100% use) (*)
	           FX[8] SP[8]
	       odd pipe : 13 inst. (81% use)
	           SH[9] LS[3] BR[1]
	   misc:
	       linear schedule = 55 cycles (for information only) */
	/* prolog */
	ai $2,$4,4                  /* +0 */            ; lqd $17,0($14)
	ai $21,$5,12                /* h */             ; lqd $29,0($15)
	ai $18,$4,12                /* in */            ; rotqby $7,$10,$5
	ai $19,$4,8                 /* +0 in */         ; rotqby $20,$11,$4
	ai $23,$4,12                /* +1 in */         ; rotqby $8,$13,$12
	ai $36,$5,20                /* h */             ; rotqby $22,$16,$2           /* +0 */
	ai $37,$5,24                /* h */             ; rotqby $9,$17,$14
	fm $24,$7,$20               /* +0 sum */        ; lqd $25,0($21)
	ai $39,$5,28                /* h */             ; lqd $10,0($18)
	ai $28,$4,24                /* in */            ; rotqby $30,$29,$19          /* +1 */
	ai $11,$4,8                 /* +0 */            ; lqd $33,16($5)
	fm $12,$7,$22               /* +0 sum */        ; lqd $13,16($4)
	ai $31,$4,20                /* in */            ; lqd $38,0($36)
	fma $32,$8,$22,$24          /* +1 sum */        ; rotqby $14,$25,$21
	sf $26,$3,$4                /* +0 */            ; rotqby $40,$10,$23          /* +1 */
	il $15,4                    /* +0 */            ; lqd $41,0($37)
	ai $16,$26,32               /* +0 */            ; lqd $42,0($39)
	ai $17,$3,-4                /* +0 */            ; lqd $18,0($28)
	ai $19,$6,1                 /* +0 */            ; rotqby $20,$29,$11          /* +0 */
	fma $43,$9,$30,$32          /* +1 sum */        ; lqd $21,0($31)
	ai $22,$1,-20               /* +0 */            ; rotqby $23,$33,$5
	ai $24,$4,20                /* +1 in */         ; rotqby $25,$13,$4           /* +1 */
	ai $26,$4,24                /* +1 in */         ; rotqby $27,$38,$36
	ai $3,$4,28                 /* +1 in */         ; rotqby $28,$41,$37
	ai $6,$2,8                  /* +0 in */         ; rotqby $29,$42,$39
	fma $30,$14,$40,$43         /* +1 sum */        ; hbrr .L19,.L20
	/* kernel */
.L20:
	fma $5,$8,$20,$12           /* +1 sum */        ; rotqby $33,$18,$31          /* +3 */
	fm $34,$7,$20               /* +0 sum */        ; rotqby $35,$18,$26          /* +2 */
	fma $36,$23,$25,$30         /* +2 sum */        ; rotqby $4,$10,$6            /* +1 */
	ai $37,$2,12                /* +1 in */         ; rotqby $38,$21,$24          /* +2 */
	fma $39,$29,$33,$32         /* +3 sum */        ; lqd $40,0($17)              /* +3 */
	ai $41,$2,20                /* +1 in */         ; shlqbyi $42,$21,0           /* +2 */
	fma $43,$9,$4,$5            /* +1 sum */        ; cwd $12,0($17)              /* +3 */
	ai $20,$2,24                /* +1 in */         ; rotqby $26,$13,$37          /* +1 */
	fma $25,$27,$38,$36         /* +2 sum */        ; lqx $21,$17,$16             /* +2 */
	ai $31,$2,28                /* +1 in */         ; rotqby $6,$42,$2            /* +1 */
	ai $2,$11,4                 /* +0 in */         ; shufb $24,$39,$40,$12       /* +3 */
	ai $30,$11,8                /* +0 in */         ; shlqbyi $33,$13,0           /* +1 */
	fma $4,$14,$26,$43          /* +1 sum */        ; rotqby $5,$10,$2            /* +0 */
	ai $44,$19,-1               /* +3 n */          ; shlqbyi $37,$17,0           /* +2 */
	fma $32,$28,$35,$25         /* +2 sum */        ; stqx $24,$22,$15            /* +3 */
	ai $36,$17,4                /* +3 out */        ; biz $44,$0                  /* +3 */
	fma $38,$8,$5,$34           /* +1 sum */        ; rotqby $39,$21,$3           /* +3 */
	fm $12,$7,$5                /* +0 sum */        ; rotqby $40,$21,$20          /* +2 */
	fma $43,$23,$6,$4           /* +2 sum */        ; rotqby $19,$33,$30          /* +1 */
	ai $45,$11,12               /* +1 in */         ; rotqby $35,$18,$41          /* +2 */
	fma $46,$29,$39,$32         /* +3 sum */        ; lqd $47,0($36)              /* +3 */
	ai $24,$11,20               /* +1 in */         ; shlqbyi $13,$18,0           /* +2 */
	fma $34,$9,$19,$38          /* +1 sum */        ; cwd $48,0($36)              /* +3 */
	ai $26,$11,24               /* +1 in */         ; rotqby $5,$42,$45           /* +1 */
	fma $4,$27,$35,$43          /* +2 sum */        ; lqx $18,$36,$16             /* +2 */
	ai $3,$11,28                /* +1 in */         ; rotqby $25,$13,$11          /* +1 */
	ai $11,$2,4                 /* +0 in */         ; shufb $39,$46,$47,$48       /* +3 */
	ai $6,$2,8                  /* +0 in */         ; shlqbyi $10,$42,0           /* +1 */
	fma $30,$14,$5,$34          /* +1 sum */        ; rotqby $20,$33,$11          /* +0 */
	ai $19,$44,-1               /* +3 n */          ; shlqbyi $22,$36,0           /* +2 */
	fma $32,$28,$40,$4          /* +2 sum */        ; stqx $39,$37,$15            /* +3 */
	ai $17,$36,4                /* +3 out */        ; .L19: brnz $19,.L20               /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	fir8_scalar,.-fir8_scalar

	.align	3
	.global	fir_scalar
	.type	fir_scalar,@function
fir_scalar:
	cgti $11,$6,0                                   ; biz $11,$0
	cgti $8,$7,0
.L25:
	                                                  hbrr .L21,.L22
	il $17,0                    /* sum */           ; brz $8,.L23

	/* fir_scalar: 6 cycles a trip, bound 6 (recurrence), 3 stages, 18 registers, 88 bytes
	   loop stats:
	       resmii : 5        (resource constrained)
	       recmii : 6 (*)    (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (80% use)
	           FX[3] SP[1]
	       odd pipe : 5 inst. (100% use) (*)
	           SH[2] LS[2] BR[1]
	   misc:
	       linear schedule = 12 cycles (for information only) */
	/* prolog */
	il $9,4                     /* +0 */            ; lqd $20,0($4)               /* +0 */
	ai $10,$4,4                 /* +0 */            ; lqd $21,0($5)               /* +0 */
	ai $11,$5,4                 /* +0 */            ; lqx $12,$4,$9               /* +0 */
	il $17,0                    /* sum */           ; lqx $13,$5,$9               /* +0 */
	ori $16,$7,0                /* taps */          ; rotqby $14,$20,$4           /* +1 */
	nop                                             ; rotqby $15,$21,$5           /* +1 */
	/* kernel */
.L22:
	ori $18,$12,0               /* +1 */            ; lqx $12,$10,$9              /* +0 */
	ori $19,$13,0               /* +1 */            ; lqx $13,$11,$9              /* +0 */
	fma $17,$15,$14,$17         /* +2 sum */        ; lnop
	ai $16,$16,-1               /* +2 taps */       ; rotqby $14,$18,$10          /* +1 */
	ai $10,$10,4                /* +1 in */         ; rotqby $15,$19,$11          /* +1 */
	ai $11,$11,4                /* +1 h */          ; .L21: brnz $16,.L22               /* +2 */
	/* end of kernel */
.L23:
	                                                  hbrr .L24,.L25
	ai $6,$6,-1                 /* n */
	                                                  lqd $20,0($3)
	ai $4,$4,4                  /* in */
	                                                  cwd $21,0($3)
	                                                  shufb $18,$17,$20,$21
	                                                  stqd $18,0($3)
	ai $3,$3,4                  /* out */
.L24:
	                                                  brnz $6,.L25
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
