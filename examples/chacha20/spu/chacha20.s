	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	chacha8_xor
	.type	chacha8_xor,@function
chacha8_xor:
	nop                                             ; hbrp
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
	                                                  lqr $24,.LC4                /* right */
.L4:
	                                                  hbrp
	ori $32,$9,0                /* state */

	/* chacha8_xor: 81 cycles a trip, bound 81 (even pipe), 1 stage, 44 registers, 452 bytes, 16 cycles to enter and leave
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
	nop                                             ; hbrp
	ori $36,$12,0               /* state */         ; lqr $27,.LC6                /* +0 */
	ai $25,$8,4                 /* counter */       ; rotqbyi $28,$20,0
	ori $30,$6,0                /* state */         ; rotqbyi $37,$13,0           /* state */
	ori $34,$10,0               /* state */         ; rotqbyi $39,$15,0           /* state */
	ori $44,$19,0               /* state */         ; rotqbyi $38,$14,0           /* state */
	ori $42,$17,0               /* state */         ; rotqbyi $40,$16,0           /* state */
	ori $31,$7,0                /* state */         ; rotqbyi $41,$8,0            /* state */
	ori $35,$11,0               /* state */         ; rotqbyi $43,$18,0           /* state */
	ori $29,$2,0                /* state */         ; rotqbyi $33,$4,0            /* state */
	/* kernel */
.L2:
	a $45,$32,$36               /* +0 state */      ; hbrp                        /* +0 */
	a $46,$30,$34               /* +0 state */      ; lnop
	xor $47,$44,$45             /* +0 */            ; hbrp                        /* +0 */
	xor $48,$42,$46             /* +0 */            ; lnop
	a $49,$31,$35               /* +0 state */      ; shufb $50,$47,$47,$26       /* +0 state */
	a $51,$29,$33               /* +0 state */      ; shufb $52,$48,$48,$26       /* +0 state */
	xor $53,$43,$49             /* +0 */
	xor $54,$41,$51             /* +0 */
	a $55,$40,$50               /* +0 state */      ; shufb $56,$53,$53,$26       /* +0 state */
	a $32,$38,$52               /* +0 state */      ; lnop
	xor $30,$36,$55             /* +0 */
	xor $44,$34,$32             /* +0 */
	roti $42,$30,12             /* +0 state */
	a $57,$39,$56               /* +0 state */
	roti $31,$44,12             /* +0 state */
	xor $29,$35,$57             /* +0 */
	a $47,$45,$42               /* +0 state */      ; shufb $43,$54,$54,$26       /* +0 state */
	roti $41,$29,12             /* +0 state */      ; lnop
	xor $40,$50,$47             /* +0 */
	a $48,$46,$31               /* +0 state */
	a $38,$37,$43               /* +0 state */      ; shufb $36,$40,$40,$27       /* +0 state */
	xor $34,$52,$48             /* +0 */
	a $30,$49,$41               /* +0 state */
	xor $39,$33,$38             /* +0 */            ; shufb $44,$34,$34,$27       /* +0 state */
	a $35,$55,$36               /* +0 state */      ; lnop
	roti $45,$39,12             /* +0 state */
	xor $53,$42,$35             /* +0 */
	a $54,$32,$44               /* +0 state */
	roti $29,$53,7              /* +0 state */
	a $46,$51,$45               /* +0 state */
	xor $37,$31,$54             /* +0 */
	xor $40,$43,$46             /* +0 */
	roti $50,$37,7              /* +0 state */
	a $49,$30,$29               /* +0 state */      ; shufb $33,$40,$40,$27       /* +0 state */
	ai $28,$28,-1               /* +0 */            ; lnop
	xor $34,$44,$49             /* +0 */
	a $39,$46,$50               /* +0 state */
	a $42,$38,$33               /* +0 state */      ; shufb $52,$34,$34,$26       /* +0 state */
	xor $32,$56,$30             /* +0 */
	xor $51,$36,$39             /* +0 */
	xor $53,$45,$42             /* +0 */            ; shufb $43,$32,$32,$27       /* +0 state */
	a $55,$42,$52               /* +0 state */
	roti $58,$53,7              /* +0 state */
	xor $37,$29,$55             /* +0 */
	a $40,$57,$43               /* +0 state */
	roti $59,$37,12             /* +0 state */
	xor $44,$41,$40             /* +0 */
	a $38,$47,$58               /* +0 state */      ; shufb $34,$51,$51,$26       /* +0 state */
	roti $46,$44,7              /* +0 state */
	a $31,$49,$59               /* +0 state */
	xor $30,$43,$38             /* +0 */
	a $45,$40,$34               /* +0 state */
	a $56,$48,$46               /* +0 state */      ; shufb $53,$30,$30,$26       /* +0 state */
	xor $32,$50,$45             /* +0 */            ; lnop
	xor $36,$33,$56             /* +0 */
	roti $57,$32,12             /* +0 state */
	a $60,$54,$53               /* +0 state */      ; shufb $47,$36,$36,$26       /* +0 state */
	xor $41,$52,$31             /* +0 */
	xor $51,$58,$60             /* +0 */
	a $29,$39,$57               /* +0 state */
	a $49,$35,$47               /* +0 state */
	roti $61,$51,12             /* +0 state */      ; hbrr .L1,.L2                /* +0 */
	xor $40,$46,$49             /* +0 */            ; shufb $42,$41,$41,$27       /* +0 state */
	xor $48,$34,$29             /* +0 */
	roti $50,$40,12             /* +0 state */
	a $32,$38,$61               /* +0 state */      ; shufb $44,$48,$48,$27       /* +0 state */
	a $37,$55,$42               /* +0 state */      ; lnop
	xor $52,$53,$32             /* +0 */
	a $30,$56,$50               /* +0 state */
	a $39,$45,$44               /* +0 state */
	xor $54,$47,$30             /* +0 */
	xor $51,$59,$37             /* +0 */            ; shufb $43,$52,$52,$27       /* +0 state */
	xor $46,$57,$39             /* +0 */            ; shufb $41,$54,$54,$27       /* +0 state */
	roti $36,$51,7              /* +0 state */      ; lnop
	roti $34,$46,7              /* +0 state */
	a $38,$60,$43               /* +0 state */
	a $40,$49,$41               /* +0 state */
	xor $48,$61,$38             /* +0 */
	xor $53,$50,$40             /* +0 */
	roti $33,$48,7              /* +0 state */
	roti $35,$53,7              /* +0 state */      ; .L1: brnz $28,.L2                /* +0 */
	/* end of kernel */
	a $45,$29,$2                /* x */             ; lqd $47,0($3)
	a $51,$30,$6                /* x */             ; lqd $46,64($3)
	a $52,$31,$7                /* x */             ; lqd $49,128($3)
	a $54,$32,$9                /* x */             ; lqd $50,192($3)
	a $48,$33,$4                /* x */             ; shufb $53,$45,$52,$21       /* a */
	a $55,$34,$10               /* x */             ; shufb $26,$51,$54,$21       /* b */
	a $27,$35,$11               /* x */             ; shufb $28,$45,$52,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$51,$54,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $56,$48,$27,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$55,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$48,$27,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$55,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $45,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $51,$32,$34,$21       /* b */
	a $37,$43,$18               /* x */             ; shufb $52,$31,$33,$22       /* c */
	a $38,$44,$19               /* x */             ; shufb $54,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $27,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $48,$53,$26,$23
	                                                  shufb $55,$53,$26,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$47,$48                                 ; lqd $42,144($3)
	xor $63,$46,$55                                 ; lqd $43,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $44,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$49,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$56,$57,$23
	                                                  shufb $64,$56,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$50,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $47,$45,$51,$23
	xor $26,$41,$64                                 ; shufb $48,$45,$51,$24
	xor $28,$42,$66                                 ; shufb $30,$52,$54,$23
	xor $46,$43,$68                                 ; shufb $53,$52,$54,$24
	xor $49,$31,$47                                 ; shufb $55,$27,$39,$23
	xor $50,$33,$48                                 ; shufb $56,$27,$39,$24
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
	                                                  stqd $46,208($3)
	                                                  stqd $49,32($3)
	                                                  stqd $50,96($3)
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
	nop                                             ; hbrp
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
	                                                  lqr $24,.LC4                /* right */
.L8:
	                                                  hbrp
	ori $32,$9,0                /* state */

	/* chacha20_xor: 81 cycles a trip, bound 81 (even pipe), 1 stage, 44 registers, 452 bytes, 16 cycles to enter and leave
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
	nop                                             ; hbrp
	ori $36,$12,0               /* state */         ; lqr $27,.LC6                /* +0 */
	ai $25,$8,4                 /* counter */       ; rotqbyi $28,$20,0
	ori $30,$6,0                /* state */         ; rotqbyi $37,$13,0           /* state */
	ori $34,$10,0               /* state */         ; rotqbyi $39,$15,0           /* state */
	ori $44,$19,0               /* state */         ; rotqbyi $38,$14,0           /* state */
	ori $42,$17,0               /* state */         ; rotqbyi $40,$16,0           /* state */
	ori $31,$7,0                /* state */         ; rotqbyi $41,$8,0            /* state */
	ori $35,$11,0               /* state */         ; rotqbyi $43,$18,0           /* state */
	ori $29,$2,0                /* state */         ; rotqbyi $33,$4,0            /* state */
	/* kernel */
.L6:
	a $45,$32,$36               /* +0 state */      ; hbrp                        /* +0 */
	a $46,$30,$34               /* +0 state */      ; lnop
	xor $47,$44,$45             /* +0 */            ; hbrp                        /* +0 */
	xor $48,$42,$46             /* +0 */            ; lnop
	a $49,$31,$35               /* +0 state */      ; shufb $50,$47,$47,$26       /* +0 state */
	a $51,$29,$33               /* +0 state */      ; shufb $52,$48,$48,$26       /* +0 state */
	xor $53,$43,$49             /* +0 */
	xor $54,$41,$51             /* +0 */
	a $55,$40,$50               /* +0 state */      ; shufb $56,$53,$53,$26       /* +0 state */
	a $32,$38,$52               /* +0 state */      ; lnop
	xor $30,$36,$55             /* +0 */
	xor $44,$34,$32             /* +0 */
	roti $42,$30,12             /* +0 state */
	a $57,$39,$56               /* +0 state */
	roti $31,$44,12             /* +0 state */
	xor $29,$35,$57             /* +0 */
	a $47,$45,$42               /* +0 state */      ; shufb $43,$54,$54,$26       /* +0 state */
	roti $41,$29,12             /* +0 state */      ; lnop
	xor $40,$50,$47             /* +0 */
	a $48,$46,$31               /* +0 state */
	a $38,$37,$43               /* +0 state */      ; shufb $36,$40,$40,$27       /* +0 state */
	xor $34,$52,$48             /* +0 */
	a $30,$49,$41               /* +0 state */
	xor $39,$33,$38             /* +0 */            ; shufb $44,$34,$34,$27       /* +0 state */
	a $35,$55,$36               /* +0 state */      ; lnop
	roti $45,$39,12             /* +0 state */
	xor $53,$42,$35             /* +0 */
	a $54,$32,$44               /* +0 state */
	roti $29,$53,7              /* +0 state */
	a $46,$51,$45               /* +0 state */
	xor $37,$31,$54             /* +0 */
	xor $40,$43,$46             /* +0 */
	roti $50,$37,7              /* +0 state */
	a $49,$30,$29               /* +0 state */      ; shufb $33,$40,$40,$27       /* +0 state */
	ai $28,$28,-1               /* +0 */            ; lnop
	xor $34,$44,$49             /* +0 */
	a $39,$46,$50               /* +0 state */
	a $42,$38,$33               /* +0 state */      ; shufb $52,$34,$34,$26       /* +0 state */
	xor $32,$56,$30             /* +0 */
	xor $51,$36,$39             /* +0 */
	xor $53,$45,$42             /* +0 */            ; shufb $43,$32,$32,$27       /* +0 state */
	a $55,$42,$52               /* +0 state */
	roti $58,$53,7              /* +0 state */
	xor $37,$29,$55             /* +0 */
	a $40,$57,$43               /* +0 state */
	roti $59,$37,12             /* +0 state */
	xor $44,$41,$40             /* +0 */
	a $38,$47,$58               /* +0 state */      ; shufb $34,$51,$51,$26       /* +0 state */
	roti $46,$44,7              /* +0 state */
	a $31,$49,$59               /* +0 state */
	xor $30,$43,$38             /* +0 */
	a $45,$40,$34               /* +0 state */
	a $56,$48,$46               /* +0 state */      ; shufb $53,$30,$30,$26       /* +0 state */
	xor $32,$50,$45             /* +0 */            ; lnop
	xor $36,$33,$56             /* +0 */
	roti $57,$32,12             /* +0 state */
	a $60,$54,$53               /* +0 state */      ; shufb $47,$36,$36,$26       /* +0 state */
	xor $41,$52,$31             /* +0 */
	xor $51,$58,$60             /* +0 */
	a $29,$39,$57               /* +0 state */
	a $49,$35,$47               /* +0 state */
	roti $61,$51,12             /* +0 state */      ; hbrr .L5,.L6                /* +0 */
	xor $40,$46,$49             /* +0 */            ; shufb $42,$41,$41,$27       /* +0 state */
	xor $48,$34,$29             /* +0 */
	roti $50,$40,12             /* +0 state */
	a $32,$38,$61               /* +0 state */      ; shufb $44,$48,$48,$27       /* +0 state */
	a $37,$55,$42               /* +0 state */      ; lnop
	xor $52,$53,$32             /* +0 */
	a $30,$56,$50               /* +0 state */
	a $39,$45,$44               /* +0 state */
	xor $54,$47,$30             /* +0 */
	xor $51,$59,$37             /* +0 */            ; shufb $43,$52,$52,$27       /* +0 state */
	xor $46,$57,$39             /* +0 */            ; shufb $41,$54,$54,$27       /* +0 state */
	roti $36,$51,7              /* +0 state */      ; lnop
	roti $34,$46,7              /* +0 state */
	a $38,$60,$43               /* +0 state */
	a $40,$49,$41               /* +0 state */
	xor $48,$61,$38             /* +0 */
	xor $53,$50,$40             /* +0 */
	roti $33,$48,7              /* +0 state */
	roti $35,$53,7              /* +0 state */      ; .L5: brnz $28,.L6                /* +0 */
	/* end of kernel */
	a $45,$29,$2                /* x */             ; lqd $47,0($3)
	a $51,$30,$6                /* x */             ; lqd $46,64($3)
	a $52,$31,$7                /* x */             ; lqd $49,128($3)
	a $54,$32,$9                /* x */             ; lqd $50,192($3)
	a $48,$33,$4                /* x */             ; shufb $53,$45,$52,$21       /* a */
	a $55,$34,$10               /* x */             ; shufb $26,$51,$54,$21       /* b */
	a $27,$35,$11               /* x */             ; shufb $28,$45,$52,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$51,$54,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $56,$48,$27,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$55,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$48,$27,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$55,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $45,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $51,$32,$34,$21       /* b */
	a $37,$43,$18               /* x */             ; shufb $52,$31,$33,$22       /* c */
	a $38,$44,$19               /* x */             ; shufb $54,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $27,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $48,$53,$26,$23
	                                                  shufb $55,$53,$26,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$47,$48                                 ; lqd $42,144($3)
	xor $63,$46,$55                                 ; lqd $43,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $44,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$49,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$56,$57,$23
	                                                  shufb $64,$56,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$50,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $47,$45,$51,$23
	xor $26,$41,$64                                 ; shufb $48,$45,$51,$24
	xor $28,$42,$66                                 ; shufb $30,$52,$54,$23
	xor $46,$43,$68                                 ; shufb $53,$52,$54,$24
	xor $49,$31,$47                                 ; shufb $55,$27,$39,$23
	xor $50,$33,$48                                 ; shufb $56,$27,$39,$24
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
	                                                  stqd $46,208($3)
	                                                  stqd $49,32($3)
	                                                  stqd $50,96($3)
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
