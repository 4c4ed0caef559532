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

	/* chacha8_xor: 95 cycles a trip, bound 95 (even pipe), 2 stages, 44 registers, 420 bytes
	   loop stats:
	       resmii : 95 (*)   (resource constrained)
	       recmii : 64       (recurrence constrained)
	   resource usage:
	       even pipe : 95 inst. (100% use) (*)
	           FX[65] WS[30]
	       odd pipe : 3 inst. (3% use)
	           SH[2] BR[1]
	   misc:
	       linear schedule = 97 cycles (for information only)
	       before rewrites: even pipe 97, odd pipe 1, recurrence 64 */
	/* prolog */
.L4:
	a $25,$7,$11                /* +0 state */      ; lqr $26,.LC5                /* +0 */
	ori $31,$6,0                /* state */         ; rotqbyi $35,$11,0           /* state */
	ori $34,$10,0               /* state */         ; rotqbyi $40,$16,0           /* state */
	ai $27,$8,4                 /* counter */       ; rotqbyi $38,$14,0           /* state */
	xor $28,$18,$25             /* +0 */            ; rotqbyi $37,$13,0           /* state */
	ori $30,$2,0                /* state */         ; rotqbyi $39,$15,0           /* state */
	ori $33,$4,0                /* state */         ; rotqbyi $29,$20,0
	ori $42,$17,0               /* state */         ; rotqbyi $43,$19,0           /* state */
	ori $32,$9,0                /* state */         ; rotqbyi $41,$8,0            /* state */
	ori $36,$12,0               /* state */         ; hbrr .L1,.L2
	/* kernel */
.L2:
	a $44,$31,$34               /* +1 state */      ; hbrp                        /* +0 */
	a $45,$30,$33               /* +1 state */      ; lnop
	xor $46,$42,$44             /* +1 */            ; hbrp                        /* +0 */
	a $47,$32,$36               /* +1 state */      ; lnop
	xor $48,$41,$45             /* +1 */
	roti $49,$28,16             /* +1 state */
	xor $50,$43,$47             /* +1 */            ; shufb $51,$48,$48,$26       /* +1 state */
	ai $29,$29,-1               /* +1 */            ; shufb $52,$46,$46,$26       /* +1 state */
	roti $53,$50,16             /* +1 state */
	a $54,$39,$49               /* +1 state */
	a $31,$37,$51               /* +1 state */
	a $30,$38,$52               /* +1 state */
	a $42,$40,$53               /* +1 state */
	xor $32,$33,$31             /* +1 */
	xor $41,$34,$30             /* +1 */
	xor $28,$35,$54             /* +1 */
	xor $43,$36,$42             /* +1 */
	roti $48,$28,12             /* +1 state */
	roti $55,$32,12             /* +1 state */
	roti $46,$41,12             /* +1 state */
	roti $50,$43,12             /* +1 state */
	a $39,$25,$48               /* +1 state */
	a $37,$45,$55               /* +1 state */
	a $38,$44,$46               /* +1 state */
	a $40,$47,$50               /* +1 state */
	xor $33,$51,$37             /* +1 */
	xor $34,$52,$38             /* +1 */
	xor $35,$49,$39             /* +1 */
	xor $36,$53,$40             /* +1 */
	roti $28,$35,8              /* +1 state */
	roti $32,$33,8              /* +1 state */
	roti $41,$34,8              /* +1 state */
	roti $43,$36,8              /* +1 state */
	a $25,$54,$28               /* +1 state */
	a $45,$31,$32               /* +1 state */
	a $44,$30,$41               /* +1 state */
	a $47,$42,$43               /* +1 state */
	xor $51,$55,$45             /* +1 */
	xor $52,$46,$44             /* +1 */
	xor $49,$50,$47             /* +1 */
	xor $53,$48,$25             /* +1 */
	roti $35,$49,7              /* +1 state */
	roti $33,$52,7              /* +1 state */
	roti $34,$53,7              /* +1 state */
	roti $36,$51,7              /* +1 state */
	a $54,$39,$35               /* +1 state */
	a $56,$37,$33               /* +1 state */
	a $57,$38,$34               /* +1 state */
	a $58,$40,$36               /* +1 state */
	xor $30,$43,$56             /* +1 */
	xor $31,$32,$57             /* +1 */
	xor $42,$41,$54             /* +1 */
	xor $46,$28,$58             /* +1 */
	roti $48,$42,16             /* +1 state */
	roti $49,$30,16             /* +1 state */
	roti $50,$31,16             /* +1 state */
	roti $51,$46,16             /* +1 state */
	a $52,$45,$48               /* +1 state */
	a $53,$25,$49               /* +1 state */
	a $55,$47,$50               /* +1 state */
	a $59,$44,$51               /* +1 state */
	xor $37,$33,$53             /* +1 */
	xor $38,$34,$55             /* +1 */
	xor $39,$35,$52             /* +1 */
	xor $28,$36,$59             /* +1 */
	roti $60,$39,12             /* +1 state */
	roti $61,$37,12             /* +1 state */
	roti $62,$38,12             /* +1 state */
	roti $46,$28,12             /* +1 state */
	a $45,$54,$60               /* +1 state */
	a $30,$56,$61               /* +1 state */
	a $31,$57,$62               /* +1 state */
	a $32,$58,$46               /* +1 state */
	xor $25,$49,$30             /* +1 */
	xor $33,$50,$31             /* +1 */
	xor $34,$48,$45             /* +1 */
	xor $36,$51,$32             /* +1 */
	roti $41,$33,8              /* +1 state */
	roti $42,$34,8              /* +1 state */
	roti $43,$25,8              /* +1 state */
	roti $44,$36,8              /* +1 state */
	a $40,$55,$41               /* +1 state */
	a $37,$52,$42               /* +1 state */
	a $39,$53,$43               /* +1 state */
	a $38,$59,$44               /* +1 state */
	xor $47,$61,$39             /* +1 */
	xor $49,$62,$40             /* +1 */
	xor $48,$60,$37             /* +1 */
	roti $35,$49,7              /* +1 state */
	xor $50,$46,$38             /* +1 */
	roti $34,$47,7              /* +1 state */
	roti $33,$50,7              /* +1 state */
	a $25,$45,$35               /* +0 state */
	roti $36,$48,7              /* +1 state */
	xor $28,$44,$25             /* +0 */            ; .L1: brnz $29,.L2                /* +1 */
	/* end of kernel */
	a $51,$30,$2                /* x */             ; lqd $52,0($3)
	a $53,$31,$6                /* x */             ; lqd $49,64($3)
	a $46,$45,$7                /* x */             ; lqd $47,128($3)
	a $50,$32,$9                /* x */             ; lqd $54,192($3)
	a $48,$33,$4                /* x */             ; shufb $55,$51,$46,$21       /* a */
	a $56,$34,$10               /* x */             ; shufb $25,$53,$50,$21       /* b */
	a $26,$35,$11               /* x */             ; shufb $28,$51,$46,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$53,$50,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $45,$48,$26,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$56,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$48,$26,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$56,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $46,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $50,$32,$34,$21       /* b */
	a $37,$44,$18               /* x */             ; shufb $51,$31,$33,$22       /* c */
	a $38,$43,$19               /* x */             ; shufb $53,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $26,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $48,$55,$25,$23
	                                                  shufb $56,$55,$25,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$52,$48                                 ; lqd $42,144($3)
	xor $63,$49,$56                                 ; lqd $44,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $43,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$47,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$45,$57,$23
	                                                  shufb $64,$45,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$54,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $48,$46,$50,$23
	xor $25,$41,$64                                 ; shufb $52,$46,$50,$24
	xor $28,$42,$66                                 ; shufb $30,$51,$53,$23
	xor $49,$44,$68                                 ; shufb $45,$51,$53,$24
	xor $47,$31,$48                                 ; shufb $55,$26,$39,$23
	xor $54,$33,$52                                 ; shufb $56,$26,$39,$24
	xor $40,$32,$30                                 ; shufb $57,$29,$8,$23
	nop                                             ; hbrr .L3,.L4
	xor $41,$34,$45                                 ; shufb $46,$29,$8,$24
	xor $42,$43,$55                                 ; stqd $38,0($3)
	xor $44,$35,$56                                 ; stqd $63,64($3)
	xor $31,$36,$57                                 ; stqd $65,128($3)
	xor $33,$37,$46                                 ; stqd $67,192($3)
	ori $8,$27,0                /* counter */       ; stqd $69,16($3)
	                                                  stqd $25,80($3)
	                                                  stqd $28,144($3)
	                                                  stqd $49,208($3)
	                                                  stqd $47,32($3)
	                                                  stqd $54,96($3)
	                                                  stqd $40,160($3)
	                                                  stqd $41,224($3)
	                                                  stqd $42,48($3)
	                                                  stqd $44,112($3)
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

	/* chacha20_xor: 95 cycles a trip, bound 95 (even pipe), 2 stages, 44 registers, 420 bytes
	   loop stats:
	       resmii : 95 (*)   (resource constrained)
	       recmii : 64       (recurrence constrained)
	   resource usage:
	       even pipe : 95 inst. (100% use) (*)
	           FX[65] WS[30]
	       odd pipe : 3 inst. (3% use)
	           SH[2] BR[1]
	   misc:
	       linear schedule = 97 cycles (for information only)
	       before rewrites: even pipe 97, odd pipe 1, recurrence 64 */
	/* prolog */
.L8:
	a $25,$7,$11                /* +0 state */      ; lqr $26,.LC5                /* +0 */
	ori $31,$6,0                /* state */         ; rotqbyi $35,$11,0           /* state */
	ori $34,$10,0               /* state */         ; rotqbyi $40,$16,0           /* state */
	ai $27,$8,4                 /* counter */       ; rotqbyi $38,$14,0           /* state */
	xor $28,$18,$25             /* +0 */            ; rotqbyi $37,$13,0           /* state */
	ori $30,$2,0                /* state */         ; rotqbyi $39,$15,0           /* state */
	ori $33,$4,0                /* state */         ; rotqbyi $29,$20,0
	ori $42,$17,0               /* state */         ; rotqbyi $43,$19,0           /* state */
	ori $32,$9,0                /* state */         ; rotqbyi $41,$8,0            /* state */
	ori $36,$12,0               /* state */         ; hbrr .L5,.L6
	/* kernel */
.L6:
	a $44,$31,$34               /* +1 state */      ; hbrp                        /* +0 */
	a $45,$30,$33               /* +1 state */      ; lnop
	xor $46,$42,$44             /* +1 */            ; hbrp                        /* +0 */
	a $47,$32,$36               /* +1 state */      ; lnop
	xor $48,$41,$45             /* +1 */
	roti $49,$28,16             /* +1 state */
	xor $50,$43,$47             /* +1 */            ; shufb $51,$48,$48,$26       /* +1 state */
	ai $29,$29,-1               /* +1 */            ; shufb $52,$46,$46,$26       /* +1 state */
	roti $53,$50,16             /* +1 state */
	a $54,$39,$49               /* +1 state */
	a $31,$37,$51               /* +1 state */
	a $30,$38,$52               /* +1 state */
	a $42,$40,$53               /* +1 state */
	xor $32,$33,$31             /* +1 */
	xor $41,$34,$30             /* +1 */
	xor $28,$35,$54             /* +1 */
	xor $43,$36,$42             /* +1 */
	roti $48,$28,12             /* +1 state */
	roti $55,$32,12             /* +1 state */
	roti $46,$41,12             /* +1 state */
	roti $50,$43,12             /* +1 state */
	a $39,$25,$48               /* +1 state */
	a $37,$45,$55               /* +1 state */
	a $38,$44,$46               /* +1 state */
	a $40,$47,$50               /* +1 state */
	xor $33,$51,$37             /* +1 */
	xor $34,$52,$38             /* +1 */
	xor $35,$49,$39             /* +1 */
	xor $36,$53,$40             /* +1 */
	roti $28,$35,8              /* +1 state */
	roti $32,$33,8              /* +1 state */
	roti $41,$34,8              /* +1 state */
	roti $43,$36,8              /* +1 state */
	a $25,$54,$28               /* +1 state */
	a $45,$31,$32               /* +1 state */
	a $44,$30,$41               /* +1 state */
	a $47,$42,$43               /* +1 state */
	xor $51,$55,$45             /* +1 */
	xor $52,$46,$44             /* +1 */
	xor $49,$50,$47             /* +1 */
	xor $53,$48,$25             /* +1 */
	roti $35,$49,7              /* +1 state */
	roti $33,$52,7              /* +1 state */
	roti $34,$53,7              /* +1 state */
	roti $36,$51,7              /* +1 state */
	a $54,$39,$35               /* +1 state */
	a $56,$37,$33               /* +1 state */
	a $57,$38,$34               /* +1 state */
	a $58,$40,$36               /* +1 state */
	xor $30,$43,$56             /* +1 */
	xor $31,$32,$57             /* +1 */
	xor $42,$41,$54             /* +1 */
	xor $46,$28,$58             /* +1 */
	roti $48,$42,16             /* +1 state */
	roti $49,$30,16             /* +1 state */
	roti $50,$31,16             /* +1 state */
	roti $51,$46,16             /* +1 state */
	a $52,$45,$48               /* +1 state */
	a $53,$25,$49               /* +1 state */
	a $55,$47,$50               /* +1 state */
	a $59,$44,$51               /* +1 state */
	xor $37,$33,$53             /* +1 */
	xor $38,$34,$55             /* +1 */
	xor $39,$35,$52             /* +1 */
	xor $28,$36,$59             /* +1 */
	roti $60,$39,12             /* +1 state */
	roti $61,$37,12             /* +1 state */
	roti $62,$38,12             /* +1 state */
	roti $46,$28,12             /* +1 state */
	a $45,$54,$60               /* +1 state */
	a $30,$56,$61               /* +1 state */
	a $31,$57,$62               /* +1 state */
	a $32,$58,$46               /* +1 state */
	xor $25,$49,$30             /* +1 */
	xor $33,$50,$31             /* +1 */
	xor $34,$48,$45             /* +1 */
	xor $36,$51,$32             /* +1 */
	roti $41,$33,8              /* +1 state */
	roti $42,$34,8              /* +1 state */
	roti $43,$25,8              /* +1 state */
	roti $44,$36,8              /* +1 state */
	a $40,$55,$41               /* +1 state */
	a $37,$52,$42               /* +1 state */
	a $39,$53,$43               /* +1 state */
	a $38,$59,$44               /* +1 state */
	xor $47,$61,$39             /* +1 */
	xor $49,$62,$40             /* +1 */
	xor $48,$60,$37             /* +1 */
	roti $35,$49,7              /* +1 state */
	xor $50,$46,$38             /* +1 */
	roti $34,$47,7              /* +1 state */
	roti $33,$50,7              /* +1 state */
	a $25,$45,$35               /* +0 state */
	roti $36,$48,7              /* +1 state */
	xor $28,$44,$25             /* +0 */            ; .L5: brnz $29,.L6                /* +1 */
	/* end of kernel */
	a $51,$30,$2                /* x */             ; lqd $52,0($3)
	a $53,$31,$6                /* x */             ; lqd $49,64($3)
	a $46,$45,$7                /* x */             ; lqd $47,128($3)
	a $50,$32,$9                /* x */             ; lqd $54,192($3)
	a $48,$33,$4                /* x */             ; shufb $55,$51,$46,$21       /* a */
	a $56,$34,$10               /* x */             ; shufb $25,$53,$50,$21       /* b */
	a $26,$35,$11               /* x */             ; shufb $28,$51,$46,$22       /* c */
	a $29,$36,$12               /* x */             ; shufb $30,$53,$50,$22       /* d */
	a $31,$37,$13               /* x */             ; shufb $45,$48,$26,$21       /* a */
	a $32,$38,$14               /* x */             ; shufb $57,$56,$29,$21       /* b */
	a $33,$39,$15               /* x */             ; shufb $58,$48,$26,$22       /* c */
	a $34,$40,$16               /* x */             ; shufb $59,$56,$29,$22       /* d */
	a $35,$41,$8                /* x */             ; shufb $46,$31,$33,$21       /* a */
	a $36,$42,$17               /* x */             ; shufb $50,$32,$34,$21       /* b */
	a $37,$44,$18               /* x */             ; shufb $51,$31,$33,$22       /* c */
	a $38,$43,$19               /* x */             ; shufb $53,$32,$34,$22       /* d */
	ai $5,$5,-1                 /* chunks */        ; shufb $26,$35,$37,$21       /* a */
	                                                  shufb $39,$36,$38,$21       /* b */
	                                                  shufb $29,$35,$37,$22       /* c */
	                                                  shufb $8,$36,$38,$22        /* d */
	                                                  shufb $48,$55,$25,$23
	                                                  shufb $56,$55,$25,$24
	                                                  lqd $40,16($3)
	nop                                             ; lqd $41,80($3)
	xor $38,$52,$48                                 ; lqd $42,144($3)
	xor $63,$49,$56                                 ; lqd $44,208($3)
	                                                  lqd $31,32($3)
	                                                  lqd $33,96($3)
	                                                  lqd $32,160($3)
	                                                  lqd $34,224($3)
	                                                  lqd $43,48($3)
	                                                  shufb $60,$28,$30,$23
	                                                  lqd $35,112($3)
	                                                  lqd $36,176($3)
	nop                                             ; lqd $37,240($3)
	xor $65,$47,$60                                 ; shufb $61,$28,$30,$24
	                                                  shufb $62,$45,$57,$23
	                                                  shufb $64,$45,$57,$24
	nop                                             ; shufb $66,$58,$59,$23
	xor $67,$54,$61                                 ; shufb $68,$58,$59,$24
	xor $69,$40,$62                                 ; shufb $48,$46,$50,$23
	xor $25,$41,$64                                 ; shufb $52,$46,$50,$24
	xor $28,$42,$66                                 ; shufb $30,$51,$53,$23
	xor $49,$44,$68                                 ; shufb $45,$51,$53,$24
	xor $47,$31,$48                                 ; shufb $55,$26,$39,$23
	xor $54,$33,$52                                 ; shufb $56,$26,$39,$24
	xor $40,$32,$30                                 ; shufb $57,$29,$8,$23
	nop                                             ; hbrr .L7,.L8
	xor $41,$34,$45                                 ; shufb $46,$29,$8,$24
	xor $42,$43,$55                                 ; stqd $38,0($3)
	xor $44,$35,$56                                 ; stqd $63,64($3)
	xor $31,$36,$57                                 ; stqd $65,128($3)
	xor $33,$37,$46                                 ; stqd $67,192($3)
	ori $8,$27,0                /* counter */       ; stqd $69,16($3)
	                                                  stqd $25,80($3)
	                                                  stqd $28,144($3)
	                                                  stqd $49,208($3)
	                                                  stqd $47,32($3)
	                                                  stqd $54,96($3)
	                                                  stqd $40,160($3)
	                                                  stqd $41,224($3)
	                                                  stqd $42,48($3)
	                                                  stqd $44,112($3)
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
