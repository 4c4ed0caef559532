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
	iohl $26,2571                                   ; hbrp
	iohl $28,3599                                   ; shufb $21,$27,$27,$23       /* initial */
	cgti $30,$5,0                                   ; shufb $2,$20,$20,$23        /* initial */
	                                                  shufb $6,$20,$20,$25        /* initial */
	                                                  shufb $7,$20,$20,$26        /* initial */
	a $8,$21,$19                /* counter */       ; shufb $9,$20,$20,$28        /* initial */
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
	il $20,4                                        ; lqr $21,.LC1                /* left */
	                                                  lqr $22,.LC2                /* right */
	                                                  lqr $23,.LC3                /* left */
	nop                                             ; lqr $24,.LC4                /* right */
.L4:
	ai $25,$8,4                 /* counter */

	/* chacha8_xor: 88 cycles a trip, bound 81 (even pipe), 1 stage, 43 registers, 448 bytes
	   loop stats:
	       resmii : 81 (*)   (resource constrained)
	       recmii : 64       (recurrence constrained)
	   resource usage:
	       even pipe : 81 inst. (100% use) (*)
	           FX[65] WS[16]
	       odd pipe : 17 inst. (21% use)
	           SH[16] BR[1]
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
	nop                                             ; hbrp                        /* +0 */
	a $45,$29,$33               /* +0 state */      ; hbrp                        /* +0 */
	xor $46,$41,$45             /* +0 */            ; hbrp                        /* +0 */
	                                                  shufb $47,$46,$46,$26       /* +0 state */
	a $48,$30,$34               /* +0 state */
	xor $49,$42,$48             /* +0 */
	a $50,$37,$47               /* +0 state */
	a $51,$31,$35               /* +0 state */      ; shufb $52,$49,$49,$26       /* +0 state */
	xor $53,$33,$50             /* +0 */
	xor $54,$43,$51             /* +0 */
	roti $55,$53,12             /* +0 state */
	a $56,$38,$52               /* +0 state */
	a $29,$32,$36               /* +0 state */      ; shufb $41,$54,$54,$26       /* +0 state */
	xor $46,$34,$56             /* +0 */
	xor $30,$44,$29             /* +0 */
	roti $42,$46,12             /* +0 state */
	a $37,$39,$41               /* +0 state */
	a $31,$45,$55               /* +0 state */      ; shufb $49,$30,$30,$26       /* +0 state */
	xor $33,$35,$37             /* +0 */
	a $43,$48,$42               /* +0 state */
	roti $53,$33,12             /* +0 state */
	a $38,$40,$49               /* +0 state */
	xor $32,$52,$43             /* +0 */
	xor $54,$36,$38             /* +0 */
	a $34,$51,$53               /* +0 state */      ; shufb $44,$32,$32,$27       /* +0 state */
	roti $46,$54,12             /* +0 state */      ; lnop
	xor $39,$41,$34             /* +0 */
	xor $45,$47,$31             /* +0 */
	a $57,$56,$44               /* +0 state */      ; shufb $30,$39,$39,$27       /* +0 state */
	a $35,$29,$46               /* +0 state */
	xor $33,$42,$57             /* +0 */
	xor $40,$49,$35             /* +0 */            ; shufb $48,$45,$45,$27       /* +0 state */
	a $36,$37,$30               /* +0 state */      ; lnop
	roti $51,$33,7              /* +0 state */      ; shufb $32,$40,$40,$27       /* +0 state */
	xor $52,$53,$36             /* +0 */
	a $41,$50,$48               /* +0 state */
	roti $47,$52,7              /* +0 state */
	a $54,$38,$32               /* +0 state */
	a $56,$31,$51               /* +0 state */
	xor $29,$46,$54             /* +0 */
	xor $39,$32,$56             /* +0 */
	xor $42,$55,$41             /* +0 */
	roti $45,$29,7              /* +0 state */      ; shufb $37,$39,$39,$26       /* +0 state */
	a $33,$43,$47               /* +0 state */      ; lnop
	roti $49,$42,7              /* +0 state */
	xor $40,$48,$33             /* +0 */
	a $50,$36,$37               /* +0 state */
	a $52,$34,$45               /* +0 state */
	xor $38,$51,$50             /* +0 */            ; shufb $53,$40,$40,$26       /* +0 state */
	xor $31,$44,$52             /* +0 */
	roti $46,$38,12             /* +0 state */
	a $55,$35,$49               /* +0 state */      ; shufb $58,$31,$31,$26       /* +0 state */
	a $59,$54,$53               /* +0 state */      ; lnop
	xor $32,$30,$55             /* +0 */
	xor $42,$47,$59             /* +0 */
	a $48,$41,$58               /* +0 state */      ; shufb $60,$32,$32,$26       /* +0 state */
	roti $61,$42,12             /* +0 state */
	xor $34,$45,$48             /* +0 */
	a $29,$56,$46               /* +0 state */
	a $51,$57,$60               /* +0 state */
	xor $36,$37,$29             /* +0 */
	roti $62,$34,12             /* +0 state */
	xor $35,$49,$51             /* +0 */            ; shufb $44,$36,$36,$27       /* +0 state */
	a $30,$33,$61               /* +0 state */      ; lnop
	roti $47,$35,12             /* +0 state */      ; hbrr .L1,.L2                /* +0 */
	xor $38,$53,$30             /* +0 */
	a $39,$50,$44               /* +0 state */
	a $31,$52,$62               /* +0 state */      ; shufb $41,$38,$38,$27       /* +0 state */
	xor $45,$46,$39             /* +0 */            ; lnop
	xor $54,$58,$31             /* +0 */
	a $32,$55,$47               /* +0 state */
	a $40,$59,$41               /* +0 state */
	xor $49,$60,$32             /* +0 */
	roti $34,$45,7              /* +0 state */      ; shufb $42,$54,$54,$27       /* +0 state */
	xor $56,$61,$40             /* +0 */            ; shufb $43,$49,$49,$27       /* +0 state */
	ai $28,$28,-1               /* +0 */            ; lnop
	roti $35,$56,7              /* +0 state */
	a $37,$48,$42               /* +0 state */
	a $38,$51,$43               /* +0 state */
	xor $46,$62,$37             /* +0 */
	xor $50,$47,$38             /* +0 */
	roti $36,$46,7              /* +0 state */
	roti $33,$50,7              /* +0 state */      ; .L1: brnz $28,.L2                /* +0 */
	/* end of kernel */
	a $45,$29,$2                /* x */             ; lqd $49,0($3)
	a $52,$30,$6                /* x */             ; lqd $53,64($3)
	a $48,$31,$7                /* x */             ; lqd $51,128($3)
	a $54,$32,$9                /* x */             ; lqd $47,192($3)
	a $46,$33,$4                /* x */             ; shufb $50,$45,$48,$21       /* a */
	a $55,$34,$10               /* x */             ; shufb $26,$52,$54,$21       /* b */
	a $27,$35,$11               /* x */             ; shufb $28,$45,$48,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$52,$54,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $56,$46,$27,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$55,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$46,$27,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$55,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $45,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $48,$32,$34,$21       /* b */
	a $37,$43,$18               /* x */             ; shufb $52,$31,$33,$22       /* c */
	a $38,$44,$19               /* x */             ; shufb $54,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $27,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $46,$50,$26,$23
	                                                  shufb $55,$50,$26,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$49,$46                                 ; lqd $42,144($3)
	xor $63,$53,$55                                 ; lqd $43,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $44,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$51,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$56,$57,$23
	                                                  shufb $64,$56,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$47,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $46,$45,$48,$23
	xor $26,$41,$64                                 ; shufb $49,$45,$48,$24
	xor $28,$42,$66                                 ; shufb $30,$52,$54,$23
	xor $50,$43,$68                                 ; shufb $53,$52,$54,$24
	xor $51,$31,$46                                 ; shufb $55,$27,$39,$23
	xor $47,$33,$49                                 ; shufb $56,$27,$39,$24
	xor $40,$32,$30                                 ; shufb $57,$29,$8,$23
	nop                                             ; hbrr .L3,.L4
	xor $41,$34,$53                                 ; shufb $45,$29,$8,$24
	xor $42,$44,$55                                 ; stqd $38,0($3)
	xor $43,$35,$56                                 ; stqd $63,64($3)
	xor $31,$36,$57                                 ; stqd $65,128($3)
	xor $33,$37,$45                                 ; stqd $67,192($3)
	ori $8,$25,0                /* counter */       ; stqd $69,16($3)
	                                                  stqd $26,80($3)
	                                                  stqd $28,144($3)
	                                                  stqd $50,208($3)
	                                                  stqd $51,32($3)
	                                                  stqd $47,96($3)
	                                                  stqd $40,160($3)
	                                                  stqd $41,224($3)
	                                                  stqd $42,48($3)
	                                                  stqd $43,112($3)
	                                                  stqd $31,176($3)
	nop                                             ; stqd $33,240($3)
	ai $3,$3,256                /* chunk */         ; .L3: brnz $5,.L4
	                                                  bi $0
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
	iohl $26,2571                                   ; hbrp
	iohl $28,3599                                   ; shufb $21,$27,$27,$23       /* initial */
	cgti $30,$5,0                                   ; shufb $2,$20,$20,$23        /* initial */
	                                                  shufb $6,$20,$20,$25        /* initial */
	                                                  shufb $7,$20,$20,$26        /* initial */
	a $8,$21,$19                /* counter */       ; shufb $9,$20,$20,$28        /* initial */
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
	il $20,10                                       ; lqr $21,.LC1                /* left */
	                                                  lqr $22,.LC2                /* right */
	                                                  lqr $23,.LC3                /* left */
	nop                                             ; lqr $24,.LC4                /* right */
.L8:
	ai $25,$8,4                 /* counter */

	/* chacha20_xor: 88 cycles a trip, bound 81 (even pipe), 1 stage, 43 registers, 448 bytes
	   loop stats:
	       resmii : 81 (*)   (resource constrained)
	       recmii : 64       (recurrence constrained)
	   resource usage:
	       even pipe : 81 inst. (100% use) (*)
	           FX[65] WS[16]
	       odd pipe : 17 inst. (21% use)
	           SH[16] BR[1]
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
	nop                                             ; hbrp                        /* +0 */
	a $45,$29,$33               /* +0 state */      ; hbrp                        /* +0 */
	xor $46,$41,$45             /* +0 */            ; hbrp                        /* +0 */
	                                                  shufb $47,$46,$46,$26       /* +0 state */
	a $48,$30,$34               /* +0 state */
	xor $49,$42,$48             /* +0 */
	a $50,$37,$47               /* +0 state */
	a $51,$31,$35               /* +0 state */      ; shufb $52,$49,$49,$26       /* +0 state */
	xor $53,$33,$50             /* +0 */
	xor $54,$43,$51             /* +0 */
	roti $55,$53,12             /* +0 state */
	a $56,$38,$52               /* +0 state */
	a $29,$32,$36               /* +0 state */      ; shufb $41,$54,$54,$26       /* +0 state */
	xor $46,$34,$56             /* +0 */
	xor $30,$44,$29             /* +0 */
	roti $42,$46,12             /* +0 state */
	a $37,$39,$41               /* +0 state */
	a $31,$45,$55               /* +0 state */      ; shufb $49,$30,$30,$26       /* +0 state */
	xor $33,$35,$37             /* +0 */
	a $43,$48,$42               /* +0 state */
	roti $53,$33,12             /* +0 state */
	a $38,$40,$49               /* +0 state */
	xor $32,$52,$43             /* +0 */
	xor $54,$36,$38             /* +0 */
	a $34,$51,$53               /* +0 state */      ; shufb $44,$32,$32,$27       /* +0 state */
	roti $46,$54,12             /* +0 state */      ; lnop
	xor $39,$41,$34             /* +0 */
	xor $45,$47,$31             /* +0 */
	a $57,$56,$44               /* +0 state */      ; shufb $30,$39,$39,$27       /* +0 state */
	a $35,$29,$46               /* +0 state */
	xor $33,$42,$57             /* +0 */
	xor $40,$49,$35             /* +0 */            ; shufb $48,$45,$45,$27       /* +0 state */
	a $36,$37,$30               /* +0 state */      ; lnop
	roti $51,$33,7              /* +0 state */      ; shufb $32,$40,$40,$27       /* +0 state */
	xor $52,$53,$36             /* +0 */
	a $41,$50,$48               /* +0 state */
	roti $47,$52,7              /* +0 state */
	a $54,$38,$32               /* +0 state */
	a $56,$31,$51               /* +0 state */
	xor $29,$46,$54             /* +0 */
	xor $39,$32,$56             /* +0 */
	xor $42,$55,$41             /* +0 */
	roti $45,$29,7              /* +0 state */      ; shufb $37,$39,$39,$26       /* +0 state */
	a $33,$43,$47               /* +0 state */      ; lnop
	roti $49,$42,7              /* +0 state */
	xor $40,$48,$33             /* +0 */
	a $50,$36,$37               /* +0 state */
	a $52,$34,$45               /* +0 state */
	xor $38,$51,$50             /* +0 */            ; shufb $53,$40,$40,$26       /* +0 state */
	xor $31,$44,$52             /* +0 */
	roti $46,$38,12             /* +0 state */
	a $55,$35,$49               /* +0 state */      ; shufb $58,$31,$31,$26       /* +0 state */
	a $59,$54,$53               /* +0 state */      ; lnop
	xor $32,$30,$55             /* +0 */
	xor $42,$47,$59             /* +0 */
	a $48,$41,$58               /* +0 state */      ; shufb $60,$32,$32,$26       /* +0 state */
	roti $61,$42,12             /* +0 state */
	xor $34,$45,$48             /* +0 */
	a $29,$56,$46               /* +0 state */
	a $51,$57,$60               /* +0 state */
	xor $36,$37,$29             /* +0 */
	roti $62,$34,12             /* +0 state */
	xor $35,$49,$51             /* +0 */            ; shufb $44,$36,$36,$27       /* +0 state */
	a $30,$33,$61               /* +0 state */      ; lnop
	roti $47,$35,12             /* +0 state */      ; hbrr .L5,.L6                /* +0 */
	xor $38,$53,$30             /* +0 */
	a $39,$50,$44               /* +0 state */
	a $31,$52,$62               /* +0 state */      ; shufb $41,$38,$38,$27       /* +0 state */
	xor $45,$46,$39             /* +0 */            ; lnop
	xor $54,$58,$31             /* +0 */
	a $32,$55,$47               /* +0 state */
	a $40,$59,$41               /* +0 state */
	xor $49,$60,$32             /* +0 */
	roti $34,$45,7              /* +0 state */      ; shufb $42,$54,$54,$27       /* +0 state */
	xor $56,$61,$40             /* +0 */            ; shufb $43,$49,$49,$27       /* +0 state */
	ai $28,$28,-1               /* +0 */            ; lnop
	roti $35,$56,7              /* +0 state */
	a $37,$48,$42               /* +0 state */
	a $38,$51,$43               /* +0 state */
	xor $46,$62,$37             /* +0 */
	xor $50,$47,$38             /* +0 */
	roti $36,$46,7              /* +0 state */
	roti $33,$50,7              /* +0 state */      ; .L5: brnz $28,.L6                /* +0 */
	/* end of kernel */
	a $45,$29,$2                /* x */             ; lqd $49,0($3)
	a $52,$30,$6                /* x */             ; lqd $53,64($3)
	a $48,$31,$7                /* x */             ; lqd $51,128($3)
	a $54,$32,$9                /* x */             ; lqd $47,192($3)
	a $46,$33,$4                /* x */             ; shufb $50,$45,$48,$21       /* a */
	a $55,$34,$10               /* x */             ; shufb $26,$52,$54,$21       /* b */
	a $27,$35,$11               /* x */             ; shufb $28,$45,$48,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$52,$54,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $56,$46,$27,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$55,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$46,$27,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$55,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $45,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $48,$32,$34,$21       /* b */
	a $37,$43,$18               /* x */             ; shufb $52,$31,$33,$22       /* c */
	a $38,$44,$19               /* x */             ; shufb $54,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $27,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $46,$50,$26,$23
	                                                  shufb $55,$50,$26,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$49,$46                                 ; lqd $42,144($3)
	xor $63,$53,$55                                 ; lqd $43,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $44,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$51,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$56,$57,$23
	                                                  shufb $64,$56,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$47,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $46,$45,$48,$23
	xor $26,$41,$64                                 ; shufb $49,$45,$48,$24
	xor $28,$42,$66                                 ; shufb $30,$52,$54,$23
	xor $50,$43,$68                                 ; shufb $53,$52,$54,$24
	xor $51,$31,$46                                 ; shufb $55,$27,$39,$23
	xor $47,$33,$49                                 ; shufb $56,$27,$39,$24
	xor $40,$32,$30                                 ; shufb $57,$29,$8,$23
	nop                                             ; hbrr .L7,.L8
	xor $41,$34,$53                                 ; shufb $45,$29,$8,$24
	xor $42,$44,$55                                 ; stqd $38,0($3)
	xor $43,$35,$56                                 ; stqd $63,64($3)
	xor $31,$36,$57                                 ; stqd $65,128($3)
	xor $33,$37,$45                                 ; stqd $67,192($3)
	ori $8,$25,0                /* counter */       ; stqd $69,16($3)
	                                                  stqd $26,80($3)
	                                                  stqd $28,144($3)
	                                                  stqd $50,208($3)
	                                                  stqd $51,32($3)
	                                                  stqd $47,96($3)
	                                                  stqd $40,160($3)
	                                                  stqd $41,224($3)
	                                                  stqd $42,48($3)
	                                                  stqd $43,112($3)
	                                                  stqd $31,176($3)
	nop                                             ; stqd $33,240($3)
	ai $3,$3,256                /* chunk */         ; .L7: brnz $5,.L8
	                                                  bi $0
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
