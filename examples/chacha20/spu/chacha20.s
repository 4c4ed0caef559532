	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	chacha8_xor
	.type	chacha8_xor,@function
chacha8_xor:
	ila $23,66051                                   ; lqd $27,48($4)
	ilhu $25,1029                                   ; lqd $20,0($4)
	ilhu $26,2057                                   ; lqd $22,16($4)
	ilhu $28,3085                                   ; lqd $29,32($4)
	iohl $25,1543                                   ; lqr $19,.LC0
	iohl $26,2571
	iohl $28,3599
	                                                  shufb $21,$27,$27,$23       /* initial */
	cgti $30,$5,0
	                                                  shufb $2,$20,$20,$23        /* initial */
	                                                  shufb $6,$20,$20,$25        /* initial */
	                                                  shufb $7,$20,$20,$26        /* initial */
	a $8,$21,$19                /* counter */
	                                                  shufb $9,$20,$20,$28        /* initial */
	                                                  shufb $4,$22,$22,$23        /* initial */
	                                                  shufb $10,$22,$22,$25       /* initial */
	                                                  shufb $11,$22,$22,$26       /* initial */
	                                                  shufb $12,$22,$22,$28       /* initial */
	                                                  shufb $13,$29,$29,$23       /* initial */
	                                                  shufb $14,$29,$29,$25       /* initial */
	                                                  shufb $15,$29,$29,$26       /* initial */
	                                                  shufb $16,$29,$29,$28       /* initial */
	                                                  shufb $17,$27,$27,$25       /* initial */
	                                                  shufb $18,$27,$27,$26       /* initial */
	                                                  shufb $19,$27,$27,$28       /* initial */
	                                                  biz $30,$0
	il $20,4
	                                                  lqr $21,.LC1                /* left */
	                                                  lqr $22,.LC2                /* right */
	                                                  lqr $23,.LC3                /* left */
	                                                  lqr $24,.LC4                /* right */
	                                                  hbrr .L1,.L2
	                                                  br .L3
.L4:
	a $45,$29,$2                /* x */             ; lqd $49,0($3)
	a $51,$30,$6                /* x */             ; lqd $50,64($3)
	a $52,$31,$7                /* x */             ; lqd $48,128($3)
	a $46,$32,$9                /* x */             ; lqd $47,192($3)
	a $53,$33,$4                /* x */             ; shufb $54,$45,$52,$21       /* a */
	a $55,$34,$10               /* x */             ; shufb $26,$51,$46,$21       /* b */
	a $27,$35,$11               /* x */             ; shufb $28,$45,$52,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$51,$46,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $56,$53,$27,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$55,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$53,$27,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$55,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $45,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $46,$32,$34,$21       /* b */
	a $37,$43,$18               /* x */             ; shufb $51,$31,$33,$22       /* c */
	a $38,$44,$19               /* x */             ; shufb $52,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $27,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $53,$54,$26,$23
	                                                  shufb $55,$54,$26,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$49,$53                                 ; lqd $42,144($3)
	xor $63,$50,$55                                 ; lqd $43,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $44,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$48,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$56,$57,$23
	                                                  shufb $64,$56,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$47,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $49,$45,$46,$23
	xor $26,$41,$64                                 ; shufb $53,$45,$46,$24
	xor $28,$42,$66                                 ; shufb $30,$51,$52,$23
	xor $50,$43,$68                                 ; shufb $54,$51,$52,$24
	xor $48,$31,$49                                 ; shufb $55,$27,$39,$23
	xor $47,$33,$53                                 ; shufb $56,$27,$39,$24
	xor $40,$32,$30                                 ; shufb $57,$29,$8,$23
	xor $41,$34,$54                                 ; shufb $45,$29,$8,$24
	xor $42,$44,$55                                 ; stqd $38,0($3)
	xor $43,$35,$56                                 ; stqd $63,64($3)
	xor $31,$36,$57                                 ; stqd $65,128($3)
	xor $33,$37,$45                                 ; stqd $67,192($3)
	ori $8,$25,0                /* counter */       ; stqd $69,16($3)
	                                                  stqd $26,80($3)
	                                                  stqd $28,144($3)
	                                                  stqd $50,208($3)
	                                                  stqd $48,32($3)
	                                                  hbrp
	                                                  stqd $47,96($3)
	                                                  stqd $40,160($3)
	                                                  stqd $41,224($3)
	                                                  stqd $42,48($3)
	                                                  stqd $43,112($3)
	                                                  stqd $31,176($3)
	                                                  stqd $33,240($3)
	ai $3,$3,256                /* chunk */         ; biz $5,$0
.L3:
	ai $25,$8,4                 /* counter */

	/* chacha8_xor: 88 cycles a trip, bound 81 (even pipe), 1 stage, 43 registers, 444 bytes, 15 cycles to enter and leave
	   loop stats:
	       resmii : 81 (*)   (resource constrained)
	       recmii : 64       (recurrence constrained)
	   resource usage:
	       even pipe : 81 inst. (100% use) (*)
	           FX[65] WS[16]
	       odd pipe : 19 inst. (23% use)
	           SH[16] BR[1] HB[2]
	   misc:
	       linear schedule = 97 cycles (for information only)
	       before rewrites: even pipe 97, odd pipe 1, recurrence 64 */
	/* prolog */
	                                                  lqr $26,.LC5                /* +0 */
	ori $29,$2,0                /* state */         ; lqr $27,.LC6                /* +0 */
	ori $33,$4,0                /* state */         ; rotqbyi $28,$20,0
	ori $41,$8,0                /* state */         ; rotqbyi $40,$16,0           /* state */
	ori $30,$6,0                /* state */         ; rotqbyi $39,$15,0           /* state */
	ori $34,$10,0               /* state */         ; rotqbyi $44,$19,0           /* state */
	ori $42,$17,0               /* state */         ; rotqbyi $36,$12,0           /* state */
	ori $37,$13,0               /* state */         ; rotqbyi $32,$9,0            /* state */
	ori $31,$7,0                /* state */         ; rotqbyi $38,$14,0           /* state */
	ori $35,$11,0               /* state */         ; rotqbyi $43,$18,0           /* state */
	/* kernel */
.L2:
	                                                  hbrp                        /* +0 */
	a $45,$29,$33               /* +0 state */
	                                                  hbrp                        /* +0 */
	xor $46,$41,$45             /* +0 */
	                                                  shufb $47,$46,$46,$26       /* +0 state */
	a $48,$30,$34               /* +0 state */
	xor $49,$42,$48             /* +0 */
	a $50,$37,$47               /* +0 state */
	a $51,$31,$35               /* +0 state */      ; shufb $52,$49,$49,$26       /* +0 state */
	xor $53,$33,$50             /* +0 */            ; lnop
	xor $54,$43,$51             /* +0 */
	roti $55,$53,12             /* +0 state */
	a $56,$38,$52               /* +0 state */
	a $29,$32,$36               /* +0 state */
	xor $41,$34,$56             /* +0 */            ; shufb $46,$54,$54,$26       /* +0 state */
	a $30,$45,$55               /* +0 state */
	xor $42,$44,$29             /* +0 */
	roti $37,$41,12             /* +0 state */
	a $31,$39,$46               /* +0 state */
	xor $49,$47,$30             /* +0 */            ; shufb $33,$42,$42,$26       /* +0 state */
	xor $43,$35,$31             /* +0 */            ; lnop
	a $53,$48,$37               /* +0 state */
	roti $38,$43,12             /* +0 state */
	a $32,$40,$33               /* +0 state */
	xor $34,$52,$53             /* +0 */
	xor $54,$36,$32             /* +0 */            ; shufb $45,$49,$49,$27       /* +0 state */
	a $44,$51,$38               /* +0 state */      ; shufb $41,$34,$34,$27       /* +0 state */
	roti $39,$54,12             /* +0 state */      ; lnop
	xor $47,$46,$44             /* +0 */
	a $42,$50,$45               /* +0 state */
	a $35,$56,$41               /* +0 state */      ; shufb $48,$47,$47,$27       /* +0 state */
	a $43,$29,$39               /* +0 state */
	xor $40,$37,$35             /* +0 */
	xor $52,$33,$43             /* +0 */
	a $36,$31,$48               /* +0 state */
	roti $49,$40,7              /* +0 state */      ; shufb $51,$52,$52,$27       /* +0 state */
	xor $34,$38,$36             /* +0 */
	xor $54,$55,$42             /* +0 */
	roti $46,$34,7              /* +0 state */
	a $50,$32,$51               /* +0 state */
	a $56,$30,$49               /* +0 state */
	xor $47,$39,$50             /* +0 */
	xor $29,$51,$56             /* +0 */
	roti $37,$54,7              /* +0 state */
	roti $33,$47,7              /* +0 state */      ; shufb $57,$29,$29,$26       /* +0 state */
	a $40,$53,$46               /* +0 state */
	ai $28,$28,-1               /* +0 */
	xor $31,$45,$40             /* +0 */
	a $38,$36,$57               /* +0 state */
	a $52,$44,$33               /* +0 state */      ; shufb $34,$31,$31,$26       /* +0 state */
	xor $30,$49,$38             /* +0 */            ; lnop
	xor $32,$41,$52             /* +0 */
	roti $51,$30,12             /* +0 state */
	a $54,$50,$34               /* +0 state */
	a $47,$43,$37               /* +0 state */
	xor $39,$46,$54             /* +0 */            ; shufb $53,$32,$32,$26       /* +0 state */
	a $29,$56,$51               /* +0 state */      ; lnop
	xor $45,$48,$47             /* +0 */
	roti $55,$39,12             /* +0 state */
	a $58,$42,$53               /* +0 state */      ; shufb $59,$45,$45,$26       /* +0 state */
	xor $36,$57,$29             /* +0 */            ; lnop
	xor $49,$33,$58             /* +0 */
	a $30,$40,$55               /* +0 state */
	a $50,$35,$59               /* +0 state */
	roti $60,$49,12             /* +0 state */
	xor $46,$37,$50             /* +0 */            ; shufb $44,$36,$36,$27       /* +0 state */
	xor $56,$34,$30             /* +0 */
	roti $48,$46,12             /* +0 state */
	a $31,$52,$60               /* +0 state */      ; shufb $41,$56,$56,$27       /* +0 state */
	a $39,$38,$44               /* +0 state */      ; lnop
	xor $45,$53,$31             /* +0 */
	a $32,$47,$48               /* +0 state */
	a $40,$54,$41               /* +0 state */
	xor $57,$59,$32             /* +0 */
	xor $49,$51,$39             /* +0 */            ; shufb $42,$45,$45,$27       /* +0 state */
	xor $61,$55,$40             /* +0 */            ; shufb $43,$57,$57,$27       /* +0 state */
	roti $34,$49,7              /* +0 state */      ; lnop
	roti $35,$61,7              /* +0 state */
	a $37,$58,$42               /* +0 state */
	a $38,$50,$43               /* +0 state */
	xor $46,$60,$37             /* +0 */
	xor $47,$48,$38             /* +0 */
	roti $36,$46,7              /* +0 state */
	roti $33,$47,7              /* +0 state */      ; brz $28,.L4                 /* +0 */
.L1:
	                                                  br .L2                      /* +0 */
	.size	chacha8_xor,.-chacha8_xor

	.align	3
	.global	chacha20_xor
	.type	chacha20_xor,@function
chacha20_xor:
	ila $23,66051                                   ; lqd $27,48($4)
	ilhu $25,1029                                   ; lqd $20,0($4)
	ilhu $26,2057                                   ; lqd $22,16($4)
	ilhu $28,3085                                   ; lqd $29,32($4)
	iohl $25,1543                                   ; lqr $19,.LC0
	iohl $26,2571
	iohl $28,3599
	                                                  shufb $21,$27,$27,$23       /* initial */
	cgti $30,$5,0
	                                                  shufb $2,$20,$20,$23        /* initial */
	                                                  shufb $6,$20,$20,$25        /* initial */
	                                                  shufb $7,$20,$20,$26        /* initial */
	a $8,$21,$19                /* counter */
	                                                  shufb $9,$20,$20,$28        /* initial */
	                                                  shufb $4,$22,$22,$23        /* initial */
	                                                  shufb $10,$22,$22,$25       /* initial */
	                                                  shufb $11,$22,$22,$26       /* initial */
	                                                  shufb $12,$22,$22,$28       /* initial */
	                                                  shufb $13,$29,$29,$23       /* initial */
	                                                  shufb $14,$29,$29,$25       /* initial */
	                                                  shufb $15,$29,$29,$26       /* initial */
	                                                  shufb $16,$29,$29,$28       /* initial */
	                                                  shufb $17,$27,$27,$25       /* initial */
	                                                  shufb $18,$27,$27,$26       /* initial */
	                                                  shufb $19,$27,$27,$28       /* initial */
	                                                  biz $30,$0
	il $20,10
	                                                  lqr $21,.LC1                /* left */
	                                                  lqr $22,.LC2                /* right */
	                                                  lqr $23,.LC3                /* left */
	                                                  lqr $24,.LC4                /* right */
	                                                  hbrr .L5,.L6
	                                                  br .L7
.L8:
	a $45,$29,$2                /* x */             ; lqd $49,0($3)
	a $51,$30,$6                /* x */             ; lqd $50,64($3)
	a $52,$31,$7                /* x */             ; lqd $48,128($3)
	a $46,$32,$9                /* x */             ; lqd $47,192($3)
	a $53,$33,$4                /* x */             ; shufb $54,$45,$52,$21       /* a */
	a $55,$34,$10               /* x */             ; shufb $26,$51,$46,$21       /* b */
	a $27,$35,$11               /* x */             ; shufb $28,$45,$52,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$51,$46,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $56,$53,$27,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$55,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$53,$27,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$55,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $45,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $46,$32,$34,$21       /* b */
	a $37,$43,$18               /* x */             ; shufb $51,$31,$33,$22       /* c */
	a $38,$44,$19               /* x */             ; shufb $52,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $27,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $53,$54,$26,$23
	                                                  shufb $55,$54,$26,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$49,$53                                 ; lqd $42,144($3)
	xor $63,$50,$55                                 ; lqd $43,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $44,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$48,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$56,$57,$23
	                                                  shufb $64,$56,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$47,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $49,$45,$46,$23
	xor $26,$41,$64                                 ; shufb $53,$45,$46,$24
	xor $28,$42,$66                                 ; shufb $30,$51,$52,$23
	xor $50,$43,$68                                 ; shufb $54,$51,$52,$24
	xor $48,$31,$49                                 ; shufb $55,$27,$39,$23
	xor $47,$33,$53                                 ; shufb $56,$27,$39,$24
	xor $40,$32,$30                                 ; shufb $57,$29,$8,$23
	xor $41,$34,$54                                 ; shufb $45,$29,$8,$24
	xor $42,$44,$55                                 ; stqd $38,0($3)
	xor $43,$35,$56                                 ; stqd $63,64($3)
	xor $31,$36,$57                                 ; stqd $65,128($3)
	xor $33,$37,$45                                 ; stqd $67,192($3)
	ori $8,$25,0                /* counter */       ; stqd $69,16($3)
	                                                  stqd $26,80($3)
	                                                  stqd $28,144($3)
	                                                  stqd $50,208($3)
	                                                  stqd $48,32($3)
	                                                  hbrp
	                                                  stqd $47,96($3)
	                                                  stqd $40,160($3)
	                                                  stqd $41,224($3)
	                                                  stqd $42,48($3)
	                                                  stqd $43,112($3)
	                                                  stqd $31,176($3)
	                                                  stqd $33,240($3)
	ai $3,$3,256                /* chunk */         ; biz $5,$0
.L7:
	ai $25,$8,4                 /* counter */

	/* chacha20_xor: 88 cycles a trip, bound 81 (even pipe), 1 stage, 43 registers, 444 bytes, 15 cycles to enter and leave
	   loop stats:
	       resmii : 81 (*)   (resource constrained)
	       recmii : 64       (recurrence constrained)
	   resource usage:
	       even pipe : 81 inst. (100% use) (*)
	           FX[65] WS[16]
	       odd pipe : 19 inst. (23% use)
	           SH[16] BR[1] HB[2]
	   misc:
	       linear schedule = 97 cycles (for information only)
	       before rewrites: even pipe 97, odd pipe 1, recurrence 64 */
	/* prolog */
	                                                  lqr $26,.LC5                /* +0 */
	ori $29,$2,0                /* state */         ; lqr $27,.LC6                /* +0 */
	ori $33,$4,0                /* state */         ; rotqbyi $28,$20,0
	ori $41,$8,0                /* state */         ; rotqbyi $40,$16,0           /* state */
	ori $30,$6,0                /* state */         ; rotqbyi $39,$15,0           /* state */
	ori $34,$10,0               /* state */         ; rotqbyi $44,$19,0           /* state */
	ori $42,$17,0               /* state */         ; rotqbyi $36,$12,0           /* state */
	ori $37,$13,0               /* state */         ; rotqbyi $32,$9,0            /* state */
	ori $31,$7,0                /* state */         ; rotqbyi $38,$14,0           /* state */
	ori $35,$11,0               /* state */         ; rotqbyi $43,$18,0           /* state */
	/* kernel */
.L6:
	                                                  hbrp                        /* +0 */
	a $45,$29,$33               /* +0 state */
	                                                  hbrp                        /* +0 */
	xor $46,$41,$45             /* +0 */
	                                                  shufb $47,$46,$46,$26       /* +0 state */
	a $48,$30,$34               /* +0 state */
	xor $49,$42,$48             /* +0 */
	a $50,$37,$47               /* +0 state */
	a $51,$31,$35               /* +0 state */      ; shufb $52,$49,$49,$26       /* +0 state */
	xor $53,$33,$50             /* +0 */            ; lnop
	xor $54,$43,$51             /* +0 */
	roti $55,$53,12             /* +0 state */
	a $56,$38,$52               /* +0 state */
	a $29,$32,$36               /* +0 state */
	xor $41,$34,$56             /* +0 */            ; shufb $46,$54,$54,$26       /* +0 state */
	a $30,$45,$55               /* +0 state */
	xor $42,$44,$29             /* +0 */
	roti $37,$41,12             /* +0 state */
	a $31,$39,$46               /* +0 state */
	xor $49,$47,$30             /* +0 */            ; shufb $33,$42,$42,$26       /* +0 state */
	xor $43,$35,$31             /* +0 */            ; lnop
	a $53,$48,$37               /* +0 state */
	roti $38,$43,12             /* +0 state */
	a $32,$40,$33               /* +0 state */
	xor $34,$52,$53             /* +0 */
	xor $54,$36,$32             /* +0 */            ; shufb $45,$49,$49,$27       /* +0 state */
	a $44,$51,$38               /* +0 state */      ; shufb $41,$34,$34,$27       /* +0 state */
	roti $39,$54,12             /* +0 state */      ; lnop
	xor $47,$46,$44             /* +0 */
	a $42,$50,$45               /* +0 state */
	a $35,$56,$41               /* +0 state */      ; shufb $48,$47,$47,$27       /* +0 state */
	a $43,$29,$39               /* +0 state */
	xor $40,$37,$35             /* +0 */
	xor $52,$33,$43             /* +0 */
	a $36,$31,$48               /* +0 state */
	roti $49,$40,7              /* +0 state */      ; shufb $51,$52,$52,$27       /* +0 state */
	xor $34,$38,$36             /* +0 */
	xor $54,$55,$42             /* +0 */
	roti $46,$34,7              /* +0 state */
	a $50,$32,$51               /* +0 state */
	a $56,$30,$49               /* +0 state */
	xor $47,$39,$50             /* +0 */
	xor $29,$51,$56             /* +0 */
	roti $37,$54,7              /* +0 state */
	roti $33,$47,7              /* +0 state */      ; shufb $57,$29,$29,$26       /* +0 state */
	a $40,$53,$46               /* +0 state */
	ai $28,$28,-1               /* +0 */
	xor $31,$45,$40             /* +0 */
	a $38,$36,$57               /* +0 state */
	a $52,$44,$33               /* +0 state */      ; shufb $34,$31,$31,$26       /* +0 state */
	xor $30,$49,$38             /* +0 */            ; lnop
	xor $32,$41,$52             /* +0 */
	roti $51,$30,12             /* +0 state */
	a $54,$50,$34               /* +0 state */
	a $47,$43,$37               /* +0 state */
	xor $39,$46,$54             /* +0 */            ; shufb $53,$32,$32,$26       /* +0 state */
	a $29,$56,$51               /* +0 state */      ; lnop
	xor $45,$48,$47             /* +0 */
	roti $55,$39,12             /* +0 state */
	a $58,$42,$53               /* +0 state */      ; shufb $59,$45,$45,$26       /* +0 state */
	xor $36,$57,$29             /* +0 */            ; lnop
	xor $49,$33,$58             /* +0 */
	a $30,$40,$55               /* +0 state */
	a $50,$35,$59               /* +0 state */
	roti $60,$49,12             /* +0 state */
	xor $46,$37,$50             /* +0 */            ; shufb $44,$36,$36,$27       /* +0 state */
	xor $56,$34,$30             /* +0 */
	roti $48,$46,12             /* +0 state */
	a $31,$52,$60               /* +0 state */      ; shufb $41,$56,$56,$27       /* +0 state */
	a $39,$38,$44               /* +0 state */      ; lnop
	xor $45,$53,$31             /* +0 */
	a $32,$47,$48               /* +0 state */
	a $40,$54,$41               /* +0 state */
	xor $57,$59,$32             /* +0 */
	xor $49,$51,$39             /* +0 */            ; shufb $42,$45,$45,$27       /* +0 state */
	xor $61,$55,$40             /* +0 */            ; shufb $43,$57,$57,$27       /* +0 state */
	roti $34,$49,7              /* +0 state */      ; lnop
	roti $35,$61,7              /* +0 state */
	a $37,$58,$42               /* +0 state */
	a $38,$50,$43               /* +0 state */
	xor $46,$60,$37             /* +0 */
	xor $47,$48,$38             /* +0 */
	roti $36,$46,7              /* +0 state */
	roti $33,$47,7              /* +0 state */      ; brz $28,.L8                 /* +0 */
.L5:
	                                                  br .L6                      /* +0 */
	.size	chacha20_xor,.-chacha20_xor

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x00000000,0x00000001,0x00000002,0x00000003
.LC1:
	.long	0x00010203,0x10111213,0x04050607,0x14151617
.LC2:
	.long	0x08090a0b,0x18191a1b,0x0c0d0e0f,0x1c1d1e1f
.LC3:
	.long	0x03020100,0x13121110,0x07060504,0x17161514
.LC4:
	.long	0x0b0a0908,0x1b1a1918,0x0f0e0d0c,0x1f1e1d1c
.LC5:
	.long	0x02030001,0x06070405,0x0a0b0809,0x0e0f0c0d
.LC6:
	.long	0x01020300,0x05060704,0x090a0b08,0x0d0e0f0c
